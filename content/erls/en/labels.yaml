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
  average_strength: Strength that adds no damage
  strength_per_damage: Strength for each further point of melee damage
  shot_difficulty: Difficulty of a shot in a fight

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
  weapon_types:
    fist: {name: Fist, also: [Fists, Unarmed]}
    knife: {name: Knife, also: [Dagger]}
    club: {name: Club, also: [Baton, Pipe]}
    claws: {name: Claws, also: [Teeth]}
    sabre: {name: Sabre, also: [Saber, Sword]}
    axe: {name: Great axe, also: [Axe]}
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
  save: {name: Save, note: d12 under parameter − penalty}
  initiative: {name: Initiative, note: AP + d6 each; the higher number acts first}
  initiative_count: {name: Initiative count, note: "AP + d6, to spend in one round"}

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
  attacks: {name: Attacks, short: Attack, also: [Weapons, Weapon]}
  attacks.weapon: Weapon
  attacks.level: {name: Skill level, short: Level, note: Leave it blank for a weapon used untrained}
  attacks.attack: {name: To hit, note: Skill + stance}
  attacks.damage: {name: Damage, note: Weapon + strength + stance}
  attacks.cost: {name: Cost in AP, short: AP, note: By skill and stance}
  worn_armour: {name: Armour worn, short: Armour, note: Comes off the damage of each hit, also: [Armor]}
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

tables:
  ladder:
    name: The skill ladder
    note: The cap is the least parameter that a level needs in Hardcore. Legendary has no cap, and cannot be bought.
    columns: {bonus: Bonus, step: XP for step, total: XP in all, cap: Hardcore cap}
  starting_layout:
    name: The standard starting layout
    columns: {skills: Skills, bonus: Bonus, price: Worth in XP}
  exchanges:
    name: Exchanging starting skills
    note: "* In theory only: a starting Grandmaster needs the GM's consent."
    columns: {get: Get one, change: And one, xp_before: XP given, xp_after: XP got}
  budgets:
    name: What a character of each age has to spend
    note: Parameter points apply to everyone, skill XP only to point-buy.
    columns: {points: Parameter points, xp: Skill XP}
  parameter_bonuses:
    name: What a parameter adds to a roll
    columns: {passive: Passive, untrained: Untrained}
  parameter_costs:
    name: Raising a parameter (XP for all the steps)
    axes: {parameter: From, goal: To}
  skill_odds:
    name: Skill rolls (% success)
    note: The large figure counts ties as successes; the small one is the chance of a clean success.
    headers: {level: "{{ level }} {{ levels[level].bonus; signed }}"}
    columns: &ties {with_ties: With ties, without_ties: Without ties}
  skill_outcomes:
    name: How a skill roll ends (% of rolls)
  untrained_odds:
    name: Untrained rolls at a penalty of {{ untrained_penalty }} (% success)
    note: Large with ties, small without.
    columns: *ties
  untrained_by_penalty:
    name: Untrained rolls, from heroic to harsh (% success)
    note: Large with ties, small without.
    columns: *ties
  opposed_odds:
    name: Opposed rolls (% that the attacker wins)
    note: Large with ties, small without. Each point of the target's defence moves you one column to the right.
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
    note: A blow above the last row is mortal.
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
    name: What an attack costs, by skill and speed (AP)
    note: Without a stance, read the column for speed 0.
  stance_codes:
    name: The codes of the stances
    note: B is Basic, A Advanced, E Expert, M Master and G Grandmaster.
  stances:
    name: Stance modifiers at every skill level
  weapon_list:
    name: Weapons
    note: A stunner has power {{ weapon_types.stunner.power }}, and deals no damage.
    columns: {use: Kind, damage: Damage, cost: AP, range: "Range, m"}
  armour_list:
    name: Armour
    columns: {stops: Damage stopped}
  encounter_odds:
    name: What the ready-made foes do to the crew of four
    columns: {win: "Crew wins, %", fall: "A hero falls, %", rounds: Rounds}
  duel_odds:
    name: Suri against a guard, by the scale of wound penalties
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
    columns: {win: "Wins, %", rounds: Rounds}

