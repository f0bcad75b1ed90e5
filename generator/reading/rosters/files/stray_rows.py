"""The rows under a grid's headers that are no characters: rulers, totals, notes and leftovers."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

from generator.common.problems import Problem, Problems, Severity
from generator.reading.rosters.cells.spelling import DASH, folded, is_dash, is_note, quoted
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.files.grids import GridRow, RosterGrid
from generator.reading.rosters.files.totals import find_totals

_RULER = re.compile(rf"(?:{DASH}|[=_*~+:|.…\u2500-\u257f ])+")
_ROWS_NAMED = 12


class StrayRows:
    """`name` is the column of the names, among the known `columns`."""

    def __init__(
        self, grid: RosterGrid, name: int, columns: Collection[int], vocabulary: Vocabulary
    ) -> None:
        self._grid, self._name, self._columns, self._vocabulary = grid, name, columns, vocabulary
        self._one = "a character" if vocabulary.is_of_characters else "an entry"
        self._delete = f"Delete it if it is not {self._one}."
        self._remarks = defaultdict[tuple[str, str, Severity], list[GridRow]](list)

    def characters(self, body: Sequence[GridRow], problems: Problems) -> list[GridRow]:
        """The other rows. Whatever is skipped, or kept in doubt, is told to `problems`."""
        rows = self._without_notes(*self._without_totals([r for r in body if self._has_words(r)]))
        for (cause, fix, severity), (first, *others) in self._remarks.items():
            if others:
                numbers = ", ".join(str(row.number) for row in others[:_ROWS_NAMED])
                end = ", …" if len(others) > _ROWS_NAMED else "."
                cause += f" The same goes for {'rows' if others[1:] else 'row'} {numbers}{end}"
            problems.add([Problem(self._grid.place(first), cause, fix, severity)])
        return rows

    def _remark(self, row: GridRow, severity: Severity, cause: str, fix: str = "") -> None:
        self._remarks[cause, fix, severity].append(row)

    def _has_name(self, row: GridRow) -> bool:
        return any(row.cells[self._name : self._name + 1])

    def _has_words(self, row: GridRow) -> bool:
        texts = [str(cell) for cell in row.cells if cell]
        if all(map(_RULER.fullmatch, texts)) and sum(map(len, texts)) > 2:
            self._remark(row, "notice", "This row is a ruler, and is skipped.")
        elif not self._has_name(row) and self._is_unfilled(row):
            # A spreadsheet saves every empty tick box as FALSE, however far down they run.
            cause = "This row has no name and nothing but FALSE or 0, and is skipped."
            self._remark(row, "notice", cause)
        elif len(row.cells) == 1 < len(self._columns) and texts[0].startswith(("#", "//", "```")):
            self._remark(row, "warning", "This row is read as a comment.")
        else:
            return True
        return False

    def _is_unfilled(self, row: GridRow) -> bool:
        """Other columns, such as one that numbers the rows, count only if the known are blank."""
        known = [cell for column, cell in enumerate(row.cells) if cell and column in self._columns]
        texts = map(str, known or filter(None, row.cells))
        return all(self._vocabulary.booleans.get(folded(t)) is False or is_dash(t) for t in texts)

    def _without_totals(self, rows: list[GridRow]) -> tuple[list[GridRow], int]:
        """With the number of the last row of totals, or 0."""
        totals = find_totals(rows, self._name, self._columns, self._vocabulary)
        skipped = {at for at, likelihood in totals.items() if likelihood == "certain"}
        for position, likelihood in totals.items():
            if position in skipped:
                self._remark(
                    rows[position], "warning", "This row of totals or averages is skipped."
                )
            else:
                cause = f"This row looks like totals or averages, but is read as {self._one}."
                severity: Severity = "warning" if likelihood == "probable" else "notice"
                self._remark(rows[position], severity, cause, self._delete)
        kept = [row for position, row in enumerate(rows) if position not in skipped]
        return kept, rows[max(skipped)].number if skipped else 0

    def _without_notes(self, rows: list[GridRow], last_total: int) -> list[GridRow]:
        """A note is one text, or a label and a text, where the characters have values."""
        notes = {row.number: text for row in rows if (text := _lone_text(row))}
        full = [row.number for row in rows if row.number not in notes]
        gaps = {lower.number: lower.number - upper.number for upper, lower in pairwise(rows)}
        usual_gap = min((gaps[number] for number in full if number in gaps), default=None)
        kept = []
        for row in rows:
            if text := notes.get(row.number, ""):
                is_worded = is_note(text)
                is_below = bool(full) and row.number > full[-1]
                is_apart = is_below and usual_gap is not None and gaps[row.number] > usual_gap
                is_footer = is_below and (is_worded or full[-1] < last_total < row.number)
                if is_footer or text.endswith(":") or (is_apart and not self._has_name(row)):
                    cause = f"{quoted(text)} is read as a note, and is skipped."
                    self._remark(row, "warning", cause, f"If it is {self._one}, give it a value.")
                    continue
                if self._has_name(row) and (full or is_worded):
                    cause = f"This row has only a name, and is read as {self._one}."
                    is_odd = is_apart or (is_worded and bool(full))
                    self._remark(row, "warning" if is_odd else "notice", cause, self._delete)
            kept.append(row)
        return kept


def _lone_text(row: GridRow) -> str:
    texts = [cell for cell in row.cells if cell]
    first = texts[0] if isinstance(texts[0], str) else ""
    return first if len(texts) == 1 or (len(texts) == 2 and first.endswith(":")) else ""
