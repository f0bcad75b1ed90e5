# The numbers are in en/roster.yaml. Rows are listed in the same order as there.
characters:
  - translates: Tamsin Vale
    name: Агата Вереск
    concept: Актриса, ставшая дуэлянткой
    backgrounds:
      - Бродячий театр
      - Детство в порту
    weapons:
      - Рапира
      - Кинжал
    gear: Кожаный колет, алый плащ, коробка грима
    notes: Первую дуэль выиграла случайно, остальные — всерьёз.

  - translates: Bram Oakhart
    name: Богдан Кряж
    concept: Страж рухнувшего моста
    backgrounds:
      - Пограничная застава
      - Подмастерье кузнеца
    weapons:
      - Бердыш
      - Булава
    gear: Помятые латы, верёвка, мул по кличке Князь
    notes: Клялся, что по его мосту не пройдут. Мост взял да и рухнул.

  - translates: Odile Marsh
    name: Ядвига Заболоцкая
    concept: Опальная придворная чародейка
    other_skills:
      - Колдовство
    backgrounds:
      - Жизнь при дворе
      - Чтение звёзд
    weapons:
      - Стилет
    gear: Медная астролябия, связка опасных писем
    notes: Предсказала герцогу крах. Верно и при всём дворе.

  - translates: Wren Halloway
    name: Лука Стриж
    concept: Браконьер и полевой лекарь
    other_skills:
      - Врачевание
      - Замки
    backgrounds:
      - Браконьер
      - Армейский обоз
    weapons:
      - Длинный лук
      - Охотничий нож
    gear: Стёганка, иглы и корпия, силки, отмычки
    notes: Шить раны учился на гончих и до сих пор считает их лучшими пациентами.
