"""What is too long for one card, carried on to the next ones."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, floor, sqrt

from markupsafe import Markup

from generator.documents.aids.layout.arrangement import excess_of
from generator.documents.aids.layout.cutting import Cuttable
from generator.documents.aids.layout.frames import CardSpread, FilledPage
from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pieces import NOTHING, Body, ColumnSet, Piece, fixed_content
from generator.typesetting.pdf.printed import Box

# A part can be taller than its share of the whole, as when a table repeats its headings.
_TRIES = 6
_LINE = 1.2  # ems
# In lines of type.
_SHORTEST_PART, _CONTINUED = 2, 1.5
# Cards are never filled to the last point.
_USUAL_FILL = 0.9


@dataclass(frozen=True)
class _Lines:
    """A piece's cuts that fall between lines or rows, with how far down each lies."""

    piece: Piece
    html: Cuttable
    numbers: Sequence[int]
    depths: Sequence[float]

    def part(self, first: int | None, last: int | None) -> Piece:
        """Between two cuts. The first part has the heading, and the last the small print."""
        part = replace(self.piece, content=fixed_content(self.html.between(first, last)))
        if first is not None:
            part = replace(part, title="", aside=NOTHING, tag="", citation="")
        return part if last is None else replace(part, foot=NOTHING)


def run_on(measurer: Measurer, cards: Mapping[CardSpread, float]) -> None:
    """`cards` are too tall in their least type. Each is given with the largest that it may have."""
    for card, largest in cards.items():
        card.frame = replace(card.frame, size=_type_size(card, largest), most_stretch=0)
    measurer.measure(key for card in cards for key in card.frame.settings(card.stack))
    lines = _lines_of(measurer, list(cards))
    continued = Markup('<div class="motto">{}</div>').format(measurer.press.words.ui("continued"))
    slack = dict.fromkeys(cards, 0.0)
    for _ in range(_TRIES):
        notes = {card: Piece("continued", card.place, fixed_content(continued)) for card in slack}
        for card, spare in slack.items():
            first, *later = _shared_out(card, lines, card.frame.height - spare)
            stacks = [first, *([notes[card], *stack] for stack in later)]
            card.pages = [FilledPage(card.frame, stack) for stack in stacks]
        pages = [page for card in slack for page in card.pages]
        measurer.measure(key for page in pages for key in page.frame.settings(page.stack))
        over = {card: _tallest(card)[0] - card.frame.height for card in slack}
        slack = {
            card: slack[card] + min(excess + 2, card.frame.height / 8)
            for card, excess in over.items()
            if excess > 0
        }
    for card in slack:
        _refuse(measurer, card)


def _type_size(card: CardSpread, largest: float) -> float:
    """The largest that takes no more cards than the least does."""
    frame, needed = card.frame, card.frame.height_of(card.stack)
    later_room = frame.height - (_CONTINUED + 1) * _LINE * frame.size
    count = 1 + ceil((needed - frame.height) / later_room)
    size = frame.size * sqrt(count * frame.height * _USUAL_FILL / needed)
    return max(frame.least, min(largest, floor(2 * size) / 2))


def _lines_of(measurer: Measurer, cards: Sequence[CardSpread]) -> dict[Piece, _Lines]:
    """Of the pieces that are long enough to be worth cutting."""
    long = [
        (item, card.frame.setting)
        for card in cards
        for item in card.stack
        if isinstance(item, Piece) and card.frame.height_of([item]) > card.frame.height / 4
    ]
    htmls = [Cuttable(piece.bodies[setting].html) for piece, setting in long]
    marked = [(replace(piece), setting) for piece, setting in long]
    for (piece, setting), html in zip(marked, htmls, strict=True):
        piece.bodies[setting] = Body(html.marked())
    return {
        piece: _lines(piece, html, boxes)
        for (piece, _), html, boxes in zip(long, htmls, measurer.trials(marked), strict=True)
    }


def _lines(piece: Piece, html: Cuttable, boxes: Sequence[Box]) -> _Lines:
    marks = [box for box in boxes if "data-cut" in box.attributes]
    starts = [
        (int(box.attributes["data-cut"]), box.y - boxes[0].y)
        for before, box in pairwise(marks)
        if box.y > before.y + 0.7 * min(before.height, before.font_size)
    ]
    allowed = [start for start in starts if html.is_allowed(start[0])]
    return _Lines(piece, html, [number for number, _ in allowed], [depth for _, depth in allowed])


def _shared_out(
    card: CardSpread, lines: Mapping[Piece, _Lines], height: float
) -> Iterator[list[Piece | ColumnSet]]:
    """The stack of each card in turn. What cannot be cut small enough gets a card to itself."""
    frame, line = card.frame, _LINE * card.frame.size
    later_room = height - _CONTINUED * line
    stack: list[Piece | ColumnSet] = []
    room = height
    for item in card.stack:
        whole, cut, done = frame.height_of([item]), None, 0.0
        own = lines.get(item) if isinstance(item, Piece) else None
        while whole - done > room:
            # No card gets a lone line of a piece.
            limit = min(done + room, whole - _SHORTEST_PART * line)
            index = bisect_right(own.depths, limit) - 1 if own else -1
            shortest = done + (_SHORTEST_PART * line if stack else 1)
            if own and index >= 0 and own.depths[index] >= shortest:
                stack.append(own.part(cut, own.numbers[index]))
                cut, done = own.numbers[index], own.depths[index]
            elif not stack:
                break
            yield stack
            stack, room = [], later_room
        stack.append(own.part(cut, None) if own and cut is not None else item)
        room -= whole - done + frame.gap
    yield stack


def _tallest(card: CardSpread) -> tuple[float, FilledPage]:
    heights = ((page.frame.height_of(page.stack), page) for page in card.pages)
    return max(heights, key=lambda each: each[0])


def _refuse(measurer: Measurer, card: CardSpread) -> None:
    place, cause = excess_of(measurer, card, _tallest(card)[1].stack[-1:])
    fix = "Shorten the part that cannot be cut, such as a table's row, or choose a larger `size`."
    card.pages = []
    if card.is_optional:
        measurer.press.problems.warning(place, f"{cause} The card is left out.", fix)
    else:
        measurer.press.problems.error(place, cause, fix)
