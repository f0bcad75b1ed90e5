"""The parts of a compiled formula, and how each is evaluated."""

from __future__ import annotations

import operator
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol

from rules import limits
from rules.dice import Dice, mean_total, parse_sum, work
from rules.errors import DataPath, RuleError
from rules.estimates import Estimate, with_margin
from rules.ids import RuleId
from rules.lookups import Lookup
from rules.meter import Meter
from rules.values import Scalar, Type, Value

# Inside chance() and mean(), the check's result goes by a name that no id can have.
RESULT = "$result"
# So does the die that count() or sum() is looking at.
FACE = "$face"

Row = Mapping[str, Value | None]


class BlankValue(Exception):
    """A value that the formula needs is not filled in."""


@dataclass(frozen=True)
class FightQuestion:
    """A call such as win_chance(4, 'wolves', targets='focus'), with its inputs worked out."""

    figure: str
    foes: tuple[Value, ...]
    options: Mapping[str, Value]


class World(Protocol):
    """What formulas see of the game."""

    @property
    def constants(self) -> Mapping[str, Scalar]: ...
    @property
    def meter(self) -> Meter: ...
    def odds(self, check: str, inputs: Mapping[str, Value]) -> Mapping[Scalar, Fraction]: ...
    def mean_rolls(self, check: str, inputs: Mapping[str, Value]) -> Fraction: ...
    def entry_value(self, kind: str, key: Value, name: str) -> Value | None: ...
    def fight_figure(self, question: FightQuestion) -> Value | None: ...
    def result(
        self, check: str, names: Mapping[str, Value], dice: Mapping[str, list[Value]]
    ) -> Value | None: ...


class Subject(Protocol):
    """What formulas see of a character."""

    def value(self, name: str) -> Value | None: ...
    def rows(self, name: str) -> Sequence[Row]: ...
    def items(self, name: str) -> Sequence[str]: ...


@dataclass(slots=True)
class Scope:
    world: World
    names: Mapping[str, Value | None]
    subject: Subject | None = None
    row: Row | None = None
    throw: Callable[[str, Mapping[str, Value]], Scalar] | None = None
    """In a fight, rolls a check with these inputs."""


class Expression:
    def evaluate(self, scope: Scope) -> Value:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Formula:
    """A checked formula. `uses` holds all it depends on."""

    root: Expression
    type: Type
    path: DataPath
    uses: frozenset[RuleId]
    work: int
    depth: int
    inputs: tuple[str, ...] = ()

    def evaluate(self, scope: Scope) -> Value:
        try:
            return self.root.evaluate(scope)
        except RuleError as error:
            raise error.at(self.path) from None

    def value(self, scope: Scope) -> Value | None:
        """The formula's value, or None if it needs something blank."""
        with scope.world.meter.allowing(limits.CHECK_WORK):
            return self.value_within_allowance(scope)

    def value_within_allowance(self, scope: Scope) -> Value | None:
        try:
            value = self.root.evaluate(scope)
            if self.type.kind == "number":
                return number(value)
            if self.type.kind == "boolean":
                return bool(value)
            is_converted = self.type.is_fraction and not isinstance(value, Estimate)
            return Fraction(number(value)) if is_converted else value
        except BlankValue:
            return None
        except RuleError as error:
            raise error.at(self.path) from None


@dataclass(frozen=True)
class Domain:
    """The values that an input or an axis runs over."""

    values: tuple[Scalar, ...]
    type: Type
    default: Scalar | None = None


def face_column(column: str) -> str:
    return f"{FACE}.{column}"


@dataclass(frozen=True, eq=False)
class NumberedDice:
    dice: Dice
    count: Formula
    sides: Formula


@dataclass(frozen=True, eq=False)
class WrittenDice:
    """The dice that a value such as "d8" names."""

    text: Formula


@dataclass(frozen=True, eq=False)
class LookupDice:
    """Dice whose faces are a lookup's rows, or cards if they are drawn."""

    count: Formula
    lookup: Lookup
    is_drawn: bool


DiceSource = NumberedDice | WrittenDice | LookupDice


