# Every block, key and short form that layout.yaml had in the release.
accent: "a53"
cover: {chart: shot_stars}
formats: {bonus: signed, guard: signed, cost: times}

tables:
  help: {rows: column, columns: bonus, shade: false, formats: {alone: decimal}}
  skilled_odds: {table: action_odds, show: {bonus: 2..5}, formats: {value: exact}}
  paired_odds: {table: gritty_odds, rows: [gritty], columns: [bonus], cell: outcome}
  split_odds: {table: gritty_odds, split: gritty, rows: outcome, columns: bonus}
  grim_odds: {table: gritty_odds, show: {gritty: true, bonus: 1}}
  halves: {columns: might, merge: might, formats: {value: signed dash}}
  shots: {show: {cover: [open, wall]}, merge: [cover], formats: {rank: short}}

charts:
  action_bars: {kind: bars, table: action_odds}
  best_bars: {kind: bars, table: action_odds, show: {bonus: "0,2", outcome: [success, failure, fumble]}, best_first: true}
  help_curve: {kind: curve, table: help, show: {column: [alone, helped]}, rows: bonus, columns: column}
  shot_stars: {kind: radar, table: shots, rows: rank, columns: cover}

profile:
  subtitle: motto
  stats: [[might, armour, hp], guard]
  details: [calling, sworn, friends, skills, packs, gear]
  columns: {skills: [name, bonus, rank], packs: weapon}

sheet:
  header: [name, calling]
  blocks:
    - {fields: [motto, post, sworn], title: sheet_who}
    - stats:
        - {value: might, under: [hp, [armour, guard]]}
        - wits
        - {value: lore}
      across: 2
    - tracks: [{value: wounds, of: hp, ticks: 9}, oil]
    - title: skills
      lines: 3
      table:
        of: skills
        rows:
          sheet_brawn: {bonus: might}
          wits: {bonus: wits + 1}
          ranks.green: {bonus: 0}
        columns:
          - name
          - rank
          - {value: uses}
          - taught
          - bonus
          - title: sheet_odds
            value: chance(action(bonus, difficulty) == 'success')
            over: {difficulty: [7, 9]}
          - {title: sheet_marks}
    - note: sheet_rolling
    - widths: [2, 1]
      side_by_side:
        - [{write: gear, lines: 2}]
        - [{write: sheet_landmarks}]
    - new_page: true
      title: sheet_shots
      table:
        corner: sheet_arm
        rows:
          might: {score: might}
          sheet_brawn: {score: 4}
        columns:
          - {title: sheet_score, value: score, format: times}
          - title: sheet_shot
            value: score + total_bonus(rank, cover)
            over: {rank: {of: ranks, values: [green, elder]}, cover: covers}
            format: signed
    - title: sheet_kit
      side_by_side:
        - [{table: {of: packs}, lines: 2}]
        - [{write: friends, lines: 3}, {fields: mood}]
  omit: stride
  summary:
    - [might, armour, hp]
    - guard
    - [skills.bonus]

screen:
  screen_rolls:
    size: 11
    blocks:
      - {steps: [step_roll, step_compare], across: 2, label: aid_order, cite: rolling}
    widths: [3, 2]
    columns:
      - - {table: action_odds, label: aid_action, show: {bonus: 0..2}}
        - {table: help, note: false, cite: []}
        - {table: action_odds, at: {bonus: watches - 2}, label: aid_watchful, cite: [rolling, helping]}
        - {text: aid_never, when: gritty}
      - - {text: aid_fumbles, boxed: true}
        - stats:
            - target
            - {value: hard_target, label: aid_hard}
            - {value: watches, label: aid_hours}
            - {value: 2, label: aid_pair, format: signed}
            - {value: "covers[cover]", each: {cover: covers}}
          across: 4
        - {text: aid_gritty, option: gritty}
        - {text: aid_lanterns, option: lanterns, when: not gritty}
        - aid_plain
  screen_lists:
    - when: lanterns
      widths: [1, 2]
      columns:
        - - {entries: {outcomes: action}, label: aid_outcomes}
          - {entries: ranks, where: "ranks[value].bonus > 0", caption: aid_cost}
          - {steps: [step_roll, step_compare]}
        - - {chart: action_bars, show: {bonus: [0, 3]}, note: false}
          - {table: halves}
    - {table: shots, each: {rank: ranks}, where: rank != 'seasoned', across: 2}
    - {when: gritty, columns: [[aid_never], [aid_never]]}
  screen_flowing:
    flow: true
    blocks:
      - {table: weapons}
      - {chart: help_curve}
      - {text: aid_each, each: {cover: covers}}

handouts:
  pages:
    handout_tracker:
      - {track: 12..1, across: 4, label: aid_rounds}
      - {track: ranks, where: value != 'seasoned', caption: aid_cost}
      - {track: [2, 4, 8]}
      - write:
          - {label: aid_hero, width: 3}
          - aid_place
          - {label: aid_harm, ticks: target - 2}
          - {label: aid_oil, ticks: 2}
          - {label: aid_rank, choices: ranks}
        lines: 3
    handout_wide:
      landscape: true
      size: 12
      columns:
        - [aid_plain, {write: [aid_place]}]
        - [{chart: best_bars, label: aid_watchful}]
  cards:
    card_ranks:
      each: {rank: ranks}
      where: rank != 'green'
      blocks:
        - stats: [{value: "ranks[rank].bonus", label: aid_bonus, format: signed}]
        - {table: action_odds, at: {bonus: "ranks[rank].bonus"}}
    card_stars:
      each: {rank: {of: ranks, values: [elder]}}
      blocks: [{chart: shot_stars}]
    card_weapons: {each: {weapon: weapons}}
    card_oath: {copies: 2, blocks: [aid_plain]}
