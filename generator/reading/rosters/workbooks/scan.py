"""What the scans of XLSX and ODS share: streaming XML, within limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

from generator.common.problems import Failure, Place, failure
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import Spoiled
from generator.reading.rosters.files.grids import column_letters

Position = tuple[int, int]

UNCALCULATED = Spoiled(
    "This formula was saved without its result.",
    "Recalculate the workbook in a spreadsheet program and save it, or type the value.",
)
_DEPTH = 100


@dataclass
class SheetSurvey:
    """Positions are rows and columns from 0. `merged` cells stretch over the rows below."""

    spoiled: dict[Position, Spoiled] = field(default_factory=dict)
    merged: list[Position] = field(default_factory=list)
    height: int = 0
    width: int = 0


def damaged_workbook(file: str) -> Failure:
    cause = "This workbook is damaged, or is neither XLSX nor ODS."
    return failure(Place(file), cause, "Open it in a spreadsheet program, and save it as XLSX.")


class Scan:
    def __init__(self, place: Place) -> None:
        self.place, self.part = place, ""
        self.sheets: dict[str, SheetSurvey] = {}
        self.sheet = SheetSurvey()
        self.row = self.column = 0
        self.texts: list[str] = []
        self._elements = self._depth = self._area = self._length = 0

    def read(self, part: str, data: bytes) -> None:
        self.part = part
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self.texts.append
        parser.Parse(data, True)

    def needs(self, part: str) -> bool:
        raise NotImplementedError

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        raise NotImplementedError

    def finish(self) -> Mapping[str, SheetSurvey]:
        return self.sheets

    def reach(self, row: int, column: int) -> None:
        """Note that the sheet has a value as far out as this."""
        sheet = self.sheet
        if row < sheet.height and column < sheet.width:
            return
        self._area -= sheet.height * sheet.width
        sheet.height, sheet.width = max(sheet.height, row + 1), max(sheet.width, column + 1)
        self._area += sheet.height * sheet.width
        if self._area > limits.CELLS or column >= limits.COLUMNS:
            corner = f"{column_letters(min(sheet.width, limits.COLUMNS) - 1)}{sheet.height}"
            cause = f"Its values reach {corner}, which is more than a roster may span."
            fix = f"Clear stray cells far from the table, or split it: {limits.CELLS:,} cells fit."
            raise failure(self.place, cause, fix)

    def count_text(self, length: int) -> None:
        self._length += length
        if self._length > limits.TOTAL_TEXT:
            raise limits.too_large(self.place, f"{limits.TOTAL_TEXT:,} characters of text")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        if self._elements > limits.WORKBOOK_ELEMENTS or self._depth > _DEPTH:
            raise limits.too_large(
                self.place, f"{limits.WORKBOOK_ELEMENTS:,} cells and other elements"
            )
        self.start(tag, attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self.end(tag)

    def _refuse_entities(self, *_: object) -> NoReturn:
        raise damaged_workbook(self.place.file)
