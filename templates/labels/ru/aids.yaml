cut_marks: Метки реза
# For a game that declares no screen or handouts.
at_a_glance: Всё под рукой
rules_in_brief: Коротко о правилах
new_character: Создание персонажа
rolls: Броски
key_values: Основные числа
fill_in: Запишите
work_out: Затем вычислите
odds_of: "{name}: шансы, %"
character: Персонаж
# The files of cards, and the decks that have no name of their own.
cards: Карточки
gm_cards: Карточки мастера
party_cards: Карточки отряда
deck_characters: Персонажи
deck_foes: Противники
