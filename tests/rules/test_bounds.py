"""Budgets and ceilings are found in limits, however an author writes them."""

import pytest

from rules.bounds import budgets, ceilings
from rules.characters import Character
from tests.rules.games import game

SYSTEM = """
constants: {points: 10}
lookups:
  prices: {1: 1, 2: 3, 3: 6}
character:
  fields:
    might: number
    wits: number
    grace: number
    level: {type: number, default: 1}
    gear: {rows: {name: text, weight: number, price: decimal}}
  formulas:
    cost: {inputs: [score], formula: "prices[score]"}
    fits: {inputs: [one, other, most], formula: "one + other <= most and one + other < 2 * most"}
    is_fair: might + wits + grace <= points
  derived:
    total: might + wits + grace
    left: points - might - wits - grace
  limits: {rule: "LIMIT"}
"""
HALF_MADE = {"might": 3, "wits": 2, "gear": [{"weight": 4}, {"name": "Rope"}, {"weight": 1}]}


def measured(limit, **entries):
    rules = game(SYSTEM.replace("LIMIT", limit))
    compute = Character(rules, HALF_MADE | entries).compute
    return [
        (each.aim, compute(each.spent), compute(each.allowed))
        for each in budgets(rules.program)
        if not any(map(compute, each.waivers))
    ]


@pytest.mark.parametrize(
    "limit",
    [
        "might + wits + grace <= points",
        "points >= total",
        "total < 11",
        "not total > points",
        "0 <= total <= points",
        "left >= 0",
        "is_fair",
        "fits(might, wits, points)",
        "level > 1 or fits(might + grace, wits, points)",
        "level > 1 or total <= points",
        "total <= points or level > 1",
        "not (level == 1 and total > points)",
        "total <= points if level == 1 else total <= 20",
        "sum(gear, weight) <= 5 * wits",
    ],
)
def test_what_is_spent_so_far_is_counted(limit):
    assert measured(limit) == [("most", 5, 10)]


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("cost(might) + cost(wits) + cost(grace) <= points", [("most", 9, 10)]),
        ("(might - 1) + (wits - 1) + (grace - 1) <= points", [("most", 3, 10)]),
        ("total == points", [("exactly", 5, 10)]),
        ("left == 0", [("exactly", 5, 10)]),
        ("count(gear) > 3", [("least", 3, 4)]),
        ("total <= points and count(gear) <= grace", [("most", 5, 10), ("most", 3, None)]),
        ("sum(gear, price) < points", [("most", 0, 10)]),
        ("level == 1 or total <= points", []),
        ("fits(might, wits, points) and fits(wits, might, 3)", []),
        ("might <= 4", []),
        ("might + 1 <= points", []),
        ("count(gear, weight > 9) == 0", []),
    ],
)
def test_other_shapes(limit, expected):
    assert measured(limit) == expected


def test_a_total_that_is_set_by_hand_is_what_is_spent():
    assert measured("total <= points", total=8) == [("most", 8, 10)]


def test_a_ceiling_is_the_most_that_one_field_may_be():
    rules = game(SYSTEM.replace("LIMIT", "0 <= might < 5 and wits >= 1 and grace <= might"))
    compute = Character(rules, HALF_MADE).compute
    found = {each.field: compute(each.most) for each in ceilings(rules.program)}
    assert found == {"might": 4, "grace": 3}
