"""A pivot drawn as a chart of any kind."""

from markupsafe import Markup

from generator.game.model.views import Chart
from generator.game.text.numbers import Numbers
from generator.typesetting.drawing.bars import bars
from generator.typesetting.drawing.canvas import Pen
from generator.typesetting.drawing.curves import curves
from generator.typesetting.drawing.radar import stars
from generator.typesetting.tables.pivot import Pivot


def chart_html(chart: Chart, pivot: Pivot, pen: Pen, numbers: Numbers, width: float) -> Markup:
    """One or more pictures, none wider than `width` nor taller than a page."""
    if chart.kind == "bars":
        return Markup().join(bars(pivot, pen, width, chart.best_first))
    if chart.kind == "curve":
        return curves(pivot, pen, numbers, width)
    return Markup('<div class="stars">{}</div>').format(Markup().join(stars(pivot, pen, width)))
