# The site's fight planner. Its odds are worded in fights.yaml.
planner_title: Планировщик боя
planner_heroes: Герои
planner_built: Из конструктора
planner_samples: Готовые персонажи
planner_to_builder: Создайте или загрузите свой отряд в конструкторе персонажа
planner_foes: Противники
planner_own_foes: Готовые противники
planner_ready: Взять бой из книги…
planner_search: Найти и добавить противника
planner_none_found: Противника с таким именем нет.
planner_more: "Не показано ещё: {count}. Введите часть имени."
planner_squads: Отрядов
planner_squad_size: В каждом
planner_raise: "{name}: поднять выше"
planner_remove: "{name}: убрать"
planner_clear: Убрать всех
planner_not_a_count: Введите целое число не меньше 1.
planner_too_many: Противников в бою может быть не больше {count}.
planner_targets: Обе стороны атакуют
planner_spread: Случайную цель
planner_focus: Первого по списку
planner_odds: Шансы
planner_assumes: Допущения.
planner_fights: Боёв в выборке
planner_seed: Зерно
planner_progress: "Считаем шансы: готово {percent}%…"
planner_no_heroes: Выберите хотя бы одного героя.
planner_no_foes: Добавьте противника, и здесь появятся шансы.
planner_blank: "{name} не может сражаться: не заполнено поле «{field}»."
planner_blank_list: "{name} не может сражаться: список «{field}» пуст или заполнен не до конца."
planner_unreadable: "{name} не может сражаться: значение в поле «{field}» не удаётся прочитать."
planner_leave_out: Убрать из боя
planner_mend: Исправить в конструкторе
planner_endless: "Этот бой не кончается: ни одна из {tries} попыток не завершилась и после раунда {rounds}. Возможно, стороны не способны ранить друг друга."
planner_too_long: Расчёт стольких боёв занял бы слишком много времени. Уменьшите выборку или число бойцов.
planner_fault: Для этих бойцов правила не дают ответа. Автору игры стоит проверить {path}.
planner_no_worker: Браузер или хостинг сайта запрещает странице фоновые вычисления, поэтому рассчитать бой нельзя.
planner_stale_link: "Часть ссылки пропущена: она не подходит к этой игре или называет персонажа, который хранится в другом браузере."
planner_gone: Персонаж переименован или удалён в конструкторе и больше не участвует в этом бою.
