"""Differences, put into the words of a game's labels."""

import re
from collections.abc import Iterable, Iterator, Mapping

from generator.game.comparison.definitions import NewValue
from generator.game.comparison.numbers import Move
from generator.game.text.references import Bindings, Computed
from generator.game.text.words import NO_BREAK, Words, humanised
from rules.program import COLUMN
from rules.tree import Domain
from rules.values import Scalar, type_of

LabelPath = tuple[str, ...]


def name_of(words: Words, path: LabelPath) -> str:
    """What the reader knows a definition by, or "" for one that has no name in print."""
    match path:
        case ("lookups", lookup, key):
            kind = _first(words, _lookup_labels(words, lookup))
            row = words.name(*path) if words.label(*path) or not key[-1].isdigit() else key
            return f"{kind}: {row}" if kind else row
        case ("lookups", lookup, key, column):
            return f"{name_of(words, path[:3])} · {_column_name(words, lookup, column)}"
        case ("lookups", lookup):
            return _first(words, _lookup_labels(words, lookup)) or humanised(lookup)
        case ("derived" | "fields", id_):
            return words.name("fields", id_)
        case ("tables", id_):
            return table_name(words, id_)
        case ("formulas" | "limits", _):
            return ""
    return words.name(*path)


def table_name(words: Words, id_: str) -> str:
    """Its caption without the unit in brackets, which speaks of the table's own cells."""
    text = getattr(words.label("tables", id_), "name", "")
    plan = words.system.rules.program.tables[id_]
    first = {name: Computed(axis.values[0], axis.type) for name, axis in plan.axes.items()}
    name = words.fill(text, words.place("tables", id_), Bindings(first)) or humanised(id_)
    return re.sub(r"\s*\([^()]*%[^()]*\)$|, ?%$", "", name)


def written(words: Words, change: NewValue, value: Scalar | None) -> str:
    format_ = words.format_of(change.path[-1])
    return words.value(value, type_of(value), [word for word in format_ if word != "dash"])


def row_cells(words: Words, cells: Iterable[NewValue]) -> str:
    """Such as "Bonus +2 · Cost 3"."""
    parts = []
    for cell in cells:
        _, lookup, _, *column = cell.path
        names = [_column_name(words, lookup, each) for each in column]
        parts.append(" ".join([*names, written(words, cell, cell.after)]))
    return " · ".join(parts)


def circumstances(words: Words, move: Move) -> str:
    """Which of its numbers it is, such as "Bonus +1 · Difficulty 4 → Success"."""
    program = words.system.rules.program
    axes = (
        program.checks[move.id].inputs if move.group == "checks" else program.tables[move.id].axes
    )
    parts = [_setting(words, move, axes, axis, value) for axis, value in move.position.items()]
    if move.outcome is None:
        return " · ".join(parts)
    outcome = words.value(move.outcome, program.checks[move.id].result.type)
    return " → ".join(filter(None, [" · ".join(parts), outcome]))


def _setting(words: Words, move: Move, axes: Mapping[str, Domain], axis: str, value: Scalar) -> str:
    type_ = axes[axis].type if axis in axes else type_of(value)
    text = words.value(value, type_, words.format_of(axis))
    if axis == COLUMN and move.group == "tables":
        names = {name: Computed(each, type_of(each)) for name, each in move.position.items()}
        path = ("tables", move.id, "columns", str(value))
        return words.part("name", *path, bindings=Bindings(names)) or text
    if type_.is_word:
        return text
    paths = [(move.group, move.id, "axes", axis), *_by_id(axis)]
    gap = ": " if isinstance(value, bool) else NO_BREAK
    return f"{_first(words, paths) or humanised(axis)}{gap}{text}"


def _first(words: Words, paths: Iterable[LabelPath]) -> str:
    return next((words.name(*path) for path in paths if words.label(*path)), "")


def _by_id(id_: str) -> list[LabelPath]:
    return [(group, id_) for group in ("inputs", "constants", "fields", "outcomes")]


def _lookup_labels(words: Words, lookup: str) -> Iterator[LabelPath]:
    """A lookup has no label, but whatever chooses one of its rows has."""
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


def _column_name(words: Words, lookup: str, column: str) -> str:
    return _first(words, _column_labels(words, lookup, column)) or humanised(column)


def _column_labels(words: Words, lookup: str, column: str) -> Iterator[LabelPath]:
    """Nor has its column, but a table's column that prints it has."""
    tables = words.system.spec.tables
    cell = re.compile(rf"{lookup}\[[\w\[\].]+\]\.{column}")
    for id_, table in tables.items():
        for name, formula in table.columns.items():
            if cell.fullmatch(formula):
                yield "tables", id_, "columns", name
    yield from _by_id(column)
    yield from (("lookups", each, column) for each in words.labels.lookups)
    yield from (("tables", id_, "columns", column) for id_ in tables)
