"""All who can be named for a fight: characters, the entries of kinds, and the rows of lookups."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.common.problems import Place, Problems
from generator.game.model.game import Game, Member
from generator.game.secrets import GamePart
from generator.game.text.words import Words
from rules.fights.fighters import Group, fight_plan
from rules.kinds import CHARACTER, loosely
from rules.lookups import Lookup

# Of two that answer to a name, the one from the earlier source is meant.
GIVEN, FOES, SAMPLES, REPLACED, PEACEFUL = range(5)


@dataclass(frozen=True)
class ReadyMade:
    """The roster.yaml, or the foes.yaml, of a game or of one of its parents, by language."""

    are_heroes: bool
    members: Mapping[str, Sequence[Member]]


@dataclass(frozen=True, eq=False)
class Role:
    """One who can be named. `parts` are what would make it a secret; a row has no `member`."""

    group: Group
    spellings: Sequence[str]
    source: int
    place: Place
    parts: frozenset[GamePart] = frozenset()
    member: Member | None = None


def all_roles(game: Game, language: str, ready_made: Sequence[ReadyMade]) -> list[Role]:
    """`game` has all its secrets. `ready_made` comes newest first."""
    fighting, roles = fight_plan(game.rules).sorts, list[Role]()
    for source, are_heroes in ((FOES, False), (SAMPLES, True)):
        files = [each.members for each in ready_made if each.are_heroes == are_heroes]
        current = next((members for members in files if language in members), None)
        for members in files:
            roles += _characters(members, language, source if members is current else REPLACED)
    for kind in game.spec.kinds:
        entries = {code: each.entries.get(kind, ()) for code, each in game.editions.items()}
        roles += _characters(entries, language, FOES if kind in fighting else PEACEFUL)
    for sort in fighting.values():
        roles += _rows(game, language, sort.lookup) if sort.lookup else ()
    # Of a parent's and a grandparent's namesakes, the later stands.
    replaced = {role.group.name: role for role in reversed(roles) if role.source == REPLACED}
    return [role for role in roles if role.source != REPLACED or replaced[role.group.name] is role]


def _characters(members: Mapping[str, Sequence[Member]], language: str, source: int) -> list[Role]:
    """One role for each character, however many languages it is written in."""
    twins: dict[object, dict[str, Member]] = {}
    keys = [{loosely(member.key) for member in own} for own in members.values()]
    # Files that do not say what they translate are taken to keep one order.
    is_parallel = len(set(map(len, keys))) == 1 and any(own != keys[0] for own in keys)
    for code, own in members.items():
        seen = Counter[str]()
        for number, member in enumerate(own):
            seen[key := loosely(member.key)] += 1
            twins.setdefault(number if is_parallel else (key, seen[key]), {})[code] = member
    roles = []
    for same in twins.values():
        member = same.get(language) or next(iter(same.values()))
        group = _group(member)
        names = list(dict.fromkeys(each.character.name for each in (member, *same.values())))
        parts: set[GamePart] = {("characters", name) for name in names}
        if group.sort != CHARACTER:
            names, parts = [*names, qualified(group)], {("lookups", group.sort, member.key)}
        rank = source if language in same else REPLACED
        roles.append(Role(group, names, rank, member.place, frozenset(parts), member))
    return roles


def _group(member: Member) -> Group:
    character = member.character
    return Group(character.name, character.entries, character.rules.program.kind, member.key)


def given_role(member: Member) -> Role:
    return Role(_group(member), [member.character.name], GIVEN, member.place, member=member)


def _rows(game: Game, language: str, lookup: Lookup) -> Iterator[Role]:
    words = Words(game, game.editions[language], Problems())
    for key, row in lookup.rows.items():
        part = ("lookups", lookup.name, str(key))
        group = Group(words.name(*part), dict(row) if isinstance(row, Mapping) else {}, *part[1:])
        spellings = [group.name, *row_spellings(game, *part[1:]), qualified(group)]
        yield Role(group, spellings, FOES, game.places.at(*part), frozenset([part, part[:2]]))


def row_spellings(game: Game, lookup: str, key: str) -> list[str]:
    labels = (each.labels.lookups.get(lookup, {}).get(key) for each in game.editions.values())
    names = (name for label in labels if label for name in (label.name, *label.also))
    return [*filter(None, names), key]


def qualified(group: Group) -> str:
    return f"{group.sort}.{group.key}"
