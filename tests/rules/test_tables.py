from fractions import Fraction

import pytest

from rules.errors import RuleError
from rules.tables import compute_table, odds_grid
from tests.rules.games import SAMPLE, game

RULES = game(SAMPLE)


def table_of(axis, value="x", **choices):
    rules = game(SAMPLE, tables={"t": {"axes": {"x": axis}, "value": value}})
    return compute_table(rules, "t", choices)


def test_cells_run_with_the_last_axis_fastest():
    table = compute_table(RULES, "odds")
    assert [(*key, cell * 36) for key, cell in table.cells.items()] == [
        (0, "fumble", 0),
        (0, "failure", 15),
        (0, "success", 21),
        (1, "fumble", 0),
        (1, "failure", 10),
        (1, "success", 26),
    ]
    assert table.at({"outcome": "success", "bonus": 0}) == Fraction(7, 12)


def test_columns_are_an_axis_and_an_axis_can_set_a_constant():
    table = compute_table(RULES, "help")
    assert table.cells == {
        (False, "fumble"): 0,
        (False, "target"): 7,
        (True, "fumble"): Fraction(1, 36),
        (True, "target"): 7,
    }
    kinds = [table.type_at({"column": column}).kind for column in ("fumble", "target")]
    assert kinds == ["chance", "number"]


def test_columns_do_not_set_a_constant_named_column():
    rules = game("{constants: {column: 4}, tables: {t: {axes: {}, columns: {a: column}}}}")
    assert compute_table(rules, "t").cells == {("a",): 4}


@pytest.mark.parametrize(
    ("axis", "values"),
    [
        ("−1..1", [-1, 0, 1]),
        ("3..1", [3, 2, 1]),
        ({"from": 0, "to": 12, "step": 5}, [0, 5, 10]),
        ([9, 1, 9], [9, 1]),
        ({"default": True}, [False, True]),
        ("ranks", ["green", "seasoned", "veteran"]),
        ({"of": "sizes", "values": [1, -1]}, [1, -1]),
        ({"outcomes": "action", "values": ["success", "fumble"]}, ["success", "fumble"]),
    ],
)
def test_axes(axis, values):
    assert list(table_of(axis).cells.values()) == values


@pytest.mark.parametrize(
    ("axis", "typed", "values"),
    [
        ("0..1", "−2..0, 9,0", [-2, -1, 0, 9]),
        ([False], "TRUE,false", [True, False]),
        ("ranks", "veteran", ["veteran"]),
        ("flags", "true", ["true"]),
    ],
)
def test_other_values_can_be_asked_for(axis, typed, values):
    assert list(table_of(axis, x=typed).cells.values()) == values


@pytest.mark.parametrize(
    ("axis", "choices", "message"),
    [
        ("0..1", {"y": "1"}, 'no axis "y"'),
        ("0..1", {"x": "1.5"}, "x: .* not a whole number"),
        ("0..1", {"x": ""}, "not a whole number"),
        ("ranks", {"x": "gren"}, 'Did you mean "green"'),
    ],
)
def test_bad_values(axis, choices, message):
    with pytest.raises(RuleError, match=message):
        table_of(axis, **choices)


def test_a_blank_cell():
    assert list(table_of("ranks", "ranks[x].cost").cells.values()) == [1, 3, None]


def test_a_fault_names_its_cell():
    with pytest.raises(RuleError, match=r"tables.t.value: 6 is divided by zero \(with x=0\)"):
        table_of("-1..1", "6 // x")


def test_a_grid_takes_defaults_and_else_whole_ranges():
    grid = odds_grid(RULES, "action", {})
    assert [inputs for inputs, _ in grid] == [{"bonus": n, "difficulty": 7} for n in range(-3, 6)]
    [(_, odds)] = odds_grid(RULES, "action", {"bonus": "20", "difficulty": "32"})
    assert odds["success"] == Fraction(1, 36)


def test_a_table_of_100_000_cells():
    axes = {"x": "1..1000", "y": "1..100"}
    rules = game(SAMPLE, tables={"t": {"axes": axes, "value": "x * y + hard_target"}})
    cells = compute_table(rules, "t").cells
    assert (len(cells), cells[1000, 99]) == (100_000, 99_010)


def test_a_table_with_no_formula_lists_its_lookup():
    lookups = {"spells": {"sleep": {"level": 2, "in": "1d4"}, "glow": {}}, "covers": {"wall": 2}}
    tables = {name: {"axes": {"row": name}} for name in lookups}
    rules = game("{}", lookups=lookups, tables=tables)
    assert compute_table(rules, "covers").cells == {("wall",): 2}
    assert compute_table(rules, "spells").cells == {
        ("sleep", "level"): 2,
        ("sleep", "in"): "1d4",
        ("glow", "level"): None,
        ("glow", "in"): None,
    }