charts:
  stance_stars:
    name: The shapes of the stances
    note: Clockwise from the top are damage, attack, initiative, defence and speed.
  average_task:
    name: One task in five pairs of hands (% of rolls)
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
    open: Here too the name of the formula has to be inferred.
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
  self_taught:
    name: Teaching yourself
    text: Without a teacher, Novice costs {{ levels.novice.xp }} XP.
    open: One passage sets this price, and another allows Novice only with a teacher.
    other: No new skill can be started without a teacher.
  legendary_price:
    name: The price of a legend
    text: The {{ levels.legendary.xp }} XP for Legendary are paid once the GM has awarded the level.
    open: The level cannot be bought, yet it is listed with a price.
    other: An awarded level costs nothing.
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
  critical_hits:
    name: Grading a critical hit
    text: Multiply the damage first, then grade the wound.
    open: The designer does not give the order of the two steps.
    other: The wound is graded by the damage before it is multiplied.
  merging_wounds:
    name: Merging wounds
    text: Merge wounds first, then add up their penalties. Wound hits stay as they were dealt.
    open: The designer does not say what merging does to penalties and wound hits.
    other: Each wound keeps its own penalty, or wound hits are counted again for the merged wound.
  staying_conscious:
    name: Staying conscious in Core
    text: Wound penalties apply to the save to stay conscious in Core too.
    open: The save uses wound penalties, which otherwise belong to Hardcore.
    other: In Core the save has no penalty.

suggestions:
  defending_parameter:
    name: Which parameter resists
    text: The GM picks the target's parameter. In a fight it is {{ defending_parameter }}.
  initiative_ties:
    name: Equal initiative
    text: On equal numbers, the higher base AP acts first. If that is equal too, both act at once.
  action_costs:
    name: The costs of actions
    text: >-
      A step or a word costs {{ actions['step'] }} AP, a change of stance {{ actions['change_stance'] }},
      a triggered spell {{ actions['triggered_spell'] }}, a dodge or short dash {{ actions['dodge'] }},
      a strike or a shot {{ actions['strike'] }} and a burst {{ actions['burst'] }}.
      An attack costs {{ expert_discount }} less from Expert and {{ grandmaster_discount }} less from
      Grandmaster, and never under {{ cheapest_attack }}, stance included. An action begun with too few
      points ends in the next round, which pays the rest.
  fainting:
    name: Out of health
    text: At {{ fainting_health }} health or below, a character makes the save to stay conscious every round.
  weapons:
    name: Weapons
    text: >-
      Each weapon deals a fixed damage. In melee, add 1 for every {{ strength_per_damage }} full points of strength
      above {{ average_strength }}, and the stance's damage; a stance does nothing for a shot or a throw. Within
      its range and without cover, a gun's difficulty is {{ shot_difficulty }}. Whoever is stunned is out of the
      fight.
  armour:
    name: Armour
    text: >-
      Armour comes off the damage of each hit before the wound is graded. A hit that it stops altogether is a
      scratch. It is no help against a stunner.
  tactics:
    name: Plain tactics
    text: &tactics >-
      Everyone attacks for as long as the count lasts, with the weapon whose attack bonus and damage add up to
      the most. A stance counts only with a melee weapon. There are no dodges, bursts or critical hits, and
      whoever fails the save to stay conscious is out. In Hardcore, wounds hinder attacks and initiative.

