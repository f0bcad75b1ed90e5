"""The ways that a pool can answer a few questions, with no more of it tracked than they need.

Sums and counts of dice are added up a die at a time. Anything else goes through the faces in
order, deciding how many dice show each.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb, prod
from operator import add
from typing import Any, NamedTuple

from rules import dice, limits
from rules.errors import RuleError
from rules.meter import Meter, TooMuchWork
from rules.pools import DieFace, Handful
from rules.tree import ReadingKind

Answers = tuple[int, ...]


@dataclass(frozen=True)
class Question:
    """`values` is what each face adds to a "sum", in the order of `faces_of`."""

    kind: ReadingKind
    size: int = 1
    values: tuple[int, ...] = ()


class _Group(NamedTuple):
    """The dice that show one value, and how many of the pool's are higher and lower."""

    value: Any
    dice: int
    higher: int
    lower: int


class _Fold(NamedTuple):
    """A state is a tuple that starts with the answer so far. `step` takes the question's size."""

    start: tuple[Any, ...]
    step: Callable[[Any, _Group, int], tuple[Any, ...]]


def _highest(state: tuple[int], group: _Group, size: int) -> tuple[int]:
    return (state[0] + group.value * max(0, min(group.dice, size - group.higher)),)


def _lowest(state: tuple[int], group: _Group, size: int) -> tuple[int]:
    return (state[0] + group.value * max(0, min(group.dice, size - group.lower)),)


def _largest_set(state: tuple[int], group: _Group, _: int) -> tuple[int]:
    return (max(state[0], group.dice),)


def _set_face(state: tuple[int, int], group: _Group, _: int) -> tuple[int, int]:
    is_better = group.dice and (group.dice, group.value) > (state[1], state[0])
    return (group.value, group.dice) if is_better else state


def _sets(state: tuple[int], group: _Group, size: int) -> tuple[int]:
    return (state[0] + 1,) if group.dice >= max(1, size) else state


def _longest_run(state: tuple[int, int, int], group: _Group, _: int) -> tuple[int, int, int]:
    longest, length, last = state
    if not group.dice:
        return longest, 0, 0
    length = length + 1 if abs(last - group.value) == 1 else 1
    return max(longest, length), length, group.value


_FOLDS: dict[ReadingKind, _Fold] = {
    "highest": _Fold((0,), _highest),
    "lowest": _Fold((0,), _lowest),
    "largest_set": _Fold((0,), _largest_set),
    "set_face": _Fold((0, 0), _set_face),
    "sets": _Fold((0,), _sets),
    "longest_run": _Fold((0, 0, 0), _longest_run),
}


def faces_of(pool: Sequence[Handful]) -> list[DieFace]:
    return list(dict.fromkeys(face for each in pool if each.kept for face, _ in each.faces))


def pool_ways(
    pool: Sequence[Handful], questions: Sequence[Question], meter: Meter
) -> dict[Answers, int]:
    """The ways to get each combination of answers. Only their proportions matter."""
    if len(pool) == len(questions) == 1 and (as_kept := _as_kept(pool[0], questions[0])):
        return pool_ways([as_kept], [Question("total")], meter)
    offset, faces = sum(each.offset for each in pool), faces_of(pool)
    pool = [each for each in pool if each.kept]
    added = [question for question in questions if question.kind not in _FOLDS]
    folded = [question for question in questions if question.kind in _FOLDS]
    sums = _Sums(pool, faces, added)
    drops_dice = any(each.kept < each.count for each in pool)
    needs_order = bool(folded) or (drops_dice and [each.kind for each in added] != ["total"])
    found: Mapping[Answers, int]
    if not pool or not questions:
        found = {(0,) * (1 + len(folded)): 1}
    elif needs_order or any(each.is_drawn for each in pool):
        found = _face_by_face(pool, sums, folded, needs_order or drops_dice, meter)
    else:
        found = {(packed,): ways for packed, ways in _added_up(pool, sums, meter).items()}
    result = {}
    for (packed, *others), ways in found.items():
        totals, rest = iter(sums.unpacked(packed)), iter(others)
        answers = (next(rest if each.kind in _FOLDS else totals) for each in questions)
        pairs = zip(questions, answers, strict=True)
        result[tuple(n + offset if each.kind == "total" else n for each, n in pairs)] = ways
    return result


def _as_kept(handful: Handful, question: Question) -> Handful | None:
    """Asking only for the best few is keeping them, which need not look at the others."""
    is_whole = handful.kept == handful.count and not handful.is_drawn
    if question.kind not in ("highest", "lowest") or not is_whole:
        return None
    kept = max(0, min(handful.count, question.size))
    return Handful(handful.faces, handful.count, kept, question.kind == "highest")


class _Sums:
    """Several sums as the digits of one number, since adding numbers is far the quickest."""

    def __init__(
        self, pool: Sequence[Handful], faces: list[DieFace], added: list[Question]
    ) -> None:
        kept = sum(each.kept for each in pool)
        self._columns = [
            dict(zip(faces, each.values or [int(face.value) for face in faces], strict=True))
            for each in added
        ]
        self._reaches = [kept * max(map(abs, each.values()), default=0) for each in self._columns]
        self.packed, unit = dict.fromkeys(faces, 0), 1
        for column, reach in zip(self._columns, self._reaches, strict=True):
            for face, value in column.items():
                self.packed[face] += value * unit
            unit *= 2 * reach + 1
        # Past this a browser's numbers are not exact.
        if unit > limits.LARGEST_NUMBER:
            raise RuleError("This pool's sums are too many or too large.", "Ask for fewer.")

    def unpacked(self, packed: int) -> list[int]:
        totals = []
        for reach in self._reaches:
            packed, digit = divmod(packed + reach, 2 * reach + 1)
            totals.append(digit - reach)
        return totals

    def most_results(self, pool: Sequence[Handful]) -> int:
        """No more than fit between each sum's ends, nor than there are sets of faces."""
        spans = [0] * len(self._columns)
        sets = 1
        for handful in pool:
            for index, column in enumerate(self._columns):
                values = [column[face] for face, _ in handful.faces]
                spans[index] += handful.kept * (max(values) - min(values))
            unlike = len({self.packed[face] for face, _ in handful.faces})
            sets *= comb(unlike + handful.kept - 1, handful.kept)
        return min(sets, prod(span + 1 for span in spans))


