"""Page numbers, which go into a page after it has been laid out and drawn.

CSS's `target-counter` would lay out every page three times, and again whenever a page moves.
Instead each number is set as placeholder digits, `<span data-page="ID">00</span>`, and its line is
drawn with holes. They are filled once every page is known, and the line is closed up to fit.
Within a `data-page-list` element, a number that repeats an earlier one is removed, with its comma.
"""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

# These stand for the number of the page itself and for the count of pages, and are no one's id.
THIS_PAGE, LAST_PAGE = " page", " pages"
# In a run's drawing, where a space may widen and where the number goes.
SPACE, NUMBER = "\1", "\2"
_HOLE = re.compile(rb"\0([^\0]*)\0")


class Run(NamedTuple):
    """Some text of a line, or a picture in it. Lengths are in CSS pixels."""

    width: float
    spaces: int = 0
    font_size: float = 1
    target: str = ""
    """The id whose page it is, if it is a placeholder."""
    figures: int = 0
    """Which of its plate's sets of digits it is written in."""
    listed: Sequence[int] = ()
    """Which of its plate's lists of pages it is in, and which item of that."""
    drawing: str = ""


class OpenLine(NamedTuple):
    """`anchor` is where it is aligned, from 0 for the left to 1 for the right."""

    page: int
    is_justified: bool
    anchor: float
    runs: Sequence[Run]


class RunRange(NamedTuple):
    """A box around the runs of a line from `start` up to `stop`."""

    line: int
    start: int
    stop: int


# Each digit's operands for TJ, and its width.
Figures = dict[str, tuple[str, float]]


def text_hole(span: RunRange) -> bytes:
    return b"\0%d %d\0" % (span.line, span.start)


def frame_hole(span: RunRange, x: float, width: float) -> bytes:
    """For a matrix that takes whatever is drawn next from its place in the layout to its own."""
    return b"\0%d %d %d %f %f\0" % (*span, x, width)


class _ClosedLine(NamedTuple):
    """`shifts` has how far each run's left edge has moved, and then the last one's right edge."""

    shifts: list[float]
    drawings: list[str]
    dropped: list[bool]


class PageNumbers:
    """The page numbers of one plate. `page_of` is given a target, and the page that names it."""

    def __init__(
        self,
        lines: Sequence[OpenLine],
        figures: Sequence[Figures],
        lists: Sequence[Sequence[str]],
        page_of: Callable[[str, int], str],
    ) -> None:
        self._figures, self._page_of = figures, page_of
        self._repeats = [_repeats([page_of(target, 0) for target in each]) for each in lists]
        self._lines = [self._closed(line) for line in lines]

    def filled(self, drawing: bytes) -> bytes:
        return _HOLE.sub(self._filling, drawing)

    def moved(self, span: RunRange) -> tuple[float, float] | None:
        """How far its left and right edges have moved, or None if it is removed."""
        line = self._lines[span.line]
        if span.stop > span.start and all(line.dropped[span.start : span.stop]):
            return None
        return line.shifts[span.start], line.shifts[span.stop]

    def _filling(self, hole: re.Match[bytes]) -> bytes:
        fields = hole[1].split()
        line, start = self._lines[int(fields[0])], int(fields[1])
        shift = line.shifts[start]
        if len(fields) == 2:
            return f"1 0 0 1 {shift:.3f} 0 cm\n{line.drawings[start]}".encode()
        x, width = map(float, fields[3:])
        scale = max(0.001, 1 + (line.shifts[int(fields[2])] - shift) / width) if width else 1
        return f"{scale:.5f} 0 0 1 {shift + x * (1 - scale):.3f} 0 cm".encode()

    def _closed(self, line: OpenLine) -> _ClosedLine:
        runs = line.runs
        dropped = [bool(r.listed) and r.listed[1] in self._repeats[r.listed[0]] for r in runs]
        growths, drawings = [], []
        for run, is_dropped in zip(runs, dropped, strict=True):
            width, drawing = (0, "") if is_dropped else self._numbered(run, line.page)
            growths.append(width - run.width)
            drawings.append(drawing)
        spaces = [0 if gone else run.spaces for run, gone in zip(runs, dropped, strict=True)]
        freed = -sum(growths)
        spacing = freed / sum(spaces) if line.is_justified and any(spaces) else 0
        steps = (growth + spacing * count for growth, count in zip(growths, spaces, strict=True))
        drawings = [
            drawing.replace(SPACE, f">{-1000 * spacing / run.font_size:.1f}<")
            for run, drawing in zip(runs, drawings, strict=True)
        ]
        shifts = accumulate(steps, initial=0 if spacing else freed * line.anchor)
        return _ClosedLine(list(shifts), drawings, dropped)

    def _numbered(self, run: Run, page: int) -> tuple[float, str]:
        """A run's width and drawing, with its number if it has one."""
        if not run.target:
            return run.width, run.drawing
        digits = [self._figures[run.figures][digit] for digit in self._page_of(run.target, page)]
        operands = "".join(operand for operand, _ in digits)
        return sum(width for _, width in digits), run.drawing.replace(NUMBER, operands)


def _repeats(numbers: Sequence[str]) -> set[int]:
    firsts = {number: index for index, number in reversed(list(enumerate(numbers)))}
    return set(range(len(numbers))) - set(firsts.values())
