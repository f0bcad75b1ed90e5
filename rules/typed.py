"""Checked parts of a formula, and the rules by which their types combine."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules import limits, tree
from rules.errors import DataPath, RuleError, unknown_name
from rules.ids import SAMPLED, RuleId
from rules.lookups import Lookup
from rules.values import ANY, BLANK, BOOLEAN, DECIMAL, Kind, Type, common_type


@dataclass(frozen=True)
class Typed:
    """A checked part of a formula, with what it costs and depends on."""

    node: tree.Expression
    type: Type
    uses: frozenset[RuleId] = frozenset()
    work: int = 1
    depth: int = 1


def joined(
    node: tree.Expression, type_: Type, *parts: Typed | tree.Formula, uses: RuleId | None = None
) -> Typed:
    """`node` as the whole of `parts`."""
    result = Typed(
        node,
        type_,
        frozenset([uses] if uses else []).union(*(part.uses for part in parts)),
        1 + sum(part.work for part in parts),
        1 + max((part.depth for part in parts), default=0),
    )
    if result.work > limits.FORMULA_WORK or result.depth > limits.FORMULA_DEPTH:
        raise RuleError("This formula, with those it uses, is too large.", "Simplify it.")
    return result


def as_formula(part: Typed, path: DataPath) -> tree.Formula:
    return tree.Formula(part.node, part.type, path, part.uses, part.work, part.depth)


def whole(formula: tree.Formula) -> tree.Formula:
    if SAMPLED in formula.uses:
        fix = "Use it in a chapter or a table."
        raise RuleError("A fight's figures cannot stand here.", fix, formula.path)
    if formula.type == DECIMAL:
        raise RuleError("A decimal cannot stand here.", "Round it down with // 1.", formula.path)
    if formula.type.is_fraction:
        raise RuleError(
            "A chance or a mean cannot stand here.",
            "Use it in a table, a named formula or the layout, or round it with //.",
            formula.path,
        )
    return formula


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


def negated(part: Typed) -> Typed:
    return joined(tree.Not(part.node), BOOLEAN, part)


def logic(operator: str, parts: list[Typed]) -> Typed:
    return joined(tree.Logic(operator, tuple(part.node for part in parts)), BOOLEAN, *parts)


def among(value: Typed, choices: list[Typed]) -> Typed:
    for choice in choices:
        refuse_mismatch(value.type, choice.type)
    node = tree.Among(value.node, tuple(choice.node for choice in choices))
    return joined(node, BOOLEAN, value, *choices)


def refuse_mismatch(first: Type, second: Type) -> None:
    if BLANK in (first, second):
        raise RuleError("Nothing can be compared with a blank.", "Write given(…).")
    if ANY not in (first, second) and first.is_word != second.is_word:
        raise RuleError("An id is mixed with a number here.", "Compare like with like.")
    if first.ids and second.ids and not first.ids & second.ids:
        odd, known = sorted([second.ids, first.ids], key=len)
        raise unknown_name(f"'{min(odd)}' can never occur here.", min(odd), sorted(known))


def refuse_words(operands: Iterable[Typed]) -> None:
    if any(operand.type.is_word for operand in operands):
        raise RuleError("An id or a text is used as a number.", "Look up a number for it.")


def arithmetic(operator: str, *operands: Typed) -> Typed:
    refuse_words(operands)
    kinds = [operand.type.kind for operand in operands]
    kind: Kind = "number"
    if operator in ("<", "<=", ">", ">="):
        kind = "boolean"
    elif operator != "//" and any(operand.type.is_fraction for operand in operands):
        kind = common_type(operand.type for operand in operands).kind
        if kind == "decimal":
            pass  # Sums and multiples of prices are still written exactly.
        elif operator == "-" and kinds == ["chance", "chance"] and not _leaves_rest(*operands):
            kind = "gap"
        elif (operator == "*" and kinds != ["chance", "chance"]) or operator == "%":
            kind = "mean"
    node = tree.Arithmetic(operator, tuple(operand.node for operand in operands))
    return joined(node, Type(kind), *operands)


def _leaves_rest(first: Typed, second: Typed) -> bool:
    """Whether this is 1 - A - B, which is a chance. The difference of two such rests is a gap."""
    return _is_rest(first.node) and not _is_rest(second.node)


def _is_rest(node: tree.Expression) -> bool:
    match node:
        case tree.Arithmetic("-", (first, _)):
            return first == tree.Literal(1) or _is_rest(first)
        case tree.Call(formula):
            return _is_rest(formula.root)
    return False


def possible_keys(lookup: Lookup, key: Typed) -> list[int | str]:
    if key.type.is_fraction:
        raise RuleError("A chance or a mean cannot pick a row.", "Round it with //.")
    if key.type.kind == "number" and lookup.key_type.is_word:
        raise RuleError(f"The rows of {lookup.name} go by ids, not numbers.", "Give it an id.")
    if isinstance(key.node, tree.Literal) and key.node.value is not None:
        return [lookup.key(key.node.value)]
    if key.type.ids and not key.type.ids & lookup.rows.keys():
        lookup.key(min(key.type.ids))
    return [each for each in lookup.rows if key.type.ids is None or each in key.type.ids]