def _merged(handful: Handful, key: Callable[[DieFace], Any]) -> Counter[Any]:
    ways: Counter[Any] = Counter()
    for face, count in handful.faces:
        ways[key(face)] += count
    return ways


def _added_up(pool: Sequence[Handful], sums: _Sums, meter: Meter) -> Mapping[int, int]:
    each_die = [_merged(handful, sums.packed.__getitem__) for handful in pool]
    work = 0
    for index, (handful, die) in enumerate(zip(pool, each_die, strict=True)):
        results = sums.most_results([handful])
        steps = dice.sum_steps(len(die), results, handful.count, handful.kept)
        work += steps // limits.DICE_STEPS_PER_WORK
        if index:
            work += results * sums.most_results(pool[:index])
    meter.spend(work)
    first, *others = (
        dice.summed(die, handful.count, handful.kept, handful.keep_highest)
        for handful, die in zip(pool, each_die, strict=True)
    )
    total: Mapping[int, int] = sum(others, first).simplify()
    return total


def _face_by_face(
    pool: Sequence[Handful], sums: _Sums, folded: list[Question], by_value: bool, meter: Meter
) -> Mapping[Answers, int]:
    import icepool  # Commands that roll nothing are spared its start-up time.

    def kind_of(face: DieFace) -> tuple[bool, int | str, int]:
        """Faces that no question tells apart are of one kind."""
        value = face.value if by_value else 0
        return isinstance(value, str), value, sums.packed[face]

    kinds = sorted({kind_of(face) for face in sums.packed})
    if len(kinds) > limits.POOL_FACES:
        cause = f"This pool has {len(kinds):,} different faces, too many to look at one by one."
        raise TooMuchWork(cause, f"Use at most {limits.POOL_FACES}, or ask only counts and sums.")
    numbers = {kind: number for number, kind in enumerate(kinds)}
    sources = []
    for handful in pool:
        ways = _merged(handful, lambda face: numbers[kind_of(face)])
        if handful.is_drawn:
            sources.append(icepool.Deck(ways).deal(handful.count))
        else:
            sources.append(icepool.Die(ways).pool(handful.count))
    # Dice are dropped here, as icepool loses its way in a pool that keeps from both ends.
    drops_dice = any(each.kept < each.count for each in pool)
    size = sum(each.kept for each in pool)
    folds = [(_FOLDS[question.kind].step, question.size) for question in folded]

    def step(state: Any, direction: int, number: int, counts: tuple[int, ...]) -> Any:
        """`waiting` are the kept dice of this value that earlier kinds have shown."""
        packed, waiting, seen, shown, states = state
        count = sum(counts)
        if drops_dice:
            before, shown = shown, tuple(map(add, shown, counts))
            count = _kept_among(pool, shown, direction) - _kept_among(pool, before, direction)
        _, value, adds = kinds[number]
        packed, waiting = packed + adds * count, waiting + count
        if not folds:
            return packed, 0, 0, shown, states
        if 0 <= number + direction < len(kinds) and kinds[number + direction][1] == value:
            return packed, waiting, seen, shown, states
        unseen = size - seen - waiting
        higher, lower = (seen, unseen) if direction < 0 else (unseen, seen)
        group = _Group(value, waiting, higher, lower)
        states = [fold(each, group, n) for (fold, n), each in zip(folds, states, strict=True)]
        return packed, 0, seen + waiting, shown, tuple(states)

    start = 0, 0, 0, (0,) * len(pool), tuple(_FOLDS[question.kind].start for question in folded)
    # Even with nothing to remember, each face has this many ways to split the dice that are left.
    splits = prod(each.count + 1 for each in pool)
    with meter.allowing(limits.POOL_WORK):
        meter.require((len(kinds) - 1) * splits * limits.POOL_STEP_WORK // 4)
        evaluator = _evaluator_class()(start, step, meter)
        answers: Mapping[Answers, int] = evaluator.evaluate(*sources).simplify()
    return {tuple(each): ways for each, ways in answers.items()}


def _kept_among(pool: Sequence[Handful], shown: Sequence[int], direction: int) -> int:
    """How many count, of the first dice of each handful. A `direction` of -1 is from the top."""
    return sum(
        min(dice, handful.kept)
        if handful.keep_highest == (direction < 0)
        else max(0, dice - (handful.count - handful.kept))
        for handful, dice in zip(pool, shown, strict=True)
    )


@cache
def _evaluator_class() -> Any:
    import icepool

    class Evaluator(icepool.MultisetEvaluator):  # type: ignore[misc]
        def __init__(self, start: Any, step: Callable[..., Any], meter: Meter) -> None:
            self._start, self._step, self._spend = start, step, meter.spend

        def initial_state(self, *_: Any) -> Any:
            return self._start

        def next_state(self, state: Any, direction: int, number: int, *counts: int) -> Any:
            self._spend(limits.POOL_STEP_WORK)
            return self._step(state, direction, number, counts)

        def final_outcome(self, state: Any, *_: Any) -> Answers:
            packed, *_, states = state
            return packed, *(each[0] for each in states)

    return Evaluator
