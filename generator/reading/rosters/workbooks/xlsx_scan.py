"""The extent and the spoiled cells of an XLSX workbook."""

import re
from collections import Counter
from collections.abc import Mapping

from generator.common.problems import Place
from generator.reading.rosters.cells import limits
from generator.reading.rosters.files.delimited import spreadsheet_error
from generator.reading.rosters.workbooks.scan import UNCALCULATED, Position, Scan, SheetSurvey


def _position(reference: str) -> Position:
    found = re.match(r"\$?([A-Za-z]{1,7})\$?(\d{1,10})", reference)
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


class XlsxScan(Scan):
    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._relations: dict[str, str] = {}
        self._targets: dict[str, str] = {}
        self._shared: dict[str, list[int]] = {}
        self._uses = Counter[int]()
        self._zeros: list[tuple[SheetSurvey, Position]] = []
        self._is_stale = self._has_formula = self._has_content = False
        self._kind = self._value = ""

    def needs(self, part: str) -> bool:
        return not re.search("theme/|drawings/|charts/|pivot|calcChain|docProps/|comments", part)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c":
            if "r" in attributes:
                self.row, self.column = _position(attributes["r"])
            self._kind, self._value = attributes.get("t", ""), ""
            self._has_formula = self._has_content = False
        elif tag in ("v", "si"):
            self.texts.clear()
        elif tag == "f":
            self._has_formula = True
        elif tag == "is":
            self._has_content = True
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, 0
        elif tag == "sheetData":
            self.sheet, self.row = self.sheets.setdefault(self.part, SheetSurvey()), -1
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            if _position(last or first)[0] > _position(first)[0]:
                self.sheet.merged.append(_position(first))
        elif tag == "sheet":
            ids = (value for key, value in attributes.items() if key.endswith(":id"))
            self._relations[attributes["name"]] = next(ids, "")
        elif tag == "Relationship" and self.part.endswith("workbook.xml.rels"):
            self._targets[attributes["Id"]] = attributes["Target"]
        elif tag == "calcPr":
            self._is_stale = attributes.get("fullCalcOnLoad") in ("1", "true")
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > limits.WORKBOOK_ELEMENTS:
            raise ValueError(tag)

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "v":
            self._value, self._has_content = "".join(self.texts), True
        elif tag == "si":
            self._shared.setdefault(self.part, []).append(sum(map(len, self.texts)))
        elif tag == "c":
            self._end_cell((self.row, self.column))
            self.column += 1

    def _end_cell(self, position: Position) -> None:
        if self._has_content or self._has_formula:
            self.reach(*position)
        if self._kind == "e":
            self.sheet.spoiled[position] = spreadsheet_error(self._value[:20])
        elif self._kind == "s" and self._value:
            self._uses[int(self._value)] += 1
        elif self._has_formula and not self._value and not (self._kind and self._has_content):
            self.sheet.spoiled[position] = UNCALCULATED
        elif self._has_formula and self._value == "0":
            self._zeros.append((self.sheet, position))

    def finish(self) -> Mapping[str, SheetSurvey]:
        for lengths in self._shared.values():
            self.count_text(sum(length * self._uses[index] for index, length in enumerate(lengths)))
        # Libraries write 0 for a formula's result, and ask for a calculation on opening.
        for sheet, position in self._zeros if self._is_stale else ():
            sheet.spoiled[position] = UNCALCULATED
        parts = {part.removeprefix("xl/"): sheet for part, sheet in self.sheets.items()}
        named = {}
        for name, id_ in self._relations.items():
            part = self._targets.get(id_, "").lstrip("/").removeprefix("xl/")
            if part in parts:
                named[name] = parts.pop(part)
        return named
