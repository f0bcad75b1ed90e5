"""One formula's syntax tree to a checked tree: names resolved, types inferred."""

import ast
from dataclasses import dataclass, replace

from rules import limits, syntax, tree
from rules.calls import BUILT_IN, DICE_FUNCTIONS, Rolled, compile_call
from rules.context import Context as Context
from rules.context import Definitions
from rules.errors import DataPath, RuleError, suggest, unknown_name
from rules.fight_calls import FIGHT_FUNCTIONS
from rules.ids import RuleId
from rules.kinds import KindLookup
from rules.lookups import Lookup
from rules.readings import PoolNames
from rules.typed import (
    Typed,
    among,
    arithmetic,
    as_condition,
    as_formula,
    cases,
    joined,
    logic,
    negated,
    possible_keys,
)
from rules.values import NUMBER, type_of

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_WORDS = {"true": True, "false": False, "blank": None}
_HINTS = {
    "face": "It names each die in count(POOL, …), sum(POOL, …) and `reroll`.",
    "floor": "To divide and round down, write a // b.",
    "ceil": "To divide and round up, write (a + b - 1) // b.",
    "round": "To divide and round to the nearest, write (2 * a + b) // (2 * b).",
}


def compile_formula(
    text: str, definitions: Definitions, context: Context, path: DataPath = ()
) -> tree.Formula:
    try:
        whole = _Compiler(definitions, context, path).visit(syntax.parse(text))
    except RuleError as error:
        raise error.at(path) from None
    except RecursionError:
        raise RuleError("Formulas are nested too deeply here.", "Simplify them.", path) from None
    return as_formula(whole, path)


