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
        return [item for item in self._listed(name) if isinstance(item, str)]

    def rows(self, name: str) -> Sequence[Row]:
        """A list's rows, with defaults and derived columns. A text item is an empty row."""
        if name not in self._rows:
            self._rows[name] = [
                _Row(self, name, {} if isinstance(row, str) else row) for row in self._listed(name)
            ]
        return self._rows[name]

    def compute(
        self, formula: Formula, row: Row | None = None, names: Mapping[str, Value] | None = None
    ) -> Value | None:
        return formula.value(Scope(self.rules, names or {}, self, row))

    def breaches(self) -> list[Breach]:
        """The limits that do not hold. One that needs a blank is silent."""
        found = []
        for part in self.rules.program.character_parts:
            field, limits = part.rows, part.limits
            rows = list(enumerate(self.rows(field))) if field and limits else [(None, None)]
            for index, row in rows:
                for limit, formula in limits.items():
                    holds = self.compute(formula, row)
                    if holds is not None and not holds:
                        found.append(Breach(limit, field, index))
        return found

    def _listed(self, name: str) -> Sequence[str | Row]:
        entry = self.entries.get(name)
        return () if entry is None or isinstance(entry, int | str | Fraction) else entry


class _Row(Mapping[str, Value | None]):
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
