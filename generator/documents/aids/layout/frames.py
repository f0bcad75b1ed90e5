"""Measured pieces put into a frame, with their rows stretched so that it is filled to the foot."""

from collections.abc import Iterator

from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pieces import (
    ColumnSet,
    ContentFrame,
    Piece,
    PlacedPiece,
    Setting,
    Stack,
)

# The most that a gap may gain, as a multiple of itself.
_MOST_GAP_GROWTH = 2.5


class FrameFiller:
    """`stretch` runs from 0, with no padding added, to 1, where each row has its `most_padding`."""

    def __init__(self, measurer: Measurer, frame: ContentFrame) -> None:
        self._measurer, self._frame = measurer, frame

    def setting(self, width: float) -> Setting:
        return Setting(round(width, 2), self._frame.size, self._frame.least)

    def height(self, stack: Stack, width: float, stretch: float = 0) -> float:
        heights = [self._item_height(item, width, stretch) for item in stack]
        return sum(heights) + self._gap(stretch) * max(0, len(heights) - 1)

    def tallest_run(self, stack: Stack, width: float) -> Iterator[tuple[Piece, float]]:
        """The pieces that decide the stack's height, each with its own."""
        for item in stack:
            if isinstance(item, Piece):
                yield item, self._item_height(item, width, 0)
            else:
                yield from self.tallest_run(
                    *max(self._columns(item, width), key=lambda column: self.height(*column))
                )

    def place(self, stack: Stack) -> list[PlacedPiece]:
        return list(self._place(stack, 0, 0, self._frame.width, self._frame.height))

    def _place(
        self, stack: Stack, x: float, y: float, width: float, room: float
    ) -> Iterator[PlacedPiece]:
        stretch = self._stretch_to(stack, width, room)
        for item in stack:
            height = self._item_height(item, width, stretch)
            if isinstance(item, Piece):
                yield PlacedPiece(
                    item, self.setting(width), x, y, height, item.content.most_padding * stretch
                )
            else:
                left = x
                for column, share in self._columns(item, width):
                    yield from self._place(column, left, y, share, height)
                    left += share + self._frame.gutter
            y += height + self._gap(stretch)

    def _stretch_to(self, stack: Stack, width: float, room: float) -> float:
        low, high = 0.0, self._frame.most_stretch
        for _ in range(14):
            middle = (low + high) / 2
            fits = self.height(stack, width, middle) <= room
            low, high = (middle, high) if fits else (low, middle)
        return low

    def _item_height(self, item: Piece | ColumnSet, width: float, stretch: float) -> float:
        if isinstance(item, ColumnSet):
            return max(self.height(*column, stretch) for column in self._columns(item, width))
        measure = self._measurer.of(item, self.setting(width))
        return measure.height + measure.rows * item.content.most_padding * stretch

    def _gap(self, stretch: float) -> float:
        return self._frame.gap * (1 + _MOST_GAP_GROWTH * stretch)

    def _columns(self, row: ColumnSet, width: float) -> list[tuple[Stack, float]]:
        return list(zip(row.columns, row.widths(width, self._frame.gutter), strict=True))
