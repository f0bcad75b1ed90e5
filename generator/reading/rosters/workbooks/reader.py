"""XLSX and ODS workbooks to records."""

import datetime
import io
from collections import defaultdict
from collections.abc import Iterator, Sequence

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.common.files import SourceFile
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import RawCharacter, Spoiled
from generator.reading.rosters.cells.spelling import trimmed
from generator.reading.rosters.files.grids import GridRow, RosterGrid, find_header, grid_records
from generator.reading.rosters.workbooks.scan import SheetSurvey, damaged_workbook
from generator.reading.rosters.workbooks.survey import survey_workbook

_MERGED = Spoiled("This cell is merged with the one above.", "Give each row its own cell.")


def workbook_records(source: SourceFile, headers: Headers) -> Iterator[RawCharacter]:
    """The characters of every visible worksheet that has a roster's headers."""
    sheets = [
        (grid, is_visible, find_header(grid.rows, headers.vocabulary))
        for grid, is_visible in _grids(source)
        if grid.rows
    ]
    if not sheets:
        return
    best = max(sheets, key=lambda sheet: (sheet[1], sheet[2][:2]))
    for sheet in sheets:
        grid, is_visible, header = sheet
        is_roster = header.has_name and header.known > 1
        if sheet is best or (is_roster and is_visible):
            with headers.problems.collecting():
                yield from grid_records(grid, headers)
        elif is_visible:
            cause = "This sheet has no row of a roster's headers, and is skipped."
            headers.problems.warning(grid.place(), cause)
        elif is_roster:
            cause = "This sheet is hidden, and is skipped."
            headers.problems.warning(grid.place(), cause, "Show it to have it read.")


def _grids(source: SourceFile) -> list[tuple[RosterGrid, bool]]:
    survey = survey_workbook(source)
    grids, unread = [], dict(survey.sheets)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(survey.package))
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                # Each is taken once, so that nothing is read that was not counted.
                surveyed = unread.pop(sheet.name)
                values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                grid = RosterGrid(source.name, _rows(values, surveyed), sheet.name)
                grids.append((grid, sheet.visible == SheetVisibleEnum.Visible))
    except (CalamineError, KeyError, ValueError, OverflowError):
        raise damaged_workbook(source.name) from None
    return grids


def _rows(values: Sequence[Sequence[object]], survey: SheetSurvey) -> list[GridRow]:
    rows = defaultdict[int, list[str | Spoiled]](lambda: [""] * survey.width)
    for number, row in enumerate(values):
        if row.count("") < len(row):
            rows[number][: len(row)] = map(_text, row)
    for (number, column), spoiled in survey.spoiled.items():
        rows[number][column] = spoiled
    for number, column in survey.merged:
        if 0 <= column < survey.width and number + 1 in rows and rows[number][column]:
            rows[number + 1][column] = _MERGED
    return [GridRow(number + 1, rows[number]) for number in sorted(rows) if any(rows[number])]


def _text(value: object) -> str | Spoiled:
    if isinstance(value, str):
        return trimmed(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        cause = f"The spreadsheet holds this cell as a date or a time, {value}."
        return Spoiled(cause, "Format the cell as text, and type it again.", str(value))
    return f"{value:.15g}"
