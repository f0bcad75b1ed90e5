characters:
  - name: Марина Холод
    concept: Сержант абордажной команды
    age: 32
    fitness: 9
    agility: 8
    mind: 5
    will: 7
    strength_mod: 1
    health_mod: -1
    mobility_mod: 1
    stance: space_forces
    stance_level: master
    skills:
      - {name: Рукопашный бой, level: master, parameter: fitness}
      - {name: Стрельба, level: expert, parameter: agility}
      - {name: Командование, level: expert, parameter: will}
      - {name: Невесомость, level: advanced, parameter: agility}
      - {name: Атлетика, level: advanced, parameter: fitness}
      - {name: Тактика, level: advanced, parameter: mind}
      - {name: Бдительность, level: advanced, parameter: will}
      - {name: Медицина, level: basic, parameter: mind}
      - {name: Подрывное дело, level: basic, parameter: mind}
      - {name: Скрытность, level: basic, parameter: agility}
      - {name: Запугивание, level: basic, parameter: will}
      - {name: Плавание, level: basic, parameter: fitness}
      - {name: Готовка, level: novice, parameter: mind}
      - {name: Гитара, level: novice, parameter: agility}
    attacks:
      - {weapon: fist, level: master}
      - {weapon: carbine, level: expert}
      - {weapon: stunner, level: expert}
    gear: Карабин, станнер, латаный скафандр, резак
    notes: Пересчитывает своих у каждого люка. Однажды счёт не сошёлся.

  - name: Игнат Ветров
    concept: Судовой врач
    age: 47
    fitness: 6
    agility: 6
    mind: 10
    will: 7
    accuracy_mod: 1
    mobility_mod: -1
    memory_mod: 1
    skills:
      - {name: Медицина, level: master, parameter: mind}
      - {name: Ксенобиология, level: master, parameter: mind}
      - {name: Убеждение, level: expert, parameter: will}
      - {name: Химия, level: advanced, parameter: mind}
      - {name: Проницательность, level: advanced, parameter: will}
      - {name: Стрельба, level: basic, parameter: agility}
      - {name: Компьютеры, level: basic, parameter: mind}
      - {name: Языки, level: basic, parameter: mind}
      - {name: Карточные игры, level: basic, parameter: will}
      - {name: Походы, level: basic, parameter: fitness}
      - {name: Ловкость рук, level: basic, parameter: agility}
      - {name: Преподавание, level: basic, parameter: will}
      - {name: Право, level: novice, parameter: mind}
      - {name: Пилотирование, level: novice, parameter: agility}
    attacks:
      - {weapon: stunner, level: basic}
    gear: Полевой хирургический набор, станнер, банки для проб, краплёная колода
    notes: Лишился кафедры из-за статьи, которая оказалась верной.

  - name: Сания Юсупова
    concept: Курьер и дуэлянтка
    age: 26
    fitness: 7
    agility: 10
    mind: 5
    will: 7
    mobility_mod: 2
    accuracy_mod: -1
    intuition_mod: 1
    stance: sand_whirl
    stance_level: expert
    skills:
      - {name: Пилотирование, level: master, parameter: agility}
      - {name: Фехтование, level: expert, parameter: agility}
      - {name: Акробатика, level: expert, parameter: agility}
      - {name: Скрытность, level: advanced, parameter: agility}
      - {name: Блеф, level: advanced, parameter: will}
      - {name: Навигация, level: advanced, parameter: mind}
      - {name: Бег, level: advanced, parameter: fitness}
      - {name: Стрельба, level: basic, parameter: agility}
      - {name: Взлом замков, level: basic, parameter: agility}
      - {name: Механика, level: basic, parameter: mind}
      - {name: Торг, level: basic, parameter: will}
      - {name: Знание улиц, level: basic, parameter: will}
    attacks:
      - {weapon: sabre, level: expert}
    worn_armour: padded
    gear: Сабля, лётная куртка, отмычки, посылка, которую поклялась не вскрывать
    notes: Ни разу не опоздала и ни разу не спросила, что везёт.

  - name: Пашка Стриж
    concept: Безбилетник
    age: 15
    fitness: 4
    agility: 7
    mind: 5
    will: 3
    creation: point_buy
    skills:
      - {name: Лазание, level: expert, parameter: agility}
      - {name: Скрытность, level: advanced, parameter: agility}
      - {name: Электроника, level: advanced, parameter: mind}
      - {name: Рогатка, level: advanced, parameter: agility}
      - {name: Устройство корабля, level: advanced, parameter: mind}
      - {name: Враньё, level: basic, parameter: will}
      - {name: Бег, level: basic, parameter: fitness}
      - {name: Карманные кражи, level: basic, parameter: agility}
      - {name: Механика, level: basic, parameter: mind}
      - {name: Готовка, level: novice, parameter: mind}
    attacks:
      - {weapon: sling, level: advanced}
    gear: Рогатка, налобный фонарь, мультитул, чужой пропуск
    notes: Месяц прожил в вентиляции, прежде чем его заметили.
