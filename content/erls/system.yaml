# ERLS 4, version 4.5. Mechanics by Karel Wintersky.
format: 1
languages: [en, ru]

constants:
  # Switches
  hardcore: false
  untrained_penalty: -5 # -3 makes a heroic campaign, -6 a harsh one
  wound_penalties: {value: full, options: [full, reduced, none]}
  legendary_lifts_blanks: false

  # Making a character
  adult_points: 29
  child_points: 4 # plus age
  lowest_parameter: 1
  lowest_aspect: -1
  highest_aspect: 2
  aspect_pair_limit: 1
  hp_per_health: 2
  mana_per_mind: 2

  # Experience
  youth_ends: 25
  xp_a_young_year: 2
  xp_a_later_year: 1
  skill_xp_a_game: 1
  parameter_xp_a_game: 1

  # Rolls and fights
  elementary_difficulty: 2
  average_difficulty_from: 4
  average_difficulty_to: 5
  critical_factor: 2 # multiplies both the damage and the wound's multiplier
  legendary_stance_bonus: 1

  # Suggested
  defending_parameter: {value: agility, options: [fitness, agility, mind, will]}
  fainting_health: 0
  expert_discount: 1
  grandmaster_discount: 2
  cheapest_attack: 2
  average_strength: 7
  strength_per_damage: 3 # so much strength above the average adds 1 to melee damage
  shot_difficulty: 5 # in a fight, within range and without cover
  cover_difficulty: 2 # added for each of cover, darkness and a friend in the way
  step_metres: 1
  dash_metres: 6
  dodge_bonus: 2
  burst_bonus: 2
  burst_shots: 5
  health_an_hour: 1
  waking_minutes: 10
  first_aid_minutes: 10
  first_aid_difficulty: 5
  rescue_difficulty: 7 # to keep the mortally wounded alive
  learning_difficulty: 2

