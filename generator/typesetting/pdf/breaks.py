"""Where a block that has been laid out in one piece may be cut, and what each cut costs."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from generator.typesetting.pdf.boxes import LayoutBox, bottom, classes, is_a
from generator.typesetting.pdf.measured import Break, Cost
from generator.typesetting.pdf.slices import edge_at_cut, repeated

# What is meant to stay whole is never cut nearer than this to its edge, in CSS pixels.
_LEAST_PART = 48.0
# A table's part has three rows, or two if they are as tall as this.
_TALL_ROWS = 60.0
# Lines in cells side by side are not level, so one may reach past the cut by half its height.
_OVERHANG = 10.0
_MOST_TITLES = 4
_TITLES = frozenset({"caption", "profile-name", "box-title", "entry-title"})


def breaks_in(box: LayoutBox, page: float) -> list[Break]:
    """In order, from the box's top. Text that runs round a CSS float stays beside it."""
    top, found = box.border_box_y(), list[Break]()
    candidates = list(_within(box, page))
    spans = [(each.position_y, bottom(each)) for each in floats_in(box)] if candidates else []
    for each in candidates:
        beside = [end - y for y, end in spans if y < each.end and each.start < end - 1]
        if any(height < page for height in beside):
            continue
        if (found[-1].end + top if found else top) < each.end < bottom(box):
            found.append(each._replace(end=each.end - top, start=each.start - top))
    costs = eased([each.cost for each in found], [each.end for each in found], page)
    return [each._replace(cost=cost) for each, cost in zip(found, costs, strict=True)]


def eased(costs: Sequence[float], heights: Sequence[float], page: float) -> Iterator[float]:
    """A long run of titles, such as a list of headings, is really text and has to be cut."""
    for cost, run in groupby(zip(costs, heights, strict=True), lambda pair: pair[0]):
        own = [height for _, height in run]
        is_long = len(own) > _MOST_TITLES and own[-1] - own[0] > page / 3
        for number in range(len(own)):
            is_eased = is_long and cost == Cost.BREAK_AFTER_TITLE and number >= _MOST_TITLES
            yield Cost.BREAK_AFTER_COLON if is_eased else cost


def floats_in(box: LayoutBox) -> Iterator[LayoutBox]:
    for child in box.children:
        if child.is_floated():
            yield child
        elif child.children and child.is_in_normal_flow() and not child.is_table_wrapper:
            yield from floats_in(child)


def are_kept_together(upper: LayoutBox, lower: LayoutBox) -> bool:
    values = [*break_styles(upper, "after"), *break_styles(lower, "before")]
    return any(value.startswith("avoid") for value in values)


def break_styles(box: LayoutBox, side: str) -> Iterator[str]:
    """Those of a box, and of each box within it that shares that edge."""
    while is_a(box, "BlockLevelBox", "TableRowGroupBox", "TableRowBox"):
        yield box.style[f"break_{side}"]
        inner = box.children if side == "before" else reversed(box.children)
        box = next((child for child in inner if child.is_in_normal_flow()), None)


def _in_flow(box: LayoutBox) -> list[LayoutBox]:
    return [child for child in box.children if child.is_in_normal_flow()]


def _within(box: LayoutBox, page: float) -> Iterator[Break]:
    if not box.children or is_a(box, "LineBox") or getattr(box, "is_header", False):
        return
    if is_a(box, "TableRowBox") and box.height < page / 2:
        return
    least_cost = _cost_of_cutting(box, page)
    if least_cost == Cost.BREAK_IN_UNBREAKABLE and box.border_height() < page / 2:
        return
    title, gap = repeated(box)
    head = edge_at_cut(box, "top") + (title.border_height() + gap if title else 0)
    tail = edge_at_cut(box, "bottom")
    margin = _LEAST_PART if least_cost > Cost.BREAK_IN_BLOCK else 0
    first, last = box.content_box_y() + margin, box.content_box_y() + box.height
    if least_cost != Cost.BREAK_AMONG_STATS:  # More follows the stats of a stat block.
        last -= margin
    found = _side_by_side(box, page) if _is_parallel(box) else _between_children(box, page)
    for each in _with_rows_enough(box, found) if is_a(box, "TableBox") else found:
        if first <= each.end and each.start <= last:
            cost = max(each.cost, least_cost)
            yield Break(each.end, each.start, each.tail + tail, each.head + head, cost)


