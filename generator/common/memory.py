"""How often Python looks for garbage, in a process that is Rulepress's own."""

import atexit
import gc


def collect_seldom() -> None:
    """By default it sweeps after every 700 new objects, which costs a short build a fifth more.

    Nearly all that loading and composing make is kept, so the sweeps find nothing.
    """
    gc.set_threshold(100_000)
    # Nor is there any use in a last sweep, just before the process ends.
    atexit.register(gc.freeze)
