"""Tasks run side by side, each worker a process that never outlives the build.

A task that prints a book sends back an order for each chapter, and these are shared out too.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING

from generator.common import limits
from generator.common.problems import Failure, Place, failure
from generator.pipelines.build.interrupts import ctrl_c_handled_by
from generator.pipelines.build.plan import Task
from generator.pipelines.build.records import Record
from generator.pipelines.build.task_queue import TaskQueue
from generator.pipelines.build.worker import WARM_UP, Fulfilled, SecondTask, work
from generator.pipelines.build.workshop import Workshop
from generator.typesetting.pdf import engine

if TYPE_CHECKING:
    from generator.typesetting.orders import Order

Results = Iterator[tuple[Task, Record]]


def usual_jobs() -> int:
    """One for each core that this process may use, up to eight."""
    usable = getattr(os, "sched_getaffinity", None)
    return min(8, len(usable(0)) if usable else os.cpu_count() or 1)


@contextmanager
def running(tasks: Sequence[Task], workshop: Workshop, jobs: int) -> Iterator[Results]:
    """Gives each task with its record, as it ends."""
    queue = TaskQueue(tasks)
    count = jobs if queue.has_book else min(jobs, len(tasks))
    if count <= 1:
        yield _one_by_one(queue, workshop)
        return
    with _started(workshop, count) as workers:
        yield _Foreman(queue, workers).results()


def laid_out(orders: "Sequence[Order]", workshop: Workshop, jobs: int) -> Sequence[bytes]:
    """The orders' results, from workers that are started for them alone."""
    batch = _Batch(orders)
    with _started(workshop, min(jobs, len(orders))) as workers:
        list(_Foreman(TaskQueue([]), workers, [batch]).results())
    if batch.failure:
        raise batch.failure
    return batch.plates


def _one_by_one(queue: TaskQueue, workshop: Workshop) -> Results:
    while task := queue.take():
        queue.finish(task, record := workshop.run(task))
        yield task, record


class _Batch:
    """Orders that were sent together. `waiting` has the indexes of those not yet handed out."""

    def __init__(self, orders: "Sequence[Order]") -> None:
        self.orders, self.plates = orders, [b""] * len(orders)
        # The longest is taken first, from the end, so that the workers finish together.
        self.waiting = sorted(range(len(orders)), key=lambda index: len(orders[index].part.html))
        self.out = 0
        self.failure: Failure | None = None


@dataclass(eq=False)
class _Worker:
    """It `is_busy` unless it waits: for work, or in the midst of its `task` for its `batch`."""

    process: BaseProcess
    pipe: Connection
    task: Task | None = None
    batch: _Batch | None = None
    order: tuple[_Batch, int] | None = None
    is_busy: bool = False
    is_warm: bool = False
    deadline: float = 0

    def send(self, message: object) -> None:
        self.is_busy, self.deadline = True, time.monotonic() + limits.TASK_SECONDS
        with suppress(OSError):  # A worker that has died is found when its answer is due.
            self.pipe.send(message)

    def answer(self) -> object:
        work = self.order[0].orders[0].document if self.order else self.task and self.task.name
        place, self.is_busy = Place(detail=work or ""), False
        try:
            if not self.pipe.poll():
                cause = f"This took more than {limits.TASK_SECONDS // 60} minutes, and was stopped."
                raise failure(place, cause, "Split the book or the roster.")
            return self.pipe.recv()
        except (EOFError, OSError):
            cause = "The process that was making this was killed, perhaps for lack of memory."
            raise failure(place, cause, "Build again, with fewer --jobs.") from None


@dataclass
class _Foreman:
    queue: TaskQueue
    workers: Sequence[_Worker]
    batches: list[_Batch] = field(default_factory=list)

    def results(self) -> Results:
        while busy := self._assign():
            soonest = min(worker.deadline for worker in busy)
            ended = wait([worker.pipe for worker in busy], max(0, soonest - time.monotonic()))
            for worker in busy:
                if worker.pipe in ended or worker.deadline < time.monotonic():
                    yield from self._heard(worker, worker.answer())

    def _assign(self) -> list[_Worker]:
        """Returns the busy workers, or none once all that is left of their work is warming up."""
        for worker in sorted(self.workers, key=lambda each: not each.is_warm):
            if not worker.is_busy:
                self._occupy(worker)
        is_needed = any(worker.task or worker.order for worker in self.workers)
        return [worker for worker in self.workers if worker.is_busy and is_needed]

    def _occupy(self, worker: _Worker) -> None:
        own = worker.batch
        open_batches = (each for each in [own, *self.batches] if each and each.waiting)
        if own and not (own.waiting or own.out):
            self.batches.remove(own)
            worker.batch = None
            worker.send(Fulfilled(own.plates, own.failure))
        elif worker.task is None and (task := self.queue.take()):
            worker.task = task
            worker.send(SecondTask(task) if self.queue.is_second(task) else task)
        elif batch := next(open_batches, None):
            batch.out += 1
            worker.order, worker.is_warm = (batch, index := batch.waiting.pop()), True
            worker.send(batch.orders[index])
        elif worker.task is None and not worker.is_warm and self.queue.has_book:
            worker.is_warm = True
            worker.send(WARM_UP)

    def _heard(self, worker: _Worker, answer: object) -> Results:
        if worker.order and isinstance(answer, bytes | Failure):
            (batch, index), worker.order = worker.order, None
            batch.out -= 1
            if isinstance(answer, bytes):
                batch.plates[index] = answer
            else:
                batch.failure, batch.waiting = answer, []
        elif isinstance(answer, BaseException):
            raise answer
        elif isinstance(answer, list):
            worker.batch = _Batch(answer)
            self.batches.append(worker.batch)
        elif isinstance(answer, Record) and worker.task:
            task, worker.task = worker.task, None
            self.queue.finish(task, answer)
            yield task, answer


@contextmanager
def _started(workshop: Workshop, count: int) -> Iterator[list[_Worker]]:
    # A copy of this process starts at once, with the game loaded. It is safe to make only on Linux,
    # and only while there is no other thread, of Python's or of Pango's.
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not engine.is_loaded()
    if not can_fork:
        workshop = Workshop(workshop.staging, workshop.cache_folder, workshop.salt)
    context = (
        multiprocessing.get_context("fork") if can_fork else multiprocessing.get_context("spawn")
    )
    workers: list[_Worker] = []
    scratch = tempfile.TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True)
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(
                target=work, args=(theirs, workshop, scratch.name), daemon=True
            )
            # A worker inherits this, and so prints no traceback if Ctrl-C comes while it starts.
            with ctrl_c_handled_by(signal.SIG_IGN):
                process.start()
            workers.append(_Worker(process, ours))
            theirs.close()
        yield workers
    finally:
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.pipe.close()
        scratch.cleanup()
