"""The extent and the spoiled cells of an ODS workbook."""

from collections.abc import Mapping

from generator.common.problems import Place
from generator.reading.rosters.cells import limits
from generator.reading.rosters.files.delimited import spreadsheet_error
from generator.reading.rosters.workbooks.scan import UNCALCULATED, Scan, SheetSurvey


class OdsScan(Scan):
    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._rows, self._spaces, self._filled = 1, 0, 0
        self._in_table = False
        self._cell: dict[str, str] = {}

    def needs(self, part: str) -> bool:
        return part in ("mimetype", "content.xml", "META-INF/manifest.xml")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self._cell, self._spaces = attributes, 0
            self.texts.clear()
        elif tag == "table:table-row":
            self._rows, self.column = _count(attributes, "table:number-rows-repeated"), 0
        elif tag == "table:table":
            if self._in_table:
                raise ValueError("A table lies within a table.")
            self._in_table = True
            self.sheet = self.sheets[attributes.get("table:name", "")] = SheetSurvey()
            self.row = 0
        elif tag == "text:s":
            self._spaces += _count(attributes, "text:c")

    def end(self, tag: str) -> None:
        if tag == "table:table":
            self._in_table = False
        elif tag == "table:table-row":
            self.row += self._rows
            self._filled += self._rows if self.sheet.height == self.row else 0
            limits.require_few_characters(self._filled - limits.TITLE_ROWS, self.place)
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            columns = _count(self._cell, "table:number-columns-repeated")
            if any("value" in key or key == "table:formula" for key in self._cell):
                self.reach(self.row + self._rows - 1, self.column + columns - 1)
                length = sum(map(len, [*self.texts, *self._cell.values()])) + self._spaces
                self.count_text(length * columns * self._rows)
                self._judge(columns)
            self.column += columns

    def _judge(self, columns: int) -> None:
        cell, text = self._cell, "".join(self.texts).strip()
        if _count(cell, "table:number-rows-spanned") > 1:
            self.sheet.merged.append((self.row, self.column))
        if cell.get("calcext:value-type") == "error":
            spoiled = spreadsheet_error(text[:20])
        elif "table:formula" in cell and "office:value-type" not in cell:
            spoiled = UNCALCULATED
        else:
            return
        for row in range(self.row, self.row + self._rows):
            for column in range(self.column, self.column + columns):
                self.sheet.spoiled[row, column] = spoiled


def _count(attributes: Mapping[str, str], key: str) -> int:
    if (count := int(attributes.get(key, 1))) < 0:
        raise ValueError(key)
    return count
