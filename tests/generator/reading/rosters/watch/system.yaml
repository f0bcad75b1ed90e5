# A small game with every kind of field.
format: 1
languages: [en, ru]
constants: {budget: 8}
lookups:
  ranks:
    green: {bonus: 0}
    seasoned: {bonus: 2}
    elite: {bonus: 4}
  tools: [hand, eye]
  callings: [scout, smith]
  dice: [4, 6, 8]
character:
  fields:
    motto: text
    calling: {of: callings}
    might: number
    armour: {type: number, default: 0}
    hit_die: {of: dice}
    sworn: boolean
    skills:
      rows: {name: text, rank: {of: ranks}, tool: {of: tools, default: hand}}
      derived: {bonus: "ranks[rank].bonus"}
      limits: {too_soon: "rank != 'elite' or might > 2"}
    weapons:
      rows: {name: text, bonus: number}
    habits: list
    story: long_text
    wounds: {type: number, in_play: true}
  derived:
    hp: 6 + 2 * might
    limit: hp // 2
    share: 100 // (might + 50)
  limits:
    strong: might <= budget
