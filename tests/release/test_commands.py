"""The release's commands, options, data and Python names."""

import csv
import json
from fractions import Fraction

import click
import pytest

from generator import api
from generator.cli import main
from tests.release.support import GAMES, command_options, losses, released, succeed
from tests.support import rulepress

THEN = released("commands")


@pytest.mark.parametrize("name", THEN["options"])
def test_a_command_keeps_its_options(name):
    command = main.get_command(click.Context(main), name)
    assert losses(THEN["options"][name], command_options(command)) == []


@pytest.mark.parametrize("line", THEN["data"])
def test_a_command_gives_the_same_data(line, monkeypatch):
    monkeypatch.chdir(GAMES)
    printed = succeed(*line.split()).stdout
    if line.endswith("json"):
        now = json.loads(printed)
    else:
        now = list(csv.DictReader(printed.splitlines()))
    assert losses(THEN["data"][line], now) == []


def test_diff_gives_the_same_data():
    run = succeed("diff", GAMES / "starter", "--set", "target=9", "--format", "json")
    then, now = dict(THEN["diff"]), json.loads(run.stdout)
    # A later release may make more documents, so these are matched one by one.
    for document in then.pop("documents"):
        assert any(losses(document, each) == [] for each in now["documents"]), document
    assert losses(then, now) == []


def test_exit_codes_tell_bad_input_from_wrong_usage():
    assert rulepress("--version").exit_code == 0
    assert rulepress("-h").exit_code == 0
    assert rulepress("odds", "erls", "no_such_check").exit_code == 1
    assert rulepress("odds", "--no-such-option").exit_code == 2


def test_main_runs_a_command_and_exits(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["list"])
    assert stopped.value.code == 0
    assert "erls" in capsys.readouterr().out


def test_the_python_names_take_the_same_arguments_and_give_the_same_types():
    game, constants = GAMES / "watch", {"gritty": True}
    assert api.odds(system=game, check="action", inputs={"bonus": 1}, constants=constants) == [
        (
            {"bonus": 1, "difficulty": 7},
            {"fumble": Fraction(1, 12), "failure": Fraction(7, 36), "success": Fraction(13, 18)},
        )
    ]
    cells = api.table(system=str(game), name="harm", axes={"armour": "0,4"}, constants=constants)
    assert cells == [({"armour": 0}, Fraction(11, 2)), ({"armour": 4}, Fraction(15, 8))]
    assert api.table(game, "weapons", {"weapon": "knife", "column": "reach"})[0][1] is None
    with pytest.raises(api.Failure, match="no_such_table"):
        api.table(game, "no_such_table")
