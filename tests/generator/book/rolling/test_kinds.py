"""Tables that roll on a kind, and generators that choose from one or make its entries."""

import json

import pytest

from tests.generator.book.markup.support import rendered
from tests.generator.book.rolling.support import assert_as_likely, results, table
from tests.generator.documents.site.tools.support import assert_rolled_alike
from tests.site_support import build_pages, on_disk, visiting
from tests.support import rulepress, small_game, tree

SYSTEM = """\
format: 1
kinds:
  monsters:
    fields: {hp: number, damage: {type: dice, default: d4}}
    derived: {threat: hp // 2}
    limits: {alive: hp > 0}
character:
  fields:
    pet: {of: monsters}
    bite: number
    hunted: {rows: {prey: {of: monsters}}}
generators:
  character:
    pet: {choose: monsters, where: "monsters[value].threat < 5"}
    bite: {roll: "monsters[pet].damage"}
    hunted: {table: wilds, count: 2}
  monsters:
    name: {table: horrors}
    hp: 2d6 - 4
    damage: [d6, 2d6]
"""
MONSTERS = "name,hp,damage,gm\nRat,1,,\nDire Wolf,8,d6+10,\nOgre,20,2d6,\nBog Wyrm,9,d12,true\n"
FILES = {
    "system.yaml": SYSTEM,
    "en/monsters.csv": MONSTERS,
    "en/roster.yaml": "characters: [{name: Ada}]\n",
}
TABLES = f"{table('wilds', '[](#monsters)')}::: gm\n{table('horrors', 'Gloom', 'Maw')}:::\n"


@pytest.fixture
def game(tmp_path):
    chapter = f"# Wilds\n\n{TABLES}\n::entries monsters\n".encode()
    return small_game(tmp_path / "game", FILES | {"en/chapters/1-rolls.md": chapter})


@pytest.mark.parametrize(
    ("cell", "ways"),
    [
        ("A hungry [monster](#monsters)", [f"A hungry {n}" for n in ("Rat", "Dire Wolf", "Ogre")]),
        ('d2 [small ones](#monsters "threat < 1")', ["1 Rat", "2 Rat"]),
        ('Roll twice on [](#monsters "hp > 9")', ["Ogre, Ogre"]),
    ],
)
@pytest.mark.parametrize("heading", ["", "## Monsters\n\nThey bite.\n"])
def test_a_cell_rolls_one_of_the_players_entries(tmp_path, cell, ways, heading):
    written = table("loot", cell) + heading
    assert_as_likely(results(tmp_path, written, count=300, files=FILES), ways)
    assert rendered(tmp_path, written, FILES).messages == []


@pytest.mark.parametrize(
    ("where", "message"),
    [("hp == 9", "There is none among the monsters to roll with hp == 9."), ("hq > 1", '"hq"')],
)
def test_a_formula_that_picks_nothing_is_refused_at_its_cell(tmp_path, where, message):
    [(line, cause)] = rendered(tmp_path, table("loot", f'[](#monsters "{where}")'), FILES).messages
    assert (line, message in cause) == (7, True)


def test_a_players_table_cannot_roll_on_a_kind_that_only_the_gm_has(tmp_path):
    files = FILES | {"system.yaml": SYSTEM.split("character:")[0]}
    written = table("loot", "[one](#monsters)") + "::: gm\n::entries monsters\n:::\n"
    found = rendered(tmp_path, written, files)
    assert (7, 'The players get this table, but "one" rolls on what is for the GM only.') in (
        found.messages
    )
    assert "data-roll=" in found.html and not found.book.entries


def test_the_command_rolls_on_a_whole_kind_for_the_gm(game):
    lines = rulepress("roll", game, "monsters", "--count", 60, "--seed", 1).stdout.splitlines()
    assert set(lines) == {"Monsters", "Rat", "Dire Wolf", "Ogre", "Bog Wyrm"}


def test_a_character_chooses_among_the_players_entries(game):
    run = rulepress("generate", game, "--count", 60, "--seed", 1, "--format", "json")
    heroes = json.loads(run.stdout)["characters"]
    assert {(each["pet"], each["bite"] > 10) for each in heroes} == {
        ("Rat", False),
        ("Dire Wolf", True),
    }
    assert {row["prey"] for each in heroes for row in each["hunted"]} == {
        "Rat",
        "Dire Wolf",
        "Ogre",
    }


def test_generated_entries_are_read_as_the_kinds_own(game, tmp_path):
    out = tmp_path / "more.csv"
    assert rulepress("generate", game, "monsters", "--count", 30, "-o", out).exit_code == 0
    read = rulepress("roster", game, out, "--kind", "monsters", "--strict", "--format", "json")
    entries = json.loads(read.stdout)["monsters"]
    assert {each["name"].split()[0] for each in entries} == {"Gloom", "Maw"}
    assert all(1 <= each["hp"] <= 8 for each in entries)
    assert {each["damage"] for each in entries} == {"d6", "2d6"}


def test_the_site_links_a_rolled_entry_and_has_no_secret_one(game, tmp_path):
    site = build_pages(tmp_path / "out", game)
    assert [name for name, data in tree(site).items() if b"Wyrm" in data or b"Gloom" in data] == []
    with visiting(on_disk(site)) as page:
        page.goto("game/en/rolls.html")
        page.evaluate("() => { Math.random = () => 0.5; }")
        page.get_by_role("button", name="Roll d1").click()
        assert page.get_attribute(".result a", "href") == "rolls.html#monsters-dire-wolf"
    assert_rolled_alike(site, game, "en", 12, tmp_path)
