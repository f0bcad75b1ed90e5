title: Heroic 3d6
subtitle: Swashbuckling fantasy in which timing wins the duel
credits: Mechanics by the author of “Ice Queen’s Smile”
blurb: |
  Duel on the table, swing from the chandelier, and scatter a dozen guards on your way to the door. Three
  dice make skill count for more than luck, and every turn asks the same question: do you spend your action
  points on a daring attack, or hold them to parry the answer?

  Inside are all the rules, four heroes ready to play, spells, a bestiary, and the odds of every
  roll, so that you know what you risk before you leap.

constants:
  lowest_ability: Lowest ability
  highest_starting_ability: Highest starting ability
  highest_level: Highest level
  levels_per_bonus: Levels for each point of skill bonus
  adventuring_skills: Adventuring skills
  starting_skills: Trained skills at the start
  starting_specialities: Specialities at the start
  starting_spells: Spells at the start
  passive_base: Base of a passive value
  boost_target: Difficulty of a boost
  most_ap: Most action points
  move_squares: Squares in a move
  shot_squares: Range of a bow in squares
  footing_penalty: Penalty to a dodge on bad footing
  damage_die: Sides of the damage die
  heaviest_armour: Heaviest suit of armour
  two_handed_strength: Least Strength for a two-handed weapon
  wound_limit_base: Base of the wound limit
  wound_on_equal: Damage equal to the limit deals a wound
  hp_base: Base hit points
  hp_per_constitution: Hit points for each point of Constitution
  hp_per_level: Hit points for each level
  out_at_base: Wounds past Constitution that end a fight
  rest_minutes: Minutes of rest to regain hit points
  piercing_face: Face of the damage die that fells any elite
  margin_per_mook: Margin for each further mook that hits
  extra_target_penalty: Penalty for each further target
  sweep_need: Highest roll that a hero will need in order to strike several mooks

lookups:
  abilities:
    strength: {name: Strength, short: Str, note: "Damage, carrying, bulk and so the wound limit"}
    dexterity: {name: Dexterity, short: Dex, note: Attacks with any weapon}
    constitution: {name: Constitution, short: Con, note: Passive defence}
    intelligence: {name: Intelligence, short: Int, note: "Quick thinking: active defence"}
    wisdom: {name: Wisdom, short: Wis, note: Perception and intuition}
    charisma: {name: Charisma, short: Cha, note: "Charm, willpower and action points"}
  starting_abilities: {1: Best, 2: Second, 3: Third, 4: Fourth, 5: Fifth, 6: Sixth}
  starting_backgrounds: {1: First background, 2: Second background}
  trainings:
    untrained: {name: Untrained, short: Untr., also: [None]}
    trained: Trained
    specialist: {name: Specialist, short: Spec., also: [Speciality, Specialty]}
  skills:
    fighting: {name: Fighting, note: "Every weapon, bows included; parries and shield blocks"}
    mobility: {name: Mobility, note: Acrobatics; dodging blows and fireballs; the reflex save}
    endurance: {name: Endurance, note: "Withstanding poison, petrifaction and the like; the fortitude save"}
    presence: {name: Presence, note: Intimidating and impressing; the will save}
    perception: {name: Perception, note: Noticing things}
    athletics: {name: Athletics, note: "Climbing, leaping, swimming"}
    diplomacy: {name: Diplomacy, note: Persuading}
    animal_handling: {name: Animal Handling, note: Tending and riding}
    stealth: {name: Stealth, note: "Hiding, sneaking, picking pockets"}
    deceit: {name: Deceit, note: "Lies, disguises and feints"}
    lore: {name: Lore, note: "History, heraldry, law and monsters"}
    survival: {name: Survival, note: "Tracks, weather, camps and small boats"}
  trades:
    surgery: Surgery
    locks: Locks
    sorcery: Sorcery
    alchemy: Alchemy
    engineering: Engineering
  difficulties:
    easy: Easy
    ordinary: {name: Ordinary, short: Ord.}
    hard: Hard
    heroic: Heroic
  actions:
    strike:
      name: Strike
      note: Attack a foe next to you
      text: Roll **3d6 + your attack**. If the total reaches the foe’s passive defence, you hit.
    shoot:
      name: Shoot
      note: Attack at a distance
      text: Roll **3d6 + your attack**. Few can parry an arrow, so most targets must dodge.
    cast:
      name: Cast
      note: Work a spell
      text: Sorcery is a special skill, so it takes training. If you are wounded while casting, the spell is lost.
    feint:
      name: Feint
      note: Draw the foe’s guard aside
      text: "Roll Deceit or Presence, and add the successes to your attack. {{ suggested: feints }}"
    stunt:
      name: Stunt
      note: Boost your attack with daring
      text: Roll Mobility, Athletics or a background that suits the place, and add the successes to your attack. The point is spent even if you fail.
    move:
      name: Move
      note: Once a turn
      text: "Move before or after your main action. Points never buy a second move. You may go up to {{ move_squares; plural: square / squares }}. {{ suggested: movement }}"
  reactions:
    parry:
      name: Active parry
      note: When you are hit
      text: Beat the attack’s total with **3d6 + your active parry**; a tie fails. You need something to parry with.
    dodge:
      name: Active dodge
      note: When you are hit
      text: Beat the attack’s total with **3d6 + your active dodge**; a tie fails. Bad footing may hinder you.
    provoked_attack:
      name: Provoked attack
      note: When a foe gives you an opening
      text: Attack a foe who, say, steps away from you. A wound stops what they were doing.
  weapon_kinds: {light: Light, one_handed: One-handed, two_handed: Two-handed}
  armour_kinds: {clothes: Clothes, leather: Leather, mail: Mail, plate: Plate}
  shield_kinds: {buckler: Buckler, great_shield: Great shield}
  squads: {small: Small squad, large: Large squad, horde: Horde}
  mooks:
    rabble: {name: Rabble, note: Cudgels and drink}
    cutthroats: {name: Cutthroats, note: Cutlasses in an alley}
    watchmen: {name: Watchmen, note: Short swords and a lantern}
    shield_bearers: {name: Shield-bearers, note: A wall that walks}
    veterans: {name: Veterans, note: Halberds and long service}
    ironclads: {name: Ironclads, note: Elite guards in full plate}
    crossbowmen: {name: Crossbowmen, note: "Deadly from afar, helpless up close"}
    wolves: {name: Wolves, note: A pack in a hard winter}
    walking_dead: {name: Walking dead, note: Slow elites that feel no blows}
  encounters:
    rabble_crowd: Rabble, 4 × 4
    cutthroat_gang: Cutthroats, 4 × 4
    watch_patrol: Watchmen, 3 × 4
    shield_wall: Shield-bearers, 3 × 4
    old_guard: Veterans, 2 × 4
    iron_guard: Ironclads, 1 × 4
    toll_bridge: The Toll Ogre, alone
    high_pass: Rime and 4 veterans
    first_fight: The first fight
    chapel_fight: Wreckers in the chapel
    cave_fight: The drowned crew
    tower_fight: Dray at the lighthouse

