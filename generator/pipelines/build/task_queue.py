"""Which task of a build comes next."""

from collections.abc import Sequence

from generator.pipelines.build.plan import Task
from generator.pipelines.build.records import Record
from generator.typesetting.pdf import engine

# The groups of the documents that have all of a game's tables.
_ALL_TABLES = ("handbook", "site", "tables")


class TaskQueue:
    def __init__(self, tasks: Sequence[Task]) -> None:
        self.waiting, self._running = list(tasks), list[Task]()
        self._taken: list[Task] = []

    @property
    def has_book(self) -> bool:
        """Whether a task that is not finished may have chapters to lay out."""
        tasks = [*self.waiting, *self._running]
        return any("handbook" in (task.kind, *task.document.after) for task in tasks)

    def take(self) -> Task | None:
        unfinished = [*self.waiting, *self._running]
        ready = (task for task in self.waiting if not any(map(task.waits_for, unfinished)))
        if task := next(ready, None):
            self.waiting.remove(task)
            self._running.append(task)
            self._taken.append(task)
        return task

    def is_second(self, task: Task) -> bool:
        """Whether it is its game's second to compute all tables, while the first is at work."""
        alike = [t for t in self._taken if t.game == task.game and t.document.group in _ALL_TABLES]
        return alike[1:] == [task] and alike[0] in self._running

    def finish(self, task: Task, record: Record) -> None:
        self._running.remove(task)
        errors = (each for each in record.problems if each.severity == "error")
        if task.document.is_quick and any(error != engine.NO_PANGO for error in errors):
            self.waiting = [each for each in self.waiting if each.document.is_quick]
