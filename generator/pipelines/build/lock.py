"""One build at a time in an output folder. The system frees the lock when its holder dies."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


@contextmanager
def locked(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    for attempt in count():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as stream:
            if _acquire(stream.fileno(), path):
                yield
                return
        if attempt == 0:
            on_wait()
        time.sleep(0.2)


def _acquire(descriptor: int, path: Path) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # A first build that fails removes its folder, and the lock with it.
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
