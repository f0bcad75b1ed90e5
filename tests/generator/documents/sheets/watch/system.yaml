# The little game of docs/reference/system.md, with a field of every type.
format: 1
lookups:
  ranks:
    green: {bonus: 0, cost: 1}
    seasoned: {bonus: 2, cost: 3}
  covers: {open: 0, wall: 2}
  callings: [scout, smith]
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: -3..5, difficulty: {from: 5, to: 12, default: 7}}
    outcomes:
      fumble: roll == 2
      failure: roll + bonus < difficulty
    otherwise: success
character:
  fields:
    calling: {of: callings}
    might: number
    armour: {type: number, default: 0}
    sworn: {type: boolean, default: false}
    motto: text
    skills:
      rows: {name: text, rank: {of: ranks}, favourite: {type: boolean, default: true}}
      derived: {bonus: "ranks[rank].bonus"}
    oaths: list
    gear: long_text
    wounds: {type: number, in_play: true}
  derived:
    hp: 6 + 2 * might
    half: hp // 2 + sworn - wounds if given(wounds) else hp // 2 + sworn
suggestions:
  hit_points: [derived.hp]
