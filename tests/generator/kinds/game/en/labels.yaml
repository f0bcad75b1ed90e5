title: Fen and Barrow
constants: {armour_weight: Weight of armour}
lookups:
  sizes: {small: Small, medium: Medium, large: Large}
checks: {attack: Attack}
inputs: {bonus: Bonus, foe: Foe}
outcomes: {hit: Hit, miss: Miss}
tables: {hits: Chance to hit}
kinds:
  monsters:
    name: Monsters
    fields: {hp: {name: Hit points, short: HP}, armour: Armour, size: Size, tags: Tags, threat: Threat}
  spells:
    name: Spells
    fields: {level: Level, range: Range, mishap: Mishap, cost: Cost}
  gear:
    name: Gear
    fields: {price: Price, weight: Weight}
fields:
  damage: Damage
  text: Description
  might: Might
  coins: Coins
  load: Load
  spells: Spells
  spells.spell: Spell
  spells.cost: Cost
  spells.range: Range
  pack: Pack
  pack.item: Item
  pack.count: Count
  pack.weight: Weight
  pack.total: Total
limits:
  burden: "A load of {{ load }} is more than Might."
