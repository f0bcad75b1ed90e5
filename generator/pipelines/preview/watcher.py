"""Building the site again and again, as its sources change."""

from collections.abc import Iterator
from pathlib import Path

import watchfiles

from generator.common.problems import Problems
from generator.game.model.game import Game
from generator.pipelines.build.pipeline import build
from generator.pipelines.build.plan import Request, readable_systems


def builds(request: Request) -> Iterator[tuple[Problems, bool]]:
    """Each build's problems, and whether it made new pages: one now, and one after each change."""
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
            systems = readable_systems(request.games) if is_rules_edit else {}
            parents = {folder for files, _ in systems.values() for folder in files.folders}
            if not watched >= parents:
                watched = {folder for folder in watched | parents if folder.is_dir()}
                break
            problems, made = Problems(), 0
            # A build that fails leaves the last good pages as they are.
            with problems.collecting():
                made = build(request, problems, games=games).made
            yield problems, made > 0
