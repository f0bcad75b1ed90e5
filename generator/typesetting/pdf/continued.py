"""The word "continued" in the title that a table or a stat block repeats above its later parts."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, bottom, classes, frame_in, is_a

_TITLES = frozenset({"caption", "profile-name"})


def add_titles(library: Any, context: Any, box: LayoutBox, source: LayoutBox, words: str) -> None:
    """Lay out the title of a block once more, with `words`, in case the block is cut.

    `box` is `source` laid out. A figure has a title for each part into which its columns are split.
    """
    sources = {each.element: each for each in _titles(source)}
    for whole in box.children if "figure" in classes(box) else [box]:
        if (title := next(_titles(whole), None)) is None:
            continue
        again = sources[title.element].deepcopy()
        if not "".join(title.element.itertext()).endswith(words):
            more = library.formatting_structure.boxes.TextBox.anonymous_from(again, words)
            more.process_text_transform()
            again.children[0].children.append(more)
        again.position_x, again.position_y = title.position_x, bottom(box)
        frame = frame_in(library, whole, [], 0, 0, title.margin_width(), "auto")
        whole.continued_title, *_ = library.layout.block.block_level_layout(
            context, again, -inf, None, frame
        )


def _titles(box: LayoutBox) -> Iterator[LayoutBox]:
    if not _TITLES.isdisjoint(classes(box)):
        if box.children and is_a(box.children[0], "LineBox"):
            yield box
    elif is_a(box, "BlockBox"):
        for child in box.children:
            yield from _titles(child)


def drop_first(pages: Sequence[Sequence[LayoutBox]]) -> None:
    """A long table's header has the word, marked `data-continued`, and at first leaves it out.

    `pages` has all the boxes of each page.
    """
    first_cells: dict[object, LayoutBox] = {}
    cells = (box for boxes in pages for box in boxes if is_a(box, "TableCellBox"))
    for cell in cells:
        if cell.element is not None and cell.element.find("*[@data-continued]") is not None:
            first_cells.setdefault(cell.element, cell)
    for cell in first_cells.values():
        for line in cell.children:
            line.children = [b for b in line.children if b.element.get("data-continued") is None]
