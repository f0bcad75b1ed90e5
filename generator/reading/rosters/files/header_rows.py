"""Finding a grid's headers, which may stand under a title and may take two rows."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import MERGED, NAME, FieldTarget, Spoiled
from generator.reading.rosters.cells.spelling import without_hints
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.files.grids import GridRow

# A header is looked for among this many filled cells of each row.
_HEADER_CELLS = 60
_MOST_ROWS = 3


class Header(NamedTuple):
    """`cells` are the headers, and `rows` the positions of the rows that they stand in."""

    cells: Sequence[str | Spoiled]
    known: set[FieldTarget]
    rows: range

    @property
    def likelihood(self) -> tuple[bool, int]:
        return NAME in self.known, len(self.known)


def known_headers(cells: Iterable[str | Spoiled], vocabulary: Vocabulary) -> set[FieldTarget]:
    texts = islice((cell for cell in cells if cell and isinstance(cell, str)), _HEADER_CELLS)
    return {target for text in texts for target in vocabulary.readings(text)[:1]}


def find_header(rows: Sequence[GridRow], vocabulary: Vocabulary) -> Header:
    best = Header((), set(), range(1))
    for position, row in enumerate(rows[: limits.TITLE_ROWS + 1]):
        known = known_headers(row.cells, vocabulary)
        header = Header(row.cells, known, range(position, position + 1))
        if header.likelihood > best.likelihood:
            best = header
        # Past a whole row of known headers lie the characters, whatever their words.
        if NAME in known and len(known) == sum(map(bool, row.cells)) > 1:
            break
    while NAME in best.known and len(best.rows) < _MOST_ROWS:
        deeper = _with_row_above(best, rows, vocabulary) or _with_row_below(best, rows, vocabulary)
        if not deeper:
            break
        best = deeper
    return best


def _with_row_above(
    header: Header, rows: Sequence[GridRow], vocabulary: Vocabulary
) -> Header | None:
    start = header.rows.start - 1
    # What stands alone in the first column is a title.
    if start < 0 or not any(rows[start].cells[1:]):
        return None
    heads_names = NAME in known_headers(rows[start].cells, vocabulary)
    cells = _joined(rows[start].cells, header.cells, vocabulary, heads_names)
    joined = Header(cells, known_headers(cells, vocabulary), range(start, header.rows.stop))
    is_better = joined.known != header.known and joined.likelihood >= header.likelihood
    return joined if is_better else None


def _with_row_below(
    header: Header, rows: Sequence[GridRow], vocabulary: Vocabulary
) -> Header | None:
    if header.rows.stop >= len(rows):
        return None
    below = rows[header.rows.stop].cells
    pairs = zip_longest(header.cells, below, fillvalue="")
    name = next(lower for upper, lower in pairs if NAME in known_headers([upper], vocabulary))
    if name and name is not MERGED and NAME not in known_headers([name], vocabulary):
        return None
    cells = _joined(header.cells, below, vocabulary, True)
    span = range(header.rows.start, header.rows.stop + 1)
    joined = Header(cells, known_headers(cells, vocabulary), span)
    is_hints = not any(without_hints(str(cell)) for cell in below)
    return joined if name is MERGED or is_hints or joined.likelihood > header.likelihood else None


def _joined(
    upper: Sequence[str | Spoiled],
    lower: Sequence[str | Spoiled],
    vocabulary: Vocabulary,
    upper_is_header: bool,
) -> list[str]:
    """One header for each column. An upper cell also heads the blank ones to its right."""
    cells, group = [], ""
    for pair in zip_longest(upper, lower, fillvalue=""):
        above, below = (cell if isinstance(cell, str) else "" for cell in pair)
        group = (above or group) if below else ""
        both = [f"{group} {below}", f"{below} {group}"] if group else []
        either = [below, above] if upper_is_header else [below]
        known = chain(filter(vocabulary.targets, both), filter(vocabulary.readings, either))
        cells.append(next(known, below or above))
    return cells
