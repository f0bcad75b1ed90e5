"""Calls within a formula: of named formulas, of checks, and of the built-in functions."""

import ast
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Protocol, cast

from rules import limits, syntax, tree
from rules.context import Context, Definitions
from rules.errors import DataPath, RuleError, unknown_name
from rules.fight_calls import FIGHT_FUNCTIONS, compile_figure
from rules.ids import THROWN, RuleId
from rules.lookups import LETTER, Lookup
from rules.readings import PoolNames
from rules.rolls import require_dice
from rules.typed import (
    Typed,
    arithmetic,
    as_formula,
    joined,
    logic,
    possible_keys,
    refuse_mismatch,
    refuse_words,
    whole,
)
from rules.values import BOOLEAN, NUMBER, Type

_ONLY_IN_CHECKS = "Single dice can be read only in the formulas of the check that rolls them."

Rolled = tuple[tree.Check, dict[str, Typed]]


class ArgumentReader(Protocol):
    """The compiler, which reads a call's arguments."""

    @property
    def definitions(self) -> Definitions: ...
    @property
    def context(self) -> Context: ...
    @property
    def path(self) -> DataPath: ...
    @property
    def rolled(self) -> list[Rolled] | None: ...
    def visit(self, node: ast.expr) -> Typed: ...
    def condition(self, node: ast.expr) -> Typed: ...
    def lookup(self, node: ast.expr) -> Lookup: ...
    def unknown(self, name: str) -> RuleError: ...
    def rolling(self, rolled: list[Rolled] | None) -> "ArgumentReader": ...
    def in_rows(self, rows: str) -> "ArgumentReader": ...
    def in_pool(self, pool: PoolNames | None) -> "ArgumentReader": ...


def compile_call(reader: ArgumentReader, name: str, node: ast.Call) -> Typed:
    if name in BUILT_IN:
        return _built_in(reader, name, node)
    if found := reader.definitions.callable(name, reader.context):
        uses, formula = found
        arguments = _arguments(reader, name, node, formula.inputs, formula.inputs)
        _require(name, formula.inputs, arguments)
        call = tree.Call(formula, _nodes(arguments))
        return joined(call, formula.type, formula, *arguments.values(), uses=uses)
    if check := reader.definitions.check(name):
        return _check_call(reader, check, node)
    if name in DICE_FUNCTIONS:
        return _built_in(reader, name, node)
    if name in FIGHT_FUNCTIONS:
        return compile_figure(reader, name, node)
    if reader.definitions.named_value(name, reader.context):
        raise RuleError(f"{name} takes no inputs.", "Leave out the brackets.")
    raise reader.unknown(name)


def _arguments(
    reader: ArgumentReader,
    name: str,
    node: ast.Call,
    in_order: Iterable[str],
    by_name: Iterable[str],
) -> dict[str, Typed]:
    positions, names = list(in_order), list(by_name)
    if len(node.args) > len(positions):
        raise RuleError(f"{name} gets too many inputs.", f"It takes: {', '.join(positions)}.")
    given = dict(zip(positions, node.args, strict=False))
    for keyword in node.keywords:
        input_ = syntax.unhidden(keyword.arg or "")
        if input_ not in names:
            raise unknown_name(f'{name} has no input "{input_}".', input_, names)
        if input_ in given:
            raise RuleError(f"{name} gets {input_} twice.", "Give it once.")
        given[input_] = keyword.value
    arguments = {input_: reader.visit(value) for input_, value in given.items()}
    if any(argument.type.is_fraction for argument in arguments.values()):
        raise RuleError(f"A chance or a mean cannot be an input of {name}.", "Round with //.")
    return arguments


