"""Looking inside a roll: odds against brute force, and what is refused."""

from fractions import Fraction
from random import Random

import pytest

from rules.characters import Character
from rules.context import Context
from rules.dice import Dice, parse_sum
from rules.errors import RuleError
from rules.tables import compute_table, odds_grid
from tests.rules import random_pools
from tests.rules.games import brute_force, faults, game, recipes, rolling

D6 = range(1, 7)
SYMBOLS = {"runes": {"axe": {"hit": 1, "copies": 2}, "skull": {"suit": "bone"}, "none": None}}


@pytest.mark.parametrize("seed", range(4))
def test_random_pools_equal_brute_force(seed):
    random = Random(seed)
    for _ in range(60):
        data, expected = random_pools.check(random)
        rules = game(lookups=random_pools.LOOKUPS, checks={"test": data})
        assert rules.odds("test", {"n": 2}) == expected(), data


def with_runes(dice, result):
    return {"lookups": SYMBOLS, "checks": {"test": {"dice": {"pool": dice}, "result": result}}}


@pytest.mark.parametrize(
    ("result", "read"),
    [
        ("count(pool, face == 'skull')", lambda dice: dice.count("skull")),
        ("count(pool, face.suit == 'bone')", lambda dice: dice.count("skull")),
        ("sum(pool, face.hit)", lambda dice: dice.count("axe")),
        ("largest_set(pool)", lambda dice: max(map(dice.count, dice))),
    ],
)
def test_symbols_that_are_no_numbers(result, read):
    rules = game(**with_runes({"roll": 3, "faces": "runes"}, result))
    assert rules.odds("test", {}) == brute_force(read, *[["axe", "axe", "skull", "none"]] * 3)


def test_always_may_be_a_key_of_its_own():
    dice = {"roll": "d6", "reroll": "face < 5", "always": True}
    assert rolling(dice).odds("test", {}) == {5: Fraction(1, 2), 6: Fraction(1, 2)}


def test_large_pools_track_only_what_is_asked():
    assert rolling("100d20", "count(roll, face > 10)").odds("test", {})[0] == Fraction(1, 2**100)
    dice = {"attack": "12d10", "defence": "12d10"}
    opposed = game(checks={"a": {"dice": dice, "result": "count(attack, face > highest(defence))"}})
    all_beat = sum((top**12 - (top - 1) ** 12) * (10 - top) ** 12 for top in range(1, 11))
    assert opposed.odds("a", {})[12] == Fraction(all_beat, 10**24)


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        (["9d4", "9d6", "9d8", "9d10", "9d12", "9d20"], "longest_run(roll)"),
        ("30d30", "roll + sum(roll, face * face) + sum(roll, face * face * face)"),
    ],
)
def test_too_large_a_pool_is_refused_before_any_work(dice, result):
    rules = rolling(dice, result)
    with pytest.raises(RuleError, match="too much to compute"):
        rules.odds("test", {})
    assert rules.meter.done < 10_000


def test_a_pool_of_too_many_faces_says_so():
    with pytest.raises(RuleError, match="1,000 different faces"):
        rolling("2d1000", "largest_set(roll)").odds("test", {})


def test_too_many_cases_are_refused_before_any_is_computed():
    check = {"dice": dict.fromkeys("abcd", "d20"), "result": "a + b + c + d + x > y"}
    table = {"axes": {"x": "0..10", "y": "0..10"}, "value": "chance(four(x, y))"}
    rules = game(checks={"four": check | {"inputs": table["axes"]}}, tables={"odds": table})
    with pytest.raises(RuleError, match=r"checks\.four: .* in 121 cases"):
        odds_grid(rules, "four", {})
    with pytest.raises(RuleError, match=r"tables\.odds: .* in 121 cases"):
        compute_table(rules, "odds")
    assert rules.meter.done == 0


def test_a_game_keeps_its_own_highest_and_face():
    rules = game("""
        constants: {face: 10}
        formulas:
          highest: {inputs: [a], formula: a * 100}
        checks:
          test: {dice: {roll: 2d2}, result: "highest(roll) + face + count(roll, face == 2)"}
        """)
    assert list(rules.odds("test", {})) == [210, 311, 412]


def test_dice_may_be_listed_for_a_worked_example():
    blades, *_ = (game(text) for text in recipes())
    for dice, outcome in [("6, 4, 6", "critical"), ("6, 4, 1", "full"), ("3, 3, 1", "bad")]:
        assert blades.value(f"action(3, pool=[{dice}])") == outcome
    with pytest.raises(RuleError, match=r"a total is not enough.*pool=\[6, 4, 1\]"):
        blades.value("action(3, pool=11)")
    assert rolling("3d6kh2+1").value("test(roll=[5, 4])") == 10
    runes = game(**with_runes({"roll": 2, "faces": "runes"}, "sum(pool, face.hit)"))
    assert runes.value("test(pool=['axe', 'none'])") == 1
    with pytest.raises(RuleError, match='no face "sword"'):
        runes.value("test(pool=['sword', 'axe'])")


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [("2d20kh1", "4, 17", 17), ("2d20kl1", "4", 4), ("4d6dl1", "6, 2, 5, 4", 15)],
)
def test_listed_dice_are_kept_as_the_roll_keeps_them(dice, faces, total):
    assert rolling(dice).value(f"test(roll=[{faces}])") == total


@pytest.mark.parametrize(("faces", "message"), [("9, 1", 'no face "9"'), ("1, 1, 1", "has 2 dice")])
def test_dice_that_cannot_have_fallen_are_refused(faces, message):
    with pytest.raises(RuleError, match=message):
        rolling("2d6").value(f"test(roll=[{faces}])")


