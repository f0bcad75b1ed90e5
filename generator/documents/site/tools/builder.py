"""The character builder: the blocks of the printed sheet, as a form."""

from itertools import count

from generator.book.markup.book import Book
from generator.book.rolling.generators import tried_generator
from generator.common.limits import LINK_BYTES, LINK_LENGTH
from generator.documents.site.tools.bounds import bound_values
from generator.documents.site.tools.bundles import Tool
from generator.documents.site.tools.generating import generator_values
from generator.documents.site.tools.roll_tables import ROLLING_MODULES
from generator.documents.site.tools.table_shape import TableShape
from generator.documents.site.tools.warnings import Warnings
from generator.documents.site.tools.wording import Facts
from generator.game.character.blocks import Sheet, SheetCell, Tracks, every_block
from generator.game.character.cells import Cells
from generator.game.character.plan import plan_sheet
from generator.game.scripts import Formulas
from generator.game.text.words import Words
from generator.typesetting.press import Press
from rules.javascript import literal
from rules.kinds import CHARACTER

# A game may have ejected any one of these from an older release. So a module keeps the names that
# it has had, and a name that others are to use goes into a new module.
STORE_MODULES = ("records", "roster", "pencil", "stamps", "store")
_SHEET_MODULES = ("entries", "sheet", "warnings", "rows", "budgets", "ceilings", "waiting")
_FILE_MODULES = ("questions", "copies", "files", "saving", "link")
_MODULES = (*STORE_MODULES, *_SHEET_MODULES, *_FILE_MODULES, "tab", "main")
_GENERATING = (*ROLLING_MODULES, "builder/generating", "builder/generate-button")
# The roster reader refuses to set any other kind by hand.
_SETTABLE = ("number", "decimal", "boolean", "id", "text")


def builder(press: Press, book: Book) -> Tool:
    game, words = press.game, press.words
    sheet, formulas = plan_sheet(game, words), Formulas(words.system.rules)
    warnings, describing = Warnings(words, formulas), Cells(words)
    derived = map(describing.describe, game.rules.program.character.derived)
    overrides = [cell for cell in derived if cell.type.kind in _SETTABLE]
    cells = [*_cells(sheet), *overrides]
    pencils = count(1)
    plan = {
        "system": game.id,
        "lineage": game.lineage,
        "language": press.language,
        "fields": [
            *(_field(describing, id_) for id_ in game.rules.program.fields),
            *({**_entry(words, cell), "isOverride": True} for cell in overrides),
        ],
        "cells": [
            _cell(cell, formulas, f"_pencil{next(pencils)}" if cell.role == "pencil" else cell.id)
            for cell in cells
        ],
        "limits": warnings.limits(),
    }
    numbers = {cell: number for number, cell in enumerate(cells)}
    generator = tried_generator(press, book, CHARACTER)
    values = {
        "plan": literal(plan),
        "linkLimits": literal({"length": LINK_LENGTH, "bytes": LINK_BYTES}),
        **generator_values(generator, formulas),
        **bound_values(words, formulas),
    }
    games = ",".join(variant.script() for variant in warnings.variants.values())
    return Tool(
        "builder",
        words.ui("builder_title"),
        {
            "sheet": sheet,
            "overrides": overrides,
            "number": numbers.get,
            "has_generator": generator is not None,
            "shape_of": TableShape,
            "check_boxes": {cell for cell in cells if _is_check_box(describing, cell)},
        },
        {"games": f"[{games}]", "game": "games[0]", **values},
        [
            *("common/page", "common/values"),
            *(_GENERATING if generator else ()),
            *(f"builder/{module}" for module in _MODULES),
        ],
        ["builder/style", "builder/tables", "builder/feedback", "builder/print"],
        borrowed=["limit_"],
    )


def _cells(sheet: Sheet) -> list[SheetCell]:
    """The cells that the script reads or fills, with one row for each list."""
    cells = [cell for cell in sheet.cells() if not cell.of]
    # Paper shows these numbers only as ticks. Here they can also run past the last tick.
    for block in every_block(sheet.blocks):
        if isinstance(block, Tracks):
            cells += [track.cell for track in block.tracks if track.ticks]
    cells += [cell for table in sheet.tables() for cell in table.pattern]
    return [cell for cell in cells if cell.role != "fixed"]


def _is_check_box(cells: Cells, cell: SheetCell) -> bool:
    """A tick, or a yes or no with a default. One without can be blank, which a box cannot show."""
    fields = cells.program.fields[cell.of].rows if cell.of else cells.program.fields
    return bool(cell.tick) or (cell.id in fields and isinstance(fields[cell.id].default, bool))


def _cell(cell: SheetCell, formulas: Formulas, id_: str) -> Facts:
    facts = cell.for_script(formulas)
    if cell.role != "computed":
        # A list to choose from has room for whole names.
        facts["options"] = [(each.key, each.label) for each in cell.options]
    is_pencil = cell.role == "pencil"
    return facts | {"id": id_, "label": cell.label, "isPencil": is_pencil, "tick": cell.tick}


def _field(cells: Cells, id_: str, of: str | None = None) -> Facts:
    field, words = (cells.program.fields[of].rows if of else cells.program.fields)[id_], cells.words
    if field.type not in ("list", "rows"):
        entry = _entry(words, cells.describe(id_, of))
        return {**entry, "type": field.type, "default": field.default}
    columns = [_field(cells, name, id_) for name in cells.program.fields[id_].rows]
    return {"id": id_, "name": words.name("fields", id_), "type": field.type, "columns": columns}


def _entry(words: Words, cell: SheetCell) -> Facts:
    return {
        "id": cell.id,
        "name": words.name("fields", f"{cell.of}.{cell.id}" if cell.of else cell.id),
        "kind": cell.type.kind,
        "isOpen": cell.is_open,
        "options": [(each.key, each.label) for each in cell.options],
    }
