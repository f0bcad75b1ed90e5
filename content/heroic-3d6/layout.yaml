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

sheet:
  header: [name, concept, player, level]
  blocks:
    - stats: [strength, dexterity, constitution, intelligence, wisdom, charisma]
    - title: sheet_fight
      stats: [attack, passive_parry, passive_dodge, active_parry, active_dodge, wound_limit]
    - tracks:
        - {value: ap_spent, of: ap, ticks: 6}
        - armour
        - {value: current_hp, of: hp}
        - {value: wounds, of: out_at, ticks: 6}
    - table:
        corner: sheet_their_defence
        rows: {sheet_you_hit: {}}
        columns:
          - value: chance(attack(attack, passive) == 'hit')
            over: {passive: 11..22}
    - title: sheet_skills
      lines: 4
      table:
        of: other_skills
        rows:
          fighting:
            {ability: skills.fighting.ability, training: fighting, total: fighting_total, passive: fighting_passive}
          mobility:
            {ability: skills.mobility.ability, training: mobility, total: mobility_total, passive: mobility_passive}
          endurance:
            {ability: skills.endurance.ability, training: endurance, total: endurance_total, passive: endurance_passive}
          presence:
            {ability: skills.presence.ability, training: presence, total: presence_total, passive: presence_passive}
          perception:
            {ability: skills.perception.ability, training: perception, total: perception_total, passive: perception_passive}
          athletics:
            {ability: skills.athletics.ability, training: athletics, total: athletics_total, passive: athletics_passive}
          diplomacy:
            {ability: skills.diplomacy.ability, training: diplomacy, total: diplomacy_total, passive: diplomacy_passive}
          animal_handling:
            {ability: skills.animal_handling.ability, training: animal_handling, total: animal_handling_total, passive: animal_handling_passive}
        columns:
          - name
          - {value: ability, format: short}
          - training
          - {value: total, format: signed}
          - passive
          - title: sheet_success
            value: chance(check(total, difficulties[difficulty]) == 'success')
            over: {difficulty: difficulties}
    - side_by_side:
        - - {title: weapons, table: {of: weapons}, lines: 3}
          - {write: gear, lines: 3}
        - - {title: backgrounds, table: {of: backgrounds}, lines: 3}
          - {write: notes, lines: 3}
  summary:
    - [level, strength, dexterity, constitution, intelligence, wisdom, charisma]
    - [attack, passive_parry, passive_dodge, active_parry, active_dodge, ap]
    - [armour, wound_limit, hp, out_at]
    - [perception_passive, mobility_passive, endurance_passive, presence_passive]
    - [weapons.damage_bonus, other_skills.total, backgrounds]
