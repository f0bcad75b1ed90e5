"""Copies of boxes that have been laid out: the part between two heights, and moved elsewhere."""

from copy import copy
from functools import partial
from math import inf
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, bottom, classes, descendants, is_a

_EPSILON = 0.05


def repeated(box: LayoutBox) -> tuple[LayoutBox | None, float]:
    """What stands again at the top of each later part of a box, and the space under it."""
    if is_a(box, "TableBox") and box.children[0].is_header:
        is_collapsed = box.style["border_collapse"] == "collapse"
        return box.children[0], 0 if is_collapsed else box.style["border_spacing"][1]
    if is_a(box, "TableRowGroupBox") and "section" in classes(box.children[0]):
        return box.children[0], 0
    title = vars(box).get("continued_title")
    return title, title.margin_bottom if title else 0


def edge_at_cut(box: LayoutBox, side: str) -> float:
    """A box keeps its padding at a cut, so that its text does not touch the edge of its tint."""
    is_cloned = box.style["box_decoration_break"] == "clone"
    border: float = getattr(box, f"border_{side}_width") if is_cloned else 0
    return border + _padding(box, side)


def _padding(box: LayoutBox, side: str) -> float:
    """A cell's has been grown to align its text within the row, which its parts do not need."""
    padding: float = getattr(box, f"padding_{side}")
    written = box.style[f"padding_{side}"]
    return min(padding, written.value) if getattr(written, "unit", "") == "px" else padding


def sliced(box: LayoutBox, start: float = -inf, stop: float = inf) -> LayoutBox | None:
    """Each line goes with the part that has its middle, so none is lost or printed twice."""
    if is_a(box, "AbsolutePlaceholder"):
        return box if start <= box.position_y + 1 < stop else None
    top, end = box.border_box_y(), bottom(box)
    if not box.children or is_a(box, "LineBox") or end - top < 1:
        return box if start <= (top + end) / 2 < stop else None
    is_cut_above, is_cut_below = top < start - _EPSILON, end > stop + _EPSILON
    if end <= start + _EPSILON or top >= stop - _EPSILON:
        return None
    if not (is_cut_above or is_cut_below):
        return box
    start, stop = start if is_cut_above else -inf, stop if is_cut_below else inf
    parts = [sliced(child, start, stop) for child in box.children]
    inner = [part for part in parts if part is not None]
    if not inner:
        return None
    measured = [part for part in inner if not is_a(part, "AbsolutePlaceholder")]
    upper = min((part.border_box_y() for part in measured), default=max(top, start))
    lower = max(map(bottom, measured), default=upper)
    if is_a(box, "TableRowBox"):
        cells = zip(box.children, parts, strict=True)
        inner = [
            _as_tall(part or cell.copy_with_children([]), upper, lower) for cell, part in cells
        ]
    title, gap = repeated(box) if is_cut_above else (None, 0)
    if title and title not in inner:
        upper -= title.border_height() + gap
        inner.insert(0, _again(title, upper - title.border_box_y()))
    part = box.copy()
    part.children, part.remove_decoration_sides = inner, set()
    for side, is_cut in (("top", is_cut_above), ("bottom", is_cut_below)):
        if is_cut:
            setattr(part, f"padding_{side}", _padding(box, side))
        if is_cut and box.style["box_decoration_break"] != "clone":
            part.remove_decoration_sides.add(side)
            setattr(part, f"border_{side}_width", 0)
    part = _as_tall(
        part,
        upper - edge_at_cut(box, "top") if is_cut_above else top,
        lower + edge_at_cut(box, "bottom") if is_cut_below else end,
    )
    if is_a(box, "TableBox"):
        _mend_table(part, box, start)
    return part


def moved(box: LayoutBox, across: float, down: float, unplaced: list[LayoutBox]) -> LayoutBox:
    """`unplaced` gains the absolutely positioned boxes within it that are yet to be laid out."""
    new = box.copy()
    if "_box" in vars(box):
        if box._layout_done:
            new.set_laid_out_box(moved(box._box, across, down, unplaced))
        else:
            new.translate(across, down)
            unplaced.append(new)
        return new
    new.position_x += across
    new.position_y += down
    if box.children:
        new.children = [moved(child, across, down, unplaced) for child in box.children]
    if "column_groups" in vars(box):
        new.column_positions = [x + across for x in box.column_positions]
        new.column_groups = [moved(group, across, down, unplaced) for group in box.column_groups]
        for column in (column for group in new.column_groups for column in group.children):
            column.get_cells = partial(_cells, new, column.grid_x)
    return new


def _as_tall(box: LayoutBox, top: float, end: float) -> LayoutBox:
    """A copy whose border runs from `top` to `end`."""
    new = box.copy()
    new.position_y += top - new.border_box_y()
    new.height += end - bottom(new)
    if new.height < 0:
        new.padding_top = new.padding_bottom = new.height = 0
        new.height = max(0, end - bottom(new))
    return new


def _again(title: LayoutBox, down: float) -> LayoutBox:
    new = moved(title, 0, down, [])
    for box in descendants(new):
        if is_a(box, "TextBox"):
            # A box changes its layout as it is drawn, so each needs one of its own.
            box.pango_layout = copy(box.pango_layout)
    return new


def _mend_table(part: LayoutBox, table: LayoutBox, start: float) -> None:
    rows = (row for group in table.children for row in group.children)
    part.skipped_rows = sum(bottom(row) <= start + _EPSILON for row in rows)
    part.column_groups = [group.deepcopy() for group in table.column_groups]
    for group in part.column_groups:
        for column in (group, *group.children):
            column.position_y, column.height = part.content_box_y(), part.height


def _cells(table: LayoutBox, column: int) -> list[Any]:
    rows = (row for group in table.children for row in group.children)
    return [cell for row in rows for cell in row.children if cell.grid_x == column]
