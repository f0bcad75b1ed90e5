"""Words of a repeated table header, marked `data-continued`, that its first printing leaves out."""

from collections.abc import Sequence

from generator.typesetting.pdf.boxes import LayoutBox, is_a


def drop_first(pages: Sequence[Sequence[LayoutBox]]) -> None:
    """`pages` has all the boxes of each page."""
    first_cells: dict[object, LayoutBox] = {}
    cells = (box for boxes in pages for box in boxes if is_a(box, "TableCellBox"))
    for cell in cells:
        if cell.element is not None and cell.element.find("*[@data-continued]") is not None:
            first_cells.setdefault(cell.element, cell)
    for cell in first_cells.values():
        for line in cell.children:
            line.children = [b for b in line.children if b.element.get("data-continued") is None]
