"""The first release's spellings of blocks."""

import pytest

from generator.common.problems import Failure
from generator.game.character.plan import plan_sheet
from generator.reading.games.game import load_game
from generator.typesetting.press import Press
from tests.support import write_files

OLDER = """\
profile: {stats: [[hp, ap], will]}
sheet:
  blocks:
    - side_by_side:
        - - {title: a, tracks: [hp]}
          - side_by_side: [[{note: b}]]
        - - table: {rows: {title: {note: 1}}, columns: [{title: c, over: {title: 1..2}}]}
screen: {front: [{table: wounds, note: false}]}
"""
TODAYS = """\
profile: {blocks: [{stats: [hp, ap]}, {stats: [will]}]}
sheet:
  blocks:
    - columns:
        - - {label: a, track: [hp]}
          - columns: [[b]]
        - - grid: {rows: {title: {note: 1}}, columns: [{label: c, each: {title: 1..2}}]}
screen: {front: [{table: wounds, note: false}]}
"""


def house_rule(folder, layout):
    files = {"system.yaml": "format: 1\nextends: erls", "layout.yaml": layout}
    return load_game(write_files(folder, files))


def test_both_spellings_lie_alike_over_a_shipped_game(tmp_path):
    older = house_rule(tmp_path / "older", OLDER).layout
    assert older == house_rule(tmp_path / "todays", TODAYS).layout
    assert (older.profile.stats, older.profile.subtitle) == ([["hp", "ap"], ["will"]], "concept")


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("tracks: hp", '"tracks" should be a list'),
        ("{tracks: [hp], note: a}", "both `tracks` and `note`"),
        ("table: {columns: [{over: 3}]}", '"over" should be a mapping'),
        ("{title: a, label: b, note: c}", "`title` is the older spelling of `label`"),
        ("tracks: [hq]", 'no field "hq"'),
    ],
)
def test_a_fault_is_told_at_its_line_in_the_words_written(tmp_path, block, message):
    layout = f"sheet:\n  blocks:\n    - side_by_side:\n        - - note: hp\n          - {block}"
    with pytest.raises(Failure, match=rf"layout\.yaml:5: .*{message}"):
        game = house_rule(tmp_path, layout)
        plan_sheet(game, Press(game, "en").words)
