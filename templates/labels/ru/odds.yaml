# The odds explorer.
odds_title: Калькулятор шансов
odds_check: Проверка
odds_result: Итог
odds_fraction: Дробь
odds_exactly: Ровно
odds_at_least: Не меньше
odds_at_most: Не больше
odds_mean: Среднее
odds_deviation: Отклонение
odds_range: Диапазон
odds_none: При таких значениях шансы не посчитать. Выберите числа в пределах ползунков.
odds_not_a_number: Введите целое число, например 3 или −2.
odds_roll: Бросить {dice}
odds_dropped: "{face}, не в счёт"
odds_roll_named: "Бросить: {dice}"
odds_draw: "Вытянуть: {dice}"
odds_rerolled: "{face}, переброс после {earlier}"
odds_more_rolls: "Не показано бросков: {count}"
odds_endless: Бросков вышло слишком много, чтобы их показать. Бросьте ещё раз.
odds_mean_rolls: "Бросков в среднем: {count}"
odds_rolls_heading: Бросков в среднем
odds_working: Считаем шансы…
odds_earlier: "До этого: {results}"
odds_share: Копировать ссылку
odds_copied: Ссылка скопирована.
odds_copy: "Скопируйте ссылку:"
odds_stale_link: Часть этой ссылки не подходит к правилам и пропущена.
odds_comparison: Как меняются шансы, %
odds_across: Что менять
