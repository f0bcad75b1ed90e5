"""A roster as a workbook to fill in: labelled columns, hints and drop-downs."""

import datetime
import io
import re
from collections.abc import Sequence
from typing import Any

import xlsxwriter
from xlsxwriter.utility import quote_sheetname, xl_range_abs

from generator.common.problems import Place, Problems
from generator.game.text.words import Words
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.columns import Columns, Marks, TableColumn
from generator.reading.rosters.cells.spelling import quoted, shortened
from rules.characters import Character

# Excel's own limits.
_CELL_LENGTH, _PROMPT_LENGTH, _TITLE_LENGTH, _SHEET_NAME_LENGTH = 32_767, 255, 32, 31
_AS_TEXT = 49
_SPARE_ROWS = 500
_WIDTHS = {"number": 7, "decimal": 9, "boolean": 8, "dice": 10, "choice": 10, "text": 22}
_LIST_WIDTH = 48
_LINE_HEIGHT, _MOST_LINES = 15, 12
_HEAD = {"bold": True, "text_wrap": True, "valign": "bottom", "bg_color": "#E8E8E8", "bottom": 1}


def roster_workbook(
    columns: Columns, characters: Sequence[Character], words: Words, marks: Sequence[Marks] = ()
) -> bytes:
    table = columns.of(characters, marks)
    _require_fit(table, characters)
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        # A fixed date keeps the bytes the same from run to run.
        book.set_properties({"title": words.title, "created": datetime.datetime(2000, 1, 1)})
        sheet = book.add_worksheet(_sheet_name(words.ui("roster_characters")))
        choices = book.add_worksheet(_sheet_name(words.ui("roster_choices"), sheet.name))
        choices.hide()
        head, number_head = book.add_format(_HEAD), book.add_format(_HEAD | {"align": "center"})
        number = book.add_format({"valign": "top", "align": "center"})
        text = book.add_format({"valign": "top", "text_wrap": True, "num_format": _AS_TEXT})
        lines = [2] + [1] * len(characters)
        for index, column in enumerate(table):
            offered = columns.choices(column.spec) if column.spec else []
            is_number = column.spec is None or column.spec.type == "number"
            style = number if is_number else text
            width = _width(column, offered)
            sheet.set_column(index, index, width, style)
            _write(sheet, 0, index, column.header, number_head if is_number else head)
            for row, value in enumerate(column.cells, 1):
                _write(sheet, row, index, value, style)
                lines[row] = max(lines[row], _lines(str(value), width))
            for row, value in enumerate(offered):
                _write(choices, row, index, value, text)
            rule = _rule(column, columns, words)
            if offered:
                cells = xl_range_abs(0, index, len(offered) - 1, index)
                rule |= {"validate": "list", "source": f"={quote_sheetname(choices.name)}!{cells}"}
                # A choice from a kind may also be something unlisted.
                rule["show_error"] = not (column.spec and column.spec.of in words.system.spec.kinds)
            sheet.data_validation(1, index, len(characters) + _SPARE_ROWS, index, rule)
        # Not every program makes room for wrapped text by itself.
        for row, count in enumerate(lines):
            if count > 1:
                sheet.set_row(row, _LINE_HEIGHT * min(count, _MOST_LINES) + 2)
        sheet.freeze_panes(1, 1)
        sheet.repeat_rows(0)
        sheet.repeat_columns(0)
        sheet.set_landscape()
    return data.getvalue()


def _require_fit(table: Sequence[TableColumn], characters: Sequence[Character]) -> None:
    problems = Problems()
    for column in table:
        for character, cell in zip(characters, column.cells, strict=True):
            if isinstance(cell, str) and len(cell.encode("utf-16-le")) > 2 * _CELL_LENGTH:
                place = Place(detail=f"{quoted(character.name)}, {column.target.id}")
                cause = f"A workbook's cell holds at most {_CELL_LENGTH:,} characters."
                problems.error(place, cause, "Write YAML, JSON or CSV, or shorten the text.")
    problems.stop_on_error()


def _sheet_name(spellings: str, taken: str = "") -> str:
    name = "".join(c for c in spellings.split(",")[0] if c.isalnum() or c == " ").strip()
    name = name[: _SHEET_NAME_LENGTH - 1] or "Sheet"
    return f"{name}2" if name.lower() == taken.lower() else name


def _write(sheet: Any, row: int, column: int, value: int | str | None, style: Any) -> None:
    if isinstance(value, int):
        sheet.write_number(row, column, value, style)
    elif value and re.search(r"(?s)^<r>.*</r>$|_x[0-9A-Fa-f]{4}_", value):
        # XlsxWriter takes such a text for markup, or escapes it wrongly, unless it is in pieces.
        sheet.write_rich_string(row, column, *filter(None, re.split("(^<|_|>$)", value)), style)
    elif value:
        sheet.write_string(row, column, value, style)


def _width(column: TableColumn, offered: Sequence[int | str]) -> int:
    least = _WIDTHS.get(column.spec.type if column.spec else "number", _LIST_WIDTH)
    unbroken = [*column.header.split(), *map(str, offered)]
    return min(
        max(least, len(column.header) // 2 + 4, *(len(w) + 3 for w in unbroken)), _LIST_WIDTH
    )


def _lines(text: str, width: int) -> int:
    return sum(len(line) // (width - 2) + 1 for line in text.split("\n"))


def _rule(column: TableColumn, columns: Columns, words: Words) -> dict[str, object]:
    """The hint that shows on a selected cell, and for a number, a check of what is typed."""
    field, spec = column.target.field, column.spec
    prompt = columns.hint(field, spec, words) if spec else words.ui("roster_by_hand")
    prompt = "\n".join(filter(None, [words.note("fields", field), prompt[:1].upper() + prompt[1:]]))
    rule: dict[str, object] = {
        "validate": "any",
        "input_title": shortened(column.header, _TITLE_LENGTH),
        "input_message": shortened(prompt, _PROMPT_LENGTH),
    }
    if spec and spec.type == "number":
        most = 10**limits.DIGITS - 1
        rule |= {"validate": "integer", "criteria": "between", "minimum": -most, "maximum": most}
    return rule
