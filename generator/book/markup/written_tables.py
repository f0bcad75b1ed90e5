"""Tables that are written in Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.book.markup.merged_cells import is_covered, repeat_results, with_covered_places
from generator.book.markup.nodes import Figure, Node, plain_text, text_node
from generator.book.markup.roll_tables import goes_on, heads_totals, roll_table, unfolded
from generator.common.problems import Problems

_HEADER_ROWS = 5


@dataclass(eq=False, kw_only=True)
class WrittenTable(Figure):
    """Its children are its rows, all of one length. The first is the last row of its header."""

    upper_rows: Sequence[Node] = ()

    def asides(self) -> Sequence[Node]:
        return [*self.note, *self.caption, *self.upper_rows]


def composed(
    table: Node, compose: Callable[[Iterable[Node]], list[Node]], problems: Problems
) -> list[Node]:
    """One figure, or one for each header of dice."""
    rows = with_covered_places([row for part in table.children for row in _rows(part)], table.place)
    if not rows:
        return [Node("paragraph", table.place, compose(table.children))]
    width = max(len(row.children) for row in rows)
    if not _is_header(rows[0]):
        rows.insert(0, Node("tr", table.place, [Node("th") for _ in range(width)]))
    # An empty header names no column, so it is no fault that it has too few cells.
    headed = len(rows[0].children) if any(map(_content, rows[0].children)) else width
    for row in rows:
        if len(row.children) > headed:
            cause = f"This row has {len(row.children)} cells and the header {headed}; all are kept."
            problems.warning(row.place, cause, "Add a heading, or write \\| for a bar in a cell.")
        cells = [replace(c, children=compose(_in_lines(c.children))) for c in row.children]
        row.children = cells + [Node("td", row.place) for _ in range(width - len(cells))]
    header, body = _parted(_with_header(rows))
    figures: list[Node] = []
    for own in _cut_at_dice([header[-1], *body]):
        is_merged = any(cell.label for row in own for cell in row.children)
        repeat_results(own[1:])
        own = own if is_merged or header[1:] else unfolded(own)
        place, upper = (own[0].place, []) if figures else (table.place, header[:-1])
        # The dice may stand in a heading that spans all the rows of the header.
        named = [_named_header(header), *own[1:]] if upper else own
        roll = roll_table(named, problems)
        figures.append(WrittenTable("figure", place, named, roll=roll, upper_rows=upper))
    return figures


def _is_header(row: Node) -> bool:
    """Its corner may be an empty cell of the ordinary kind."""
    kinds = {cell.kind for cell in row.children if cell.kind != "td" or _content(cell)}
    return bool(kinds) and ("td" not in kinds or "head" in row.classes)


def _in_lines(content: list[Node]) -> list[Node]:
    """A cell has no room for a table of its own, nor for empty lines at its ends."""
    nodes: list[Node] = []
    for node in content:
        if node.kind != "table":
            nodes.append(node)
            continue
        for row in (row for part in node.children for row in _rows(part)):
            cells = filter(None, (_in_lines(cell.children) for cell in row.children))
            nodes.append(Node("hardbreak", row.place, text="\n"))
            nodes += [each for cell in cells for each in (text_node(" · "), *cell)][1:]
        nodes.append(Node("hardbreak", node.place, text="\n"))
    kept = [n for n, node in enumerate(nodes) if not _is_space(node)]
    return nodes[kept[0] : kept[-1] + 1] if kept else []


def _with_header(rows: list[Node]) -> list[Node]:
    """Word processors export a table with an empty header, and the real one as its first row."""
    if len(rows) < 3 or any(_content(cell) for cell in rows[0].children):
        return rows
    empty, first, second = rows[:3]
    is_merged = any(cell.label for cell in first.children)
    is_upper = is_merged and _is_bold(first) and _is_bold(second) and len(rows) > 3
    if not (is_upper or (_is_bold(first) and not _is_bold(second)) or heads_totals(first, second)):
        return rows
    for row in [first, second] if is_upper else [first]:
        _make_header(row, empty)
    return rows[1:]


def _make_header(row: Node, above: Node) -> None:
    row.classes = ["head"]
    for cell, heading in zip(row.children, above.children, strict=True):
        parts = (node.children if node.kind == "strong" else [node] for node in cell.children)
        cell.children, cell.align = [node for part in parts for node in part], heading.align


def _parted(rows: list[Node]) -> tuple[list[Node], list[Node]]:
    """The rows of the header, and those of the body."""
    is_merged = any(cell.label for row in rows[:_HEADER_ROWS] for cell in row.children)
    for depth, row in enumerate(rows[2 : _HEADER_ROWS + 1] if is_merged else (), 2):
        if all(re.fullmatch(r":?-{3,}:?", plain_text([cell])) for cell in row.children):
            return rows[:depth], rows[depth + 1 :]
    depth = 1
    while depth < min(_HEADER_ROWS, len(rows) - 1) and _goes_with(rows[depth], rows[depth - 1]):
        depth += 1
    return rows[:depth], rows[depth:]


def _goes_with(row: Node, header: Node) -> bool:
    """Whether `row` is a part of the header above it."""
    labels = {cell.label for cell in header.children if cell.label}
    own = [cell for cell in row.children if not is_covered(cell)]
    are_headings = len(own) > 1 and all(cell.kind == "th" for cell in own if cell.children)
    is_joined = any(cell.label in labels for cell in row.children)
    return "head" in row.classes or is_joined or (are_headings and bool(labels))


def _named_header(header: Sequence[Node]) -> Node:
    """The header's last row, with the words of each heading that reaches down into it."""
    copies = [replace(row, children=[*map(replace, row.children)]) for row in header]
    for above, below in pairwise(copies):
        for upper, cell in zip(above.children, below.children, strict=True):
            if cell.label and cell.label == upper.label:
                cell.children = upper.children
            cell.align = cell.align or upper.align
    return copies[-1]


