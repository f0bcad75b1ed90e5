"""Dice notation, and the exact distribution of a roll."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from rules import limits
from rules.errors import RuleError

DIE_LETTERS = "dкд"
_NOTATION = re.compile(
    rf"""
    (?P<count> \d{{1,9}} | \(.+?\) )? \s* [{DIE_LETTERS}] \s*
    (?P<sides> \d{{1,9}} | f | % | \{{[^{{}}]*\}} | \(.+\) )
    (?: \s* (?P<explodes>!) (?P<depth>\d{{1,9}})? )?
    (?: \s* k (?P<end>[hl]) (?P<keep>\d{{1,9}})? )?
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


def parse_dice(notation: str) -> Dice:
    """Read `2d6`, `2к6`, `3d6kh2`, `4dF`, `5d{0,0,1}`, `d6!2`, `(pool)d(size)` or `d8+1`."""
    text = notation.strip().replace("−", "-")
    found = _NOTATION.fullmatch(text) if len(text) <= limits.FORMULA_LENGTH else None
    if not (found and _is_one_amount(found["count"] or "") and _is_one_amount(found["sides"])):
        raise RuleError(
            f'"{notation[:60]}" is not a roll of dice.',
            "Write it like 2d6, 3d6kh2, 4dF, 5d{0,0,1}, d6!2 or (pool)d6. "
            "Give different dice a name each, and add them in a formula.",
        )
    if found["explodes"] and not found["depth"]:
        raise RuleError("Exploding dice need a depth.", "Write d6!3 for at most 3 more rolls.")
    faces = _faces(found["sides"])
    dice = Dice(
        count=_amount(found["count"] or "1"),
        sides=len(faces) or _amount("100" if found["sides"] == "%" else found["sides"]),
        faces=faces,
        depth=int(found["depth"] or 0),
        keep=int(found["keep"] or 1) if found["end"] else None,
        keep_highest=(found["end"] or "h").lower() == "h",
        offset=int("".join((found["offset"] or "0").split())),
    )
    if dice.depth > limits.EXPLOSION_DEPTH:
        raise RuleError("These dice explode too deep.", f"Use at most {limits.EXPLOSION_DEPTH}.")
    if dice.keep == 0 or (isinstance(dice.count, int) and (dice.keep or 0) > dice.count):
        raise RuleError(f'"{text}" cannot keep {dice.keep} dice.', "Keep from one to all of them.")
    if isinstance(dice.count, int) and isinstance(dice.sides, int):
        work(dice, dice.count, dice.sides)
    return dice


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
    if not all(re.fullmatch(r"\s*[+-]?\d{1,9}\s*", face) for face in faces):
        raise RuleError(f"The faces {sides} are not all whole numbers.", "Write {0,0,1}, say.")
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
    summed = min(count, dice.keep or count, limits.DICE_COUNT)
    totals = min(summed * spread, results**summed)
    # Keeping walks over every way to split the pool, at a far higher cost per step.
    passes = count * summed * 10 if summed < count else count
    steps = totals * (results * passes if count > 1 else dice.depth + 1)
    if count > limits.DICE_COUNT or steps > limits.DICE_WORK:
        raise RuleError(
            f"{count} dice of {sides} sides are too many to enumerate.",
            f"Roll fewer or smaller dice, and never more than {limits.DICE_COUNT}.",
        )
    return steps


@lru_cache(maxsize=256)
def weights(dice: Dice, count: int, sides: int) -> tuple[tuple[int, int], ...]:
    """Each total, lowest first, with the number of ways to roll it. No dice total 0."""
    if not work(dice, count, sides):
        return ((dice.offset, 1),)
    import icepool  # Commands that roll nothing are spared its start-up time.

    die = icepool.Die(dice.faces or range(1, sides + 1))
    if dice.depth:
        # icepool cannot explode a die whose every face explodes.
        die = die.explode(depth=dice.depth) if len(die) > 1 else die * (dice.depth + 1)
    if dice.keep is None or dice.keep >= count:
        total = count @ die
    elif dice.keep_highest:
        total = die.highest(count, dice.keep)
    else:
        total = die.lowest(count, dice.keep)
    return tuple((value + dice.offset, ways) for value, ways in total.simplify().items())
