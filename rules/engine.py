"""A game's rules under one setting of its constants: values and exact odds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from rules import dice, limits, tree
from rules.compiler import Context
from rules.domains import require_type
from rules.errors import RuleError, suggest
from rules.program import Program, require_option
from rules.schema import RulesSpec
from rules.values import Scalar, Type, Value, plain, type_of

Odds = Mapping[Scalar, Fraction]


class Rules:
    """A game's rules, checked and ready to compute. Raises InvalidRules for a faulty game."""

    def __init__(self, spec: RulesSpec) -> None:
        self.spec = spec
        self.program = Program(spec)
        self.constants = {name: constant.value for name, constant in spec.constants.items()}
        # Shared by all variants: odds by everything that they depend on, and the work done.
        self._odds: dict[tuple[Any, ...], Odds] = {}
        self._work = [0]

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
            raise RuleError(f'There is no constant "{name}".', suggest(name, self.constants))
        return self.program.constant_type(name)

    def check(self, name: str) -> tree.Check:
        if name not in self.program.checks:
            raise RuleError(f'There is no check "{name}".', suggest(name, self.program.checks))
        return self.program.checks[name]

    def value(self, formula: str, /, **names: Scalar) -> Value | None:
        """Compute a formula, such as `levels[level].bonus`. None is a blank."""
        context = Context({name: type_of(value) for name, value in names.items()})
        return self.program.compile(formula, context).value(tree.Scope(self, names))

    def odds(self, check: str, inputs: Mapping[str, Value]) -> Odds:
        """The exact chance of every outcome, or of every possible number, lowest first.

        Inputs that have a default may be left out.
        """
        found = self.check(check)
        complete = _complete_inputs(found, inputs)
        constants = (v for name, v in self.constants.items() if f"constants.{name}" in found.uses)
        key = (check, *complete.values(), *constants)
        if key not in self._odds:
            try:
                self._odds[key] = self._enumerate(found, complete)
            except RuleError as error:
                placed = error.at(("checks", check))
                given = ", ".join(f"{name}={plain(value)}" for name, value in complete.items())
                cause = f"{placed.cause[:-1]} (with {given})." if given else placed.cause
                raise RuleError(cause, placed.fix, placed.path) from None
        return self._odds[key]

    @property
    def work_done(self) -> int:
        return self._work[0]

    def suggestions_behind(self, uses: Iterable[str]) -> list[str]:
        """The suggestions that affect any of `uses`, such as a formula's dependencies."""
        ids = set(uses)
        return [name for name, mark in self.spec.suggestions.items() if ids & set(mark.affects)]

    def roll_size(self, roll: tree.Roll, inputs: Mapping[str, Value]) -> tuple[int, int]:
        """How many dice a roll has for these inputs, and how many sides each."""
        count, sides = (part.value(tree.Scope(self, inputs)) for part in (roll.count, roll.sides))
        if not isinstance(count, int) or not isinstance(sides, int):
            raise RuleError("The size of this roll is blank.", "Fill the lookup.", roll.count.path)
        return count, sides

    def _enumerate(self, check: tree.Check, inputs: dict[str, Value]) -> Odds:
        rolls = [dice.weights(r.dice, *self.roll_size(r, inputs)) for r in check.rolls.values()]
        combinations = prod(map(len, rolls))
        if combinations * check.result.work > limits.CHECK_WORK:
            raise RuleError(
                f"This check is too large to enumerate: its dice fall {combinations:,} ways.",
                "Add dice of one kind into one roll, such as 4d20, or use fewer.",
            )
        self._work[0] += combinations * check.result.work
        names = dict(inputs)
        scope = tree.Scope(self, names)
        ways: Counter[Any] = Counter()
        for fall in product(*rolls):
            names.update(zip(check.rolls, (total for total, _ in fall), strict=True))
            ways[check.result.value(scope)] += prod(weight for _, weight in fall)
        if None in ways:
            raise RuleError("This check gives a blank.", "Fill the lookup cell that it reads.")
        results = check.outcomes or sorted(ways, key=lambda each: (isinstance(each, str), each))
        return {result: Fraction(ways[result], ways.total()) for result in results}


def _complete_inputs(check: tree.Check, inputs: Mapping[str, Value]) -> dict[str, Value]:
    for name in inputs.keys() - check.inputs.keys():
        raise RuleError(f'{check.name} has no input "{name}".', suggest(name, check.inputs))
    complete: dict[str, Value] = {}
    for name, domain in check.inputs.items():
        value = inputs.get(name, domain.default)
        if value is None:
            raise RuleError(f"{check.name} is missing an input.", f"Give it {name}.")
        complete[name] = value
    return complete
