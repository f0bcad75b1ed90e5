"""Which blocks go on which of a chapter's pages. This is arithmetic only.

Each page is filled in several ways, and the few cheapest chapters so far are carried on to the
next. So a gap can be closed by a choice on an earlier page.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from generator.typesetting.pdf.filling import (
    STRETCH_BY_DISPLAY,
    Band,
    FilledColumn,
    Filler,
    Position,
    Start,
    cheapest,
    collapsed,
)
from generator.typesetting.pdf.measured import Cost, Measured

_CHAPTERS_KEPT, _PAGES_KEPT = 5, 4
_LEAST_BAND_GAP = 16.0
# Columns of a line or two above a wide block are easily overlooked.
_SLIVER = 48.0
_NEARLY_EMPTY = 0.1  # of a page


class Progress(NamedTuple):
    position: Position = Position()
    shown: frozenset[int] = frozenset()
    """The placards that have been placed."""


class Opening(NamedTuple):
    """The page on which a plan begins. It `is_alone` if nothing precedes the chapter on it."""

    progress: Progress
    room: float
    is_alone: bool = True


class PlannedPage(NamedTuple):
    """`room` is the height that its bands have, between the placards."""

    after: Progress
    room: float
    cost: float
    bands: tuple[Band, ...] = ()
    placards: tuple[int, ...] = ()
    is_full: bool = False
    """The text runs on from it, so it is to reach the foot."""


class _Draft(NamedTuple):
    """The upper part of a page."""

    position: Position
    bands: tuple[Band, ...] = ()
    height: float = 0
    cost: float = 0


class _Chapter(NamedTuple):
    cost: float
    progress: Progress
    pages: tuple[PlannedPage, ...]


class Planner:
    def __init__(self, chapter: Measured, patience: float) -> None:
        self._chapter, self._blocks = chapter, chapter.blocks
        self._patience, self._filler = patience, Filler(chapter, patience)
        self._shares = [
            (block.height + block.below) / chapter.lanes[block.lane] / chapter.page
            for block in chapter.blocks
        ]
        self._pages_before = list(accumulate(self._shares, initial=0.0))

    def pages(self, opening: Opening, held_back: Sequence[float] = ()) -> list[PlannedPage]:
        """The cheapest that are found. The first is empty if it is better left so.

        `held_back` has, for the first few, a share of the page to leave unused.
        """
        progress, room, is_alone = opening
        begun, best, number = [_Chapter(0, progress, ())], None, 0
        while begun:
            held = held_back[number] * self._chapter.page if number < len(held_back) else 0
            grown: dict[Progress, _Chapter] = {}
            for chapter in begun:
                own = Opening(chapter.progress, room, is_alone)
                for page in list(self._next_pages(own, held)) or self._next_pages(own, 0):
                    total = chapter.cost + page.cost + Cost.PAGE
                    if page.after not in grown or total < grown[page.after].cost:
                        grown[page.after] = _Chapter(total, page.after, (*chapter.pages, page))
            for chapter in grown.values():
                if self._is_done(chapter.progress) and (not best or chapter.cost < best.cost):
                    best = chapter
            hopeful = (c for c in grown.values() if not best or c.cost + Cost.PAGE < best.cost)
            begun = self._best(hopeful)
            room, is_alone, number = self._chapter.page, True, number + 1
        assert best
        return list(best.pages)

    def _is_done(self, progress: Progress) -> bool:
        is_text_done = progress.position == Position(len(self._blocks))
        return is_text_done and len(progress.shown) == len(self._chapter.placards)

    def _best(self, chapters: Iterable[_Chapter]) -> list[_Chapter]:
        scored = [(each.cost + self._to_come(each.progress.position), each) for each in chapters]
        best = cheapest(scored, _CHAPTERS_KEPT, self._patience)
        # Floats that wait may cost dearly later, so one without any is always kept.
        if all(each.progress.position.waiting for each in best):
            best += cheapest((s for s in scored if not s[1].progress.position.waiting), 1, 0)
        return best

    def _to_come(self, position: Position) -> float:
        """A guess at the cost of the rest, by which to compare those that are not as far on."""
        pages = self._pages_before[-1] - self._pages_before[position.next]
        pages += sum(self._shares[index] for index in position.waiting)
        if position.open:
            block = self._blocks[index := position.open[0]]
            pages += self._shares[index] * (1 - block.breaks[position.open[1]].start / block.height)
        return pages * Cost.PAGE

    def _next_pages(self, opening: Opening, held: float) -> Iterator[PlannedPage]:
        before, room, is_alone = opening
        position, placards = before.position, self._chapter.placards
        if not is_alone:
            yield PlannedPage(
                before, room, 2 * self._filler.shortness(FilledColumn(position), room)
            )
        plate = self._next_placard("plate", before)
        if plate is not None and self._is_passed(plate, position):
            if is_alone:
                after = Progress(position, before.shown | {plate})
                cost: float = Cost.OVER_A_PAGE_AWAY * len(position.waiting)
                yield PlannedPage(after, room, cost, placards=(plate,))
            return
        for own in self._choices_of_placards(opening):
            left = room - sum(placards[index].height for index in own)
            drafts = list(self._drafts(position, left - held, is_alone and not (own or held)))
            if own and is_alone and (left >= 0 or len(own) == 1):
                drafts.append(_Draft(position))
            for draft in drafts:
                if all(self._is_passed(index, draft.position) for index in own):
                    after = Progress(draft.position, before.shown.union(own))
                    cost, is_full = self._ending(draft, after, left)
                    cost += self._lateness(before, after)
                    yield PlannedPage(after, left, cost, draft.bands, own, is_full)

    def _choices_of_placards(self, opening: Opening) -> Iterator[tuple[int, ...]]:
        """For the head and the foot of a page."""
        before, _, is_alone = opening
        # An opener that reaches up into the margin leaves no place for a band above it.
        is_head_taken = not is_alone or (
            before.position == Position() and self._blocks[0].above < 0
        )
        head = None if is_head_taken else self._next_placard("head", before)
        near = [index for index in (head, self._next_placard("foot", before)) if index is not None]
        for count in range(len(near) + 1):
            yield from combinations(near, count)

    def _next_placard(self, kind: str, progress: Progress) -> int | None:
        """None unless its place is near enough to be on the coming page."""
        for index, placard in enumerate(self._chapter.placards):
            if placard.kind == kind and index not in progress.shown:
                ahead = self._pages_before[placard.follows]
                return index if ahead - self._pages_before[progress.position.next] < 1.5 else None
        return None

    def _is_passed(self, index: int, position: Position) -> bool:
        placard = self._chapter.placards[index]
        if position.next != placard.follows:
            return position.next > placard.follows
        if placard.kind == "plate":
            return True
        return not placard.is_after_break or position.next == len(self._blocks)

    def _lateness(self, before: Progress, after: Progress) -> float:
        cost = 0
        for index in after.position.waiting:
            cost += Cost.OVER_A_PAGE_AWAY if index in before.position.waiting else Cost.FLOATING
        for index, placard in enumerate(self._chapter.placards):
            if index in after.shown or placard.kind == "plate":
                continue
            if self._is_passed(index, before.position):
                cost += Cost.OVER_A_PAGE_AWAY
            elif self._is_passed(index, after.position):
                cost += Cost.BAND_ON_NEXT_PAGE
        return cost

    def _drafts(self, position: Position, room: float, is_whole: bool) -> Iterator[_Draft]:
        """Every way found to fill a page, or to begin one."""
        begun = [_Draft(position)]
        while begun:
            grown: dict[Position, tuple[float, _Draft]] = {}
            for draft in begun:
                for longer in self._with_a_band(draft, room, is_whole):
                    yield longer
                    band = longer.bands[-1]
                    is_top_float = band.position.open and band.columns[-1].pieces[-1].stop is None
                    if not (is_top_float or self._filler.closes(band.position, band.lane)):
                        continue
                    longer = longer._replace(cost=longer.cost + self._holes(band))
                    score = longer.cost + self._to_come(longer.position)
                    score += 2 * Cost.PAGE * longer.height / self._chapter.page
                    if longer.position not in grown or score < grown[longer.position][0]:
                        grown[longer.position] = score, longer
            begun = cheapest(grown.values(), _PAGES_KEPT, self._patience)

    def _with_a_band(self, draft: _Draft, room: float, is_whole: bool) -> Iterator[_Draft]:
        next_, waiting, open_ = draft.position
        above = draft.bands[-1] if draft.bands else None
        last = self._blocks[above.columns[-1].pieces[-1].block] if above else None
        is_kept = bool(last and last.break_after)
        text = open_[0] if open_ else next_
        firsts = {self._blocks[i].lane: i for i in (text, *waiting[:1]) if i < len(self._blocks)}
        for lane, first in firsts.items():
            if above and lane == above.lane:
                continue
            gap = 0.0
            if last:
                margin = 0 if lane else self._blocks[first].above
                gap = collapsed([last.below, margin, 0 if is_kept else _LEAST_BAND_GAP])
            is_first = is_whole and not above and first == self._first_due(draft.position)
            start = Start(draft.position, lane, not above, is_kept, is_first)
            for band in self._filler.bands(start, room - draft.height - gap):
                bands = (*draft.bands, band._replace(gap=gap))
                height = draft.height + gap + band.height
                yield _Draft(band.position, bands, height, draft.cost + band.cost)

    def _first_due(self, position: Position) -> int:
        """The block that nothing can keep from the top of a page."""
        return position.open[0] if position.open else (*position.waiting, position.next)[0]

    def _columns(self, band: Band) -> list[FilledColumn]:
        """With the empty ones."""
        missing = self._chapter.lanes[band.lane] - len(band.columns)
        return [*band.columns, *[FilledColumn(Position(len(self._blocks)))] * missing]

    def _holes(self, band: Band) -> float:
        """The cost of uneven or very low columns above another band."""
        height = band.height
        holes = sum(self._filler.shortness(column, height) for column in self._columns(band))
        is_sliver = band.lane and height < _SLIVER
        return holes / 3 + self._unevenness(band) + (Cost.SLIVER_OF_COLUMNS if is_sliver else 0)

    def _unevenness(self, band: Band) -> float:
        """It looks more natural if the first column is the longest."""
        heights = [column.height for column in self._columns(band)]
        spread = (band.height - min(heights)) + (band.height - heights[0]) / 2
        return 100 * spread / self._chapter.page

    def _ending(self, draft: _Draft, after: Progress, room: float) -> tuple[float, bool]:
        """The cost of a page that ends with `draft`, and whether it is meant to be full."""
        position = draft.position
        following = self._filler.following(position)
        is_last = not (position.open or position.waiting) and (
            following.starts_page if following else self._are_only_plates_left(after)
        )
        if not draft.bands:
            return 0 if is_last else 2 * self._filler.shortness(FilledColumn(position), room), False
        band = draft.bands[-1]
        if is_last:
            is_bare = self.is_nearly_empty(draft.bands)
            cost = self._unevenness(band) + (Cost.NEARLY_EMPTY_LAST_PAGE if is_bare else 0)
            return draft.cost + cost, False
        room -= draft.height - band.height
        above, most = STRETCH_BY_DISPLAY * len(stretching_bands(draft.bands)), room - band.height
        costs = [self._filler.shortness(c, room, above, most) for c in self._columns(band)]
        # A page is short only once, and it then looks best with level columns.
        short = sum(cost >= Cost.SHORT_COLUMN for cost in costs)
        blanks = sum(costs) - Cost.SHORT_COLUMN * max(0, short - 1)
        if not (following and following.forced):
            blanks += Cost.EMPTY_COLUMN * (self._chapter.lanes[band.lane] - len(band.columns))
        # To turn the page is worse than to go on in the next column.
        return draft.cost + blanks + 1.5 * band.columns[-1].break_cost, True

    def is_nearly_empty(self, bands: tuple[Band, ...]) -> bool:
        lanes = self._chapter.lanes
        filled = sum(column.height / lanes[band.lane] for band in bands for column in band.columns)
        return filled < _NEARLY_EMPTY * self._chapter.page

    def _are_only_plates_left(self, progress: Progress) -> bool:
        placards = enumerate(self._chapter.placards)
        return all(each.kind == "plate" or index in progress.shown for index, each in placards)


def stretching_bands(bands: tuple[Band, ...]) -> list[int]:
    """Those above which the space may grow, as they are not under a title."""
    return [n for n in range(1, len(bands)) if not bands[n - 1].columns[-1].break_cost]
