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
  average_strength: Сила, которая не прибавляет урона
  strength_per_damage: Сила за каждую единицу урона в ближнем бою
  shot_difficulty: Сложность выстрела в бою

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
    initiative: {name: Инициативная, note: "Первый ход и защита, но слабый удар"}
    defensive: {name: Защитная, note: "Уцелеть важнее, чем попасть"}
    swift: {name: Скоростная, note: "Град дешёвых, но неточных ударов"}
    powerful: {name: Мощная, note: "Тяжёлый удар, поздний ход и слабая защита"}
    sand_whirl: {name: Песчаный вихрь, note: Быстрота и увёртливость без слабых мест}
    wrath: {name: Битва гнева, note: Сила и точность ценой всего остального}
    reed: {name: Тростник, note: Лучшая защита и почти никакой угрозы}
    space_forces: {name: Рукопашка ВКС, note: "Сильно, точно и надёжно, но медленно"}
  weapon_types:
    fist: {name: Кулак, also: [Кулаки, Без оружия]}
    knife: {name: Нож, also: [Кинжал]}
    club: {name: Дубинка, also: [Дубина, Труба]}
    claws: {name: Когти, also: [Клыки]}
    sabre: {name: Сабля, also: [Меч]}
    axe: {name: Секира, also: [Топор]}
    sling: {name: Рогатка, also: [Праща]}
    bow: Лук
    pistol: Пистолет
    carbine: Карабин
    rifle: Винтовка
    stunner: Станнер
  armour_types:
    unarmoured: {name: Нет, also: [Без брони]}
    padded: Плотная куртка
    vest: {name: Бронежилет или шкура, also: [Бронежилет, Шкура]}
    plated: Бронекостюм
  encounters:
    brawl: Четверо громил
    sentry: Один охранник
    patrol: Двое охранников
    checkpoint: Трое охранников
    young_pair: Два молодых оборотня
    old_one: Старый оборотень

checks:
  skill: {name: Бросок навыка, short: Навык, note: к6 + бонус против сложности}
  untrained:
    name: Бросок без навыка
    short: Без навыка
    note: "к6 + параметр / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }} против сложности"
  opposed: {name: Встречный бросок, short: Встречный, note: к6 + бонус против к6 + параметр / 2 + защита}
  save: {name: Спасбросок, note: "к12 меньше, чем параметр − штраф"}
  initiative: {name: Инициатива, note: "AP + к6 у каждого; первым действует тот, у кого больше"}
  initiative_count: {name: Счёт инициативы, note: "AP + к6: запас очков на раунд"}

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
  goal: Новое значение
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
  weapon: Оружие
  armour: Броня
  encounter: Противники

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
  melee: Ближнее
  thrown: Метательное
  gun: Стрелковое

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
  attacks: {name: Атаки, short: Атака, also: [Оружие]}
  attacks.weapon: Оружие
  attacks.level: {name: Уровень навыка, short: Уровень, note: "Оставьте пустым, если навыка нет"}
  attacks.attack: {name: К броску, note: Навык + стойка}
  attacks.damage: {name: Урон, note: Оружие + сила + стойка}
  attacks.cost: {name: Цена в AP, short: AP, note: По навыку и стойке}
  worn_armour: {name: Надетая броня, short: Броня, note: Вычитается из урона каждого попадания}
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
  mobility: {name: Подвижность, short: Подвижн., note: Ловкость + модификатор}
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
  stance_initiative: {name: Инициатива стойки, short: Иниц., note: К инициативе}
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

