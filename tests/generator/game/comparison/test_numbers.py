from fractions import Fraction
from itertools import product

import pytest

from generator.game.comparison.definitions import Edit, NewValue, edits, new_values
from generator.game.comparison.numbers import moves
from generator.reading.games.game import load_system
from tests.support import write_files

PARENT = """\
format: 1
constants: {target: 7, gritty: 1}
lookups:
  ranks: {green: {bonus: 0}, seasoned: {bonus: 2}}
  ways: [left, right]
formulas: {edge: 0}
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: 0..4}
    outcomes: {success: roll + bonus + edge >= target}
    otherwise: failure
  helped: {like: action, dice: {roll: 3d6kh2}}
  drill: {dice: {roll: d4}, inputs: {rank: ranks}, result: "roll + ranks[rank].bonus"}
tables:
  bonuses: {axes: {rank: ranks}, value: "ranks[rank].bonus"}
  targets: {axes: {target: 6..8}, value: "chance(action(0) == 'success')"}
"""


@pytest.fixture
def pair(tmp_path):
    def load(changes):
        system = f"format: 1\nextends: ../parent\n{changes}"
        write_files(tmp_path, {"parent/system.yaml": PARENT, "mine/system.yaml": system})
        return [load_system(tmp_path / name).rules for name in ("parent", "mine")]

    return load


def test_moves_agree_with_counting_and_come_largest_first(pair):
    def chance(count, needed):
        falls = list(product(range(1, 7), repeat=count))
        return Fraction(sum(sum(sorted(fall)[-2:]) >= needed for fall in falls), len(falls))

    found = moves(*pair("constants: {target: 9}"))
    successes = [move for move in found.odds if move.outcome == "success"]
    assert {(m.id, m.position["bonus"]): (m.before, m.after) for m in successes} == {
        (name, bonus): (chance(count, 7 - bonus), chance(count, 9 - bonus))
        for name, count in (("action", 2), ("helped", 3))
        for bonus in range(5)
    }
    sizes = [abs(move.shift) for move in found.odds]
    assert sizes == sorted(sizes, reverse=True)
    # This table sets the constant itself.
    assert found.tables == []


@pytest.mark.parametrize(
    ("changes", "moved", "tables"),
    [
        ("constants: {gritty: 2}", set(), []),
        ("formulas: {edge: 1}", {"action", "helped", "targets"}, ["targets"]),
        ("formulas: {edge: 1 - 1}", set(), []),
        ("checks: {helped: {dice: {roll: 4d6kh2}}}", {"helped"}, []),
        ("lookups: {ranks: {green: {bonus: 1}}}", {"drill"}, ["bonuses"]),
        ("lookups: {ranks: {elite: {bonus: 3}}}", set(), ["bonuses"]),
        ("lookups: {ranks: {green: null}}", set(), ["bonuses"]),
    ],
)
def test_only_what_follows_from_a_change_moves(pair, changes, moved, tables):
    found = moves(*pair(changes))
    assert ({move.id for move in found.odds}, found.tables, found.faults) == (moved, tables, [])


def test_a_check_that_cannot_be_computed_does_not_stop_the_others(pair):
    found = moves(*pair("constants: {target: 8}\nchecks: {drill: {result: 1 // (roll - 1)}}"))
    assert {move.id for move in found.odds} == {"action", "helped"}
    assert ["divided by zero" in fault.cause for fault in found.faults] == [True]


def test_definitions_that_differ_are_listed(pair):
    old, new = pair(
        "constants: {gritty: true}\ntables: {targets: null}\n"
        "lookups: {ways: [right, left], ranks: {seasoned: {bonus: 3}, elite: {bonus: 5}}}"
    )
    assert new_values(old, new) == [
        NewValue(("constants", "gritty"), 1, True),
        NewValue(("lookups", "ranks", "seasoned", "bonus"), 2, 3),
    ]
    assert edits(old, new) == [
        Edit("added", ("lookups", "ranks", "elite")),
        Edit("changed", ("lookups", "ways")),
        Edit("removed", ("tables", "targets")),
    ]
