characters:
  - name: Капитан Корф
    concept: Наёмная шпага герцога
    level: 2
    strength: 2
    dexterity: 3
    constitution: 2
    intelligence: 2
    wisdom: 1
    charisma: 2
    fighting: specialist
    mobility: trained
    presence: trained
    perception: trained
    backgrounds:
      - {name: Офицер наёмников, bonus: 2}
    weapons:
      - {name: Сабля, bonus: 1}
    armour: 1
    gear: Лосиный колет, пачка незаполненных ордеров
    notes: Ждёт, пока герой истратит запас очков на его людей, и лишь тогда нападает сам.

  - name: Людоед с переправы
    concept: Огромный, медлительный и жадный
    level: 4
    strength: 6
    dexterity: 1
    constitution: 4
    intelligence: 1
    wisdom: 1
    charisma: 1
    fighting: trained
    endurance: specialist
    athletics: specialist
    backgrounds:
      - {name: Паромщик, bonus: 1}
    weapons:
      - {name: Причальная свая, bonus: 2}
    armour: 1
    gear: Бычья шкура, мешок с выручкой
    notes: Ранить его трудно, лучше измотать. После удара очков на защиту у него не остаётся.

  - name: Матушка Стужа
    concept: Ведьма с перевала
    level: 6
    strength: 1
    dexterity: 2
    constitution: 2
    intelligence: 4
    wisdom: 3
    charisma: 4
    mobility: trained
    presence: specialist
    perception: trained
    other_skills:
      - {name: Колдовство, ability: charisma, training: trained}
    backgrounds:
      - {name: Горные зимы, bonus: 2}
    weapons:
      - {name: Кремнёвый серп, bonus: 0}
    armour: 0
    gear: Волчья шуба, фонарь, от которого веет холодом
    notes: Колдует из-за спин прислужников, а все лишние очки бережёт для уклонения.
