"""Some of a kind's entries, in order: filtered by a formula, sorted and grouped."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.game.character.wording import field_texts
from generator.game.model.game import Member
from generator.game.text.alphabets import Alphabet
from generator.game.text.references import UNBOUND, Bindings
from generator.game.text.words import Words
from rules.context import Context
from rules.errors import unknown_name
from rules.kinds import KindLookup
from rules.tree import Scope


@dataclass(frozen=True)
class EntryGroup:
    title: str
    members: list[Member]


def kind_lookup(words: Words, kind: str) -> KindLookup:
    kinds, lookup = words.system.spec.kinds, words.system.rules.program.lookups.get(kind)
    if not isinstance(lookup, KindLookup):
        fix = "" if kinds else "Declare it under `kinds` in system.yaml."
        raise unknown_name(f'There is no kind "{kind}".', kind, kinds, fix)
    return lookup


def named_entry(words: Words, kind: str, name: str) -> Member:
    """`name` may be in any of the game's languages."""
    key = kind_lookup(words, kind).key(name)
    return next(member for member in words.edition.entries[kind] if member.key == key)


def linked_entry(words: Words, link: str, likeliest: str = "") -> Member | None:
    """What a vault's [[folder/Wolf#Habits|the pack]] leads to. It tries `likeliest` first."""
    name = re.split(r"\\?\||#", link)[0].rpartition("/")[2].strip()
    for kind in sorted(words.edition.entries, key=lambda kind: kind != likeliest):
        if kind_lookup(words, kind).find(name):
            return named_entry(words, kind, name)
    return None


def matching(words: Words, kind: str, where: str, bindings: Bindings = UNBOUND) -> list[Member]:
    """In the order of their files. An entry that leaves blank what `where` needs does not match."""
    members = list(words.edition.entries[kind_lookup(words, kind).name])
    if not where:
        return members
    rules = words.of_kind(kind).system.rules
    # An entry's own fields come before a chapter's names.
    own = {*rules.program.fields, *rules.program.character.derived}
    names = {name: each for name, each in bindings.names.items() if name not in own}
    context = Context({name: each.type for name, each in names.items()}, character=True)
    condition = rules.program.condition(where, context, ())
    values = {name: each.value for name, each in names.items()}
    return [each for each in members if condition.value(Scope(rules, values, each.character))]


def sorted_by(words: Words, members: Sequence[Member], ids: Sequence[str]) -> list[Member]:
    """`words` are their kind's. An id after a minus sorts downwards. Blanks come last."""
    result = list(members)
    for written in reversed(ids):
        id_ = known_field(words, written.lstrip("-−"))
        keyed = [(sort_key(words, member, id_), member) for member in result]
        filled = [pair for pair in keyed if pair[0] is not None]
        filled.sort(key=lambda pair: pair[0], reverse=id_ != written)
        result = [member for _, member in filled] + [m for key, m in keyed if key is None]
    return result


def grouped_by(words: Words, members: Sequence[Member], id_: str) -> list[EntryGroup]:
    """By a list, an entry is in the group of each of its items."""
    program, alphabet = words.system.rules.program, Alphabet(words.language)
    is_list = known_field(words, id_) in program.fields and program.fields[id_].type in (
        "list",
        "rows",
    )
    kind = "text" if is_list else program.value_type(id_).kind
    name, groups = words.name("fields", id_), dict[str, EntryGroup]()
    blanks = EntryGroup(words.ui("other_entries"), [])
    for member in members if is_list else sorted_by(words, members, [id_]):
        texts = {text.casefold(): text for text in field_texts(words, member.character, id_)}
        for key, text in texts.items():
            title = text[:1].upper() + text[1:]
            if kind not in ("id", "text"):
                title = f"{name}: {text}" if kind == "boolean" else f"{name} {text}"
            groups.setdefault(key, EntryGroup(title, [])).members.append(member)
        if not texts:
            blanks.members.append(member)
    keys = sorted(groups, key=alphabet.sort_key) if is_list else groups
    return [*(groups[key] for key in keys), *([blanks] if blanks.members else [])]


def sort_key(words: Words, member: Member, id_: str) -> Any:
    """A lookup's rows sort in their own order, and dice by their mean. None is a blank."""
    character = member.character
    program, texts = character.rules.program, field_texts(words, character, id_)
    field = program.fields.get(id_)
    if not texts:
        return None
    if field and field.type == "dice":
        return character.rules.value("mean(roll)", roll=str(character.value(id_)))
    if not field or field.type not in ("list", "rows"):
        value, type_ = character.value(id_), program.value_type(id_)
        if type_.kind != "any" and not type_.is_word:
            return value
        if rows := character.rules.spec.lookups.get(type_.lookup or ""):
            return next((place for place, key in enumerate(rows) if key == value), len(rows))
    # Room 2 comes before Room 10.
    padded = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(15), ", ".join(texts))
    return Alphabet(words.language).sort_key(padded)


def known_field(words: Words, id_: str) -> str:
    program = words.system.rules.program
    if id_ not in (known := [*program.fields, *program.character.derived]):
        raise unknown_name(f'The {program.kind} have no field "{id_}".', id_, known)
    return id_
