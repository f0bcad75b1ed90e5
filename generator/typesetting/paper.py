"""Paper sizes with their margins, and the choices that a user makes for printing."""

from dataclasses import dataclass, replace

from generator.game.model.sizes import width_and_height
from generator.typesetting.shops import Shop

POINTS_PER_MM = 72 / 25.4
# In millimetres: from a pocket book to more than A3.
_WIDTHS, _HEIGHTS = (100, 330), (140, 450)
# A narrower book has smaller type, and one that is narrower still has a single column.
_LEAST_FULL_WIDTH, _LEAST_FOR_COLUMNS = 195, 168
# The depth of a running head or a folio, with the space that parts it from the text. At the foot
# that space holds the line that explains a page's signs.
_HEAD_ROOM, _FOOT_ROOM = 6, 12
# A letter's ink may overhang its line, and a justified line with dashes may run a millimetre over.
_OVERHANG = 1.6


@dataclass(frozen=True)
class Margins:
    """In millimetres. A bound page has the `gutter` added to its `side` at the binding."""

    top: float = 0
    side: float = 0
    bottom: float = 0
    gutter: float = 0

    @property
    def inner(self) -> float:
        return round(self.side + self.gutter, 3)


SHEET_MARGINS = Margins(*(points / POINTS_PER_MM for points in (30, 34, 40)))


@dataclass(frozen=True)
class Paper:
    """In millimetres. A small paper has no `column_gap`, as its book is set in one column.

    What runs off the page goes on for the `bleed`, and no text comes within `safe` of an edge.
    """

    title: str
    width: float
    height: float
    book_margins: Margins
    column_gap: float = 0
    bleed: float = 0
    safe: float = 0

    @property
    def is_small(self) -> bool:
        return not self.column_gap

    @property
    def has_small_type(self) -> bool:
        return self.width < _LEAST_FULL_WIDTH

    @property
    def points(self) -> tuple[float, float]:
        return self.width * POINTS_PER_MM, self.height * POINTS_PER_MM

    @property
    def text_points(self) -> tuple[float, float]:
        """The width and the height within a book's margins."""
        margins = self.book_margins
        width = self.width - margins.side - margins.inner
        return width * POINTS_PER_MM, (self.height - margins.top - margins.bottom) * POINTS_PER_MM

    @property
    def art_points(self) -> tuple[float, float]:
        """The size of what runs off all four edges, whichever side its page is on."""
        width = self.width + self.book_margins.gutter + 2 * self.bleed
        return width * POINTS_PER_MM, (self.height + 2 * self.bleed) * POINTS_PER_MM

    def turned(self) -> "Paper":
        return replace(self, width=self.height, height=self.width)

    def bound_by(self, shop: Shop, page_count: int) -> "Paper":
        """With margins that are no narrower than the shop asks of so thick a book."""
        old, safe = self.book_margins, shop.safe + _OVERHANG
        side = max(old.side, safe)
        inner = max(old.inner, shop.inner_margin(page_count) + _OVERHANG, side)
        top, bottom = max(old.top, safe + _HEAD_ROOM), max(old.bottom, safe + _FOOT_ROOM)
        lengths = (round(length, 2) for length in (top, side, bottom, inner - side))
        return replace(self, book_margins=Margins(*lengths), safe=round(safe, 2))

    def page_rule(self, margins: Margins, name: str = "") -> str:
        """The CSS for all pages, or for those of one `name`. It is a right-hand page's."""
        return (
            f"@page {name}{{size:{self.width}mm {self.height}mm;"
            f"margin:{margins.top}mm {margins.side}mm {margins.bottom}mm {margins.inner}mm}}"
        )

    def book_rules(self) -> str:
        """The CSS of a book's pages, with the lengths that its stylesheets read."""
        margins = self.book_margins
        lengths = {
            "paper": self.height,
            "paper-width": self.width,
            "top": margins.top,
            "side": margins.inner,
            "bottom": margins.bottom,
            "gap": self.column_gap,
            "bleed": self.bleed,
            "safe": self.safe,
        }
        variables = ";".join(f"--{name}:{length}mm" for name, length in lengths.items())
        # Running heads and folios are set in what is left of their margin.
        heads = (
            f"@{edge}-{place}{{margin-{edge}:{self.safe}mm;vertical-align:{edge}}}"
            for edge in ("top", "bottom")
            for place in ("left", "center", "right")
        )
        edges = f"bleed:{self.bleed}mm;{''.join(heads) if self.safe else ''}"
        return f"{self.page_rule(margins)}@page{{{edges}}}:root{{{variables}}}"


