"""ERLS's stances, wounds, healing and action costs."""

from fractions import Fraction
from functools import cache
from math import ceil

import pytest

from generator.reading.games.game import load_system
from generator.reading.games.system import find_game
from rules.tables import compute_table

LEVELS = ["novice", "basic", "advanced", "expert", "master", "grandmaster", "legendary"]
MODIFIERS = ["damage", "attack", "initiative", "defence", "speed"]
CODES = {
    "attacking": "EG BEM -AM -BEM EG",
    "initiative": "-BEG EG BEM AEG -A",
    "defensive": "-AM -BEG EG BEM AM",
    "swift": "EG -AM -EG AM BEM",
    "powerful": "BEM EG -AM -AM EG",
    "sand_whirl": ". . BEG EM AM",
    "wrath": "BEG AM -AM -AEG -AM",
    "reed": "-BEMG -BEM AEG BEMG .",
    "space_forces": "BEM AEG -AM EM -EG",
}
WOUNDS = {"light": ("0.2", 5), "medium": ("0.4", 10), "heavy": ("0.6", 10), "critical": ("0.8", 20)}


@cache
def erls():
    return load_system(find_game("erls")).rules


def cells(table, **constants):
    return compute_table(erls().with_constants(constants), table).cells


def climb(code, lifts_blanks):
    """A code's value at each level, walking up the ladder."""
    value = 0
    for level in LEVELS:
        if level == "legendary":
            value += code != "." or lifts_blanks
        elif level[0].upper() in code:
            value += -1 if code.startswith("-") else 1
        yield level, value


@pytest.mark.parametrize("lifts_blanks", [False, True])
def test_every_stance_at_every_level(lifts_blanks):
    expected = {
        (stance, modifier, level): value
        for stance, codes in CODES.items()
        for modifier, code in zip(MODIFIERS, codes.split(), strict=True)
        for level, value in climb(code, lifts_blanks)
    }
    assert len(expected) == 9 * 5 * 7
    assert cells("stances", legendary_lifts_blanks=lifts_blanks) == expected


def test_reed():
    table = compute_table(erls(), "stances")
    assert list(table.axes) == ["stance", "modifier", "level"]
    assert [table.cells["reed", "damage", level] for level in LEVELS] == [0, -1, -1, -2, -3, -4, -3]
    assert table.cells["reed", "speed", "legendary"] == 0


def wound_hits(hp, damage, critical):
    factor = 2 if critical else 1
    dealt = damage * factor
    fitting = [times for share, times in WOUNDS.values() if dealt <= Fraction(share) * hp]
    return dealt * [*fitting, 40][0] * factor


def test_wound_hits():
    table = compute_table(erls(), "wound_hits", {"hp": "2..41", "damage": "1..36"})
    assert list(table.axes) == ["hp", "damage", "critical"]
    assert table.cells == {position: wound_hits(*position) for position in table.cells}
    assert table.cells[14, 5, True] == 400


def test_wound_bands():
    graded = [erls().value("severity_of(14, damage)", damage=damage) for damage in range(1, 13)]
    assert graded == ["light"] * 2 + ["medium"] * 3 + ["heavy"] * 3 + ["critical"] * 3 + ["mortal"]
    for (hp, severity), limit in cells("wound_limits").items():
        assert limit <= Fraction(WOUNDS[severity][0]) * hp < limit + 1


@pytest.mark.parametrize(
    ("scale", "penalties"),
    [("full", [0, -1, -2, -4, -8]), ("reduced", [0, -1, -1, -2, -4]), ("none", [0] * 5)],
)
def test_wound_penalties(scale, penalties):
    severities = [*WOUNDS, "mortal"]
    table = cells("wounds", wound_penalties=scale)
    assert [table[severity, "penalty"] for severity in severities] == penalties
    assert [cells("wound_penalty_scales")[each, scale] for each in severities] == penalties


def test_wounds_hinder_actions_only_in_hardcore():
    assert erls().value("action_penalty('heavy')") == 0
    assert erls().with_constants({"hardcore": True}).value("action_penalty('heavy')") == -2


def test_healing_rounds_hours_up():
    table = cells("healing_hours")
    assert table == {(hits, rate): ceil(Fraction(hits, rate)) for hits, rate in table}


def test_action_costs():
    assert list(cells("action_costs").values()) == [1, 3, 3, 4, 6, 8]
    discounts = dict(zip(LEVELS, [0, 0, 0, 1, 1, 2, 2], strict=True))
    for (action, level, speed), cost in cells("attack_costs").items():
        assert cost == max(2, {"strike": 6, "burst": 8}[action] - discounts[level] - speed)


def test_the_order_of_a_round():
    assert erls().value("initiative(13, 14, roll=6, rival_roll=1)") == "first"
    assert erls().value("initiative(9, 14, roll=3, rival_roll=1)") == "second"
    ties = [erls().value("tie_break(ap, 9)", ap=ap) for ap in (10, 9, 8)]
    assert ties == ["first", "tie", "second"]


def test_only_tables_of_costs_and_weapons_are_marked_as_suggested():
    tables = erls().program.tables
    marked = {name for name, plan in tables.items() if erls().suggestions_behind(plan.uses)}
    weapons = {"weapon_list", "armour_list", "encounter_odds", "bestiary_odds", "duel_odds"}
    assert marked == {"action_costs", "attack_costs", *weapons}
