# The site's tools.
tools_no_script: Этой странице нужен JavaScript. Главы можно читать и без него.
tools_less: "{name}: на один меньше"
tools_more: "{name}: на один больше"

# Roll tables.
roll_tables_roll: Бросить {dice}
roll_tables_gap: Для этого числа в таблице нет строки.
roll_tables_apart: Бросить по столбцам
roll_tables_endless: Бросков вышло слишком много. Попробуйте ещё раз.
