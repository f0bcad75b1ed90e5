"""The shape of the GM screen and the handouts in layout.yaml."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from generator.game.model.views import Format, Ids, Values
from rules.schema import FormulaText, Id, Name, ShortSpec, Span, Spec

_KINDS = ("table", "chart", "text", "stats", "steps", "entries", "track", "write", "columns")
# The keys that mean something only beside certain others.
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

Share = Annotated[int, Field(ge=1, le=100)]


class Stat(ShortSpec):
    """A number in a box."""

    value: FormulaText
    label: Id | None = None
    """Its name, under `blocks` in the labels. A constant has its own."""
    format: Format = ""
    each: dict[Name, Span] = Field(default={}, max_length=1)
    """A box for each value, which names it and which the formula sees."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"value": short}


class WriteColumn(ShortSpec):
    """A column for pencil."""

    label: Id
    width: Share = 1
    """Its share of the room that ticks and choices leave."""
    ticks: FormulaText | None = None
    """So many boxes to tick."""
    choices: Span | None = None
    """Values to circle."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"label": short}


class Columned(ShortSpec):
    columns: list[list["Block"]] = []
    """Lists of blocks, side by side."""
    widths: list[Share] = []
    """Each column's share of the width."""

    @model_validator(mode="after")
    def _a_width_for_each_column(self) -> Self:
        if self.widths and len(self.widths) != len(self.columns):
            raise ValueError(
                f"There are {len(self.widths)} widths for {len(self.columns)} columns. "
                "Give one for each."
            )
        return self


class Block(Columned):
    """One thing on a panel, a handout or a card. An id alone is a `text`."""

    table: Id | None = None
    chart: Id | None = None
    text: Id | None = None
    """A label under `blocks`, printed with its heading and its Markdown."""
    stats: list[Stat] = []
    steps: list[Id] = []
    """Labels under `blocks`, numbered in order."""
    entries: Span | None = None
    """A lookup's rows or a check's outcomes, each with its note."""
    track: Span | None = None
    """A space for tokens for each value."""
    write: list[WriteColumn] = []

    label: Id | None = None
    """Under `blocks`: the heading, the formula beside it, and a text under the block."""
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
    lines: int = Field(default=4, ge=1, le=60)

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"text": short}

    @property
    def kind(self) -> str:
        return next(kind for kind in _KINDS if getattr(self, kind))

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = [kind for kind in _KINDS if getattr(self, kind)]
        if len(kinds) != 1:
            found = f"is both {' and '.join(kinds)}" if kinds else "is empty"
            raise ValueError(f"This block {found}. Give it one of {', '.join(_KINDS)}.")
        for key, needed in _NEEDS.items():
            if key in self.model_fields_set and not any(getattr(self, each) for each in needed):
                raise ValueError(f"`{key}` goes only with {' or '.join(needed)}. Remove it.")
        if self.columns and (extra := sorted(self.model_fields_set - _OF_COLUMNS)):
            raise ValueError(f"`{extra[0]}` does not go with columns. Move it to a block in them.")
        return self


class Page(Columned):
    """A panel or a handout: its `blocks` across the page, then its `columns`."""

    blocks: list[Block] = []
    size: int = Field(default=10, ge=9, le=14)
    """The type size in points. It gives way, down to 9, if the page is too full."""
    flow: bool = False
    """The blocks are arranged automatically, over as many pages as they need."""

    @classmethod
    def spell_out(cls, short: Any) -> dict[str, Any]:
        return {"blocks": short}


class Handout(Page):
    landscape: bool = False


class Deck(Spec):
    """Poker-size cards: one, or one for each row of a lookup."""

    each: dict[Name, Span] = Field(default={}, max_length=1)
    where: FormulaText | None = None
    copies: int = Field(default=1, ge=1, le=36)
    blocks: list[Block] | None = None
    """By default, the row's columns."""


class Handouts(Spec):
    pages: dict[Id, Handout] = {}
    """By the label, under `blocks`, of each one's title."""
    cards: dict[Id, Deck] = {}
    """By the label, under `blocks`, of each deck's name."""


class AidsLayout(Spec):
    """The keys of layout.yaml for what lies on the table during play."""

    screen: dict[Id, Page] | None = None
    """The panels, by the label, under `blocks`, of each one's title."""
    handouts: Handouts | None = None
