title: Real-Time 2d6
subtitle: Any world, two dice, and everyone acts at once
credits: Mechanics by the unnamed author of the essay «Как мы играем в ролёвки»
blurb: |
  Agree on a world in a sentence, make a hero out of four trades, and you are playing. Only the players roll,
  and many rolls give you what you wanted at a price.

  In a fight nobody waits for a turn. Everyone declares, everyone rolls, and one throw of two dice says both
  whether you hit and whether you are hit. Fights are short, wounds are serious, and a fallen hero needs a friend.

constants:
  partial_from: Lowest total for a partial
  success_from: Lowest total for a success
  critical_from: Lowest total for a critical
  advantage_count: Advantages of a new hero
  fewest_flaws: Fewest flaws
  fewest_habits: Fewest habits
  base_speed: Base speed, in squares
  most_attackers: Most attackers on one hero
  extra_attacker: Penalty for each extra attacker
  revival_minutes: Minutes to revive a hero
  revival_alone: Penalty for reviving alone
  vacuum_grace_seconds: Seconds of vacuum that only wound
  healing_hours: Hours to heal a point
  resting_hours: Hours to heal a point at rest
  technology_speedup: How many times faster technology heals
  healing_mana: Mana to heal a point
  healing_turns: Turns to heal a point by magic
  advantage_bonus: Bonus for an advantage that helps
  mana_pool: Mana of a hero who has magic
  spell_mana: Mana for a spell
  starting_magazines: Magazines for each gun
  round_seconds: Seconds in a round
  fighting_attribute: {name: The heroes fight with, note: The attribute that they use in a computed fight}
  fighting_modifier: {name: Modifier in a computed fight, note: "For cover, bursts and the like"}

lookups:
  attribute_slots:
    speciality: {name: Speciality, note: What the hero does best.}
    hobby: {name: Hobby or second trade, short: Hobby, note: What the hero does well.}
    minor: {name: Minor attribute, short: Minor, note: What the hero has picked up.}
  ranks:
    rookie: {name: Rookie, note: An untried enemy or an ordinary obstacle.}
    veteran: {name: Veteran, note: An enemy who knows the work or a well-made obstacle.}
    elite: {name: Elite, note: The best of enemies or a hard obstacle.}
  modifiers:
    cover: {name: You have cover, short: Own cover, note: "Stone, wood, a shield or rigid armour."}
    enemy_cover: {name: The enemy has cover, short: Enemy cover, note: "Stone, wood, a shield or rigid armour."}
    bare_hands: {name: Bare hands against a weapon, short: Bare hands, note: They are armed and you are not.}
    two_actions: {name: Two actions in one round, short: Two actions, note: Such as shooting on the run.}
  better_weapon:
    hero: {name: Your weapon suits the situation better, short: Yours is better}
    enemy: {name: The enemy’s weapon suits it better, short: Theirs is better}
  fire_modes:
    single: {name: Single shot, short: Single, note: Saves ammunition.}
    burst: {name: Burst, note: A critical may hit others in a crowd.}
    full_auto: {name: Full auto, short: Auto, note: A critical may hit others in a crowd.}
  guns:
    pistol: {name: Pistol or revolver, short: Pistol}
    rifle: {name: Rifle or shotgun, short: Rifle}
    assault_rifle: Assault rifle
  halves_lost:
    fumble: Fumble
    failure: Failure
    mutual_miss: Mutual miss
    partial: Partial
    success: Success
    critical: Critical
  weapons:
    ordinary: {name: Ordinary, note: "Pistols, assault rifles, knives, clubs, knuckledusters."}
    special: {name: Special, note: "Grenades, ship’s guns, a powder keg. Can take off a limb."}
  statuses:
    healthy: {name: Healthy, note: No penalty and full speed.}
    wounded: {name: Wounded, note: "You roll at {{ statuses.wounded.penalty }} until treated, and are slower."}
    crippled: {name: Crippled, note: "You roll at {{ statuses.crippled.penalty }} until treated, and can barely move."}
    unconscious:
      name: Unconscious
      short: Out
      note: "You make no rolls, and have {{ revival_minutes; plural: minute / minutes }} to be revived."
  injuries:
    dead_limb: {name: Dead limb, note: The hero loses the use of an arm or a leg.}
    immobilised: {name: Immobilised, note: The hero has to crawl.}
    stunned: {name: Knocked out, note: "The hero blacks out, and soon comes round unaided."}
  foes:
    thug: {name: Thug, note: "Carries a club, and is brave only in company."}
    wolf: {name: Wolf, note: Hunts in a pack and goes for whoever stands alone.}
    mercenary: {name: Mercenary, note: Finds cover first and shoots second.}
    bomber: {name: Bomber, note: Lobs grenades from behind the others.}
    duellist: {name: Duellist, note: Picks out the best fighter and insists on a bout.}
    troll: {name: Troll, note: Holds a bridge or a doorway and will not be moved.}
    war_machine: {name: War machine, note: A cannon on legs. It is better outwitted than fought.}
    guard: {name: Guard, note: Calls out a warning first and tries to take prisoners.}
    swarm: {name: Swarm, note: Pours over the nearest hero and counts as one attacker.}
    automaton: {name: Automaton, note: Follows its orders to the letter and never leaves its post.}
    pirate_captain: {name: Pirate captain, note: Boards first and makes for the helm.}
    sorcerer: {name: Sorcerer, note: Throws lightning from as far away as he can.}
    wyvern: {name: Wyvern, note: Dives on anything that flies near its eggs.}
  encounters:
    first_fight: A mercenary and two thugs
    with_bomber: A mercenary, two thugs and a bomber
    thug_each: A mercenary and four thugs
    dock_yard: The watch in the yard
    mail_room: The brass porter
    wreckers: The wreckers come aboard

