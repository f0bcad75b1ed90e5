"""Every limit in rules/limits.py is tripped. One that takes long to reach is lowered first."""

import pytest
from pydantic import ValidationError

from rules import limits
from rules.characters import Character
from rules.compiler import Context
from rules.dice import parse_dice
from rules.errors import RuleError
from rules.tables import compute_table, odds_grid
from tests.rules.games import SAMPLE, faults, game, rolling

RULES = game(SAMPLE)
TOO_MUCH = "too much to compute"


def table(value="1", **axes):
    return {"t": {"axes": axes, "value": value}}


def test_largest_number():
    assert RULES.value(f"-{limits.LARGEST_NUMBER}") == 1 - 2**53
    for formula in (str(2**53), f"{limits.LARGEST_NUMBER} + 1", "-99999999 * 99999999"):
        with pytest.raises(RuleError, match="too large"):
            RULES.value(formula)


@pytest.mark.parametrize(
    "sections",
    [
        {"constants": {"a": 2**53}},
        {"lookups": {"a": [2**53]}},
        {"tables": table(x={"from": 2**53, "to": 2**53})},
    ],
)
def test_largest_number_in_data(sections):
    with pytest.raises(ValidationError, match="too large"):
        game(**sections)


def test_fraction_bits():
    with pytest.raises(RuleError, match="grows too large"):
        rolling("100d6").value(" * ".join(["chance(test() == 100)"] * 40))


def test_formula_length():
    with pytest.raises(RuleError, match="longer than 2000"):
        RULES.value("1" + " " * limits.FORMULA_LENGTH)
    with pytest.raises(RuleError, match="not a roll"):
        parse_dice("(" * 100_000)


@pytest.mark.parametrize("formula", ["+".join("1" * 121), "-" * 1999 + "1", "(" * 999 + ")" * 999])
def test_formula_depth(formula):
    with pytest.raises(RuleError, match=r"too large|too deeply|cannot be read"):
        RULES.value(formula)


def test_the_deepest_chain_of_derived_values_computes():
    derived = {"d0": "1"} | {f"d{n}": f"d{n - 1}" for n in range(1, limits.FORMULA_DEPTH)}
    rules = game(character={"fields": {"f": {"rows": {"a": "text"}, "derived": derived}}})
    assert Character(rules, {"f": [{}]}).rows("f")[0][f"d{limits.FORMULA_DEPTH - 1}"] == 1


@pytest.mark.parametrize("order", [list, reversed])
def test_a_long_chain_of_checks(order):
    results = ["r", *(f"r + mean(c{n}()) // 9" for n in range(150))]
    checks = [(f"c{n}", {"dice": {"r": "d2"}, "result": each}) for n, each in enumerate(results)]
    assert "Simplify" in faults(checks=dict(order(checks)))[0]


def test_a_long_chain_of_likes():
    checks = {f"c{n}": {"like": f"c{n + 1}"} for n in range(600)}
    checks["c600"] = {"dice": {"r": "d2"}, "result": "r"}
    assert "too deeply" in faults(checks=checks)[0]
    assert list(game(checks=dict(reversed(checks.items()))).odds("c0", {})) == [1, 2]


def test_formula_work():
    doubling = {"f0": "1"} | {f"f{n + 1}": f"f{n} + f{n}" for n in range(40)}
    [fault] = faults(formulas=doubling)
    assert "with those it uses, is too large" in fault


def test_check_work():
    rules = game(
        checks={"test": {"dice": dict.fromkeys("abcdef", "d20"), "result": "+".join("abcdef")}}
    )
    with pytest.raises(RuleError, match=r"checks\.test: .* fall 64,000,000 ways"):
        rules.odds("test", {})


def test_check_work_counts_chances_within_chances(monkeypatch):
    monkeypatch.setattr(limits, "CHECK_WORK", 200_000)
    rules = rolling("d1000")
    with pytest.raises(RuleError, match=TOO_MUCH):
        rules.value("mean(test() + mean(test() + mean(test())))")
    assert rules.value("mean(test()) // 1") == 500


