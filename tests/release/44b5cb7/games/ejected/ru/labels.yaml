# The parent is in English alone. This edition is a short book to set on A5.
title: Пограничная стража
subtitle: A small game of scouts and smiths
credits: Written to keep every spelling
constants:
  target: {name: Target, note: Reach it}
  gritty: Gritty play
  lanterns: Lanterns
  pace: Pace
  healing: Healing
  budget: Budget
lookups:
  ranks:
    green: {name: Green, short: Gr., note: New to the wall}
    seasoned: {name: Seasoned, short: Seas., note: Two winters, also: [Veteran]}
    elder: {name: Elder, short: Eld., note: Ten winters, text: Knows **every** path.}
  covers: {open: Open, hedge: Hedge, wall: Wall}
  callings: {scout: Scout, smith: Smith}
  weapons: {knife: Knife, maul: {name: Maul, text: Needs both hands.}}
checks:
  action: {name: Action, note: "2d6 + bonus against {{ target }}"}
  helped_action: Helped action
  hindered_action: Hindered action
  damage: Damage
  shot: Shot
  volley: Volley
  omen: Omen
  luck: Luck
inputs:
  bonus: Bonus
  difficulty: Difficulty
  armour: Armour
  braced: Braced
  rank: Rank
  cover: Cover
  pool: Pool
  size: Size
  outcome: Outcome
  weapon: Weapon
  might: Might
  cost: Cost
  letter: Letter
  harm: Harm
  heavy: Heavy
  edge: Edge
  reach: Reach
outcomes:
  fumble: {name: Fumble, note: It goes badly wrong}
  failure: {name: Failure, note: Nothing comes of it}
  success: {name: Success, note: You do it}
  helped_action.success: Shared success
  graze: Graze
  solid: Solid
  crushing: Crushing
  slow: Slow
  fast: Fast
  steady: Steady
fields:
  name: Name
  calling: Calling
  motto: Motto
  might: {name: Might, note: Strength of arm}
  wits: Wits
  armour: Armour
  post: Post
  sworn: Sworn
  friends: {name: Friends, short: Friend}
  skills: {name: Skills, short: Skill}
  skills.name: Skill
  skills.rank: Rank
  skills.uses: Uses
  skills.taught: Taught
  skills.bonus: Bonus
  packs: Packs
  packs.weapon: Weapon
  gear: Gear
  wounds: {name: Wounds, note: Tick as taken}
  oil: Oil
  mood: Mood
  hp: {name: Hit points, short: HP, note: 6 + 2 × Might}
  guard: Guard
  lore: Lore
  stride: Stride
limits:
  overspent: "{{ spent }} points are spent, more than {{ budget }}."
  worn: "{{ name }} is used {{ uses }} times."
tables:
  ranks: Ranks
  covers: Covers
  weapons: Weapons
  action_odds: {name: Odds of an action (%), note: Ties succeed.}
  skilled_odds: Skilled odds
  gritty_odds: Gritty odds (%)
  paired_odds: Paired odds (%)
  split_odds: Split odds (%)
  grim_odds: Grim odds (%)
  help:
    name: What help is worth (%)
    note: Help is never a burden.
    axes: {bonus: Your bonus}
    columns: {alone: Alone, helped: With help, gain: Gain}
    headers: {bonus: "At {{ bonus; signed }}"}
    cells: {helped: "~{{ value; bare }}"}
  harm: {name: Mean harm, cells: {value: "{{ value }} hits"}}
  halves: Halves
  shots: Shots
  edges: Edges
charts:
  action_bars: {name: Action in bars, note: Longer is likelier.}
  best_bars: Best first
  help_curve: Help as curves
  shot_stars: Shots as stars
rulings:
  fumbles:
    name: Fumbles
    text: Double ones fumble, whatever the bonus.
    open: Whether a bonus saves a fumble.
    other: A three fumbles too.
  shelter: {name: Shelter, text: Cover counts against shots.}
  spending: {name: Spending, text: The budget is for new heroes.}
suggestions:
  hit_points: {name: Hit points, text: A hero has 6 + 2 × Might hit points.}
  rounding: {name: Rounding, text: Halves round down.}
glossary:
  fumble: {name: Fumble, note: A failure with a bad consequence.}
interface:
  gm_only: For the Warden
blocks:
  screen_rolls: {name: Rolls, note: The first panel}
  screen_lists: Lists
  screen_flowing: Flowing
  handout_tracker: Fight tracker
  handout_wide: Sideways
  card_ranks: Rank
  card_stars: Star
  card_weapons: Armoury
  card_oath: {name: Oath, note: Sworn at dusk, text: Keep the wall.}
  harm: Harm
  heavy: Heavy
  edge: Edge
  reach: Reach
  step_roll: {name: Roll 2d6, text: Add your bonus., note: Double ones fumble}
  step_compare: {name: Compare, text: "Reach {{ target }} to succeed."}
  aid_order: Order of play
  aid_action: {name: Acting, note: "against {{ target }}", text: Small print.}
  aid_watchful: Watchful
  aid_never: {name: Unprinted, text: Unprinted.}
  aid_fumbles: {name: Fumbling, text: "{{ dice: 1, 1 }} **always** fumbles."}
  aid_hard: {name: Hard, note: uphill}
  aid_hours: {name: Watch, text: "{{ value }} h"}
  aid_pair: Pair
  aid_gritty: {name: Grit, text: Threes fumble.}
  aid_lanterns: {name: Light, text: "Lanterns allow [helping](#helping) at night."}
  aid_plain: {name: Plainly, text: Say what you do.}
  aid_outcomes: Outcomes
  aid_cost: "costs {{ ranks[value].cost }}"
  aid_each: {text: "It gives {{ covers[cover] }}."}
  aid_rounds: Rounds
  aid_hero: Hero
  aid_place: Place
  aid_harm: Hurt
  aid_oil: Flasks
  aid_rank: Standing
  aid_bonus: Bonus
  sheet_who: {name: Who you are, note: In a few words}
  sheet_brawn: Sheer brawn
  sheet_odds: {name: "Chance, %", short: "{{ difficulty }}+"}
  sheet_marks: Marks
  sheet_rolling: {name: Roll 2d6 + bonus., note: Double ones always fumble.}
  sheet_landmarks: Landmarks
  sheet_shots: Shooting
  sheet_arm: Arm
  sheet_score: Score
  sheet_shot: {name: "{{ rank }}", short: "{{ cover }}"}
  sheet_kit: Kit
