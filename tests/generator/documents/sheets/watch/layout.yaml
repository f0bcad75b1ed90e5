formats: {bonus: signed, might: signed}
sheet:
  header: [name, calling]
  blocks:
    - stats: [might, armour, half]
    - track: [{value: wounds, of: hp, ticks: 4}]
    - fields: [motto, sworn]
    - label: skills
      lines: 3
      grid:
        of: skills
        rows:
          sheet_brawn: {bonus: might}
        columns:
          - name
          - rank
          - favourite
          - bonus
          - label: sheet_odds
            value: chance(action(bonus, difficulty) == 'success')
            each: {difficulty: [7, 9]}
    - {write: [oaths, gear], lines: 2}
    - {write: sheet_map}
  summary:
    - [might, hp]
    - [skills.bonus, oaths]
