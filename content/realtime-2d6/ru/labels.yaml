title: 2к6 в реальном времени
subtitle: Любой мир, два кубика, и все действуют разом
credits: Механика — из эссе неназванного автора «Как мы играем в ролёвки»
blurb: |
  Договоритесь о мире, сложите героя из четырёх профессий — и вы уже играете. Кубики бросают только игроки, и за
  желаемое часто приходится чем-то платить.

  В бою никто не ждёт своего хода. Все делают заявки, все бросают разом, и два кубика показывают, попали ли вы во
  врага и попал ли он в вас. Бои здесь короткие, раны тяжёлые, а упавшему герою остаётся надеяться на друзей.

constants:
  partial_from: Наименьший итог для частичного успеха
  success_from: Наименьший итог для успеха
  critical_from: Наименьший итог для критического успеха
  advantage_count: Преимуществ у нового героя
  fewest_flaws: Наименьшее число недостатков
  fewest_habits: Наименьшее число привычек
  base_speed: Базовая скорость в клетках
  most_attackers: Предел нападающих на одного героя
  extra_attacker: Штраф за каждого лишнего нападающего
  revival_minutes: Минут на реанимацию
  revival_alone: Штраф к реанимации в одиночку
  vacuum_grace_seconds: Секунд в вакууме, после которых герой лишь ранен
  healing_hours: Часов на единицу штрафа
  resting_hours: Часов на единицу штрафа в покое
  technology_speedup: Во сколько раз быстрее лечит техника
  healing_mana: Маны на единицу штрафа
  healing_turns: Ходов на единицу штрафа при лечении магией
  advantage_bonus: Бонус за подходящее преимущество
  mana_pool: Запас маны у героя с магией
  spell_mana: Маны на заклинание
  starting_magazines: Магазинов к каждому оружию
  fighting_attribute: {name: Боевой атрибут героев, note: Атрибут для расчёта боя}
  fighting_modifier: {name: Модификатор для расчёта боя, note: "За укрытие, очереди и тому подобное"}

lookups:
  attribute_slots:
    speciality: {name: Специальность, note: "То, что герой умеет лучше всего."}
    hobby: {name: Хобби или вторая профессия, short: Хобби, note: "То, что герой умеет хорошо."}
    minor: {name: Побочный атрибут, short: Побочный, note: "То, чему герой научился между делом."}
  ranks:
    rookie: {name: Салага, note: Необстрелянный враг или заурядная преграда.}
    veteran: {name: Бывалый, note: Опытный враг или добротная преграда.}
    elite: {name: Элита, note: Лучший из лучших или сложная преграда.}
  modifiers:
    cover: {name: Вы в укрытии, short: Своё укрытие, note: "Камень, дерево, щит или жёсткая броня."}
    enemy_cover: {name: Враг в укрытии, note: "Камень, дерево, щит или жёсткая броня."}
    bare_hands: {name: С голыми руками против оружия, short: Без оружия, note: "Враг вооружён, а вы нет."}
    two_actions: {name: Два действия за раунд, short: Два действия, note: "Например, стрельба на бегу."}
  better_weapon:
    hero: {name: Ваше оружие здесь удобнее, short: Ваше удобнее}
    enemy: {name: Оружие врага здесь удобнее, short: У врага удобнее}
  fire_modes:
    single: {name: Одиночный, note: Бережёт патроны.}
    burst: {name: Очередь, note: Критический успех может задеть и других в толпе.}
    full_auto: {name: Шквальный огонь, short: Шквал, note: Критический успех может задеть и других в толпе.}
  guns:
    pistol: {name: Пистолет или револьвер, short: Пистолет}
    rifle: {name: Винтовка или ружьё, short: Винтовка}
    assault_rifle: Автомат
  halves_lost:
    fumble: Критический провал
    failure: Провал
    mutual_miss: Обоюдный провал
    partial: Частичный успех
    success: Успех
    critical: Критический успех
  weapons:
    ordinary: {name: Обычный, note: "Пистолеты, автоматы, ножи, дубинки, кастеты."}
    special: {name: Особый, note: "Гранаты, корабельные орудия, бочонок пороха. Может оторвать конечность."}
  statuses:
    healthy: {name: Здоров, also: [Здорова], note: "Штрафа нет, скорость полная."}
    wounded: {name: Ранен, also: [Ранена], note: "Все броски со штрафом {{ statuses.wounded.penalty }}, скорость ниже."}
    crippled:
      name: Покалечен
      also: [Покалечена]
      note: "Все броски со штрафом {{ statuses.crippled.penalty }}, герой еле идёт."
    unconscious:
      name: Без сознания
      short: Без созн.
      note: "Бросков нет; на реанимацию — {{ revival_minutes; plural: минута / минуты / минут }}."
  injuries:
    dead_limb: {name: Отказ конечности, note: Герой не владеет рукой или ногой.}
    immobilised: {name: Обездвижен, note: Герой передвигается ползком.}
    stunned: {name: Оглушён, note: "Герой в обмороке, но скоро очнётся сам."}
  foes:
    thug: {name: Громила, note: Ходит с дубинкой и храбр только в компании.}
    wolf: {name: Волк, note: "Охотится стаей и выбирает того, кто отбился от своих."}
    mercenary: {name: Наёмник, note: "Сначала ищет укрытие, потом стреляет."}
    bomber: {name: Бомбист, note: Мечет гранаты из-за чужих спин.}
    duellist: {name: Бретёр, note: Высматривает лучшего бойца и навязывает поединок.}
    troll: {name: Тролль, note: Занимает мост или дверной проём и стоит насмерть.}
    war_machine: {name: Шагоход, note: "Пушка на ногах. Его проще перехитрить, чем одолеть."}
    guard: {name: Стражник, note: Сначала окликает и старается взять живым.}
    swarm: {name: Рой, note: Облепляет ближайшего героя и считается одним нападающим.}
    automaton: {name: Автоматон, note: Исполняет приказ буквально и не покидает поста.}
    pirate_captain: {name: Капитан пиратов, note: Первым прыгает на борт и пробивается к штурвалу.}
    sorcerer: {name: Колдун, note: Бьёт молниями издали.}
    wyvern: {name: Виверна, note: "Пикирует на всё, что летает возле её кладки."}
  encounters:
    first_fight: Наёмник и двое громил
    with_bomber: Наёмник, двое громил и бомбист
    thug_each: Наёмник и четверо громил
    dock_yard: Караул во дворе
    mail_room: Латунный носильщик
    wreckers: Поджигатели на борту

