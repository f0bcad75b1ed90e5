"""A figure that was sampled, and so has a margin."""

from fractions import Fraction
from math import hypot
from typing import Any, Self


class Estimate(Fraction):
    """The true figure is within `margin` of it, 19 times in 20.

    Sums and products keep a margin that errs on the wide side, as samples may share their luck.
    """

    __slots__ = ("margin", "samples")
    margin: float
    samples: int

    def __new__(cls, value: int | Fraction, margin: float, samples: int) -> Self:
        estimate = super().__new__(cls, value)
        estimate.margin, estimate.samples = margin, samples
        return estimate

    def __reduce__(self) -> tuple[Any, ...]:
        return Estimate, (Fraction(self), self.margin, self.samples)

    def __deepcopy__(self, _: object) -> Self:
        return self


def margin_of(value: object) -> float:
    return value.margin if isinstance(value, Estimate) else 0


def with_margin(operator: str, operands: list[int | Fraction], result: Fraction) -> Fraction:
    """`result` as an estimate, if one of `operands` is."""
    margins = [margin_of(each) for each in operands]
    if not any(margins):
        return result
    samples = min(each.samples for each in operands if isinstance(each, Estimate))
    if operator == "*":
        sizes = [abs(float(each)) for each in operands]
        return Estimate(result, margins[0] * sizes[1] + margins[1] * sizes[0], samples)
    return Estimate(result, sum(margins), samples)


def difference(before: Estimate, after: Estimate) -> Estimate:
    """Of two samples whose luck is their own."""
    samples = min(before.samples, after.samples)
    return Estimate(after - before, hypot(before.margin, after.margin), samples)
