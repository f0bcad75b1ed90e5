# Heroic 3d6: roll 3d6 + ability + skill. Defence is passive first, then active if you pay for it.
format: 1
languages: [en, ru]

constants:
  # Heroes
  lowest_ability: 1
  highest_starting_ability: 4
  highest_level: 10
  levels_per_bonus: 2          # a trained skill gains +1 every so many levels
  adventuring_skills: 12       # the designer names eight of them
  starting_skills: 4           # trained, specialities included
  starting_specialities: 1
  starting_spells: 3           # of a hero who is trained in Sorcery

  # Rolls and turns
  passive_base: 10             # stands in for the dice in a passive value
  boost_target: 13             # the difficulty of a stunt or any other boost
  most_ap: 6
  move_squares: 6
  shot_squares: 24             # the range of a bow; a light weapon is thrown as far as a move
  footing_penalty: -2          # to a dodge on bad footing

  # Harm
  damage_die: 6
  heaviest_armour: 3           # of a suit; an elite mook may have more
  two_handed_strength: 2       # the least Strength for a two-handed weapon
  wound_limit_base: 3
  wound_on_equal: true         # false: damage must be above the limit to wound
  hp_base: 10
  hp_per_constitution: 2
  hp_per_level: 1
  out_at_base: 1               # out of the fight at Constitution + this many wounds
  rest_minutes: 10             # the rest that restores all hit points

  # Mooks
  piercing_face: 6             # this on the damage die gets through any elite's armour
  margin_per_mook: 2           # each such step of margin lands one more mook's blow
  extra_target_penalty: -2
  sweep_need: 10               # in a computed fight, a hero adds targets while this roll still hits

lookups:
  abilities: [strength, dexterity, constitution, intelligence, wisdom, charisma]
  starting_abilities: {1: 4, 2: 3, 3: 2, 4: 2, 5: 1, 6: 1}
  starting_backgrounds: {1: 2, 2: 1}

  trainings:
    untrained: {grows: false, bonus: 0}
    trained: {grows: true, bonus: 0}
    specialist: {grows: true, bonus: 2}

  skills:
    fighting: {ability: dexterity}
    mobility: {ability: dexterity}
    endurance: {ability: constitution}
    presence: {ability: charisma}
    perception: {ability: wisdom}
    athletics: {ability: strength}
    diplomacy: {ability: charisma}
    animal_handling: {ability: wisdom}
    stealth: {ability: dexterity}
    deceit: {ability: intelligence}
    lore: {ability: intelligence}
    survival: {ability: wisdom}
  trades:                      # examples of special skills
    surgery: {ability: wisdom}
    locks: {ability: dexterity}
    sorcery: {ability: charisma}
    alchemy: {ability: intelligence}
    engineering: {ability: intelligence}

  difficulties: {easy: 10, ordinary: 13, hard: 16, heroic: 19}

  # `cost` is in action points. A turn holds one main action and one move at most.
  actions:
    strike: {kind: main, cost: 1}
    shoot: {kind: main, cost: 1}
    cast: {kind: main, cost: 1}
    feint: {kind: quick, cost: 1}
    stunt: {kind: quick, cost: 1}
    move: {kind: free, cost: 0}
  reactions:                   # paid for with held points
    parry: {kind: reaction, cost: 1, skill: fighting}
    dodge: {kind: reaction, cost: 1, skill: mobility}
    provoked_attack: {kind: reaction, cost: 1, skill: fighting}

  weapon_kinds: {light: 0, one_handed: 1, two_handed: 2}
  armour_kinds: {clothes: 0, leather: 1, mail: 2, plate: 3}
  shield_kinds: {buckler: 1, great_shield: 2}   # added to passive parry

  squads:                      # a squad of at least `size` mooks adds `bonus` to its attack
    small: {size: 1, bonus: 0}
    large: {size: 4, bonus: 1}
    horde: {size: 8, bonus: 2}

  mooks:                       # `guard` is added to passive defence; armour makes an elite
    rabble: {prowess: 1, weapon: 0, guard: 0, armour: 0}
    cutthroats: {prowess: 2, weapon: 1, guard: 0, armour: 0}
    watchmen: {prowess: 3, weapon: 1, guard: 0, armour: 0}
    shield_bearers: {prowess: 3, weapon: 1, guard: 2, armour: 0}
    veterans: {prowess: 5, weapon: 2, guard: 0, armour: 0}
    ironclads: {prowess: 6, weapon: 2, guard: 0, armour: 7}
    crossbowmen: {prowess: 3, weapon: 2, guard: -2, armour: 0}
    wolves: {prowess: 4, weapon: 0, guard: 0, armour: 0}
    walking_dead: {prowess: 2, weapon: 1, guard: -1, armour: 5}

  encounters:                  # the book's own fights; `4 x 4 rabble` is four squads of four
    rabble_crowd: {foes: 4 x 4 rabble}
    cutthroat_gang: {foes: 4 x 4 cutthroats}
    watch_patrol: {foes: 3 x 4 watchmen}
    shield_wall: {foes: 3 x 4 shield_bearers}
    old_guard: {foes: 2 x 4 veterans}
    iron_guard: {foes: 4 ironclads}
    toll_bridge: {foes: The Toll Ogre}
    high_pass: {foes: "Mother Rime, 4 veterans"}
    first_fight:
      foes: Captain Sorrel, 2 x 4 watchmen
      heroes: Tamsin Vale, Bram Oakhart, Odile Marsh, Wren Halloway
    chapel_fight: {foes: "Brigand Chief, 2 x 4 cutthroats", gm: true}
    cave_fight: {foes: "Maud Ferrier, 2 x 4 walking_dead", gm: true}
    tower_fight: {foes: "Lucan Dray, 4 crossbowmen", gm: true}

