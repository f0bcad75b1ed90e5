"""The script that recalculates a sheet as a player types: templates/scripts/sheet.js and a plan."""

from generator.game.character import field_names
from generator.game.character.blocks import Sheet, SheetCell
from generator.game.scripts import Formulas, runtime_script
from generator.typesetting.forms import operators, widgets
from generator.typesetting.press import Press
from rules.javascript import literal

# Stands for the row's number in the name of a list's cell.
_ANY_ROW = 987654321


def document_script(press: Press, sheet: Sheet) -> str:
    formulas = Formulas(press.words.system.rules)

    def described(cell: SheetCell) -> dict[str, object]:
        return cell.for_script(formulas) | {
            "name": cell.name.split(str(_ANY_ROW)),
            "kind": "tick" if cell.tick else cell.type.kind,
            "excess": field_names.excess_name(cell.id) if cell.tick == 1 else None,
            "startsTicked": cell.starts_ticked,
        }

    cells = [cell for cell in sheet.cells() if not cell.of]
    cells += [cell for table in sheet.tables() for cell in table.line(_ANY_ROW)]
    plan = {
        "entries": [described(cell) for cell in cells if cell.role == "entry"],
        "results": [described(cell) for cell in cells if cell.role == "computed"],
        "decimalMark": press.words.numbers.decimal_mark,
        "byHand": widgets.BY_HAND,
        "shades": [_acrobat_colour(shade) for shade in widgets.shades(press.palette)],
    }
    game = formulas.script()
    own = press.templates.text("scripts/sheet.js").encode("ascii", "backslashreplace").decode()
    return f"{runtime_script()}{own}\nvar rulepressSheet = makeSheet({game}, {literal(plan)});\n"


def _acrobat_colour(colour: str) -> list[object]:
    return ["T"] if colour == "none" else ["RGB", *map(float, operators.rgb(colour).split())]
