title: Героика на 3к6
subtitle: Фэнтези плаща и шпаги, где побеждает тот, кто выбрал момент
credits: Механика автора игры «Ice Queen’s Smile»
blurb: |
  Деритесь на столах, летайте на люстрах и разгоняйте по дюжине стражников на пути к двери. Когда кубиков
  три, мастерство значит больше, чем удача, а каждый ход ставит перед выбором: вложить очки действий в
  дерзкую атаку или приберечь их, чтобы отбить ответный удар?

  В книге есть все правила, четыре готовых героя, заклинания, бестиарий и шансы каждого броска, так что вы
  будете знать, чем рискуете, ещё до прыжка.

interface:
  gm_handbook: Книга Ведущего
  screen: Ширма Ведущего
  gm_only: Только для Ведущего

constants:
  lowest_ability: Наименьшая характеристика
  highest_starting_ability: Наибольшая начальная характеристика
  highest_level: Наибольший уровень
  levels_per_bonus: Уровней на единицу навыка
  adventuring_skills: Приключенческих навыков
  starting_skills: Тренированных навыков в начале
  starting_specialities: Специализаций в начале
  starting_spells: Заклинаний в начале
  passive_base: Основа пассивного значения
  boost_target: Сложность усиления
  most_ap: Наибольшее число очков действий
  move_squares: Клеток за перемещение
  shot_squares: Дальность выстрела в клетках
  footing_penalty: Штраф к уклонению при плохой опоре
  damage_die: Граней у кубика урона
  heaviest_armour: Броня самого тяжёлого доспеха
  two_handed_strength: Наименьшая Сила для двуручного оружия
  wound_limit_base: Основа предела ран
  wound_on_equal: Урон, равный пределу, ранит
  hp_base: Основа очков здоровья
  hp_per_constitution: Очков здоровья за единицу Выносливости
  hp_per_level: Очков здоровья за уровень
  out_at_base: Ран сверх Выносливости до выхода из боя
  rest_minutes: Минут отдыха до полного здоровья
  piercing_face: Грань, пробивающая броню элиты
  margin_per_mook: Превышение на каждого следующего статиста
  extra_target_penalty: Штраф за каждую лишнюю цель
  sweep_need: Наибольший нужный бросок при атаке по нескольким статистам

lookups:
  abilities:
    strength: {name: Сила, short: Сил, note: "Урон, груз, телосложение, а с ним и предел ран"}
    dexterity: {name: Ловкость, short: Лов, note: Атаки любым оружием}
    constitution: {name: Выносливость, short: Вын, note: Пассивная защита}
    intelligence: {name: Интеллект, short: Инт, note: "Быстрота мысли: активная защита"}
    wisdom: {name: Мудрость, short: Мдр, note: Восприятие и чутьё, also: [Муд]}
    charisma: {name: Харизма, short: Хар, note: "Обаяние, воля и очки действий"}
  starting_abilities: {1: Лучшая, 2: Вторая, 3: Третья, 4: Четвёртая, 5: Пятая, 6: Шестая}
  starting_backgrounds: {1: Первый бэкграунд, 2: Второй бэкграунд}
  trainings:
    untrained: {name: Нетренированный, short: Нетрен., also: [Нет, Нетренирован]}
    trained: {name: Тренированный, short: Трен., also: [Тренирован, Тренированная]}
    specialist: {name: Специалист, short: Спец., also: [Специализация, Специалистка]}
  skills:
    fighting: {name: Бой, note: "Любое оружие, включая луки; парирование и блок щитом"}
    mobility: {name: Подвижность, note: Акробатика; уклонение от ударов и огненных шаров; спасбросок реакции}
    endurance: {name: Стойкость, note: "Сопротивление яду, окаменению и подобному; спасбросок стойкости"}
    presence: {name: Характер, note: Умение запугать и произвести впечатление; спасбросок воли}
    perception: {name: Восприятие, note: Умение замечать}
    athletics: {name: Атлетика, note: "Лазание, прыжки, плавание"}
    diplomacy: {name: Дипломатия, note: Убеждение}
    animal_handling: {name: Обращение с животными, short: Животные, note: Уход и верховая езда}
    stealth: {name: Скрытность, note: "Умение прятаться, красться и обчищать карманы"}
    deceit: {name: Обман, note: "Ложь, переодевание и финты"}
    lore: {name: Знания, note: "История, геральдика, законы и чудовища"}
    survival: {name: Выживание, note: "Следы, погода, ночлег в глуши и лодки"}
  trades:
    surgery: Врачевание
    locks: Замки
    sorcery: Колдовство
    alchemy: Алхимия
    engineering: Инженерия
  difficulties:
    easy: {name: Лёгкая, short: Лёгк.}
    ordinary: {name: Обычная, short: Обыч.}
    hard: {name: Трудная, short: Труд.}
    heroic: {name: Героическая, short: Героич.}
  actions:
    strike:
      name: Удар
      note: Атака вблизи
      text: Бросьте **3к6 + атаку.** Если итог не меньше пассивной защиты врага, вы попали.
    shoot:
      name: Выстрел
      note: Атака издали
      text: Бросьте **3к6 + атаку.** Отбить стрелу умеют немногие, остальным приходится уклоняться.
    cast:
      name: Заклинание
      note: Колдовство в бою
      text: Колдовство — специальный навык, ему нужно учиться. Если вас ранят, пока вы колдуете, заклинание пропадёт.
    feint:
      name: Финт
      note: Обманное движение
      text: "Бросьте Обман или Характер и прибавьте успехи к атаке. {{ suggested: feints }}"
    stunt:
      name: Трюк
      note: Дерзость усиливает атаку
      text: Бросьте Подвижность, Атлетику или подходящий к месту бэкграунд и прибавьте успехи к атаке. Очко тратится и при провале.
    move:
      name: Перемещение
      note: Раз в ход
      text: "Перемещайтесь до или после основного действия. Второе перемещение за очки не купить. Пройти можно до {{ move_squares; plural: клетки / клеток / клеток }}. {{ suggested: movement }}"
  reactions:
    parry:
      name: Активное парирование
      short: Парирование
      note: Когда по вам попали
      text: Бросьте **3к6 + активное парирование** и превзойдите итог атаки. Нужно оружие или щит.
    dodge:
      name: Активное уклонение
      short: Уклонение
      note: Когда по вам попали
      text: Бросьте **3к6 + активное уклонение** и превзойдите итог атаки. Плохая опора может помешать.
    provoked_attack:
      name: Спровоцированная атака
      note: Когда враг подставился
      text: Атакуйте врага, который, например, отходит от вас. Рана прервёт его действие.
  weapon_kinds: {light: Лёгкое, one_handed: Одноручное, two_handed: Двуручное}
  armour_kinds: {clothes: Одежда, leather: Кожа, mail: Кольчуга, plate: Латы}
  shield_kinds: {buckler: Баклер, great_shield: Большой щит}
  squads: {small: Малый отряд, large: Большой отряд, horde: Орава}
  mooks:
    rabble: {name: Сброд, note: Дубьё и хмель}
    cutthroats: {name: Головорезы, note: Тесаки в подворотне}
    watchmen: {name: Стражники, note: Короткие мечи и фонарь}
    shield_bearers: {name: Щитоносцы, note: Ходячая стена}
    veterans: {name: Ветераны, note: Алебарды и выслуга лет}
    ironclads: {name: Латники, note: Элитная гвардия в полном доспехе}
    crossbowmen: {name: Арбалетчики, note: "Страшны издали, беззащитны вблизи"}
    wolves: {name: Волки, note: Стая в голодную зиму}
    walking_dead: {name: Мертвецы, note: Медлительны и не чувствуют ударов}
  encounters:
    rabble_crowd: Сброд, 4 × 4
    cutthroat_gang: Головорезы, 4 × 4
    watch_patrol: Стражники, 3 × 4
    shield_wall: Щитоносцы, 3 × 4
    old_guard: Ветераны, 2 × 4
    iron_guard: Латники, 1 × 4
    toll_bridge: Людоед без свиты
    high_pass: Стужа и 4 ветерана
    first_fight: Первая схватка
    chapel_fight: Шайка в часовне
    cave_fight: Утопленники
    tower_fight: Дрозд у маяка