checks:
  check: {name: Check, note: 3d6 + ability + skill bonus against a difficulty}
  attack: {name: Attack, note: 3d6 + Dexterity + Fighting bonus against passive defence}
  combat_roll: {name: Dice of an attack or a defence, short: Dice, note: Before any bonus}
  defended_attack: {name: Attack against active defence, note: One attack roll faces both defences}
  boosted_attack: {name: Attack after a stunt, note: The stunt’s successes add to the attack}
  damage: {name: Damage, note: "d{{ damage_die }} + Strength + weapon − armour"}
  wounds: {name: Wounds from one hit, note: On a target with hit points left}
  mook_damage: {name: Damage to an elite mook, note: "Any damage past armour, or a {{ piercing_face }} on the die"}
  squad_hits: {name: Squad attack, note: How many mooks hit; the bonus includes the squad’s}
  turn_order: {name: Turn order, note: "3d6 + Intelligence, once a fight"}
  three_dice: {name: Plain 3d6, note: Three dice with nothing added}
  twenty_sided: {name: Plain d20, note: For comparison only}

inputs:
  roll: Roll
  defence_roll: Defence roll
  boost_roll: Boost roll
  die: Damage die
  bonus: Bonus
  difficulty: Difficulty
  task: Difficulty
  passive: {name: Passive defence, short: Passive}
  active: {name: Active defence, short: Active}
  boost_bonus: Stunt bonus
  boost_difficulty: Stunt difficulty
  strength: Strength
  intelligence: Intelligence
  weapon: Weapon bonus
  weapon_kind: Weapon
  armour: Armour
  limit: {name: Wound limit, short: Limit}
  size: Squad size
  skill: Skill
  trade: Special skill
  training: Training
  level: Level
  ability_bonus: Ability
  total: Total
  successes: Successes
  mooks_hitting: Mooks that hit
  outcome: Outcome
  attack_total: Attack total
  need: Roll needed to hit
  harm: Damage
  damage_bonus: Strength + weapon
  prowess: Prowess
  mook: Mooks
  margin: Margin
  hits: Mooks that hit
  targets: Targets
  encounter: Opposition
  foe: Foe

outcomes:
  success: Success
  failure: Failure
  hit: Hit
  miss: Miss
  defended: Defended
  out: Out
  stands: Stands
  main: {name: Main action, short: Main}
  quick: {name: Quick action, short: Quick}
  free: Free
  reaction: Reaction

fields:
  name: {name: Name, also: [Character, Character name]}
  player: Player
  concept: Concept
  level: {name: Level, also: [Lvl]}
  strength: {name: Strength, short: Str, note: damage · wounds}
  dexterity: {name: Dexterity, short: Dex, note: attacks}
  constitution: {name: Constitution, short: Con, note: passive defence}
  intelligence: {name: Intelligence, short: Int, note: active defence}
  wisdom: {name: Wisdom, short: Wis, note: perception}
  charisma: {name: Charisma, short: Cha, note: action points}
  fighting: Fighting
  mobility: Mobility
  endurance: Endurance
  presence: Presence
  perception: Perception
  athletics: Athletics
  diplomacy: Diplomacy
  animal_handling: Animal Handling
  stealth: Stealth
  deceit: Deceit
  lore: Lore
  survival: Survival
  other_skills: {name: Other skills, short: Skill, also: [Special skills]}
  other_skills.name: Skill
  other_skills.ability: Ability
  other_skills.training: Training
  other_skills.total: {name: Total, note: ability + skill bonus}
  other_skills.passive: {name: Passive, note: "{{ passive_base }} + total"}
  backgrounds: {name: Backgrounds, short: Background}
  backgrounds.name: Background
  backgrounds.bonus: Bonus
  weapons: {name: Weapons, short: Weapon}
  weapons.name: Weapon
  weapons.bonus: Bonus
  weapons.damage_bonus:
    name: "Damage d{{ damage_die }}"
    note: Str + weapon
    text: &damage "d{{ damage_die }}+{{ value; plain }}"
  armour: {name: Armour, also: [Armor]}
  shield_bonus: Shield
  known_spells: {name: Spells, short: Spell}
  known_spells.spell: Spell
  gear: {name: Gear, also: [Equipment]}
  notes: Notes
  ap_spent: {name: Points spent, note: one main action a turn}
  current_hp: {name: Current hit points, short: HP now}
  wounds: {name: Wounds, note: each interrupts your action}
  ap: {name: Action points, short: AP, note: "Cha, at most {{ most_ap }}"}
  hp:
    name: Hit points
    short: HP
    note: "{{ hp_base }} + {{ hp_per_constitution }} × Con + {{ hp_per_level }} × level"
  wound_limit: {name: Wound limit, note: "Str + {{ wound_limit_base }}"}
  out_at: {name: Wounds to fall, short: Out at, note: "Con + {{ out_at_base }}"}
  attack: {name: Attack, note: Dex + Fighting bonus}
  passive_parry: {name: Passive parry, note: "{{ passive_base }} + Con + Fighting bonus + shield"}
  passive_dodge: {name: Passive dodge, note: "{{ passive_base }} + Con + Mobility bonus"}
  active_parry: {name: Active parry, note: Int + Fighting bonus}
  active_dodge: {name: Active dodge, note: Int + Mobility bonus}
  fighting_total: {name: Fighting total, short: Fighting, note: "{{ skills.fighting.ability; short }} + skill bonus"}
  mobility_total: {name: Mobility total, short: Mobility, note: "{{ skills.mobility.ability; short }} + skill bonus"}
  endurance_total: {name: Endurance total, short: Endurance, note: "{{ skills.endurance.ability; short }} + skill bonus"}
  presence_total: {name: Presence total, short: Presence, note: "{{ skills.presence.ability; short }} + skill bonus"}
  perception_total: {name: Perception total, short: Perception, note: "{{ skills.perception.ability; short }} + skill bonus"}
  athletics_total: {name: Athletics total, short: Athletics, note: "{{ skills.athletics.ability; short }} + skill bonus"}
  diplomacy_total: {name: Diplomacy total, short: Diplomacy, note: "{{ skills.diplomacy.ability; short }} + skill bonus"}
  animal_handling_total: {name: Animal Handling total, short: Animals, note: "{{ skills.animal_handling.ability; short }} + skill bonus"}
  stealth_total: {name: Stealth total, short: Stealth, note: "{{ skills.stealth.ability; short }} + skill bonus − armour"}
  deceit_total: {name: Deceit total, short: Deceit, note: "{{ skills.deceit.ability; short }} + skill bonus"}
  lore_total: {name: Lore total, short: Lore, note: "{{ skills.lore.ability; short }} + skill bonus"}
  survival_total: {name: Survival total, short: Survival, note: "{{ skills.survival.ability; short }} + skill bonus"}
  fighting_passive: {name: Passive Fighting, note: "{{ passive_base }} + total"}
  mobility_passive: {name: Passive Mobility, note: "{{ passive_base }} + total"}
  endurance_passive: {name: Passive Endurance, note: "{{ passive_base }} + total"}
  presence_passive: {name: Passive Presence, note: "{{ passive_base }} + total"}
  perception_passive: {name: Passive Perception, note: "{{ passive_base }} + total"}
  athletics_passive: {name: Passive Athletics, note: "{{ passive_base }} + total"}
  diplomacy_passive: {name: Passive Diplomacy, note: "{{ passive_base }} + total"}
  animal_handling_passive: {name: Passive Animal Handling, note: "{{ passive_base }} + total"}
  stealth_passive: {name: Passive Stealth, note: "{{ passive_base }} + total"}
  deceit_passive: {name: Passive Deceit, note: "{{ passive_base }} + total"}
  lore_passive: {name: Passive Lore, note: "{{ passive_base }} + total"}
  survival_passive: {name: Passive Survival, note: "{{ passive_base }} + total"}

