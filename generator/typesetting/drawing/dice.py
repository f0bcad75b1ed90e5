"""Drawn dice: pips on a six-sided one, and a number in the outline of any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, sin

from markupsafe import Markup

from generator.game.text.numbers import MINUS
from generator.typesetting.drawing.canvas import Canvas, Pen, circle, polyline, rounded_square

_PAIRS = (((-1, 1), (1, -1)), ((-1, -1), (1, 1)), ((-1, 0), (1, 0)))
CORNERS = {4: 3, 8: 4, 10: 4, 12: 5, 20: 6}


@dataclass(frozen=True)
class Die:
    """A face, with the middle and the size of its picture."""

    face: int
    sides: int
    x: float
    y: float
    size: float

    @property
    def has_pips(self) -> bool:
        return self.sides == 6 and 1 <= self.face <= 6


def draw_dice(canvas: Canvas, dice: Sequence[Die], colour: str, fill: str = "none") -> None:
    """All outlines share one SVG path and all pips another, since a cover has hundreds of dice."""
    if not dice:
        return
    edge = colour if fill == "none" else fill
    canvas.path("".join(map(outline, dice)), fill, edge, max(0.5, dice[0].size * 0.06))
    canvas.path("".join(pips(die) for die in dice if die.has_pips), colour)
    for die in dice:
        if not die.has_pips:
            face = str(die.face).replace("-", MINUS)
            size = die.size * min(0.66, 1.25 / len(face))
            canvas.text(face, die.x, die.y, fill=colour, bold=True, size=size)


def dice_row(
    pen: Pen,
    faces: Sequence[int],
    sides: int,
    size: float,
    colour: str,
    title: str,
    fill: str = "none",
) -> Markup:
    canvas, step = Canvas(pen), size * 1.2
    dice = [Die(face, sides, step * (n + 0.5), step / 2, size) for n, face in enumerate(faces)]
    draw_dice(canvas, dice, colour, fill)
    return canvas.svg(step * len(faces), step, title, "dice")


def outline(die: Die) -> str:
    if corners := CORNERS.get(die.sides):
        angles = (2 * pi * corner / corners for corner in range(corners))
        radius = die.size * 0.56
        middle = die.y + (radius * 0.06 if corners == 5 else 0)
        return polyline(((die.x + radius * sin(a), middle - radius * cos(a)) for a in angles), True)
    return rounded_square(die.x, die.y, die.size, die.size * 0.2)


def pips(die: Die) -> str:
    spots = [spot for pair in _PAIRS[: die.face // 2] for spot in pair]
    if die.face % 2:
        spots.append((0, 0))
    gap = die.size * 0.245
    return "".join(circle(die.x + x * gap, die.y + y * gap, die.size * 0.09) for x, y in spots)
