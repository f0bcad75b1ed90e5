"""A character, or what a blank one needs, as labelled lines for the terminal."""

from collections.abc import Iterator

from generator.game.character.wording import field_texts, row_texts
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
    field = character.rules.program.fields.get(id_)
    if field and field.type == "rows":
        return [_row(words, id_, row) for row in character.rows(id_)]
    texts = field_texts(words, character, id_)
    is_by_hand = not field and id_ in character.entries
    return [f"{text} ({words.ui('roster_by_hand')})" for text in texts] if is_by_hand else texts


def _row(words: Words, field: str, row: Row) -> str:
    """What is written, and then in brackets what follows from it."""
    spec = words.system.rules.program.fields[field]
    written = ", ".join(row_texts(words, field, row, spec.rows).values())
    derived = [
        f"{words.short('fields', f'{field}.{name}')} {text}"
        for name, text in row_texts(words, field, row, spec.derived).items()
    ]
    return f"{written} ({'; '.join(derived)})" if derived else written