kinds:
  bestiary:
    name: Бестиарий
    fields:
      foe: Строка с числами
      text: Облик
      wants: Чего хочет
      tactics: В бою
      way_round: Без боя
      rank: Ранг
      penalty: {name: Штраф, note: К броску героя}
      damage: Урон
      health: Здоровье

checks:
  action: {name: Действие, note: 2к6 + атрибут − штрафы}
  helped_action: {name: Действие с помощью, note: Два лучших из 3к6 + меньший бонус − штрафы}
  combat: {name: Бой, note: "2к6 + атрибут + модификаторы; при итоге {{ partial_from }} промахиваются оба"}
  helped_combat: {name: Бой с помощью, note: Два лучших из 3к6 + меньший бонус + модификаторы}
  harm: {name: Урон, note: Урон герою за один обмен ударами}
  revive: {name: Реанимация, note: "Обычный бросок; в одиночку {{ revival_alone }}"}

inputs:
  roll: Бросок
  modifier: {name: Модификатор, short: Мод.}
  special: Особый урон
  alone: В одиночку
  helped: С помощью
  outcome: Исход
  bonus: Атрибут
  behind: Бонус помощника ниже на
  penalty: Штраф
  circumstance: Обстоятельство
  holder: Обстоятельство
  rank: Высший ранг
  attackers: {name: Нападающих, short: Врагов}
  fire_mode: Режим огня
  gun: Оружие
  weapon: Урон
  status: Состояние
  foe: Противник
  number: Сколько их
  encounter: Противники

outcomes:
  fumble: {name: Критический провал, short: Крит. провал, note: "Не вышло, и вдобавок случилась беда."}
  failure: {name: Провал, note: Не вышло.}
  mutual_miss: {name: Обоюдный провал, short: Обоюд. провал, note: "Промахнулись обе стороны, урона нет."}
  partial: {name: Частичный успех, short: Част. успех, note: "Всё, но с расплатой, или часть, но даром. Выбирает мастер."}
  success: {name: Успех, note: Вышло как задумано.}
  critical: {name: Критический успех, short: Крит. успех, note: "Вышло, и вы придумываете дополнительную выгоду."}
  combat.fumble: &combat_fumble
    name: Критический провал
    short: Крит. провал
    note: "Вы промахнулись и получаете урон: {{ weapons.ordinary.fumble }} (от особого оружия — {{ weapons.special.fumble }})."
  combat.failure: &combat_failure
    name: Провал
    note: "Вы промахнулись и получаете урон: {{ weapons.ordinary.failure }} (от особого оружия — {{ weapons.special.failure }})."
  combat.partial: &combat_partial
    name: Частичный успех
    short: Част. успех
    note: "Враг ранен или убит, но и вы получаете урон: {{ weapons.ordinary.partial }}."
  combat.success: &combat_success
    name: Успех
    note: "Обычный враг убит, а вы невредимы."
  combat.critical: &combat_critical
    name: Критический успех
    short: Крит. успех
    note: "Обычный враг убит, вы невредимы и придумываете дополнительную выгоду."
  helped_combat.fumble: *combat_fumble
  helped_combat.failure: *combat_failure
  helped_combat.partial: *combat_partial
  helped_combat.success: *combat_success
  helped_combat.critical: *combat_critical
  dead: Мёртв
  healthy: Здоров
  wounded: Ранен
  crippled: Покалечен
  unconscious: Без сознания
  highest: Лучший из атрибутов
  unfitting: Подходящего нет

fields:
  name: {name: Имя, also: [Герой, Персонаж]}
  player: Игрок
  description: {name: Описание, note: "Внешность, характер, желания"}
  attributes: {name: Атрибуты, short: Атрибут, note: Профессии или клише; к броску идёт один}
  attributes.name: Атрибут
  attributes.bonus: Бонус
  advantages: {name: Преимущества, short: Преимущество, note: "Всё, чего нет у обычного человека"}
  flaws: {name: Недостатки, short: Недостаток, note: "Телесные, душевные или социальные"}
  habits: {name: Привычки, short: Привычка, note: Только для колорита}
  goal: {name: Цель, also: [Цель в жизни]}
  backstory: {name: Предыстория, also: [Биография, Квента]}
  gear: {name: Снаряжение, also: [Инвентарь, Вещи]}
  status: {name: Состояние, also: [Статус], note: На ступень ниже за единицу урона}
  ammunition: {name: Боеприпасы, short: Патроны}
  mana: Мана
  effects: {name: Эффекты, note: "Отказ конечности, обездвижен, оглушён"}
  penalty:
    name: Штраф
    note: "Ранен {{ statuses.wounded.penalty }}, покалечен {{ statuses.crippled.penalty }}"
  speed:
    name: Скорость
    note: "{{ base_speed; plural: клетка / клетки / клеток }}; ранен — {{ speed_when('wounded') }}, покалечен — {{ speed_when('crippled') }}"

limits:
  attribute_bonuses: >-
    Герою положено {{ attribute_count; words; plural: атрибут / атрибута / атрибутов }}:
    {{ attribute_slots.speciality.count; words }} с бонусом {{ attribute_slots.speciality.bonus; signed }},
    {{ attribute_slots.hobby.count; words }} с {{ attribute_slots.hobby.bonus; signed }} и
    {{ attribute_slots.minor.count; words }} с {{ attribute_slots.minor.bonus; signed }}. Здесь набор другой.
  advantages: "Герою положено {{ advantage_count; words: одно / два; plural: преимущество / преимущества / преимуществ }}, а здесь их {{ count(advantages) }}."
  flaws: "Недостатков должно быть не меньше {{ fewest_flaws }}, а здесь их {{ count(flaws) }}."
  habits: "Привычек должно быть не меньше {{ fewest_habits }}, а здесь их {{ count(habits) }}."
  attribute_name: "У атрибута нет названия. Впишите профессию или клише, к которым относится бонус."
  mana: "Маны у героя бывает от 0 до {{ mana_pool }}, а здесь указано {{ mana }}."
  ammunition: "Патронов не бывает меньше нуля, а здесь указано {{ ammunition }}."

