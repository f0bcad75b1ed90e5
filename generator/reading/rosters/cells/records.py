"""A character as a file of any format holds it, before its values are understood."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.common.problems import Failure, Place, failure
from generator.reading.rosters.cells import limits


@dataclass(frozen=True)
class Spoiled:
    """A cell that lost what was typed in it. A text field may take `text`, with a warning."""

    cause: str
    fix: str
    text: str = ""


class RosterCell(NamedTuple):
    value: "str | Spoiled | list[RosterCell] | dict[str, RosterCell] | None"
    place: Place


class FieldTarget(NamedTuple):
    """What a header names: a field or a derived value, maybe one item of it, maybe one column."""

    field: str
    number: int | None = None
    column: str | None = None

    @property
    def id(self) -> str:
        return "_".join(str(part) for part in self if part is not None)


# Says which game a roster is for. No field's id can look like this.
SYSTEM = FieldTarget("<system>")


class RawCharacter(NamedTuple):
    cells: Sequence[tuple[FieldTarget, RosterCell]]
    place: Place


def quoted(text: str) -> str:
    """A user's text, fit for one line of a message."""
    line = " ".join(text[:200].split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:59]}…"'


def too_large(place: Place, what: str) -> Failure:
    return failure(place, f"This roster has more than {what}.", "Split it into several files.")


def require_few_characters(count: int, place: Place) -> None:
    if count > limits.CHARACTERS:
        raise too_large(place, f"{limits.CHARACTERS:,} characters")
