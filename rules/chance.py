"""Random numbers that a seed repeats, the same as those of templates/scripts/rules/chance.js."""

from collections.abc import Iterator

SPAN = 2**32
"""Every random number, and every seed, is below this."""


def random_numbers(seed: int) -> Iterator[int]:
    """A counter that steps by the golden ratio, with its bits mixed by two multiplications."""
    counter = seed
    while True:
        counter = (counter + 0x9E3779B9) & 0xFFFFFFFF
        bits = (counter ^ counter >> 16) * 0x21F0AAAD & 0xFFFFFFFF
        bits = (bits ^ bits >> 15) * 0x735A2D97 & 0xFFFFFFFF
        yield bits ^ bits >> 15


def below(count: int, number: int) -> int:
    """One of 0 to `count` - 1, by a random `number`. JavaScript is exact up to 2**21 choices."""
    return number * count >> 32