def test_check_work_counts_the_checks_that_a_check_asks_for(monkeypatch):
    monkeypatch.setattr(limits, "CHECK_WORK", 200_000)
    rules = game("""
        checks:
          inner: {dice: {r: d1000}, inputs: {n: 1}, result: r > n}
          outer: {dice: {r: d1000}, result: chance(inner(r)) > 0}
        """)
    with pytest.raises(RuleError, match=TOO_MUCH):
        rules.odds("outer", {})


def test_check_work_counts_sums_within_sums():
    nested = "sum(habits, sum(habits, sum(habits, sum(habits, 1))))"
    formula = RULES.program.compile(nested, Context(character=True))
    with pytest.raises(RuleError, match=TOO_MUCH):
        Character(RULES, {"habits": ["a"] * 20_000}).compute(formula)


def test_table_work_is_refused_before_it_starts():
    value = f"max({','.join('x' * 700)})"
    with pytest.raises(RuleError, match=f"tables.t: This is {TOO_MUCH}"):
        compute_table(game(tables=table(value, x="1..1000", y="1..100")), "t")


def test_table_work_counts_checks_and_dice(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_WORK", 30_000)
    with pytest.raises(RuleError, match=TOO_MUCH):
        compute_table(game(SAMPLE, tables=table("mean(damage(x))", x="1..1000")), "t")
    with pytest.raises(RuleError, match=TOO_MUCH):
        odds_grid(rolling("(n)d6", n="60..60"), "test", {})


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ("101d2", "never more than 100"),
        ("999999999d6", "never more than 100"),
        ("d1001", "Use 1 to 1000"),
        ("d6!21", "at most 20"),
        ("100d1000", "too many to enumerate"),
        ("50d100kh25", "too many to enumerate"),
        ("20d{1,1000,1000000,999999999,77777}!20", "too many to enumerate"),
    ],
)
def test_dice_count_sides_depth_and_work(notation, message):
    with pytest.raises(RuleError, match=message):
        parse_dice(notation)


@pytest.mark.parametrize("notation", ["(n)d6", "d(n)"])
def test_dice_limits_hold_for_inputs(notation):
    with pytest.raises(RuleError, match=r"with n=1000000000000"):
        rolling(notation, n=1).odds("test", {"n": 10**12})


def test_check_results():
    check = {"dice": {"a": "d1000", "b": "d1000"}, "result": "a * 1000 + b"}
    with pytest.raises(RuleError, match="100,000 different results"):
        game(checks={"test": check}).odds("test", {})


def test_axes():
    many = {f"x{n}": "1" for n in range(limits.AXES + 1)}
    assert "too many axes" in faults(tables=table(**dict.fromkeys(many, 1)))[0]
    check = {"dice": dict.fromkeys(many, "d1"), "result": "1"}
    assert "too many rolls" in faults(checks={"test": check})[0]


def test_axis_values():
    assert "values are too many" in faults(tables=table(x="0..999999999999999"))[0]
    for typed in ("0..999999999999", "1..99999," * 1000):
        with pytest.raises(RuleError, match="values are too many"):
            odds_grid(RULES, "damage", {"armour": typed})


def test_game_values(monkeypatch):
    monkeypatch.setattr(limits, "GAME_VALUES", 1000)
    assert "list more than 1,000" in faults(tables=table(**dict.fromkeys("xyz", "1..600")))[0]


def test_lookup_cells():
    sparse = {n: {f"c{n}": 1} for n in range(5000)}
    [fault] = faults(lookups={"a": sparse}, formulas={"f": {"inputs": ["k"], "formula": "a[k][k]"}})
    assert "more than 250,000 cells" in fault


def test_table_cells():
    with pytest.raises(RuleError, match=r"tables\.t: 1,000,000 combinations are too many"):
        compute_table(game(tables=table(x="1..1000", y="1..1000")), "t")


def test_chances(monkeypatch):
    monkeypatch.setattr(limits, "CHANCES", 1000)
    rules = rolling("d100", n="1..20")
    first = rules.odds("test", {"n": 0})
    assert rules.odds("test", {"n": 0}) is first
    with pytest.raises(RuleError, match="over 1,000 chances"):
        odds_grid(rules, "test", {})
    assert rules.odds("test", {"n": 0}) is not first


def test_faults():
    found = faults(formulas={f"f{n}": "1 +" for n in range(1000)})
    assert len(found) == limits.FAULTS + 1 and "more than 200 faults" in found[-1]
