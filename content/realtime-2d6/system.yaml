# Real-Time 2d6: a light game for any setting. Only the players roll.
format: 1
languages: [en, ru]

constants:
  # The lowest total of each band.
  partial_from: 7
  success_from: 10
  critical_from: 13

  # What a new hero has besides attributes.
  advantage_count: 2
  fewest_flaws: 1
  fewest_habits: 1

  base_speed: 6              # squares in one move
  most_attackers: 3          # the rule of three
  extra_attacker: -1         # for each attacker past the first

  revival_minutes: 5
  revival_alone: -4
  vacuum_grace_seconds: 90   # rescued this soon, a hero wakes by themselves

  # What it takes to remove one point of penalty.
  healing_hours: 12
  resting_hours: 6           # dry, warm and fed
  technology_speedup: 2
  healing_mana: 1
  healing_turns: 1

  # Suggested: the designer names these things, and gives them no numbers.
  advantage_bonus: 1         # when an advantage helps with a roll
  mana_pool: 4               # of a hero who has magic
  spell_mana: 1              # for any spell but healing
  starting_magazines: 2      # for each gun, counting the one in it
  round_seconds: 10

  # In a computed fight: which attribute the heroes use, and what cover, bursts and the like add.
  fighting_attribute: {value: highest, options: [highest, hobby, minor, unfitting]}
  fighting_modifier: 0

lookups:
  attribute_slots:
    speciality: {bonus: 3, count: 1}
    hobby: {bonus: 2, count: 1}
    minor: {bonus: 1, count: 2}

  # The rank of an enemy. The quality of a thing uses the same scale.
  ranks:
    rookie: {penalty: 0}
    veteran: {penalty: -1}
    elite: {penalty: -2}

  modifiers:
    cover: 1
    enemy_cover: -1
    bare_hands: -1
    two_actions: -1

  # Who has the better weapon for the situation. Apart from `modifiers`, as its size is suggested.
  better_weapon:
    hero: 1
    enemy: -1

  fire_modes:
    single: {shots: 1, bonus: 0}
    burst: {shots: 3, bonus: 1}
    full_auto: {shots: 10, bonus: 2}

  # The shots in one magazine, and the fastest fire mode that the gun has.
  guns:
    pistol: {magazine: 6, fastest: single}
    rifle: {magazine: 5, fastest: single}
    assault_rifle: {magazine: 20, fastest: full_auto}

  # Damage to the hero, by the enemy's weapon and the hero's result.
  weapons:
    ordinary: {fumble: 2, failure: 1, mutual_miss: 0, partial: 1, success: 0, critical: 0}
    special: {fumble: 3, failure: 2, mutual_miss: 0, partial: 1, success: 0, critical: 0}

  # `damage` is what takes a healthy hero here, `thirds` what is left of the base speed.
  statuses:
    healthy: {damage: 0, penalty: 0, thirds: 3}
    wounded: {damage: 1, penalty: -2, thirds: 2}
    crippled: {damage: 2, penalty: -4, thirds: 1}
    unconscious: {damage: 3, thirds: 0}      # makes no rolls, so has no penalty

  # What the GM may add to a fumble or a partial.
  injuries: [dead_limb, immobilised, stunned]

  # What the hero's result takes from a foe, in halves of a point of health.
  halves_lost: {fumble: 0, failure: 0, mutual_miss: 0, partial: 1, success: 2, critical: 2}

  # The numbers of the ready-made enemies; the bestiary has their words.
  # `health` is how many clean hits bring one down.
  foes:
    thug: {rank: rookie, weapon: ordinary, health: 1}
    wolf: {rank: rookie, weapon: ordinary, health: 1}
    mercenary: {rank: veteran, weapon: ordinary, health: 1}
    bomber: {rank: veteran, weapon: special, health: 1}
    duellist: {rank: elite, weapon: ordinary, health: 1}
    troll: {rank: veteran, weapon: ordinary, health: 3}
    war_machine: {rank: elite, weapon: special, health: 4}
    guard: {rank: rookie, weapon: ordinary, health: 1}
    swarm: {rank: rookie, weapon: ordinary, health: 3}
    automaton: {rank: elite, weapon: ordinary, health: 2}
    pirate_captain: {rank: veteran, weapon: ordinary, health: 2}
    sorcerer: {rank: elite, weapon: special, health: 1}
    wyvern: {rank: veteran, weapon: special, health: 3}

  # The book's own fights.
  encounters:
    first_fight: {foes: "mercenary, 2 thugs"}
    with_bomber: {foes: "mercenary, 2 thugs, bomber"}
    thug_each: {foes: "mercenary, 4 thugs"}
    # The adventure's.
    dock_yard: {foes: 3 guards, gm: true}
    mail_room: {foes: automaton, gm: true}
    wreckers: {foes: "pirate captain, 2 thugs", gm: true}

