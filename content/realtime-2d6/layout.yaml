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

sheet:
  header: [name, player]
  blocks:
    - side_by_side:
        - [{write: description, lines: 3}]
        - [{write: goal, lines: 3}]
    - title: sheet_attributes
      lines: 4
      table:
        of: attributes
        rows:
          sheet_no_attribute: {bonus: 0}
        columns:
          - name
          - bonus
          - title: sheet_odds
            value: >-
              chance(action(bonus + statuses[state].penalty + ranks[rank].penalty)
              not in ('fumble', 'failure'))
            over:
              state: {of: statuses, values: [healthy, wounded, crippled]}
              rank: ranks
    - title: sheet_clean
      lines: 4
      table:
        of: attributes
        rows:
          sheet_no_attribute: {bonus: 0}
        columns:
          - name
          - bonus
          - title: sheet_odds
            value: >-
              chance(action(bonus + statuses[state].penalty + ranks[rank].penalty)
              in ('success', 'critical'))
            over:
              state: {of: statuses, values: [healthy, wounded, crippled]}
              rank: ranks
    - note: sheet_reading
    - title: sheet_condition
      tracks: [status, penalty, speed, ammunition, mana]
    - fields: [effects]
    - side_by_side:
        - [{write: advantages, lines: 3}]
        - [{write: flaws, lines: 3}]
        - [{write: habits, lines: 3}]
    - side_by_side:
        - [{write: backstory, lines: 3}]
        - [{write: gear, lines: 3}]
      widths: [2, 1]
  summary:
    - [attributes]
    - [status, penalty, speed, effects, ammunition, mana]
    - [advantages, flaws, habits, goal]
