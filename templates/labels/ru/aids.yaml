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
