"""A character, or an entry of a kind: what is written, what follows, and the limits it breaks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from rules.kinds import Entry as Entry
from rules.tree import Formula, Row, Scope
from rules.values import Value

if TYPE_CHECKING:
    from rules.engine import Rules

_BLANKS = (None, "")


@dataclass(frozen=True)
class Breach:
    """A limit that does not hold; for a row's limit, in which list and row (from 0)."""

    limit: str
    field: str | None = None
    row: int | None = None


class Character:
    """`entries` holds well-typed values by field id; one under a derived id overrides it."""

    def __init__(self, rules: "Rules", entries: Mapping[str, Entry]) -> None:
        self.rules = rules
        self.entries = entries
        self._derived: dict[str, Value | None] = {}
        self._rows: dict[str, list[Row]] = {}

    @property
    def name(self) -> str:
        return str(self.entries.get("name") or "")

    @property
    def overrides(self) -> dict[str, Value | None]:
        """The derived values that were set by hand."""
        names = self.rules.program.character.derived
        return {name: self.value(name) for name in names if self.entries.get(name) not in _BLANKS}

    @property
    def derived(self) -> dict[str, Value | None]:
        return {name: self.value(name) for name in self.rules.program.character.derived}

    def value(self, name: str) -> Value | None:
        """A single field, with its default, or a derived value. None is a blank."""
        entry = self.entries.get(name)
        if isinstance(entry, int | str | Fraction) and entry not in _BLANKS:
            return entry
        if name in self.rules.program.fields:
            return self.rules.program.fields[name].default
        if name not in self._derived:
            self._derived[name] = self.compute(self.rules.program.character.derived[name])
        return self._derived[name]

    def items(self, name: str) -> list[str]:
        """The texts of a list field."""
        return [item for item in self.listed(name) if isinstance(item, str)]

    def rows(self, name: str) -> Sequence[Row]:
        """A list's rows, with defaults and derived columns. A text item is an empty row."""
        if name not in self._rows:
            written = ({} if isinstance(row, str) else row for row in self.listed(name))
            self._rows[name] = [self._new_row(name, row) for row in written]
        return self._rows[name]

    def compute(
        self, formula: Formula, row: Row | None = None, names: Mapping[str, Value] | None = None
    ) -> Value | None:
        return formula.value(Scope(self.rules, names or {}, self, row))

    def limits(self) -> Iterator[tuple[Breach, Formula]]:
        """Each limit with what its breach would be. A row's is given once for each row."""
        for part in self.rules.program.character_parts:
            indices = range(len(self.rows(part.rows))) if part.rows and part.limits else [None]
            for index in indices:
                for limit, formula in part.limits.items():
                    yield Breach(limit, part.rows, index), formula

    def row_of(self, breach: Breach) -> Row | None:
        return (
            self.rows(breach.field)[breach.row] if breach.field and breach.row is not None else None
        )

    def breaches(self) -> list[Breach]:
        """The limits that do not hold. For those that need a blank, see `verdicts`."""
        results = ((each, self.compute(rule, self.row_of(each))) for each, rule in self.limits())
        return [breach for breach, holds in results if holds is not None and not holds]

    def _new_row(self, field: str, written: Row) -> Row:
        return CharacterRow(self, field, written)

    def listed(self, name: str) -> Sequence[str | Row]:
        """A list's items or rows, as they were written."""
        entry = self.entries.get(name)
        return () if entry is None or isinstance(entry, int | str | Fraction) else entry


class CharacterRow(Mapping[str, Value | None]):
    """Derived columns are computed on demand, since they may read other rows."""

    def __init__(self, character: Character, field: str, written: Row) -> None:
        self._character, self._written = character, written
        self._columns = character.rules.program.fields[field].rows
        self._formulas = character.rules.program.rows[field].derived
        self._derived: dict[str, Value | None] = {}

    def __getitem__(self, name: str) -> Value | None:
        if name in self._columns:
            if (source := self._columns[name].source) and (entry := self._chosen(source)):
                return entry.value(name)
            written = self._written.get(name)
            return self._columns[name].default if written in _BLANKS else written
        if name not in self._derived:
            self._derived[name] = self._character.compute(self._formulas[name], self)
        return self._derived[name]

    def _chosen(self, column: str) -> Character | None:
        return self._character.rules.entry(self._columns[column].of or "", self[column])

    def __iter__(self) -> Iterator[str]:
        return iter([*self._columns, *self._formulas])

    def __len__(self) -> int:
        return len(self._columns) + len(self._formulas)
