"""What a character's limits measure: budgets that are spent, and the most that a field may be.

Both are found in the limits as they are written, so an author declares nothing more.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rules import tree
from rules.program import Program
from rules.values import BOOLEAN, DECIMAL, Type

Aim = Literal["most", "exactly", "least"]

_ZERO, _ONE = tree.Literal(0), tree.Literal(1)
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


@dataclass(frozen=True)
class Budget:
    """`spent` counts what is filled in so far. It is waived while any of `waivers` holds."""

    limit: str
    aim: Aim
    spent: tree.Formula
    allowed: tree.Formula
    waivers: tuple[tree.Formula, ...]
    fields: tuple[str, ...]
    """Those in which it is spent."""
    subject: tuple[str, ...]
    """The fields and derived values that say what it is; none if they would mislead."""
    column: str = ""
    """The one that is summed, if `subject` is a list."""


@dataclass(frozen=True)
class Ceiling:
    """The most that a field, or a column of the list `rows`, may be."""

    field: str
    rows: str | None
    most: tree.Formula
    waivers: tuple[tree.Formula, ...]


@dataclass(frozen=True)
class _Comparison:
    """`operator` is <, <= or ==. It `is_alone` if no `and` joins it to another."""

    small: tree.Expression
    large: tree.Expression
    operator: str
    waivers: tuple[tree.Expression, ...]
    is_alone: bool


def budgets(program: Program) -> list[Budget]:
    found: list[Budget] = []
    for id_, formula in program.character.limits.items():
        reader = _LimitReader(program, formula)
        # Sums of the very same things could not be told apart, so only the first is kept.
        own: dict[object, Budget] = {}
        for each in filter(None, (reader.budget(id_, each) for each in reader.comparisons())):
            conditions = tuple(waiver.root for waiver in each.waivers)
            own.setdefault((each.fields, each.column, each.aim, conditions), each)
        found += own.values()
    return found


def ceilings(program: Program) -> list[Ceiling]:
    found: list[Ceiling] = []
    for part in program.character_parts:
        for formula in part.limits.values():
            reader = _LimitReader(program, formula)
            found += filter(None, (reader.ceiling(part.rows, c) for c in reader.comparisons()))
    return found


@dataclass(frozen=True)
class _LimitReader:
    program: Program
    limit: tree.Formula

    def comparisons(self) -> Iterator[_Comparison]:
        return self._within(self.limit.root, (), is_wanted=True, is_alone=True)

    def ceiling(self, rows: str | None, comparison: _Comparison) -> Ceiling | None:
        small = comparison.small
        if comparison.operator == "==" or not isinstance(small, tree.Field | tree.RowValue):
            return None
        if isinstance(small, tree.RowValue) != bool(rows) or self._adds_up(comparison.large):
            return None
        most = self._formula(_less_one(comparison.large, comparison.operator))
        return Ceiling(small.name, rows, most, self._waivers(comparison))

    def budget(self, id_: str, comparison: _Comparison) -> Budget | None:
        if not (measured := self._measured(comparison)):
            return None
        aim, spent, allowed = measured
        # A limit of none at all forbids something, and leaves nothing to spend.
        if allowed == _ZERO and (aim != "most" or isinstance(self._opened(spent), tree.Total)):
            return None
        subject, column = self._subject(spent)
        if not subject and not comparison.is_alone:
            return None
        return Budget(
            id_,
            aim,
            self._formula(self._so_far(spent)),
            self._formula(allowed),
            self._waivers(comparison),
            self._spending_fields(spent),
            subject,
            column,
        )

    def _measured(
        self, comparison: _Comparison
    ) -> tuple[Aim, tree.Expression, tree.Expression] | None:
        """The aim, what is spent and what is allowed."""
        small, large, operator = comparison.small, comparison.large, comparison.operator
        if operator == "==" and (self._adds_up(large) and not self._adds_up(small)):
            small, large = large, small
        if operator == "==" and large == _ZERO and (parts := self._remainder(small)):
            return "exactly", parts[1], parts[0]
        if self._adds_up(small):
            return "exactly" if operator == "==" else "most", small, _less_one(large, operator)
        if small == _ZERO and (parts := self._remainder(large)):
            return "most", parts[1], _less_one(parts[0], operator)
        if isinstance(total := self._opened(large), tree.Total) and total.term == _ONE:
            return "least", large, tree.Arithmetic("+", (small, _ONE)) if operator == "<" else small
        return None

    def _within(
        self,
        node: tree.Expression,
        waivers: tuple[tree.Expression, ...],
        is_wanted: bool,
        is_alone: bool,
    ) -> Iterator[_Comparison]:
        """The comparisons that must hold if `node` is to be `is_wanted`."""
        match self._opened(node):
            case tree.Not(operand):
                yield from self._within(operand, waivers, not is_wanted, is_alone)
            case tree.Logic(operator, operands) if (operator == "and") == is_wanted:
                for each in operands:
                    yield from self._within(each, waivers, is_wanted, is_alone=False)
            case tree.Logic(_, operands):
                # Of several choices that have sums, the earlier ones say when the last applies.
                sums = [each for each in operands if any(map(self._adds_up, tree.parts_of(each)))]
                for each in sums[-1:] or operands:
                    others = [o if is_wanted else tree.Not(o) for o in operands if o is not each]
                    yield from self._within(each, (*waivers, *others), is_wanted, is_alone)
            case tree.Cases(cases, otherwise):
                for condition, value in cases:
                    own = (*waivers, tree.Not(condition))
                    yield from self._within(value, own, is_wanted, is_alone)
                    waivers = (*waivers, condition)
                yield from self._within(otherwise, waivers, is_wanted, is_alone)
            # Of several calls side by side, each would have a sum, and none a name of its own.
            case tree.Call() as call if is_alone:
                for inner in self._within(call.formula.root, (), is_wanted, is_alone):
                    small, large = (_called(call, side) for side in (inner.small, inner.large))
                    own = (*waivers, *(_called(call, each, BOOLEAN) for each in inner.waivers))
                    yield replace(inner, small=small, large=large, waivers=own)
            case tree.Among(value, (choice,)) if is_wanted:
                yield _Comparison(value, choice, "==", waivers, is_alone)
            case tree.Arithmetic(operator, (left, right)) if operator in _OPPOSITES:
                operator = operator if is_wanted else _OPPOSITES[operator]
                small, large = (left, right) if "<" in operator else (right, left)
                is_strict = "=" not in operator and self._is_whole(node)
                yield _Comparison(small, large, "<" if is_strict else "<=", waivers, is_alone)

    def _is_whole(self, node: tree.Expression) -> bool:
        """Only then does a greatest value lie under its bound."""
        fractions = set[str]()
        for kind in self.program.kinds.values():
            for part in kind.character_parts:
                written = kind.fields[part.rows].rows if part.rows else kind.fields
                fractions |= {name for name, each in written.items() if each.type == "decimal"}
                fractions |= {name for name, each in part.derived.items() if each.type.is_fraction}
        values = tree.Field | tree.RowValue | tree.EntryValue
        return not any(isinstance(p, values) and p.name in fractions for p in tree.parts_of(node))

    def _opened(self, node: tree.Expression) -> tree.Expression:
        """What a named formula or a derived value stands for."""
        match node:
            case tree.Subformula(formula) | tree.Call(formula, ()):
                return self._opened(formula.root)
            case tree.Field(name) if name in self.program.character.derived:
                return self._opened(self.program.character.derived[name].root)
        return node

    def _adds_up(self, node: tree.Expression) -> bool:
        """Whether it is a sum over a list, or of several things that a player writes."""
        match self._opened(node):
            case tree.Total():
                return True
            case tree.Call(formula, _):
                return self._adds_up(formula.root)
            case tree.Arithmetic("+", operands) if all(map(self._is_written, operands)):
                return True
            case tree.Arithmetic("-" | "//", (first, _)):
                return self._adds_up(first)
            case tree.Arithmetic("+" | "*" | "max", operands):
                return any(map(self._adds_up, operands))
        return False

    def _remainder(self, node: tree.Expression) -> tuple[tree.Expression, tree.Expression] | None:
        """What is allowed and what is spent, if `node` takes the one from the other."""
        spent = None
        while isinstance(difference := self._opened(node), tree.Arithmetic):
            if difference.operator != "-":
                break
            node, taken = difference.operands
            spent = tree.Arithmetic("+", (taken, spent)) if spent else taken
        return (node, spent) if spent and self._adds_up(spent) else None

    def _so_far(self, node: tree.Expression) -> tree.Expression:
        """The same sum, in which a part that is still blank counts as nothing."""
        partial: tree.Expression = _ZERO
        match self._opened(node) if self._adds_up(node) else None:
            case tree.Total() as total:
                partial = replace(total, term=_or_else(total.term, _ZERO))
            case tree.Call(formula, arguments):
                inner = replace(formula, root=self._so_far(formula.root))
                given = ((id_, self._so_far(a) if self._adds_up(a) else a) for id_, a in arguments)
                partial = _or_else(tree.Call(inner, tuple(given)), _ZERO)
            case tree.Arithmetic(operator, operands):
                parts = (self._so_far(o) if self._is_written(o) else o for o in operands)
                partial = tree.Arithmetic(operator, tuple(parts))
                # Only a derived value can be set by hand, and so differ from its parts.
                if not isinstance(node, tree.Field):
                    return partial
        return _or_else(node, partial)

    def _spending_fields(self, spent: tree.Expression) -> tuple[str, ...]:
        """A field that is only taken away, as an allowance of free rows is, spends nothing."""
        names = Counter(self._names(spent, through_derived=True))
        for part in tree.parts_of(spent):
            if isinstance(part, tree.Arithmetic) and part.operator == "-":
                names.subtract(self._names(part.operands[1], through_derived=True))
        return tuple(name for name, times in names.items() if times > 0)

    def _subject(self, spent: tree.Expression) -> tuple[tuple[str, ...], str]:
        if not isinstance(spent, tree.Field) and isinstance(t := self._opened(spent), tree.Total):
            # A count of only some rows is not a count of the list.
            if isinstance(t.term, tree.Logic):
                return (), ""
            return (t.field,), t.term.name if isinstance(t.term, tree.RowValue) else ""
        return tuple(dict.fromkeys(self._names(spent, through_derived=False))), ""

    def _is_written(self, node: tree.Expression) -> bool:
        written = tree.Field | tree.Total | tree.Local
        return any(isinstance(each, written) for each in tree.parts_of(node))

    def _names(self, node: tree.Expression, through_derived: bool) -> Iterator[str]:
        for part in tree.parts_of(node):
            if isinstance(part, tree.Total):
                yield part.field
            elif isinstance(part, tree.Field):
                derived = self.program.character.derived.get(part.name) if through_derived else None
                yield from self._names(derived.root, through_derived) if derived else [part.name]

    def _waivers(self, comparison: _Comparison) -> tuple[tree.Formula, ...]:
        return tuple(self._formula(each, BOOLEAN) for each in comparison.waivers)

    def _formula(self, root: tree.Expression, type_: Type = DECIMAL) -> tree.Formula:
        return replace(self.limit, root=root, type=type_)


def _called(call: tree.Call, part: tree.Expression, type_: Type = DECIMAL) -> tree.Expression:
    """A part of the formula that is called, with those of the inputs that it reads."""
    if isinstance(part, tree.Literal):
        return part
    read = list(tree.parts_of(part, within_calls=False))
    arguments = tuple(each for each in call.arguments if tree.Local(each[0]) in read)
    return tree.Call(replace(call.formula, root=part, type=type_), arguments)


def _or_else(node: tree.Expression, otherwise: tree.Expression) -> tree.Expression:
    return tree.Cases(((tree.Given(node), node),), otherwise)


def _less_one(large: tree.Expression, operator: str) -> tree.Expression:
    """To be under a whole number is to be at most one less."""
    return tree.Arithmetic("-", (large, _ONE)) if operator == "<" else large
