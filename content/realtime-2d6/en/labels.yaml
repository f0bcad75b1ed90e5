title: Real-Time 2d6
subtitle: Any world, two dice, and everyone acts at once
credits: Mechanics by the unnamed author of the essay «Как мы играем в ролёвки»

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
    cover: {name: You have cover, note: "Stone, wood, a shield or rigid armour."}
    enemy_cover: {name: The enemy has cover, note: "Stone, wood, a shield or rigid armour."}
    bare_hands: {name: Bare hands against a weapon, short: Bare hands, note: They are armed and you are not.}
    two_actions: {name: Two actions in one round, short: Two actions, note: Such as shooting on the run.}
  better_weapon:
    hero: {name: Your weapon suits the situation better, short: Yours is better}
    enemy: {name: The enemy’s weapon suits it better, short: Theirs is better}
  fire_modes:
    single: {name: Single shot, short: Single, note: Saves ammunition.}
    burst: {name: Burst, note: A critical may hit others in a crowd.}
    full_auto: {name: Full auto, short: Auto, note: A critical may hit others in a crowd.}
  weapons:
    ordinary: {name: Ordinary, note: "Pistols, assault rifles, knives, clubs, knuckledusters."}
    special: {name: Special, note: "Grenades, ship’s guns, a powder keg. Can take off a limb."}
  statuses:
    healthy: {name: Healthy, note: No penalty and full speed.}
    wounded: {name: Wounded, note: "Every roll is at {{ statuses.wounded.penalty }}, and you are slower."}
    crippled: {name: Crippled, note: "Every roll is at {{ statuses.crippled.penalty }}, and you can barely move."}
    unconscious:
      name: Unconscious
      short: Out
      note: "You make no rolls, and have {{ revival_minutes; plural: minute / minutes }} to be revived."
  injuries:
    dead_limb: {name: Dead limb, note: An arm or a leg is useless until it is restored.}
    immobilised: {name: Immobilised, note: "Both legs are hit, so the hero can only crawl."}
    stunned: {name: Knocked out, note: "The hero is out for a while, but is not dying."}
  foes:
    thug: {name: Thug, note: "Carries a club, and is brave only in company."}
    wolf: {name: Wolf, note: Hunts in a pack and goes for whoever stands alone.}
    mercenary: {name: Mercenary, note: Finds cover first and shoots second.}
    bomber: {name: Bomber, note: Lobs grenades from behind the others.}
    duellist: {name: Duellist, note: Picks out the best fighter and insists on a bout.}
    troll: {name: Troll, note: Holds a bridge or a doorway and will not be moved.}
    war_machine: {name: War machine, note: A cannon on legs. Better outwitted than fought.}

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
  weapon: Weapon
  status: Status
  foe: Foe

outcomes:
  fumble: {name: Fumble, note: "You fail, and something bad comes of it."}
  failure: {name: Failure, short: Fail, note: You fail.}
  mutual_miss: {name: Mutual miss, short: Miss, note: Both sides miss.}
  partial: {name: Partial, note: "All of it at a cost, or part of it for free. The GM picks."}
  success: {name: Success, note: You do it cleanly.}
  critical: {name: Critical, short: Crit, note: "You do it, and you invent an extra benefit."}
  dead: Dead
  healthy: Healthy
  wounded: Wounded
  crippled: Crippled
  unconscious: Unconscious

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
    A hero has {{ attribute_count }} attributes:
    {{ attribute_slots.speciality.count }} at {{ attribute_slots.speciality.bonus; signed }},
    {{ attribute_slots.hobby.count }} at {{ attribute_slots.hobby.bonus; signed }} and
    {{ attribute_slots.minor.count }} at {{ attribute_slots.minor.bonus; signed }}. This hero’s differ.
  advantages: "A hero has {{ advantage_count; plural: advantage / advantages }}; this one has {{ count(advantages) }}."
  flaws: "A hero needs at least {{ fewest_flaws; plural: flaw / flaws }}; this one has {{ count(flaws) }}."
  habits: "A hero needs at least {{ fewest_habits; plural: habit / habits }}; this one has {{ count(habits) }}."

