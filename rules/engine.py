"""A game's rules under one setting of its constants: values and exact odds."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, Protocol

from rules import limits, tree
from rules.characters import Character
from rules.context import Context
from rules.domains import require_option, require_type
from rules.errors import RuleError, unknown_name
from rules.falls import Falls, KnownSpreads
from rules.ids import RuleId
from rules.kinds import Aliases, Catalogue
from rules.meter import Meter
from rules.pools import Handful, fallen_handfuls, handfuls
from rules.program import Program
from rules.repetition import solve
from rules.schema import RulesSpec
from rules.values import Scalar, Type, Value, plain, type_of

Odds = Mapping[Scalar, Fraction]


class Referee(Protocol):
    """Knows by name those who can fight, which the rules alone do not."""

    def figure(self, rules: "Rules", question: tree.FightQuestion) -> Value | None: ...
    def without(self, secrets: frozenset[tuple[str, ...]]) -> "Referee": ...


class _Solution(NamedTuple):
    odds: Odds
    mean_rolls: Fraction


class _Memory:
    """Solutions by everything that they depend on, and the pools that have been worked out."""

    def __init__(self) -> None:
        self.solutions: dict[tuple[str, str], _Solution] = {}
        self.spreads: KnownSpreads = {}
        self._chances = 0

    def keep(self, key: tuple[str, str], solution: _Solution) -> None:
        if self._chances > limits.CHANCES:
            self.solutions.clear()
            self._chances = 0
        self.solutions[key] = solution
        self._chances += len(solution.odds)


class Rules:
    """A game's rules, checked and ready to compute. Raises InvalidRules for a faulty game."""

    def __init__(
        self, spec: RulesSpec, catalogue: Catalogue | None = None, aliases: Aliases | None = None
    ) -> None:
        self.spec, self.catalogue, self.aliases = spec, catalogue or {}, aliases or {}
        self.program = Program(spec, catalogue, self.aliases)
        self._entries: dict[tuple[str, str], Character] = {}
        self.constants = {name: constant.value for name, constant in spec.constants.items()}
        # Variants with other constants share these.
        self.meter = Meter()
        self.referee: Referee | None = None
        # Why an inherited `fight` or inherited limits were left out, if they were.
        self.lost_fight: RuleError | None = None
        self.lost_limits: Sequence[RuleError] = ()
        self._memory = _Memory()
        self._counted: set[tuple[str, str]] | None = None
        self._constants_used = {
            name: [each for each in self.constants if RuleId("constants", each) in check.uses]
            for name, check in self.program.checks.items()
        }

    def with_constants(self, changes: Mapping[str, Scalar]) -> "Rules":
        """The same game with some constants changed."""
        for name, value in changes.items():
            require_type(value, self.constant_type(name))
            require_option(self.spec.constants[name], value)
        variant = copy(self)
        variant.constants, variant._entries = {**self.constants, **changes}, {}
        return variant

    def with_wording(self, catalogue: Catalogue) -> "Rules":
        """The same game with the same entries, whose texts are in another language."""
        variant = copy(self)
        variant.catalogue, variant._entries = catalogue, {}
        return variant

    def of_kind(self, kind: str) -> "Rules":
        """The same game, in which a `Character` is one of that kind."""
        if kind == self.program.kind:
            return self
        variant = copy(self)
        variant.program = self.program.of_kind(kind)
        return variant

    def entry(self, kind: str, key: Value | None) -> Character | None:
        """None for what is not listed."""
        if not isinstance(key, str) or key not in self.catalogue.get(kind, ()):
            return None
        if (kind, key) not in self._entries:
            self._entries[kind, key] = Character(self.of_kind(kind), self.catalogue[kind][key])
        return self._entries[kind, key]

    def entry_value(self, kind: str, key: Value, name: str) -> Value | None:
        entry = self.entry(kind, key)
        return entry.value(name) if entry else None

    def only_counting(self) -> "Rules":
        """The same game, whose own meter counts the work of odds that are then left empty."""
        variant = copy(self)
        variant.meter, variant._counted, variant._entries = Meter(), set(), {}
        return variant

    def constant_type(self, name: str) -> Type:
        if name not in self.constants:
            raise unknown_name(f'There is no constant "{name}".', name, self.constants)
        return self.program.constant_type(name)

    def check(self, name: str) -> tree.Check:
        if name not in self.program.checks:
            raise unknown_name(f'There is no check "{name}".', name, self.program.checks)
        return self.program.checks[name]

    def value(self, formula: str, /, **names: Scalar) -> Value | None:
        """Compute a formula, such as `levels[level].bonus`. None is a blank."""
        # An id stays open, so that comparing it with another is false and not a fault.
        context = Context(
            {n: Type("id") if isinstance(v, str) else type_of(v) for n, v in names.items()}
        )
        return self.program.compile(formula, context).value(tree.Scope(self, names))

    def odds(self, check: str, inputs: Mapping[str, Value]) -> Odds:
        """The exact chance of every outcome, or of every possible number, lowest first.

        Inputs that have a default may be left out.
        """
        return self._solution(check, inputs).odds

    def mean_rolls(self, check: str, inputs: Mapping[str, Value]) -> Fraction:
        return self._solution(check, inputs).mean_rolls

    def fight_figure(self, question: tree.FightQuestion) -> Value | None:
        if self.spec.fight is None:
            return None
        if self.referee is None:
            raise RuleError("No fight can be sampled here.", "Use it in a chapter or a table.")
        if self._counted is None:
            return self.referee.figure(self, question)
        # The figures of one fight share its sample, but a search takes several.
        options = {n: value for n, value in question.options.items() if n != "hero"}
        is_search, size = question.figure == "fair_count", self.spec.fight.samples
        fight = "fight", repr((question.foes, options, is_search, self.constants))
        if fight not in self._counted:
            self._counted.add(fight)
            size = asked if isinstance(asked := options.get("fights"), int) else size
            size = min(size, limits.FIGHTS_IN_PRINT) * (3 if is_search else 1)
            self.meter.spend(size * limits.FIGHT_WORK)
        return 1

    def result(
        self, check: str, names: Mapping[str, Value], dice: Mapping[str, list[Value]]
    ) -> Value | None:
        """`dice` has the faces of some rolls, and `names` the inputs and the others' totals."""
        found = self.check(check)
        scope = tree.Scope(self, names)
        pools = {
            name: fallen_handfuls(handfuls(found.rolls[name], scope), faces)
            for name, faces in dice.items()
        }
        falls = Falls(found, self, names, self._memory.spreads, pools)
        [result] = falls.chances(found.result.value_within_allowance)
        return result

    def first_dice(self, check: str, inputs: Mapping[str, Value]) -> dict[str, tuple[Handful, ...]]:
        """What a check rolls; if it repeats, what it rolls first."""
        found = self.check(check)
        scope = tree.Scope(self, _complete_inputs(found, inputs))
        state = {name: each.value(scope) for name, each in found.state.items()}
        scope.names = {**scope.names, **state}
        return {name: handfuls(roll, scope) for name, roll in found.rolls.items()}

    def suggestions_behind(self, uses: Iterable[RuleId]) -> list[str]:
        """The suggestions that affect any of `uses`, such as a formula's dependencies."""
        ids = set(map(str, uses))
        return [name for name, mark in self.spec.suggestions.items() if ids & set(mark.affects)]

    def rulings_on(self, parts: Iterable[RuleId]) -> list[str]:
        """The rulings that name any of `parts`."""
        ids = set(map(str, parts))
        return [name for name, mark in self.spec.rulings.items() if ids & set(mark.affects)]

    def _solution(self, name: str, inputs: Mapping[str, Value]) -> _Solution:
        check = self.check(name)
        complete = _complete_inputs(check, inputs)
        settings = (*complete.values(), *(self.constants[c] for c in self._constants_used[name]))
        # As text, since True and 1 are the same key to Python.
        key = (name, repr(settings))
        if (solution := self._memory.solutions.get(key)) is not None:
            return solution
        try:
            with self.meter.allowing(limits.CHECK_WORK):
                if self._counted is None:
                    solution = self._solve(check, complete)
                    self._memory.keep(key, solution)
                    return solution
                # The work of a check that repeats is not known until it is done.
                if key not in self._counted and not check.repetition:
                    self._counted.add(key)
                    self.meter.spend(self._falls(check, complete).least_work())
                return _Solution({}, Fraction(1))
        except RuleError as error:
            raise with_values(error.at(("checks", name)), complete) from None

    def _falls(self, check: tree.Check, names: Mapping[str, Value]) -> Falls:
        return Falls(check, self, names, self._memory.spreads)

    def _solve(self, check: tree.Check, inputs: Mapping[str, Value]) -> _Solution:
        chances: dict[Any, Fraction]
        if check.repetition:
            falls = partial(self._falls, check)
            chances, rolls = solve(check, check.repetition, self, inputs, falls)
        else:
            chances = self._falls(check, inputs).chances(check.result.value_within_allowance)
            rolls = Fraction(1)
        if None in chances:
            raise RuleError("This check gives a blank.", "Fill the lookup cell that it reads.")
        others = sorted(
            chances.keys() - check.outcomes, key=lambda one: (isinstance(one, str), one)
        )
        odds = {result: chances.get(result, Fraction(0)) for result in (*check.outcomes, *others)}
        return _Solution(odds, rolls)


def with_values(error: RuleError, values: Mapping[str, Value]) -> RuleError:
    """The same fault, saying which values led to it, unless something nearer has said so."""
    given = ", ".join(f"{name}={plain(value)}" for name, value in values.items())
    if not given or error.names_values:
        return error
    cause = f"{error.cause.removesuffix('.')} (with {given})."
    return replace(error, cause=cause, names_values=True)


def _complete_inputs(check: tree.Check, inputs: Mapping[str, Value]) -> dict[str, Value]:
    for name in inputs.keys() - check.inputs.keys():
        raise unknown_name(f'{check.name} has no input "{name}".', name, check.inputs)
    complete: dict[str, Value] = {}
    for name, domain in check.inputs.items():
        value = inputs.get(name, domain.default)
        if value is None:
            raise RuleError(f"{check.name} is missing an input.", f"Give it {name}.")
        complete[name] = value
    return complete
