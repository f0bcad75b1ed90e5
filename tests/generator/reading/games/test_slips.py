"""Typing that is valid YAML, but does not say what its writer meant."""

import pytest

from tests.support import SMALL_SYSTEM, rulepress, small_game

LINE = SMALL_SYSTEM.count("\n") + 3


def with_row(folder, row):
    lookups = f"lookups:\n  tasks:\n    easy: {row}\n    hard: {{modifier: -2}}\n"
    return small_game(folder / "game", {"system.yaml": SMALL_SYSTEM + lookups})


@pytest.mark.parametrize(
    "row",
    ["{modifier:2}", "{cost: 1, modifier:2}", "{modifier :2}", "{modifier=2}", "{modifier：2}"],
)
def test_a_colon_with_no_space_is_an_error(tmp_path, row):
    run = rulepress("table", with_row(tmp_path, row), "odds")
    assert run.exit_code == 1
    assert f"system.yaml:{LINE}: error" in run.stderr
    assert "Write `modifier: 2`, with a space after the colon" in run.stderr


@pytest.mark.parametrize(
    ("row", "slip"),
    [
        ("{modifier 2}", '"modifier 2" is read as a key with no value'),
        ("{modifier}", '"modifier" is read as a key with no value'),
        ("{modifier: 2,5}", '"5" is read as a key with no value'),
        ("{modifier: 2, tags: heavy, sharp}", '"sharp" is read as a key with no value'),
        ("{modifier: 2, tags: heavy cost:3}", '"cost:3" is read as text'),
    ],
)
def test_a_value_that_is_lost_is_a_warning_of_every_command(tmp_path, row, slip):
    game = with_row(tmp_path, row)
    build = ["build", game, "--only", "tables", "--out", tmp_path / "out"]
    for command in (["check", game], build, build, ["odds", game, "action"]):
        assert f"system.yaml:{LINE}: warning: {slip}" in rulepress(*command).stderr


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("en/labels.yaml", "fields: {might:Might}", ":1: error: "),
        ("en/labels.yaml", "fields:\n  might:\n    name:Might", ':3: warning: "name:Might" is'),
        ("en/labels.yaml", "title: Agent #7", ":1: warning: The text from # onwards"),
        ("layout.yaml", "formats: {bonus:signed}", ":1: error: "),
        ("layout.yaml", "screen:\n  front:\n    - table:odds", ':3: warning: "table:odds" is'),
        ("layout.yaml", 'cover: {image: "art\\map.png"}', "Write / in a path"),
        ("en/roster.yaml", "characters: [{name: Ada, might:2}]", "Write `might: 2`"),
    ],
)
def test_every_file_is_covered(tmp_path, file, text, message):
    lines = rulepress("check", small_game(tmp_path, {file: text})).stderr.splitlines()
    assert any(message in line and file in line for line in lines), lines


def test_what_is_meant_passes_in_silence(tmp_path):
    lookups = "lookups:\n  sides: {left, right}\n  maps: {town: {scale: 1:50, key: , tag: 'a:b'}}\n"
    labels = "title: At 10:30\ncredits: https://example.invalid/a:b"
    files = {"system.yaml": SMALL_SYSTEM + lookups, "en/labels.yaml": labels}
    run = rulepress("table", small_game(tmp_path, files), "odds")
    assert (run.exit_code, run.stderr) == (0, "")
