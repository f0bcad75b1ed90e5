"""Cards laid on paper: where each lies, where its back lies, and where to cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup, escape

from generator.documents.aids.layout.frames import CardSpread, FilledPage
from generator.documents.aids.layout.heights import Measurer
from generator.typesetting import measures
from generator.typesetting.drawing.canvas import Canvas, Pen, polyline
from generator.typesetting.palette import INK, RULE
from generator.typesetting.paper import POINTS_PER_MM, Paper
from generator.typesetting.press import Press
from generator.typesetting.signs import legend_html, with_signs_raised

# In points. A printer leaves a margin of the paper blank.
_MARGIN, _MARK, _SHORTEST_MARK = (each * POINTS_PER_MM for each in (6, 5, 1.5))
_TITLE_PADDING, _TITLE_SIZE, _TWO_LINES, _SMALLEST_TITLE = 16, 14, 9, 7
_CAPTION_SIZE, _CAPTION_SPACING = 7, 0.08
_FEWEST_NOTE_LINES = 3


@dataclass(frozen=True)
class CardGrid:
    """As many cards of one size as a sheet holds, in its middle. Lengths are in points."""

    paper: Paper
    width: float
    height: float

    @property
    def across(self) -> int:
        return int((self.paper.points[0] - 2 * (_MARGIN + _SHORTEST_MARK)) // self.width)

    @property
    def down(self) -> int:
        return int((self.paper.points[1] - 2 * (_MARGIN + _SHORTEST_MARK)) // self.height)

    def corner(self, index: int) -> tuple[float, float]:
        (row, column), (width, height) = divmod(index, self.across), self.paper.points
        left, top = (width - self.across * self.width) / 2, (height - self.down * self.height) / 2
        return left + column * self.width, top + row * self.height

    def back_corner(self, index: int) -> tuple[float, float]:
        """On the other side of the sheet, once it is turned over its long edge."""
        x, y = self.corner(index)
        return self.paper.points[0] - x - self.width, y

    def cut_marks(self, press: Press) -> Markup:
        """Faint lines between the cards, which go on as dark marks into the margin."""
        canvas, (left, top) = Canvas(Pen(press.fonts, press.palette)), self.corner(0)
        right, bottom = left + self.across * self.width, top + self.down * self.height
        sideways, upward = (min(_MARK, edge - _MARGIN) for edge in (left, top))
        lines = marks = ""
        for x in (left + step * self.width for step in range(self.across + 1)):
            lines += polyline([(x, top), (x, bottom)])
            marks += polyline([(x, top - upward), (x, top)])
            marks += polyline([(x, bottom), (x, bottom + upward)])
        for y in (top + step * self.height for step in range(self.down + 1)):
            lines += polyline([(left, y), (right, y)])
            marks += polyline([(left - sideways, y), (left, y)])
            marks += polyline([(right, y), (right + sideways, y)])
        canvas.path(lines, stroke=RULE, width=0.4)
        canvas.path(marks, stroke=INK, width=0.5)
        return canvas.svg(right + left, bottom + top, press.words.ui("cut_marks"), "cut-marks")


@dataclass(frozen=True)
class CardSheet:
    """Each of its cards is a spread, and the index of one of that spread's pages."""

    grid: CardGrid
    cards: Sequence[tuple[CardSpread, int]]

    def fronts(self, measurer: Measurer) -> list[dict[str, object]]:
        """The values that a template sets each card with."""
        return [
            _front(measurer, card, number, *self.grid.corner(index))
            for index, (card, number) in enumerate(self.cards)
        ]


def card_sheets(cards: Iterable[CardSpread], paper: Paper) -> Iterator[CardSheet]:
    """Fitted cards, in their order. Another size starts another sheet."""
    for size, run in groupby(cards, lambda card: card.size):
        grid = CardGrid(paper, *size)
        faces = [(card, number) for card in run for number in range(len(card.pages))]
        count = grid.across * grid.down
        for start in range(0, len(faces), count):
            yield CardSheet(grid, faces[start : start + count])


def fitted_title(press: Press, title: str, width: float) -> tuple[str, float]:
    """With the type size that keeps it on one line of a card, or on two. A longer one is cut."""
    room, fonts = width - 2 * measures.CARD_MARGIN - _TITLE_PADDING, press.fonts
    size = room / (fonts.width(title, 1, "headings") or 1)
    if size >= _TWO_LINES:
        return title, round(min(_TITLE_SIZE, size), 1)
    for size in range(_TWO_LINES, _SMALLEST_TITLE - 1, -1):
        if _takes_two_lines(press, title, room / size):
            return title, size
    return _shortened(press, title, room, _TWO_LINES), _TWO_LINES


def _takes_two_lines(press: Press, title: str, room: float) -> bool:
    words = title.split(" ")
    parts = ((words[:cut], words[cut:]) for cut in range(1, min(len(words), 30) + 1))
    return any(
        all(press.fonts.width(" ".join(line), 1, "headings") <= room for line in lines)
        for lines in parts
    )


def _shortened(press: Press, text: str, room: float, size: float, spacing: float = 0) -> str:
    """`spacing` is what follows each letter, in ems."""

    def fits(part: str) -> bool:
        width = press.fonts.width(part, size, "tables" if spacing else "headings")
        return width + spacing * size * len(part) <= room

    if fits(text):
        return text
    shorter = (f"{text[:end].rstrip()}…" for end in range(min(len(text), 200), 0, -1))
    return next(filter(fits, shorter), "…")


def _front(
    measurer: Measurer, card: CardSpread, number: int, x: float, y: float
) -> dict[str, object]:
    press, page, width = measurer.press, card.pages[number], card.size[0]
    title, title_size = fitted_title(press, card.title, width)
    count = f" · {number + 1}/{len(card.pages)}" if card.pages[1:] else ""
    room = width - measures.CARD_MARGIN - len(count) * _CAPTION_SIZE * 0.55
    caption = _shortened(press, card.caption.upper(), room, _CAPTION_SIZE, _CAPTION_SPACING)
    is_last = number == len(card.pages) - 1
    pieces = list(measurer.placed(page.frame, page.stack))
    legend = legend_html(press.words, "".join([title, *pieces]), is_brief=True)
    return {
        "x": x,
        "y": y,
        "title": with_signs_raised(escape(title)),
        "title_size": title_size,
        "place": card.place,
        "caption": (card.caption if caption == card.caption.upper() else caption) + count,
        "pieces": [*pieces, legend],
        "accent": card.accent,
        "note_lines": _note_lines(page) if card.has_note_lines and is_last else 0,
    }


def _note_lines(page: FilledPage) -> int:
    """Lines to write on, for a card that would otherwise be half empty."""
    spare = page.frame.height - page.frame.height_of(page.stack, page.frame.most_stretch)
    lines = int((spare - page.frame.gap) // measures.CARD_NOTE_LINE)
    return lines if lines >= _FEWEST_NOTE_LINES else 0
