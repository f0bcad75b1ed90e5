"""A page that has been planned, put together from slices of its chapter's galley."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, frame_in
from generator.typesetting.pdf.filling import (
    LOOSEST,
    MOST_SHORT,
    RATHER_SHORT,
    STRETCH_BY_DISPLAY,
    Band,
    BlockPart,
    FilledColumn,
)
from generator.typesetting.pdf.galley import Galley
from generator.typesetting.pdf.planning import PlannedPage, stretching_bands
from generator.typesetting.pdf.slices import moved, sliced


class PageAssembly:
    """`unplaced` gains the absolutely positioned boxes that WeasyPrint is yet to lay out."""

    def __init__(self, library: Any, flow: LayoutBox, galley: Galley, width: float) -> None:
        self._library, self._flow, self._galley, self._width = library, flow, galley, width
        self.unplaced: list[LayoutBox] = []
        self._rest_of_text: list[LayoutBox] = []

    def box(
        self, page: PlannedPage, left: float, top: float, room: float, margin: float
    ) -> LayoutBox:
        """`margin` is what has been left above the first block."""
        galley, end = self._galley, top + room
        above, below, y = [], [], top
        for index in page.placards:
            placard, box = galley.measured.placards[index], galley.placards[index]
            if placard.kind == "plate":
                box = galley.alone(box, self._width)
            if placard.kind == "foot":
                below.append(moved(box, left, end - placard.height, self.unplaced))
            else:
                above.append(moved(box, left, top - margin, self.unplaced))
                y += placard.height
        bands, y = self._bands(page, left, y)
        # A sentence that runs on from the page before is read before the floats above it.
        children = [*self._rest_of_text, *above, *bands, *below]
        height = min(room, y - top) if bands and not below else room
        box = self._frame(children, left, top, self._width, height)
        box.is_column = True
        return box

    def _bands(self, page: PlannedPage, left: float, y: float) -> tuple[list[LayoutBox], float]:
        blank = page.room - sum(band.gap + band.height for band in page.bands)
        stretching = stretching_bands(page.bands) if page.is_full and blank > 0 else []
        extra = 0.0
        if stretching:
            last = page.bands[-1]
            shortest = blank + last.height - min(c.height + c.stretch for c in last.columns)
            within = (LOOSEST - 1) * min(column.stretch for column in last.columns)
            reach = self._stretch(STRETCH_BY_DISPLAY * len(stretching), shortest, within)
            extra = min(blank, reach) / len(stretching)
        boxes, carried = [], _carried_under_floats(page)
        for number, band in enumerate(page.bands):
            y += band.gap + (extra if number in stretching else 0)
            is_last = number == len(page.bands) - 1
            reach = band.height
            if is_last:
                reach = reach + blank - extra * len(stretching) if page.is_full else 0
            boxes.append(self._band(band, left, y, reach, carried))
            y += boxes[-1].height
        return boxes, y

    def _band(
        self, band: Band, left: float, top: float, reach: float, carried: int | None
    ) -> LayoutBox:
        """Its columns are stretched towards the height `reach`."""
        lane, columns, height = self._galley.lanes[band.lane], [], 0.0
        for number, column in enumerate(band.columns):
            x = left + lane.left + number * (lane.width + lane.gap)
            stretch = self._stretch(column.stretch, reach - column.height)
            height = max(height, column.height + stretch)
            pieces = list(self._pieces(column, x, top, stretch))
            for index, piece in enumerate(column.pieces):
                if piece.start is not None and piece.block == carried:
                    self._rest_of_text.append(pieces.pop(index))
                elif piece.start is not None:
                    pieces.insert(0, pieces.pop(index))
            columns.append(self._frame(pieces, x, top, lane.width, 0))
        for box in columns:
            box.height = height
        if lane.run is None:
            return columns[0]
        run = lane.run.copy_with_children(columns)
        run.position_x, run.position_y, run.height = left, top, height
        return run

    def _stretch(self, usual: float, blank: float, others: float = 0) -> float:
        """How much of a blank is taken up by spaces that can grow by `usual`.

        They grow further only if that saves the column, when other spaces have taken `others`.
        """
        page = self._galley.measured.page
        is_saved = blank - LOOSEST * usual - others <= MOST_SHORT * page + 1
        loose = min(LOOSEST * usual, blank - RATHER_SHORT * page) if is_saved else 0
        return max(0, min(usual, blank), loose)

    def _pieces(
        self, column: FilledColumn, x: float, y: float, stretch: float
    ) -> Iterator[LayoutBox]:
        share = stretch / column.stretch if stretch else 0
        for piece in column.pieces:
            y += piece.gap + piece.stretch * share
            yield self._piece(piece, x, y)
            y += piece.height

    def _piece(self, piece: BlockPart, x: float, y: float) -> LayoutBox:
        box = self._galley.boxes[piece.block]
        breaks, origin = self._galley.measured.blocks[piece.block].breaks, box.position_y
        top, start, stop = origin, -inf, inf
        if piece.start is not None:
            cut = breaks[piece.start]
            top, start = origin + cut.start - cut.head, origin + (cut.end + cut.start) / 2
        if piece.stop is not None:
            cut = breaks[piece.stop]
            stop = origin + (cut.end + cut.start) / 2
        part = sliced(box, start, stop) or box.copy_with_children([])
        placed = moved(part, x, y - top, self.unplaced)
        # WeasyPrint leaves the offsets of `position: relative` to a box's parent.
        for child in placed.children:
            self._library.layout.block.relative_positioning(child, (placed.width, placed.height))
        return placed

    def _frame(
        self, children: Sequence[LayoutBox], left: float, top: float, width: float, height: float
    ) -> LayoutBox:
        return frame_in(self._library, self._flow, children, left, top, width, height)


def _carried_under_floats(page: PlannedPage) -> int | None:
    """The block that runs on from the page before, if a picture or a wide float is above it."""
    for number, band in enumerate(page.bands):
        for piece in band.columns[0].pieces:
            if piece.start is not None:
                return piece.block if number or page.placards else None
    return None
