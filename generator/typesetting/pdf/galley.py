"""A chapter's blocks, each laid out once at its width on a page with no end, and measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf
from typing import Any, NamedTuple

from generator.typesetting.pdf.boxes import LayoutBox, bottom, classes, frame_in, is_a
from generator.typesetting.pdf.breaks import (
    are_kept_together,
    break_styles,
    breaks_in,
    eased,
    floats_in,
)
from generator.typesetting.pdf.continued import add_titles
from generator.typesetting.pdf.filling import collapsed
from generator.typesetting.pdf.measured import Cost, Measured, MeasuredBlock, Placard
from generator.typesetting.pdf.roles import CONTINUED, PLACARDS, ROLE

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_FORCED = ("left", "right", "recto", "verso", "page", "column")
# A lower block is never cut, so it needs no title for a second part. In CSS pixels.
_LEAST_TO_CUT = 96


class Lane(NamedTuple):
    """`run` is the box that has the columns, or None for the width of the page."""

    run: LayoutBox | None
    columns: int
    left: float
    width: float
    gap: float


@dataclass
class _Set:
    """Boxes that follow each other in one block. There are several only beside a CSS float."""

    boxes: list[LayoutBox]
    floats: list[LayoutBox]
    end: float
    margins: list[float]
    """Those under the last box."""
    is_unbroken: bool = False


def roles(box: LayoutBox) -> list[str]:
    return [] if box.element is None else box.element.get(ROLE, "").split()


def placard_kind(box: LayoutBox) -> str:
    return next((role for role in roles(box) if role in PLACARDS), "")


def has_columns(box: LayoutBox) -> bool:
    return bool(box.style["column_count"] != "auto" or box.style["column_width"] != "auto")


class Galley:
    """`boxes` has the box of each block of `measured`, and `placards` that of each placard."""

    def __init__(
        self, library: Any, context: Any, flow: LayoutBox, width: float, page: float
    ) -> None:
        self._library, self._layout, self._context = library, library.layout, context
        self._flow, self._page = flow, page
        self.lanes = [Lane(None, 1, 0, width, 0)]
        self.boxes: list[LayoutBox] = []
        self.placards: list[LayoutBox] = []
        self._blocks: list[MeasuredBlock] = []
        self._placards: list[Placard] = []
        self._firsts: list[LayoutBox] = []
        self._forced = ""
        self._set: _Set | None = None
        for lane, source in self._sources():
            self._add(lane, source)
        self._close()
        ends = list(accumulate(block.height + block.above for block in self._blocks))
        costs = eased([block.break_after for block in self._blocks], ends, page)
        for block, cost in zip(self._blocks, costs, strict=True):
            block.break_after = cost
        lanes = [lane.columns for lane in self.lanes]
        self.measured = Measured(self._blocks, self._placards, lanes, page)

    def alone(self, source: LayoutBox, width: float) -> LayoutBox:
        """A box laid out by itself, with the corner of its margins at 0, 0."""
        own = _Set([], [], 0, [])
        self._lay_out(source, width, own, None)
        return own.boxes[0]

    def lower_picture(self, index: int, room: float) -> bool:
        """Let `room` of a block's text come before the picture that it runs round, if it has one.

        The picture can then start the next column, with no gap left in this one.
        """
        source, block = self._firsts[index], self._blocks[index]
        picture = source.children[0] if source.children else None
        if not picture or not picture.is_floated() or "drop" in vars(picture):
            return False
        # WeasyPrint would push any later float, such as a drop cap, down with it.
        if len(self.boxes[index].children) > 1 or len(list(floats_in(self.boxes[index]))) > 1:
            return False

        def set_with(drop: float) -> None:
            picture.drop, own = drop, _Set([], [], 0, [])
            self._lay_out(source, self.lanes[block.lane].width, own, None)
            self.boxes[index] = self._measure(own, block)

        set_with(room)
        cuts = (cut for cut in block.breaks if cut.cost < Cost.BREAK_AFTER_COLON)
        set_with(max((cut.start for cut in cuts if cut.end <= room), default=0))
        return bool(picture.drop)

    def _sources(self) -> Iterator[tuple[int, LayoutBox]]:
        known: dict[object, int] = {}
        for child in self._flow.children:
            if not has_columns(child):
                yield 0, child
                continue
            lane = self._lane(child)
            key = child.element.get("class"), child.element.get("id"), *lane[1:]
            if key not in known:
                known[key] = len(self.lanes)
                self.lanes.append(lane)
            yield from ((known[key], each) for each in child.children)

    def _lane(self, source: LayoutBox) -> Lane:
        run, frame = source.copy_with_children([]), self._frame(self.lanes[0].width)
        run.position_x = run.position_y = 0
        self._layout.percent.resolve_percentages(run, frame)
        self._layout.block.block_level_width(run, frame)
        run.margin_top = run.margin_bottom = 0
        count, gap = run.style["column_count"], run.style["column_gap"]
        if gap == "normal":
            gap = run.style["font_size"]
        else:
            gap = self._layout.percent.percentage(gap, run.style, run.width)
        width = max(0, run.width - (count - 1) * gap) / count
        return Lane(run, count, run.content_box_x(), width, gap)

    def _frame(self, width: float) -> LayoutBox:
        return frame_in(self._library, self._flow, [], 0, 0, width, "auto")

    def _add(self, lane: int, source: LayoutBox) -> None:
        own = roles(source)
        if kind := placard_kind(source):
            # A plate may have a page of another size, so it is laid out only when that is known.
            box = source if kind == "plate" else self.alone(source, self.lanes[0].width)
            height = 0 if kind == "plate" else box.margin_height()
            is_after_break = self._forced not in ("", "column")
            self._placards.append(Placard(kind, height, len(self._blocks), is_after_break))
            self.placards.append(box)
            return
        self._force([*break_styles(source, "before"), *own], lane)
        if "page" in own or "column" in own:
            return
        start = None
        while True:
            if not self._runs_round(lane, source):
                self._open(lane, source)
            assert self._set
            start, forced = self._lay_out(source, self.lanes[lane].width, self._set, start)
            self._blocks[-1].is_heading |= source.element_tag in _HEADINGS
            if start is None:
                break
            self._forced = forced if forced in _FORCED else "page"
        self._force(list(break_styles(source, "after")), lane)

    def _force(self, values: Sequence[str], lane: int) -> None:
        """A book in one column has no column to end."""
        wanted = {self._forced, *values} - ({"column"} if self.lanes[lane].columns == 1 else set())
        self._forced = next((value for value in _FORCED if value in wanted), "")

    def _runs_round(self, lane: int, source: LayoutBox) -> bool:
        """Whether a box is text that starts beside a CSS float of the block before it."""
        if not self._set or self._forced or lane != self._blocks[-1].lane:
            return False
        is_text = not (source.is_floated() or "display" in roles(source))
        top = self._set.end + collapsed([0, *self._set.margins])
        return is_text and any(bottom(each) > top + 1 for each in self._set.floats)

    def _open(self, lane: int, source: LayoutBox) -> None:
        own, last = roles(source), self._set.boxes[-1] if self._set else None
        self._close()
        block = MeasuredBlock(
            lane, 0, forced=self._forced if last else "", is_display="display" in own
        )
        block.is_opener = "opener" in classes(source)
        block.floats = "floats" in own and source.is_in_normal_flow()
        block.passing_heading = (
            Cost.NUMBERED_PASSES_HEADING if "numbered" in own else Cost.UNNUMBERED_PASSES_HEADING
        )
        if last and not block.forced:
            previous = self._blocks[-1]
            if "titled" in own or not previous.height or are_kept_together(last, source):
                previous.break_after, block.floats = Cost.BREAK_AFTER_TITLE, False
            elif "introduced" in own:
                previous.break_after = Cost.BREAK_AFTER_COLON
        self._blocks.append(block)
        self._forced, self._set = "", _Set([], [], 0, [], "unbroken" in own)
        self._firsts.append(source)

    def _lay_out(self, source: LayoutBox, width: float, own: _Set, start: Any) -> tuple[Any, str]:
        """Returns where the box goes on after a forced break within it, and that break."""
        context, frame = self._context, self._frame(width)
        source.position_x, source.position_y = 0, own.end
        if source.is_absolutely_positioned():
            own.boxes.append(self._layout.absolute.AbsolutePlaceholder(source))
            return None, ""
        # Or else WeasyPrint would take each box for the first on a page, and drop its margin.
        was_forced, context.forced_break = context.forced_break, True
        context.create_block_formatting_context(frame, own.floats)
        rest, following = None, {"break": ""}
        if source.is_floated():
            source.position_y += collapsed([0, *own.margins])
            box, _ = self._layout.float.float_layout(context, source, frame, [], [], -inf, None)
        else:
            box, rest, following, margins, *_ = self._layout.block.block_level_layout(
                context, source, -inf, start, frame, True, [], [], list(own.margins)
            )
            own.end, own.margins = bottom(box), [*margins, box.margin_bottom]
        own.floats = context.excluded_shapes
        if box.border_height() > _LEAST_TO_CUT and (word := source.element.get(CONTINUED)):
            add_titles(self._library, context, box, source, f" ({word})")
        context.finish_block_formatting_context()
        context.forced_break = was_forced
        own.boxes.append(box)
        return rest, following["break"]

    def _close(self) -> None:
        if self._set:
            self.boxes.append(self._measure(self._set, self._blocks[-1]))
        self._set = None

    def _measure(self, own: _Set, block: MeasuredBlock) -> LayoutBox:
        placed = [box for box in own.boxes if not is_a(box, "AbsolutePlaceholder")]
        top = min((box.border_box_y() for box in placed), default=0)
        end = max(top, own.end, *map(bottom, own.floats))
        block.height, block.above = end - top, top
        block.below = collapsed([0, *own.margins])
        for each in own.floats:
            block.below = max(block.below, bottom(each) + each.margin_bottom - end)
        width = self.lanes[block.lane].width
        box = frame_in(self._library, self._flow, own.boxes, 0, top, width, block.height)
        block.breaks = breaks_in(box, self._page)
        if own.is_unbroken and block.height <= self._page:
            least = Cost.BREAK_IN_UNBREAKABLE
            block.breaks = [each._replace(cost=max(each.cost, least)) for each in block.breaks]
        return box
