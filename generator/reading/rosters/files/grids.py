"""Rows and columns, from a text file or a worksheet, to records."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.common.problems import Place, failure
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import (
    NAME,
    FieldTarget,
    RawCharacter,
    RosterCell,
    Spoiled,
)
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.cells.vocabulary import Vocabulary

_NUMBER = re.compile(r"[+-]?\d{1,15}")
# A header is looked for among this many filled cells of each row.
_HEADER_CELLS = 60


class GridRow(NamedTuple):
    """A row with something in it. Its texts are trimmed. Only a text file has `line`."""

    number: int
    cells: Sequence[str | Spoiled]
    line: int | None = None


class RosterGrid(NamedTuple):
    file: str
    rows: Sequence[GridRow]
    sheet: str = ""

    def place(self, row: GridRow | None = None, column: int | None = None, name: str = "") -> Place:
        parts = [f"sheet {quoted(self.sheet)}"] if self.sheet else []
        if row:
            parts.append(f"row {row.number}")
        if column is not None:
            parts.append(f"column {column_letters(column)}" + (f" ({name})" if name else ""))
        return Place(self.file, row.line if row else None, ", ".join(parts))


class Header(NamedTuple):
    """The likeliest row of headers. Of two, the greater is the likelier."""

    has_name: bool = False
    known: int = 0
    position: int = 0


def column_letters(index: int) -> str:
    higher, last = divmod(index, 26)
    return (column_letters(higher - 1) if higher else "") + chr(ord("A") + last)


def find_header(rows: Sequence[GridRow], vocabulary: Vocabulary) -> Header:
    best = Header()
    for position, row in enumerate(rows[: limits.TITLE_ROWS + 1]):
        found = _known(row.cells, vocabulary)
        header = Header(NAME in found, len(found), position)
        if header[:2] > best[:2]:
            best = header
        # Past a whole row of known headers lie the characters, whatever their words.
        if header.has_name and header.known == sum(map(bool, row.cells)) > 1:
            break
    return best


def _known(cells: Iterable[str | Spoiled], vocabulary: Vocabulary) -> set[FieldTarget]:
    texts = islice((cell for cell in cells if cell and isinstance(cell, str)), _HEADER_CELLS)
    return {target for text in texts for target in vocabulary.targets(text)[:1]}


def grid_records(grid: RosterGrid, headers: Headers) -> Iterator[RawCharacter]:
    if not grid.rows:
        return
    vocabulary = headers.vocabulary
    header = find_header(grid.rows, vocabulary)
    down = _known((row.cells[0] for row in grid.rows), vocabulary)
    if header.known < 2 < len(down) and NAME in down and len(grid.rows[-1].cells) > 1:
        cause = "The headers run down the first column."
        raise failure(grid.place(), cause, "Transpose the table, so that a row is a character.")
    if not header.has_name:
        place = grid.place(grid.rows[header.position])
        if header.known > 1:
            raise failure(place, "No column holds the characters' names.", 'Head one "name".')
        fix = 'Start with a row of field names, such as "name"; if it has one, check --encoding.'
        raise failure(place, "There is no row of headers.", fix)
    top, *body = grid.rows[header.position :]
    if above := [row for row in grid.rows[: header.position] if _is_like(row, top)]:
        cause = "This row stands above the headers, and is skipped."
        headers.problems.warning(grid.place(above[0]), cause, "Move it down if it is a character.")
    table = _Table(grid, top, body, headers)
    if _ends_in_totals(body, vocabulary):
        headers.problems.warning(grid.place(body.pop()), "This row of totals is skipped.")
    for row in body:
        if record := table.record(row):
            yield record


def _is_like(row: GridRow, top: GridRow) -> bool:
    """Whether it is too full, and too numeric, for a title."""
    filled = [cell for cell in row.cells if isinstance(cell, str) and cell]
    return len(filled) > max(2, sum(map(bool, top.cells)) / 2) and any(map(str.isdigit, filled))


def _ends_in_totals(body: Sequence[GridRow], vocabulary: Vocabulary) -> bool:
    """Whether the last row is called a total and holds numbers alone, one a column's sum."""
    if len(body) < 2:
        return False
    first, *rest = ((column, str(cell)) for column, cell in enumerate(body[-1].cells) if cell)
    if not vocabulary.means("roster_total", first[1]) or not all(_NUMBER.match(t) for _, t in rest):
        return False

    def total(column: int) -> int:
        cells = (str(row.cells[column]) for row in body[:-1] if column < len(row.cells))
        return sum(int(found[0]) for cell in cells if (found := _NUMBER.match(cell)))

    return any(str(total(column)) == re.split("[.,]", text)[0] for column, text in rest)