# The entries are in en/bestiary.yaml. Each takes its numbers from its row of `foes`.
kinds:
  bestiary:
    fields:
      foe: {of: foes}
      text: long_text
      wants: long_text
      tactics: long_text
      way_round: long_text
    derived:
      rank: foes[foe].rank
      penalty: ranks[rank].penalty
      damage: foes[foe].weapon
      health: foes[foe].health

formulas:
  attribute_count: >-
    attribute_slots.speciality.count + attribute_slots.hobby.count + attribute_slots.minor.count

  # Two heroes who work together use the lower bonus.
  shared_bonus: {inputs: [bonus, helper], formula: "min(bonus, helper)"}

  # The rule of three: only the highest rank counts, and only so many attackers.
  outnumbered:
    inputs: [attackers]
    formula: extra_attacker * (min(attackers, most_attackers) - 1)
  opposition:
    inputs: [rank, attackers]
    formula: ranks[rank].penalty + outnumbered(attackers)
  attackers_each:              # shared evenly, and rounded up
    inputs: [enemies, heroes]
    formula: min(most_attackers, (enemies + heroes - 1) // heroes)

  speed_when: {inputs: [status], formula: "base_speed * statuses[status].thirds // 3"}
  wounded_enemy_speed: base_speed // 2
  status_after:
    inputs: [status, damage]
    outcomes:
      healthy: statuses[status].damage + damage < statuses.wounded.damage
      wounded: statuses[status].damage + damage < statuses.crippled.damage
      crippled: statuses[status].damage + damage < statuses.unconscious.damage
    otherwise: unconscious

  # Half the penalty; -3 becomes -2.
  after_first_aid: {inputs: [penalty], formula: penalty // 2}
  hours_to_heal:
    inputs: [points, resting, technology]
    formula: >-
      points * (resting_hours if resting else healing_hours)
      // (technology_speedup if technology else 1)
  vacuum_seconds_left: revival_minutes * 60 - vacuum_grace_seconds

checks:
  # A roll of 2 is the dice 1 and 1; a roll of 3 is 1 and 2.
  action:
    dice: {roll: 2d6}
    inputs: {modifier: -8..8}
    outcomes:
      fumble: roll == 2
      failure: roll == 3 or roll + modifier < partial_from
      partial: roll + modifier < success_from
      success: roll + modifier < critical_from
    otherwise: critical
  helped_action: {like: action, dice: {roll: 3d6kh2}}

  # In combat the lowest partial total is a miss for both sides.
  combat:
    like: action
    outcomes:
      fumble: roll == 2
      failure: roll == 3 or roll + modifier < partial_from
      mutual_miss: roll + modifier == partial_from
      partial: roll + modifier < success_from
      success: roll + modifier < critical_from
    otherwise: critical
  helped_combat: {like: combat, dice: {roll: 3d6kh2}}

  # Damage to the hero in one exchange.
  harm:
    dice: {roll: 2d6}
    inputs:
      modifier: -8..8
      special: {values: [false, true], default: false}
    result: weapons['special' if special else 'ordinary'][combat(modifier, roll=roll)]

  revive:
    dice: {roll: 2d6}
    inputs:
      modifier: {from: -8, to: 8, default: 0}
      alone: {values: [false, true], default: false}
    outcomes:
      dead: action(modifier + revival_alone * alone, roll=roll) in ('fumble', 'failure')
      crippled: action(modifier + revival_alone * alone, roll=roll) == 'partial'
    otherwise: wounded

tables:
  action_odds:
    axes: {modifier: -8..8, outcome: {outcomes: action}}
    value: chance(action(modifier) == outcome)
  helped_action_odds:
    axes: {modifier: -8..8, outcome: {outcomes: helped_action}}
    value: chance(helped_action(modifier) == outcome)
  combat_odds:
    axes: {modifier: -8..8, outcome: {outcomes: combat}}
    value: chance(combat(modifier) == outcome)
  helped_combat_odds:
    axes: {modifier: -8..8, outcome: {outcomes: helped_combat}}
    value: chance(helped_combat(modifier) == outcome)

  # The same odds side by side, alone and with help.
  action_pairs:
    axes: {outcome: {outcomes: action}, modifier: -8..8}
    columns:
      alone: chance(action(modifier) == outcome)
      helped: chance(helped_action(modifier) == outcome)
  combat_pairs:
    axes: {outcome: {outcomes: combat}, modifier: -8..8}
    columns:
      alone: chance(combat(modifier) == outcome)
      helped: chance(helped_combat(modifier) == outcome)

  at_least:
    axes: {modifier: -8..8, helped: [false, true]}
    columns:
      partial: >-
        chance(helped_action(modifier) in ('partial', 'success', 'critical')) if helped
        else chance(action(modifier) in ('partial', 'success', 'critical'))
      combat_partial: >-
        chance(helped_combat(modifier) in ('partial', 'success', 'critical')) if helped
        else chance(combat(modifier) in ('partial', 'success', 'critical'))
      success: >-
        chance(helped_action(modifier) in ('success', 'critical')) if helped
        else chance(action(modifier) in ('success', 'critical'))

  # The chance of a partial or better, alone and with a helper of each bonus.
  help:
    axes: {bonus: 0..3}
    columns:
      alone: chance(action(bonus) not in ('fumble', 'failure'))
      helper_0: chance(helped_action(shared_bonus(bonus, 0)) not in ('fumble', 'failure'))
      helper_1: chance(helped_action(shared_bonus(bonus, 1)) not in ('fumble', 'failure'))
      helper_2: chance(helped_action(shared_bonus(bonus, 2)) not in ('fumble', 'failure'))
      helper_3: chance(helped_action(shared_bonus(bonus, 3)) not in ('fumble', 'failure'))
  # What help adds to that chance, when the helper's bonus is so many points lower.
  help_gain:
    axes: {modifier: -4..4, behind: 0..3}
    value: >-
      chance(helped_action(modifier - behind) not in ('fumble', 'failure'))
      - chance(action(modifier) not in ('fumble', 'failure'))

  task_odds:
    axes: {penalty: [0, -1, -2, -3, -4], bonus: 0..3}
    columns:
      partial: chance(action(bonus + penalty) not in ('fumble', 'failure'))
      success: chance(action(bonus + penalty) in ('success', 'critical'))

  modifiers:
    axes: {circumstance: modifiers}
    columns:
      modifier: modifiers[circumstance]
  better_weapon:
    axes: {holder: better_weapon}
    columns:
      modifier: better_weapon[holder]

  rule_of_three:
    axes: {rank: ranks, attackers: 1..3}
    value: opposition(rank, attackers)
  opposition_odds:
    axes: {rank: ranks, attackers: 1..3, bonus: 0..3}
    columns:
      win: chance(combat(bonus + opposition(rank, attackers)) in ('success', 'critical'))
      hurt: chance(harm(bonus + opposition(rank, attackers)) > 0)

  fire_modes:
    axes: {fire_mode: fire_modes}
    columns:
      shots: fire_modes[fire_mode].shots
      bonus: fire_modes[fire_mode].bonus
  guns:
    axes: {gun: guns}
    columns:
      magazine: guns[gun].magazine
      carried: starting_magazines * guns[gun].magazine
      fastest: guns[gun].fastest
  fire_odds:
    axes: {fire_mode: fire_modes, modifier: -2..3}
    value: chance(combat(modifier + fire_modes[fire_mode].bonus) in ('success', 'critical'))

  damage:
    axes: {weapon: weapons, outcome: {outcomes: combat, values: [fumble, failure, partial]}}
    value: weapons[weapon][outcome]
  damage_odds:
    axes: {modifier: -8..8, special: [false, true]}
    columns:
      none: chance(harm(modifier, special) == 0)
      one: chance(harm(modifier, special) == 1)
      two: chance(harm(modifier, special) == 2)
      three: chance(harm(modifier, special) == 3)
      average: mean(harm(modifier, special))

  statuses:
    axes: {status: statuses}
    columns:
      penalty: statuses[status].penalty
      speed: speed_when(status)
  status_odds:
    axes:
      status: {of: statuses, values: [healthy, wounded, crippled]}
      bonus: 0..3
    columns:
      partial: chance(action(bonus + statuses[status].penalty) not in ('fumble', 'failure'))
      success: chance(action(bonus + statuses[status].penalty) in ('success', 'critical'))

  revival:
    axes: {alone: [false, true], modifier: -4..3, outcome: {outcomes: revive}}
    value: chance(revive(modifier, alone) == outcome)

  healing:
    axes: {penalty: [-1, -2, -3, -4]}
    columns:
      time: hours_to_heal(-penalty, false, false)
      rest: hours_to_heal(-penalty, true, false)
      technology: hours_to_heal(-penalty, false, true)
      technology_rest: hours_to_heal(-penalty, true, true)
      mana: -penalty * healing_mana
      first_aid: after_first_aid(penalty)

  foes:
    axes: {foe: foes}
    columns:
      rank: foes[foe].rank
      penalty: ranks[foes[foe].rank].penalty
      weapon: foes[foe].weapon
      health: foes[foe].health
  foe_odds:
    axes: {foe: foes, number: [1, 2, 4, 6]}
    value: win_chance(number, foe, fights=500)
  encounter_odds:
    axes:
      encounter: {of: encounters, values: [first_fight, with_bomber, thug_each]}
      fighting_attribute: [highest, hobby, minor]
    value: win_chance(encounter)
  adventure_odds:
    gm: true
    axes:
      encounter: {of: encounters, values: [dock_yard, mail_room, wreckers]}
      fighting_attribute: [highest, hobby, minor]
    value: win_chance(encounter)

character:
  fields:
    name: text
    player: text
    description: long_text
    attributes:
      rows: {name: text, bonus: number}
      limits: {attribute_name: given(name)}
    advantages: list
    flaws: list
    habits: list
    goal: text
    backstory: long_text
    gear: long_text
    status: {of: statuses, default: healthy}
    ammunition: {type: number, in_play: true}
    mana: {type: number, in_play: true}
    effects: {type: text, in_play: true}
  derived:
    penalty: statuses[status].penalty
    speed: speed_when(status)
  limits:
    attribute_bonuses: >-
      count(attributes) == attribute_count
      and count(attributes, bonus == attribute_slots.speciality.bonus) >= attribute_slots.speciality.count
      and count(attributes, bonus == attribute_slots.hobby.bonus) >= attribute_slots.hobby.count
      and count(attributes, bonus == attribute_slots.minor.bonus) >= attribute_slots.minor.count
    advantages: count(advantages) == advantage_count
    flaws: count(flaws) >= fewest_flaws
    habits: count(habits) >= fewest_habits
    mana: not given(mana) or 0 <= mana <= mana_pool
    ammunition: not given(ammunition) or ammunition >= 0

# Plain tactics, for `rulepress fight`: each hero makes one combat roll a round.
fight:
  encounters: encounters
  fighters:
    character:
      bonus: >-
        fighting_modifier + (best(attributes, bonus) if fighting_attribute == 'highest'
        else 0 if fighting_attribute == 'unfitting' else attribute_slots[fighting_attribute].bonus)
    foes: {}

  state:                       # a foe's health goes in halves, as a partial takes half of one
    status: {start: status, boxes: statuses.unconscious.damage if is_hero else blank}
    halves: {start: 2 * health, boxes: 2 * health}
  out: status == 'unconscious' if is_hero else halves <= 0
  acting: heroes

  turn:
    exchange:
      attackers: attackers_each(standing_enemies, standing_allies)
      modifier: >-
        bonus + statuses[status].penalty
        + (opposition(target.rank, attackers) if target.halves > 1 else outnumbered(attackers))
      result: combat(modifier)
      status: status_after(status, weapons[target.weapon][result])
      target.halves: max(0, target.halves - halves_lost[result])

  # One roll settles both sides' blows, so a foe hits when the hero's roll costs damage.
  hit: >-
    chance(combat(bonus + statuses[status].penalty
    + opposition(target.rank, attackers_each(standing_enemies, standing_allies)))
    in ('partial', 'success', 'critical')) if is_hero
    else chance(weapons[weapon][combat(target.bonus + statuses[target.status].penalty
    + opposition(rank, attackers_each(standing_allies, standing_enemies)))] > 0)

rulings:
  one_attribute: [fields.attributes]
  kept_dice: [checks.helped_action, checks.helped_combat]
  harmless_miss: [lookups.weapons, checks.harm]
  combat_partial: [lookups.weapons, checks.harm]
  wounded_enemy: [formulas.opposition]
  crippled_penalty: [lookups.statuses, tables.statuses, derived.penalty]
  revival_roll: [checks.revive]
  failed_rescue: [checks.revive]
  first_aid: [formulas.after_first_aid]
  healing_points: [formulas.hours_to_heal]

suggestions:
  better_weapon: [lookups.better_weapon]
  advantages: [constants.advantage_bonus]
  mana: [constants.mana_pool, constants.spell_mana]
  magazines: [lookups.guns, constants.starting_magazines]
  shared_roll: []
  time_and_reach: [constants.round_seconds]
  uneven_exchange: []
  creature_health: [lookups.halves_lost]
  lasting_effects: []
  foes: [lookups.foes]
  tactics: [fight.rules]

# The tables are in the chapter of random heroes.
generators:
  character:
    name: {table: names}
    description: {table: stories, column: 1}
    trade: d20
    attributes:
      count: attribute_count
      rows:
        slot: >-
          'speciality' if number <= attribute_slots.speciality.count
          else 'hobby' if number <= attribute_count - attribute_slots.minor.count else 'minor'
        name: {table: trades, at: trade if number == 1 else d20, column: 1}
        bonus: attribute_slots[slot].bonus
    advantages: {table: traits, column: 1, count: advantage_count}
    flaws: {table: traits, column: 2, count: fewest_flaws + (d3 == 3)}
    habits: {table: traits, column: 3, count: fewest_habits}
    goal: {table: stories, column: 2}
    backstory: {table: stories, column: 3}
    gear: {table: trades, at: trade, column: 2}
