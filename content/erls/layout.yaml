accent: "#18628c"
cover: {chart: stance_stars}

formats:
  bonus: signed
  defence: signed
  edge: signed
  gap: signed
  speed: signed
  untrained_penalty: signed
  lowest_aspect: signed
  highest_aspect: signed
  aspect_pair_limit: signed
  legendary_stance_bonus: signed
  strength_mod: signed
  health_mod: signed
  mobility_mod: signed
  accuracy_mod: signed
  intellect_mod: signed
  memory_mod: signed
  resolve_mod: signed
  intuition_mod: signed
  fitness_bonus: signed
  agility_bonus: signed
  mind_bonus: signed
  will_bonus: signed
  stance_damage: signed
  stance_attack: signed
  stance_initiative: signed
  stance_defence: signed
  stance_speed: signed

tables:
  budgets: {rows: column, columns: age}
  parameter_bonuses:
    rows: column
    columns: parameter
    merge: parameter
    formats: {passive: signed, untrained: signed}
  skill_odds: {rows: level, columns: difficulty, cell: column}
  untrained_odds: {rows: parameter, columns: difficulty, cell: column, merge: parameter}
  untrained_by_penalty:
    split: untrained_penalty
    rows: parameter
    columns: difficulty
    cell: column
    merge: parameter
  opposed_odds: {rows: level, columns: parameter, cell: column, merge: parameter}
  saves: {split: hardcore, rows: outcome, columns: parameter}
  initiative_odds: {rows: outcome, columns: gap}
  wounds: {formats: {share: tenths, multiplier: times, penalty: signed}}
  wound_limits: {rows: severity, columns: hp}
  wound_hits: {split: critical, rows: hp, columns: damage}
  attack_costs: {split: action, rows: level, columns: speed, merge: level}
  stances:
    split: stance
    rows: modifier
    columns: level
    formats: {value: signed, level: short}

charts:
  stance_stars:
    kind: radar
    table: stances
    show: {level: master}
    rows: stance
    columns: modifier
    formats: {value: signed, modifier: short}
  average_task:
    kind: bars
    table: skill_outcomes
    show: {difficulty: 5, level: [novice, basic, advanced, expert, master]}
    best_first: true
  opposed_bars: {kind: bars, table: opposed_edge, show: {edge: -4..5}, best_first: true}

profile:
  subtitle: concept
  stats:
    - [fitness, agility, mind, will, hp, ap]
    - [strength, health, mobility, accuracy, intellect, memory, resolve, intuition]
    - [light_max, medium_max, heavy_max, critical_max]
    - [stance_damage, stance_attack, stance_initiative, stance_defence, stance_speed]
  details: [age, stance, stance_level, skills, gear, notes]
