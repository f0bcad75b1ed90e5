title: ERLS
subtitle: A role-playing game of skills and experience
credits: ERLS 4, version 4.5. Mechanics by Karel Wintersky

constants:
  hardcore: {name: Hardcore, note: "Skill caps, harsher saves and wound penalties on every action"}
  untrained_penalty: {name: Untrained penalty, short: Penalty, note: Added to a roll made without the skill}
  wound_penalties: {name: Wound penalties, note: "The scale in use: full, reduced or none"}
  legendary_lifts_blanks: Legendary also lifts empty stance cells
  adult_points: An adult's parameter points
  child_points: Parameter points before age is added
  lowest_aspect: Lowest aspect modifier
  highest_aspect: Highest aspect modifier
  aspect_pair_limit: Highest sum of a pair of aspect modifiers
  hp_per_health: HP for each point of health
  mana_per_mind: Mana for each point of Mind
  youth_ends: Age at which learning slows
  xp_a_young_year: Point-buy XP for a year of youth
  xp_a_later_year: Point-buy XP for a later year
  skill_xp_a_game: Skill XP for a game
  parameter_xp_a_game: Parameter XP for a game
  elementary_difficulty: Elementary difficulty
  average_difficulty_from: Average difficulty, from
  average_difficulty_to: Average difficulty, up to
  critical_factor: Factor of a critical hit
  legendary_stance_bonus: Legendary's bonus to stance modifiers
  defending_parameter: Parameter that resists in a fight
  fainting_health: Health at which a save is due every round
  expert_discount: AP off an attack from Expert
  grandmaster_discount: AP off an attack from Grandmaster
  cheapest_attack: Least cost of an attack

