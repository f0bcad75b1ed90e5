"""Seeded chance is even, and the same in Python and in a browser."""

from collections import Counter

from rules.chance import SEEDS, seeded
from tests.browser import blank_page
from tests.support import ROOT

SCRIPT = (ROOT / "templates/scripts/rules/chance.js").read_text("ascii")


def test_javascript_draws_the_same_numbers():
    seeds = [0, 1, 2, 2**31 - 1, 2**31, SEEDS - 1]
    with blank_page(SCRIPT) as page:
        drawn = page.evaluate("s => s.map(n => Array.from({length: 2000}, seeded(n)))", seeds)
    assert drawn == [[draw() for _ in range(2000)] for draw in map(seeded, seeds)]


def test_pairs_of_dice_are_even_within_a_seed_and_across_seeds():
    one = seeded(1)
    for draws in ([one] * 7200, map(seeded, range(7200))):
        pairs = Counter((int(6 * draw()), int(6 * draw())) for draw in draws)
        # With 35 degrees of freedom, fair dice pass 67 once in a thousand times.
        assert len(pairs) == 36
        assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 67
