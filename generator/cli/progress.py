"""A build's progress: a bar in a terminal, and a line for each document elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from generator.cli.messages import printable, say
from generator.pipelines.build.pipeline import Progress
from generator.pipelines.build.plan import Task


def _title(task: Task) -> str:
    return " ".join(filter(None, [task.game, task.language, task.kind.replace("_", " ")]))


class _Lines(Progress):
    def waiting(self) -> None:
        say("Another build is writing to this folder; waiting for it.")

    def started(self, count: int) -> None:
        self._count, self._done = count, 0

    def finished(self, task: Task) -> None:
        self._done += 1
        say(f"[{self._done}/{self._count}] {_title(task)}")


class _Bar(_Lines):
    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup

    def started(self, count: int) -> None:
        if count:
            from rich import console, progress  # It is slow to import.

            self._bar = progress.Progress(
                progress.SpinnerColumn(),
                progress.BarColumn(),
                progress.MofNCompleteColumn(),
                progress.TimeElapsedColumn(),
                progress.TextColumn("{task.description}", markup=False),
                console=console.Console(stderr=True),
                transient=True,
            )
            self._line = self._cleanup.enter_context(self._bar).add_task("", total=count)

    def finished(self, task: Task) -> None:
        self._bar.update(self._line, advance=1, description=printable(_title(task)))


@contextmanager
def progress_display() -> Iterator[Progress]:
    with ExitStack() as cleanup:
        yield _Bar(cleanup) if sys.stderr.isatty() else _Lines()