tables:
  action_odds:
    name: Out of combat, alone (% of rolls)
  helped_action_odds:
    name: Out of combat, with help (% of rolls)
  combat_odds:
    name: In combat, alone (% of rolls)
  helped_combat_odds:
    name: In combat, with help (% of rolls)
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
    name: Tasks (% partial or better; small, % success or better)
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
    note: "Enemies past the first {{ most_attackers }} cannot attack you."
  opposition_odds:
    name: One exchange (% success or better; small, % that you are hurt)
    columns: {win: Success or better, hurt: You are hurt}
  fire_modes:
    name: Fire modes
    columns: {shots: Shots fired, bonus: Bonus}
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
    name: Acting while hurt (% partial or better; small, % success or better)
    note: Out of combat, with no other penalty.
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
      first_aid: First aid leaves
  foes:
    name: Ready-made foes
    columns: {rank: Rank, penalty: Penalty, weapon: Damage, health: Health}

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
    open: Which of the three dice are searched for 1 and 1, or 1 and 2.
    other: Any two of the three count, so that help makes a fumble more likely.
  harmless_miss:
    name: A mutual miss is harmless
    text: Nobody takes damage from a mutual miss.
    open: "A total of {{ partial_from }} is a miss in combat, but also lies in the band of the partial, which hurts."
    other: The hero takes the damage of a partial.
  combat_partial:
    name: A partial in combat
    text: >-
      A partial in combat always costs the hero
      {{ weapons.ordinary.partial; plural: point / points }} of damage. The GM decides whether the enemy
      is dead or only wounded.
    open: Whether a partial hurts the hero when the enemy is only wounded.
    other: The GM may wound the enemy and leave the hero unhurt.
  wounded_enemy:
    name: Wounded enemies
    text: >-
      A wounded enemy no longer gives any penalty for rank, but is still counted among the attackers.
    open: A wounded enemy is at −2, but the GM makes no roll to take it from.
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
      wounded rescuer takes their own.
    open: Which kind of roll revival is, and whose wounds bear on it.
    other: The rescuer ignores their own wounds too.
  first_aid:
    name: First aid works once
    text: Each injury can be given first aid once. A penalty of −3 is halved to {{ after_first_aid(-3) }}.
    open: Whether first aid can be repeated, and how an odd penalty is halved.
    other: It can be repeated, and −3 becomes −1.
  healing_points:
    name: Healing goes point by point
    text: >-
      Healing takes away a point of penalty at a time, not a whole status. Your status and speed improve
      once the penalty has shrunk to that of the next status up.
    open: Whether the penalty that time removes is one point or one status.
    other: Each period of healing lifts the hero by a whole status.

suggestions:
  better_weapon:
    name: The better weapon
    text: >-
      Roll at {{ better_weapon.hero; signed }} when your weapon suits the situation better, and at
      {{ better_weapon.enemy; signed }} when the enemy’s does. If you already take the penalty for bare
      hands, do not take this one too.
  foes:
    name: Ready-made foes
    text: >-
      The ready-made foes are ours. Count a creature’s health in hits: each result that would kill an
      ordinary enemy takes one away, and the last brings it down.