def _cost_of_cutting(box: LayoutBox, page: float) -> float:
    if _is_parallel(box) or box.is_monolithic():
        return Cost.BREAK_IN_UNBREAKABLE if box.border_height() < page else Cost.BREAK_IN_BLOCK
    if not box.style["break_inside"].startswith("avoid") or box.border_height() > page:
        is_block = is_a(box, "TableBox") or box.padding_top or box.border_top_width
        return Cost.BREAK_IN_BLOCK if is_block else Cost.BREAK_IN_TEXT
    own = classes(box)
    if "profile-head" in own:
        return Cost.BREAK_AMONG_STATS
    if "kept" in own and box.element.find(".//*[@class='ditto']") is None:
        return Cost.BREAK_IN_WHOLE_TABLE
    if "whole" not in own or "picture" in own:
        return Cost.BREAK_IN_UNBREAKABLE
    return Cost.BREAK_IN_WHOLE_TABLE if len(own) == 1 else Cost.BREAK_IN_WHOLE_TEXT


def _is_parallel(box: LayoutBox) -> bool:
    has_columns = bool(box.children) and box.children[0].is_column
    return has_columns or is_a(box, "TableRowBox", "FlexContainerBox", "GridContainerBox")


def _between_children(box: LayoutBox, page: float) -> Iterator[Break]:
    children = _in_flow(box)
    if children and is_a(children[0], "LineBox"):
        last = len(children) - box.style["widows"]
        for upper, lower in pairwise(children[box.style["orphans"] - 1 : max(0, last + 1)]):
            yield Break(upper.position_y + upper.height, lower.position_y, 0, 0, 0)
        return
    for upper, lower in zip(children, [*children[1:], None], strict=False):
        yield from _within(upper, page)
        if lower and not getattr(upper, "is_header", False):
            yield Break(bottom(upper), lower.border_box_y(), 0, 0, _cost_between(upper, lower))


def _cost_between(upper: LayoutBox, lower: LayoutBox) -> float:
    above = classes(upper)
    if not _TITLES.isdisjoint(above):
        return Cost.BREAK_AFTER_TITLE
    is_under_stats = "profile-head" in above and upper.border_height() > _LEAST_PART
    if is_under_stats or "stats" in classes(lower):
        return Cost.BREAK_AMONG_STATS
    return Cost.BREAK_AFTER_TITLE if are_kept_together(upper, lower) else 0


def _side_by_side(box: LayoutBox, page: float) -> Iterator[Break]:
    """Such a box is cut between the lines of its tallest child, or below a row of its children."""
    children = _in_flow(box)
    found = [
        Break(bottom(upper), lower.border_box_y(), 0, 0, 0)
        for upper, lower in pairwise(children)
        if lower.border_box_y() >= bottom(upper)
    ]
    for child in [max(children, key=lambda each: each.height)] if children else ():
        for each in _within(child, page):
            found.append(each._replace(tail=each.tail + _OVERHANG, head=each.head + _OVERHANG))
    return iter(sorted(found))


def _with_rows_enough(table: LayoutBox, breaks: Iterator[Break]) -> Iterator[Break]:
    """A cut that leaves a header with a row or two is as bad as one just under the header."""
    rows = [row for group in table.children if not group.is_header for row in group.children]
    if not rows:
        return
    top, end = rows[0].position_y, bottom(rows[-1])
    second, third = (bottom(rows[min(number, len(rows) - 1)]) for number in (1, 2))
    last_two, last_three = (rows[max(-number, -len(rows))].position_y for number in (2, 3))
    earliest = min(third, max(second, top + _TALL_ROWS), top + 2 * _TALL_ROWS)
    latest = max(last_three, min(last_two, end - _TALL_ROWS), end - 2 * _TALL_ROWS)
    for each in breaks:
        is_stranding = each.end < earliest - 1 or each.start > latest + 1
        yield (
            each._replace(cost=max(each.cost, Cost.BREAK_IN_UNBREAKABLE)) if is_stranding else each
        )
