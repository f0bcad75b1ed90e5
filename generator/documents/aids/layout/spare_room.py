"""Flowed pages made full: by larger type, and then by lines for notes in the room that is left."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor

from generator.documents.aids.layout.frames import FrameFiller
from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pieces import (
    ColumnSet,
    Content,
    ContentFrame,
    Piece,
    Setting,
    Spread,
    Stack,
    with_widths,
)

# Each try at a type size costs one trial layout, for all pages at once.
_TRIES = 3
# Rows keep the least stretch when the type grows, and the easy one when notes are added.
_LEAST_STRETCH, _EASY_STRETCH, _MOST_STRETCH = 0.1, 0.4, 1.6
# In points, at the easy stretch: a line of notes, and their heading with the gap above it.
_LINE, _HEADING = 26.5, 30
_FEWEST_LINES = 2

# Makes so many blank lines to write on.
NoteLines = Callable[[int], Content]


@dataclass(eq=False)
class _Page:
    """A flowed page, which fits `frame`. `most` is the largest type size still worth trying."""

    spread: Spread
    stack: Stack
    frame: ContentFrame
    most: float


def fill_flowed(measurer: Measurer, spreads: Sequence[Spread], notes: NoteLines) -> None:
    """Place each spread's `flowed` stacks. No piece moves to another page."""
    pages = [
        _Page(spread, stack, replace(spread.frame, most_stretch=_MOST_STRETCH), spread.grows_to)
        for spread in spreads
        for stack in spread.flowed
    ]
    growing = [page for page in pages if page.spread.grows_to]
    _grow(measurer, growing)
    padded = {page: _with_notes(measurer, page, notes) for page in growing}
    measurer.measure(
        key for page, stack in padded.items() for key in _settings(measurer, stack, page.frame)
    )
    for page in pages:
        filler, stack = FrameFiller(measurer, page.frame), padded.get(page, page.stack)
        fits = filler.height(stack, page.frame.width) <= page.frame.height
        page.spread.pages.append(filler.place(stack if fits else page.stack))


def _grow(measurer: Measurer, pages: Sequence[_Page]) -> None:
    for attempt in range(_TRIES):
        guesses = ((page, _larger(measurer, page)) for page in pages)
        trials = {page: frame for page, frame in guesses if frame.size > page.frame.size}
        measurer.measure(
            key for page, f in trials.items() for key in _settings(measurer, page.stack, f)
        )
        pages = []
        for page, frame in trials.items():
            if _height(measurer, page.stack, frame) <= frame.height:
                page.frame = frame
            else:
                is_last_chance = attempt == _TRIES - 2
                halfway = (page.frame.size + frame.size) / 2
                page.most = halfway if is_last_chance else frame.size - 0.5
                pages.append(page)


def _larger(measurer: Measurer, page: _Page) -> ContentFrame:
    """The frame with the type that should just fill it, and at which no piece is cramped."""
    frame = page.frame
    share = frame.height / max(1, _height(measurer, page.stack, frame))
    size = floor(2 * min(page.most, frame.size * share)) / 2
    easy = [
        (p, setting)
        for p, setting in _settings(measurer, page.stack, frame)
        if measurer.fits(p, setting)
    ]
    while size > frame.size and not all(measurer.fits(p, replace(s, size=size)) for p, s in easy):
        size -= 0.5
    return replace(frame, size=size)


def _height(measurer: Measurer, stack: Stack, frame: ContentFrame) -> float:
    return FrameFiller(measurer, frame).height(stack, frame.width, _LEAST_STRETCH)


def _settings(
    measurer: Measurer, stack: Stack, frame: ContentFrame
) -> Iterator[tuple[Piece, Setting]]:
    for piece, width in with_widths(stack, frame.width, frame.gutter):
        yield piece, FrameFiller(measurer, frame).setting(width)


def _with_notes(measurer: Measurer, page: _Page, notes: NoteLines) -> Stack:
    """Notes go under a column that is far shorter than its neighbour, and at the foot."""
    frame, filler, press = page.frame, FrameFiller(measurer, page.frame), measurer.press

    def padded(stack: Stack, spare: float) -> Stack:
        if (lines := int((spare - _HEADING) // _LINE)) < _FEWEST_LINES:
            return stack
        content = notes(lines)
        return [*stack, Piece("notes", page.spread.place, content, press.words.ui("sheet_notes"))]

    def evened(row: ColumnSet) -> ColumnSet:
        columns = list(zip(row.columns, row.widths(frame.width, frame.gutter), strict=True))
        room = filler.height([row], frame.width, _EASY_STRETCH)
        stacks = [padded(c, room - filler.height(c, width, _EASY_STRETCH)) for c, width in columns]
        return replace(row, columns=stacks)

    stack = [evened(item) if isinstance(item, ColumnSet) else item for item in page.stack]
    return padded(stack, frame.height - filler.height(page.stack, frame.width, _EASY_STRETCH))
