"""The site of the preview, and how its last build went."""

import os

from generator.common.problems import Problem, Problems
from generator.game.model.game import Game
from generator.pipelines.build.pipeline import build
from generator.pipelines.build.plan import Request
from generator.pipelines.preview.bulletin import Bulletin, listed


class LiveSite:
    """`pages` changes whenever the site does, and tells an open page to reload."""

    def __init__(self, request: Request, games: dict[str, Game]) -> None:
        self._request, self._games, self._bulletin = request, games, Bulletin()
        self.root, self.pages = request.out / "site", self._bulletin.stamp
        self.problems: list[Problem] = []

    def rebuild(self) -> bool:
        """Whether there are new pages. A build that fails leaves the last good ones as they are."""
        problems, made = Problems(), 0
        with problems.collecting():
            made = build(self._request, problems, games=self._games).made
        self.problems = list(problems)
        if made:
            self.pages = os.urandom(8).hex()
        self._bulletin.announce()
        return made > 0

    def news(self, seen: str) -> dict[str, object]:
        stamp = self._bulletin.wait(seen)
        return {"stamp": stamp, "pages": self.pages, "problems": listed(self.problems)}
