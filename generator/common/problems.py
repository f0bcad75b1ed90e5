"""What Rulepress tells a user about their files: where, why, and the likely fix."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from rules.errors import DataPath, InvalidRules, RuleError

Severity = Literal["error", "warning", "notice"]


@dataclass(frozen=True)
class Place:
    """`detail` is what a line cannot say, such as "row 3, column B" or "screen.pdf, page 2"."""

    file: str = ""
    line: int | None = None
    detail: str = ""
    older_key: str = field(default="", compare=False, repr=False)
    """The key as it is written here, if it was read as another."""

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}" if self.line else self.file
        return ", ".join(filter(None, [position, self.detail]))


NOWHERE = Place()


@dataclass(frozen=True)
class Places:
    """Where each value of some data was written. Paths hold keys as text, indexes as numbers."""

    known: Mapping[DataPath, Place] = field(default_factory=dict)

    def at(self, *path: str | int) -> Place:
        """The place of `path`, or of the nearest value around it."""
        found: DataPath = ()
        for step in path:
            deeper = [each for each in ((*found, step), (*found, str(step))) if each in self.known]
            if not deeper:
                break
            found = deeper[0]
        return self.known.get(found, NOWHERE)


@dataclass(frozen=True)
class Problem:
    place: Place
    cause: str
    fix: str = ""
    severity: Severity = "error"
    unknown: str = field(default="", compare=False)
    """The name that was looked for in vain, if that is the fault."""

    def __str__(self) -> str:
        message = " ".join(filter(None, [self.cause, self.fix]))
        return ": ".join(filter(None, [str(self.place), self.severity, message]))


class Failure(Exception):
    """The work cannot go on. `problems` says why."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def failure(place: Place, cause: str, fix: str = "") -> Failure:
    return Failure(Problem(place, cause, fix))


class Problems:
    """Gathers problems, each once, so that the user hears of them all together."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def add(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, place: Place, cause: str, fix: str = "", unknown: str = "") -> None:
        self.add([Problem(place, cause, fix, "error", unknown)])

    def warning(self, place: Place, cause: str, fix: str = "", unknown: str = "") -> None:
        self.add([Problem(place, cause, fix, "warning", unknown)])

    def notice(self, place: Place, cause: str, fix: str = "") -> None:
        """Worth knowing, but no fault, even under --strict."""
        self.add([Problem(place, cause, fix, "notice")])

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "warning"]

    def stop_on_error(self) -> None:
        if self.errors:
            raise Failure(*self.errors)

    @contextmanager
    def collecting(self, place: Place = NOWHERE, rules: Places | None = None) -> Iterator[None]:
        """Record a failure of the block and go on.

        A fault that lies in the game's rules is placed by `rules`, and any other at `place`.
        """
        try:
            yield
        except Failure as stopped:
            self.add(stopped.problems)
        except (RuleError, InvalidRules) as raised:
            for fault in raised.errors if isinstance(raised, InvalidRules) else [raised]:
                where = rules.at(*fault.path) if rules and fault.path else place
                self.error(where, fault.cause, fault.fix, fault.unknown)