kinds:
  bestiary:
    name: Bestiary
    fields:
      foe: Row of numbers
      text: Looks
      wants: Wants
      tactics: In a fight
      way_round: Without a fight
      rank: Rank
      penalty: {name: Penalty, note: To the hero’s roll}
      damage: Damage
      health: Health

checks:
  action: {name: Action, note: 2d6 + attribute − penalties}
  helped_action: {name: Action with help, note: The best two of 3d6 + the lower bonus − penalties}
  combat: {name: Combat, note: "2d6 + attribute + modifiers; both sides miss on {{ partial_from }}"}
  helped_combat: {name: Combat with help, note: The best two of 3d6 + the lower bonus + modifiers}
  harm: {name: Harm, note: Damage to the hero in one exchange}
  revive: {name: Revival, note: "An action roll; {{ revival_alone }} with nobody to help"}

inputs:
  roll: Roll
  modifier: {name: Modifier, short: Mod.}
  special: Special damage
  alone: Alone
  helped: With help
  outcome: Result
  bonus: Attribute
  behind: The helper’s bonus is lower by
  penalty: Penalty
  circumstance: Circumstance
  holder: Circumstance
  rank: Highest rank
  attackers: {name: Attackers, short: Foes}
  fire_mode: Fire mode
  gun: Gun
  weapon: Weapon
  status: Status
  foe: Foe
  number: How many
  encounter: Opposition

outcomes:
  fumble: {name: Fumble, note: "You fail, and something bad comes of it."}
  failure: {name: Failure, short: Fail, note: You fail.}
  mutual_miss: {name: Mutual miss, short: Miss, note: "Both sides miss, and nobody is hurt."}
  partial: {name: Partial, note: "All of it at a cost, or part of it for free. The GM picks."}
  success: {name: Success, note: You do it cleanly.}
  critical: {name: Critical, short: Crit, note: "You do it, and you invent an extra benefit."}
  combat.fumble: &combat_fumble
    note: "You miss, and take {{ weapons.ordinary.fumble }} damage ({{ weapons.special.fumble }} from a special weapon)."
  combat.failure: &combat_failure
    note: "You miss, and take {{ weapons.ordinary.failure }} damage ({{ weapons.special.failure }} from a special weapon)."
  combat.partial: &combat_partial
    note: "The enemy is wounded or dead, and you take {{ weapons.ordinary.partial }} damage."
  combat.success: &combat_success
    note: "An ordinary enemy is dead, and you are unhurt."
  combat.critical: &combat_critical
    note: "An ordinary enemy is dead, you are unhurt, and you invent an extra benefit."
  helped_combat.fumble: *combat_fumble
  helped_combat.failure: *combat_failure
  helped_combat.partial: *combat_partial
  helped_combat.success: *combat_success
  helped_combat.critical: *combat_critical
  dead: Dead
  healthy: Healthy
  wounded: Wounded
  crippled: Crippled
  unconscious: Unconscious
  highest: Their highest attribute
  unfitting: No fitting attribute

fields:
  name: {name: Name, also: [Hero, Character]}
  player: Player
  description: {name: Description, note: "Looks, temper and wishes"}
  attributes: {name: Attributes, short: Attribute, note: Trades or clichés; one counts on a roll}
  attributes.name: Attribute
  attributes.bonus: Bonus
  advantages: {name: Advantages, short: Advantage, note: Anything beyond a plain human}
  flaws: {name: Flaws, short: Flaw, note: "Bodily, mental or social"}
  habits: {name: Habits, short: Habit, note: For colour only}
  goal: {name: Goal, also: [Goal in life]}
  backstory: {name: Backstory, also: [Background]}
  gear: {name: Gear, also: [Equipment]}
  status: {name: Status, note: One step down for each point of damage}
  ammunition: {name: Ammunition, short: Ammo}
  mana: Mana
  effects: {name: Effects, note: "Dead limb, immobilised, knocked out"}
  penalty:
    name: Penalty
    note: "Wounded {{ statuses.wounded.penalty }}, crippled {{ statuses.crippled.penalty }}"
  speed:
    name: Speed
    note: "{{ base_speed }} squares; wounded {{ speed_when('wounded') }}, crippled {{ speed_when('crippled') }}"

limits:
  attribute_bonuses: >-
    A hero has {{ attribute_count; words }} attributes:
    {{ attribute_slots.speciality.count; words }} at {{ attribute_slots.speciality.bonus; signed }},
    {{ attribute_slots.hobby.count; words }} at {{ attribute_slots.hobby.bonus; signed }} and
    {{ attribute_slots.minor.count; words }} at {{ attribute_slots.minor.bonus; signed }}. This hero has a different set.
  advantages: "A hero has {{ advantage_count; words; plural: advantage / advantages }}; this one has {{ count(advantages) }}."
  flaws: "A hero needs at least {{ fewest_flaws; words; plural: flaw / flaws }}; this one has {{ count(flaws) }}."
  habits: "A hero needs at least {{ fewest_habits; words; plural: habit / habits }}; this one has {{ count(habits) }}."
  attribute_name: "An attribute has no name. Write the trade or the cliché that its bonus is for."
  mana: "A hero has from 0 to {{ mana_pool }} mana; this one has {{ mana }}."
  ammunition: "A hero cannot have fewer than 0 shots; this one has {{ ammunition }}."

