title: Дозор
lookups:
  ranks: {green: Зелёный, seasoned: Бывалый, elite: Элита}
  tools: {hand: Рука, eye: Глаз}
  callings: {scout: Разведчик, smith: Кузнец}
fields:
  name: Имя
  calling: Ремесло
  might: Мощь
  armour: Надёжная броня
  hp: {name: Здоровье, short: ХП}
  skills: {name: Навыки, short: Навык}
  skills.rank: Ранг
limits:
  strong: "Мощь {{ might }}, а предел — {{ budget }}."
