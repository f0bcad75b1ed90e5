"""What a house rule does to its parent's kinds and their entries."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from generator.game.comparison.definitions import Verb
from rules import schema
from rules.characters import Character
from rules.engine import Rules
from rules.values import Value


@dataclass(frozen=True)
class EntryEdit:
    """An entry is "changed" if more than its single values differ, such as its long text."""

    verb: Verb
    kind: str
    key: str


@dataclass(frozen=True)
class NewEntryValue:
    kind: str
    key: str
    field: str
    before: Value | None
    after: Value | None


def entry_edits(
    old: Rules, new: Rules, as_seen: Callable[[Character, str], object] | None = None
) -> Iterator[EntryEdit]:
    """`as_seen` gives what the reader sees of an entry's field, if that is not all of it."""
    for kind in {**new.catalogue, **old.catalogue}:
        before, after = old.catalogue.get(kind, {}), new.catalogue.get(kind, {})
        yield from (EntryEdit("added", kind, key) for key in after if key not in before)
        for key, was, now in _kept(old, new, kind):
            single = _shared_values(old, new, kind)
            others = (id_ for id_ in {*was.entries, *now.entries} if id_ not in single)
            changed = [id_ for id_ in others if was.entries.get(id_) != now.entries.get(id_)]
            if any(not as_seen or as_seen(was, id_) != as_seen(now, id_) for id_ in changed):
                yield EntryEdit("changed", kind, key)
        yield from (EntryEdit("removed", kind, key) for key in before if key not in after)


def new_entry_values(old: Rules, new: Rules) -> Iterator[NewEntryValue]:
    """Derived ones too, so that a new constant or formula shows in the entries that it moves."""
    for kind in new.catalogue:
        for key, was, now in _kept(old, new, kind):
            for id_ in _shared_values(old, new, kind):
                if was.value(id_) != now.value(id_):
                    yield NewEntryValue(kind, key, id_, was.value(id_), now.value(id_))


def _kept(old: Rules, new: Rules, kind: str) -> Iterator[tuple[str, Character, Character]]:
    for key in new.catalogue.get(kind, ()):
        if (was := old.entry(kind, key)) and (now := new.entry(kind, key)):
            yield key, was, now


def _shared_values(old: Rules, new: Rules, kind: str) -> list[str]:
    earlier = schema.short_values(old.spec.kinds[kind])
    return [id_ for id_ in schema.short_values(new.spec.kinds[kind]) if id_ in earlier]
