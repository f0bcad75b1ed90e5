"""A figure's rows of nodes as a grid, which can be measured and written."""

import re
from collections.abc import Callable, Iterable

from markupsafe import Markup

from generator.book.markup.nodes import Figure, Node, plain_text
from generator.book.markup.roll_tables import RollTable
from generator.book.markup.written_tables import WrittenTable
from generator.game.text.dice import DIE
from generator.typesetting.tables.grid import Cell, Column, Grid, Row, Section

_FIGURES = re.compile(rf"[\W\d]*(?:{DIE}[\W\d]*)?", re.IGNORECASE)
_LONGEST_ROW_HEADER = 40  # letters


def written_grid(
    figure: Figure, inline: Callable[[Iterable[Node]], Markup], roll: RollTable | None
) -> Grid:
    """`inline` writes the nodes of a cell. With `roll`, each row lists its totals."""
    merged: dict[str, Cell] = {}

    def cell_of(node: Node) -> Cell:
        if node.label in merged:
            return merged[node.label]
        text, html = plain_text(node.children).strip(), inline(node.children)
        cell = Cell(text, html, merge=int(node.label or 0))
        if node.label:
            merged[node.label] = cell
        return cell

    upper = figure.upper_rows if isinstance(figure, WrittenTable) else ()
    written = (row for row in (*upper, *figure.children) if "section" not in row.classes)
    lines = [[cell_of(node) for node in row.children] for row in written]
    head, body = lines[: len(upper) + 1], lines[len(upper) + 1 :]
    unspanned = [Row(cells).own_cells() for cells in body]
    columns = []
    for index, heading in enumerate(figure.children[0].children):
        texts = [cells[index].text for cells in unspanned]
        are_figures = all(map(_FIGURES.fullmatch, texts))
        align = heading.align or ("center" if are_figures and index else "left")
        is_short = all(len(text) <= _LONGEST_ROW_HEADER for text in texts)
        is_stub = index == 0 and is_short and len(head[0]) > 1
        # A column that {.chances} has added has no headings above its own.
        path = tuple(row[index] if index < len(row) else Cell("") for row in head)
        columns.append(Column(path, align, is_stub))
    rows = (
        Row(cells, {"data-totals": " ".join(map(str, roll.rows[number]))} if roll else {})
        for number, cells in enumerate(body)
    )
    titled: list[tuple[str, list[Row]]] = [("", [])]
    for node in figure.children[1:]:
        if "section" in node.classes:
            titled.append((plain_text(node.children), []))
        else:
            titled[-1][1].append(next(rows))
    sections = [Section(title, own) for title, own in titled if own or not titled[1:]]
    return Grid(columns, sections, roll.attributes() if roll else {})
