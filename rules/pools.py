"""The dice and cards of one roll, once the inputs have said how many and which."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rules import dice, limits, tree
from rules.errors import RuleError
from rules.lookups import Lookup
from rules.values import Value

COPIES = "copies"


class DieFace(NamedTuple):
    """A number on a die, or the key of a row of `lookup`."""

    value: int | str
    lookup: Lookup | None = None


Faces = tuple[tuple[DieFace, int], ...]


@dataclass(frozen=True)
class Handful:
    """Dice that are all alike, or cards from one deck. `faces` has the ways to get each."""

    faces: Faces
    count: int
    kept: int
    keep_highest: bool = True
    offset: int = 0
    is_drawn: bool = False
    notation: dice.Dice | None = field(default=None, compare=False)
    """For numbered dice: as they are written, with numbers for their count and sides."""


def handfuls(roll: tree.Roll, scope: tree.Scope) -> tuple[Handful, ...]:
    found = []
    for part in roll.parts:
        try:
            for handful in _before_rerolls(part.dice, scope):
                found.append(_rerolled(handful, part, roll, scope))
        except RuleError as error:
            raise error.at(part.path) from None
    if sum(handful.count for handful in found) > limits.DICE_COUNT:
        raise RuleError("This pool has too many dice.", f"Roll at most {limits.DICE_COUNT}.")
    return tuple(found)


def fallen_handfuls(pool: tuple[Handful, ...], values: list[Value]) -> tuple[Handful, ...]:
    """Dice that have fallen already, as in a worked example: all of them, or those kept."""
    rolled, kept = sum(each.count for each in pool), sum(each.kept for each in pool)
    if len(values) not in (rolled, kept):
        raise RuleError(
            f"This roll has {rolled} dice or cards, and {len(values)} are listed.",
            "List each of them.",
        )
    rest, found = iter(values), list[Handful]()
    for handful in pool:
        shown = list(islice(rest, handful.count if len(values) == rolled else handful.kept))
        faces: dict[Value, DieFace] = {face.value: face for face, _ in handful.faces}
        for value in shown:
            if value not in faces:
                fix = "List faces that they have, in the order of the pool's parts."
                raise RuleError(f'These dice have no face "{value}".', fix)
        best = sorted(shown, reverse=handful.keep_highest)[: handful.kept]
        found += [Handful(((faces[value], 1),), 1, 1) for value in best]
    return (*found, Handful((), 0, 0, offset=sum(each.offset for each in pool)))


def for_each_face(
    formula: tree.Formula, faces: list[DieFace], roll: tree.Roll, scope: tree.Scope
) -> list[int]:
    """What a formula of `face` gives for each of `faces`."""
    scope.world.meter.spend(len(faces) * (formula.work + limits.RESULT_WORK))
    names = dict(scope.names)
    inner, values = tree.Scope(scope.world, names), []
    for face in faces:
        row = face.lookup.rows[face.value] if face.lookup else None
        cells = row if isinstance(row, Mapping) else {}
        names[tree.FACE] = face.value
        names |= {tree.face_column(c): cells.get(c, absent) for c, absent in roll.columns.items()}
        values.append(whole_number(formula, inner))
    return values


def whole_number(formula: tree.Formula, scope: tree.Scope) -> int:
    value = formula.value_within_allowance(scope)
    if value is None:
        raise RuleError("This roll needs a blank.", "Fill the lookup.", formula.path)
    return int(tree.number(value))


def _before_rerolls(source: tree.DiceSource, scope: tree.Scope) -> Iterator[Handful]:
    match source:
        case tree.NumberedDice(notation, count, sides):
            yield _numbered(notation, whole_number(count, scope), whole_number(sides, scope))
        case tree.WrittenDice(formula):
            text = formula.value_within_allowance(scope)
            if text is None:
                raise RuleError("The dice of this roll are blank.", "Fill the lookup.")
            for each in dice.parse_sum(str(text)):
                yield _numbered(each, int(each.count), int(each.sides))
        case tree.LookupDice(amount, lookup, is_drawn):
            size, faces = max(0, whole_number(amount, scope)), lookup_faces(lookup)
            if is_drawn and size > (cards := sum(ways for _, ways in faces)):
                cause = f"{size} cards cannot be drawn from {lookup.name}, which has {cards}."
                raise RuleError(cause, "Draw fewer, or give its rows `copies`.")
            yield Handful(faces, size, size, is_drawn=is_drawn)


@lru_cache(maxsize=256)
def _numbered(notation: dice.Dice, count: int, sides: int) -> Handful:
    dice.work(notation, count, sides)
    faces = tuple((DieFace(value), ways) for value, ways in dice.one_die(notation, sides).items())
    count = max(0, count)
    kept, sized = notation.kept(count), replace(notation, count=count, sides=sides)
    return Handful(faces, count, kept, notation.keep_highest, notation.offset, notation=sized)


@lru_cache(maxsize=256)
def lookup_faces(lookup: Lookup) -> Faces:
    faces = []
    for key, row in lookup.rows.items():
        copies = row.get(COPIES, 1) if isinstance(row, Mapping) else 1
        if type(copies) is not int or copies < 0:
            cause = f'"{copies}" is not a number of copies.'
            raise RuleError(cause, "Write 0 or more.", ("lookups", lookup.name, key, COPIES))
        if copies:
            faces.append((DieFace(key, lookup), copies))
    if not 1 <= (size := sum(ways for _, ways in faces)) <= limits.DIE_SIDES:
        cause = f"With their copies, the rows of {lookup.name} make {size:,} faces or cards."
        raise RuleError(cause, f"Use 1 to {limits.DIE_SIDES:,}.")
    return tuple(faces)


def _rerolled(handful: Handful, part: tree.RollPart, roll: tree.Roll, scope: tree.Scope) -> Handful:
    if part.reroll is None:
        return handful
    again = for_each_face(part.reroll, [face for face, _ in handful.faces], roll, scope)
    if part.times is None and all(again):
        raise RuleError("Every face is rolled again, so this never ends.", "Let one face stand.")
    # A die that is rolled again whatever it shows is as good as a new one.
    if all(again) or not any(again):
        return handful
    return replace(handful, faces=_after_rerolls(handful.faces, tuple(again), part.times))


@lru_cache(maxsize=256)
def _after_rerolls(faces: Faces, again: tuple[int, ...], times: int | None) -> Faces:
    import icepool  # Commands that roll nothing are spared its start-up time.

    die = icepool.Die({index: ways for index, (_, ways) in enumerate(faces)})
    chosen = [index for index, is_rerolled in enumerate(again) if is_rerolled]
    final = die.reroll(chosen, depth="inf" if times is None else times).simplify()
    return tuple((faces[index][0], ways) for index, ways in final.items())
