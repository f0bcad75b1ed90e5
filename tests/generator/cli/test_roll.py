"""`rulepress roll`."""

import json

import pytest

from tests.generator.book.rolling.support import table
from tests.support import rulepress, small_game

CHAPTER = f"""# Finds

{table("loot", "3d6 gold and [a gem](#gems)", "Rain<br>Wind")}
{table("swarm", "x", "Roll five times")}
## Weather

It changes daily.

| 2d20kh1 | Sky |
|-|-|
| 1+ | Grey |

::: gm
{table("gems", "a ruby")}
:::

::caption Tonight's letter

| d1 | It is |
|-|-|
| 1 | Late |
"""


@pytest.fixture
def game(tmp_path):
    return small_game(tmp_path, {"en/chapters/1-rolls.md": CHAPTER.encode()})


def test_a_seed_repeats_finished_results(game):
    run, again, other = (rulepress("roll", game, "loot", "--count", 20, "--seed", s) for s in "112")
    assert run.stdout == again.stdout != other.stdout
    title, *lines = run.stdout.splitlines()
    assert title == "Loot (d2)"
    allowed = {"2  Rain", "   Wind", *(f"1  {n} gold and a ruby" for n in range(3, 19))}
    assert {"2  Rain", "   Wind"} < set(lines) <= allowed


def test_json_has_each_throw_and_the_seed_that_repeats_them(game):
    run = rulepress("roll", game, "loot", "--count", 40, "--format", "json")
    data = json.loads(run.stdout)
    found = next(each for each in data["results"] if "gold" in each["text"])
    assert [list(each.values()) for each in found["throws"]] == [
        ["Loot", "d2", 1],
        [None, "3d6", int(found["text"].split()[0])],
        ["Gems", "d1", 1],
    ]
    again = rulepress(
        "roll", game, "loot", "--count", 40, "--format", "json", "--seed", data["seed"]
    )
    assert again.stdout == run.stdout


def test_the_tables_are_listed_and_each_name_finds_one(game):
    listed = [line.split() for line in rulepress("roll", game).stdout.splitlines()]
    assert listed[2] == ["weather-1", "2d20kh1", "Sky"]
    for name in ("weather-1", "SKY"):
        assert rulepress("roll", game, name).stdout.startswith("Sky (2d20kh1)\n")
    assert listed[4][0] == "tonights-letter"
    assert rulepress("roll", game, "tonight's letter").stdout.endswith("1  Late\n")
    assert rulepress("roll", game, "1.3").stdout == "Gems (d1)\n1  a ruby\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lot"], 'There is no roll table "lot". Did you mean "loot"?'),
        (["swarm", "--count", 50, "--seed", 1], "is not finished after 5,000 rolls"),
        (["loot", "--count", 10_001], "1<=x<=10000"),
        (["loot", "--seed", -1], "--seed"),
    ],
)
def test_faults(game, arguments, message):
    run = rulepress("roll", game, *arguments)
    assert (bool(run.exit_code), run.stdout) == (True, "")
    assert message in run.stderr
