"""One check's dice, inputs and outcomes, compiled."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rules import limits, schema, tree
from rules.context import Context
from rules.dice import parse_dice
from rules.errors import DataPath, RuleError
from rules.faults import AlreadyReported
from rules.ids import RuleId
from rules.typed import whole
from rules.values import NUMBER, Scalar, Type

if TYPE_CHECKING:
    from rules.namespace import Namespace


def compile_check(game: "Namespace", name: str, spec: schema.CheckSpec) -> tree.Check:
    path = ("checks", name)
    if not spec.dice:
        raise RuleError("This check rolls no dice.", "Add `dice: {roll: 2d6}`, say.")
    if max(len(spec.dice), len(spec.inputs)) > limits.AXES:
        raise RuleError("This check has too many rolls or inputs.", f"Use at most {limits.AXES}.")
    if shared := spec.dice.keys() & spec.inputs.keys():
        raise RuleError(f'"{min(shared)}" is both a roll and an input.', "Rename one.")
    inputs = game.faults.each(spec.inputs, (*path, "inputs"), game.domain)
    types = {input_: domain.type for input_, domain in inputs.items()}
    rolls = None
    with suppress(AlreadyReported):
        rolls = game.faults.each(
            spec.dice, (*path, "dice"), lambda d, at: _roll(game, d, types, at)
        )
    context = Context(types | dict.fromkeys(spec.dice, NUMBER))
    result = whole(game.decision(spec, "result", spec.result, context, path))
    if rolls is None:
        raise AlreadyReported
    result = replace(result, type=replace(result.type, check=name))
    amounts = [part for roll in rolls.values() for part in (roll.count, roll.sides)]
    uses = result.uses.union([RuleId("checks", name)], *(amount.uses for amount in amounts))
    return tree.Check(name, rolls, inputs, result, _outcomes(result), uses)


def _roll(game: "Namespace", notation: str, types: Mapping[str, Type], path: DataPath) -> tree.Roll:
    dice = parse_dice(notation)
    count, sides = (
        whole(game.compile(f"+({amount})", Context(types), path))
        for amount in (dice.count, dice.sides)
    )
    return tree.Roll(dice, count, sides)


def _outcomes(result: tree.Formula) -> tuple[Scalar, ...]:
    """All that a check can give, in the order its author wrote them; nothing for a number."""
    if result.type.kind == "boolean":
        return (True, False)
    ids = result.type.ids or frozenset()
    return tuple(
        dict.fromkeys([*(id_ for id_ in _written(result.root) if id_ in ids), *sorted(ids)])
    )


def _written(node: tree.Expression) -> Iterator[Any]:
    match node:
        case tree.Literal(value):
            yield value
        case tree.Call(formula):
            yield from _written(formula.root)
        case tree.LookupCell(lookup):
            yield from (lookup.cell(k, c) for k in lookup.rows for c in lookup.columns or [None])
        case tree.Cases(cases, otherwise):
            for branch in (*(value for _, value in cases), otherwise):
                yield from _written(branch)
