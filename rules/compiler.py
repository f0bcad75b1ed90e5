"""One formula's syntax tree to a checked tree: names resolved, types inferred."""

import ast
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from rules import limits, syntax, tree
from rules.errors import DataPath, RuleError, suggest
from rules.lookups import LETTER, Lookup
from rules.values import ANY, BLANK, BOOLEAN, NUMBER, Kind, Type, common_type, type_of

BUILT_IN = ("min", "max", "abs", "given", "steps", "sum", "count", "chance", "mean")

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_WORDS = {"true": True, "false": False, "blank": None}


@dataclass(frozen=True)
class Context:
    """What a formula may see besides the game's constants, lookups and formulas."""

    names: Mapping[str, Type] = field(default_factory=dict)
    character: bool = False
    rows: str | None = None


@dataclass(frozen=True)
class Typed:
    """A checked part of a formula, with what it costs and depends on."""

    node: tree.Node
    type: Type
    uses: frozenset[str] = frozenset()
    work: int = 1
    depth: int = 1


def joined(node: tree.Node, type_: Type, *parts: Typed | tree.Formula, uses: str = "") -> Typed:
    """`node` as the whole of `parts`."""
    whole = Typed(
        node,
        type_,
        frozenset([uses] if uses else []).union(*(part.uses for part in parts)),
        1 + sum(part.work for part in parts),
        1 + max((part.depth for part in parts), default=0),
    )
    if whole.work > limits.FORMULA_WORK or whole.depth > limits.FORMULA_DEPTH:
        raise RuleError("This formula, with those it uses, is too large.", "Simplify it.")
    return whole


class Definitions(Protocol):
    """The game's names."""

    @property
    def lookups(self) -> Mapping[str, Lookup]: ...
    def named_value(self, name: str, context: Context) -> Typed | None: ...
    def callable(self, name: str, context: Context) -> tuple[str, tree.Formula] | None: ...
    def check(self, name: str) -> tree.Check | None: ...
    def list_fields(self, context: Context) -> Iterable[str]: ...
    def visible_names(self, context: Context) -> Iterable[str]: ...


def compile_formula(
    text: str, definitions: Definitions, context: Context, path: DataPath = ()
) -> tree.Formula:
    try:
        whole = _Compiler(definitions, context).visit(syntax.parse(text))
    except RuleError as error:
        raise error.at(path) from None
    except RecursionError:
        raise RuleError("Formulas are nested too deeply here.", "Simplify them.", path) from None
    return as_formula(whole, path)


def as_formula(whole: Typed, path: DataPath) -> tree.Formula:
    return tree.Formula(whole.node, whole.type, path, whole.uses, whole.work, whole.depth)


_Rolled = tuple[tree.Check, dict[str, Typed]]