tables:
  action_odds:
    name: Out of combat, alone (% of rolls)
  helped_action_odds:
    name: Out of combat, with help (% of rolls)
  combat_odds:
    name: In combat, alone (% of rolls)
  helped_combat_odds:
    name: In combat, with help (% of rolls)
  action_pairs:
    name: Out of combat (% of rolls)
    note: The large figure is for a hero alone, and the small one for a hero with help.
    columns: {alone: Alone, helped: With help}
  combat_pairs:
    name: In combat (% of rolls)
    note: The large figure is for a hero alone, and the small one for a hero with help.
    columns: {alone: Alone, helped: With help}
  at_least:
    name: This result or a better one (% of rolls)
    note: A success is as likely in combat as out of it.
    columns: {partial: Partial, combat_partial: Partial in combat, success: Success}
    headers: {helped: "{{ helped; either: With help / Alone }}"}
  help:
    name: When help pays (% partial or better)
    note: Out of combat, with no penalty.
    axes: {bonus: Your bonus}
    columns: {alone: Alone, helper_0: Help +0, helper_1: Help +1, helper_2: Help +2, helper_3: Help +3}
  help_gain:
    name: What help adds to the chance of a partial or better (percentage points)
    note: Out of combat. A minus means that you do better alone.
    axes: {modifier: Your modifier}
  task_odds:
    name: Tasks out of combat (% partial or better)
    note: The small figure is the chance of a success or better.
    columns: {partial: Partial or better, success: Success or better}
  modifiers:
    name: Modifiers in a fight
    columns: {modifier: Modifier}
  better_weapon:
    name: The better weapon
    note: Never on top of the penalty for bare hands.
    columns: {modifier: Modifier}
  rule_of_three:
    name: The rule of three (penalty to your roll)
    note: "Enemies past the first {{ most_attackers; words }} cannot attack you."
  opposition_odds:
    name: One exchange (% success or better)
    note: The small figure is the chance that the hero is hurt.
    columns: {win: Success or better, hurt: You are hurt}
  fire_modes:
    name: Fire modes
    columns: {shots: Shots fired, bonus: Bonus}
  guns:
    name: Guns
    columns: {magazine: Shots in a magazine, carried: Shots carried, fastest: Fastest fire mode}
  fire_odds:
    name: What ammunition buys (% success or better)
    axes: {modifier: Modifier before the fire mode}
  damage:
    name: Damage you take (points)
    note: Any other result leaves you unhurt.
    axes: {outcome: Your result}
  damage_odds:
    name: Damage taken in one exchange (% of rolls, and the mean in points)
    columns: {none: "0", one: "1", two: "2", three: "3", average: Mean}
    headers: {special: "{{ special; either: Special damage / Ordinary damage }}"}
  statuses:
    name: Statuses
    note: Speed is in squares. An unconscious hero makes no rolls.
    columns: {penalty: Penalty, speed: Speed}
  status_odds:
    name: Acting while hurt (% partial or better)
    note: Out of combat, with no other penalty. The small figure is the chance of a success or better.
    columns: {partial: Partial or better, success: Success or better}
  revival:
    name: Revival (% of rolls)
    note: "The columns for a hero alone already include the {{ revival_alone }}."
    headers: {alone: "{{ alone; either: Alone / With a rescuer }}"}
  healing:
    name: Getting rid of a penalty
    note: At rest means dry, warm and fed.
    columns:
      time: Time, hours
      rest: Time at rest, hours
      technology: Technology, hours
      technology_rest: Technology at rest, hours
      mana: Magic, mana
      first_aid: Left after first aid
  foes:
    name: Ready-made foes
    columns: {rank: Rank, penalty: Penalty, weapon: Damage, health: Health}
  attribute_odds:
    axes: {penalty: Task’s penalty}
  status_card:
    columns: {partial: Partial, success: Success}
  help_card:
    axes: {bonus: You}
    columns: {alone: Alone, helper_0: "+0", helper_1: "+1", helper_2: "+2", helper_3: "+3"}
  foe_odds:
    name: How often the four ready-made heroes win (%)
    note: "They fight with {{ fighting_attribute; lower }}."
  encounter_odds:
    name: How often the heroes win, by the attribute that they fight with (%)
    headers:
      fighting_attribute: >-
        {{ attribute_slots['speciality' if fighting_attribute == 'highest' else fighting_attribute].bonus; signed }}
  adventure_odds:
    name: How often four unhurt heroes win tonight’s fights (%)
    axes: {encounter: Fight}
    headers:
      fighting_attribute: >-
        {{ attribute_slots['speciality' if fighting_attribute == 'highest' else fighting_attribute].bonus; signed }}

charts:
  action_bars: {name: "What a modifier is worth, out of combat (% of rolls)"}
  helped_action_bars: {name: "A modifier’s worth out of combat, with help (% of rolls)"}
  combat_bars: {name: "What a modifier is worth in combat (% of rolls)"}
  helped_combat_bars: {name: "A modifier’s worth in combat, with help (% of rolls)"}
  damage_bars:
    name: Damage taken in one exchange (% of rolls)
    columns: {none: Unhurt, one: 1 point, two: 2 points}

