"""Well-known mechanics as data, against brute force; and how checks answer."""

import pickle
from fractions import Fraction

import pytest

from rules.errors import RuleError
from tests.rules.games import SAMPLE, brute_force, game, rolling

MECHANICS = game("""
checks:
  attack:
    dice: {roll: 2d20kh1}
    inputs: {bonus: -2..8, armour: 10..20}
    outcomes: {critical: roll == 20, miss: roll == 1 or roll + bonus < armour}
    otherwise: hit
  hindered: {like: attack, dice: {roll: 2d20kl1}}
  natural: {like: attack, result: roll}
  percentile:
    dice: {roll: d%}
    inputs: {skill: 0..100}
    outcomes: {fumble: roll == 100, extreme: roll <= skill // 5, success: roll <= skill}
    otherwise: failure
  fate: {dice: {roll: 4dF}, inputs: {skill: 0..4}, result: roll + skill}
  pool:
    dice: {hits: "(size)d{0,0,0,0,1,1}"}
    inputs: {size: 1..5, needed: 1..3}
    result: hits >= needed
  wild:
    dice: {trait: d(sides)!1, wild: d6!1}
    inputs: {sides: [4, 8]}
    result: max(trait, wild) // 4
  best: {dice: {roll: (size)d6kh2+1}, inputs: {size: 0..4}, result: roll}
""")
D6, D20 = range(1, 7), range(1, 21)


def possible(check, **inputs):
    return {result: chance for result, chance in MECHANICS.odds(check, inputs).items() if chance}


@pytest.mark.parametrize(("check", "pick"), [("attack", max), ("hindered", min)])
@pytest.mark.parametrize(("bonus", "armour"), [(0, 10), (5, 17), (-2, 25), (30, 10)])
def test_a_d20_with_advantage(check, pick, bonus, armour):
    def read(faces):
        if pick(faces) == 20:
            return "critical"
        return "hit" if pick(faces) > 1 and pick(faces) + bonus >= armour else "miss"

    assert possible(check, bonus=bonus, armour=armour) == brute_force(read, D20, D20)


@pytest.mark.parametrize("skill", [0, 4, 5, 49, 99, 120])
def test_a_percentile_roll_under(skill):
    def read(digits):
        roll = 10 * digits[0] + digits[1] or 100
        if roll == 100:
            return "fumble"
        return "failure" if roll > skill else "success" if roll * 5 > skill else "extreme"

    assert possible("percentile", skill=skill) == brute_force(read, range(10), range(10))


def test_four_fate_dice():
    expected = brute_force(lambda faces: 2 + faces.count("+") - faces.count("-"), *["++--  "] * 4)
    assert list(possible("fate", skill=2).items()) == sorted(expected.items())


@pytest.mark.parametrize("size", range(6))
def test_a_pool_that_counts_successes(size):
    expected = brute_force(lambda faces: sum(face >= 5 for face in faces) >= 2, *[D6] * size)
    assert possible("pool", size=size, needed=2) == expected


@pytest.mark.parametrize("sides", [4, 8])
def test_exploding_dice_of_two_sizes(sides):
    def read(faces):
        trait, more, wild, more_wild = faces
        return max(trait + more * (trait == sides), wild + more_wild * (wild == 6)) // 4

    trait = range(1, sides + 1)
    assert possible("wild", sides=sides) == brute_force(read, trait, trait, D6, D6)


@pytest.mark.parametrize("size", range(-1, 6))
def test_a_pool_whose_size_is_an_input(size):
    expected = brute_force(lambda faces: sum(sorted(faces)[-2:]) + 1, *[D6] * size)
    assert possible("best", size=size) == expected


def test_like_can_replace_outcomes_with_a_result():
    assert possible("natural", bonus=0, armour=0) == brute_force(max, D20, D20)


def test_every_outcome_is_listed_in_its_written_order():
    assert list(game(SAMPLE).odds("action", {"bonus": 0}).items()) == [
        ("fumble", 0),
        ("failure", Fraction(5, 12)),
        ("success", Fraction(7, 12)),
    ]


def test_an_outcome_beyond_the_declared_inputs_is_not_lost():
    rules = rolling("d2", "word if roll == 1 else 'b'", word=["a"])
    assert rules.odds("test", {"word": "z"}) == {"a": 0, "b": Fraction(1, 2), "z": Fraction(1, 2)}


def test_rules_can_be_sent_to_another_process():
    copy = pickle.loads(pickle.dumps(MECHANICS))
    assert copy.odds("fate", {"skill": 0})[4] == Fraction(1, 81)


def test_a_changed_constant_changes_only_the_variant():
    rules = game(SAMPLE)
    variants = [rules, rules.with_constants({"gritty": True}), rules]
    assert [each.odds("action", {"bonus": 0})["fumble"] * 36 for each in variants] == [0, 1, 0]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"grity": True}, 'Did you mean "gritty"'),
        ({"gritty": 1}, "neither true nor false"),
        ({"target": True}, "not a whole number"),
        ({"healing": "none"}, "not a choice"),
    ],
)
def test_bad_changes(changes, message):
    with pytest.raises(RuleError, match=message):
        game(SAMPLE).with_constants(changes)


@pytest.mark.parametrize(
    ("check", "inputs", "message"),
    [
        ("atack", {}, 'Did you mean "attack"'),
        ("fate", {}, "Give it skill"),
        ("fate", {"skil": 1}, 'Did you mean "skill"'),
        (
            "wild",
            {"sides": 0},
            r"checks.wild.dice.trait: A die cannot have 0 sides \(with sides=0\)",
        ),
    ],
)
def test_bad_questions(check, inputs, message):
    with pytest.raises(RuleError, match=message):
        MECHANICS.odds(check, inputs)


@pytest.mark.parametrize(
    ("result", "value", "message"),
    [
        ("roll // n", 0, "checks.test.result: 1 is divided by zero (with n=0)."),
        ("blank if roll > n else 1", 3, "checks.test: This check gives a blank (with n=3)."),
        ("n", "12", 'checks.test.result: "12" is used as a number (with n=12).'),
    ],
)
def test_a_fault_names_its_place_and_inputs(result, value, message):
    with pytest.raises(RuleError) as caught:
        rolling("d6", result, n="0..3").odds("test", {"n": value})
    assert str(caught.value).startswith(message)