checks:
  check: {name: Проверка, note: 3к6 + характеристика + бонус навыка против сложности}
  attack: {name: Атака, note: 3к6 + Ловкость + бонус Боя против пассивной защиты}
  combat_roll: {name: Кубики атаки или защиты, short: Кубики, note: Без всяких бонусов}
  defended_attack: {name: Атака против активной защиты, note: Один бросок атаки против обеих защит}
  boosted_attack: {name: Атака после трюка, note: Успехи трюка прибавляются к атаке}
  damage: {name: Урон, note: "к{{ damage_die }} + Сила + оружие − броня"}
  wounds: {name: Раны от одного попадания, note: У цели ещё есть очки здоровья}
  mook_damage: {name: Урон элитному статисту, note: "Любой урон сверх брони или {{ piercing_face }} на кубике"}
  squad_hits: {name: Атака отряда, note: Сколько статистов попало; бонус отряда уже учтён}
  turn_order: {name: Очерёдность ходов, note: "3к6 + Интеллект, один раз за бой"}
  three_dice: {name: Просто 3к6, note: Три кубика без бонусов}
  twenty_sided: {name: Просто к20, note: Только для сравнения}

inputs:
  roll: Бросок
  defence_roll: Бросок защиты
  boost_roll: Бросок усиления
  die: Кубик урона
  bonus: Бонус
  difficulty: Сложность
  task: Сложность
  passive: {name: Пассивная защита, short: Пассивная}
  active: {name: Активная защита, short: Активная}
  boost_bonus: Бонус трюка
  boost_difficulty: Сложность трюка
  strength: Сила
  intelligence: Интеллект
  weapon: Бонус оружия
  weapon_kind: Оружие
  armour: Броня
  limit: {name: Предел ран, short: Предел}
  size: Размер отряда
  skill: Навык
  trade: Специальный навык
  training: Подготовка
  level: Уровень
  ability_bonus: Характеристика
  total: Сумма
  outcome: Исход
  attack_total: Итог атаки
  need: Нужно выбросить
  harm: Урон
  damage_bonus: Сила + оружие
  prowess: Умение
  mook: Статисты
  margin: Превышение
  hits: Попаданий
  targets: Целей
  encounter: Противники
  foe: Противник

outcomes:
  success: Успех
  failure: Провал
  hit: {name: Попадание, short: Попад.}
  miss: Промах
  defended: {name: Отражено, short: Отраж.}
  out: Выбывает
  stands: Устоял
  main: {name: Основное действие, short: Основное}
  quick: {name: Быстрое действие, short: Быстрое}
  free: Бесплатно
  reaction: Реакция

fields:
  name: {name: Имя, also: [Персонаж, Имя персонажа]}
  player: Игрок
  concept: {name: Образ, also: [Концепция, Концепт]}
  level: {name: Уровень, also: [Ур.]}
  strength: {name: Сила, short: Сил, note: урон · раны}
  dexterity: {name: Ловкость, short: Лов, note: атаки}
  constitution: {name: Выносливость, short: Вын, note: пассивная защита}
  intelligence: {name: Интеллект, short: Инт, note: активная защита}
  wisdom: {name: Мудрость, short: Мдр, note: восприятие, also: [Муд]}
  charisma: {name: Харизма, short: Хар, note: очки действий}
  fighting: Бой
  mobility: Подвижность
  endurance: Стойкость
  presence: Характер
  perception: Восприятие
  athletics: Атлетика
  diplomacy: Дипломатия
  animal_handling: {name: Обращение с животными, short: Животные}
  stealth: Скрытность
  deceit: Обман
  lore: Знания
  survival: Выживание
  other_skills: {name: Другие навыки, short: Навык, also: [Прочие навыки, Специальные навыки]}
  other_skills.name: Навык
  other_skills.ability: {name: Характеристика, short: Хар-ка}
  other_skills.training: Подготовка
  other_skills.total: {name: Итог, note: характеристика + бонус навыка}
  other_skills.passive: {name: Пассивно, note: "{{ passive_base }} + итог"}
  backgrounds: {name: Бэкграунды, short: Бэкграунд}
  backgrounds.name: Бэкграунд
  backgrounds.bonus: Бонус
  weapons: Оружие
  weapons.name: Оружие
  weapons.bonus: Бонус
  weapons.damage_bonus:
    name: "Урон к{{ damage_die }}"
    note: Сил + оружие
    text: &damage "к{{ damage_die }}+{{ value; plain }}"
  armour: {name: Броня, also: [Доспех]}
  shield_bonus: Щит
  known_spells: {name: Заклинания, short: Заклинание}
  known_spells.spell: Заклинание
  gear: {name: Снаряжение, also: [Вещи]}
  notes: {name: Заметки, also: [Примечания]}
  ap_spent: {name: Потрачено очков, note: одно основное действие за ход}
  current_hp: {name: Текущие очки здоровья, short: ОЗ сейчас}
  wounds: {name: Раны, note: каждая прерывает действие}
  ap: {name: Очки действий, short: ОД, note: "Хар, не больше {{ most_ap }}"}
  hp:
    name: Очки здоровья
    short: ОЗ
    note: "{{ hp_base }} + {{ hp_per_constitution }} × Вын + {{ hp_per_level }} × уровень"
  wound_limit: {name: Предел ран, note: "Сил + {{ wound_limit_base }}"}
  out_at: {name: Ран до выхода из боя, short: Ран до выхода, note: "Вын + {{ out_at_base }}"}
  attack: {name: Атака, note: Лов + бонус Боя}
  passive_parry: {name: Пассивное парирование, short: Пасс. парир., note: "{{ passive_base }} + Вын + бонус Боя + щит"}
  passive_dodge: {name: Пассивное уклонение, short: Пасс. уклон., note: "{{ passive_base }} + Вын + бонус Подв."}
  active_parry: {name: Активное парирование, short: Акт. парир., note: Инт + бонус Боя}
  active_dodge: {name: Активное уклонение, short: Акт. уклон., note: Инт + бонус Подв.}
  fighting_total: {name: Бой (итог), short: Бой, note: "{{ skills.fighting.ability; short }} + бонус навыка"}
  mobility_total: {name: Подвижность (итог), short: Подвижность, note: "{{ skills.mobility.ability; short }} + бонус навыка"}
  endurance_total: {name: Стойкость (итог), short: Стойкость, note: "{{ skills.endurance.ability; short }} + бонус навыка"}
  presence_total: {name: Характер (итог), short: Характер, note: "{{ skills.presence.ability; short }} + бонус навыка"}
  perception_total: {name: Восприятие (итог), short: Восприятие, note: "{{ skills.perception.ability; short }} + бонус навыка"}
  athletics_total: {name: Атлетика (итог), short: Атлетика, note: "{{ skills.athletics.ability; short }} + бонус навыка"}
  diplomacy_total: {name: Дипломатия (итог), short: Дипломатия, note: "{{ skills.diplomacy.ability; short }} + бонус навыка"}
  animal_handling_total: {name: Обращение с животными (итог), short: Животные, note: "{{ skills.animal_handling.ability; short }} + бонус навыка"}
  stealth_total: {name: Скрытность (итог), short: Скрытность, note: "{{ skills.stealth.ability; short }} + бонус навыка − броня"}
  deceit_total: {name: Обман (итог), short: Обман, note: "{{ skills.deceit.ability; short }} + бонус навыка"}
  lore_total: {name: Знания (итог), short: Знания, note: "{{ skills.lore.ability; short }} + бонус навыка"}
  survival_total: {name: Выживание (итог), short: Выживание, note: "{{ skills.survival.ability; short }} + бонус навыка"}
  fighting_passive: {name: Бой (пассивно), note: "{{ passive_base }} + итог"}
  mobility_passive: {name: Подвижность (пассивно), note: "{{ passive_base }} + итог"}
  endurance_passive: {name: Стойкость (пассивно), note: "{{ passive_base }} + итог"}
  presence_passive: {name: Характер (пассивно), note: "{{ passive_base }} + итог"}
  perception_passive: {name: Восприятие (пассивно), note: "{{ passive_base }} + итог"}
  athletics_passive: {name: Атлетика (пассивно), note: "{{ passive_base }} + итог"}
  diplomacy_passive: {name: Дипломатия (пассивно), note: "{{ passive_base }} + итог"}
  animal_handling_passive: {name: Обращение с животными (пассивно), note: "{{ passive_base }} + итог"}
  stealth_passive: {name: Скрытность (пассивно), note: "{{ passive_base }} + итог"}
  deceit_passive: {name: Обман (пассивно), note: "{{ passive_base }} + итог"}
  lore_passive: {name: Знания (пассивно), note: "{{ passive_base }} + итог"}
  survival_passive: {name: Выживание (пассивно), note: "{{ passive_base }} + итог"}

