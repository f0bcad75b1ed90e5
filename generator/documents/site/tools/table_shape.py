"""How the builder sets a table of the sheet. On a phone, each row of a wide one is a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.game.character.blocks import SheetCell, Table
from generator.game.text.signs import SUGGESTED

_MOST_COLUMNS_ON_A_PHONE = 5


@dataclass(frozen=True)
class ColumnShape:
    """On a card, `caption` starts a line of cells, and `heading` stands over this one."""

    heading: str = ""
    caption: str | None = None
    placeholder: str = ""
    is_grouped: bool = False
    is_apart: bool = False
    is_repeated: bool = False

    def classes(self, cell: SheetCell) -> str:
        is_written = cell.role in ("entry", "pencil")
        classes = {
            "written" if is_written else cell.role: True,
            "shaded": cell.type.kind == "chance",
            "wordy": cell.type.kind == "text" and cell.role != "fixed",
            "pencil": cell.role == "pencil",
            "choice": is_written and cell.options and not cell.is_open,
            "wordy open": is_written and cell.is_open,
            "grouped": self.is_grouped,
            "apart": self.is_apart,
            "repeated": self.is_repeated,
        }
        return " ".join(name for name, applies in classes.items() if applies)


class TableShape:
    def __init__(self, table: Table) -> None:
        self._table, headings = table, table.headings
        self._rows = [row for row in [*table.rows, table.pattern] if row]
        self.runs = [list(run) for _, run in groupby(headings, lambda heading: heading.group)]
        self.has_cards = len(headings) > _MOST_COLUMNS_ON_A_PHONE
        self.is_editable = any(cell.role == "entry" for cell in table.pattern)
        self.row_signs = table.row_signs
        self.has_suggested = any(cell.suggested for row in self._rows for cell in row)
        pairs = zip(headings, self._rows[-1], strict=False)
        self.pencil_headings = [heading.name for heading, cell in pairs if cell.role == "pencil"]
        groups = [tuple(heading.name for heading in run) for run in self.runs if run[0].group]
        # Groups with the same headings make a small grid on a card, `across` cells wide.
        self.across = len(groups[0]) if len(groups) > 1 and len(set(groups)) == 1 else 0
        self.columns = [self._column(index) for index in range(len(headings))] or [ColumnShape()]

    def needs_mark(self, row: Sequence[SheetCell]) -> bool:
        """Like `has_suggested`, this is for a table.html that was ejected before `row_signs`."""
        return SUGGESTED in self.row_signs(row)

    def _column(self, index: int) -> ColumnShape:
        headings = self._table.headings
        heading, group = headings[index], headings[index].group
        is_apart = index > 0 and group != headings[index - 1].group
        if not self.has_cards:
            return ColumnShape(is_apart=is_apart)
        if index == 0 and self._rows[-1][0].type.kind == "text":
            return ColumnShape(placeholder=heading.name)
        if not group:
            # Over nothing but chances, the corner says what their headings are.
            is_grouped = all(cell.type.kind == "chance" for cell in self._rows[-1][1:])
            caption = headings[0].name if is_grouped and index == 1 else None
            return ColumnShape(
                heading.marked_name, caption, is_grouped=is_grouped, is_apart=is_apart
            )
        first_group = next(each.group for each in headings if each.group)
        is_repeated = bool(self.across) and group != first_group
        caption = heading.marked_group if is_apart or index == 0 else None
        return ColumnShape(
            heading.name, caption, is_grouped=True, is_apart=is_apart, is_repeated=is_repeated
        )
