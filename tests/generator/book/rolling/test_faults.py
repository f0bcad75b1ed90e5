"""Loops that cannot end, and tables that would give the GM's away."""

import pytest

from tests.generator.book.markup.support import rendered
from tests.generator.book.rolling.support import table


def faults(folder, text, **options):
    found = rendered(folder, text, **options).problems
    return [(each.severity, each.place.line, each.cause) for each in found]


def test_a_loop_is_blamed_once_and_named(tmp_path):
    written = table("start", "[](#hen)") + table("hen", "[](#egg)") + table("egg", "a [](#hen)")
    cause = 'A roll on this table can never end, since every row rolls on: "Hen" → "Egg" → "Hen".'
    assert faults(tmp_path, written) == [("error", 11, cause)]


@pytest.mark.parametrize(
    ("cells", "severity"),
    [
        (["Roll again", "Roll twice"], "error"),
        (["Roll twice, ignoring this result"], "error"),
        (["d4 × [](#loot)"], "error"),
        (["x", "Roll twice"], "warning"),
        (["x", "Roll three times"], "warning"),
        (["x", "x", "Roll twice"], None),
        (["x", "Roll three times, ignoring this result"], None),
        (["d2-1 × [](#loot)"], None),
        (["see [](#loot)"], None),
        (["x", *["Roll again"] * 99], None),
    ],
)
def test_which_loops_end(tmp_path, cells, severity):
    found = faults(tmp_path, table("loot", *cells))
    assert [each[0] for each in found] == ([severity] if severity else [])


def test_a_column_that_loops_by_itself_is_found(tmp_path):
    written = "::caption L {.apart}\n\n| d1 | A | B |\n|-|-|-|\n| 1 | a | Roll again |"
    assert [each[0] for each in faults(tmp_path, written)] == ["error"]


def test_dice_past_the_limits_are_refused_at_their_cell(tmp_path):
    written = table("loot", "Roll 90d900 on [](#gems)") + table("gems", "x")
    assert [each[:2] for each in faults(tmp_path, written)] == [("error", 7)]


SECRET = f"::: gm\n{table('traps', 'A pit')}:::\n"


def test_a_players_table_may_not_roll_on_the_gms(tmp_path):
    written = table("loot", "[a trap](#traps)") + SECRET
    cause = 'The players get this table, but "a trap" rolls on what is for the GM only.'
    assert ("warning", 7, cause) in faults(tmp_path, written)
    assert faults(tmp_path, written, for_gm=True) == []


def test_a_mention_of_the_gms_table_stays_a_dead_link(tmp_path):
    found = faults(tmp_path, table("loot", "see [traps](#traps)") + SECRET)
    assert [each[0] for each in found] == ["warning"]
