from fractions import Fraction
from random import Random

import pytest

from rules.compiler import Context
from rules.errors import RuleError
from tests.rules import random_rules
from tests.rules.games import SAMPLE, faults, game

RULES = game(SAMPLE)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * 3 - -4", 11),
        ("7 // 2", 3),
        ("-7 // 2", -4),
        ("7 // -2", -4),
        ("2 × 3 − 1 ≥ 5", True),
        ("1 +\n  2", 3),
        ("true + true", 2),
        ("min(true, 4)", 1),
        ("max(-1, -2, -3)", -1),
        ("abs(-3)", 3),
        ("1 <= 4 <= 3", False),
        ("2 != 3", True),
        ("2 and 3", True),
        ("0 or 0", False),
        ("not gritty", True),
        ("3 in (1, 2)", False),
        ("healing not in ('slow', 'fast')", False),
        ("healing in («slow»)", True),
        ("'a' if target > 7 else 'b'", "b"),
        ("false and 1 // 0", False),
        ("1 if true else 1 // 0", 1),
        ("covers['wall'] + covers.constructor", 1),
        ("ranks.veteran.bonus", -3),
        ("ranks['seasoned']['cost' if true else 'bonus']", 3),
        ("sizes[-1]", "small"),
        ("sizes[1 > 0]", "large"),
        ("flags[gritty]", -5),
        ("hard_target", 10),
        ("total_bonus('seasoned', cover='constructor')", 3),
        ("grade(1)", "graze"),
        ("grade(4)", "solid"),
        ("grade(5)", "crushing"),
        ("steps('-SV', ranks, 'green')", 0),
        ("steps('-SV', ranks, 'seasoned')", -1),
        ("steps(ranks.veteran.code, ranks, 'veteran')", 3),
        ("action(bonus=1, roll=6)", "success"),
        ("action(1, 8, roll=6)", "failure"),
        ("chance(action(0) == 'success')", Fraction(7, 12)),
        ("chance(2 <= damage(0) <= 3)", Fraction(1, 4)),
        ("mean(damage(armour=6))", Fraction(3, 8)),
        ("mean(damage(0) * 2) // 1", 9),
        ("mean(damage(0) + mean(damage(7)))", Fraction(37, 8)),
        ("1 - chance(damage(0) > 0)", Fraction(0)),
        ("blank + 1", None),
        ("ranks.veteran.cost * 0", None),
        ("sizes[2]", None),
        ("given(ranks.veteran.cost + 1)", False),
        ("given(0)", True),
        ("true or blank", True),
        ("blank or true", None),
        ("chance(damage(blank + 1) > 1)", None),
    ],
)
def test_values(formula, expected):
    assert repr(RULES.value(formula)) == repr(expected)


def test_arithmetic_is_pythons_own():
    random = Random(1)
    for _ in range(1500):
        text = random_rules.formula(random, random_rules.ARITHMETIC, random.choice("nb"), 3)
        names = {"x": random.randint(-30, 30), "y": random.randint(-4, 4)}
        try:
            expected = eval(text, {}, names)
        except ZeroDivisionError:
            with pytest.raises(RuleError, match="divided by zero"):
                RULES.value(text, **names)
        else:
            assert RULES.value(text, **names) == expected, text


@pytest.mark.parametrize(
    ("formula", "kind"),
    [
        ("chance(damage(0) > 1)", "chance"),
        ("chance(damage(0) > 1) * chance(damage(0) > 2)", "chance"),
        ("chance(damage(0) > 1) - chance(damage(0) > 2)", "gap"),
        ("chance(damage(0) > 1) * 6", "mean"),
        ("mean(damage(0)) // 1", "number"),
        ("mean(damage(0)) > 1", "boolean"),
        ("grade(1)", "id"),
    ],
)
def test_kinds(formula, kind):
    assert RULES.program.compile(formula, Context()).type.kind == kind


def test_a_formula_knows_all_it_depends_on():
    uses = RULES.program.compile("chance(action(half) == 'fumble')", Context(character=True)).uses
    assert set(map(str, uses)) == {
        "checks.action",
        "constants.gritty",
        "derived.half",
        "derived.hp",
        "fields.might",
    }