class _Table:
    def __init__(
        self, grid: RosterGrid, top: GridRow, body: Sequence[GridRow], headers: Headers
    ) -> None:
        self._grid, self._top, self._problems = grid, top, headers.problems
        self._vocabulary = headers.vocabulary
        self._targets: dict[int, tuple[FieldTarget, str]] = {}
        self._unheaded: set[int] = set()
        for column, text in enumerate(top.cells):
            if not isinstance(text, str) or not text:
                self._unheaded.add(column)
            elif target := headers.target(text, grid.place(top, column), "column"):
                self._targets[column] = target, quoted(text)[1:-1]
        self._name = next((c for c, (t, _) in self._targets.items() if t == NAME), 0)
        self._width = max(len(top.cells), min((len(row.cells) for row in body), default=0))

    def record(self, row: GridRow) -> RawCharacter | None:
        grid = self._grid
        is_alone = len(row.cells) == 1 < len(self._top.cells)
        if is_alone and str(row.cells[0]).startswith(("#", "//", "```")):
            self._problems.warning(grid.place(row), "This row is read as a comment.")
            return None
        if self._repeats_headers(row) or not self._fits(row):
            return None
        cells = []
        for column, value in enumerate(row.cells):
            if column in self._targets:
                if value or column == self._name:
                    target, name = self._targets[column]
                    cells.append((target, RosterCell(value, grid.place(row, column, name))))
            elif value and column in self._unheaded:
                self._unheaded.remove(column)
                cause = "This column has no header, and is skipped."
                self._problems.warning(grid.place(row, column), cause, "Head it with a field.")
        if not any(cell.value for _, cell in cells):
            cause = "This row has nothing in the known columns, and is skipped."
            self._problems.warning(grid.place(row), cause)
        return RawCharacter(cells, grid.place(row))

    def _repeats_headers(self, row: GridRow) -> bool:
        """As in files joined end to end, or a row of labels under a row of ids."""
        name = row.cells[self._name] if self._name < len(row.cells) else ""
        if not isinstance(name, str) or self._vocabulary.fields.find(name) != ["name"]:
            return False
        repeated = sum(
            target in self._vocabulary.targets(str(row.cells[column]))
            for column, (target, _) in self._targets.items()
            if column < len(row.cells)
        )
        known = len(_known(row.cells, self._vocabulary))
        if repeated < len(self._targets) and known > max(repeated, len(self._targets) // 2):
            cause = "A second table, with other headers, starts here."
            raise failure(self._grid.place(row), cause, "Give it a file or a sheet of its own.")
        return repeated == len(self._targets) > 1

    def _fits(self, row: GridRow) -> bool:
        """In a text file, a separator too many or too few moves values to other columns."""
        count, expected = len(row.cells), len(self._top.cells)
        if count == expected:
            return True
        cause = f"This row has {count} cells, and the headers have {expected}."
        fix = "Put text that holds the separator in double quotes."
        if any(row.cells[expected:]):
            self._problems.error(self._grid.place(row), cause, fix)
            return False
        if count > self._width:
            self._problems.warning(self._grid.place(row), cause, fix)
        elif any(self._top.cells[count:]):
            cause += " The last ones are read as blank."
            self._problems.warning(self._grid.place(row), cause, "Check that none is left out.")
        return True
