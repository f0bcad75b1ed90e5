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
odds_senseless: "Такого броска не бывает. Что исправить: {inputs}."
odds_too_low: Не может быть меньше {bound}.
odds_too_high: Не может быть больше {bound}.
odds_negative_dice: Число кубиков не может быть отрицательным.
odds_die_dropped: отброшен
odds_die_unused: не в счёт
odds_dice_alone: Здесь всё решают сами кубики.
odds_sum_at_least: не меньше {bound}
odds_sum_at_most: не больше {bound}
odds_sum_between: от {low} до {high}
odds_sum_exactly: "особый случай: ровно {bound}"
odds_sum_more: больше {bound}
odds_sum_less: меньше {bound}
odds_sum_equal: равно {bound}
odds_sum_rounded: с округлением вниз
odds_sum_remainder: остаток от деления
odds_sum_unsigned: без знака
odds_sum_min: берётся наименьшее
odds_sum_max: берётся наибольшее
odds_sum_floor: не бывает меньше {bound}
odds_sum_ceiling: не бывает больше {bound}
odds_read_highest: наибольшее
odds_read_highest_few: "наибольшие: {size}"
odds_read_lowest: наименьшее
odds_read_lowest_few: "наименьшие: {size}"
odds_read_largest_set: сколько одинаковых
odds_read_set_face: что выпало чаще всего
odds_read_sets: группы от {size} одинаковых
odds_read_longest_run: сколько подряд
odds_read_all: сколько всего
odds_read_count: сколько раз выпало {faces}
odds_read_fitting: сколько засчитано
odds_read_sum: вклад каждого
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