tables:
  action_odds:
    name: Вне боя, в одиночку (% бросков)
    axes: {modifier: Мод.}
    headers: {outcome: "{{ outcome; short }}"}
  helped_action_odds:
    name: Вне боя, с помощью (% бросков)
    axes: {modifier: Мод.}
    headers: {outcome: "{{ outcome; short }}"}
  combat_odds:
    name: В бою, в одиночку (% бросков)
    axes: {modifier: Мод.}
    headers: {outcome: "{{ outcome; short }}"}
  helped_combat_odds:
    name: В бою, с помощью (% бросков)
    axes: {modifier: Мод.}
    headers: {outcome: "{{ outcome; short }}"}
  action_pairs:
    name: Вне боя (% бросков)
    note: Крупное число — шанс в одиночку, мелкое — с помощником.
    columns: {alone: В одиночку, helped: С помощью}
  combat_pairs:
    name: В бою (% бросков)
    note: Крупное число — шанс в одиночку, мелкое — с помощником.
    columns: {alone: В одиночку, helped: С помощью}
  at_least:
    name: Такой исход или лучше (% бросков)
    note: Шанс успеха в бою тот же, что и вне боя.
    axes: {modifier: Мод.}
    columns: {partial: Част. успех, combat_partial: Част. в бою, success: Успех}
    headers: {helped: "{{ helped; either: С помощью / В одиночку }}"}
  help:
    name: Шанс хотя бы частичного успеха с помощником и без него (%)
    note: Вне боя и без штрафов. В столбцах — бонус помощника.
    axes: {bonus: Ваш бонус}
    columns: {alone: Без помощи, helper_0: "+0", helper_1: "+1", helper_2: "+2", helper_3: "+3"}
  help_gain:
    name: Что помощь добавляет к шансу хотя бы частичного успеха (процентные пункты)
    note: Вне боя. Минус значит, что одному справиться проще.
    axes: {modifier: Ваш модификатор}
  task_odds:
    name: Шанс хотя бы частичного успеха вне боя (%)
    note: Мелкое число — шанс полного или критического успеха.
    columns: {partial: Частичный успех и лучше, success: Успех и лучше}
  modifiers:
    name: Модификаторы в бою
    columns: {modifier: Модификатор}
  better_weapon:
    name: Более удобное оружие
    note: Не складывается со штрафом за голые руки.
    columns: {modifier: Модификатор}
  rule_of_three:
    name: Правило трёх (штраф к вашему броску)
    note: "Нападать могут только {{ most_attackers; words: один / двое / трое / четверо }}, остальные враги ждут."
  opposition_odds:
    name: Шанс победить без потерь за один обмен ударами (%)
    note: "Мелкое число — шанс, что герой получит урон."
    columns: {win: Успех и лучше, hurt: Герой получает урон}
  fire_modes:
    name: Режимы огня
    columns: {shots: Патронов, bonus: Бонус}
  guns:
    name: Огнестрельное оружие
    columns: {magazine: Патронов в магазине, carried: Всего с собой, fastest: Высший режим огня}
  fire_odds:
    name: Шанс полного или критического успеха по режимам огня (%)
    axes: {modifier: Модификатор без учёта режима}
  damage:
    name: Урон герою (в единицах)
    note: При остальных исходах герой невредим.
    axes: {outcome: Ваш исход}
    headers: {outcome: "{{ outcome; short }}"}
  damage_odds:
    name: Урон герою за один обмен ударами (% бросков и среднее в единицах)
    axes: {modifier: Мод.}
    columns: {none: "0", one: "1", two: "2", three: "3", average: Среднее}
    headers: {special: "{{ special; either: Особый урон / Обычный урон }}"}
  statuses:
    name: Состояния
    note: Скорость дана в клетках. Герой без сознания бросков не делает.
    columns: {penalty: Штраф, speed: Скорость}
  status_odds:
    name: Шанс хотя бы частичного успеха у раненых (%)
    note: Вне боя, без других штрафов. Мелкое число — шанс полного или критического успеха.
    columns: {partial: Частичный успех и лучше, success: Успех и лучше}
  revival:
    name: Реанимация (% бросков)
    note: "В столбцах «В одиночку» штраф {{ revival_alone }} уже учтён."
    axes: {modifier: Мод.}
    headers: {alone: "{{ alone; either: В одиночку / Со спасателем }}"}
  healing:
    name: Как избавиться от штрафа
    note: «В покое» — значит в сухости, тепле и сытости.
    columns:
      time: Время, часы
      rest: Время в покое, часы
      technology: Техника, часы
      technology_rest: Техника в покое, часы
      mana: Магия, мана
      first_aid: После первой помощи
  foes:
    name: Готовые противники
    columns: {rank: Ранг, penalty: Штраф, weapon: Урон, health: Здоровье}
  attribute_odds:
    axes: {penalty: Штраф задачи}
  status_card:
    columns: {partial: Част. успех, success: Успех}
  help_card:
    axes: {bonus: Вы}
    columns: {alone: Сами, helper_0: "+0", helper_1: "+1", helper_2: "+2", helper_3: "+3"}
  foe_odds:
    name: Как часто побеждают четверо готовых героев (%)
    note: "Боевой атрибут: {{ fighting_attribute; lower }}."
  encounter_odds:
    name: Как часто побеждают герои с разным боевым атрибутом (%)
    headers:
      fighting_attribute: >-
        {{ attribute_slots['speciality' if fighting_attribute == 'highest' else fighting_attribute].bonus; signed }}
  adventure_odds:
    name: Как часто четверо здоровых героев побеждают в боях этой ночи (%)
    axes: {encounter: Бой}
    headers:
      fighting_attribute: >-
        {{ attribute_slots['speciality' if fighting_attribute == 'highest' else fighting_attribute].bonus; signed }}

charts:
  action_bars: {name: "Что даёт модификатор вне боя (% бросков)"}
  helped_action_bars: {name: "Что даёт модификатор вне боя, с помощью (% бросков)"}
  combat_bars: {name: "Что даёт модификатор в бою (% бросков)"}
  helped_combat_bars: {name: "Что даёт модификатор в бою, с помощью (% бросков)"}
  damage_bars:
    name: Урон герою за один обмен ударами (% бросков)
    columns: {none: Невредим, one: 1 единица, two: 2 единицы}

