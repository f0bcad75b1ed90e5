accent: "#9e3428"
cover: {dice: 2d6}

formats:
  modifier: signed
  bonus: signed
  penalty: signed
  average: decimal

tables:
  at_least: {rows: modifier, columns: [helped, column]}
  task_odds: {rows: penalty, columns: bonus, cell: column}
  opposition_odds: {rows: [rank, attackers], columns: bonus, cell: column}
  damage_odds: {rows: modifier, columns: [special, column]}
  status_odds: {rows: status, columns: bonus, cell: column}
  revival: {rows: modifier, columns: [alone, outcome]}
  healing: {rows: column, columns: penalty}

charts:
  action_bars: {kind: bars, table: action_odds}
  helped_action_bars: {kind: bars, table: helped_action_odds}
  combat_bars: {kind: bars, table: combat_odds}
  helped_combat_bars: {kind: bars, table: helped_combat_odds}
  damage_bars:
    kind: bars
    table: damage_odds
    show: {modifier: -3..4, special: false, column: [none, one, two]}
    rows: modifier
    columns: column
    best_first: true

profile:
  stats: [[status, penalty, speed]]
  details: [description, attributes, advantages, flaws, habits, goal, backstory, gear]
