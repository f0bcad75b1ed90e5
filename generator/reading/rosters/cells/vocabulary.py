"""Every name that a roster may use for a game's fields and choices, in any of its languages."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import islice

from generator.common.problems import Problems
from generator.game.model.game import Game
from generator.game.text.words import Words
from generator.reading.rosters.cells.records import MARKS, REMOVE, SYSTEM, FieldTarget
from generator.reading.rosters.cells.spelling import DASH, folded, without_hints
from rules.errors import nearest
from rules.kinds import CHARACTER
from rules.values import Type

# Web forms put a question before a field's name: "Stats [Fitness]", "Stats - Fitness".
_HEADER_PARTS = re.compile(rf"[()\[\]]|\s(?:{DASH}|[/>])\s|:\s")


class Names:
    """An exact id comes first, then ids and names in any spelling, then the lesser labels."""

    def __init__(self) -> None:
        self.ids: dict[str, None] = {}
        self._ranks: tuple[dict[str, list[str]], ...] = ({}, {})
        self._spellings: dict[str, str] = {}

    def add(self, id_: str, names: Iterable[str], lesser: Iterable[str]) -> None:
        self.ids[id_] = None
        for rank, spellings in zip(self._ranks, ([id_, *names], lesser), strict=True):
            for spelling in spellings:
                if (key := folded(spelling)) and id_ not in rank.setdefault(key, []):
                    rank[key].append(id_)
                    self._spellings.setdefault(key, spelling)

    def find(self, text: str) -> list[str]:
        """The ids that `text` may mean. More than one is an ambiguity."""
        if text in self.ids:
            return [text]
        key = folded(text)
        return self._ranks[0].get(key) or self._ranks[1].get(key, [])

    def is_full_name(self, text: str) -> bool:
        return folded(text) in self._ranks[0]

    def suggestion(self, text: str) -> str:
        """Empty if no name is near enough."""
        meant = nearest(folded(text), self._spellings)
        return f'Did you mean "{self._spellings[meant]}"?' if meant else ""


class Vocabulary:
    def __init__(self, game: Game) -> None:
        self.game, self.program = game, game.rules.program
        # Faulty labels are for `check` to report, not for each roster.
        self._words = [Words(game, edition, Problems()) for edition in game.editions.values()]
        self.is_of_characters = self.program.kind == CHARACTER
        self.noun = "character" if self.is_of_characters else "entry"
        option = "" if self.is_of_characters else f" --kind {self.program.kind}"
        self.listing_advice = f"`rulepress roster SYSTEM{option}` lists the fields."
        self._marks = {
            folded(spelling): mark
            for mark, key in MARKS.items()
            for spelling in (mark.field[1:-1], *self.interface(key))
            if mark != REMOVE or not self.is_of_characters
        }
        self.choices = cache(self._choices)
        self.fields = Names()
        self.lists = Names()
        self.columns: dict[str, Names] = {}
        for id_ in [*self.program.fields, *self.program.character.derived]:
            self.fields.add(id_, *self._labels("fields", id_))
        for id_, field in self.program.fields.items():
            if field.type in ("list", "rows"):
                names, lesser = self._labels("fields", id_)
                self.lists.add(id_, names, [*lesser, id_.removesuffix("s")])
                self.columns[id_] = Names()
            for column in [*field.rows, *field.derived]:
                self.columns[id_].add(column, *self._labels("fields", f"{id_}.{column}"))
        self.booleans = {
            folded(word): value
            for value, key in ((False, "no"), (True, "yes"))
            for word in [*self.interface(key), *self.interface(f"roster_{key}")]
        } | {"true": True, "false": False, "1": True, "0": False}

    def interface(self, key: str) -> list[str]:
        """The spellings that one of Rulepress's own labels lists, in every language."""
        return [part.strip() for words in self._words for part in words.ui(key).split(",")]

    def is_list_heading(self, key: str) -> bool:
        """Whether it is the key that a YAML or JSON file lists everything under."""
        kind = self.program.kind
        names = ["characters", *self.interface("roster_characters")]
        if not self.is_of_characters:
            names += [kind, *(words.name("kinds", kind) for words in self._words)]
        return folded(key) in map(folded, names)

    def means(self, key: str, text: str) -> bool:
        return folded(text) in map(folded, self.interface(key))

    def targets(self, header: str) -> list[FieldTarget]:
        """All that a header may mean."""
        if fields := self.fields.find(header):
            return [FieldTarget(field) for field in fields]
        for field, columns in self.columns.items():
            exact = re.fullmatch(rf"{field}_(\d{{1,6}})(?:_(\w+))?", header)
            if exact and (exact[2] is None or exact[2] in columns.ids):
                return [FieldTarget(field, int(exact[1]), exact[2])]
        text = folded(re.sub("[#№]", "", header))
        for digits in islice(re.finditer(r"(?<!\d)\d{1,6}(?!\d)", text), 2):
            if found := self._numbered(text[: digits.start()], text[digits.end() :]):
                return [FieldTarget(field, int(digits[0]), column) for field, column in found]
        if mark := self._marks.get(folded(header)):
            return [mark]
        return [SYSTEM] if self.means("roster_system", header) else []

    def readings(self, header: str) -> list[FieldTarget]:
        """What a column's header means, if need be without its hints or by a part of it."""
        plain = without_hints(header)
        if targets := self.targets(header) or (self.targets(plain) if plain != header else []):
            return targets
        parts = [part for part in map(str.strip, _HEADER_PARTS.split(plain)) if folded(part)]
        if len(parts) < 2:
            return []
        whole = self.targets(" ".join(parts)) or self.targets(" ".join(reversed(parts)))
        found = (each for part in parts for each in self.targets(part) if each not in MARKS)
        return whole or list(dict.fromkeys(found))

    def _choices(self, type_: Type) -> Names:
        names, lookup = Names(), self.program.lookups.get(type_.lookup or "")
        places = {str(key): index for index, key in enumerate(lookup.rows if lookup else ())}
        ids = type_.ids or places
        for id_ in sorted(ids, key=lambda each: (places.get(each, len(places)), each)):
            paths = (words.id_path(id_, type_) for words in self._words)
            names.add(id_, *self._labels(*next(filter(None, paths), ("fields", id_))))
        return names

    def _numbered(self, before: str, after: str) -> list[tuple[str, str | None]]:
        """Read "Skill 2", "Skill 2 level", "Skill level 2", "Level of skill 2" and "Level 2"."""
        if not after and (fields := self.lists.find(before)):
            return [(field, None) for field in fields]
        pairs = [(before, after)]
        if not after:
            halves = [(before[:cut], before[cut:]) for cut in range(1, min(len(before), 60))]
            pairs = halves + [(second.removeprefix("of"), first) for first, second in halves]
        found: list[tuple[str, str | None]] = [
            (field, column)
            for item, part in pairs
            for field in self.lists.find(item)
            for column in self.columns[field].find(part)
        ]
        if found or after:
            return list(dict.fromkeys(found))
        return [
            (field, column)
            for field, columns in self.columns.items()
            for column in columns.find(before)
            if column != "name"
        ]

    def _labels(self, *path: str) -> tuple[list[str], list[str]]:
        names, lesser = [], []
        for words in self._words:
            if label := words.label(*path):
                names.append(words.part("name", *path))
                lesser += [words.part("short", *path), *label.also]
        if path[0] == "fields" and path[-1].rpartition(".")[2] == "name":
            lesser += self.interface("roster_name")
        return names, lesser
