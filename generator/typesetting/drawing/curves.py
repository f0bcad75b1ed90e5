"""Distribution curves: one for each column of a pivot, over its rows."""

from fractions import Fraction
from math import ceil, floor, log10

from markupsafe import Markup

from generator.game.text.numbers import MINUS, Numbers
from generator.typesetting.drawing.canvas import Canvas, Pen, Point, circle, polyline
from generator.typesetting.drawing.series import chart_rows, column_labels, draw_key, row_title
from generator.typesetting.palette import INK, MUTED, RULE
from generator.typesetting.tables.pivot import Pivot

_DASHES = ("none", "4 2", "1 2", "7 2 1 2", "9 3", "2 4")
_COLOURS = (MUTED, "#b5562f", "#2a6b62", INK)


def curves(pivot: Pivot, pen: Pen, numbers: Numbers, width: float) -> Markup:
    rows, canvas = chart_rows(pivot), Canvas(pen)
    in_percent = all(type_.kind in ("chance", "gap") for type_ in pivot.table.types.values())
    lines = [
        [v * (100 if in_percent else 1) for v in line]
        for line in zip(*(r.values for r in rows), strict=True)
    ]
    ticks = _ticks(min(0, *map(min, lines)), max(0, *map(max, lines)))
    unit = "%" if in_percent else ""
    marks = [_tick_label(tick, numbers) + unit for tick in ticks]
    left = max(map(pen.width, marks)) + 5

    def stroke(series: int, points: list[Point]) -> None:
        colour = _COLOURS[(series - 1) % len(_COLOURS)] if series else pen.palette.accent
        dashes = _DASHES[series % len(_DASHES)]
        canvas.path(polyline(points), stroke=colour, width=1.3, stroke_dasharray=dashes)
        if 2 < len(points) <= 40 or len(rows) == 1:
            canvas.path("".join(circle(x, y, 1.6) for x, y in points), colour)

    def swatch(series: int, x: float, y: float) -> None:
        stroke(series, [(x, y), (x + 14, y)])

    top = draw_key(canvas, column_labels(pivot), left, width, swatch) + pen.size * 0.7
    height, step = min(135, width * 0.46), (width - left) / len(rows)

    def level(value: float) -> float:
        return top + height * (float(ticks[-1]) - value) / float(ticks[-1] - ticks[0])

    for tick, mark in zip(ticks, marks, strict=True):
        y = level(float(tick))
        canvas.path(polyline([(left, y), (width, y)]), stroke=RULE if tick else INK, width=0.5)
        canvas.text(mark, left - 4, y, "end", MUTED)
    across = [left + step * (index + 0.5) for index in range(len(rows))]
    every = ceil((max(pen.width(row.label) for row in rows) + 2) / step)
    for x, row in list(zip(across, rows, strict=True))[::every]:
        half = pen.width(row.label) / 2
        canvas.text(row.label, max(half, min(x, width - half)), top + height + pen.size)
    for series, line in reversed(list(enumerate(lines))):
        stroke(series, list(zip(across, map(level, line), strict=True)))
    title = row_title(pivot)
    canvas.text(title, (left + width) / 2, top + height + pen.size * 2.3, fill=MUTED)
    return canvas.svg(width, top + height + pen.size * 3.1, pivot.caption)


def _ticks(low: float, high: float) -> list[Fraction]:
    span = (high - low) or 1
    unit = Fraction(10) ** floor(log10(span / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if span / (unit * times) <= 5.001)
    first = floor(low / step)
    return [step * index for index in range(first, max(first + 1, ceil(high / step - 1e-9)) + 1)]


def _tick_label(tick: Fraction, numbers: Numbers) -> str:
    places = next(places for places in range(400) if (tick * 10**places).denominator == 1)
    digits = numbers.rounded(abs(tick), places)
    return MINUS + digits if tick < 0 else digits
