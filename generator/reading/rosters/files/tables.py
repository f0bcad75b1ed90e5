"""A grid to records: a column is a field, and a row is a character."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.common.problems import NOWHERE, Problems, failure
from generator.game.text.gm_marks import is_gm_key, names_secret
from generator.reading.rosters.cells.entries import read_entries
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import (
    MARKS,
    NAME,
    SYSTEM,
    FieldTarget,
    RawCharacter,
    RosterCell,
)
from generator.reading.rosters.cells.spelling import folded, is_dash, quoted, without_hints
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.files.grids import GridRow, RosterGrid
from generator.reading.rosters.files.header_rows import Header, find_header, known_headers
from generator.reading.rosters.files.stray_rows import StrayRows

# A guess at a header is tried on this many of its column's cells.
_SAMPLE = 20


def grid_records(grid: RosterGrid, headers: Headers) -> Iterator[RawCharacter]:
    if not grid.rows:
        return
    header = find_header(grid.rows, headers.vocabulary)
    _require_names(grid, header, headers.vocabulary)
    first, last = grid.rows[header.rows[0]], grid.rows[header.rows[-1]]
    top, body = last._replace(cells=header.cells), grid.rows[header.rows.stop :]
    if first is not last:
        cause = f"The headers take rows {first.number} to {last.number}, and are read together."
        headers.problems.notice(grid.place(first), cause)
    if above := [row for row in grid.rows[: header.rows.start] if _is_like(row, top)]:
        cause = "This row stands above the headers, and is skipped."
        headers.problems.warning(grid.place(above[0]), cause, "Move it down if it is a character.")
    yield from _Table(grid, top, body, headers).records()


def _require_names(grid: RosterGrid, header: Header, vocabulary: Vocabulary) -> None:
    has_name, known = header.likelihood
    down = known_headers((row.cells[0] for row in grid.rows), vocabulary)
    runs_down = len(down) > 2 and NAME in down if has_name else len(down) > 1
    if known < 2 and runs_down and len(grid.rows[-1].cells) > 1:
        cause = "The headers run down the first column."
        raise failure(grid.place(), cause, "Transpose the table, so that a row is a character.")
    if has_name:
        return
    place = grid.place(grid.rows[header.rows.start])
    if known:
        raise failure(
            place, 'No column is headed "name".', "Give that header to the characters' names."
        )
    cause = 'There is no row of headers: no column is headed "name", or any other field.'
    raise failure(place, cause, vocabulary.listing_advice)


def _is_like(row: GridRow, top: GridRow) -> bool:
    """Whether it is too full, and too numeric, for a title."""
    filled = [cell for cell in row.cells if isinstance(cell, str) and cell]
    return len(filled) > max(2, sum(map(bool, top.cells)) / 2) and any(map(str.isdigit, filled))


class _Table:
    def __init__(
        self, grid: RosterGrid, top: GridRow, body: Sequence[GridRow], headers: Headers
    ) -> None:
        self._grid, self._top, self._body, self._problems = grid, top, body, headers.problems
        self._vocabulary = headers.vocabulary
        self._targets: dict[int, tuple[FieldTarget, str]] = {}
        texts = {at: text for at, text in enumerate(top.cells) if text and isinstance(text, str)}
        self._unheaded = set(range(len(top.cells))) - texts.keys()
        # Unless the game has a field of that name, `gm` says that the players are not to see it.
        self._marks = [at for at, text in texts.items() if self._is_mark(text, at, headers)]
        texts = {at: text for at, text in texts.items() if at not in self._marks}
        self._is_secret_sheet = headers.is_games_own and names_secret(grid.sheet.replace(" ", "-"))
        if self._is_secret_sheet:
            cause = "This sheet's name is taken for a GM mark, so the players do not get its rows."
            self._problems.notice(grid.place(), cause, "Rename it if they should.")
        guesses = self._guesses(texts)
        for column, text in texts.items():
            place, subject = grid.place(top, column), f"The column {quoted(text)}"
            if target := guesses.get(column):
                if target.field not in self._vocabulary.program.fields:
                    headers.report_override(text, target, place, subject)
                elif not self._vocabulary.targets(without_hints(text)):
                    self._problems.notice(place, f"{subject} is read as {target.id}.")
            if target := target or headers.target(text, place, "column"):
                self._targets[column] = target, quoted(text)[1:-1]
        self._name = next((c for c, (t, _) in self._targets.items() if t == NAME), 0)
        self._width = max(len(top.cells), min((len(row.cells) for row in body), default=0))

    def records(self) -> Iterator[RawCharacter]:
        strays = StrayRows(self._grid, self._name, self._targets, self._vocabulary)
        return filter(None, map(self._record, strays.characters(self._body, self._problems)))

    def _is_mark(self, header: str, column: int, headers: Headers) -> bool:
        """A column such as "Secret" is one only if it holds a yes, and not if it holds stories."""
        word = re.sub(r"[\s?]+", "-", header).strip("-")
        if self._vocabulary.targets(header) or not (is_gm_key(word) or names_secret(word)):
            return False
        is_certain = is_gm_key(word) and headers.is_games_own
        return is_certain or any(self._flag(row, column) for row in self._body)

    def _flag(self, row: GridRow, column: int) -> bool | None:
        text = "".join(map(str, row.cells[column : column + 1]))
        return False if is_dash(text) else self._vocabulary.booleans.get(folded(text))

    def _is_secret(self, row: GridRow) -> bool | None:
        """Whatever is not plainly a no hides the row."""
        filled = [at for at in self._marks if any(row.cells[at : at + 1])]
        if not filled:
            return self._is_secret_sheet or None
        return any(self._flag(row, at) is not False for at in filled)

    def _guesses(self, texts: dict[int, str]) -> dict[int, FieldTarget]:
        """The columns that are known only by a part of their header, and have no rival.

        Of "HP (max)" and "HP (now)", neither can be taken for the one field.
        """
        readings = {text: self._vocabulary.readings(text) for text in texts.values()}
        claims = defaultdict[FieldTarget, list[str]](list)
        for text, targets in readings.items():
            if len(targets) == 1:
                claims[targets[0]].append(text)
        sole = {claim[0]: target for target, claim in claims.items() if len(claim) == 1}
        return {
            column: sole[text]
            for column, text in texts.items()
            if text in sole
            and not self._vocabulary.targets(text)
            and self._suits(column, sole[text])
        }

    def _suits(self, column: int, target: FieldTarget) -> bool:
        """Whether the column is blank, or some of it can be read as `target`."""
        field = self._vocabulary.program.fields.get(target.field)
        if target in (SYSTEM, *MARKS) or (
            field and target.column and target.column not in field.rows
        ):
            return False
        filled = (row for row in self._body if any(row.cells[column : column + 1]))
        cells = [RosterCell(row.cells[column], NOWHERE) for row in islice(filled, _SAMPLE)]
        records = (RawCharacter([(target, cell)], NOWHERE) for cell in cells)
        return not cells or any(
            read_entries(each, self._vocabulary, Problems()) for each in records
        )

    def _record(self, row: GridRow) -> RawCharacter | None:
        grid = self._grid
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
        return RawCharacter(cells, grid.place(row), self._is_secret(row))

    def _repeats_headers(self, row: GridRow) -> bool:
        """As in files joined end to end, or a row of labels under a row of ids."""
        name = row.cells[self._name] if self._name < len(row.cells) else ""
        if not isinstance(name, str) or self._vocabulary.readings(name) != [NAME]:
            return False
        repeated = sum(
            target in self._vocabulary.readings(str(row.cells[column]))
            for column, (target, _) in self._targets.items()
            if column < len(row.cells)
        )
        known = len(known_headers(row.cells, self._vocabulary))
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