rulings:
  one_attribute:
    name: One attribute to a roll
    text: However many of your attributes fit, only one of them counts on a roll.
    open: Whether attributes add up when several fit.
    other: Every attribute that fits is added.
  kept_dice:
    name: Unlucky dice with help
    text: With help, only the two dice that you keep can make a fumble or an automatic failure.
    open: Which dice can show 1 and 1, or 1 and 2.
    other: Any two count, so help makes fumbles likelier.
  harmless_miss:
    name: A mutual miss is harmless
    text: Nobody takes damage from a mutual miss.
    open: "A total of {{ partial_from }} is a miss in combat, but also lies in the band of the partial, which hurts."
    other: The hero takes the damage of a partial.
  combat_partial:
    name: A partial in combat
    text: >-
      A partial in combat always costs the hero
      {{ weapons.ordinary.partial; words; plural: point / points }} of damage. The GM decides whether the enemy
      is dead or only wounded.
    open: Whether the hero is hurt if the enemy is only wounded.
    other: The GM may wound the enemy at no cost.
  wounded_enemy:
    name: Wounded enemies
    text: >-
      A wounded enemy counts as a rookie: it gives you no penalty for its rank. It is still one of the
      attackers when you are outnumbered.
    open: The designer takes 2 from a wounded enemy’s rolls, but enemies never roll.
  crippled_penalty:
    name: Wound penalties do not add up
    text: >-
      The {{ statuses.crippled.penalty }} of a crippled hero replaces the {{ statuses.wounded.penalty }}
      of a wounded one.
    open: Whether the second penalty comes on top of the first.
    other: "They add up to {{ statuses.wounded.penalty + statuses.crippled.penalty }}."
  revival_roll:
    name: The revival roll
    text: >-
      Revival is read as an ordinary action, even in a fight. The patient’s status gives no penalty, but a
      wounded rescuer takes the penalty for their own wounds.
    open: Which kind of roll it is, and whose wounds count.
    other: The rescuer ignores their own wounds too.
  failed_rescue:
    name: One roll for a life
    text: There is only one revival roll. If the rescuer fails it, the patient dies.
    open: What happens when a rescuer fails.
    other: The patient still gets a roll of their own when the time runs out.
  first_aid:
    name: First aid works once
    text: >-
      First aid needs no roll, and you can give it to yourself. It works once for each injury, and halves
      −3 to {{ after_first_aid(-3) }}. New damage brings the full penalty of your new status.
    open: Whether it takes a roll, whether it can be repeated, and how to halve −3.
    other: It can be repeated, and −3 becomes −1.
  healing_points:
    name: Healing goes point by point
    text: >-
      Healing takes away one point of penalty at a time, not a whole status. Look at the penalty after each
      point is healed: at {{ statuses.wounded.penalty }} or better a crippled hero becomes wounded, and at
      {{ statuses.healthy.penalty }} any hero is healthy.
    open: Whether time removes one point or one status.
    other: Each period of healing restores a whole status.

suggestions:
  better_weapon:
    name: The better weapon
    text: >-
      Roll at {{ better_weapon.hero; signed }} when your weapon suits the situation better, and at
      {{ better_weapon.enemy; signed }} when the enemy’s does. If you already take the penalty for bare
      hands, do not take this one too.
  advantages:
    name: What an advantage does
    text: >-
      An advantage lets you do what others cannot: with wings you simply fly, and roll only if that could go
      wrong. When it helps with something that anyone could try, add {{ advantage_bonus; signed }} to the roll.
      Only one advantage counts on a roll, and not if it already gives you cover or the better weapon.
  mana:
    name: Mana and spells
    text: >-
      A hero who has magic as an advantage has {{ mana_pool }} mana, and gets it all back after a night’s
      sleep. A spell is an action that costs {{ spell_mana }} mana, even if it fails. It must suit your kind of magic,
      and does about as much as a good tool or weapon would. Roll for it with a fitting attribute and {{ advantage_bonus; signed }} for
      the advantage. Healing magic needs no roll. It works by touch, on you as well as on others, but cannot
      take the place of a revival.
  magazines:
    name: Magazines
    text: >-
      Unless your gear says otherwise, each gun comes with
      {{ starting_magazines; words; plural: magazine / magazines }}, counting the one in it, and they must last
      the adventure. Cross off every shot, whether it hits or not. Reloading is an action. You cannot use a
      fire mode that takes more shots than are left
      in the gun.
  shared_roll:
    name: Sharing a roll
    text: >-
      Count each hero’s wounds and advantage into their bonus before you see whose is lower. If the roll
      brings damage, the two choose which of them takes it.
  time_and_reach:
    name: Time and reach
    text: >-
      A round lasts about {{ round_seconds; words; plural: second / seconds }}. A fist or a blade reaches the next
      square, and a gun or a spell reaches whatever you can see. A diagonal step counts as one square. Two
      actions in one round share one roll, and if there is nothing to roll for, you simply do both.
  uneven_exchange:
    name: Uneven exchanges
    text: >-
      However many enemies attack you, you roll once, hit only the one that you named, and take damage
      once. It is special damage if any of them uses a special weapon. An enemy fights back against every hero
      who attacks it, even in the round in which it falls. If you are attacked while doing something
      else, one roll decides both your action and your damage, and you hurt nobody. If no enemy can
      reach you or shoot at you, you take no damage, whatever you roll.
  creature_health:
    name: Creatures with health
    text: >-
      Draw two boxes for each point of a creature’s health. Cross off {{ halves_lost.success; words }} for a success,
      {{ halves_lost.critical; words }} for a critical and {{ halves_lost.partial; words }} for a partial. With
      one box left the creature is a wounded enemy, and with none it is
      down. A second partial likewise finishes a wounded ordinary enemy.
  lasting_effects:
    name: How long an effect lasts
    text: >-
      A hero who is knocked out comes round when the fight is over. A dead limb, or legs that will not
      carry you, mend when you are healthy again.
  foes:
    name: Ready-made foes
    text: >-
      A foe with a health of 1 is an ordinary enemy, and any other is a special creature. Each moves
      {{ base_speed; words; plural: square / squares }} in a round.
  tactics:
    name: Plain tactics
    text: >-
      Each standing hero makes one combat roll a round, against the target’s rank. They roll one after
      another, so the first runs the most risk. The foes are shared evenly among the heroes, at most
      {{ most_attackers; words }} to each. A partial costs the hero a point of damage and the foe one box of
      health. A foe with one box left gives no penalty for its rank. Nobody helps or gives first aid.