@dataclass(frozen=True)
class _Compiler:
    definitions: Definitions
    context: Context
    # Inside chance() or mean(): collects the checks whose dice are left to roll.
    rolled: list[_Rolled] | None = None

    def visit(self, node: ast.expr) -> Typed:
        match node:
            case ast.Constant(value=int() | str() as value):
                if isinstance(value, int) and value > limits.LARGEST_NUMBER:
                    raise RuleError("A number here is too large.", "Keep it under 16 digits.")
                return Typed(tree.Literal(value), type_of(value))
            case ast.Constant(value=float()):
                raise RuleError("Formulas use whole numbers.", "For 0.2 × hp write hp * 2 // 10.")
            case ast.Name(id=name):
                return self._name(syntax.unhidden(name))
            case ast.Attribute() | ast.Subscript():
                return self._cell(node)
            case ast.UnaryOp(op=ast.Not()):
                return _negated(self._condition(node.operand))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                zero = Typed(tree.Literal(0), NUMBER)
                sign = "-" if isinstance(node.op, ast.USub) else "+"
                return _arithmetic(sign, zero, self.visit(node.operand))
            case ast.BinOp(op=ast.Div()):
                raise RuleError("Formulas have no /.", "Use //, which rounds down.")
            case ast.BinOp() if type(node.op) in _OPERATORS:
                operands = self.visit(node.left), self.visit(node.right)
                return _arithmetic(_OPERATORS[type(node.op)], *operands)
            case ast.BoolOp():
                operator = "and" if isinstance(node.op, ast.And) else "or"
                return _logic(operator, [self._condition(value) for value in node.values])
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                condition = self._condition(node.test)
                return cases([(condition, self.visit(node.body))], self.visit(node.orelse))
            case ast.Call(func=ast.Name(id=name)):
                return self._call(syntax.unhidden(name), node)
        raise RuleError(
            f'"{ast.unparse(node)[:60]}" is not part of the formula language.',
            f"Use + - * //, comparisons, and, or, not, if … else, or {', '.join(BUILT_IN)}.",
        )

    def _condition(self, node: ast.expr) -> Typed:
        return as_condition(self.visit(node))

    def _name(self, name: str) -> Typed:
        if name in _WORDS:
            return Typed(tree.Literal(_WORDS[name]), type_of(_WORDS[name]))
        if value := self.definitions.named_value(name, self.context):
            return value
        if name in self.definitions.list_fields(self.context):
            raise RuleError(f"{name} is a list.", f"Write count({name}) or sum({name}, …).")
        if name in self.definitions.lookups:
            raise RuleError(f"{name} is a whole lookup.", f"Pick a row: {name}[KEY].")
        if self.definitions.callable(name, self.context) or self.definitions.check(name):
            raise RuleError(f"{name} needs its inputs.", f"Write {name}(…).")
        if any(name in lookup.rows for lookup in self.definitions.lookups.values()):
            raise RuleError(f'The name "{name}" is unknown.', f"For the id, write '{name}'.")
        raise self._unknown(name)

    def _unknown(self, name: str) -> RuleError:
        known = [*self.definitions.visible_names(self.context), *BUILT_IN]
        return RuleError(f'The name "{name}" is unknown.', suggest(name, known))

    def _lookup(self, node: ast.expr) -> Lookup:
        name = syntax.unhidden(node.id) if isinstance(node, ast.Name) else ast.unparse(node)
        if name not in self.definitions.lookups:
            raise RuleError(f'"{name}" is not a lookup.', suggest(name, self.definitions.lookups))
        return self.definitions.lookups[name]

    def _cell(self, node: ast.expr) -> Typed:
        indexes: list[Typed] = []
        while isinstance(node, ast.Attribute | ast.Subscript):
            is_dotted = isinstance(node, ast.Attribute)
            index = ast.Constant(syntax.unhidden(node.attr)) if is_dotted else node.slice  # type: ignore[union-attr]
            indexes.insert(0, self.visit(index))
            node = node.value
        lookup = self._lookup(node)
        if len(indexes) != (2 if lookup.columns else 1):
            column = f".{lookup.columns[0]}" if lookup.columns else ""
            raise RuleError(
                f"This does not name one value of {lookup.name}.",
                f"Write it like {lookup.name}[KEY]{column}.",
            )
        key, *rest = indexes
        keys = _possible_keys(lookup, key)
        columns = sorted(rest[0].type.ids or lookup.columns) if rest else [None]
        cell = tree.Cell(lookup, key.node, rest[0].node if rest else None)
        type_ = lookup.cell_type(keys, columns)
        return joined(cell, type_, *indexes, uses=f"lookups.{lookup.name}")

    def _comparison(self, node: ast.Compare) -> Typed:
        links, left = [], self.visit(node.left)
        for operator, right_side in zip(node.ops, node.comparators, strict=True):
            is_listing = isinstance(operator, ast.In | ast.NotIn)
            if is_listing and isinstance(right_side, ast.Tuple | ast.List):
                rights = [self.visit(choice) for choice in right_side.elts] or [left]
            else:
                rights = [self.visit(right_side)]
            if type(operator) in _OPERATORS:
                links.append(_arithmetic(_OPERATORS[type(operator)], left, rights[0]))
            else:
                among = _among(left, rights)
                is_negative = isinstance(operator, ast.NotEq | ast.NotIn)
                links.append(_negated(among) if is_negative else among)
            left = rights[0]
        return links[0] if len(links) == 1 else _logic("and", links)

    def _call(self, name: str, node: ast.Call) -> Typed:
        if name in BUILT_IN:
            return self._built_in(name, node)
        if found := self.definitions.callable(name, self.context):
            uses, formula = found
            arguments = self._arguments(name, node, formula.inputs, formula.inputs)
            _require(name, formula.inputs, arguments)
            call = tree.Call(formula, _nodes(arguments))
            return joined(call, formula.type, formula, *arguments.values(), uses=uses)
        if check := self.definitions.check(name):
            return self._check_call(check, node)
        if self.definitions.named_value(name, self.context):
            raise RuleError(f"{name} takes no inputs.", "Leave out the brackets.")
        raise self._unknown(name)

    def _arguments(
        self, name: str, node: ast.Call, in_order: Iterable[str], by_name: Iterable[str]
    ) -> dict[str, Typed]:
        positions, names = list(in_order), list(by_name)
        if len(node.args) > len(positions):
            raise RuleError(f"{name} gets too many inputs.", f"It takes: {', '.join(positions)}.")
        given = dict(zip(positions, node.args, strict=False))
        for keyword in node.keywords:
            input_ = syntax.unhidden(keyword.arg or "")
            if input_ not in names:
                raise RuleError(f'{name} has no input "{input_}".', suggest(input_, names))
            if input_ in given:
                raise RuleError(f"{name} gets {input_} twice.", "Give it once.")
            given[input_] = keyword.value
        arguments = {input_: self.visit(value) for input_, value in given.items()}
        if any(argument.type.is_fraction for argument in arguments.values()):
            raise RuleError(f"A chance or a mean cannot be an input of {name}.", "Round with //.")
        return arguments

    def _check_call(self, check: tree.Check, node: ast.Call) -> Typed:
        plain_inputs = replace(self, rolled=None)
        names = [*check.inputs, *check.rolls]
        arguments = plain_inputs._arguments(check.name, node, check.inputs, names)
        for name, domain in check.inputs.items():
            if name in arguments:
                _refuse_mismatch(domain.type, arguments[name].type)
            elif domain.default is not None:
                arguments[name] = Typed(tree.Literal(domain.default), domain.type)
        _require(check.name, check.inputs, arguments)
        if check.rolls.keys() <= arguments.keys():
            call = tree.Call(check.result, _nodes(arguments))
            uses = f"checks.{check.name}"
            return joined(call, check.result.type, check.result, *arguments.values(), uses=uses)
        if self.rolled is None or check.rolls.keys() & arguments.keys():
            raise RuleError(
                f"{check.name} rolls dice, so it has no one value.",
                f"Put it in chance(…) or mean(…), or give all its dice: {', '.join(check.rolls)}.",
            )
        self.rolled.append((check, arguments))
        return Typed(tree.Local(tree.RESULT), check.result.type, check.uses)

    def _built_in(self, name: str, node: ast.Call) -> Typed:
        forms: dict[str, tuple[range, str, Callable[[str, list[ast.expr]], Typed]]] = {
            "min": (range(2, 999), "min(A, B)", self._numeric),
            "max": (range(2, 999), "max(A, B)", self._numeric),
            "abs": (range(1, 2), "abs(A)", self._numeric),
            "given": (range(1, 2), "given(FIELD)", self._given),
            "steps": (range(3, 4), "steps(CODE, LADDER, KEY)", self._steps),
            "sum": (range(2, 3), "sum(ROWS, VALUE)", self._total),
            "count": (range(1, 3), "count(ROWS) or count(ROWS, CONDITION)", self._total),
            "chance": (range(1, 2), "chance(CHECK(…) == 'OUTCOME')", self._expectation),
            "mean": (range(1, 2), "mean(CHECK(…))", self._expectation),
        }
        counts, usage, build = forms[name]
        if len(node.args) not in counts or node.keywords:
            raise RuleError(f"{name} gets the wrong inputs.", f"Write {usage}.")
        return build(name, node.args)

    def _numeric(self, name: str, arguments: list[ast.expr]) -> Typed:
        return _arithmetic(name, *map(self.visit, arguments))

    def _given(self, _: str, arguments: list[ast.expr]) -> Typed:
        operand = self.visit(arguments[0])
        return joined(tree.Given(operand.node), BOOLEAN, operand)

    def _steps(self, _: str, arguments: list[ast.expr]) -> Typed:
        code, key = self.visit(arguments[0]), self.visit(arguments[2])
        ladder = self._lookup(arguments[1])
        if LETTER not in ladder.columns:
            raise RuleError(
                f"The lookup {ladder.name} has no `{LETTER}` column.",
                "Give a letter to each row that a code can name.",
            )
        for known_key in _possible_keys(ladder, key)[:1]:
            for known_code in sorted(code.type.ids or ()):
                ladder.steps(known_code, known_key)
        steps = tree.Steps(code.node, ladder, key.node)
        return joined(steps, NUMBER, code, key, uses=f"lookups.{ladder.name}")

    def _total(self, name: str, arguments: list[ast.expr]) -> Typed:
        rows = syntax.unhidden(ast.unparse(arguments[0]))
        lists = list(self.definitions.list_fields(self.context))
        if rows not in lists:
            raise RuleError(f'"{rows}" is not a list of a character.', suggest(rows, lists))
        inner = replace(self, context=replace(self.context, rows=rows))
        if len(arguments) == 1:
            term = Typed(tree.Literal(1), NUMBER)
        elif name == "count":
            term = _logic("and", [inner._condition(arguments[1])])
        else:
            term = inner.visit(arguments[1])
        type_ = _arithmetic("+", term, term).type
        # Costed as ten rows, so that sums within sums reach the size limit.
        return joined(tree.Total(rows, term.node), type_, *[term] * 10, uses=f"fields.{rows}")

    def _expectation(self, name: str, arguments: list[ast.expr]) -> Typed:
        rolled: list[_Rolled] = []
        term = replace(self, rolled=rolled).visit(arguments[0])
        if len(rolled) != 1:
            raise RuleError(
                f"{name}(…) must roll exactly one check, and here it rolls {len(rolled)}.",
                "Write chance(CHECK(…) == 'OUTCOME') or mean(CHECK(…)).",
            )
        if name == "chance" and term.type.kind != "boolean":
            raise RuleError("chance(…) needs a condition.", "Add == 'OUTCOME', or >= a number.")
        _refuse_words([term])
        check, inputs = rolled[0]
        node = tree.Expectation(check, _nodes(inputs), term.node)
        type_ = Type("chance" if name == "chance" else "mean")
        return joined(node, type_, *[term] * 10, *inputs.values())


