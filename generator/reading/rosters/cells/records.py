"""A character as a file of any format holds it, before its values are understood."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.common.problems import Place


@dataclass(frozen=True)
class Spoiled:
    """A cell that lost what was typed in it. A text field may take `text`, with a warning."""

    cause: str
    fix: str
    text: str = ""


MERGED = Spoiled("This cell is merged with the one above.", "Give each row its own cell.")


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


NAME = FieldTarget("name")
# Says which game a roster is for. No field's id can look like this.
SYSTEM = FieldTarget("<system>")
# Says that the builder has saved a character with values that it could not read.
UNFINISHED = FieldTarget("<unfinished>")
# What any record may have beside its fields, each with the interface label that spells it.
LIKE, TRANSLATES, PICTURE, REMOVE = map(
    FieldTarget, ("<like>", "<translates>", "<picture>", "<remove>")
)
MARKS = {each: f"roster_{each.field[1:-1]}" for each in (LIKE, TRANSLATES, PICTURE, REMOVE)}


class RawCharacter(NamedTuple):
    cells: Sequence[tuple[FieldTarget, RosterCell]]
    place: Place
    gm: bool | None = None
