"""Which sources have been saved."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import watchfiles

from generator.pipelines.build.plan import readable_systems


def saves(games: Sequence[Path], others: Callable[[], Iterable[Path]]) -> Iterator[set[Path]]:
    """What has changed, often nothing, many times a second. The first turn gives the games.

    `others` gives files that lie anywhere, such as a roster or a session's notes and pictures.
    Their folders may be vast, so they are only polled.
    """
    watched, states = set(games), {file: _state(file) for file in others()}
    while True:
        # The first turn comes once the watch is set, so that no edit during a build is missed.
        turns = watchfiles.watch(
            *watched, step=15, rust_timeout=50, yield_on_timeout=True, ignore_permission_denied=True
        )
        for turn, changes in enumerate(turns):
            saved = {Path(path) for _, path in changes} if turn else set(games)
            is_rules_edit = not turn or any(path.name == "system.yaml" for path in saved)
            systems = readable_systems(games) if is_rules_edit else {}
            parents = {folder for found, _ in systems.values() for folder in found.folders}
            if not watched >= parents:
                watched = {folder for folder in watched | parents if folder.is_dir()}
                break
            before, states = states, {file: _state(file) for file in others()}
            yield saved | {file for file, now in states.items() if before.get(file, now) != now}


def _state(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
