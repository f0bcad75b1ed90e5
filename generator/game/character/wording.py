"""A character's values as running text: in a profile, a summary and the terminal."""

import re
from collections.abc import Iterable, Iterator

from generator.game.text.references import Bindings, Computed
from generator.game.text.words import NO_BREAK, Words
from rules.characters import Character
from rules.kinds import CHARACTER
from rules.schema import CharacterField
from rules.tree import Row
from rules.values import Type, Value

_NAMES_VALUE = re.compile(r"\{\{[^{}]*\bvalue\b")


def value_text(words: Words, character: Character, id_: str) -> str:
    """A single field or a derived value as text. A blank gives ""."""
    value, type_ = character.value(id_), character.rules.program.value_type(id_)
    if value is None:
        return ""
    return _own_wording(words, id_, value, type_) or words.value(value, type_, words.format_of(id_))


def _own_wording(words: Words, id_: str, value: Value | None, type_: Type) -> str:
    """The label's `text`, such as "d6{{ value; signed }}", unless it only describes the field."""
    label = words.label("fields", id_)
    if not label or not _NAMES_VALUE.search(label.text):
        return ""
    return words.part("text", "fields", id_, bindings=Bindings({"value": Computed(value, type_)}))


def row_texts(words: Words, field: str, row: Row, columns: Iterable[str]) -> dict[str, str]:
    """The text of each of `columns` that is filled in."""
    texts = {}
    for column in (each for each in columns if row[each] is not None):
        format_ = words.format_of(f"{field}.{column}", column)
        type_ = words.system.rules.program.value_type(column, field)
        text = _own_wording(words, f"{field}.{column}", row[column], type_)
        text = text or words.value(row[column], type_, format_)
        # After a name, a bare 0 would not read as a bonus.
        texts[column] = "+0" if text == "0" and "signed" in format_ else text
    return texts


def row_line(texts: Iterable[str]) -> str:
    """Such as "Medicine +5 (Master, Mind)": a number that follows the name stays with it."""
    name, *others = list(texts) or [""]
    if others and others[0][-1:].isdigit():
        name += NO_BREAK + others.pop(0)
    return f"{name} ({', '.join(others)})" if others else name


def brief_row_line(name: str, *values: str) -> str:
    """For a narrow column. Several values go in brackets, as "Sword 3 1" would read as one."""
    given = list(filter(None, values))
    if len(given) > 1:
        given = [f"({', '.join(given)})"]
    return " ".join(filter(None, [name, *given]))


def field_texts(
    words: Words, character: Character, id_: str, columns: Iterable[str] = ()
) -> list[str]:
    """One text for each item of a list, or for a single value; none for a blank."""
    field = character.rules.program.fields.get(id_)
    if field and field.type == "list":
        return character.items(id_)
    if field and field.type == "rows":
        program = character.rules.program
        if not columns and (
            program.kind != CHARACTER or any(map(program.chosen_kind, field.rows.values()))
        ):
            return [_spelt_row(words, id_, field, row) for row in character.rows(id_)]
        shown = list(columns) or list(field.rows)
        return [row_line(row_texts(words, id_, row, shown).values()) for row in character.rows(id_)]
    return list(filter(None, [value_text(words, character, id_)]))


def _spelt_row(words: Words, id_: str, field: CharacterField, row: Row) -> str:
    """Such as "Bite (Reach 2, d6)". A bare number says nothing, and a default need not be said."""
    first, *others = field.rows
    own = [n for n in others if not field.rows[n].source and row[n] != field.rows[n].default]
    texts = row_texts(words, id_, row, [first, *own])
    for name in own:
        if name in texts and field.rows[name].type in ("number", "decimal", "boolean"):
            label = words.short("fields", f"{id_}.{name}")
            if row[name] is True:
                texts[name] = label
            elif not words.format_of(f"{id_}.{name}", name):
                texts[name] = f"{label}{NO_BREAK}{texts[name]}"
    name, *values = list(texts.values()) or [""]
    return f"{name} ({', '.join(values)})" if values else name


def character_lines(words: Words, character: Character) -> Iterator[tuple[str, str]]:
    """Every value but the name, with its label. That is blank where a text or a list goes on."""
    program = character.rules.program
    for id_ in [*program.fields, *program.character.derived]:
        label = words.name("fields", id_)
        for text in _full_texts(words, character, id_) if id_ != "name" else ():
            for line in text.split("\n"):
                yield label, line
                label = ""


def _full_texts(words: Words, character: Character, id_: str) -> Iterator[str]:
    """With what follows from a row, or the mark of a value that was set by hand, in brackets."""
    field = character.rules.program.fields.get(id_)
    if field and field.type == "rows":
        for row in character.rows(id_):
            written = ", ".join(row_texts(words, id_, row, field.rows).values())
            derived = "; ".join(
                f"{words.short('fields', f'{id_}.{name}')} {text}"
                for name, text in row_texts(words, id_, row, field.derived).items()
            )
            yield f"{written} ({derived})" if derived else written
    else:
        mark = f" ({words.ui('roster_by_hand')})" if id_ in character.overrides else ""
        yield from (text + mark for text in field_texts(words, character, id_))
