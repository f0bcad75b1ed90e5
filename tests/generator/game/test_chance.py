"""Seeded random numbers: even, and the same in Python and JavaScript."""

from collections import Counter
from itertools import islice, pairwise

from generator.common.bundle import product_templates
from rules.chance import SPAN, below, random_numbers


def test_a_browser_draws_the_same_numbers(page):
    script = (product_templates() / "scripts/rules/chance.js").read_text("ascii")
    draw = f"""seed => {{ {script}
        const random = seededRandom(seed);
        return Array.from({{length: 500}}, random).map(r => [r * RANDOM_SPAN, Math.floor(r * 7)]);
    }}"""
    for seed in (0, 1, 2**31, SPAN - 1):
        numbers = islice(random_numbers(seed), 500)
        assert page.evaluate(draw, seed) == [[each, below(7, each)] for each in numbers]


def test_pairs_of_dice_fall_evenly():
    faces = (below(6, each) for each in islice(random_numbers(1), 36_001))
    counts = Counter(pairwise(faces))
    # With 35 degrees of freedom, fair dice pass 67 once in a thousand tries.
    assert len(counts) == 36
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 67
