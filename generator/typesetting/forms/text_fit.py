"""Text fitted into a box: wrapped, shrunk as far as it stays legible, and then cut."""

import sys
from dataclasses import dataclass
from itertools import count, takewhile

from generator.typesetting.forms.field_font import FieldFont

SMALLEST = 7.0
LEADING = 1.2
MORE = " →"
# Text that goes on elsewhere in any case is not worth making smaller than this.
_CUT_SIZE = 8.5
_WRAPPED_SIZE = 9.5


@dataclass(frozen=True)
class Fit:
    """`lines`, joined, and then `rest` are the whole text."""

    lines: list[str]
    size: float
    leading: float
    rest: str = ""


def wrap(
    text: str, font: FieldFont, size: float, width: float, most: int = sys.maxsize
) -> list[str]:
    """The first lines of `text`. Each keeps the spaces or the line break at its end."""
    lines: list[str] = []
    start, room = 0, width / size
    while start < len(text) and len(lines) < most:
        end, used, after_space = start, 0.0, 0
        while end < len(text):
            letter = text[end]
            used += font.advance(letter)
            if letter in " \n":
                after_space = end + 1
            if letter == "\n" or (used > room and letter != " " and end > start):
                end = after_space or end
                break
            end += 1
        lines.append(text[start:end])
        start = end
    return lines


def fit_line(text: str, font: FieldFont, size: float, width: float, height: float) -> Fit:
    """On one line if it can be; else on as many as there is room for."""
    natural = font.width(text, 1)
    least = min(size, _CUT_SIZE) if " " in text else SMALLEST
    if "\n" not in text and natural * least <= width:
        size = min(size, int(width / natural * 4) / 4) if natural else size
        return Fit([text], size, size * LEADING)
    return _fit_tightly(text, font, min(size, _WRAPPED_SIZE), width, height, 1.1)


def fit_area(
    text: str, font: FieldFont, size: float, width: float, height: float, pitch: float
) -> Fit:
    """On ruled lines `pitch` apart if it can be; else set solid."""
    fit = _fit(text, font, size, width, round(height / pitch), pitch)
    return _fit_tightly(text, font, size, width, height, LEADING) if fit.rest else fit


def cut(text: str, font: FieldFont, size: float, width: float, most: int, leading: float) -> Fit:
    """What does not fit is left as `rest`, and the last line leaves room for the mark `MORE`."""
    fit = _fit(text, font, size, width, most, leading)
    if not fit.rest:
        return fit
    last = wrap(fit.lines[-1], font, size, width - font.width(MORE, size), 1)
    lines = [*fit.lines[:-1], *last]
    return Fit(lines, size, leading, text[sum(map(len, lines)) :])


def _fit_tightly(
    text: str, font: FieldFont, largest: float, width: float, height: float, spacing: float
) -> Fit:
    def room(size: float) -> tuple[int, float]:
        return max(1, int((height - 1.5) / (size * spacing))), size * spacing

    larger = takewhile(lambda size: size > SMALLEST, count(largest, -0.5))
    for size in [*larger, SMALLEST]:
        if not (fit := _fit(text, font, size, width, *room(size))).rest:
            return fit
    size = min(largest, _CUT_SIZE)
    return cut(text, font, size, width, *room(size))


def _fit(text: str, font: FieldFont, size: float, width: float, most: int, leading: float) -> Fit:
    lines = wrap(text, font, size, width, most)
    return Fit(lines, size, leading, text[sum(map(len, lines)) :])
