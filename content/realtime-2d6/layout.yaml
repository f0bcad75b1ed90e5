theme: zine
accent: "#c8102e"
cover: {dice: 2d6}

formats:
  modifier: signed
  bonus: signed
  penalty: signed
  average: decimal
  fighting_modifier: signed
  advantage_bonus: signed

tables:
  at_least: {rows: modifier, columns: [helped, column]}
  task_odds: {rows: penalty, columns: bonus, cell: column}
  opposition_odds: {rows: [rank, attackers], columns: bonus, cell: column}
  damage_odds: {rows: modifier, columns: [special, column]}
  status_odds: {rows: status, columns: bonus, cell: column}
  revival: {rows: modifier, columns: [alone, outcome]}
  healing: {rows: column, columns: penalty}
  action_pairs: {rows: outcome, columns: modifier, cell: column}
  combat_pairs: {rows: outcome, columns: modifier, cell: column}
  # For the screen and the handouts.
  revival_across:
    {table: revival, show: {modifier: -2..3}, split: alone, rows: outcome, columns: modifier}
  attribute_odds:
    {table: task_odds, show: {penalty: [0, -1, -2]}, rows: penalty, columns: bonus, cell: column}
  status_card: {table: status_odds, rows: column, columns: bonus}
  help_card: {table: help}
  fire_card: {table: fire_odds, rows: fire_mode, columns: modifier}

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
  blocks:
    - stats: [status, penalty, speed, ammunition, mana]
  details: [description, attributes, advantages, flaws, habits, goal, backstory, gear]

kinds:
  bestiary:
    subtitle: rank
    blocks:
      - stats: [penalty, damage, health]
    details: [text, wants, tactics, way_round]
    line: [rank, penalty, damage, health]

encounter:
  stats: [rank, health, bonus, penalty]

sheet:
  header: [name, player]
  blocks:
    - {write: [description, goal], lines: 3}
    - label: sheet_attributes
      lines: 4
      grid:
        of: attributes
        rows:
          sheet_no_attribute: {bonus: 0}
        columns:
          - name
          - bonus
          - label: sheet_task_odds
            value: >-
              chance(action(bonus + statuses[state].penalty + ranks[rank].penalty)
              not in ('fumble', 'failure'))
            each:
              state: {of: statuses, values: [healthy, wounded, crippled]}
              rank: ranks
    - label: sheet_combat
      lines: 4
      grid:
        of: attributes
        rows:
          sheet_no_attribute: {bonus: 0}
        columns:
          - name
          - bonus
          - label: sheet_odds
            value: >-
              chance(combat(bonus + statuses[state].penalty + ranks[rank].penalty)
              in ('partial', 'success', 'critical'))
            each:
              state: {of: statuses, values: [healthy, wounded, crippled]}
              rank: ranks
    - text: sheet_reading
    - label: sheet_condition
      track: [status, penalty, speed, ammunition, mana]
    - fields: [effects]
    - {write: [advantages, flaws, habits], lines: 3}
    - {write: [{label: backstory, width: 2}, gear], lines: 2}
  summary:
    - [attributes]
    - [status, penalty, speed, effects, ammunition, mana]
    - [advantages, flaws, habits, goal]