def as_condition(part: Typed) -> Typed:
    if part.type.is_word or part.type.is_fraction:
        raise RuleError("This is not a condition.", "Compare it with something, as in x == 'id'.")
    return part


def cases(branches: list[tuple[Typed, Typed]], otherwise: Typed) -> Typed:
    node = tree.Cases(tuple((test.node, value.node) for test, value in branches), otherwise.node)
    types = [*(value.type for _, value in branches), otherwise.type]
    if any(each.is_word for each in types) and any(each.is_fraction for each in types):
        raise RuleError("One branch is an id and another a chance.", "Make them of one kind.")
    parts = (part for branch in branches for part in branch)
    return joined(node, common_type(types), *parts, otherwise)


def _negated(part: Typed) -> Typed:
    return joined(tree.Not(part.node), BOOLEAN, part)


def _logic(operator: str, parts: list[Typed]) -> Typed:
    return joined(tree.Logic(operator, tuple(part.node for part in parts)), BOOLEAN, *parts)


def _among(value: Typed, choices: list[Typed]) -> Typed:
    for choice in choices:
        _refuse_mismatch(value.type, choice.type)
    node = tree.Among(value.node, tuple(choice.node for choice in choices))
    return joined(node, BOOLEAN, value, *choices)


def _refuse_mismatch(first: Type, second: Type) -> None:
    if BLANK in (first, second):
        raise RuleError("Nothing can be compared with a blank.", "Write given(…).")
    if ANY not in (first, second) and first.is_word != second.is_word:
        raise RuleError("An id is mixed with a number here.", "Compare like with like.")
    if first.ids and second.ids and not first.ids & second.ids:
        odd, known = sorted([second.ids, first.ids], key=len)
        raise RuleError(f"'{min(odd)}' can never occur here.", suggest(min(odd), sorted(known)))


