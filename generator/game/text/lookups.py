"""A lookup in print: its name, its rows' names, and its columns with their cells."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from generator.game.text import fallbacks
from generator.game.text.words import Words, humanised
from rules.lookups import Lookup
from rules.pools import COPIES
from rules.values import Value, type_of


@dataclass(frozen=True)
class LookupColumn:
    name: str
    cells: Sequence[str]
    has_words: bool


def row_names(words: Words, lookup: Lookup) -> list[str]:
    return [words.value(key, lookup.key_type) for key in lookup.rows]


def printed_columns(
    words: Words, lookup: Lookup, keys: Collection[Value]
) -> Iterator[LookupColumn]:
    """The columns that have a value in one of the rows `keys`."""
    for column in lookup.columns or [None]:
        values = [lookup.cell(key, column) for key in keys]
        if any(value is not None for value in values):
            if column == COPIES and lookup in words.system.rules.program.rolled_lookups:
                values = [1 if value is None else value for value in values]
            format_ = words.format_of(column or lookup.name)
            yield LookupColumn(
                words.first_name(fallbacks.lookup_column(column or ""), column or ""),
                [words.value(value, type_of(value), format_) for value in values],
                any(isinstance(value, str) for value in values),
            )


def lookup_heading(words: Words, lookup: str) -> str:
    names = (words.part("name", *path) for path in fallbacks.lookup(words.system, lookup))
    return next(filter(None, names), humanised(lookup))
