title: ERLS
subtitle: Ролевая игра о навыках и опыте
credits: ERLS 4, версия 4.5. Автор механики — Karel Wintersky

constants:
  hardcore: {name: Hardcore, note: "Потолок навыков, строгие спасброски и штрафы за ранения ко всем действиям"}
  untrained_penalty: {name: Штраф без навыка, short: Штраф, note: Прибавляется к броску без навыка}
  wound_penalties: {name: Штрафы за ранения, note: "Действующая шкала: полная, смягчённая или без штрафов"}
  legendary_lifts_blanks: Легендарный уровень улучшает и пустые клетки стоек
  adult_points: Очки параметров у взрослого
  child_points: Очки параметров сверх возраста
  lowest_aspect: Наименьший модификатор аспекта
  highest_aspect: Наибольший модификатор аспекта
  aspect_pair_limit: Наибольшая сумма модификаторов пары аспектов
  hp_per_health: ХП за единицу здоровья
  mana_per_mind: Ресурс магов за единицу Разума
  youth_ends: Возраст, после которого учёба замедляется
  xp_a_young_year: Опыт за год юности при закупке
  xp_a_later_year: Опыт за каждый следующий год
  skill_xp_a_game: Опыт навыков за игру
  parameter_xp_a_game: Опыт параметров за игру
  elementary_difficulty: Элементарная сложность
  average_difficulty_from: Средняя сложность, от
  average_difficulty_to: Средняя сложность, до
  critical_factor: Множитель критического попадания
  legendary_stance_bonus: Прибавка к стойке на Легендарном уровне
  defending_parameter: Параметр защиты в бою
  fainting_health: УЗ, при котором спасбросок нужен каждый раунд
  expert_discount: Скидка на атаку с уровня Эксперт
  grandmaster_discount: Скидка на атаку с уровня Грандмастер
  cheapest_attack: Наименьшая цена атаки

lookups:
  parameters:
    fitness: {name: ОФП, also: [Общая физическая подготовка]}
    agility: {name: Ловкость, short: Лов., also: [Нервы, Сноровка]}
    mind: Разум
    will: Воля
  creation_methods:
    standard: {name: Стандартное, note: Стартовый набор и обмены, also: [Стандарт, Стандартный]}
    point_buy: {name: Закупка, note: Навыки покупаются за опыт по возрасту, also: [Поинт-бай, По очкам]}
    veteran: {name: Ветеран, note: Без стартовых ограничений}
  levels:
    novice: {name: Новичок, short: Нов., note: Novice}
    basic: {name: Базовый, short: Баз., note: Basic}
    advanced: {name: Продвинутый, short: Прод., note: Advanced}
    expert: {name: Эксперт, short: Эксп., note: Expert}
    master: {name: Мастер, short: Маст., note: Master}
    grandmaster: {name: Грандмастер, short: Гранд., note: Grandmaster}
    legendary: {name: Легендарный, short: Лег., note: Legendary}
  exchanges:
    two_basic: 2 Базовых
    two_advanced: 2 Продвинутых
    two_expert: 2 Эксперта
    two_master: 2 Мастера*
  severities:
    light: Лёгкое
    medium: Среднее
    heavy: Тяжёлое
    critical: {name: Критическое, short: Крит.}
    mortal: {name: Смертельное, short: Смерт.}
  actions:
    step: {name: Шаг или слово, short: Шаг}
    change_stance: {name: Смена стойки, short: Стойка}
    triggered_spell: {name: Заготовленное заклинание, short: Заклинание}
    dodge: {name: Уклонение или короткий рывок, short: Уклонение}
    strike: {name: Удар или выстрел, short: Удар}
    burst: Очередь
  modifiers:
    damage: {name: Урон, short: Урон, note: Прибавляется к урону}
    attack: {name: Атака, short: Атк., note: Прибавляется к броску атаки}
    initiative: {name: Инициатива, short: Иниц., note: Прибавляется к броску инициативы}
    defence: {name: Защита, short: Защ., note: "Прибавляется к числу, которое должен перебросить враг"}
    speed: {name: Скорость, short: Скор., note: Вычитается из цены атаки в AP}
  stances:
    attacking: {name: Атакующая, note: Точный удар ценой открытой защиты}
    initiative: {name: Инициативная, note: "Первый ход и хорошая защита, но слабый удар"}
    defensive: {name: Защитная, note: "Уцелеть важнее, чем попасть"}
    swift: {name: Скоростная, note: "Град дешёвых, но неточных ударов"}
    powerful: {name: Мощная, note: "Тяжёлый удар, поздний ход и слабая защита"}
    sand_whirl: {name: Песчаный вихрь, note: Быстрота и увёртливость без слабых мест}
    wrath: {name: Битва гнева, note: Сила и точность ценой всего остального}
    reed: {name: Тростник, note: Лучшая защита и почти никакой угрозы}
    space_forces: {name: Рукопашка ВКС, note: "Сильно, точно и надёжно, но медленно"}

