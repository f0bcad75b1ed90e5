"""Tasks run side by side, each worker a process that never outlives the build."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from generator.common import limits
from generator.common.problems import Place, failure
from generator.pipelines.build.interrupts import ctrl_c_handled_by
from generator.pipelines.build.plan import Task
from generator.pipelines.build.records import Record
from generator.pipelines.build.workshop import Workshop
from generator.typesetting.pdf.engine import NO_PANGO


class _Queue:
    def __init__(self, tasks: Sequence[Task]) -> None:
        self.waiting, self._running = list(tasks), list[Task]()

    def take(self) -> Task | None:
        unfinished = [*self.waiting, *self._running]
        ready = (task for task in self.waiting if not any(map(task.waits_for, unfinished)))
        if task := next(ready, None):
            self.waiting.remove(task)
            self._running.append(task)
        return task

    def finish(self, task: Task, record: Record) -> None:
        self._running.remove(task)
        has_failed = any(each.severity == "error" and each != NO_PANGO for each in record.problems)
        if has_failed and task.document.is_quick:
            self.waiting = [each for each in self.waiting if each.document.is_quick]


def run_tasks(
    tasks: Sequence[Task], workshop: Workshop, jobs: int
) -> Generator[tuple[Task, Record]]:
    """Each task with its record, as it ends. Close the iterator to stop the workers."""
    queue = _Queue(tasks)
    if min(jobs, len(tasks)) > 1:
        yield from _in_workers(queue, workshop, min(jobs, len(tasks)))
        return
    while task := queue.take():
        queue.finish(task, record := workshop.run(task))
        yield task, record


@dataclass
class _Worker:
    process: BaseProcess
    pipe: Connection
    task: Task | None = None
    deadline: float = 0


def _in_workers(queue: _Queue, workshop: Workshop, count: int) -> Iterator[tuple[Task, Record]]:
    context, workers = multiprocessing.get_context("spawn"), list[_Worker]()
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            bare = Workshop(workshop.staging, workshop.cache_folder, workshop.salt)
            process = context.Process(target=_serve, args=(theirs, bare), daemon=True)
            # A worker inherits this, and so prints no traceback if Ctrl-C comes while it starts.
            with ctrl_c_handled_by(signal.SIG_IGN):
                process.start()
            workers.append(_Worker(process, ours))
            theirs.close()
        while busy := _assign(queue, workers):
            soonest = min(worker.deadline for worker in busy)
            ended = wait([worker.pipe for worker in busy], max(0, soonest - time.monotonic()))
            for worker in busy:
                if worker.task and (worker.pipe in ended or worker.deadline < time.monotonic()):
                    task, worker.task = worker.task, None
                    queue.finish(task, record := _result(worker, task))
                    yield task, record
    finally:
        for worker in workers:
            worker.process.kill()
            worker.process.join()
            worker.pipe.close()


def _assign(queue: _Queue, workers: Sequence[_Worker]) -> list[_Worker]:
    for worker in workers:
        if worker.task is None and (task := queue.take()):
            worker.task, worker.deadline = task, time.monotonic() + limits.TASK_SECONDS
            with suppress(OSError):  # A worker that has died is found when its answer is due.
                worker.pipe.send(task)
    return [worker for worker in workers if worker.task]


def _result(worker: _Worker, task: Task) -> Record:
    place = Place(detail=task.name)
    try:
        if not worker.pipe.poll():
            cause = f"This took more than {limits.TASK_SECONDS // 60} minutes, and was stopped."
            raise failure(place, cause, "Split the book or the roster.")
        answer: Record | BaseException = worker.pipe.recv()
    except (EOFError, OSError):
        cause = "The process that was making this was killed, perhaps for lack of memory."
        raise failure(place, cause, "Build again, with fewer --jobs.") from None
    if isinstance(answer, BaseException):
        raise answer
    return answer


def _serve(pipe: Connection, workshop: Workshop) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops its workers itself.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            answer: Record | BaseException
            try:
                answer = workshop.run(task)
            except (OSError, MemoryError) as error:
                answer = error
            except Exception:
                answer = RuntimeError(traceback.format_exc())
            pipe.send(answer)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
