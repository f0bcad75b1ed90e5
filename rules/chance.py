"""Random numbers that a seed repeats, the same as those of templates/scripts/rules/chance.js."""

from collections.abc import Iterator
from itertools import chain, count
from struct import Struct

SPAN = 2**32
"""Every random number, and every seed, is below this."""


_STRIDE = 0x9E3779B9
# So many numbers are worked out at once, side by side in one long integer, each in 64 bits of it.
_BLOCK = 256
_LANES = Struct(f"<{_BLOCK}Q")
_ONES = int.from_bytes(_LANES.pack(*[1] * _BLOCK), "little")
_STRIDES = int.from_bytes(_LANES.pack(*range(1, _BLOCK + 1)), "little") * _STRIDE
_LOW_BITS = _ONES * (SPAN - 1)


def random_numbers(seed: int) -> Iterator[int]:
    """A counter that steps by the golden ratio, with its bits mixed by two multiplications."""
    return chain.from_iterable(map(_block_after, count(seed, _BLOCK * _STRIDE)))


def _block_after(counter: int) -> tuple[int, ...]:
    bits = (counter % SPAN * _ONES + _STRIDES) & _LOW_BITS
    bits = ((bits ^ bits >> 16) & _LOW_BITS) * 0x21F0AAAD & _LOW_BITS
    bits = ((bits ^ bits >> 15) & _LOW_BITS) * 0x735A2D97 & _LOW_BITS
    return _LANES.unpack(((bits ^ bits >> 15) & _LOW_BITS).to_bytes(_LANES.size, "little"))


def below(choices: int, number: int) -> int:
    """One of 0 to `choices` - 1, by a random `number`. JavaScript is exact up to 2**21 choices."""
    return number * choices >> 32
