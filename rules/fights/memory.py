"""Remembering what a piece of a turn gives, by the values that it reads and the rolls it makes."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from rules import limits

Frame = list[Any]
QuickStep = Callable[[Frame, Iterator[int]], Any]
"""Gives its answer for a frame, and takes a random number for each roll that it makes."""

_UNKNOWN = object()


class Unrolled(Exception):
    """A step has run out of numbers at a roll, whose results `thresholds` tell apart."""

    def __init__(self, thresholds: Sequence[int]) -> None:
        self.thresholds = thresholds


class _Fork:
    """A roll that comes after the numbers `earlier`. Each branch is followed when it comes."""

    __slots__ = ("branches", "earlier", "thresholds")

    def __init__(self, earlier: tuple[int, ...], thresholds: Sequence[int]) -> None:
        self.earlier, self.thresholds = earlier, thresholds
        self.branches: list[Any] = [_UNKNOWN] * len(thresholds)


def remembering(slots: Sequence[int], compute: QuickStep) -> QuickStep:
    """The same as `compute`, which reads only these `slots` of a frame and changes none."""
    key_of: Callable[[Frame], Any] = itemgetter(*slots) if slots else bool
    known: dict[Any, Any] = {}
    size = 0

    def follow(frame: Frame, numbers: tuple[int, ...]) -> Any:
        nonlocal size
        size += 1
        if size % limits.FIGHT_MEMORY == 0:
            known.clear()
        try:
            return compute(frame, iter(numbers))
        except Unrolled as roll:
            return _Fork(numbers, roll.thresholds)

    def step(frame: Frame, numbers: Iterator[int]) -> Any:
        try:
            node = known[key_of(frame)]
        except KeyError:
            node = known[key_of(frame)] = follow(frame, ())
        while type(node) is _Fork:
            fork, number = node, next(numbers, None)
            if number is None:
                raise Unrolled(fork.thresholds)
            branch = bisect_right(fork.thresholds, number)
            node = fork.branches[branch]
            if node is _UNKNOWN:
                node = fork.branches[branch] = follow(frame, (*fork.earlier, number))
        return node

    return step
