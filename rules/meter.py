"""A count of the work done, so that no formula, however it nests, runs for long."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from rules.errors import RuleError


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

    def spend(self, work: int) -> None:
        """Count work that is about to be done."""
        if self.done + work > self._ceiling:
            raise RuleError(
                "This is too much to compute at once.",
                "Narrow the ranges, or use fewer chances and sums within each other.",
            )
        self.done += work
