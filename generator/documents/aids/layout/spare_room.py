"""Flowed pages made full: by larger type, and then by lines for notes in the room that is left."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import floor

from generator.common.problems import Place
from generator.documents.aids.layout.frames import ContentFrame, FilledPage, Spread
from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pieces import ColumnSet, Content, Piece, Stack

# Each try at a type size costs one trial layout, for all pages at once.
_TRIES = 3
# Rows keep the least stretch when the type grows, and the easy one when notes are added.
_LEAST_STRETCH, _EASY_STRETCH = 0.1, 0.4
# In points, at the easy stretch: a line of notes, and their heading with the gap above it.
_LINE, _HEADING = 26.5, 30
_FEWEST_LINES = 2

# Makes so many blank lines to write on.
NoteLines = Callable[[int], Content]


def fill_flowed(measurer: Measurer, spreads: Sequence[Spread], notes: NoteLines) -> None:
    """Fill the pages of each spread that may grow. No piece moves to another page."""
    places = {page: spread.place for spread in spreads if spread.grows_to for page in spread.pages}
    _grow(measurer, list(places))
    title = measurer.press.words.ui("sheet_notes")
    padded = {page: _with_notes(page, notes, place, title) for page, place in places.items()}
    measurer.measure(key for page, stack in padded.items() for key in page.frame.settings(stack))
    for page, stack in padded.items():
        if page.frame.height_of(stack) <= page.frame.height:
            page.stack = stack


def _grow(measurer: Measurer, pages: Sequence[FilledPage]) -> None:
    for attempt in range(_TRIES):
        trials = {page: frame for page in pages if (frame := _larger(page)).size > page.frame.size}
        measurer.measure(key for page, f in trials.items() for key in f.settings(page.stack))
        pages = []
        for page, frame in trials.items():
            if frame.height_of(page.stack, _LEAST_STRETCH) <= frame.height:
                page.frame = frame
            else:
                is_last_chance = attempt == _TRIES - 2
                halfway = (page.frame.size + frame.size) / 2
                page.most_size = halfway if is_last_chance else frame.size - 0.5
                pages.append(page)


def _larger(page: FilledPage) -> ContentFrame:
    """The frame with the type that should just fill it, and at which no piece is cramped."""
    frame = page.frame
    share = frame.height / max(1, frame.height_of(page.stack, _LEAST_STRETCH))
    size = floor(2 * min(page.most_size, frame.size * share)) / 2
    easy = [(p, setting) for p, setting in frame.settings(page.stack) if p.fits(setting)]
    while size > frame.size and not all(p.fits(replace(s, size=size)) for p, s in easy):
        size -= 0.5
    return replace(frame, size=size)


def _with_notes(page: FilledPage, notes: NoteLines, place: Place, title: str) -> Stack:
    """Notes go under a column that is far shorter than its neighbour, and at the foot."""

    def padded(stack: Stack, spare: float) -> Stack:
        if (lines := int((spare - _HEADING) // _LINE)) < _FEWEST_LINES:
            return stack
        return [*stack, Piece("notes", place, notes(lines), title)]

    def evened(row: ColumnSet) -> ColumnSet:
        room, columns = page.frame.height_of([row], _EASY_STRETCH), page.frame.columns(row)
        stacks = [padded(s, room - column.height_of(s, _EASY_STRETCH)) for column, s in columns]
        return replace(row, columns=stacks)

    stack = [evened(item) if isinstance(item, ColumnSet) else item for item in page.stack]
    return padded(stack, page.frame.height - page.frame.height_of(page.stack, _EASY_STRETCH))
