# The page of changes in a game that extends another.
changes_title: Что изменилось
changes_lead: В основе игры лежит «{parent}». Отличия собраны здесь и учтены во всей книге.
changes_none: В основе этой игры лежит «{parent}». Правила в этой книге остались прежними.
changes_values: Значения
changes_rules: Правила
changes_odds: Шансы
changes_chapters: Главы
changes_tables: Таблицы
changes_added: "Добавлено:"
changes_changed: "Изменено:"
changes_removed: "Убрано:"
changes_limits: Ограничения для персонажей
changes_what: Что
changes_case: Случай
changes_before: Было
changes_after: Стало
changes_points: Сдвиг
changes_largest: "Самые заметные сдвиги для каждого броска, в процентных пунктах:"
changes_new: Добавлено
changes_row: Значения
