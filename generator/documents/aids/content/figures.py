"""Tables and charts as the contents of a piece."""

from dataclasses import replace
from functools import cache

from markupsafe import Markup

from generator.documents.aids.content.simple_blocks import halves_of, rows_in
from generator.documents.aids.layout.pieces import SMALLEST, Body, Content, Setting
from generator.game.model.views import Chart
from generator.game.text.numbers import MINUS
from generator.typesetting.drawing.canvas import Pen
from generator.typesetting.drawing.charts import chart_html
from generator.typesetting.drawing.radar import stars
from generator.typesetting.press import Press
from generator.typesetting.tables.grid import Cell, Grid
from generator.typesetting.tables.html import table_html
from generator.typesetting.tables.pivot import Pivot
from generator.typesetting.tables.widths import Fitted, Fitter

_NARROWEST_CHART = 220
_PLAIN_SIZE, _GAP_A_POINT = 10, 2.5
_LONE_STAR_RADIUS = 2.6  # ems


def table_content(press: Press, grid: Grid) -> Content:
    @cache
    def whole(setting: Setting) -> Fitted | None:
        sizes = [size for size in setting.table_sizes if has_wide_gaps(size, setting.width)]
        return Fitter(press.fonts, sizes, SMALLEST).whole(grid, setting.width)

    def has_wide_gaps(size: float, width: float) -> bool:
        """Large figures need wider gaps than the fitter leaves, or they run together."""
        gaps = _GAP_A_POINT * (size - _PLAIN_SIZE) * len(grid.columns)
        return gaps <= 0 or bool(Fitter(press.fonts, [size], SMALLEST).whole(grid, width - gaps))

    def parts(setting: Setting) -> list[Fitted]:
        if fitted := whole(setting):
            return [fitted]
        return Fitter(press.fonts, [setting.least], SMALLEST).parts(grid, setting.width)

    def body(setting: Setting) -> Body:
        tables = (replace(part, grid=_with_marked_negatives(part.grid)) for part in parts(setting))
        html = Markup().join(map(table_html, tables))
        return Body(html, rows_in(html))

    def halves(setting: Setting) -> list[Content]:
        grids = [part.grid for part in parts(setting)]
        return [table_content(press, each) for each in (grids if grids[1:] else _by_rows(grid))]

    return Content(body, fits=lambda setting: whole(setting) is not None, halves=halves)


def chart_content(press: Press, chart: Chart, pivot: Pivot, star: int | None = None) -> Content:
    """`star` picks one row of a radar chart, which keeps the scale of them all."""

    def body(setting: Setting) -> Body:
        pen = Pen(press.fonts, press.palette, setting.least)
        if star is None:
            html = chart_html(chart, pivot, pen, press.words.numbers, setting.width)
        else:
            radius = _LONE_STAR_RADIUS * setting.size
            width = min(setting.width, 7 * radius)
            html = list(stars(pivot, pen, width, radius, named=False))[star]
        # An author's pictures have this class too, and their margins are not for a chart.
        return Body(Markup('<div class="picture" style="margin:0">{}</div>').format(html), 1)

    return Content(body, 16, lambda s: star is not None or s.width >= _NARROWEST_CHART)


def _by_rows(grid: Grid) -> list[Grid]:
    first = grid.sections[0]
    runs = halves_of(grid.sections) or [[replace(first, rows=r)] for r in halves_of(first.rows)]
    return [replace(grid, sections=run) for run in runs]


def _with_marked_negatives(grid: Grid) -> Grid:
    """Negative values stand out."""

    def marked(cell: Cell, is_stub: bool) -> Cell:
        if is_stub or cell.html or not cell.text.startswith(MINUS):
            return cell
        return replace(cell, html=Markup('<span class="penalty">{}</span>').format(cell.text))

    stubs = [column.stub for column in grid.columns]
    sections = [
        replace(s, rows=[replace(r, cells=list(map(marked, r.cells, stubs))) for r in s.rows])
        for s in grid.sections
    ]
    return replace(grid, sections=sections)
