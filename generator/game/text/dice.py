"""Dice as they are found in text."""

import re
from collections import Counter
from itertools import product

from rules import limits
from rules.dice import DIE_LETTERS, Dice, parse_dice, weights
from rules.errors import RuleError

# One die, such as d6 or к20, as a part of a pattern.
DIE = rf"[{DIE_LETTERS}]\d{{1,4}}"
# A roll may also have the German W, which on its own is too often something else.
_LETTER = f"[{DIE_LETTERS}w]"
_DICE = rf"\d*+{_LETTER}(?:\d++|%|(?<=d)f(?![a-z]{{3}}))(?:!\d++)?+(?:[kd][hl]\d*+)?+"
# Dice with all that they add, as a part of a pattern.
ROLL = rf"(?<!\w){_DICE}(?:[ ]?[+−–-][ ]?(?:{_DICE}|\d++)(?:(?!\w)|(?=[xх]\d))){{0,8}}"
_ROLL = re.compile(ROLL, re.IGNORECASE)
# What may stand beside a roll and leave it as it is, even after a dash.
_CAPTION = re.compile(r"\b(?:rolls?|results?|table|wurf|бросок|результат|таблица)\b", re.IGNORECASE)
# What makes a heading's totals differ from those of its roll, which stands here as a zero byte.
_CHANGE = re.compile(
    rf"""
    [+＋−‒×÷±<>≤≥] | \bw/ | \s[-‐‑–—*/]\s++[^\s)] | (?<!\w){_DICE}
    | \0[\w!] | \0[\s(\[]*+(?:[-‐‑–—*/·^=]|[xх](?![^\W\d]))\s*+[(\w]
    | [\w)]\s*+(?:[-–—*/·]|(?<![^\W\d])[xх])\s*+\0 | (?:\d\s|\))\0
    | \b(?:plus|minus|less|times|add(?:ing)?|subtract\w*|divided|twice|doubled?|halved|with|per
    | keep\w*|drop\w*|re-?roll\w*|explod\w*|(?:dis)?adv(?:antage)?|highest|lowest|higher|lower
    | best|worst|better|worse|mod(?:ifie[dr])?s?|two|three|four
    | плюс|минус|прибав\w*|вычт\w*|вычет\w*|умнож\w*|дважды|перебро\w*|перебра\w*|взрыв\w*
    | модификатор\w*|уч[её]том|преимуществом|помехой
    | (?:наи)?(?:лучш|худш|больш|меньш)(?:ий|ее|ая|ие|их))\b
    """,
    re.IGNORECASE | re.VERBOSE,
)


def find_roll(text: str) -> str:
    """The first roll in `text` as it is written there, with all the numbers and dice it adds."""
    found = _ROLL.search(text)
    return found[0] if found else ""


def changes_its_roll(text: str) -> bool:
    """Whether `text` does more to its roll than name it, as "2d6 − Wounds" and "2d6r1" do."""
    return bool(_CHANGE.search(_CAPTION.sub("", _ROLL.sub("\0", text, count=1))))


def roll_terms(roll: str, factor: int = 1) -> tuple[tuple[int, Dice], ...]:
    """The parts of what `find_roll` found, each with `factor`, negative for one taken away."""
    signed = re.findall(r"([+−–-]?) ?([^ +−–-]+)", roll)
    return tuple((factor if sign in ("", "+") else -factor, _term(term)) for sign, term in signed)


def roll_weights(roll: str) -> dict[int, int]:
    """Each total of what `find_roll` found, lowest first, with the number of ways to roll it."""
    ways = {0: 1}
    for sign, dice in roll_terms(roll):
        added = weights(dice, int(dice.count), int(dice.sides))
        if len(ways) * len(added) > limits.DICE_WORK // 10:
            raise RuleError(f"{roll[:60]} has too many totals.", "Roll fewer or smaller dice.")
        summed = Counter[int]()
        for (total, count), (value, weight) in product(ways.items(), added):
            summed[total + sign * value] += count * weight
        ways = dict(sorted(summed.items()))
    return ways


def _term(term: str) -> Dice:
    if term.isdecimal() and len(term) < 10:
        return Dice(0, 1, offset=int(term))
    return parse_dice(re.sub(_LETTER, "d", term.lower(), count=1))