def _check_call(reader: ArgumentReader, check: tree.Check, node: ast.Call) -> Typed:
    inner = reader.rolling(None)
    listed = {
        name: [inner.visit(face) for face in each.value.elts]
        for each in node.keywords
        if (name := syntax.unhidden(each.arg or "")) in check.rolls
        and isinstance(each.value, ast.List | ast.Tuple)
    }
    others = [each for each in node.keywords if syntax.unhidden(each.arg or "") not in listed]
    call = ast.Call(node.func, node.args, others)
    arguments = _arguments(inner, check.name, call, check.inputs, [*check.inputs, *check.rolls])
    for name, domain in check.inputs.items():
        if name in arguments:
            refuse_mismatch(domain.type, arguments[name].type)
        elif domain.default is not None:
            arguments[name] = Typed(tree.Literal(domain.default), domain.type)
    for name in check.rolls:
        if name in arguments:
            refuse_words([arguments[name]])
    _require(check.name, check.inputs, arguments)
    given = check.rolls.keys() & {*arguments, *listed}
    if given and check.repetition:
        cause = f"{check.name} rolls until it ends, so its dice cannot be given."
        raise RuleError(cause, "Put it in chance(…), mean(…) or mean_rolls(…).")
    if given == check.rolls.keys():
        return _with_dice_given(check, arguments, listed)
    if reader.context.throws and reader.rolled is None and not given:
        thrown = tree.Thrown(check, _nodes(arguments))
        result = joined(thrown, check.result.type, *arguments.values(), uses=THROWN)
        return replace(result, uses=result.uses | check.uses)
    if reader.rolled is None or given:
        raise RuleError(
            f"{check.name} rolls dice, so it has no one value.",
            f"Put it in chance(…) or mean(…), or give all its dice: {', '.join(check.rolls)}.",
        )
    reader.rolled.append((check, arguments))
    return Typed(tree.Local(tree.RESULT), check.result.type, check.uses, depth=1 + check.depth)


def _with_dice_given(
    check: tree.Check, arguments: Mapping[str, Typed], listed: Mapping[str, list[Typed]]
) -> Typed:
    for name, roll in check.rolls.items():
        if name not in listed and any(each.kind != "total" for each in roll.readings):
            cause = f"{check.name} looks at the single dice of {name}, so a total is not enough."
            raise RuleError(cause, f"List them: {name}=[6, 4, 1].")
    faces = [face for own in listed.values() for face in own]
    if len(faces) > limits.DICE_COUNT or any(face.type.is_fraction for face in faces):
        raise RuleError("These are not faces of dice.", f"List up to {limits.DICE_COUNT} of them.")
    dice = tuple((name, tuple(face.node for face in own)) for name, own in listed.items())
    node = (
        tree.FallenDice(check, _nodes(arguments), dice)
        if listed
        else tree.Call(check.result, _nodes(arguments))
    )
    parts: list[Typed | tree.Formula] = [check.result, *arguments.values(), *faces]
    result = joined(node, check.result.type, *parts, uses=RuleId("checks", check.name))
    return replace(result, uses=result.uses | check.uses) if listed else result


def _built_in(reader: ArgumentReader, name: str, node: ast.Call) -> Typed:
    counts, usage, build = (BUILT_IN | DICE_FUNCTIONS)[name]
    if len(node.args) not in counts or node.keywords:
        raise RuleError(f"{name} gets the wrong inputs.", f"Write {usage}.")
    return build(reader, name, node.args)


def _numeric(reader: ArgumentReader, name: str, arguments: list[ast.expr]) -> Typed:
    return arithmetic(name, *map(reader.visit, arguments))


def _given(reader: ArgumentReader, _: str, arguments: list[ast.expr]) -> Typed:
    operand = reader.visit(arguments[0])
    return joined(tree.Given(operand.node), BOOLEAN, operand)


