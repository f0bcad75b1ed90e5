"""Which fighter a typed name means."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from generator.game.fights.names import Inflections, split_count, words_of
from generator.game.fights.roles import FOES, GIVEN, Role, qualified
from rules.errors import RuleError, suggest
from rules.fights.fighters import Group

# A book names the same foes in many of its figures, and stemming all the names is slow.
_inflections = lru_cache(maxsize=64)(Inflections)


class Finder:
    def __init__(
        self,
        roles: Sequence[Role],
        languages: Iterable[str],
        numerals: Mapping[str, int],
        noun: str,
    ) -> None:
        self._roles, self._languages, self._numerals, self._noun = roles, languages, numerals, noun
        self._names = [(role, words_of(each)) for role in roles for each in role.spellings]

    def is_whole_name(self, text: str) -> bool:
        counted = split_count(text, self._numerals)
        return bool(self._exactly(text) or (counted and self._exactly(counted[1])))

    def is_one_name(self, words: Sequence[str]) -> bool:
        """Together they are a fighter's name, and they are not each one."""
        return bool(self._exactly(" ".join(words))) and not all(map(self._exactly, words))

    def groups(self, text: str) -> list[Group]:
        """Several for `2 x 4 watchmen`, which is two squads of four."""
        outer = None if self._exactly(text) else split_count(text, self._numerals)
        if outer and not self._exactly(outer[1]) and split_count(outer[1], self._numerals):
            return [self._group(outer[1])] * outer[0]
        return [self._group(text)]

    def _group(self, text: str) -> Group:
        """A name may start with a number, as "7 Sisters" does."""
        count, name = 1, text
        if not self._exactly(text):
            count, name = split_count(text, self._numerals) or (count, name)
        found = self._exactly(name) or self._loosely(name)
        if not found:
            cause = f'There is no {self._noun} "{name[:60]}".'
            raise RuleError(cause, self.choices(name), unknown=name)
        first = min(role.source for role in found)
        meant, *others = (role.group for role in found if role.source == first)
        if others:
            groups = [meant, *others]
            is_alike = len({each.name for each in groups}) < len(groups)
            names = [f"{g.sort}.{g.key}" if is_alike and g.key else g.name for g in groups]
            fix = f"Write one of: {', '.join(names[:12])}."
            if len(set(names)) == 1:
                fix = "Give them different names."
            raise RuleError(f'"{name}" could mean more than one {self._noun}.', fix)
        return meant.times(count)

    def choices(self, name: str) -> str:
        last = FOES if self._noun == "foe" else GIVEN
        usual = [role.group.name for role in self._roles if role.source <= last]
        spellings = (each for role in self._roles for each in role.spellings if "." not in each)
        fallback = suggest("", usual) if usual else "Give a file of them with --foes."
        return suggest(name, spellings, fallback)

    def _exactly(self, name: str) -> list[Role]:
        typed = words_of(name)
        # Names of signs alone have no words, and are told apart as they are written.
        return self._where(lambda words: words == typed) if typed else self._named(name)

    def _named(self, name: str) -> list[Role]:
        return [role for role in self._roles if name in role.spellings]

    def _loosely(self, name: str) -> list[Role]:
        if not (typed := words_of(name)):
            return []
        every = frozenset([*typed, *(word for _, words in self._names for word in words)])
        forms = _inflections(every, tuple(self._languages))
        if whole := self._where(lambda words: forms.same(typed, words)):
            return whole
        return self._where(lambda words: forms.within(typed, words), with_sorts=False)

    def _where(
        self, fits: Callable[[tuple[str, ...]], bool], with_sorts: bool = True
    ) -> list[Role]:
        found = (
            role
            for role, words in self._names
            if fits(words) and (with_sorts or words != words_of(qualified(role.group)))
        )
        return list(dict.fromkeys(found))
