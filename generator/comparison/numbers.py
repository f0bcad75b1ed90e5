"""Which of a game's odds and table cells differ from another's."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod

from generator.comparison.definitions import touched
from rules import limits
from rules.engine import Rules
from rules.tables import compute_table, positions
from rules.tree import Domain
from rules.values import Scalar, Type, Value

# A check with more combinations of inputs is compared at its inputs' defaults.
_WHOLE_GRID = 5_000


@dataclass(frozen=True)
class Move:
    """One number of the check or table `id`. `outcome` is None in a table."""

    group: str
    id: str
    position: Mapping[str, Scalar]
    outcome: Scalar | None
    type: Type
    before: Value | None
    after: Value | None

    @property
    def shift(self) -> Fraction | None:
        """By how much a chance has moved; None for any other value."""
        before, after = self.before, self.after
        if self.type.kind == "chance" and isinstance(before, Fraction):
            return after - before if isinstance(after, Fraction) else None
        return None


@dataclass
class Moves:
    """`odds` come largest first. `tables` are all that print differently."""

    odds: list[Move] = field(default_factory=list)
    others: list[Move] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)


def moves(old: Rules, new: Rules) -> Moves:
    """Raises RuleError if one of the two games cannot be computed."""
    changed, result = touched(old, new), Moves()
    found: list[Move] = []
    for name, check in new.program.checks.items():
        if name in old.program.checks and changed & (check.uses | old.check(name).uses):
            with new.meter.allowing(limits.TABLE_WORK), old.meter.allowing(limits.TABLE_WORK):
                found += _check_moves(old, new, name)
    for name, plan in new.program.tables.items():
        earlier = old.program.tables.get(name)
        if earlier is None:
            continue
        is_reshaped = repr(_values(plan.axes)) != repr(_values(earlier.axes))
        is_touched = changed & (plan.uses | earlier.uses | {f"tables.{name}"})
        cells = list(_table_moves(old, new, name)) if is_touched else []
        found += cells
        result.tables += [name] * bool(cells or is_reshaped)
    for move in found:
        (result.odds if move.shift else result.others).append(move)
    result.odds.sort(key=lambda move: -abs(move.shift or Fraction()))
    return result


def _values(axes: Mapping[str, Domain]) -> dict[str, tuple[Scalar, ...]]:
    return {name: domain.values for name, domain in axes.items()}


def _check_moves(old: Rules, new: Rules, name: str) -> Iterator[Move]:
    earlier, later = old.check(name).inputs, new.check(name).inputs
    axes = {**earlier, **later}
    if prod(len(domain.values) for domain in axes.values()) > _WHOLE_GRID:
        axes = {
            name: d if d.default is None else replace(d, values=(d.default,))
            for name, d in axes.items()
        }
    for position in positions(axes):
        # A lookup's row may be in one of the games alone.
        with suppress(_Foreign):
            before = old.odds(name, _own(position, earlier))
            after = new.odds(name, _own(position, later))
            for outcome in {**after, **before}:
                was, now = (odds.get(outcome, Fraction(0)) for odds in (before, after))
                if was != now:
                    yield Move("checks", name, position, outcome, Type("chance"), was, now)


class _Foreign(Exception):
    """An input's value means nothing in this game."""


def _own(position: Mapping[str, Scalar], inputs: Mapping[str, Domain]) -> dict[str, Scalar]:
    for name, domain in inputs.items():
        value = position[name]
        is_open = domain.type.kind == "number" and not domain.type.lookup and type(value) is int
        if not is_open and value not in (*domain.values, *(domain.type.ids or ())):
            raise _Foreign
    return {name: position[name] for name in inputs}


def _table_moves(old: Rules, new: Rules, name: str) -> Iterator[Move]:
    before, after = compute_table(old, name), compute_table(new, name)
    if before.axes.keys() != after.axes.keys():
        return
    for cell, now in after.cells.items():
        position = dict(zip(after.axes, cell, strict=True))
        was = before.cells.get(tuple(position[axis] for axis in before.axes), now)
        if was != now:
            yield Move("tables", name, position, None, after.type_at(position), was, now)
