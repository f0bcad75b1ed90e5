"""Real throws of dice, and weighted picks. site/tools/common/throws.js is the counterpart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from operator import add

from rules.chance import SPAN, below
from rules.dice import Dice, mean_total, weights

RandomNumbers = Iterator[int]


@dataclass(frozen=True)
class Throw:
    """Such as `2d6 × 10` or `d8 − d4`: dice of known sizes, each with what multiplies them."""

    notation: str
    terms: tuple[tuple[int, Dice], ...]

    @classmethod
    def fixed(cls, number: int) -> "Throw":
        return cls("", ((1, Dice(0, 1, offset=number)),))

    def total(self, numbers: RandomNumbers) -> int:
        return sum(factor * thrown(dice, numbers) for factor, dice in self.terms)

    @property
    def mean(self) -> Fraction:
        return sum((factor * mean_total(dice) for factor, dice in self.terms), Fraction(0))

    @property
    def least(self) -> int:
        return sum(
            min(factor * total for total, _ in weights(dice, int(dice.count), int(dice.sides)))
            for factor, dice in self.terms
        )


def thrown(dice: Dice, numbers: RandomNumbers) -> int:
    """The total of dice whose count and sides are numbers."""
    faces = dice.faces or range(1, int(dice.sides) + 1)
    highest, totals = max(dice.faces, default=int(dice.sides)), []
    for _ in range(int(dice.count)):
        shown = [faces[below(len(faces), next(numbers))]]
        while shown[-1] == highest and len(shown) <= dice.depth:
            shown.append(faces[below(len(faces), next(numbers))])
        totals.append(sum(shown))
    totals.sort(reverse=dice.keep_highest)
    return sum(totals[: dice.kept(len(totals))]) + dice.offset


def weighted_index(shares: Sequence[float], numbers: RandomNumbers) -> int:
    """`shares` are above zero."""
    # Python's own sum corrects its rounding, which JavaScript's would not.
    left = next(numbers) / SPAN * reduce(add, shares)
    for index, share in enumerate(shares):
        left -= share
        if left < 0:
            return index
    return len(shares) - 1
