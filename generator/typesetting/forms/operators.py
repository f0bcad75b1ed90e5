"""PDF drawing operators. Lengths are in points, from the bottom left."""

from dataclasses import dataclass
from functools import cache

from generator.typesetting.forms.field_font import FieldFont

_CAP_HEIGHT = 0.69


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height


@cache
def rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def text(words: str, font: FieldFont, size: float, colour: str, x: float, y: float) -> str:
    place = f"{x:.2f} {y:.2f} Td"
    return f"BT/{font.name} {size:g} Tf {rgb(colour)} rg {place}{font.encoded(words)}Tj ET\n"


def lines_in(
    rect: Rect,
    lines: list[str],
    font: FieldFont,
    size: float,
    leading: float,
    colour: str,
    centred: bool = False,
) -> str:
    """Midway between the top and the bottom of `rect`."""
    first = rect.y + (rect.height - _CAP_HEIGHT * size + (len(lines) - 1) * leading) / 2
    drawn = []
    for index, line in enumerate(each.rstrip() for each in lines):
        indent = (rect.width - font.width(line, size)) / 2 if centred else 0
        drawn.append(text(line, font, size, colour, rect.x + indent, first - index * leading))
    return "".join(drawn)


def rule(left: float, right: float, y: float, colour: str, weight: float = 0.6) -> str:
    return f"{rgb(colour)} RG {weight} w {left:.2f} {y:.2f} m {right:.2f} {y:.2f} l S\n"


def fill(rect: Rect, colour: str) -> str:
    """Nothing for the colour "none", which the ink saver gives."""
    if colour == "none":
        return ""
    return f"{rgb(colour)} rg {rect.x:.2f} {rect.y:.2f} {rect.width:.2f} {rect.height:.2f} re f\n"


def tick(size: float, colour: str) -> str:
    corners = [(0.24, 0.52, "m"), (0.43, 0.3, "l"), (0.77, 0.72, "l")]
    path = " ".join(f"{x * size:.2f} {y * size:.2f} {operator}" for x, y, operator in corners)
    return f"{rgb(colour)} RG {size / 8:.2f} w 1 J 1 j {path} S\n"


def outline(rect: Rect, colour: str) -> str:
    sides = f"{rect.x:.2f} {rect.y:.2f} {rect.width:.2f} {rect.height:.2f}"
    return f"{rgb(colour)} RG 0.8 w {sides} re S\n"
