"""Dice notation, and the exact distribution of a roll."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any

from rules import limits
from rules.errors import RuleError

DIE_LETTERS = "dкд"
_NOTATION = re.compile(
    rf"""
    (?P<count> \d{{1,9}} | \(.+?\) )? \s* [{DIE_LETTERS}] \s*
    (?P<sides> \d{{1,9}} | f | % | \{{[^{{}}]*\}} | \(.+\) )
    (?: \s* (?P<explodes>!) (?P<depth>\d{{1,9}})? )?
    (?: \s* (?P<choice>kh|kl|dh|dl) (?P<chosen>\d{{1,9}})? )?
    (?: \s* (?P<offset> [+-] \s* \d{{1,9}} ) )?
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Dice:
    """One roll. `count` and `sides` are formulas where they are text."""

    count: int | str
    sides: int | str
    faces: tuple[int, ...] = ()
    depth: int = 0
    keep: int | None = None
    keep_highest: bool = True
    offset: int = 0
    drop: int = 0

    def kept(self, count: int) -> int:
        return max(0, min(count - self.drop, self.keep or count))


def is_notation(text: str) -> bool:
    return bool(_NOTATION.fullmatch(text.strip()[: limits.FORMULA_LENGTH]))


def parse_dice(notation: str) -> Dice:
    """Read `2d6`, `2к6`, `3d6kh2`, `4d6dl1`, `4dF`, `d{0,1}`, `d6!2`, `(n)d(size)` or `d8+1`."""
    text = notation.strip().replace("−", "-")
    found = _NOTATION.fullmatch(text) if len(text) <= limits.FORMULA_LENGTH else None
    if not (found and _is_one_amount(found["count"] or "") and _is_one_amount(found["sides"])):
        raise RuleError(
            f'"{notation[:60]}" is not a roll of dice.',
            "Write it like 2d6, 3d6kh2, 4dF, 5d{0,0,1}, d6!2 or (pool)d6. "
            "List different dice, as in [d6, d8], or give them a name each.",
        )
    if found["explodes"] and not found["depth"]:
        raise RuleError("Exploding dice need a depth.", "Write d6!3 for at most 3 more rolls.")
    faces = _faces(found["sides"])
    choice, chosen = (found["choice"] or "").lower(), int(found["chosen"] or 1)
    dice = Dice(
        count=_amount(found["count"] or "1"),
        sides=len(faces) or _amount("100" if found["sides"] == "%" else found["sides"]),
        faces=faces,
        depth=int(found["depth"] or 0),
        keep=chosen if choice in ("kh", "kl") else None,
        keep_highest=choice not in ("kl", "dh"),
        offset=int("".join((found["offset"] or "0").split())),
        drop=chosen if choice in ("dl", "dh") else 0,
    )
    if dice.depth > limits.EXPLOSION_DEPTH:
        raise RuleError("These dice explode too deep.", f"Use at most {limits.EXPLOSION_DEPTH}.")
    if dice.keep == 0 or (isinstance(dice.count, int) and (dice.keep or 0) > dice.count):
        raise RuleError(f'"{text}" cannot keep {dice.keep} dice.', "Keep from one to all of them.")
    if dice.drop and isinstance(dice.count, int) and dice.drop >= dice.count:
        raise RuleError(f'"{text}" drops all its dice.', "Leave at least one.")
    if isinstance(dice.count, int) and isinstance(dice.sides, int):
        work(dice, dice.count, dice.sides)
    return dice


@lru_cache(maxsize=1024)
def parse_sum(text: str) -> tuple[Dice, ...]:
    """Dice as a lookup or a character holds them: `d8`, `2d6 + d4 + 1`, or a fixed `3`."""
    # A sign parts two terms, unless it stands among a die's faces.
    parts = re.split(r"(?=[+-])(?![^{]*\})", text[: limits.FORMULA_LENGTH].replace("−", "-"))
    terms = [re.sub(r"^\+\s*|(?<=^-)\s+", "", part.strip()) for part in parts if part.strip()]
    fixed = [term for term in terms if re.fullmatch(r"-?\d{1,9}", term)]
    rolled = [term for term in terms if term not in fixed]
    is_dice = terms and all(map(is_notation, rolled)) and "(" not in text
    if not is_dice or len(text) > limits.FORMULA_LENGTH:
        raise RuleError(f'"{text[:60]}" is not a roll of dice.', "Write it like d8 or 2d6+d4+1.")
    if len(rolled) > limits.AXES:
        raise RuleError("This roll has too many parts.", f"Use at most {limits.AXES}.")
    first, *others = [*map(parse_dice, rolled)] or [Dice(0, 1)]
    return replace(first, offset=sum(map(int, fixed))), *others


