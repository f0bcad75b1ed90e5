"""The shipped games keep the ids, values and addresses that house rules and links rely on."""

import json

import pytest

from generator import api
from tests.release.support import losses, read_roster, released, succeed
from tests.site_support import shipped_site
from tests.support import ROOT

THEN = released("shipped")
pytestmark = pytest.mark.parametrize("game", THEN)


def listed_ids(game):
    """The last word of each line of `rulepress list`, by its section and its id."""
    sections = {}
    for section in succeed("list", game).stdout.split("\n\n")[1:]:
        heading, *lines = section.strip().splitlines()
        sections[heading.strip()] = {line.split()[0]: line.split()[-1] for line in lines}
    return sections


def test_constants_keep_their_ids_and_values(game):
    assert losses(THEN[game]["constants"], listed_ids(game)["Constants"]) == []


def test_checks_keep_their_inputs_outcomes_and_odds(game):
    for check, (inputs, cases) in THEN[game]["checks"].items():
        now = [
            {str(result): str(chance) for result, chance in chances.items()}
            for _, chances in api.odds(game, check, inputs)
        ]
        assert losses(cases, now, check) == []


def test_tables_keep_their_axes_and_cells(game):
    for table, (axes, cells) in THEN[game]["tables"].items():
        assert losses(cells, [str(value) for _, value in api.table(game, table, axes)], table) == []


def test_fields_keep_their_ids_and_give_the_same_values(game, tmp_path):
    roster = tmp_path / "roster.json"
    roster.write_text(json.dumps([THEN[game]["roster"]]))
    assert losses(THEN[game]["character"], read_roster(game, roster)["characters"][0]) == []


def test_samples_keep_their_names(game):
    for path, names in THEN[game]["samples"].items():
        characters = read_roster(game, ROOT / "content" / game / path)["characters"]
        assert set(names) - {each["name"] for each in characters} == set(), path


def test_chapters_keep_the_file_names_by_which_a_house_rule_replaces_them(game):
    folder = ROOT / "content" / game
    assert [path for path in THEN[game]["chapters"] if not (folder / path).is_file()] == []


def test_the_site_keeps_its_pages(game):
    assert [path for path in THEN[game]["pages"] if not (shipped_site() / path).is_file()] == []
