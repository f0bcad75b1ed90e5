"""The ways to fill one column, and a band of columns side by side. This is arithmetic only."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeVar

from generator.typesetting.pdf.measured import Cost, Measured, MeasuredBlock

# A column may end this much of a page short. It is under 15%, as ink ends above its line's foot.
MOST_SHORT = 0.135
# Past this, the spaces between blocks are opened further than is usual.
RATHER_SHORT = 0.11
# Only a cut in this last share of a page is tried, unless there is no good one in it.
_WINDOW = 0.1
_MOST_WAITING = 4
_ENDS_TRIED = 5
# How far the space between two blocks may grow to fill a column.
STRETCH_BY_DISPLAY, _STRETCH_IN_TEXT = 12.0, 1.5
# It grows this many times as far to save a column from ending too short.
LOOSEST = 4
_EPSILON = 0.01
_Way = TypeVar("_Way")


class Position(NamedTuple):
    """How far the make-up has come."""

    next: int = 0
    """The first block that has been neither begun nor put off."""
    waiting: tuple[int, ...] = ()
    """The floats that have been put off."""
    open: tuple[int, int] | None = None
    """A block that has been begun, and the break at which it goes on."""


class BlockPart(NamedTuple):
    """A block, or its part between two breaks, with the space above it and how that may grow."""

    block: int
    start: int | None
    stop: int | None
    height: float
    gap: float
    stretch: float


class FilledColumn(NamedTuple):
    position: Position
    """At its end."""
    pieces: tuple[BlockPart, ...] = ()
    height: float = 0
    stretch: float = 0
    cost: float = 0
    break_cost: float = 0
    """It is paid only if the text goes on in another column, and not just below."""


class Band(NamedTuple):
    """Columns side by side. Those at its right that are empty are left out."""

    lane: int
    columns: tuple[FilledColumn, ...]
    cost: float
    gap: float = 0

    @property
    def position(self) -> Position:
        return self.columns[-1].position

    @property
    def height(self) -> float:
        return max(column.height for column in self.columns)


class Start(NamedTuple):
    """Where a column begins. `is_kept` means just under a title, where no float may come."""

    position: Position
    lane: int
    is_top: bool = False
    is_kept: bool = False
    is_first: bool = False
    """Nothing precedes it on a page of full height, so it has to take something."""


class Filler:
    """A way is given up once it costs `patience` more than the best of its like."""

    def __init__(self, chapter: Measured, patience: float) -> None:
        self._chapter, self._blocks, self._patience = chapter, chapter.blocks, patience
        self._column_breaks = {n for n, each in enumerate(self._blocks) if each.forced == "column"}
        self._known: dict[tuple[Start, float], list[FilledColumn]] = {}

    def bands(self, start: Start, room: float) -> list[Band]:
        """Those that fill `room`, and those that end level where something else can follow."""
        bands, count = self._bands(start, room, room), self._chapter.lanes[start.lane]
        totals = {
            band.position: sum(column.height for column in band.columns)
            for band in bands
            if count > 1 and self.closes(band.position, start.lane)
        }
        for position, total in totals.items():
            for extra in (4, 16, 48, 130, 300):
                if (height := total / count + extra) >= room:
                    break
                level = [b for b in self._bands(start, height, room) if b.position == position]
                bands += level
                if any(b.cost < Cost.PAGE and b.height <= height + _EPSILON for b in level):
                    break
        return bands

    def closes(self, position: Position, lane: int) -> bool:
        """Whether columns may stop here with room left, as what comes next is not for them."""
        if position.waiting and self._blocks[position.waiting[0]].lane != lane:
            return self._may_place_waiting(position)
        following = self.following(position)
        return not position.open and (
            following is None or following.starts_page or following.lane != lane
        )

    def following(self, position: Position) -> MeasuredBlock | None:
        is_past_end = position.next == len(self._blocks)
        return None if is_past_end else self._blocks[position.next]

    def shortness(
        self, column: FilledColumn, room: float, above: float = 0, most: float = 0
    ) -> float:
        """The cost of the blank under a column.

        The spaces over its band can push it down by `above`, but never by more than `most`.
        """
        if column.position.next in self._column_breaks and not column.position.open:
            return 0
        page = self._chapter.page
        blank = room - column.height
        cost = 1500 * min(blank / page, 0.3) ** 2
        if blank - column.stretch - min(above, most) <= RATHER_SHORT * page:
            return cost
        left = (blank - LOOSEST * column.stretch - min(LOOSEST * above, most)) / page
        if left <= MOST_SHORT:
            looseness = (blank - RATHER_SHORT * page) / max(1, column.stretch + above)
            return cost + Cost.LOOSE_COLUMN * min(LOOSEST, max(1, looseness - 1))
        # Two pages that are a little short are better than one that is nearly blank.
        return cost + Cost.SHORT_COLUMN * (1 + 4 * left**2)

    def _bands(self, start: Start, height: float, room: float) -> list[Band]:
        """The last column may take all the `room`, and the others `height`."""
        found: list[Band] = []
        count, begun = self._chapter.lanes[start.lane], [Band(start.lane, (), 0)]
        for number in range(count):
            limit = room if number == count - 1 else height
            best: dict[Position, tuple[float, Band]] = {}
            for band in begun:
                cost, blank, own = band.cost, 0.0, start
                if band.columns:
                    cost += band.columns[-1].break_cost
                    blank = sum(self.shortness(column, height) for column in band.columns)
                    own = Start(band.position, start.lane)
                for column in self._columns(own, limit):
                    found.append(
                        grown := Band(start.lane, (*band.columns, column), cost + column.cost)
                    )
                    score = grown.cost + blank + column.break_cost + self.shortness(column, limit)
                    if column.position not in best or score < best[column.position][0]:
                        best[column.position] = score, grown
            begun = cheapest(best.values(), _ENDS_TRIED, self._patience)
        return found

    def _columns(self, start: Start, room: float) -> list[FilledColumn]:
        """The few best ways to end a column, and every way in which it closes its band."""
        if (known := self._known.get((start, room))) is not None:
            return known
        ends = list(self._ends(start, room))
        if not ends and start.is_first:
            ends = [self._overflowing(start)]
        scored = [(end.cost + end.break_cost + self.shortness(end, room), end) for end in ends]
        scored.sort(key=itemgetter(0))
        kept: dict[Position, FilledColumn] = {}
        has_none_waiting = False
        for score, end in scored:
            position = end.position
            # Floats that wait may cost dearly later, so one way without any is always kept.
            is_cheap = len(kept) < _ENDS_TRIED and score <= scored[0][0] + self._patience
            is_wanted = is_cheap or not (has_none_waiting or position.waiting)
            if position not in kept and (is_wanted or self.closes(position, start.lane)):
                kept[position] = end
                has_none_waiting |= not position.waiting
        return self._known.setdefault((start, room), list(kept.values()))

    def _ends(self, start: Start, room: float) -> Iterator[FilledColumn]:
        pending = [FilledColumn(start.position)]
        while pending:
            column = pending.pop()
            fits = True
            for index, since, position in self._choices(column, start):
                whole = self._with(column, index, since, None, position)
                fits = whole.height <= room + _EPSILON
                if fits:
                    pending.append(whole)
                    yield whole
                if not position.open and whole.height > room - _WINDOW * self._chapter.page:
                    yield from self._cuts(column, index, since, position, room)
                if not fits and index == column.position.next:
                    pending += self._putting_off(column, start)
            following = self.following(column.position)
            if following and (following.lane != start.lane or column.position.waiting):
                pending += self._putting_off(column, start)

    def _choices(
        self, column: FilledColumn, start: Start
    ) -> Iterator[tuple[int, int | None, Position]]:
        """Each block that may come next, the break it starts from, and the position after it."""
        position = next_, waiting, open_ = column.position
        is_due = waiting and waiting[0] < start.position.next
        if is_due and self._blocks[waiting[0]].lane == start.lane:
            is_kept = column.break_cost if column.pieces else start.is_kept
            is_at_top = all(self._blocks[each.block].is_display for each in column.pieces)
            if open_:
                is_allowed = not self._blocks[open_[0]].is_display
            else:
                is_allowed = is_at_top or self._may_place_waiting(position)
            if is_allowed and not is_kept:
                yield waiting[0], None, Position(next_, waiting[1:], open_)
        if open_:
            if self._blocks[open_[0]].lane == start.lane:
                yield open_[0], open_[1], Position(next_, waiting)
            return
        block = self.following(position)
        if block is None or block.lane != start.lane or (waiting and block.is_display):
            return
        if block.starts_page and (waiting or column.pieces or not start.is_top):
            return
        if block.forced != "column" or (next_ == start.position.next and not start.position.open):
            yield next_, None, Position(next_ + 1, waiting)

    def _may_place_waiting(self, position: Position) -> bool:
        """Within a column, a float comes back only where the text pauses anyway."""
        if position.open:
            return False
        block = self.following(position)
        if block is None or block.forced:
            return True
        return block.is_heading or block.is_display or block.lane == 0

    def _putting_off(self, column: FilledColumn, start: Start) -> list[FilledColumn]:
        next_, waiting, open_ = column.position
        block = self._blocks[next_]
        if open_ or not block.floats or block.forced or len(waiting) == _MOST_WAITING:
            return []
        if start.is_top and not column.pieces and not waiting:
            return []
        if block.lane and not start.lane and not waiting:
            return []
        position = Position(next_ + 1, (*waiting, next_))
        return [column._replace(position=position, cost=column.cost + Cost.FLOATING)]

    def _cuts(
        self, column: FilledColumn, index: int, since: int | None, position: Position, room: float
    ) -> Iterator[FilledColumn]:
        """The column with as much of a block as fits, or a little less."""
        breaks = self._blocks[index].breaks
        first = 0 if since is None else since + 1
        top = column.height + self._gap(column, index)[0] - self._top(index, since)
        least = float("inf")
        for stop in reversed(range(first, len(breaks))):
            cut = breaks[stop]
            bottom = top + cut.end + cut.tail
            if bottom > room + _EPSILON:
                continue
            if bottom > room - _WINDOW * self._chapter.page or cut.cost < least:
                least = min(least, cut.cost)
                yield self._with(column, index, since, stop, position._replace(open=(index, stop)))
            elif least <= Cost.BREAK_IN_BLOCK:
                return

    def _overflowing(self, start: Start) -> FilledColumn:
        """The least that a column can take, which is too much. The fit guard will report it."""
        empty = FilledColumn(start.position, cost=Cost.OVERFLOW)
        index, since, position = list(self._choices(empty, start))[0 if not start[0].open else -1]
        stop = 0 if since is None else since + 1
        if stop < len(self._blocks[index].breaks) and not position.open:
            return self._with(empty, index, since, stop, position._replace(open=(index, stop)))
        return self._with(empty, index, since, None, position)

    def _with(
        self,
        column: FilledColumn,
        index: int,
        since: int | None,
        stop: int | None,
        position: Position,
    ) -> FilledColumn:
        block = self._blocks[index]
        if stop is None:
            bottom, break_cost = block.height, block.break_after
        else:
            cut = block.breaks[stop]
            bottom, break_cost = cut.end + cut.tail, cut.cost
        height = bottom - self._top(index, since)
        gap, stretch = self._gap(column, index)
        cost = column.cost
        for waiting in position.waiting:
            cost += Cost.FLOATING * height / self._chapter.page
            if block.is_heading and since is None:
                cost += self._blocks[waiting].passing_heading
        return FilledColumn(
            position,
            (*column.pieces, BlockPart(index, since, stop, height, gap, stretch)),
            column.height + gap + height,
            column.stretch + stretch,
            cost,
            break_cost,
        )

    def _top(self, index: int, since: int | None) -> float:
        if since is None:
            return 0
        cut = self._blocks[index].breaks[since]
        return cut.start - cut.head

    def _gap(self, column: FilledColumn, index: int) -> tuple[float, float]:
        """The space above a block, and how much it may grow."""
        if not column.pieces:
            return 0, 0
        upper, lower = self._blocks[column.pieces[-1].block], self._blocks[index]
        gap = collapsed([upper.below, lower.above])
        if upper.break_after or gap < _STRETCH_IN_TEXT:
            return gap, 0
        is_pause = upper.is_display or lower.is_display or lower.is_heading
        return gap, STRETCH_BY_DISPLAY if is_pause else _STRETCH_IN_TEXT


def cheapest(scored: Iterable[tuple[float, _Way]], most: int, patience: float) -> list[_Way]:
    ranked = sorted(scored, key=itemgetter(0))[:most]
    return [way for score, way in ranked if score <= ranked[0][0] + patience]


def collapsed(margins: Sequence[float]) -> float:
    return max(0, *margins) + min(0, *margins)
