"""Views of a computed table, and the charts that are drawn from them."""

import re

import pytest

from generator.game.model.views import Chart, View
from generator.reading.games.game import load_game
from generator.typesetting.drawing.canvas import Pen
from generator.typesetting.drawing.charts import chart_html
from generator.typesetting.paper import PrintOptions
from generator.typesetting.press import Press
from generator.typesetting.tables.grid import computed_grid
from generator.typesetting.tables.pivot import Pivot
from rules.errors import RuleError
from tests.support import write_files

FILES = {
    "system.yaml": """
        format: 1
        checks:
          test: {dice: {roll: d4}, inputs: {bonus: 0..3}, result: roll + bonus // 2}
        tables:
          odds:
            axes: {bonus: -2..3, goal: 3..5}
            columns: {reach: chance(test(bonus) >= goal), beat: chance(test(bonus) > goal)}
    """,
    "en/labels.yaml": """
        inputs: {goal: Goal}
        tables:
          odds: {name: Odds, headers: {bonus: "Bonus {{ bonus }} total"}}
    """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load_game(write_files(tmp_path_factory.mktemp("game"), FILES))


def pivot(game, view):
    return Pivot(Press(game, "en").words, "odds", view)


def texts(grid):
    return [[f"{cell.text} {cell.small}".strip() for cell in row.cells] for row in grid.rows]


def test_equal_rows_merge_and_two_readings_share_a_cell(game):
    grid = computed_grid(pivot(game, View(cell="column", merge=["bonus"])))
    assert texts(grid) == [
        ["Bonus −2…−1 total", "25 0", "–", "–"],
        ["Bonus 0–1 total", "50 25", "25 0", "–"],
        ["Bonus 2–3 total", "75 50", "50 25", "25 0"],
    ]
    assert [cell.text for cell in grid.columns[1].path] == ["Goal", "3"]


def test_axis_with_one_value_moves_into_the_caption_with_the_unit(game):
    narrowed = pivot(game, View(show={"goal": "4", "bonus": "0,2"}))
    assert narrowed.caption == "Odds · Goal: 4 (%)"
    assert texts(computed_grid(narrowed)) == [
        ["Bonus 0 total", "25", "–"],
        ["Bonus 2 total", "50", "25"],
    ]


def test_split_gives_a_titled_block_for_each_value(game):
    grid = computed_grid(pivot(game, View(split="goal")))
    assert [(each.title, len(each.rows)) for each in grid.sections] == [
        (f"Goal: {n}", 6) for n in (3, 4, 5)
    ]


def test_unknown_axis_is_refused_with_the_nearest(game):
    with pytest.raises(RuleError, match='Did you mean "bonus"'):
        pivot(game, View(rows=["bonos"]))


def drawn(game, kind, ink_saver=False):
    chart = Chart(kind=kind, show={"column": "reach", "bonus": "0,2"})
    press = Press(game, "en", PrintOptions(ink_saver=ink_saver))
    pen = Pen(press.fonts, press.palette)
    return str(chart_html(chart, pivot(game, chart), pen, press.words.numbers, 300))


def test_bars_are_as_long_as_their_values(game):
    edges = re.findall(r'd="M([\d.]+) [\d.]+L([\d.]+) [^"]*" fill="#', drawn(game, "bars"))
    lengths = [float(right) - float(left) for left, right in edges[3:]]
    assert [round(length / lengths[1], 2) for length in lengths] == [2, 1, 3, 2, 1]


def test_bars_without_fills_still_differ(game):
    svg = drawn(game, "bars", ink_saver=True)
    assert set(re.findall(r'<path [^>]*fill="([^"]+)"', svg)) <= {"none", "#ffffff"}
    assert len(re.findall(r'stroke-width="0.35"', svg)) >= 4


def test_star_names_each_spoke_and_its_value(game):
    titles = re.findall("<title>(.*?)</title>", drawn(game, "radar"))
    assert titles == ["Bonus 0 total: 3 50, 4 25, 5 0", "Bonus 2 total: 3 75, 4 50, 5 25"]


def test_curves_have_a_scale_and_a_key(game):
    labels = re.findall(r">([^<]+)</text>", drawn(game, "curve"))
    assert {"0%", "80%", "Goal: 3", "Goal: 5", "Bonus 2 total"} <= set(labels)


def test_an_impossible_result_beside_a_small_figure_is_no_minus_sign(game):
    view = View(cell="column", show={"bonus": "0", "goal": "4,5", "column": "beat,reach"})
    assert texts(computed_grid(pivot(game, view))) == [["4", "0 25"], ["5", "–"]]
