"""What charts take from a pivot, and the key that names their series."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.typesetting.drawing.canvas import Canvas
from generator.typesetting.tables.pivot import Pivot
from rules.errors import RuleError

_MOST_POINTS = 5_000


@dataclass(frozen=True)
class Series:
    """One row of a chart: a number and its text for each column."""

    label: str
    values: Sequence[float]
    texts: Sequence[str]


def chart_rows(pivot: Pivot) -> list[Series]:
    if len(pivot.table.cells) > _MOST_POINTS:
        raise RuleError(f"A chart can show at most {_MOST_POINTS:,} values.", "Narrow its axes.")
    rows = []
    for section in pivot.sections:
        for row in pivot.rows:
            readings = [pivot.at(section, row, column)[0] for column in pivot.columns]
            values = [each.value or 0 for each in readings]
            numbers = [float(value) for value in values if not isinstance(value, str)]
            if len(numbers) < len(values):
                raise RuleError("A chart needs numbers, and this table holds ids.", "Print it.")
            label = ", ".join([*section.labels, *row.labels])
            rows.append(Series(label, numbers, [each.text for each in readings]))
    return rows


def row_title(pivot: Pivot) -> str:
    return ", ".join(filter(None, map(pivot.title, pivot.row_axes)))


def column_labels(pivot: Pivot) -> list[str]:
    return [
        ", ".join(map(pivot.statement, pivot.column_axes, column.labels))
        for column in pivot.columns
    ]


def draw_key(
    canvas: Canvas,
    labels: Sequence[str],
    left: float,
    right: float,
    swatch: Callable[[int, float, float], None],
) -> float:
    """`swatch` draws a series' sample, 14 points wide, from a left edge and a middle.

    Returns the height that the key took.
    """
    pen = canvas.pen
    line = pen.size * 1.5
    x, y = left, line / 2
    for index, label in enumerate(labels):
        if label:
            parts = pen.wrap(label, right - left - 18)
            width = 18 + max(map(pen.width, parts))
            if x > left and (x + width > right or len(parts) > 1):
                x, y = left, y + line
            swatch(index, x, y)
            for number, part in enumerate(parts):
                canvas.text(part, x + 17, y + number * line, "start")
            y += line * (len(parts) - 1)
            x += width + 8
    return y + line / 2 + 2 if any(labels) else 0