kinds:
  grimoire:
    name: Spells
    fields:
      against: Cast against
      range: {name: Range, text: "{{ value; plural: square / squares }}"}
      text: Effect
  bestiary:
    name: Bestiary
    fields:
      tags: Sort
      parries: Parries
      weapon: Weapon
      weapon_bonus: Weapon bonus
      damage_bonus: {name: Damage, text: *damage}
      passive: {name: Passive defence, short: Passive}
      active: {name: Active defence, short: Active}
      text: Description
      trick: Trick

limits:
  low_strength: "Strength is {{ strength }}, but no ability is under {{ lowest_ability }}."
  low_dexterity: "Dexterity is {{ dexterity }}, but no ability is under {{ lowest_ability }}."
  low_constitution: "Constitution is {{ constitution }}, but no ability is under {{ lowest_ability }}."
  low_intelligence: "Intelligence is {{ intelligence }}, but no ability is under {{ lowest_ability }}."
  low_wisdom: "Wisdom is {{ wisdom }}, but no ability is under {{ lowest_ability }}."
  low_charisma: "Charisma is {{ charisma }}, but no ability is under {{ lowest_ability }}."
  high_strength: "Strength is {{ strength }}, but at level 1 no ability is over {{ highest_starting_ability }}."
  high_dexterity: "Dexterity is {{ dexterity }}, but at level 1 no ability is over {{ highest_starting_ability }}."
  high_constitution: "Constitution is {{ constitution }}, but at level 1 no ability is over {{ highest_starting_ability }}."
  high_intelligence: "Intelligence is {{ intelligence }}, but at level 1 no ability is over {{ highest_starting_ability }}."
  high_wisdom: "Wisdom is {{ wisdom }}, but at level 1 no ability is over {{ highest_starting_ability }}."
  high_charisma: "Charisma is {{ charisma }}, but at level 1 no ability is over {{ highest_starting_ability }}."
  level_range: "The level is {{ level }}, but levels run from 1 to {{ highest_level }}."
  ability_spread: "A new hero’s abilities are {{ starting_abilities[1]; signed }}, {{ starting_abilities[2]; signed }}, {{ starting_abilities[3]; signed }}, {{ starting_abilities[4]; signed }}, {{ starting_abilities[5]; signed }} and {{ starting_abilities[6]; signed }}, in any order. Here a bonus is used too often."
  many_skills:
    name: &skills "A new hero is trained in {{ starting_skills; plural: skill / skills }}, the speciality included, but this one is trained in {{ trained_skills }}."
    short: Trained skills
  few_skills: *skills
  many_specialities:
    name: &specialities "A new hero has {{ starting_specialities; plural: speciality / specialities }}, but this one has {{ specialities }}."
    short: Specialities
  few_specialities: *specialities
  many_backgrounds: "A hero has two backgrounds, but this one has {{ count(backgrounds) }}."
  high_backgrounds: "One background is at {{ starting_backgrounds[1]; signed }} and the other at {{ starting_backgrounds[2]; signed }}, and levels never raise them. These are higher."
  background_bonus: "The background “{{ name }}” is at {{ bonus }}, but a background adds at least +1."
  weapon_bonus: "The weapon “{{ name }}” has a bonus of {{ bonus }}, but weapons run from {{ weapon_kinds.light; signed }} to {{ weapon_kinds.two_handed; signed }}. Leave Strength out of it."
  heavy_weapon: "The weapon “{{ name }}” is two-handed, which takes a Strength of at least {{ two_handed_strength }}."
  armour_range: "Armour is {{ armour }}, but it runs from 0 to {{ heaviest_armour }}."
  shield_range: "The shield is {{ shield_bonus }}, but a shield runs from 0, for none, to {{ shield_kinds.great_shield }}."
  heavy_load: "Armour and shield come to {{ armour + shield_bonus }}, which is more than Strength {{ strength }} can bear."
  many_spells: "A new sorcerer knows {{ starting_spells; plural: spell / spells }}, but this one knows {{ count(known_spells) }}."
  untrained_caster: Spells need training in Sorcery. Write it among the other skills.
  armoured_caster: Nobody can cast spells in armour or with a shield.