@dataclass(frozen=True, eq=False)
class RollPart:
    """A die whose face fits `reroll` is rolled again so many `times`; None means always."""

    dice: DiceSource
    path: DataPath
    reroll: Formula | None = None
    times: int | None = 1

    @property
    def formulas(self) -> list[Formula]:
        parts = [*vars(self.dice).values(), self.reroll]
        return [each for each in parts if isinstance(each, Formula)]


ReadingKind = typing.Literal[
    "total", "sum", "highest", "lowest", "largest_set", "set_face", "sets", "longest_run"
]


@dataclass(frozen=True, eq=False)
class PoolReading:
    """A number that a check's formulas take from a roll, and know by the name `key`.

    `term` is what a "sum" adds for each face, or else the n of highest(pool, n) and its like. It
    may use the readings of an earlier `stage`.
    """

    key: str
    kind: ReadingKind
    term: Formula | None
    stage: int


@dataclass(frozen=True, eq=False)
class Roll:
    """`columns` are those of its faces, each with its value for a face that lacks it."""

    parts: tuple[RollPart, ...]
    readings: tuple[PoolReading, ...]
    columns: Mapping[str, Scalar]


@dataclass(frozen=True, eq=False)
class Repetition:
    """After each roll all of `next` applies at once, and the check ends if `until` then holds."""

    start: Mapping[str, Formula]
    next: Mapping[str, Formula]
    until: Formula


@dataclass(frozen=True, eq=False)
class Check:
    """A compiled check. `outcomes` is empty when the result is a number.

    `work` is that of reading one fall of its dice, and `depth` that of its deepest formula.
    """

    name: str
    rolls: Mapping[str, Roll]
    inputs: Mapping[str, Domain]
    result: Formula
    outcomes: tuple[Scalar, ...]
    uses: frozenset[RuleId]
    work: int
    depth: int
    repetition: Repetition | None

    @property
    def state(self) -> Mapping[str, Formula]:
        """How each part of its state starts, if it repeats."""
        return self.repetition.start if self.repetition else {}


def filled(value: Value | None) -> Value:
    if value is None:
        raise BlankValue
    return value


def number(value: Value) -> int | Fraction:
    if isinstance(value, str):
        raise RuleError(f'"{value}" is used as a number.', "Compare ids only with == or in.")
    return int(value) if isinstance(value, bool) else value


@dataclass(frozen=True)
class Literal(Expression):
    value: Scalar | None

    def evaluate(self, scope: Scope) -> Value:
        return filled(self.value)


@dataclass(frozen=True)
class Local(Expression):
    """An input, a roll or an axis."""

    name: str

    def evaluate(self, scope: Scope) -> Value:
        return filled(scope.names[self.name])


@dataclass(frozen=True)
class ConstantValue(Expression):
    name: str

    def evaluate(self, scope: Scope) -> Value:
        return scope.world.constants[self.name]


@dataclass(frozen=True)
class Field(Expression):
    """A character's field or derived value."""

    name: str

    def evaluate(self, scope: Scope) -> Value:
        return filled(None if scope.subject is None else scope.subject.value(self.name))


@dataclass(frozen=True)
class RowValue(Expression):
    """A value in the current row of a character's list."""

    name: str

    def evaluate(self, scope: Scope) -> Value:
        return filled(scope.row.get(self.name) if scope.row else None)


@dataclass(frozen=True)
class LookupCell(Expression):
    lookup: Lookup
    key: Expression
    column: Expression | None

    def evaluate(self, scope: Scope) -> Value:
        key = self.key.evaluate(scope)
        column = None if self.column is None else self.column.evaluate(scope)
        return filled(self.lookup.cell(key, column))


@dataclass(frozen=True)
class EntryValue(Expression):
    """A field or a derived value of one of a kind's entries. An unlisted one has only blanks."""

    kind: str
    key: Expression
    name: str

    def evaluate(self, scope: Scope) -> Value:
        return filled(scope.world.entry_value(self.kind, self.key.evaluate(scope), self.name))


@dataclass(frozen=True)
class Listed(Expression):
    """Whether a list of texts holds this one, in any case."""

    text: Expression
    field: str

    def evaluate(self, scope: Scope) -> Value:
        wanted = self.text.evaluate(scope)
        if scope.subject is None:
            raise BlankValue
        items = scope.subject.items(self.field)
        return isinstance(wanted, str) and wanted.lower() in map(str.lower, items)