kinds:
  grimoire:
    name: Заклинания
    fields:
      against: Против чего бросать
      range: {name: Дальность, text: "{{ value; plural: клетка / клетки / клеток }}"}
      text: Действие
  bestiary:
    name: Бестиарий
    fields:
      tags: Вид
      parries: Парирует
      weapon: Оружие
      weapon_bonus: Бонус оружия
      damage_bonus: {name: Урон, text: *damage}
      passive: {name: Пассивная защита, short: Пассивная}
      active: {name: Активная защита, short: Активная}
      text: Описание
      trick: Приём

limits:
  low_strength: "Сила {{ strength }}, а характеристика не бывает ниже {{ lowest_ability }}."
  low_dexterity: "Ловкость {{ dexterity }}, а характеристика не бывает ниже {{ lowest_ability }}."
  low_constitution: "Выносливость {{ constitution }}, а характеристика не бывает ниже {{ lowest_ability }}."
  low_intelligence: "Интеллект {{ intelligence }}, а характеристика не бывает ниже {{ lowest_ability }}."
  low_wisdom: "Мудрость {{ wisdom }}, а характеристика не бывает ниже {{ lowest_ability }}."
  low_charisma: "Харизма {{ charisma }}, а характеристика не бывает ниже {{ lowest_ability }}."
  high_strength: "Сила {{ strength }}, а на первом уровне характеристика не выше {{ highest_starting_ability }}."
  high_dexterity: "Ловкость {{ dexterity }}, а на первом уровне характеристика не выше {{ highest_starting_ability }}."
  high_constitution: "Выносливость {{ constitution }}, а на первом уровне характеристика не выше {{ highest_starting_ability }}."
  high_intelligence: "Интеллект {{ intelligence }}, а на первом уровне характеристика не выше {{ highest_starting_ability }}."
  high_wisdom: "Мудрость {{ wisdom }}, а на первом уровне характеристика не выше {{ highest_starting_ability }}."
  high_charisma: "Харизма {{ charisma }}, а на первом уровне характеристика не выше {{ highest_starting_ability }}."
  level_range: "Указан уровень {{ level }}, а уровни бывают от 1 до {{ highest_level }}."
  ability_spread: "Характеристики нового героя — {{ starting_abilities[1]; signed }}, {{ starting_abilities[2]; signed }}, {{ starting_abilities[3]; signed }}, {{ starting_abilities[4]; signed }}, {{ starting_abilities[5]; signed }} и {{ starting_abilities[6]; signed }} в любом порядке. Здесь один из бонусов взят лишний раз."
  many_skills: &skills "У нового героя {{ starting_skills; plural: тренированный навык / тренированных навыка / тренированных навыков }}, считая специализацию, а здесь их {{ trained_skills }}."
  few_skills: *skills
  many_specialities: &specialities "У нового героя {{ starting_specialities; plural: специализация / специализации / специализаций }}, а здесь их {{ specialities }}."
  few_specialities: *specialities
  many_backgrounds: "У героя два бэкграунда, а здесь их {{ count(backgrounds) }}."
  high_backgrounds: "Один бэкграунд даёт {{ starting_backgrounds[1]; signed }}, другой {{ starting_backgrounds[2]; signed }}, и с уровнями они не растут. Здесь бонусы выше."
  background_bonus: "У бэкграунда «{{ name }}» бонус {{ bonus }}, а он не бывает меньше +1."
  weapon_bonus: "У оружия «{{ name }}» бонус {{ bonus }}, а он бывает от {{ weapon_kinds.light; signed }} до {{ weapon_kinds.two_handed; signed }}. Силу к нему прибавлять не нужно."
  heavy_weapon: "Оружие «{{ name }}» двуручное, а для такого нужна Сила не меньше {{ two_handed_strength }}."
  armour_range: "Указана броня {{ armour }}, а она бывает от 0 до {{ heaviest_armour }}."
  shield_range: "Указан щит {{ shield_bonus }}, а его бонус бывает от 0 (щита нет) до {{ shield_kinds.great_shield }}."
  heavy_load: "Броня и щит вместе дают {{ armour + shield_bonus }}, а это больше, чем позволяет Сила {{ strength }}."
  many_spells: "Начинающий колдун знает {{ starting_spells; plural: заклинание / заклинания / заклинаний }}, а здесь их {{ count(known_spells) }}."
  untrained_caster: Для заклинаний нужно тренированное Колдовство. Впишите его в другие навыки.
  armoured_caster: В доспехе или со щитом колдовать нельзя.

