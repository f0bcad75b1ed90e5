"""A record to the well-typed entries of a character."""

from collections.abc import Mapping
from typing import Any

from generator.common.problems import Failure, Place, Problems
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.items import Row, Rows, report_commas, split_items
from generator.reading.rosters.cells.records import FieldTarget, RawCharacter, RosterCell
from generator.reading.rosters.cells.values import Values
from generator.reading.rosters.cells.vocabulary import Vocabulary
from rules.characters import Entry


def read_entries(
    record: RawCharacter, vocabulary: Vocabulary, problems: Problems
) -> dict[str, Entry]:
    """What cannot be read is left out, and recorded in `problems`."""
    values = Values(vocabulary, problems)
    found: dict[FieldTarget, Any] = {}
    places: dict[FieldTarget, Place] = {}
    for target, cell in record.cells:
        try:
            value = _read(target, cell, values)
        except Failure as unread:
            problems.add(unread.problems)
            continue
        if value not in (None, [], {}) and found.setdefault(target, value) != value:
            other = places[target].detail or f"line {places[target].line}"
            cause = f'"{target.field}" already has another value ({other}).'
            problems.error(cell.place, cause, "Keep one.")
        places.setdefault(target, cell.place)
    entries = {t.field: value for t, value in found.items() if t.number is None}
    for field, items in _numbered(found, places, problems).items():
        entries[field] = [*entries.get(field, []), *items]
        with problems.collecting():
            limits.require_few_items(len(entries[field]), record.place)
    return entries


def _read(target: FieldTarget, cell: RosterCell, values: Values) -> object:
    program = values.vocabulary.program
    field = program.fields.get(target.field)
    if field is None:
        return values.typed(cell, program.value_type(target.field))
    if field.type == "list":
        if target.number is not None:
            return values.item(cell)
        items = list(filter(None, map(values.item, split_items(values, cell))))
        if len(items) == 1:
            report_commas(cell, items[0], values.problems)
        return items
    if field.type != "rows":
        return values.field(cell, field)
    rows = Rows(values, target.field)
    if target.column:
        return rows.cell(target.column, cell)
    if target.number is not None:
        return rows.row(cell)
    read = []
    for item in rows.items(cell):
        with values.problems.collecting():
            read.append(rows.row(item))
    if len(read) == 1 and rows.head in read[0]:
        report_commas(cell, str(read[0][rows.head]), values.problems, has_values=len(read[0]) > 1)
    return list(filter(None, read))


def _numbered(
    found: Mapping[FieldTarget, Any], places: Mapping[FieldTarget, Place], problems: Problems
) -> dict[str, list[str | Row]]:
    """The items of numbered columns, each put together from its cells, in order."""
    lists: dict[str, dict[int, Any]] = {}
    for target, value in found.items():
        if target.number is None:
            continue
        items = lists.setdefault(target.field, {})
        item = items.setdefault(target.number, value)
        if item is not value:
            for column, cell in value.items():
                if item.get(column, cell) != cell:
                    cause = f'"{target._replace(column=column).id}" already has another value.'
                    problems.error(places[target], cause, "Keep one.")
            items[target.number] = item | value
    return {field: [items[n] for n in sorted(items)] for field, items in lists.items()}
