format: 1
languages: [en, ru]
constants: {armour_weight: 2}
lookups:
  sizes: [small, medium, large]
checks:
  attack:
    dice: {roll: d20}
    inputs: {bonus: 0..4, foe: monsters}
    outcomes:
      hit: roll + bonus >= 10 + monsters[foe].armour
    otherwise: miss
tables:
  hits:
    axes: {foe: monsters, bonus: 0..4}
    value: chance(attack(bonus, foe) == 'hit')
kinds:
  monsters:
    fields:
      hp: number
      armour: {type: number, default: 0}
      damage: dice
      size: {of: sizes, default: medium}
      tags: list
      text: long_text
    derived: {threat: hp + armour_weight * armour}
  spells:
    fields: {level: number, range: text, text: long_text, mishap: long_text}
    derived: {cost: 2 * level}
  gear:
    fields: {price: decimal, weight: decimal, damage: dice}
character:
  fields:
    might: number
    coins: decimal
    spells:
      rows: {spell: {of: spells}, cost: {from: spell}, range: {from: spell}}
    pack:
      rows: {item: {of: gear}, count: {type: number, default: 1}, weight: {from: item}}
      derived: {total: count * weight}
  derived:
    load: sum(pack, total)
  limits: {burden: load <= might}
