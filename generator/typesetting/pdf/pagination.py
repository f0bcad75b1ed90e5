"""Plates in their order, which gives everything on them its page in the whole document."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from generator.common.problems import Place, Problem
from generator.typesetting.pdf.origins import origin_place
from generator.typesetting.pdf.page_numbers import LAST_PAGE, THIS_PAGE, PageNumbers
from generator.typesetting.pdf.plate import Bookmark, Finding, Plate, Spot
from generator.typesetting.pdf.printed import FaultMark, PageNotes, Printed


class Pagination:
    """`starts` has the count of pages before each plate. In `spots`, too, pages count from 0."""

    def __init__(self, plates: Sequence[Plate]) -> None:
        self.plates = plates
        *self.starts, self.page_count = accumulate((len(p.pages) for p in plates), initial=0)
        self.spots: dict[str, Spot] = {}
        for plate, start in self._placed():
            for id_, (page, x, y) in plate.anchors.items():
                self.spots.setdefault(id_, Spot(start + page, x, y))

    def number(self, id_: str) -> str:
        """Of the page that an id is on, as it is printed."""
        return str(self.spots[id_].page + 1) if id_ in self.spots else "?"

    def numbers(self, plate: Plate, start: int) -> PageNumbers:
        def page_of(target: str, page: int) -> str:
            if target == THIS_PAGE:
                return str(start + page + 1)
            return str(self.page_count) if target == LAST_PAGE else self.number(target)

        return PageNumbers(plate.lines, plate.figures, plate.lists, page_of)

    def bookmarks(self) -> Iterator[Bookmark]:
        for plate, start in self._placed():
            for each in plate.bookmarks:
                yield each._replace(spot=each.spot._replace(page=start + each.spot.page))

    def printed(self, pdf: bytes, name: str) -> Printed:
        """`name` is the document's, for messages."""
        # One report for each source line and kind of fault is enough to find it by.
        problems: dict[tuple[Place, str], Problem] = {}
        marks: list[list[FaultMark]] = [[] for _ in range(self.page_count)]
        for source, page, cause, fix, severity, area in self._findings():
            place = origin_place(source, name if page is None else f"{name}, page {page + 1}")
            kind = cause if page is None and not source else fix
            problems.setdefault((place, kind), Problem(place, cause, fix, severity))
            if page is not None:
                marks[page].append(FaultMark(area, cause, severity))
        pages = [page for plate in self.plates for page in plate.pages]
        return Printed(
            pdf,
            self.page_count,
            {id_: spot.page + 1 for id_, spot in self.spots.items()},
            [
                replace(b, page=start + b.page)
                for plate, start in self._placed()
                for b in plate.boxes
            ],
            list(problems.values()),
            [PageNotes(p.look, p.files, own) for p, own in zip(pages, marks, strict=True)],
            [
                picture._replace(page=start + picture.page + 1)
                for plate, start in self._placed()
                for picture in plate.pictures
            ],
        )

    def _findings(self) -> Iterator[Finding]:
        for plate, start in self._placed():
            dead = [fault for id_, fault in plate.cited.items() if id_ not in self.spots]
            for each in [*dead, *plate.findings]:
                yield each if each.page is None else each._replace(page=start + each.page)

    def _placed(self) -> Iterator[tuple[Plate, int]]:
        return zip(self.plates, self.starts, strict=True)
