"""Tables that are written in Markdown."""

from collections.abc import Callable, Iterable

from generator.book.markup.nodes import Figure, Node, plain_text
from generator.book.markup.roll_tables import heads_totals, roll_table, unfolded
from generator.common import limits
from generator.common.problems import Problems, failure


def composed(
    table: Node, compose: Callable[[Iterable[Node]], list[Node]], problems: Problems
) -> Node:
    """A figure whose children are its rows, the header first, all of one length."""
    rows = _unspanned([node for part in table.children for node in _rows(part)])
    if not rows:
        return Node("paragraph", table.place, compose(table.children))
    if sum(len(row.children) for row in rows) > limits.WRITTEN_TABLE_CELLS:
        cause = f"This table has more than {limits.WRITTEN_TABLE_CELLS:,} cells."
        raise failure(table.place, cause, "Split it.")
    if any(cell.kind == "td" for cell in rows[0].children):
        rows.insert(0, Node("tr", table.place, [Node("th") for _ in rows[0].children]))
    headed, width = len(rows[0].children), max(len(row.children) for row in rows)
    for row in rows:
        if len(row.children) > headed:
            cause = f"This row has {len(row.children)} cells and the header {headed}; all are kept."
            problems.warning(row.place, cause, "Add a heading, or write \\| for a bar in a cell.")
        cells = [Node("td", c.place, compose(c.children), align=c.align) for c in row.children]
        row.children = cells + [Node("td", row.place) for _ in range(width - len(cells))]
    rows = unfolded(_with_header(rows))
    return Figure("figure", table.place, rows, roll=roll_table(rows, problems))


def _with_header(rows: list[Node]) -> list[Node]:
    """Word processors export a table with an empty header, and the real one as its first row."""
    if len(rows) < 3 or any(_content(cell) for cell in rows[0].children):
        return rows
    empty, first, second = rows[:3]
    if not ((_is_bold(first) and not _is_bold(second)) or heads_totals(first, second)):
        return rows
    for cell, above in zip(first.children, empty.children, strict=True):
        parts = (node.children if node.kind == "strong" else [node] for node in cell.children)
        cell.children, cell.align = [node for part in parts for node in part], above.align
    return rows[1:]


def _content(cell: Node) -> list[Node]:
    return [node for node in cell.children if node.kind != "text" or node.text.strip()]


def _is_bold(row: Node) -> bool:
    """A lone bold cell beside empty ones is a subheading, or a label to write beside."""
    filled = list(filter(None, map(_content, row.children)))
    is_full = len(filled) >= min(2, len(row.children))
    return is_full and all(node.kind == "strong" for nodes in filled for node in nodes)


def _rows(part: Node) -> list[Node]:
    if part.kind == "tr":
        return [part]
    if part.kind in ("thead", "tbody"):
        return [row for child in part.children for row in _rows(child)]
    # Text that strays between the rows of an HTML table.
    return (
        [Node("tr", part.place, [Node("td", part.place, [part])])]
        if plain_text([part]).strip()
        else []
    )


def _unspanned(rows: list[Node]) -> list[Node]:
    """Rows of single cells: what an HTML cell spans is filled with empty ones."""
    covered: set[tuple[int, int]] = set()
    result = []
    for number, row in enumerate(rows):
        cells: list[Node] = []
        for cell in row.children:
            while (number, len(cells)) in covered:
                cells.append(Node(cell.kind, row.place))
            down, across = cell.span
            if down * across > 1:
                covered |= {
                    (number + y, len(cells) + x) for y in range(down) for x in range(across)
                }
            cells.append(cell)
        while (number, len(cells)) in covered:
            cells.append(Node(cells[-1].kind if cells else "td", row.place))
        result.append(Node("tr", row.place, cells))
    return [row for row in result if row.children]
