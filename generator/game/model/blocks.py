"""The blocks of layout.yaml: what all documents share, then what each one adds."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PositiveInt, model_validator

from generator.game.model.views import Format, Ids, Values, one_or_more
from rules.schema import FormulaText, Id, Name, ShortSpec, Span, Spec

# On the screen, the handouts and the cards, these keys mean something only beside certain others.
_NEEDS = {
    "show": ("table", "chart"),
    "at": ("table", "chart"),
    "note": ("table", "chart"),
    "across": ("each", "stats", "steps", "track"),
    "where": ("each", "entries", "track"),
    "caption": ("track", "entries"),
    "lines": ("write",),
    "widths": ("columns",),
}
_OF_COLUMNS = {"columns", "widths", "when"}


class Columned(ShortSpec):
    columns: list[Any] = []
    widths: list[PositiveInt] = []
    """Each column's share of the width."""

    @model_validator(mode="after")
    def _a_width_for_each_column(self) -> Self:
        if self.widths and len(self.widths) != len(self.columns):
            raise ValueError(
                f"There are {len(self.widths)} widths for {len(self.columns)} columns. "
                "Give one for each."
            )
        return self


class BlockSpec(Columned):
    """One thing on a page. It has exactly one of the keys `kinds`. An id alone is a `text`."""

    short_key = "text"
    kinds: ClassVar[tuple[str, ...]]

    text: Id | None = None
    """A label under `blocks`, to print."""
    label: Id | None = None
    """The label, under `blocks`, of the heading."""
    lines: int = Field(default=4, ge=1, le=60)
    """How many lines to leave for writing."""

    @property
    def kind(self) -> str:
        return next(kind for kind in self.kinds if getattr(self, kind))

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = [f"`{kind}`" for kind in self.kinds if getattr(self, kind)]
        if len(kinds) != 1:
            found = f"is both {' and '.join(kinds)}" if kinds else "is empty"
            raise ValueError(f"This block {found}. Give it exactly one of {', '.join(self.kinds)}.")
        return self


class WriteColumn(ShortSpec):
    """A column of lines to write on."""

    short_key = "label"

    label: Id
    """Its heading, under `blocks`; or, on the sheet, the field that is written there."""
    width: int = Field(default=1, ge=1, le=100)
    """Its share of the width."""


class AidWriteColumn(WriteColumn):
    ticks: FormulaText | None = None
    """So many boxes to tick."""
    choices: Span | None = None
    """Values to circle."""


class AidStat(ShortSpec):
    """A number in a box."""

    value: FormulaText
    label: Id | None = None
    """Its name, under `blocks` in the labels. A constant has its own."""
    format: Format = ""
    each: dict[Name, Span] = Field(default={}, max_length=1)
    """A box for each value, which names it and which the formula sees."""


class AidBlock(BlockSpec):
    """One thing on a panel, a handout or a card."""

    kinds = (
        *("table", "chart", "roll", "text", "stats"),
        *("steps", "entries", "track", "write", "columns"),
    )

    table: Id | None = None
    chart: Id | None = None
    roll: str | None = None
    """A roll table of the chapters, by the id of its caption or heading."""
    stats: list[AidStat] = []
    steps: list[Id] = []
    """Labels under `blocks`, numbered in order."""
    entries: Span | None = None
    """A lookup's rows or a check's outcomes, each with its note."""
    track: Span | None = None
    """A space for tokens for each value."""
    write: Annotated[list[AidWriteColumn], one_or_more(AidWriteColumn)] = []
    columns: list[list["AidBlock"]] = []
    """Lists of blocks, side by side."""

    cite: Ids | None = None
    """Ids in the handbook, whose pages the screen prints."""
    boxed: bool = False
    option: Name | None = None
    """The constant that switches this rule on."""
    when: FormulaText | None = None
    """It is printed only while this holds."""
    each: dict[Name, Span] = Field(default={}, max_length=1)
    """It is repeated for each value, which its formulas see by this name."""
    where: FormulaText | None = None
    """Which values of `each`, `entries` or `track` to keep."""
    across: int | None = Field(default=None, ge=1, le=40)
    """How many repeats, stats, steps or spaces stand in one line."""
    show: dict[str, Values] = {}
    at: dict[str, FormulaText] = {}
    """A formula for an axis's one value."""
    note: bool = True
    """Whether the table's or the chart's own note is printed."""
    caption: Id | None = None
    """A label under `blocks` that is printed with each space or entry, and sees `value`."""

    @model_validator(mode="after")
    def _has_no_stray_key(self) -> Self:
        for key, needed in _NEEDS.items():
            if key in self.model_fields_set and not any(getattr(self, each) for each in needed):
                raise ValueError(f"`{key}` goes only with {' or '.join(needed)}. Remove it.")
        if self.columns and (extra := sorted(self.model_fields_set - _OF_COLUMNS)):
            raise ValueError(f"`{extra[0]}` does not go with columns. Move it to a block in them.")
        return self


class SheetStat(ShortSpec):
    """A field or a derived value in a box."""

    value: Name
    under: list[Ids] = []
    """Small lines in the same box. Each is named after its last value."""


class SheetTrack(ShortSpec):
    """A field or a derived value that changes in play."""

    value: Name
    of: Name | None = None
    """The field or derived value that it counts up to."""
    ticks: int = Field(default=0, ge=0, le=40)
    """For an `in_play` number: so many boxes to tick, in place of a line to write on."""


class SheetColumn(ShortSpec):
    """A column of a grid. One without a `value` is for pencil."""

    value: FormulaText | None = None
    """One of the rows' own columns, or a formula that sees them and the character."""
    label: Id | None = None
    """Its heading, under `blocks` in the labels."""
    each: dict[Name, Span] = Field(default={}, max_length=2)
    """One or two axes: the column is repeated for each of their values."""
    format: Format = ""


class SheetGrid(Spec):
    """Fixed rows, then a character's own."""

    rows: dict[str, dict[Name, FormulaText]] = {}
    """Fixed rows by label, each with a field, a derived value or a formula for some columns."""
    of: Name | None = None
    """A field with repeating rows."""
    columns: list[SheetColumn] = []
    """By default, all the columns of `of`."""
    corner: Id | None = None
    """The heading over the fixed rows' labels."""


class SheetBlock(BlockSpec):
    """One part of the character sheet."""

    kinds = ("fields", "stats", "track", "write", "grid", "text", "columns")

    fields: Ids = []
    """A line for each, side by side."""
    stats: list[SheetStat] = []
    track: list[SheetTrack] = []
    write: Annotated[list[WriteColumn], Field(max_length=4), one_or_more(WriteColumn)] = []
    grid: SheetGrid | None = None
    columns: list[list["SheetBlock"]] = Field(default=[], max_length=4)
    """Lists of blocks, side by side."""

    new_page: bool = False
    lines: int = Field(default=4, ge=1, le=40)
    """How many lines to leave for writing."""
    across: int = Field(default=6, ge=1, le=10)
    """The most stats in one line."""


class ProfileBlock(Spec):
    """One line of numbers in a ready-made character's profile."""

    stats: Ids
