"""Roll tables: how they are read, their chances against brute force, and their faults."""

from fractions import Fraction
from itertools import product

import pytest

from generator.book.markup.nodes import walk
from tests.generator.book.markup.support import rendered

D6 = range(1, 7)
EXPLODING = [a if a < 6 else a + b if b < 6 else a + b + c for a, b, c in product(D6, D6, D6)]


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
        ("d66+1", ["12–27", "32+"], (10 * a + b + 1 for a, b in product(D6, D6)), [27, 67]),
        (
            "d6!1",
            ["1–5", "6–9", "10+"],
            (a + b if a == 6 else a for a, b in product(D6, D6)),
            [5, 9, 12],
        ),
        ("2d6!2", ["2–7", "8–12", "13+"], map(sum, product(EXPLODING, EXPLODING)), [7, 12, 36]),
        ("d6 + d4 – 1", ["1–3", "4+"], (a + b - 1 for a, b in product(D6, range(1, 5))), [3, 9]),
        ("d6−d6", ["≤0", "1+"], (a - b for a, b in product(D6, D6)), [0, 5]),
        ("W6-Wurf", ["1–2", "3–6"], D6, [2, 6]),
        ("Weather (d6)*", ["1–2", "3–6"], D6, [2, 6]),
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


CHANGED_ROLLS = """\
2d6 − Wounds; 2d6 - Wounds; 2d6–Wounds; 2d6 + Luck; 2d6+1+Luck; Luck + 2d6; Luck+2d6; 10 - 2d6
2d6 (+Luck); 2d6 (-Wounds); 2d6 roll - Wounds; 2d6 minus Wounds; 2к6 плюс Удача; 2d6 ± Luck
2d6!; 2d6r1; 3d6k2; 2d6 x 10; 2d6x10; 2d6 × 2; 2d6/2; 3 x d6; 2 d6; (Luck)d6; 2d6>4; 2d6 or 2d8
2d6, keep highest; 2d6 with advantage; Best of 2d6; 2к6 с помехой; 2d6 (reroll 1s)"""


@pytest.mark.parametrize("heading", CHANGED_ROLLS.replace("\n", "; ").split("; "))
def test_a_roll_that_is_changed_in_an_unknown_way_gets_no_odds(tmp_path, heading):
    result = rendered(tmp_path, table(heading, ["2–6", "7–12"]))
    (notice,) = result.problems
    assert (roll_of(result), notice.severity, notice.place.line) == (None, "notice", 3)
    assert heading in notice.cause


def test_chances_that_are_asked_for_and_not_known_are_a_warning(tmp_path):
    result = rendered(tmp_path, "::caption A {.chances}\n\n" + table("2d6 − Wounds", ["6-", "7+"]))
    assert "%" not in result.text
    assert [each.severity for each in result.problems] == ["notice", "warning"]


@pytest.mark.parametrize("header", ["**d6** | **Omen**", "__d6__ | <b>Omen</b>", "d6 | Omen"])
def test_a_first_row_under_an_empty_header_is_the_header(tmp_path, header):
    body = "| **1–4** | Red moon |\n| **5** | Cold hearth |\n| **5** | Black snow |"
    found = rendered(tmp_path, f"| | |\n|-:|-|\n| {header} |\n{body}")
    assert found.messages == [
        (8, "This row overlaps an earlier one at 5."),
        (5, "This roll table has a gap: no row covers 6."),
    ]
    assert found.html == rendered(tmp_path, f"\n| d6 | Omen |\n|-:|-|\n{body}").html


@pytest.mark.parametrize(
    ("rows", "is_header"),
    [
        ("| **Item** | **Cost** |\n| Rope | 2 |", True),
        ("| **Armour** | 15 |\n| **Speed** | 30 |", False),
        ("| **Tools** | |\n| Rope | 2 |", False),
        ("| **A** | **B** |\n| **C** | **D** |", False),
    ],
)
def test_only_a_row_that_stands_out_becomes_a_header(tmp_path, rows, is_header):
    nodes = walk(rendered(tmp_path, f"| | |\n|-|-|\n{rows}").book.chapters[0].nodes)
    assert sum(node.kind == "tr" for node in nodes) == (2 if is_header else 3)