tables:
  skill_list:
    name: Adventuring skills and their usual abilities
    columns: {ability: Usual ability}
  trade_list:
    name: Some special skills
    columns: {ability: Usual ability}
  skill_bonuses:
    name: Skill bonus by level and training
    note: Add the ability to get the skill’s total.
  ability_effects:
    name: What an ability gives at the first level
    note: Read each line at the ability named in it.
    columns:
      wound_limit: Wound limit (Str)
      ap: Action points (Cha)
      hp: Hit points (Con)
      out_at: Wounds to fall (Con)
  dice_curve:
    name: Rolling exactly this total (%)
    columns: {three_dice: 3d6, twenty_sided: d20}
  at_least:
    name: Rolling this total or more (%)
    note: Take the bonus from the difficulty, and look up what is left. The d20 is for comparison.
    columns: {three_dice: 3d6, twenty_sided: d20}
  check_odds:
    name: Any check (% success)
    note: The bonus is ability + skill, with any boost.
  difficulty_odds:
    name: The four difficulties (% success)
    note: The bonus is ability + skill.
    headers: {task: "{{ task }} {{ difficulties[task] }}"}
  attack_odds:
    name: Attack against passive defence (% hit)
    note: The defender spends no point.
    axes: {bonus: Attack}
  defended_odds:
    name: Attack against both defences (% hit)
    note: The defender answers every hit with an active defence.
    axes: {bonus: Attack}
  defence_outcomes:
    name: How an attack on a ready defender ends (%)
    axes: {bonus: Attack}
    headers: {bonus: "Attack {{ bonus; signed }}"}
  defence_worth:
    name: What a held point is worth (change in % hit)
    note: Percentage points, against the same attack on a defender with no point to spend.
    axes: {bonus: Attack}
  defence_odds:
    name: Turning a hit aside (% defended)
    note: Find the total that hit you, then your active parry or dodge.
  defence_across:
    axes: {active: Bonus}
  stunt_worth:
    name: What a stunt is worth (change in % hit)
    note: "Percentage points, for a stunt against {{ boost_target }}. The roll needed is passive defence less your attack bonus."
  weapon_list:
    name: Damage by weapon and Strength
    cells: {value: "d{{ damage_die }}{{ value; signed }}"}
  wounds_by_damage:
    name: Wounds from one hit
    note: Damage is counted after armour.
  wound_chance:
    name: How often a hit wounds (%)
    note: Strength is the attacker’s. The limit and the armour are those of a target with hit points left.
    headers: {limit: "Limit {{ limit }}"}
  mook_lines:
    name: A mook’s numbers by Prowess
    note: The ability serves for Strength in damage, and for anything else.
    columns: {attack: Attack, passive: Defence, ability_bonus: Any ability}
  mook_list:
    name: Ready-made mooks
    note: "A mook attacks with its Prowess. Defence is adjusted for such things as the shield-bearers’ shields."
    columns: {prowess: Prowess, passive: Defence, damage: Damage, armour: Armour}
    cells: {damage: "d{{ damage_die }}+{{ value; plain }}"}
  squad_margins:
    name: Mooks that hit, by the attack’s margin
    columns: {hits: Hits}
    note: The margin is the total less passive defence. No more can hit than the squad holds.
  squad_odds:
    name: How many of a squad hit (%)
    note: The attack is Prowess plus the squad’s bonus.
    axes: {bonus: Attack}
  squad_mean:
    name: Blows that a squad lands in a turn (mean)
    note: The squad’s bonus for size is counted in; active defence is not.
    headers: {passive: "Passive defence {{ passive }}"}
  elite_armour:
    name: Felling an elite mook with one hit (%)
    note: "However thick the armour, a {{ piercing_face }} on the die gets through."
  several_mooks:
    name: Attacking several mooks at once (% hit)
    note: "The penalty of {{ extra_target_penalty }} for each target past the first is counted in."
    headers: {bonus: "Attack {{ bonus; signed }}"}
    axes: {bonus: Attack}
  encounter_odds:
    name: What the ready-made foes do to the four heroes
    note: “3 × 4” is three squads of four.
    columns: {win: "Heroes win, %", fall: "A hero falls, %", rounds: Rounds}
  bestiary_odds:
    name: The four ready-made heroes against one major foe
    note: The last column gives the foe two squads of four watchmen. No foe uses its trick.
    columns: {win: "Heroes win, %", fall: "A hero falls, %", win_with_mooks: "Win if it has help, %"}

charts:
  curves:
    name: 3d6 beside the d20 (% of rolls)
    note: The two have the same average, but three dice seldom stray far from it.
  defence_bars:
    name: How an attack on a ready defender ends (%)
    note: Each bar is one active defence bonus. Without a held point, every defended attack would hit.

rulings:
  half_level:
    name: Half a level
    text: A skill bonus from level is rounded down, so a newly trained skill adds nothing at the first level.
    open: The designer halves the level without saying how to round, but does say that skills start at +0.
    other: Round up, and training shows from the first level.
  half_prowess:
    name: Half of Prowess
    text: Half of a mook’s Prowess is rounded down.
    open: The designer halves Prowess without saying how to round.
    other: Round up, so that mooks with an odd Prowess hit harder.
  no_automatic_results:
    name: No automatic results
    text: There are no automatic successes or failures. Three sixes and three ones are totals like any other.
    open: The designer does not say whether the highest and lowest rolls are special.
    other: Three sixes always succeed, and three ones always fail.
  successes:
    name: Counting successes
    text: A total that meets the difficulty succeeds and is one success. Each point above it is one more.
    open: The designer counts successes without saying exactly where the count begins.
    other: Only points above the difficulty count, so a bare success boosts nothing.
  action_points:
    name: Action points
    text: "A character has as many action points as their Charisma bonus, and never more than {{ most_ap }}."
    open: The designer gives the range of action points and ties them to Charisma, with no formula.
  wound_count:
    name: Reaching the wound limit
    text: "{{ wound_on_equal; either: Divide the damage by the wound limit / Take one from the damage, divide by the wound limit }} and round down: that is the number of wounds. Damage equal to the limit {{ wound_on_equal; either: wounds / does not wound }}."
    open: Damage is said to wound when it reaches the limit, but one passage wants it above the limit.
    other: "{{ wound_on_equal; either: Damage must be above the limit. Take one from it before dividing / Damage equal to the limit deals a wound. Divide it as it is }}."
  no_hit_points:
    name: No hit points left
    text: With no hit points left, a hit that does any damage deals at least one wound. A hit that would wound anyway deals no extra one.
    open: Any damage wounds such a character, but the designer does not say how this joins with the wound limit.
    other: Every damaging hit deals one wound more than usual.
  mook_defence:
    name: Mooks do not defend
    text: A mook never makes an active defence. A hit on its passive defence is final.
    open: The designer gives mooks a passive defence and is silent on an active one.
    other: A mook may defend actively, adding its Prowess.
  piercing_die:
    name: Piercing an elite’s armour
    text: "The {{ piercing_face }} that always gets through is the face of the damage die, before anything is added."
    open: The designer does not say whether the die or the total is meant.
    other: The damage total is meant, bonuses included.
  squad_hits:
    name: How many mooks hit
    text: "If the squad’s attack hits, one mook lands a blow, and one more for every full {{ margin_per_mook; plural: point / points }} of margin, up to the size of the squad. If it misses, none does."
    open: The designer lets extra successes bring more hits, but gives no exact count and no ceiling.

