"""Numbers and inline references, as they are printed."""

from fractions import Fraction

import pytest

from generator.common.problems import Place, Problems
from generator.game.text.languages import plural
from generator.game.text.numbers import Numbers
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from tests.support import SMALL_SYSTEM, small_game


@pytest.mark.parametrize(
    ("value", "kind", "format_", "text"),
    [
        (Fraction(5, 8), "chance", "", "63%"),
        (Fraction(5, 8), "chance", "decimal bare", "62,5"),
        (Fraction(1, 216), "chance", "", "<1%"),
        (Fraction(215, 216), "chance", "", ">99%"),
        (Fraction(1, 10_000), "chance", "decimal", "<0,1%"),
        (Fraction(1), "chance", "decimal", "100%"),
        (Fraction(5, 6), "chance", "exact", "5/6"),
        (Fraction(-1, 8), "gap", "", "−13"),
        (Fraction(1, 1000), "gap", "", "+0,1"),
        (Fraction(21, 4), "mean", "", "5,3"),
        (Fraction(1, 216), "mean", "", "0,005"),
        (-3, "number", "", "−3"),
        (3, "number", "signed", "+3"),
        (0, "number", "signed", "0"),
        (0, "number", "dash", "–"),
        (2, "number", "tenths", "0,2"),
        (5, "number", "times", "×5"),
    ],
)
def test_number(value, kind, format_, text):
    assert Numbers(",").write(value, kind, format_.split()) == text


def test_russian_plurals():
    forms = ["очко", "очка", "очков"]
    counts = [1, 2, 5, 11, 12, 21, 24, 111, 0]
    expected = "очко очка очков очков очков очко очка очков очков"
    assert " ".join(plural(count, forms, "ru") for count in counts) == expected
    assert plural(5, forms, "ru", whole=False) == "очка"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    files = {
        "system.yaml": SMALL_SYSTEM,
        "en/labels.yaml": "outcomes: {success: Triumph, failure: \"{{ 'failure' }}\"}",
    }
    return load_game(small_game(tmp_path_factory.mktemp("game"), files))


def filled(game, text):
    words = Words(game, game.editions["en"], Problems())
    return words.fill(text, Place("a.md", 3)), [str(problem) for problem in words.problems]


@pytest.mark.parametrize(
    ("reference", "text"),
    [
        ("target", "7"),
        ("target - 9", "−2"),
        ("target; target=9", "9"),
        ("chance(action(0) == 'success')", "58%"),
        ("action(bonus=1, roll=6); lower", "triumph"),
        ("target; plural: point / points", "7\u00a0points"),
        ("target - 6; word: point / points", "point"),
        ("target > 7; either: hard / easy", "easy"),
        ("target; words", "seven"),
        ("target - 7; words capital", "Zero"),
        ("target + 4; words", "11"),
        ("target - 9; words", "−2"),
        ("target; capital; words; plural: point / points", "Seven points"),
        ("target + 4; words; plural: point / points", "11\u00a0points"),
        ("target - 6; capital words: a; plural: point / points", "A point"),
        ("target - 5; words: одну / две", "две"),
        ("target - 4; words: a / a pair of", "three"),
        ("target - 4; words: одного / двух / трёх", "трёх"),
        ("target; words: одного / двух / трёх", "7"),
        ("dice: 3, max(1, 5)", "3, 5"),
    ],
)
def test_reference(game, reference, text):
    assert filled(game, f"<{{{{ {reference} }}}}>") == (f"<{text}>", [])


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        ("targit", 'Did you mean "target"?'),
        ("target; singed", 'Did you mean "signed"?'),
        ("target; words: one / / three", "lacks a word"),
        ("1 // (target - 7)", "divided by zero"),
        ("ruling: none", 'There is no ruling "none"'),
        ("'failure'", "refers to itself"),
    ],
)
def test_faulty_reference_is_reported(game, reference, words):
    _, (problem,) = filled(game, f"{{{{ {reference} }}}}")
    assert words in problem
