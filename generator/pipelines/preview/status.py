"""How the last build went, shared between the builder and the browsers that wait for news."""

import json
import os
import threading
from collections.abc import Iterable

from generator.common.problems import Problem

_LONGEST_WAIT = 20  # seconds


class Status:
    """`pages` changes whenever the site does. It differs from run to run, so old tabs reload."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._stamp = self.pages = os.urandom(8).hex()
        self._problems: list[Problem] = []

    def publish(self, problems: Iterable[Problem], has_new_pages: bool) -> None:
        with self._changed:
            self._stamp, self._problems = os.urandom(8).hex(), list(problems)
            if has_new_pages:
                self.pages = self._stamp
            self._changed.notify_all()

    def news(self, seen: str) -> bytes:
        """As JSON, once it differs from the status whose stamp is `seen`, or after a while."""
        with self._changed:
            self._changed.wait_for(lambda: self._stamp != seen, _LONGEST_WAIT)
            problems = [{"severity": each.severity, "text": str(each)} for each in self._problems]
            news = {"stamp": self._stamp, "pages": self.pages, "problems": problems}
        return json.dumps(news).encode()
