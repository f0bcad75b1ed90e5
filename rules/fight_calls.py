"""The functions that give a fight's sampled figures, such as win_chance('4 wolves')."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from rules import syntax, tree
from rules.errors import RuleError, unknown_name
from rules.ids import SAMPLED
from rules.typed import Typed, joined
from rules.values import NUMBER, Type

if TYPE_CHECKING:
    from rules.calls import ArgumentReader

# What each gives, and the inputs that it takes by name besides those that all take.
FIGHT_FUNCTIONS: dict[str, tuple[Type, tuple[str, ...]]] = {
    "win_chance": (Type("chance"), ()),
    "fall_chance": (Type("chance"), ("hero",)),
    "mean_rounds": (Type("mean"), ()),
    "fair_count": (NUMBER, ("percent",)),
}


def compile_figure(reader: "ArgumentReader", name: str, node: ast.Call) -> Typed:
    if reader.path[:1] in (("character",), ("kinds",), ("checks",), ("fight",)):
        raise RuleError("A fight's figures cannot stand here.", "Use them in a chapter or a table.")
    type_, own = FIGHT_FUNCTIONS[name]
    inner, known = reader.rolling(None), ("heroes", "targets", "fights", *own)
    foes = [inner.visit(each) for each in node.args]
    options = {syntax.unhidden(each.arg or ""): inner.visit(each.value) for each in node.keywords}
    for option, value in options.items():
        if option not in known:
            raise unknown_name(f'{name} has no input "{option}".', option, known)
        if option in ("percent", "fights") and value.type.kind not in ("number", "any"):
            raise RuleError(f"`{option}` is not a whole number.", "Write it without quotes or %.")
    if not foes or any(each.type.is_fraction for each in foes):
        fix = f"Write {name}('CAPTAIN, 4 GUARDS') or {name}(COUNT, FOE)."
        raise RuleError(f"{name} needs the foes of a fight.", fix)
    figure = tree.FightFigure(
        name,
        tuple(each.node for each in foes),
        tuple((option, each.node) for option, each in options.items()),
    )
    result = joined(figure, type_, *foes, *options.values(), uses=SAMPLED)
    return replace(result, uses=result.uses | reader.definitions.fight_uses())
