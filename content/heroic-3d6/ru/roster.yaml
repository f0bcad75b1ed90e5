characters:
  - name: Агата Вереск
    concept: Актриса, ставшая дуэлянткой
    level: 1
    strength: 1
    dexterity: 4
    constitution: 2
    intelligence: 2
    wisdom: 1
    charisma: 3
    fighting: specialist
    mobility: trained
    presence: trained
    athletics: trained
    backgrounds:
      - {name: Бродячий театр, bonus: 2}
      - {name: Детство в порту, bonus: 1}
    weapons:
      - {name: Рапира, bonus: 1}
      - {name: Кинжал, bonus: 0}
    armour: 1
    gear: Кожаный колет, алый плащ, коробка грима
    notes: Первую дуэль выиграла случайно, остальные приходится выигрывать всерьёз.

  - name: Богдан Кряж
    concept: Страж рухнувшего моста
    level: 1
    strength: 4
    dexterity: 2
    constitution: 3
    intelligence: 1
    wisdom: 1
    charisma: 2
    fighting: specialist
    endurance: trained
    athletics: trained
    animal_handling: trained
    backgrounds:
      - {name: Пограничная застава, bonus: 2}
      - {name: Подмастерье кузнеца, bonus: 1}
    weapons:
      - {name: Бердыш, bonus: 2}
      - {name: Булава, bonus: 1}
    armour: 3
    gear: Помятые латы, верёвка, мул по кличке Князь
    notes: Поклялся, что по его мосту никто не пройдёт. С тех пор как мост рухнул, слово держит.

  - name: Ядвига Заболоцкая
    concept: Опальная придворная чародейка
    level: 1
    strength: 1
    dexterity: 2
    constitution: 1
    intelligence: 3
    wisdom: 2
    charisma: 4
    mobility: trained
    presence: trained
    diplomacy: trained
    other_skills:
      - {name: Колдовство, ability: charisma, training: specialist}
    backgrounds:
      - {name: Жизнь при дворе, bonus: 2}
      - {name: Чтение звёзд, bonus: 1}
    weapons:
      - {name: Стилет, bonus: 0}
    armour: 0
    gear: Медная астролябия, связка опасных писем
    notes: Предсказала герцогу крах. Верно и при всём дворе.

  - name: Лука Стриж
    concept: Браконьер и полевой лекарь
    level: 1
    strength: 2
    dexterity: 3
    constitution: 1
    intelligence: 1
    wisdom: 4
    charisma: 2
    fighting: trained
    perception: specialist
    other_skills:
      - {name: Врачевание, ability: wisdom, training: trained}
      - {name: Замки, ability: dexterity, training: trained}
    backgrounds:
      - {name: Браконьер, bonus: 2}
      - {name: Армейский обоз, bonus: 1}
    weapons:
      - {name: Длинный лук, bonus: 2}
      - {name: Охотничий нож, bonus: 0}
    armour: 1
    gear: Стёганка, иглы и корпия, силки, отмычки
    notes: Шить раны учился на гончих и до сих пор считает их лучшими пациентами.