tables:
  ladder:
    name: Лестница навыков
    note: Порог — наименьший параметр, при котором уровень доступен в Hardcore. У Легендарного порога нет, но купить его нельзя.
    headers: {level: "{{ level }} ({{ levels[level].original }})"}
    columns: {bonus: Бонус, step: Опыт за шаг, total: Опыт всего, cap: Порог}
  starting_layout:
    name: Стандартный стартовый набор
    headers: {level: "{{ level }} ({{ levels[level].original }})"}
    columns: {skills: Навыков, bonus: Бонус, price: Цена в опыте}
  exchanges:
    name: Обмен стартовых навыков
    note: "* Только в теории: на Грандмастера при создании нужно согласие мастера."
    columns: {get: Берёте, change: И ещё, xp_before: Опыт до, xp_after: Опыт после}
  budgets:
    name: Чем располагает персонаж в каждом возрасте
    note: Очки параметров нужны всем, опыт навыков — только при закупке.
    columns: {points: Очки параметров, xp: Опыт навыков}
  parameter_bonuses:
    name: Что параметр прибавляет к броску
    columns: {passive: Пассивный, untrained: Без навыка}
  parameter_costs:
    name: Рост параметра (опыт за все шаги)
    axes: {parameter: Было, goal: Стало}
  skill_odds:
    name: Бросок навыка (% успеха)
    note: Крупно — шанс вместе с условным успехом, мелко — шанс чистого успеха.
    headers: {level: "{{ level }} {{ levels[level].bonus; signed }}"}
    columns: &ties {with_ties: С условным успехом, without_ties: Чистый успех}
  skill_outcomes:
    name: Исходы броска навыка (% бросков)
  untrained_odds:
    name: Бросок без навыка при штрафе {{ untrained_penalty }} (% успеха)
    note: Крупно — с условным успехом, мелко — без него.
    columns: *ties
  untrained_by_penalty:
    name: "Бросок без навыка: от героики до суровой игры (% успеха)"
    note: Крупно — с условным успехом, мелко — без него.
    columns: *ties
  opposed_odds:
    name: Встречный бросок (% побед атакующего)
    note: Крупно — с условным успехом, мелко — без него. Каждая единица защиты цели сдвигает на столбец вправо.
    axes: {level: Атакующий, parameter: Параметр цели}
    headers: {level: "{{ level }} {{ levels[level].bonus; signed }}"}
    columns: *ties
  opposed_edge:
    name: Встречный бросок по перевесу атакующего (% бросков)
    note: Перевес — всё, что прибавляет к кубику атакующий, минус всё, что прибавляет цель.
  save_odds:
    name: "Спасбросок в {{ hardcore; either: Hardcore / Core }} (% удачных)"
    note: "{{ hardcore; either: Равенство считается провалом. / Условный успех считается удачей. }}"
  saves:
    name: Исходы спасброска в Core и Hardcore (% бросков)
    note: Значение — это параметр минус штраф. Всё, что меньше 0, читайте как 0, а всё, что больше 13, — как 13.
    axes: {parameter: Значение}
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
  saves_passed:
    name: Спасбросок по значению в Core и Hardcore (% удачных)
    note: Значение — это параметр минус штраф.
    axes: {parameter: Значение}
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
  initiative_odds:
    name: Кто начнёт раунд при вашем перевесе в AP (%)
    axes: {outcome: Ваш ход}
  wounds:
    name: Пять степеней ранения
    note: "{{ hardcore; either: Штраф применяется ко всем действиям. / В Core штраф нужен только для спасброска от потери сознания. }}"
    columns: {share: Урон до, multiplier: Множитель, penalty: Штраф}
    cells: {share: "{{ value; tenths }} × ХП"}
  wound_penalty_scales:
    name: Три шкалы штрафов за ранения
  wound_limits:
    name: Наибольший урон для каждого ранения при разных ХП
    note: Удар сильнее, чем в последней строке, смертелен.
  wound_hits:
    name: Хиты ранений от одного удара
    note: Найдите полные ХП раненого и урон до удвоения.
    headers: {critical: "{{ critical; either: Критическое попадание / Обычное попадание }}"}
  healing_hours:
    name: Срок лечения (часы, с округлением вверх)
    note: За час заживает столько хитов, сколько дают ОФП раненого и бонус Медицины врача.
  action_costs:
    name: Цена действий
    columns: {cost: AP}
  attack_costs:
    name: Цена атаки по навыку и скорости (AP)
    note: Без стойки смотрите столбец со скоростью 0.
  stance_codes:
    name: Коды стоек
    note: B — Basic (Базовый), A — Advanced (Продвинутый), E — Expert (Эксперт), M — Master (Мастер), G — Grandmaster (Грандмастер).
  stances:
    name: Модификаторы стоек на всех уровнях навыка
  weapon_list:
    name: Оружие
    note: Станнер урона не наносит; его мощность — {{ weapon_types.stunner.power }}.
    columns: {use: Вид, damage: Урон, cost: AP, range: "Дальн., м"}
  armour_list:
    name: Броня
    columns: {stops: Поглощает урона}
  encounter_odds:
    name: Готовые противники против команды из четверых
    columns: {win: "Победа, %", fall: "Потери, %", rounds: Раундов}
  duel_odds:
    name: Сания против охранника при разных шкалах штрафов
    headers: {hardcore: "{{ hardcore; either: Hardcore / Core }}"}
    columns: {win: "Победа, %", rounds: Раундов}

