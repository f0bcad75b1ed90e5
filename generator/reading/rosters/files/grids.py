"""Rows and columns, as a text file or a worksheet holds them."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.common.problems import Place
from generator.reading.rosters.cells.records import Spoiled
from generator.reading.rosters.cells.spelling import quoted


class GridRow(NamedTuple):
    """A row with something in it. Its texts are trimmed. Only a text file has `line`."""

    number: int
    cells: Sequence[str | Spoiled]
    line: int | None = None


class RosterGrid(NamedTuple):
    file: str
    rows: Sequence[GridRow]
    sheet: str = ""

    def place(self, row: GridRow | None = None, column: int | None = None, name: str = "") -> Place:
        parts = [f"sheet {quoted(self.sheet)}"] if self.sheet else []
        if row:
            parts.append(f"row {row.number}")
        if column is not None:
            parts.append(f"column {column_letters(column)}" + (f" ({name})" if name else ""))
        return Place(self.file, row.line if row else None, ", ".join(parts))


def column_letters(index: int) -> str:
    higher, last = divmod(index, 26)
    return (column_letters(higher - 1) if higher else "") + chr(ord("A") + last)
