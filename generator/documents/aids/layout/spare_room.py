"""Flowed pages made full: by larger type, and then by lines for notes in the room that is left."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor

from generator.documents.aids.layout.frames import Filler
from generator.documents.aids.layout.heights import Ruler
from generator.documents.aids.layout.pieces import (
    Content,
    Frame,
    Piece,
    Row,
    Setting,
    Spread,
    Stack,
    with_widths,
)

# Each try at a type size costs one trial layout, for all pages at once.
_TRIES = 3
# Stretches: what larger type leaves to the rows, what notes leave, and the most without notes.
_LEAST_AIR, _EASY_AIR, _MOST_AIR = 0.1, 0.4, 1.6
# In points, at the easy stretch: a line of notes, and their heading with the gap above it.
_LINE, _HEADING = 26.5, 30
_FEWEST_LINES = 2

# Makes so many blank lines to write on.
NoteLines = Callable[[int], Content]


@dataclass(eq=False)
class _Page:
    """It is known to fit `frame`. Its type is not to be tried above `most`."""

    spread: Spread
    stack: Stack
    frame: Frame
    most: float


def fill_flowed(ruler: Ruler, spreads: Sequence[Spread], notes: NoteLines) -> None:
    """Place each spread's `flowed` stacks. No piece moves to another page."""
    pages = [
        _Page(spread, stack, replace(spread.frame, most_stretch=_MOST_AIR), spread.grows_to)
        for spread in spreads
        for stack in spread.flowed
    ]
    growing = [page for page in pages if page.spread.grows_to]
    _grow(ruler, growing)
    padded = {page: _with_notes(ruler, page, notes) for page in growing}
    ruler.measure(key for page, stack in padded.items() for key in _keys(ruler, stack, page.frame))
    for page in pages:
        filler, stack = Filler(ruler, page.frame), padded.get(page, page.stack)
        fits = filler.height(stack, page.frame.width) <= page.frame.height
        page.spread.pages.append(filler.place(stack if fits else page.stack))


def _grow(ruler: Ruler, pages: Sequence[_Page]) -> None:
    for attempt in range(_TRIES):
        guesses = ((page, _larger(ruler, page)) for page in pages)
        trials = {page: frame for page, frame in guesses if frame.size > page.frame.size}
        ruler.measure(key for page, f in trials.items() for key in _keys(ruler, page.stack, f))
        pages = []
        for page, frame in trials.items():
            if _height(ruler, page.stack, frame) <= frame.height:
                page.frame = frame
            else:
                is_last_chance = attempt == _TRIES - 2
                halfway = (page.frame.size + frame.size) / 2
                page.most = halfway if is_last_chance else frame.size - 0.5
                pages.append(page)


def _larger(ruler: Ruler, page: _Page) -> Frame:
    """The frame with the type that should just fill it, and at which no piece is cramped."""
    frame = page.frame
    share = frame.height / max(1, _height(ruler, page.stack, frame))
    size = floor(2 * min(page.most, frame.size * share)) / 2
    easy = [
        (p, setting) for p, setting in _keys(ruler, page.stack, frame) if ruler.fits(p, setting)
    ]
    while size > frame.size and not all(ruler.fits(p, replace(s, size=size)) for p, s in easy):
        size -= 0.5
    return replace(frame, size=size)


def _height(ruler: Ruler, stack: Stack, frame: Frame) -> float:
    return Filler(ruler, frame).height(stack, frame.width, _LEAST_AIR)


def _keys(ruler: Ruler, stack: Stack, frame: Frame) -> Iterator[tuple[Piece, Setting]]:
    for piece, width in with_widths(stack, frame.width, frame.gutter):
        yield piece, Filler(ruler, frame).setting(width)


def _with_notes(ruler: Ruler, page: _Page, notes: NoteLines) -> Stack:
    """Notes go under a column that is far shorter than its neighbour, and at the foot."""
    frame, filler, press = page.frame, Filler(ruler, page.frame), ruler.press

    def padded(stack: Stack, spare: float) -> Stack:
        if (lines := int((spare - _HEADING) // _LINE)) < _FEWEST_LINES:
            return stack
        content = notes(lines)
        return [*stack, Piece("notes", page.spread.place, content, press.words.ui("sheet_notes"))]

    def evened(row: Row) -> Row:
        columns = list(zip(row.columns, row.widths(frame.width, frame.gutter), strict=True))
        room = filler.height([row], frame.width, _EASY_AIR)
        stacks = [padded(c, room - filler.height(c, width, _EASY_AIR)) for c, width in columns]
        return replace(row, columns=stacks)

    stack = [evened(item) if isinstance(item, Row) else item for item in page.stack]
    return padded(stack, frame.height - filler.height(page.stack, frame.width, _EASY_AIR))
