"""Where a name is looked for in labels.yaml, in order. The first label that is written is used.

A lookup and its columns have no labels of their own, so they borrow those of what uses them.
"""

import re
from collections.abc import Iterator

from generator.game.model.game import System
from generator.game.model.labels import Labels
from rules.values import Type

LabelPath = tuple[str, ...]


def value(labels: Labels, id_: str, type_: Type) -> Iterator[LabelPath]:
    yield "outcomes", f"{type_.check}.{id_}"
    yield "lookups", type_.lookup or "", id_
    yield "outcomes", id_
    yield from (("lookups", lookup, id_) for lookup in labels.lookups)
    yield "fields", id_


def axis(id_: str) -> list[LabelPath]:
    return [("inputs", id_), ("constants", id_), ("fields", id_)]


def axis_in_changes(id_: str) -> list[LabelPath]:
    return [*axis(id_), ("outcomes", id_)]


def sheet_column(id_: str, list_: str | None) -> list[LabelPath]:
    return [("fields", f"{list_}.{id_}"), ("blocks", id_), ("fields", id_), ("inputs", id_)]


def lookup(system: System, name: str) -> Iterator[LabelPath]:
    program = system.rules.program
    spans = [t.axes for t in program.tables.values()] + [c.inputs for c in program.checks.values()]
    yield from (("blocks", name), ("kinds", name))
    yield from (("inputs", n) for each in spans for n, d in each.items() if d.type.lookup == name)
    yield from (("fields", id_) for id_, field in program.fields.items() if field.of == name)


def lookup_in_changes(system: System, name: str) -> Iterator[LabelPath]:
    yield "inputs", name
    for id_, field in system.spec.character.fields.items():
        if field.of == name:
            yield "fields", id_
        yield from (("fields", f"{id_}.{c}") for c, each in field.rows.items() if each.of == name)
    for table in system.spec.tables.values():
        yield from (("inputs", id_) for id_, span in table.axes.items() if span.of == name)


def lookup_column(column: str) -> list[LabelPath]:
    return [("blocks", column), ("inputs", column), ("fields", column)]


def lookup_column_in_changes(
    system: System, labels: Labels, name: str, column: str
) -> Iterator[LabelPath]:
    """A table's column that prints this one comes first."""
    cell = re.compile(rf"{name}\[[\w\[\].]+\]\.{column}")
    for id_, table in system.spec.tables.items():
        for key, formula in table.columns.items():
            if cell.fullmatch(formula):
                yield "tables", id_, "columns", key
    yield from axis_in_changes(column)
    yield from (("lookups", each, column) for each in labels.lookups)
    yield from (("tables", id_, "columns", column) for id_ in system.spec.tables)
