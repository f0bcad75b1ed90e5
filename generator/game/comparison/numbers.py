"""Which of a game's odds and table cells differ from another's."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from generator.game.comparison.definitions import touched
from rules import limits
from rules.engine import Rules
from rules.errors import RuleError
from rules.estimates import Estimate, difference
from rules.ids import SAMPLED, RuleId
from rules.tables import Axes, compute_table, count_positions, positions
from rules.values import Scalar, Type, Value

# A check with more combinations of inputs is compared at its inputs' defaults.
_WHOLE_GRID = 5_000
_CHANCE = Type("chance")


@dataclass(frozen=True)
class Move:
    """One number of the check or table `id`. `outcome` is None in a table, and for mean rolls."""

    group: str
    id: str
    position: Mapping[str, Scalar]
    outcome: Scalar | None
    type: Type
    before: Value | None
    after: Value | None
    remoteness: float

    @property
    def shift(self) -> Fraction | None:
        """By how much a chance has moved; None for any other value."""
        before, after = self.before, self.after
        if self.type.kind == "chance" and isinstance(before, Fraction):
            if isinstance(before, Estimate) and isinstance(after, Estimate):
                return difference(before, after)
            return after - before if isinstance(after, Fraction) else None
        return None


@dataclass
class Moves:
    """`odds` come largest first. `tables` are all that print differently.

    `faults` say what could not be computed in one of the games, and so is not compared whole.
    """

    odds: list[Move] = field(default_factory=list)
    others: list[Move] = field(default_factory=list)
    mean_rolls: list[Move] = field(default_factory=list)
    sampled: list[Move] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)
    faults: list[RuleError] = field(default_factory=list)


def moves(old: Rules, new: Rules, with_sampled: bool = False) -> Moves:
    """Tables of fights take long to sample, and so are compared only if that is asked for."""
    changed, result = touched(old, new), Moves()
    found: list[Move] = []
    for name, check in new.program.checks.items():
        if name in old.program.checks and changed & (check.uses | old.check(name).uses):
            try:
                found += _check_moves(old, new, name)
            except RuleError as fault:
                result.faults.append(fault.at(("checks", name)))
    for name, plan in new.program.tables.items():
        if (earlier := old.program.tables.get(name)) is None:
            continue
        count = len(found)
        uses = plan.uses | earlier.uses | {RuleId("tables", name)}
        # Other foes and heroes move a sampled table, though no definition has changed.
        if with_sampled if SAMPLED in uses else changed & uses:
            try:
                found += _table_moves(old, new, name)
            except RuleError as fault:
                result.faults.append(fault.at(("tables", name)))
        if len(found) > count or repr(_values(plan.axes)) != repr(_values(earlier.axes)):
            result.tables.append(name)
    for move in found:
        others = result.mean_rolls if move.group == "checks" else result.others
        is_sampled = isinstance(move.before, Estimate) or isinstance(move.after, Estimate)
        (result.sampled if is_sampled else result.odds if move.shift else others).append(move)
    result.sampled.sort(key=_prominence)
    result.odds.sort(key=_prominence)
    return result


def _prominence(move: Move) -> tuple[Fraction, str, str, float]:
    # Of equal moves, those from the middle of the ranges are the likeliest at the table.
    return -abs(move.shift or Fraction()), move.group, move.id, move.remoteness


def foremost(found: Iterable[Move], of_each: int) -> Iterator[Move]:
    """The first few of each check or table, in their order."""
    counts = Counter[tuple[str, str]]()
    for move in found:
        counts[move.group, move.id] += 1
        if counts[move.group, move.id] <= of_each:
            yield move


def _values(axes: Axes) -> dict[str, tuple[Scalar, ...]]:
    return {name: domain.values for name, domain in axes.items()}


def _remoteness(axes: Axes) -> Callable[[Mapping[str, Scalar]], float]:
    """How far a position is from its axes' defaults, or else from their middles."""
    distances = {}
    for name, axis in axes.items():
        count, values = len(axis.values), axis.values
        usual = values.index(axis.default) if axis.default in values else (count - 1) / 2
        distances[name] = {v: abs(index - usual) / count for index, v in enumerate(values)}
    return lambda position: sum(distances[name][value] for name, value in position.items())


def _check_moves(old: Rules, new: Rules, name: str) -> Iterator[Move]:
    earlier, later = old.check(name).inputs, new.check(name).inputs
    axes = {**earlier, **later}
    if count_positions(axes) > _WHOLE_GRID:
        axes = {
            name: d if d.default is None else replace(d, values=(d.default,))
            for name, d in axes.items()
        }
    remoteness = _remoteness(axes)
    with new.meter.allowing(limits.TABLE_WORK), old.meter.allowing(limits.TABLE_WORK):
        for at in positions(axes):
            if not (_accepts(earlier, at) and _accepts(later, at)):
                continue
            old_inputs, new_inputs = ({key: at[key] for key in each} for each in (earlier, later))
            before, after = old.odds(name, old_inputs), new.odds(name, new_inputs)
            rolls = old.mean_rolls(name, old_inputs), new.mean_rolls(name, new_inputs)
            if rolls[0] != rolls[1]:
                yield Move("checks", name, at, None, Type("mean"), *rolls, remoteness(at))
            for outcome in {**after, **before}:
                was, now = (odds.get(outcome, Fraction(0)) for odds in (before, after))
                if was != now:
                    yield Move("checks", name, at, outcome, _CHANCE, was, now, remoteness(at))


def _accepts(inputs: Axes, position: Mapping[str, Scalar]) -> bool:
    """A lookup's row may be in one of the games alone, but any number can be asked for."""
    return all(
        (domain.type.kind == "number" and not domain.type.lookup and type(position[name]) is int)
        or position[name] in (*domain.values, domain.default, *(domain.type.ids or ()))
        for name, domain in inputs.items()
    )


def _table_moves(old: Rules, new: Rules, name: str) -> Iterator[Move]:
    before, after = compute_table(old, name), compute_table(new, name)
    if before.axes.keys() != after.axes.keys():
        return
    remoteness = _remoteness(after.axes)
    for cell, now in after.cells.items():
        position = dict(zip(after.axes, cell, strict=True))
        was = before.cells.get(tuple(position[axis] for axis in before.axes), now)
        if was != now:
            type_ = after.type_at(position)
            yield Move("tables", name, position, None, type_, was, now, remoteness(position))
