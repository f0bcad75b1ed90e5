"""How often Python looks for garbage."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# About as many objects as the layout of a long chapter makes.
_MOST_UNSWEPT = 500_000


def collect_seldom() -> None:
    """For a process that is Rulepress's own. By default it sweeps after every 700 new objects.

    Nearly all that loading and composing make is kept, so those sweeps find nothing.
    """
    gc.set_threshold(100_000)
    # Nor is there any use in a last sweep, just before the process ends.
    atexit.register(gc.freeze)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work whose objects live to its end, as those of a layout do.

    Within another pause it first sweeps what earlier work has left, if that is much.
    """
    was_running = gc.isenabled()
    if not was_running and gc.get_count()[0] > _MOST_UNSWEPT:
        gc.collect(0)
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
