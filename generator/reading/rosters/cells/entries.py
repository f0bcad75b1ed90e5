"""A record to the well-typed entries of a character."""

from collections.abc import Mapping
from typing import Any

from generator.common.problems import Failure, Place, Problems, failure
from generator.reading.rosters.cells.items import Row, Rows, require_few_items, split_items
from generator.reading.rosters.cells.records import (
    SYSTEM,
    FieldTarget,
    RawCharacter,
    RosterCell,
    quoted,
)
from generator.reading.rosters.cells.spelling import folded
from generator.reading.rosters.cells.values import Values
from generator.reading.rosters.cells.vocabulary import Vocabulary
from rules.characters import Entry


def require_system(vocabulary: Vocabulary, system: str, place: Place, noun: str) -> None:
    """A game takes its own rosters and sheets, and its parents'."""
    game = vocabulary.game
    if folded(system) not in map(folded, game.lineage):
        cause = f'This {noun} is for the game {quoted(system)}, not "{game.id}".'
        raise failure(place, cause, "Name that game in the command.")


class Entries:
    """Reads a record. What cannot be read is left out, and recorded in `problems`."""

    def __init__(self, vocabulary: Vocabulary, problems: Problems) -> None:
        self._vocabulary, self._problems = vocabulary, problems
        self._program = vocabulary.program
        self._values = Values(vocabulary, problems)

    def read(self, record: RawCharacter) -> dict[str, Entry]:
        found: dict[FieldTarget, Any] = {}
        places: dict[FieldTarget, Place] = {}
        for target, cell in record.cells:
            try:
                value = self._read(target, cell)
            except Failure as unread:
                self._problems.add(unread.problems)
                continue
            if value not in (None, [], {}) and found.setdefault(target, value) != value:
                self._conflict(target.field, cell.place, places[target])
            places.setdefault(target, cell.place)
        entries = {t.field: value for t, value in found.items() if t.number is None}
        for field, items in self._numbered(found, places).items():
            entries[field] = [*entries.get(field, []), *items]
            with self._problems.collecting():
                require_few_items(len(entries[field]), record.place)
        return entries

    def _read(self, target: FieldTarget, cell: RosterCell) -> object:
        if target == SYSTEM:
            if system := self._values.text(cell):
                require_system(self._vocabulary, system, cell.place, "character")
            return None
        field = self._program.fields.get(target.field)
        if field is None:
            return self._values.override(cell, self._program.character.derived[target.field].type)
        if field.type == "list":
            if target.number is not None:
                return self._values.item(cell)
            return list(filter(None, map(self._values.item, split_items(self._values, cell))))
        if field.type != "rows":
            return self._values.field(cell, field)
        rows = Rows(self._values, target.field)
        if target.column:
            return rows.cell(target.column, cell)
        if target.number is not None:
            return rows.row(cell)
        read = []
        for item in rows.items(cell):
            with self._problems.collecting():
                read.append(rows.row(item))
        return list(filter(None, read))

    def _numbered(
        self, found: Mapping[FieldTarget, Any], places: Mapping[FieldTarget, Place]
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
                        self._conflict(f"{target.field}_{target.number}_{column}", places[target])
                items[target.number] = item | value
        return {field: [items[n] for n in sorted(items)] for field, items in lists.items()}

    def _conflict(self, id_: str, place: Place, first: Place | None = None) -> None:
        other = first and (first.detail or f"line {first.line}")
        cause = f'"{id_}" already has another value{f" ({other})" if other else ""}.'
        self._problems.error(place, cause, "Keep one.")
