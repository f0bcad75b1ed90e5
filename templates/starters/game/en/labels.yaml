# What everything in system.yaml is called. A label is a name, or {name: …, short: …, note: …}.
title: ${title}
subtitle: A small game of two dice
# credits: By you

constants:
  target: Target
  triumph_margin: Margin of a triumph
  points: Points of a new hero

lookups:
  difficulties: {easy: Easy, normal: Normal, hard: Hard}
  foes: {bandit: Bandit, ogre: Ogre}

checks:
  action: {name: Action, note: "2d6 + bonus against {{ target }}"}

# The inputs of checks, and the axes of tables.
inputs:
  bonus: Bonus
  outcome: Outcome
  difficulty: Difficulty
  foe: Foe

outcomes:
  failure: {name: Failure, note: "You fail, and things get worse."}
  success: {name: Success, note: You do it.}
  triumph: {name: Triumph, note: "You do it, and gain something more."}

fields:
  name: Name
  might: {name: Might, note: Strength and stamina}
  wits: {name: Wits, note: Cunning and lore}
  wounds: Wounds
  gear: Gear
  health: {name: Health, note: 4 + Might}

# The warning for a character who breaks a limit.
limits:
  budget: "Might and Wits come to {{ might + wits }}, more than {{ points }}."

tables:
  action_odds: Odds of an action (%)
  difficulties:
    name: Difficulties
    columns: {modifier: Modifier, unskilled: "Success with no bonus, %"}
  foes:
    name: Foes
    columns: {win: "Our two heroes win, %"}

fight:
  assumes: Everyone attacks with Might.
  damage: 1 wound, or 2 on a triumph
  order: "Wits {{ wits }}"
  names: {attack: Attack, result: Result}
