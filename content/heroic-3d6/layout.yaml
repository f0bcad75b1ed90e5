theme: classic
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
  stealth_total: signed
  deceit_total: signed
  lore_total: signed
  survival_total: signed
  other_skills.total: signed
  footing_penalty: signed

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
  # Turned to suit the screen and the handouts
  wounds_across: {table: wounds_by_damage, rows: limit, columns: harm, merge: harm, formats: {value: dash}}
  defence_across: {table: defence_odds, rows: active, columns: attack_total}
  both_defences: {table: defended_odds, rows: bonus, columns: passive}
  difficulties_across: {table: difficulty_odds, rows: task, columns: bonus}
  skills_across: {table: skill_bonuses, rows: training, columns: level, merge: level, formats: {value: signed}}
  mooks_across: {table: mook_lines, rows: column, columns: prowess}

charts:
  curves: {kind: curve, table: dice_curve}
  defence_bars: {kind: bars, table: defence_outcomes, show: {bonus: 6}, best_first: true}

profile:
  subtitle: concept
  blocks:
    - stats: [strength, dexterity, constitution, intelligence, wisdom, charisma]
    - stats: [attack, passive_parry, passive_dodge, active_parry, active_dodge]
    - stats: [level, ap, hp, wound_limit, out_at, armour]
    # The total of Fighting is the attack, so it is not printed again.
    - stats: [mobility_total, endurance_total, presence_total, perception_total]
    - stats: [athletics_total, diplomacy_total, animal_handling_total, stealth_total]
    - stats: [deceit_total, lore_total, survival_total]
  details: [other_skills, known_spells, backgrounds, weapons, gear, notes]
  columns:
    other_skills: [name, total, ability, training]
    weapons: [name, damage_bonus]

kinds:
  grimoire:
    details: [against, range, text]
  bestiary:
    subtitle: tags
    blocks:
      - stats: [strength, dexterity, constitution, intelligence, wisdom, charisma]
      - stats: [attack, damage_bonus, passive, active, ap]
      - stats: [level, hp, wound_limit, out_at, armour]
    details: [weapon, passive_dodge, active_dodge, text, trick]
    line: [attack, damage_bonus, passive, active, ap, hp, wound_limit, out_at, armour]

encounter:
  stats: [attack, passive, active, ap, armour, wound_limit]

sheet:
  header: [name, concept, player, level]
  blocks:
    - stats: [strength, dexterity, constitution, intelligence, wisdom, charisma]
    - label: sheet_fight
      stats: [attack, passive_parry, passive_dodge, active_parry, active_dodge, wound_limit]
    - track:
        - {value: ap_spent, of: ap, ticks: 6}
        - armour
        - {value: current_hp, of: hp}
        - {value: wounds, of: out_at, ticks: 6}
    - grid:
        corner: sheet_their_defence
        rows: {sheet_you_hit: {}}
        columns:
          - value: chance(attack(attack, passive) == 'hit')
            each: {passive: 11..22}
    - label: sheet_skills
      lines: 2
      grid:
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
          stealth:
            {ability: skills.stealth.ability, training: stealth, total: stealth_total, passive: stealth_passive}
          deceit:
            {ability: skills.deceit.ability, training: deceit, total: deceit_total, passive: deceit_passive}
          lore:
            {ability: skills.lore.ability, training: lore, total: lore_total, passive: lore_passive}
          survival:
            {ability: skills.survival.ability, training: survival, total: survival_total, passive: survival_passive}
        columns:
          - name
          - {value: ability, format: short}
          - training
          - {value: "skill_bonus(training, level)", label: sheet_bonus, format: signed}
          - {value: total, format: signed}
          - passive
          - label: sheet_success
            value: chance(check(total, difficulties[difficulty]) == 'success')
            each: {difficulty: difficulties}
    - widths: [3, 3, 2]
      columns:
        - [{label: weapons, grid: {of: weapons}, lines: 3}]
        - [{label: backgrounds, grid: {of: backgrounds}, lines: 2}]
        - [{label: known_spells, grid: {of: known_spells}, lines: 3}]
    - widths: [2, 11, 13]
      columns:
        - [{fields: [shield_bonus]}]
        - [{write: gear, lines: 1}]
        - [{write: notes, lines: 1}]
  summary:
    - [level, strength, dexterity, constitution, intelligence, wisdom, charisma]
    - [attack, passive_parry, passive_dodge, active_parry, active_dodge, ap]
    - [armour, wound_limit, hp, out_at]
    - [perception_passive, mobility_passive, endurance_passive, presence_passive]
    - [weapons.damage_bonus, other_skills.total, backgrounds]

