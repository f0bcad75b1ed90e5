accent: "#583c82"
cover: {dice: 3d6}

formats:
  strength: signed
  dexterity: signed
  constitution: signed
  intelligence: signed
  wisdom: signed
  charisma: signed
  attack: signed
  active_parry: signed
  active_dodge: signed
  bonus: signed
  active: signed
  boost_bonus: signed
  weapon: signed
  ability_bonus: signed
  damage_bonus: signed
  extra_target_penalty: signed
  lowest_ability: signed
  highest_starting_ability: signed
  fighting_total: signed
  mobility_total: signed
  endurance_total: signed
  presence_total: signed
  perception_total: signed
  athletics_total: signed
  diplomacy_total: signed
  animal_handling_total: signed
  other_skills.total: signed

tables:
  skill_bonuses: {rows: level, columns: training, merge: level, formats: {value: signed}}
  ability_effects: {rows: column, columns: ability_bonus}
  at_least: {rows: column, columns: total}
  dice_curve: {rows: column, columns: total, formats: {value: decimal}}
  defended_odds: {split: active, rows: bonus, columns: passive}
  defence_outcomes: {rows: active, columns: [bonus, outcome]}
  wounds_by_damage: {merge: harm, formats: {value: dash}}
  wound_chance: {rows: strength, columns: [limit, armour]}
  mook_list: {formats: {armour: dash}}
  squad_margins: {rows: column, columns: margin, merge: margin}
  squad_mean: {rows: prowess, columns: [passive, size]}
  several_mooks: {rows: prowess, columns: [bonus, targets]}

charts:
  curves: {kind: curve, table: dice_curve}
  defence_bars: {kind: bars, table: defence_outcomes, show: {bonus: 6}, best_first: true}

profile:
  subtitle: concept
  stats:
    - [strength, dexterity, constitution, intelligence, wisdom, charisma]
    - [attack, passive_parry, passive_dodge, active_parry, active_dodge]
    - [level, ap, hp, wound_limit, out_at, armour]
    - [fighting_total, mobility_total, endurance_total, presence_total]
    - [perception_total, athletics_total, diplomacy_total, animal_handling_total]
  details: [other_skills, backgrounds, weapons, gear, notes]
