"""The make-up of a chapter, in place of WeasyPrint's page breaking, which cannot float a block.

`galley` lays each block out once, `planning` shares the blocks out among pages, and `assembly`
puts each page together. A chapter whose styles need more than that is left to WeasyPrint.
"""

from collections.abc import Iterator
from typing import Any

from generator.typesetting.pdf.assembly import PageAssembly
from generator.typesetting.pdf.boxes import LayoutBox, frame_in, is_a
from generator.typesetting.pdf.columns import is_plain
from generator.typesetting.pdf.filling import (
    Position,
    collapsed,
)
from generator.typesetting.pdf.galley import Galley, has_columns, placard_kind, roles
from generator.typesetting.pdf.mending import planned
from generator.typesetting.pdf.planning import Opening, PlannedPage, Progress
from generator.typesetting.pdf.roles import PLACARDS, ROLE

# Each picture that is lowered has the rest of its chapter planned again, which takes time.
_MOST_LOWERED = 30
_LEAST_GAP = 0.08  # of a page


def install(library: Any) -> None:
    layout = library.layout
    begin, lay_out_block = layout.initialize_page_maker, layout.block.block_box_layout
    lay_out_float, make_margins = layout.block.float_layout, layout.make_margin_boxes

    def initialize_page_maker(context: Any, root: LayoutBox) -> None:
        # Text that depends on its page has to be laid out again once that is known.
        is_fixed = not (context.footnotes or context.target_collector.counter_lookup_items)
        if is_fixed and root.element.find(f".//*[@{ROLE}]") is not None:
            for chapter in filter(_can_be_made_up, _chapters(root)):
                flow = frame_in(library, chapter, chapter.children, 0, 0, 0, "auto")
                # WeasyPrint never looks for an earlier page break within a column.
                flow.is_column, flow.make_up = True, _MakeUp(library, flow)
                chapter.children = [flow]
        begin(context, root)

    def block_box_layout(context: Any, box: LayoutBox, *arguments: Any, **options: Any) -> Any:
        if make_up := vars(box).get("make_up"):
            return make_up.next_page(context, *arguments[:7])
        return lay_out_block(context, box, *arguments, **options)

    def float_layout(context: Any, box: LayoutBox, *arguments: Any, **options: Any) -> Any:
        box.position_y += vars(box).get("drop", 0)
        return lay_out_float(context, box, *arguments, **options)

    def make_margin_boxes(context: Any, page: LayoutBox, state: Any) -> Iterator[LayoutBox]:
        """No folio or running head is printed over a band."""
        covered = vars(context).get("covered_margins", {}).get(context.current_page, ())
        boxes = make_margins(context, page, state)
        return (box for box in boxes if not box.at_keyword.startswith(covered))

    layout.make_margin_boxes = make_margin_boxes
    layout.block.float_layout = float_layout
    layout.initialize_page_maker = initialize_page_maker
    layout.block.block_box_layout = block_box_layout


def _chapters(box: LayoutBox) -> Iterator[LayoutBox]:
    if not is_a(box, "BlockBox") or has_columns(box) or not box.is_in_normal_flow():
        return
    if any(map(roles, _blocks(box))):
        yield box
    else:
        for child in box.children:
            yield from _chapters(child)


def _blocks(chapter: LayoutBox) -> Iterator[LayoutBox]:
    for child in chapter.children:
        yield from child.children if has_columns(child) else [child]


def _can_be_made_up(chapter: LayoutBox) -> bool:
    pages = {
        page for box in _blocks(chapter) if not placard_kind(box) for page in box.page_values()
    }
    return (
        chapter.style["height"] == "auto"
        and pages == {chapter.style["page"]}
        and any({"page", "column", *PLACARDS}.isdisjoint(roles(box)) for box in _blocks(chapter))
        and not any(box.is_running() for box in _blocks(chapter))
        and all(_is_plain_run(child) for child in chapter.children if has_columns(child))
    )


def _is_plain_run(box: LayoutBox) -> bool:
    style = box.style
    has_edges = any(
        style[f"border_{side}_width"] or getattr(style[f"padding_{side}"], "value", 1)
        for side in ("top", "bottom")
    )
    return is_plain(box, with_floats=True) and not has_edges


def _gaps(page: PlannedPage) -> Iterator[tuple[Position, float]]:
    """Where each column at the foot of a full page ends, and the blank under it."""
    if page.is_full:
        *upper, last = page.bands
        room = page.room - last.gap - sum(band.gap + band.height for band in upper)
        yield from ((column.position, room - column.height) for column in last.columns)


