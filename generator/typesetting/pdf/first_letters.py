"""A mend for `::first-letter`, with which a stylesheet makes a drop cap.

WeasyPrint takes the letter out of its text each time that it lays a paragraph out, so one that is
tried twice loses more letters or stops the layout. And it prints the first line over a floated one.
Here the letter is taken out once, beforehand.
"""

from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, is_a


def install(library: Any) -> None:
    layout = library.layout
    begin = layout.initialize_page_maker

    def initialize_page_maker(context: Any, root: LayoutBox) -> None:
        pending = [root]
        while pending:
            box = pending.pop()
            if box.first_letter_style is not None:
                _take_out_letter(layout, box)
            pending += [child for child in box.children if not is_a(child, "LineBox")]
        begin(context, root)

    layout.initialize_page_maker = initialize_page_maker


def _take_out_letter(layout: Any, box: LayoutBox) -> None:
    style = {name: box.first_letter_style[name] for name in box.first_letter_style.cascaded}
    box.first_letter_style = None
    while (first := next((c for c in box.children if c.is_in_normal_flow()), None)) is not None:
        if is_a(first, "LineBox"):
            layout.inline.first_letter_to_box(first, None, style)
            if letter := _without_floated_letter(first):
                box.children = [letter, type(letter).anonymous_from(box, [first])]
            return
        if not is_a(first, "BlockBox") or first.is_table_wrapper:
            return
        box = first


def _without_floated_letter(line: LayoutBox) -> LayoutBox | None:
    """Takes it from the start of a line, and returns it."""
    parent = line
    while parent.children:
        first = parent.children[0]
        if first.is_floated() and first.element_tag.endswith("::first-letter"):
            parent.children = parent.children[1:]
            return first
        parent = first
    return None
