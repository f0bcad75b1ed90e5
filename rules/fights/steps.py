"""A fight's formulas, made quick: each remembers its answer for the values that it reads.

A fighter's values are a list, in the order of `FightPlan.names`. A turn works on a frame: the
actor's values, the situation, the working values, and then the target's values.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import itemgetter
from typing import Any

from rules import limits
from rules.chance import SPAN
from rules.engine import Rules, with_values
from rules.errors import RuleError
from rules.fight_plan import SITUATION, TARGET, FightFormula, FightPlan
from rules.tree import Scope
from rules.values import Scalar, Value
from rules.watching import Watched

Frame = list[Any]
QuickStep = Callable[[Frame, Iterator[int]], Any]
"""A formula's value in a frame, given random numbers for whatever it rolls."""

_UNKNOWN = object()


class NeedsBlank(Exception):
    """A formula cannot do without `name`, which is blank. With no name, it gives a blank itself."""

    def __init__(self, formula: FightFormula, name: str) -> None:
        self.formula, self.name = formula, name


@dataclass(frozen=True)
class Wheel:
    """A check's possible results. A random number picks the first whose threshold is above it."""

    results: Sequence[Scalar]
    thresholds: Sequence[int]

    @classmethod
    def of(cls, odds: Mapping[Scalar, Fraction]) -> "Wheel":
        possible = {result: chance for result, chance in odds.items() if chance}
        return cls(list(possible), [int(total * SPAN) for total in accumulate(possible.values())])

    def pick(self, number: int) -> Scalar:
        return self.results[bisect_right(self.thresholds, number)]


class _Fork:
    """Where a formula rolls, after the `earlier` results. Each branch is followed when it comes."""

    __slots__ = ("branches", "earlier", "results", "thresholds")

    def __init__(self, earlier: tuple[Scalar, ...], wheel: Wheel) -> None:
        self.earlier, self.results, self.thresholds = earlier, wheel.results, wheel.thresholds
        self.branches: list[Any] = [_UNKNOWN] * len(wheel.results)


class _Unrolled(Exception):
    def __init__(self, wheel: Wheel) -> None:
        self.wheel = wheel


def slots_of(plan: FightPlan) -> dict[str, int]:
    names = [*plan.names, *SITUATION, *plan.working_names, *(TARGET + n for n in plan.names)]
    return {name: slot for slot, name in enumerate(names)}


class FightSteps:
    """Makes the steps of one game's fights, under one setting of its constants."""

    def __init__(self, rules: Rules, plan: FightPlan) -> None:
        self.rules, self.plan, self.slots = rules, plan, slots_of(plan)
        self._made: dict[FightFormula, QuickStep] = {}
        self._wheels: dict[tuple[str, str], Wheel] = {}

    def step(self, formula: FightFormula) -> QuickStep:
        if formula not in self._made:
            self._made[formula] = self._remembering(formula)
        return self._made[formula]

    def wheel(self, check: str, inputs: Mapping[str, Value]) -> Wheel:
        key = check, repr(inputs)
        if key not in self._wheels:
            if len(self._wheels) > limits.FIGHT_MEMORY:
                self._wheels.clear()
            self._wheels[key] = Wheel.of(self.rules.odds(check, inputs))
        return self._wheels[key]

    def computed(
        self,
        formula: FightFormula,
        frame: Frame,
        throw: Callable[[str, Mapping[str, Value]], Scalar] | None = None,
    ) -> Value:
        """Without remembering. Raises NeedsBlank rather than give a blank."""
        names = {name: frame[self.slots[name]] for name in formula.reads}
        try:
            value = formula.formula.value(Scope(self.rules, names, throw=throw))
        except RuleError as error:
            raise with_values(error, {n: v for n, v in names.items() if v is not None}) from None
        if value is None:
            raise NeedsBlank(formula, self._blank_among(formula, names))
        return value

    def _blank_among(self, formula: FightFormula, names: Mapping[str, Value | None]) -> str:
        """The dice are not rolled again, so past a roll the first blank is the likeliest."""
        watched = Watched(names)
        try:
            formula.formula.value(Scope(self.rules, watched, throw=self._replaying(())))
        except _Unrolled:
            return next((name for name, value in names.items() if value is None), "")
        return next((name for name in watched.read[-1:] if names[name] is None), "")

    def _replaying(self, results: Sequence[Scalar]) -> Callable[[str, Mapping[str, Value]], Scalar]:
        waiting = list(reversed(results))

        def throw(check: str, inputs: Mapping[str, Value]) -> Scalar:
            if not waiting:
                raise _Unrolled(self.wheel(check, inputs))
            return waiting.pop()

        return throw

    def _remembering(self, formula: FightFormula) -> QuickStep:
        slots = [self.slots[name] for name in formula.reads]
        key_of: Callable[[Frame], Any] = itemgetter(*slots) if slots else bool
        known: dict[Any, Any] = {}

        def follow(frame: Frame, results: tuple[Scalar, ...]) -> Value | _Fork:
            try:
                return self.computed(formula, frame, self._replaying(results))
            except _Unrolled as roll:
                return _Fork(results, roll.wheel)

        def step(frame: Frame, numbers: Iterator[int]) -> Any:
            try:
                node = known[key_of(frame)]
            except KeyError:
                if len(known) > limits.FIGHT_MEMORY:
                    known.clear()
                node = known[key_of(frame)] = follow(frame, ())
            while type(node) is _Fork:
                fork, branch = node, bisect_right(node.thresholds, next(numbers))
                node = fork.branches[branch]
                if node is _UNKNOWN:
                    results = (*fork.earlier, fork.results[branch])
                    node = fork.branches[branch] = follow(frame, results)
            return node

        return step
