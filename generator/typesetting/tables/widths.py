"""Column widths and a type size at which a table fits, measured from the fonts before layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.typesetting import measures
from generator.typesetting.fonts import Fonts
from generator.typesetting.tables.grid import Cell, Grid

# In points.
SIZES = (9.0, 8.5, 8.0, 7.5)
_PADDING = 2 * measures.CELL_PADDING + 1
_SHORTEST_PROSE_LINE = 8.5  # ems
_LONGEST_WORD = 0.4  # of the table's width; a longer one is broken


@dataclass(frozen=True)
class Fitted:
    grid: Grid
    widths: Sequence[float]
    size: float
    small_size: float


@dataclass(frozen=True)
class Fitter:
    """`sizes` are tried in order. A second reading is never set under `smallest`."""

    fonts: Fonts
    sizes: Sequence[float] = SIZES
    smallest: float = 7.5

    def whole(self, grid: Grid, width: float) -> Fitted | None:
        """The table in one piece, or None if it is too wide."""
        for size in self.sizes:
            least, most = self._needs(grid, size, width)
            if sum(least) <= width:
                return Fitted(
                    grid, _column_widths(grid, least, most, width), size, self._small(size)
                )
        return None

    def parts(self, grid: Grid, width: float) -> list[Fitted]:
        """The table whole, or else split by columns, with its row headers in each part."""
        if fitted := self.whole(grid, width):
            return [fitted]
        size = self.sizes[min(1, len(self.sizes) - 1)]
        least, _ = self._needs(grid, size, width)
        stubs = [index for index, column in enumerate(grid.columns) if column.stub] or [0]
        others = [index for index in range(len(least)) if index not in stubs]
        room = width - sum(least[index] for index in stubs)
        pieces = [grid.only([*stubs, *run]) for run in _even_runs(others, least, room)]
        return [self._squeezed(piece, size, width) for piece in pieces]

    def _squeezed(self, grid: Grid, size: float, width: float) -> Fitted:
        least, most = self._needs(grid, size, width)
        scale = min(1, width / sum(least))
        widths = _column_widths(grid, [each * scale for each in least], most, width)
        return Fitted(grid, widths, size, self._small(size))

    def _small(self, size: float) -> float:
        return max(self.smallest, round(size * 0.8, 1))

    def _needs(self, grid: Grid, size: float, width: float) -> tuple[list[float], list[float]]:
        """The least that each column needs, and the most that it can use."""
        least, most = [], []
        headings, rows = grid.head[-1].own_cells(), [row.own_cells() for row in grid.rows]
        for index, column in enumerate(grid.columns):
            cells = {row[index] for row in rows}
            spans = [self._span(cell, size, column.stub or cell.is_chance) for cell in cells]
            word, line = self._span(headings[index], size, bold=True)
            widest = max((line for _, line in spans), default=0)
            words = max((word for word, _ in spans), default=0)
            needed = max(word, line / 3.5, words, min(widest, size * _SHORTEST_PROSE_LINE))
            least.append(min(needed, width * _LONGEST_WORD) + _PADDING)
            most.append(max(widest, line) + _PADDING)
        self._widen_for_headings(grid, least, size)
        for cell, indexes in (
            wide for row in (*grid.head, *grid.rows) for wide in row.wide_cells()
        ):
            word, line = self._span(cell, size, bold=True)
            _widen(least, indexes, min(word, width * _LONGEST_WORD) + _PADDING)
            _widen(most, indexes, min(line + _PADDING, width))
        return least, [max(pair) for pair in zip(least, most, strict=True)]

    def _widen_for_headings(self, grid: Grid, least: list[float], size: float) -> None:
        for path, run in groupby(range(len(least)), lambda index: grid.columns[index].path[:-1]):
            needed = max((self._span(cell, size, True)[0] for cell in path), default=0) + _PADDING
            _widen(least, list(run), needed)

    def _span(self, cell: Cell, size: float, bold: bool) -> tuple[float, float]:
        """The width of a cell's longest word, and of all of it on one line."""
        bold = bold or "<strong" in (cell.html or "")
        line = max(self.fonts.width(each, size, bold=bold) for each in cell.text.split("\n"))
        if cell.small:
            line += self.fonts.width(f" {cell.small}", self._small(size))
            return line, line
        words = re.split(r"[ \n]|(?<=\w-)(?=\w)", cell.text)
        return max(self.fonts.width(word, size, bold=bold) for word in words), line


def _widen(widths: list[float], indexes: Sequence[int], needed: float) -> None:
    """Share out among these columns what they lack of `needed` together."""
    lack = max(0, needed - sum(widths[index] for index in indexes))
    for index in indexes:
        widths[index] += lack / len(indexes)


def _column_widths(
    grid: Grid, least: Sequence[float], most: Sequence[float], width: float
) -> list[float]:
    """Spare room goes to text that would wrap, and then evens out the columns of figures."""
    wanted = [max(0, high - low) for low, high in zip(least, most, strict=True)]
    spare = width - sum(least)
    if sum(wanted) > spare:
        return _narrowest_widened(least, most, width, range(len(least)))
    figures = [index for index, column in enumerate(grid.columns) if column.align == "center"]
    ease = min((width - sum(most)) / len(most), 10 if figures else width)
    widths = [least[n] if n in figures else each + ease for n, each in enumerate(most)]
    return _narrowest_widened(widths, [width] * len(widths), width, figures) if figures else widths


def _narrowest_widened(
    low: Sequence[float], high: Sequence[float], total: float, growing: Sequence[int]
) -> list[float]:
    """Raise the narrowest of the `growing` columns first, none past `high`, to fill `total`."""

    def filled_to(level: float) -> list[float]:
        raised = {index: max(low[index], min(high[index], level)) for index in growing}
        return [raised.get(index, width) for index, width in enumerate(low)]

    bottom, top = 0.0, total
    for _ in range(20):
        middle = (bottom + top) / 2
        bottom, top = (middle, top) if sum(filled_to(middle)) <= total else (bottom, middle)
    return filled_to(bottom)


def _even_runs(indexes: Sequence[int], widths: Sequence[float], room: float) -> list[list[int]]:
    """The fewest runs that fit `room`, as nearly alike as they can be."""

    def runs_of(limit: float) -> list[list[int]]:
        runs: list[list[int]] = [[]]
        used = 0.0
        for index in indexes:
            if runs[-1] and used + widths[index] > limit:
                runs.append([])
                used = 0
            runs[-1].append(index)
            used += widths[index]
        return runs

    fewest = len(runs_of(room))
    limits = (room * share / 40 for share in range(20, 41))
    return next(runs for runs in map(runs_of, limits) if len(runs) <= fewest)