suggestions:
  starting_abilities:
    name: Starting abilities
    text: "Share out {{ starting_abilities[1]; signed }}, {{ starting_abilities[2]; signed }}, {{ starting_abilities[3]; signed }}, {{ starting_abilities[4]; signed }}, {{ starting_abilities[5]; signed }} and {{ starting_abilities[6]; signed }} among the six abilities."
  starting_skills:
    name: Starting skills
    text: "A new hero is trained in {{ starting_skills; words; plural: skill / skills }}, and is a specialist in {{ starting_specialities; words }} of them. Special skills count towards this number."
  starting_backgrounds:
    name: Starting backgrounds
    text: "A hero has two backgrounds, one at {{ starting_backgrounds[1]; signed }} and one at {{ starting_backgrounds[2]; signed }}. To roll a background, add its bonus to 3d6 and an ability that fits."
  levels:
    name: Levels
    text: "Heroes start at level 1 and can reach level {{ highest_level }}. The whole party gains a level when it brings an adventure to an end. Levels do not raise abilities or teach new skills and spells, but the GM may grant those as rewards."
  usual_abilities:
    name: Usual abilities
    text: "Mobility goes with {{ skills.mobility.ability }}, Endurance with {{ skills.endurance.ability }}, Presence with {{ skills.presence.ability }}, Athletics with {{ skills.athletics.ability }}, Diplomacy with {{ skills.diplomacy.ability }} and Animal Handling with {{ skills.animal_handling.ability }}."
  more_skills:
    name: Four more skills
    text: "Stealth ({{ skills.stealth.ability }}), Deceit ({{ skills.deceit.ability }}), Lore ({{ skills.lore.ability }}) and Survival ({{ skills.survival.ability }}) complete the list of adventuring skills. Armour is subtracted from the total of Stealth."
  trades:
    name: Special skills
    text: "Surgery goes with {{ trades.surgery.ability }}, Locks with {{ trades.locks.ability }} and Sorcery with {{ trades.sorcery.ability }}. For a special skill of your own, agree on an ability with the GM."
  difficulties:
    name: Difficulties
    text: "An easy task is {{ difficulties.easy }}, an ordinary one {{ difficulties.ordinary }}, a hard one {{ difficulties.hard }} and a heroic one {{ difficulties.heroic }}."
  contests:
    name: Contests and second tries
    text: When someone opposes you, the difficulty is their passive value, such as a sentry’s passive Perception against your Stealth. After a failed check, you may try again only in a new way, or at a price that the GM names.
  boosts:
    name: Boosts
    text: "Roll a boost against {{ boost_target }}, and add its successes to the roll that matters. Outside a fight each check may have one boost, rolled by you or by a friend who helps, and a failed boost costs nothing."
  turn_order:
    name: Turn order
    text: Everyone rolls 3d6 + Intelligence once, as the fight begins. Turns go from the highest total down, and heroes win ties; allies who tie choose who goes first. A squad of mooks rolls once, adding half its Prowess.
  movement:
    name: Distances
    text: "A move is up to {{ move_squares; plural: square / squares }}, each about two paces across. You can pass through a friend’s square, but not through a foe’s. You can strike into any square next to yours, diagonals included. A light weapon can be thrown as far as a move, and a bow or a crossbow shoots {{ shot_squares; plural: square / squares }}."
  footing:
    name: Bad footing
    text: "On ice, a wet roof or the like, passive and active dodges are at {{ footing_penalty }}."
  other_actions:
    name: Other actions
    text: Whatever takes your whole attention, such as picking a lock or hauling a friend out of the water, is a main action. A small deed that needs no roll, such as opening a door or getting up, is a quick action.
  held_points:
    name: Held points
    text: Points that you hold last until your next turn begins; then they are gone, and you get a fresh set. Until your first turn of a fight, all your points count as held, unless you were taken by surprise, in which case you have none.
  feints:
    name: Feints
    text: "A feint is a boost: roll Deceit or Presence against {{ boost_target }}, and add the successes to your attack this turn. One attack may have one stunt and one feint, and the successes of both are added."
  provoking:
    name: What provokes an attack
    text: You provoke an attack from a foe next to you when you move away, shoot or cast a spell. The provoked attack is rolled first, and each foe may make only one in your turn.
  spells:
    name: Spells
    text: "A hero who is trained in Sorcery starts with {{ starting_spells; words; plural: spell / spells }}, and may cast them any number of times. To cast, roll 3d6 + your Sorcery total against what the spell names. You must see the target, and you cannot cast in armour or with a shield. A stunt or a feint can boost a spell that is cast at a foe, and the foe may defend actively only if the spell says so. Outside a fight, a spell that fails cannot be tried again until you have rested."
  damage:
    name: Damage
    text: "A hit deals d{{ damage_die }} + Strength + the weapon’s bonus: {{ weapon_kinds.light; signed }} for a fist or a light weapon, {{ weapon_kinds.one_handed; signed }} for a one-handed weapon and {{ weapon_kinds.two_handed; signed }} for a two-handed one, which takes a Strength of at least {{ two_handed_strength }}. A light weapon can be hidden or thrown, and costs no point to draw."
  armour:
    name: Armour
    text: "Clothes give armour {{ armour_kinds.clothes }}, leather {{ armour_kinds.leather }}, mail {{ armour_kinds.mail }} and plate {{ armour_kinds.plate }}. Your armour and your shield together may not be more than your Strength."
  shields:
    name: Shields
    text: "A buckler adds {{ shield_kinds.buckler }} to your passive parry. A great shield adds {{ shield_kinds.great_shield }}, and lets you parry arrows. Either takes a hand, so you cannot use it with a two-handed weapon."
  hit_points:
    name: Hit points
    text: "A character has {{ hp_base }} hit points, plus {{ hp_per_constitution }} for each point of Constitution and {{ hp_per_level }} for each level. Hit points never fall below 0."
  out_of_the_fight:
    name: Out of the fight
    text: "Wounds give no penalty, but a character whose wounds reach Constitution + {{ out_at_base }} is out of the fight, and can do nothing more in it. When the fight ends, a fallen hero comes round with one wound fewer than that number. A hero dies only if their player agrees."
  recovery:
    name: Regaining hit points
    text: "All hit points return after {{ rest_minutes; plural: minute / minutes }} of rest. Once in a fight, you may spend your main action to regain as many hit points as your Constitution."
  treatment:
    name: Treating wounds
    text: "During the rest after a fight, and once a day after that, each wounded character may be treated with one Surgery check against {{ difficulties.ordinary }}. A success removes one wound, and a total of {{ difficulties.heroic }} or more removes two. Surgeons may treat themselves. A night in the care of a town’s surgeon removes one wound with no roll."
  squad_bonus:
    name: Large squads
    text: "A squad attacks at {{ squads.large.bonus; signed }} while it has {{ squads.large.size }} mooks or more, and at {{ squads.horde.bonus; signed }} while it has {{ squads.horde.size }} or more."
  squad_blows:
    name: A squad’s blows
    text: A squad takes one turn, attacks one target and holds no points, so it makes no provoked attacks. One active defence that beats its total stops all its blows. Otherwise, roll damage and subtract armour for each blow separately.
  several_targets:
    name: Several targets
    text: "Take {{ extra_target_penalty }} on the attack for each mook past the first. If you can reach one mook of a squad, you can reach them all. Roll once: you hit every target whose passive defence the total meets. Roll damage for each elite that you hit."
  sample_mooks:
    name: Ready-made foes and scenes
    text: The mooks, the major foes and their tricks, the random tables and the adventure belong to this edition. Change them as you please.
  tactics:
    name: Plain tactics
    text: &tactics >-
      Everyone strikes once a turn with their best weapon, and holds all other points to parry or dodge
      whenever that could succeed. There are no stunts, feints or provoked attacks. Against a squad, a hero
      adds targets for as long as {{ sweep_need }} on the dice still hits.

