"""Checks that roll until they end."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules.errors import RuleError
from tests.rules import random_pools
from tests.rules.games import faults, game, recipes


def repeating(**parts):
    return {"checks": {"test": {"dice": {"roll": "d6"}, **parts}}}


@pytest.mark.parametrize("purse", [1, 7, 29])
def test_gamblers_ruin_is_exact(purse):
    walk = repeating(
        state={"coins": purse},
        next={"coins": "coins + (1 if roll > 2 else -1)"},
        outcomes={"rich": "coins == 30", "ruined": "coins == 0"},
    )
    rules = game(**walk)
    rich = (1 - Fraction(1, 2**purse)) / (1 - Fraction(1, 2**30))
    assert rules.odds("test", {}) == {"rich": rich, "ruined": 1 - rich}
    assert rules.value("mean_rolls(test())") == 3 * (30 * rich - purse)


def test_random_walks_equal_many_rounds_of_play():
    random, compared = Random(1), 0
    while compared < 15:
        data = random_pools.walk(random)
        faces = [int(each) for each in data["dice"]["step"].split("{")[1][:-1].split(",")]
        if not any(faces):
            continue
        top, playing, ended, rolls = int(data["until"].split()[-1]), {(2, False): 1.0}, Counter(), 0
        while sum(playing.values()) > 1e-13:
            rolls, before, playing = rolls + sum(playing.values()), playing, Counter()
            for (at, fell), chance in before.items():
                for dice in product(faces, repeat=1 + at % 2):
                    to, falls = at + max(dice), fell or min(dice) < 0
                    key, into = (
                        ((to, falls), playing) if 0 <= to <= top else (to * 2 + falls, ended)
                    )
                    into[key] += chance / 3 ** len(dice)
        rules = game(checks={"test": data})
        assert rules.odds("test", {"start": 2}) == pytest.approx(dict(ended))
        assert rules.mean_rolls("test", {"start": 2}) == pytest.approx(rolls)
        compared += 1


def test_all_of_next_applies_at_once():
    swap = repeating(
        state={"a": 1, "b": 2}, next={"a": "b", "b": "a"}, until="true", result="a * 10 + b"
    )
    assert game(**swap).odds("test", {}) == {21: 1}


def test_until_needs_no_state():
    rules = game(**repeating(until="roll > 3", outcomes={"six": "roll == 6"}, otherwise="less"))
    assert rules.odds("test", {}) == {"six": Fraction(1, 3), "less": Fraction(2, 3)}
    assert rules.value("mean_rolls(test())") == 2


def test_a_state_may_be_an_id():
    moods = repeating(
        state={"mood": "'calm'"},
        next={"mood": "'angry' if roll > 3 else 'gone' if mood == 'angry' else mood"},
        outcomes={"left": "mood == 'gone'"},
    )
    assert game(**moods).value("mean_rolls(test())") == 4


def test_the_manuals_climb():
    assert game(recipes("dice")[1]).odds("climb", {"height": 2}) == {
        0: Fraction(5, 6),
        1: Fraction(5, 36),
        2: Fraction(1, 36),
    }


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"until": "roll > 6", "result": "roll"}, r"may never end\. Make sure"),
        (
            {
                "state": {"n": 0},
                "next": {"n": "1 if roll == 1 else n"},
                "outcomes": {"a": "roll > 5 + n"},
            },
            "may never end, once it has come to n=1",
        ),
        (
            {
                "state": {"ok": 0, "n": 0},
                "next": {"n": "n + 1"},
                "until": "roll == 6",
                "result": "n",
            },
            r"more than 5,000 states\. Keep n within bounds.*mean_rolls",
        ),
    ],
)
def test_a_check_that_may_never_end(parts, message):
    with pytest.raises(RuleError, match=f"checks.test: .*{message}"):
        game(**repeating(**parts)).odds("test", {})


COUNTING = {"state": {"n": 0}, "next": {"n": "n + roll"}}


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({**COUNTING, "result": "n"}, "Nothing says when this check ends."),
        ({**COUNTING, "outcomes": {"a": "n > 9"}, "otherwise": "b"}, "would never roll again"),
        ({"state": {"n": 0}, "outcomes": {"a": "n > 9"}}, "state never changes"),
        ({"state": {"hits": 0}, "next": {"hit": 1}, "outcomes": {"a": "hits"}}, 'mean "hits"?'),
        ({"state": {"roll": 0}, "next": {"roll": 1}, "outcomes": {"a": "true"}}, "also a roll"),
        ({"state": {"n": False}, "next": {"n": "n + 1"}, "outcomes": {"a": "n"}}, "from 0"),
        ({"state": {"n": "roll"}, "next": {"n": 1}, "outcomes": {"a": "n"}}, '"roll" is unknown'),
    ],
)
def test_a_faulty_repetition_gets_one_message(parts, message):
    [fault] = faults(**repeating(**parts))
    assert message in fault


def test_only_a_repeating_check_has_a_mean_number_of_rolls():
    with pytest.raises(RuleError, match="needs a check that repeats"):
        game(**repeating(result="roll")).value("mean_rolls(test())")
    with pytest.raises(RuleError, match="its dice cannot be given"):
        game(**repeating(until="roll > 3", result="roll")).value("test(roll=4)")


def test_a_like_check_changes_only_the_parts_of_the_state_that_it_names():
    rules = game("""
        checks:
          race:
            dice: {roll: d2}
            state: {good: 0, bad: 0}
            next: {good: good + (roll == 1), bad: bad + (roll == 2)}
            outcomes: {won: good >= 2, lost: bad >= 2}
          ahead: {like: race, state: {good: 1}}
          swift: {like: race, next: {good: good + 2 * (roll == 1)}}
    """)
    for name in ("ahead", "swift"):
        assert rules.odds(name, {}) == {"won": Fraction(3, 4), "lost": Fraction(1, 4)}


def test_too_large_a_duel_is_refused_early_and_its_remedy_works():
    duel = """
        checks:
          duel:
            dice: {a: d20, b: d20, c: d8, d: d8}
            state: {x: 12, y: 12}
            next: {x: "x - c * (a > 10)", y: "y - d * (b > 10)"}
            outcomes: {both: x <= 0 and y <= 0, won: y <= 0, lost: x <= 0}
    """
    rules = game(duel)
    with pytest.raises(RuleError, match=r"count\(roll, face > 10\)"):
        rules.odds("duel", {})
    assert rules.meter.done < 2_000_000
    odds = game(re.sub(r"\((.) > 10\)", r"count(\1, face > 10)", duel)).odds("duel", {})
    assert odds["won"] == odds["lost"] == (1 - odds["both"]) / 2 > 0