rulings:
  one_attribute:
    name: Один атрибут на бросок
    text: Сколько бы атрибутов ни подходило к делу, к броску прибавляется только один.
    open: Складываются ли подходящие атрибуты.
    other: Прибавляются все подходящие атрибуты.
  kept_dice:
    name: Несчастливые кубики при помощи
    text: С помощником критический и безусловный провал определяют по двум оставленным кубикам.
    open: На каких из трёх кубиков искать 1 и 1 или 1 и 2.
    other: Считаются любые два из трёх, и тогда с помощью критический провал выпадает чаще.
  harmless_miss:
    name: Обоюдный провал безвреден
    text: При обоюдном провале урона не получает никто.
    open: "Итог {{ partial_from }} в бою — промах, но он же входит в частичный успех, который наносит урон."
    other: Урон тот же, что при частичном успехе.
  combat_partial:
    name: Частичный успех в бою
    text: >-
      При частичном успехе в бою герой всегда получает
      {{ weapons.ordinary.partial; words: одну / две; plural: единицу / единицы / единиц }} урона. Убит враг или только ранен,
      решает мастер.
    open: Получает ли герой урон, если враг лишь ранен.
    other: Мастер может решить, что враг ранен, а герой цел.
  wounded_enemy:
    name: Раненые враги
    text: >-
      Раненый враг приравнивается к салаге: штрафа за ранг он больше не даёт. В число нападающих он
      по-прежнему входит.
    open: Автор вычитает 2 из бросков раненого врага, но за врагов никто не бросает.
  crippled_penalty:
    name: Штрафы за раны не складываются
    text: >-
      Штраф покалеченного ({{ statuses.crippled.penalty }}) заменяет штраф раненого
      ({{ statuses.wounded.penalty }}).
    open: Прибавляется ли второй штраф к первому.
    other: "Штрафы складываются и дают {{ statuses.wounded.penalty + statuses.crippled.penalty }}."
  revival_roll:
    name: Бросок реанимации
    text: >-
      Исход реанимации даже в бою определяют как у обычного действия. Состояние пациента штрафа не даёт, а вот
      собственные раны спасателю мешают.
    open: Какой это бросок и чьи раны на него влияют.
    other: Спасатель не учитывает и собственные раны.
  failed_rescue:
    name: Второй попытки нет
    text: Бросок реанимации делают один раз. Если спасатель его провалил, герой умирает.
    open: Что происходит, если спасатель провалил бросок.
    other: Когда время выйдет, умирающий всё равно бросает сам.
  first_aid:
    name: Первая помощь — один раз
    text: >-
      Первая помощь не требует броска, и оказать её можно самому себе. Каждую рану обрабатывают лишь однажды;
      штраф −3 при этом превращается в {{ after_first_aid(-3) }}. После нового урона штраф нового состояния
      действует целиком.
    open: Нужен ли бросок, можно ли повторять первую помощь и как делить пополам −3.
    other: Повторять можно, а −3 превращается в −1.
  healing_points:
    name: Лечение идёт по единице
    text: >-
      Лечение снимает по единице штрафа, а не по целому состоянию. Залечив единицу, посмотрите, какой штраф
      остался: при {{ statuses.wounded.penalty }} или легче покалеченный становится раненым, а при
      {{ statuses.healthy.penalty }} герой здоров.
    open: Что снимает один срок лечения — единицу штрафа или целую ступень состояния.
    other: За каждый срок лечения состояние улучшается на ступень.

suggestions:
  better_weapon:
    name: Более удобное оружие
    text: >-
      Если обстановке лучше отвечает ваше оружие, бросайте с {{ better_weapon.hero; signed }}, если
      вражеское — с {{ better_weapon.enemy; signed }}. Со штрафом за голые руки этот штраф не складывается.
  advantages:
    name: Что даёт преимущество
    text: >-
      Преимущество позволяет то, что другим недоступно: крылатый герой просто летит, а бросает, только если
      полёт может сорваться. Если же оно помогает в деле, за которое мог бы взяться любой, прибавьте к броску
      {{ advantage_bonus; signed }}. На бросок идёт одно преимущество, причём не то, которое уже засчитано как
      укрытие или более удобное оружие.
  mana:
    name: Мана и заклинания
    text: >-
      У героя, чьё преимущество — магия, есть {{ mana_pool; plural: единица / единицы / единиц }} маны; за ночь сна
      запас восполняется. Заклинание — это действие, и стоит оно
      {{ spell_mana; plural: единицу / единицы / единиц }} маны, даже если не удалось. Оно должно отвечать роду вашей магии, а по силе
      сравнимо с хорошим
      инструментом или оружием. Бросайте с подходящим атрибутом и {{ advantage_bonus; signed }} за преимущество.
      Лечебная магия броска не требует, но реанимацию не заменяет.
  magazines:
    name: Магазины
    text: >-
      Если в снаряжении не сказано иного, к каждому оружию у героя есть
      {{ starting_magazines; words; plural: магазин / магазина / магазинов }}, считая вставленный, и это запас на всё
      приключение. Перезарядка — действие. Нельзя выбрать режим огня, на который в магазине не хватает патронов.
  uneven_exchange:
    name: Неравный обмен ударами
    text: >-
      Сколько бы врагов на вас ни нападало, вы бросаете один раз, попадаете только в того, кого назвали, и урон
      получаете один раз. Он особый, если особое оружие есть хоть у одного из них. Если на вас напали, пока вы
      заняты другим делом, один бросок решает и судьбу дела, и ваш урон, а враг остаётся цел. Если враги не могут
      до вас ни дотянуться, ни дострелить, урона вы не получаете при любом исходе. При совместной заявке урон достаётся
      одному из двух героев, по их выбору.
  creature_health:
    name: Здоровье особых существ
    text: >-
      Нарисуйте по две клетки на каждую единицу здоровья существа. Успех вычёркивает
      {{ halves_lost.success; words: одну / две }}, критический успех — {{ halves_lost.critical; words: одну / две }},
      частичный — {{ halves_lost.partial; words: одну / две }}. Когда остаётся одна клетка, существо считается
      раненым врагом, а когда ни одной — повержено. Раненого обычного врага второй частичный успех тоже добивает.
  foes:
    name: Готовые противники
    text: >-
      Противник со здоровьем 1 — обычный враг, остальные — особые существа. Скорость у всех —
      {{ base_speed; words: одна / две; plural: клетка / клетки / клеток }} за раунд.
  tactics:
    name: Простая тактика
    text: >-
      Каждый герой, пока он на ногах, делает один боевой бросок в раунд со штрафом за ранг цели. Враги делятся
      между героями поровну, не больше
      {{ most_attackers; words: одного / двух / трёх / четырёх }} на каждого. При частичном успехе герой получает
      единицу урона, а враг теряет половину единицы здоровья. Враг, у которого осталась последняя половина, не даёт
      штрафа за ранг. Совместных заявок и первой помощи нет.

