"""What a roll table's cells come to, with chances against brute force."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest

from generator.book.rolling.phrases import LINK, phrases
from tests.generator.book.rolling.support import assert_as_likely, results, table

D4, D6 = range(1, 5), range(1, 7)
GEM = table("gems", "a ruby")


@pytest.mark.parametrize(
    ("cell", "ways"),
    [
        ("3d6 gold", [f"{sum(fall)} gold" for fall in product(D6, repeat=3)]),
        ("2к4 × 10 монет", [f"{10 * sum(fall)} монет" for fall in product(D4, D4)]),
        ("d4+1x1,000gp", [f"{1000 * (n + 1)}gp" for n in D4]),
        ("d4 − d4", [str(a - b).replace("-", "−") for a, b in product(D4, D4)]),
        ("4d4dl1", [str(sum(fall) - min(fall)) for fall in product(D4, repeat=4)]),
        ("2d6kl1", [str(min(fall)) for fall in product(D6, D6)]),
        ("d4!1", [str(a + b if a == 4 else a) for a, b in product(D4, D4)]),
        ("2dF+2", [str(a + b + 2) for a, b in product([-1, 0, 1], repeat=2)]),
        ("**d4** cats, *d4* rats", [f"{a} cats, {b} rats" for a, b in product(D4, D4)]),
        ("{{ target - 5 }}d4", [str(a + b) for a, b in product(D4, D4)]),
    ],
)
def test_dice_in_a_cell(tmp_path, cell, ways):
    assert_as_likely(results(tmp_path, table("loot", cell), count=3000), ways)


@pytest.mark.parametrize(
    ("cell", "result"),
    [
        ("A purse with [a gem](#gems) in it", "A purse with a ruby in it"),
        ("[](#gems)", "a ruby"),
        ("Roll on [Gems](#gems)", "a ruby"),
        ("Roll on the **[Gems](#gems)** table.", "a ruby."),
        ("Roll twice on [Gems](#gems)", "a ruby, a ruby"),
        ("Roll on [Gems](#gems) three times", "a ruby, a ruby, a ruby"),
        ("Бросьте дважды по таблице «[Камни](#gems)»", "a ruby, a ruby"),
        ("2 × [gem](#gems)", "a ruby, a ruby"),
        ("2d1x[gem](#gems)", "a ruby, a ruby"),
        ("3d1 [gems](#gems)", "3 a ruby"),
        ("A vein; see [Gems](#gems)", "A vein; see Gems"),
        ("A [rule](#t)", "A rule"),
        ("Sword, `d8` damage", "Sword, d8 damage"),
        ("Two d6s, 2d6r1, room D0, mod6", "Two d6s, 2d6r1, room D0, mod6"),
        ("Luck: roll twice and keep the better", "Luck: roll twice and keep the better"),
        ("You may roll again", "You may roll again"),
        ("Gold: 10[^tax]", "Gold: 10 (Less d4 tax.)"),
        ("Rain<br>Wind", "Rain\nWind"),
        ('A key<span class="gm"> to [the vault](#gems)</span>', "A key"),
    ],
)
def test_what_a_cell_comes_to(tmp_path, cell, result):
    note = "[^tax]: Less d4 tax.\n"
    assert results(tmp_path, table("loot", cell) + GEM + note) == {result: 1}


def test_a_caption_can_keep_the_dice(tmp_path):
    written = table("loot", "Axe, d8, and [a gem](#gems)", classes=" .keep-dice") + GEM
    assert results(tmp_path, written) == {"Axe, d8, and a ruby": 1}


def test_a_nested_table_keeps_its_own_odds(tmp_path):
    gems = "## Gems\n\n| 2d4 | Gem |\n|-|-|\n| 2–4 | opal |\n| 5+ | jet |\n"
    seen = results(tmp_path, table("loot", "dust", "[a gem](#gems)") + gems, count=3000)
    stones = ["opal" if a + b <= 4 else "jet" for a, b in product(D4, D4)]
    assert_as_likely(seen, stones + ["dust"] * 16)


def test_other_dice_on_a_table_stop_at_its_ends(tmp_path):
    written = table("loot", "Roll d4+1 on [Gems](#gems)") + table("gems", *"abcd")
    assert_as_likely(results(tmp_path, written, count=2000), "bcdd")


@pytest.mark.parametrize(
    "phrase",
    [
        "Roll twice, ignoring this result.",
        "**Roll twice** more (reroll 3s)",
        "ROLL 2 TIMES and combine, ignoring further results of 3",
        "Бросьте ещё два раза, не считая этой строки",
    ],
)
def test_rolling_twice_without_that_row(tmp_path, phrase):
    seen = results(tmp_path, table("loot", "a", "b", phrase), count=2000)
    assert_as_likely(seen, [*"aaaabbbb", *map(" + ".join, product("ab", "ab"))])


@pytest.mark.parametrize("phrase", ["Roll twice", "Бросьте дважды.", "2 × [again](#loot)"])
def test_rolling_twice_may_come_up_again(tmp_path, phrase):
    seen = results(tmp_path, table("loot", "x", "x", "x", phrase), count=4000)
    sizes = Counter(min(text.count("x"), 4) for text in seen.elements())
    # A result of n finds is a binary tree with n leaves, of which there are 1, 1 and 2.
    exact = {n: trees * Fraction(3, 4) ** n / 4 ** (n - 1) for n, trees in ((1, 1), (2, 1), (3, 2))}
    assert_as_likely(sizes, exact | {4: 1 - sum(exact.values())})


def test_rolling_again_after_other_words(tmp_path):
    seen = results(tmp_path, table("loot", "Home.", "Lost! Roll again."), count=200)
    assert {"Home.", "Lost! Home.", "Lost! Lost! Home."} <= set(seen)


def test_rolling_without_duplicates(tmp_path):
    written = table("loot", "Roll twice on [it](#gems), ignoring duplicates") + table(
        "gems", *"abc"
    )
    seen = results(tmp_path, written, count=2000)
    assert_as_likely(seen, map(", ".join, permutations("abc", 2)))


@pytest.mark.parametrize(
    ("classes", "ways"),
    [("", ["a · x", "b · y"]), (" .apart .chances", map(" · ".join, product("ab", "xy")))],
)
def test_columns_together_and_apart(tmp_path, classes, ways):
    written = f"::caption L {{#loot{classes}}}\n\n| d2 | A | B |\n|-|-|-|\n|1|a|x|\n|2|b|y|"
    assert_as_likely(results(tmp_path, written, count=1000), ways)


def test_a_column_apart_may_have_dice_of_its_own(tmp_path):
    rows = "| d4 | A | d3 | B |\n|-|-|-|-|\n|1|a|1-2|x|\n|2|b|3|y|\n|3|c|||\n|4|d|||"
    seen = results(tmp_path, f"::caption L {{#loot .apart}}\n\n{rows}", count=2000)
    assert_as_likely(seen, map(" · ".join, product("abcd", "xxy")))


def test_any_words_are_read_into_phrases_that_do_not_overlap():
    random = Random(1)
    words = f"roll twice again on the {LINK} d6 2d0 3 × x ignoring this , . ( ) раз бросьте по см."
    for _ in range(3000):
        text = random.choice([" ", ""]).join(random.choices(words.split(), k=random.randint(1, 9)))
        ends = [end for each in phrases(text) for end in (each.start, each.end)]
        assert ends == sorted(ends), text
        assert all(text[each.link] == LINK for each in phrases(text) if each.link is not None)