fight:
  assumes: *tactics
  damage: >-
    {{ weapon }}: {{ stun_power(weapon) > 0; either: power / damage }} {{ damage + stun_power(weapon) }},
    {{ cost }} AP
  order: "{{ haste }} + d6"
  hit: A tie is only a scratch, and armour may stop all of a hit.
  names:
    attack: To hit
    cost: AP for an attack
    haste: Initiative
    guard: Stance defence
    resistance: Resisting parameter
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
  ap: {name: Action points (AP), note: What a fighter adds to initiative and then spends on actions.}
  agility: {name: Agility, note: "The body's active side: how quickly and well nerves drive it."}
  aspect: {name: Aspect, note: "One of a parameter's two sides, worth the parameter plus a modifier."}
  botch: {name: Botch, note: A failed Hardcore save that also brings a complication.}
  core: {name: Core, note: The rules that are always in play.}
  critical_hit: {name: Critical hit, note: A hit that multiplies both the damage and the wound's multiplier.}
  current_health: {name: Current health, note: HP less the damage taken.}
  difficulty: {name: Difficulty, note: The number that a skill roll or an untrained roll must reach.}
  xp: {name: Experience (XP), note: "Points that raise skills or parameters, kept in two separate purses."}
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
  save: {name: Save, note: "A d12 rolled under a parameter, when nothing can be done on purpose."}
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
    note: Write a modifier in the white box; the tinted one is the parameter plus that modifier.
  sheet_skills:
    name: Skills
    note: Roll d6 + bonus and beat the difficulty. A tie succeeds, with a complication.
  sheet_skill_odds: Chance by difficulty, % with ties
  sheet_unskilled:
    name: Saves and untrained rolls
    note: "A save is d12 under the parameter less any penalty; {{ hardcore; either: a tie fails / a tie succeeds }}."
  sheet_parameter: Parameter
  sheet_save_odds: {name: "Save by penalty, %", short: "{{ -penalty }}"}
  sheet_untrained: Untrained
  sheet_untrained_odds: Untrained by difficulty, % with ties
  sheet_health: Health and wounds
  sheet_wound: Wound
  sheet_limit: Damage up to
  sheet_multiplier: Wound hits
  sheet_penalty: Penalty
  sheet_taken: Taken
  sheet_wounds:
    name: Two wounds of a kind merge into the next.
    note: >-
      Penalties add up, and count
      {{ hardcore; either: on every action and / only }} on the save to stay conscious.
      One blow above the critical limit is mortal, and so is a fall to −Fitness.
  sheet_stance: {name: Stance, note: Its modifiers apply before any other sum.}
  sheet_pools: Action points and pools
  sheet_initiative:
    name: Initiative.
    note: Each round roll AP + d6. The highest number acts, and pays the action’s cost from it.
  sheet_recovery:
    name: Pools.
    note: Their points pay for techniques and special abilities, and return after rest.
  sheet_weapons: {name: Weapons, note: "A stance counts only in melee."}
  sheet_ammunition: Ammunition
  sheet_experience: {name: Advancement, note: Write down the XP that is not yet spent.}

  # The screen
  screen_rolls: {name: Rolls, note: Chances in %. Halves round down.}
  which_skill: {name: A task or a gunshot, text: "**Skill roll** against a difficulty."}
  which_untrained: {name: No such skill, text: "**Untrained roll**, from the parameter."}
  which_opposed: {name: The target resists, text: "**Opposed roll:** melee, bow, throw."}
  which_save: {name: Nothing to be done, text: "**Save** against the surroundings."}
  screen_skill:
    name: Skill
    note: >-
      d6 + bonus ≥ difficulty. {{ elementary_difficulty }} is elementary,
      {{ average_difficulty_from }}–{{ average_difficulty_to }} average
    text: Large with ties, small without. Gear adds to the roll, and circumstances to the difficulty.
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
    note: d12 under value = parameter − penalty
    text: In Core an equal roll is a tie and passes, a natural 1 always passes, and a 12 always fails.
  screen_hardcore_save:
    name: Saves
    text: >-
      An equal roll **fails**. A natural 1 passes only if the value is above 0. A natural 12 always
      fails, and with a value under 12 it is a **botch**.

  screen_combat: {name: Combat, note: A round is about two seconds.}
  screen_round: A round
  round_roll:
    name: Roll initiative
    text: Everyone, every round. It is both your place and what you have to spend.
    note: AP + d6 + stance
  round_act:
    name: Highest acts
    text: "If equal, the higher base AP; then both at once. {{ suggested: initiative_ties }}"
    note: Declare on instinct
  round_pay:
    name: Pay the cost
    text: Then look for the highest again. It may be the same fighter.
    note: Number − cost in AP
  round_resolve:
    name: Learn the results
    text: When the count runs out. The effects carry into the next roll.
    note: Then roll afresh
  screen_actions:
    name: Actions
    note: cost in AP
    text: An action begun with too few points ends in the next round, which pays the rest.
  screen_attack_costs:
    name: Attacks
    note: cost in AP, never under {{ cheapest_attack }}
  screen_initiative:
    name: Who starts
    note: chances in %
    text: If one side is hopelessly outmatched, skip the rolls and mark off the ammunition.
  screen_attacks:
    name: To hit
    text: |
      | Attack | d6 + bonus against |
      |---|---|
      | **Gun** | the difficulty |
      | **Melee, bow or throw** | d6 + {{ defending_parameter }} / 2 + defence |
      | **The same, unresisted** | the difficulty |

      Above it, a **wound**. Equal, a **scratch**: no penalty, no wound hits.
  screen_magic:
    name: Magic
    text: >-
      A spell cast on the spot costs tens or hundreds of AP, on the same count. In one round a
      character casts or fights, never both.
  screen_weapons:
    name: Weapons
    text: >-
      In melee add 1 for every {{ strength_per_damage }} strength above {{ average_strength }}. Armour stops
      {{ armour_types.padded }}, {{ armour_types.vest }} or {{ armour_types.plated }}. A stunner has power
      {{ weapon_types.stunner.power }}.
  screen_fights: {name: Whole fights, note: against the crew of four}
  write_cost: AP

  screen_wounds: Wounds
  screen_hit: Taking a hit
  hit_damage:
    name: Lose health
    text: A critical hit has ×{{ critical_factor }} damage and ×{{ critical_factor }} multiplier.
    note: Health − damage
  hit_grade:
    name: Grade the wound
    text: By this one blow, after any critical factor.
    note: Against maximum HP
  hit_count:
    name: Add wound hits
    text: They measure the time to heal. Keep a total.
    note: Damage × multiplier
  hit_merge:
    name: Merge wounds
    text: Two critical wounds will most likely kill.
    note: Two alike make the next
  hit_save:
    name: Stay conscious
    text: With the sum of the wounds' penalties.
    note: Fitness save
  screen_limits: {name: Which wound, note: "the most damage, by maximum HP"}
  screen_severities: Severity
  screen_healing:
    name: Healing
    note: hits an hour = Fitness + the doctor's Medicine bonus
    text: The cells are hours, rounded up. Without a doctor, Fitness alone counts.
  screen_hardcore_wounds:
    name: Wound penalties
    text: They apply to **every action**, physical ones above all.
  screen_mortal:
    name: Dying
    text: |
      A fall to **−Fitness** health is a mortal wound too. As a rule it kills without urgent help.

      At {{ fainting_health }} health or below, save every round to stay conscious. {{ suggested: fainting }}
  screen_stun:
    name: Stunners
    text: >-
      A **Fitness save**, with the power as the penalty. Hits fewer rounds apart than that power add
      their penalties.

  screen_stances: {name: Stances, note: "By the level of the fighting skill. They apply before any other sum."}
  screen_modifiers:
    name: Modifiers
    text: >-
      **Damage**, **attack** and **initiative** add to your own. **Defence** adds to what the enemy must
      beat. **Speed** comes off an attack's cost in AP. Changing costs
      {{ actions['change_stance'] }} AP. {{ suggested: action_costs }}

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
      | You can do nothing on purpose | **d12**, a save | Roll {{ hardcore; either: under / no more than }} parameter − penalty |

      ::: if not hardcore
      An equal roll is a **tie**: a success with a small complication, or a scratch in a fight. On a save, 1 always passes and 12 always fails.
      :::

      ::: if hardcore
      An equal total on the d6 is a **tie**: a success with a small complication, or a scratch in a fight. On a save, 1 passes any value above 0, and 12 always fails.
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
      An attack costs {{ expert_discount }} less from Expert and {{ grandmaster_discount }} less from
      Grandmaster, less the stance's speed, and never under {{ cheapest_attack }}.
  brief_recovery:
    name: Afterwards
    text: |
      Each hour heals **Fitness + the doctor's Medicine bonus** in wound hits.

      Each game earns {{ skill_xp_a_game }} skill XP and {{ parameter_xp_a_game }} parameter XP.
  brief_hardcore:
    name: Harsher rules
    text: Wound penalties hinder every action. An equal save fails, and a 12 may be a botch.

  handout_character: Making a character
  make_concept:
    name: Choose a concept
    text: A name, an age and a few words, such as "boarding sergeant" or "stowaway".
  make_parameters:
    name: Share out parameters
    note: "{{ adult_points; plural: point / points }}"
    text: >-
      Among **Fitness**, **Agility**, **Mind** and **Will**; {{ adult_points // 4 }} is average. The young
      have {{ child_points }} + age points, up to {{ adult_points }}.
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
      | Hit points (HP) | {{ hp_per_health }} × health |
      | Action points (AP) | mobility |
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
      There is no list: write what you are good at, and tie each skill to a parameter. Take the
      starting layout, with exchanges if you like, or use point-buy. You may add a Novice skill
      for every two points of memory.
  make_stance:
    name: Take a stance and gear
    text: >-
      An unarmed style or a melee skill allows a stance: copy its modifiers at that skill's level.
      Agree your gear with the GM.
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
