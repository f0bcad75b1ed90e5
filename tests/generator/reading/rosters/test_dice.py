"""Fields and columns that hold dice."""

import pytest

from tests.generator.reading.rosters.support import game, read, written
from tests.support import write_files

SYSTEM = """
format: 1
character:
  fields:
    hit_die: dice
    weapons:
      rows: {name: text, damage: dice, bonus: number}
      derived: {average: mean(damage) // 1}
  derived: {rest: 2 * mean(hit_die) // 1}
"""


@pytest.fixture(scope="module")
def arms(tmp_path_factory):
    return game(str(write_files(tmp_path_factory.mktemp("arms"), {"system.yaml": SYSTEM})))


@pytest.mark.parametrize(
    ("cell", "rest"),
    [("d8", 9), ("1D8", 9), (" 2к6 + 1 ", 16), ("d8–1", 7), ("2d6+d4", 19), ("3", 6), ("–", None)],
)
def test_dice_are_read_as_people_write_them(arms, cell, rest):
    reading = read(f"name,hit_die\nAda,{cell}\n", of=arms)
    assert reading.clean
    assert reading.characters[0].value("rest") == rest


@pytest.mark.parametrize("cell", ["big", "d", "2d6+luck", "d8 or d10", "1.5"])
def test_what_is_not_dice_is_refused_in_its_place(arms, cell):
    error = read(f"name,hit_die\nAda,{cell}\n", of=arms).error
    assert error.startswith("party.csv:2")
    assert error.endswith(f'"{cell}" is not a roll of dice. Write it like d8 or 2d6+d4+1.')


@pytest.mark.parametrize(
    ("item", "row"),
    [
        ("Long sword: d8+1, +2", {"damage": "d8+1", "bonus": 2}),
        ("Long sword: d8,2", {"damage": "d8", "bonus": 2}),
        ("Long sword d8+1", {"damage": "d8+1"}),
        ("Long sword 2d6 + 1", {"damage": "2d6 + 1"}),
        ("Long sword (d8+1)", {"damage": "d8+1"}),
        ("Long sword – d8, +2", {"damage": "d8", "bonus": 2}),
        ("Long sword 4dF+1", {"damage": "4dF+1"}),
    ],
)
def test_the_plus_of_dice_is_not_taken_for_another_column(arms, item, row):
    [entries] = read(f'name,weapons\nAda,"{item}"\n', of=arms).clean
    assert entries["weapons"] == [{"name": "Long sword", **row}]


def test_a_bare_bonus_is_not_taken_for_dice(arms):
    [entries] = read("name,weapons\nAda,Fist +2; Club: +1\n", of=arms).clean
    assert entries["weapons"] == [{"name": "Fist", "bonus": 2}, {"name": "Club", "bonus": 1}]


@pytest.mark.parametrize("format_", ["csv", "yaml", "json", "xlsx"])
def test_dice_come_back_from_every_format(arms, format_):
    roster = 'name,hit_die,weapons\nAda,d8-1,"Axe: 2d6+1, -1; Dart: 1; Fist: , 2"\n'
    first = read(roster, of=arms)
    again = read(written(first.characters, format_, arms), f".{format_}", arms)
    assert again.clean == first.clean