checks:
  skill: {name: Бросок навыка, short: Навык, note: к6 + бонус против сложности}
  untrained:
    name: Бросок без навыка
    short: Без навыка
    note: "к6 + параметр / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }} против сложности"
  opposed: {name: Встречный бросок, short: Встречный, note: к6 + бонус против к6 + параметр / 2 + защита}
  save: {name: Спасбросок, note: "к12 меньше, чем параметр − штраф"}
  initiative: {name: Инициатива, note: "AP + к6 у каждого; первым действует тот, у кого больше"}

inputs:
  roll: Бросок
  target_roll: Бросок цели
  rival_roll: Бросок соперника
  bonus: Бонус
  difficulty: {name: Сложность, short: Сложн.}
  parameter: Параметр
  defence: Защита
  penalty: Штраф
  ap: Ваши AP
  rival_ap: AP соперника
  level: Уровень
  exchange: Отдаёте
  age: Возраст
  outcome: Исход
  edge: Перевес
  gap: Перевес в AP
  hardcore: Правила
  untrained_penalty: Штраф без навыка
  wound_penalties: Шкала
  severity: Ранение
  hp: ХП
  damage: Урон
  critical: Критическое попадание
  hits: {name: Хиты ранений, short: Хиты}
  rate: Заживает хитов в час
  action: Действие
  speed: Скорость стойки
  stance: Стойка
  modifier: Модификатор

outcomes:
  success: Успех
  tie: {name: Условный успех, short: Усл. успех, note: "Успех с косметическим осложнением; в бою — царапина"}
  failure: Провал
  botch: {name: Провал с осложнением, short: С осложнением, note: Бывает только в Hardcore}
  first: Раньше
  second: Позже
  initiative.tie: Поровну
  full: Полная
  reduced: Смягчённая
  none: Без штрафов

fields:
  name: Имя
  player: Игрок
  concept: {name: Концепция, also: [Концепт]}
  age: Возраст
  fitness: {name: ОФП, note: Общая физическая подготовка, also: [Общая физическая подготовка]}
  agility: {name: Ловкость, note: Как быстро и точно нервы управляют телом, also: [Нервы, Сноровка]}
  mind: {name: Разум, note: Мышление и знания}
  will: {name: Воля, note: Выдержка и чутьё}
  strength_mod: {name: Модификатор силы, short: Мод. силы}
  health_mod: {name: Модификатор здоровья, short: Мод. здоровья}
  mobility_mod: {name: Модификатор подвижности, short: Мод. подвижности}
  accuracy_mod: {name: Модификатор меткости, short: Мод. меткости}
  intellect_mod: {name: Модификатор интеллекта, short: Мод. интеллекта}
  memory_mod: {name: Модификатор памяти, short: Мод. памяти}
  resolve_mod: {name: Модификатор силы воли, short: Мод. силы воли}
  intuition_mod: {name: Модификатор интуиции, short: Мод. интуиции}
  skills: {name: Навыки, short: Навык}
  skills.name: Навык
  skills.level: Уровень
  skills.parameter: Параметр
  skills.bonus: {name: Бонус, note: По уровню навыка}
  stance: Стойка
  stance_level: {name: Уровень стойки, note: "Уровень навыка, который даёт стойку"}
  skill_xp: {name: Опыт навыков, note: Ещё не потраченный}
  parameter_xp: {name: Опыт параметров, note: Ещё не потраченный}
  creation: {name: Создание, note: Как выбраны стартовые навыки, also: [Способ создания]}
  gear: Снаряжение
  notes: Заметки
  current_health: {name: Уровень здоровья, short: УЗ}
  wounds: Ранения
  wound_hits: {name: Хиты ранений, note: Урон × множитель}
  pool_points: Очки ресурса
  strength: {name: Сила, note: ОФП + модификатор}
  health: {name: Здоровье, note: ОФП + модификатор}
  mobility: {name: Подвижность, note: Ловкость + модификатор}
  accuracy: {name: Меткость, note: Ловкость + модификатор}
  intellect: {name: Интеллект, note: Разум + модификатор}
  memory: {name: Память, note: Разум + модификатор}
  resolve: {name: Сила воли, note: Воля + модификатор}
  intuition: {name: Интуиция, note: Воля + модификатор}
  fitness_bonus: {name: Пассивный бонус ОФП, short: Бонус ОФП, note: ОФП / 2}
  agility_bonus: {name: Пассивный бонус Ловкости, short: Бонус Ловкости, note: Ловкость / 2}
  mind_bonus: {name: Пассивный бонус Разума, short: Бонус Разума, note: Разум / 2}
  will_bonus: {name: Пассивный бонус Воли, short: Бонус Воли, note: Воля / 2}
  hp: {name: ХП, note: "{{ hp_per_health }} × здоровье"}
  ap: {name: Очки действий, short: AP, note: Подвижность, also: [ОД]}
  ki: {name: Ци, note: ОФП + Ловкость}
  shapeshifter_pool: {name: "Ресурс псиоников, меняющих облик", short: Смена облика, note: Воля + Разум}
  psychocrat_pool: {name: Ресурс психократов, short: Психократия, note: Ловкость + Воля}
  mana: {name: Ресурс магов, short: Мана, note: "{{ mana_per_mind }} × Разум"}
  light_max: {name: Предел лёгкого ранения, short: Лёгкое, note: "{{ severities.light.tenths; tenths }} × ХП"}
  medium_max: {name: Предел среднего ранения, short: Среднее, note: "{{ severities.medium.tenths; tenths }} × ХП"}
  heavy_max: {name: Предел тяжёлого ранения, short: Тяжёлое, note: "{{ severities.heavy.tenths; tenths }} × ХП"}
  critical_max: {name: Предел критического ранения, short: Критическое, note: "{{ severities.critical.tenths; tenths }} × ХП"}
  stance_damage: {name: Урон стойки, short: Урон, note: К урону}
  stance_attack: {name: Атака стойки, short: Атака, note: К броску атаки}
  stance_initiative: {name: Инициатива стойки, short: Инициатива, note: К инициативе}
  stance_defence: {name: Защита стойки, short: Защита, note: К броску защиты}
  stance_speed: {name: Скорость стойки, short: Скорость, note: Скидка на атаку в AP}

