"""How a computed table is printed or drawn, and how numbers are written."""

from types import GenericAlias
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from rules.errors import suggest
from rules.schema import Id, Spec
from rules.values import plain

FORMAT_WORDS = (
    "plain",
    "signed",
    "times",
    "percent",
    "tenths",
    "decimal",
    "cents",
    "exact",
    "bare",
    "dash",
    "short",
    "lower",
    "capital",
)


def _format(words: str) -> str:
    for word in words.split():
        if word not in FORMAT_WORDS:
            raise ValueError(f'"{word}" is not a format. {suggest(word, FORMAT_WORDS)}')
    return words


def _as_typed(values: Any) -> Any:
    if isinstance(values, list):
        return ",".join(map(plain, values))
    return plain(values) if isinstance(values, int) else values


Format = Annotated[str, AfterValidator(_format)]
Values = Annotated[
    str,
    BeforeValidator(_as_typed),
    WithJsonSchema({"type": ["string", "integer", "boolean", "array"]}),
]


def one_or_more(item: type) -> BeforeValidator:
    """Lets a list of one id be written without its brackets."""
    return BeforeValidator(
        lambda ids: [ids] if isinstance(ids, str) else ids,
        json_schema_input_type=str | GenericAlias(list, item),
    )


Ids = Annotated[list[str], one_or_more(str)]


class View(Spec):
    """One arrangement of a table. Axes that are not placed go down the side, the last on top."""

    table: Id | None = None
    """The table of system.yaml to show, if it is not the one with this view's id."""
    show: dict[str, Values] = {}
    """Other values for some axes. An axis with one value moves into the caption."""
    rows: Ids = []
    columns: Ids = []
    cell: str | None = None
    """An axis whose values share one cell: the first large, the others small."""
    split: str | None = None
    """An axis with a block of rows, under a subheading, for each of its values."""
    merge: Ids = []
    """Axes whose neighbouring values are joined, like 4–5, where their cells are equal."""
    formats: dict[str, Format] = {}
    """By axis, by column, or for `value`."""
    shade: bool = True
    """Whether chances are tinted by size."""


class Chart(View):
    kind: Literal["bars", "curve", "radar"]
    """A stacked bar for each row; a curve for each column; or a star for each row."""
    best_first: bool = False
    """For bars: the first column is the best outcome, not the worst."""
