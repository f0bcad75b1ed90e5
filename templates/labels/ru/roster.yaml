# Spellings that a roster may use, parted by commas. The first of each is the one that is written.
roster_characters: Персонажи, Отряд
roster_system: Система
roster_name: Имя, Название, Персонаж, Имя персонажа
roster_total: Итого, Итог, Итоги, Всего, Сумма, Общий итог, Подытог, Среднее, В среднем,
  Среднее значение, Средние значения, Медиана
roster_statistic: Минимум, Максимум, Мин, Макс, Количество
roster_form: Отметка времени, ID, Время создания, Время начала, Время выполнения,
  Время последнего изменения, Электронная почта, Адрес электронной почты
roster_like: Как, Основа
roster_translates: Оригинал
roster_picture: Картинка, Иллюстрация, Изображение, Портрет
roster_remove: Убрать, Удалить
roster_yes: да, д, истина, х
roster_no: нет, н, ложь

# Blank rosters, and rosters on the terminal.
roster_choices: Варианты
roster_number: целое число
roster_decimal: число, например 12 или 0,5
roster_dice: кубики, например к8 или 2к6+1
roster_text: текст
roster_list: пункты через ; или с новой строки
roster_rows: "пункты вида {item} через ; или с новой строки"
roster_default: "если пусто, то {default}"
roster_by_hand: задано вручную

# Limits that need a blank.
limit_uncounted: "Учтено не всё: {blank}."
limit_unchecked: "Ограничение нельзя проверить полностью: {blank}."
limit_blank: не заполнено поле «{field}»
limit_blank_row: в списке «{list}» не заполнено поле «{field}» в строке {rows}
limit_blank_rows: в списке «{list}» не заполнено поле «{field}» в строках {rows}
