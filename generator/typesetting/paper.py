"""Paper sizes with their margins, and the choices that a user makes for printing."""

from dataclasses import dataclass, replace

POINTS_PER_MM = 72 / 25.4


@dataclass(frozen=True)
class Margins:
    """In millimetres."""

    top: float = 0
    side: float = 0
    bottom: float = 0


SHEET_MARGINS = Margins(*(points / POINTS_PER_MM for points in (30, 34, 40)))


@dataclass(frozen=True)
class Paper:
    """In millimetres. A small paper has no `column_gap`, as its book is set in one column."""

    title: str
    width: float
    height: float
    book_margins: Margins
    column_gap: float = 0

    @property
    def is_small(self) -> bool:
        return not self.column_gap

    @property
    def points(self) -> tuple[float, float]:
        return self.width * POINTS_PER_MM, self.height * POINTS_PER_MM

    def turned(self) -> "Paper":
        return replace(self, width=self.height, height=self.width)

    def page_rule(self, margins: Margins, name: str = "") -> str:
        """The CSS for all pages, or for those of one `name`."""
        return (
            f"@page {name}{{size:{self.width}mm {self.height}mm;"
            f"margin:{margins.top}mm {margins.side}mm {margins.bottom}mm}}"
        )


A4 = Paper("A4", 210, 297, Margins(18, 18, 20), 7)
# Letter is shorter. With these margins it holds about as much, so chapters end alike.
LETTER = Paper("Letter", 215.9, 279.4, Margins(14, 18, 17), 7)
A5 = Paper("A5", 148, 210, Margins(13, 14, 17))
PAPERS = {paper.title.lower(): paper for paper in (A4, LETTER, A5)}
BOOKLET_PAGE = A5


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = A4
    ink_saver: bool = False
    booklet: bool = False

    @property
    def full_size_paper(self) -> Paper:
        """For what is never printed small: sheets, handouts, and a booklet's own sheets."""
        return A4 if self.paper.is_small else self.paper
