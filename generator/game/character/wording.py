"""A character's values as running text: in a profile, a summary and the terminal."""

from collections.abc import Iterable

from generator.game.text.words import NO_BREAK, Words
from rules.characters import Character
from rules.tree import Row


def value_text(words: Words, character: Character, id_: str) -> str:
    """Of a single field or a derived value. A blank is empty."""
    value, type_ = character.value(id_), character.rules.program.value_type(id_)
    return "" if value is None else words.value(value, type_, words.format_of(id_))


def row_texts(words: Words, field: str, row: Row, columns: Iterable[str]) -> dict[str, str]:
    """Those of `columns` that are filled in."""
    texts = {}
    for column in (each for each in columns if row[each] is not None):
        format_ = words.format_of(f"{field}.{column}", column)
        type_ = words.system.rules.program.value_type(column, field)
        text = words.value(row[column], type_, format_)
        # After a name, a bare 0 would not read as a bonus.
        texts[column] = "+0" if text == "0" and "signed" in format_ else text
    return texts


def row_line(texts: Iterable[str]) -> str:
    """Such as "Medicine +5 (Master, Mind)": a number that follows the name stays with it."""
    name, *others = list(texts) or [""]
    if others and others[0][-1:].isdigit():
        name += NO_BREAK + others.pop(0)
    return f"{name} ({', '.join(others)})" if others else name


def field_texts(
    words: Words, character: Character, id_: str, columns: Iterable[str] = ()
) -> list[str]:
    """One text for each item of a list, or for a single value; none for a blank."""
    field = character.rules.program.fields.get(id_)
    if field and field.type == "list":
        return character.items(id_)
    if field and field.type == "rows":
        shown = list(columns) or list(field.rows)
        return [row_line(row_texts(words, id_, row, shown).values()) for row in character.rows(id_)]
    return list(filter(None, [value_text(words, character, id_)]))
