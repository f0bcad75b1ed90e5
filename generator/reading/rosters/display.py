"""A character, or what a blank one needs, as labelled lines for the terminal."""

from collections.abc import Iterator

from generator.game.model.game import Game
from generator.game.text.words import Words
from generator.reading.rosters.cells.columns import Columns
from generator.reading.rosters.cells.hints import hint
from generator.reading.rosters.cells.vocabulary import Vocabulary
from rules.characters import Character
from rules.tree import Row


def field_guide(game: Game, words: Words) -> list[list[str]]:
    columns = Columns(Vocabulary(game))
    return [
        [id_, words.name("fields", id_), hint(id_, field, columns, words)]
        for id_, field in game.rules.program.fields.items()
        if not field.in_play
    ]


def character_lines(character: Character, words: Words) -> Iterator[list[str]]:
    """A label and a text. The label is blank where a text or a list goes on."""
    program = character.rules.program
    for id_ in [*program.fields, *program.character.derived]:
        label = words.name("fields", id_)
        for text in _texts(character, id_, words) if id_ != "name" else ():
            for line in text.split("\n"):
                yield [label, line]
                label = ""


def _texts(character: Character, id_: str, words: Words) -> list[str]:
    program = character.rules.program
    field = program.fields.get(id_)
    if field and field.type == "list":
        return character.items(id_)
    if field and field.type == "rows":
        return [_row(character, id_, row, words) for row in character.rows(id_)]
    if (value := character.value(id_)) is None:
        return []
    type_ = program.field_type(field) if field else program.character.derived[id_].type
    text = words.value(value, type_, words.format_of(id_))
    is_by_hand = not field and id_ in character.entries
    return [f"{text} ({words.ui('roster_by_hand')})" if is_by_hand else text]


def _row(character: Character, field: str, row: Row, words: Words) -> str:
    program = character.rules.program
    written = [
        words.value(row[name], program.field_type(column), words.format_of(f"{field}.{name}", name))
        for name, column in program.fields[field].rows.items()
        if row[name] is not None
    ]
    derived = [
        f"{words.short('fields', f'{field}.{name}')} "
        + words.value(row[name], formula.type, words.format_of(f"{field}.{name}", name))
        for name, formula in program.rows[field].derived.items()
        if row[name] is not None
    ]
    return ", ".join(written) + (f" ({'; '.join(derived)})" if derived else "")
