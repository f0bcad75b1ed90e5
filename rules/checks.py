"""One check's dice, inputs and outcomes, compiled."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rules import limits, schema, tree
from rules.context import Context
from rules.errors import DataPath, RuleError, unknown_name
from rules.faults import AlreadyReported
from rules.ids import RuleId
from rules.readings import CheckPools, PoolNames
from rules.rolls import RollCompiler
from rules.typed import as_formula, joined, logic, refuse_mismatch, whole
from rules.values import BOOLEAN, Scalar

if TYPE_CHECKING:
    from rules.namespace import Namespace


def compile_check(game: "Namespace", name: str, spec: schema.CheckSpec) -> tree.Check:
    path = ("checks", name)
    _require_sound_names(spec)
    inputs = game.faults.each(spec.inputs, (*path, "inputs"), game.domain)
    types = {input_: domain.type for input_, domain in inputs.items()}
    start = game.faults.each(
        spec.state, (*path, "state"), lambda text, at: whole(game.compile(text, Context(types), at))
    )
    # The state will take other ids than the one that it starts from.
    types |= {part: replace(formula.type, ids=None) for part, formula in start.items()}
    parts: dict[str, tuple[tree.RollPart, ...]] = dict.fromkeys(spec.dice, ())
    for roll, dice in spec.dice.items():
        with game.faults.collecting((*path, "dice", roll)):
            parts[roll] = RollCompiler(game, types).parts(dice, (*path, "dice", roll))
    pools = CheckPools({roll: PoolNames(own) for roll, own in parts.items()})
    context = Context(types, pools=pools)
    repeats = bool(spec.state or spec.next or spec.until)
    decision = _ending(spec) if repeats else spec
    result = whole(game.decision(decision, "result", spec.result, context, path))
    repetition = _repetition(game, spec, start, context, path) if repeats else None
    if not all(parts.values()):
        raise AlreadyReported
    result = replace(result, type=replace(result.type, check=name))
    rolls = pools.rolls()
    each_fall = [result, *([*repetition.next.values(), repetition.until] if repetition else [])]
    formulas = [*each_fall, *start.values()]
    formulas += [each for own in parts.values() for part in own for each in part.formulas]
    formulas += [each.term for roll in rolls.values() for each in roll.readings if each.term]
    lookups = (lookup for pool in pools.pools.values() for lookup in pool.lookups)
    uses = frozenset([RuleId("checks", name), *(RuleId("lookups", each.name) for each in lookups)])
    return tree.Check(
        name,
        rolls,
        inputs,
        result,
        _outcomes(result),
        uses.union(*(formula.uses for formula in formulas)),
        sum(formula.work for formula in each_fall),
        max(formula.depth for formula in formulas),
        repetition,
    )


def _require_sound_names(spec: schema.CheckSpec) -> None:
    if not spec.dice:
        raise RuleError("This check rolls no dice.", "Add `dice: {roll: 2d6}`, say.")
    if max(len(spec.dice), len(spec.inputs), len(spec.state)) > limits.AXES:
        cause = "This check has too many rolls or inputs, or too large a state."
        raise RuleError(cause, f"Use at most {limits.AXES}.")
    if shared := spec.dice.keys() & spec.inputs.keys():
        raise RuleError(f'"{min(shared)}" is both a roll and an input.', "Rename one.")
    if shared := spec.state.keys() & {*spec.dice, *spec.inputs}:
        cause = f'"{min(shared)}" is in the state, and also a roll or an input.'
        raise RuleError(cause, "Rename one.")


def _ending(spec: schema.CheckSpec) -> schema.Decision:
    """How a check that repeats is decided, once it is known to have ended."""
    if spec.until is not None or (spec.result is None and not spec.outcomes):
        return spec
    if spec.result is not None:
        raise RuleError("Nothing says when this check ends.", "Add `until: CONDITION`.")
    if spec.otherwise is not None:
        cause = "With `otherwise`, this check would never roll again."
        raise RuleError(cause, "Remove it, or say when the check ends with `until: CONDITION`.")
    return spec.model_copy(update={"otherwise": list(spec.outcomes)[-1]})


def _repetition(
    game: "Namespace",
    spec: schema.CheckSpec,
    start: Mapping[str, tree.Formula],
    context: Context,
    path: DataPath,
) -> tree.Repetition:
    def change(text: str, at: DataPath) -> tree.Formula:
        if (part := str(at[-1])) not in start:
            fix = "" if start else "Add it under `state`, with its first value."
            raise unknown_name(f'"{part}" is not in the state.', part, start, fix)
        formula, before = whole(game.compile(text, context, at)), context.names[part]
        refuse_mismatch(before, formula.type)
        if before.kind == "boolean" and formula.type.kind == "number":
            raise RuleError(f"{part} starts as true or false.", "To count, start it from 0.")
        return formula

    if spec.state and not spec.next:
        raise RuleError("This check's state never changes.", "Say what it becomes under `next`.")
    changes = game.faults.each(spec.next, (*path, "next"), change)
    if spec.until is not None:
        return tree.Repetition(
            start, changes, game.condition(spec.until, context, (*path, "until"))
        )
    fits = [
        game.condition(text, context, (*path, "outcomes", outcome))
        for outcome, text in spec.outcomes.items()
    ]
    any_fits = logic("or", [joined(tree.Subformula(each), BOOLEAN, each) for each in fits])
    return tree.Repetition(start, changes, as_formula(any_fits, path))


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
