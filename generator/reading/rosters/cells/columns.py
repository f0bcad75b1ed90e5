"""Characters laid out in columns, such that reading them back gives the same characters."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.common.problems import NOWHERE, Problems
from generator.game.model.game import Game
from generator.game.text.numbers import Numbers
from generator.game.text.words import Words
from generator.reading.rosters.cells.entries import read_entries
from generator.reading.rosters.cells.items import Rows
from generator.reading.rosters.cells.records import FieldTarget, RawCharacter, RosterCell
from generator.reading.rosters.cells.spelling import is_note
from generator.reading.rosters.cells.values import Values
from generator.reading.rosters.cells.vocabulary import Vocabulary
from rules.characters import Character
from rules.kinds import Single
from rules.schema import CharacterField, ColumnSpec
from rules.values import Type, plain

# The kinds of column in which a dash is a blank.
_DASHED = ("number", "decimal", "boolean", "choice")


# A character's `picture` and `gm`.
Marks = Mapping[str, str | bool]


class TableColumn(NamedTuple):
    """`spec` is None for a derived value, which is a column only if someone set it by hand."""

    header: str
    target: FieldTarget
    spec: ColumnSpec | None
    cells: list[int | str | None]


class Columns:
    """With `words`, headers and choices are labels wherever those are unambiguous; else ids."""

    def __init__(self, game: Game, words: Words | None = None) -> None:
        self._vocabulary, self._program, self._words = Vocabulary(game), game.rules.program, words

    def of(self, characters: Sequence[Character], marks: Sequence[Marks] = ()) -> list[TableColumn]:
        columns: list[TableColumn] = []
        for id_ in [*self._program.fields, *self._program.character.derived]:
            field = self._program.fields.get(id_)
            entries = [character.entries.get(id_) for character in characters]
            if (not field or field.in_play) and all(entry is None for entry in entries):
                continue
            if field and field.type in ("list", "rows"):
                columns += self._list(id_, [e if isinstance(e, list) else [] for e in entries])
            else:
                columns.append(self._column(FieldTarget(id_), field, entries))
        for key, type_ in (("picture", "text"), ("gm", "boolean")):
            if any(key in each for each in marks):
                cells: list[int | str | None] = [plain(each.get(key)) or None for each in marks]
                spec = ColumnSpec.model_validate(type_)
                columns.append(TableColumn(key, FieldTarget(key), spec, cells))
        # A name such as "Guard: north gate", alone in its row, would be read back as a note.
        spare = next((each for each in columns if each.spec and each.spec.type in _DASHED), None)
        for row, character in enumerate(characters):
            if spare and len(character.entries) == 1 and is_note(character.name):
                spare.cells[row] = "–"
        return columns

    def choices(self, column: ColumnSpec) -> list[int | str]:
        """What a drop-down offers. It is empty for a free value."""
        if column.type == "boolean":
            return [self._spelled(value, column) for value in (True, False)]
        lookup = self._program.lookups.get(column.of or "")
        return [self._spelled(key, column) for key in lookup.rows] if lookup else []

    def hint(self, id_: str, field: ColumnSpec, words: Words) -> str:
        """What to write in a field, for someone who fills in a blank roster."""
        if isinstance(field, CharacterField) and field.rows:
            columns = sorted(field.rows, key=lambda column: column != "name")
            name, *rest = (words.name("fields", f"{id_}.{column}") for column in columns)
            return words.ui("roster_rows", item=f"{name}: {', '.join(rest)}" if rest else name)
        has_own = field.type in ("number", "decimal", "dice", "list")
        kind = f"roster_{field.type}" if has_own else "roster_text"
        text = ", ".join(map(str, self.choices(field))) or words.ui(kind)
        if field.default is None:
            return text
        return f"{text}; {words.ui('roster_default', default=self._spelled(field.default, field))}"

    def guide(self, words: Words) -> list[list[str]]:
        """The id, the label and the hint of each field that a blank roster has."""
        return [
            [id_, words.name("fields", id_), self.hint(id_, field, words)]
            for id_, field in self._program.fields.items()
            if not field.in_play
        ]

    def _item(self, field: str, row: Mapping[str, Single | None]) -> str:
        rows = Rows(Values(self._vocabulary, Problems()), field)
        name, *values = (
            "" if (value := row.get(id_)) is None else str(self._spelled(value, rows.columns[id_]))
            for id_ in [rows.head, *rows.rest]
        )
        tail = ", ".join(values).rstrip(", ")
        if len(values) == 1 and rows.columns[rows.rest[0]].type == "number" and tail:
            return f"{name} {int(tail):+}"
        return f"{name}: {tail}" if tail else name

    def _spelled(self, value: Single, column: ColumnSpec | Type) -> int | str:
        type_ = column if isinstance(column, Type) else self._program.field_type(column)
        if isinstance(value, Fraction):
            return Numbers().typed_decimal(value)
        if isinstance(value, bool):
            return self._words.value(value, type_) if self._words else plain(value)
        if self._words and isinstance(value, str) and type_.kind == "id":
            label = self._words.value(value, type_)
            is_plain = not re.search("[,;:\n]", label)
            if is_plain and self._vocabulary.choices(type_).find(label) == [value]:
                return label
        return value

    def _column(
        self, target: FieldTarget, spec: ColumnSpec | None, entries: Sequence[object]
    ) -> TableColumn:
        type_ = self._program.value_type(target.field)
        cells = [self._spelled(e, type_) if isinstance(e, Single) else None for e in entries]
        if words := self._words:
            label = words.name("fields", target.field)
            if target.number is not None:
                label = f"{words.short('fields', target.field)} {target.number}"
            if target.column:
                label += f": {words.name('fields', f'{target.field}.{target.column}')}"
            if self._vocabulary.targets(label) == [target]:
                return TableColumn(label, target, spec, cells)
        return TableColumn(target.id, target, spec, cells)

    def _list(
        self, id_: str, lists: Sequence[Sequence[str | Mapping[str, Single | None]]]
    ) -> Iterator[TableColumn]:
        """One column if every list survives being written in a cell, else numbered ones."""
        field = self._program.fields[id_]
        cells = [
            "; ".join(item if isinstance(item, str) else self._item(id_, item) for item in items)
            for items in lists
        ]
        # A closing semicolon says that the commas before it do not part items.
        cells = [
            f"{cell};" if len(items) == 1 and not self._reads_as(id_, cell, items) else cell
            for cell, items in zip(cells, lists, strict=True)
        ]
        if all(self._reads_as(id_, *pair) for pair in zip(cells, lists, strict=True)):
            yield self._column(FieldTarget(id_), field, [cell or None for cell in cells])
            return
        for index in range(max(map(len, lists))):
            items = [each[index] if index < len(each) else None for each in lists]
            if not field.rows:
                yield self._column(FieldTarget(id_, index + 1), ColumnSpec(type="text"), items)
            for name, spec in field.rows.items():
                values = [item.get(name) if isinstance(item, Mapping) else None for item in items]
                yield self._column(FieldTarget(id_, index + 1, name), spec, values)

    def _reads_as(self, id_: str, text: str, items: Sequence[object]) -> bool:
        problems = Problems()
        record = RawCharacter([(FieldTarget(id_), RosterCell(text, NOWHERE))], NOWHERE)
        read = read_entries(record, self._vocabulary, problems).get(id_, [])
        return read == list(items) and not any(problems)
