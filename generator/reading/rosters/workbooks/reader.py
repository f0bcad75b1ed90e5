"""XLSX and ODS workbooks to records.

The reader of values allocates the whole rectangle around them, and takes errors, uncalculated
formulas and merged cells for blanks. So sizes are measured and such cells are found first.
"""

import datetime
import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.common.files import SourceFile
from generator.common.limits import MEGABYTE
from generator.common.problems import Place
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import MERGED, RawCharacter, Spoiled
from generator.reading.rosters.cells.spelling import trimmed
from generator.reading.rosters.files.archives import UNPACKING_FAULTS, is_plainly_packed, part_name
from generator.reading.rosters.files.grids import GridRow, RosterGrid
from generator.reading.rosters.files.header_rows import find_header
from generator.reading.rosters.files.tables import grid_records
from generator.reading.rosters.workbooks.ods_scan import OdsScan
from generator.reading.rosters.workbooks.scan import SheetSurvey, damaged_workbook
from generator.reading.rosters.workbooks.xlsx_scan import XlsxScan

_CONTENT_FAULTS = (CalamineError, expat.ExpatError, LookupError, OverflowError)


def workbook_records(source: SourceFile, headers: Headers) -> Iterator[RawCharacter]:
    """The characters of every visible worksheet that has a roster's headers."""
    try:
        grids = [(grid, is_visible) for grid, is_visible in _grids(source) if grid.rows]
    except (*UNPACKING_FAULTS, *_CONTENT_FAULTS):
        raise damaged_workbook(source.name) from None
    sheets = [
        (grid, shown, find_header(grid.rows, headers.vocabulary).likelihood)
        for grid, shown in grids
    ]
    best = max(sheets, key=lambda sheet: sheet[1:], default=[None])[0]
    for grid, is_visible, (has_name, known) in sheets:
        is_roster = has_name and known > 1
        if grid is best or (is_roster and is_visible):
            with headers.problems.collecting():
                yield from grid_records(grid, headers)
        elif is_visible:
            cause = "This sheet has no row of a roster's headers, and is skipped."
            headers.problems.warning(grid.place(), cause)
        elif is_roster:
            cause = "This sheet is hidden, and is skipped."
            headers.problems.warning(grid.place(), cause, "Show it to have it read.")


def _grids(source: SourceFile) -> Iterator[tuple[RosterGrid, bool]]:
    """Each worksheet, and whether it is visible."""
    package, unread = _surveyed(source)
    book = CalamineWorkbook.from_filelike(io.BytesIO(package))
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            # Each is taken once, so that nothing is read that was not counted.
            surveyed = unread.pop(sheet.name)
            values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            grid = RosterGrid(source.name, _rows(values, surveyed), sheet.name)
            yield grid, sheet.visible == SheetVisibleEnum.Visible


def _surveyed(source: SourceFile) -> tuple[bytes, dict[str, SheetSurvey]]:
    """A package of just the parts that were measured, unpacked, and what its sheets hold."""
    place, package = Place(source.name), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(source.data)) as old, zipfile.ZipFile(package, "w") as new:
        named = {part_name(part.filename): part for part in old.infolist()}
        parts = {n: part for n, part in named.items() if n.endswith((".xml", ".rels", "mimetype"))}
        if len(parts) > limits.WORKBOOK_PARTS:
            raise limits.too_large(place, f"{limits.WORKBOOK_PARTS:,} parts")
        if sum(part.file_size for part in parts.values()) > limits.UNPACKED_BYTES:
            raise limits.too_large(place, f"{limits.UNPACKED_BYTES // MEGABYTE} MB when unpacked")
        scan = OdsScan(place) if "content.xml" in parts else XlsxScan(place)
        for name in filter(scan.needs, parts):
            if not is_plainly_packed(parts[name]):
                raise damaged_workbook(source.name)
            with old.open(parts[name]) as part:
                data = part.read(parts[name].file_size)
            if name.endswith(".rels"):
                data = data.replace(b"\\", b"/")
            if name != "mimetype":
                scan.read(name, data)
            new.writestr(name, data)
    return package.getvalue(), dict(scan.finish())


def _rows(values: Sequence[Sequence[object]], survey: SheetSurvey) -> list[GridRow]:
    rows = defaultdict[int, list[str | Spoiled]](lambda: [""] * survey.width)
    for number, row in enumerate(values):
        if row.count("") < len(row):
            rows[number][: len(row)] = map(_text, row)
    for (number, column), spoiled in survey.spoiled.items():
        rows[number][column] = spoiled
    for number, column in survey.merged:
        if 0 <= column < survey.width and number + 1 in rows and rows[number][column]:
            rows[number + 1][column] = MERGED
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