def test_a_named_id_can_be_compared_with_another():
    assert RULES.value("rank == 'green'", rank="veteran") is False


def test_ids_may_be_russian_or_pythons_keywords():
    assert game("constants: {class: 2, сила: 3, None: 4}").value("class * сила + None") == 10


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("", "cannot be read"),
        ("(1 + 2", "Close every bracket"),
        ("2d6 + 1", "Dice go under"),
        ("target => 3", "equals sign last"),
        ("target = 3", "Compare with =="),
        ("1 if gritty", "A if CONDITION else B"),
        ("1 # + 2", "cannot be read"),
        (r"healing == '\ud800'", "cannot be read"),
        ("7 / 2", "Use //"),
        ("0.5", "whole numbers"),
        ("2 ** 3", "not part of the formula language"),
        ("7 | 2", "not part of the formula language"),
        ("f'{target}'", "not part of the formula language"),
        ("[x for x in ranks]", "cannot be read"),
        ("__import__('os')", "is unknown"),
        ("target.__class__", "not a lookup"),
        ("targt", 'Did you mean "target"?'),
        ("healing == wall", "write 'wall'"),
        ("healing == 'slwo'", 'Did you mean "slow"?'),
        ("healing == 1", "mixed with a number"),
        ("healing + 1", "used as a number"),
        ("same('12') + 1", "used as a number"),
        ("not healing", "not a condition"),
        ("target == blank", "Write given"),
        ("target in ()", "Write x in (A, B)"),
        ("target in (7, 8) == true", "Write x in (A, B)"),
        ("ranks", "whole lookup"),
        ("ranks['green']", "ranks[KEY].bonus"),
        ("ranks.grene.bonus", 'Did you mean "green"?'),
        ("ranks.green.bonsu", 'Did you mean "bonus"?'),
        ("covers[target]", "go by ids"),
        ("sizes[target]", 'no row "7"'),
        ("sizes[mean(damage(8))]", "cannot pick a row"),
        ("steps('X', ranks, 'green')", 'the letter "X"'),
        ("steps('S', covers, 'open')", "no `letter` column"),
        ("steps(mean(damage(0)), ranks, 'green')", "not a code"),
        ("grade", "needs its inputs"),
        ("grade()", "Give it margin"),
        ("grade(1, 2)", "too many inputs"),
        ("grade(1, margin=2)", "margin twice"),
        ("grade(margn=2)", 'Did you mean "margin"?'),
        ("grade(mean(damage(0)))", "cannot be an input"),
        ("target()", "takes no inputs"),
        ("min(1)", "Write min(A, B)"),
        ("action(1)", "rolls dice"),
        ("action(1, roll='six')", "used as a number"),
        ("chance(1 > 0)", "here it rolls 0"),
        ("chance(damage(0) > damage(1))", "here it rolls 2"),
        ("chance(damage(0))", "needs a condition"),
        ("mean(action(0))", "used as a number"),
        ("'a' if gritty else mean(damage(0))", "of one kind"),
        ("same('a') if true else mean(damage(0))", "used as a number"),
        ("might", "is unknown"),
        ("1 // (target - 7)", "1 is divided by zero"),
        ("given(1 // 0)", "divided by zero"),
    ],
)
def test_refusals(formula, message):
    with pytest.raises(RuleError) as caught:
        RULES.value(formula)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("skills", "is a list"),
        ("count(might)", "not a list"),
        ("level", "is unknown"),
        ("mean(sum(skills, damage(uses)))", "rolls dice"),
    ],
)
def test_refusals_for_a_character(formula, message):
    with pytest.raises(RuleError, match=message):
        RULES.program.compile(formula, Context(character=True))


def test_a_fault_lies_in_the_innermost_formula():
    rules = game("""
        formulas:
          outer: inner(0) == 'low'
          inner: {inputs: [n], outcomes: {low: n > 5, high: 6 // n}, otherwise: none}
        """)
    with pytest.raises(RuleError) as caught:
        rules.value("outer")
    assert caught.value.path == ("formulas", "inner", "outcomes", "high")


def test_a_circle_is_named_once():
    assert faults("formulas: {a: b + 1, b: c, c: a, user: a}") == [
        "formulas.c.formula: These depend on each other in a circle: a → b → c → a. "
        "Write one of them without the others."
    ]
