"""Facing pages: a left page mirrors a right one, and a page is drawn for either side at once.

Where the root has `--facing: 1`, an `@page` rule that names no side describes a right-hand page,
and left-hand pages get its mirror image. So a theme or a custom.css states its margins once.

The text does not depend on its side. Each page therefore gets a twin, which has only the other
side's background and running heads, and `turning` can move a part by an odd number of pages
without laying it out again.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, is_a
from generator.typesetting.pdf.plate import OTHER_SIDE

# In a page's drawing, this stands before and after its text block.
TEXT_BLOCK_EDGE = b"%text block"
# On the root, this asks for twins.
EITHER_SIDE = "--either-side:1"
_SIDE = re.compile("left|right")
_SIDED_BREAKS = frozenset({"left", "right", "recto", "verso"})
_ALIGNMENTS = ("text_align_all", "text_align_last")


def install(library: Any) -> None:
    pages, draw = library.layout.page, library.draw
    set_styles, make_margins = pages.set_page_type_computed_styles, library.layout.make_margin_boxes
    draw_context = draw.draw_stacking_context

    def set_page_type_computed_styles(page_type: Any, html: Any, style_for: Any) -> None:
        style_for.html = html
        if page_type.side == "left" and _is_on(style_for(html.etree_element)["__facing"]):
            style_for.add_page_declarations = partial(_add_mirrored, library, style_for)
        set_styles(page_type, html, style_for)
        vars(style_for).pop("add_page_declarations", None)

    def make_margin_boxes(context: Any, page: LayoutBox, state: Any) -> Iterator[LayoutBox]:
        if _is_on(page.style["__either_side"]):
            page.twin = twin = _empty_twin(library, context, page)
            twin.children = (page.children[0], *make_margins(context, twin, state))
            page.children[0].is_text_block = True
            _drop_text(library, context, twin)
        yield from make_margins(context, page, state)

    def draw_stacking_context(stream: Any, context: Any) -> None:
        if "is_text_block" not in vars(context.box):
            draw_context(stream, context)
            return
        # Groups are clipped to this, and what is off the page on one side is on it on the other.
        x, y, width, height = stream.page_rectangle
        stream.page_rectangle = x - width, y, 3 * width, height
        stream.stream.append(TEXT_BLOCK_EDGE)
        with stream.stacked():
            draw_context(stream, context)
        stream.stream.append(TEXT_BLOCK_EDGE)
        stream.page_rectangle = x, y, width, height

    pages.set_page_type_computed_styles = set_page_type_computed_styles
    library.layout.make_margin_boxes = make_margin_boxes
    draw.draw_stacking_context = draw_stacking_context


def twins(pages: Sequence[Sequence[LayoutBox]]) -> list[LayoutBox]:
    """Of these pages, each with all its boxes. None if the other side would change their text."""
    found = [vars(boxes[0]).get("twin") for boxes in pages]
    for twin, (page, *boxes) in zip(found, pages, strict=True):
        if twin is None or _text_block(twin) != _text_block(page) or any(map(_seeks_a_side, boxes)):
            return []
    return found


def _text_block(page: LayoutBox) -> list[float]:
    lengths = page.width, page.height, page.content_box_y(), page.margin_width()
    return [round(length, 2) for length in lengths]


def _seeks_a_side(box: LayoutBox) -> bool:
    """The root's break only says which side the part was laid out for."""
    if not is_a(box, "BlockLevelBox") or box.is_for_root_element:
        return False
    return not _SIDED_BREAKS.isdisjoint((box.style["break_before"], box.style["break_after"]))


def _is_on(tokens: Any) -> bool:
    return any(getattr(token, "value", 0) == 1 for token in tokens or ())


def _mirrored(name: str) -> str:
    return _SIDE.sub(lambda side: OTHER_SIDE[side[0]], name)


def _add_mirrored(library: Any, style_for: Any, page_type: Any) -> None:
    """In place of WeasyPrint's cascade of `@page` rules, for a left-hand page."""
    cascaded: dict[str | None, dict[str, Any]] = {}
    for sheet, origin, sheet_specificity in style_for._sheets:
        for _, selectors, declarations in sheet.page_rules:
            for specificity, margin_box, selector in selectors:
                if not style_for._page_type_match(selector, page_type):
                    continue
                is_mirrored = selector.side is None
                box = _mirrored(margin_box) if is_mirrored and margin_box else margin_box
                style = cascaded.setdefault(box, {})
                for name, value, importance in declarations:
                    if is_mirrored and not name.startswith("__"):
                        is_alignment = name in _ALIGNMENTS and isinstance(value, str)
                        name, value = _mirrored(name), _mirrored(value) if is_alignment else value
                    precedence = library.css.declaration_precedence(origin, importance)
                    weight = precedence, None, sheet_specificity or specificity
                    if name not in style or style[name][1] <= weight:
                        style[name] = value, weight
    style_for._cascaded_styles |= {(page_type, box): style for box, style in cascaded.items()}


def _empty_twin(library: Any, context: Any, page: LayoutBox) -> LayoutBox:
    pages, own = library.layout.page, page.page_type
    page_type = own._replace(side=OTHER_SIDE[own.side])
    pages.set_page_type_computed_styles(page_type, context.style_for.html, context.style_for)
    style = context.style_for(page_type)
    style["overflow"] = page.style["overflow"]
    twin = library.formatting_structure.boxes.PageBox(page_type, style)
    pages.resolve_percentages(twin, style["size"])
    twin.position_x = twin.position_y = 0
    pages.page_width(twin, context, style["size"][0])
    pages.page_height(twin, context, style["size"][1])
    twin.children = page.children
    return twin


def _drop_text(library: Any, context: Any, twin: LayoutBox) -> None:
    """The root stays, and the body if it is there, since their background is the whole page's."""
    root, *margins = twin.children
    bodies = [box.copy_with_children([]) for box in root.children if box.element_tag == "body"]
    twin.children = (root.copy_with_children(bodies), *margins)
    library.layout.layout_backgrounds(twin, context.get_image_from_uri)