def _refuse_words(operands: Iterable[Typed]) -> None:
    if any(operand.type.is_word for operand in operands):
        raise RuleError("An id or a text is used as a number.", "Look up a number for it.")


def _arithmetic(operator: str, *operands: Typed) -> Typed:
    _refuse_words(operands)
    kinds = [operand.type.kind for operand in operands]
    kind: Kind = "number"
    if operator in ("<", "<=", ">", ">="):
        kind = "boolean"
    elif operator != "//" and any(operand.type.is_fraction for operand in operands):
        kind = common_type(operand.type for operand in operands).kind
        if operator == "-" and kinds == ["chance", "chance"]:
            kind = "gap"
        elif operator == "*" and kinds != ["chance", "chance"]:
            kind = "mean"
    node = tree.Arithmetic(operator, tuple(operand.node for operand in operands))
    return joined(node, Type(kind), *operands)


def _possible_keys(lookup: Lookup, key: Typed) -> list[int | str]:
    if isinstance(key.node, tree.Literal) and key.node.value is not None:
        return [lookup.key(key.node.value)]
    if key.type.ids and not key.type.ids & lookup.rows.keys():
        lookup.key(min(key.type.ids))
    return [each for each in lookup.rows if key.type.ids is None or each in key.type.ids]


def _require(name: str, inputs: Iterable[str], arguments: Mapping[str, Typed]) -> None:
    if missing := [input_ for input_ in inputs if input_ not in arguments]:
        raise RuleError(f"{name} is missing an input.", f"Give it {', '.join(missing)}.")


def _nodes(arguments: Mapping[str, Typed]) -> tuple[tuple[str, tree.Node], ...]:
    return tuple((name, argument.node) for name, argument in arguments.items())