def test_rolling_every_die_again_is_a_fresh_roll():
    rules = rolling({"roll": "2d6", "reroll": "pushed"}, pushed=[False, True])
    assert rules.odds("test", {"pushed": True}) == brute_force(sum, D6, D6)


@pytest.mark.parametrize(
    ("dice", "result", "message"),
    [
        ("3d6", "count(roll, 6)", "never looks at a die"),
        ("3d6", "count(roll, roll >= 5)", "never looks at a die"),
        ({"roll": "d6", "reroll": 1}, "roll", "reroll: face == 1"),
        ({"roll": "d6", "reroll": "face == 1", "always": True, "times": 2}, "roll", "disagree"),
    ],
)
def test_a_slip_that_would_change_the_odds_is_refused(dice, result, message):
    [fault] = faults(checks={"test": {"dice": {"roll": dice}, "result": result}})
    assert message in fault


def test_values_are_rolled_and_averaged():
    rules = game(recipes("dice")[0])
    maul = brute_force(lambda dice: max(0, sum(dice) + 1 - 2), D6, D6)
    assert rules.odds("hit", {"weapon": "maul", "armour": 2}) == maul
    assert compute_table(rules, "weapons").cells["knife", "average"] == Fraction(5, 2)
    rests = [Character(rules, {"hit_die": die}).value("rest") for die in ("2к8", "3", None)]
    assert rests == [9, 3, None]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        (" D8 ", [Dice(1, 8)]),
        ("2d6 + d4 − 1 + 3", [Dice(2, 6, offset=2), Dice(1, 4)]),
        ("1+d{-1,+1}", [Dice(1, 2, (-1, 1), offset=1)]),
        ("-2", [Dice(0, 1, offset=-2)]),
    ],
)
def test_dice_in_a_value(text, dice):
    assert list(parse_sum(text)) == dice


@pytest.mark.parametrize(
    "text", ["", "d8 fire", "d6-d4", "d6++1", "d6+", "(n)d6", "1 2", "d6+" * 999]
)
def test_a_value_that_is_no_dice(text):
    with pytest.raises(RuleError, match="not a roll of dice"):
        parse_sum(text)


@pytest.mark.parametrize(
    ("dice", "result", "message"),
    [
        ("2d6", "highest(poll)", '"poll" is not a roll of this check. Did you mean "pool"?'),
        ("2d6", "face", "It names each die in count(POOL, …)"),
        ("2d6", "count(pool, face.hit)", 'no column "hit". Give them `faces`'),
        ("2d6", "sets(pool)", "Write sets(POOL, N)."),
        ("2d6dl2", "pool", "drops all its dice"),
        ("d{1,99999999999}", "pool", "A face of {1,99999999999} is too large."),
        ("2x6", "pool", "not a roll of dice"),
        ("abs(2)", "pool", "For so many dice, write it like (abs(2))d6."),
        ("'sharp'", "pool", '"sharp" is not a roll of dice'),
        ([], "pool", "A pool has 1 to 32 parts."),
        (["d6", "d0"], "pool", "dice.pool.mixed.1: A die cannot have 0 sides"),
        ({"roll": 2, "faces": "runes"}, "pool", "The faces of pool are not numbers."),
        ({"roll": 2, "faces": "runes"}, "sum(pool, face.hits)", 'Did you mean "hit"?'),
        ({"roll": 2, "faces": "runes"}, "count(pool, face == 'ax')", 'Did you mean "axe"?'),
        ({"roll": "2d6", "faces": "runes"}, "count(pool)", '"2d6" is not a count.'),
        ({"roll": 2, "faces": "rune"}, "sum(pool, face.hit)", 'There is no lookup "rune".'),
        ({"roll": 2, "deck": "runes"}, "count(pool)", "neither dice nor cards"),
        ({"roll": "d6", "times": 2}, "pool", "Nothing is rolled again here."),
        ({"draw": 1, "deck": "runes", "reroll": "true"}, "count(pool)", "Cards cannot be rolled"),
        ([{"draw": 1, "deck": "runes"}] * 2, "count(pool)", "one deck twice"),
    ],
)
def test_a_faulty_pool_gets_one_message(dice, result, message):
    [fault] = faults(**with_runes(dice, result))
    assert message in fault


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ({"draw": 5, "deck": "runes"}, "5 cards cannot be drawn from runes, which has 4"),
        ({"roll": "d6", "reroll": "face > 0", "times": "always"}, "never ends"),
        (["60d2", "60d2"], "Roll at most 100"),
    ],
)
def test_a_pool_that_cannot_be_rolled(dice, message):
    with pytest.raises(RuleError, match=message):
        game(**with_runes(dice, "count(pool)")).odds("test", {})


def test_only_a_check_sees_single_dice():
    [fault] = faults("formulas: {best: {inputs: [pool], formula: highest(pool)}}")
    assert "only in the formulas of the check that rolls them" in fault


@pytest.mark.parametrize(
    ("formula", "kind"),
    [
        ("1 - chance(test() == 1) - chance(test() == 2)", "chance"),
        ("1 - chance(test() == 1) - chance(test() == 2) - chance(test() == 3)", "chance"),
        ("chance(test() == 1) - chance(test() == 2)", "gap"),
        ("(1 - chance(test() == 1)) - (1 - chance(test() == 2))", "gap"),
    ],
)
def test_what_is_left_of_a_certainty_is_a_chance(formula, kind):
    assert rolling("d6").program.compile(formula, Context()).type.kind == kind