charts:
  stance_stars:
    name: Звёзды стоек
    note: По часовой стрелке сверху — урон, атака, инициатива, защита и скорость.
  average_task:
    name: Одна задача в разных руках (% бросков)
  opposed_bars:
    name: Что даёт перевес во встречном броске (% бросков)

rulings:
  parameter_budget:
    name: Очки параметров
    text: Очков у персонажа {{ child_points }} + возраст, но не больше {{ adult_points }}; если возраст не указан — {{ adult_points }}.
    open: Автор даёт число для взрослых и формулу по возрасту, но не говорит, где формула перестаёт действовать.
    other: Формула действует и для взрослых.
  hit_points:
    name: Формула ХП
    text: ХП равны {{ hp_per_health }} × здоровье.
    open: Формула у автора есть, но её название приходится восстанавливать по смыслу.
  action_points:
    name: Формула AP
    text: AP равны подвижности.
    open: Название этой формулы тоже восстановлено по смыслу.
  extra_novices:
    name: Стартовые навыки Новичка
    text: Необязательные навыки уровня Новичок берутся сверх {{ starting_skills }} стартовых.
    open: Автор не говорит, входят ли они в это число.
    other: Они занимают места среди стартовых.
  legal_layouts:
    name: Допустимые наборы
    text: Набор допустим, если к нему ведут первые три обмена или если навыки в нём малочисленнее либо ниже, чем в одном из таких наборов. Цена в опыте ничего не решает.
    open: Сказано, что обмены следуют цене в опыте, но два из них опыт прибавляют.
    other: Допустим любой набор, который стоит столько же, сколько стандартный.
  self_taught:
    name: Самоучка
    text: "Без учителя уровень Новичок стоит {{ levels.novice.xp; plural: очко / очка / очков }} опыта."
    open: В одном месте названа эта цена, а в другом Новичком можно стать только с учителем.
    other: Без учителя новый навык не освоить.
  legendary_price:
    name: Цена легенды
    text: Опыт за Легендарный уровень ({{ levels.legendary.xp }}) платят после того, как мастер его присудил.
    open: Уровень нельзя купить, однако цена у него указана.
    other: Присуждённый уровень ничего не стоит.
  save_tie:
    name: Равенство в спасброске
    text: В Core спасбросок, равный значению, — условный успех.
    open: В одном месте нужно выбросить меньше значения, а в другом, более подробном, описано и равенство.
    other: Удаётся только бросок меньше значения.
  hardcore_save:
    name: Единица и двенадцать в Hardcore
    text: Единица на кубике — успех, если значение больше 0, иначе провал. Двенадцать — простой провал при значении от 12, иначе провал с осложнением.
    open: Авторский текст в этом месте повреждён.
    other: При буквальном чтении двенадцать даёт осложнение и при значении от 12, а это хуже, чем тот же бросок при меньшем значении.
  legendary_stances:
    name: Легендарные стойки
    text: "Легендарный уровень даёт {{ legendary_stance_bonus }} каждому модификатору, у которого есть код, так что штрафы уменьшаются. Пустая клетка {{ legendary_lifts_blanks; either: получает ту же прибавку / остаётся нулём }}."
    open: Сказано, что улучшаются все модификаторы, но о штрафах и пустых клетках речи нет.
    other: "Пустая клетка {{ legendary_lifts_blanks; either: остаётся нулём / тоже получает прибавку }}."
  wound_limits:
    name: Пределы ранений
    text: Пределы считаются от полных ХП, включительно.
    open: Не сказано, какие ХП имеются в виду и куда отнести урон, в точности равный пределу.
    other: Пределы зависят от текущего УЗ либо урон на границе даёт более тяжёлое ранение.
  mortal_wound:
    name: Смертельное ранение
    text: Персонаж ранен смертельно, когда его УЗ падает до −ОФП.
    open: Порог смертельного ранения из авторского текста неясен.
  critical_hits:
    name: Тяжесть критического попадания
    text: Сначала умножьте урон, потом определите тяжесть ранения.
    open: Порядок этих двух шагов не указан.
    other: Тяжесть определяют по урону до умножения.
  merging_wounds:
    name: Слияние ранений
    text: Сначала слейте ранения, потом сложите штрафы. Хиты ранений остаются такими, какими были получены.
    open: Не сказано, что при слиянии происходит со штрафами и хитами.
    other: Каждое ранение сохраняет свой штраф либо хиты пересчитываются по новой тяжести.
  staying_conscious:
    name: Потеря сознания в Core
    text: К спасброску от потери сознания штрафы за ранения применяются и в Core.
    open: Спасбросок опирается на штрафы, которые в остальном относятся к Hardcore.
    other: В Core этот спасбросок делается без штрафа.