@dataclass(frozen=True)
class Steps(Expression):
    code: Expression
    ladder: Lookup
    key: Expression

    def evaluate(self, scope: Scope) -> Value:
        return self.ladder.steps(self.code.evaluate(scope), self.key.evaluate(scope))


def _divide(dividend: int | Fraction, divisor: int | Fraction) -> int:
    if divisor == 0:
        raise RuleError(f"{dividend} is divided by zero.", "Guard it with `if` or max(1, …).")
    return dividend // divisor


def _remainder(dividend: int | Fraction, divisor: int | Fraction) -> int | Fraction:
    return dividend - divisor * _divide(dividend, divisor)


ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": _divide,
    "%": _remainder,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
    "abs": abs,
}


def _bounded(value: int | Fraction) -> int | Fraction:
    is_too_fine = value.denominator.bit_length() > limits.FRACTION_BITS
    if is_too_fine or not -limits.LARGEST_NUMBER <= value <= limits.LARGEST_NUMBER:
        raise RuleError("A number here grows too large.", "Keep results under 16 digits.")
    return value


@dataclass(frozen=True)
class Arithmetic(Expression):
    operator: str
    operands: tuple[Expression, ...]

    def evaluate(self, scope: Scope) -> Value:
        values = [number(operand.evaluate(scope)) for operand in self.operands]
        result = _bounded(ARITHMETIC[self.operator](*values))
        return with_margin(self.operator, values, result) if type(result) is Fraction else result


@dataclass(frozen=True)
class Among(Expression):
    """Both `==` and `in`."""

    value: Expression
    choices: tuple[Expression, ...]

    def evaluate(self, scope: Scope) -> Value:
        return self.value.evaluate(scope) in [choice.evaluate(scope) for choice in self.choices]


@dataclass(frozen=True)
class Not(Expression):
    operand: Expression

    def evaluate(self, scope: Scope) -> Value:
        return not self.operand.evaluate(scope)


@dataclass(frozen=True)
class Logic(Expression):
    operator: str
    operands: tuple[Expression, ...]

    def evaluate(self, scope: Scope) -> Value:
        combine = all if self.operator == "and" else any
        return combine(operand.evaluate(scope) for operand in self.operands)


@dataclass(frozen=True)
class Cases(Expression):
    """Both `if … else` and ordered outcomes: the first condition that holds decides."""

    cases: tuple[tuple[Expression, Expression], ...]
    otherwise: Expression

    def evaluate(self, scope: Scope) -> Value:
        for condition, value in self.cases:
            if condition.evaluate(scope):
                return value.evaluate(scope)
        return self.otherwise.evaluate(scope)


@dataclass(frozen=True)
class Subformula(Expression):
    """A formula within another that sees the same names, but reports faults at its own line."""

    formula: Formula

    def evaluate(self, scope: Scope) -> Value:
        return self.formula.evaluate(scope)


@dataclass(frozen=True)
class Given(Expression):
    operand: Expression

    def evaluate(self, scope: Scope) -> Value:
        try:
            self.operand.evaluate(scope)
        except BlankValue:
            return False
        return True


@dataclass(frozen=True)
class Total(Expression):
    """Both `sum` and `count`, over a character's rows."""

    field: str
    term: Expression
    term_work: int

    def evaluate(self, scope: Scope) -> Value:
        if scope.subject is None:
            raise BlankValue
        rows = scope.subject.rows(self.field)
        scope.world.meter.spend(len(rows) * self.term_work)
        scopes = (Scope(scope.world, scope.names, scope.subject, row) for row in rows)
        return _bounded(sum(number(self.term.evaluate(each)) for each in scopes))


@dataclass(frozen=True)
class Best(Expression):
    """`term` in the first of a character's rows whose `merit` is the highest."""

    field: str
    merit: Expression
    term: Expression
    merit_work: int

    def evaluate(self, scope: Scope) -> Value:
        rows = scope.subject.rows(self.field) if scope.subject else ()
        if not rows:
            raise BlankValue
        scope.world.meter.spend(len(rows) * self.merit_work)
        scopes = (Scope(scope.world, scope.names, scope.subject, row) for row in rows)
        return self.term.evaluate(max(scopes, key=lambda each: number(self.merit.evaluate(each))))


