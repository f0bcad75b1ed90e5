# What a GM may type in a list of foes: the word that joins them, and the numbers from one up.
fight_and: и
fight_numerals: один одна одно, два две двое, три трое, четыре четверо, пять пятеро, шесть шестеро, семь семеро, восемь, девять, десять, одиннадцать, двенадцать дюжина

# The odds of a whole fight.
fight_rules: Расчёт исхода боя
fight_sides: "Герои: {heroes}. Противники: {foes}"
fight_win: Победа героев
fight_loss: Поражение героев
fight_unfinished: Бой не окончен после раунда {rounds}
fight_anyone_falls: Кто-то выбывает
fight_falls: "{name} выбывает"
fight_rounds: Раундов
fight_length: Четыре боя из пяти заканчиваются в раундах с {shortest}-го по {longest}-й.
fight_verdict_easy: Герои почти наверняка победят.
fight_verdict_fair: "Бой по силам: герои должны победить."
fight_verdict_risky: "Рискованный бой: перевес героев невелик."
fight_verdict_even: Силы равны, и победить может любая сторона.
fight_verdict_grim: Герои, скорее всего, проиграют.
fight_verdict_hopeless: Герои почти наверняка проиграют.
fight_verdict_drags: "Бой затягивается: часто он не окончен и после раунда {rounds}."
fight_toll_likely: Без потерь вряд ли обойдётся; больше всех рискует {name}.
fight_toll_possible: Возможны потери; больше всех рискует {name}.
fight_toll_rare: Потери маловероятны.
fight_noun: бой / боя / боёв
fight_sampled: "Оценка по выборке ({fights}); в 19 случаях из 20 ошибка не больше числа после ±."
fight_assumes: Никто не перемещается, не убегает, не лечит и не колдует; бой идёт, пока одна из сторон не выбудет целиком.
fight_targets_spread: Цель каждой атаки выбирается случайно из тех, кто ещё на ногах.
fight_targets_focus: Все атакуют первого по списку из тех, кто ещё на ногах.

# Who acts when.
fight_order_once: Очерёдность определяется один раз; первым ходит тот, у кого число больше.
fight_order_each_round: Очерёдность определяется каждый раунд; первым ходит тот, у кого число больше.
fight_order_countdown: Действует тот, у кого число больше, и платит за действие; так до конца отсчёта.
fight_order_sides: Сначала ходят герои, затем противники.
fight_order_together: Все действуют одновременно.
fight_order_heroes: Ходят только герои.

# How many make a fair fight.
fight_fair: "{foe} ×{count} — предел, при котором герои побеждают хотя бы в {percent}% боёв."
fight_fair_none: "{foe}: даже с одним таким противником герои побеждают реже, чем в {percent}% боёв."
fight_fair_close: Разница в пределах погрешности, так что другое зерно может дать соседнее число.
fight_endless: бой не кончается

# One fight, blow by blow.
fight_log_start: Перед боем
fight_log_round: Раунд {number}
fight_log_out: "{name}: вне боя"
fight_log_win: Герои побеждают в раунде {number}
fight_log_loss: Герои проигрывают в раунде {number}
fight_log_unfinished: Бой не окончен после раунда {number}
fight_log_seed: Это один бой с зерном {seed}; другой --seed даст другой бой. Бросок записан как «проверка (условия) → исход (его точный шанс)».
