"""Whom the planner offers. Of each, only a name and the values that the fight reads are given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby

from generator.documents.site.tools.fight_script import path_text
from generator.documents.site.tools.wording import Facts
from generator.game.fights.cast import Cast
from generator.game.fights.roles import FOES, Role, qualified
from generator.game.fights.wording import FightWords
from generator.game.text import fallbacks
from generator.game.text.lookups import lookup_heading
from rules.errors import RuleError
from rules.fight_plan import STANDING_FACTS
from rules.fights.fighters import Group, enlisted
from rules.kinds import CHARACTER
from rules.values import Value


class OfferedCast:
    """`cast` is the players', and so are the rules behind `wording`."""

    def __init__(self, cast: Cast, wording: FightWords) -> None:
        self._cast, self._plan, self._words = cast, wording.plan, wording.words
        foes = (role for role in cast.roles if role.source == FOES)
        self._foes = [role for role in foes if role.group.sort in self._plan.sorts]
        self._ids = dict(_ids([*cast.party, *self._foes]))

    def samples(self) -> list[Facts]:
        return [self._fighter(role) for role in self._cast.party]

    def shelves(self) -> list[Facts]:
        """The foes, by their sorts."""
        return [
            {"title": self._title(sort), "fighters": [self._fighter(role) for role in roles]}
            for sort, roles in groupby(self._foes, lambda role: role.group.sort)
        ]

    def can_duel(self) -> bool:
        """Whether a character has all that a foe may need. In some games only foes have health."""
        plan = self._plan
        needed = {name for each in plan.start.values() for name in each.reads}
        needed |= {*plan.names} - plan.start.keys()
        has_all = needed <= {*plan.sorts[CHARACTER].types, *STANDING_FACTS}
        return has_all or any(role.group.sort == CHARACTER for role in self._foes)

    def encounters(self) -> list[Facts]:
        """Those of the book's own that can be set up with the planner's controls."""
        lookup, found = self._plan.spec.encounters or "", list[Facts]()
        for key in map(str, self._words.system.spec.lookups.get(lookup, ())):
            # One that names somebody whom the planner does not offer is left out.
            with suppress(RuleError, KeyError):
                encounter = self._cast.encounter([key])
                are_samples = all(
                    hero.count == 1 and self._cast.role_of(hero) in self._cast.party
                    for hero in encounter.heroes
                )
                if are_samples and self._cast.ready_encounter(key):
                    sides: Facts = {
                        "heroes": [self._id(hero) for hero in encounter.heroes],
                        "foes": self._rows(encounter.foes),
                        "targets": encounter.targets,
                    }
                    found.append({"name": self._words.name("lookups", lookup, key), **sides})
        return found

    def _id(self, group: Group) -> str:
        return self._ids[self._cast.role_of(group)]

    def _rows(self, foes: Sequence[Group]) -> list[Facts]:
        """Like squads that stand next to each other share a row."""
        units = (
            (self._id(group), size)
            for group in foes
            for size in (
                [group.count] if self._plan.sorts[group.sort].is_squad else [1] * group.count
            )
        )
        return [{"id": id_, "count": len([*same]), "size": n} for (id_, n), same in groupby(units)]

    def _title(self, sort: str) -> str:
        words = self._words
        return words.ui("planner_own_foes") if sort == CHARACTER else lookup_heading(words, sort)

    def _fighter(self, role: Role) -> Facts:
        group, names = role.group, self._plan.names
        facts: Facts = {
            "id": self._ids[role],
            "name": group.name,
            "also": sorted({*role.spellings} - {group.name, qualified(group)}),
            "isSquad": self._plan.sorts[group.sort].is_squad,
        }
        try:
            fighter = enlisted(self._words.system.rules, self._plan, group, is_hero=False)
        except RuleError as error:
            return facts | {"own": [], "fault": path_text(error.path)}
        gaps = [
            (name, self._gap(group, gap)) for name, gap in fighter.gaps.items() if name in names
        ]
        return facts | {"own": [_sent(fighter.values.get(name)) for name in names], "gaps": gaps}

    def _gap(self, group: Group, id_: str) -> Facts:
        is_entry = group.sort in self._words.system.spec.kinds
        words = self._words.of_kind(group.sort) if is_entry else self._words
        field = words.system.rules.program.fields.get(id_)
        return {
            "field": words.first_name(fallbacks.axis(id_)[::-1], id_),
            "isList": bool(field and field.type in ("list", "rows")),
        }


def _ids(roles: Sequence[Role]) -> Iterator[tuple[Role, str]]:
    """What stands for each in an address. It is the same in every language."""
    seen = Counter[str]()
    for role in roles:
        id_ = min(role.spellings) if role.group.sort == CHARACTER else qualified(role.group)
        seen[id_] += 1
        yield role, id_ if seen[id_] == 1 else f"{id_}~{seen[id_]}"


def _sent(value: Value | None) -> object:
    """A fraction goes as its digits, which may be too many for a number of JavaScript."""
    return str(value).split("/") if isinstance(value, Fraction) else value
