# The page of changes in a game that extends another.
changes_title: Что изменилось
changes_lead: В основе этой игры лежит «{parent}». Ниже перечислены отличия; в остальной книге они уже учтены.
changes_none: В основе этой игры лежит «{parent}». Правила в этой книге остались прежними.
changes_values: Новые значения
changes_rules: Изменения в правилах
changes_odds: Как изменились шансы
changes_chapters: Изменения в главах
changes_tables: Изменения в таблицах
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