fight:
  assumes: >-
    Each standing hero makes one combat roll a round, with {{ fighting_attribute; lower }} and
    {{ fighting_modifier; signed }} for cover and the like. They roll one after another, so the first runs the most
    risk. The foes are shared evenly among the heroes, at most {{ most_attackers; words }} to each. A partial costs
    the hero a point of damage and the foe one box of health. A foe with one box left gives no penalty for its
    rank. Nobody helps.
  damage: >-
    {{ weapons[weapon].fumble }} on a fumble, {{ weapons[weapon].failure }} on a failure,
    {{ weapons[weapon].partial }} on a partial
  hit: One roll settles both blows, and a partial is a hit for each side.
  names:
    weapon: Damage
    halves: Health boxes
    exchange: Exchange
    result: Result

glossary:
  advantage: {name: Advantage, note: Something a hero has or can do that a plain human cannot.}
  attribute: {name: Attribute, note: A trade or a cliché whose bonus is added to the rolls that it fits.}
  burst: {name: Burst, note: "{{ fire_modes.burst.shots; plural: shot / shots }} fired together, for {{ fire_modes.burst.bonus; signed }}."}
  cover: {name: Cover, note: "Stone, wood, a shield or rigid armour between a fighter and harm."}
  crippled: {name: Crippled, note: "The status below wounded: {{ statuses.crippled.penalty }} to rolls, speed {{ speed_when('crippled') }}."}
  critical: {name: Critical, note: A success with an extra benefit that the player invents.}
  dead: {name: Dead, note: What a failed revival leaves. No wound kills a hero outright.}
  dead_limb: {name: Dead limb, note: An effect that takes away the use of an arm or a leg.}
  declaration: {name: Declaration, note: What a player says their hero will do.}
  elite: {name: Elite, note: "The highest usual rank: {{ ranks.elite.penalty }} to the hero’s roll."}
  failure: {name: Failure, note: The action does not work.}
  first_aid: {name: First aid, note: A turn spent to halve a penalty or to revive a hero.}
  flaw: {name: Flaw, note: "A bodily, mental or social trouble that sets a hero apart."}
  fumble: {name: Fumble, note: "Double ones: a failure with a bad consequence."}
  gm: {name: Game Master (GM), note: The player who speaks for the world and never rolls.}
  goal: {name: Goal and backstory, note: "What a hero wants from life, and what came before play."}
  habit: {name: Habit, note: A mannerism with no effect on the dice.}
  healthy: {name: Healthy, note: The status of an unhurt hero.}
  help: {name: Help, note: "Two heroes on one roll: the best two of three dice, and the lower bonus."}
  immobilised: {name: Immobilised, note: An effect that leaves a hero able only to crawl.}
  magazine: {name: Magazine, note: The shots that a gun holds. Changing it is an action.}
  mana: {name: Mana, note: What a hero spends to cast spells and to heal by magic.}
  modifier: {name: Modifier, note: "The attribute, bonuses and penalties of a roll, added together."}
  mutual_miss: {name: Mutual miss, note: "A total of {{ partial_from }} in combat: neither side hits."}
  ordinary_damage: {name: Ordinary damage, note: "What blades, clubs and small arms do."}
  partial: {name: Partial, note: "All that you wanted at a cost, or part of it for free."}
  revival: {name: Revival, note: The roll that decides whether an unconscious hero lives.}
  rookie: {name: Rookie, note: The lowest rank of enemy.}
  round: {name: Round, note: "Everyone declares, everyone rolls, and the GM tells what happened."}
  rule_of_three: {name: Rule of three, note: "No more than {{ most_attackers; words }} enemies attack one hero in a round, and only the highest rank counts."}
  special_damage: {name: Special damage, note: What explosions and heavy guns do.}
  stunned: {name: Knocked out, note: An effect that takes a hero out for a while without risk of death.}
  success: {name: Success, note: The action works cleanly.}
  unconscious: {name: Unconscious, note: "The last status: no rolls, and {{ revival_minutes; plural: minute / minutes }} to be revived."}
  veteran: {name: Veteran, note: "The middle rank of enemy: {{ ranks.veteran.penalty }} to the hero’s roll."}
  wounded: {name: Wounded, note: "The status below healthy: {{ statuses.wounded.penalty }} to rolls, speed {{ speed_when('wounded') }}."}

