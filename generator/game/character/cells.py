"""A game's fields and formulas as the cells of a sheet."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from generator.game.character import field_names
from generator.game.character.blocks import Option, SheetCell, Title
from generator.game.text.alphabets import Alphabet
from generator.game.text.signs import signs_for
from generator.game.text.words import Words
from rules.context import Context
from rules.errors import RuleError, unknown_name
from rules.ids import RuleId
from rules.tree import Formula
from rules.values import Scalar, Type, Value


class Cells:
    """Remembers what is `placed`, since only a value's first cell can be its form field."""

    def __init__(self, words: Words) -> None:
        self.words, self.rules = words, words.system.rules
        self.program = self.rules.program
        self.placed: set[tuple[str | None, str]] = set()
        self._serial = count(1)

    def ids(self, of: str | None = None) -> list[str]:
        """The single values of a character, or of a row of the list `of`."""
        fields = self.program.fields[of].rows if of else self.program.fields
        single = [id_ for id_, field in fields.items() if field.type not in ("list", "rows")]
        return [*single, *(self.program.rows[of] if of else self.program.character).derived]

    def place(self, id_: str, of: str | None = None) -> SheetCell:
        """A field or a derived value. Placed again, it is a copy that follows the first."""
        cell = self.describe(id_, of)
        if (of, id_) not in self.placed:
            self.placed.add((of, id_))
            return cell
        formula = self.program.compile(id_, Context(character=True, rows=of))
        name = self._unread("_copy")
        return replace(cell, role="computed", name=name, formula=formula, starts_ticked=False)

    def describe(self, id_: str, of: str | None = None) -> SheetCell:
        if id_ not in self.ids(of):
            if not of and id_ in self.program.fields:
                raise RuleError(f'"{id_}" is a list.', "Give it a `write` or a `grid` block.")
            raise unknown_name(f'There is no field "{id_}".', id_, self.ids(of))
        formula = self.program.compile(id_, Context(character=True, rows=of))
        field = (self.program.fields[of].rows if of else self.program.fields).get(id_)
        key = f"{of}.{id_}" if of else id_
        name = self.words.name("fields", key)
        return SheetCell(
            "entry" if field else "computed",
            id_,
            f"{self.row_label(of)}: {name}" if of else name,
            self.words.short("fields", key),
            self.words.note("fields", key),
            id_,
            formula.type,
            tuple(self.words.format_of(key, id_)),
            self._choices(field.of) if field and field.of else self._wordings(formula.type),
            formula=None if field else formula,
            of=of,
            starts_ticked=field is not None and field.default is True,
            signs=self._signs([formula], [] if field else [self.program.own_id("derived", id_)]),
            is_open=bool(field and self.program.chosen_kind(field)),
            is_taken=bool(field and field.source),
        )

    def computed(self, formula: Formula, label: str, inputs: dict[str, Formula]) -> SheetCell:
        return SheetCell(
            "computed",
            self._unread("_value"),
            label,
            type=formula.type,
            options=self._wordings(formula.type),
            formula=formula,
            inputs=inputs,
            signs=self._signs([formula, *inputs.values()]),
        )

    def item(self, of: str) -> SheetCell:
        """A line of a list of texts."""
        return SheetCell("entry", "", self.row_label(of), of=of)

    def pencil(self, label: str, of: str | None = None) -> SheetCell:
        return SheetCell("pencil", self._unread(field_names.PENCIL_PREFIX), label, of=of)

    def row_label(self, of: str) -> str:
        """With a # where the row's number goes."""
        return f"{self.words.short('fields', of).replace('#', '№')} #"

    def title(self, id_: str | None) -> Title:
        if id_ is None:
            return Title()
        is_known = id_ in self.program.fields or id_ in self.program.character.derived
        if not is_known and not self.words.label("blocks", id_):
            cause, fix = f'The sheet needs the label "{id_}".', "Add it under `blocks`."
            self.words.problems.warning(self.words.place("blocks"), cause, fix, unknown=id_)
        section = "blocks" if self.words.label("blocks", id_) else "fields"
        return Title(
            self.words.name(section, id_), self.words.note(section, id_), section == "fields"
        )

    def _unread(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial)}"

    def _signs(self, formulas: Iterable[Formula], shown: Iterable[RuleId] = ()) -> str:
        return signs_for(self.rules, (use for each in formulas for use in each.uses), shown)

    def _choices(self, lookup: str) -> tuple[Option, ...]:
        name, short = self.words.name, self.words.short
        options = [
            Option(key, name("lookups", lookup, key), short("lookups", lookup, key))
            for key in self.program.lookups[lookup].rows
        ]
        if lookup in self.program.kinds:
            sort_key = Alphabet(self.words.language).sort_key
            options.sort(key=lambda option: sort_key(option.label))
        return tuple(options)

    def _wordings(self, type_: Type) -> tuple[Option, ...]:
        keys: list[Scalar] = (
            [False, True] if type_.kind == "boolean" else [*sorted(type_.ids or ())]
        )
        value = self.words.value
        return tuple(Option(key, value(key, type_), value(key, type_, ["short"])) for key in keys)


def cell_text(cell: SheetCell, value: Value | None, words: Words) -> str:
    """A value as its cell shows it. templates/scripts/sheet.js does the same."""
    for key, text in cell.option_texts():
        if key == value:
            return text
    if value is None or isinstance(value, str):
        return value or ""
    if cell.role == "entry":
        # What a player may edit must read back as the same number.
        if cell.type.kind == "decimal":
            return words.numbers.typed_decimal(value)
        return words.numbers.write(value, "number", {"signed"}.intersection(cell.format))
    return words.numbers.write(value, cell.type.kind, cell.format)
