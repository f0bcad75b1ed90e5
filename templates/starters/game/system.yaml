# The rules, in no language. Every number in every document is computed from this file.
# What things are called is in each language's labels.yaml, and the prose in its chapters.
#
#   rulepress check     finds mistakes
#   rulepress build     makes all the documents, in build/
#   rulepress serve     shows the site as you edit
format: 1
languages: [${languages}]

# Numbers and switches. Try one out with `rulepress diff . --set target=9`.
constants:
  target: 8
  triumph_margin: 3
  points: 3

# Rows by key, each a value or several columns.
lookups:
  difficulties:
    easy: {modifier: 2}
    normal: {modifier: 0}
    hard: {modifier: -2}
  foes:
    bandit: {might: 0, wits: 1, health: 4}
    ogre: {might: 3, wits: 0, health: 9}

# A check rolls dice. The first outcome that fits decides. See `rulepress odds . action`.
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: -2..4}
    outcomes:
      failure: roll + bonus < target
      success: roll + bonus < target + triumph_margin
    otherwise: triumph

# A table lays a formula over its axes. See `rulepress table . action_odds`.
tables:
  action_odds:
    axes: {bonus: -2..4, outcome: {outcomes: action}}
    value: chance(action(bonus) == outcome)
  difficulties:
    axes: {difficulty: difficulties}
    columns:
      modifier: difficulties[difficulty].modifier
      unskilled: chance(action(difficulties[difficulty].modifier) != 'failure')
  foes:
    axes: {foe: foes}
    columns:
      might: foes[foe].might
      wits: foes[foe].wits
      health: foes[foe].health
      win: win_chance(foe)

# The character sheet and the rosters are made from this. `name` is always there.
character:
  fields:
    might: number
    wits: number
    wounds: {type: number, in_play: true}
    gear: long_text
  derived:
    health: 4 + might
  limits:
    budget: might + wits <= points

# How a whole fight goes. Try `rulepress fight . "2 bandits"`, and add --log to watch one.
fight:
  state:
    wounds: {start: 0, boxes: health}
  out: wounds >= health
  order: wits
  turn:
    attack:
      result: action(might)
      target.wounds: target.wounds + (2 if result == 'triumph' else 1 if result == 'success' else 0)
  hit: chance(action(might) != 'failure')
