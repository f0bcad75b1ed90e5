"""Pieces as HTML, and their heights, which one trial layout finds for many at once."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from generator.documents.aids.layout.frames import ContentFrame
from generator.documents.aids.layout.pieces import Body, Piece, Setting, Stack
from generator.typesetting.measures import PANEL_MARGIN
from generator.typesetting.pdf.printed import Box
from generator.typesetting.press import Press
from generator.typesetting.signs import with_signs_raised

# In points.
_CITATION, _LEAST_PADDING = 30, 1.1
_STRETCH_STEPS = 2**14
_STYLES = (
    "base.css",
    "text.css",
    "tables.css",
    "art.css",
    "aids.css",
    "aids-cards.css",
    "aids-decks.css",
)
# A layout holds all of its pieces in memory at once.
_MOST_IN_A_TRIAL = 150
# These pages have no margins of their own, so the line that explains signs is drawn up into them.
_LEGEND_PLACE = (
    f"@page{{@sign-legend{{margin-top:{-PANEL_MARGIN - 5:.2f}pt;"
    f"padding-left:{PANEL_MARGIN:.2f}pt}}}}"
)
_ENDLESS_PAGE = "@page{size:1000pt 1000000pt;margin:0}"


class Measurer:
    """Writes pieces as HTML, and finds their heights. `name` is the document's file."""

    def __init__(self, press: Press, name: str) -> None:
        self.press, self.name = press, name

    def styles(self, page: str) -> Markup:
        return self.press.print_styles(*_STYLES, page=page + _LEGEND_PLACE, file=self.name)

    def measure(self, wanted: Iterable[tuple[Piece, Setting]]) -> None:
        new = [(p, setting) for p, setting in dict.fromkeys(wanted) if setting not in p.heights]
        for piece, setting in new:
            piece.bodies[setting], piece.heights[setting] = Body(Markup()), 0.0
            with self.press.words.collecting(piece.place):
                piece.bodies[setting] = piece.content.body(piece.inner(setting))
        for (piece, setting), boxes in zip(new, self.trials(new), strict=True):
            piece.heights[setting] = sum(box.height for box in boxes if box.attributes["data-box"])

    def trials(self, pieces: Sequence[tuple[Piece, Setting]]) -> Iterator[list[Box]]:
        """For each piece that has its body, its own box and then any marked boxes within it."""
        for start in range(0, len(pieces), _MOST_IN_A_TRIAL):
            batch = [self._html(*each, 0, "") for each in pieces[start : start + _MOST_IN_A_TRIAL]]
            html = self.press.render(
                "aids/trial.html", name=self.name, styles=self.styles(_ENDLESS_PAGE), pieces=batch
            )
            found: list[list[Box]] = [[] for _ in batch]
            number = 0
            for box in self.press.measure(html, self.name).boxes:
                number = int(box.attributes["data-box"] or number)
                found[number].append(box)
            yield from found

    def placed(
        self, frame: ContentFrame, stack: Stack, x: float = 0, y: float = 0
    ) -> Iterator[Markup]:
        """Measured pieces at their positions, with their rows padded to reach the frame's foot."""
        unit, steps = frame.most_stretch / _STRETCH_STEPS, range(1, _STRETCH_STEPS)
        stretch = unit * bisect_right(
            steps, frame.height, key=lambda step: frame.height_of(stack, unit * step)
        )
        for item in stack:
            height = frame.height_of([item], stretch)
            if isinstance(item, Piece):
                position = f"left:{x:.2f}pt;top:{y:.2f}pt;height:{height:.2f}pt;"
                yield self._html(item, frame.setting, item.content.most_padding * stretch, position)
            else:
                left = x
                for column, inner in frame.columns(item):
                    yield from self.placed(replace(column, height=height), inner, left, y)
                    left += column.width + frame.gutter
            y += height + frame.gap_at(stretch)

    def _html(self, piece: Piece, setting: Setting, padding: float, position: str) -> Markup:
        style = (
            f"{position}width:{setting.width:.2f}pt;font-size:{setting.size}pt;"
            f"--least:{setting.least}pt;--pad:{_LEAST_PADDING + padding / 2:.3f}pt"
        )
        # A formula that a line can hold goes under its heading whole, rather than break beside it.
        aside = self.press.fonts.width(piece.aside.striptags(), setting.size, bold=True)
        html = self.press.render(
            "aids/piece.html",
            piece=piece,
            body=piece.bodies[setting].html,
            style=style,
            is_aside_whole=aside < piece.inner(setting).width - _CITATION,
        )
        return with_signs_raised(html)