blocks:
  sheet_attributes:
    name: Attributes
    note: Out of combat, your chance of a partial or better (%), by your status and the task’s penalty
  sheet_task_odds:
    name: "{{ state }} ({{ statuses[state].penalty }})"
    short: "Task {{ ranks[rank].penalty }}"
  sheet_combat:
    name: In combat
    note: Your chance to hit one enemy (%), by your status and the enemy’s rank
  # The sheet does not use this one, but a house rule's may.
  sheet_clean: {name: Without a cost, note: "Your chance of a full or a critical success, in %"}
  sheet_odds:
    name: "{{ state }} ({{ statuses[state].penalty }})"
    short: "{{ rank }}"
  sheet_no_attribute: None that fits
  sheet_reading:
    name: Roll 2d6 + attribute − penalties.
    note: >-
      Add only one attribute. {{ ruling: one_attribute }}
      A good lock or a veteran gives {{ ranks.veteran.penalty }}, and a hard lock or an elite enemy {{ ranks.elite.penalty }}.
      With {{ partial_from }} or more you succeed in part or at a cost, with {{ success_from }} or more cleanly, and
      with {{ critical_from }} or more you name an extra benefit. Dice of 1 and 1 fumble and 1 and 2 fail,
      whatever the bonus. In combat a total of {{ partial_from }} is a miss for both sides, and a partial
      hurts you as well as the enemy. {{ ruling: combat_partial }}
  sheet_condition: In play

  # On both the screen and the handouts.
  aid_bands:
    name: Reading the dice
    note: 2d6 + attribute − penalties
    text: |
      | Roll | Result | The first line that fits decides |
      |---|---|---|
      | {{ dice: 1, 1 }} | **Fumble** | It fails, and things get worse. |
      | {{ dice: 1, 2 }} | **Failure** | It fails, whatever the bonus. |
      | **≤ {{ partial_from - 1 }}** | **Failure** | It fails. |
      | **{{ partial_from }}–{{ success_from - 1 }}** | **Partial** | All at a cost, or part for free: the GM picks. |
      | **{{ success_from }}–{{ critical_from - 1 }}** | **Success** | It works cleanly. |
      | **{{ critical_from }}+** | **Critical** | It works, and the player invents a benefit. |

      Double six is nothing special. If nobody can think of a benefit or a consequence, count a plain success or failure.
  aid_help:
    name: Help
    text: |
      Roll **three dice** and drop the lowest. Add the **lower** of the two heroes’ bonuses.
      Only the two that you keep count for {{ dice: 1, 1 }} and {{ dice: 1, 2 }}. {{ ruling: kept_dice }}
  aid_supplies:
    name: Advantages, mana and magazines
    text: >-
      An **advantage** that helps gives {{ advantage_bonus; signed }}. A hero with magic has **{{ mana_pool }} mana** a
      day, and a spell costs {{ spell_mana }}. A **magazine** holds {{ guns.pistol.magazine }} shots in a pistol,
      {{ guns.rifle.magazine }} in a rifle and {{ guns.assault_rifle.magazine }} in an assault rifle. Each gun comes with
      {{ starting_magazines; words }}, and reloading is an action. {{ suggested: magazines }}
  aid_round: {name: The round, note: everyone acts at once}
  step_declare:
    name: Declare
    text: "Each hero takes one action, such as attacking or moving, or two together at **{{ modifiers.two_actions }}**."
  step_roll: {name: Roll, text: "Only players roll. One roll settles both sides’ blows."}
  step_tell: {name: Tell, text: "The GM turns all the results into one scene."}
  aid_exchange:
    name: The exchange
    note: 2d6 + attribute + modifiers
    text: |
      | Roll | Result | Hero takes | If special | Enemy |
      |---|---|:-:|:-:|---|
      | {{ dice: 1, 1 }} | **Fumble** | **{{ weapons.ordinary.fumble; dash }}** | **{{ weapons.special.fumble; dash }}** | unhurt |
      | {{ dice: 1, 2 }} or **≤ {{ partial_from - 1 }}** | **Failure** | **{{ weapons.ordinary.failure; dash }}** | **{{ weapons.special.failure; dash }}** | unhurt |
      | **{{ partial_from }}** | **Mutual miss** {{ ruling: harmless_miss }} | {{ weapons.ordinary.mutual_miss; dash }} | {{ weapons.special.mutual_miss; dash }} | unhurt |
      | **{{ partial_from + 1 }}–{{ success_from - 1 }}** | **Partial** {{ ruling: combat_partial }} | **{{ weapons.ordinary.partial; dash }}** | **{{ weapons.special.partial; dash }}** | wounded or dead |
      | **{{ success_from }}–{{ critical_from - 1 }}** | **Success** | {{ weapons.ordinary.success; dash }} | {{ weapons.special.success; dash }} | dead |
      | **{{ critical_from }}+** | **Critical** | {{ weapons.ordinary.critical; dash }} | {{ weapons.special.critical; dash }} | dead, plus a benefit |

  # The screen.
  screen_roll: {name: The roll, note: only when it could go either way}
  screen_quality: {name: Penalty for a thing, note: worse only if it is unique}
  screen_ordinary_thing: Ordinary
  screen_good_thing: Well made
  screen_hard_thing: Like a hard lock
  screen_help:
    name: When help pays
    note: "% partial or better"
    text: Out of combat, with no penalty. The columns are the helper’s bonus.
  screen_costs:
    name: A price for a partial
    text: Lost time, noise, broken gear, an awkward promise.
  screen_action_odds:
    name: Odds out of combat
    note: "% of rolls"

  screen_combat: Combat
  screen_three:
    name: The rule of three
    note: "at most {{ most_attackers; words }} attack one hero"
    text: "Only the highest rank counts, with {{ extra_attacker }} for each attacker after the first. Only a unique foe outranks the elite."
  screen_enemies:
    name: Hurt enemies
    text: >-
      A wounded enemy gives no penalty for rank, but still counts as an attacker. {{ ruling: wounded_enemy }} Its speed is
      {{ wounded_enemy_speed }}. A special creature has two boxes for each point of health: cross off
      {{ halves_lost.success; words }} for a success and {{ halves_lost.partial; words }} for a partial.
      {{ suggested: creature_health }}
  screen_modifiers: {name: Modifiers, text: "Cover is stone, wood, a shield or rigid armour."}
  screen_modifier: "{{ circumstance; short }}"
  screen_wounded: Wounded
  screen_crippled: Crippled
  screen_fire: {name: Fire modes, text: "In a crowd, a critical may hit others too."}
  screen_fire_mode: {name: "{{ mode }}", note: "{{ fire_modes[mode].shots; plural: shot / shots }}"}
  screen_better_weapon: {name: Better weapon, note: never on top of bare hands}
  screen_holder: "{{ holder == 'hero'; either: The hero’s / The enemy’s }}"

  screen_harm: Harm and healing
  screen_damage:
    name: Damage
    note: on any risky roll
    text: >-
      Ordinary: blades, clubs, small arms. Special: blasts and heavy guns; it can take off a limb.
      Out of combat, a total of {{ partial_from }} is a partial, and on a partial the hero may do only part of
      it and stay unhurt.
  screen_statuses:
    name: Statuses
    text: Each point of damage is one step down. Speed is in squares. An unconscious hero makes no rolls. No wound kills outright.
  screen_effects: {name: Effects, note: on a fumble or a partial}
  screen_revival:
    name: Revival
    text: >-
      Within **{{ revival_minutes; plural: minute / minutes }}** a rescuer rolls, hindered only by their own
      wounds. {{ ruling: revival_roll }} If nobody comes, the hero rolls at **{{ revival_alone }}**.
  screen_revival_results:
    name: The patient is
    text: "Dice of 1 and 1, or 1 and 2, mean death. There is no mutual miss, and no second try. {{ ruling: failed_rescue }}"
  screen_dead: {name: Dead, text: "≤ {{ value }}"}
  screen_wakes_crippled: {name: Crippled, text: "{{ value }}–{{ success_from - 1 }}"}
  screen_wakes_wounded: {name: Wounded, text: "{{ value }}+"}
  screen_revival_odds:
    name: Odds of revival
    note: "% of rolls"
    text: "The rows for a hero alone already include the {{ revival_alone }}."
  screen_first_aid:
    name: First aid
    text: >-
      It takes a turn and **halves the penalty**, once for each injury. {{ ruling: first_aid }} The status stays. For an unconscious
      hero, it is the revival roll.
  screen_healing:
    name: Healing
    note: to clear a penalty
    text: >-
      At rest means dry, warm and fed. Magic takes {{ healing_turns; words; plural: turn / turns }} for each point.
      Status and speed improve once the penalty has healed to that of the next status up. {{ ruling: healing_points }}
  screen_vacuum:
    name: Vacuum
    note: without a suit
    text: |
      The hero blacks out after **one declaration**, and has **{{ revival_minutes; plural: minute / minutes }}** to live.

      A hero who is rescued within **{{ vacuum_grace_seconds; plural: second / seconds }}** comes round wounded. Any later,
      and it takes a revival.

  screen_opposition: {name: The opposition, note: what the heroes are up against}
  screen_opposition_odds:
    name: One exchange
    note: "% success or better"
    text: The small figure is the chance that the hero is hurt.
  screen_foes: Ready-made foes
  screen_first_fight:
    name: A first fight
    text: We suggest one rookie for every two heroes, and a veteran to lead them.
  screen_foe_odds: {name: Four heroes win, note: "%"}
  screen_combat_odds:
    name: Odds in combat
    note: "% of rolls; the small figure is for a hero with help"

  # The handouts.
  handout_game: The whole game
  handout_idea:
    text: >-
      The GM tells you what your hero sees, and you **declare** what your hero does. If it could go either
      way, **you roll**; the GM never does. Fun comes before any rule on this page.
  handout_penalties:
    name: What to add
    text: |
      **One attribute** that fits, if you have one. {{ ruling: one_attribute }}

      The GM names any **penalty**: {{ ranks.veteran.penalty }} for a good lock, {{ ranks.elite.penalty }} for a hard one.
  handout_modifiers:
    name: Modifiers
    text: |
      | In a fight | Add |
      |---|:-:|
      | Highest rank: veteran, elite | **{{ ranks.veteran.penalty }}, {{ ranks.elite.penalty }}** |
      | Each extra attacker | **{{ extra_attacker }}** |
      | Your cover, their cover | **{{ modifiers.cover; signed }}, {{ modifiers.enemy_cover; signed }}** |
      | Burst of {{ fire_modes.burst.shots }}, full auto of {{ fire_modes.full_auto.shots }} | **{{ fire_modes.burst.bonus; signed }}, {{ fire_modes.full_auto.bonus; signed }}** |
      | Bare hands against a weapon | **{{ modifiers.bare_hands; signed }}** |
      | Better weapon: yours, theirs | **{{ better_weapon.hero; signed }}, {{ better_weapon.enemy; signed }}** {{ suggested: better_weapon }} |

      At most {{ most_attackers; words }} enemies attack you at once. Use only one of the last two lines.
  handout_statuses:
    name: Statuses
    text: >-
      Each point of damage is one step down. Speed is in squares. On a fumble or a partial, the GM may also
      disable a limb, leave you crawling or knock you out.
  handout_dying:
    name: Getting hurt and getting up
    text: |
      **Damage** comes from any risky roll. Grenades and heavy guns do special damage.

      **Revival.** Unconscious, you have {{ revival_minutes; plural: minute / minutes }}. A friend rolls; if
      nobody comes,
      you roll at {{ revival_alone }}. A success leaves you wounded, a partial crippled and a failure
      dead, whoever rolls. {{ ruling: failed_rescue }}

      **First aid** takes a turn and halves your penalty, once for each injury. {{ ruling: first_aid }} Your status stays.

      **Healing** removes a point of penalty in {{ healing_hours; plural: hour / hours }}, or {{ resting_hours }} at rest.
      Technology usually takes {{ hours_to_heal(1, false, true) }}, or {{ hours_to_heal(1, true, true) }} at rest.
      Magic takes {{ healing_turns; words; plural: turn / turns }} and {{ healing_mana }} mana.

      **Vacuum** gives you one declaration and {{ revival_minutes; plural: minute / minutes }} to live. Rescued within
      {{ vacuum_grace_seconds; plural: second / seconds }}, you wake wounded.

  handout_hero: Making a hero
  step_description:
    name: Description
    note: a rough sketch will do
    text: Give your hero a name. Say how they look, what they are like and what they want.
  step_attributes:
    name: Attributes
    note: "invent {{ attribute_count; words }}"
    text: |
      Each is a trade or a cliché. Add its bonus to a roll that it fits, but none may fit everything.

      - {{ attribute_slots.speciality.count; words }} at **{{ attribute_slots.speciality.bonus; signed }}**: your speciality
      - {{ attribute_slots.hobby.count; words }} at **{{ attribute_slots.hobby.bonus; signed }}**: a hobby or second trade
      - {{ attribute_slots.minor.count; words }} at **{{ attribute_slots.minor.bonus; signed }}**: things you picked up along the way
  step_advantages:
    name: Advantages
    note: "choose {{ advantage_count; words }}"
    text: Anything beyond a plain human. Make sure that the GM pictures the same thing.
  step_flaws:
    name: Flaws
    note: "at least {{ fewest_flaws; words }}"
    text: Bodily, mental or social. A flaw sets you apart and gives the GM a hook; it does not weaken you.
  step_habits:
    name: Habits
    note: "at least {{ fewest_habits; words }}"
    text: Pure colour. They never touch the dice.
  step_goal:
    name: Goal and backstory
    note: a line or two
    text: Where your hero is going and where they have been. Neither gives a bonus.
  handout_ready:
    text: "**Note your gear, and play.** You begin healthy, with a speed of {{ base_speed; plural: square / squares }}."
  handout_attribute_odds:
    name: What an attribute is worth
    note: "% partial or better, out of combat"
    text: The small figure is the chance of a success or better.
  handout_ideas:
    name: Stuck for an idea?
    note: pick from each column, or roll
    text: |
      | d6 | Attribute | Advantage | Flaw | Habit | Goal |
      |:-:|---|---|---|---|---|
      | 1 | Soldier | Wings | One eye | Whistles | Go home |
      | 2 | Bartender | Magic | Fears deep water | Whittles | Clear a name |
      | 3 | Burglar | Gills | Wanted by the law | Quotes Granny | Get rich |
      | 4 | Surgeon | A steel arm | Deep in debt | Counts the exits | Find a sister |
      | 5 | Pilot | Sees in the dark | Cannot lie | Hoards buttons | Map the world |
      | 6 | Mad scientist | Talks to beasts | Hot-tempered | Is always eating | Take revenge |

  handout_tracker: Round and status tracker
  handout_rounds:
    name: Round
    note: "all declare, all roll, the GM tells; then move the token on"
  handout_ladder:
    name: Status
    note: a token for each hero; each point of damage moves it one space right
    text: An unconscious hero makes no rolls. Put a second token on the minutes below.
  handout_status: >-
    Speed {{ speed_when(value) }},
    {{ given(statuses[value].penalty); either: penalty / no rolls }}
    {{ statuses[value].penalty if given(statuses[value].penalty) else '' }}
  handout_clock:
    name: Minutes left for revival
    note: "when they run out, the hero rolls alone at {{ revival_alone }}"
  handout_heroes:
    name: Heroes
    note: in pencil
    text: "Only the highest rank counts, with {{ extra_attacker }} for each attacker after the first. First aid halves a penalty, once for each injury. {{ ruling: first_aid }}"
  column_hero: Hero
  column_rank: Highest rank faced
  column_attackers: Foes
  column_penalty: Penalty
  column_first_aid: First aid
  column_ammunition: Ammo
  column_mana: Mana
  column_effects: Effects

  # The cards.
  card_statuses: Status
  card_penalty: To every roll
  card_speed: Speed
  card_status_odds: {text: "This result or better, in %, out of combat."}
  card_damage: {note: "**If you take damage:**"}
  card_next_status: "→ {{ status_after(status, value); lower }}"
  card_revival:
    text: |
      **A friend rolls** to revive you. If nobody comes, **you roll at {{ revival_alone }}**. There is no second try. {{ ruling: failed_rescue }}

      | Roll | You are |
      |---|---|
      | {{ dice: 1, 1 }} or {{ dice: 1, 2 }} | dead |
      | **≤ {{ partial_from - 1 }}** | dead |
      | **{{ partial_from }}–{{ success_from - 1 }}** | crippled |
      | **{{ success_from }}+** | wounded |
  card_minutes: Minutes gone
  card_fire_modes: Fire mode
  card_bonus: To the roll
  card_shots: "{{ value; word: Shot / Shots }} spent"
  card_fire_odds: {text: "Chance of a success or better, in %."}
  card_weapon: Weapon
  card_shots_left: Shots left
  card_help:
    name: Help
    note: Two heroes, one roll.
    text: Roll **three dice** and drop the lowest. Add the **lower** of your two bonuses.
  card_help_odds: {name: When it pays, text: "The chance of a partial or better out of combat (%), by your bonus and the helper’s."}
  card_exchange: {name: Combat roll, note: 2d6 + attribute + modifiers}
  card_bands:
    text: |
      | Roll | Result | Damage |
      |---|---|:-:|
      | {{ dice: 1, 1 }} | Fumble | {{ weapons.ordinary.fumble }} ({{ weapons.special.fumble }}) |
      | {{ dice: 1, 2 }} | Failure | {{ weapons.ordinary.failure }} ({{ weapons.special.failure }}) |
      | **≤ {{ partial_from - 1 }}** | Failure | {{ weapons.ordinary.failure }} ({{ weapons.special.failure }}) |
      | **{{ partial_from }}** | Mutual miss {{ ruling: harmless_miss }} | {{ weapons.ordinary.mutual_miss; dash }} |
      | **{{ partial_from + 1 }}–{{ success_from - 1 }}** | Partial {{ ruling: combat_partial }} | {{ weapons.ordinary.partial }} ({{ weapons.special.partial }}) |
      | **{{ success_from }}–{{ critical_from - 1 }}** | Success | {{ weapons.ordinary.success; dash }} |
      | **{{ critical_from }}+** | Critical | {{ weapons.ordinary.critical; dash }} |

      Special damage is in brackets.
