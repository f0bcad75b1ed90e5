"""Tables and charts as a search knows them: by the full names of their rows and columns."""

from collections.abc import Iterator
from itertools import groupby

from generator.book.markup.nodes import Figure
from generator.documents.site.search_index import SearchedTable
from generator.typesetting.drawing.series import chart_rows
from generator.typesetting.tables.grid import Cell, Grid
from generator.typesetting.tables.html import heading_rows
from generator.typesetting.tables.pivot import Pivot


def searched_table(figure: Figure, grid: Grid) -> SearchedTable:
    stubs = sum(column.stub for column in grid.columns)
    if figure.pivot:
        row_names, columns = figure.pivot.full_names()
    else:
        row_names = [
            _joined(section.title, *map(_text, row.cells[:stubs]))
            for section in grid.sections
            for row in section.rows
        ]
        columns = [_joined(*map(_text, column.path)) for column in grid.columns[stubs:]]
        # A table of entries has short headings, and notes the full ones in their nodes.
        headings = figure.children[0].children[stubs:] if figure.children else ()
        for index, heading in enumerate(headings):
            columns[index] = heading.text or columns[index]
    rows = [
        [name, *map(_text, row.cells[stubs:])]
        for name, row in zip(row_names, grid.rows, strict=True)
    ]
    return SearchedTable(columns, rows, grid.attributes["id"], stubs)


def searched_chart(pivot: Pivot) -> SearchedTable:
    names, columns = pivot.full_names()
    series = chart_rows(pivot)
    rows = [[name, *each.texts] for name, each in zip(names, series, strict=True)]
    return SearchedTable(columns, rows, labels=[each.label for each in series])


def printed_cells(grid: Grid) -> Iterator[str]:
    """A heading that spans columns or rows is given once."""
    yield from (cell.text for row in heading_rows(grid.columns) for cell, _ in row)
    outer = max(0, sum(column.stub for column in grid.columns) - 1)
    for section in grid.sections:
        yield section.title
        for shared, rows in groupby(section.rows, lambda row: row.cells[:outer]):
            cells = [*shared, *(cell for row in rows for cell in row.cells[outer:])]
            yield from map(_text, cells)


def _text(cell: Cell) -> str:
    # A link's page number stands for nothing on the site.
    text = cell.text.replace("{page}", "").strip()
    return f"{text} ({cell.small})" if cell.small else text


def _joined(*names: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, names)))
