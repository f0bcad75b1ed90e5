"""Pieces in reading order, shared out over pages: across the page, or in two columns."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from generator.documents.aids.layout.frames import ContentFrame
from generator.documents.aids.layout.pieces import ColumnSet, Piece, Stack

_MOST_ON_A_PAGE = 16


@dataclass(frozen=True)
class _Run:
    """`waste` is the height that its columns leave empty."""

    stack: Stack = ()
    height: float = 0
    waste: float = 0


def paginate(
    pieces: Sequence[Piece], narrow: Collection[Piece], frame: ContentFrame
) -> list[Stack]:
    """The fewest pages, as evenly filled as can be. Only the `narrow` may stand in a column.

    Every piece must fit a page by itself.
    """
    best: list[tuple[int, float, list[Stack]]] = [(0, 0, [])]
    best += [(len(pieces) + 1, inf, [])] * len(pieces)
    for start in range(len(pieces)):
        count, cost, pages = best[start]
        following = pieces[start : start + _MOST_ON_A_PAGE]
        for end, run in enumerate(_lowest_runs(following, narrow, frame), start + 1):
            if run.height > frame.height and end > start + 1:
                continue
            emptiness = cost + (frame.height - run.height + run.waste) ** 2
            if (count + 1, emptiness) < best[end][:2]:
                best[end] = count + 1, emptiness, [*pages, run.stack]
    return best[-1][2]


def _lowest_runs(
    pieces: Sequence[Piece], narrow: Collection[Piece], frame: ContentFrame
) -> Iterator[_Run]:
    """The best arrangement of the first piece, then of the first two, and so on."""
    runs = [_Run(height=-frame.gap)]
    for end in range(1, len(pieces) + 1):
        options = [
            _Run(
                [*runs[start].stack, *band.stack],
                runs[start].height + frame.gap + band.height,
                runs[start].waste + band.waste,
            )
            for start in range(end)
            for band in _bands(pieces[start:end], narrow, frame)
        ]
        runs.append(min(options, key=lambda r: (r.height > frame.height, r.height + r.waste)))
        yield runs[-1]
        if runs[-1].height > 2 * frame.height:
            return


def _bands(
    pieces: Sequence[Piece], narrow: Collection[Piece], frame: ContentFrame
) -> Iterator[_Run]:
    if len(pieces) == 1:
        yield _Run(pieces, frame.height_of(pieces))
    elif all(piece in narrow for piece in pieces):
        half = frame.half
        heights = [half.height_of([piece]) + frame.gap for piece in pieces]
        for cut in range(1, len(pieces)):
            left, right = sum(heights[:cut]), sum(heights[cut:])
            row = ColumnSet([pieces[:cut], pieces[cut:]], [1, 1])
            yield _Run([row], max(left, right) - frame.gap, abs(left - right) / 2)
