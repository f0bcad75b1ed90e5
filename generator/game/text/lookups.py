"""A lookup in print: its name, its rows' names, and its columns with their cells.

A lookup and its columns have no labels of their own, so they borrow those of what uses them.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.game.text.words import Words, humanised
from rules.lookups import Lookup
from rules.values import Value, type_of

LabelPath = tuple[str, ...]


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
            paths = [(group, column or "") for group in ("blocks", "inputs", "fields")]
            format_ = words.format_of(column or lookup.name)
            yield LookupColumn(
                first_name(words, paths) or humanised(column or ""),
                [words.value(value, type_of(value), format_) for value in values],
                any(isinstance(value, str) for value in values),
            )


def lookup_heading(words: Words, lookup: str) -> str:
    """Over its table: a label under `blocks`, or that of an axis or a field that runs over it."""
    program = words.system.rules.program
    spans = [t.axes for t in program.tables.values()] + [c.inputs for c in program.checks.values()]
    paths = [
        ("blocks", lookup),
        *(("inputs", n) for each in spans for n, d in each.items() if d.type.lookup == lookup),
        *(("fields", name) for name, field in program.fields.items() if field.of == lookup),
    ]
    names = (words.part("name", *path) for path in paths)
    return next(filter(None, names), humanised(lookup))


def first_name(words: Words, paths: Iterable[LabelPath]) -> str:
    return next((words.name(*path) for path in paths if words.label(*path)), "")


def paths_by_id(id_: str) -> list[LabelPath]:
    return [(group, id_) for group in ("inputs", "constants", "fields", "outcomes")]


def labels_in_changes(words: Words, lookup: str) -> Iterator[LabelPath]:
    """What names a lookup in a list of changes: whatever chooses one of its rows."""
    spec = words.system.spec
    yield "inputs", lookup
    for name, field in spec.character.fields.items():
        if field.of == lookup:
            yield "fields", name
        yield from (
            ("fields", f"{name}.{c}") for c, each in field.rows.items() if each.of == lookup
        )
    for table in spec.tables.values():
        yield from (("inputs", axis) for axis, span in table.axes.items() if span.of == lookup)


def column_in_changes(words: Words, lookup: str, column: str) -> str:
    return first_name(words, _column_labels(words, lookup, column)) or humanised(column)


def _column_labels(words: Words, lookup: str, column: str) -> Iterator[LabelPath]:
    """A table's column that prints this one comes first."""
    tables = words.system.spec.tables
    cell = re.compile(rf"{lookup}\[[\w\[\].]+\]\.{column}")
    for id_, table in tables.items():
        for name, formula in table.columns.items():
            if cell.fullmatch(formula):
                yield "tables", id_, "columns", name
    yield from paths_by_id(column)
    yield from (("lookups", each, column) for each in words.labels.lookups)
    yield from (("tables", id_, "columns", column) for id_ in tables)
