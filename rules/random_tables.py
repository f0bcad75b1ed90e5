"""Tables whose results roll on. site/tools/common/random-tables.js is the counterpart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.errors import RuleError
from rules.throws import RandomNumbers, Throw, weighted_index

# For one finished result.
MOST_ROLLS = 5_000
MOST_MEAN_ROLLS = 200
ONCE = Throw.fixed(1)


@dataclass(frozen=True)
class TableRoll:
    """Rolls on the table at this place in the list of all tables, parted by `joint`."""

    table: int
    times: Throw = ONCE
    joint: str = ", "
    distinct: bool = False
    """No result comes up twice."""


ResultPart = str | Throw | TableRoll


class TableFace(NamedTuple):
    """`total` is None where no dice are thrown. `result` is a place among the table's results."""

    total: int | None
    weight: float
    result: int


@dataclass(frozen=True)
class RandomTable:
    title: str
    notation: str
    faces: Sequence[TableFace]
    results: Sequence[Sequence[ResultPart]]


class RollStep(NamedTuple):
    """One throw on the way to a result: on a table, or else of a cell's own dice."""

    table: int | None
    notation: str
    total: int


@dataclass
class Rolled:
    text: str = ""
    steps: list[RollStep] = field(default_factory=list)


def finished(
    tables: Sequence[RandomTable], parts: Sequence[ResultPart], numbers: RandomNumbers
) -> Rolled:
    """`parts` with every roll made, from left to right."""
    texts: list[str] = []
    steps: list[RollStep] = []
    waiting: list[ResultPart | RollStep] = list(reversed(parts))
    rolls = 0
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            texts.append(part)
        elif isinstance(part, RollStep):
            steps.append(part)
        elif isinstance(part, Throw):
            steps.append(RollStep(None, part.notation, part.total(numbers)))
            texts.append(str(steps[-1].total).replace("-", "−"))
        else:
            times = part.times.total(numbers)
            if part.times.notation:
                steps.append(RollStep(None, part.times.notation, times))
            rolls += max(1, times)
            if rolls > MOST_ROLLS:
                cause = f"This result is not finished after {MOST_ROLLS:,} rolls."
                raise RuleError(cause, "Let fewer rows roll again.")
            waiting += reversed(_results(tables[part.table], part, times, numbers))
    return Rolled("".join(texts), steps)


def _results(
    table: RandomTable, roll: TableRoll, times: int, numbers: RandomNumbers
) -> list[ResultPart | RollStep]:
    parts: list[ResultPart | RollStep] = []
    faces = table.faces
    for repeat in range(times):
        if not faces:
            break
        is_sure = len(faces) == 1
        face = faces[0 if is_sure else weighted_index([each.weight for each in faces], numbers)]
        if repeat:
            parts.append(roll.joint)
        if face.total is not None:
            parts.append(RollStep(roll.table, table.notation, face.total))
        parts += table.results[face.result]
        if roll.distinct:
            faces = [each for each in faces if each.result != face.result]
    return parts


def endless_tables(tables: Sequence[RandomTable]) -> set[int]:
    """Those on which no roll can ever be finished."""
    # Each result waits for the tables that it is sure to roll on.
    awaited: dict[tuple[int, int], set[int]] = {}
    awaiting: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for index, table in enumerate(tables):
        for result in {face.result for face in table.faces}:
            rolls = (part for part in table.results[result] if isinstance(part, TableRoll))
            awaited[index, result] = {roll.table for roll in rolls if roll.times.least > 0}
            for other in awaited[index, result]:
                awaiting[other].append((index, result))
    ending = {index for (index, _), others in awaited.items() if not others}
    news = list(ending)
    while news:
        ended = news.pop()
        for index, result in awaiting[ended]:
            awaited[index, result].discard(ended)
            if not awaited[index, result] and index not in ending:
                ending.add(index)
                news.append(index)
    return set(range(len(tables))) - ending


def mean_rolls(tables: Sequence[RandomTable]) -> list[float]:
    """About how many rolls each table's result takes. Counting stops past MOST_MEAN_ROLLS."""
    further = [_further_rolls(table) for table in tables]
    means = [1.0] * len(tables)
    unsettled = [index for index, rolls in enumerate(further) if rolls]
    # The means only grow, and those of a loop that runs away grow by about one or more each time.
    for _ in range(5 * MOST_MEAN_ROLLS):
        growth = 0.0
        for index in unsettled:
            mean = 1 + sum(count * means[other] for other, count in further[index].items())
            growth, means[index] = max(growth, mean - means[index]), mean
        unsettled = [index for index in unsettled if means[index] <= MOST_MEAN_ROLLS]
        if growth < 1e-6:
            break
    return means


def _further_rolls(table: RandomTable) -> dict[int, float]:
    """How often, on average, one of its results rolls on each table."""
    whole = sum(face.weight for face in table.faces)
    counts: defaultdict[int, float] = defaultdict(float)
    for face in table.faces:
        for part in table.results[face.result]:
            if isinstance(part, TableRoll):
                counts[part.table] += face.weight / whole * max(0, float(part.times.mean))
    return counts