fight:
  assumes: >-
    Каждый герой делает один боевой бросок в раунд (атрибут: {{ fighting_attribute; lower }}; за укрытие и
    прочее: {{ fighting_modifier; signed }}). Враги делятся между героями поровну, не больше
    {{ most_attackers; words: одного / двух / трёх / четырёх }} на каждого. При частичном успехе герой получает единицу урона, а враг теряет половину
    единицы здоровья. Враг, у которого осталась последняя половина, не даёт штрафа за ранг. Совместных заявок нет.
  damage: >-
    {{ weapons[weapon].fumble }} при критическом провале, {{ weapons[weapon].failure }} при провале,
    {{ weapons[weapon].partial }} при частичном успехе
  hit: Один бросок решает за обоих; при частичном успехе попадают оба.
  names:
    weapon: Урон
    halves: Здоровье в половинках
    exchange: Обмен ударами
    result: Исход

glossary:
  advantage: {name: Преимущество, note: "Свойство или умение, которого нет у обычного человека."}
  attribute: {name: Атрибут, note: "Профессия или клише; даёт бонус к броскам, к которым подходит."}
  burst: {name: Очередь, note: "{{ fire_modes.burst.shots; plural: выстрел / выстрела / выстрелов }} подряд; даёт {{ fire_modes.burst.bonus; signed }}."}
  cover: {name: Укрытие, note: "Камень, дерево, щит или жёсткая броня между бойцом и опасностью."}
  crippled: {name: Покалечен, note: "Состояние хуже, чем «ранен»: {{ statuses.crippled.penalty }} к броскам, скорость {{ speed_when('crippled') }}."}
  critical: {name: Критический успех, note: "Успех с дополнительной выгодой, которую придумывает игрок."}
  dead: {name: Мёртв, note: Итог неудачной реанимации. Сама рана героя не убивает.}
  dead_limb: {name: Отказ конечности, note: "Эффект, при котором герой не владеет рукой или ногой."}
  declaration: {name: Заявка, note: "Слова игрока о том, что собирается сделать его герой."}
  elite: {name: Элита, note: "Высший из обычных рангов: {{ ranks.elite.penalty }} к броску героя."}
  failure: {name: Провал, note: Действие не удалось.}
  first_aid: {name: Первая помощь, note: "Ход, за который можно вдвое снизить штраф или реанимировать героя."}
  flaw: {name: Недостаток, note: "Телесный, душевный или социальный изъян, который выделяет героя."}
  fumble: {name: Критический провал, note: "Две единицы: провал с дурным последствием."}
  gm: {name: Мастер, note: "Участник, который говорит за весь мир и не бросает кубиков."}
  goal: {name: Цель и предыстория, note: Чего герой хочет от жизни и что было с ним до игры.}
  habit: {name: Привычка, note: "Чёрточка, которая не влияет на броски."}
  healthy: {name: Здоров, note: Состояние невредимого героя.}
  help: {name: Совместная заявка, note: "Один бросок на двоих: два лучших кубика из трёх и меньший бонус."}
  immobilised: {name: Обездвижен, note: "Эффект, при котором герой передвигается ползком."}
  magazine: {name: Магазин, note: "Патроны, которые помещаются в оружие. Смена магазина — действие."}
  mana: {name: Мана, note: "Запас, который герой тратит на заклинания и лечение магией."}
  modifier: {name: Модификатор, note: "Сумма атрибута, бонусов и штрафов броска."}
  mutual_miss: {name: Обоюдный провал, note: "Итог {{ partial_from }} в бою: никто не попал."}
  ordinary_damage: {name: Обычный урон, note: "Урон от клинков, дубинок и стрелкового оружия."}
  partial: {name: Частичный успех, note: "Всё задуманное, но с расплатой, или часть, но даром."}
  revival: {name: Реанимация, note: "Бросок, который решает, выживет ли герой без сознания."}
  rookie: {name: Салага, note: Низший ранг врага.}
  round: {name: Раунд, note: "Все делают заявки, все бросают, мастер рассказывает, что вышло."}
  rule_of_three: {name: Правило трёх, note: "За раунд героя атакует не больше {{ most_attackers; words: одного / двух / трёх / четырёх; plural: врага / врагов / врагов }}, и считается только высший ранг."}
  special_damage: {name: Особый урон, note: Урон от взрывов и тяжёлых орудий.}
  stunned: {name: Оглушён, note: "Эффект: недолгий обморок, который не грозит смертью."}
  success: {name: Успех, note: Действие удалось без оговорок.}
  unconscious: {name: Без сознания, note: "Последнее состояние: бросков нет, на реанимацию — {{ revival_minutes; plural: минута / минуты / минут }}."}
  veteran: {name: Бывалый, note: "Средний ранг врага: {{ ranks.veteran.penalty }} к броску героя."}
  wounded: {name: Ранен, note: "Состояние после первой раны: {{ statuses.wounded.penalty }} к броскам, скорость {{ speed_when('wounded') }}."}