def _book_paper(title: str, width: float, height: float) -> Paper:
    """With margins in the proportions of A4's, but for the least that a folio needs."""
    top = round(min(18, max(12, height * 0.06)))
    margins = Margins(top, round(min(20, max(10, width * 0.082)), 1), top + 4, 4)
    gap = 0 if width < _LEAST_FOR_COLUMNS else 6 if width < _LEAST_FULL_WIDTH else 7
    return Paper(title, round(width, 3), round(height, 3), margins, gap)


A4 = Paper("A4", 210, 297, Margins(18, 16, 20, 4), 7)
# Letter is shorter. With these margins it holds about as much, so chapters end alike.
LETTER = Paper("Letter", 215.9, 279.4, Margins(14, 16, 17, 4), 7)
A5 = Paper("A5", 148, 210, Margins(13, 12, 17, 4))
_OTHERS = _book_paper("B5", 176, 250), _book_paper("Digest", 139.7, 215.9)
PAPERS = {paper.title.lower(): paper for paper in (A4, LETTER, A5, *_OTHERS)}
HOME_PAPERS = A4, LETTER
BOOKLET_PAGE = A5


def named_paper(width: float, height: float) -> Paper | None:
    """The one of this size in millimetres, if it has a name."""
    near = (p for p in PAPERS.values() if abs(p.width - width) + abs(p.height - height) < 0.2)
    return next(near, None)


def parse_paper(text: str) -> Paper:
    """A name, or a width and a height. Raises ValueError, which says what to write."""
    written = text.strip().lower()
    if written in PAPERS:
        return PAPERS[written]
    sizes = {size for unit in ("mm", "cm", "in") if (size := width_and_height(written, unit))}
    if not sizes:
        names = ", ".join(PAPERS)
        raise ValueError(f'"{text}" is no paper. Write {names}, or a size like 6x9in or 170x240mm.')
    possible = [size for size in sizes if _is_book_size(*size)]
    if not possible:
        raise ValueError(
            f'"{text}" is too small or too large. A book is {_WIDTHS[0]} to {_WIDTHS[1]} mm wide'
            f" and {_HEIGHTS[0]} to {_HEIGHTS[1]} mm high."
        )
    if len(possible) > 1:
        raise ValueError(f'"{text}" may be in centimetres or in inches. Add cm or in.')
    width, height = possible[0]
    return named_paper(width, height) or _book_paper(f"{width:g} × {height:g} mm", width, height)


def _is_book_size(width: float, height: float) -> bool:
    return _WIDTHS[0] <= width <= _WIDTHS[1] and _HEIGHTS[0] <= height <= _HEIGHTS[1]


@dataclass(frozen=True)
class PrintOptions:
    """`paper` is the book's, and `home_paper` what is in the user's printer, if they have said."""

    paper: Paper = A4
    ink_saver: bool = False
    booklet: bool = False
    home_paper: Paper | None = None
    shop: Shop | None = None

    @property
    def full_size_paper(self) -> Paper:
        """For what is never printed small: sheets, handouts, and a booklet's own sheets."""
        return self.home_paper or (self.paper if self.paper in HOME_PAPERS else A4)

    @property
    def screen_paper(self) -> Paper:
        return A5 if self.paper == A5 and not self.home_paper else self.full_size_paper
