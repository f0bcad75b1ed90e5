"""Stacked outcome bars."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from generator.typesetting.drawing.canvas import Canvas, Pen, polyline, rectangle
from generator.typesetting.drawing.series import (
    Series,
    chart_rows,
    column_labels,
    draw_key,
    row_title,
)
from generator.typesetting.palette import INK, MUTED, WHITE, outcome_colours, text_on
from generator.typesetting.tables.pivot import Pivot
from rules.errors import RuleError

_BARS_IN_A_PICTURE = 24
# For the ink saver: each series' strokes, as their slants and the gap between them.
_HATCHES = (((1, -1), 3.0), ((1,), 2.6), ((), 0.0), ((0,), 2.6), ((-1,), 5.0), ((1, -1), 7.0))


def bars(pivot: Pivot, pen: Pen, width: float, best_first: bool) -> Iterator[Markup]:
    rows = chart_rows(pivot)
    if any(value < 0 for row in rows for value in row.values):
        raise RuleError("Bars cannot show a negative number.", "Use a curve.")
    colours = outcome_colours(len(pivot.columns), pen.palette.theme.colours.outcomes)
    colours = colours[::-1] if best_first else colours
    title = row_title(pivot)
    left = min(max(pen.width(row.label, bold=True) for row in rows), width * 0.4) + 6
    scale = (width - left - 0.5) / (max(sum(row.values) for row in rows) or 1)
    for start in range(0, len(rows), _BARS_IN_A_PICTURE):
        painter = _Painter(Canvas(pen), colours, left, scale)
        indent = max(left, min(pen.width(title) + 9, width * 0.4))
        top = draw_key(painter.canvas, column_labels(pivot), indent, width, painter.swatch)
        lines = pen.wrap(title, indent - 5)
        top = max(top, len(lines) * pen.size * 1.1 + 4)
        for number, line in enumerate(reversed(lines)):
            painter.canvas.text(line, 0, top - 2 - pen.size * (0.75 + 1.1 * number), "start", MUTED)
        for row in rows[start : start + _BARS_IN_A_PICTURE]:
            top = painter.bar(row, top)
        yield painter.canvas.svg(width, top, pivot.caption)


class _Painter:
    def __init__(self, canvas: Canvas, colours: Sequence[str], left: float, scale: float) -> None:
        self.canvas, self._colours, self._left, self._scale = canvas, colours, left, scale
        self._pen = canvas.pen

    def swatch(self, series: int, x: float, y: float) -> None:
        self._patch(series, x + 0.5, y - 4, 13, 8)

    def _label(self, text: str, top: float, height: float) -> float:
        """Write beside a bar. Returns the bottom of a band that is at least `height` high."""
        lines, step = self._pen.wrap(text, self._left - 5, bold=True), self._pen.size * 1.1
        height = max(height, step * len(lines) + 2)
        for number, line in enumerate(lines):
            y = top + height / 2 + step * (number - (len(lines) - 1) / 2)
            self.canvas.text(line, self._left - 5, y, "end", bold=True)
        return top + height

    def bar(self, row: Series, top: float) -> float:
        height = self._pen.size * 1.42
        bottom = self._label(row.label, top, height + 2)
        x, middle = self._left, (top + bottom) / 2
        for series, (value, text) in enumerate(zip(row.values, row.texts, strict=True)):
            if width := value * self._scale:
                self._patch(series, x, middle - height / 2, width, height)
                self._figure(series, text, x + width / 2, middle, width)
            x += width
        return bottom

    def _figure(self, series: int, text: str, x: float, y: float, room: float) -> None:
        needed, size = self._pen.width(text) + 1, self._pen.size
        if needed > room:
            return
        colour = text_on(self._colours[series])
        if self._pen.palette.ink_saver:
            colour, clear = INK, min(needed + 2, room - 0.6)
            self.canvas.path(rectangle(x - clear / 2, y - size / 2, clear, size), WHITE)
        self.canvas.text(text, x, y, fill=colour, themed=False)

    def _patch(self, series: int, x: float, y: float, width: float, height: float) -> None:
        outline = rectangle(x, y, width, height)
        if not self._pen.palette.ink_saver:
            self.canvas.path(outline, self._colours[series], WHITE, 0.5)
            return
        slants, gap = _HATCHES[series % len(_HATCHES)]
        strokes = []
        for slant in slants:
            run = height * abs(slant)
            for step in range(int((width + run) / gap) + 1):
                start = step * gap - run
                first, last = max(start, 0), min(start + run, width)
                ends = [(first, first - start), (last, last - start if slant else height)]
                if first <= last:
                    strokes.append(
                        polyline((x + a, y + (height - d if slant > 0 else d)) for a, d in ends)
                    )
        self.canvas.path("".join(strokes), stroke=MUTED, width=0.35)
        self.canvas.path(outline, stroke=INK, width=0.5)
