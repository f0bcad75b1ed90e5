characters:
  - name: Портовый громила
    concept: Наёмный кулак
    fitness: 7
    agility: 6
    mind: 4
    will: 5
    creation: veteran
    stance: powerful
    stance_level: advanced
    skills:
      - {name: Драка, level: advanced, parameter: fitness}
      - {name: Запугивание, level: basic, parameter: will}
      - {name: Стрельба, level: basic, parameter: agility}
    attacks:
      - {weapon: club, level: advanced}
    gear: Обрезок трубы
    notes: Ходит втроём с приятелями и сбегает, как только упадёт первый.

  - name: Охранник корпорации
    concept: Обученный профессионал
    fitness: 8
    agility: 8
    mind: 6
    will: 7
    creation: veteran
    stance: defensive
    stance_level: advanced
    skills:
      - {name: Стрельба, level: expert, parameter: agility}
      - {name: Дубинка, level: advanced, parameter: fitness}
      - {name: Бдительность, level: advanced, parameter: will}
      - {name: Медицина, level: basic, parameter: mind}
    attacks:
      - {weapon: carbine, level: expert}
      - {weapon: stunner, level: expert}
      - {weapon: club, level: advanced}
    worn_armour: padded
    gear: Карабин, станнер, дубинка, рация
    notes: Сначала вызывает подмогу, потом держит дверь.

  - name: Молодой оборотень
    concept: Сильный, но неумелый
    fitness: 10
    agility: 10
    mind: 3
    will: 4
    creation: veteran
    skills:
      - {name: Когти, level: basic, parameter: agility}
      - {name: Бег, level: advanced, parameter: fitness}
      - {name: Нюх, level: basic, parameter: will}
    attacks:
      - {weapon: claws, level: basic}
    notes: Бросается на того, кто побежал.

  - name: Старый оборотень
    concept: Противник для целого отряда
    fitness: 13
    agility: 12
    mind: 6
    will: 9
    health_mod: 1
    mobility_mod: 1
    creation: veteran
    skills:
      - {name: Когти, level: master, parameter: agility}
      - {name: Нюх, level: master, parameter: will}
      - {name: Скрытность, level: expert, parameter: agility}
      - {name: Смена облика, level: expert, parameter: will}
    attacks:
      - {weapon: claws, level: master}
    worn_armour: vest
    notes: Ждёт, пока отряд разделится.
