"""A game joined with the entries of its kinds, in each of its languages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.game.model.game import Edition, Member
from rules.characters import Character
from rules.engine import Rules
from rules.kinds import Catalogue
from rules.schema import RulesSpec

# By language, then by kind.
Entries = Mapping[str, Mapping[str, Sequence[Member]]]


def rules_with_entries(spec: RulesSpec, entries: Entries) -> Rules:
    """Their texts are in the first language. Raises InvalidRules for a name that is no entry's."""
    aliases = {
        kind: {m.character.name: m.key for own in entries.values() for m in own.get(kind, ())}
        for kind in spec.kinds
    }
    return Rules(spec, _catalogue(next(iter(entries.values()))), aliases)


def with_entries(bare: Mapping[str, Edition], rules: Rules, entries: Entries) -> dict[str, Edition]:
    """`rules` are made from the same `entries`, which are then computed by them."""
    editions = {}
    for language, edition in bare.items():
        worded = rules.with_wording(_catalogue(entries[language]))
        members = {
            kind: [replace(each, character=_entry(worded, kind, each.key)) for each in own]
            for kind, own in entries[language].items()
        }
        editions[language] = replace(edition, entries=members, rules=worded if members else None)
    return editions


def _entry(rules: Rules, kind: str, key: str) -> Character:
    found = rules.entry(kind, key)
    assert found
    return found


def _catalogue(entries: Mapping[str, Sequence[Member]]) -> Catalogue:
    return {kind: {m.key: m.character.entries for m in own} for kind, own in entries.items()}
