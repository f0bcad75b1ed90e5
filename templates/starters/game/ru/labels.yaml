# Названия всего, что есть в system.yaml: просто имя или {name: …, short: …, note: …}.
title: ${title}
subtitle: Маленькая игра на двух кубиках
# credits: Ваше имя

constants:
  target: Порог успеха
  triumph_margin: Запас для триумфа
  points: Очки нового героя

lookups:
  difficulties: {easy: Легко, normal: Обычно, hard: Трудно}
  foes: {bandit: Разбойник, ogre: Людоед}

checks:
  action: {name: Действие, note: "2к6 + бонус против {{ target }}"}

# Входные значения бросков и оси таблиц.
inputs:
  bonus: Бонус
  outcome: Исход
  difficulty: Сложность
  foe: Противник

outcomes:
  failure: {name: Неудача, note: "Не вышло, и стало хуже."}
  success: {name: Успех, note: Получилось.}
  triumph: {name: Триумф, note: "Получилось, и даже лучше задуманного."}

fields:
  name: Имя
  might: {name: Сила, note: Мощь и выносливость}
  wits: {name: Ум, note: Смекалка и знания}
  wounds: Раны
  gear: Снаряжение
  health: {name: Здоровье, note: 4 + Сила}

# Предупреждение о персонаже, который нарушает ограничение.
limits:
  budget: "Сила и Ум в сумме дают {{ might + wits }}, а это больше {{ points }}."

tables:
  action_odds: Шансы действия (%)
  difficulties:
    name: Сложность
    columns: {modifier: Поправка, unskilled: "Успех без бонуса, %"}
  foes:
    name: Противники
    columns: {win: "Победа двух героев, %"}

fight:
  assumes: Все атакуют Силой.
  damage: 1 рана, при триумфе — 2
  order: "Ум {{ wits }}"
  names: {attack: Атака, result: Исход}
