"""XLSX and ODS: what spreadsheets do to cells, and what a packed file may hide."""

import datetime
import io
import zipfile

import pytest
import xlsxwriter

from generator.common.limits import FILE_BYTES
from generator.reading.rosters.cells import limits
from tests.generator.reading.rosters.support import read

ROWS = [["name", "might", "motto"], ["Ada", 3, None]]
ADA = {"name": "Ada", "might": 3}
TWIN = '<sheet name="Twin" sheetId="2" r:id="rId1"/></sheets>'
SHEET = "xl/worksheets/sheet1.xml"


def workbook(change=lambda book, sheet: None, rows=ROWS):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "default_date_format": "d.m"}) as book:
        change(book, filled(book, "Party", rows))
    return data.getvalue()


def filled(book, name, rows):
    sheet = book.add_worksheet(name)
    for number, row in enumerate(rows):
        sheet.write_row(number, 0, row)
    return sheet


def packed(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return data.getvalue()


def edited(data, part, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = {name: package.read(name).decode() for name in package.namelist()}
    assert old in parts[part]
    return packed(parts | {part: parts[part].replace(old, new)})


def ods_cell(text, more=""):
    return (
        f'<table:table-cell office:value-type="string" {more}>'
        f"<text:p>{text}</text:p></table:table-cell>"
    )


def ods(cells, repeats=1):
    spaces = " ".join(
        f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calcext")
    )
    content = f"""<office:document-content {spaces}><office:body><office:spreadsheet>
    <table:table table:name="Party">
    <table:table-row>{ods_cell("name")}{ods_cell("motto")}</table:table-row>
    <table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>
    <table:table-row table:number-rows-repeated="1048000">
    <table:table-cell table:number-columns-repeated="16384"/></table:table-row>
    </table:table></office:spreadsheet></office:body></office:document-content>"""
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": "".join(line.strip() for line in content.splitlines()),
            "META-INF/manifest.xml": "<manifest/>",
        }
    )


def test_a_table_anywhere_on_its_sheet():
    rows = [[], ["", "Saturday"], [], ["", " Имя", "МОЩЬ", "sworn"], [], ["", 7, "3,0", True]]
    assert read(workbook(rows=rows), ".xlsx").clean == [{"name": "7", "might": 3, "sworn": True}]


def test_the_format_is_known_by_content():
    assert read(workbook(), ".csv").clean == [ADA]
    assert read("name,might\nAda,3", ".xlsx").clean == [ADA]


def test_several_sheets():
    def more(book, _):
        filled(book, "Prices", [["name", "cost"], ["Rope", 2]])
        filled(book, "Foes", [["Мощь", "Имя"], [5, "Ogre"]])
        filled(book, "Old", ROWS).hide()
        book.add_worksheet("Empty")

    reading = read(workbook(more), ".xlsx")
    assert reading.entries == [ADA, {"name": "Ogre", "might": 5}]
    prices, old = reading.warnings
    assert 'sheet "Prices"' in prices and 'sheet "Old": warning: This sheet is hidden' in old


def test_a_calculated_formula_is_its_result():
    data = workbook(lambda _, sheet: sheet.write_formula("B2", "=1+2", None, 3))
    assert read(data, ".xlsx").clean == [ADA]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _, sheet: sheet.write("B2", datetime.date(2026, 4, 3)), "date"),
        (lambda _, sheet: sheet.write("B2", 2.5), "not a whole number"),
        (lambda _, sheet: sheet.write_formula("B2", "=1/0", None, "#DIV/0!"), "error #DIV/0!"),
        (lambda _, sheet: sheet.write_formula("B2", "=1+2"), "without its result"),
        (lambda _, sheet: sheet.write_formula("B2", "=1+2", None, ""), "without its result"),
    ],
)
def test_spoiled_cells(change, cause):
    error = read(workbook(change), ".xlsx").error
    assert 'party.xlsx, sheet "Party", row 2, column B' in error and cause in error


def test_a_date_in_a_text_is_kept_with_a_warning():
    reading = read(workbook(lambda _, sheet: sheet.write("C2", datetime.date(2026, 4, 3))), ".xlsx")
    assert reading.entries[0]["motto"] == "2026-04-03" and "date" in reading.warning


def test_a_cell_merged_over_two_characters():
    data = workbook(lambda _, sheet: sheet.merge_range("C2:C3", "Onward"), [*ROWS, ["Bo", 1]])
    assert "row 3, column C (motto): error: This cell is merged" in read(data, ".xlsx").error