@dataclass(frozen=True)
class _Compiler:
    definitions: Definitions
    context: Context
    path: DataPath
    # Inside chance() or mean(): collects the checks whose dice are left to roll.
    rolled: list[Rolled] | None = None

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
            case ast.Attribute(ast.Name("face"), column) if self.context.face_of:
                return self.context.face_of.column(syntax.unhidden(column))
            case ast.Attribute(ast.Name("target"), name) if self.context.has_target:
                return self._name(f"target.{syntax.unhidden(name)}")
            case ast.Attribute() | ast.Subscript():
                return self._cell(node)
            case ast.UnaryOp(op=ast.Not()):
                return negated(self.condition(node.operand))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                zero = Typed(tree.Literal(0), NUMBER)
                sign = "-" if isinstance(node.op, ast.USub) else "+"
                return arithmetic(sign, zero, self.visit(node.operand))
            case ast.BinOp(op=ast.Div()):
                raise RuleError("Formulas have no /.", "Use //, which rounds down.")
            case ast.BinOp() if type(node.op) in _OPERATORS:
                operands = self.visit(node.left), self.visit(node.right)
                return arithmetic(_OPERATORS[type(node.op)], *operands)
            case ast.BoolOp():
                operator = "and" if isinstance(node.op, ast.And) else "or"
                return logic(operator, [self.condition(value) for value in node.values])
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                condition = self.condition(node.test)
                return cases([(condition, self.visit(node.body))], self.visit(node.orelse))
            case ast.Call(func=ast.Name(id=name)):
                return compile_call(self, syntax.unhidden(name), node)
        raise RuleError(
            f'"{ast.unparse(node)[:60]}" is not part of the formula language.',
            f"Use + - * // %, comparisons, and, or, not, if … else, or {', '.join(BUILT_IN)}.",
        )

    def condition(self, node: ast.expr) -> Typed:
        return as_condition(self.visit(node))

    def rolling(self, rolled: list[Rolled] | None) -> "_Compiler":
        return replace(self, rolled=rolled)

    def in_rows(self, rows: str) -> "_Compiler":
        # A chance() outside the rows cannot roll a check whose inputs change from row to row.
        return _Compiler(self.definitions, replace(self.context, rows=rows), self.path)

    def in_pool(self, pool: PoolNames | None) -> "_Compiler":
        return _Compiler(self.definitions, replace(self.context, face_of=pool), self.path)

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
        if self.definitions.is_id(name):
            raise RuleError(
                f'The name "{name}" is unknown.', f"For the id, write '{name}'.", unknown=name
            )
        raise self.unknown(name)

    def unknown(self, name: str) -> RuleError:
        known = [*self.definitions.visible_names(self.context), *BUILT_IN, *DICE_FUNCTIONS]
        known += FIGHT_FUNCTIONS
        fix = _HINTS.get(name) or suggest(name, known)
        return RuleError(f'The name "{name}" is unknown.', fix, unknown=name)

    def lookup(self, node: ast.expr) -> Lookup:
        name = syntax.unhidden(node.id) if isinstance(node, ast.Name) else ast.unparse(node)
        if name not in self.definitions.lookups:
            raise unknown_name(f'"{name}" is not a lookup.', name, self.definitions.lookups)
        return self.definitions.lookups[name]

    def _cell(self, node: ast.expr) -> Typed:
        indexes: list[Typed] = []
        while isinstance(node, ast.Attribute | ast.Subscript):
            is_dotted = isinstance(node, ast.Attribute)
            index = ast.Constant(syntax.unhidden(node.attr)) if is_dotted else node.slice  # type: ignore[union-attr]
            indexes.insert(0, self.visit(index))
            node = node.value
        lookup = self.lookup(node)
        if isinstance(lookup, KindLookup):
            return self._entry_value(lookup, indexes)
        if len(indexes) != (2 if lookup.columns else 1):
            column = f".{lookup.columns[0]}" if lookup.columns else ""
            raise RuleError(
                f"This does not name one value of {lookup.name}.",
                f"Write it like {lookup.name}[KEY]{column}.",
            )
        key, *rest = indexes
        keys = possible_keys(lookup, key)
        columns = sorted(rest[0].type.ids or lookup.columns) if rest else [None]
        cell = tree.LookupCell(lookup, key.node, rest[0].node if rest else None)
        type_ = lookup.cell_type(keys, columns)
        return joined(cell, type_, *indexes, uses=RuleId("lookups", lookup.name))

    def _entry_value(self, kind: KindLookup, indexes: list[Typed]) -> Typed:
        key, name = indexes[0], indexes[-1].node
        if len(indexes) != 2 or not isinstance(name, tree.Literal):
            cause = f"This does not name one value of one of the {kind.name}."
            raise RuleError(cause, f"Write it like {kind.name}['NAME'].FIELD.")
        if isinstance(key.node, tree.Literal) and isinstance(key.node.value, str):
            key = Typed(tree.Literal(kind.key(key.node.value)), kind.key_type)
        elif key.type.kind not in ("id", "any"):
            fix = f"Give it a name in quotes, or a field with `of: {kind.name}`."
            raise RuleError(f"The {kind.name} are picked by their names.", fix)
        return self.definitions.entry_value(kind.name, key, str(name.value))

    def _comparison(self, node: ast.Compare) -> Typed:
        links, left = [], self.visit(node.left)
        for operator, right_side in zip(node.ops, node.comparators, strict=True):
            is_listing = isinstance(operator, ast.In | ast.NotIn)
            if is_listing and (field := self._list_field(right_side)) and len(node.ops) == 1:
                is_listed = self.definitions.listed(left, field)
                return negated(is_listed) if isinstance(operator, ast.NotIn) else is_listed
            if is_listing and isinstance(right_side, ast.Tuple | ast.List):
                if not right_side.elts or right_side is not node.comparators[-1]:
                    raise RuleError("This list of choices is misused.", "Write x in (A, B).")
                rights = [self.visit(choice) for choice in right_side.elts]
            else:
                rights = [self.visit(right_side)]
            if type(operator) in _OPERATORS:
                links.append(arithmetic(_OPERATORS[type(operator)], left, rights[0]))
            else:
                is_among = among(left, rights)
                is_negative = isinstance(operator, ast.NotEq | ast.NotIn)
                links.append(negated(is_among) if is_negative else is_among)
            left = rights[0]
        return links[0] if len(links) == 1 else logic("and", links)

    def _list_field(self, node: ast.expr) -> str | None:
        name = syntax.unhidden(node.id) if isinstance(node, ast.Name) else ""
        is_list = name in self.definitions.list_fields(self.context)
        return name if is_list and not self.definitions.named_value(name, self.context) else None
