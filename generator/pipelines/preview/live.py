"""The preview's round: after each save, the printed pages that are looked at, then the site."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.common.memory import collector_paused
from generator.common.problems import Problem
from generator.game.model.game import Game
from generator.pipelines.build.plan import Request
from generator.pipelines.preview.print_view import PrintView
from generator.pipelines.preview.printer import Printer
from generator.pipelines.preview.site import LiveSite
from generator.pipelines.preview.watcher import saves

_PICTURES_FIRST = 0.3  # seconds


class Round(NamedTuple):
    """One build of the site, with the problems that it and the printed pages have."""

    problems: Sequence[Problem]
    has_new_pages: bool


class LivePreview:
    """`request.out` is an empty folder, of which only the site is ever served."""

    def __init__(self, request: Request, with_gm_editions: bool) -> None:
        self._request, games = request, dict[str, Game]()
        self.site = LiveSite(replace(request, only=["site"], skip=["downloads"], jobs=1), games)
        printed = replace(request, out=request.out / ".print")
        self.print_view = PrintView(Printer(printed, with_gm_editions, games))

    def rounds(self) -> Iterator[Round]:
        """One now, and one after each change."""
        site_is_due, printed = False, list[Problem]()
        for saved in saves(self._request.games, self._other_files):
            if saved:
                self.print_view.note(saved)
                site_is_due = True
            if (problems := self._refresh_printed()) is not None:
                printed = problems
                continue  # If there is a newer save, its pages come before the site too.
            if site_is_due:
                has_new_pages = self.site.rebuild()
                yield Round(list(dict.fromkeys([*self.site.problems, *printed])), has_new_pages)
            elif printed:
                yield Round([each for each in printed if each not in self.site.problems], False)
            site_is_due, printed = False, []

    def _other_files(self) -> list[Path]:
        request = self._request
        given = filter(None, [request.roster, request.foes, *request.sessions])
        return [*given, *self.print_view.outside_files()]

    def _refresh_printed(self) -> list[Problem] | None:
        """Other work, even sweeping up, waits while a browser fetches the new pages' pictures."""
        with collector_paused():
            problems = self.print_view.refresh()
            if problems is not None:
                time.sleep(_PICTURES_FIRST)
        return problems
