"""Rolls in text, against brute force."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from generator.game.text.dice import changes_its_roll, find_roll, roll_weights


def chances(ways):
    return {total: Fraction(count, sum(ways.values())) for total, count in ways.items()}


@pytest.mark.parametrize("seed", range(40))
def test_a_sum_is_found_whole_and_a_named_modifier_is_never_passed_over(seed):
    pick = random.Random(seed).choice
    sides = pick([2, 4, 6])
    roll, faces = f"2{pick('dDкW')}{sides}", [range(1, sides + 1)] * 2
    for _ in range(pick([0, 1, 2])):
        sign, gap, size = pick("+-−–"), pick(["", " "]), pick([2, 3, 4])
        term, values = pick([(f"d{size}", range(1, size + 1)), (str(size), [size])])
        roll += f"{gap}{sign}{gap}{term}"
        faces.append([value if sign == "+" else -value for value in values])
    frame = pick(["{}", "Roll {}", "Weather ({})", "{} result", "Бросок {}:"])
    assert find_roll(frame.format(roll)) == roll
    assert not changes_its_roll(frame.format(roll))
    assert chances(roll_weights(roll)) == chances(Counter(map(sum, product(*faces))))
    name, sign = (
        pick(["Luck", "Раны", "DEX", "(level)"]),
        pick(["+", " + ", "-", " − ", " – ", "*"]),
    )
    assert changes_its_roll(frame.format(pick([roll + sign + name, name + sign + roll])))


def test_dropped_dice_are_understood():
    totals = (sum(sorted(fall)[1:]) for fall in product(range(1, 5), repeat=3))
    assert chances(roll_weights(find_roll("3d4dl1"))) == chances(Counter(totals))


@pytest.mark.parametrize(
    "heading", ["2d6 ‑ Wounds", "2d6＋Luck", "d20 (adv)", "2d6 w/ Luck", "2к6 с учётом ран"]
)
def test_other_spellings_of_a_changed_roll(heading):
    assert changes_its_roll(heading)
