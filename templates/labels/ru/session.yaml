# The pack for one session.
session: Заметки к игре
session_cards: Карточки противников
session_citation: "{book}, с. {page}"
overview_print_session: Печатайте с одной стороны и не показывайте игрокам.
overview_print_session_cards: Печатайте с одной стороны на плотной бумаге и вырежьте.

# One encounter.
encounter: Бой
encounter_damage: Урон
encounter_squad: Отряд
encounter_turns: Ходы
encounter_fighter: Участник
encounter_state: Состояние
encounter_order: Очерёдность
encounter_round: Раунд
encounter_hits: Кто по кому попадает
encounter_hits_note: Точные шансы на начало боя.
encounter_hero: Герой
encounter_hero_hits: Герой попадает
encounter_foe_hits: По герою попадает
encounter_heroes: Герои
encounter_falls: Выбывает
encounter_assumes: Допущения расчёта.
