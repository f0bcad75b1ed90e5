# A game with every kind of die, input, field and warning that the shipped games lack.
format: 1
languages: [en, ru]
constants: {most_might: 3}
lookups:
  moods: {calm: 0, wild: 2}
  sizes: {4: 1, 8: 2, 20: 3}
checks:
  pool:
    dice: {roll: (dice)d(size)kh1}
    inputs: {dice: 1..4, size: sizes, mood: moods, lucky: {default: false}}
    result: roll + moods[mood] + lucky
  fate: {dice: {roll: 4dF+1}, result: roll}
  blast: {dice: {roll: 2d6!2}, result: roll > 9}
  удар: {dice: {roll: d6}, inputs: {доля: 1..3}, result: roll // доля}
character:
  fields:
    might: number
    mood: {of: moods}
    size: {of: sizes, default: 8}
    brave: boolean
    awake: {type: boolean, default: true}
    constructor: text
    tricks: list
    spells:
      rows: {name: text, cost: number}
      derived: {power: cost + might}
      limits: {dear: cost <= 5}
    notes: long_text
    strain: {type: number, in_play: true}
    luck: {type: number, in_play: true}
  derived:
    hp: 10 + might
    rage: hp + moods[mood] + sizes[size]
    bold: brave and awake
  limits:
    mighty: might <= most_might
    unworded: count(tricks) < 3
