"""A chapter's plan, with the pages before each poor one tried again, set closer and more open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from generator.typesetting.pdf.measured import Cost, Measured, MeasuredBlock
from generator.typesetting.pdf.planning import Opening, PlannedPage, Planner

# The patience of a quick search, and the cost of a page that calls for a thorough one.
_QUICK, _WORTH_A_SEARCH = 10, 120
_PAGES_BEFORE = 3
_TIGHTEST = 0.55  # of a margin
_LEAST_MARGIN = 4.0
_HELD_BACK = (0.06, 0.11, 0.15)  # of a page
# Each try plans all the rest of the chapter, so their pages are limited.
_MOST_PAGES_TRIED = 120


def planned(chapter: Measured, opening: Opening) -> list[PlannedPage]:
    """Most chapters come out well from a quick search, and only the others get a thorough one."""
    planner = Planner(chapter, inf)
    pages = Planner(chapter, _QUICK).pages(opening)
    if any(page.cost >= _WORTH_A_SEARCH for page in pages):
        pages = min(pages, planner.pages(opening), key=_cost)
    number, allowance = 0, _MOST_PAGES_TRIED
    while number < len(pages):
        first = max(0, number - _PAGES_BEFORE)
        is_spilt = 0 < number == len(pages) - 1 and planner.is_nearly_empty(pages[-1].bands)
        is_poor = pages[number].cost >= Cost.SHORT_COLUMN
        work = (len(pages) - first) * (1 + len(_HELD_BACK) if is_poor else 1)
        if (is_poor or is_spilt) and work <= allowance:
            allowance -= work
            start = Opening(pages[first - 1].after, chapter.page) if first else opening
            tries = [Planner(_tightened(chapter), inf if is_poor else _QUICK).pages(start)]
            if is_poor:
                tries += _opened(planner, start, number - first)
            best = min(tries, key=_cost)
            if _cost(best) + Cost.LOOSE_COLUMN < _cost(pages[first:]):
                pages[first:] = best
        number += 1
    return pages


def _tightened(chapter: Measured) -> Measured:
    """Less space between the blocks may make room for what has just failed to fit."""
    return replace(chapter, blocks=list(map(_with_less_space, chapter.blocks)))


def _with_less_space(block: MeasuredBlock) -> MeasuredBlock:
    if block.is_opener:
        return block  # A theme may draw in its margins, as the zine does a torn edge.
    above, below = (
        min(margin, max(_LEAST_MARGIN, margin * _TIGHTEST)) for margin in (block.above, block.below)
    )
    return replace(block, above=above, below=below)


def _opened(planner: Planner, start: Opening, count: int) -> Iterator[list[PlannedPage]]:
    """If `count` pages each end a little early, their lines may fill the short one after them."""
    return (planner.pages(start, [share] * count) for share in _HELD_BACK if count)


def _cost(pages: Sequence[PlannedPage]) -> float:
    return sum(page.cost + Cost.PAGE for page in pages)
