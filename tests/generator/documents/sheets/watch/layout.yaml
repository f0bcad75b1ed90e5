formats: {bonus: signed, might: signed}
sheet:
  header: [name, calling]
  blocks:
    - stats: [might, armour, half]
    - tracks: [{value: wounds, of: hp, ticks: 4}]
    - fields: [motto, sworn]
    - title: skills
      lines: 3
      table:
        of: skills
        rows:
          sheet_brawn: {bonus: might}
        columns:
          - name
          - rank
          - favourite
          - bonus
          - title: sheet_odds
            value: chance(action(bonus, difficulty) == 'success')
            over: {difficulty: [7, 9]}
    - side_by_side:
        - [{write: oaths, lines: 2}]
        - [{write: gear, lines: 2}]
    - {write: sheet_map}
  summary:
    - [might, hp]
    - [skills.bonus, oaths]
