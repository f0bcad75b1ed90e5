"""Roll tables: how they are read, their chances against brute force, and their faults."""

from fractions import Fraction
from itertools import product

import pytest

from generator.book.markup.nodes import walk
from tests.generator.book.markup.support import rendered

D6 = range(1, 7)


def table(heading, entries):
    return "\n".join([f"| {heading} | Result |", "|-|-|", *(f"| {e} | x |" for e in entries)])


def roll_of(result):
    (figure,) = (node for node in walk(result.book.chapters[0].nodes) if node.kind == "figure")
    return figure.roll


@pytest.mark.parametrize(
    ("heading", "entries", "totals", "ends"),
    [
        ("2d6", ["2–6", "7 - 9", "10+"], map(sum, product(D6, D6)), [6, 9, 12]),
        ("2К6", ["6 и меньше", "7 или 8", "9 и выше"], map(sum, product(D6, D6)), [6, 8, 12]),
        ("Roll (**D20**)", ["<5", "5 to 19", "20."], range(1, 21), [4, 19, 20]),
        ("к100", ["01—05", "06..95", "96–00"], range(1, 101), [5, 95, 100]),
        ("d%", ["≤50", ">50"], range(1, 101), [50, 100]),
        ("d10", ["1, 2", "3-0"], range(1, 11), [2, 10]),
        ("1W6+1", ["2 or less", "3 or more"], range(2, 8), [2, 7]),
        ("d66", ["11–26", "31–66"], (10 * a + b for a, b in product(D6, D6)), [26, 66]),
        ("d66", ["1–6", "7–66"], range(1, 67), [6, 66]),
        ("2d6kh1", ["1–5", "6"], map(max, product(D6, D6)), [5, 6]),
        ("2dF", ["−2 – −1", "0", "+1+"], map(sum, product([-1, 0, 1], repeat=2)), [-1, 0, 2]),
    ],
)
def test_each_rows_chance(tmp_path, heading, entries, totals, ends):
    rows = [sum(total > end for end in ends) for total in totals]
    result = rendered(tmp_path, table(heading, entries))
    assert result.messages == []
    for row in range(len(entries)):
        assert roll_of(result).chance(row) == Fraction(rows.count(row), len(rows))


def test_the_chances_are_printed_when_the_caption_asks(tmp_path):
    written = table("2d6", ["2", "3–7", "8+"])
    assert "%" not in rendered(tmp_path, written).text
    text = rendered(tmp_path, f"::caption Luck {{.chances}}\n\n{written}").text
    assert text.endswith("Luck 2d6 Result Chance 2 x 3% 3–7 x 56% 8+ x 42%")


def test_halves_side_by_side_are_one_table(tmp_path):
    written = "| d4-1 | Find | d4-1 | Find |\n|-|-|-|-|\n| 0 | a | 2-3 | c |\n| 1 | b | | |"
    result = rendered(tmp_path, written)
    assert (result.text, result.messages) == ("T d4-1 Find 0 a 1 b 2-3 c", [])
    assert roll_of(result).rows == [[0], [1], [2, 3]]


@pytest.mark.parametrize(
    ("heading", "entries"),
    [
        ("Level", ["1", "2"]),
        ("d6", ["Sword", "Axe"]),
        ("2d6 + Wits", ["6-", "13+"]),
        ("Mod6", ["1"]),
    ],
)
def test_other_tables_are_not_rolled(tmp_path, heading, entries):
    result = rendered(tmp_path, table(heading, entries))
    assert (roll_of(result), result.messages) == (None, [])


@pytest.mark.parametrize(
    ("entries", "line", "cause"),
    [
        (["1", "4", "6"], 3, "This roll table has a gap: no row covers 2–3, 5."),
        (["1–4", "3–6"], 6, "This row overlaps an earlier one at 3–4."),
        (["1–6", "7"], 6, "d6 cannot roll 7."),
        (["1–3", "4–8"], 6, "d6 cannot roll all of 4–8."),
        (["1–3", "4–6", "any"], 7, '"any" is not a number or a range.'),
    ],
)
def test_a_fault_is_a_warning_at_its_row(tmp_path, entries, line, cause):
    assert rendered(tmp_path, table("d6", entries)).messages == [(line, cause)]


def test_dice_past_the_limits_leave_a_plain_table(tmp_path):
    result = rendered(tmp_path, table("9999d9999", ["1"]))
    assert (roll_of(result), [each.severity for each in result.problems]) == (None, ["warning"])


@pytest.mark.parametrize("dice", ["2d20kh1", "4dF", "W6", "к6 − 3"])
def test_a_table_carries_its_dice_for_the_sites_button(tmp_path, dice):
    page = rendered(tmp_path, f"| Roll {dice} | Result |\n|---|---|\n| 1 | Rain |").html
    assert f'data-dice="{dice}"' in page