def _cut_at_dice(rows: list[Node]) -> Iterator[list[Node]]:
    """A row that is headed by dice starts another table, unless it only repeats the header."""
    own = rows[:1]
    is_rolled = len(rows) > 1 and heads_totals(rows[0], rows[1])
    for row, below in zip(rows[1:], [*rows[2:], Node("tr")], strict=False):
        if not (own[1:] and heads_totals(row, below) and (is_rolled or _is_bold(row))):
            own.append(row)
            continue
        while own[2:] and not any(cell.label or _content(cell) for cell in own[-1].children):
            own.pop()
        is_repeat = _words(row) == _words(own[0])
        if not (is_repeat and goes_on(own[-1], below)):
            yield _trimmed(own)
            _make_header(row, rows[0])
            own = [row]
    yield own if own[0] is rows[0] else _trimmed(own)


def _trimmed(rows: list[Node]) -> list[Node]:
    """Without the last columns, if only another table has a use for them."""
    used = (n for row in rows for n, cell in enumerate(row.children) if _content(cell))
    width = max(2, max(used, default=0) + 1)
    return [replace(row, children=row.children[:width]) for row in rows]


def _words(row: Node) -> list[str]:
    return [plain_text([cell]).strip().casefold() for cell in row.children]


def _is_space(node: Node) -> bool:
    return node.kind in ("text", "softbreak", "hardbreak") and not node.text.strip()


def _content(cell: Node) -> list[Node]:
    return [node for node in cell.children if not _is_space(node)]


def _is_bold(row: Node) -> bool:
    """A lone bold cell beside empty ones is a subheading, or a label to write beside."""
    filled = list(filter(None, map(_content, row.children)))
    is_full = len(filled) >= min(2, len(row.children))
    return is_full and all(node.kind == "strong" for nodes in filled for node in nodes)


def _rows(part: Node) -> list[Node]:
    if part.kind == "tr":
        return [part]
    if part.kind in ("thead", "tbody"):
        rows = [row for child in part.children for row in _rows(child)]
        return [replace(row, classes=["head"]) for row in rows] if part.kind == "thead" else rows
    # Text that strays between the rows of an HTML table.
    return (
        [Node("tr", part.place, [Node("td", part.place, [part])])]
        if plain_text([part]).strip()
        else []
    )
