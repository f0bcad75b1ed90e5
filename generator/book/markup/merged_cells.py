"""Cells that span rows or columns, written with `rowspan` and `colspan`, or with `^^` and `<<`.

Each place that such a cell covers gets a node of its own, and all of these have one `label`.
"""

from collections.abc import Sequence

from generator.book.markup.nodes import Node
from generator.common import limits
from generator.common.problems import Place, failure

JOINS_LEFT, JOINS_ABOVE = "<<", "^^"


def with_covered_places(rows: Sequence[Node], table: Place) -> list[Node]:
    """Rows with a cell for each column. Only the first of those with one label has children."""
    waiting: dict[tuple[int, int], Node] = {}
    result: list[Node] = []
    count = 0
    for number, row in enumerate(rows):
        cells: list[Node] = []
        for written in [*row.children, None]:
            while owner := waiting.pop((number, len(cells)), None):
                cells.append(_covered_by(owner))
            if written is None:
                break
            down, across = min(written.span[0], len(rows) - number), written.span[1]
            count += down * across
            if count > limits.WRITTEN_TABLE_CELLS:
                cause = f"This table has more than {limits.WRITTEN_TABLE_CELLS:,} cells."
                raise failure(table, cause, "Split it.")
            cell = Node(written.kind, written.place, written.children, align=written.align)
            above = result[-1].children[len(cells) : len(cells) + 1] if result else []
            if joined := {JOINS_LEFT: cells[-1:], JOINS_ABOVE: above}.get(_sign(written)):
                cell = _covered_by(joined[0])
                cell.align = written.align
            for place in range(1, down * across):
                waiting[number + place // across, len(cells) + place % across] = cell
            cells.append(cell)
        if cells:
            result.append(Node("tr", row.place, cells, classes=row.classes))
    return _without_idle_columns(_numbered(result))


def is_covered(cell: Node) -> bool:
    return "covered" in cell.classes


def _sign(cell: Node) -> str:
    is_plain = all(child.kind == "text" for child in cell.children)
    return "".join(child.text for child in cell.children).strip() if is_plain else ""


def _covered_by(owner: Node) -> Node:
    owner.label = owner.label or str(id(owner))
    return Node(owner.kind, owner.place, label=owner.label, classes=["covered"])


def _numbered(rows: list[Node]) -> list[Node]:
    numbers: dict[str, str] = {}
    for cell in (cell for row in rows for cell in row.children if cell.label):
        cell.label = numbers.setdefault(cell.label, str(len(numbers) + 1))
    return rows


def _without_idle_columns(rows: list[Node]) -> list[Node]:
    """A cell that is to span the whole table is often given far too many columns."""
    starts = (n for row in rows for n, cell in enumerate(row.children) if not is_covered(cell))
    width = max(starts, default=0) + 1
    for row in rows:
        del row.children[width:]
    return rows


def repeat_results(rows: Sequence[Node]) -> None:
    """A result that spans several rows of a roll table is the result of each."""
    owners: dict[tuple[str, int], Node] = {}
    for row in rows:
        for column, cell in enumerate(row.children):
            if cell.label and column:
                cell.children = owners.setdefault((cell.label, column), cell).children
