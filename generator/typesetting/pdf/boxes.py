"""WeasyPrint's layout tree, which is private to it: walking it and telling its boxes apart."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from generator.typesetting.pdf.printed import Box

POINTS_PER_PIXEL = 0.75

LayoutBox = Any


def is_a(box: LayoutBox, *kinds: str) -> bool:
    """By class name, so that only the engine need import WeasyPrint."""
    return not _kinds(box.__class__).isdisjoint(kinds)


@cache
def _kinds(box_class: Any) -> frozenset[str]:
    return frozenset(each.__name__ for each in box_class.__mro__)


def children(box: LayoutBox) -> list[LayoutBox]:
    """A box's children, with absolutely placed ones taken out of their placeholders."""
    return [vars(child).get("_box", child) for child in box.children]


def descendants(box: LayoutBox) -> list[LayoutBox]:
    """The box and all that is in it, in the order of the document."""
    found, pending = [], [box]
    while pending:
        found.append(current := pending.pop())
        if current.children:
            pending += reversed(children(current))
    return found


def classes(box: LayoutBox) -> list[str]:
    """Those of the element that a box stands for. A line, or a pseudo-element, has none."""
    if box.is_table_wrapper:
        box = box.get_wrapped_table()
    is_own = box.element is not None and box.element_tag == box.element.tag
    is_anonymous = not is_own or type(box.style).__name__ == "AnonymousStyle"
    return [] if is_anonymous else box.element.get("class", "").split()


def bottom(box: LayoutBox) -> float:
    """Of its border."""
    edge: float = box.border_box_y() + box.border_height()
    return edge


def frame_in(
    library: Any,
    parent: LayoutBox,
    children: Sequence[LayoutBox],
    left: float,
    top: float,
    width: float,
    height: float | str,
) -> LayoutBox:
    """A box that only holds others, and that nobody sees."""
    if (empty := vars(parent).get("empty_frame")) is None:
        empty = library.formatting_structure.boxes.BlockBox.anonymous_from(parent, [])
        library.layout.percent.resolve_percentages(empty, (width, "auto"))
        parent.empty_frame = empty
    box = empty.copy_with_children(list(children))
    box.position_x, box.position_y, box.width, box.height = left, top, width, height
    return box


def area(box: LayoutBox) -> tuple[float, ...]:
    """Its x, y, width and height, in points from its page's top left."""
    sizes = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
    return tuple(round(size * POINTS_PER_PIXEL, 3) for size in sizes)


def marked_boxes(pages: Sequence[Sequence[LayoutBox]]) -> list[Box]:
    """The outermost box of each `data-box` element, once for each page that it is on."""
    found: dict[tuple[int, int], Box] = {}
    for number, boxes in enumerate(pages, 1):
        for box in boxes:
            element = box.element
            is_marked = element is not None and "data-box" in element.attrib
            if is_marked and (number, id(element)) not in found:
                x, y, width, height = area(box)
                font_size = round(box.style["font_size"] * POINTS_PER_PIXEL, 3)
                attributes = dict(element.attrib)
                found[number, id(element)] = Box(number, x, y, width, height, font_size, attributes)
    return list(found.values())
