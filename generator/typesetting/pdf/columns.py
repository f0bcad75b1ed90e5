"""Column layout, in place of WeasyPrint's.

WeasyPrint balances columns by raising their height a little at a time, and lays out the rest of the
chapter at every step. This fills the page once, reads from that where the text may break, and lays
it out one more time. Anything but plain, equal columns is left to WeasyPrint.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, bottom, is_a

_SLACK = 1.5  # CSS pixels


def install(library: Any) -> None:
    layout = library.layout
    original = layout.column.columns_layout

    def columns_layout(context: Any, box: LayoutBox, *arguments: Any) -> Any:
        if context.in_column or not is_plain(box):
            return original(context, box, *arguments)
        context.in_column = True
        try:
            return _Columns(layout, context, box, *arguments).result()
        finally:
            context.in_column = False

    layout.block.columns_layout = columns_layout


def is_plain(box: LayoutBox, with_floats: bool = False) -> bool:
    style = box.style
    is_simple = style["column_width"] == style["height"] == "auto" and style["direction"] == "ltr"
    are_blocks = all(
        is_a(child, "BlockLevelBox")
        and (child.is_in_normal_flow() or (with_floats and child.is_floated()))
        and child.style["column_span"] == "none"
        for child in box.children
    )
    return is_simple and style["column_fill"] == "balance" and bool(box.children) and are_blocks


@dataclass
class _Filling:
    """`rest` says where the text goes on, and is None at its end."""

    columns: list[LayoutBox]
    rest: Any
    next_page: Any
    absolute: list[LayoutBox]
    fixed: list[LayoutBox]


class _Columns:
    def __init__(
        self,
        layout: Any,
        context: Any,
        box: LayoutBox,
        bottom_space: float,
        start: Any,
        container: Any,
        page_is_empty: bool,
        absolute: list[LayoutBox],
        fixed: list[LayoutBox],
        margins: list[float],
        *first_styles: Any,
    ) -> None:
        self._layout, self._context, self._container = layout, context, container
        self._start, self._page_is_empty = start, page_is_empty
        self._absolute, self._fixed, self._first_styles = absolute, fixed, first_styles
        self._box = box = box.copy_with_children(box.children)
        if start or page_is_empty:
            box.margin_top = 0
        box.position_y += layout.block.collapse_margin([*margins, box.margin_top]) - box.margin_top
        layout.block.block_level_width(box, container)
        self._count, gap = box.style["column_count"], box.style["column_gap"]
        self._gap = (
            box.style["font_size"]
            if gap == "normal"
            else layout.percent.percentage(gap, box.style, box.width)
        )
        self._width = max(0, box.width - (self._count - 1) * self._gap) / self._count
        self._top: float = box.content_box_y()
        self._room = context.page_bottom - bottom_space - self._top

    def result(self) -> tuple[Any, ...]:
        filling = self._fill([self._room] * self._count)
        if not filling.columns:
            return None, {0: None}, {"break": "any", "page": None}, [], False
        if filling.rest is None:
            even = self._fill(self._even_heights(filling.columns))
            if even.columns and even.rest is None and self._height(even) < self._height(filling):
                filling = even
        self._absolute += filling.absolute
        self._fixed += filling.fixed
        box = self._box
        box.children, box.height = filling.columns, min(self._room, self._height(filling))
        return box, filling.rest, filling.next_page, [], False

    def _fill(self, heights: Sequence[float]) -> _Filling:
        filling = _Filling([], self._start, None, [], [])
        for number, height in enumerate(heights):
            ((first, inside),) = (filling.rest or {0: None}).items()
            opening = self._box.children[first].style["margin_top"]
            # A margin at the top of a column would leave the columns uneven.
            lift = 0 if inside or getattr(opening, "unit", "") != "px" else opening.value
            column = self._layout.column._create_column_box(
                self._box, self._container, self._box.children, self._width, self._top - lift
            )
            column.position_x += number * (self._width + self._gap)
            laid, rest, next_page, *_ = self._layout.block.block_box_layout(
                self._context,
                column,
                self._context.page_bottom - self._top - height,
                filling.rest,
                self._container,
                self._page_is_empty and height == self._room,
                filling.absolute,
                filling.fixed,
                None,
                *self._first_styles,
                discard=False,
                max_lines=None,
            )
            if laid is None or not laid.children:
                break
            filling.columns.append(laid)
            filling.rest, filling.next_page = rest, next_page
            if rest is None or next_page["break"] not in ("any", "auto", "column"):
                break
        return filling

    def _height(self, filling: _Filling) -> float:
        return max(bottom(column.children[-1]) for column in filling.columns) - self._top

    def _even_heights(self, columns: Sequence[LayoutBox]) -> list[float]:
        """A height for each column that shares the text out; the last takes what is left."""
        breaks, total = [], 0.0
        for column in columns:
            breaks += [total + y - self._top for y in _breaks(column)]
            total += bottom(column.children[-1]) + _margin_below(column.children[-1]) - self._top
            breaks.append(total)
        heights, cut = [], 0.0
        for left in range(self._count - 1, 0, -1):
            # Of two breaks that are as good, the later leaves the first column the longer.
            costs = [(max(y - cut, (total - y) / left + 4), y) for y in breaks if y > cut]
            best = min(costs)[1] if costs else total
            heights.append(min(self._room, best - cut + _SLACK))
            cut = best
        return [*heights, self._room]


def _margin_below(box: LayoutBox) -> float:
    """WeasyPrint counts it when it asks whether a block fits."""
    margin = getattr(box, "margin_bottom", 0)
    return margin if isinstance(margin, int | float) else 0


def _breaks(parent: LayoutBox) -> Iterator[float]:
    """The heights within a box at which a column may end."""
    boxes = [child for child in parent.children if child.is_in_normal_flow()]
    if boxes and is_a(boxes[0], "LineBox"):
        kept = boxes[parent.style["orphans"] - 1 : len(boxes) - parent.style["widows"]]
        yield from map(bottom, kept)
        return
    for box, following in zip(boxes, [*boxes[1:], None], strict=False):
        if getattr(box, "is_header", False):
            continue
        if is_a(box, "BlockBox", "TableBox", "TableRowGroupBox") and _allows(box, "break_inside"):
            yield from _breaks(box)
        if following and _allows(box, "break_after") and _allows(following, "break_before"):
            yield bottom(box) + _margin_below(box)


def _allows(box: LayoutBox, place: str) -> bool:
    return not box.style[place].startswith("avoid")