limits:
  parameter_budget: Сумма параметров — {{ points_spent }}, а положено не больше {{ points_allowed }}.
  fitness_aspects: Сила {{ strength_mod }}, здоровье {{ health_mod }}, а модификатор аспекта бывает от {{ lowest_aspect }} до {{ highest_aspect }}.
  agility_aspects: Подвижность {{ mobility_mod }}, меткость {{ accuracy_mod }}, а модификатор аспекта бывает от {{ lowest_aspect }} до {{ highest_aspect }}.
  mind_aspects: Интеллект {{ intellect_mod }}, память {{ memory_mod }}, а модификатор аспекта бывает от {{ lowest_aspect }} до {{ highest_aspect }}.
  will_aspects: Сила воли {{ resolve_mod }}, интуиция {{ intuition_mod }}, а модификатор аспекта бывает от {{ lowest_aspect }} до {{ highest_aspect }}.
  fitness_pair: Модификаторы силы и здоровья дают в сумме {{ strength_mod + health_mod; signed }}, а можно не больше {{ aspect_pair_limit }}.
  agility_pair: Модификаторы подвижности и меткости дают в сумме {{ mobility_mod + accuracy_mod; signed }}, а можно не больше {{ aspect_pair_limit }}.
  mind_pair: Модификаторы интеллекта и памяти дают в сумме {{ intellect_mod + memory_mod; signed }}, а можно не больше {{ aspect_pair_limit }}.
  will_pair: Модификаторы силы воли и интуиции дают в сумме {{ resolve_mod + intuition_mod; signed }}, а можно не больше {{ aspect_pair_limit }}.
  skill_layout: "Такой набор навыков не получить обменами из стартового: Мастер — {{ masters }}, Эксперт — {{ experts }}, Продвинутый — {{ advanced_skills }}, Базовый — {{ basic_skills }}."
  skill_budget: Навыки стоят {{ xp_spent }} оп., а возраст {{ age }} даёт только {{ xp_at(age) }}.
  gm_consent: Навык «{{ name }}» взят на уровне {{ level }}; на старте для этого нужно согласие мастера.
  skill_cap: В Hardcore навык «{{ name }}» на уровне {{ level }} требует параметра {{ parameter }} не ниже {{ levels[level].cap }}, а у персонажа {{ score(parameter) }}.
