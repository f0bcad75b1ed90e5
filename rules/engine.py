"""A game's rules under one setting of its constants: values and exact odds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from rules import dice, limits, tree
from rules.context import Context
from rules.domains import require_option, require_type
from rules.errors import RuleError, unknown_name
from rules.ids import RuleId
from rules.meter import Meter
from rules.program import Program
from rules.schema import RulesSpec
from rules.values import Scalar, Type, Value, plain, type_of

Odds = Mapping[Scalar, Fraction]


class _Memory:
    """Odds by everything that they depend on, and the rolls whose work has been counted."""

    def __init__(self) -> None:
        self.odds: dict[tuple[Any, ...], Odds] = {}
        self.rolls: set[tuple[dice.Dice, int, int]] = set()
        self._chances = 0

    def keep(self, key: tuple[Any, ...], odds: Odds) -> None:
        if self._chances > limits.CHANCES:
            self.odds.clear()
            self._chances = 0
        self.odds[key] = odds
        self._chances += len(odds)


class Rules:
    """A game's rules, checked and ready to compute. Raises InvalidRules for a faulty game."""

    def __init__(self, spec: RulesSpec) -> None:
        self.spec = spec
        self.program = Program(spec)
        self.constants = {name: constant.value for name, constant in spec.constants.items()}
        # Variants with other constants share these.
        self.meter = Meter()
        self._memory = _Memory()
        self._constants_used = {
            name: [each for each in self.constants if RuleId("constants", each) in check.uses]
            for name, check in self.program.checks.items()
        }

    def with_constants(self, changes: Mapping[str, Scalar]) -> "Rules":
        """The same game with some constants changed."""
        for name, value in changes.items():
            require_type(value, self.constant_type(name))
            require_option(self.spec.constants[name], value)
        variant = object.__new__(Rules)
        vars(variant).update(vars(self), constants={**self.constants, **changes})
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
        found = self.check(check)
        complete = _complete_inputs(found, inputs)
        settings = (*complete.values(), *(self.constants[c] for c in self._constants_used[check]))
        # As text, since True and 1 are the same key to Python.
        key = (check, repr(settings))
        if (odds := self._memory.odds.get(key)) is None:
            try:
                with self.meter.allowing(limits.CHECK_WORK):
                    odds = self._enumerate(found, complete)
            except RuleError as error:
                raise with_values(error.at(("checks", check)), complete) from None
            self._memory.keep(key, odds)
        return odds

    def suggestions_behind(self, uses: Iterable[RuleId]) -> list[str]:
        """The suggestions that affect any of `uses`, such as a formula's dependencies."""
        ids = set(map(str, uses))
        return [name for name, mark in self.spec.suggestions.items() if ids & set(mark.affects)]

    def roll_size(self, roll: tree.Roll, inputs: Mapping[str, Value]) -> tuple[int, int]:
        """How many dice a roll has for these inputs, and how many sides each."""
        count, sides = (part.value(tree.Scope(self, inputs)) for part in (roll.count, roll.sides))
        if not isinstance(count, int) or not isinstance(sides, int):
            raise RuleError("The size of this roll is blank.", "Fill the lookup.", roll.count.path)
        return count, sides

    def _weights(self, roll: tree.Roll, inputs: Mapping[str, Value]) -> tuple[tuple[int, int], ...]:
        sized = (roll.dice, *self.roll_size(roll, inputs))
        if sized not in self._memory.rolls:
            self.meter.spend(dice.work(*sized) // limits.DICE_STEPS_PER_WORK)
            self._memory.rolls.add(sized)
        return dice.weights(*sized)

    def _enumerate(self, check: tree.Check, inputs: dict[str, Value]) -> Odds:
        rolls = [self._weights(roll, inputs) for roll in check.rolls.values()]
        combinations = prod(map(len, rolls))
        work = combinations * (check.result.work + limits.RESULT_WORK)
        if work > limits.CHECK_WORK:
            raise RuleError(
                f"This check is too large to enumerate: its dice fall {combinations:,} ways.",
                "Add dice of one kind into one roll, such as 4d20, or use fewer.",
            )
        self.meter.spend(work)
        names = dict(inputs)
        scope = tree.Scope(self, names)
        ways: Counter[Any] = Counter()
        for fall in product(*rolls):
            weight = 1
            for name, (total, ways_to_roll) in zip(check.rolls, fall, strict=True):
                names[name] = total
                weight *= ways_to_roll
            ways[check.result.value_within_allowance(scope)] += weight
            if len(ways) > limits.CHECK_RESULTS:
                raise RuleError(
                    f"This check has more than {limits.CHECK_RESULTS:,} different results.",
                    "Group them into outcomes, or round them with //.",
                )
        if None in ways:
            raise RuleError("This check gives a blank.", "Fill the lookup cell that it reads.")
        others = sorted(ways.keys() - check.outcomes, key=lambda one: (isinstance(one, str), one))
        all_ways = ways.total()
        return {result: Fraction(ways[result], all_ways) for result in (*check.outcomes, *others)}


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