def test_headers_merged_over_two_rows():
    def merge(_, sheet):
        sheet.merge_range("A1:A2", "Name")
        sheet.merge_range("B1:C1", "Numbers")

    reading = read(workbook(merge, [[], ["", "Might", "Armour"], ["Ada", 3, 1]]), ".xlsx")
    assert reading.clean == [ADA | {"armour": 1}] and "rows 1 to 2" in reading.notice


def test_a_row_of_sum_formulas():
    rows = [*ROWS, ["Bo", 2], ["Party"]]
    data = workbook(lambda _, sheet: sheet.write_formula("B4", "=SUM(B2:B3)", None, 5), rows)
    reading = read(data, ".xlsx")
    assert (
        reading.names == ["Ada", "Bo"] and "row 4: warning: This row of totals" in reading.warning
    )


def test_empty_tick_boxes_under_the_last_character():
    reading = read(workbook(rows=[["name", "sworn"], ["Ada", True], *[["", False]] * 30]), ".xlsx")
    assert reading.clean == [{"name": "Ada", "sworn": True}] and "FALSE" in reading.notice


def test_parts_named_with_backslashes():
    with zipfile.ZipFile(io.BytesIO(workbook())) as package:
        parts = {name.replace("/", "\\"): package.read(name) for name in package.namelist()}
    assert read(packed(parts), ".xlsx").clean == [ADA]


def test_a_roster_in_an_archive():
    table = "name,might\nAda,3\n"
    assert read(packed({"a/Form.csv": table, "__MACOSX/._Form.csv": "x"}), ".zip").clean == [ADA]
    assert read(packed({"party.xlsx": workbook()}), ".zip").clean == [ADA]
    error = read(packed({"Form.csv": table + "Bo,x"}), ".csv.zip").error
    assert error.replace("\\", "/").startswith("party.csv.zip/Form.csv:3")


def test_ods_cells():
    assert read(ods(ods_cell("Imp"), 2), ".ods").entries == [{"name": "Imp"}] * 2
    broken = ods_cell("#NAME?", 'calcext:value-type="error"')
    assert "error #NAME?" in read(ods(ods_cell("Imp") + broken), ".ods").error
    formula = '<table:table-cell table:formula="of:=1+1"/>'
    assert "without its result" in read(ods(ods_cell("Imp") + formula), ".ods").error


def test_formatting_far_away_is_harmless():
    data = workbook(lambda book, s: s.write_blank("XFD1048576", None, book.add_format({"bold": 1})))
    assert read(data, ".xlsx").clean == [ADA]


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: workbook(lambda _, sheet: sheet.write("XFD1048576", 1)), "reach XFD1048576"),
        (lambda: workbook(rows=[["x" * 32_000] * 40] * 40), "characters of text"),
        (lambda: packed({SHEET: b" " * (limits.UNPACKED_BYTES + 1)}), "100 MB when unpacked"),
        (lambda: packed({f"{n}.xml": "" for n in range(limits.WORKBOOK_PARTS + 1)}), "parts"),
        (lambda: ods(ods_cell("Imp"), 10**9), "more than a roster may span"),
        (lambda: ods(ods_cell("Imp"), 900_000), "50,000 characters"),
        (lambda: ods(ods_cell("x", 'table:number-columns-repeated="999999999"')), "may span"),
        (lambda: ods(ods_cell('<text:s text:c="9999999999"/>')), "characters of text"),
        (lambda: edited(workbook(), SHEET, "<worksheet", "<!DOCTYPE x><worksheet"), "damaged"),
        (lambda: edited(workbook(), SHEET, "</sheetData>", ""), "damaged"),
        (lambda: edited(workbook(), "xl/workbook.xml", "</sheets>", TWIN), "damaged"),
        (lambda: ods(ods_cell("<table:table/>")), "damaged"),
        (lambda: workbook()[:-200], "damaged"),
        (lambda: packed({"word/document.xml": "<a/>"}), "neither XLSX nor ODS"),
        (lambda: packed({"a.csv": "name", "b.csv": "name"}), "holds 2 files"),
        (lambda: packed({"a.csv": b" " * (FILE_BYTES + 1)}), "50 MB when unpacked"),
        (lambda: packed({"a.csv": "name"}).replace(b"a.csv", b"b.csv", 1), "archive is damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old XLS"),
    ],
)
def test_refusals(make, error):
    assert error in read(make(), ".xlsx").error
