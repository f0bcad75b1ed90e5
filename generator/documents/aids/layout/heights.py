"""Pieces as HTML, and their heights, which one trial layout finds for many at once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.documents.aids.layout.pieces import Body, Piece, PlacedPiece, Setting
from generator.typesetting.measures import BOX_PADDING
from generator.typesetting.press import Press

# In points.
_BOX_INSET, _CITATION = 2 * BOX_PADDING, 30
_LEAST_PADDING = 1.1
_STYLES = "base.css", "text.css", "tables.css", "aids.css", "aids-cards.css"
_ENDLESS_PAGE = "@page{size:1000pt 1000000pt;margin:0}"


@dataclass(frozen=True)
class Measure:
    """A piece's height before any padding is added, and how many of its rows can be padded."""

    height: float
    rows: int


class Measurer:
    """Writes pieces as HTML, and remembers their heights. `name` is the document's file."""

    def __init__(self, press: Press, name: str) -> None:
        self.press, self.name = press, name
        self._bodies: dict[tuple[Piece, Setting], Body] = {}
        self._heights: dict[tuple[Piece, Setting], float] = {}

    def styles(self, page: str) -> Markup:
        return self.press.print_styles(*_STYLES, page=page)

    def measure(self, wanted: Iterable[tuple[Piece, Setting]]) -> None:
        new = [key for key in dict.fromkeys(wanted) if key not in self._heights]
        if not new:
            return
        pieces = [self._html(*key, 0, "") for key in new]
        html = self.press.render(
            "aids/trial.html", name=self.name, styles=self.styles(_ENDLESS_PAGE), pieces=pieces
        )
        self._heights |= dict.fromkeys(new, 0.0)
        for box in self.press.measure(html, self.name).boxes:
            self._heights[new[int(box.attributes["data-box"])]] += box.height

    def of(self, piece: Piece, setting: Setting) -> Measure:
        return Measure(self._heights[piece, setting], self._body(piece, setting).rows)

    def fits(self, piece: Piece, setting: Setting) -> bool:
        return piece.content.fits(_inner(piece, setting))

    def halves(self, piece: Piece, setting: Setting) -> list[Piece]:
        """A piece in parts, each under its heading; none if it cannot be split."""
        continued = f" ({self.press.words.ui('continued')})"
        later = piece.title.removesuffix(continued) + continued if piece.title else ""
        return [
            replace(piece, content=content, title=later if number else piece.title)
            for number, content in enumerate(piece.content.halves(_inner(piece, setting)))
        ]

    def html(self, placed: PlacedPiece) -> Markup:
        position = f"left:{placed.x:.2f}pt;top:{placed.y:.2f}pt;height:{placed.height:.2f}pt;"
        return self._html(placed.piece, placed.setting, placed.padding, position)

    def _html(self, piece: Piece, setting: Setting, padding: float, position: str) -> Markup:
        style = (
            f"{position}width:{setting.width:.2f}pt;font-size:{setting.size}pt;"
            f"--least:{setting.least}pt;--pad:{_LEAST_PADDING + padding / 2:.3f}pt"
        )
        # A formula that a line can hold goes under its heading whole, rather than break beside it.
        aside = self.press.fonts.width(piece.aside.striptags(), setting.size, bold=True)
        return self.press.render(
            "aids/piece.html",
            piece=piece,
            body=self._body(piece, setting).html,
            style=style,
            is_aside_whole=aside < _inner(piece, setting).width - _CITATION,
        )

    def _body(self, piece: Piece, setting: Setting) -> Body:
        if (piece, setting) not in self._bodies:
            self._bodies[piece, setting] = Body(Markup())
            with self.press.words.collecting(piece.place):
                self._bodies[piece, setting] = piece.content.body(_inner(piece, setting))
        return self._bodies[piece, setting]


def _inner(piece: Piece, setting: Setting) -> Setting:
    return replace(setting, width=setting.width - _BOX_INSET) if piece.boxed else setting