@dataclass(frozen=True)
class Thrown(Expression):
    """The result of a check that a fighter really rolls."""

    check: Check
    arguments: tuple[tuple[str, Expression], ...]

    def evaluate(self, scope: Scope) -> Value:
        assert scope.throw
        inputs = {name: argument.evaluate(scope) for name, argument in self.arguments}
        return scope.throw(self.check.name, inputs)


@dataclass(frozen=True)
class Call(Expression):
    """A named formula, or a check whose dice are given."""

    formula: Formula
    arguments: tuple[tuple[str, Expression], ...]

    def evaluate(self, scope: Scope) -> Value:
        names = {name: argument.evaluate(scope) for name, argument in self.arguments}
        return self.formula.evaluate(Scope(scope.world, names, scope.subject))


@dataclass(frozen=True)
class Expectation(Expression):
    """Both `chance` and `mean`: the average of `term` over a check's results."""

    check: Check
    arguments: tuple[tuple[str, Expression], ...]
    term: Expression
    term_work: int

    def evaluate(self, scope: Scope) -> Value:
        inputs = {name: argument.evaluate(scope) for name, argument in self.arguments}
        odds = scope.world.odds(self.check.name, inputs)
        scope.world.meter.spend(len(odds) * (self.term_work + limits.RESULT_WORK))
        names = dict(scope.names)
        inner = Scope(scope.world, names, scope.subject, scope.row)
        total = Fraction(0)
        for result, chance in odds.items():
            names[RESULT] = result
            if chance and (value := number(self.term.evaluate(inner))):
                total += chance * value
        return _bounded(total)


@dataclass(frozen=True)
class MeanRolls(Expression):
    check: Check
    arguments: tuple[tuple[str, Expression], ...]

    def evaluate(self, scope: Scope) -> Value:
        inputs = {name: argument.evaluate(scope) for name, argument in self.arguments}
        return _bounded(scope.world.mean_rolls(self.check.name, inputs))


@dataclass(frozen=True)
class FightFigure(Expression):
    figure: str
    foes: tuple[Expression, ...]
    options: tuple[tuple[str, Expression], ...]

    def evaluate(self, scope: Scope) -> Value:
        foes = tuple(each.evaluate(scope) for each in self.foes)
        options = {name: option.evaluate(scope) for name, option in self.options}
        return filled(scope.world.fight_figure(FightQuestion(self.figure, foes, options)))


@dataclass(frozen=True)
class MeanOfDice(Expression):
    """The average of a value such as "2d6+1"."""

    text: Expression

    def evaluate(self, scope: Scope) -> Value:
        parts = parse_sum(str(self.text.evaluate(scope)))
        steps = sum(work(each, int(each.count), int(each.sides)) for each in parts)
        scope.world.meter.spend(steps // limits.DICE_STEPS_PER_WORK)
        return _bounded(sum(map(mean_total, parts), Fraction(0)))


@dataclass(frozen=True)
class FallenDice(Expression):
    """A check's result, where some of its rolls are given die by die."""

    check: Check
    arguments: tuple[tuple[str, Expression], ...]
    dice: tuple[tuple[str, tuple[Expression, ...]], ...]

    def evaluate(self, scope: Scope) -> Value:
        names = {name: argument.evaluate(scope) for name, argument in self.arguments}
        dice = {name: [face.evaluate(scope) for face in faces] for name, faces in self.dice}
        return filled(scope.world.result(self.check.name, names, dice))


def parts_of(whole: object, within_calls: bool = True) -> Iterator[Expression]:
    """An expression and all within it, in written order, with those of the formulas it calls."""
    match whole:
        case Formula() if within_calls:
            yield from parts_of(whole.root)
        case tuple():
            yield from (part for each in whole for part in parts_of(each, within_calls))
        case Subformula(formula):
            yield whole
            yield from parts_of(formula.root, within_calls)
        case Expression():
            yield whole
            yield from parts_of(tuple(vars(whole).values()), within_calls)