class _Rest(dict[int, None]):
    """Where a chapter goes on. To WeasyPrint, which may follow it, it leads to the first block."""

    progress: Progress


class _MakeUp:
    def __init__(self, library: Any, flow: LayoutBox) -> None:
        self._library, self._flow = library, flow
        self._galley: Galley | None = None
        self._lowered = 0
        self._planned: dict[
            tuple[Progress, float, bool], tuple[PlannedPage, PlannedPage | None]
        ] = {}

    def next_page(
        self,
        context: Any,
        bottom_space: float,
        start: _Rest | None,
        chapter: LayoutBox,
        is_alone: bool,
        absolute: list[LayoutBox],
        fixed: list[LayoutBox],
        margins: list[float],
    ) -> tuple[Any, ...]:
        """It takes and gives what WeasyPrint's layout of a block does."""
        flow, name = self._flow, self._flow.style["page"]
        if self._galley is None:
            height = context.current_footnote_area.page.height
            self._galley = Galley(self._library, context, flow, chapter.width, height)
        galley = self._galley
        blocks = galley.measured.blocks
        own_margin = blocks[0].above if start is None and blocks else 0
        top = flow.position_y + collapsed([own_margin, *margins])
        room = context.page_bottom - bottom_space - top
        page, following = self._page(start.progress if start else Progress(), room, is_alone)
        if not (page.bands or page.placards):
            return None, None, {"break": "any", "page": name}, [], False, None
        margins.append(own_margin)
        assembly = PageAssembly(self._library, flow, galley, chapter.width)
        box = assembly.box(page, flow.position_x, top, room, own_margin)
        for each in assembly.unplaced:
            (fixed if each.style["position"] == "fixed" else absolute).append(each)
        if covered := tuple(self._covered_margins(page)):
            vars(context).setdefault("covered_margins", {})[context.current_page] = covered
        if following is None:
            below = [blocks[-1].below] if blocks else []
            return box, None, {"break": "any", "page": name}, below, False, None
        rest = _Rest({0: None})
        rest.progress = page.after
        return box, rest, self._turn(page, following), [], False, None

    def _page(
        self, progress: Progress, room: float, is_alone: bool
    ) -> tuple[PlannedPage, PlannedPage | None]:
        """This page and the next. The rest is planned anew if a page is not as tall as foreseen."""
        assert self._galley
        measured = self._galley.measured
        key = progress, round(room, 1), is_alone
        if key not in self._planned:
            pages = planned(measured, Opening(progress, room, is_alone))
            own = key
            for page, following in zip(pages, [*pages[1:], None], strict=True):
                self._planned.setdefault(own, (page, following))
                own = page.after, round(measured.page, 1), True
        page, _ = self._planned[key]
        if self._lowered < _MOST_LOWERED and any(map(self._lowers_a_picture, _gaps(page))):
            self._lowered += 1
            self._planned.clear()
            return self._page(progress, room, is_alone)
        return self._planned[key]

    def _lowers_a_picture(self, gap: tuple[Position, float]) -> bool:
        """Text fills a gap that has been left before a picture which it runs round."""
        assert self._galley
        (index, _, open_), blank = gap
        measured = self._galley.measured
        blocks = measured.blocks
        while not open_ and index < len(blocks) and not blocks[index].forced:
            block = blocks[index]
            blank -= collapsed([blocks[index - 1].below, block.above])
            if blank < _LEAST_GAP * measured.page:
                break
            if self._galley.lower_picture(index, blank):
                return True
            if not block.break_after:
                break
            index, blank = index + 1, blank - block.height
        return False

    def _covered_margins(self, page: PlannedPage) -> Iterator[str]:
        assert self._galley
        for box in (self._galley.placards[index] for index in page.placards):
            if placard_kind(box) == "head" and box.margin_top < 0:
                yield "@top"
            if placard_kind(box) == "foot" and box.margin_bottom < 0:
                yield from ("@bottom", "@sign-legend")

    def _turn(self, page: PlannedPage, following: PlannedPage) -> dict[str, str]:
        """The kind of break after a page, and the name of the next."""
        assert self._galley
        for placard in (self._galley.placards[index] for index in following.placards):
            if placard_kind(placard) == "plate":
                return {"break": "any", "page": placard.page_values()[0]}
        blocks, (next_, waiting, open_) = self._galley.measured.blocks, page.after.position
        is_forced = next_ < len(blocks) and blocks[next_].starts_page and not (waiting or open_)
        return {
            "break": blocks[next_].forced if is_forced else "any",
            "page": self._flow.style["page"],
        }
