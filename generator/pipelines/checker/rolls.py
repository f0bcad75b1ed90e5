"""Rolls that are sound, but may not be what their author takes them for."""

from itertools import combinations

from generator.common.problems import Problems
from generator.game.model.game import System
from rules.pools import COPIES
from rules.tree import LookupDice, NumberedDice, Roll

_NEARLY_COPIES = {"copy", "copys", "copie", "Copies", "Copy"}


def check_rolls(game: System, problems: Problems) -> None:
    for lookup in game.rules.program.rolled_lookups:
        for column in sorted(_NEARLY_COPIES.intersection(lookup.columns)):
            problems.warning(
                game.places.at("lookups", lookup.name),
                f'The column "{column}" does not say how many faces or cards a row stands for.',
                f"If it should, write `{COPIES}`.",
            )
    for name, check in game.rules.program.checks.items():
        # A check that takes all its dice from another is answered for by that one.
        written = game.spec.checks[name].dice
        for (first, one), (second, other) in combinations(check.rolls.items(), 2):
            if first not in written and second not in written:
                continue
            place = game.places.at("checks", name, "dice", second)
            if _read_like_one_pool(one, other):
                problems.notice(
                    place,
                    f"{first} and {second} are separate rolls, and not two readings of one pool.",
                    "To read the same dice twice, name them once, and write highest(POOL), "
                    "highest(POOL, 2) or count(POOL, face == 6).",
                )
            elif shared := _decks(one) & _decks(other):
                problems.notice(
                    place,
                    f"{first} and {second} are separate draws, each from all of {min(shared)}, "
                    "so both may get the same card.",
                    "If that cannot happen, draw all the cards under one name.",
                )


def _read_like_one_pool(one: Roll, other: Roll) -> bool:
    """Whether both roll the same handful of dice, but keep or number them differently."""
    match [part.dice for part in one.parts], [part.dice for part in other.parts]:
        case [NumberedDice(a)], [NumberedDice(b)]:
            is_same_handful = (a.count, a.sides) == (b.count, b.sides) and a.count != 1
            readings = {(each.faces, each.keep, each.drop, each.keep_highest) for each in (a, b)}
            return is_same_handful and len(readings) == 2
    return False


def _decks(roll: Roll) -> set[str]:
    sources = (part.dice for part in roll.parts)
    return {each.lookup.name for each in sources if isinstance(each, LookupDice) and each.is_drawn}