def _steps(reader: ArgumentReader, _: str, arguments: list[ast.expr]) -> Typed:
    code, key = reader.visit(arguments[0]), reader.visit(arguments[2])
    ladder = reader.lookup(arguments[1])
    if code.type.is_fraction:
        raise RuleError("A chance or a mean is not a code.", "Write one like '-BEM'.")
    if LETTER not in ladder.columns:
        raise RuleError(
            f"The lookup {ladder.name} has no `{LETTER}` column.",
            "Give a letter to each row that a code can name.",
        )
    for known_key in possible_keys(ladder, key)[:1]:
        for known_code in sorted(code.type.ids or ()):
            ladder.steps(known_code, known_key)
    steps = tree.Steps(code.node, ladder, key.node)
    return joined(steps, NUMBER, code, key, uses=RuleId("lookups", ladder.name))


def _total(reader: ArgumentReader, name: str, arguments: list[ast.expr]) -> Typed:
    rows = syntax.unhidden(ast.unparse(arguments[0]))
    if reader.context.pools:
        return _reading(reader, name, arguments)
    lists = list(reader.definitions.list_fields(reader.context))
    if not reader.context.character:
        cause = f'"{rows}" is not a list of a character, nor a roll of this check.'
        raise RuleError(cause, _ONLY_IN_CHECKS, unknown=rows)
    if rows not in lists:
        raise unknown_name(f'"{rows}" is not a list of a character.', rows, lists)
    inner = reader.in_rows(rows)
    if len(arguments) == 1:
        term = Typed(tree.Literal(1), NUMBER)
    elif name == "count":
        term = logic("and", [inner.condition(arguments[1])])
    else:
        term = inner.visit(arguments[1])
    type_ = arithmetic("+", term, term).type
    # Costed as ten rows, so that sums within sums reach the size limit.
    total = tree.Total(rows, term.node, term.work)
    return joined(total, type_, *[term] * 10, uses=RuleId("fields", rows))


def _best(reader: ArgumentReader, _: str, arguments: list[ast.expr]) -> Typed:
    rows = syntax.unhidden(ast.unparse(arguments[0]))
    lists = list(reader.definitions.list_fields(reader.context))
    if rows not in lists:
        otherwise = "" if lists else "Use it in a character's formulas, or under `fight.fighters`."
        raise unknown_name(f'"{rows}" is not a list of a character.', rows, lists, otherwise)
    inner = reader.in_rows(rows)
    merit, term = inner.visit(arguments[1]), inner.visit(arguments[-1])
    refuse_words([merit])
    best = tree.Best(rows, merit.node, term.node, merit.work)
    return joined(best, term.type, term, *[merit] * 10, uses=RuleId("fields", rows))


def _reading(reader: ArgumentReader, name: str, arguments: list[ast.expr]) -> Typed:
    roll, pools = syntax.unhidden(ast.unparse(arguments[0])), reader.context.pools
    if pools is None:
        raise RuleError(f"{name}(…) has no roll to look at here.", _ONLY_IN_CHECKS)
    if roll not in pools.pools:
        raise unknown_name(f'"{roll[:60]}" is not a roll of this check.', roll, pools.pools)
    is_sum = name in ("count", "sum")
    if is_sum and arguments[1:] and not _mentions_face(arguments[1]):
        raise RuleError(
            f"This {name}(…) never looks at a die.",
            f"Call each die `face`, as in count({roll}, face >= 5) or sum({roll}, face // 2).",
        )
    inner, earlier = reader.in_pool(pools.pools[roll] if is_sum else None), len(pools.uses)
    if len(arguments) == 1:
        term = Typed(tree.Literal(1), NUMBER)
    elif name == "count":
        term = logic("and", [inner.condition(arguments[1])])
    else:
        term = inner.visit(arguments[1])
    refuse_words([term])
    stage = max((each.stage + 1 for each in pools.uses[earlier:]), default=0)
    kind = cast(tree.ReadingKind, "sum" if is_sum else name)
    text = " ".join([name, *map(ast.dump, arguments[1:])])
    return pools.read(roll, kind, text, whole(as_formula(term, reader.path)), stage)


def _mentions_face(node: ast.expr) -> bool:
    return any(isinstance(each, ast.Name) and each.id == "face" for each in ast.walk(node))


