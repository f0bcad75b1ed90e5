"""Small games for the tests, written as system.yaml would have them."""

import io
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from textwrap import dedent

import pytest
from ruamel.yaml import YAML

from rules.engine import Rules
from rules.errors import InvalidRules
from rules.schema import RulesSpec
from tests.support import manual_page

SAMPLE = """
constants:
  target: 7
  gritty: false
  healing: {value: slow, options: [slow, fast]}
lookups:
  ranks:
    green: {bonus: 0, cost: 1}
    seasoned: {bonus: 2, cost: 3, letter: S, code: -SV}
    veteran: {bonus: -3, letter: V, code: VVS}
  covers: {open: 0, wall: 2, constructor: -1}
  sizes: {-1: small, 0: plain, 1: large, 2: null}
  flags: {true: 5, false: -5}
formulas:
  hard_target: target + 3
  same: {inputs: [value], formula: value}
  total_bonus: {inputs: [rank, cover], formula: "ranks[rank].bonus - covers[cover]"}
  grade: {inputs: [margin], outcomes: {graze: margin < 2, solid: margin < 5}, otherwise: crushing}
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: -3..5, difficulty: {from: 5, to: 12, default: 7}}
    outcomes: {fumble: gritty and roll == 2, failure: roll + bonus < difficulty}
    otherwise: success
  helped: {like: action, dice: {roll: 3d6kh2}}
  damage: {dice: {die: d8}, inputs: {armour: 0..4}, result: "max(0, die - armour)"}
  pool: {dice: {best: (size)d4kh2}, inputs: {size: 0..5}, result: best}
  mixed:
    dice: {roll: d4}
    inputs: {flag: [false, true], word: {values: [a, b], default: a}}
    result: word if roll == 1 else flag if roll == 2 else roll - 3
tables:
  odds:
    axes: {bonus: 0..1, outcome: {outcomes: action}}
    value: chance(action(bonus) == outcome)
  help:
    axes: {gritty: [false, true]}
    columns: {fumble: "chance(action(0) == 'fumble')", target: target}
character:
  fields:
    might: number
    armour: {type: number, default: 1}
    rank: {of: ranks}
    brave: boolean
    notes: text
    habits: list
    skills:
      rows: {name: text, level: {of: ranks}, uses: {type: number, default: 2}}
      derived: {bonus: "ranks[level].bonus + might", share: bonus * 100 // spent}
      limits: {trained: bonus >= 0}
  formulas:
    spent: sum(skills, ranks[level].cost)
  derived:
    hp: 6 + 2 * might
    half: hp // 2
    guard: hp // armour
  limits:
    budget: spent <= 3
    alive: hp > 0
"""


def game(text: str = "", **sections: object) -> Rules:
    data = YAML(typ="safe").load(dedent(text)) or {}
    return Rules(RulesSpec.model_validate(data | sections))


def recipes(page: str = "cookbook") -> list[str]:
    text = manual_page(page)
    return re.findall(r"^```yaml\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def cookbook_yaml(*more: dict) -> str:
    """A system.yaml of all the recipes, and of `more`."""
    yaml, text = YAML(), io.StringIO()
    system = {"format": 1}
    for part in [*map(yaml.load, recipes()), *more]:
        for section, definitions in part.items():
            system.setdefault(section, {}).update(definitions)
    yaml.dump(system, text)
    return text.getvalue()


@cache
def cookbook(check: str) -> Rules:
    """The recipe that has this check, as a game."""
    return next(game(text) for text in recipes() if re.search(f"^  {check}:$", text, re.MULTILINE))


def rolling(dice: object, result: str = "roll", **inputs: object) -> Rules:
    """A game of one check, `test`."""
    return game(checks={"test": {"dice": {"roll": dice}, "inputs": inputs, "result": result}})


def faults(text: str = "", **sections: object) -> list[str]:
    with pytest.raises(InvalidRules) as caught:
        game(text, **sections)
    return [str(error) for error in caught.value.errors]


def brute_force(read, *dice) -> dict[object, Fraction]:
    """The odds of `read(faces)` over every way that `dice`, each a list of faces, can fall."""
    ways = Counter(map(read, product(*dice)))
    return {result: Fraction(count, ways.total()) for result, count in ways.items()}
