"""A count of the work done, so that no formula, however it nests, runs for long."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from rules.errors import RuleError


class TooMuchWork(RuleError):
    """The rules may be sound, but this much of them is not computed."""


class Meter:
    def __init__(self) -> None:
        self.done = 0
        self._ceiling = inf

    @contextmanager
    def allowing(self, work: int) -> Iterator[None]:
        """Allow at most this much more work, and no more than any enclosing allowance does."""
        outer = self._ceiling
        self._ceiling = min(outer, self.done + work)
        try:
            yield
        finally:
            self._ceiling = outer

    def require(self, work: int, fix: str = "") -> None:
        """Refuse at once what is going to take at least this much."""
        if self.done + work > self._ceiling:
            raise TooMuchWork(
                "This is too much to compute at once.",
                fix or "Narrow the ranges, use fewer dice, or nest fewer chances and sums.",
            )

    def spend(self, work: int) -> None:
        """Count work that is about to be done."""
        self.require(work)
        self.done += work