lookups:
  parameters: [fitness, agility, mind, will]
  creation_methods: [standard, point_buy, veteran]

  # xp: the price of this step. cap: the least parameter in Hardcore. start: how many skills the
  # standard layout has. letter: for stance codes. original: the designer's name in any language.
  levels:
    novice:      {rank: 1, bonus: 0,  xp: 1,  cap: 1,  original: Novice}
    basic:       {rank: 2, bonus: 1,  xp: 1,  cap: 3,  start: 5, letter: B, original: Basic}
    advanced:    {rank: 3, bonus: 2,  xp: 2,  cap: 5,  start: 4, letter: A, original: Advanced}
    expert:      {rank: 4, bonus: 3,  xp: 3,  cap: 7,  start: 2, letter: E, original: Expert}
    master:      {rank: 5, bonus: 5,  xp: 5,  cap: 9,  start: 1, letter: M, original: Master}
    grandmaster: {rank: 6, bonus: 8,  xp: 8,  cap: 12, letter: G, original: Grandmaster}
    legendary:   {rank: 7, bonus: 13, xp: 13, original: Legendary}

  # Two starting skills of one level become one of the next, and sometimes one more as change.
  exchanges:
    two_basic:    {give: basic,    get: advanced}
    two_advanced: {give: advanced, get: expert,      change: basic}
    two_expert:   {give: expert,   get: master,      change: basic}
    two_master:   {give: master,   get: grandmaster, change: expert}

  # tenths: the most damage, in tenths of maximum HP. full and reduced: the two scales of penalties.
  severities:
    light:    {tenths: 2, multiplier: 5,  full: 0,  reduced: 0}
    medium:   {tenths: 4, multiplier: 10, full: -1, reduced: -1}
    heavy:    {tenths: 6, multiplier: 10, full: -2, reduced: -1}
    critical: {tenths: 8, multiplier: 20, full: -4, reduced: -2}
    mortal:   {multiplier: 40, full: -8, reduced: -4}

  # Suggested costs in AP.
  actions: {step: 1, change_stance: 3, triggered_spell: 3, dodge: 4, strike: 6, burst: 8}

  # Suggested weapons. delay: AP added to the cost of a strike. range: in metres. power: a stunner's.
  weapon_types:
    fist:    {use: melee,  damage: 1, delay: 0}
    knife:   {use: melee,  damage: 2, delay: -1}
    club:    {use: melee,  damage: 3, delay: 0}
    claws:   {use: melee,  damage: 3, delay: 0}
    sabre:   {use: melee,  damage: 4, delay: 0}
    axe:     {use: melee,  damage: 7, delay: 2}
    crush:   {use: melee,  damage: 4, delay: 2}
    sling:   {use: thrown, damage: 2, delay: 0, range: 20}
    bow:     {use: thrown, damage: 4, delay: 2, range: 50}
    pistol:  {use: gun,    damage: 3, delay: -1, range: 25}
    carbine: {use: gun,    damage: 4, delay: 0, range: 100}
    rifle:   {use: gun,    damage: 7, delay: 2, range: 300}
    stunner: {use: gun,    damage: 0, delay: 2, range: 10, power: 2}

  # Suggested armour: what it takes off the damage of each hit.
  armour_types: {unarmoured: 0, padded: 1, vest: 2, plated: 3}

  # Suggested uses of the pools. cost: in pool points. amount: the size of the effect.
  pool_uses:
    iron_blow:     {cost: 3, amount: 2}
    quickening:    {cost: 3, amount: 4}
    second_wind:   {cost: 5}
    grown_claws:   {cost: 3}
    thick_hide:    {cost: 4, amount: 2}
    borrowed_face: {cost: 5}
    mind_reading:  {cost: 2}
    halting:       {cost: 3, amount: 8}
    passing_by:    {cost: 5}
    fire_bolt:     {cost: 4, amount: 4, range: 25}
    warding:       {cost: 4, amount: 2}
    mending:       {cost: 8, amount: 4, ap: 60}

  # Clockwise from the top of a stance's star.
  modifiers: [damage, attack, initiative, defence, speed]

  # A modifier grows by one at each level whose letter is in its code. A minus makes it a penalty.
  stances:
    attacking:    {damage: EG,    attack: BEM,  initiative: -AM, defence: -BEM, speed: EG}
    initiative:   {damage: -BEG,  attack: EG,   initiative: BEM, defence: AEG,  speed: -A}
    defensive:    {damage: -AM,   attack: -BEG, initiative: EG,  defence: BEM,  speed: AM}
    swift:        {damage: EG,    attack: -AM,  initiative: -EG, defence: AM,   speed: BEM}
    powerful:     {damage: BEM,   attack: EG,   initiative: -AM, defence: -AM,  speed: EG}
    sand_whirl:   {initiative: BEG, defence: EM, speed: AM}
    wrath:        {damage: BEG,   attack: AM,   initiative: -AM, defence: -AEG, speed: -AM}
    reed:         {damage: -BEMG, attack: -BEM, initiative: AEG, defence: BEMG}
    space_forces: {damage: BEM,   attack: AEG,  initiative: -AM, defence: EM,   speed: -EG}

  # The book's own fights.
  encounters:
    brawl:
      foes: 4 Dock thugs
      heroes: &crew Maren Holt, Idris Vane, Suri Okonkwo, Pip Tarrow
    sentry: {foes: Corporate guard, heroes: *crew}
    patrol: {foes: 2 Corporate guards, heroes: *crew}
    checkpoint: {foes: 3 Corporate guards, heroes: *crew}
    young_pair: {foes: 2 Young werewolves, heroes: *crew}
    old_one: {foes: Old werewolf, heroes: *crew}

