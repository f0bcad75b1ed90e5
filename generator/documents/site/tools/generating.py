"""A generator as templates/site/tools/builder/generating.js takes it."""

from collections.abc import Mapping
from dataclasses import is_dataclass

from generator.book.rolling.generators import BookGenerator
from generator.documents.site.tools.roll_tables import tables_script
from generator.game.scripts import Formulas
from rules import limits
from rules.generators import plan
from rules.javascript import literal
from rules.tree import Formula


def generator_values(generator: BookGenerator | None, formulas: Formulas) -> dict[str, str]:
    """Its formulas are added to `formulas`, which the page's game then computes."""
    if generator is None:
        return {"generator": "null"}
    most = {name: value for name, value in vars(plan).items() if name.startswith("MOST_")}
    most |= {"DICE_COUNT": limits.DICE_COUNT, "DIE_SIDES": limits.DIE_SIDES}
    data = {"plan": _as_data(generator.plan, formulas), "limits": most}
    return {"generator": literal(data), "randomTables": tables_script(generator.tables)}


def _as_data(value: object, formulas: Formulas) -> object:
    """A mapping becomes a list of pairs, since its keys are a user's."""
    if isinstance(value, Formula):
        return formulas.name(value)
    if is_dataclass(value):
        parts = {name: _as_data(part, formulas) for name, part in vars(value).items()}
        return {"is": type(value).__name__, **parts}
    if isinstance(value, Mapping):
        return [(key, _as_data(part, formulas)) for key, part in value.items()]
    return (
        [_as_data(part, formulas) for part in value] if isinstance(value, list | tuple) else value
    )
