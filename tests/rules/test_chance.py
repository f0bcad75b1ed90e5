"""Seeded chance is even, and the same in Python and in a browser."""

from collections import Counter

from rules.chance import SPAN, below, random_numbers
from tests.browser import blank_page
from tests.support import ROOT

SCRIPT = (ROOT / "templates/scripts/rules/chance.js").read_text("ascii")


def test_javascript_draws_the_same_numbers():
    seeds = [0, 1, 2, 2**31 - 1, 2**31, SPAN - 1]
    with blank_page(SCRIPT) as page:
        drawn = page.evaluate("s => s.map(n => Array.from({length: 2000}, seededRandom(n)))", seeds)
    assert drawn == [
        [next(each) / SPAN for _ in range(2000)] for each in map(random_numbers, seeds)
    ]


def test_pairs_of_dice_are_even_within_a_seed_and_across_seeds():
    one = random_numbers(1)
    for draws in ([one] * 7200, map(random_numbers, range(7200))):
        pairs = Counter((below(6, next(each)), below(6, next(each))) for each in draws)
        # With 35 degrees of freedom, fair dice pass 67 once in a thousand times.
        assert len(pairs) == 36
        assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 67
