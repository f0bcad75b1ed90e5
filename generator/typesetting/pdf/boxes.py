"""WeasyPrint's layout tree, which is private to it: walking it and telling its boxes apart."""

from collections.abc import Iterator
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
    return [vars(child).get("_box", child) for child in getattr(box, "children", ())]


def descendants(box: LayoutBox) -> Iterator[LayoutBox]:
    pending = [box]
    while pending:
        yield (current := pending.pop())
        pending += reversed(children(current))


def marked_boxes(pages: list[LayoutBox]) -> list[Box]:
    """The outermost box of each `data-box` element, once for each page that it is on."""
    found: dict[tuple[int, int], Box] = {}
    for number, page in enumerate(pages, 1):
        for box in descendants(page):
            element = box.element
            is_marked = element is not None and "data-box" in element.attrib
            if is_marked and (number, id(element)) not in found:
                edges = box.border_box_x(), box.border_box_y()
                sizes = *edges, box.border_width(), box.border_height(), box.style["font_size"]
                x, y, width, height, font_size = (round(s * POINTS_PER_PIXEL, 3) for s in sizes)
                attributes = dict(element.attrib)
                found[number, id(element)] = Box(number, x, y, width, height, font_size, attributes)
    return list(found.values())
