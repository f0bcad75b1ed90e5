"""Building the site again and again, as its sources change."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import watchfiles

from generator.common.files import Reader
from generator.common.problems import Failure, Problem, Problems
from generator.game.model.game import Game
from generator.pipelines.build.pipeline import build
from generator.pipelines.build.plan import Request
from generator.reading.games.system import read_system


@dataclass(frozen=True)
class Attempt:
    """A build that fails leaves the last good pages as they are."""

    problems: Sequence[Problem]
    has_new_pages: bool


def builds(request: Request) -> Iterator[Attempt]:
    """One now, and one more after each change. It never ends."""
    games: dict[str, Game] = {}
    watched = set(request.games)
    while True:
        # The first turn comes once the watch is set, so that no edit during a build is missed.
        turns = watchfiles.watch(
            *watched, step=15, rust_timeout=50, yield_on_timeout=True, ignore_permission_denied=True
        )
        for turn, changes in enumerate(turns):
            if turn and not changes:
                continue
            is_rules_edit = not turn or any(Path(p).name == "system.yaml" for _, p in changes)
            if is_rules_edit and not watched >= (parents := _folders(request.games)):
                watched = {folder for folder in watched | parents if folder.is_dir()}
                break
            yield _attempt(request, games)


def _folders(games: Sequence[Path]) -> set[Path]:
    folders: set[Path] = set()
    for game in games:
        with suppress(Failure):  # The build reports it.
            folders.update(read_system(game, Reader())[0].folders)
    return folders


def _attempt(request: Request, games: dict[str, Game]) -> Attempt:
    problems, has_new_pages = Problems(), False
    with problems.collecting():
        has_new_pages = bool(build(request, problems, games=games).made)
    return Attempt(list(problems), has_new_pages)
