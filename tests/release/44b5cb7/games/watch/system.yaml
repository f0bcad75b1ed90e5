# Every key and short form that system.yaml had in the release.
format: 1
languages: [en]

constants:
  target: 7
  gritty: false
  lanterns: true
  pace: steady
  healing: {value: slow, options: [slow, fast]}
  budget: {value: 8}

lookups:
  ranks:
    green: {bonus: 0, cost: 1, letter: G}
    seasoned: {bonus: 2, cost: 3, letter: S}
    elder: {bonus: 3, cost: 6, letter: E}
  covers: {open: 0, hedge: 1, wall: 2}
  callings: [scout, smith]
  sizes: [4, 6]
  weapons:
    knife: {harm: 1d4+1, heavy: false, edge: G}
    maul: {harm: 2d6, heavy: true, edge: -GS, reach: 2}

formulas:
  hard_target: target + 3
  watches: 3
  is_open: true
  easy_target: {formula: target - 2}
  total_bonus: {inputs: [rank, cover], formula: "ranks[rank].bonus - covers[cover]"}
  grade:
    inputs: [margin]
    outcomes:
      graze: margin < 2
      solid: margin < 5
    otherwise: crushing

checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: -1..3, difficulty: {from: 5, to: 11, step: 2, default: 7}}
    outcomes:
      fumble: roll == 2 or gritty and roll == 3
      failure: roll + bonus < difficulty
    otherwise: success
  helped_action: {like: action, dice: {roll: 3d6kh2}}
  hindered_action: {like: action, dice: {roll: 3d6kl2}}
  damage:
    dice: {die: d8+1}
    inputs: {armour: [0, 2, 4], braced: {values: [false, true], default: false}}
    result: max(0, die - armour - braced)
  shot:
    dice: {roll: 2к6}
    inputs: {rank: {of: ranks, values: [green, elder]}, cover: covers}
    result: grade(roll + total_bonus(rank, cover=cover) - target)
  volley:
    dice: {hits: "(pool)d{0,0,1}", die: d(size)}
    inputs: {pool: 2, size: sizes}
    result: min(hits, die)
  omen:
    dice: {fate: 2dF, burst: d4!1}
    inputs: {bonus: −1..+1}
    result: abs(fate + burst + bonus) // 3
  luck:
    dice: {roll: d%}
    outcomes: {success: 1 <= roll <= 35}
    otherwise: failure

tables:
  ranks: {axes: {rank: ranks}}
  covers: {axes: {cover: covers}}
  weapons: {axes: {weapon: weapons}}
  action_odds:
    axes: {bonus: -1..3, outcome: {outcomes: action}}
    value: chance(action(bonus) == outcome)
  gritty_odds:
    axes: {gritty: [false, true], bonus: 0..1, outcome: {outcomes: action, values: [success, fumble]}}
    value: chance(action(bonus) == outcome)
  help:
    axes: {bonus: 0..3}
    columns:
      alone: chance(action(bonus) == 'success')
      helped: chance(helped_action(bonus) == 'success')
      gain: chance(helped_action(bonus) == 'success') - chance(action(bonus) == 'success')
  harm: {axes: {armour: {from: 0, to: 4, step: 2}}, value: mean(damage(armour))}
  halves: {axes: {might: 0..5}, value: might // 2}
  shots:
    axes: {rank: ranks, cover: covers}
    value: total_bonus(rank, cover)
  edges:
    axes: {weapon: weapons, rank: ranks}
    value: steps(weapons[weapon].edge, ranks, rank)

character:
  fields:
    calling: {of: callings}
    motto: text
    might: number
    wits: {type: number}
    armour: {type: number, default: 0}
    post: {type: choice, of: covers, default: hedge}
    sworn: boolean
    friends: list
    skills:
      rows: {name: text, rank: {of: ranks}, uses: {type: number, default: 1}, taught: boolean}
      derived: {bonus: "ranks[rank].bonus"}
      limits: {worn: uses <= 3}
    packs: {type: rows, rows: {weapon: {of: weapons}}}
    gear: long_text
    wounds: {type: number, in_play: true}
    oil: {type: number, in_play: true}
    mood: {type: text, in_play: true}
  formulas:
    spent: sum(skills, ranks[rank].cost)
    doubled: {inputs: [amount], formula: 2 * amount}
  derived:
    hp: 6 + doubled(might)
    guard: armour + covers[post] + (wits if given(wits) else 0)
    lore: count(skills, rank != 'green') + count(friends)
    stride: 5
  limits:
    overspent: spent <= budget

rulings:
  fumbles: {affects: [checks.action, constants.target], switch: gritty}
  shelter: [lookups.covers, formulas.total_bonus, fields.post]
  spending: limits.overspent
suggestions:
  hit_points: [derived.hp]
  rounding: tables.halves
