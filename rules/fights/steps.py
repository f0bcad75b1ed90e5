"""A fight's formulas, made quick: each remembers its answer for the values that it reads.

A fighter's values are a list, in the order of `FightPlan.names`. A turn works on a frame: the
actor's values, the situation, the working values, and then the target's values.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from rules import limits
from rules.chance import SPAN
from rules.engine import Rules, with_values
from rules.errors import RuleError
from rules.fight_plan import SITUATION, TARGET, FightFormula, FightPlan, Phase
from rules.fights.memory import Frame, QuickStep, Unrolled, remembering
from rules.tree import Scope
from rules.values import Scalar, Value
from rules.watching import Watched

Throw = Callable[[str, Mapping[str, Value]], Scalar]
Changes = Sequence[tuple[int, Value]]
QuickPhase = tuple[QuickStep | None, QuickStep]
"""How often a phase is gone through, unless that is once; and the `Changes` of going through it."""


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


def slots_of(plan: FightPlan) -> dict[str, int]:
    names = [*plan.names, *SITUATION, *plan.working_names, *(TARGET + n for n in plan.names)]
    return {name: slot for slot, name in enumerate(names)}


class FightSteps:
    """Makes the steps of one game's fights, under one setting of its constants."""

    def __init__(self, rules: Rules, plan: FightPlan) -> None:
        self.rules, self.plan, self.slots = rules, plan, slots_of(plan)
        self._made: dict[FightFormula, QuickStep] = {}
        self._phases: dict[Phase, QuickPhase] = {}
        self._wheels: dict[tuple[str, str], Wheel] = {}

    def step(self, formula: FightFormula) -> QuickStep:
        def compute(frame: Frame, numbers: Iterator[int]) -> Value:
            return self.computed(formula, frame, self._throwing(numbers))

        if formula not in self._made:
            self._made[formula] = self._remembering([formula], compute)
        return self._made[formula]

    def phase(self, phase: Phase) -> QuickPhase:
        """A whole phase is looked up at once, and its steps only when it meets something new."""
        if phase not in self._phases:
            repeats, changes = plain_phase(phase, self.step, self.slots)
            opening, steps = list(filter(None, [phase.when, phase.times])), phase.steps.values()
            self._phases[phase] = (
                repeats and self._remembering(opening, repeats),
                self._remembering(steps if repeats else [*opening, *steps], changes),
            )
        return self._phases[phase]

    def is_ruled_out(self, phase: Phase, fixed: Mapping[str, Value | None]) -> bool:
        """Whether its `when` fails by the `fixed` values alone."""
        if phase.when is None:
            return False
        names = Watched({name: fixed.get(name) for name in phase.when.reads})
        try:
            holds = phase.when.formula.value(
                Scope(self.rules, names, throw=self._throwing(iter(())))
            )
        except (Unrolled, RuleError):
            return False
        return holds is not None and not holds and all(name in fixed for name in names.read)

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
        throw: Throw | None = None,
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
            formula.formula.value(Scope(self.rules, watched, throw=self._throwing(iter(()))))
        except Unrolled:
            return next((name for name, value in names.items() if value is None), "")
        return next((name for name in watched.read[-1:] if names[name] is None), "")

    def _throwing(self, numbers: Iterator[int]) -> Throw:
        def throw(check: str, inputs: Mapping[str, Value]) -> Scalar:
            wheel, number = self.wheel(check, inputs), next(numbers, None)
            if number is None:
                raise Unrolled(wheel.thresholds)
            return wheel.pick(number)

        return throw

    def _remembering(self, formulas: Iterable[FightFormula], compute: QuickStep) -> QuickStep:
        reads = dict.fromkeys(name for formula in formulas for name in formula.reads)
        return remembering([self.slots[name] for name in reads], compute)


def plain_phase(
    phase: Phase, step_of: Callable[[FightFormula], QuickStep], slots: Mapping[str, int]
) -> QuickPhase:
    """It remembers no more than its steps do."""
    when, times = (step_of(each) if each else None for each in (phase.when, phase.times))
    steps = [(slots[name], step_of(formula)) for name, formula in phase.steps.items()]

    def repeats(frame: Frame, numbers: Iterator[int]) -> int:
        assert times and phase.times
        count: int = 0 if when and not when(frame, numbers) else max(0, times(frame, numbers))
        if count > limits.FIGHT_REPEATS:
            cause = f"This would repeat {count:,} times."
            fix = f"Keep it to {limits.FIGHT_REPEATS:,}, with min(…)."
            raise RuleError(cause, fix, phase.times.formula.path)
        return count

    def changes(frame: Frame, numbers: Iterator[int]) -> Changes:
        if when and not times and not when(frame, numbers):
            return ()
        after = frame[:]
        for slot, step in steps:
            after[slot] = step(after, numbers)
        return [(slot, after[slot]) for slot, _ in steps]

    return repeats if times else None, changes