suggestions:
  defending_parameter:
    name: Каким параметром защищаться
    text: Параметр цели выбирает мастер. В бою это {{ defending_parameter }}.
  initiative_ties:
    name: Равная инициатива
    text: При равных числах первым действует тот, у кого больше исходных AP. Если равны и они, оба действуют одновременно.
  action_costs:
    name: Цена действий
    text: >-
      Шаг или слово стоит {{ actions['step'] }} AP, смена стойки — {{ actions['change_stance'] }},
      заготовленное заклинание — {{ actions['triggered_spell'] }}, уклонение или короткий рывок — {{ actions['dodge'] }},
      удар или выстрел — {{ actions['strike'] }}, очередь — {{ actions['burst'] }}.
      С уровня Эксперт атака дешевле на {{ expert_discount }}, с уровня Грандмастер — на {{ grandmaster_discount }},
      но даже со стойкой стоит не меньше {{ cheapest_attack }}. Действие, на которое не хватило очков,
      завершается в следующем раунде, и остаток цены платят из него.
  fainting:
    name: Здоровье на исходе
    text: При УЗ {{ fainting_health }} и ниже персонаж каждый раунд делает спасбросок от потери сознания.
  weapons:
    name: Оружие
    text: >-
      Урон у оружия постоянный. В ближнем бою к нему прибавляют урон стойки и ещё 1 за каждые полные
      {{ strength_per_damage; plural: единицу / единицы / единиц }} силы сверх {{ average_strength }}; на выстрелы и
      броски стойка не влияет. Сложность выстрела в пределах дальности и без укрытия — {{ shot_difficulty }}.
      Оглушённый станнером выбывает из боя.
  armour:
    name: Броня
    text: >-
      Броню вычитают из урона каждого попадания и только потом определяют тяжесть ранения. Если она поглотила
      весь урон, остаётся царапина. От станнера броня не спасает.
  tactics:
    name: Простая тактика
    text: &tactics >-
      Все атакуют, пока не кончится отсчёт, и берут оружие с наибольшей суммой бонуса атаки и урона. Стойка
      действует только с оружием ближнего боя. Уклонений, очередей и критических попаданий нет; кто потерял
      сознание, тот выбыл. В Hardcore штрафы за ранения мешают атакам и инициативе.

fight:
  assumes: *tactics
  damage: >-
    {{ weapon }}: {{ stun_power(weapon) > 0; either: мощность / урон }} {{ damage + stun_power(weapon) }},
    {{ cost }} AP
  order: "{{ haste }} + к6"
  hit: Ничья — лишь царапина, а броня может поглотить весь урон.
  names:
    attack: Бонус атаки
    cost: Цена атаки
    haste: Инициатива
    guard: Защита стойки
    resistance: Параметр защиты
    wound_load: Ранения в пересчёте на лёгкие
    conscious: В сознании
    ticks: Счёт
    paid: Уплачено вперёд
    jolts: Штраф от станнера
    jolted_in: Раунд последнего разряда
    fainting: Здоровье на исходе
    pay: Плата
    spent: Потрачено AP
    strike: Атака
    result: Исход
    wound: Ранение
    harm: Урон сверх брони
    stun: Разряд

