contents: Содержание
tables: Таблицы
chapter_number: Глава {number}
part_number: Часть {number}
copyright: Выходные данные
dedication: Посвящение
appendix_number: Приложение {number}
appendix_letters: АБВГДЕЖИКЛМНПРСТУФХЦШЭЮЯ
cover_picture: Рисунок на обложке
entry_name: Название
other_entries: Прочие
left_open: "Что неясно:"
other_reading: "Другое прочтение:"
switch: "Настройка:"
applies: "Где действует:"