def _mean_rolls(reader: ArgumentReader, _: str, arguments: list[ast.expr]) -> Typed:
    rolled: list[Rolled] = []
    term = reader.rolling(rolled).visit(arguments[0])
    if term.node != tree.Local(tree.RESULT) or not rolled[0][0].repetition:
        cause = "mean_rolls(…) needs a check that repeats."
        raise RuleError(cause, "Write mean_rolls(CHECK(…)), for one with `state` or `until`.")
    check, inputs = rolled[0]
    return joined(tree.MeanRolls(check, _nodes(inputs)), Type("mean"), term, *inputs.values())


def _expectation(reader: ArgumentReader, name: str, arguments: list[ast.expr]) -> Typed:
    rolled: list[Rolled] = []
    term = reader.rolling(rolled).visit(arguments[0])
    if name == "mean" and not rolled and (term.type.is_word or term.type.kind == "any"):
        require_dice(term.type)
        return joined(tree.MeanOfDice(term.node), Type("mean"), term)
    if len(rolled) != 1:
        raise RuleError(
            f"{name}(…) must roll exactly one check, and here it rolls {len(rolled)}.",
            "Write chance(CHECK(…) == 'OUTCOME'), chance(CHECK(…) in ('A', 'B')) "
            "or mean(CHECK(…)).",
        )
    if name == "chance" and term.type.kind != "boolean":
        raise RuleError("chance(…) needs a condition.", "Add == 'OUTCOME', or >= a number.")
    refuse_words([term])
    check, inputs = rolled[0]
    node = tree.Expectation(check, _nodes(inputs), term.node, term.work)
    type_ = Type("chance" if name == "chance" else "mean")
    return joined(node, type_, *[term] * 10, *inputs.values())


def _require(name: str, inputs: Iterable[str], arguments: Mapping[str, Typed]) -> None:
    if missing := [input_ for input_ in inputs if input_ not in arguments]:
        raise RuleError(f"{name} is missing an input.", f"Give it {', '.join(missing)}.")


def _nodes(arguments: Mapping[str, Typed]) -> tuple[tuple[str, tree.Expression], ...]:
    return tuple((name, argument.node) for name, argument in arguments.items())


# Each function's numbers of inputs, its usage, and what compiles it.
_Function = tuple[range, str, Callable[[ArgumentReader, str, list[ast.expr]], Typed]]

BUILT_IN: dict[str, _Function] = {
    "min": (range(2, 999), "min(A, B)", _numeric),
    "max": (range(2, 999), "max(A, B)", _numeric),
    "abs": (range(1, 2), "abs(A)", _numeric),
    "given": (range(1, 2), "given(FIELD)", _given),
    "steps": (range(3, 4), "steps(CODE, LADDER, KEY)", _steps),
    "sum": (range(2, 3), "sum(ROWS, VALUE)", _total),
    "count": (range(1, 3), "count(ROWS) or count(ROWS, CONDITION)", _total),
    "chance": (range(1, 2), "chance(CHECK(…) == 'OUTCOME')", _expectation),
    "mean": (range(1, 2), "mean(CHECK(…))", _expectation),
}
# A game's own formula or check of one of these names comes first, as older games may have them.
DICE_FUNCTIONS: dict[str, _Function] = {
    "highest": (range(1, 3), "highest(POOL) or highest(POOL, N)", _reading),
    "lowest": (range(1, 3), "lowest(POOL) or lowest(POOL, N)", _reading),
    "largest_set": (range(1, 2), "largest_set(POOL)", _reading),
    "set_face": (range(1, 2), "set_face(POOL)", _reading),
    "sets": (range(2, 3), "sets(POOL, N)", _reading),
    "longest_run": (range(1, 2), "longest_run(POOL)", _reading),
    "best": (range(2, 4), "best(ROWS, VALUE) or best(ROWS, VALUE, OTHER_VALUE)", _best),
    "mean_rolls": (range(1, 2), "mean_rolls(CHECK(…))", _mean_rolls),
}
