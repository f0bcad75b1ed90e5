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
changes_handout: В основе лежит игра «{parent}». Вот что в ней изменено.
changes_abridged: Остальное — в книге правил.

# The slips that tell each player what has changed between two rosters.
slips: Что изменилось
slips_blank: пусто
slips_gained: "добавлено:"
slips_lost: "убрано:"
slips_rewritten: текст переписан, см. новый лист
slips_same: На листе ничего менять не нужно.
slips_new: Новый персонаж. См. его лист.
slips_gone: Этого персонажа больше нет в списке.
