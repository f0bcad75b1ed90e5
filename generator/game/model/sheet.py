"""The shape of the character sheet in layout.yaml."""

from typing import Any, Self

from pydantic import Field, model_validator

from generator.game.model.views import Format, Ids
from rules.schema import FormulaText, Id, Name, ShortSpec, Span, Spec

_KINDS = ("fields", "stats", "tracks", "write", "table", "note", "side_by_side")


class SheetItem(ShortSpec):
    """A field or a derived value, by its id."""

    value: Name

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"value": short}


class SheetStat(SheetItem):
    """A number in a box."""

    under: list[Ids] = []
    """Small lines in the same box. Each is named after its last value."""


class SheetTrack(SheetItem):
    """Something that changes in play."""

    of: Name | None = None
    """The field or derived value that it counts up to."""
    ticks: int = Field(default=0, ge=0, le=40)
    """For an `in_play` number: so many boxes to tick, in place of a line to write on."""


class SheetColumn(ShortSpec):
    """A column of a table. One without a `value` is for pencil."""

    value: FormulaText | None = None
    """One of the rows' own columns, or a formula that sees them and the character."""
    title: Id | None = None
    """Its heading, under `blocks` in the labels."""
    over: dict[Name, Span] = Field(default={}, max_length=2)
    """One or two axes: the column is repeated for each of their values."""
    format: Format = ""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"value": short}


class SheetTable(Spec):
    """Fixed rows, then a character's own."""

    rows: dict[str, dict[Name, FormulaText]] = {}
    """Fixed rows by label, each with a field, a derived value or a formula for some columns."""
    of: Name | None = None
    """A field with repeating rows."""
    columns: list[SheetColumn] = []
    """By default, all the columns of `of`."""
    corner: Id | None = None
    """The heading over the fixed rows' labels."""


class SheetBlock(Spec):
    """One part of the sheet. It has one of the keys from `fields` to `side_by_side`."""

    title: Id | None = None
    """Its heading, under `blocks` or `fields` in the labels."""
    new_page: bool = False
    fields: Ids = []
    """Lines to write on, side by side."""
    stats: list[SheetStat] = []
    """Numbers in boxes."""
    tracks: list[SheetTrack] = []
    write: Id | None = None
    """Ruled lines for a text or a list; or, with an id under `blocks`, for pencil."""
    table: SheetTable | None = None
    note: Id | None = None
    """A reminder, under `blocks` in the labels."""
    side_by_side: list[list["SheetBlock"]] = Field(default=[], max_length=4)
    """Columns of blocks."""
    lines: int = Field(default=4, ge=1, le=40)
    """For `write` and `table`: how many lines to leave."""
    across: int = Field(default=6, ge=1, le=10)
    """For `stats`: the most boxes in a row."""
    widths: list[int] = []
    """For `side_by_side`: each column's share."""

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _KINDS) != 1:
            raise ValueError(f"A block needs exactly one of these keys: {', '.join(_KINDS)}.")
        if self.widths and (len(self.widths) != len(self.side_by_side) or min(self.widths) < 1):
            raise ValueError("`widths` needs one number above 0 for each column side by side.")
        return self


class SheetLayout(Spec):
    """The character sheet. Whatever it leaves out of a character is added at its end."""

    header: Ids = ["name"]
    """The fields beside the game's title."""
    blocks: list[SheetBlock] = Field(default=[], max_length=100)
    omit: Ids = []
    """Derived values to leave off the sheet."""
    summary: list[Ids] = []
    """Groups of values for the party summary. `skills.bonus` lists rows with that column."""
