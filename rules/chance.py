"""Seeded chance. templates/scripts/rules/chance.js draws the same numbers from the same seed."""

from collections.abc import Callable, Iterator

# Each call gives a number from 0 up to but not including 1, as JavaScript's Math.random does.
Draw = Callable[[], float]

SEEDS = 2**32
_MASK = SEEDS - 1
# Seeds that lie close together give like numbers at first.
_DISCARDED = 15


def seeded(seed: int) -> Draw:
    """`seed` is from 0 to SEEDS - 1."""
    draw = _small_fast_counter(seed).__next__
    for _ in range(_DISCARDED):
        draw()
    return draw


def _small_fast_counter(seed: int) -> Iterator[float]:
    """The sfc32 generator. It only adds and shifts, which even ES5 does exactly on 32 bits."""
    a, b, c, counter = 0, seed & _MASK, 0, 1
    while True:
        result = (a + b + counter) & _MASK
        counter = (counter + 1) & _MASK
        a = b ^ (b >> 9)
        b = (c + (c << 3)) & _MASK
        c = (((c << 21) | (c >> 11)) + result) & _MASK
        yield result / SEEDS
