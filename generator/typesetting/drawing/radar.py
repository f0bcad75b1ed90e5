"""Radar stars: one for each row of a pivot, all on one scale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, copysign, cos, pi, sin

from markupsafe import Markup

from generator.typesetting.drawing.canvas import Canvas, Pen, Point, polyline
from generator.typesetting.drawing.series import Series, chart_rows
from generator.typesetting.palette import INK, MUTED, PENALTY, RULE
from generator.typesetting.tables.pivot import Pivot
from rules.errors import RuleError

_RADIUS = 27.0


@dataclass(frozen=True)
class Scale:
    """Where a value lies along a spoke."""

    low: float
    high: float

    @classmethod
    def of(cls, rows: Sequence[Series]) -> "Scale":
        values = [value for row in rows for value in row.values]
        if len(rows[0].values) < 3:
            raise RuleError("A star needs three columns or more.", "Use bars.")
        low, high = min(0, *values), max(0, *values)
        return cls(low - (high - low) * 0.15 if low < 0 else 0, high if high > low else 1)

    def points(self, values: Sequence[float], x: float, y: float, radius: float) -> list[Point]:
        reaches = (radius * (value - self.low) / (self.high - self.low) for value in values)
        turn = 2 * pi / len(values)
        return [(x + r * sin(n * turn), y - r * cos(n * turn)) for n, r in enumerate(reaches)]


def stars(
    pivot: Pivot, pen: Pen, width: float, radius: float = _RADIUS, named: bool = True
) -> Iterator[Markup]:
    """A picture for each row, sized to fill lines of `width`. If `named`, each has its title."""
    rows = chart_rows(pivot)
    scale = Scale.of(rows)
    spokes = [", ".join(column.labels) for column in pivot.columns]
    side = max(pen.width(text) for row in rows for text in [*spokes, *row.texts]) + 4
    radius = max(14, min(radius, width / 2 - side))
    across = max(1, min(len(rows), int(width // (2 * (radius + side) + 2))))
    lines = ceil(len(rows) / across)
    cell = width / ceil(len(rows) / lines) - 0.2
    radius = max(radius, min(radius * 1.3, cell / 2 - side - 3))
    titles = [pen.wrap(row.label, cell - 4, bold=True) if named else [] for row in rows]
    step = pen.size * 1.1
    middle = radius + 2 * step + 2
    foot = middle + radius * max(-cos(2 * pi * n / len(spokes)) for n in range(len(spokes)))
    for row, title in zip(rows, titles, strict=True):
        canvas = Canvas(pen)
        draw_star(canvas, scale, row.values, (cell / 2, middle), radius, pen.palette.accent)
        _label_spokes(canvas, scale, row, spokes, (cell / 2, middle), radius)
        for number, line in enumerate(title):
            canvas.text(line, cell / 2, foot + step * (2.6 + number), bold=True)
        height = foot + step * (2.4 + max(map(len, titles))) + 3
        readings = ", ".join(map(" ".join, zip(spokes, row.texts, strict=True)))
        yield canvas.svg(cell, height, f"{row.label}: {readings}", "star")


def draw_star(
    canvas: Canvas,
    scale: Scale,
    values: Sequence[float],
    middle: Point,
    radius: float,
    colour: str,
    frame: tuple[str, str] = (RULE, MUTED),
) -> None:
    """`frame` colours the rim, and the dashed ring that marks zero."""

    def ring(levels: Sequence[float]) -> str:
        return polyline(scale.points(levels, *middle, radius), closed=True)

    canvas.path(ring([scale.high] * len(values)), stroke=frame[0])
    fill = "none" if canvas.pen.palette.ink_saver else colour
    canvas.path(ring(values), fill, colour, max(1.1, radius / 36), fill_opacity=0.3)
    if scale.low < 0:
        canvas.path(ring([0] * len(values)), stroke=frame[1], width=0.5, stroke_dasharray="1.5 1.5")


def _label_spokes(
    canvas: Canvas, scale: Scale, row: Series, spokes: Sequence[str], middle: Point, radius: float
) -> None:
    pen, step = canvas.pen, canvas.pen.size * 1.1
    tips = scale.points([scale.high] * len(spokes), 0, 0, radius + 2)
    for (x, y), spoke, value, text in zip(tips, spokes, row.values, row.texts, strict=True):
        half = max(pen.width(spoke), pen.width(text, bold=True)) / 2
        is_level = abs(y) < radius * 0.6
        across = x if abs(x) < 1 else x + copysign(half + 1, x) * (1 if is_level else 0.7)
        down = y if is_level else y + copysign(step, y)
        colour = PENALTY if value < 0 else INK
        canvas.text(spoke, middle[0] + across, middle[1] + down - step / 2, fill=MUTED)
        canvas.text(text, middle[0] + across, middle[1] + down + step / 2, fill=colour, bold=True)
