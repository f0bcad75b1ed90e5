theme: clean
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
  attacks.attack: signed
  attack: signed
  resists: signed
  dodge_bonus: signed
  burst_bonus: signed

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
  attack_costs: {rows: level, columns: speed, merge: level}
  weapon_list: {formats: {damage: dash}}
  duel_odds: {rows: wound_penalties, columns: [hardcore, column], formats: {rounds: decimal}}
  stances:
    split: stance
    rows: modifier
    columns: level
    formats: {value: signed, level: short}
  stance_rows:
    table: stances
    split: stance
    rows: level
    columns: modifier
    formats: {value: signed dash, modifier: short}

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
  blocks:
    - stats: [fitness, agility, mind, will, hp, ap]
    - stats: [strength, health, mobility, accuracy, intellect, memory, resolve, intuition]
    - stats: [light_max, medium_max, heavy_max, critical_max]
    - stats: [stance_damage, stance_attack, stance_initiative, stance_defence, stance_speed]
  details: [age, stance, stance_level, skills, attacks, worn_armour, gear, notes]
  columns: {skills: [name, bonus, level, parameter], attacks: [weapon, attack, damage, power, cost]}

kinds:
  bestiary:
    subtitle: concept
    blocks:
      - stats: [fitness, agility, mind, will, hp, ap]
      - stats: [light_max, medium_max, heavy_max, critical_max]
      - stats: [stance_initiative, stance_defence]
    details: [attacks, worn_armour, stance, skills, text]
    columns: {skills: [name, bonus], attacks: [weapon, attack, damage, power, cost]}
    line: [hp, ap, attacks]

encounter:
  stats: [attack, resists, fitness, protection, light_max, medium_max, heavy_max, critical_max]

sheet:
  header: [name, concept, player, age]
  blocks:
    - stats:
        - {value: fitness, under: [[strength_mod, strength], [health_mod, health], fitness_bonus]}
        - {value: agility, under: [[mobility_mod, mobility], [accuracy_mod, accuracy], agility_bonus]}
        - {value: mind, under: [[intellect_mod, intellect], [memory_mod, memory], mind_bonus]}
        - {value: will, under: [[resolve_mod, resolve], [intuition_mod, intuition], will_bonus]}
    - text: sheet_aspects
    - label: sheet_skills
      lines: 19
      grid:
        of: skills
        columns:
          - name
          - level
          - parameter
          - bonus
          - label: sheet_skill_odds
            value: chance(skill(bonus, difficulty) != 'failure')
            each: {difficulty: [4, 5, 6, 7, 8, 10, 12]}
    - label: sheet_unskilled
      grid:
        corner: sheet_parameter
        rows:
          fitness: {parameter: fitness}
          agility: {parameter: agility}
          mind: {parameter: mind}
          will: {parameter: will}
        columns:
          - label: sheet_save_odds
            value: chance(save(parameter, penalty) in ('success', 'tie'))
            each: {penalty: [0, 1, 2, 4]}
          - {label: sheet_untrained, value: untrained_bonus(parameter), format: signed}
          - label: sheet_untrained_odds
            value: chance(untrained(parameter, difficulty) != 'failure')
            each: {difficulty: 2..8}

    - new_page: true
      label: sheet_health
      widths: [1, 2]
      columns:
        - - track: [{value: current_health, of: hp}]
          - track: [wound_hits]
        - - grid:
              corner: sheet_wound
              rows:
                severities.light: {limit: light_max, severity: "'light'", taken: light_wound}
                severities.medium: {limit: medium_max, severity: "'medium'", taken: medium_wound}
                severities.heavy: {limit: heavy_max, severity: "'heavy'", taken: heavy_wound}
                severities.critical: {limit: critical_max, severity: "'critical'", taken: critical_wound}
                severities.mortal: {severity: "'mortal'", taken: mortal_wound}
              columns:
                - {label: sheet_limit, value: limit}
                - {label: sheet_multiplier, value: "severities[severity].multiplier", format: times}
                - {label: sheet_penalty, value: wound_penalty(severity)}
                - {label: sheet_taken, value: taken}
          - text: sheet_wounds
    - fields: [wounds, worn_armour, protection]
    - label: sheet_weapons
      lines: 4
      grid:
        of: attacks
        columns: [weapon, level, attack, damage, power, cost, ammunition]
    - label: sheet_stance
      fields: [stance, stance_level]
    - stats: [stance_damage, stance_attack, stance_initiative, stance_defence, stance_speed]
    - label: sheet_pools
      stats: [ap, ki, shapeshifter_pool, psychocrat_pool, mana]
    - widths: [1, 2]
      columns:
        - [{track: [pool_points]}]
        - [{text: sheet_initiative}, {text: sheet_recovery}]
    - label: sheet_experience
      fields: [skill_xp, parameter_xp, creation]
    - {write: [gear, notes], lines: 3}
  summary:
    - [fitness, agility, mind, will]
    - [fitness_bonus, agility_bonus, mind_bonus, will_bonus]
    - [ap, hp, light_max, medium_max, heavy_max, critical_max]
    - [stance, stance_attack, stance_defence, stance_initiative]
    - [skills.bonus]

