"""Panels and handouts made to fit, or refused by the name of the block that is too much."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from generator.common.problems import Place
from generator.documents.aids.layout.frames import ContentFrame, FilledPage, Spread
from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pagination import paginate
from generator.documents.aids.layout.pieces import Piece, Setting, Stack
from generator.documents.aids.layout.spare_room import NoteLines, fill_flowed
from generator.typesetting.paper import POINTS_PER_MM

_NARROWEST_PIECE = 40
_MOST_FLOWED_STRETCH = 1.6


def arrange(measurer: Measurer, spreads: Sequence[Spread], notes: NoteLines) -> None:
    """Give each spread its pages. Only those that did not fit are measured again."""
    pending = spreads = [spread for spread in spreads if is_wide_enough(measurer, spread)]
    while pending:
        measurer.measure(key for spread in pending for key in _wanted(spread))
        pending = [s for s in pending if not (_paginate if s.flows else _fit)(measurer, s)]
    fill_flowed(measurer, spreads, notes)


def _pieces(spread: Spread) -> list[Piece]:
    return [piece for piece, _ in spread.frame.settings(spread.stack)]


def is_wide_enough(measurer: Measurer, spread: Spread) -> bool:
    cramped = [p for p, s in spread.frame.settings(spread.stack) if s.width < _NARROWEST_PIECE]
    if spread.flows or not cramped:
        return True
    cause = f'The block "{cramped[0].name}" has too narrow a column.'
    measurer.press.problems.error(cramped[0].place, cause, "Use fewer columns, or other widths.")
    return False


def _wanted(spread: Spread) -> Iterator[tuple[Piece, Setting]]:
    for piece, setting in spread.frame.settings(spread.stack):
        yield piece, spread.frame.setting if spread.flows else setting
        if spread.flows and piece.fits(half := spread.frame.half.setting):
            yield piece, half


def _fit(measurer: Measurer, spread: Spread) -> bool:
    """Place a spread on one page. False if it must be tried again, in smaller type or flowing."""
    frame, needed = spread.frame, spread.frame.height_of(spread.stack)
    if needed <= frame.height:
        spread.pages = [FilledPage(frame, spread.stack)]
    elif frame.size > frame.least:
        spread.frame = frame.with_smaller_type(frame.height / needed)
        return False
    elif _is_inherited(measurer, spread):
        place, cause = excess_of(measurer, spread, spread.stack)
        fix = f"It runs over more pages. To arrange it yourself, replace the {spread.noun}."
        measurer.press.problems.notice(place, cause, fix)
        spread.flows = spread.may_split = True
        return False
    else:
        _refuse(measurer, spread, spread.stack)
    return True


def _is_inherited(measurer: Measurer, spread: Spread) -> bool:
    """Whether a parent game designed this page. House rules are allowed to outgrow it."""
    files = measurer.press.game.files
    return all(files.is_inherited(piece.place, "layout.yaml") for piece in _pieces(spread))


def _paginate(measurer: Measurer, spread: Spread) -> bool:
    """Share a spread out over pages. False if tall pieces were split, and must be measured."""
    frame, pieces, continued = spread.frame, _pieces(spread), measurer.press.words.ui("continued")
    tall = [piece for piece in pieces if frame.height_of([piece]) > frame.height]
    parts = {piece: piece.halves(frame.setting, continued) for piece in tall if spread.may_split}
    if stuck := [piece for piece in tall if not parts.get(piece)]:
        for piece in stuck:
            _refuse(measurer, spread, [piece])
        return True
    if tall:
        spread.stack = [part for piece in pieces for part in parts.get(piece, [piece])]
        return False
    narrow = {piece for piece in pieces if piece.fits(frame.half.setting)}
    grown = frame.height_of(pieces) * spread.grows_to / frame.size
    if frame.width < frame.height and 0 < grown <= frame.height:
        narrow = set()  # An upright page with little on it reads best in one column.
    roomy = replace(frame, most_stretch=_MOST_FLOWED_STRETCH)
    spread.pages = [FilledPage(roomy, s, spread.grows_to) for s in paginate(pieces, narrow, frame)]
    return True


def _refuse(measurer: Measurer, spread: Spread, stack: Stack) -> None:
    fix = "Shorten it or give it more width, or move a block elsewhere."
    measurer.press.problems.error(*excess_of(measurer, spread, stack), fix)


def excess_of(measurer: Measurer, spread: Spread, stack: Stack) -> tuple[Place, str]:
    run = dict(_tallest_run(spread.frame, stack))
    tallest = max(run, key=run.__getitem__)
    excess = ceil((spread.frame.height_of(stack) - spread.frame.height) / POINTS_PER_MM)
    others = ", ".join(dict.fromkeys(p.name for p in run if p.name != tallest.name))
    cause = (
        f'The block "{tallest.name}" is too much for the {spread.noun} "{spread.title}": '
        f"{f'with {others} ' if others else ''}it is {excess} mm too tall."
    )
    press = measurer.press
    options = press.options
    paper = options.screen_paper if measurer.name == "screen.pdf" else options.full_size_paper
    where = f"{press.language}/{measurer.name} on {paper.title}"
    return replace(tallest.place, detail=where), cause


def _tallest_run(frame: ContentFrame, stack: Stack) -> Iterator[tuple[Piece, float]]:
    """The pieces that decide the stack's height, each with its own."""
    for item in stack:
        if isinstance(item, Piece):
            yield item, frame.height_of([item])
        else:
            yield from _tallest_run(*max(frame.columns(item), key=lambda c: c[0].height_of(c[1])))
