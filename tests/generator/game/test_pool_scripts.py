"""JavaScript agrees with Python on pools, cards and checks that repeat."""

from random import Random

import pytest

from generator.game.scripts import rules_script
from rules.context import Context
from rules.tree import Scope
from rules.values import TEXT
from tests.generator.game.support import ask, assert_agree, assert_odds_agree
from tests.rules import random_pools, random_rules
from tests.rules.games import game, recipes, rolling


@pytest.fixture(scope="module")
def pools():
    random = Random(11)
    checks = {f"c{n}": random_pools.check(random)[0] for n in range(150)}
    return game(lookups=random_pools.LOOKUPS, checks=checks)


def test_random_pools(page, pools):
    cases = [(name, {"n": n}) for name in pools.program.checks for n in (0, 3)]
    answers = assert_odds_agree(page, pools, cases)
    assert 0 < answers.count(None) < len(answers) / 10


def test_a_real_roll_has_the_result_of_its_dice(page, pools):
    question = "(game, name) => game.roll(name, {n: 2})"
    names = [name for name, check in pools.program.checks.items() if "arms" not in str(check.uses)]
    for name, rolled in zip(names, ask(page, rules_script(pools), question, names), strict=True):
        assert pools.odds(name, {"n": 2})[rolled["result"]] > 0
        # A number that is on a lookup's row would be taken for that row.
        if len(pools.check(name).rolls["pool"].parts) == 1:
            dice = {
                r["name"]: [d["total"] for d in r["dice"] if d["kept"]] for r in rolled["rolls"]
            }
            assert pools.result(name, {"n": 2}, dice) == rolled["result"]


def test_real_rolls_come_as_often_as_the_odds_say(page, pools):
    question = """(game, name) => {
        let seed = 1;
        const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647, seen = {};
        for (let n = 0; n < 600; n++) {
            const result = game.roll(name, {n: 2}, random).result;
            seen[result] = (seen[result] || 0) + 1;
        }
        return seen;
    }"""
    checks = {
        f"c{n}": {"dice": {"pool": written}, "inputs": {"n": 2}, "result": "pool"}
        for n, (written, *_) in enumerate(random_pools.PARTS)
    }
    rules = game(lookups=random_pools.LOOKUPS, checks=checks)
    for name, seen in zip(checks, ask(page, rules_script(rules), question, checks), strict=True):
        odds = {str(total): float(chance) for total, chance in rules.odds(name, {"n": 2}).items()}
        assert seen.keys() <= odds.keys()
        assert {total: seen.get(total, 0) / 600 for total in odds} == pytest.approx(odds, abs=0.07)


def test_random_checks_that_repeat(page):
    random = Random(12)
    stuck = random_pools.walk(random) | {"dice": {"step": "d{0,0}"}}
    rules = game(checks={f"c{n}": random_pools.walk(random) for n in range(40)} | {"stuck": stuck})
    cases = [(name, {"start": random.randint(0, 3)}) for name in rules.program.checks]
    assert 0 < assert_odds_agree(page, rules, cases).count(None) < 20
    question = "(game, c) => game.solve(...c)?.meanRolls ?? null"
    assert_agree(page, rules_script(rules), question, cases, lambda case: rules.mean_rolls(*case))


@pytest.mark.parametrize("recipe", range(len(recipes())))
def test_recipes_at_their_smallest_and_in_the_middle(page, recipe):
    rules = game(recipes()[recipe])
    [(name, check)] = rules.program.checks.items()
    cases = [
        (name, {n: each.values[int(share * len(each.values))] for n, each in check.inputs.items()})
        for share in (0, 0.4)
    ]
    assert all(assert_odds_agree(page, rules, cases))


def test_dice_in_text_are_read_alike(page):
    random, rules = Random(13), game(recipes()[0])
    formula = rules.program.compile("mean(text)", Context({"text": TEXT}))
    texts = [
        " + ".join(random_rules.dice(random) for _ in range(random.randint(1, 2)))
        for _ in range(60)
    ]
    texts += [random_rules.damaged_text(random, text) for text in texts * 3]
    texts += ["4d6dl1", "2К6 − 1", "d%", "7", "+1", "d6+", "d6!", "d6 !2", "2d6kh3", "d6-d4"]
    answers = assert_agree(
        page,
        rules_script(rules, {"it": formula}),
        "(game, text) => game.compute('it', {text})",
        [text for text in texts if text.strip()],
        lambda text: formula.value(Scope(rules, {"text": text})),
    )
    assert 0 < answers.count(None) < len(answers) - 60


def test_listed_dice_and_mean_rolls_in_formulas(page):
    rules = game(recipes()[0] + recipes()[-3].removeprefix("checks:\n"))
    texts = ["action(3, pool=[6, 2, 6])", "action(0, pool=[6, 4])", "mean_rolls(death_saves())"]
    script = rules_script(rules, {text: rules.program.compile(text, Context()) for text in texts})
    assert all(assert_agree(page, script, "(game, it) => game.compute(it)", texts, rules.value))


def test_listed_dice_are_kept_or_refused_alike(page):
    rules = rolling(["3d6dl1", "2d4kl1+1"], "roll * 10 + highest(roll)")
    lists = ["1, 6, 3, 4, 2", "6, 3, 2", "6, 3", "1, 6, 3, 5, 2"]
    texts = [f"test(roll=[{each}])" for each in lists]
    script = rules_script(rules, {text: rules.program.compile(text, Context()) for text in texts})
    answers = assert_agree(page, script, "(game, it) => game.compute(it)", texts, rules.value)
    assert answers == [126, 126, None, None]
