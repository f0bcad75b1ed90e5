"""A blank does not switch a limit off, and the roster reader and the builder say so alike."""

import json

import pytest

from tests.generator.documents.site.tools.support import load, read_back, warnings
from tests.site_support import build_pages, on_disk, visiting
from tests.support import small_game

FILES = {
    "system.yaml": """\
        format: 1
        character:
          fields:
            might: number
            wits: number
            age: number
            gear:
              rows: {name: text, weight: number, count: number}
              derived: {load: weight * count}
              limits: {few: count <= 9}
          derived: {carried: "sum(gear, load)"}
          limits:
            burden: carried <= 10
            budget: might + wits <= 5
            adult: age >= 16
            light: not count(gear) or sum(gear, weight) // count(gear) <= 20
        """,
    "en/labels.yaml": """\
        title: Small Game
        limits: {burden: "{{ carried }} is too heavy.", few: Too many., budget: Over budget.}
        """,
    "en/chapters/1-rolls.md": "# Rolls\n",
    "en/roster.yaml": "characters: []\n",
}
ANVIL, ROPE = {"name": "Anvil", "weight": 12, "count": 1}, {"name": "Rope", "weight": 1, "count": 1}
UNWEIGHED, UNCOUNTED = {"name": "Idol", "count": 1}, {"name": "Nails", "weight": 1}
UNCHECKED = "A limit cannot be checked in full: "
CASES = [
    ({}, []),
    ({"gear": [ANVIL]}, ["12 is too heavy."]),
    (
        {"gear": [UNWEIGHED, ANVIL, UNWEIGHED, UNCOUNTED]},
        [
            "12 is too heavy. Not everything is counted: “Weight” is blank in rows 1, 3 of “Gear”."
            " Not everything is counted: “Count” is blank in row 4 of “Gear”."
        ],
    ),
    ({"gear": [ROPE, UNWEIGHED]}, [f"{UNCHECKED}“Weight” is blank in row 2 of “Gear”."]),
    ({"gear": [UNWEIGHED]}, [f"{UNCHECKED}“Weight” is blank in row 1 of “Gear”."]),
    ({"wits": 9}, [f"{UNCHECKED}“Might” is blank."]),
    ({"might": 0, "wits": 9}, ["Over budget."]),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return small_game(tmp_path_factory.mktemp("blanks") / "game", FILES)


@pytest.mark.parametrize(("entries", "expected"), CASES)
def test_the_reader_judges_what_is_filled_in_and_names_the_rest(game, tmp_path, entries, expected):
    roster = tmp_path / "party.json"
    roster.write_text(json.dumps([{"name": "Ada", **entries}]))
    lines = read_back(game, roster)[1].splitlines()
    assert [line.partition("Ada: ")[2] for line in lines] == expected
    assert ["notice:" in line for line in lines] == [UNCHECKED in each for each in expected]


def test_the_builder_says_the_same(game, tmp_path):
    with visiting(on_disk(build_pages(tmp_path, game))) as page:
        page.goto("game/en/builder.html")
        for number, (entries, expected) in enumerate(CASES):
            load(page, [{"name": f"Ada {number}", **entries}])
            assert warnings(page) == expected
