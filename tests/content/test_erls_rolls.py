"""ERLS's checks and odds tables, against dice counted one by one."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from generator.reading.games.game import load_system
from generator.reading.games.system import find_game
from rules.tables import compute_table, odds_grid, positions

D6, D12 = range(1, 7), range(1, 13)
BONUS = {
    "novice": 0,
    "basic": 1,
    "advanced": 2,
    "expert": 3,
    "master": 5,
    "grandmaster": 8,
    "legendary": 13,
}


@cache
def erls():
    return load_system(find_game("erls")).rules


def shares(results):
    ways = Counter(results)
    return Counter({result: Fraction(count, ways.total()) for result, count in ways.items()})


def versus(mine, theirs, names=("success", "tie", "failure")):
    return names[0] if mine > theirs else names[1] if mine == theirs else names[2]


def skill(bonus, difficulty):
    return shares(versus(die + bonus, difficulty) for die in D6)


def untrained(parameter, difficulty, penalty=-5):
    return shares(versus(die + parameter // 2 + penalty, difficulty) for die in D6)


def opposed(bonus, parameter, defence=0):
    return shares(versus(a + bonus, b + parameter // 2 + defence) for a, b in product(D6, D6))


def initiative(ap, rival_ap):
    names = ("first", "tie", "second")
    return shares(versus(ap + a, rival_ap + b, names) for a, b in product(D6, D6))


def core_save(die, value):
    return {1: "success", 12: "failure"}.get(die) or versus(value, die)


def hardcore_save(die, value):
    if die == 1:
        return "success" if value > 0 else "failure"
    if die == 12:
        return "failure" if value >= 12 else "botch"
    return "success" if die < value else "failure"


def save(parameter, penalty=0, hardcore=False):
    read = hardcore_save if hardcore else core_save
    return shares(read(die, parameter - penalty) for die in D12)


def assert_whole_range(rules, check, brute_force):
    for inputs in positions(rules.check(check).inputs):
        assert Counter(rules.odds(check, inputs)) == brute_force(**inputs), inputs


@pytest.mark.parametrize("hardcore", [False, True])
@pytest.mark.parametrize("brute_force", [skill, opposed, initiative])
def test_checks_that_no_switch_changes(brute_force, hardcore):
    rules = erls().with_constants({"hardcore": hardcore})
    assert_whole_range(rules, brute_force.__name__, brute_force)


@pytest.mark.parametrize("penalty", [-3, -4, -5, -6])
def test_untrained_rolls(penalty):
    rules = erls().with_constants({"untrained_penalty": penalty})
    assert_whole_range(rules, "untrained", lambda **inputs: untrained(**inputs, penalty=penalty))


@pytest.mark.parametrize("hardcore", [False, True])
def test_saves(hardcore):
    rules = erls().with_constants({"hardcore": hardcore})
    assert_whole_range(rules, "save", lambda **inputs: save(**inputs, hardcore=hardcore))


@pytest.mark.parametrize(
    ("check", "defaults", "outcomes"),
    [
        ("skill", {"bonus": None, "difficulty": None}, "success tie failure"),
        ("untrained", {"parameter": None, "difficulty": None}, "success tie failure"),
        ("opposed", {"bonus": None, "parameter": None, "defence": 0}, "success tie failure"),
        ("save", {"parameter": None, "penalty": 0}, "success tie failure botch"),
        ("initiative", {"ap": None, "rival_ap": None}, "first tie second"),
    ],
)
def test_public_ids(check, defaults, outcomes):
    found = erls().check(check)
    assert [(name, span.default) for name, span in found.inputs.items()] == [*defaults.items()]
    assert list(found.outcomes) == outcomes.split()


def test_basic_does_an_average_task_half_the_time():
    (_, at_four), (_, at_five) = odds_grid(erls(), "skill", {"bonus": "1", "difficulty": "4,5"})
    assert [str(chance) for chance in at_four.values()] == ["1/2", "1/6", "1/3"]
    assert at_five["success"] + at_five["tie"] == Fraction(1, 2)


def test_untrained_beats_novice_from_parameter_twelve():
    assert erls().value("untrained_bonus(11)") == 0
    assert erls().value("untrained_bonus(12)") == 1


def passed(odds, column="with_ties"):
    return odds["success"] + (odds["tie"] if column == "with_ties" else 0)


TABLES = {
    "skill_odds": lambda level, target, column: passed(skill(BONUS[level], target), column),
    "skill_outcomes": lambda target, level, outcome: skill(BONUS[level], target)[outcome],
    "untrained_odds": lambda score, target, column: passed(untrained(score, target), column),
    "untrained_by_penalty": lambda penalty, score, target, column: passed(
        untrained(score, target, penalty), column
    ),
    "opposed_odds": lambda level, score, column: passed(opposed(BONUS[level], score), column),
    "opposed_edge": lambda edge, outcome: opposed(edge + 4, 6, 1)[outcome],
    "save_odds": lambda score, penalty: passed(save(score, penalty)),
    "saves": lambda hardcore, score, outcome: save(score, 0, hardcore)[outcome],
    "initiative_odds": lambda gap, outcome: initiative(7 + gap, 7)[outcome],
}


@pytest.mark.parametrize("name", TABLES)
def test_odds_tables(name):
    cells = compute_table(erls(), name).cells
    assert cells == {position: TABLES[name](*position) for position in cells}


def test_tables_follow_the_switches():
    rules = erls().with_constants({"hardcore": True, "untrained_penalty": -3})
    for (score, penalty), chance in compute_table(rules, "save_odds").cells.items():
        assert chance == passed(save(score, penalty, hardcore=True))
    for (score, target, column), chance in compute_table(rules, "untrained_odds").cells.items():
        assert chance == passed(untrained(score, target, -3), column)