screen:
  screen_rolls:
    blocks:
      - columns:
          - [{text: which_skill, boxed: true, cite: skill-rolls}]
          - [{text: which_untrained, boxed: true, cite: untrained}]
          - [{text: which_opposed, boxed: true, cite: opposed}]
          - [{text: which_save, boxed: true, cite: saves}]
    widths: [7, 5]
    columns:
      - - {table: skill_odds, show: {difficulty: 2..12}, label: screen_skill}
        - {table: opposed_odds, show: {parameter: 2..13}, label: screen_opposed}
      - - {text: screen_ties, cite: skill-rolls}
        - {table: untrained_odds, show: {parameter: 4..13}, label: screen_untrained, note: false}
        - {table: saves_passed, show: {parameter: 2..11}, label: screen_save, cite: saves}
        - {text: screen_hardcore_save, option: hardcore, boxed: true, cite: saves}

  screen_combat:
    blocks:
      - steps: [round_roll, round_act, round_pay, round_resolve]
        across: 4
        label: screen_round
        cite: initiative
    widths: [11, 9, 10]
    columns:
      - - stats: &action_costs
            - {value: "actions[action]", each: {action: actions}}
          across: 3
          label: screen_actions
          cite: actions
        - {table: attack_costs, label: screen_attack_costs}
      - - {table: weapon_list, label: screen_weapons}
        - {text: screen_magic, boxed: true, cite: magic}
      - - {text: screen_attacks, cite: attacks}
        - {table: initiative_odds, label: screen_initiative}
        - {text: screen_manoeuvres, cite: actions}

  screen_wounds:
    size: 11
    blocks:
      - steps: &taking_a_hit [hit_damage, hit_grade, hit_count, hit_merge, hit_save]
        across: 5
        label: screen_hit
        cite: [grading, conscious]
    widths: [5, 7]
    columns:
      - - {table: wounds, label: screen_severities}
        - text: screen_hardcore_wounds
          when: wound_penalties != 'none'
          option: hardcore
          boxed: true
          cite: merging
        - {text: screen_mortal, cite: [grading, conscious]}
        - {text: screen_stun, cite: stun}
      - - {table: wound_limits, label: screen_limits}
        - table: healing_hours
          show: {hits: [10, 20, 30, 50, 80, 120, 200, 400]}
          label: screen_healing
          cite: healing

  screen_stances:
    - {table: stance_rows, each: {stance: stances}, across: 3, cite: stance-levels}
    - {text: screen_modifiers, boxed: true, cite: taking-a-stance}

handouts:
  pages:
    handout_game:
      blocks:
        - brief_rolls
        - {table: skill_odds, show: {difficulty: 2..12}, label: brief_odds}
        - {steps: [round_roll, round_act, round_pay, round_resolve], across: 4, label: screen_round}
        - {stats: *action_costs, label: brief_actions}
      columns:
        - - {steps: *taking_a_hit, label: screen_hit}
        - - {table: wounds, label: screen_severities}
          - brief_recovery
          - {text: brief_hardcore, option: hardcore, boxed: true}

    handout_character:
      - columns:
          - - steps:
                [make_concept, make_parameters, make_aspects, make_derived, make_skills, make_stance]
          - - {table: starting_layout, label: make_layout}
            - make_exchanges
            - make_point_buy
            - {table: ladder, label: make_ladder}
            - {text: make_caps, option: hardcore, boxed: true}
      - {table: wound_limits, label: make_limits}

    handout_initiative:
      - {track: 24..1, across: 6, label: track_count}
      - {stats: *action_costs, label: brief_actions}
      - write:
          - {label: write_fighter, width: 3}
          - write_cost
          - {label: write_stance, width: 2}
          - write_health
          - {label: write_wounds, choices: severities}
          - write_hits
        lines: 8

  cards:
    card_bestiary: {of: bestiary}
    card_foes: {of: foes, size: tarot}
    card_stances:
      each: {stance: stances}
      blocks:
        - {chart: stance_stars}
        - table: stance_rows
          show: {level: [basic, advanced, expert, master, grandmaster, legendary]}