glossary:
  ap: {name: Очки действий (AP), note: "То, что боец прибавляет к инициативе, а потом тратит на действия."}
  agility: {name: Ловкость, note: "Активная сторона тела; она же Нервы, или сноровка."}
  aspect: {name: Аспект, note: Одна из двух сторон параметра; равен параметру с модификатором.}
  botch: {name: Провал с осложнением, note: Худший исход спасброска в Hardcore.}
  core: {name: Core, note: "Ядро правил, которое действует всегда."}
  critical_hit: {name: Критическое попадание, note: "Попадание, которое умножает и урон, и множитель ранения."}
  current_health: {name: Уровень здоровья (УЗ), note: ХП за вычетом полученного урона.}
  difficulty: {name: Сложность, note: "Число, которое нужно набрать в броске навыка или без навыка."}
  xp: {name: Опыт, note: Очки для роста навыков или параметров; два вида копятся отдельно.}
  fitness: {name: ОФП, note: "Общая физическая подготовка, пассивная сторона тела: сила и здоровье."}
  gm: {name: Мастер игры, note: "Участник, который ведёт мир и назначает сложность."}
  hardcore: {name: Hardcore, note: Необязательный пакет более суровых правил.}
  hp: {name: ХП, note: Полный запас здоровья; от него зависит тяжесть ранений.}
  initiative: {name: Инициатива, note: "AP + к6 в каждом раунде; действует тот, чьё число сейчас больше."}
  ki: {name: Ци, note: Ресурс для боевых техник.}
  level: {name: Уровень, note: "Ступень навыка, от Новичка до Легендарного."}
  mind: {name: Разум, note: Параметр интеллекта и памяти.}
  opposed: {name: Встречный бросок, note: "Бросок против цели, которая активно сопротивляется."}
  parameter: {name: Параметр, note: "ОФП, Ловкость, Разум или Воля."}
  passive_bonus: {name: Пассивный бонус, note: Половина параметра с округлением вниз.}
  point_buy: {name: Закупка, note: "Покупка стартовых навыков за опыт, положенный по возрасту."}
  pool: {name: Ресурс, note: "Очки, которыми платят за техники, ауры и особые способности."}
  save: {name: Спасбросок, note: "Он же укидка: к12 против параметра, когда от персонажа ничего не зависит."}
  scratch: {name: Царапина, note: "Условный успех в бою: ни штрафа, ни хитов ранений."}
  skill: {name: Навык, note: "Действие, отработанное до автоматизма."}
  stance: {name: Стойка, note: "Манера ближнего боя; её пять модификаторов растут вместе с навыком."}
  stunner: {name: Станнер, note: "Оружие, от которого спасаются по ОФП со штрафом, равным его мощности."}
  tick: {name: Квант времени, note: Один шаг отсчёта инициативы.}
  tie: {name: Условный успех, note: "Равенство в броске: успех с осложнением, чаще всего косметическим."}
  untrained: {name: Бросок без навыка, note: "Попытка сделать то, чему персонаж не учился."}
  will: {name: Воля, note: Параметр силы воли и интуиции.}
  wound: {name: Ранение, note: "Урон от одного удара, оценённый по тяжести: от лёгкого до смертельного."}
  wound_hits: {name: Хиты ранений, note: "Мера того, как долго будут заживать раны."}

