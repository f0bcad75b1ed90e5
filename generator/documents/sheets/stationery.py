"""The printed parts of a sheet, laid out once, and the places on them that get filled in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from generator.common.problems import Failure, Place, failure
from generator.documents.sheets.widths import column_widths, is_wordy, line_count, track_widths
from generator.game.character.blocks import Heading, Sheet, SheetCell
from generator.typesetting.forms.operators import Rect
from generator.typesetting.forms.widgets import Slot, shade_step
from generator.typesetting.measures import PITCH
from generator.typesetting.paper import POINTS_PER_MM, SHEET_MARGINS
from generator.typesetting.pdf.printed import Box
from generator.typesetting.press import Press
from generator.typesetting.signs import with_signs_raised

_TITLE_WIDTH, _APART = 130.0, 3.0
_SIDE, _FOOT = SHEET_MARGINS.side * POINTS_PER_MM, SHEET_MARGINS.bottom * POINTS_PER_MM


@dataclass(frozen=True)
class EmptyPage:
    """A page that is empty but for its heading: `body` is free, and `caption` by the title."""

    page: int
    body: Rect
    caption: Rect


@dataclass(frozen=True)
class Stationery:
    """`pdf` has the sheet's own pages, each with its `slots`, and then the two frames."""

    pdf: bytes
    slots: Sequence[Sequence[Slot]]
    continuation: EmptyPage
    summary: EmptyPage


def print_stationery(press: Press, sheet: Sheet) -> Stationery:
    paper = press.options.full_size_paper
    width, height = paper.points
    page = paper.page_rule(SHEET_MARGINS) + paper.turned().page_rule(SHEET_MARGINS, "summary")
    # The game's title stands at the left of the same line.
    page += "@page{@sign-legend{margin-top:1.5pt;text-align:right}}"
    title_size, title_width = _title_measure(press)
    html = press.render(
        "sheets/sheet.html",
        name=press.words.ui("sheet"),
        styles=press.print_styles("base.css", "sheet.css", page=page, file="sheet.pdf"),
        header=sheet.header,
        blocks=sheet.blocks,
        width=width - 2 * _SIDE,
        depth=partial(line_count, press.fonts),
        title_size=title_size,
        title_width=title_width,
        measure=press.fonts.width,
        track_widths=track_widths,
        shade_step=shade_step,
        is_wordy=is_wordy,
        groups=heading_groups,
        column_widths=lambda table, room: column_widths(table, press.fonts, room),
    )
    printed = press.print(with_signs_raised(html), "sheet.pdf")
    cells = {cell.name: cell for cell in sheet.cells() if cell.name}
    slots: list[list[Slot]] = [[] for _ in range(printed.page_count - 2)]
    for box in printed.boxes:
        if box.attributes.get("data-field") in cells and box.page <= len(slots):
            cell = cells[box.attributes["data-field"]]
            slots[box.page - 1].append(_slot(cell, box, printed.boxes, height))
    placed = {slot.cell.name for page in slots for slot in page}
    if lost := [name for name in cells if name not in placed]:
        raise _missing(f'The field "{lost[0]}"')
    continuation = _frame(printed.boxes, "continuation", height)
    return Stationery(printed.pdf, slots, continuation, _frame(printed.boxes, "summary", width))


def heading_groups(headings: Sequence[Heading]) -> list[list[Heading]]:
    return [list(run) for _, run in groupby(headings, lambda heading: heading.group)]


def _title_measure(press: Press) -> tuple[float, float]:
    """The size and the width of the game's title: large on one line, or smaller on several."""
    title = press.words.title
    ems = press.fonts.width(title, 1, "headings")
    if (size := min(27, _TITLE_WIDTH // ems)) >= 19:
        return size, size * ems + 1
    longest = max(press.fonts.width(word, 1, "headings") for word in title.split())
    size = 19 if press.fonts.width(title, 19, "headings") <= 1.7 * _TITLE_WIDTH else 14
    return max(8, min(size, _TITLE_WIDTH // longest)), _TITLE_WIDTH


def _slot(cell: SheetCell, box: Box, boxes: Sequence[Box], page_height: float) -> Slot:
    looks = box.attributes["data-box"].split()
    pitch = PITCH if "ruled" in looks else 0
    rect = _rect(_grown(box, boxes, page_height - _FOOT) if pitch else box, page_height)
    if "apart" in looks:
        rect = replace(rect, x=rect.x + _APART, width=rect.width - _APART)
    return Slot(cell, rect, round(box.font_size, 1), "centred" in looks, "bold" in looks, pitch)


def _grown(box: Box, boxes: Sequence[Box], foot: float) -> Box:
    """Ruled lines run on to the next block, or to the foot of the page."""
    below = [
        other.y
        for other in boxes
        if other.page == box.page
        and other.y >= box.y + box.height - 1
        and other.x < box.x + box.width - 1
        and box.x < other.x + other.width - 1
    ]
    lines = (min([foot, *below]) - box.y + 0.1) // PITCH
    return replace(box, height=max(box.height, lines * PITCH))


def _frame(boxes: Sequence[Box], name: str, page_height: float) -> EmptyPage:
    marked = {box.attributes["data-box"]: box for box in boxes}
    head, caption = marked.get(f"{name}-head"), marked.get(f"{name}-caption")
    if not head or not caption:
        raise _missing(f"The {name} page")
    above = _rect(head, page_height)
    body = Rect(above.x, _FOOT, above.width, above.y - _FOOT)
    return EmptyPage(head.page - 1, body, _rect(caption, page_height))


def _missing(what: str) -> Failure:
    fix = "Remove whatever hides it in custom.css or in the game's own templates."
    return failure(Place(detail="sheet.pdf"), f"{what} does not reach the sheet.", fix)


def _rect(box: Box, page_height: float) -> Rect:
    return Rect(box.x, page_height - box.y - box.height, box.width, box.height)
