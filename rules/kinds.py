"""A game's kinds of thing as lookups, and the columns that a row takes from a chosen entry."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from rules import schema
from rules.errors import unknown_name
from rules.lookups import Lookup
from rules.values import Scalar, Type, Value, plain

CHARACTER = "character"

Single = Scalar | Fraction
Entry = Single | Sequence[str] | Sequence[Mapping[str, Single | None]] | None
# What is written down for each entry, by its kind and its key.
Catalogue = Mapping[str, Mapping[str, Mapping[str, Entry]]]
# The other names of entries, such as their translations, by kind, each with its entry's key.
Aliases = Mapping[str, Mapping[str, str]]


def loosely(name: str) -> str:
    """What `Giant Rat`, `giant_rat` and `giant-rat` have in common."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").replace("’", "'")
    return re.sub(r"[\s_-]+", " ", folded).strip()


@dataclass(frozen=True, eq=False)
class KindLookup(Lookup):
    """The keys of a kind's entries. Until they have been read, any key may be one."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    is_read: bool = True

    @cached_property
    def key_type(self) -> Type:
        ids = frozenset(map(str, self.rows)) if self.is_read else None
        return Type("id", ids or None, lookup=self.name)

    @cached_property
    def _loose_keys(self) -> dict[str, str]:
        names = {**self.aliases, **{str(key): str(key) for key in self.rows}}
        return {loosely(name): key for name, key in names.items() if key in self.rows}

    def find(self, name: str) -> str | None:
        """The key of the entry that has this name in some language."""
        return name if name in self.rows else self._loose_keys.get(loosely(name))

    def key(self, key: Value) -> str:
        found = self.find(plain(key)) if self.is_read else plain(key)
        if found is None:
            known = [*self.rows, *(name for name in self.aliases if self.find(name))]
            raise unknown_name(f'There is no "{plain(key)}" among the {self.name}.', key, known)
        return found


def declared_fields(spec: schema.RulesSpec, kind: str) -> dict[str, schema.CharacterField]:
    """With `name`, and with the type of each column that is taken `from` another kind."""
    fields = {"name": schema.CharacterField(type="text"), **kind_spec(spec, kind).fields}
    return {
        name: each.model_copy(update={"rows": {c: _typed(spec, each, c) for c in each.rows}})
        if any(column.source for column in each.rows.values())
        else each
        for name, each in fields.items()
    }


def kind_spec(spec: schema.RulesSpec, kind: str) -> schema.CharacterSpec:
    return spec.character if kind == CHARACTER else spec.kinds[kind]


def _typed(spec: schema.RulesSpec, rows: schema.CharacterField, name: str) -> schema.ColumnSpec:
    column = rows.rows[name]
    if not column.source or column.model_fields_set & {"type", "of"}:
        return column
    choice = rows.rows.get(column.source)
    kind = spec.kinds.get((choice and choice.of) or "")
    original = kind.fields.get(name) if kind else None
    if original is None:
        return column.model_copy(update={"type": "number"})
    return column.model_copy(update={"type": original.type, "of": original.of})
