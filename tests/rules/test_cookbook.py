"""Each recipe of the cookbook against a calculation that shares nothing with the rules core."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod

import pytest

from rules.tables import compute_table
from tests.rules.games import brute_force, cookbook

D4, D6, D10, D12, D20 = (range(1, sides + 1) for sides in (4, 6, 10, 12, 20))


def odds(check, **inputs):
    return {
        result: chance for result, chance in cookbook(check).odds(check, inputs).items() if chance
    }


def unordered(faces, count):
    """Each handful of so many dice, with the number of orders that it can fall in."""
    for dice in combinations_with_replacement(faces, count):
        yield dice, factorial(count) // prod(map(factorial, Counter(dice).values()))


def weighed(pairs):
    ways = Counter()
    for result, count in pairs:
        ways[result] += count
    return {result: Fraction(count, ways.total()) for result, count in ways.items() if count}


def exploded(sides, depth):
    """One equally likely total for each run of rolls, whether all are needed or not."""
    for run in product(range(1, sides + 1), repeat=depth + 1):
        stop = next((at for at, face in enumerate(run) if face != sides), depth)
        yield sum(run[: stop + 1])


@pytest.mark.parametrize("rating", range(6))
def test_blades(rating):
    def read(dice):
        if rating and dice.count(6) > 1:
            return "critical"
        return {6: "full", 5: "partial", 4: "partial"}.get(
            max(dice) if rating else min(dice), "bad"
        )

    assert odds("action", rating=rating) == brute_force(read, *[D6] * (rating or 2))


@pytest.mark.parametrize("bonus", [0, 1, 6])
def test_ironsworn(bonus):
    def read(dice):
        action, first, second = dice
        beaten = sum(min(10, action + bonus) > each for each in (first, second))
        if first == second:
            return "strong_match" if beaten else "miss_match"
        return ["miss", "weak_hit", "strong_hit"][beaten]

    assert odds("move", bonus=bonus) == brute_force(read, D6, D10, D10)


def test_published_values():
    assert [chance * 1296 for chance in odds("action", rating=4).values()] == [171, 500, 544, 81]
    match, strong, weak, matched_miss, miss = (
        each * 600 for each in odds("move", bonus=1).values()
    )
    assert (match + strong, weak, matched_miss + miss) == (91, 238, 271)


@pytest.mark.parametrize(("die", "modifier"), [(4, -4), (6, 0), (10, 2)])
def test_savage_worlds(die, modifier):
    def read(trait, wild):
        if trait == wild == 1:
            return "critical_failure"
        total = max(trait, wild) + modifier
        return "raise" if total >= 8 else "success" if total >= 4 else "failure"

    # One explosion more than the recipe has shows that its depth is enough.
    traits, wilds = Counter(exploded(die, 4)), Counter(exploded(6, 4))
    falls = ((read(a, b), traits[a] * wilds[b]) for a in traits for b in wilds)
    assert odds("trait", die=die, modifier=modifier) == weighed(falls)


@pytest.mark.parametrize(("attribute", "skill"), [(1, 0), (2, 1), (1, 2)])
def test_year_zero_push(attribute, skill):
    base = [first if first in (1, 6) else second for first, second in product(D6, D6)]
    skilled = [first if first == 6 else second for first, second in product(D6, D6)]

    def read(dice):
        is_hurt = 1 in dice[:attribute]
        if 6 in dice:
            return "costly" if is_hurt else "clean"
        return "hurt" if is_hurt else "failure"

    expected = brute_force(read, *[base] * attribute, *[skilled] * skill)
    assert odds("pushed", attribute=attribute, skill=skill) == expected


@pytest.mark.parametrize(
    ("pool", "hunger", "difficulty"), [(4, 2, 3), (2, 5, 1), (6, 1, 5), (3, 0, 2)]
)
def test_vampire(pool, hunger, difficulty):
    def read(calm, hungry):
        pairs = (calm + hungry).count(10) // 2
        if sum(die > 5 for die in calm + hungry) + 2 * pairs < difficulty:
            return "bestial_failure" if 1 in hungry else "failure"
        return "success" if not pairs else "messy_critical" if 10 in hungry else "critical"

    hungry = min(pool, hunger)
    falls = product(unordered(D10, pool - hungry), unordered(D10, hungry))
    expected = weighed((read(a, b), x * y) for (a, x), (b, y) in falls)
    assert odds("hunt", pool=pool, hunger=hunger, difficulty=difficulty) == expected


@pytest.mark.parametrize(("size", "height"), [(2, 1), (5, 4), (10, 7)])
def test_one_roll_engine(size, height):
    def read(dice):
        width, face = max((count, face) for face, count in Counter(dice).items())
        return (
            "miss" if width < 2 else "too_low" if face < height else "wide" if width > 2 else "hit"
        )

    expected = weighed((read(dice), ways) for dice, ways in unordered(D10, size))
    assert odds("matching", size=size, height=height) == expected


@pytest.mark.parametrize(("rolled", "kept", "target"), [(3, 2, 15), (2, 5, 40), (3, 1, 40)])
def test_roll_and_keep(rolled, kept, target):
    die = Counter(exploded(10, 4))
    expected = weighed(
        ("success" if sum(dice[-kept:]) >= target else "failure", ways * prod(map(die.get, dice)))
        for dice, ways in unordered(sorted(die), rolled)
    )
    assert odds("roll_and_keep", rolled=rolled, kept=kept, target=target) == expected


GENESYS = {
    "ability": "- s s ss a a sa aa",
    "proficiency": "- s s ss ss a sa sa sa aa aa sX",
    "boost": "- - s sa aa a",
    "difficulty": "- f ff t t t tt ft",
    "challenge": "- f f ff ff t t ft ft tt tt fY",
    "setback": "- - f f t t",
}


@pytest.mark.parametrize("counts", [(2, 0, 0, 2, 0, 0), (0, 1, 1, 1, 1, 1), (1, 2, 0, 0, 1, 0)])
def test_genesys(counts):
    def read(faces):
        seen = Counter("".join(faces))
        edge = seen["a"] - seen["t"]
        if seen["s"] > seen["f"]:
            return "triumph" if seen["X"] else "yes_but" if edge < 0 else "yes_and"
        return "despair" if seen["Y"] else "no_but" if edge > 0 else "failure"

    pool = dict(zip(GENESYS, counts, strict=True))
    dice = [GENESYS[kind].split() for kind, count in pool.items() for _ in range(count)]
    assert odds("task", **pool) == brute_force(read, *dice)


def test_daggerheart():
    def read(dice):
        hope, fear = dice
        result = "success" if hope + fear + 2 >= 15 else "failure"
        return "critical" if hope == fear else f"{result}_with_{'hope' if hope > fear else 'fear'}"

    assert odds("duality", modifier=2, difficulty=15) == brute_force(read, D12, D12)


@pytest.mark.parametrize(("weapon", "dice"), [("dagger", [D4]), ("greatsword", [D6, D6])])
@pytest.mark.parametrize(("bonus", "armour"), [(5, 15), (10, 10)])
def test_d20_attack(weapon, dice, bonus, armour):
    def read(fall):
        roll, *damage = fall
        if roll == 20:
            return sum(damage)
        return 0 if roll == 1 or roll + bonus < armour else sum(damage[: len(dice)])

    expected = brute_force(read, D20, *dice, *dice)
    assert odds("attack", weapon=weapon, bonus=bonus, armour=armour) == expected


def poker_hand(ranks):
    shape = "".join(map(str, sorted(Counter(ranks).values(), reverse=True)))
    if shape == "11111" and max(ranks) - min(ranks) == 4:
        return "straight"
    names = {
        "4": "four_alike",
        "32": "full_house",
        "3": "three_alike",
        "22": "two_pairs",
        "2": "pair",
    }
    return next((name for start, name in names.items() if shape.startswith(start)), "high_card")


def test_cards():
    deck = [rank for rank in range(2, 15) for _ in range(4)]
    assert odds("poker", size=3) == weighed((poker_hand(each), 1) for each in combinations(deck, 3))
    hands = combinations_with_replacement(range(2, 15), 5)
    ways = ((poker_hand(h), prod(comb(4, n) for n in Counter(h).values())) for h in hands)
    assert odds("poker") == weighed(ways)
    assert odds("poker")["full_house"] == Fraction(3744, comb(52, 5))


def test_death_saves():
    def read(rolls):
        saved = failed = 0
        for roll in rolls:
            if roll == 20:
                return "awake"
            saved += roll >= 10
            failed += 2 if roll == 1 else roll < 10
            if max(saved, failed) >= 3:
                return "stable" if saved >= 3 else "dead"
        raise AssertionError("Five rolls always decide.")

    # One face stands for all that do the same.
    faces = {1: 1, 2: 8, 10: 10, 20: 1}
    runs = ((read(rolls), prod(map(faces.get, rolls))) for rolls in product(faces, repeat=5))
    assert odds("death_saves") == weighed(runs)


@pytest.mark.parametrize(("needed", "target"), [(4, 11), (12, 6)])
def test_skill_challenge(needed, target):
    # Played on to the end, it is won if and only if at most two of these rolls fail.
    rolls, passes = needed + 2, Fraction(21 - target, 20)
    won = sum(comb(rolls, n) * (1 - passes) ** n * passes ** (rolls - n) for n in range(3))
    assert odds("skill_challenge", needed=needed, target=target) == {"won": won, "lost": 1 - won}


def test_usage_die():
    chain = [4, 6, 8, 10, 12, 20]
    # A die that steps down on two of its faces lasts half its sides.
    expected = {(die,): Fraction(sum(chain[: n + 1]), 2) for n, die in enumerate(chain)}
    assert compute_table(cookbook("usage"), "uses").cells == expected
    assert odds("usage", die=20) == {"gone": 1}
