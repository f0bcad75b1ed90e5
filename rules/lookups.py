"""A lookup: ordered rows by key, each a single value or a set of columns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from rules.errors import RuleError, unknown_name
from rules.values import NUMBER, Scalar, Type, Value, common_type, plain, type_of

LETTER = "letter"


@dataclass(frozen=True, eq=False)
class Lookup:
    name: str
    rows: Mapping[int | str, Mapping[str, Scalar] | Scalar | None]

    @cached_property
    def columns(self) -> tuple[str, ...]:
        mappings = (row for row in self.rows.values() if isinstance(row, Mapping))
        return tuple(dict.fromkeys(column for row in mappings for column in row))

    @cached_property
    def key_type(self) -> Type:
        if all(isinstance(key, int) for key in self.rows):
            return NUMBER
        return Type("id", frozenset(map(str, self.rows)), lookup=self.name)

    def cell_type(self, keys: Iterable[int | str], columns: Iterable[str | None]) -> Type:
        wanted = list(columns)
        return common_type(type_of(self.cell(key, column)) for key in keys for column in wanted)

    def cell(self, key: Value, column: Value | None = None) -> Scalar | None:
        """The value at `key` and `column`, or None where the lookup leaves it blank."""
        row = self.rows[self.key(key)]
        if column is not None and column not in self.columns:
            raise unknown_name(
                f'The lookup {self.name} has no column "{column}".', column, self.columns
            )
        return row.get(str(column)) if isinstance(row, Mapping) else row

    def key(self, key: Value) -> int | str:
        if isinstance(key, bool):
            # YAML's keys true and false are stored as ids; elsewhere true counts as 1.
            found: Value = plain(key) if plain(key) in self.rows else int(key)
        else:
            found = key
        if isinstance(found, int | str) and found in self.rows:
            return found
        raise unknown_name(f'The lookup {self.name} has no row "{plain(key)}".', key, self.rows)

    @cached_property
    def letters(self) -> tuple[Scalar | None, ...]:
        return tuple(self.cell(key, LETTER) for key in self.rows)

    def steps(self, code: Value, key: Value) -> int:
        """How many of a code's letters stand at or before the row `key`; negative after a minus."""
        text = plain(code).replace("−", "-")
        letters = text.removeprefix("-")
        for letter in letters:
            if letter not in self.letters:
                raise RuleError(
                    f'The code "{code}" has the letter "{letter}", which no row of '
                    f"{self.name} has.",
                    f"Use {', '.join(str(each) for each in self.letters if each)}.",
                )
        reached = self.letters[: list(self.rows).index(self.key(key)) + 1]
        count = sum(letter in reached for letter in letters)
        return -count if text.startswith("-") else count
