"""What `check` and `odds` say of rolls that mislead, or are too many."""

import json

import pytest

from tests.support import rulepress, write_files


def game_of(folder, check):
    system = f"format: 1\nlookups: {{deck: [1, 2, 3, 4]}}\nchecks:\n  test: {check}\n"
    return write_files(folder / "game", {"system.yaml": system})


def notices(folder, check):
    run = rulepress("check", game_of(folder, check))
    assert run.exit_code == 0, run.stderr
    return [line.partition("notice: ")[2] for line in run.stderr.splitlines() if "notice: " in line]


def two_rolls(first, second):
    return f"{{dice: {{a: {first}, b: {second}}}, inputs: {{n: 2..3}}, result: a + b}}"


@pytest.mark.parametrize(
    "rolls",
    [("(n)d6kh1", "(n)d6kh2"), ("3d6", "3d6kl1"), ("'(n)d{0,0,1}'", "'(n)d{1,0,0}'")],
)
def test_two_rolls_that_look_like_one_pool_are_pointed_out(tmp_path, rolls):
    [notice] = notices(tmp_path, two_rolls(*rolls))
    assert notice.startswith("a and b are separate rolls")


@pytest.mark.parametrize("rolls", [("2d6", "2d6+1"), ("d20", "2d20kh1"), ("3d6kh1", "3d8kh2")])
def test_plainly_different_rolls_are_not(tmp_path, rolls):
    assert notices(tmp_path, two_rolls(*rolls)) == []


def test_two_draws_from_one_deck_are_pointed_out(tmp_path):
    [notice] = notices(tmp_path, two_rolls("{draw: 1, deck: deck}", "{draw: n, deck: deck}"))
    assert "both may get the same card" in notice


def test_too_many_cases_are_counted_and_none_is_worked_out(tmp_path, monkeypatch):
    monkeypatch.setattr("rules.falls.Falls.chances", lambda *_: pytest.fail("It was worked out."))
    check = """
    dice: {a: d20, b: d20, c: d20, d: d20}
    inputs: {bonus: 0..10, defence: 0..10}
    outcomes: {failure: "max(a, b) + bonus < max(c, d) + defence"}
    otherwise: success"""
    [notice] = notices(tmp_path, check)
    assert "too many cases to work out at once: 121 sets of inputs" in notice
    run = rulepress("odds", tmp_path / "game", "test")
    assert (run.exit_code, "too many ways in 121 cases" in run.stderr) == (1, True)


def test_a_fault_in_a_lookup_is_not_repeated_for_its_table(tmp_path):
    system = "format: 1\nlookups: {gear: {candle: 0.5}}\ntables: {gear: {axes: {item: gear}}}\n"
    said = rulepress("check", write_files(tmp_path, {"system.yaml": system})).stderr
    [error] = (line for line in said.splitlines() if ": error: " in line)
    assert "0.5 is not a whole number" in error


def test_odds_of_a_check_that_repeats_say_how_long_it_takes(tmp_path):
    game = game_of(tmp_path, "{dice: {roll: d6}, until: roll > 4, result: roll}")
    assert "Rolls on average: 3.0" in rulepress("odds", game, "test").stdout


def test_diff_tells_of_a_check_that_only_takes_longer(tmp_path):
    system = """
    format: 1
    constants: {low: 2}
    checks: {usage: {dice: {roll: d6}, until: roll <= low, result: "0"}}
    """
    game = write_files(tmp_path, {"system.yaml": system})
    found = json.loads(rulepress("diff", game, "--set", "low=1", "--format", "json").stdout)
    assert found["mean_rolls"] == [{"check": "usage", "inputs": {}, "before": "3", "after": "6"}]
    assert "on average: 1 changed" in rulepress("diff", game, "--set", "low=1").stdout


def test_a_column_that_is_nearly_copies_is_pointed_out(tmp_path):
    system = """
    format: 1
    lookups: {bag: {1: {copies: 2}, 2: {copy: 3}}}
    checks: {pull: {dice: {token: {draw: 1, deck: bag}}, result: token}}
    """
    said = rulepress("check", write_files(tmp_path, {"system.yaml": system})).stderr
    assert 'system.yaml:3: warning: The column "copy"' in said
