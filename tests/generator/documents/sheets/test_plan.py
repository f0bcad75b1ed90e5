"""The `sheet` of layout.yaml, and the default sheet."""

import re

import pytest

from generator.common.problems import Failure
from generator.game.character.plan import plan_sheet
from generator.reading.games.game import load_game
from tests.generator.documents.sheets.support import (
    HERO,
    blank_sheet,
    files,
    page_sizes,
    press_for,
    read_back,
    sheet_of,
    text_of,
    values,
    variant,
)
from tests.support import manual_page, write_files


def _names(game) -> list[str]:
    return [cell.name for cell in plan_sheet(game, press_for(game).words).cells()]


def test_without_a_layout_everything_is_on_the_sheet_with_odds(tmp_path):
    press = press_for(variant(tmp_path, None))
    made = files(press, HERO)
    sheet = next(iter(made.values()))
    assert (
        read_back(press.game, sheet)[0].entries == read_back(press.game, sheet_of(HERO))[0].entries
    )
    assert re.search(r"Бывалый +2 +97 +92 +83 +72 +58 +42 +28 +17", text_of(sheet))
    assert "Success, % (Difficulty)" in text_of(sheet)
    assert "Hit points" in text_of(made["party-summary.pdf"])
    assert len(page_sizes(sheet)) == 1
    assert not list(press.problems)


def test_a_game_without_a_character_still_has_a_sheet(tmp_path):
    (tmp_path / "system.yaml").write_text(
        "format: 1\nchecks: {luck: {dice: {roll: 1d6}, result: roll}}\n"
    )
    press = press_for(load_game(tmp_path))
    assert "name" in values(blank_sheet(press).data)
    assert "Ann" in text_of(files(press, {"name": "Ann"})["party-summary.pdf"])


def test_what_a_layout_leaves_out_is_added_unless_it_is_omitted(tmp_path):
    names = _names(variant(tmp_path, "sheet: {blocks: [{stats: [hp]}], omit: [half]}"))
    assert names[:2] == ["name", "hp"]
    assert {"might", "sworn", "skills_1_rank", "oaths_1", "gear", "wounds"} <= set(names)
    assert "half" not in names


def test_a_value_placed_twice_is_one_field_and_a_copy(tmp_path):
    game = variant(tmp_path, "sheet: {blocks: [{stats: [might, might]}]}")
    cells = plan_sheet(game, press_for(game).words).cells()
    assert [cell.role for cell in cells if cell.id == "might"] == ["entry", "computed"]


def test_all_faults_are_reported_at_their_lines(tmp_path):
    layout = """sheet:
  blocks:
    - stats: [mihgt]
    - fields: [skills]
    - track: [{value: armour, ticks: 3}]
    - grid: {of: skils}
    - grid: {of: skills, columns: [name, bonus + luck]}
    - columns:
        - [{write: gaer}]
    - grid: {of: skills, columns: [{value: n, each: {n: 1..99}}]}
  summary:
    - [skills.bonsu]
"""
    with pytest.raises(Failure) as raised:
        _names(variant(tmp_path, layout))
    expected = {
        3: '"might"',
        4: "is a list",
        5: "in_play",
        6: '"skills"',
        7: '"luck"',
        9: '"gear"',
        10: "too large",
        12: '"bonus"',
    }
    found = {problem.place.line: str(problem) for problem in raised.value.problems}
    assert found.keys() == expected.keys()
    assert all(expected[line] in found[line] for line in expected)


def test_a_style_that_hides_a_field_is_refused(tmp_path):
    folder = variant(tmp_path, None).folder
    (folder / "custom.css").write_text("[data-field=gear] { display: none }")
    with pytest.raises(Failure, match='"gear" does not reach the sheet'):
        blank_sheet(press_for(load_game(folder)))


def test_a_missing_title_is_a_warning(tmp_path):
    press = press_for(variant(tmp_path, "sheet: {blocks: [{label: sheet_body, stats: [hp]}]}"))
    plan_sheet(press.game, press.words)
    assert [problem.cause for problem in press.problems.warnings] == [
        'The sheet needs the label "sheet_body".'
    ]


def test_a_block_has_one_kind(tmp_path):
    with pytest.raises(Failure, match=r"layout\.yaml:1.*exactly one"):
        variant(tmp_path, "sheet: {blocks: [{stats: [might], write: gear}]}")


def test_the_example_in_the_manual(tmp_path):
    layout, labels = re.findall(r"```yaml\n(.*?)```", manual_page("sheets"), re.DOTALL)
    folder = variant(tmp_path, layout).folder
    (folder / "en" / "labels.yaml").write_text(labels, "utf-8")
    press = press_for(load_game(folder))
    assert re.search(r"Стрельба.* 83 +58 +28", text_of(sheet_of(HERO, press)))
    assert not list(press.problems)


def test_rows_named_by_a_choice_start_flush_left_and_keep_their_values_apart(tmp_path):
    system = """\
format: 1
lookups: {wares: [torch]}
character:
  fields:
    pack: {rows: {ware: {of: wares}, weight: number, amount: number}}
"""
    press = press_for(load_game(write_files(tmp_path, {"system.yaml": system})))
    made = files(press, {"name": "Ann", "pack": [{"ware": "torch", "weight": 1, "amount": 3}]})
    assert re.search(r"^ {0,3}Torch +1 +3", text_of(made["party-print.pdf"]), re.MULTILINE)
    assert "Torch (1, 3)" in text_of(made["party-summary.pdf"])
