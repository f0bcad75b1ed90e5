# The numbers are in en/foes.yaml. Rows are listed in the same order as there.
characters:
  - translates: Dock thug
    name: Портовый громила
    concept: Наёмный костолом
    skills:
      - Драка
      - Запугивание
      - Стрельба
    gear: Обрезок трубы
    notes: Приходит с приятелями и сбегает, как только упадёт первый из них.

  - translates: Corporate guard
    name: Охранник корпорации
    concept: Обученный профессионал
    skills:
      - Стрельба
      - Дубинка
      - Бдительность
      - Медицина
    gear: Карабин, станнер, дубинка, рация
    notes: Сначала вызывает подмогу, потом держит дверь.

  - translates: Young werewolf
    name: Молодой оборотень
    concept: Сильный, но неумелый
    skills:
      - Когти
      - Бег
      - Нюх
    notes: Бросается на того, кто побежал.

  - translates: Old werewolf
    name: Старый оборотень
    concept: Противник для целого отряда
    skills:
      - Когти
      - Нюх
      - Скрытность
      - Смена облика
    notes: Ждёт, пока отряд разделится.