screen:
  screen_attack:
    size: 11
    blocks:
      - steps: [flow_passive, flow_active, flow_armour, flow_wounds]
        across: 4
        label: aid_flow
        cite: [attacking, active-defence, damage, wounds]
      - columns:
          - - {table: attack_odds, show: {bonus: 1..8, passive: 11..19}, label: screen_hit, note: false}
          - - {table: defence_across, show: {attack_total: 12..20}, label: screen_defence, note: false}
          - - table: both_defences
              each: {active: [4]}
              show: {bonus: 1..8, passive: 11..19}
              label: screen_both
              cite: active-defence
      - widths: [2, 1]
        columns:
          - - {table: wounds_across, label: screen_wounds, note: false}
          - - {text: aid_harm, boxed: true, cite: [interruptions, no-hit-points]}

  screen_points:
    size: 11
    blocks:
      - label: aid_turn
        cite: [action-points, moving]
        across: 4
        stats: &turn
          - {value: actions.strike.cost, label: aid_main}
          - {value: actions.stunt.cost, label: aid_quick}
          - {value: reactions.parry.cost, label: aid_reaction}
          - {value: actions.move.cost, label: aid_move}
    widths: [5, 5, 6]
    columns:
      - - {text: screen_spend, cite: stunts}
        - {table: stunt_worth, label: screen_stunt}
        - {text: screen_budget, cite: action-points}
      - - {text: screen_hold, cite: [active-defence, provoked]}
        - {table: defence_worth, each: {passive: [14]}, show: {bonus: 2..9}, label: screen_held}
        - {text: aid_order, cite: turns}
      - - {text: screen_choice, boxed: true, cite: spend-or-hold}
        - {table: encounter_odds, label: screen_fights}

  screen_mooks:
    columns:
      - - {table: mooks_across, label: screen_prowess}
        - {table: mook_list, label: screen_ready, note: false}
        - {text: screen_felling, boxed: true, cite: [prowess, elites]}
        - {table: elite_armour, show: {damage_bonus: 2..6}, label: screen_elites, note: false}
      - - stats:
            - {value: squads.small.bonus, label: aid_small, format: signed}
            - {value: squads.large.bonus, label: aid_large, format: signed}
            - {value: squads.horde.bonus, label: aid_horde, format: signed}
          label: screen_squads
          cite: squads
        - {table: squad_margins, label: aid_margin}
        - {table: squad_mean, show: {size: [2, 4, 8], prowess: [1, 2, 3, 5, 6]}, label: screen_blows, note: false}
        - {table: several_mooks, show: {bonus: [4, 6, 8], prowess: [1, 2, 3, 5, 6]}, label: screen_several, note: false, cite: several}

  screen_checks:
    size: 11
    widths: [5, 4]
    columns:
      - - stats: [{value: "difficulties[task]", each: {task: difficulties}}]
          label: screen_difficulties
          cite: making-a-check
        - {table: check_odds, show: {bonus: 1..11, difficulty: 9..22}, label: screen_odds, note: false, cite: making-a-check}
        - {table: skills_across, show: {training: [trained, specialist]}, label: screen_training, note: false}
      - - {text: screen_rolling, boxed: true, cite: [making-a-check, passive-skills, boosts]}
        - {text: aid_skills, cite: skills}
        - {text: aid_recovery, cite: healing}