screen:
  screen_roll:
    size: 12
    blocks:
      - widths: [4, 3]
        columns:
          - - {text: aid_bands, cite: bands}
            - stats:
                - {value: ranks.rookie.penalty, label: screen_ordinary_thing}
                - {value: ranks.veteran.penalty, label: screen_good_thing}
                - {value: ranks.elite.penalty, label: screen_hard_thing}
              label: screen_quality
              cite: rolling
          - - {text: aid_help, boxed: true, cite: help}
            - {table: help, label: screen_help}
            - {text: screen_costs, cite: costs}
      - table: action_pairs
        label: screen_action_odds
        cite: [rolling, help]

  screen_combat:
    size: 13
    blocks:
      - {steps: [step_declare, step_roll, step_tell], across: 3, label: aid_round, cite: round}
    widths: [4, 3]
    columns:
      - - {text: aid_exchange, cite: exchange-results}
        - {table: rule_of_three, label: screen_three, when: most_attackers <= 3}
        # A wider grid, for a group that allows more attackers.
        - {table: rule_of_three, label: screen_three, when: most_attackers > 3, show: {attackers: 1..6}}
        - {text: screen_enemies, boxed: true, cite: enemies}
      - - stats:
            - {value: "modifiers[circumstance]", each: {circumstance: modifiers}, label: screen_modifier, format: signed}
            - {value: statuses.wounded.penalty, label: screen_wounded}
            - {value: statuses.crippled.penalty, label: screen_crippled}
          across: 3
          label: screen_modifiers
          cite: [table-modifiers, table-statuses]
        - stats: [{value: "fire_modes[mode].bonus", each: {mode: fire_modes}, label: screen_fire_mode, format: signed}]
          label: screen_fire
          cite: fire
        - stats: [{value: "better_weapon[holder]", each: {holder: better_weapon}, label: screen_holder, format: signed}]
          label: screen_better_weapon
          cite: better-weapon
        - {text: aid_supplies, cite: [advantages, fire]}

  screen_harm:
    size: 13
    columns:
      - - {table: damage, label: screen_damage}
        - {table: statuses, label: screen_statuses}
        - {entries: injuries, label: screen_effects, cite: effects}
      - - {text: screen_revival, boxed: true, cite: revival}
        - stats:
            - {value: partial_from - 1, label: screen_dead}
            - {value: partial_from, label: screen_wakes_crippled}
            - {value: success_from, label: screen_wakes_wounded}
          label: screen_revival_results
          cite: revival
        - {table: revival_across, label: screen_revival_odds}
      - - {text: screen_first_aid, boxed: true, cite: first-aid}
        - {table: healing, label: screen_healing}
        - {text: screen_vacuum, cite: vacuum}

  screen_opposition:
    size: 11
    blocks:
      - widths: [7, 7, 7]
        columns:
          - - {table: opposition_odds, label: screen_opposition_odds}
            - {text: screen_first_fight, boxed: true, cite: opposition}
          - - {table: foes, label: screen_foes}
          - - {table: foe_odds, label: screen_foe_odds}
      - table: combat_pairs
        label: screen_combat_odds
        note: false
        cite: [exchange, help-in-combat]

handouts:
  pages:
    handout_game:
      size: 11
      blocks:
        - handout_idea
        - widths: [5, 3]
          columns:
            - [aid_bands]
            - [handout_penalties, {text: aid_help, boxed: true}]
        - {steps: [step_declare, step_roll, step_tell], across: 3, label: aid_round}
        - widths: [5, 3]
          columns:
            - [aid_exchange, handout_dying]
            - [handout_modifiers, {table: statuses, label: handout_statuses}]

    handout_hero:
      size: 12
      blocks:
        - steps:
            - step_description
            - step_attributes
            - step_advantages
            - step_flaws
            - step_habits
            - step_goal
        - {text: handout_ready, boxed: true}
        - aid_supplies
        - {table: attribute_odds, label: handout_attribute_odds}
        - handout_ideas

    handout_tracker:
      size: 11
      blocks:
        - {track: 1..10, label: handout_rounds}
        - {track: statuses, across: 4, caption: handout_status, label: handout_ladder}
        - {track: 30..1, where: value <= revival_minutes, across: 15, label: handout_clock}
        - label: handout_heroes
          lines: 6
          write:
            - {label: column_hero, width: 3}
            - {label: column_rank, choices: ranks}
            - {label: column_attackers, ticks: most_attackers}
            - column_penalty
            - {label: column_first_aid, ticks: 1}
            - {label: column_ammunition, width: 2}
            - column_mana
            - {label: column_effects, width: 3}

  # One sheet is one player's set. The bestiary has a deck of its own, in cards.pdf.
  cards:
    card_statuses:
      each: {status: statuses}
      blocks:
        - when: given(statuses[status].penalty)
          stats:
            - {value: "statuses[status].penalty", label: card_penalty, format: signed}
            - {value: speed_when(status), label: card_speed}
        - when: given(statuses[status].penalty)
          table: status_card
          label: card_status_odds
        - when: given(statuses[status].penalty)
          entries: 1..3
          caption: card_next_status
          label: card_damage
        - when: not given(statuses[status].penalty)
          text: card_revival
        - when: not given(statuses[status].penalty)
          write: [{label: card_minutes, ticks: "min(revival_minutes, 30)"}]
          lines: 1
    card_fire_modes:
      each: {fire_mode: fire_modes}
      blocks:
        - stats:
            - {value: "fire_modes[fire_mode].bonus", label: card_bonus, format: signed}
            - {value: "fire_modes[fire_mode].shots", label: card_shots}
        - {table: fire_card, label: card_fire_odds}
        - {write: [card_weapon, card_shots_left], lines: 2}
    card_help:
      blocks:
        - {table: help_card, label: card_help_odds}
    card_exchange:
      blocks: [card_bands]
