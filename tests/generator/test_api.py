"""The supported Python names, and the page that documents them and the commands."""

import doctest
import re

import click
import pytest

from generator import api
from generator.cli import main
from tests.support import manual_page, small_game

PAGE = manual_page("commands")


def test_the_documented_example_holds():
    (example,) = re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL)
    test = doctest.DocTestParser().get_doctest(example, {}, "commands.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 3) == (0, True)


def test_a_folder_and_a_range(tmp_path):
    grid = api.odds(small_game(tmp_path), "action", {"bonus": "0..1"}, constants={"target": 13})
    assert [(at["bonus"], chances["success"] * 36) for at, chances in grid] == [(0, 0), (1, 1)]


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.odds("erlz", "skill"),
        lambda: api.odds("erls", "skil"),
        lambda: api.odds("erls", "skill", {"bonsu": 1}),
        lambda: api.table("erls", "stances", constants={"hardcor": True}),
    ],
)
def test_bad_input_is_a_failure_with_a_hint(call):
    with pytest.raises(api.Failure, match="Did you mean"):
        call()


def test_every_command_and_option_is_documented():
    context = click.Context(main)
    for name in main.list_commands(context):
        assert f"| `{name} " in PAGE
        options = [p for p in main.get_command(context, name).params if isinstance(p, click.Option)]
        assert [o.opts for o in options if not any(f"`{flag}" in PAGE for flag in o.opts)] == []
