"""A game's heroes and foes, put into an encounter by what a GM has typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.game.fights.finder import Finder
from generator.game.fights.names import words_of
from generator.game.fights.roles import (
    FOES,
    GIVEN,
    SAMPLES,
    ReadyMade,
    Role,
    all_roles,
    given_role,
    row_spellings,
)
from generator.game.model.game import Game, Member
from generator.game.secrets import NO_SECRETS, GamePart, Secrets, is_secret
from generator.game.text.word_forms import folded
from rules import limits
from rules.errors import RuleError
from rules.fights.fighters import TARGETS, Encounter, Group, Targets
from rules.kinds import CHARACTER

_MOST_WORDS = 6


@dataclass(frozen=True)
class ReadyEncounter:
    """One of the book's own, which is the row `part`."""

    part: GamePart
    foes: str
    heroes: str
    targets: str


@dataclass(frozen=True, eq=False)
class Cast:
    """Names are understood in any of the game's languages, and given back in one.

    What cannot be found raises RuleError.
    """

    game: Game
    language: str
    roles: Sequence[Role]
    party: Sequence[Role]
    secrets: Secrets = NO_SECRETS

    @classmethod
    def of(cls, game: Game, language: str, ready_made: Sequence[ReadyMade]) -> "Cast":
        roles = all_roles(game, language, ready_made)
        return cls(game, language, roles, [role for role in roles if role.source == SAMPLES])

    @property
    def foes(self) -> list[Group]:
        """The game's own and any that were given, one of each: what a planner offers."""
        return [role.group for role in self.roles if role.source in (GIVEN, FOES)]

    def with_foes(self, members: Iterable[Member]) -> "Cast":
        """They come before any namesakes of the game's own."""
        return replace(self, roles=[*(given_role(each) for each in members), *self.roles])

    def with_party(self, members: Iterable[Member]) -> "Cast":
        """They fight in place of the sample heroes."""
        return replace(self, party=[given_role(each) for each in members])

    def without(self, secrets: Secrets) -> "Cast":
        def public(roles: Sequence[Role]) -> list[Role]:
            return [r for r in roles if not any(is_secret(part, secrets) for part in r.parts)]

        return replace(self, roles=public(self.roles), party=public(self.party), secrets=secrets)

    def role_of(self, group: Group) -> Role:
        return next(r for r in (*self.party, *self.roles) if r.group.entries is group.entries)

    def encounter(
        self, foes: Sequence[str], heroes: Sequence[str] = (), targets: str | None = None
    ) -> Encounter:
        """Each text may list several. One of `foes` may be an encounter of the book.

        That brings its own `targets`, and its own heroes unless the party is the GM's.
        """
        groups: list[Group] = []
        for text in foes:
            ready = self.ready_encounter(text)
            groups += self.foes_named(ready.foes if ready else text)
            if ready:
                targets = targets or ready.targets
                if ready.heroes and not heroes and not self._has_own_party:
                    heroes = [ready.heroes]
        return Encounter(self.heroes(heroes), groups, _sound_targets(targets or "spread"))

    def rejoined(self, words: Sequence[str]) -> list[str]:
        """A command's arguments, with each name whole again that was typed without its quotes."""
        finder = Finder(self.roles, self.game.editions, self._numerals, "foe")
        names: list[str] = []
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + _MOST_WORDS), start + 1, -1)
            end = next((e for e in ends if finder.is_one_name(words[start:e])), start + 1)
            if names and names[-1].isdecimal() and not finder.is_whole_name(names[-1]):
                names[-1] += f" {' '.join(words[start:end])}"
            else:
                names.append(" ".join(words[start:end]))
            start = end
        return names

    def foes_named(self, text: str) -> list[Group]:
        return self._listed(text, self.roles, "foe")

    def heroes(self, names: Sequence[str] = ()) -> list[Group]:
        """In the roster's order; with no names, the whole party."""
        if not names and not self.party:
            fix = f"Give a roster with --roster, or write {self.language}/roster.yaml."
            raise RuleError("There are no heroes to fight.", fix)
        if not names:
            return [role.group for role in self.party]
        characters = [role for role in self.roles if role.group.sort == CHARACTER]
        roles = self.party if self._has_own_party else characters
        # A name that fits a hero and a foe means the hero here.
        roles = [replace(r, source=GIVEN) if r in self.party else r for r in roles]
        chosen = [group for text in names for group in self._listed(text, roles, "hero")]
        # One who is named twice fights once, but `2 Tamsin` is two of her.
        counts = {id(group.entries): group.count for group in chosen}
        ordered = sorted(roles, key=lambda role: role.source)
        return [r.group.times(counts[n]) for r in ordered if (n := id(r.group.entries)) in counts]

    def ready_encounter(self, name: str) -> ReadyEncounter | None:
        """By its key or its label, unless a foe has that very name."""
        typed = words_of(name)
        is_foe = any(typed == words_of(each) for role in self.roles for each in role.spellings)
        return None if is_foe else self._encounters.get(typed)

    @property
    def _has_own_party(self) -> bool:
        return any(role.source == GIVEN for role in self.party)

    @cached_property
    def _encounters(self) -> dict[tuple[str, ...], ReadyEncounter]:
        lookup = (self.game.spec.fight and self.game.spec.fight.encounters) or ""
        found: dict[tuple[str, ...], ReadyEncounter] = {}
        for key, row in self.game.spec.lookups.get(lookup, {}).items():
            part = ("lookups", lookup, str(key))
            if isinstance(row, Mapping) and not is_secret(part, self.secrets):
                cells = (str(row.get(column, "")) for column in ("foes", "heroes", "targets"))
                ready = ReadyEncounter(part, *cells)
                found |= {words_of(each): ready for each in row_spellings(self.game, *part[1:])}
        return found

    def _listed(self, text: str, roles: Sequence[Role], noun: str) -> list[Group]:
        """A name may itself have a comma or an "and" in it, so the longest that fits is taken."""
        if len(text) > limits.FORMULA_LENGTH:
            cause = f"This list is longer than {limits.FORMULA_LENGTH:,} characters."
            raise RuleError(cause, "Give each name once, with a count before it.")
        joiners = "|".join(re.escape(each) for each in self._interface("fight_and"))
        parts = re.split(rf"(\s*[,;]\s*|\s\+\s|\s(?:{joiners})\s)", " ".join(text.split()))
        finder, groups, start = Finder(roles, self.game.editions, self._numerals, noun), [], 0
        while start < len(parts):
            # Names and what parts them come by turns, so these are spans of three names and two.
            spans = (end for end in (start + 5, start + 3) if end <= len(parts))
            ends = (end for end in spans if all(map(words_of, parts[start:end:2])))
            end = next(
                (e for e in ends if finder.is_whole_name("".join(parts[start:e]))), start + 1
            )
            if name := re.sub(rf"^(?:{joiners})\s", "", "".join(parts[start:end])).strip(" ."):
                groups += finder.groups(name)
            start = end + 1
        if not groups:
            raise RuleError(f"No {noun} is named here.", finder.choices(""))
        return groups

    @cached_property
    def _numerals(self) -> dict[str, int]:
        return {
            folded(word): number
            for listed in self._interface("fight_numerals")
            for number, words in enumerate(listed.split(","), 1)
            for word in words.split()
        }

    def _interface(self, key: str) -> list[str]:
        return [edition.interface[key] for edition in self.game.editions.values()]


def _sound_targets(word: str) -> Targets:
    for each in TARGETS:
        if word == each:
            return each
    raise RuleError(f'"{word[:60]}" is not a way to choose targets.', "Write spread or focus.")