formulas:
  # Parameters
  passive_bonus: {inputs: [parameter], formula: parameter // 2}
  untrained_bonus: {inputs: [parameter], formula: passive_bonus(parameter) + untrained_penalty}
  points_at: {inputs: [age], formula: "min(child_points + age, adult_points)"}
  raise_cost: {inputs: [parameter], formula: parameter + 1}

  # Skills
  reaches: {inputs: [level, goal], formula: "levels[level].rank >= levels[goal].rank"}
  skill_price: # all the steps; at creation, the step to Legendary is the GM's gift
    inputs: [level]
    formula: >-
      levels.novice.xp
      + levels.basic.xp * reaches(level, 'basic')
      + levels.advanced.xp * reaches(level, 'advanced')
      + levels.expert.xp * reaches(level, 'expert')
      + levels.master.xp * reaches(level, 'master')
      + levels.grandmaster.xp * reaches(level, 'grandmaster')
  xp_at: # a newborn has one Basic skill
    inputs: [age]
    formula: >-
      skill_price('basic') + xp_a_young_year * min(age, youth_ends)
      + xp_a_later_year * max(0, age - youth_ends)
  hardcore_limit:
    inputs: [parameter]
    outcomes:
      grandmaster: parameter >= levels.grandmaster.cap
      master: parameter >= levels.master.cap
      expert: parameter >= levels.expert.cap
      advanced: parameter >= levels.advanced.cap
      basic: parameter >= levels.basic.cap
    otherwise: novice

  # A starting layout of m Master, e Expert, a Advanced and b Basic skills. Each of the three
  # counts says how often its exchange is needed; only the exchange of Basic skills loses a skill.
  starting_skills: >-
    levels.master.start + levels.expert.start + levels.advanced.start + levels.basic.start
  expert_exchanges: {inputs: [m], formula: "max(0, m - levels.master.start)"}
  advanced_exchanges:
    inputs: [m, e]
    formula: max(0, m + e - levels.master.start - levels.expert.start + expert_exchanges(m))
  basic_exchanges:
    inputs: [m, e, a]
    formula: >-
      max(0, m + e + a - (starting_skills - levels.basic.start)
      + advanced_exchanges(m, e) + expert_exchanges(m))
  layout_is_legal:
    inputs: [m, e, a, b]
    formula: >-
      m + e + a + b <= starting_skills - basic_exchanges(m, e, a)
      and m + e < starting_skills - basic_exchanges(m, e, a)

  # Rolls
  compare:
    inputs: [total, target]
    outcomes:
      success: total > target
      tie: total == target
    otherwise: failure
  save_passes:
    inputs: [roll, value]
    formula: (value > 0 or not hardcore) if roll == 1 else roll != 12 and roll < value

  # Wounds
  wound_limit: {inputs: [hp, severity], formula: "hp * severities[severity].tenths // 10"}
  severity_of:
    inputs: [hp, damage]
    outcomes:
      light: damage <= wound_limit(hp, 'light')
      medium: damage <= wound_limit(hp, 'medium')
      heavy: damage <= wound_limit(hp, 'heavy')
      critical: damage <= wound_limit(hp, 'critical')
    otherwise: mortal
  hit_factor: {inputs: [critical], formula: critical_factor if critical else 1}
  hits_of: # double first, then grade
    inputs: [hp, damage, critical]
    formula: >-
      damage * hit_factor(critical)
      * severities[severity_of(hp, damage * hit_factor(critical))].multiplier * hit_factor(critical)
  wound_penalty: # for staying conscious; in Hardcore for every action
    inputs: [severity]
    formula: >-
      severities[severity].full if wound_penalties == 'full'
      else severities[severity].reduced if wound_penalties == 'reduced' else 0
  action_penalty: {inputs: [severity], formula: wound_penalty(severity) if hardcore else 0}
  # Two wounds merge into the next, so each weighs twice the last and all add up to one load.
  wound_weight:
    inputs: [severity]
    formula: >-
      1 if severity == 'light' else 2 if severity == 'medium' else 4 if severity == 'heavy'
      else 8 if severity == 'critical' else 16
  has_wound: {inputs: [load, severity], formula: load // wound_weight(severity) % 2}
  load_penalty:
    inputs: [load]
    formula: >-
      has_wound(load, 'light') * wound_penalty('light')
      + has_wound(load, 'medium') * wound_penalty('medium')
      + has_wound(load, 'heavy') * wound_penalty('heavy')
      + has_wound(load, 'critical') * wound_penalty('critical')
  hindrance: {inputs: [load], formula: load_penalty(load) if hardcore else 0}
  hours_to_heal: {inputs: [hits, rate], formula: (hits + rate - 1) // rate}

  # Fights
  tie_break:
    inputs: [ap, rival_ap]
    outcomes:
      first: ap > rival_ap
      tie: ap == rival_ap
    otherwise: second
  attack_discount:
    inputs: [level]
    formula: >-
      grandmaster_discount if reaches(level, 'grandmaster')
      else expert_discount if reaches(level, 'expert') else 0
  attack_cost:
    inputs: [action, level, speed]
    formula: max(cheapest_attack, actions[action] - attack_discount(level) - speed)
  strength_damage:
    inputs: [strength]
    formula: max(0, strength - average_strength) // strength_per_damage
  stun_power:
    inputs: [weapon]
    formula: weapon_types[weapon].power if given(weapon_types[weapon].power) else 0
  legendary_lift: {inputs: [level], formula: "legendary_stance_bonus * (level == 'legendary')"}
  stance_modifier:
    inputs: [stance, modifier, level]
    formula: >-
      steps(stances[stance][modifier], levels, level) + legendary_lift(level)
      if given(stances[stance][modifier])
      else legendary_lift(level) * legendary_lifts_blanks

checks:
  skill:
    dice: {roll: d6}
    inputs: {bonus: -5..16, difficulty: 1..20}
    min: {difficulty: 0}
    result: compare(roll + bonus, difficulty)
  untrained:
    dice: {roll: d6}
    inputs: {parameter: 1..20, difficulty: 1..12}
    min: {parameter: 0, difficulty: 0}
    result: compare(roll + untrained_bonus(parameter), difficulty)
  opposed:
    dice: {roll: d6, target_roll: d6}
    inputs: {bonus: -3..13, parameter: 1..16, defence: {from: -3, to: 5, default: 0}}
    min: {parameter: 0}
    result: compare(roll + bonus, target_roll + passive_bonus(parameter) + defence)
  save:
    dice: {roll: d12}
    inputs: {parameter: 1..20, penalty: {from: 0, to: 12, default: 0}}
    min: {parameter: 0, penalty: 0}
    outcomes:
      success: save_passes(roll, parameter - penalty)
      tie: not hardcore and roll != 12 and roll == parameter - penalty
      failure: not hardcore or roll != 12 or parameter - penalty >= 12
    otherwise: botch
  initiative:
    dice: {roll: d6, rival_roll: d6}
    inputs: {ap: 1..20, rival_ap: 1..20}
    min: {ap: 0, rival_ap: 0}
    outcomes:
      first: ap + roll > rival_ap + rival_roll
      tie: ap + roll == rival_ap + rival_roll
    otherwise: second
  initiative_count:
    like: initiative
    dice: {roll: d6}
    inputs: {ap: 1..20}
    result: ap + roll

tables:
  # Making a character
  ladder:
    axes: {level: levels}
    columns:
      bonus: levels[level].bonus
      step: levels[level].xp
      total: blank if level == 'legendary' else skill_price(level)
      cap: levels[level].cap
  starting_layout:
    axes: {level: {of: levels, values: [master, expert, advanced, basic]}}
    columns:
      skills: levels[level].start
      bonus: levels[level].bonus
      price: levels[level].start * skill_price(level)
  exchanges:
    axes: {exchange: exchanges}
    columns:
      get: exchanges[exchange].get
      change: exchanges[exchange].change
      xp_before: 2 * skill_price(exchanges[exchange].give)
      xp_after: >-
        skill_price(exchanges[exchange].get)
        + (skill_price(exchanges[exchange].change) if given(exchanges[exchange].change) else 0)
  budgets:
    axes: {age: [6, 8, 10, 12, 14, 16, 18, 20, 22, 25, 30, 40, 50, 60]}
    columns:
      points: points_at(age)
      xp: xp_at(age)
  parameter_bonuses:
    axes: {parameter: 2..15}
    columns:
      passive: passive_bonus(parameter)
      untrained: untrained_bonus(parameter)
  parameter_costs: # the sum of all the steps from one score to the other
    axes: {parameter: 3..11, goal: 4..12}
    value: >-
      (raise_cost(parameter) + raise_cost(goal - 1)) * (goal - parameter) // 2
      if goal > parameter else blank

  # Rolls
  skill_odds:
    axes: {level: levels, difficulty: 2..14}
    columns:
      with_ties: chance(skill(levels[level].bonus, difficulty) != 'failure')
      without_ties: chance(skill(levels[level].bonus, difficulty) == 'success')
  skill_outcomes:
    axes: {difficulty: 2..10, level: levels, outcome: {outcomes: skill}}
    value: chance(skill(levels[level].bonus, difficulty) == outcome)
  untrained_odds:
    axes: {parameter: 2..15, difficulty: 2..7}
    columns:
      with_ties: chance(untrained(parameter, difficulty) != 'failure')
      without_ties: chance(untrained(parameter, difficulty) == 'success')
  untrained_by_penalty:
    axes: {untrained_penalty: [-3, -4, -5, -6], parameter: 2..15, difficulty: 2..7}
    columns:
      with_ties: chance(untrained(parameter, difficulty) != 'failure')
      without_ties: chance(untrained(parameter, difficulty) == 'success')
  opposed_odds:
    axes: {level: levels, parameter: 2..15}
    columns:
      with_ties: chance(opposed(levels[level].bonus, parameter) != 'failure')
      without_ties: chance(opposed(levels[level].bonus, parameter) == 'success')
  opposed_edge: # the attacker's bonus less all that the target adds
    axes: {edge: -5..6, outcome: {outcomes: opposed}}
    value: chance(opposed(edge, 0) == outcome)
  save_odds:
    axes: {parameter: 3..14, penalty: 0..12}
    value: chance(save(parameter, penalty) in ('success', 'tie'))
  saves:
    axes: {hardcore: [false, true], parameter: 0..13, outcome: {outcomes: save}}
    value: chance(save(parameter) == outcome)
  saves_passed:
    axes: {hardcore: [false, true], parameter: 0..12}
    value: chance(save(parameter) in ('success', 'tie'))
  initiative_odds:
    axes: {gap: 0..6, outcome: {outcomes: initiative}}
    value: chance(initiative(gap, 0) == outcome)

  # Wounds
  wounds:
    axes: {severity: severities}
    columns:
      share: severities[severity].tenths
      multiplier: severities[severity].multiplier
      penalty: wound_penalty(severity)
  wound_penalty_scales:
    axes: {severity: severities, wound_penalties: [full, reduced, none]}
    value: wound_penalty(severity)
  wound_limits:
    axes:
      hp: {from: 6, to: 30, step: 2}
      severity: {of: severities, values: [light, medium, heavy, critical]}
    value: wound_limit(hp, severity)
  wound_hits:
    axes: {hp: {from: 6, to: 30, step: 2}, damage: 1..16, critical: [false, true]}
    value: hits_of(hp, damage, critical)
  healing_hours:
    axes:
      hits: [5, 10, 20, 30, 50, 80, 120, 200, 300, 400, 600]
      rate: [4, 5, 6, 7, 8, 9, 10, 12, 15]
    value: hours_to_heal(hits, rate)

  # Fights
  action_costs:
    axes: {action: actions}
    columns:
      cost: actions[action]
  attack_costs: # of a melee strike, since a stance does nothing for a shot or a burst
    axes: {action: {of: actions, values: [strike]}, level: levels, speed: -2..4}
    value: attack_cost(action, level, speed)
  weapon_list:
    axes: {weapon: weapon_types}
    columns:
      use: weapon_types[weapon].use
      damage: weapon_types[weapon].damage
      cost: actions['strike'] + weapon_types[weapon].delay
      range: weapon_types[weapon].range
  armour_list:
    axes: {armour: {of: armour_types, values: [padded, vest, plated]}}
    columns:
      stops: armour_types[armour]
  stance_codes:
    axes: {stance: stances, modifier: modifiers}
    value: stances[stance][modifier]
  stances:
    axes: {stance: stances, modifier: modifiers, level: levels}
    value: stance_modifier(stance, modifier, level)

  # Whole fights
  encounter_odds:
    axes: {encounter: encounters}
    columns:
      win: win_chance(encounter)
      fall: fall_chance(encounter)
      rounds: mean_rounds(encounter)
  bestiary_odds:
    axes: {foe: bestiary}
    columns:
      band: bestiary[foe].band
      win: win_chance(bestiary[foe].band, foe, fights=400)
      fall: fall_chance(bestiary[foe].band, foe, fights=400)
  duel_odds:
    axes: {wound_penalties: [full, reduced, none], hardcore: [false, true]}
    columns:
      win: win_chance('Corporate guard', heroes='Suri Okonkwo')
      rounds: mean_rounds('Corporate guard', heroes='Suri Okonkwo')

character:
  fields:
    name: text
    player: text
    concept: text
    age: number
    fitness: number
    agility: number
    mind: number
    will: number
    strength_mod: {type: number, default: 0}
    health_mod: {type: number, default: 0}
    mobility_mod: {type: number, default: 0}
    accuracy_mod: {type: number, default: 0}
    intellect_mod: {type: number, default: 0}
    memory_mod: {type: number, default: 0}
    resolve_mod: {type: number, default: 0}
    intuition_mod: {type: number, default: 0}
    skills:
      rows: {name: text, level: {of: levels}, parameter: {of: parameters}}
      derived:
        bonus: levels[level].bonus
      limits:
        gm_consent: creation == 'veteran' or not reaches(level, 'grandmaster')
        skill_cap: not hardcore or level == 'legendary' or score(parameter) >= levels[level].cap
    stance: {of: stances}
    stance_level: {of: levels}
    attacks: # the usual weapon comes first; one with no level is used untrained
      rows: {weapon: {of: weapon_types}, level: {of: levels}, ammunition: number}
      limits:
        weapon_skill: not given(level) or has_skill_at(level)
      derived: &weapon_values
        attack: >-
          (levels[level].bonus if given(level) else untrained_bonus(agility))
          + (stance_attack if in_stance(weapon) else 0)
        damage: >-
          blank if stun_power(weapon) > 0 else
          max(0, weapon_types[weapon].damage + (stance_damage if in_stance(weapon) else 0)
          + (strength_damage(strength) if weapon_types[weapon].use == 'melee' else 0))
        power: weapon_types[weapon].power
        cost: >-
          attack_cost('strike', level if given(level) else 'novice',
          (stance_speed if in_stance(weapon) else 0) - weapon_types[weapon].delay)
    worn_armour: {of: armour_types, default: unarmoured}
    skill_xp: number
    parameter_xp: number
    creation: {of: creation_methods, default: standard}
    gear: long_text
    notes: long_text
    current_health: {type: number, in_play: true}
    # Two wounds of one severity merge, so a character has at most one of each.
    light_wound: {type: boolean, in_play: true}
    medium_wound: {type: boolean, in_play: true}
    heavy_wound: {type: boolean, in_play: true}
    critical_wound: {type: boolean, in_play: true}
    mortal_wound: {type: boolean, in_play: true}
    wounds: {type: text, in_play: true}
    wound_hits: {type: number, in_play: true}
    pool_points: {type: number, in_play: true}

  formulas:
    score: &score
      inputs: [parameter]
      formula: >-
        fitness if parameter == 'fitness' else agility if parameter == 'agility'
        else mind if parameter == 'mind' else will
    points_spent: fitness + agility + mind + will
    points_allowed: points_at(age) if given(age) else adult_points
    xp_spent: sum(skills, skill_price(level))
    free_novices: max(0, memory // 2)
    # In a layout, anything above Master counts as Master, and a Novice too many as Basic.
    masters: count(skills, reaches(level, 'master'))
    experts: count(skills, level == 'expert')
    advanced_skills: count(skills, level == 'advanced')
    basic_skills: >-
      count(skills, level == 'basic') + max(0, count(skills, level == 'novice') - free_novices)
    has_skill_at: {inputs: [goal], formula: "count(skills, reaches(level, goal)) > 0"}
    in_stance: &in_stance
      inputs: [weapon]
      formula: given(stance) and weapon_types[weapon].use == 'melee'
    in_range:
      inputs: [one, other]
      formula: lowest_aspect <= min(one, other) and max(one, other) <= highest_aspect

  derived:
    strength: fitness + strength_mod
    health: fitness + health_mod
    mobility: agility + mobility_mod
    accuracy: agility + accuracy_mod
    intellect: mind + intellect_mod
    memory: mind + memory_mod
    resolve: will + resolve_mod
    intuition: will + intuition_mod
    fitness_bonus: passive_bonus(fitness)
    agility_bonus: passive_bonus(agility)
    mind_bonus: passive_bonus(mind)
    will_bonus: passive_bonus(will)
    hp: hp_per_health * health
    ap: mobility
    ki: fitness + agility
    shapeshifter_pool: will + mind
    psychocrat_pool: agility + will
    mana: mana_per_mind * mind
    light_max: wound_limit(hp, 'light')
    medium_max: wound_limit(hp, 'medium')
    heavy_max: wound_limit(hp, 'heavy')
    critical_max: wound_limit(hp, 'critical')
    protection: armour_types[worn_armour]
    stance_damage: stance_modifier(stance, 'damage', stance_level)
    stance_attack: stance_modifier(stance, 'attack', stance_level)
    stance_initiative: stance_modifier(stance, 'initiative', stance_level)
    stance_defence: stance_modifier(stance, 'defence', stance_level)
    stance_speed: stance_modifier(stance, 'speed', stance_level)

  limits:
    parameter_budget: creation == 'veteran' or points_spent <= points_allowed
    least_parameter: min(fitness, agility, mind, will) >= lowest_parameter
    least_age: not given(age) or age >= 0
    fitness_aspects: in_range(strength_mod, health_mod)
    agility_aspects: in_range(mobility_mod, accuracy_mod)
    mind_aspects: in_range(intellect_mod, memory_mod)
    will_aspects: in_range(resolve_mod, intuition_mod)
    fitness_pair: strength_mod + health_mod <= aspect_pair_limit
    agility_pair: mobility_mod + accuracy_mod <= aspect_pair_limit
    mind_pair: intellect_mod + memory_mod <= aspect_pair_limit
    will_pair: resolve_mod + intuition_mod <= aspect_pair_limit
    skill_layout: >-
      creation != 'standard' or layout_is_legal(masters, experts, advanced_skills, basic_skills)
    skill_budget: creation != 'point_buy' or xp_spent <= xp_at(age)
    stance_skill: not given(stance_level) or has_skill_at(stance_level)
    whole_stance: given(stance) == given(stance_level)

# A foe in brief: a character without aspects or starting limits. Those of foes.yaml are whole ones.
kinds:
  bestiary:
    fields:
      concept: text
      band: {type: number, default: 1} # how many are usually met together
      fitness: number
      agility: number
      mind: number
      will: number
      skills:
        rows: {name: text, level: {of: levels}}
        derived:
          bonus: levels[level].bonus
      stance: {of: stances}
      stance_level: {of: levels}
      attacks:
        rows: {weapon: {of: weapon_types}, level: {of: levels}}
        derived: *weapon_values
      worn_armour: {of: armour_types, default: unarmoured}
      stun_proof: {type: boolean, default: false}
      text: long_text
    formulas:
      score: *score
      in_stance: *in_stance
      strength: fitness
      stance_damage: stance_modifier(stance, 'damage', stance_level)
      stance_attack: stance_modifier(stance, 'attack', stance_level)
      stance_speed: stance_modifier(stance, 'speed', stance_level)
    derived:
      hp: hp_per_health * fitness
      ap: agility
      protection: armour_types[worn_armour]
      stance_initiative: stance_modifier(stance, 'initiative', stance_level)
      stance_defence: stance_modifier(stance, 'defence', stance_level)
      light_max: wound_limit(hp, 'light')
      medium_max: wound_limit(hp, 'medium')
      heavy_max: wound_limit(hp, 'heavy')
      critical_max: wound_limit(hp, 'critical')

# Plain tactics, for `rulepress fight`: attack with the usual weapon for as long as the count lasts.
fight:
  encounters: encounters
  fighters:
    character:
      # All rows are rated alike, so `best` gives the first.
      weapon: &weapon best(attacks, 0, weapon)
      attack: &attack best(attacks, 0, attack)
      damage: &damage best(attacks, 0, damage if given(damage) else 0)
      cost: &cost best(attacks, 0, cost)
      haste: &haste ap + (stance_initiative if in_stance(weapon) else 0)
      guard: &guard stance_defence if in_stance(weapon) else 0
      resistance: &resistance score(defending_parameter)
      resists: &resists passive_bonus(resistance) + guard
      stun_proof: "false"
      starting_health: current_health if given(current_health) else hp
      starting_load: >-
        wound_weight('light') * (given(light_wound) and light_wound)
        + wound_weight('medium') * (given(medium_wound) and medium_wound)
        + wound_weight('heavy') * (given(heavy_wound) and heavy_wound)
        + wound_weight('critical') * (given(critical_wound) and critical_wound)
        + wound_weight('mortal') * (given(mortal_wound) and mortal_wound)
    bestiary:
      weapon: *weapon
      attack: *attack
      damage: *damage
      cost: *cost
      haste: *haste
      guard: *guard
      resistance: *resistance
      resists: *resists
      starting_health: hp
      starting_load: 0

  state:
    current_health: {start: starting_health, boxes: hp}
    wound_load: starting_load
    conscious: true
    ticks: 0
    paid: 0 # towards an attack that the last round was too short for
    jolts: 0 # the stunners' penalties that still add up
    jolted_in: 0
  out: not conscious or current_health <= -fitness or wound_load >= wound_weight('mortal')
  order: {by: [ticks, ap], while: ticks > 0, together: true}

  each_round:
    fainting:
      when: current_health <= fainting_health
      conscious: save(fitness, -load_penalty(wound_load)) in ('success', 'tie')
    initiative:
      ticks: initiative_count(haste + hindrance(wound_load))

  turn:
    pay:
      spent: min(ticks, cost - paid)
      ticks: ticks - spent
      paid: (paid + spent) % cost
    strike: # a tie is only a scratch
      when: paid == 0
      result: >-
        skill(attack + hindrance(wound_load), shot_difficulty) if weapon_types[weapon].use == 'gun'
        else opposed(attack + hindrance(wound_load), target.resistance, target.guard)
    wound:
      when: paid == 0 and result == 'success' and damage > target.protection
      harm: damage - target.protection
      severity: severity_of(target.hp, harm)
      target.current_health: target.current_health - harm
      target.wound_load: target.wound_load + wound_weight(severity)
      target.conscious: >-
        target.conscious
        and save(target.fitness, -load_penalty(target.wound_load)) in ('success', 'tie')
    stun:
      when: paid == 0 and result == 'success' and stun_power(weapon) > 0 and not target.stun_proof
      target.jolts: >-
        stun_power(weapon)
        + (target.jolts if round_number - target.jolted_in < stun_power(weapon) else 0)
      target.jolted_in: round_number
      target.conscious: target.conscious and save(target.fitness, target.jolts) in ('success', 'tie')

  hit: >-
    chance(skill(attack, shot_difficulty) == 'success'
    and not (stun_power(weapon) > 0 and target.stun_proof))
    if weapon_types[weapon].use == 'gun'
    else chance(opposed(attack, 0, target.resists) == 'success')

rulings:
  parameter_budget: [formulas.points_at, tables.budgets, limits.parameter_budget]
  hit_points: [derived.hp]
  action_points: [derived.ap]
  extra_novices: [formulas.free_novices]
  legal_layouts: [formulas.layout_is_legal, limits.skill_layout]
  layout_count: [limits.skill_layout, limits.gm_consent]
  save_penalty: [checks.save]
  save_tie: [checks.save, tables.saves, tables.saves_passed]
  hardcore_save: [checks.save, tables.saves, tables.saves_passed]
  legendary_stances: {affects: [formulas.stance_modifier], switch: legendary_lifts_blanks}
  wound_limits: [formulas.wound_limit, tables.wound_limits]
  mortal_wound: [formulas.severity_of]
  mortal_blow: [formulas.severity_of]
  critical_hits: [formulas.hits_of, tables.wound_hits]
  merging_wounds: [fields.wounds, fields.wound_hits]
  staying_conscious: [formulas.wound_penalty, tables.wounds]
  legendary_price: [tables.ladder, limits.skill_budget]
  self_taught: [tables.ladder]

suggestions:
  defending_parameter: [constants.defending_parameter]
  aspect_rolls: []
  initiative_ties: [formulas.tie_break]
  resolving: []
  action_costs: [lookups.actions, formulas.attack_discount, formulas.attack_cost]
  fainting: [constants.fainting_health]
  weapons:
    - lookups.weapon_types
    - formulas.strength_damage
  shooting: [constants.shot_difficulty, constants.cover_difficulty]
  manoeuvres:
    - constants.step_metres
    - constants.dash_metres
    - constants.dodge_bonus
    - constants.burst_bonus
    - constants.burst_shots
  surprise: []
  armour: [lookups.armour_types]
  waking: [constants.waking_minutes]
  rescue: [constants.rescue_difficulty]
  recovery: [constants.health_an_hour]
  first_aid: [constants.first_aid_minutes, constants.first_aid_difficulty]
  pool_uses: [lookups.pool_uses]
  starting_gear: []
  veterans: [fields.creation]
  learning: [constants.learning_difficulty]
  tactics: [fight.rules]

# A new adult, by the standard layout. The tables are in the chapter of random characters.
generators:
  character:
    name: {table: names}
    age: youth_ends - 2 + 2d12
    trade: d12
    concept: {table: trades, at: trade, column: 1}
    talent: {table: trades, at: trade, column: 2, of: parameters}
    scores:
      spend: points_allowed
      among: [fitness, agility, mind, will]
      least: points_allowed // 3 if value == talent else points_allowed // 7
      most: 11 if value == talent else points_allowed // 3 - 1
    strength_mod: dF # what one aspect gains, its partner loses
    health_mod: -strength_mod
    mobility_mod: dF
    accuracy_mod: -mobility_mod
    intellect_mod: dF
    memory_mod: -intellect_mod
    resolve_mod: dF
    intuition_mod: -resolve_mod
    skills:
      count: starting_skills + min(2, free_novices)
      rows:
        level: >-
          'master' if number <= levels.master.start
          else 'expert' if number <= levels.master.start + levels.expert.start
          else 'advanced' if number <= starting_skills - levels.basic.start
          else 'basic' if number <= starting_skills else 'novice'
        parameter: # the better the parameter, the more of its skills
          choose: parameters
          where: value == talent if number == 1 else not hardcore or score(value) >= levels[level].cap
          weight: score(value) * score(value)
        by_trade: {table: trades, at: trade, column: 3, when: number == 1}
        by_chance: {table: skill-list, column: parameter, when: number > 1}
        name: by_trade if number == 1 else by_chance
    stance: {table: trades, at: trade, column: 4}
    stance_level: {value: master, when: given(stance)}
    gear: {table: trades, at: trade, column: 5}
    notes: {table: troubles}
    attacks:
      rows:
        weapon: {table: trades, at: trade, column: 6}
        level: {value: master, when: "trade in (1, 2, 5, 6)"} # those whose Master skill is a fighting one
