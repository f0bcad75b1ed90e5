"""One line at the foot of each page, which explains the signs that the page has.

CSS cannot ask what is on a page, so `@sign-legend` is a margin box of our own, as wide as the text
and just under it. Its `content` has a string for each sign, which starts with that sign.
"""

from collections.abc import Iterator
from typing import Any

from generator.game.text.signs import JOINER
from generator.typesetting.pdf.boxes import LayoutBox, descendants, is_a

_NAME = "@sign-legend"
_GAP = "\u00a0" * 5


def install(library: Any) -> None:
    layout, structure = library.layout, library.formatting_structure
    usual_boxes = layout.make_margin_boxes
    library.css.PAGE_MARGIN_BOXES |= {_NAME[1:]}

    def make_margin_boxes(context: Any, page: LayoutBox, state: Any) -> Iterator[LayoutBox]:
        yield from usual_boxes(context, page, state)
        style = context.style_for(page.page_type, _NAME)
        if style is not None and (text := _legend(page, style["content"])):
            box = structure.boxes.MarginBox(_NAME, style)
            box.children = [structure.boxes.TextBox.anonymous_from(box, text)]
            box = structure.build.create_anonymous_boxes(box)
            layout.percent.resolve_percentages(box, (page.border_width(), page.margin_bottom))
            box.width = page.border_width() - box.padding_left - box.padding_right
            box.position_x = page.margin_left
            box.position_y = page.margin_top + page.border_height()
            yield layout.page.margin_box_content_layout(context, page, box)

    layout.make_margin_boxes = make_margin_boxes


def _legend(page: LayoutBox, content: Any) -> str:
    """What has `--own-legend`, as a card does, explains its signs by itself."""
    marked = (box for box in descendants(page) if is_a(box, "TextBox") and JOINER in box.text)
    text = "".join(box.text for box in marked if not box.style["__own_legend"])
    lines = (item[1] for item in content if item[0] == "string")
    return _GAP.join(line for line in lines if line and JOINER + line[0] in text)
