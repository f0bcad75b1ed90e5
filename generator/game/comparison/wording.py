"""Differences, put into the words of a game's labels."""

import re
from collections.abc import Mapping

from generator.game.comparison.definitions import row_cells
from generator.game.comparison.numbers import Move
from generator.game.text import fallbacks
from generator.game.text.fallbacks import LabelPath
from generator.game.text.references import Bindings, Computed
from generator.game.text.words import NO_BREAK, Words, humanised
from rules.program import COLUMN
from rules.tree import Domain
from rules.values import Scalar, type_of


def name_of(words: Words, path: LabelPath) -> str:
    """What the reader knows a definition by, or "" for one that has no name in print."""
    match path:
        case ("lookups", lookup, key):
            kind = words.first_name(fallbacks.lookup_in_changes(words.system, lookup))
            row = words.name(*path) if words.label(*path) or not key[-1].isdigit() else key
            return f"{kind}: {row}" if kind else row
        case ("lookups", lookup, key, column):
            return f"{name_of(words, path[:3])} · {column_name(words, lookup, column)}"
        case ("lookups", lookup):
            return words.first_name(fallbacks.lookup_in_changes(words.system, lookup), lookup)
        case ("derived" | "fields", id_):
            return words.name("fields", id_)
        case ("tables", id_):
            return _table_name(words, id_)
        case ("fight", _):
            return words.ui("fight_rules")
        case ("formulas" | "limits", _):
            return ""
    return words.name(*path)


def column_name(words: Words, lookup: str, column: str) -> str:
    paths = fallbacks.lookup_column_in_changes(words.system, words.labels, lookup, column)
    return words.first_name(paths, column)


def _table_name(words: Words, id_: str) -> str:
    """Its caption without the unit in brackets, which speaks of the table's own cells."""
    text = getattr(words.label("tables", id_), "name", "")
    plan = words.system.rules.program.tables[id_]
    first = {name: Computed(axis.values[0], axis.type) for name, axis in plan.axes.items()}
    name = words.fill(text, words.place("tables", id_), Bindings(first)) or humanised(id_)
    return re.sub(r"\s*\([^()]*%[^()]*\)$|, ?%$", "", name)


def written(words: Words, path: LabelPath, value: Scalar | None) -> str:
    format_ = words.format_of(path[-1])
    return words.value(value, type_of(value), [word for word in format_ if word != "dash"])


def new_row(words: Words, lookup: str, key: str) -> str:
    """The cells of a row that a game has added, such as "Bonus +2 · Cost 3"."""
    row = next(row for each, row in words.system.spec.lookups[lookup].items() if str(each) == key)
    parts = []
    for column, value in row_cells(row).items():
        if value is not None:
            names = [column_name(words, lookup, each) for each in column]
            parts.append(" ".join([*names, written(words, (key, *column), value)]))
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
    paths = [(move.group, move.id, "axes", axis), *fallbacks.axis_in_changes(axis)]
    gap = ": " if isinstance(value, bool) else NO_BREAK
    return f"{words.first_name(paths, axis)}{gap}{text}"