blocks:
  sheet_attributes:
    name: Атрибуты
    note: Шанс хотя бы частичного успеха вне боя (%) при вашем состоянии и штрафе задачи
  sheet_task_odds:
    name: "{{ state }} ({{ statuses[state].penalty }})"
    short: "Штраф {{ ranks[rank].penalty }}"
  sheet_combat:
    name: В бою
    note: Шанс попасть в одного врага (%) при вашем состоянии и его ранге
  # The sheet does not use this one, but a house rule's may.
  sheet_clean: {name: Без расплаты, note: "Шанс полного или критического успеха, в %"}
  sheet_odds:
    name: "{{ state }} ({{ statuses[state].penalty }})"
    short: "{{ rank }}"
  sheet_no_attribute: Нет подходящего
  sheet_reading:
    name: Бросьте 2к6 + атрибут − штрафы.
    note: >-
      Атрибут прибавляют только один. {{ ruling: one_attribute }}
      Бывалый или добротный замок дают {{ ranks.veteran.penalty }}, элита или сложный замок — {{ ranks.elite.penalty }}.
      Итог от {{ partial_from }} — частичный успех, от {{ success_from }} — полный, а от {{ critical_from }}
      вы сами придумываете дополнительную выгоду. Кубики 1 и 1 — критический провал, 1 и 2 — провал
      при любом бонусе. В бою при итоге {{ partial_from }} промахиваются оба, а при частичном успехе урон
      получаете и вы. {{ ruling: combat_partial }}
  sheet_condition: В игре

  # On both the screen and the handouts.
  aid_bands:
    name: Как читать бросок
    note: 2к6 + атрибут − штрафы
    text: |
      | Бросок | Исход | Решает первая подходящая строка |
      |---|---|---|
      | {{ dice: 1, 1 }} | **Крит. провал** | Не вышло, и стало хуже. |
      | {{ dice: 1, 2 }} | **Провал** | Не вышло при любом бонусе. |
      | **≤ {{ partial_from - 1 }}** | **Провал** | Не вышло. |
      | **{{ partial_from }}–{{ success_from - 1 }}** | **Част. успех** | Всё с расплатой или часть даром — решит мастер. |
      | **{{ success_from }}–{{ critical_from - 1 }}** | **Успех** | Вышло как задумано. |
      | **{{ critical_from }}+** | **Крит. успех** | Вышло, и игрок придумывает выгоду. |

      Две шестёрки ничем не особенны. Если выгоду или беду придумать не удалось, это простой успех или провал.
  aid_help:
    name: Совместная заявка
    text: |
      Бросьте **три кубика** и уберите наименьший. Прибавьте **меньший** из двух бонусов.
      Сочетания {{ dice: 1, 1 }} и {{ dice: 1, 2 }} ищут на оставшихся кубиках. {{ ruling: kept_dice }}
  aid_supplies:
    name: Преимущества, мана и магазины
    text: >-
      Подходящее **преимущество** даёт {{ advantage_bonus; signed }}. Запас **маны** на день — {{ mana_pool }}, заклинание
      стоит {{ spell_mana }}. В **магазине** пистолета {{ guns.pistol.magazine; plural: патрон / патрона / патронов }},
      винтовки — {{ guns.rifle.magazine }}, автомата — {{ guns.assault_rifle.magazine }}. Магазинов у героя
      {{ starting_magazines; words }}, перезарядка занимает действие.
  aid_round: {name: Раунд, note: все действуют разом}
  step_declare:
    name: Заявки
    text: "У героя одно действие, например атака или движение. Два сразу — со штрафом **{{ modifiers.two_actions }}**."
  step_roll: {name: Броски, text: Бросают только игроки. Один бросок решает весь обмен ударами.}
  step_tell: {name: Рассказ, text: Мастер сводит все исходы в одну сцену.}
  aid_exchange:
    name: Обмен ударами
    note: 2к6 + атрибут + модификаторы
    text: |
      | Бросок | Исход | Урон герою | Особый | Враг |
      |---|---|:-:|:-:|---|
      | {{ dice: 1, 1 }} | **Крит. провал** | **{{ weapons.ordinary.fumble; dash }}** | **{{ weapons.special.fumble; dash }}** | цел |
      | {{ dice: 1, 2 }} или **≤ {{ partial_from - 1 }}** | **Провал** | **{{ weapons.ordinary.failure; dash }}** | **{{ weapons.special.failure; dash }}** | цел |
      | **{{ partial_from }}** | **Обоюд. провал** {{ ruling: harmless_miss }} | {{ weapons.ordinary.mutual_miss; dash }} | {{ weapons.special.mutual_miss; dash }} | цел |
      | **{{ partial_from + 1 }}–{{ success_from - 1 }}** | **Част. успех** {{ ruling: combat_partial }} | **{{ weapons.ordinary.partial; dash }}** | **{{ weapons.special.partial; dash }}** | ранен или убит |
      | **{{ success_from }}–{{ critical_from - 1 }}** | **Успех** | {{ weapons.ordinary.success; dash }} | {{ weapons.special.success; dash }} | убит |
      | **{{ critical_from }}+** | **Крит. успех** | {{ weapons.ordinary.critical; dash }} | {{ weapons.special.critical; dash }} | убит + выгода |

  # The screen.
  screen_roll: {name: Бросок, note: только когда исход неясен}
  screen_quality: {name: Штраф за качество вещи, note: хуже — только уникальная}
  screen_ordinary_thing: Заурядная
  screen_good_thing: Добротная
  screen_hard_thing: Как сложный замок
  screen_help:
    name: Когда помощь выгодна
    text: "Шанс частичного успеха и лучше, %, вне боя и без штрафов. В столбцах — бонус помощника."
  screen_costs:
    name: Чем расплатиться
    text: Временем, шумом, сломанной вещью, обещанием.
  screen_action_odds:
    name: Шансы вне боя
    note: "% бросков"

  screen_combat: Бой
  screen_three:
    name: Правило трёх
    note: "на героя — не больше {{ most_attackers; words: одного / двух / трёх / четырёх; plural: врага / врагов / врагов }}"
    text: "Считается только высший ранг и ещё {{ extra_attacker }} за каждого нападающего после первого. Сильнее элиты — только уникальный враг."
  screen_enemies:
    name: Раненый враг
    text: >-
      Штрафа за ранг не даёт, но в число нападающих входит. {{ ruling: wounded_enemy }} Его скорость —
      {{ wounded_enemy_speed }}. У особого существа успех отнимает единицу здоровья, а частичный успех —
      половину. {{ suggested: creature_health }}
  screen_modifiers: {name: Модификаторы, text: "Укрытие — камень, дерево, щит или жёсткая броня."}
  screen_modifier: "{{ circumstance; short }}"
  screen_wounded: Ранен
  screen_crippled: Покалечен
  screen_fire: {name: Режимы огня, text: В толпе критический успех может задеть и других.}
  screen_fire_mode:
    name: "{{ mode }}"
    note: "{{ fire_modes[mode].shots; plural: патрон / патрона / патронов }}"
  screen_better_weapon: {name: Чьё оружие удобнее, text: Не складывается с «без оружия».}
  screen_holder: "{{ holder == 'hero'; either: Героя / Врага }}"

  screen_harm: Раны и лечение
  screen_damage:
    name: Урон
    note: при любом опасном броске
    text: >-
      Обычный — клинки, дубинки, стрелковое оружие. Особый — взрывы и орудия; может оторвать конечность.
      Вне боя итог {{ partial_from }} — частичный успех, и при нём можно дать часть задуманного без урона.
  screen_statuses:
    name: Состояния
    text: Единица урона — ступень вниз. Скорость — в клетках. Герой без сознания не бросает. Убить сразу рана не может.
  screen_effects:
    name: Эффекты
    text: Мастер может добавить их при критическом провале или частичном успехе.
  screen_revival:
    name: Реанимация
    text: >-
      У спасателя **{{ revival_minutes; plural: минута / минуты / минут }}** на бросок; мешают ему только свои
      раны. {{ ruling: revival_roll }} Если никто не пришёл, герой бросает сам с **{{ revival_alone }}**.
  screen_revival_results:
    name: Что с пациентом
    text: "Кубики 1 и 1 или 1 и 2 — смерть. Обоюдного провала нет, второй попытки тоже. {{ ruling: failed_rescue }}"
  screen_dead: {name: Мёртв, text: "≤ {{ value }}"}
  screen_wakes_crippled: {name: Покалечен, text: "{{ value }}–{{ success_from - 1 }}"}
  screen_wakes_wounded: {name: Ранен, text: "{{ value }}+"}
  screen_revival_odds:
    name: Шансы реанимации
    note: "% бросков"
    text: "В строках «В одиночку» штраф {{ revival_alone }} уже учтён."
  screen_first_aid:
    name: Первая помощь
    text: >-
      За ход **вдвое снижает штраф**, один раз на рану. {{ ruling: first_aid }} Состояние не меняется. Для героя без сознания это
      реанимация.
  screen_healing:
    name: Лечение
    note: чтобы снять весь штраф
    text: >-
      Покой — сухость, тепло и сытость. Магия снимает единицу за {{ healing_turns; words; plural: ход / хода / ходов }}.
      Состояние и скорость улучшаются, когда после лечения штраф не тяжелее, чем ступенью выше. {{ ruling: healing_points }}
  screen_vacuum:
    name: Вакуум
    note: без скафандра
    text: |
      После **одной заявки** герой теряет сознание; жить ему **{{ revival_minutes; plural: минуту / минуты / минут }}**.

      Спасённый за **{{ vacuum_grace_seconds; plural: секунду / секунды / секунд }}** очнётся сам, раненым. Позже понадобится
      реанимация.

  screen_opposition: {name: Противники, note: каков расклад сил}
  screen_opposition_odds:
    name: Один обмен ударами
    note: "% успеха и лучше"
    text: Мелкое число — шанс, что герой получит урон.
  screen_foes: Готовые противники
  screen_first_fight:
    name: Для первого боя
    text: По салаге на двух героев и один бывалый в вожаки.
  screen_foe_odds: {name: Победа четверых, note: "%"}
  screen_combat_odds:
    name: Шансы в бою
    note: "% бросков; мелкое число — шанс с помощником"

  # The handouts.
  handout_game: Вся игра на одной странице
  handout_idea:
    text: >-
      Мастер описывает, что видит герой, а вы делаете **заявку**: говорите, как он поступит. Если исход неясен,
      **бросаете вы**; мастер не бросает никогда. Удовольствие важнее любого правила.
  handout_penalties:
    name: Что прибавить
    text: |
      **Один атрибут**, если он подходит. {{ ruling: one_attribute }}

      **Штраф** назначит мастер: {{ ranks.veteran.penalty }} за добротный замок, {{ ranks.elite.penalty }} за сложный.
  handout_modifiers:
    name: Модификаторы
    text: |
      | В бою | Мод. |
      |---|:-:|
      | Высший ранг: бывалый, элита | **{{ ranks.veteran.penalty }}, {{ ranks.elite.penalty }}** |
      | Каждый враг после первого | **{{ extra_attacker }}** |
      | Укрытие: у вас, у врага | **{{ modifiers.cover; signed }}, {{ modifiers.enemy_cover; signed }}** |
      | Очередь ({{ fire_modes.burst.shots }}), шквал ({{ fire_modes.full_auto.shots }}) | **{{ fire_modes.burst.bonus; signed }}, {{ fire_modes.full_auto.bonus; signed }}** |
      | Голые руки против оружия | **{{ modifiers.bare_hands; signed }}** |
      | Удобное оружие: у вас, у врага | **{{ better_weapon.hero; signed }}, {{ better_weapon.enemy; signed }}** {{ suggested: better_weapon }} |

      На вас нападает не больше {{ most_attackers; words: одного / двух / трёх / четырёх; plural: врага / врагов / врагов }}. Последние две строки не складываются.
  handout_statuses:
    name: Состояния
    text: >-
      Единица урона — ступень вниз. Скорость — в клетках. При критическом провале или частичном успехе мастер
      может добавить эффект: отказ конечности, обездвижен, оглушён.
  handout_dying:
    name: Раны и лечение
    text: |
      **Урон** грозит при любом опасном броске. Особый — от гранат и орудий.

      **Реанимация.** Без сознания у вас есть {{ revival_minutes; plural: минута / минуты / минут }}. Бросает друг, а если
      некому — вы сами с {{ revival_alone }}. При успехе вы ранены, при частичном — покалечены, при провале —
      мертвы, кто бы ни бросал. {{ ruling: failed_rescue }}

      **Первая помощь** за ход вдвое снижает штраф, один раз на рану. {{ ruling: first_aid }} Состояние не меняется.

      **Лечение** снимает единицу штрафа за {{ healing_hours; plural: час / часа / часов }}, в покое — за {{ resting_hours }}.
      Техника обычно в {{ technology_speedup; words; plural: раз / раза / раз }} быстрее, а магии хватает
      {{ healing_turns; words: одного / двух / трёх; plural: хода / ходов / ходов }} и
      {{ healing_mana; words: одной / двух / трёх; plural: единицы / единиц / единиц }} маны.

      **В вакууме** у вас есть одна заявка и {{ revival_minutes; plural: минута / минуты / минут }} жизни. Если вас втащат на борт за
      {{ vacuum_grace_seconds; plural: секунду / секунды / секунд }}, вы очнётесь раненым.

  handout_hero: Создание героя
  step_description:
    name: Описание
    note: хватит наброска
    text: Дайте герою имя. Как он выглядит, какой у него нрав, чего ему хочется?
  step_attributes:
    name: Атрибуты
    note: "придумайте {{ attribute_count; words }}"
    text: |
      Профессии или клише. К броску прибавляют один подходящий атрибут. Такой, что подходит всегда, брать нельзя.

      - {{ attribute_slots.speciality.count; words }} с бонусом **{{ attribute_slots.speciality.bonus; signed }}** — специальность
      - {{ attribute_slots.hobby.count; words }} с бонусом **{{ attribute_slots.hobby.bonus; signed }}** — хобби или вторая профессия
      - {{ attribute_slots.minor.count; words }} с бонусом **{{ attribute_slots.minor.bonus; signed }}** — то, чему герой научился между делом
  step_advantages:
    name: Преимущества
    note: "выберите {{ advantage_count; words: одно / два }}"
    text: Всё, чего нет у обычного человека. Убедитесь, что мастер представляет себе то же, что и вы.
  step_flaws:
    name: Недостатки
    note: "хотя бы {{ fewest_flaws; words }}"
    text: Телесные, душевные или социальные. Это не слабость, а примета героя и зацепка для мастера.
  step_habits:
    name: Привычки
    note: "хотя бы {{ fewest_habits; words: одна / две }}"
    text: Только для колорита, на броски не влияют.
  step_goal:
    name: Цель и предыстория
    note: пара строк
    text: Чего герой хочет от жизни и откуда он взялся. Бонусов они не дают.
  handout_ready:
    text: "**Запишите снаряжение — и в путь.** Герой здоров, его скорость — {{ base_speed; plural: клетка / клетки / клеток }}."
  handout_attribute_odds:
    name: Что даёт атрибут
    note: "% частичного успеха и лучше, вне боя"
    text: Мелкое число — шанс полного или критического успеха.
  handout_ideas:
    name: Нет идей?
    note: выберите по одной из столбца или бросьте кубик
    text: |
      | к6 | Атрибут | Преимущество | Недостаток | Привычка | Цель |
      |:-:|---|---|---|---|---|
      | 1 | Солдат | Крылья | Нет глаза | Насвистывает | Вернуться домой |
      | 2 | Бармен | Магия | Боится глубины | Строгает щепки | Оправдаться |
      | 3 | Взломщик | Жабры | В розыске | Цитирует бабушку | Разбогатеть |
      | 4 | Хирург | Стальная рука | Весь в долгах | Считает выходы | Найти сестру |
      | 5 | Пилот | Видит в темноте | Не умеет врать | Копит пуговицы | Объехать мир |
      | 6 | Алхимик | Язык зверей | Вспыльчив | Вечно жуёт | Отомстить |

  handout_tracker: Раунды и состояния
  handout_rounds:
    name: Раунд
    note: заявки, броски, рассказ мастера — и фишка идёт дальше
  handout_ladder:
    name: Состояние
    note: у каждого героя своя фишка; единица урона — шаг вправо
    text: Герой без сознания не бросает. Поставьте вторую его фишку на шкалу минут.
  handout_status: >-
    Скорость {{ speed_when(value) }},
    {{ given(statuses[value].penalty); either: штраф / бросков нет }}
    {{ statuses[value].penalty if given(statuses[value].penalty) else '' }}
  handout_clock:
    name: Минут на реанимацию
    note: "когда они выйдут, герой бросает сам с {{ revival_alone }}"
  handout_heroes:
    name: Герои
    note: карандашом
    text: "Считается только высший ранг и ещё {{ extra_attacker }} за каждого врага после первого. Первая помощь вдвое снижает штраф, один раз на рану. {{ ruling: first_aid }}"
  column_hero: Герой
  column_rank: Высший ранг врага
  column_attackers: Врагов
  column_penalty: Штраф
  column_first_aid: Первая помощь
  column_ammunition: Патроны
  column_mana: Мана
  column_effects: Эффекты

  # The cards.
  card_statuses: Состояние
  card_penalty: К броскам
  card_speed: Скорость
  card_status_odds: {text: "Такой исход или лучше, %, вне боя."}
  card_damage: {note: "**Если получите урон:**"}
  card_next_status: "→ {{ status_after(status, value); lower }}"
  card_revival:
    text: |
      **Бросает друг.** Если никто не пришёл — **вы сами с {{ revival_alone }}**. Второй попытки нет. {{ ruling: failed_rescue }}

      | Бросок | Герой |
      |---|---|
      | {{ dice: 1, 1 }} или {{ dice: 1, 2 }} | мёртв |
      | **≤ {{ partial_from - 1 }}** | мёртв |
      | **{{ partial_from }}–{{ success_from - 1 }}** | покалечен |
      | **{{ success_from }}+** | ранен |
  card_minutes: Прошло минут
  card_fire_modes: Режим огня
  card_bonus: К броску
  card_shots: "{{ value; word: Патрон / Патрона / Патронов }}"
  card_fire_odds: {text: "Шанс успеха и лучше, %."}
  card_weapon: Оружие
  card_shots_left: Патроны
  card_help:
    name: Совместная заявка
    note: Один бросок на двоих.
    text: Бросьте **три кубика** и уберите наименьший. Прибавьте **меньший** из двух бонусов.
  card_help_odds:
    name: Когда выгодна
    text: "Шанс частичного успеха и лучше вне боя, %. В столбцах — бонус помощника."
  card_exchange: {name: Бросок в бою, note: 2к6 + атрибут + модификаторы}
  card_bands:
    text: |
      | Бросок | Исход | Урон |
      |---|---|:-:|
      | {{ dice: 1, 1 }} | Крит. провал | {{ weapons.ordinary.fumble }} ({{ weapons.special.fumble }}) |
      | {{ dice: 1, 2 }} | Провал | {{ weapons.ordinary.failure }} ({{ weapons.special.failure }}) |
      | **≤ {{ partial_from - 1 }}** | Провал | {{ weapons.ordinary.failure }} ({{ weapons.special.failure }}) |
      | **{{ partial_from }}** | Обоюд. провал {{ ruling: harmless_miss }} | {{ weapons.ordinary.mutual_miss; dash }} |
      | **{{ partial_from + 1 }}–{{ success_from - 1 }}** | Част. успех {{ ruling: combat_partial }} | {{ weapons.ordinary.partial }} ({{ weapons.special.partial }}) |
      | **{{ success_from }}–{{ critical_from - 1 }}** | Успех | {{ weapons.ordinary.success; dash }} |
      | **{{ critical_from }}+** | Крит. успех | {{ weapons.ordinary.critical; dash }} |

      В скобках — особый урон.
