"""odds, table and list, and what all commands share."""

import csv
import io
import json
import re
import subprocess
import sys

import pytest

from generator.cli import main
from generator.common.version import __version__
from tests.support import rulepress, small_game


def as_json(*arguments):
    result = rulepress(*arguments, "--format", "json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_odds_echo_their_inputs_and_are_exact():
    assert as_json("odds", "erls", "skill", "bonus=1", "difficulty=4") == [
        {
            "inputs": {"bonus": 1, "difficulty": 4},
            "odds": {"success": "1/2", "tie": "1/6", "failure": "1/3"},
        }
    ]


def test_impossible_outcome_is_listed():
    (entry,) = as_json("odds", "realtime-2d6", "combat", "modifier=4")
    assert (entry["odds"]["mutual_miss"], entry["odds"]["failure"]) == ("0", "1/18")


def test_one_roll_faces_both_defences():
    (entry,) = as_json("odds", "heroic-3d6", "defended_attack", "bonus=3", "passive=13", "active=3")
    assert entry["odds"]["hit"] == "7165/15552"


def test_omitted_input_takes_its_default_and_values_may_pass_the_range():
    entries = as_json("odds", "erls", "save", "parameter=-2..-1,99")
    assert [entry["inputs"] for entry in entries] == [
        {"parameter": n, "penalty": 0} for n in (-2, -1, 99)
    ]


def test_set_changes_the_odds():
    (entry,) = as_json("odds", "erls", "save", "parameter=7", "--set", "hardcore=true")
    assert (entry["odds"]["tie"], entry["odds"]["botch"]) == ("0", "1/12")


def test_text_has_percentages_fractions_and_bars():
    lines = rulepress("odds", "erls", "skill", "bonus=1", "difficulty=4").stdout.splitlines()
    assert lines[2].split()[:3] == ["Success", "50.0%", "1/2"]
    assert [line.count("█") for line in lines[2:]] == [10, 3, 6]


def test_table_over_other_values():
    entries = as_json("table", "erls", "stances", "stance=reed", "modifier=damage")
    assert [entry["value"] for entry in entries] == [0, -1, -1, -2, -3, -4, -3]
    assert entries[4]["inputs"] == {"stance": "reed", "modifier": "damage", "level": "master"}
    assert "−3" in rulepress("table", "erls", "stances", "stance=reed").stdout


def test_csv_has_the_fraction_and_a_plain_number(tmp_path):
    text = rulepress("table", small_game(tmp_path), "odds", "bonus=2", "--format", "csv").stdout
    assert list(csv.reader(io.StringIO(text)))[:2] == [
        ["bonus", "outcome", "value", "decimal"],
        ["2", "success", "5/6", "0.833333333333"],
    ]


def test_list_names_the_games_and_a_games_parts():
    assert [line.split()[0] for line in rulepress("list").stdout.splitlines()[1:]] == [
        "erls",
        "heroic-3d6",
        "realtime-2d6",
    ]
    parts = rulepress("list", "erls").stdout
    assert all(id_ in parts for id_ in ("opposed", "wound_hits", "untrained_penalty", "fitness"))
    assert re.search(r"^levels +rank, bonus, .* novice,basic,", parts, re.MULTILINE)


def test_a_list_may_have_a_space_after_its_comma(tmp_path):
    game, out = small_game(tmp_path / "game"), tmp_path / "out"
    run = rulepress("build", "--only", "tables,", "sheets", game, "--out", out)
    assert run.exit_code == 0, run.stderr
    assert (out / "game/en/sheet.pdf").exists() and (out / "game/tables").exists()


def test_a_list_that_ends_in_a_comma_does_not_swallow_the_game(tmp_path):
    game, out = small_game(tmp_path / "game"), tmp_path / "out"
    run = rulepress("build", "--only", "tables,", game, "--out", out)
    assert run.exit_code == 0, run.stderr
    assert [each.name for each in (out / "game").iterdir()] == ["tables"]


def test_a_game_named_from_inside_its_folder_is_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(small_game(tmp_path / "mine"))
    assert "cd .." in rulepress("check", "mine").stderr


@pytest.mark.parametrize("option", ["--session", "--roster"])
def test_a_file_that_an_editor_saved_as_txt_is_pointed_out(tmp_path, option):
    game = small_game(tmp_path / "game")
    (tmp_path / "a.md.txt").write_text("# A\n")
    run = rulepress("build", game, option, tmp_path / "a.md", "--out", tmp_path / "out")
    assert "Rename a.md.txt to a.md." in run.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("odds erl skill", 1, 'Did you mean "erls"?'),
        ("odds erls skil", 1, 'Did you mean "skill"?'),
        ("odds erls skill bonos=1", 1, 'Did you mean "bonus"?'),
        ("odds erls skill bonus=one", 1, "not a whole number"),
        ("odds erls skill --set hardcor=true", 1, 'Did you mean "hardcore"?'),
        ("odds erls skill --set hardcore=7", 1, "neither true nor false"),
        ("odds erls skill --lang de", 1, "Use one of: en, ru."),
        ("odds erls skill bonus", 2, "NAME=VALUE"),
        ("table erls stanses", 1, 'Did you mean "stances"?'),
        ("build --only handbok", 2, 'Did you mean "handbook"?'),
        ("build --roster party.csv", 2, "needs one SYSTEM"),
    ],
)
def test_mistake_gets_its_fix_on_standard_error(arguments, status, words):
    result = rulepress(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_version_and_help_with_examples():
    assert rulepress("--version").stdout == f"rulepress {__version__}\n"
    for command in main.list_commands(None):
        assert (
            f"  rulepress {command}"
            in rulepress(command, "--help").stdout.partition("Examples:")[2]
        )


def test_odds_import_no_renderer():
    code = (
        "import sys; from generator.cli import main\n"
        "main(['odds', 'erls', 'skill', 'bonus=1', 'difficulty=4'], standalone_mode=False)\n"
        "sys.exit(bool({'weasyprint', 'jinja2', 'pikepdf', 'markdown_it'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
