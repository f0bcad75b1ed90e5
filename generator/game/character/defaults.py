"""Blocks for whatever layout.yaml does not place: for a game without a sheet, everything."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from generator.game.character.cells import Cells
from generator.game.model.blocks import SheetBlock, SheetColumn, SheetGrid
from generator.game.model.layout import SheetLayout
from rules.schema import Span

_SUCCESS = "success"
_MOST_ODDS = 8


def default_layout(cells: Cells) -> SheetLayout:
    return SheetLayout(header=_lasting(cells, "text")[:3])


def default_summary(cells: Cells) -> list[list[str]]:
    singles = _lasting(cells, "number", "decimal", "dice", "choice", "boolean")
    lists = _lasting(cells, "rows", "list")
    in_play = [id_ for id_, field in cells.program.fields.items() if field.in_play]
    return [singles, list(cells.program.character.derived), in_play, lists]


def _lasting(cells: Cells, *types: str) -> list[str]:
    """The fields of these types that do not change in play."""
    return [id_ for id_, f in cells.program.fields.items() if f.type in types and not f.in_play]


def remaining_blocks(cells: Cells, omit: Sequence[str]) -> Iterator[SheetBlock]:
    fields = cells.program.fields
    left = {id_: field for id_, field in fields.items() if (None, id_) not in cells.placed}

    def of_type(*types: str) -> list[str]:
        return [id_ for id_, field in left.items() if field.type in types]

    for line in _rows_of(of_type("text", "choice", "boolean"), 3):
        yield _block(fields=line)
    tracks = [id_ for id_ in of_type("number") if left[id_].in_play]
    numbers = [id_ for id_ in of_type("number", "decimal", "dice") if id_ not in tracks]
    unplaced = [id_ for id_ in cells.program.character.derived if (None, id_) not in cells.placed]
    derived = [id_ for id_ in unplaced if id_ not in omit]
    for stats in [numbers + derived] if len(numbers + derived) <= 6 else [numbers, derived]:
        if stats:
            yield _block(stats=stats)
    for line in _rows_of(tracks, 3):
        yield _block(track=line)
    for id_ in of_type("rows"):
        if any((id_, column) not in cells.placed for column in fields[id_].rows):
            yield _block(label=id_, grid=_grid(cells, id_), lines=7)
    for line in _rows_of(of_type("list", "long_text"), 2):
        yield _block(columns=[[_block(write=id_, lines=5)] for id_ in line])


def _block(**keys: Any) -> SheetBlock:
    return SheetBlock.model_validate(keys)


def _rows_of(ids: list[str], most: int) -> list[list[str]]:
    return [ids[start : start + most] for start in range(0, len(ids), most)]


def _grid(cells: Cells, of: str) -> SheetGrid:
    own = cells.ids(of)
    return SheetGrid(of=of, columns=[*(SheetColumn(value=id_) for id_ in own), *_odds(cells, of)])


def _odds(cells: Cells, of: str) -> list[SheetColumn]:
    """Each row's chance of success, if a check takes one of its numbers and one input more."""
    numbers = [id_ for id_ in cells.ids(of) if cells.describe(id_, of).type.kind == "number"]
    for check in cells.program.checks.values():
        others = [name for name in check.inputs if name not in numbers]
        if _SUCCESS in check.outcomes and len(others) == 1 < len(check.inputs):
            axis, arguments = others[0], ", ".join(f"{name}={name}" for name in check.inputs)
            values = check.inputs[axis].values
            shown = list(values[:: ceil(len(values) / _MOST_ODDS)])
            if axis not in cells.ids(of) and len(cells.ids(of)) <= _MOST_ODDS // 2 + 1:
                value = f"chance({check.name}({arguments}) == '{_SUCCESS}')"
                each = {axis: Span.model_validate(shown)}
                return [SheetColumn(value=value, label=_SUCCESS, each=each)]
    return []
