"""How far each merged cell of some rows reaches."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.typesetting.tables.grid import Cell, Row


class CellSpan(NamedTuple):
    cell: Cell
    down: int
    across: int


def spans(rows: Sequence[Row]) -> Iterator[dict[int, CellSpan]]:
    """For each row, the cells that start in it, by their columns."""
    covered: set[tuple[int, int]] = set()
    for number, row in enumerate(rows):
        starting = {}
        for index, cell in enumerate(row.cells):
            if not cell.merge:
                starting[index] = CellSpan(cell, 1, 1)
            elif (number, index) not in covered:
                end, bottom = index + 1, number + 1
                while end < len(row.cells) and row.cells[end] == cell:
                    if (number, end) in covered:
                        break
                    end += 1
                while bottom < len(rows) and rows[bottom].cells[index:end] == row.cells[index:end]:
                    bottom += 1
                covered.update((y, x) for y in range(number, bottom) for x in range(index, end))
                starting[index] = CellSpan(cell, bottom - number, end - index)
        yield starting


def joined_runs(rows: Sequence[Row], most: int) -> Iterator[tuple[list[Row], bool]]:
    """Up to `most` rows that merged cells join, with True; or the rows between such, with False."""
    runs: list[list[Row]] = []
    for row in rows:
        above = runs[-1][-1].cells if runs and len(runs[-1]) < most else ()
        if any(cell.merge and cell == upper for cell, upper in zip(row.cells, above, strict=False)):
            runs[-1].append(row)
        else:
            runs.append([row])
    for are_joined, alike in groupby(runs, lambda run: len(run) > 1):
        if are_joined:
            yield from ((run, True) for run in alike)
        else:
            yield [run[0] for run in alike], False
