"""Tables and grids of odds: neutral values of ids and exact numbers."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice, product
from math import prod

from rules import limits
from rules.domains import parse_values
from rules.engine import Odds, Rules, with_values
from rules.errors import RuleError, unknown_name
from rules.ids import RuleId
from rules.kinds import KindLookup
from rules.meter import TooMuchWork
from rules.program import COLUMN, TablePlan
from rules.tree import Check, Domain, Scope
from rules.values import Scalar, Type, Value

Axes = Mapping[str, Domain]
Case = Mapping[str, Scalar]

_SAMPLE, _MOST_SCATTERED = 32, 10_000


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


def _with_entry_keys(rules: Rules, axes: Axes, choices: Mapping[str, str]) -> dict[str, str]:
    """An entry may be asked for by its name in any language, or as giant_rat."""
    result = dict(choices)
    for name in choices.keys() & axes.keys():
        kind = rules.program.lookups.get(axes[name].type.lookup or "")
        if isinstance(kind, KindLookup):
            result[name] = ",".join(kind.find(each) or each for each in choices[name].split(","))
    return result


def positions(axes: Axes) -> Iterator[dict[str, Scalar]]:
    """Every combination of the axes' values, the last axis changing fastest."""
    _size(axes)
    for values in product(*(axis.values for axis in axes.values())):
        yield dict(zip(axes, values, strict=True))


def scattered(axes: Axes) -> Iterator[dict[str, Scalar]]:
    """Combinations in a fixed but mixed order: all, or else as many as anyone will try."""
    size, mixer = count_positions(axes), random.Random(0)
    numbers: Iterable[int]
    if size <= _MOST_SCATTERED:
        numbers = mixer.sample(range(size), size)
    else:
        numbers = (mixer.randrange(size) for _ in range(_MOST_SCATTERED))
    for number in numbers:
        case = {}
        for name, axis in axes.items():
            number, index = divmod(number, len(axis.values))
            case[name] = axis.values[index]
        yield case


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


def _too_much(size: int) -> TooMuchWork:
    return TooMuchWork(
        f"This is too much to compute at once: the dice fall too many ways in {size:,} cases.",
        "Narrow the ranges, or add dice of one kind into one roll, such as 4d20.",
    )


def _counted_work(counting: Rules, compute: Callable[[Case], object], cases: Iterable[Case]) -> int:
    """The falls of the dice are counted, and none is read, so that a refusal comes at once."""
    start = counting.meter.done
    for case in cases:
        try:
            compute(case)
        except TooMuchWork:
            raise
        except RuleError:
            pass  # The real computation reports any other fault, and knows its true values.
        if counting.meter.done - start > limits.TABLE_WORK:
            break
    return counting.meter.done - start


def _require_affordable(rules: Rules, plan: TablePlan, axes: Axes) -> None:
    """Cells may share their odds, so a table whose corners are costly has them all counted."""
    counting, size = rules.only_counting(), _size(axes)
    cell = partial(_cell, counting, plan)
    corners = [{name: axis.values[end] for name, axis in axes.items()} for end in (0, -1)]
    work = _counted_work(counting, cell, corners)
    if work * size > limits.TABLE_WORK:
        work += _counted_work(counting, cell, positions(axes))
    if work > limits.TABLE_WORK:
        raise _too_much(size)


def odds_work(rules: Rules, check: str, axes: Axes) -> int:
    """About how much work a check's odds take over all of `axes`, judged from a sample."""
    counting, size = rules.only_counting(), count_positions(axes)
    odds = partial(counting.odds, check)
    sample = list(islice(scattered(axes), _SAMPLE))
    first, later = sample[: _SAMPLE // 2], sample[_SAMPLE // 2 :]
    # The first cases pay for the pools that later ones find ready.
    work = _counted_work(counting, odds, first)
    if later and work <= limits.TABLE_WORK:
        work += _counted_work(counting, odds, later) * (size - len(first)) // len(later)
    return work


def compute_table(
    rules: Rules, name: str, choices: Mapping[str, str] | None = None
) -> ComputedTable:
    """One of the game's tables, optionally over other values (see `narrowed`)."""
    return _computed(rules, name, tuple((choices or {}).items()))


@lru_cache(maxsize=128)  # Every document, in every language, asks for the same tables.
def _computed(rules: Rules, name: str, choices: tuple[tuple[str, str], ...]) -> ComputedTable:
    plan = table_plan(rules, name)
    axes = narrowed(plan.axes, _with_entry_keys(rules, plan.axes, dict(choices)))
    try:
        _require_affordable(rules, plan, axes)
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


def usual_inputs(check: Check) -> dict[str, Domain]:
    """An input that has a default keeps to it."""
    return {
        name: domain if domain.default is None else replace(domain, values=(domain.default,))
        for name, domain in check.inputs.items()
    }


def odds_grid(
    rules: Rules, check: str, choices: Mapping[str, str]
) -> Sequence[tuple[dict[str, Scalar], Odds]]:
    """A check's odds for each combination of inputs.

    An input that `choices` leaves out takes its default, else its whole declared range.
    """
    usual = usual_inputs(rules.check(check))
    axes = narrowed(usual, _with_entry_keys(rules, usual, choices), "input")
    size = _size(axes)
    if size > 1 and odds_work(rules, check, axes) > limits.TABLE_WORK:
        raise _too_much(size).at(("checks", check))
    grid, chances = [], 0
    with rules.meter.allowing(limits.TABLE_WORK):
        for inputs in positions(axes):
            odds = rules.odds(check, inputs)
            grid.append((inputs, odds))
            chances += len(odds)
            if chances > limits.CHANCES:
                raise RuleError(f"This is over {limits.CHANCES:,} chances.", "Narrow the ranges.")
    return grid