tables:
  skill_list:
    name: Приключенческие навыки и их обычные характеристики
    columns: {ability: Характеристика}
  trade_list:
    name: Примеры специальных навыков
    columns: {ability: Характеристика}
  skill_bonuses:
    name: Бонус навыка по уровню и подготовке
    note: Прибавьте характеристику — получится итог навыка.
  ability_effects:
    name: Что даёт характеристика на первом уровне
    note: Каждую строку читайте по характеристике, указанной в скобках.
    columns:
      wound_limit: Предел ран (Сил)
      ap: Очки действий (Хар)
      hp: Очки здоровья (Вын)
      out_at: Ран до выхода (Вын)
  dice_curve:
    name: Шанс выбросить ровно столько (%)
    columns: {three_dice: 3к6, twenty_sided: к20}
  at_least:
    name: Шанс выбросить столько или больше (%)
    note: Вычтите бонус из сложности и найдите остаток. Строка к20 дана для сравнения.
    columns: {three_dice: 3к6, twenty_sided: к20}
  check_odds:
    name: Любая проверка (% успеха)
    note: Бонус — это характеристика + навык и усиление, если оно есть.
  difficulty_odds:
    name: Четыре сложности (% успеха)
    note: Бонус — это характеристика + навык.
    headers: {task: "{{ task; short }} {{ difficulties[task] }}"}
  attack_odds:
    name: Шанс пробить пассивную защиту (%)
    note: Цель не тратит очков.
    axes: {bonus: Атака}
  defended_odds:
    name: Атака против обеих защит (% попаданий)
    note: Цель отвечает активной защитой на каждое попадание.
    axes: {bonus: Атака}
  defence_outcomes:
    name: Чем кончается атака, если цель начеку (%)
    axes: {bonus: Атака}
    headers: {bonus: "Атака {{ bonus; signed }}"}
  defence_worth:
    name: Что даёт очко в запасе (сдвиг % попаданий)
    note: В процентных пунктах, по сравнению с той же атакой по цели без очков.
    axes: {bonus: Атака}
  defence_odds:
    name: Шанс отразить попадание (%)
    note: Найдите итог атаки, а затем свой бонус активного парирования или уклонения.
  defence_across:
    axes: {active: Бонус}
  difficulties_across:
    headers: {task: "{{ task }} {{ difficulties[task] }}"}
  stunt_worth:
    name: Что даёт трюк (сдвиг % попаданий)
    note: "В процентных пунктах, при сложности трюка {{ boost_target }}. Выбросить нужно пассивную защиту цели за вычетом бонуса атаки."
  weapon_list:
    name: Урон по оружию и Силе
    cells: {value: "к{{ damage_die }}{{ value; signed }}"}
  wounds_by_damage:
    name: Раны от одного попадания
    note: Урон указан за вычетом брони.
  wound_chance:
    name: Как часто попадание ранит (%)
    note: Сила — у атакующего; предел ран и броня — у цели, ещё не потерявшей все очки здоровья.
    headers: {limit: "Предел {{ limit }}"}
  mook_lines:
    name: Числа статиста по его Умению
    note: Характеристика заменяет и Силу в уроне, и любую другую.
    columns: {attack: Атака, passive: Защита, ability_bonus: Характеристика}
  mook_list:
    name: Готовые статисты
    note: "Атака равна Умению. В защите учтены поправки, например за щиты."
    columns: {prowess: Умение, passive: Защита, damage: Урон, armour: Броня}
    cells: {damage: "к{{ damage_die }}+{{ value; plain }}"}
  squad_margins:
    name: Сколько статистов попало
    columns: {hits: Попало}
    note: Превышение — итог атаки минус пассивная защита. Попаданий не больше, чем бойцов в отряде.
  squad_odds:
    name: Сколько бойцов отряда попадёт (%)
    note: Атака — это Умение плюс бонус отряда.
    axes: {bonus: Атака}
  squad_mean:
    name: Попаданий отряда за ход (в среднем)
    note: Бонус за численность учтён, активная защита — нет.
    headers: {passive: "Пассивная защита {{ passive }}"}
  elite_armour:
    name: Шанс свалить элитного статиста одним попаданием (%)
    note: "Какой бы ни была броня, {{ piercing_face }} на кубике её пробивает."
  several_mooks:
    name: Атака по нескольким статистам (% попаданий)
    note: "Штраф {{ extra_target_penalty }} за каждую цель после первой уже учтён."
    headers: {bonus: "Атака {{ bonus; signed }}"}
    axes: {bonus: Атака}
  encounter_odds:
    name: Готовые противники против четверых героев
    note: «3 × 4» — три отряда по четыре статиста.
    columns: {win: "Победа, %", fall: "Герой выбывает, %", rounds: Раундов}
  bestiary_odds:
    name: Четверо готовых героев против одного главного противника
    note: В последнем столбце противнику помогают два отряда по четыре стражника. Особые приёмы не учтены.
    columns: {win: "Победа, %", fall: "Герой выбывает, %", win_with_mooks: "Победа, если он не один, %"}

charts:
  curves:
    name: 3к6 рядом с к20 (% бросков)
    note: Среднее у них одно, но три кубика редко уходят от него далеко.
  defence_bars:
    name: Чем кончается атака, если цель начеку (%)
    note: Каждая полоса — свой бонус активной защиты. Без очка в запасе все отражённые атаки стали бы попаданиями.

rulings:
  half_level:
    name: Половина уровня
    text: Бонус от уровня округляется вниз, поэтому на первом уровне тренированный навык ещё ничего не прибавляет.
    open: Автор делит уровень пополам, не говоря, как округлять, но упоминает, что навыки начинаются с +0.
    other: Округлять вверх, и тогда подготовка видна с первого уровня.
  half_prowess:
    name: Половина Умения
    text: Половина Умения статиста округляется вниз.
    open: Автор делит Умение пополам, не говоря, как округлять.
    other: Округлять вверх, и тогда статисты с нечётным Умением бьют сильнее.
  no_automatic_results:
    name: Без автоматических исходов
    text: Автоматических успехов и провалов нет. Три шестёрки и три единицы — обычные суммы.
    open: Автор не говорит, есть ли у крайних бросков особый смысл.
    other: Три шестёрки — всегда успех, три единицы — всегда провал.
  successes:
    name: Подсчёт успехов
    text: Итог, равный сложности, — это удачная проверка и один успех. Каждая единица сверх сложности даёт ещё один.
    open: Автор считает успехи, но не уточняет, откуда начинается счёт.
    other: Считать только единицы сверх сложности; тогда успех впритык ничего не усиливает.
  action_points:
    name: Очки действий
    text: "Число очков действий равно бонусу Харизмы, но не больше {{ most_ap }}."
    open: Автор называет границы и связывает очки действий с Харизмой, но формулы не даёт.
  wound_count:
    name: Урон и предел ран
    text: "{{ wound_on_equal; either: Разделите урон / Вычтите из урона единицу, разделите остаток }} на предел ран и округлите вниз — это число ран. Урон, равный пределу, {{ wound_on_equal; either: уже ранит / ещё не ранит }}."
    open: По тексту, урон ранит, когда достигает предела, но в одном месте сказано, что предел нужно превысить.
    other: "{{ wound_on_equal; either: Урон должен превысить предел. Перед делением вычтите из него единицу / Урон, равный пределу, ранит. Делите его как есть }}."
  no_hit_points:
    name: Без очков здоровья
    text: Когда очков здоровья не осталось, любой прошедший сквозь броню урон наносит хотя бы одну рану. Если удар ранил бы и так, лишней раны он не добавляет.
    open: Такого персонажа ранит любой урон, но автор не говорит, как это сочетается с пределом ран.
    other: Каждое попадание с уроном наносит на одну рану больше обычного.
  mook_defence:
    name: Статисты не защищаются
    text: Статист никогда не защищается активно. Попадание по его пассивной защите окончательно.
    open: Автор даёт статистам пассивную защиту, а об активной молчит.
    other: Статист может защищаться активно, прибавляя Умение.
  piercing_die:
    name: Пробитие брони элиты
    text: "Любую броню пробивает {{ piercing_face }} на самом кубике урона, до всяких прибавок."
    open: Автор не уточняет, идёт ли речь о кубике или об итоге броска.
    other: Имеется в виду итог урона со всеми бонусами.
  squad_hits:
    name: Сколько статистов попало
    text: "Если атака отряда удалась, попадает один статист и ещё по одному за {{ margin_per_mook; word: каждую / каждые / каждые }} {{ margin_per_mook; plural: единицу / единицы / единиц }} превышения, но не больше, чем их в отряде. При промахе не попадает никто."
    open: У автора лишние успехи дают новые попадания, но нет ни точного счёта, ни потолка.

