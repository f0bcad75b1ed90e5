"""Tables and grids of odds: neutral values of ids and exact numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import prod

from rules import limits
from rules.domains import parse_values
from rules.engine import Odds, Rules, with_values
from rules.errors import RuleError, unknown_name
from rules.ids import RuleId
from rules.program import COLUMN, TablePlan
from rules.tree import Domain, Scope
from rules.values import Scalar, Type, Value

Axes = Mapping[str, Domain]


@dataclass(frozen=True)
class ComputedTable:
    """`cells` is keyed by one value for each of `axes`, in order. None is a blank."""

    id: str
    axes: Axes
    cells: Mapping[tuple[Scalar, ...], Value | None]
    types: Mapping[str | None, Type]
    uses: frozenset[RuleId]

    def at(self, position: Mapping[str, Scalar]) -> Value | None:
        return self.cells[tuple(position[axis] for axis in self.axes)]

    def type_at(self, position: Mapping[str, Scalar]) -> Type:
        return self.types[None if None in self.types else str(position[COLUMN])]


def table_plan(rules: Rules, name: str) -> TablePlan:
    if name not in rules.program.tables:
        raise unknown_name(f'There is no table "{name}".', name, rules.program.tables)
    return rules.program.tables[name]


def narrowed(axes: Axes, choices: Mapping[str, str], noun: str = "axis") -> dict[str, Domain]:
    """`axes` with other values for some, each written like `3`, `-2..5` or `a,b`."""
    result = dict(axes)
    for name, text in choices.items():
        if name not in axes:
            raise unknown_name(f'There is no {noun} "{name}".', name, axes)
        try:
            result[name] = replace(axes[name], values=parse_values(text, axes[name].type))
        except RuleError as error:
            raise replace(error, cause=f"{name}: {error.cause}", path=()) from None
    return result


def positions(axes: Axes) -> Iterator[dict[str, Scalar]]:
    """Every combination of the axes' values, the last axis changing fastest."""
    _size(axes)
    for values in product(*(axis.values for axis in axes.values())):
        yield dict(zip(axes, values, strict=True))


def count_positions(axes: Axes) -> int:
    return prod(len(axis.values) for axis in axes.values())


def _size(axes: Axes) -> int:
    count = count_positions(axes)
    if count > limits.TABLE_CELLS:
        raise RuleError(
            f"{count:,} combinations are too many.",
            f"Narrow the ranges to at most {limits.TABLE_CELLS:,}.",
        )
    return count


def compute_table(
    rules: Rules, name: str, choices: Mapping[str, str] | None = None
) -> ComputedTable:
    """One of the game's tables, optionally over other values (see `narrowed`)."""
    return _computed(rules, name, tuple((choices or {}).items()))


@lru_cache(maxsize=128)  # Every document, in every language, asks for the same tables.
def _computed(rules: Rules, name: str, choices: tuple[tuple[str, str], ...]) -> ComputedTable:
    plan = table_plan(rules, name)
    axes = narrowed(plan.axes, dict(choices))
    try:
        with rules.meter.allowing(limits.TABLE_WORK):
            rules.meter.spend(_size(axes) * max(each.work for each in plan.formulas.values()))
            cells = {tuple(at.values()): _cell(rules, plan, at) for at in positions(axes)}
    except RuleError as error:
        raise error.at(("tables", name)) from None
    types = {column: formula.type for column, formula in plan.formulas.items()}
    return ComputedTable(name, axes, cells, types, plan.uses | {RuleId("tables", name)})


def _cell(rules: Rules, plan: TablePlan, position: Mapping[str, Scalar]) -> Value | None:
    switches = {axis: value for axis, value in position.items() if axis in rules.constants}
    if None not in plan.formulas:
        switches.pop(COLUMN, None)
    formula = plan.formulas.get(None) or plan.formulas[str(position[COLUMN])]
    try:
        return formula.value(Scope(rules.with_constants(switches) if switches else rules, position))
    except RuleError as error:
        raise with_values(error, position) from None


def odds_grid(
    rules: Rules, check: str, choices: Mapping[str, str]
) -> Sequence[tuple[dict[str, Scalar], Odds]]:
    """A check's odds for each combination of inputs.

    An input that `choices` leaves out takes its default, else its whole declared range.
    """
    declared = {
        name: domain if domain.default is None else replace(domain, values=(domain.default,))
        for name, domain in rules.check(check).inputs.items()
    }
    grid, chances = [], 0
    with rules.meter.allowing(limits.TABLE_WORK):
        for inputs in positions(narrowed(declared, choices, "input")):
            odds = rules.odds(check, inputs)
            grid.append((inputs, odds))
            chances += len(odds)
            if chances > limits.CHANCES:
                raise RuleError(f"This is over {limits.CHANCES:,} chances.", "Narrow the ranges.")
    return grid
