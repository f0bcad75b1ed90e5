"""One cell to one well-typed value."""

import re

from generator.common.problems import Failure, Place, Problem, Problems, failure
from generator.reading.rosters.cells.records import RosterCell, Spoiled
from generator.reading.rosters.cells.spelling import (
    DASH,
    folded,
    is_dash,
    quoted,
    read_decimal,
    read_number,
    read_text,
    trimmed,
)
from generator.reading.rosters.cells.vocabulary import Vocabulary
from rules.dice import parse_sum
from rules.errors import RuleError, one_of
from rules.kinds import Single
from rules.schema import ColumnSpec
from rules.values import Type


class Values:
    """Each method raises Failure for what it cannot read, and gives None for a blank."""

    def __init__(self, vocabulary: Vocabulary, problems: Problems) -> None:
        self.vocabulary, self.problems = vocabulary, problems

    def field(self, cell: RosterCell, column: ColumnSpec) -> Single | None:
        if column.type in ("text", "long_text"):
            return self.text(cell, "\n" if column.type == "long_text" else ", ")
        if self.vocabulary.program.chosen_kind(column):
            return self._entry(word, cell.place, column) if (word := self._word(cell)) else None
        if column.type == "choice" and (word := self._word(cell)):
            return self._key(word, cell.place, column)
        if column.type == "dice":
            return _read_dice(word, cell.place) if (word := self._word(cell)) else None
        return self.typed(cell, self.vocabulary.program.field_type(column))

    def reads(self, cell: RosterCell, column: ColumnSpec) -> bool:
        """Whether `field` would succeed."""
        lookup = self.vocabulary.program.lookups.get(column.of or "")
        try:
            if lookup and lookup.key_type.kind == "id" and (word := self._word(cell)):
                # Wording the refusal, with the nearest choice, would be the slow part.
                return len(self.vocabulary.choices(lookup.key_type).find(word)) == 1
            self.field(cell, column)
        except Failure:
            return False
        return True

    def typed(self, cell: RosterCell, type_: Type) -> Single | None:
        if type_.kind == "text":
            return self.text(cell)
        word, place = self._word(cell), cell.place
        if not word:
            return None
        if type_.kind == "number":
            return read_number(word, place)
        if type_.kind == "decimal":
            return read_decimal(word, place)
        if type_.kind == "boolean":
            if (value := self.vocabulary.booleans.get(folded(word))) is None:
                raise failure(place, f"{quoted(word)} is neither yes nor no.", "Write yes or no.")
            return value
        if type_.kind == "id":
            return self._choice(word, place, type_) if type_.ids else read_text(word, place)
        raise failure(place, "This value cannot be set by hand.", "Leave it blank.")

    def text(self, cell: RosterCell, joint: str = "\n") -> str | None:
        value = cell.value
        if isinstance(value, Spoiled):
            if not value.text:
                raise failure(cell.place, value.cause, value.fix)
            self.problems.warning(cell.place, f"{value.cause} It is read as that.", value.fix)
            return value.text
        if isinstance(value, list):
            return joint.join(filter(None, map(self.item, value))) or None
        if isinstance(value, dict):
            cause = "Text belongs here, but this is read as keys and values."
            raise failure(cell.place, cause, "Put text that holds a colon or braces in quotes.")
        return read_text(value or "", cell.place) or None

    def item(self, cell: RosterCell) -> str | None:
        """A text in a list, where YAML takes `- Rope: 20 m` for a mapping."""
        if isinstance(cell.value, dict) and len(cell.value) == 1:
            ((key, inner),) = cell.value.items()
            return read_text(f"{key}: {self.text(inner, ', ') or ''}", cell.place)
        return self.text(cell, ", ")

    def _word(self, cell: RosterCell) -> str:
        value = cell.value
        if isinstance(value, Spoiled):
            raise failure(cell.place, value.cause, value.fix)
        if isinstance(value, list | dict):
            raise failure(cell.place, "One value belongs here, not several.", "Keep one.")
        word = trimmed(value or "")
        return "" if is_dash(word) or word in ("NULL", "Null") else word

    def _entry(self, word: str, place: Place, column: ColumnSpec) -> str:
        """The key of one of a kind's entries, or else the name of something unlisted."""
        names = self.vocabulary.choices(self.vocabulary.program.field_type(column))
        found, name = names.find(word), " ".join(read_text(word, place).split())
        if len(found) > 1:
            raise failure(place, f"{quoted(word)} is ambiguous.", f"Write {' or '.join(found)}.")
        if not found and (fix := names.suggestion(name)):
            cause = f"{quoted(name)} is not among the {column.of}, and is kept as it is written."
            self.problems.notice(place, cause, fix)
        return found[0] if found else name

    def _key(self, word: str, place: Place, column: ColumnSpec) -> int | str:
        """A lookup's key, which may be a number."""
        lookup = self.vocabulary.program.lookups[column.of or ""]
        if lookup.key_type.kind == "id":
            key = self._choice(word, place, lookup.key_type)
            return key if key in lookup.rows else int(key)
        type_ = Type("id", lookup=lookup.name)
        if not self.vocabulary.choices(type_).find(word) and not any(map(str.isalpha, word)):
            word = str(read_number(word, place))
        return int(self._choice(word, place, type_))

    def _choice(self, word: str, place: Place, type_: Type) -> str:
        names = self.vocabulary.choices(type_)
        found = names.find(word)
        if len(found) == 1:
            return found[0]
        if found:
            raise failure(place, f"{quoted(word)} is ambiguous.", f"Write {' or '.join(found)}.")
        fix = names.suggestion(word) or one_of(names.ids)
        if "," in word and all(names.find(part.strip()) for part in word.split(",")):
            fix = "Give one choice. In a list, part the items with ; and not with commas."
        raise Failure(Problem(place, f"{quoted(word)} is not a choice here.", fix, unknown=word))


def _read_dice(word: str, place: Place) -> str:
    text = re.sub(DASH, "-", read_text(word, place))
    try:
        parse_sum(text)
    except RuleError as fault:
        raise failure(place, fault.cause, fault.fix) from None
    return text
