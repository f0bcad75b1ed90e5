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
builder_save: Сохранить
builder_print: Печать
builder_storage: Персонажи хранятся в этом браузере. Сохраните их в файл, чтобы не потерять или отправить мастеру.
builder_no_storage: Этот браузер не запоминает персонажей. Сохраните их в файл, прежде чем закрыть страницу.
builder_add: Добавить
builder_add_to: "Добавить: {list}"
builder_remove: Убрать
builder_remove_row: "Убрать: {row}"
builder_pencil: Остаётся в браузере и в файл не попадает.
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
builder_with_kept: Записи, которыми конструктор не пользуется, перечислены под листом персонажа.
builder_kept_keys: "Эти ключи файла не используются, но будут сохранены: {keys}."
builder_replaced_keys: "Они заменили ключи прежнего файла: {keys}."
builder_not_json: "{file} — не список персонажей в JSON. Сначала преобразуйте его: {command}"
builder_other_game: "Файл {file} не загружен: он для игры «{system}»."
builder_repeated_key: "Файл {file} не загружен: один ключ задан в нём дважды. Найти его поможет команда {command}"
builder_no_characters: "В файле {file} нет персонажей."
builder_nothing_to_save: Сохранять пока нечего.
builder_needs_name: Дайте этому персонажу имя и сохраните ещё раз.
builder_saved: "Сохранено персонажей в {file}: {count}."
builder_saved_faults: "Rulepress не прочтёт файл, пока не исправлены отмеченные значения этих персонажей: {names}."
builder_saved_pencil: Заметки, которые остаются в браузере, в него не вошли.
