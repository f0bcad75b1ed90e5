title: ERLS
subtitle: A role-playing game of skills and experience
credits: ERLS 4, version 4.5. Mechanics by Karel Wintersky
blurb: >-
  You are what you have practised. ERLS has no classes and no fixed list of skills: write down a dozen
  things that your character does well, and roll one die. Fights are counted in fractions of a second, and
  a single wound can end one, so a wise crew talks first and brings a doctor. The rules suit any world,
  from a werewolf hunt to a boarding action in orbit. Four ready-made heroes and a bestiary are inside.

constants:
  hardcore: {name: Hardcore, note: "Skill caps, harsher saves and wound penalties on every action"}
  untrained_penalty: {name: Untrained penalty, short: Penalty, note: Added to a roll made without the skill}
  wound_penalties: {name: Wound penalties, note: "The scale in use: full, reduced or none"}
  legendary_lifts_blanks: Legendary also lifts empty stance cells
  adult_points: An adult's parameter points
  child_points: Parameter points before age is added
  lowest_parameter: Lowest parameter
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
  average_strength: Strength that adds no damage
  strength_per_damage: Strength for each further point of melee damage
  shot_difficulty: Difficulty of a shot in a fight
  cover_difficulty: Difficulty added by cover or darkness
  step_metres: Length of a step, in metres
  dash_metres: Length of a dash, in metres
  dodge_bonus: Bonus for a dodge
  burst_bonus: Bonus to hit with a burst
  burst_shots: Shots in a burst
  health_an_hour: Health regained in an hour of rest
  waking_minutes: Minutes until the unconscious wake
  first_aid_minutes: Minutes for first aid
  first_aid_difficulty: Difficulty of first aid
  rescue_difficulty: Difficulty of saving the mortally wounded
  learning_difficulty: Difficulty of a learning roll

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
    attacking: {name: Attacking, note: "Accurate, but leaves you open"}
    initiative: {name: Initiative, note: "Moves first and guards well, but hits lightly"}
    defensive: {name: Defensive, note: Gives up aim and damage for a firm guard}
    swift: {name: Swift, note: "Many cheap blows, less well aimed"}
    powerful: {name: Powerful, note: "Hits hard, but starts late and guards badly"}
    sand_whirl: {name: Sand Whirl, note: "Early, quick and elusive, with no weak side"}
    wrath: {name: Battle of Wrath, short: Wrath, note: "Force and aim, at the price of all the rest"}
    reed: {name: Reed, note: "The best guard of all, and hardly a threat"}
    space_forces: {name: Space Forces, note: "Hard, exact and guarded, but slow", also: [Space Forces hand-to-hand]}
  weapon_types:
    fist: {name: Fist, also: [Fists, Unarmed]}
    knife: {name: Knife, also: [Dagger]}
    club: {name: Club, also: [Baton, Pipe]}
    claws: {name: Claws or teeth, also: [Claws, Teeth]}
    sabre: {name: Sabre, also: [Saber, Sword]}
    axe: {name: Great axe, also: [Axe]}
    crush: Crushing blow
    sling: {name: Slingshot, also: [Sling]}
    bow: Bow
    pistol: Pistol
    carbine: Carbine
    rifle: {name: Heavy rifle, also: [Rifle]}
    stunner: Stunner
  armour_types:
    unarmoured: {name: None, also: ["No"]}
    padded: Padded jacket
    vest: {name: Vest or thick hide, also: [Vest, Hide]}
    plated: Plated suit
  pool_uses:
    iron_blow: Iron blow
    quickening: Quickening
    second_wind: Second wind
    grown_claws: Claws
    thick_hide: Thick hide
    borrowed_face: Borrowed face
    mind_reading: Mind reading
    halting: Halt
    passing_by: Pass unseen
    fire_bolt: Fire bolt
    warding: Ward
    mending: Mending
  encounters:
    brawl: Four thugs
    sentry: One guard
    patrol: Two guards
    checkpoint: Three guards
    young_pair: Two young werewolves
    old_one: The old werewolf

checks:
  skill: {name: Skill roll, short: Skill, note: d6 + bonus against the difficulty}
  untrained:
    name: Untrained roll
    short: Untrained
    note: "d6 + parameter / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }} against the difficulty"
  opposed: {name: Opposed roll, short: Opposed, note: d6 + bonus against d6 + parameter / 2 + defence}
  save: {name: Save, note: "d12 {{ hardcore; either: under / at or under }} parameter − penalty"}
  initiative: {name: Initiative, note: AP + d6 each; the higher number acts first}
  initiative_count: {name: Initiative count, note: "AP + d6, to spend in one round"}

inputs:
  roll: Roll
  target_roll: Target's roll
  rival_roll: Rival's roll
  passive_bonus: Passive bonus
  target: Target's total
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
  goal: New score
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
  speed: Stance’s speed
  stance: Stance
  modifier: Modifier
  weapon: Weapon
  armour: Armour
  encounter: Opposition
  foe: Foe

outcomes:
  success: Success
  tie: {name: Tie, note: "A success with a cosmetic complication; in a fight, a scratch"}
  failure: Failure
  botch: {name: Botch, note: "A failure with a complication, in Hardcore only"}
  first: First
  second: Second
  opposed.tie: {note: "The attacker wins, with a cosmetic complication; in a fight, a scratch"}
  save.tie: {note: A success with a cosmetic complication}
  save.failure: {note: The roll is too high; a natural 12 always is}
  initiative.tie: Equal
  full: Full
  reduced: Reduced
  none: None
  melee: Melee
  thrown: Missile
  gun: Gun

