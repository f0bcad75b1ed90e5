# The character builder.
builder_title: Конструктор персонажа
builder_character: Персонаж
builder_unnamed: Без имени
builder_new: Новый
builder_generate: Случайный
builder_not_generated: Персонаж по правилам не выпал. Попробуйте ещё раз.
builder_duplicate: Копия
builder_copy_name: "{name} (копия)"
builder_delete: Удалить
builder_confirm_delete: Удалить персонажа «{name}» из этого браузера?
builder_load: Загрузить
builder_save_all: Сохранить всех
builder_save_one: Сохранить этого
builder_link: Ссылка
builder_print: Печать
builder_storage: Персонажи хранятся в этом браузере. Сохраните их в файл, чтобы не потерять или отправить мастеру.
builder_no_storage: Этот браузер не запоминает персонажей. Сохраните их в файл, прежде чем закрыть страницу.
builder_add: Добавить
builder_add_to: "Добавить: {list}"
builder_remove: Убрать
builder_remove_row: "Убрать: {row}"
builder_pencil_saved: Сохраняется вместе с персонажем, но на листы в PDF не попадает.
builder_overrides: Задать значения вручную
builder_overrides_note: Вписанное здесь заменяет формулу, а всё, что от него зависит, пересчитывается.
builder_by_formula: по формуле
builder_kept: Осталось из файла
builder_kept_note: Этими записями конструктор не пользуется, но сохранит их без изменений.
builder_warnings: "Замечаний: {count}"
builder_broken_limit: "Нарушено ограничение: {limit}."
builder_not_a_number: "{field}: «{text}» — не целое число."
builder_not_dice: "{field}: «{text}» — не бросок кубиков. Напишите, например, к8 или 2к6+1."
builder_not_a_choice: "{field}: варианта «{text}» нет в списке."
builder_loaded: "Добавлено персонажей из {file}: {count}."
builder_known: "Уже были здесь: {count}."
builder_changed: "Отличаются от сохранённых: {count}."
builder_with_kept: Записи, которыми конструктор не пользуется, перечислены под листом персонажа.
builder_kept_keys: "Эти ключи файла не используются, но будут сохранены: {keys}."
builder_replaced_keys: "Они заменили ключи прежнего файла: {keys}."
builder_not_json: "{file} — не список персонажей в JSON. Сначала преобразуйте его: {command}"
builder_other_game: "Файл {file} не загружен: он для игры «{system}»."
builder_repeated_key: "Файл {file} не загружен: один ключ задан в нём дважды. Найти его поможет команда {command}"
builder_no_characters: "В файле {file} нет персонажей."
builder_nothing_to_save: Сохранять пока нечего.
builder_saved: "Сохранено персонажей в {file}: {count}."
builder_saved_unread: "На листах в PDF будут пропуски, пока не исправлены отмеченные значения. Кого проверить: {names}."
builder_saved_pencil: Карандашные пометки могли в него не войти.
builder_saved_drafts: "Черновиков без имени: {count}. Конструктор загрузит их снова, но листов в PDF для них не будет."
builder_lost: Персонаж «{name}» удалён в другой вкладке. Если что-нибудь вписать, он вернётся.
builder_lost_name: "{name} (удалён)"
builder_bring_back: Вернуть
builder_other_copy: Персонаж «{name}» уже есть в этом браузере, но загруженная версия отличается. Заменить прежнюю?
builder_other_copies: "Эти персонажи уже есть в браузере, но загруженные версии отличаются: {names}. Заменить прежние?"
builder_replace: Заменить
builder_replace_all: Заменить всех
builder_one_by_one: Сравнить по одному
builder_keep_both: Оставить обе
builder_keep_old: Оставить прежнюю
builder_keep_old_ones: Оставить прежние
builder_added: "Добавлено: {name}."
builder_replaced: "Заменено: {name}."
builder_more: и ещё {count}
builder_not_now: Не добавлять
builder_link_to: Ссылка на персонажа «{name}»
builder_link_copied: Ссылка на персонажа «{name}» скопирована. Сама она не обновляется, так что после правок отправьте новую.
builder_link_copy: Скопируйте ссылку на персонажа «{name}». Сама она не обновляется, так что после правок отправьте новую.
builder_link_from_disk: Страница открыта из папки, поэтому в ссылке виден путь к ней, а откроется ссылка только на этом компьютере. Команда «rulepress roster» прочтёт её на любом.
builder_link_too_long: Этот персонаж не помещается в ссылку. Сохраните его в файл и отправьте файлом.
builder_link_holds: В ссылке — персонаж «{name}». Добавить его в этот браузер?
builder_link_known: Персонаж «{name}» уже есть здесь, точно такой же, как в ссылке.
builder_link_cut: Ссылка оборвана. Скопируйте её целиком, вместе с «.end» в конце, или попросите прислать файл.
builder_link_damaged: "Ссылка повреждена: часть её пропала или изменилась. Скопируйте её заново или попросите прислать файл."
builder_link_too_large: Ссылка слишком велика. Попросите прислать файл.
builder_link_other_game: Эта ссылка — для игры «{system}». Откройте её в конструкторе той игры.
builder_removed_row: "Убрано: {row}"
builder_undo: Вернуть
builder_undo_row: "Вернуть: {row}"
builder_spent: "{spent} из {allowed}"
builder_spent_least: "{spent} (минимум {allowed})"
builder_left: осталось {count}
builder_lacking: нужно ещё {count}
builder_over: перебор на {count}
builder_past: "Максимум: {most}"
builder_waiting: "Заполните: {blanks}. Пока не посчитано: {values}."
builder_and: "{values} и {last}"
builder_and_others: "{values} и другие значения"
builder_grid_values: числа в таблице
builder_waits_for: "Не заполнено: {blanks}"
builder_needed_for: "Нужно для расчёта: {values}"
# Only files that a game has ejected from an older release say these.
builder_save: Сохранить
builder_pencil: Остаётся в браузере и в файл не попадает.
builder_needs_name: Дайте этому персонажу имя и сохраните ещё раз.
builder_saved_faults: "Rulepress не прочтёт файл, пока не исправлены отмеченные значения этих персонажей: {names}."
