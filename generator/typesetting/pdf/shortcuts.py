"""Quicker ways through WeasyPrint's commonest steps, each of which gives the same result."""

from collections.abc import Iterator
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox
from generator.typesetting.pdf.parts import AFTER, BEFORE

_INLINE = (1, 0, 0)  # The specificity of a `style` attribute.


def install(library: Any) -> None:
    _inherit_directly(library.css)
    _share_inline_styles(library.css)
    _skip_unused_margins(library.layout)
    _resolve_pixels_directly(library.layout.percent)
    _tell_flow_directly(library.formatting_structure.boxes.Box)


def _inherit_directly(css: Any) -> None:
    """Most properties that are read are not set on the element, and need no working out."""
    work_out, initial = css.ComputedStyle.__missing__, css.INITIAL_VALUES
    special = {"page", "position", "float", "display", *css.INITIAL_NOT_COMPUTED}
    special |= {name for name in initial if name.startswith("text_decoration_")}
    # Each plain property, with the name by which it can be set in terms of the text's direction.
    plain = {name: None for name in initial if name not in special}
    for name in plain.keys() & css.PHYSICAL_FUNCTIONS.keys():
        plain[name] = css.PHYSICAL_FUNCTIONS[name](block="ttb", inline="ltr")
    inherited = css.INHERITED

    def value_of(style: Any, name: str) -> Any:
        declared, parent = style.cascaded, style.parent_style
        if name not in plain or name in declared or parent is None:
            return work_out(style, name)
        if plain[name] and (plain[name] in declared or style["direction"] != "ltr"):
            return work_out(style, name)
        value = style[name] = parent[name] if name in inherited else initial[name]
        return value

    css.ComputedStyle.__missing__ = value_of


def _share_inline_styles(css: Any) -> None:
    """WeasyPrint works out one style for like elements, unless they have `style` attributes.

    The cells of a shaded table have one of a few, so it is told which of those are the same.
    """
    find = css.find_style_attributes

    def find_style_attributes(*arguments: Any) -> Iterator[Any]:
        first: dict[str, Any] = {}
        for specificity, element, declarations, base in find(*arguments):
            if specificity == _INLINE:
                declarations = first.setdefault(element.get("style"), declarations)
            yield specificity, element, declarations, base

    css.find_style_attributes = find_style_attributes


def _resolve_pixels_directly(percent: Any) -> None:
    """Nearly every length of nearly every box is in pixels already."""
    work_out = percent.resolve_one_percentage

    def resolve_one_percentage(box: LayoutBox, name: str, whole: Any) -> None:
        length = box.style[name]
        if getattr(length, "unit", None) == "px":
            setattr(box, name, length.value)
        else:
            work_out(box, name, whole)

    percent.resolve_one_percentage = resolve_one_percentage


def _tell_flow_directly(box_class: Any) -> None:
    """WeasyPrint asks five questions of a box to learn that it is an ordinary one."""
    work_out = box_class.is_in_normal_flow

    def is_in_normal_flow(box: LayoutBox) -> bool:
        style = box.style
        is_plain = style["float"] == "none" and style["position"] == "static"
        return bool(is_plain or work_out(box))

    box_class.is_in_normal_flow = is_in_normal_flow


def _skip_unused_margins(layout: Any) -> None:
    """A page that only stands for those before or after a part is thrown away."""
    make = layout.make_margin_boxes

    def make_margin_boxes(context: Any, page: LayoutBox, state: Any) -> Any:
        box = page.children[0]
        while len(box.children) == 1:
            box = box.children[0]
        is_stand_in = box.element is not None and {BEFORE, AFTER} & box.element.attrib.keys()
        return () if is_stand_in else make(context, page, state)

    layout.make_margin_boxes = make_margin_boxes