formulas:
  skill_bonus:
    inputs: [training, level]
    formula: (level // levels_per_bonus if trainings[training].grows else 0) + trainings[training].bonus
  successes:
    inputs: [total, difficulty]
    formula: max(0, 1 + total - difficulty)
  wounds_from:                 # `harm` is damage after armour
    inputs: [harm, limit]
    formula: max(0, harm if wound_on_equal else harm - 1) // limit
  wounds_when_spent:           # with no hit points left, any damage wounds
    inputs: [harm, limit]
    formula: max(1, wounds_from(harm, limit)) if harm > 0 else 0

  times_dealt:                 # how many abilities of a new hero have this bonus
    inputs: [bonus]
    formula: >-
      (starting_abilities[1] == bonus) + (starting_abilities[2] == bonus)
      + (starting_abilities[3] == bonus) + (starting_abilities[4] == bonus)
      + (starting_abilities[5] == bonus) + (starting_abilities[6] == bonus)

  mook_passive: {inputs: [prowess], formula: passive_base + prowess}
  mook_ability: {inputs: [prowess], formula: prowess // 2}
  squad_bonus:
    inputs: [size]
    formula: >-
      squads.horde.bonus if size >= squads.horde.size
      else squads.large.bonus if size >= squads.large.size
      else squads.small.bonus
  mooks_hitting:
    inputs: [margin, size]
    formula: 0 if margin < 0 else min(size, 1 + margin // margin_per_mook)
  sweep_penalty: {inputs: [targets], formula: extra_target_penalty * (targets - 1)}
  sweep_targets:               # `need` is the roll that would hit a single mook
    inputs: [need, size]
    formula: >-
      size if extra_target_penalty >= 0
      else max(1, min(size, 1 + (sweep_need - need) // -extra_target_penalty))

checks:
  check:
    dice: {roll: 3d6}
    inputs: {bonus: -2..14, difficulty: 6..26}
    min: {difficulty: 0}
    outcomes:
      success: roll + bonus >= difficulty
    otherwise: failure

  attack:
    dice: {roll: 3d6}
    inputs: {bonus: -2..14, passive: 10..24}
    min: {passive: 0}
    outcomes:
      hit: roll + bonus >= passive
    otherwise: miss

  combat_roll: {like: attack, inputs: {}, result: roll}   # the bare dice of an attack or a defence

  defended_attack:             # one attack roll faces both defences
    dice: {roll: 3d6, defence_roll: 3d6}
    inputs: {bonus: 1..11, passive: 11..21, active: 1..11}
    min: {passive: 0}
    outcomes:
      miss: roll + bonus < passive
      defended: defence_roll + active > roll + bonus
    otherwise: hit

  boosted_attack:
    dice: {boost_roll: 3d6, roll: 3d6}
    inputs: {boost_bonus: 1..8, boost_difficulty: [10, 13, 16], bonus: 2..9, passive: 12..20}
    min: {boost_difficulty: 0, passive: 0}
    outcomes:
      hit: roll + bonus + successes(boost_roll + boost_bonus, boost_difficulty) >= passive
    otherwise: miss

  damage:                      # after armour
    dice: {die: d(damage_die)}
    inputs: {strength: 0..8, weapon: {from: 0, to: 2, default: 0}, armour: 0..6}
    min: {strength: 0, armour: 0}
    result: max(0, die + strength + weapon - armour)

  wounds:                      # from one hit, on a target with hit points left
    like: damage
    inputs: {strength: 0..8, weapon: {from: 0, to: 2, default: 0}, armour: 0..6, limit: 4..10}
    min: {limit: 1}
    result: wounds_from(damage(strength, weapon, armour, die=die), limit)

  mook_damage:
    dice: {die: d(damage_die)}
    inputs: {strength: 0..8, weapon: {from: 0, to: 2, default: 0}, armour: 0..12}
    min: {strength: 0, armour: 0}
    outcomes:
      out: die >= piercing_face or damage(strength, weapon, armour, die=die) > 0
    otherwise: stands

  squad_hits:                  # `bonus` already includes the squad's
    dice: {roll: 3d6}
    inputs: {bonus: 0..12, passive: 10..22, size: 1..10}
    min: {passive: 0, size: 1}
    result: mooks_hitting(roll + bonus - passive, size)

  turn_order:
    dice: {roll: 3d6}
    inputs: {intelligence: 0..8}
    min: {intelligence: 0}
    result: roll + intelligence

  # The bare dice, to compare their curves.
  three_dice: {dice: {roll: 3d6}, result: roll}
  twenty_sided: {dice: {roll: d20}, result: roll}

tables:
  # Heroes
  skill_list:
    axes: {skill: skills}
    columns: {ability: "skills[skill].ability"}
  trade_list:
    axes: {trade: trades}
    columns: {ability: "trades[trade].ability"}
  skill_bonuses:
    axes: {training: trainings, level: 1..10}
    value: skill_bonus(training, level)
  ability_effects:
    axes: {ability_bonus: 1..6}
    columns:
      wound_limit: ability_bonus + wound_limit_base
      ap: min(ability_bonus, most_ap)
      hp: hp_base + hp_per_constitution * ability_bonus + hp_per_level
      out_at: ability_bonus + out_at_base

  # Checks
  dice_curve:
    axes: {total: 1..20}
    columns:
      three_dice: chance(three_dice() == total)
      twenty_sided: chance(twenty_sided() == total)
  at_least:
    axes: {total: 3..18}
    columns:
      three_dice: chance(three_dice() >= total)
      twenty_sided: chance(twenty_sided() >= total)
  check_odds:
    axes: {bonus: 0..12, difficulty: 8..24}
    value: chance(check(bonus, difficulty) == 'success')
  difficulty_odds:
    axes: {bonus: 1..11, task: difficulties}
    value: chance(check(bonus, difficulties[task]) == 'success')

  # Attack and defence
  attack_odds:
    axes: {bonus: 1..11, passive: 11..21}
    value: chance(attack(bonus, passive) == 'hit')
  defended_odds:
    axes: {bonus: 1..11, passive: 11..21, active: [2, 4, 6, 8]}
    value: chance(defended_attack(bonus, passive, active) == 'hit')
  defence_outcomes:
    axes: {bonus: [4, 6, 8, 10], passive: [14], active: 1..9, outcome: {outcomes: defended_attack}}
    value: chance(defended_attack(bonus, passive, active) == outcome)
  defence_worth:
    axes: {passive: [14], bonus: 2..10, active: 1..8}
    value: >-
      chance(defended_attack(bonus, passive, active) == 'hit')
      - chance(attack(bonus, passive) == 'hit')
  defence_odds:                # once the attack's total is known
    axes: {attack_total: 12..22, active: 1..8}
    value: chance(three_dice() + active > attack_total)
  stunt_worth:                 # `need` is passive defence less the attack bonus
    axes: {boost_bonus: 1..8, need: [6, 8, 10, 12, 14, 16]}
    value: >-
      chance(boosted_attack(boost_bonus, boost_target, 0, need) == 'hit')
      - chance(attack(0, need) == 'hit')

  # Harm
  weapon_list:
    axes: {weapon_kind: weapon_kinds, strength: 1..4}
    value: strength + weapon_kinds[weapon_kind]
  wounds_by_damage:
    axes: {harm: 1..16, limit: 4..9}
    value: wounds_from(harm, limit)
  wound_chance:
    axes: {weapon: [1], limit: 4..7, strength: 1..6, armour: 0..3}
    value: chance(wounds(strength, weapon, armour, limit) > 0)

  # Mooks
  mook_lines:
    axes: {prowess: 1..10}
    columns:
      attack: prowess
      passive: mook_passive(prowess)
      ability_bonus: mook_ability(prowess)
  mook_list:
    axes: {mook: mooks}
    columns:
      prowess: mooks[mook].prowess
      passive: mook_passive(mooks[mook].prowess) + mooks[mook].guard
      damage: mook_ability(mooks[mook].prowess) + mooks[mook].weapon
      armour: mooks[mook].armour
  squad_margins:
    axes: {margin: 0..11}
    columns: {hits: "mooks_hitting(margin, size=10)"}
  squad_odds:
    axes: {passive: [14], size: [5], bonus: 1..9, hits: 0..5}
    value: chance(squad_hits(bonus, passive, size) == hits)
  squad_mean:
    axes: {passive: [12, 14, 16], prowess: 1..8, size: [1, 2, 3, 4, 8]}
    value: mean(squad_hits(prowess + squad_bonus(size), passive, size))
  elite_armour:
    axes: {damage_bonus: 1..7, armour: 3..10}
    value: chance(mook_damage(damage_bonus, 0, armour) == 'out')
  several_mooks:
    axes: {bonus: [4, 6, 8, 10], prowess: 1..6, targets: 1..4}
    value: chance(attack(bonus + sweep_penalty(targets), mook_passive(prowess)) == 'hit')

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
      win: win_chance(foe, fights=500)
      fall: fall_chance(foe, fights=500)
      win_with_mooks: win_chance(foe, '2 x 4 watchmen', fights=500)

character:
  fields:
    player: text
    concept: text
    level: {type: number, default: 1}
    strength: number
    dexterity: number
    constitution: number
    intelligence: number
    wisdom: number
    charisma: number
    fighting: {of: trainings, default: untrained}
    mobility: {of: trainings, default: untrained}
    endurance: {of: trainings, default: untrained}
    presence: {of: trainings, default: untrained}
    perception: {of: trainings, default: untrained}
    athletics: {of: trainings, default: untrained}
    diplomacy: {of: trainings, default: untrained}
    animal_handling: {of: trainings, default: untrained}
    stealth: {of: trainings, default: untrained}
    deceit: {of: trainings, default: untrained}
    lore: {of: trainings, default: untrained}
    survival: {of: trainings, default: untrained}
    other_skills:
      rows: {name: text, ability: {of: abilities}, training: {of: trainings}}
      derived:
        total: skill_total(ability, training)
        passive: passive_base + total
    backgrounds:
      rows: {name: text, bonus: number}
      limits:
        background_bonus: bonus >= 1
    weapons:
      rows: {name: text, bonus: number}
      derived: {damage_bonus: strength + bonus}
      limits:
        weapon_bonus: weapon_kinds.light <= bonus <= weapon_kinds.two_handed
        heavy_weapon: bonus != weapon_kinds.two_handed or strength >= two_handed_strength
    armour: {type: number, default: 0}
    shield_bonus: {type: number, default: 0}
    known_spells:
      rows: {spell: {of: grimoire}}
    gear: long_text
    notes: long_text
    ap_spent: {type: number, in_play: true}
    current_hp: {type: number, in_play: true}
    wounds: {type: number, in_play: true}

  formulas:
    bonus_of:
      inputs: [ability]
      formula: >-
        strength if ability == 'strength'
        else dexterity if ability == 'dexterity'
        else constitution if ability == 'constitution'
        else intelligence if ability == 'intelligence'
        else wisdom if ability == 'wisdom'
        else charisma
    skill_total:
      inputs: [ability, training]
      formula: bonus_of(ability) + skill_bonus(training, level)

    # For the limits, which judge whatever has been filled in so far.
    skills_at:
      inputs: [grade]
      formula: >-
        (fighting == grade) + (mobility == grade) + (endurance == grade) + (presence == grade)
        + (perception == grade) + (athletics == grade) + (diplomacy == grade)
        + (animal_handling == grade) + (stealth == grade) + (deceit == grade) + (lore == grade)
        + (survival == grade) + count(other_skills, given(training) and training == grade)
    specialities: skills_at('specialist')
    trained_skills: skills_at('trained') + specialities
    times_taken:
      inputs: [bonus]
      formula: >-
        (given(strength) and strength == bonus) + (given(dexterity) and dexterity == bonus)
        + (given(constitution) and constitution == bonus) + (given(intelligence) and intelligence == bonus)
        + (given(wisdom) and wisdom == bonus) + (given(charisma) and charisma == bonus)
    is_in_spread:              # a bonus that is out of range has a warning of its own
      inputs: [ability]
      formula: >-
        not given(bonus_of(ability)) or not lowest_ability <= bonus_of(ability) <= highest_starting_ability
        or times_taken(bonus_of(ability)) <= times_dealt(bonus_of(ability))
    has_abilities: given(strength + dexterity + constitution + intelligence + wisdom + charisma)

  derived:                     # the bestiary shares the formulas that are named with &
    ap: &ap min(charisma, most_ap)
    hp: &hp hp_base + hp_per_constitution * constitution + hp_per_level * level
    wound_limit: &wound_limit strength + wound_limit_base
    out_at: &out_at constitution + out_at_base
    attack: &attack dexterity + skill_bonus(fighting, level)
    passive_parry: passive_base + constitution + skill_bonus(fighting, level) + shield_bonus
    passive_dodge: passive_base + constitution + skill_bonus(mobility, level)
    active_parry: intelligence + skill_bonus(fighting, level)
    active_dodge: intelligence + skill_bonus(mobility, level)
    fighting_total: skill_total(skills.fighting.ability, fighting)
    mobility_total: skill_total(skills.mobility.ability, mobility)
    endurance_total: skill_total(skills.endurance.ability, endurance)
    presence_total: skill_total(skills.presence.ability, presence)
    perception_total: skill_total(skills.perception.ability, perception)
    athletics_total: skill_total(skills.athletics.ability, athletics)
    diplomacy_total: skill_total(skills.diplomacy.ability, diplomacy)
    animal_handling_total: skill_total(skills.animal_handling.ability, animal_handling)
    stealth_total: skill_total(skills.stealth.ability, stealth) - armour
    deceit_total: skill_total(skills.deceit.ability, deceit)
    lore_total: skill_total(skills.lore.ability, lore)
    survival_total: skill_total(skills.survival.ability, survival)
    fighting_passive: passive_base + fighting_total
    mobility_passive: passive_base + mobility_total
    endurance_passive: passive_base + endurance_total
    presence_passive: passive_base + presence_total
    perception_passive: passive_base + perception_total
    athletics_passive: passive_base + athletics_total
    diplomacy_passive: passive_base + diplomacy_total
    animal_handling_passive: passive_base + animal_handling_total
    stealth_passive: passive_base + stealth_total
    deceit_passive: passive_base + deceit_total
    lore_passive: passive_base + lore_total
    survival_passive: passive_base + survival_total

  limits:
    low_strength: strength >= lowest_ability
    low_dexterity: dexterity >= lowest_ability
    low_constitution: constitution >= lowest_ability
    low_intelligence: intelligence >= lowest_ability
    low_wisdom: wisdom >= lowest_ability
    low_charisma: charisma >= lowest_ability
    high_strength: level != 1 or strength <= highest_starting_ability
    high_dexterity: level != 1 or dexterity <= highest_starting_ability
    high_constitution: level != 1 or constitution <= highest_starting_ability
    high_intelligence: level != 1 or intelligence <= highest_starting_ability
    high_wisdom: level != 1 or wisdom <= highest_starting_ability
    high_charisma: level != 1 or charisma <= highest_starting_ability
    level_range: 1 <= level <= highest_level
    ability_spread: >-
      level != 1 or (is_in_spread('strength') and is_in_spread('dexterity') and is_in_spread('constitution')
      and is_in_spread('intelligence') and is_in_spread('wisdom') and is_in_spread('charisma'))
    many_skills: level != 1 or trained_skills <= starting_skills
    few_skills: level != 1 or not has_abilities or trained_skills == 0 or trained_skills >= starting_skills
    many_specialities: level != 1 or specialities <= starting_specialities
    few_specialities: level != 1 or trained_skills < starting_skills or specialities >= starting_specialities
    many_backgrounds: count(backgrounds) <= 2
    high_backgrounds: >-
      count(backgrounds, given(bonus) and bonus > starting_backgrounds[1]) == 0
      and count(backgrounds, given(bonus) and bonus > starting_backgrounds[2]) <= 1
    armour_range: 0 <= armour <= heaviest_armour
    shield_range: 0 <= shield_bonus <= shield_kinds.great_shield
    heavy_load: armour + shield_bonus <= 0 or armour + shield_bonus <= strength
    many_spells: level != 1 or count(known_spells) <= starting_spells
    untrained_caster: >-
      count(known_spells) == 0 or count(other_skills, not given(training) or training != 'untrained') > 0
    armoured_caster: count(known_spells) == 0 or armour + shield_bonus == 0

kinds:
  grimoire:                    # a spell is cast `against` a defence or a difficulty
    fields:
      against: text
      range: number            # in squares
      text: long_text

  bestiary:                    # major foes, made like heroes but with only what a fight needs
    fields:
      tags: list
      level: number
      strength: number
      dexterity: number
      constitution: number
      intelligence: number
      wisdom: number
      charisma: number
      fighting: {of: trainings, default: trained}
      mobility: {of: trainings, default: untrained}
      parries: {type: boolean, default: false}
      weapon: text
      weapon_bonus: number
      armour: {type: number, default: 0}
      text: long_text
      trick: long_text
    formulas:
      guard: skill_bonus(fighting if parries else mobility, level)
    derived:
      attack: *attack
      damage_bonus: strength + weapon_bonus
      passive: passive_base + constitution + guard
      active: intelligence + guard
      passive_dodge: passive_base + constitution + skill_bonus(mobility, level) if parries else blank
      active_dodge: intelligence + skill_bonus(mobility, level) if parries else blank
      ap: *ap
      hp: *hp
      wound_limit: *wound_limit
      out_at: *out_at

# Plain tactics, for `rulepress fight`: strike once, hold the other points, defend when it may help.
fight:
  encounters: encounters
  squads: [mooks]
  fighters:
    character:
      damage_bonus: >-
        strength if count(weapons) == 0
        else min(best(weapons, damage_bonus), strength + weapon_kinds.one_handed) if shield_bonus > 0
        else best(weapons, damage_bonus)
      passive: max(passive_parry, passive_dodge)
      active: max(active_parry, active_dodge)
    bestiary: {}               # its entries have all the values already
    mooks:
      attack: prowess
      damage_bonus: mook_ability(prowess) + weapon
      passive: mook_passive(prowess) + guard
      intelligence: mook_ability(prowess)

  state:                       # a squad has only `standing`, and a character all the rest
    standing: {start: squad_size, boxes: squad_size}
    current_hp: {start: current_hp if given(current_hp) else hp, boxes: hp}
    wounds: {start: wounds if given(wounds) else 0, boxes: out_at}
    held: ap
  out: standing == 0 if is_squad else wounds >= out_at
  order: turn_order(intelligence)

  turn:
    hold:
      when: not is_squad
      held: max(0, ap - 1)
    strike:
      targets: sweep_targets(target.passive - attack, target.standing) if target.is_squad else 1
      bonus: attack + (squad_bonus(standing) if is_squad else sweep_penalty(targets))
      roll: combat_roll()
      blows: >-
        squad_hits(bonus, target.passive, standing, roll=roll) if is_squad
        else targets * (attack(bonus, target.passive, roll=roll) == 'hit')
    active_defence:
      when: >-
        not target.is_squad and blows > 0 and target.held > 0
        and chance(combat_roll() + target.active > roll + bonus) > 0
      target.held: target.held - 1
      blows: >-
        0 if defended_attack(bonus, target.passive, target.active, roll=roll,
        defence_roll=combat_roll()) == 'defended' else blows
    blow:
      when: not target.is_squad
      times: blows
      harm: damage(damage_bonus, 0, target.armour)
      target.wounds: >-
        target.wounds + (wounds_from(harm, target.wound_limit) if target.current_hp > 0
        else wounds_when_spent(harm, target.wound_limit))
      target.current_hp: max(0, target.current_hp - harm)
    felling:
      when: target.is_squad
      times: min(blows, target.standing)
      target.standing: >-
        target.standing - (target.armour == 0 or mook_damage(damage_bonus, 0, target.armour) == 'out')

  hit: chance(attack(attack + (squad_bonus(standing) if is_squad else 0), target.passive) == 'hit')

rulings:
  half_level: [formulas.skill_bonus, tables.skill_bonuses]
  half_prowess: [formulas.mook_ability, tables.mook_lines]
  no_automatic_results: [checks.check, checks.attack]
  successes: [checks.check, formulas.successes]
  action_points: [derived.ap]
  wound_count: {affects: [formulas.wounds_from, tables.wounds_by_damage], switch: wound_on_equal}
  no_hit_points: [formulas.wounds_when_spent]
  mook_defence: [formulas.mook_passive]
  piercing_die: [checks.mook_damage, tables.elite_armour]
  squad_hits: [formulas.mooks_hitting, tables.squad_margins]

suggestions:
  starting_abilities: [lookups.starting_abilities]
  starting_skills: [constants.starting_skills, constants.starting_specialities]
  levels: [constants.highest_level]
  usual_abilities:             # the designer ties only Fighting and Perception to an ability
    - tables.skill_list
    - derived.mobility_total
    - derived.endurance_total
    - derived.presence_total
    - derived.athletics_total
    - derived.diplomacy_total
    - derived.animal_handling_total
  more_skills: [derived.stealth_total, derived.deceit_total, derived.lore_total, derived.survival_total]
  trades: [lookups.trades]
  starting_backgrounds: [lookups.starting_backgrounds]
  difficulties: [lookups.difficulties]
  contests: []
  boosts: [constants.boost_target]
  turn_order: [checks.turn_order]
  movement: [constants.move_squares, constants.shot_squares]
  footing: [constants.footing_penalty]
  other_actions: []
  held_points: [lookups.reactions]
  feints: []
  provoking: []
  spells: [constants.starting_spells, lookups.grimoire]
  damage:
    - checks.damage
    - constants.two_handed_strength
    - lookups.weapon_kinds
    - derived.damage_bonus
    - derived.bestiary.damage_bonus
    - tables.mook_list
  armour: [constants.heaviest_armour, lookups.armour_kinds]
  shields: [lookups.shield_kinds, fields.shield_bonus]
  hit_points: [derived.hp, constants.hp_base]
  out_of_the_fight: [derived.out_at, constants.out_at_base]
  recovery: [constants.rest_minutes]
  treatment: []
  squad_bonus: [lookups.squads]
  squad_blows: []
  several_targets: [constants.extra_target_penalty]
  sample_mooks: [lookups.mooks, lookups.bestiary]
  tactics: [fight.rules]

# A hero of level 1. The tables are in the chapter of random heroes.
generators:
  character:
    name: {table: names}
    level: 1
    calling: d12
    concept: {table: callings, at: calling, column: 1}
    talent: {table: callings, at: calling, column: 2, of: abilities}
    first_skill: {table: callings, at: calling, column: 3, of: skills}
    bonuses:
      deal: starting_abilities
      among: [strength, dexterity, constitution, intelligence, wisdom, charisma]
      prefer: value == talent
      weight: 3 if value in ('dexterity', 'charisma') else 2
    other_skills:              # a special skill, if the calling has one, is the speciality
      rows:
        name: {table: callings, at: calling, column: 4}
        ability: {value: talent, when: given(name)}
        training: {value: specialist, when: given(name)}
    training:
      deal:
        - {value: specialist, times: starting_specialities - count(other_skills)}
        - {value: trained, times: starting_skills - starting_specialities}
      among:
        [fighting, mobility, endurance, presence, perception, athletics, diplomacy, animal_handling,
         stealth, deceit, lore, survival]
      prefer: >-
        100 if value == first_skill
        else bonus_of(skills[value].ability) + d3 + (strength + dexterity) // 2 * (value == 'fighting')
    backgrounds:
      count: 2
      rows:
        by_calling: {table: callings, at: calling, column: 5, when: number == 1}
        by_chance: {table: pasts, column: 1, when: number > 1}
        name: by_calling if number == 1 else by_chance
        bonus: starting_backgrounds[number]
    weapons:
      rows:
        name: {table: kits, at: calling, column: 1}
        size: {table: kits, at: calling, column: 2, of: weapon_kinds}
        bonus: weapon_kinds[size]
    suit: {table: kits, at: calling, column: 3, of: armour_kinds}
    armour: min(armour_kinds[suit], strength)
    known_spells:
      count: starting_spells if count(other_skills) and talent == trades.sorcery.ability else 0
      rows:
        spell: {choose: grimoire}
    gear: {table: kits, at: calling, column: 4}
    notes: {table: pasts, column: 2}