fight:
  assumes: *tactics
  damage: "d{{ damage_die }} + {{ damage_bonus; plain }}"
  order: "3d6 + {{ intelligence; plain }}"
  squad: >-
    The squad rolls once, at {{ attack + squad_bonus(squad_size); signed }} with {{ squad_size; words }} standing. One mook hits, and one more
    for every {{ margin_per_mook; plural: point / points }} over the defence.
  hit: The chances are against passive defence, before any parry or dodge. A shot counts as a blow here, though in play it can only be dodged.
  names:
    standing: Standing
    current_hp: Hit points
    held: Held points
    hold: Holds
    strike: Strikes
    blows: Blows that land
    active_defence: Active defence
    blow: A blow
    felling: A mook is hit

glossary:
  ability: {name: Ability, note: One of six bonuses that describe a character.}
  action_point: {name: Action point (AP), note: What an action or a reaction costs. You get a new set each turn.}
  active_defence: {name: Active defence, note: "A roll, paid for with a point, to beat an attack that has hit."}
  armour: {name: Armour, note: A number taken off the damage of every hit.}
  background: {name: Background, note: A piece of a hero’s past that gives a bonus where it applies.}
  boost: {name: Boost, note: A first roll that improves the roll that matters.}
  check: {name: Check, note: 3d6 + ability + skill bonus against a difficulty.}
  difficulty: {name: Difficulty, note: The total that a check must reach.}
  dodge: {name: Dodge, note: A defence that uses Mobility.}
  elite: {name: Elite mook, note: "A mook with armour, against which damage is rolled."}
  feint: {name: Feint, note: A quick action that sets up an attack by deceit.}
  gm: {name: Game Master (GM), note: The player who runs the world and the foes.}
  held_point: {name: Held point, note: An action point kept back for a reaction.}
  hit_points: {name: Hit points (HP), note: "Your store of breath and luck, worn down by damage."}
  main_action: {name: Main action, note: "A strike, a shot or a spell; one a turn at most."}
  major_foe: {name: Major foe, note: A foe who uses the same rules as a hero.}
  margin: {name: Margin, note: How far a total is above the number it had to reach.}
  mook: {name: Mook, note: A minor foe with one number and no hit points.}
  parry: {name: Parry, note: A defence that uses Fighting and something in the hand.}
  passive_defence: {name: Passive defence, note: The total that an attack must reach to hit you.}
  provoked_attack: {name: Provoked attack, note: An attack out of turn on a foe who leaves an opening.}
  prowess: {name: Prowess, note: "A mook’s one number, standing for ability + skill."}
  quick_action: {name: Quick action, note: "Anything done on the side in your turn, such as a feint, a stunt or drawing a weapon."}
  reaction: {name: Reaction, note: An active defence or a provoked attack.}
  skill: {name: Skill, note: A field in which training adds to a roll.}
  skill_bonus: {name: Skill bonus, note: "What training and level add to a roll, without any ability."}
  skill_total: {name: Skill total, note: The skill bonus and its usual ability together.}
  special_skill: {name: Special skill, note: A skill that cannot be rolled untrained.}
  specialist: {name: Specialist, note: "Trained, with a further {{ trainings.specialist.bonus; signed }}."}
  squad: {name: Squad, note: Mooks who share one attack roll.}
  stunt: {name: Stunt, note: A daring move that boosts an attack.}
  successes: {name: Successes, note: "One for meeting the difficulty, and one for each point above."}
  wound: {name: Wound, note: A real injury. It interrupts an action and needs treatment.}
  wound_limit: {name: Wound limit, note: "Strength + {{ wound_limit_base }}: how much damage one hit must deal to wound."}