lookups:
  parameters:
    fitness: {name: Fitness, short: Fit}
    agility: {name: Agility, short: Agi}
    mind: Mind
    will: Will
  creation_methods:
    standard: {name: Standard, note: The starting layout and its exchanges}
    point_buy: {name: Point-buy, note: Skills bought with XP by age, also: [Point buy]}
    veteran: {name: Veteran, note: No starting limits}
  levels:
    novice: {name: Novice, short: Nov}
    basic: {name: Basic, short: Bas}
    advanced: {name: Advanced, short: Adv}
    expert: {name: Expert, short: Exp}
    master: {name: Master, short: Mas}
    grandmaster: {name: Grandmaster, short: Gra}
    legendary: {name: Legendary, short: Leg}
  exchanges:
    two_basic: 2 Basic
    two_advanced: 2 Advanced
    two_expert: 2 Expert
    two_master: 2 Master*
  severities:
    light: Light
    medium: Medium
    heavy: Heavy
    critical: Critical
    mortal: Mortal
  actions:
    step: {name: A step or a word, short: Step}
    change_stance: {name: A change of stance, short: Stance}
    triggered_spell: {name: A triggered spell, short: Spell}
    dodge: {name: A dodge or a short dash, short: Dodge}
    strike: {name: A strike or a shot, short: Strike}
    burst: {name: A burst, short: Burst}
  modifiers:
    damage: {name: Damage, short: Dmg, note: Added to the damage dealt}
    attack: {name: Attack, short: Att, note: Added to the attack roll}
    initiative: {name: Initiative, short: Init, note: Added to the initiative roll}
    defence: {name: Defence, short: Def, note: Added to what the enemy must beat}
    speed: {name: Speed, short: Spd, note: Taken off an attack's cost in AP}
  stances:
    attacking: {name: Attacking, note: "Lands the blow, and leaves you open"}
    initiative: {name: Initiative, note: "Moves first and guards well, but hits lightly"}
    defensive: {name: Defensive, note: Gives up the attack to stay whole}
    swift: {name: Swift, note: "Many cheap blows, less well aimed"}
    powerful: {name: Powerful, note: "Heavy blows from a late start and a low guard"}
    sand_whirl: {name: Sand Whirl, note: "Early, quick and elusive, with no weak side"}
    wrath: {name: Battle of Wrath, short: Wrath, note: "Force and aim, at the price of all the rest"}
    reed: {name: Reed, note: "The best guard of all, and hardly a threat"}
    space_forces: {name: Space Forces, note: "Hard, exact and guarded, but slow", also: [Space Forces hand-to-hand]}

checks:
  skill: {name: Skill roll, short: Skill, note: d6 + bonus against the difficulty}
  untrained:
    name: Untrained roll
    short: Untrained
    note: "d6 + parameter / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }} against the difficulty"
  opposed: {name: Opposed roll, short: Opposed, note: d6 + bonus against d6 + parameter / 2 + defence}
  save: {name: Save, note: d12 under parameter − penalty}
  initiative: {name: Initiative, note: AP + d6 each; the higher number acts first}

inputs:
  roll: Roll
  target_roll: Target's roll
  rival_roll: Rival's roll
  bonus: Bonus
  difficulty: {name: Difficulty, short: Diff.}
  parameter: Parameter
  defence: Defence
  penalty: Penalty
  ap: Your AP
  rival_ap: Rival's AP
  level: Level
  exchange: Give up
  age: Age
  outcome: Outcome
  edge: Edge
  gap: Lead in AP
  hardcore: Rules
  untrained_penalty: Untrained penalty
  wound_penalties: Scale
  severity: Wound
  hp: HP
  damage: Damage
  critical: Critical hit
  hits: Wound hits
  rate: Hits healed in an hour
  action: Action
  speed: Stance's speed
  stance: Stance
  modifier: Modifier

outcomes:
  success: Success
  tie: {name: Tie, note: "A success with a cosmetic complication; in a fight, a scratch"}
  failure: Failure
  botch: {name: Botch, note: "A failure with a complication, in Hardcore only"}
  first: First
  second: Second
  initiative.tie: Equal
  full: Full
  reduced: Reduced
  none: None

fields:
  name: Name
  player: Player
  concept: Concept
  age: Age
  fitness: {name: Fitness, note: The body's passive side}
  agility: {name: Agility, note: How quickly and well nerves drive the body, also: [Nerves]}
  mind: {name: Mind, note: Reasoning and knowledge}
  will: {name: Will, note: Nerve and instinct}
  strength_mod: {name: Strength modifier, short: Strength mod.}
  health_mod: {name: Health modifier, short: Health mod.}
  mobility_mod: {name: Mobility modifier, short: Mobility mod.}
  accuracy_mod: {name: Accuracy modifier, short: Accuracy mod.}
  intellect_mod: {name: Intellect modifier, short: Intellect mod.}
  memory_mod: {name: Memory modifier, short: Memory mod.}
  resolve_mod: {name: Resolve modifier, short: Resolve mod.}
  intuition_mod: {name: Intuition modifier, short: Intuition mod.}
  skills: {name: Skills, short: Skill}
  skills.name: Skill
  skills.level: Level
  skills.parameter: Parameter
  skills.bonus: {name: Bonus, note: By the skill's level}
  stance: Stance
  stance_level: {name: Stance level, note: The level of the skill that gives the stance}
  skill_xp: {name: Skill XP, note: Not yet spent}
  parameter_xp: {name: Parameter XP, note: Not yet spent}
  creation: {name: Creation, note: How the starting skills were chosen}
  gear: Gear
  notes: Notes
  current_health: Current health
  wounds: Wounds
  wound_hits: {name: Wound hits, note: Damage × multiplier}
  pool_points: Pool points
  strength: {name: Strength, note: Fitness + modifier}
  health: {name: Health, note: Fitness + modifier}
  mobility: {name: Mobility, note: Agility + modifier}
  accuracy: {name: Accuracy, note: Agility + modifier}
  intellect: {name: Intellect, note: Mind + modifier}
  memory: {name: Memory, note: Mind + modifier}
  resolve: {name: Resolve, note: Will + modifier}
  intuition: {name: Intuition, note: Will + modifier}
  fitness_bonus: {name: Fitness bonus, note: Fitness / 2}
  agility_bonus: {name: Agility bonus, note: Agility / 2}
  mind_bonus: {name: Mind bonus, note: Mind / 2}
  will_bonus: {name: Will bonus, note: Will / 2}
  hp: {name: Hit points, short: HP, note: "{{ hp_per_health }} × health"}
  ap: {name: Action points, short: AP, note: Mobility}
  ki: {name: Ki, note: Fitness + Agility}
  shapeshifter_pool: {name: Shapeshifter pool, short: Shapeshifter, note: Will + Mind}
  psychocrat_pool: {name: Psychocrat pool, short: Psychocrat, note: Agility + Will}
  mana: {name: Mana, note: "{{ mana_per_mind }} × Mind"}
  light_max: {name: Light wound up to, short: Light, note: "{{ severities.light.tenths; tenths }} × HP"}
  medium_max: {name: Medium wound up to, short: Medium, note: "{{ severities.medium.tenths; tenths }} × HP"}
  heavy_max: {name: Heavy wound up to, short: Heavy, note: "{{ severities.heavy.tenths; tenths }} × HP"}
  critical_max: {name: Critical wound up to, short: Critical, note: "{{ severities.critical.tenths; tenths }} × HP"}
  stance_damage: {name: Stance damage, short: Damage, note: Added to damage}
  stance_attack: {name: Stance attack, short: Attack, note: Added to the roll}
  stance_initiative: {name: Stance initiative, short: Initiative, note: Added to initiative}
  stance_defence: {name: Stance defence, short: Defence, note: Added to what foes must beat}
  stance_speed: {name: Stance speed, short: Speed, note: Off an attack's AP cost}

limits:
  parameter_budget: The parameters add up to {{ points_spent }} points, and the budget is {{ points_allowed }}.
  fitness_aspects: Strength is {{ strength_mod }} and health {{ health_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  agility_aspects: Mobility is {{ mobility_mod }} and accuracy {{ accuracy_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  mind_aspects: Intellect is {{ intellect_mod }} and memory {{ memory_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  will_aspects: Resolve is {{ resolve_mod }} and intuition {{ intuition_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  fitness_pair: The strength and health modifiers add up to {{ strength_mod + health_mod; signed }}, and the most is {{ aspect_pair_limit }}.
  agility_pair: The mobility and accuracy modifiers add up to {{ mobility_mod + accuracy_mod; signed }}, and the most is {{ aspect_pair_limit }}.
  mind_pair: The intellect and memory modifiers add up to {{ intellect_mod + memory_mod; signed }}, and the most is {{ aspect_pair_limit }}.
  will_pair: The resolve and intuition modifiers add up to {{ resolve_mod + intuition_mod; signed }}, and the most is {{ aspect_pair_limit }}.
  skill_layout: No exchanges lead from the starting layout to {{ masters }} Master, {{ experts }} Expert, {{ advanced_skills }} Advanced and {{ basic_skills }} Basic skills.
  skill_budget: The skills cost {{ xp_spent }} XP, and age {{ age }} gives {{ xp_at(age) }}.
  gm_consent: "{{ name }} starts at {{ level }}, which needs the GM's consent."
  skill_cap: "{{ name }} at {{ level }} needs {{ parameter }} {{ levels[level].cap }} in Hardcore, and the character has {{ score(parameter) }}."
