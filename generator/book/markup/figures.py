"""Tables, charts and pictures as HTML, with their captions and notes."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from markupsafe import Markup

from generator.book.markup.book import Medium
from generator.book.markup.nodes import Figure, Node, plain_text
from generator.book.markup.written_grids import written_grid
from generator.game.model.views import Chart
from generator.typesetting.drawing.canvas import Pen
from generator.typesetting.drawing.charts import chart_html
from generator.typesetting.press import Press
from generator.typesetting.tables.grid import Grid, computed_grid
from generator.typesetting.tables.html import table_html
from generator.typesetting.tables.widths import Fitted, Fitter

# A table with more lines than this may break across columns and pages.
_UNBROKEN_LINES = 18


class Figures:
    """`inline` writes the nodes of a cell, a caption or a note."""

    def __init__(
        self, press: Press, medium: Medium, inline: Callable[[Iterable[Node]], Markup]
    ) -> None:
        self._press, self._medium, self._inline = press, medium, inline
        self._fitter = Fitter(press.fonts, medium.table_sizes, medium.smallest)
        self.pen = Pen(press.fonts, press.palette, medium.chart_size)
        self.grid = cache(self._grid)

    def fits(self, figure: Figure, width: float) -> bool:
        """Whether a figure can be set whole in `width`."""
        grid = self.grid(figure)
        return grid is None or self._fitter.whole(grid, width) is not None

    def html(self, figure: Figure, width: float) -> Markup:
        caption, note = self.caption(figure), self._inline(figure.note)
        note = note and Markup('<p class="figure-note">{}</p>').format(note)
        grid = self.grid(figure)
        if grid is None:
            return _wrapped(caption, self._picture(figure, width), note)
        if not self._medium.paged:
            name = plain_text(figure.caption) or self._press.words.ui("table")
            frame = Markup('<div class="scroll" tabindex="0" role="group" aria-label="{}">{}</div>')
            return _wrapped(caption, frame.format(name, table_html(grid)), note)
        parts = self._fitter.parts(grid, width)
        continued = self.caption(figure, continued=True)
        captions = [caption, *[continued] * (len(parts) - 1)]
        notes = [*[Markup()] * (len(parts) - 1), note]
        html = Markup().join(map(self._part, parts, captions, notes, range(len(parts))))
        return _with_unique_ids(html) if parts[1:] else html

    def _part(self, table: Fitted, caption: Markup, note: Markup, position: int) -> Markup:
        if self._lines(table) <= _UNBROKEN_LINES:
            return _wrapped(caption, table_html(table), note)
        if caption and not position:
            words = self._press.words.ui("continued")
            caption += Markup("<span data-continued> ({})</span>").format(words)
        return Markup('<div class="long">{}{}</div>').format(table_html(table, caption), note)

    def _lines(self, table: Fitted) -> float:
        return sum(
            max(
                1 + self._press.fonts.width(cell.text, table.size) // width
                for cell, width in zip(row.cells, table.widths, strict=True)
            )
            for row in table.grid.rows
        )

    def caption(self, figure: Figure, continued: bool = False) -> Markup:
        if not figure.target or figure.target.kind == "spot":
            return Markup()
        ui, target = self._press.words.ui, figure.target
        name = ui(f"{target.kind}_number", number=target.number)
        number = Markup("<b>{}</b> ").format(name) if target.number else Markup()
        if continued:
            return number + f"{target.title} ({ui('continued')})"
        return number + self._inline(figure.caption)

    def _picture(self, figure: Figure, width: float) -> Markup:
        if (pivot := figure.pivot) and isinstance(pivot.view, Chart):
            return chart_html(pivot.view, pivot, self.pen, self._press.words.numbers, width)
        return Markup("<p>{}</p>").format(self._inline(figure.children[0].children))

    def _grid(self, figure: Figure) -> Grid | None:
        if figure.ready:
            return figure.ready
        if pivot := figure.pivot:
            return None if isinstance(pivot.view, Chart) else computed_grid(pivot)
        roll = None if self._medium.paged else figure.roll
        return written_grid(figure, self._inline, roll) if figure.children[0].kind == "tr" else None


def _with_unique_ids(html: Markup) -> Markup:
    """Each part of a split table repeats the rows' headers, and a link can lead to only one."""
    seen: set[str] = set()

    def once(found: re.Match[str]) -> str:
        is_repeat = found[2] in seen
        seen.add(found[2])
        return found[1] if is_repeat else found[0]

    return Markup(re.sub(r'(<span) id="([^"]*)"', once, str(html)))


def _wrapped(caption: Markup, body: Markup, note: Markup) -> Markup:
    heading = caption and Markup('<p class="caption">{}</p>').format(caption)
    return Markup('<div class="whole">{}{}{}</div>').format(heading, body, note)
