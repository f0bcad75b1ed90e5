"""A worker's process. It runs tasks, and lays out parts of documents for itself and the others."""

import multiprocessing
import os
import signal
import tempfile
import threading
import traceback
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from generator.common.memory import collect_seldom
from generator.common.problems import Failure
from generator.pipelines.build.plan import Task
from generator.pipelines.build.workshop import Workshop
from generator.typesetting.pdf import engine

if TYPE_CHECKING:
    from generator.typesetting.orders import Order

# Asks a worker with nothing to do to get ready for laying out.
WARM_UP = "warm up"


@dataclass(frozen=True)
class Fulfilled:
    """The answer to a worker that has sent a list of orders."""

    plates: Sequence[bytes] = ()
    failure: Failure | None = None


@dataclass(frozen=True)
class SecondTask:
    """It needs the same tables as a task that another worker has just begun."""

    task: Task


def work(pipe: Connection, workshop: Workshop, scratch: str) -> None:
    """A worker is killed, so its temporary files go into `scratch`, which the parent removes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops its workers itself.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    collect_seldom()
    tempfile.tempdir = scratch
    with suppress(EOFError, ConnectionError):
        _Worker(pipe, workshop).serve()


class _Worker:
    def __init__(self, pipe: Connection, workshop: Workshop) -> None:
        self._pipe, self._workshop = pipe, replace(workshop, crew=self._crew)

    def serve(self) -> Fulfilled:
        """Do as the parent says, until it answers this worker's own orders."""
        while not isinstance(message := self._pipe.recv(), Fulfilled):
            answer: object
            try:
                answer = self._done(message)
            except (Failure, OSError, MemoryError) as error:
                answer = error
            except Exception:
                answer = RuntimeError(traceback.format_exc())
            self._pipe.send(answer)
        return message

    def _done(self, message: "Task | SecondTask | Order | str") -> object:
        if isinstance(message, SecondTask):
            self._workshop.help_with_fights(message.task)
            return self._workshop.run(message.task)
        if isinstance(message, Task):
            return self._workshop.run(message)
        if not isinstance(message, str):
            return message.fulfil()
        from generator.typesetting.orders import warm_up

        with suppress(Failure):  # Whoever needs Pango will say that it is missing.
            warm_up()
        return None

    def _crew(self, orders: "Sequence[Order]") -> Iterable[bytes]:
        if len(orders) == 1 and engine.is_loaded():
            return [orders[0].fulfil()]
        self._pipe.send(list(orders))
        answer = self.serve()
        if answer.failure:
            raise answer.failure
        return answer.plates


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
