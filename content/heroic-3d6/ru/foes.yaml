# The numbers are in en/foes.yaml. Rows are listed in the same order as there.
characters:
  - translates: Captain Sorrel
    name: Капитан Корф
    concept: Наёмная шпага герцога
    backgrounds:
      - Офицер наёмников
    weapons:
      - Сабля
    gear: Лосиный колет, пачка незаполненных ордеров
    notes: Ждёт, пока герой истратит запас очков на его людей, и лишь тогда нападает сам.

  - translates: The Toll Ogre
    name: Людоед с переправы
    concept: Огромный, медлительный и жадный
    backgrounds:
      - Паромщик
    weapons:
      - Причальная свая
    gear: Бычья шкура, мешок с выручкой
    notes: Ранить его трудно, лучше измотать. После удара очков на защиту у него не остаётся.

  - translates: Mother Rime
    name: Матушка Стужа
    concept: Ведьма с перевала
    other_skills:
      - Колдовство
    backgrounds:
      - Горные зимы
    weapons:
      - Кремнёвый серп
    gear: Волчья шуба, фонарь, от которого веет холодом
    notes: Колдует из-за спин прислужников, а все лишние очки бережёт для уклонения.
