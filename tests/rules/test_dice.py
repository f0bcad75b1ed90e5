from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules.dice import Dice, parse_dice
from rules.errors import RuleError
from tests.rules import random_rules
from tests.rules.games import brute_force, rolling


@pytest.mark.parametrize(
    ("notation", "dice"),
    [
        ("2d6", Dice(2, 6)),
        (" 2К6 ", Dice(2, 6)),
        ("д20", Dice(1, 20)),
        ("d%", Dice(1, 100)),
        ("d8 − 1", Dice(1, 8, offset=-1)),
        ("4dF", Dice(4, 3, faces=(-1, 0, 1))),
        ("5d{0, 0,-1}", Dice(5, 3, faces=(0, 0, -1))),
        ("2d20kl", Dice(2, 20, keep=1, keep_highest=False)),
        ("3d6!2kh2+1", Dice(3, 6, depth=2, keep=2, offset=1)),
        ("(max(1, n))d(size)", Dice("max(1, n)", "size")),
        ("d(size % 2)", Dice(1, "size % 2")),
    ],
)
def test_notation(notation, dice):
    assert parse_dice(notation) == dice


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ("", "not a roll"),
        ("d6+d8", "a name each"),
        ("d(size)+(bonus)", "not a roll"),
        ("(a)+(b)d6", "not a roll"),
        ("d6!", "need a depth"),
        ("d0", "cannot have 0 sides"),
        ("2d6kh3", "cannot keep 3"),
        ("2d6kh0", "cannot keep 0"),
        ("d{}", "not all whole numbers"),
        ("d{1,x}", "not all whole numbers"),
    ],
)
def test_bad_notation(notation, message):
    with pytest.raises(RuleError, match=message):
        parse_dice(notation)


def exploded(faces, depth):
    """One equally likely total for each run of depth + 1 rolls, whether all are needed or not."""
    for run in product(faces, repeat=depth + 1):
        stop = next((at for at, face in enumerate(run) if face != max(faces)), depth)
        yield sum(run[: stop + 1])


def test_random_dice_equal_brute_force():
    random, compared = Random(2), 0
    while compared < 150:
        notation = random_rules.dice(random)
        dice = parse_dice(notation)
        if dice.sides ** ((dice.depth + 1) * dice.count) > 5000:
            continue

        def total(faces, dice=dice):
            return sum(sorted(faces, reverse=dice.keep_highest)[: dice.keep]) + dice.offset

        die = list(exploded(dice.faces or range(1, dice.sides + 1), dice.depth))
        assert rolling(notation).odds("test", {}) == brute_force(total, *[die] * dice.count)
        compared += 1


def test_a_die_whose_every_face_explodes():
    assert rolling("2d{2,2}!3").odds("test", {}) == {16: 1}


def test_an_exploding_die():
    odds = rolling("d6!2").odds("test", {})
    assert odds == brute_force(sum, exploded(range(1, 7), 2))
    assert (odds[5], odds[7], odds[18]) == (Fraction(1, 6), Fraction(1, 36), Fraction(1, 216))
    assert 6 not in odds


@pytest.mark.parametrize(
    ("notation", "lowest", "its_chance"),
    [
        ("10d10kh3", 3, Fraction(1, 10**10)),
        ("20d6", 20, Fraction(1, 6**20)),
        ("100d6", 100, Fraction(1, 6**100)),
        ("30d{0,0,1}", 0, Fraction(2, 3) ** 30),
        ("6d10!3", 6, Fraction(1, 10**6)),
        ("d1000!20", 1, Fraction(1, 1000)),
        ("3d400kh2", 2, Fraction(1, 400**3)),
    ],
)
def test_large_rolls(notation, lowest, its_chance):
    odds = rolling(notation).odds("test", {})
    assert next(iter(odds.items())) == (lowest, its_chance)
    assert sum(odds.values()) == 1
