"""A character's budgets and ceilings, as the builder's budgets.js and ceilings.js take them."""

from generator.documents.site.tools.wording import Facts
from generator.game.scripts import Formulas
from generator.game.text.signs import without_signs
from generator.game.text.words import Words, humanised
from rules.bounds import Budget, budgets, ceilings
from rules.javascript import literal

_MOST_FIELDS_NAMED = 4


def bound_values(words: Words, formulas: Formulas) -> dict[str, str]:
    """Their formulas are added to `formulas`, which the page's game then computes."""
    program = words.system.rules.program
    found = budgets(program)
    spending: list[Facts] = [
        {
            "name": _name(words, each, [other.limit for other in found].count(each.limit) == 1),
            "aim": each.aim,
            "spent": formulas.name(each.spent),
            "allowed": formulas.name(each.allowed),
            "waivers": list(map(formulas.name, each.waivers)),
            "fields": each.fields,
        }
        for each in found
    ]
    highest: list[Facts] = [
        {
            "id": each.field,
            "of": each.rows,
            "most": formulas.name(each.most),
            "waivers": list(map(formulas.name, each.waivers)),
        }
        for each in ceilings(program)
    ]
    return {"budgets": literal(spending), "ceilings": literal(highest)}


def _name(words: Words, budget: Budget, is_its_limits_only: bool) -> str:
    if is_its_limits_only and (short := words.part("short", "limits", budget.limit)):
        return without_signs(short)
    if not 0 < len(budget.subject) <= _MOST_FIELDS_NAMED:
        return humanised(budget.limit)
    name = " + ".join(words.name("fields", id_) for id_ in budget.subject)
    if budget.column:
        name += f": {words.name('fields', f'{budget.subject[0]}.{budget.column}')}"
    return without_signs(name)