suggestions:
  starting_abilities:
    name: Начальные характеристики
    text: "Распределите между шестью характеристиками бонусы {{ starting_abilities[1]; signed }}, {{ starting_abilities[2]; signed }}, {{ starting_abilities[3]; signed }}, {{ starting_abilities[4]; signed }}, {{ starting_abilities[5]; signed }} и {{ starting_abilities[6]; signed }}."
  starting_skills:
    name: Начальные навыки
    text: "У нового героя {{ starting_skills; words; plural: тренированный навык / тренированных навыка / тренированных навыков }}, и в {{ starting_specialities; words: одном / двух / трёх }} из них он специалист. Специальные навыки входят в это число."
  starting_backgrounds:
    name: Начальные бэкграунды
    text: "У героя два бэкграунда, с бонусами {{ starting_backgrounds[1]; signed }} и {{ starting_backgrounds[2]; signed }}. Чтобы бросить бэкграунд, сложите 3к6, его бонус и подходящую характеристику."
  levels:
    name: Уровни
    text: "Герои начинают с первого уровня и могут дойти до {{ highest_level }}-го. Завершив приключение, новый уровень получают все герои сразу. Уровни не повышают характеристик и не дают новых навыков и заклинаний, но Ведущий может сделать их наградой."
  usual_abilities:
    name: Обычные характеристики
    text: "Для Подвижности берётся {{ skills.mobility.ability }}, для Стойкости — {{ skills.endurance.ability }}, для Характера — {{ skills.presence.ability }}, для Атлетики — {{ skills.athletics.ability }}, для Дипломатии — {{ skills.diplomacy.ability }}, для Обращения с животными — {{ skills.animal_handling.ability }}."
  more_skills:
    name: Ещё четыре навыка
    text: "Список приключенческих навыков дополняют Скрытность ({{ skills.stealth.ability }}), Обман ({{ skills.deceit.ability }}), Знания ({{ skills.lore.ability }}) и Выживание ({{ skills.survival.ability }}). Из итога Скрытности вычитается броня."
  trades:
    name: Специальные навыки
    text: "Для Врачевания берётся {{ trades.surgery.ability }}, для Замков — {{ trades.locks.ability }}, для Колдовства — {{ trades.sorcery.ability }}. Придумав свой специальный навык, выберите для него характеристику вместе с Ведущим."
  difficulties:
    name: Сложности
    text: "Сложность лёгкой задачи — {{ difficulties.easy }}, обычной — {{ difficulties.ordinary }}, трудной — {{ difficulties.hard }}, героической — {{ difficulties.heroic }}."
  contests:
    name: Состязания и повторные попытки
    text: "Если вам кто-то противостоит, сложностью служит его пассивное значение: скажем, Скрытность бросают против пассивного Восприятия часового. После провала можно попробовать снова, только если вы нашли другой способ или согласны на цену, которую назовёт Ведущий."
  boosts:
    name: Усиления
    text: "Усиление бросают против сложности {{ boost_target }} и прибавляют его успехи к главному броску. Вне боя на каждую проверку положено одно усиление, ваше или помогающего вам друга, и его провал ничего не стоит."
  turn_order:
    name: Очерёдность ходов
    text: В начале боя каждый один раз бросает 3к6 + Интеллект. Ходят от большего итога к меньшему; при равенстве первыми идут герои. Отряд статистов делает один бросок и прибавляет половину Умения.
  movement:
    name: Расстояния
    text: "За перемещение можно пройти до {{ move_squares; plural: клетки / клеток / клеток }}; клетка — это примерно два шага. Удар достаёт до любой соседней клетки, в том числе по диагонали. Лёгкое оружие можно метнуть на длину перемещения, а лук бьёт на {{ shot_squares; plural: клетку / клетки / клеток }}."
  footing:
    name: Плохая опора
    text: "На льду, на мокрой крыше и в подобных местах пассивное и активное уклонение получают штраф {{ footing_penalty }}."
  other_actions:
    name: Прочие действия
    text: Дело, которое требует всего внимания (вскрыть замок, вытащить друга из воды), — это основное действие. Мелочь, для которой не нужен бросок (открыть дверь, встать на ноги), — быстрое.
  held_points:
    name: Очки в запасе
    text: Очки в запасе сгорают в начале вашего следующего хода, и вы получаете новые. До вашего первого хода в запасе лежат все ваши очки, а если вас застали врасплох — ни одного.
  feints:
    name: Финты
    text: "Финт — это усиление: бросьте Обман или Характер против {{ boost_target }} и прибавьте успехи к атаке этого хода. Одну атаку можно усилить одним трюком и одним финтом; их успехи складываются."
  provoking:
    name: Что провоцирует атаку
    text: Вы провоцируете атаку стоящего рядом врага, когда отходите от него, стреляете или колдуете. Спровоцированную атаку бросают первой, и каждый враг может сделать за ваш ход только одну.
  spells:
    name: Заклинания
    text: "Герой с тренированным Колдовством знает {{ starting_spells; words: одно / два; plural: заклинание / заклинания / заклинаний }} и может творить их сколько угодно раз. Для этого бросьте 3к6 + итог Колдовства против того, что указано в заклинании. Цель нужно видеть, а в доспехе или со щитом колдовать нельзя. Вне боя неудавшееся заклинание можно повторить только после отдыха."
  damage:
    name: Урон
    text: "Урон от попадания — к{{ damage_die }} + Сила + бонус оружия: {{ weapon_kinds.light; signed }} у кулака и лёгкого оружия, {{ weapon_kinds.one_handed; signed }} у одноручного и {{ weapon_kinds.two_handed; signed }} у двуручного, для которого нужна Сила не меньше {{ two_handed_strength }}. Лёгкое оружие можно спрятать, метнуть и выхватить, не тратя очка."
  armour:
    name: Броня
    text: "Одежда даёт броню {{ armour_kinds.clothes }}, кожаный доспех — {{ armour_kinds.leather }}, кольчуга — {{ armour_kinds.mail }}, латы — {{ armour_kinds.plate }}. Броня и бонус щита в сумме не могут быть больше вашей Силы."
  shields:
    name: Щиты
    text: "Баклер прибавляет {{ shield_kinds.buckler }} к пассивному парированию. Большой щит прибавляет {{ shield_kinds.great_shield }} и позволяет парировать стрелы. Любой щит занимает руку, поэтому с двуручным оружием он не сочетается."
  hit_points:
    name: Очки здоровья
    text: "У персонажа {{ hp_base; plural: очко / очка / очков }} здоровья, ещё по {{ hp_per_constitution }} за каждую единицу Выносливости и по {{ hp_per_level }} за каждый уровень. Ниже нуля они не опускаются."
  out_of_the_fight:
    name: Выход из боя
    text: "Штрафов раны не дают, но, когда их число достигает значения Выносливость + {{ out_at_base }}, персонаж выбывает из боя и больше ничего в нём не делает. После боя выбывший герой приходит в себя, и ран у него остаётся на одну меньше этого значения. Погибает герой только с согласия игрока."
  recovery:
    name: Восстановление здоровья
    text: "Все очки здоровья возвращаются за {{ rest_minutes; plural: минуту / минуты / минут }} отдыха. Раз за бой можно потратить основное действие и вернуть по одному очку здоровья за каждую единицу Выносливости."
  treatment:
    name: Лечение ран
    text: "На отдыхе после боя, а затем раз в день каждому раненому положена одна проверка Врачевания против {{ difficulties.ordinary }}. Успех снимает одну рану, а итог {{ difficulties.heroic }} и выше — две. Лекарь может лечить и самого себя. Ночь под присмотром городского врача снимает одну рану без броска."
  squad_bonus:
    name: Большие отряды
    text: "Отряд получает {{ squads.large.bonus; signed }} к атаке, пока в нём не меньше {{ squads.large.size; plural: статиста / статистов / статистов }}, и {{ squads.horde.bonus; signed }}, пока их не меньше {{ squads.horde.size }}."
  squad_blows:
    name: Удары отряда
    text: У отряда один общий ход и одна цель, а очков в запасе он не держит. Одна активная защита, превзошедшая итог его атаки, отражает все удары. Иначе урон бросают и броню вычитают для каждого удара отдельно.
  several_targets:
    name: Несколько целей
    text: "За каждого статиста после первого атака получает штраф {{ extra_target_penalty }}. Если вы достаёте до одного бойца отряда, то достаёте до всех. Бросок один: вы попадаете по всем целям, чья пассивная защита не выше итога."
  sample_mooks:
    name: Готовые противники
    text: Статисты, главные противники и их приёмы придуманы для этого издания. Меняйте их как угодно.
  tactics:
    name: Простая тактика
    text: &tactics >-
      Каждый бьёт раз в ход лучшим оружием, а остальные очки бережёт и тратит на активную защиту всякий раз,
      когда она может удаться. Трюков, финтов и спровоцированных атак нет. Атакуя отряд, герой добавляет
      цели, пока для попадания хватает {{ sweep_need }} на кубиках.

