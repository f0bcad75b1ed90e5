"""Moments in which Ctrl-C must not strike."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def ctrl_c_handled_by(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    """Only the main thread hears Ctrl-C, so in any other this does nothing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A Ctrl-C that comes during the block takes effect after it."""
    heard = []
    with ctrl_c_handled_by(lambda number, _: heard.append(number)):
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)