fields:
  name: Name
  player: Player
  concept: Concept
  age: Age
  fitness: {name: Fitness, note: The body's passive side}
  agility: {name: Agility, note: How quickly and well nerves drive the body, also: [Nerves]}
  mind: {name: Mind, note: Reasoning and knowledge}
  will: {name: Will, note: Determination and instinct}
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
  attacks: {name: Weapons, short: Weapon, also: [Attacks, Attack]}
  attacks.weapon: Weapon
  attacks.level: {name: Skill level, short: Level, note: Leave it blank for a weapon used untrained}
  attacks.ammunition: {name: Ammunition, also: [Ammo]}
  attacks.attack: {name: To hit, note: Skill + stance}
  attacks.damage: {name: Damage, note: Weapon + strength + stance, text: "damage {{ value }}"}
  attacks.power: {name: Power, note: "A stunner’s penalty to the save", text: "power {{ value }}"}
  attacks.cost: {name: Cost in AP, short: AP, note: By skill and stance, text: "{{ value }} AP"}
  worn_armour:
    name: Armour
    also: [Armour worn, Armor]
    text: "{{ value }} ({{ armour_types[value] }})"
  protection: {name: Damage stopped, short: Armour stops, note: Comes off the damage of each hit}
  skill_xp: {name: Skill XP, note: Not yet spent}
  parameter_xp: {name: Parameter XP, note: Not yet spent}
  creation: {name: Creation, note: "How the starting skills were chosen; a Veteran has no starting limits"}
  gear: Gear
  notes: Notes
  current_health: Current health
  light_wound: Light wound taken
  medium_wound: Medium wound taken
  heavy_wound: Heavy wound taken
  critical_wound: Critical wound taken
  mortal_wound: Mortal wound taken
  wounds: {name: Notes on wounds, also: [Wounds]}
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
  stance_speed: {name: Stance speed, short: Speed, note: Taken off a strike's cost}

kinds:
  bestiary:
    name: Bestiary
    fields:
      band: Usual number
      worn_armour: {name: Armour, also: [Armour worn, Armor], text: "{{ armour_types[value] }}"}
      stun_proof: Immune to stunners
      text: In play

limits:
  parameter_budget:
    name: The parameters add up to {{ points_spent }} points, and the budget is {{ points_allowed }}. If they were raised in play, set Creation to Veteran.
    short: Parameter points
  least_parameter: One of the parameters is {{ min(fitness, agility, mind, will) }}, and none may be under {{ lowest_parameter }}.
  least_age: The age is {{ age }}, and it cannot be under 0.
  fitness_aspects: Strength is {{ strength_mod }} and health {{ health_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  agility_aspects: Mobility is {{ mobility_mod }} and accuracy {{ accuracy_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  mind_aspects: Intellect is {{ intellect_mod }} and memory {{ memory_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  will_aspects: Resolve is {{ resolve_mod }} and intuition {{ intuition_mod }}; an aspect's modifier runs from {{ lowest_aspect }} to {{ highest_aspect }}.
  fitness_pair:
    name: The strength and health modifiers add up to {{ strength_mod + health_mod; signed }}, and the limit is {{ aspect_pair_limit }}.
    short: Both modifiers
  agility_pair:
    name: The mobility and accuracy modifiers add up to {{ mobility_mod + accuracy_mod; signed }}, and the limit is {{ aspect_pair_limit }}.
    short: Both modifiers
  mind_pair:
    name: The intellect and memory modifiers add up to {{ intellect_mod + memory_mod; signed }}, and the limit is {{ aspect_pair_limit }}.
    short: Both modifiers
  will_pair:
    name: The resolve and intuition modifiers add up to {{ resolve_mod + intuition_mod; signed }}, and the limit is {{ aspect_pair_limit }}.
    short: Both modifiers
  skill_layout:
    name: No exchanges lead from the starting layout to {{ masters }} Master, {{ experts }} Expert, {{ advanced_skills }} Advanced and {{ basic_skills }} Basic skills. If they were raised in play, set Creation to Veteran.
    short: Skills in the starting layout
  skill_budget:
    name: The skills cost {{ xp_spent }} XP, and age {{ age }} gives {{ xp_at(age) }}. If they were raised in play, set Creation to Veteran.
    short: Starting skill XP
  stance_skill: The stance is at {{ stance_level }} level, and the character has no skill that high.
  whole_stance: A stance needs both its name and its level, and one of them is blank.
  weapon_skill: "{{ weapon }} is used at {{ level }} level, and the character has no skill that high."
  gm_consent: "{{ name }} starts at {{ level }}, which needs the GM's consent."
  skill_cap: "{{ name }} at {{ level }} needs {{ parameter }} {{ levels[level].cap }} in Hardcore, and the character has {{ score(parameter) }}."

tables:
  ladder:
    name: The skill ladder
    note: The cap is the lowest parameter that allows a level in Hardcore. Legendary has no cap, and cannot be bought.
    columns: {bonus: Bonus, step: XP for step, total: XP in all, cap: Hardcore cap}
  starting_layout:
    name: The standard starting layout
    columns: {skills: Skills, bonus: Bonus, price: Worth in XP}
  exchanges:
    name: Exchanging starting skills
    note: "* In theory only: a starting Grandmaster needs the GM's consent."
    columns: {get: Get one, change: And one, xp_before: XP before, xp_after: XP after}
  budgets:
    name: What a character of each age has to spend
    note: Every character has parameter points. Skill XP is for point-buy only.
    columns: {points: Parameter points, xp: Skill XP}
  parameter_bonuses:
    name: What a parameter adds to a roll
    columns: {passive: Passive, untrained: Untrained}
  parameter_costs:
    name: Raising a parameter (XP for all the steps)
    axes: {parameter: From, goal: To}
  skill_odds:
    name: Skill rolls (% success)
    note: The large figure counts ties as successes; the small one does not.
    headers: {level: "{{ level }} {{ levels[level].bonus; signed }}"}
    columns: &ties {with_ties: With ties, without_ties: Without ties}
  skill_outcomes:
    name: How a skill roll ends (% of rolls)
  untrained_odds:
    name: Untrained rolls at a penalty of {{ untrained_penalty }} (% success)
    note: The large figure counts ties as successes; the small one does not.
    columns: *ties
  untrained_by_penalty:
    name: Untrained rolls, from heroic to harsh (% success)
    note: The large figure counts ties as successes; the small one does not.
    columns: *ties
  opposed_odds:
    name: Opposed rolls (% that the attacker wins)
    note: The large figure counts ties as successes; the small one does not. Each point of the target's defence moves you one column to the right.
    axes: {level: Attacker, parameter: Target’s parameter}
    headers: {level: "{{ level }} {{ levels[level].bonus; signed }}"}
    columns: *ties
  opposed_edge:
    name: Opposed rolls by the attacker's edge (% of rolls)
    note: The edge is all that the attacker adds to the die, less all that the target adds.
  save_odds:
    name: "{{ hardcore; either: Hardcore / Core }} saves under a penalty (% passed)"
    note: "{{ hardcore; either: A roll equal to the value fails. / Ties count as passed. }}"
  saves:
    name: How a save ends, in Core and in Hardcore (% of rolls)
    note: The value is the parameter less the penalty. Values under 0 read as 0, and those over 13 as 13.
    axes: {parameter: Value}
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
  saves_passed:
    name: Saves by value, in Core and in Hardcore (% passed)
    note: The value is the parameter less the penalty.
    axes: {parameter: Value}
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
  initiative_odds:
    name: Who starts the round, by your lead in AP (%)
    axes: {outcome: You are}
  wounds:
    name: The five wounds
    note: "{{ hardcore; either: The penalty applies to every action. / In Core the penalty applies only to the save to stay conscious. }}"
    columns: {share: Damage up to, multiplier: Multiplier, penalty: Penalty}
    cells: {share: "{{ value; tenths }} × HP"}
  wound_penalty_scales:
    name: Three scales of wound penalties
  wound_limits:
    name: The most damage that each wound covers, by maximum HP
    note: A blow that deals more than the critical limit is mortal.
  wound_hits:
    name: Wound hits from one blow
    note: Find the victim's maximum HP and the damage before any doubling.
    headers: {critical: "{{ critical; either: Critical hit / Ordinary hit }}"}
  healing_hours:
    name: Time to heal (hours, rounded up)
    note: The rate is the patient's Fitness plus the doctor's Medicine bonus.
  action_costs:
    name: What actions cost
    columns: {cost: AP}
  attack_costs:
    name: Cost in AP, by skill and the stance’s speed
    note: A shot, or a strike without a stance, uses the column for speed 0. A quick or slow weapon changes the cost.
    headers: {action: a melee strike}
  stance_codes:
    name: The codes of the stances
    note: B is Basic, A Advanced, E Expert, M Master and G Grandmaster.
  stances:
    name: Stance modifiers at every skill level
  weapon_list:
    name: Weapons
    note: A stunner has power {{ weapon_types.stunner.power }}, and deals no damage. Claws and crushing blows belong to beasts and machines.
    columns: {use: Kind, damage: Damage, cost: AP, range: "Range, m"}
  armour_list:
    name: Armour
    columns: {stops: Damage stopped}
  encounter_odds:
    name: The four ready-made heroes against common foes
    columns: {win: "Crew wins, %", fall: "A hero falls, %", rounds: Rounds}
  bestiary_odds:
    name: The four ready-made heroes against the bestiary
    columns: {band: How many, win: "Crew wins, %", fall: "A hero falls, %"}
  duel_odds:
    name: Suri against a guard, by the scale of wound penalties
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
    columns: {win: "Wins, %", rounds: Rounds}

charts:
  stance_stars:
    name: The shapes of the stances
    note: Clockwise from the top are damage, attack, initiative, defence and speed.
  average_task:
    name: An average task at five levels of skill (% of rolls)
  opposed_bars:
    name: What an edge is worth in an opposed roll (% of rolls)

rulings:
  parameter_budget:
    name: The parameter budget
    text: A character has {{ child_points }} + age points, up to {{ adult_points }}; with no age given, {{ adult_points }}.
    open: The designer gives one figure for adults and a formula by age, and does not say where the formula stops.
    other: The formula runs on through adult life.
  hit_points:
    name: Hit points
    text: HP is {{ hp_per_health }} × health.
    open: The designer gives the formula, but its name has to be inferred.
  action_points:
    name: Action points
    text: AP equals mobility.
    open: The designer gives this formula too without a clear name.
  extra_novices:
    name: Starting Novice skills
    text: The optional Novice skills come on top of the starting {{ starting_skills }}.
    open: The designer does not say whether they count towards that number.
    other: They take places among the {{ starting_skills }}.
  legal_layouts:
    name: Legal layouts
    text: A layout is legal if the first three exchanges reach it, or if it has fewer or lower skills than one that they reach. Its price in XP does not decide.
    open: The exchanges are said to follow XP cost, yet two of them gain XP.
    other: Any layout is legal whose XP adds up to that of the standard one.
  layout_count:
    name: Counting skills in a layout
    text: A Novice skill beyond the allowance counts as Basic. A Grandmaster or Legendary skill counts as Master, and needs the GM's consent.
    open: The starting layout has no place for these three levels.
    other: A new character may not have such skills at all.
  self_taught:
    name: Teaching yourself
    text: Without a teacher, Novice costs {{ levels.novice.xp }} XP.
    open: One passage sets this price, and another allows Novice only with a teacher.
    other: No new skill can be started without a teacher.
  legendary_price:
    name: The price of a legend
    text: A character who becomes a legend in play pays {{ levels.legendary.xp }} XP once the GM has awarded the level. At creation that last step is the GM's gift, so point-buy pays only for Grandmaster.
    open: The level cannot be bought, yet it is listed with a price.
    other: An awarded level costs nothing.
  save_penalty:
    name: The penalty on a save
    text: A penalty is 0 or more, so it never raises the value.
    open: The designer does not say whether a save can have a bonus.
    other: Good circumstances raise the value.
  save_tie:
    name: A tie on a save
    text: In Core, a save that equals the value is a tie, and so passes.
    open: One passage asks for a roll below the value; a fuller one describes the tie.
    other: Only a roll below the value passes.
  hardcore_save:
    name: Natural rolls on a Hardcore save
    text: A natural 1 succeeds if the value is above 0, and fails otherwise. A natural 12 is a plain failure if the value is 12 or more, and a botch otherwise.
    open: The designer's text is damaged here.
    other: Read literally, a 12 brings a complication even at a value of 12 or more, which is worse than the same roll with a lower value.
  legendary_stances:
    name: Legendary stances
    text: "Legendary adds {{ legendary_stance_bonus }} to every modifier that has a code, so a penalty shrinks. An empty cell {{ legendary_lifts_blanks; either: gains the same / stays at 0 }}."
    open: Legendary is said to improve all modifiers, with no word on penalties or empty cells.
    other: "An empty cell {{ legendary_lifts_blanks; either: stays at 0 / gains the bonus too }}."
  wound_limits:
    name: The limits of wounds
    text: Each limit is inclusive, and is worked out from maximum HP.
    open: The designer does not say which HP is meant, nor where a blow exactly on a limit belongs.
    other: Limits follow current health, or a blow on the limit counts as the worse wound.
  mortal_wound:
    name: Mortal wounds
    text: A character is mortally wounded when current health falls to minus Fitness.
    open: The designer's text does not make the threshold of a mortal wound clear.
  mortal_blow:
    name: One mortal blow
    text: A single blow of more than {{ severities.critical.tenths; tenths }} × HP is a mortal wound.
    open: The designer's grades stop at the critical limit, and do not say what a greater blow is.
    other: Such a blow is a critical wound, unless it takes current health down to minus Fitness.
  critical_hits:
    name: Grading a critical hit
    text: Multiply the damage first, then grade the wound.
    open: The designer does not give the order of the two steps.
    other: The wound is graded by the damage before it is multiplied.
  merging_wounds:
    name: Merging wounds
    text: Merge wounds first, then add up their penalties. Wound hits stay as they were dealt. Two critical wounds make a mortal one.
    open: The designer does not say what merging does to penalties and wound hits, and says only that two critical wounds most likely kill.
    other: Each wound keeps its own penalty, or wound hits are counted again for the merged wound.
  staying_conscious:
    name: Staying conscious in Core
    text: Wound penalties apply to the save to stay conscious in Core too.
    open: The save uses wound penalties, which otherwise belong to Hardcore.
    other: In Core the save has no penalty.

suggestions:
  defending_parameter:
    name: Which parameter resists
    text: The GM picks the parameter that the target resists with. In a fight it is {{ defending_parameter }}.
  aspect_rolls:
    name: Rolling with an aspect
    text: >-
      Saves, untrained rolls and passive bonuses use the parameter. Outside a fight, the GM may name one of its
      aspects instead: intuition to see through a lie, say, or resolve to master fear.
  resolving:
    name: Rolling the attacks
    text: >-
      Roll the attacks in the order declared, each as things stood at that point of the count. Whoever falls loses
      the attacks still to come. If your target has fallen, choose another within reach. An unfinished attack is
      rolled in the round that pays for it, unless you give it up.
  initiative_ties:
    name: Equal initiative
    text: On equal numbers, the higher base AP acts first. If that is equal too, both act at once.
  action_costs:
    name: The costs of actions
    text: >-
      A step or a word costs {{ actions['step'] }} AP, a change of stance {{ actions['change_stance'] }},
      a triggered spell {{ actions['triggered_spell'] }}, a dodge or short dash {{ actions['dodge'] }},
      a strike or a shot {{ actions['strike'] }} and a burst {{ actions['burst'] }}.
      An attack costs {{ expert_discount }} less from Expert level and {{ grandmaster_discount }} less from
      Grandmaster, and never under {{ cheapest_attack }}, stance included. An action begun with too few
      points ends in the next round, which pays the rest.
  manoeuvres:
    name: Steps, dodges and bursts
    text: >-
      A **step** covers {{ step_metres }} m, and a **dash** up to {{ dash_metres }} m. A **dodge** adds
      {{ dodge_bonus; plain }} to what every attack on you must beat for the rest of the round; a second dodge adds
      nothing. A **burst** needs a carbine or another automatic weapon. It is one attack at {{ burst_bonus }} to
      hit, deals the usual damage, and uses up {{ burst_shots; words; plural: shot / shots }}. Count
      ammunition only when the story makes it scarce.
  shooting:
    name: The difficulty of a shot
    text: >-
      Within a gun's range, the difficulty of a shot is {{ shot_difficulty }}. Add {{ cover_difficulty }} for each
      of these: the target has cover, it is dark, or a friend is in the way. Any other attack on a target who does
      not resist has the same difficulty. Against a missile, a target who resists adds the same amounts to their roll.
  surprise:
    name: Surprise and critical hits
    text: >-
      A hit is critical if the target is helpless, or does not yet know that a fight has begun. In an ambush,
      each attacker makes one such attack, and then everyone rolls initiative.
  weapons:
    name: Weapons
    text: >-
      Each weapon deals a fixed damage. In melee, add the stance's damage, and 1 more for every
      {{ strength_per_damage; words }} full points of strength above {{ average_strength }}.{{ suggested: weapons }} A stance does nothing, even to
      initiative, while you hold a gun or a missile weapon. Changing weapons costs as much as changing stance.
      Without a skill for the weapon, use the untrained bonus of your Agility.
  armour:
    name: Armour
    text: >-
      Take armour off the damage of each hit first, before a critical hit multiplies it and before the wound is
      graded. A hit that armour stops altogether is a scratch. Armour is no help against a stunner.
  fainting:
    name: When to save
    text: >-
      Make the save to stay conscious after every new wound. At {{ fainting_health }} health or below, make it at the
      start of every round as well.
  waking:
    name: Stunned and unconscious
    text: >-
      Whoever is stunned or unconscious is out of the fight, and comes round after
      {{ waking_minutes; plural: minute / minutes }}. A character at {{ fainting_health }} health or below stays unconscious
      until their health is above that. A stunner does nothing on a tie, and nothing extra on a critical hit.
  rescue:
    name: Saving a life
    text: >-
      A mortally wounded character falls unconscious, and dies after as many minutes as their Fitness. Each
      companion may try one Medicine roll at difficulty {{ rescue_difficulty }}. On a success or a tie the
      character lives, and heals as usual.
  recovery:
    name: Getting well
    text: >-
      You heal only while you rest, and one doctor can tend the whole party, themselves included. Each hour of healing also restores {{ health_an_hour }} health, up to your HP.
      Wounds and their penalties stay until your wound hits reach 0. Then erase them all, and return to full health.
  first_aid:
    name: First aid
    text: >-
      After a fight, each wounded character can be given first aid once. It takes
      {{ first_aid_minutes; plural: minute / minutes }} and a Medicine roll at difficulty {{ first_aid_difficulty }}. A
      success or a tie counts as a whole hour of healing in that doctor's care. You may treat yourself.
  pool_uses:
    name: Using a pool
    text: >-
      With the GM's consent, a character has one pool and knows all its uses. Ki needs an unarmed or melee skill;
      the other pools need Shapeshifting, Psychocracy or Magic, and that skill makes any roll. In a fight ki costs
      no AP, and any other use costs {{ actions['triggered_spell'] }} AP unless it says otherwise. A night's sleep refills the pool.
  starting_gear:
    name: Starting gear
    text: >-
      Besides their fists, a new character usually has up to two weapons, the tools of their trade, and a padded
      jacket if they want one. Better armour is for the GM to hand out.
  veterans:
    name: Veterans
    text: >-
      The budgets and the starting layout are for new characters. Once a character has spent XP in play, write
      Veteran under Creation on the sheet, and those limits no longer apply. Foes ignore them too.
  learning:
    name: The learning roll
    text: >-
      Make the learning roll once for each new skill, between games, at difficulty {{ learning_difficulty }} unless
      the GM sets another. On a success or a tie you become a Novice. On a failure you spend no XP, and may try
      again after the next game. Raising a skill that you already have needs no roll.
  tactics:
    name: Plain tactics
    text: &tactics >-
      Everyone attacks with the first weapon on their list for as long as the count lasts, and every enemy is within
      reach. A stance counts only with a melee weapon. There are no dodges, bursts, powers or critical hits, and
      whoever fails the save to stay conscious is out. In Hardcore, wounds hinder attacks and initiative.

fight:
  assumes: *tactics
  damage: >-
    {{ weapon }}: {{ stun_power(weapon) > 0; either: power / damage }} {{ damage + stun_power(weapon) }},
    {{ cost }} AP
  order: "{{ haste }} + d6"
  hit: A tie is only a scratch, and armour may stop all of a hit.
  names:
    attack: To hit
    cost: AP for an attack
    haste: Initiative
    guard: Stance defence
    resistance: Resisting parameter
    resists: Resists melee
    stun_proof: Immune to stunners
    starting_health: Health at the start
    starting_load: Wounds at the start
    wound_load: Wounds, counted in light ones
    conscious: Conscious
    ticks: Count
    paid: Paid in advance
    jolts: Stun penalty
    jolted_in: Last stunned in round
    fainting: Out of health
    pay: Pays
    spent: AP spent
    strike: Attacks
    result: Result
    wound: Wounds
    harm: Damage past armour
    stun: Stuns

glossary:
  ap: {name: Action points (AP), note: Points that a fighter adds to initiative and then spends on actions.}
  agility: {name: Agility, note: "The body's active side: how quickly and well nerves drive it."}
  aspect: {name: Aspect, note: "One of a parameter's two sides, worth the parameter plus a modifier."}
  botch: {name: Botch, note: A failed Hardcore save that also brings a complication.}
  core: {name: Core, note: The rules that are always in play.}
  critical_hit: {name: Critical hit, note: A hit that multiplies both the damage and the wound's multiplier.}
  current_health: {name: Current health, note: HP less the damage taken.}
  difficulty: {name: Difficulty, note: The number that a skill roll or an untrained roll must reach.}
  xp: {name: Experience (XP), note: "Points that raise skills or parameters, counted separately for each."}
  fitness: {name: Fitness, note: "The body's passive side: strength and health."}
  gm: {name: Game master (GM), note: The player who runs the world and sets difficulties.}
  hardcore: {name: Hardcore, note: An optional package of harsher rules.}
  hp: {name: Hit points (HP), note: "A character's full health, by which wounds are graded."}
  initiative: {name: Initiative, note: "AP + d6, rolled each round; the highest current number acts."}
  ki: {name: Ki, note: The pool that pays for combat techniques.}
  level: {name: Level, note: "A skill's step on the ladder, from Novice to Legendary."}
  mind: {name: Mind, note: The parameter of intellect and memory.}
  opposed: {name: Opposed roll, note: A roll against a target who actively resists.}
  parameter: {name: Parameter, note: "Fitness, Agility, Mind or Will."}
  passive_bonus: {name: Passive bonus, note: "Half a parameter, rounded down."}
  point_buy: {name: Point-buy, note: Buying starting skills with the XP that age gives.}
  pool: {name: Pool, note: "Points that pay for techniques, auras and special abilities."}
  save: {name: Save, note: "A d12 rolled against a parameter, when nothing can be done on purpose. Low is good."}
  scratch: {name: Scratch, note: "A tie in a fight: no penalty and no wound hits."}
  skill: {name: Skill, note: An activity practised until it is automatic.}
  stance: {name: Stance, note: "A way of fighting hand to hand, with five modifiers that grow with skill."}
  stunner: {name: Stunner, note: "A weapon that forces a Fitness save, with its power as the penalty."}
  tick: {name: Tick, note: One step of the initiative count.}
  tie: {name: Tie, note: "A roll that equals its target: a success with a mostly cosmetic complication."}
  untrained: {name: Untrained roll, note: A roll made without the skill.}
  will: {name: Will, note: The parameter of resolve and intuition.}
  wound: {name: Wound, note: "One blow's damage, graded from light to mortal."}
  wound_hits: {name: Wound hits, note: The measure of how long wounds take to heal.}

blocks:
  sheet_aspects:
    name: Aspects are optional.
    note: Write a modifier in the white box. The tinted box holds the parameter plus that modifier.
  sheet_skills:
    name: Skills
    note: Roll d6 + bonus and beat the difficulty. A tie succeeds, with a complication.
  sheet_skill_odds: Chance by difficulty, % with ties
  sheet_unskilled:
    name: Saves and untrained rolls
    note: "To save, roll d12 {{ hardcore; either: under / at or under }} the parameter less any penalty.{{ ruling: save_tie }}"
  sheet_parameter: Parameter
  sheet_save_odds: {name: "Save by penalty, %", short: "{{ -penalty }}"}
  sheet_untrained: Untrained
  sheet_untrained_odds: Untrained by difficulty, % with ties
  sheet_health: Health and wounds
  sheet_wound: Wound
  sheet_limit: "Damage up to{{ ruling: wound_limits }}"
  sheet_multiplier: Multiplier
  sheet_penalty: Penalty
  sheet_taken: Taken
  sheet_wounds:
    name: Two wounds of one severity make one of the next.
    note: >-
      Penalties add up, and count
      {{ hardcore; either: on every action and / only }} on the save to stay conscious.{{ ruling: staying_conscious }}
      One blow above the critical limit is mortal,{{ ruling: mortal_blow }} and so is a fall to −Fitness health.{{ ruling: mortal_wound }}
  sheet_stance: {name: Stance, note: Its modifiers count only in melee.}
  sheet_pools: Action points and pools
  sheet_initiative:
    name: Initiative.
    note: Each round roll AP + d6. Whoever has the highest number acts, and takes the action’s cost off it.
  sheet_recovery:
    name: Pools.
    note: Their points pay for techniques and special abilities, and return after rest.
  sheet_weapons: {name: Weapons, note: "Put your usual weapon first. The level is that of the skill you use it with."}
  sheet_experience: {name: Advancement, note: Write down the XP that is not yet spent.}

  # The screen
  screen_rolls: {name: Rolls, note: Chances in %. Halves round down.}
  which_skill: {name: A task or a gunshot, text: "**Skill roll** against a difficulty."}
  which_untrained: {name: No such skill, text: "**Untrained roll** with the parameter."}
  which_opposed: {name: The target resists, text: "**Opposed roll:** melee, bow, throw."}
  which_save: {name: Nothing to be done, text: "**Save** against the surroundings."}
  screen_skill:
    name: Skill
    note: >-
      d6 + bonus ≥ difficulty. {{ elementary_difficulty }} is elementary,
      {{ average_difficulty_from }}–{{ average_difficulty_to }} average
    text: The large figure counts ties; the small one does not. Gear adds to the roll, and circumstances to the difficulty.
  screen_ties:
    name: A tie succeeds
    text: >-
      An equal total brings a cosmetic **complication**. In a fight it is a **scratch**, with no penalty
      and no wound hits.
  screen_opposed:
    name: Opposed
    note: d6 + bonus ≥ d6 + parameter / 2 + defence
    text: Ties go to the attacker. Each point of the target's defence moves you one column to the right.
  screen_untrained:
    name: Untrained
    note: "d6 + parameter / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }} ≥ difficulty"
  screen_save:
    name: Save
    note: "d12 {{ hardcore; either: < / ≤ }} parameter − penalty"
    text: In Core an equal roll is a tie and passes, a natural 1 always passes, and a 12 always fails.
  screen_hardcore_save:
    name: Saves
    text: >-
      An equal roll **fails**. A natural 1 passes only if the value is above 0. A natural 12 always
      fails, and with a value under 12 it is a **botch**.{{ ruling: hardcore_save }}

  screen_combat: {name: Combat, note: A round is about two seconds.}
  screen_round: A round
  round_roll:
    name: Roll initiative
    text: Everyone rolls each round. The total is your place in the order, and your AP to spend.
    note: AP + d6 + stance
  round_act:
    name: Highest acts
    text: "On a tie the higher base AP goes first. If that ties too, both act at once. {{ suggested: initiative_ties }}"
    note: Declare on instinct
  round_pay:
    name: Pay the cost
    text: Then find the highest number again. The same fighter may have it.
    note: Number − cost in AP
  round_resolve:
    name: Learn the results
    text: "Once the count has run out, roll the attacks in order. The fallen lose theirs.{{ suggested: resolving }}"
    note: Then roll afresh
  screen_actions:
    name: Actions
    note: cost in AP
    text: "An action begun with too few points ends in the next round, which pays the rest.{{ suggested: action_costs }}"
  screen_attack_costs:
    name: Melee strikes
    note: cost in AP, never under {{ cheapest_attack }}
  screen_initiative:
    name: Who starts
    note: chances in %
    text: To finish off a foe too crippled to fight back, skip the rolls and mark off the ammunition.
  screen_attacks:
    name: To hit
    text: |
      | Attack | d6 + bonus against |
      |---|---|
      | **Gun** | difficulty {{ shot_difficulty }}, +{{ cover_difficulty }} each for cover, darkness or a friend in the way |
      | **Melee, bow or throw** | d6 + {{ defending_parameter }} / 2 + defence |
      | **The same, unresisted** | as for a gun{{ suggested: shooting }} |

      A higher total deals a **wound**, and an equal one a **scratch**. A hit on an unaware or helpless target is **critical**. {{ suggested: surprise }}
  screen_magic:
    name: Magic
    text: >-
      A spell cast on the spot costs tens or hundreds of AP, on the same count. In one round a
      character casts or fights, never both.
  screen_weapons:
    name: Weapons
    text: >-
      In melee add 1 damage for every {{ strength_per_damage }} points of strength above {{ average_strength }}.{{ suggested: weapons }} Armour stops
      {{ armour_types.padded }}, {{ armour_types.vest }} or {{ armour_types.plated }}. A stunner has power
      {{ weapon_types.stunner.power }}.
  screen_manoeuvres:
    name: Dodge, dash, burst
    text: >-
      A **dodge** makes attacks on you {{ dodge_bonus; plain }} harder for the rest of the round, a **dash** covers
      {{ dash_metres }} m, and a carbine’s **burst** is one shot at {{ burst_bonus }}.
  write_cost: AP

  screen_wounds: Wounds
  screen_hit: Taking a hit
  hit_damage:
    name: Lose health
    text: "Take off armour first.{{ suggested: armour }} A critical hit then has ×{{ critical_factor }} damage and multiplier.{{ ruling: critical_hits }}"
    note: Health − damage
  hit_grade:
    name: Grade the wound
    text: "Compare this one blow with your wound limits.{{ ruling: wound_limits }}"
    note: Against maximum HP
  hit_count:
    name: Add wound hits
    text: They measure the time to heal. Keep a total.
    note: Damage × multiplier
  hit_merge:
    name: Merge wounds
    text: "Wound hits stay. Two critical wounds are mortal.{{ ruling: merging_wounds }}"
    note: Two alike make one worse
  hit_save:
    name: Stay conscious
    text: "Its penalty is the sum of your wound penalties.{{ ruling: staying_conscious }}"
    note: Fitness save
  screen_limits: {name: Which wound, note: "the most damage, by maximum HP"}
  screen_severities: Severity
  screen_healing:
    name: Healing
    note: hits an hour = Fitness + the doctor's Medicine bonus
    text: >-
      The cells are hours. Each hour also restores {{ health_an_hour }} health, and at 0 hits all wounds are
      gone. First aid (Medicine, difficulty {{ first_aid_difficulty }}) counts as an hour.
  screen_hardcore_wounds:
    name: Wound penalties
    text: They apply to **every action**, physical ones above all.
  screen_mortal:
    name: Dying
    text: |
      A fall to **−Fitness** health is a mortal wound too.{{ ruling: mortal_wound }} It kills after a minute for each point of Fitness, unless someone passes Medicine at difficulty {{ rescue_difficulty }}.

      At {{ fainting_health }} health or below, save every round.
  screen_stun:
    name: Stunners
    text: >-
      Make a **Fitness save**, with the power as the penalty, or be out for {{ waking_minutes }} minutes. Hits
      fewer rounds apart than that power add their penalties.

  screen_stances: {name: Stances, note: "The modifiers go by the level of the fighting skill, and count only in melee."}
  screen_modifiers:
    name: Modifiers
    text: >-
      **Damage**, **attack** and **initiative** add to your own. **Defence** adds to what the enemy must
      beat. **Speed** comes off a strike's cost in AP. Changing stance costs
      {{ actions['change_stance'] }} AP.

  # The handouts
  handout_game: {name: The whole game, note: You are what you have practised}
  brief_rolls:
    name: Four rolls
    note: halves round down
    text: |
      | When | Roll | To succeed |
      |---|---|---|
      | A task or a gunshot | **d6 + skill bonus** | Reach the difficulty |
      | You lack the skill | **d6 + parameter / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }}** | Reach the difficulty |
      | The target resists: melee, bow, throw | **d6 + skill bonus** | Reach their d6 + parameter / 2 + defence |
      | You can do nothing on purpose | **d12**, a save | Roll {{ hardcore; either: under / at or under }} parameter − penalty |

      ::: if not hardcore
      An equal roll is a **tie**: a success with a small complication, or a scratch in a fight. On a save a tie passes,{{ ruling: save_tie }} 1 always passes and 12 always fails.
      :::

      ::: if hardcore
      An equal total on the d6 is a **tie**: a success with a small complication, or a scratch in a fight. On a save, 1 passes if the value is above 0, and 12 always fails.{{ ruling: hardcore_save }}
      :::
  brief_odds:
    name: Your chances
    note: >-
      in %. Difficulty {{ elementary_difficulty }} is elementary, and
      {{ average_difficulty_from }}–{{ average_difficulty_to }} average
  brief_actions:
    name: Actions
    note: cost in AP
    text: >-
      An attack costs an Expert or a Master {{ expert_discount }} less, and a Grandmaster {{ grandmaster_discount }} less.
      In melee take off the stance's speed too. It never costs under {{ cheapest_attack }}.{{ suggested: action_costs }}
  brief_recovery:
    name: Afterwards
    text: |
      Each hour heals **Fitness + the doctor's Medicine bonus** in wound hits, and {{ health_an_hour }} health. At 0 hits all wounds are gone.{{ suggested: recovery }}

      Each game earns {{ skill_xp_a_game }} skill XP and {{ parameter_xp_a_game }} parameter XP.
  brief_hardcore:
    name: Harsher rules
    text: "Wound penalties hinder every action. An equal save fails, and a 12 may be a botch.{{ ruling: hardcore_save }}"

  handout_character: Making a character
  make_concept:
    name: Choose a concept
    text: Write down a name, an age and a few words, such as "boarding sergeant" or "stowaway".
  make_parameters:
    name: Share out parameters
    note: "{{ adult_points; plural: point / points }}"
    text: >-
      Share them among **Fitness**, **Agility**, **Mind** and **Will**; {{ adult_points // 4 }} is average. The young
      have {{ child_points }} + age points, up to {{ adult_points }}.{{ ruling: parameter_budget }}
  make_aspects:
    name: Tune the aspects
    note: optional
    text: |
      Each is its parameter plus a modifier from {{ lowest_aspect }} to {{ highest_aspect }}. A pair's modifiers add up to {{ aspect_pair_limit }} at most.

      | Parameter | Aspects |
      |---|---|
      | Fitness | strength, health |
      | Agility | mobility, accuracy |
      | Mind | intellect, memory |
      | Will | resolve, intuition |
  make_derived:
    name: Work out the rest
    text: |
      | Value | Rounded down |
      |---|---|
      | Hit points (HP) | {{ hp_per_health }} × health{{ ruling: hit_points }} |
      | Action points (AP) | mobility{{ ruling: action_points }} |
      | Passive bonuses | parameter / 2 |
      | Wound limits | by HP, in the table below |
      | Ki, for techniques | Fitness + Agility |
      | A shapeshifter's pool | Will + Mind |
      | A psychocrat's pool | Agility + Will |
      | A mage's mana | {{ mana_per_mind }} × Mind |
  make_skills:
    name: Name your skills
    note: up to {{ starting_skills }}
    text: >-
      There is no fixed list: write what you are good at, and tie each skill to a parameter. Take the
      starting layout, with exchanges if you like, or use point-buy. You may add a Novice skill
      for every two points of memory.{{ ruling: extra_novices }}
  make_stance:
    name: Take a stance and gear
    text: >-
      An unarmed style or a melee skill allows a stance: copy its modifiers at that skill's level.
      Choose up to two weapons,{{ suggested: starting_gear }} and agree the rest of your gear with the GM.
  make_layout: Starting layout
  make_exchanges:
    name: Exchanges
    text: |
      | Give up | Get |
      |---|---|
      | 2 {{ exchanges.two_basic.give }} | {{ exchanges.two_basic.get }} |
      | 2 {{ exchanges.two_advanced.give }} | {{ exchanges.two_advanced.get }} and {{ exchanges.two_advanced.change }} |
      | 2 {{ exchanges.two_expert.give }} | {{ exchanges.two_expert.get }} and {{ exchanges.two_expert.change }} |
  make_ladder: Skill levels
  make_point_buy:
    name: Point-buy
    note: instead of the layout
    text: >-
      You have {{ skill_price('basic') }} XP, plus {{ xp_a_young_year }} for each year up to
      {{ youth_ends }} and {{ xp_a_later_year }} for each later one: {{ xp_at(youth_ends) }} XP at
      {{ youth_ends }}. A skill costs its "XP in all".
  make_limits: {name: Wound limits, note: the most damage that each wound covers}
  make_caps:
    name: Caps
    text: A skill's bare parameter must be at least the cap of its level.

  handout_initiative: {name: Initiative track, note: One token for each fighter}
  track_count:
    name: AP + d6 + stance
    note: The highest token acts, then moves down by the action's cost.
    text: At 0 a token leaves the track. When all have left, learn the results and roll again.
  write_fighter: Fighter
  write_stance: Stance
  write_health: Health
  write_wounds: Wounds
  write_hits: Hits
  card_stances: The star shows Master level
  card_bestiary: Bestiary
  card_foes: Common foes
