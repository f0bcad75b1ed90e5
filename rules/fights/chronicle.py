"""The first fight of a sample, with all that was rolled and changed in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rules.engine import Rules
from rules.fight_plan import FightFormula, Phase
from rules.fights.fighters import Encounter, Fighter, line_up
from rules.fights.melee import Contender, Ending, Melee
from rules.fights.memory import Frame, QuickStep
from rules.fights.sampling import SEED, sound_seed, steps_of
from rules.fights.steps import QuickPhase, plain_phase
from rules.values import Scalar, Value


@dataclass(frozen=True)
class FightRoll:
    """`chance` is that of its result."""

    check: str
    inputs: Mapping[str, Value]
    result: Scalar
    chance: Fraction


@dataclass(frozen=True)
class Change:
    """What a step has set. One with no `name` is a `when`, a `times` or a place in the order."""

    name: str
    before: Value | None
    after: Value
    throws: Sequence[FightRoll]


@dataclass(frozen=True)
class RoundStart:
    number: int


@dataclass(frozen=True)
class Deed:
    """Fighters go by their place in the line-up. Each pass is of a phase, or "" for the order."""

    actor: int
    target: int | None
    passes: list[tuple[str, list[Change]]] = field(default_factory=list)


@dataclass(frozen=True)
class Fall:
    fighter: int


@dataclass(frozen=True)
class Chronicle:
    """`starts` and `ends` have each fighter's state."""

    fighters: Sequence[Fighter]
    starts: Sequence[Mapping[str, Value | None]]
    events: Sequence[RoundStart | Deed | Fall]
    ends: Sequence[Mapping[str, Value | None]]
    ending: Ending
    rounds: int


def chronicle(rules: Rules, encounter: Encounter, seed: int = SEED) -> Chronicle:
    fighters = line_up(rules, encounter)
    melee = _WitnessedMelee(steps_of(rules), fighters, encounter.targets, sound_seed(seed))
    melee.events, melee.starts = [], []
    ending = melee.fight()
    ends = melee.states()
    return Chronicle(fighters, melee.starts or ends, melee.events, ends, ending, melee.round)


class _WitnessedMelee(Melee):
    """Its steps remember nothing, so that every roll is seen."""

    events: list[RoundStart | Deed | Fall]
    starts: list[dict[str, Value | None]]
    _deed: Deed | None = None

    def states(self) -> list[dict[str, Value | None]]:
        return [dict(zip(self.plan.start, each.values, strict=False)) for each in self.contenders]

    def _phase(self, phase: Phase) -> QuickPhase:
        return plain_phase(phase, self._step, self.steps.slots)

    def _step(self, formula: FightFormula) -> QuickStep:
        is_in_phase = formula.formula.path[1] in ("each_round", "turn")
        phase, key = map(str, formula.formula.path[2:]) if is_in_phase else ("", "when")
        name = "" if key in ("when", "times") else key

        def step(frame: Frame, numbers: Iterator[int]) -> Any:
            throws = []

            def throw(check: str, inputs: Mapping[str, Value]) -> Scalar:
                result = self.steps.wheel(check, inputs).pick(next(numbers))
                chance = self.steps.rules.odds(check, inputs)[result]
                throws.append(FightRoll(check, inputs, result, chance))
                return result

            value = self.steps.computed(formula, frame, throw)
            is_state = name and name not in self.plan.working_names
            before = frame[self.steps.slots[name]] if is_state else None
            if name or throws:
                self._note(phase, Change(name, before, value, throws))
            return value

        return step

    def _note(self, phase: str, change: Change) -> None:
        if self._deed is None:
            return
        if not self._deed.passes:
            self.events.append(self._deed)
        last, changes = self._deed.passes[-1] if self._deed.passes else (None, [])
        if last != phase or any(each.name == change.name for each in changes):
            self._deed.passes.append((phase, []))
        self._deed.passes[-1][1].append(change)

    def _begin_round(self, heroes: list[Contender], foes: list[Contender]) -> None:
        self.starts = self.starts or self.states()
        self.events.append(RoundStart(self.round + 1))
        super()._begin_round(heroes, foes)

    def _rank(self, contender: Contender) -> tuple[int, ...]:
        self._deed = Deed(contender.number, None)
        return super()._rank(contender)

    def _perform(self, phases: list[QuickPhase], actor: Contender, target: Contender) -> None:
        self._deed = Deed(actor.number, None if target is actor else target.number)
        super()._perform(phases, actor, target)

    def _fall(self, contender: Contender) -> None:
        self.events.append(Fall(contender.number))
        super()._fall(contender)