handouts:
  pages:
    handout_game:
      size: 11
      blocks:
        - columns:
            - - handout_check
            - - {table: difficulties_across, show: {bonus: 1..7}, label: handout_odds, note: false}
        - {stats: *turn, across: 4, label: aid_turn}
        - {steps: [flow_passive, flow_active, flow_armour, flow_wounds], across: 4, label: aid_flow}
        - columns:
            - [aid_order, handout_holding, handout_tricks]
            - [{text: aid_harm, boxed: true}, aid_recovery]
        - handout_mooks

    handout_hero:
      size: 11
      blocks:
        - columns:
            - - steps: [hero_concept, hero_abilities, hero_skills, hero_backgrounds, hero_arms, hero_numbers]
            - - {entries: abilities, label: handout_abilities}
              - aid_skills
              - {table: ability_effects, show: {ability_bonus: 1..4}, label: handout_effects, note: false}
        - {table: skills_across, show: {training: [trained, specialist]}, label: handout_levels}

    handout_tracker:
      - columns:
          - [{track: [main], caption: tracker_main}]
          - [{track: [quick], caption: tracker_quick}]
          - [{track: [reaction], caption: tracker_held}]
      - {track: 1..12, across: 12, label: tracker_rounds}
      - label: tracker_fighters
        lines: 6
        write:
          - {label: tracker_order, width: 1}
          - {label: tracker_name, width: 7}
          - {label: tracker_defence, width: 1}
          - {label: tracker_points, ticks: most_ap}
          - {label: tracker_hp, width: 4}
          - {label: tracker_limit, width: 1}
          - {label: tracker_wounds, ticks: highest_starting_ability + out_at_base}
      - label: tracker_squads
        lines: 5
        write:
          - {label: tracker_order, width: 1}
          - {label: tracker_squad, width: 8}
          - {label: tracker_prowess, width: 1}
          - {label: tracker_defence, width: 1}
          - {label: tracker_armour, width: 1}
          - {label: tracker_standing, ticks: 12}
      - {table: squad_margins, label: aid_margin}

  cards:
    card_bestiary: {of: bestiary, size: tarot}
    card_foes: {of: foes, size: tarot}
    card_heroes: {of: characters, size: tarot}
    card_actions:
      each: {action: actions}
      blocks:
        - stats: [{value: "actions[action].cost", label: card_action_cost}]
        - when: action in ('strike', 'shoot')
          table: attack_odds
          show: {bonus: [2, 4, 6, 8], passive: [12, 14, 16, 18, 20]}
          label: card_hit
        - when: action in ('feint', 'stunt')
          table: stunt_worth
          show: {boost_bonus: [2, 4, 6], need: [8, 10, 12, 14]}
          label: card_boost
        - {when: "action == 'cast'", text: card_spell}
        - {when: "action == 'move'", text: card_retreat}
    card_reactions:
      each: {reaction: reactions}
      blocks:
        - stats: [{value: "reactions[reaction].cost", label: card_reaction_cost}]
        - when: reaction != 'provoked_attack'
          table: defence_across
          show: {active: [2, 4, 6], attack_total: [12, 14, 16, 18, 20]}
          label: card_defended
        - when: reaction == 'provoked_attack'
          table: attack_odds
          show: {bonus: [2, 4, 6], passive: [12, 14, 16, 18, 20]}
          label: card_hit
    card_mooks:
      each: {mook: mooks}
      blocks:
        - stats:
            - {value: "mooks[mook].prowess", label: tracker_prowess}
            - {value: "mook_passive(mooks[mook].prowess) + mooks[mook].guard", label: tracker_defence}
            - {value: "mook_ability(mooks[mook].prowess) + mooks[mook].weapon", label: card_damage}
          across: 3
        - card_squad_rules
        - {write: [{label: tracker_standing, ticks: 12}], lines: 1}
    card_squads:
      each: {squad: squads}
      copies: 3
      blocks:
        - {when: "squad == 'small'", stats: [{value: squads.small.bonus, label: aid_small, format: signed}]}
        - {when: "squad == 'large'", stats: [{value: squads.large.bonus, label: aid_large, format: signed}]}
        - {when: "squad == 'horde'", stats: [{value: squads.horde.bonus, label: aid_horde, format: signed}]}
        - {write: [tracker_prowess, tracker_defence, card_blank_damage], lines: 1}
        - card_own_squad
        - {write: [{label: tracker_standing, ticks: 12}], lines: 1}
