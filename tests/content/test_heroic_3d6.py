"""Heroic 3d6: every check and table against a brute force that shares no code with the core."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from generator.reading.games.game import load_system
from generator.reading.games.system import find_game
from rules.tables import compute_table, odds_grid

RULES = load_system(find_game("heroic-3d6")).rules
D6 = Counter(range(1, 7))
D20 = Counter(range(1, 21))
THREE_D6 = Counter(map(sum, product(D6, repeat=3)))


def spread(read, *rolls):
    """The chance of each thing that `read` makes of the rolls."""
    ways = Counter()
    for fall in product(*(roll.items() for roll in rolls)):
        weight = 1
        for _, count in fall:
            weight *= count
        ways[read(*(total for total, _ in fall))] += weight
    return Counter({result: Fraction(count, ways.total()) for result, count in ways.items()})


def check(bonus, difficulty):
    return spread(lambda roll: "failure" if roll + bonus < difficulty else "success", THREE_D6)


def attack(bonus, passive):
    return spread(lambda roll: "miss" if roll + bonus < passive else "hit", THREE_D6)


def defended_attack(bonus, passive, active):
    def read(roll, answer):
        if roll + bonus < passive:
            return "miss"
        return "hit" if roll + bonus >= answer + active else "defended"

    return spread(read, THREE_D6, THREE_D6)


def boosted_attack(boost_bonus, boost_difficulty, bonus, passive):
    def read(stunt, roll):
        successes = len(range(boost_difficulty, stunt + boost_bonus + 1))
        return "miss" if roll + bonus + successes < passive else "hit"

    return spread(read, THREE_D6, THREE_D6)


def damage(strength, weapon, armour):
    return spread(lambda die: max(die + strength + weapon - armour, 0), D6)


def limits_reached(harm, limit, on_equal=True):
    return sum(harm >= mark if on_equal else harm > mark for mark in range(limit, 40, limit))


def wounds(strength, weapon, armour, limit, on_equal=True):
    return spread(lambda die: limits_reached(die + strength + weapon - armour, limit, on_equal), D6)


def mook_damage(strength, weapon, armour):
    return spread(
        lambda die: "stands" if die < 6 and die + strength + weapon <= armour else "out", D6
    )


def squad_hits(bonus, passive, size):
    return spread(
        lambda roll: sum(roll + bonus >= passive + 2 * mook for mook in range(size)), THREE_D6
    )


CHECKS = {
    "check": check,
    "attack": attack,
    "defended_attack": defended_attack,
    "boosted_attack": boosted_attack,
    "damage": damage,
    "wounds": wounds,
    "mook_damage": mook_damage,
    "squad_hits": squad_hits,
    "turn_order": lambda intelligence: spread(lambda roll: roll + intelligence, THREE_D6),
    "combat_roll": lambda: spread(int, THREE_D6),
    "three_dice": lambda: spread(int, THREE_D6),
    "twenty_sided": lambda: spread(int, D20),
}


def possible(odds):
    return {result: chance for result, chance in odds.items() if chance}


def whole_grid(rules, name):
    return odds_grid(
        rules, name, {"weapon": "0..2"} if "weapon" in rules.check(name).inputs else {}
    )


@pytest.mark.parametrize("name", RULES.spec.checks)
def test_check_equals_brute_force(name):
    for inputs, odds in whole_grid(RULES, name):
        assert possible(odds) == CHECKS[name](*inputs.values()), inputs


def test_wounds_above_the_limit_equal_brute_force():
    for inputs, odds in whole_grid(RULES.with_constants({"wound_on_equal": False}), "wounds"):
        assert possible(odds) == wounds(**inputs, on_equal=False), inputs


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("check", "bonus difficulty"),
        ("attack", "bonus passive"),
        ("defended_attack", "bonus passive active"),
        ("boosted_attack", "boost_bonus boost_difficulty bonus passive"),
        ("wounds", "strength weapon armour limit"),
        ("mook_damage", "strength weapon armour"),
        ("squad_hits", "bonus passive size"),
    ],
)
def test_public_inputs_and_defaults(name, inputs):
    defaults = [(input_, domain.default) for input_, domain in RULES.check(name).inputs.items()]
    assert defaults == [(input_, 0 if input_ == "weapon" else None) for input_ in inputs.split()]


def test_an_even_duel():
    odds = RULES.odds("defended_attack", {"bonus": 3, "passive": 13, "active": 3})
    assert list(odds) == ["miss", "defended", "hit"]
    assert odds["hit"] == Fraction(7165, 15552)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("mean(three_dice())", Fraction(21, 2)),
        ("mean(twenty_sided())", Fraction(21, 2)),
        ("check(7, 10, roll=3)", "success"),
        ("check(0, 19, roll=18)", "failure"),
        ("successes(12, 13)", 0),
        ("successes(13, 13)", 1),
        ("successes(16, 13)", 4),
        ("defended_attack(3, 13, 3, roll=10, defence_roll=10)", "hit"),
        ("defended_attack(3, 13, 3, roll=10, defence_roll=11)", "defended"),
        ("wounds_when_spent(0, 5)", 0),
        ("wounds_when_spent(1, 5)", 1),
        ("wounds_when_spent(5, 5)", 1),
        ("wounds_when_spent(10, 5)", 2),
    ],
)
def test_edges_of_the_rules(formula, expected):
    assert RULES.value(formula) == expected


def average(odds):
    return sum(result * chance for result, chance in odds.items())


def curve(column):
    return CHECKS[column]()


def mook_line(mook, column):
    row = RULES.spec.lookups["mooks"][mook]
    passive, blow = 10 + row["prowess"] + row["guard"], row["prowess"] // 2 + row["weapon"]
    return {**row, "passive": passive, "damage": blow}[column]


USUAL_ABILITIES = {
    "fighting": "dexterity",
    "mobility": "dexterity",
    "endurance": "constitution",
    "presence": "charisma",
    "perception": "wisdom",
    "athletics": "strength",
    "diplomacy": "charisma",
    "animal_handling": "wisdom",
    "stealth": "dexterity",
    "deceit": "intelligence",
    "lore": "intelligence",
    "survival": "wisdom",
    "surgery": "wisdom",
    "locks": "dexterity",
    "sorcery": "charisma",
    "alchemy": "intelligence",
    "engineering": "intelligence",
}
SAMPLED = ("encounter_odds", "bestiary_odds")
DIFFICULTIES = {"easy": 10, "ordinary": 13, "hard": 16, "heroic": 19}
TABLES = {
    "skill_list": lambda skill, column: USUAL_ABILITIES[skill],
    "trade_list": lambda trade, column: USUAL_ABILITIES[trade],
    "skill_bonuses": lambda training, level: {
        "untrained": 0,
        "trained": level // 2,
        "specialist": level // 2 + 2,
    }[training],
    "ability_effects": lambda bonus, column: {
        "wound_limit": bonus + 3,
        "ap": bonus,
        "hp": 11 + 2 * bonus,
        "out_at": bonus + 1,
    }[column],
    "dice_curve": lambda total, column: curve(column)[total],
    "at_least": lambda total, column: sum(curve(column)[each] for each in range(total, 21)),
    "check_odds": lambda *inputs: check(*inputs)["success"],
    "difficulty_odds": lambda bonus, task: check(bonus, DIFFICULTIES[task])["success"],
    "attack_odds": lambda *inputs: attack(*inputs)["hit"],
    "defended_odds": lambda *inputs: defended_attack(*inputs)["hit"],
    "defence_outcomes": lambda *at: defended_attack(*at[:-1])[at[-1]],
    "defence_worth": lambda passive, bonus, active: (
        -defended_attack(bonus, passive, active)["defended"]
    ),
    "defence_odds": lambda total, active: check(active, total + 1)["success"],
    "stunt_worth": lambda stunt, need: (
        boosted_attack(stunt, 13, 0, need)["hit"] - attack(0, need)["hit"]
    ),
    "weapon_list": lambda kind, strength: (
        strength + ["light", "one_handed", "two_handed"].index(kind)
    ),
    "wounds_by_damage": limits_reached,
    "wound_chance": lambda weapon, limit, strength, armour: (
        1 - wounds(strength, weapon, armour, limit)[0]
    ),
    "mook_lines": lambda prowess, column: {
        "attack": prowess,
        "passive": 10 + prowess,
        "ability_bonus": prowess // 2,
    }[column],
    "mook_list": mook_line,
    "squad_margins": lambda margin, column: len(range(0, margin + 1, 2)),
    "squad_odds": lambda passive, size, bonus, hits: squad_hits(bonus, passive, size)[hits],
    "squad_mean": lambda passive, prowess, size: average(
        squad_hits(prowess + (size >= 4) + (size >= 8), passive, size)
    ),
    "elite_armour": lambda bonus, armour: mook_damage(bonus, 0, armour)["out"],
    "several_mooks": lambda bonus, prowess, targets: attack(bonus + 2 - 2 * targets, 10 + prowess)[
        "hit"
    ],
}


@pytest.mark.parametrize("name", [each for each in RULES.spec.tables if each not in SAMPLED])
def test_table_equals_brute_force(name):
    cells = compute_table(RULES, name).cells
    assert cells == {position: TABLES[name](*position) for position in cells}


@pytest.mark.parametrize(
    ("table", "suggestions"),
    [
        ("attack_odds", []),
        ("wounds_by_damage", []),
        ("mook_lines", []),
        ("difficulty_odds", ["difficulties"]),
        ("stunt_worth", ["boosts"]),
        ("wound_chance", ["damage"]),
        ("elite_armour", ["damage"]),
        ("squad_mean", ["squad_bonus"]),
        ("several_mooks", ["several_targets"]),
    ],
)
def test_only_tables_that_rest_on_suggestions_are_marked(table, suggestions):
    assert RULES.suggestions_behind(compute_table(RULES, table).uses) == suggestions
