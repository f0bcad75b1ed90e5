# How the language writes.
decimal_mark: ","
quotes: «»„“
die: к
number_words: ноль / один / два / три / четыре / пять / шесть / семь / восемь / девять / десять
"yes": да
"no": нет

# The documents.
handbook: Книга правил
gm_handbook: Книга мастера
screen: Ширма мастера
handouts: Памятки игроков
gm_handouts: Раздатки мастера
sheet: Лист персонажа

# Marks and captions.
page: с.
table_number: Таблица {number}
figure_number: Рисунок {number}
continued: продолжение
chance: Шанс
ruling: Трактовка
ruling_number: Трактовка {number}
suggested: Наш вариант
suggested_means: у автора игры этого нет
ruling_means: так мы поняли автора игры
example: Пример
note: На заметку
gm_only: Только для мастера
option: "По желанию: {name}"
option_in_force: "Действует: {name}"
with_rerolls: "{dice} с перебросами"
dice_showing: "Кубики: {faces}"
table: Таблица
picture: Рисунок
uses_suggested: Зависит от наших вариантов правил