def _is_one_amount(text: str) -> bool:
    """False for `(size)+(bonus)`, which must not pass for one formula in brackets."""
    return all(accumulate((mark == "(") - (mark == ")") for mark in text[:-1])) or text[0] != "("


def _amount(text: str) -> int | str:
    return int(text) if text.isdecimal() else text[1:-1]


def _faces(sides: str) -> tuple[int, ...]:
    if sides.lower() == "f":
        return (-1, 0, 1)
    if not sides.startswith("{"):
        return ()
    faces = sides[1:-1].split(",")
    if not all(re.fullmatch(r"\s*[+-]?\d+\s*", face) for face in faces):
        raise RuleError(f"The faces {sides} are not all whole numbers.", "Write {0,0,1}, say.")
    if re.search(r"\d{10}", sides):
        raise RuleError(f"A face of {sides[:60]} is too large.", "Keep each under 10 digits.")
    return tuple(map(int, faces))


def work(dice: Dice, count: int, sides: int) -> int:
    """About how many steps `weights` takes. Refuses a roll that takes too many."""
    if not 1 <= sides <= limits.DIE_SIDES:
        raise RuleError(f"A die cannot have {sides} sides.", f"Use 1 to {limits.DIE_SIDES}.")
    if count <= 0:
        return 0
    faces = dice.faces or (1, sides)
    results = (len(set(dice.faces)) or sides) * (dice.depth + 1)
    spread = (max(*faces, 0) - min(*faces, 0)) * (dice.depth + 1) + 1
    kept = min(dice.kept(count), limits.DICE_COUNT)
    totals = min(kept * spread, results**kept)
    steps = sum_steps(results, totals, count, kept) if count > 1 else totals * (dice.depth + 1)
    if count > limits.DICE_COUNT or steps > limits.DICE_WORK:
        raise RuleError(
            f"{count} dice of {sides} sides are too many to enumerate.",
            f"Roll fewer or smaller dice, and never more than {limits.DICE_COUNT}.",
        )
    return steps


def sum_steps(results: int, totals: int, count: int, kept: int) -> int:
    """About how many steps `summed` takes, for a die of so many `results`."""
    # Keeping walks over every way to split the pool, at a far higher cost per step.
    passes = count * kept * 10 if kept < count else count
    return totals * results * passes if count > 1 else results


def one_die(dice: Dice, sides: int) -> Mapping[int, int]:
    """The ways to roll each number, with its explosions."""
    ways = Counter(dice.faces or range(1, sides + 1))
    if not dice.depth:
        return dict(sorted(ways.items()))
    import icepool  # Commands that roll nothing are spared its start-up time.

    die = icepool.Die(ways)
    # icepool cannot explode a die whose every face explodes.
    exploded = die.explode(depth=dice.depth) if len(die) > 1 else die * (dice.depth + 1)
    return dict(exploded.items())


def summed(ways: Mapping[int, int], count: int, kept: int, keep_highest: bool) -> Any:
    """As icepool's die."""
    import icepool

    die = icepool.Die(ways)
    if kept == count:
        return count @ die
    return die.highest(count, kept) if keep_highest else die.lowest(count, kept)


@lru_cache(maxsize=256)
def weights(dice: Dice, count: int, sides: int) -> tuple[tuple[int, int], ...]:
    """Each total, lowest first, with the number of ways to roll it. No dice total 0."""
    work(dice, count, sides)
    if not dice.kept(count):
        return ((dice.offset, 1),)
    total = summed(one_die(dice, sides), count, dice.kept(count), dice.keep_highest)
    return tuple((value + dice.offset, ways) for value, ways in total.simplify().items())


@lru_cache(maxsize=1024)
def mean_total(dice: Dice) -> Fraction:
    """Of a roll whose count and sides are numbers."""
    pairs = weights(dice, int(dice.count), int(dice.sides))
    return Fraction(sum(total * ways for total, ways in pairs), sum(ways for _, ways in pairs))
