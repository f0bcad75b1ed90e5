"""A check that rolls again until it ends, solved exactly even where its states come round."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules import limits, tree
from rules.errors import RuleError
from rules.falls import Falls
from rules.meter import Meter, TooMuchWork
from rules.values import Value, plain

State = tuple[Value, ...]
# Beside the states and the ends that a state leads to, the rolls that it takes to get there.
_ROLLS = "rolls"
_TOO_LARGE = (
    "Keep the state within narrower bounds, or let the dice fall fewer ways: "
    "count(roll, face > 10) has two answers, where roll > 10 looks at every total."
)


@dataclass(frozen=True)
class _End:
    result: Value | None


def solve(
    check: tree.Check,
    repetition: tree.Repetition,
    world: tree.World,
    inputs: Mapping[str, Value],
    falls: Callable[[Mapping[str, Value]], Falls],
) -> tuple[dict[Any, Fraction], Fraction]:
    """The chance of each result, and the mean number of rolls."""
    names = list(repetition.start)

    waiting: dict[State, tuple[Falls, int]] = {}
    promised = 0

    def find(state: State) -> None:
        """Its work is counted as soon as it is found, so that a refusal comes early."""
        nonlocal promised
        own = falls({**inputs, **dict(zip(names, state, strict=True))})
        waiting[state] = own, own.least_work()
        promised += waiting[state][1]
        world.meter.require(promised, _TOO_LARGE)

    def leads_to(state: State) -> dict[Any, Fraction]:
        nonlocal promised
        before = dict(zip(names, state, strict=True))

        def read(scope: tree.Scope) -> State | _End:
            changed = {name: _filled(each, scope) for name, each in repetition.next.items()}
            after = tree.Scope(world, {**scope.names, **changed})
            if _filled(repetition.until, after):
                return _End(check.result.value_within_allowance(after))
            return tuple((before | changed).values())

        world.meter.spend(limits.STATE_WORK)
        own, work = waiting.pop(state)
        promised -= work
        return {**own.chances(read), _ROLLS: Fraction(1)}

    start = tuple(_filled(each, tree.Scope(world, inputs)) for each in repetition.start.values())
    find(start)
    states, rows = [start], dict[State, dict[Any, Fraction]]()
    for state in states:
        rows[state] = leads_to(state)
        for target in rows[state]:
            if isinstance(target, tuple) and target not in rows and target not in waiting:
                if len(states) == limits.STATES:
                    raise _too_many_states(names, states)
                states.append(target)
                find(target)
    row = _eliminated(rows, start, names, world.meter)
    rolls = row.pop(_ROLLS)
    return {end.result: chance for end, chance in row.items()}, rolls


def _filled(formula: tree.Formula, scope: tree.Scope) -> Value:
    if (value := formula.value_within_allowance(scope)) is None:
        raise RuleError("This gives a blank.", "Fill the lookup cell that it reads.", formula.path)
    return value


def _eliminated(
    rows: dict[State, dict[Any, Fraction]], start: State, names: list[str], meter: Meter
) -> dict[Any, Fraction]:
    """Each state in turn is taken out, and whatever led to it leads on to where it did."""
    entrance: dict[Any, Fraction] = {start: Fraction(1)}
    sources: dict[Any, dict[State | None, dict[Any, Fraction]]] = defaultdict(dict)
    sources[start][None] = entrance
    for state, row in rows.items():
        for target in row:
            sources[target][state] = row
    for state, row in rows.items():
        leaving = 1 - row.pop(state, Fraction(0))
        if not leaving:
            raise RuleError(
                f"This check may never end{_once(names, state)}.",
                "Make sure that an outcome, or `until`, can always be reached.",
            )
        sources[state].pop(state, None)
        for target in row:
            del sources[target][state]
        for source, earlier in sources.pop(state).items():
            share = earlier.pop(state) / leaving
            # Long fractions take longer to add.
            meter.spend(len(row) * (limits.FRACTION_WORK + share.denominator.bit_length() // 32))
            for target, chance in row.items():
                earlier[target] = earlier.get(target, 0) + share * chance
                sources[target][source] = earlier
    return entrance


def _once(names: list[str], state: State) -> str:
    values = ", ".join(f"{name}={plain(value)}" for name, value in zip(names, state, strict=True))
    return f", once it has come to {values}" if values else ""


def _too_many_states(names: list[str], states: list[State]) -> RuleError:
    sizes = [len(set(column)) for column in zip(*states, strict=True)]
    widest = names[sizes.index(max(sizes))]
    return TooMuchWork(
        f"This check may never end: it has more than {limits.STATES:,} states.",
        f"Keep {widest} within bounds, with min(…) or an outcome. To count the rolls, "
        "leave that out of `state`, and ask for mean_rolls(…).",
    )
