"""Other tools' merged cells, and headers of several rows, as a chapter writes them."""

import re
from itertools import groupby

from generator.book.markup.merged_cells import JOINS_ABOVE, JOINS_LEFT
from generator.reading.markdown.blocks import Line, code_lines

_ROW = re.compile(r"(?P<prefix>[ >]*+)(?P<cells>.*\|.*)")
# The Homebrewery may give a column's width in its ruler.
_RULER_CELL = re.compile(r" *(:?)-+(?:\d+%-*)?(:?) *")
# The plugin Sheets Extended has one sign where Rulepress has two.
_LONE_SIGNS = {"<": JOINS_LEFT, "^": JOINS_ABOVE}


def with_merged_cells(lines: list[Line], is_brew: bool, is_vault: bool) -> list[Line]:
    if not any(re.search(r"\|\||[<^] *\||%-", line.text) for line in lines):
        return lines
    code, result = code_lines(lines), []
    rows = groupby(enumerate(lines), lambda pair: "|" in pair[1].text and pair[0] not in code)
    for has_bars, run in rows:
        block = [line for _, line in run]
        result += (has_bars and _table(block, is_brew, is_vault)) or block
    return result


def _table(block: list[Line], is_brew: bool, is_vault: bool) -> list[Line]:
    """Nothing, unless it is a table with something to convert."""
    parts = [found for line in block if (found := _ROW.fullmatch(line.text.rstrip()))]
    rows = [re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", p["cells"])) for p in parts]
    ruled = next((n for n, row in enumerate(rows) if all(map(_RULER_CELL.fullmatch, row))), 0)
    if not ruled or len(parts) < len(block) or block[0].text.lstrip(" >").startswith("#"):
        return []
    ruler = [_RULER_CELL.sub(r"\1---\2", cell) for cell in rows.pop(ruled)]
    has_carets = any(re.search(r"(?<![\\^])\^$", cell) for row in rows[1:] for cell in row)
    # Elsewhere two bars are an empty cell, unless the table has another sign of such a dialect.
    bars_join = is_brew or has_carets or ruled > 1
    written = [list(row) for row in rows]
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            above = [each for each in rows[:number] if column < len(each)] if "^" in cell else []
            if column and not cell and bars_join:
                row[column] = JOINS_LEFT
            elif is_vault and cell.strip() in _LONE_SIGNS and (column if "<" in cell else above):
                row[column] = _LONE_SIGNS[cell.strip()]
            elif above and re.search(r"(?<![\\^])\^$" if not is_brew else r"(?<![\\^])\^ *$", cell):
                _join_above(row, column, above)
    if rows == written and "%" not in block[ruled].text:
        return []
    width = max(len(ruler), *map(len, rows[:ruled]))
    ruler += ["---"] * (width - len(ruler))
    # Dashes beside a heading only show how far it reaches.
    head = [[re.sub(r"^ *--+ (.+) --+ *$", r"\1", cell) for cell in row] for row in rows[:ruled]]
    head = [row + [" "] * (width - len(row)) for row in head]
    table = [head[0], ruler, *head[1:], *([["---"] * width] if head[1:] else []), *rows[ruled:]]
    numbers = [line.number for line in block[: ruled + 1]]
    numbers += [numbers[-1]] * (len(table) - len(block)) + [e.number for e in block[ruled + 1 :]]
    prefix = parts[ruled]["prefix"]
    texts = (f"{prefix}| {' | '.join(cell.strip() for cell in row)} |" for row in table)
    return [*block[0].becomes(prefix.rstrip()), *map(Line, numbers, texts)]


def _join_above(row: list[str], column: int, above: list[list[str]]) -> None:
    """The words of a cell that ends in ^ go on those of the cell that it joins."""
    owner = next((each for each in reversed(above) if each[column] != JOINS_ABOVE), above[0])
    start = next((n for n in range(column, -1, -1) if owner[n] != JOINS_LEFT), 0)
    owner[start] = f"{owner[start].strip()} {row[column].rstrip()[:-1].strip()} "
    row[column] = JOINS_ABOVE
