"""Characters to a roster in YAML, JSON, CSV, TSV or XLSX. With no characters, a blank roster."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from generator.game.model.game import Game, Member
from generator.game.text.numbers import Numbers
from generator.game.text.words import Words
from generator.reading.rosters.cells.columns import Columns, Marks
from generator.reading.rosters.files.delimited import guarded
from rules.characters import Character
from rules.kinds import CHARACTER, Single
from rules.values import plain

FORMATS = {
    ".yaml": "yaml",
    ".yml": "yaml",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "tsv",
    ".xlsx": "xlsx",
}

# Text that every version of YAML, in any program, leaves as it is.
_PLAIN = re.compile(r"(?!(?:y|n|yes|no|on|off|true|false|null)$)[^\W\d_][\w .'’()/!«»—–-]*", re.I)


def marks_of(member: Member) -> Marks:
    """What a roster says of a character beside its fields."""
    marks = {"picture": member.picture and member.picture.address, "gm": member.gm}
    return {key: value for key, value in marks.items() if isinstance(value, str | bool)}


def roster_file(
    game: Game,
    characters: Sequence[Character],
    format_: str,
    words: Words,
    marks: Sequence[Marks] = (),
) -> bytes:
    marks = marks or [{} for _ in characters]
    if format_ == "xlsx":
        from generator.reading.rosters.workbooks.writer import roster_workbook

        return roster_workbook(Columns(game, words), characters, words, marks)
    heading = "characters" if (kind := game.rules.program.kind) == CHARACTER else kind
    if format_ == "json":
        roster = {"system": game.id, heading: list(map(_complete, characters, marks))}
        text = json.dumps(roster, ensure_ascii=False, indent=2, default=Numbers().typed_decimal)
        return f"{text}\n".encode()
    if format_ == "yaml":
        blocks = list(map(_yaml_lines, characters, marks)) or [_blank_yaml_lines(game, words)]
        lines = [f"system: {_yaml_scalar(game.id)}", f"{heading}:"]
        for block in blocks:
            lines += (f"  {' ' if number else '-'} {line}" for number, line in enumerate(block))
        return "".join(f"{line.rstrip(' ')}\n" for line in lines).encode()
    columns = Columns(game).of(characters, marks)
    table = io.StringIO()
    writer = csv.writer(table, delimiter="\t" if format_ == "tsv" else ",", lineterminator="\n")
    writer.writerow(column.header for column in columns)
    for row in zip(*(column.cells for column in columns), strict=True):
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
    # Excel knows UTF-8 only by its byte-order mark.
    return table.getvalue().encode("utf-8-sig")


def _complete(character: Character, marks: Marks) -> dict[str, object]:
    """Every field, with its default or as a blank; what was set by hand; and what follows."""
    data: dict[str, object] = {}
    for id_, field in character.rules.program.fields.items():
        if field.type == "rows":
            data[id_] = [{name: row[name] for name in field.rows} for row in character.rows(id_)]
        else:
            data[id_] = character.items(id_) if field.type == "list" else character.value(id_)
    return {**data, **character.overrides, **marks, "derived": character.derived}


def _yaml_lines(character: Character, marks: Marks) -> Iterator[str]:
    program = character.rules.program
    for id_ in [*program.fields, *program.character.derived]:
        entry = character.entries.get(id_)
        if isinstance(entry, str) and _suits_a_block(entry):
            yield f"{id_}: |-"
            yield from (f"  {line}" for line in entry.split("\n"))
        elif isinstance(entry, Single):
            yield f"{id_}: {_yaml_scalar(entry)}"
        elif entry:
            yield f"{id_}:"
            columns = list(program.fields[id_].rows)
            yield from (f"  - {_yaml_item(item, columns)}" for item in entry)
    yield from (f"{key}: {_yaml_scalar(value)}" for key, value in marks.items())


def _suits_a_block(text: str) -> bool:
    return "\n" in text and " \n" not in text and text.replace("\n", "").isprintable()


def _yaml_item(item: str | Mapping[str, Single | None], columns: Sequence[str]) -> str:
    if isinstance(item, str):
        return _yaml_scalar(item)
    values = ((name, item.get(name)) for name in columns)
    pairs = (f"{name}: {_yaml_scalar(value)}" for name, value in values if value is not None)
    return f"{{{', '.join(pairs)}}}"


def _yaml_scalar(value: Single) -> str:
    if isinstance(value, Fraction):
        return Numbers().typed_decimal(value)
    if not isinstance(value, str) or _PLAIN.fullmatch(value):
        return plain(value)
    return json.dumps(value, ensure_ascii=False).replace("\ufeff", r"\ufeff")


def _blank_yaml_lines(game: Game, words: Words) -> Iterator[str]:
    guide = Columns(game).guide(words)
    width = max(len(id_) for id_, _, _ in guide) + 3
    for id_, label, hint in guide:
        yield f"{id_}:".ljust(width) + " ".join(f"# {label}: {hint}".split())
