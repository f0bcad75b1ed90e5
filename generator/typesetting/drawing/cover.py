"""Cover pictures, drawn from a game's own dice or stars, or else a compass rose."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import ceil, cos, sin, sqrt, tau

from generator.game.text.numbers import MINUS
from generator.typesetting.drawing.canvas import Canvas, Point, circle, polyline, rectangle
from generator.typesetting.drawing.dice import Die, draw_dice
from generator.typesetting.drawing.radar import Scale, draw_star
from generator.typesetting.drawing.series import Series
from generator.typesetting.palette import WHITE, mix
from rules.dice import Dice, weights

_MOST_THROWS = 216


class CoverArt:
    """In the theme's ink on its ground; with the ink saver, the accent on white."""

    def __init__(self, canvas: Canvas, width: float, height: float) -> None:
        self._canvas, self._width, self._height = canvas, width, height
        palette = canvas.pen.palette
        self._ground, self._ink = palette.cover_ground, palette.cover_ink

    def roll(self, dice: Dice, count: int, sides: int) -> None:
        """Every way that the dice can fall, stacked by total; for many dice, just the curve."""
        is_plain = not (dice.keep or dice.drop or dice.depth) and 1 <= count <= 3
        faces = dice.faces or range(1, sides + 1)
        if not is_plain or len(faces) ** count > _MOST_THROWS:
            self._histogram(weights(dice, count, sides))
        elif count == 1:
            spots = self._spots(len(faces))
            dice_ = [
                Die(f, sides, x, y, s * 0.72) for f, (x, y, s) in zip(faces, spots, strict=True)
            ]
            draw_dice(self._canvas, dice_, self._ink)
        else:
            stacks = defaultdict(list)
            for throw in product(faces, repeat=count):
                stacks[sum(throw)].append(throw)
            self._stacks(dict(sorted(stacks.items())), sides)

    def stars(self, rows: Sequence[Series]) -> None:
        scale, faint = Scale.of(rows), mix(self._ground, self._ink, 0.45)
        for row, (x, y, size) in zip(rows, self._spots(len(rows)), strict=True):
            middle = (x, y + size * 0.04)
            draw_star(
                self._canvas, scale, row.values, middle, size * 0.48, self._ink, (faint, faint)
            )

    def compass(self) -> None:
        """A compass rose, which suits any game and says nothing of its rules."""
        x, y = self._width / 2, self._height / 2
        radius = min(x, y) - 1

        def at(turns: float, reach: float) -> Point:
            return x + radius * reach * sin(turns * tau), y - radius * reach * cos(turns * tau)

        rings = "".join(circle(x, y, radius * reach) for reach in (0.84, 0.78, 0.42))
        ticks = "".join(polyline([at(n / 64, 0.78), at(n / 64, 0.84)]) for n in range(64))
        self._canvas.path(rings + ticks, stroke=self._ink, width=0.8)
        for count, first, reach, waist in (
            (8, 1 / 16, 0.56, 0.16),
            (4, 1 / 8, 0.72, 0.16),
            (4, 0, 1, 0.2),
        ):
            for turns in (first + n / count for n in range(count)):
                for side, fill in ((-0.5, self._ground), (0.5, self._ink)):
                    half = [(x, y), at(turns, reach), at(turns + side / count, waist)]
                    self._canvas.path(polyline(half, closed=True), fill, self._ink, 0.8)

    def _spots(self, count: int) -> list[tuple[float, float, float]]:
        """The middle and the size of each cell of a grid. A short last row is centred."""
        across = ceil(sqrt(count))
        down = ceil(count / across)
        step = self._width / across, self._height / down
        indents = {down - 1: (across * down - count) / 2}
        places = (divmod(index, across) for index in range(count))
        cells = ((row, column + indents.get(row, 0)) for row, column in places)
        return [(step[0] * (x + 0.5), step[1] * (y + 0.5), min(step)) for y, x in cells]

    def _stacks(self, stacks: dict[int, list[tuple[int, ...]]], sides: int) -> None:
        count, tallest = len(next(iter(stacks.values()))[0]), max(map(len, stacks.values()))
        step = self._width / len(stacks)
        floor = self._height - min(step, 26)
        upright = min(step / 1.2, floor / tallest / (count + 0.3))
        level = min(step / (count + 0.3), floor / tallest / 1.1)
        size, across, up = (upright, 0, 1) if upright > level else (level, 1, 0)
        rise = floor / tallest
        by_place: list[list[Die]] = [[] for _ in range(count)]
        for column, (total, throws) in enumerate(stacks.items()):
            x = step * (column + 0.5)
            self._total(total, x, step)
            for row, throw in enumerate(throws):
                for place, face in enumerate(throw):
                    offset = (place - (count - 1) / 2) * size
                    y = floor - rise * (row + 0.5) + offset * up
                    by_place[place].append(Die(face, sides, x + offset * across, y, size * 0.86))
        for place, dice in enumerate(by_place):
            if place % 2 or self._ground == WHITE:
                draw_dice(self._canvas, dice, self._ink)
            else:
                draw_dice(self._canvas, dice, self._ground, self._ink)

    def _histogram(self, ways: Sequence[tuple[int, int]]) -> None:
        step, most = self._width / len(ways), max(count for _, count in ways)
        floor = self._height - 26
        heights = [max(1, (floor - 1) * (count / most)) for _, count in ways]
        columns = (
            rectangle(step * (index + 0.1), floor - height, step * 0.8, height)
            for index, height in enumerate(heights)
        )
        fill = "none" if self._ground == WHITE else self._ink
        self._canvas.path("".join(columns), fill, self._ink, min(1, step / 8))
        if step > 14:
            for index, (total, _) in enumerate(ways):
                self._total(total, step * (index + 0.5), step)

    def _total(self, total: int, x: float, step: float) -> None:
        size, text = min(step * 0.5, 15), str(total).replace("-", MINUS)
        self._canvas.text(text, x, self._height - size * 0.6, fill=self._ink, bold=True, size=size)
