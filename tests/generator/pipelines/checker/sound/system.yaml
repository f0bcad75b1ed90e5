format: 1
languages: [en]
constants:
  target: 7
  gritty: false
lookups:
  ranks: {green: {bonus: 0}, seasoned: {bonus: 2}}
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: 0..3}
    outcomes:
      fumble: gritty and roll == 2
      success: roll + bonus >= target
    otherwise: failure
tables:
  odds:
    axes: {bonus: 0..3, outcome: {outcomes: action}}
    value: chance(action(bonus) == outcome)
character:
  fields:
    might: number
    rank: {of: ranks}
  derived:
    hp: 6 + might
  limits:
    mortal: might <= 4
