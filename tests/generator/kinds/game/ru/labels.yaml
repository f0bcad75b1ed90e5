title: Топи и курганы
constants: {armour_weight: Вес брони}
lookups:
  sizes: {small: Малый, medium: Средний, large: Крупный}
checks: {attack: Атака}
inputs: {bonus: Бонус, foe: Противник}
outcomes: {hit: Попадание, miss: Промах}
tables: {hits: Шанс попасть}
kinds:
  monsters:
    name: Чудовища
    fields: {hp: {name: Здоровье, short: ОЗ}, armour: Броня, size: Размер, tags: Метки, threat: Угроза}
  spells:
    name: Заклинания
    fields: {level: Круг, range: Дальность, mishap: Срыв, cost: Цена}
  gear:
    name: Снаряжение
    fields: {price: Цена, weight: Вес}
fields:
  damage: Урон
  text: Описание
  might: Сила
  coins: Монеты
  load: Ноша
  spells: Заклинания
  spells.spell: Заклинание
  spells.cost: Цена
  spells.range: Дальность
  pack: Мешок
  pack.item: Предмет
  pack.count: Число
  pack.weight: Вес
  pack.total: Всего
limits:
  burden: "Ноша ({{ load }}) больше Силы."