glossary:
  advantage: {name: Advantage, note: Something a hero has or can do that a plain human cannot.}
  attribute: {name: Attribute, note: A trade or a cliché whose bonus is added to the rolls that it fits.}
  backstory: {name: Backstory, note: What happened to a hero before play began.}
  burst: {name: Burst, note: "{{ fire_modes.burst.shots; plural: shot / shots }} fired together, for {{ fire_modes.burst.bonus; signed }}."}
  cover: {name: Cover, note: "Stone, wood, a shield or rigid armour between a fighter and harm."}
  crippled: {name: Crippled, note: "The status below wounded: {{ statuses.crippled.penalty }} to rolls, speed {{ speed_when('crippled') }}."}
  critical: {name: Critical, note: A success with an extra benefit that the player invents.}
  dead: {name: Dead, note: What a failed revival leaves. No wound kills a hero outright.}
  dead_limb: {name: Dead limb, note: An effect that puts an arm or a leg out of use until it is restored.}
  declaration: {name: Declaration, note: What a player says their hero will do.}
  elite: {name: Elite, note: "The highest usual rank: {{ ranks.elite.penalty }} to the hero’s roll."}
  failure: {name: Failure, note: The action does not work.}
  first_aid: {name: First aid, note: A turn spent to halve a penalty or to revive a hero.}
  flaw: {name: Flaw, note: "A bodily, mental or social trouble that sets a hero apart."}
  fumble: {name: Fumble, note: "Double ones: a failure with a bad consequence."}
  gm: {name: Game Master (GM), note: The player who speaks for the world and never rolls.}
  goal: {name: Goal, note: What a hero wants from life.}
  habit: {name: Habit, note: A mannerism with no effect on the dice.}
  healthy: {name: Healthy, note: The status of an unhurt hero.}
  help: {name: Help, note: "Two heroes on one roll: the best two of three dice, and the lower bonus."}
  immobilised: {name: Immobilised, note: An effect that leaves a hero able only to crawl.}
  modifier: {name: Modifier, note: "The attribute, bonuses and penalties of a roll, added together."}
  mutual_miss: {name: Mutual miss, note: "A total of {{ partial_from }} in combat: neither side hits."}
  ordinary_damage: {name: Ordinary damage, note: "What blades, clubs and small arms do."}
  partial: {name: Partial, note: "All of the aim at a cost, or part of it for free."}
  revival: {name: Revival, note: The roll that decides whether an unconscious hero lives.}
  rookie: {name: Rookie, note: The lowest rank of enemy.}
  round: {name: Round, note: "Everyone declares, everyone rolls, and the GM tells what happened."}
  rule_of_three: {name: Rule of three, note: "No more than {{ most_attackers }} enemies attack one hero in a round, and only the highest rank counts."}
  special_damage: {name: Special damage, note: What explosions and heavy guns do.}
  stunned: {name: Knocked out, note: An effect that takes a hero out for a while without risk of death.}
  success: {name: Success, note: The action works cleanly.}
  unconscious: {name: Unconscious, note: "The last status: no rolls, and {{ revival_minutes; plural: minute / minutes }} to be revived."}
  veteran: {name: Veteran, note: "The middle rank of enemy: {{ ranks.veteran.penalty }} to the hero’s roll."}
  wounded: {name: Wounded, note: "The status below healthy: {{ statuses.wounded.penalty }} to rolls, speed {{ speed_when('wounded') }}."}

blocks:
  sheet_attributes:
    name: Attributes
    note: Your chance of a partial success or better, in %, by your status and the opposition
  sheet_clean: {name: Without a cost, note: "Your chance of a full or a critical success, in %"}
  sheet_odds:
    name: "{{ state }} ({{ statuses[state].penalty }})"
    short: "{{ rank }}"
  sheet_no_attribute: None that fits
  sheet_reading:
    name: Roll 2d6 + attribute − penalties.
    note: >-
      A veteran foe or a hard task is {{ ranks.veteran.penalty }}, an elite one {{ ranks.elite.penalty }}.
      From {{ partial_from }} you succeed in part or at a cost, from {{ success_from }} cleanly, and
      from {{ critical_from }} you name an extra benefit. Dice of 1 and 1 fumble and 1 and 2 fail,
      whatever the bonus. In combat a total of {{ partial_from }} is a miss for both sides, so your
      chances in the first table are lower.
  sheet_condition: In play
