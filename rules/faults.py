"""Compiling a game's definitions so that all its faults come at once, and each only once."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from rules import limits
from rules.errors import DataPath, InvalidRules, RuleError

T = TypeVar("T")


class AlreadyReported(Exception):
    """A definition that this one needs is faulty."""


class Faults:
    def __init__(self) -> None:
        self._errors: list[RuleError] = []
        self._compiled: dict[DataPath, Any] = {}
        self._in_progress: list[DataPath] = []

    def add(self, error: RuleError) -> None:
        if len(self._errors) == limits.FAULTS:
            cause = f"There are more than {limits.FAULTS} faults."
            raise InvalidRules([*self._errors, RuleError(cause, "Mend these first.", error.path)])
        self._errors.append(error)

    def raise_if_any(self) -> None:
        if self._errors:
            raise InvalidRules(self._errors)

    @contextmanager
    def collecting(self, path: DataPath) -> Iterator[None]:
        try:
            with suppress(AlreadyReported):
                yield
        except RuleError as error:
            self.add(error.at(path))
        except RecursionError:
            self.add(RuleError("Definitions are nested too deeply here.", "Simplify them.", path))

    def once(self, path: DataPath, build: Callable[[], T]) -> T:
        if path in self._in_progress:
            circle = [*self._in_progress[self._in_progress.index(path) :], path]
            names = " → ".join(str(step[-1]) for step in circle)
            raise RuleError(
                f"These depend on each other in a circle: {names}.",
                "Write one of them without the others.",
            )
        if path not in self._compiled:
            self._in_progress.append(path)
            self._compiled[path] = None
            try:
                with self.collecting(path):
                    self._compiled[path] = build()
            finally:
                self._in_progress.pop()
        result: T | None = self._compiled[path]
        if result is None:
            raise AlreadyReported
        return result

    def each(
        self, items: Mapping[str, Any], path: DataPath, build: Callable[[Any, DataPath], T]
    ) -> dict[str, T]:
        """Build all of `items`, so that one fault does not hide its neighbour's."""
        built = {}
        for name, item in items.items():
            with self.collecting((*path, name)):
                built[name] = build(item, (*path, name))
        if len(built) < len(items):
            raise AlreadyReported
        return built
