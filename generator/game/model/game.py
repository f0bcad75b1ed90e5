"""A loaded game, and the things that are read beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from generator.common.files import GameFiles
from generator.common.problems import Place, Places, Problem
from generator.game.model.labels import KindLabel, Labels
from generator.game.model.layout import Layout
from generator.game.model.system import SystemSpec
from generator.game.model.theme import Theme
from rules.characters import Character
from rules.engine import Rules
from rules.values import Scalar


@dataclass(frozen=True, eq=False)
class System:
    """A game's mechanics. `rules` has `overrides`, from --set, applied."""

    id: str
    files: GameFiles
    spec: SystemSpec
    places: Places
    rules: Rules
    overrides: Mapping[str, Scalar]
    slips: Sequence[Problem] = field(default=(), kw_only=True)
    """Warnings about how its YAML files are typed."""

    @property
    def folder(self) -> Path:
        return self.files.folders[0]

    @property
    def lineage(self) -> list[str]:
        """This game's id, then its parents'."""
        return [folder.name for folder in self.files.folders]


@dataclass(frozen=True, eq=False)
class Edition:
    """A game's words in one language. `borrowed` are the interface keys left in English.

    If the game has kinds, `entries` are theirs, and `rules` have those entries in this language.
    """

    language: str
    labels: Labels
    places: Places
    interface: Mapping[str, str]
    borrowed: frozenset[str]
    entries: Mapping[str, Sequence["Member"]] = field(default_factory=dict)
    rules: Rules | None = None

    def of_kind(self, kind: str) -> "Edition":
        """With that kind's labels over those of the characters' fields and limits."""
        own, labels = self.labels.kinds.get(kind, KindLabel()), self.labels
        names = {"fields": labels.fields | own.fields, "limits": labels.limits | own.limits}
        known = self.places.known
        places = {
            path[2:]: known[path] for path in known if path[:2] == ("kinds", kind) and path[3:]
        }
        return replace(
            self,
            labels=labels.model_copy(update=names),
            places=Places({**known, **places}),
            rules=self.rules and self.rules.of_kind(kind),
        )


@dataclass(frozen=True, eq=False)
class Game(System):
    layout: Layout
    layout_places: Places
    theme: Theme
    editions: Mapping[str, Edition]

    def of_kind(self, kind: str) -> "Game":
        """The same game, with that kind in the place of characters. Raises RuleError for none."""
        return self if kind == self.rules.program.kind else _of_kind(self, kind)


@lru_cache(maxsize=32)
def _of_kind(game: Game, kind: str) -> Game:
    editions = {language: each.of_kind(kind) for language, each in game.editions.items()}
    return replace(game, rules=game.rules.of_kind(kind), editions=editions)


@dataclass(frozen=True)
class Picture:
    """`address` is as it was written, at `place`, in a file that lies in `folder`."""

    address: str
    folder: Path
    place: Place


@dataclass(frozen=True)
class Member:
    """A character of a roster or an entry of a kind, and where it and its fields were written.

    `gm` is its mark, if it has one. An entry's `key` is the same in every language.
    """

    character: Character
    place: Place
    gm: bool | None = None
    key: str = ""
    picture: Picture | None = None
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)

    def texts(self) -> list[tuple[Place, str]]:
        """Each of its single texts, and where it is written. A GM's field is given its mark."""
        secret = [id_ for id_, field in self.character.rules.program.fields.items() if field.gm]
        return [
            (self.places.get(id_, self.place), f"::: gm\n{text}\n:::" if id_ in secret else text)
            for id_, text in self.character.entries.items()
            if isinstance(text, str)
        ]


@dataclass(frozen=True)
class Chapter:
    """`path` is within the game's folder; `file` is for messages."""

    path: str
    file: str
    text: str


@dataclass(frozen=True)
class Manuscript:
    """What a handbook is set from. `foes` are printed in it, but get no sheets."""

    chapters: Sequence[Chapter]
    samples: Sequence[Member] = ()
    foes: Sequence[Member] = ()
    parent: Game | None = None
    parent_chapters: Sequence[Chapter] = ()
    inherited_characters: Sequence[Member] = ()
    """Those of the parents' files that its own replace. A chapter can still name them."""

    @property
    def cast(self) -> list[Member]:
        """All the characters that a chapter can name."""
        own = [*self.foes, *self.samples]
        names = {member.character.name for member in own}
        return [*(m for m in self.inherited_characters if m.character.name not in names), *own]