blocks:
  sheet_fight: {name: In a fight, note: Hit? Spend a held point and beat the attack’s total with an active defence.}
  sheet_their_defence: Their passive defence
  sheet_you_hit: You hit, %
  sheet_skills: {name: Skills, note: "Roll 3d6 + total and meet the difficulty. The total is ability + bonus; for Stealth, subtract armour."}
  sheet_bonus: "Bonus {{ ruling: half_level }}"
  sheet_success:
    name: Your chance, %
    short: "{{ difficulty; short }} {{ difficulties[difficulty] }}"

  # On both the screen and the handouts
  aid_flow:
    name: An attack
    text: A parry needs something to parry with, and few can parry arrows. Bad footing can hinder a dodge.
  flow_passive:
    name: Passive defence
    text: |
      **3d6 + attack**

      Roll against the target’s passive parry or passive dodge.
    note: Equal or more hits
  flow_active:
    name: Active defence
    text: |
      **3d6 + active parry or dodge**

      A target who is hit may pay a held point to roll.
    note: Beat the attack’s total
  flow_armour:
    name: Damage − armour
    text: |
      **d{{ damage_die }} + Str + weapon**

      Light {{ weapon_kinds.light; signed }}, one hand {{ weapon_kinds.one_handed; signed }}, two hands {{ weapon_kinds.two_handed; signed }}.
    note: The rest comes off HP
  flow_wounds:
    name: Wounds
    text: |
      **Limit: Str + {{ wound_limit_base }}**

      Damage that {{ wound_on_equal; either: reaches / exceeds }} the target’s limit also wounds. {{ ruling: wound_count }}
    note: One wound for each limit
  aid_turn: {name: A turn, note: "action points (AP) = Charisma, at most {{ most_ap }} {{ ruling: action_points }}"}
  aid_main: {name: Main action, text: "{{ value }} AP", note: "Strike, shoot or cast; one a turn"}
  aid_quick: {name: Quick action, text: "{{ value }} AP", note: "Feint, stunt, draw a weapon and the like"}
  aid_reaction: {name: Reaction, text: "{{ value }} AP", note: Active defence or provoked attack}
  aid_move: {name: Move, text: "{{ value }} AP", note: "Once a turn, up to {{ move_squares; plural: square / squares }}"}
  aid_order:
    name: Turn order
    text: "Roll **3d6 + Intelligence** once a fight. Highest goes first, and heroes win ties. {{ suggested: turn_order }}"
  aid_harm:
    name: Harm
    text: |
      Lost **HP** are only bruises and tiredness.

      A wound **interrupts** a retreat, a spell or any other action, with no roll.

      With **no HP** left, any damage deals at least one wound. {{ ruling: no_hit_points }}

      At **Con + {{ out_at_base }}** wounds, a character is out of the fight. {{ suggested: out_of_the_fight }}
  aid_recovery:
    name: Recovery
    text: |
      All **HP** return after {{ rest_minutes; plural: minute / minutes }} of rest. Once a fight, a main action restores as many HP as your Con. {{ suggested: recovery }}

      After a fight the fallen get up, one wound short of falling again. {{ suggested: out_of_the_fight }} One **Surgery** check for each patient removes a wound on {{ difficulties.ordinary }}, or two on {{ difficulties.heroic }}.
  aid_skills:
    name: Skills
    text: |
      | Skill | Ability | Used for |
      |---|---|---|
      | Fighting | {{ skills.fighting.ability; short }} | Any weapon, parries |
      | Mobility | {{ skills.mobility.ability; short }} | Dodges, reflex save |
      | Endurance | {{ skills.endurance.ability; short }} | Poison, fortitude save |
      | Presence | {{ skills.presence.ability; short }} | Intimidating, will save |
      | Perception | {{ skills.perception.ability; short }} | Noticing things |
      | Athletics | {{ skills.athletics.ability; short }} | Climbing, swimming |
      | Diplomacy | {{ skills.diplomacy.ability; short }} | Persuading |
      | Animal Handling | {{ skills.animal_handling.ability; short }} | Tending, riding |
      | Stealth {{ suggested: more_skills }} | {{ skills.stealth.ability; short }} | Sneaking; armour hinders |
      | Deceit {{ suggested: more_skills }} | {{ skills.deceit.ability; short }} | Lies, disguises, feints |
      | Lore {{ suggested: more_skills }} | {{ skills.lore.ability; short }} | History, law, monsters |
      | Survival {{ suggested: more_skills }} | {{ skills.survival.ability; short }} | Tracks, weather, boats |

      Each has its usual ability. {{ suggested: usual_abilities }} **Special skills,** such as Sorcery, Surgery and Locks, cannot be rolled untrained.
  aid_small: {name: "1–{{ squads.large.size - 1 }} mooks", text: "{{ value; signed }} to hit"}
  aid_large: {name: "{{ squads.large.size }}–{{ squads.horde.size - 1 }} mooks", text: "{{ value; signed }} to hit"}
  aid_horde: {name: "{{ squads.horde.size }} or more mooks", text: "{{ value; signed }} to hit"}
  aid_margin:
    name: Mooks that hit
    note: margin = total − passive defence
    text: "No more can hit than the squad holds. One active defence stops every blow; otherwise roll damage for each. {{ suggested: squad_blows }}"

  # The screen
  screen_attack: Attack and defence
  screen_hit: {name: Hit, note: "%, with no point spent on defence"}
  screen_defence: {name: Defend actively, note: "% success; a tie fails"}
  screen_both: {name: Hit past both, note: "%, active defence {{ active; signed }}"}
  screen_wounds: {name: Wounds from one hit, note: damage after armour}
  screen_points: Action points
  screen_budget:
    name: Counting points
    text: |
      Giving up the main action **frees** its point, but gains none.

      Move before or after the main action. Points never buy a second move.

      Until a character’s first turn, all their points count as held. {{ suggested: held_points }}
  screen_choice:
    name: Spend or hold?
    text: |
      **Spend** if the target is hard to hit, or one wound from falling.

      **Hold** if several foes are in reach, or one is about to run.

      **Give up the attack** to stay alive until help comes.
  screen_spend:
    name: Spend now
    text: |
      **Stunt:** roll Mobility, Athletics or a background against {{ boost_target }}, and add the successes to the attack. A failure costs the point too. {{ suggested: boosts }}

      **Feint:** the same, with Deceit or Presence. An attack may have one of each. {{ suggested: feints }}
  screen_stunt:
    name: A stunt’s worth
    note: change in % hit
    text: Roll needed = passive defence − attack bonus.
  screen_hold:
    name: Hold for later
    text: |
      **Provoked attack:** strike a foe next to you who moves away, shoots or casts. {{ suggested: provoking }} A wound stops their action.

      **Active defence** costs a point for each hit. Held points last until your next turn begins. {{ suggested: held_points }}
  screen_held:
    name: A defence’s worth
    note: change in % hit
    text: "For a defender with a passive defence of {{ passive }}."
  screen_fights: {name: Whole fights, note: against the four ready-made heroes}

  screen_mooks: Mooks
  screen_prowess:
    name: One number
    note: Prowess stands for ability + skill
    text: The ability serves for Strength in damage. Adjust any of these to suit the scene.
  screen_ready: {name: Ready-made, note: attack with 3d6 + Prowess}
  screen_felling:
    name: Felling them
    text: |
      Mooks have no HP and no active defence, {{ ruling: mook_defence }} so **any hit** fells one. Roll damage only against an **elite**, which falls if any gets past its armour or the die shows **{{ piercing_face }}**. {{ ruling: piercing_die }}
  screen_elites: {name: Elites, note: "% that a hit fells one"}
  screen_squads: {name: A squad attacks, note: "one roll: 3d6 + Prowess + size bonus"}
  screen_blows: {name: Blows a turn, note: "mean, with the size bonus"}
  screen_several: {name: Several at a blow, note: "% hit, at {{ extra_target_penalty }} for each extra target"}
  screen_checks: Checks and recovery
  screen_difficulties: {name: Difficulty, note: 3d6 + the skill’s total must reach it}
  screen_odds: {name: Success, note: "%, for a bonus of ability + skill + boost"}
  screen_training: {name: Skill bonus, note: "untrained, roll the ability alone"}
  screen_rolling:
    name: Reading the roll
    text: |
      **Successes:** one for meeting the difficulty, and one for each point above. {{ ruling: successes }} There are no automatic results. {{ ruling: no_automatic_results }}

      **Passive value:** {{ passive_base }} + ability + skill.

      **Boost:** first roll another skill or a background against {{ boost_target }}, and add its successes. {{ suggested: boosts }}

  # The handouts
  handout_game: The whole game
  handout_check:
    name: A check
    note: 3d6 + the skill’s total
    text: |
      **Meet the difficulty** and you succeed. That is one success, and each point above is another. {{ ruling: successes }} There are no automatic successes or failures. {{ ruling: no_automatic_results }}

      **Without dice,** a skill gives {{ passive_base }} + its total. Special skills cannot be rolled untrained.

      **Saves** are checks of Mobility, Endurance or Presence.
  handout_odds: {name: Your chance, note: "%"}
  handout_tricks:
    name: Boosts
    text: |
      Roll another skill or a background against {{ boost_target }}, and **add its successes** to the roll that matters. {{ suggested: boosts }} In a fight that is a quick action, paid for even if it fails. An attack may have one **stunt** (Mobility or Athletics) and one **feint** (Deceit or Presence). {{ suggested: feints }}
  handout_holding:
    name: Holding points
    text: |
      Spare points pay for **reactions** until your next turn. {{ suggested: held_points }} You may hold your main action’s point too. A foe next to you who moves away, shoots or casts **provokes** an attack. {{ suggested: provoking }}
  handout_mooks:
    name: Mooks
    text: |
      **Any hit** fells a mook. You may attack several, at {{ extra_target_penalty }} for each past the first. {{ suggested: several_targets }} An **elite** falls to damage past its armour, or to a {{ piercing_face }} on the die. {{ ruling: piercing_die }} A **squad** attacks with one roll: one mook hits, and one more for every {{ margin_per_mook; plural: point / points }} over your defence. {{ ruling: squad_hits }}

  handout_hero: Making a hero
  hero_concept:
    name: Concept
    text: "A name and a few words, such as “actress turned duellist”. You start at level 1. {{ suggested: levels }}"
  hero_abilities:
    name: Abilities
    note: "{{ starting_abilities[1]; signed }}, {{ starting_abilities[2]; signed }}, {{ starting_abilities[3]; signed }}, {{ starting_abilities[4]; signed }}, {{ starting_abilities[5]; signed }}, {{ starting_abilities[6]; signed }}"
    text: "Give one of these bonuses to each ability. {{ suggested: starting_abilities }}"
  hero_skills:
    name: Skills
    text: |
      Train **{{ starting_skills; words }}** skills, and specialise in **{{ starting_specialities; words }}** of them. {{ suggested: starting_skills }} The **skill bonus** of a trained skill is {{ skill_bonus('trained', 1); signed }} for now, {{ ruling: half_level }} and that of a speciality is {{ skill_bonus('specialist', 1); signed }}. Add the ability to get the skill’s **total**.

      With Sorcery, choose {{ starting_spells; words; plural: spell / spells }}, and wear no armour. {{ suggested: spells }}
  hero_backgrounds:
    name: Backgrounds
    text: |
      Invent two pieces of your past, and agree them with the GM. They add **{{ starting_backgrounds[1]; signed }}** and **{{ starting_backgrounds[2]; signed }}** to an ability when they suit the scene. {{ suggested: starting_backgrounds }}
  hero_arms:
    name: Arms and armour
    text: |
      **Damage** is d{{ damage_die }} + Str + weapon: light {{ weapon_kinds.light; signed }}, one-handed {{ weapon_kinds.one_handed; signed }}, two-handed {{ weapon_kinds.two_handed; signed }} (needs Str {{ two_handed_strength }}).

      **Armour** is {{ armour_kinds.leather }} for leather, {{ armour_kinds.mail }} for mail and {{ armour_kinds.plate }} for plate. A **shield** is {{ shield_kinds.buckler }} for a buckler and {{ shield_kinds.great_shield }} for a great shield. Together they may not be more than your Strength.
  hero_numbers:
    name: Fighting numbers
    text: |
      | Number | How to find it |
      |---|---|
      | Attack | Dex + Fighting bonus |
      | Passive parry | {{ passive_base }} + Con + Fighting bonus + shield {{ suggested: shields }} |
      | Passive dodge | {{ passive_base }} + Con + Mobility bonus |
      | Active parry | Int + Fighting bonus |
      | Active dodge | Int + Mobility bonus |
      | Action points | Cha, at most {{ most_ap }} {{ ruling: action_points }} |
      | Wound limit | Str + {{ wound_limit_base }} |
      | Hit points | {{ hp_base }} + {{ hp_per_constitution }} × Con + {{ hp_per_level }} × level |
      | Wounds to fall | Con + {{ out_at_base }} |
  handout_abilities: The six abilities
  handout_effects: What an ability gives
  handout_levels:
    name: As you gain levels
    note: skill bonus
    text: "Your attack and defences grow with Fighting and Mobility. Work out your hit points again."

  handout_tracker: {name: Fight tracker, note: a coin for each action point}
  tracker_main: One coin at most. Strike, shoot or cast.
  tracker_quick: A coin for each feint, stunt or other small deed.
  tracker_held: Coins held to parry, dodge or attack out of turn.
  tracker_rounds: Round
  tracker_fighters:
    name: Heroes and major foes
    text: "Order is 3d6 + Int. {{ suggested: turn_order }} Rub out held points as the next turn begins. {{ suggested: held_points }} Con + {{ out_at_base }} wounds put a character out. {{ suggested: out_of_the_fight }}"
  tracker_order: Order
  tracker_name: Name
  tracker_points: Points held
  tracker_hp: Hit points
  tracker_limit: Wound limit
  tracker_wounds: Wounds
  tracker_squads:
    name: Squads
    note: "attack {{ squads.large.bonus; signed }} from {{ squads.large.size }} mooks, {{ squads.horde.bonus; signed }} from {{ squads.horde.size }}"
  tracker_squad: Squad
  tracker_prowess: Prowess
  tracker_defence: Defence
  tracker_armour: Armour
  tracker_standing: Mooks standing

  card_actions: Action
  card_reactions: Reaction
  card_mooks: Mook squad
  card_squads: Your own squad
  card_bestiary: Bestiary
  card_foes: Major foes
  card_heroes: Heroes
  card_action_cost: {name: "{{ actions[action].kind }}", text: "{{ value }} AP"}
  card_reaction_cost: {name: A held point, note: gone when your next turn begins, text: "{{ value }} AP"}
  card_hit: {text: "Chance to hit, %."}
  card_boost: {text: "Gain in % hit, rolled against {{ boost_target }}."}
  card_defended: {text: "Chance to turn the hit aside, %."}
  card_spell:
    text: "Roll **3d6 + your Sorcery total** against what the spell names. Casting next to a foe provokes an attack. {{ suggested: spells }}"
  card_retreat:
    text: Stepping away from a foe who holds a point **provokes an attack**. If it wounds you, you stay where you are.
  card_damage: {name: Damage, text: "d{{ damage_die }}+{{ value; plain }}"}
  card_blank_damage: Damage
  card_squad_rules:
    text: |
      | Squad | 1–{{ squads.large.size - 1 }} | {{ squads.large.size }}–{{ squads.horde.size - 1 }} | {{ squads.horde.size }}+ |
      |---|:-:|:-:|:-:|
      | Attack | {{ mooks[mook].prowess + squads.small.bonus; signed }} | {{ mooks[mook].prowess + squads.large.bonus; signed }} | {{ mooks[mook].prowess + squads.horde.bonus; signed }} |

      ::: if mooks[mook].armour == 0
      One mook hits, and one more for every {{ margin_per_mook; plural: point / points }} over the defence. {{ ruling: squad_hits }} **Any hit** fells a mook.
      :::

      ::: if mooks[mook].armour > 0
      One mook hits, and one more for every {{ margin_per_mook; plural: point / points }} over the defence. {{ ruling: squad_hits }} To fell one, beat **armour {{ mooks[mook].armour }}** or roll a {{ piercing_face }} for damage. {{ ruling: piercing_die }}
      :::
  card_own_squad:
    text: "Attack with 3d6 + Prowess. One mook hits, and one more for every {{ margin_per_mook; plural: point / points }} over the defence. {{ ruling: squad_hits }} Their defence is {{ passive_base }} + Prowess, and their Strength is half their Prowess. {{ ruling: half_prowess }}"
