"""News, passed from the thread that builds to the browsers that wait for it."""

import os
import threading
from collections.abc import Iterable

from generator.common.problems import Problem

_LONGEST_WAIT = 20  # seconds


class Bulletin:
    """`stamp` changes with the news. It differs from run to run, so old tabs hear of a new one."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self.stamp = os.urandom(8).hex()

    def announce(self) -> None:
        with self._changed:
            self.stamp = os.urandom(8).hex()
            self._changed.notify_all()

    def wait(self, seen: str) -> str:
        """The stamp, once it differs from `seen`, or after a while. Read the news after this."""
        with self._changed:
            self._changed.wait_for(lambda: self.stamp != seen, _LONGEST_WAIT)
            return self.stamp


def listed(problems: Iterable[Problem]) -> list[dict[str, str]]:
    return [{"severity": each.severity, "text": str(each)} for each in problems]