blocks:
  sheet_aspects:
    name: Аспекты — по желанию.
    note: Впишите модификатор в белую клетку; в цветной — параметр вместе с ним.
  sheet_skills:
    name: Навыки
    note: Бросьте к6 + бонус и превзойдите сложность. Равенство — условный успех.
  sheet_skill_odds: Шанс по сложности, % с условным
  sheet_unskilled:
    name: Спасброски и броски без навыка
    note: "Спасбросок: к12 {{ hardcore; either: меньше / не больше }} параметра за вычетом штрафа."
  sheet_parameter: Параметр
  sheet_save_odds: {name: "Спасбросок по штрафу, %", short: "{{ -penalty }}"}
  sheet_untrained: Без навыка
  sheet_untrained_odds: Без навыка по сложности, % с условным
  sheet_health: Здоровье и ранения
  sheet_wound: Ранение
  sheet_limit: Урон до
  sheet_multiplier: Хиты
  sheet_penalty: Штраф
  sheet_taken: Получено
  sheet_wounds:
    name: Два одинаковых ранения сливаются в следующее.
    note: >-
      Штрафы складываются и действуют
      {{ hardcore; either: на все действия и / только }} на спасбросок от потери сознания.
      Смертельны удар выше критического предела и падение здоровья до −ОФП.
  sheet_stance: {name: Стойка, note: Её модификаторы применяются раньше всех прочих.}
  sheet_pools: Очки действий и ресурсы
  sheet_initiative:
    name: Инициатива.
    note: Каждый раунд бросьте AP + к6. Действует тот, у кого больше, и вычитает цену действия.
  sheet_recovery:
    name: Ресурсы.
    note: Их очки идут на приёмы и особые способности и возвращаются после отдыха.
  sheet_weapons: {name: Оружие, note: "Стойка действует только в ближнем бою."}
  sheet_ammunition: Боезапас
  sheet_experience: {name: Развитие, note: Записывайте ещё не потраченный опыт.}

  # Ширма
  screen_rolls: {name: Броски, note: Шансы в %. Половины округляются вниз.}
  which_skill: {name: "Задача, выстрел", text: "**Бросок навыка** против сложности."}
  which_untrained: {name: Навыка нет, text: "**Бросок без навыка**, от параметра."}
  which_opposed: {name: Цель защищается, text: "**Встречный:** удар, лук, метание."}
  which_save: {name: Ничего не поделать, text: "**Спасбросок** против окружения."}
  screen_skill:
    name: Навык
    note: >-
      к6 + бонус ≥ сложность: {{ elementary_difficulty }} — элементарная,
      {{ average_difficulty_from }}–{{ average_difficulty_to }} — средняя
    text: Крупно — с условным успехом, мелко — без него. Снаряжение прибавляют к броску, помехи — к сложности.
  screen_ties:
    name: Равенство — условный успех
    text: Удалось, но с косметическим **осложнением**. В бою это **царапина**, без штрафа и хитов ранений.
  screen_opposed:
    name: Встречный
    note: к6 + бонус ≥ к6 + параметр / 2 + защита
    text: Равенство — в пользу атакующего. Каждая единица защиты цели сдвигает на столбец вправо.
  screen_untrained:
    name: Без навыка
    note: "к6 + параметр / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }} ≥ сложность"
  screen_save:
    name: Спасбросок
    note: к12 меньше значения
    text: Значение — параметр минус штраф. В Core равенство — условный успех, 1 — всегда успех, 12 — всегда провал.
  screen_hardcore_save:
    name: Спасбросок
    text: >-
      Равенство — **провал**. Единица спасает только при значении больше 0. Двенадцать — всегда провал,
      а при значении меньше 12 — **с осложнением**.

  screen_combat: {name: Бой, note: Раунд длится около двух секунд.}
  screen_round: Раунд
  round_roll:
    name: Инициатива
    text: Бросают все и каждый раунд. Это и очерёдность, и запас очков.
    note: AP + к6 + стойка
  round_act:
    name: Ход
    text: "Поровну? Решают исходные AP. Равны и они — оба разом. {{ suggested: initiative_ties }}"
    note: У кого число больше
  round_pay:
    name: Плата
    text: Снова найдите наибольшее число. Оно может быть у того же бойца.
    note: Число − цена в AP
  round_resolve:
    name: Итоги
    text: Когда отсчёт окончен. Последствия действуют в новом раунде.
    note: Затем новый бросок
  screen_actions:
    name: Действия
    note: цена в AP
    text: Если очков не хватило, действие завершится в следующем раунде, и остаток платят из него.
  screen_attack_costs:
    name: Атаки
    note: цена в AP, не меньше {{ cheapest_attack }}
  screen_initiative:
    name: Кто начнёт
    note: шансы в %
    text: При подавляющем перевесе одной стороны не бросайте, а просто спишите патроны.
  screen_attacks:
    name: Попадание
    text: |
      | Атака | к6 + бонус против |
      |---|---|
      | **Огнестрел** | сложности |
      | **Удар, лук, метание** | к6 + {{ defending_parameter }} / 2 + защита |
      | **То же без сопротивления** | сложности |

      Больше — **ранение**. Поровну — **царапина**: ни штрафа, ни хитов.
  screen_magic:
    name: Магия
    text: >-
      Заклинание, которое творят на месте, стоит десятки и сотни AP в том же отсчёте. В одном раунде
      либо колдуют, либо сражаются.
  screen_weapons:
    name: Оружие
    text: >-
      В ближнем бою +1 за каждые {{ strength_per_damage }} силы сверх {{ average_strength }}. Броня поглощает
      {{ armour_types.padded }}, {{ armour_types.vest }} или {{ armour_types.plated }}. Мощность станнера —
      {{ weapon_types.stunner.power }}.
  screen_fights: {name: Исход боя, note: для готовой команды}
  write_cost: AP

  screen_wounds: Ранения
  screen_hit: После попадания
  hit_damage:
    name: Снимите здоровье
    text: При критическом попадании урон и множитель ×{{ critical_factor }}.
    note: УЗ − урон
  hit_grade:
    name: Оцените тяжесть
    text: По одному этому удару, уже после умножения.
    note: От полных ХП
  hit_count:
    name: Прибавьте хиты
    text: Они копятся и задают срок лечения.
    note: Урон × множитель
  hit_merge:
    name: Слейте ранения
    text: Два критических почти наверняка убивают.
    note: Два равных → следующее
  hit_save:
    name: Останьтесь в сознании
    text: С суммой штрафов за все ранения.
    note: Спасбросок по ОФП
  screen_limits: {name: Какое ранение, note: наибольший урон при таких полных ХП}
  screen_severities: Тяжесть
  screen_healing:
    name: Лечение
    note: хитов в час = ОФП + бонус Медицины врача
    text: В клетках — часы, с округлением вверх. Без врача считается только ОФП.
  screen_hardcore_wounds:
    name: Штрафы за раны
    text: Мешают **всем действиям**, прежде всего физическим.
  screen_mortal:
    name: При смерти
    text: |
      УЗ упал до **−ОФП** — это тоже смертельное ранение. Без срочной помощи оно, как правило, убивает.

      При УЗ {{ fainting_health }} и ниже — спасбросок каждый раунд. {{ suggested: fainting }}
  screen_stun:
    name: Станнер
    text: >-
      **Спасбросок по ОФП**, штраф равен мощности. Если между попаданиями меньше раундов, чем мощность,
      штрафы складываются.

  screen_stances: {name: Стойки, note: По уровню боевого навыка. Применяются раньше всех прочих расчётов.}
  screen_modifiers:
    name: Модификаторы
    text: >-
      **Урон**, **атака** и **инициатива** прибавляются к вашим, **защита** — к числу, которое должен
      перебросить враг. **Скорость** вычитается из цены атаки. Смена стойки стоит
      {{ actions['change_stance'] }} AP. {{ suggested: action_costs }}

  # Памятки
  handout_game: {name: Вся игра, note: Всё решают навыки}
  brief_rolls:
    name: Четыре броска
    note: половины округляются вниз
    text: |
      | Когда | Бросок | Для успеха нужно |
      |---|---|---|
      | Задача или выстрел | **к6 + бонус навыка** | Набрать сложность |
      | Навыка нет | **к6 + параметр / 2 {{ untrained_penalty < 0; either: − / + }} {{ abs(untrained_penalty) }}** | Набрать сложность |
      | Цель сопротивляется: удар, лук, метание | **к6 + бонус навыка** | Набрать её к6 + параметр / 2 + защита |
      | От вас ничего не зависит | **к12**, спасбросок | {{ hardcore; either: Меньше / Не больше }}, чем параметр − штраф |

      ::: if not hardcore
      Равенство — **условный успех**: мелкое осложнение, а в бою царапина. В спасброске 1 — всегда успех, 12 — всегда провал.
      :::

      ::: if hardcore
      Равенство на к6 — **условный успех**: мелкое осложнение, а в бою царапина. В спасброске 1 — успех при значении больше 0, 12 — всегда провал.
      :::
  brief_odds:
    name: Ваши шансы
    note: >-
      в %. Сложность {{ elementary_difficulty }} — элементарная,
      {{ average_difficulty_from }}–{{ average_difficulty_to }} — средняя
  brief_actions:
    name: Действия
    note: цена в AP
    text: >-
      Атака дешевле на {{ expert_discount }} с Эксперта, на {{ grandmaster_discount }} с Грандмастера
      и ещё на скорость стойки, но стоит не меньше {{ cheapest_attack }}.
  brief_recovery:
    name: После боя
    text: |
      За час заживает **ОФП + бонус Медицины врача** хитов.

      Опыт за игру: {{ skill_xp_a_game }} на навыки и {{ parameter_xp_a_game }} на параметры.
  brief_hardcore:
    name: Суровая игра
    text: Штрафы за ранения мешают всем действиям. Равенство в спасброске — провал, а 12 грозит осложнением.

  handout_character: Создание персонажа
  make_concept:
    name: Придумайте героя
    text: Имя, возраст и пара слов о нём, например «сержант абордажной команды».
  make_parameters:
    name: Распределите параметры
    note: "{{ adult_points; plural: очко / очка / очков }}"
    text: >-
      Их четыре: **ОФП**, **Ловкость**, **Разум** и **Воля**; среднее значение — {{ adult_points // 4 }}.
      У юных очков {{ child_points }} + возраст, но не больше {{ adult_points }}.
  make_aspects:
    name: Уточните аспекты
    note: по желанию
    text: |
      Аспект — это параметр с модификатором от {{ lowest_aspect }} до {{ highest_aspect }}. Сумма модификаторов пары — не больше {{ aspect_pair_limit }}.

      | Параметр | Аспекты |
      |---|---|
      | ОФП | сила, здоровье |
      | Ловкость | подвижность, меткость |
      | Разум | интеллект, память |
      | Воля | сила воли, интуиция |
  make_derived:
    name: Вычислите остальное
    text: |
      | Величина | С округлением вниз |
      |---|---|
      | ХП | {{ hp_per_health }} × здоровье |
      | Очки действий (AP) | подвижность |
      | Пассивные бонусы | параметр / 2 |
      | Пределы ранений | по ХП, в таблице внизу |
      | Ци, для техник | ОФП + Ловкость |
      | Ресурс смены облика | Воля + Разум |
      | Ресурс психократа | Ловкость + Воля |
      | Ресурс мага | {{ mana_per_mind }} × Разум |
  make_skills:
    name: Назовите навыки
    note: до {{ starting_skills }}
    text: >-
      Готового списка нет: запишите, что герой умеет, и привяжите каждый навык к параметру. Возьмите
      стартовый набор, если хотите — с обменами, или закупите навыки за опыт. Сверх того можно взять
      по навыку Новичка за каждые две единицы памяти.
  make_stance:
    name: Выберите стойку и снаряжение
    text: >-
      Стойку даёт рукопашный стиль или навык ближнего боя: выпишите её модификаторы для уровня этого
      навыка. Снаряжение обсудите с мастером.
  make_layout: Стартовый набор
  make_exchanges:
    name: Обмены
    text: |
      | Отдаёте | Берёте |
      |---|---|
      | 2 × {{ exchanges.two_basic.give }} | {{ exchanges.two_basic.get }} |
      | 2 × {{ exchanges.two_advanced.give }} | {{ exchanges.two_advanced.get }} и {{ exchanges.two_advanced.change }} |
      | 2 × {{ exchanges.two_expert.give }} | {{ exchanges.two_expert.get }} и {{ exchanges.two_expert.change }} |
  make_ladder: Уровни навыков
  make_point_buy:
    name: Закупка
    note: вместо набора
    text: >-
      Опыта у вас {{ skill_price('basic') }}, плюс {{ xp_a_young_year }} за каждый год до {{ youth_ends }}
      и {{ xp_a_later_year }} за каждый следующий: в {{ youth_ends; plural: год / года / лет }} это
      {{ xp_at(youth_ends) }}. Цена навыка — в столбце «Опыт всего».
  make_limits: {name: Пределы ранений, note: наибольший урон для каждой тяжести}
  make_caps:
    name: Потолок
    text: Параметр навыка, без аспектов, должен быть не ниже порога.

  handout_initiative: {name: Шкала инициативы, note: По фишке на бойца}
  track_count:
    name: AP + к6 + стойка
    note: Действует фишка на наибольшем числе и спускается на цену действия.
    text: На нуле фишку снимают. Когда сняты все, подведите итоги и бросайте снова.
  write_fighter: Боец
  write_stance: Стойка
  write_health: УЗ
  write_wounds: Ранения
  write_hits: Хиты
  card_stances: Звезда — на уровне Мастер
