"""How much room a sheet's columns and labels need, in points."""

from collections.abc import Iterable, Sequence
from functools import partial

from generator.game.character.blocks import Heading, SheetCell, Table, Tracks
from generator.typesetting.fonts import Fonts
from generator.typesetting.lines import wrapped
from generator.typesetting.measures import SHEET_HEADING_SIZE, SHEET_TEXT_SIZE, TRACK_GAP

_NUMBER, _TEXT, _WIDEST_CHOICE, _GAP = 25.0, 80.0, 100.0, 8.0
_TRACK_FRAME, _TICK, _COUNT, _LIMIT = 16.0, 16.0, 55.0, 45.0


def is_wordy(cell: SheetCell) -> bool:
    """Whether it holds free text or a row's name, which are set flush left."""
    return cell.names_row or cell.is_open or (cell.type.kind == "text" and not cell.options)


def column_widths(table: Table, fonts: Fonts, width: float) -> list[float]:
    """Each column gets what it needs. Those for writing in share most of what is left."""
    columns = list(zip(*table.rows, *filter(None, [table.pattern]), strict=True))
    headings = table.headings or [Heading("")]
    needs = [_need(cells, h, fonts) for cells, h in zip(columns, headings, strict=True)]
    for index, heading in enumerate(headings):
        if heading.group:
            needs[index] = max(
                n for n, h in zip(needs, headings, strict=True) if h.group == heading.group
            )
    spare = width - sum(needs)
    if spare < 0:
        return [need * width / sum(needs) for need in needs]
    pulls = [6 if any(is_wordy(c) and c.role != "fixed" for c in cells) else 1 for cells in columns]
    return [need + spare * pull / sum(pulls) for need, pull in zip(needs, pulls, strict=True)]


def track_widths(block: Tracks, width: float) -> list[float]:
    needs = [
        _TRACK_FRAME
        + (
            _TICK * len(track.ticks)
            or (_TEXT if track.cell.options or is_wordy(track.cell) else _COUNT)
        )
        + (_LIMIT if track.limit else 0)
        for track in block.tracks
    ]
    room = width - TRACK_GAP * (len(needs) - 1)
    return [need * room / sum(needs) for need in needs]


def line_count(
    fonts: Fonts, texts: Iterable[str], width: float, size: float, bold: bool = False
) -> int:
    """How many lines the longest of `texts` takes."""
    width_of = partial(fonts.width, size=size, bold=bold)
    return max((len(wrapped(text.split(), width, width_of)) for text in texts), default=0)


def _need(cells: Sequence[SheetCell], heading: Heading, fonts: Fonts) -> float:
    name = heading.marked_name
    parts = [name] if len(name) <= (24 if is_wordy(cells[0]) else 14) else name.split(" ")
    head = max(fonts.width(part, SHEET_HEADING_SIZE, bold=True) for part in parts)
    return max(_NUMBER, head + _GAP / 2, *(_content(cell, fonts) for cell in cells))


def _content(cell: SheetCell, fonts: Fonts) -> float:
    if cell.role == "fixed":
        return fonts.width(cell.text, SHEET_TEXT_SIZE, bold=True) + _GAP
    if cell.is_open:
        return _WIDEST_CHOICE
    if cell.options:
        widest = max(fonts.width(text, SHEET_TEXT_SIZE) for _, text in cell.option_texts())
        return min(_WIDEST_CHOICE, widest + _GAP)
    return _TEXT if is_wordy(cell) else _NUMBER
