"""A small game with a field of every type, for generators to fill."""

import textwrap

from tests.support import write_files

SYSTEM = """\
format: 1
constants: {budget: 6}
lookups:
  trades: {smith: {die: d8}, thief: {die: d4+1}}
  array: {1: 1, 2: 3, 3: 2}
character:
  fields:
    might: number
    grace: number
    wits: number
    luck: number
    trade: {of: trades}
    sworn: boolean
    purse: dice
    motto: text
    story: long_text
    tags: list
    kit: {rows: {name: text, load: number}}
  derived: {hp: might + 2}
  limits: {fair: might + grace + wits <= budget + 1 - (wits == 2 and grace == 0)}
generators:
  character:
"""
LABELS = "title: Guild\nlookups: {trades: {smith: Smith, thief: {name: Cutpurse, also: [Rogue]}}}\n"
CHAPTER = """\
# Tables

::caption Folk {#folk}

| d4 | Name | Trade | Might | Purse |
|-|-|-|-|-|
| 1–2 | Ada | smith | −1 | d6 |
| 3 | Bo | Cutpurse | +2 | 2d4 |
| 4 | Cy | ROGUE | 3 | – |

::caption Stories {#stories .apart}

| d2 | Start | End |
|-|-|-|
| 1 | Owes **2d6 × 10** to [someone](#folk) | and hides.[^where] |
| 2 | Ran d4 days<br>by night | and fights. |

[^where]: In the hills.

::: gm
::caption Plots {#plots}

| d1 | Plot |
|-|-|
| 1 | The guildmaster is a ghost |
:::
"""
EVERY_STEP = """\
name: {table: folk, column: 1}
calling: {table: folk, column: 2, of: trades}
trade: calling
scores:
  spend: budget + d3 - 1
  among: [might, grace, wits]
  start: 0
  least: value == 'might'
  most: 4
  cost: 1 + (score > 3)
  weight: 1 + 2 * (value == 'grace' and trade == 'thief')
spare: {roll: "trades[trade].die", when: d4 > 1}
fortune: {deal: [{value: (wits + 1)d6!1kh1, times: given(spare)}], among: [luck]}
enough: {require: not given(luck) or luck > 1}
sworn: [true, false]
purse: {table: folk, column: 4}
motto: {choose: trades, prefer: d2}
story: {table: stories}
tags: {table: folk, column: 1, count: d3 - 1}
kit:
  count: d3
  rows:
    sort: {choose: trades}
    name: {table: folk, column: sort, at: d4}
    load: {choose: 0..3, where: "value + sum(kit, load) <= 4", when: number > 0}"""


def guild(folder, steps):
    system = SYSTEM + textwrap.indent(steps.strip(), "    ") + "\n"
    files = {"system.yaml": system, "en/labels.yaml": LABELS, "en/chapters/1.md": CHAPTER}
    return write_files(folder, {name: text.encode() for name, text in files.items()})