fight:
  assumes: *tactics
  damage: "к{{ damage_die }} + {{ damage_bonus; plain }}"
  order: "3к6 + {{ intelligence; plain }}"
  squad: >-
    Бросок один на всех, в полном составе — с бонусом {{ attack + squad_bonus(squad_size); signed }}. Попадает один статист
    и ещё по одному за {{ margin_per_mook; word: каждую / каждые / каждые }} {{ margin_per_mook; plural: единицу / единицы / единиц }} сверх защиты.
  hit: Шансы даны против пассивной защиты, до парирования и уклонения.
  names:
    standing: На ногах
    current_hp: Очки здоровья
    held: Очки в запасе
    hold: Запас
    strike: Удар
    blows: Попаданий
    active_defence: Активная защита
    blow: Попадание
    felling: Попадание по статисту

glossary:
  ability: {name: Характеристика, note: "Один из шести бонусов, описывающих персонажа."}
  action_point: {name: Очко действий (ОД), note: Цена действия или реакции. Очки обновляются каждый ход.}
  active_defence: {name: Активная защита, note: "Бросок ценой очка, которым отражают уже попавшую атаку."}
  armour: {name: Броня, note: "Число, которое вычитается из урона каждого попадания."}
  background: {name: Бэкграунд, note: "Часть прошлого героя, дающая бонус там, где она уместна."}
  boost: {name: Усиление, note: "Предварительный бросок, который улучшает главный."}
  check: {name: Проверка, note: 3к6 + характеристика + бонус навыка против сложности.}
  difficulty: {name: Сложность, note: "Итог, которого нужно достичь при проверке."}
  dodge: {name: Уклонение, note: Защита навыком Подвижность.}
  elite: {name: Элитный статист, note: Статист с бронёй; против него бросают урон.}
  feint: {name: Финт, note: "Быстрое действие: обман, готовящий атаку."}
  gm: {name: Ведущий, note: "Участник, который отвечает за мир и противников."}
  held_point: {name: Очко в запасе, note: "Очко действий, отложенное для реакции."}
  hit_points: {name: Очки здоровья (ОЗ), note: "Запас сил и везения, который тает от урона."}
  main_action: {name: Основное действие, note: "Удар, выстрел или заклинание; не чаще раза за ход."}
  major_foe: {name: Главный противник, note: "Враг, для которого действуют те же правила, что и для героев."}
  margin: {name: Превышение, note: На сколько итог больше нужного числа.}
  mook: {name: Статист, note: Рядовой враг с одним числом и без очков здоровья.}
  parry: {name: Парирование, note: Защита навыком Бой; нужно что-то держать в руке.}
  passive_defence: {name: Пассивная защита, note: "Итог, который нужен атаке, чтобы попасть по вам."}
  provoked_attack: {name: Спровоцированная атака, note: Атака вне очереди по подставившемуся врагу.}
  prowess: {name: Умение, note: "Единственное число статиста: характеристика и навык вместе."}
  quick_action: {name: Быстрое действие, note: "Всё, что делается между делом в свой ход: финт, трюк, смена оружия."}
  reaction: {name: Реакция, note: Активная защита или спровоцированная атака.}
  skill: {name: Навык, note: "Область, в которой подготовка прибавляется к броску."}
  skill_bonus: {name: Бонус навыка, note: "То, что дают подготовка и уровень, без всякой характеристики."}
  skill_total: {name: Итог навыка, note: Бонус навыка вместе с его обычной характеристикой.}
  special_skill: {name: Специальный навык, note: "Навык, который нельзя бросать без подготовки."}
  specialist: {name: Специалист, note: "Тренированный навык и ещё {{ trainings.specialist.bonus; signed }}."}
  squad: {name: Отряд, note: Статисты с общим броском атаки.}
  stunt: {name: Трюк, note: "Дерзкий манёвр, усиливающий атаку."}
  successes: {name: Успехи, note: Один за достигнутую сложность и по одному за каждую единицу сверх неё.}
  wound: {name: Рана, note: Настоящее увечье. Прерывает действие и требует лечения.}
  wound_limit: {name: Предел ран, note: "Сила + {{ wound_limit_base }}: столько урона должно нанести одно попадание, чтобы ранить."}

