"""How wide the columns of a sheet's table are, in points."""

from collections.abc import Sequence

from generator.sheets.blocks import Cell, Heading, Table
from generator.typeset.fonts import Fonts

# As in templates/styles/sheet.css.
_CELL_SIZE, _HEADING_SIZE = 9.5, 8.0
_NUMBER, _TEXT, _WIDEST_CHOICE, _GAP = 25.0, 80.0, 100.0, 8.0


def is_wordy(cell: Cell) -> bool:
    """Whether it holds free text, which is set flush left."""
    return cell.type.kind == "text" and not cell.options


def column_widths(table: Table, fonts: Fonts, width: float) -> list[float]:
    """Each column gets what it needs. Those for writing in share most of what is left."""
    columns = list(zip(*table.rows, *filter(None, [table.pattern]), strict=True))
    headings = table.headings or [Heading("")]
    needs = [_need(cells, h, fonts) for cells, h in zip(columns, headings, strict=True)]
    spare = width - sum(needs)
    if spare < 0:
        return [need * width / sum(needs) for need in needs]
    pulls = [6 if any(is_wordy(c) and c.role != "fixed" for c in cells) else 1 for cells in columns]
    return [need + spare * pull / sum(pulls) for need, pull in zip(needs, pulls, strict=True)]


def _need(cells: Sequence[Cell], heading: Heading, fonts: Fonts) -> float:
    name = heading.name + "†" * (heading.suggested and not heading.group)
    parts = [name] if len(name) <= 14 else name.split(" ")
    head = max(fonts.width(part, _HEADING_SIZE, bold=True) for part in parts)
    return max(_NUMBER, head + _GAP / 2, *(_content(cell, fonts) for cell in cells))


def _content(cell: Cell, fonts: Fonts) -> float:
    if cell.role == "fixed":
        return fonts.width(cell.text, _CELL_SIZE, bold=True) + _GAP
    if cell.options:
        labels = (each.short if "short" in cell.format else each.label for each in cell.options)
        return min(_WIDEST_CHOICE, max(fonts.width(label, _CELL_SIZE) for label in labels) + _GAP)
    return _TEXT if is_wordy(cell) else _NUMBER
