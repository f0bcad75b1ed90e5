"""Which of some characters' derived values differ between two games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.characters import Character, Entry
from rules.engine import Rules
from rules.values import Kind, Value, plain


@dataclass(frozen=True)
class DerivedChange:
    """`id` is such as "hp", or "skills.bonus" for the `row` (from 1) that is called `item`."""

    name: str
    id: str
    kind: Kind
    before: Value | None
    after: Value | None
    row: int | None = None
    item: str = ""


def derived_changes(
    old: Rules, new: Rules, entries: Mapping[str, Entry]
) -> Iterator[DerivedChange]:
    """Of the values that both games have. Raises RuleError if one cannot be computed."""
    before, after = Character(old, _understood(old, new, entries)), Character(new, entries)
    name, earlier = after.name, old.program
    for id_, formula in new.program.character.derived.items():
        if id_ in earlier.character.derived and before.value(id_) != after.value(id_):
            yield DerivedChange(name, id_, formula.type.kind, before.value(id_), after.value(id_))
    for field, part in new.program.rows.items():
        if field not in earlier.rows:
            continue
        columns = [id_ for id_ in part.derived if id_ in earlier.rows[field].derived]
        pairs = zip(before.rows(field), after.rows(field), strict=True)
        for number, (was, now) in enumerate(pairs, 1):
            for id_ in (each for each in columns if was[each] != now[each]):
                kind, item = part.derived[id_].type.kind, plain(next(iter(now.values())))
                yield DerivedChange(name, f"{field}.{id_}", kind, was[id_], now[id_], number, item)


def _understood(old: Rules, new: Rules, entries: Mapping[str, Entry]) -> dict[str, Entry]:
    """What is written in a field of another type is a blank to the old game."""

    def is_alike(*path: str) -> bool:
        return _type_of(old, *path) == _type_of(new, *path)

    kept: dict[str, Entry] = {id_: entry for id_, entry in entries.items() if is_alike(id_)}
    for field in kept.keys() & new.program.rows.keys():
        rows = kept[field]
        if isinstance(rows, list | tuple) and _type_of(new, field) == "rows":
            kept[field] = [{c: v for c, v in row.items() if is_alike(field, c)} for row in rows]
    return kept


def _type_of(rules: Rules, field: str, column: str = "") -> str | None:
    spec = rules.program.fields.get(field)
    found = spec.rows.get(column) if spec and column else spec
    return found.type if found else None
