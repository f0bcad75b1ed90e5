"""What to write in each field, for someone who fills in a blank roster."""

from generator.game.text.words import Words
from generator.reading.rosters.cells.columns import Columns
from rules.schema import CharacterField, ColumnSpec


def hint(field_id: str, field: ColumnSpec, columns: Columns, words: Words) -> str:
    if isinstance(field, CharacterField) and field.rows:
        name, *rest = (
            words.name("fields", f"{field_id}.{column}")
            for column in sorted(field.rows, key=lambda column: column != "name")
        )
        item = f"{name}: {', '.join(rest)}" if rest else name
        return words.ui("roster_rows", item=item)
    kind = {"number": "roster_number", "list": "roster_list"}.get(field.type, "roster_text")
    text = ", ".join(map(str, columns.choices(field))) or words.ui(kind)
    if field.default is None:
        return text
    return f"{text}; {words.ui('roster_default', default=columns.spelled(field.default, field))}"
