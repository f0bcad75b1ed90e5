"""CSV and TSV text to a grid.

The csv module either refuses a space beside a quotation mark or reads an unclosed one in silence.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from generator.common.problems import Failure, Place, failure
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import Spoiled
from generator.reading.rosters.cells.spelling import trimmed
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.files.grids import GridRow, RosterGrid, column_letters
from generator.reading.rosters.files.header_rows import find_header

_SEPARATORS = ",;\t|"
_BLANK_LINES = re.compile("\n+")
_ERROR = re.compile(
    r"#(NAME\?|N/A|(REF|VALUE|NUM|NULL|DIV/0|ERROR|SPILL|ЗНАЧ|ССЫЛКА|ЧИСЛО|ДЕЛ/0|ПУСТО)!|ИМЯ\?|Н/Д)"
    r"|Err:5\d\d|#{4,}"
)
_GUARDED = re.compile(rf"'*(?:\s*[=+\-@]|(?:{_ERROR.pattern})$)")


def guarded(text: str) -> str:
    """Text that would pass for a formula or an error gets an apostrophe, which reading drops."""
    return f"'{text}" if _GUARDED.match(text) else text


def spreadsheet_error(text: str) -> Spoiled:
    fix = "Type the value again; format the cell as text if it starts with =, + or -."
    return Spoiled(f"This cell holds the spreadsheet error {text}.", fix)


def delimited_grid(text: str, file: str, vocabulary: Vocabulary) -> RosterGrid:
    declared = re.match(r'"?sep=([^\w"\n])"?[,;\t ]*\n', text, re.IGNORECASE)
    start = declared.end() if declared else 0

    def header_with(separator: str) -> tuple[bool, int]:
        rows: list[GridRow] = []
        with suppress(Failure):
            rows.extend(islice(_rows(text, start, separator, file), limits.TITLE_ROWS + 1))
        return find_header(rows, vocabulary).likelihood

    if declared:
        separator = declared[1]
    else:
        usual = "\t" if file.lower().endswith(".tsv") else ","
        present = [usual, *(each for each in _SEPARATORS if each != usual and each in text)]
        separator = max(present, key=header_with)
    return RosterGrid(file, list(_rows(text, start, separator, file)))


def _rows(text: str, start: int, separator: str, file: str) -> Iterator[GridRow]:
    sep = re.escape(separator)
    gap = rf"[^\S\n{sep}]*+"
    # A cell is quoted; or starts with a quoted word, like `"Red" Sonja`; or is bare.
    pattern = re.compile(
        rf'(?:{gap}"((?:[^"]++|"")*+)"{gap}|((?:{gap}"[^"\n{sep}]*+"|(?!{gap}"))[^\n{sep}]*+))'
        rf"({sep}|\n|\Z)"
    )
    position, line, number, total, filled = start, 2 if start else 1, 0, 0, 0
    while position < len(text):
        if text[position] == "\n" and (blank := _BLANK_LINES.match(text, position)):
            position, line, number = blank.end(), line + len(blank[0]), number + len(blank[0])
            continue
        number += 1
        first, cells, end = position, list[str | Spoiled](), separator
        while end == separator:
            if not (found := pattern.match(text, position)):
                place = Place(file, line, f"row {number}, column {column_letters(len(cells))}")
                fix = 'Close it at the end of the cell, and write "" for one inside the text.'
                raise failure(place, "The quotation mark that opens this cell is not closed.", fix)
            cells.append(_value(found[2] if found[1] is None else found[1].replace('""', '"')))
            position, end = found.end(), found[3]
            if len(cells) > limits.COLUMNS:
                raise limits.too_large(Place(file, line), f"{limits.COLUMNS:,} columns")
        total += len(cells)
        if total > limits.CELLS:
            raise limits.too_large(Place(file, line), f"{limits.CELLS:,} cells")
        if any(cells):
            filled += 1
            if filled > limits.CHARACTERS + limits.TITLE_ROWS:
                raise limits.too_large(Place(file, line), f"{limits.CHARACTERS:,} characters")
            yield GridRow(number, cells, line)
        line += text.count("\n", first, position)


def _value(text: str) -> str | Spoiled:
    text = trimmed(text)
    if text.startswith("'") and _GUARDED.match(text):
        return text[1:]
    return spreadsheet_error(text) if _ERROR.fullmatch(text) else text