blocks:
  sheet_fight: {name: В бою, note: По вам попали? Потратьте очко и превзойдите итог атаки активной защитой.}
  sheet_their_defence: Пассивная защита врага
  sheet_you_hit: Вы попадёте, %
  sheet_skills: {name: Навыки, note: "Бросайте 3к6 + итог. Итог — это характеристика + бонус, а у Скрытности ещё и минус броня."}
  sheet_bonus: Бонус
  sheet_success:
    name: Ваш шанс, %
    short: "{{ difficulty; short }} {{ difficulties[difficulty] }}"

  # И на ширме, и в памятках
  aid_flow:
    name: Атака
    text: Парировать нужно чем-то, а стрелы отбивают немногие. Уклонению может помешать плохая опора.
  flow_passive:
    name: Пассивная защита
    text: |
      **3к6 + атака**

      Бросьте против пассивного парирования или уклонения цели.
    note: Равный итог попадает
  flow_active:
    name: Активная защита
    text: |
      **3к6 + акт. парирование или уклонение**

      Цель платит за бросок очко из запаса.
    note: Превзойдите итог атаки
  flow_armour:
    name: Урон − броня
    text: |
      **к{{ damage_die }} + Сил + оружие**

      Лёгкое {{ weapon_kinds.light; signed }}, одноручное {{ weapon_kinds.one_handed; signed }}, двуручное {{ weapon_kinds.two_handed; signed }}.
    note: Остаток снимает ОЗ
  flow_wounds:
    name: Раны
    text: |
      **Предел: Сил + {{ wound_limit_base }}**

      Урон, {{ wound_on_equal; either: достигший предела / превысивший предел }} цели, ещё и ранит. {{ ruling: wound_count }}
    note: Рана за каждый предел
  aid_turn: {name: Ход, note: "очки действий (ОД) = Харизма, не больше {{ most_ap }} {{ ruling: action_points }}"}
  aid_main: {name: Основное действие, text: "{{ value }} ОД", note: "Раз в ход: удар, выстрел или заклинание"}
  aid_quick: {name: Быстрое действие, text: "{{ value }} ОД", note: "Финт, трюк, смена оружия и тому подобное"}
  aid_reaction: {name: Реакция, text: "{{ value }} ОД", note: Активная защита или спровоцированная атака}
  aid_move: {name: Перемещение, text: "{{ value }} ОД", note: "Раз в ход, до {{ move_squares; plural: клетки / клеток / клеток }}"}
  aid_order:
    name: Очерёдность
    text: "В начале боя бросьте **3к6 + Интеллект.** Первым ходит тот, у кого больше, а при равенстве — герой. {{ suggested: turn_order }}"
  aid_harm:
    name: Урон и раны
    text: |
      Потеря **ОЗ** — лишь синяки и усталость.

      Рана **прерывает** отход, заклинание и любое другое действие — без всяких бросков.

      Когда **ОЗ на нуле,** любой урон наносит хотя бы одну рану. {{ ruling: no_hit_points }}

      Набрав **Вын + {{ out_at_base }}** ран, персонаж выбывает из боя. {{ suggested: out_of_the_fight }}
  aid_recovery:
    name: Восстановление
    text: |
      Все **ОЗ** возвращаются за {{ rest_minutes; plural: минуту / минуты / минут }} отдыха. Раз за бой основное действие вернёт по 1 ОЗ за единицу Вын. {{ suggested: recovery }}

      После боя выбывший встаёт, но следующая рана снова его свалит. {{ suggested: out_of_the_fight }} **Врачевание** (один бросок на раненого) снимает рану при итоге {{ difficulties.ordinary }} и две при {{ difficulties.heroic }}.
  aid_skills:
    name: Навыки
    text: |
      | Навык | Хар-ка | Для чего |
      |---|---|---|
      | Бой | {{ skills.fighting.ability; short }} | Оружие, парирование |
      | Подвижность | {{ skills.mobility.ability; short }} | Уклонение, трюки |
      | Стойкость | {{ skills.endurance.ability; short }} | Яды, окаменение |
      | Характер | {{ skills.presence.ability; short }} | Запугивание, воля |
      | Восприятие | {{ skills.perception.ability; short }} | Наблюдательность |
      | Атлетика | {{ skills.athletics.ability; short }} | Лазание, плавание |
      | Дипломатия | {{ skills.diplomacy.ability; short }} | Убеждение |
      | Обращение с животными | {{ skills.animal_handling.ability; short }} | Уход, верховая езда |
      | Скрытность {{ suggested: more_skills }} | {{ skills.stealth.ability; short }} | Слежка; броня мешает |
      | Обман {{ suggested: more_skills }} | {{ skills.deceit.ability; short }} | Ложь, грим, финты |
      | Знания {{ suggested: more_skills }} | {{ skills.lore.ability; short }} | История, чудовища |
      | Выживание {{ suggested: more_skills }} | {{ skills.survival.ability; short }} | Следы, погода, лодки |

      Указаны обычные характеристики. {{ suggested: usual_abilities }} **Специальные навыки** (Колдовство, Врачевание, Замки) без подготовки не бросают.
  aid_small: {name: "в отряде 1–{{ squads.large.size - 1 }}", text: "{{ value; signed }} к атаке"}
  aid_large: {name: "в отряде {{ squads.large.size }}–{{ squads.horde.size - 1 }}", text: "{{ value; signed }} к атаке"}
  aid_horde: {name: "в отряде {{ squads.horde.size }} и больше", text: "{{ value; signed }} к атаке"}
  aid_margin:
    name: Сколько попало
    note: превышение = итог − пассивная защита
    text: "Попаданий не больше, чем бойцов в отряде. Одна активная защита отражает все удары, иначе урон бросают за каждый. {{ suggested: squad_blows }}"

  # Ширма
  screen_attack: Атака и защита
  screen_hit: {name: Попасть, note: "%, без активной защиты"}
  screen_defence: {name: Отразить, note: "%, активной защитой"}
  screen_both: {name: Пробить обе, note: "%, при активной {{ active; signed }}"}
  screen_wounds: {name: Раны от попадания, note: урон за вычетом брони}
  screen_points: Очки действий
  screen_budget:
    name: Счёт очков
    text: |
      Отказ от основного действия **освобождает** его очко, но нового не даёт.

      Перемещение — до или после основного действия; докупить его нельзя.

      До первого хода все очки лежат в запасе. {{ suggested: held_points }}
  screen_choice:
    name: Тратить или беречь?
    text: |
      **Тратьте,** если по цели трудно попасть или ей осталась одна рана.

      **Берегите,** если врагов несколько или кто-то вот-вот побежит.

      **Не атакуйте,** если нужно лишь дожить до подмоги.
  screen_spend:
    name: Потратить сейчас
    text: |
      **Трюк:** Подвижность, Атлетика или бэкграунд против {{ boost_target }}; успехи прибавляются к атаке. Очко тратится и при провале. {{ suggested: boosts }}

      **Финт:** то же с Обманом или Характером. На атаку — один трюк и один финт. {{ suggested: feints }}
  screen_stunt:
    name: Что даёт трюк
    note: сдвиг % попаданий
    text: Нужно выбросить = пассивная защита − бонус атаки.
  screen_hold:
    name: Оставить в запасе
    text: |
      **Спровоцированная атака:** удар по соседнему врагу, который отходит, стреляет или колдует. {{ suggested: provoking }} Рана прервёт его действие.

      **Активная защита** стоит очко за попадание. Запас сгорает в начале вашего хода. {{ suggested: held_points }}
  screen_held:
    name: Что даёт защита
    note: сдвиг % попаданий
    text: "При пассивной защите {{ passive }}."
  screen_fights: {name: Исход боя, note: для четверых готовых героев}

  screen_mooks: Статисты
  screen_prowess:
    name: Одно число
    note: Умение заменяет характеристику + навык
    text: Характеристика заменяет и Силу в уроне. Правьте эти числа, когда того требует сцена.
  screen_ready: {name: Готовые статисты, note: атака — 3к6 + Умение}
  screen_felling:
    name: Как их свалить
    text: |
      У статиста нет ни ОЗ, ни активной защиты, {{ ruling: mook_defence }} и его валит **любое попадание.** Урон бросают только против **элиты:** нужен урон сверх брони или **{{ piercing_face }}** на кубике.
  screen_elites: {name: Элита, note: "шанс свалить попаданием, %"}
  screen_squads: {name: Атака отряда, note: "один бросок: 3к6 + Умение + бонус отряда"}
  screen_blows: {name: Попаданий за ход, note: "в среднем, с бонусом отряда"}
  screen_several: {name: Одним махом, note: "% попаданий; {{ extra_target_penalty }} за лишнюю цель"}
  screen_checks: Проверки и лечение
  screen_difficulties: {name: Сложность, note: столько нужно набрать на 3к6 + итог навыка}
  screen_odds: {name: Шанс успеха, note: "%; бонус = характеристика + навык + усиление"}
  screen_training: {name: Бонус навыка, note: без подготовки — только характеристика}
  screen_rolling:
    name: Как читать бросок
    text: |
      **Успехи:** один за достигнутую сложность и по одному за каждую единицу сверх неё. {{ ruling: successes }} Автоматических исходов нет. {{ ruling: no_automatic_results }}

      **Пассивное значение:** {{ passive_base }} + итог навыка.

      **Усиление:** сначала бросьте другой навык или бэкграунд против {{ boost_target }} и прибавьте успехи. {{ suggested: boosts }}

  # Памятки
  handout_game: Вся игра
  handout_check:
    name: Проверка
    note: 3к6 + итог навыка
    text: |
      **Набрали не меньше сложности** — проверка удалась. Это один успех, и каждая единица сверх неё даёт ещё один. {{ ruling: successes }} Автоматических успехов и провалов нет. {{ ruling: no_automatic_results }}

      **Без кубиков** навык даёт {{ passive_base }} + свой итог. Специальные навыки без подготовки не бросают.

      **Спасброски** — это проверки Подвижности, Стойкости и Характера.
  handout_odds: {name: Ваш шанс, note: "%"}
  handout_tricks:
    name: Усиление
    text: |
      Бросьте другой навык или бэкграунд против {{ boost_target }} и **прибавьте успехи** к главному броску. {{ suggested: boosts }} В бою это быстрое действие, и очко тратится даже при провале. Атаку усиливают один **трюк** (Подвижность, Атлетика) и один **финт** (Обман, Характер). {{ suggested: feints }}
  handout_holding:
    name: Очки в запасе
    text: |
      Ими платят за **реакции** до вашего следующего хода. {{ suggested: held_points }} Отложить можно и очко основного действия. Соседний враг, который отходит, стреляет или колдует, **провоцирует** атаку. {{ suggested: provoking }}
  handout_mooks:
    name: Статисты
    text: |
      Статиста валит **любое попадание.** Можно бить нескольких сразу, с {{ extra_target_penalty }} за каждого после первого. {{ suggested: several_targets }} **Элиту** свалит урон сверх брони или {{ piercing_face }} на кубике. **Отряд** атакует одним броском: попадает один статист и ещё по одному за {{ margin_per_mook; word: каждую / каждые / каждые }} {{ margin_per_mook; plural: единицу / единицы / единиц }} сверх вашей защиты. {{ ruling: squad_hits }}

  handout_hero: Создание героя
  hero_concept:
    name: Образ
    text: "Придумайте имя и образ в несколько слов: «актриса, ставшая дуэлянткой». Уровень — первый."
  hero_abilities:
    name: Характеристики
    note: "{{ starting_abilities[1]; signed }}, {{ starting_abilities[2]; signed }}, {{ starting_abilities[3]; signed }}, {{ starting_abilities[4]; signed }}, {{ starting_abilities[5]; signed }}, {{ starting_abilities[6]; signed }}"
    text: "Раздайте эти бонусы, по одному на характеристику. {{ suggested: starting_abilities }}"
  hero_skills:
    name: Навыки
    text: |
      Выберите **{{ starting_skills; words; plural: навык / навыка / навыков }};** в **{{ starting_specialities; words: одном / двух / трёх }}** из них вы специалист. {{ suggested: starting_skills }} **Бонус** тренированного навыка пока равен {{ skill_bonus('trained', 1); signed }}, {{ ruling: half_level }} а у специалиста он {{ skill_bonus('specialist', 1); signed }}. Вместе с характеристикой это **итог** навыка.

      Колдун выбирает {{ starting_spells; words: одно / два; plural: заклинание / заклинания / заклинаний }} и не носит доспеха. {{ suggested: spells }}
  hero_backgrounds:
    name: Бэкграунды
    text: |
      Придумайте два бэкграунда и согласуйте их с Ведущим. Когда прошлое героя к месту, они дают **{{ starting_backgrounds[1]; signed }}** и **{{ starting_backgrounds[2]; signed }}** к характеристике. {{ suggested: starting_backgrounds }}
  hero_arms:
    name: Оружие и броня
    text: |
      **Урон** — к{{ damage_die }} + Сил + оружие: лёгкое {{ weapon_kinds.light; signed }}, одноручное {{ weapon_kinds.one_handed; signed }}, двуручное {{ weapon_kinds.two_handed; signed }} (нужна Сила {{ two_handed_strength }}).

      **Броня:** кожа {{ armour_kinds.leather }}, кольчуга {{ armour_kinds.mail }}, латы {{ armour_kinds.plate }}. **Щит:** баклер {{ shield_kinds.buckler }}, большой {{ shield_kinds.great_shield }}. Их сумма не может быть больше Силы.
  hero_numbers:
    name: Боевые числа
    text: |
      | Число | Как получить |
      |---|---|
      | Атака | Лов + бонус Боя |
      | Пасс. парирование | {{ passive_base }} + Вын + бонус Боя + щит |
      | Пасс. уклонение | {{ passive_base }} + Вын + бонус Подв. |
      | Акт. парирование | Инт + бонус Боя |
      | Акт. уклонение | Инт + бонус Подв. |
      | Очки действий | Хар, не больше {{ most_ap }} {{ ruling: action_points }} |
      | Предел ран | Сил + {{ wound_limit_base }} |
      | Очки здоровья | {{ hp_base }} + {{ hp_per_constitution }} × Вын + {{ hp_per_level }} × уровень |
      | Ран до выхода | Вын + {{ out_at_base }} |
  handout_abilities: Шесть характеристик
  handout_effects: Что даёт характеристика
  handout_levels:
    name: Новые уровни
    note: бонус навыка
    text: Вслед за Боем и Подвижностью растут атака и защита. Не забудьте пересчитать очки здоровья.

  handout_tracker: {name: Планшет боя, note: очко действий — монета}
  tracker_main: Не больше одной монеты. Удар, выстрел или заклинание.
  tracker_quick: По монете за финт, трюк или другую мелочь.
  tracker_held: Запас на активную защиту и спровоцированные атаки.
  tracker_rounds: Раунд
  tracker_fighters:
    name: Герои и главные противники
    text: "Очередь: 3к6 + Инт. {{ suggested: turn_order }} В начале хода запас стирают. {{ suggested: held_points }} Выход из боя: Вын + {{ out_at_base }} ран. {{ suggested: out_of_the_fight }}"
  tracker_order: Очередь
  tracker_name: Имя
  tracker_points: Очки в запасе
  tracker_hp: ОЗ
  tracker_limit: Предел ран
  tracker_wounds: Раны
  tracker_squads:
    name: Отряды
    note: "к атаке {{ squads.large.bonus; signed }} от {{ squads.large.size; plural: статиста / статистов / статистов }}, {{ squads.horde.bonus; signed }} от {{ squads.horde.size }}"
  tracker_squad: Отряд
  tracker_prowess: Умение
  tracker_defence: Защита
  tracker_armour: Броня
  tracker_standing: В строю

  card_actions: Действие
  card_reactions: Реакция
  card_mooks: Отряд статистов
  card_squads: Свой отряд
  card_bestiary: Бестиарий
  card_foes: Главные противники
  card_heroes: Герои
  card_action_cost: {name: "{{ actions[action].kind }}", text: "{{ value }} ОД"}
  card_reaction_cost: {name: Очко из запаса, note: сгорает в начале вашего хода, text: "{{ value }} ОД"}
  card_hit: {text: "Шанс попасть, %."}
  card_boost: {text: "Прибавка к % попаданий при сложности {{ boost_target }}."}
  card_defended: {text: "Шанс отразить попадание, %."}
  card_spell:
    text: "Бросьте **3к6 + итог Колдовства** против того, что указано в заклинании. Колдуя рядом с врагом, вы провоцируете атаку. {{ suggested: spells }}"
  card_retreat:
    text: Если у врага есть очко в запасе, ваш отход **провоцирует атаку.** Получив рану, вы останетесь на месте.
  card_damage: {name: Урон, text: "к{{ damage_die }}+{{ value; plain }}"}
  card_blank_damage: Урон
  card_squad_rules:
    text: |
      | Отряд | 1–{{ squads.large.size - 1 }} | {{ squads.large.size }}–{{ squads.horde.size - 1 }} | {{ squads.horde.size }}+ |
      |---|:-:|:-:|:-:|
      | Атака | {{ mooks[mook].prowess + squads.small.bonus; signed }} | {{ mooks[mook].prowess + squads.large.bonus; signed }} | {{ mooks[mook].prowess + squads.horde.bonus; signed }} |

      ::: if mooks[mook].armour == 0
      Попадает один статист и ещё по одному за {{ margin_per_mook; word: каждую / каждые / каждые }} {{ margin_per_mook; plural: единицу / единицы / единиц }} сверх защиты. {{ ruling: squad_hits }} Статиста валит **любое попадание.**
      :::

      ::: if mooks[mook].armour > 0
      Попадает один статист и ещё по одному за {{ margin_per_mook; word: каждую / каждые / каждые }} {{ margin_per_mook; plural: единицу / единицы / единиц }} сверх защиты. {{ ruling: squad_hits }} **Броня {{ mooks[mook].armour }}:** нужен урон выше или {{ piercing_face }} на кубике.
      :::
  card_own_squad:
    text: "Атака — 3к6 + Умение. Попадает один статист и ещё по одному за {{ margin_per_mook; word: каждую / каждые / каждые }} {{ margin_per_mook; plural: единицу / единицы / единиц }} сверх защиты. {{ ruling: squad_hits }} Их защита — {{ passive_base }} + Умение, Сила — половина Умения."
