"""A grid as an HTML table. Tables are built here, as a template would be several times slower."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from generator.game.text.numbers import DASH
from generator.typesetting.tables.grid import Cell, Column, Grid, Row
from generator.typesetting.tables.spans import CellSpan, joined_runs, spans
from generator.typesetting.tables.widths import Fitted

# Rows that share their outer header stay together on a page, up to this many.
_KEPT_TOGETHER = 12
_NO_CAPTION = Markup()


def _attributes(attributes: Mapping[str, object]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)


def table_html(table: Grid | Fitted, repeated_caption: Markup = _NO_CAPTION) -> Markup:
    """`repeated_caption` joins the header, for a table that may run over several pages."""
    style = columns = small = ""
    if isinstance(table, Fitted):
        style = f"font-size:{table.size}pt;width:{sum(table.widths):.2f}pt;table-layout:fixed"
        columns = "".join(f'<col style="width:{width:.2f}pt">' for width in table.widths)
        small = f' style="font-size:{table.small_size}pt"'
    grid = table.grid if isinstance(table, Fitted) else table
    span = len(grid.columns)
    openers = _openers(grid.columns)
    is_merged = any(cell.merge for column in grid.columns for cell in column.path)
    head = "".join(_merged_head(grid, openers) if is_merged else _head(grid.columns, openers))
    if repeated_caption:
        head = f'<tr><th class="caption" colspan="{span}">{repeated_caption}</th></tr>{head}'
    return Markup(
        f'<table class="grid"{_attributes({"style": style, **grid.attributes})}>'
        f"{columns and f'<colgroup>{columns}</colgroup>'}{head and f'<thead>{head}</thead>'}"
        f"{''.join(_bodies(grid, openers, small, is_paged=bool(columns)))}</table>"
    )


def _openers(columns: Sequence[Column]) -> set[int]:
    """The columns that start another group under the outermost headings, after a rule."""
    groups = [column.path[0] if len(set(column.path)) > 1 else None for column in columns]
    return {n for n in range(1, len(groups)) if groups[n - 1] and groups[n] != groups[n - 1]}


def heading_rows(columns: Sequence[Column]) -> Iterator[list[tuple[Cell, int]]]:
    """From the top down, each heading with the number of columns that it spans."""
    depth = max(len(column.path) for column in columns)
    paths = [(Cell(""),) * (depth - len(column.path)) + column.path for column in columns]
    for level in range(depth - 1):
        yield [(key[-1], len(list(run))) for key, run in groupby(p[: level + 1] for p in paths)]
    yield [(path[-1], 1) for path in paths]


def _head(columns: Sequence[Column], openers: Collection[int]) -> Iterator[str]:
    if not any(cell.text or cell.html for column in columns for cell in column.path):
        return
    for runs in list(heading_rows(columns))[:-1]:
        cells = (_heading(cell, "over" if cell.text else "", count) for cell, count in runs)
        yield f'<tr class="upper">{"".join(cells)}</tr>'
    classes = (f"{c.align} opens" if n in openers else c.align for n, c in enumerate(columns))
    headings = (_heading(c.path[-1], class_, 1) for c, class_ in zip(columns, classes, strict=True))
    yield f"<tr>{''.join(headings)}</tr>"


def _merged_head(grid: Grid, openers: Collection[int]) -> Iterator[str]:
    rows = grid.head
    for level, row in enumerate(spans(rows)):
        cells = []
        for index, (cell, down, across) in row.items():
            if level + down < len(rows):
                # A heading that reaches down is in this row too, so the row has no class for it.
                class_ = "upper over" if cell.text else "upper"
            else:
                align = "center" if across > 1 else grid.columns[index].align
                class_ = f"{align} opens" if index in openers else align
            cells.append(_heading(cell, class_, across, down))
        yield f"<tr>{''.join(cells)}</tr>"


def _extent(down: int, across: int) -> dict[str, int | None]:
    return {"colspan": across if across > 1 else None, "rowspan": down if down > 1 else None}


def _heading(cell: Cell, class_: str, across: int, down: int = 1) -> str:
    attributes = _attributes({"class": class_, **_extent(down, across)})
    if not (cell.text or cell.html):
        return f"<td{attributes}></td>"
    return f'<th scope="col"{attributes}>{cell.html or escape(cell.text)}</th>'


def _bodies(grid: Grid, openers: Collection[int], small: str, is_paged: bool) -> Iterator[str]:
    outer = max(0, sum(column.stub for column in grid.columns) - 1)
    for section in grid.sections:
        title = section.title and (
            f'<tr class="section"><th scope="rowgroup" colspan="{len(grid.columns)}">'
            f"{escape(section.title)}</th></tr>"
        )
        for _, run in groupby(section.rows, lambda row: row.cells[:outer]):
            group = list(run)
            kept = bool(outer or title) and len(group) <= _KEPT_TOGETHER
            # A page must not end inside a cell, so a taller one than this is set more than once.
            runs = joined_runs(group, _KEPT_TOGETHER) if is_paged else [(group, False)]
            for rows, are_joined in runs:
                lines = (
                    _row(row, own, grid.columns, openers, small, outer if kept and number else 0)
                    for number, (row, own) in enumerate(zip(rows, spans(rows), strict=True))
                )
                class_ = "kept" if kept else "joined" if are_joined else ""
                yield f"<tbody{_attributes({'class': class_})}>{title}{''.join(lines)}</tbody>"
                title = ""


def _row(
    row: Row,
    starting: Mapping[int, CellSpan],
    columns: Sequence[Column],
    openers: Collection[int],
    small: str,
    repeated: int,
) -> str:
    cells = ['<td class="ditto"></td>'] * repeated
    for index, (cell, down, across) in list(starting.items())[repeated:]:
        column, content = columns[index], f"{cell.html or escape(cell.text)}"
        if cell.small:
            content += f"\u00a0<small{small}>{escape(cell.small)}</small>"
        classes = [
            "" if column.align == "center" else column.align,
            "chance" if cell.is_chance else "nil" if cell.text == DASH else "",
            f"s{cell.shade}" if cell.shade else "",
            "opens" if index in openers else "",
        ]
        attributes = _attributes({"class": " ".join(filter(None, classes))})
        if cell.merge:
            attributes += _attributes(_extent(down, across))
        if column.stub and content and across == 1:
            cells.append(f'<th scope="row"{attributes}>{content}</th>')
        else:
            cells.append(f"<td{attributes}>{content}</td>")
    # A row with no cell of its own would have no height, and would hide where its cells end.
    has_own = any(span.down == 1 for span in starting.values())
    own = row.attributes if has_own else {**row.attributes, "style": "height:1.6em"}
    return f"<tr{_attributes(own)}>{''.join(cells)}</tr>"
