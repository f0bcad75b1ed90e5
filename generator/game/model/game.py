"""A loaded game, and the things that are read beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.common.files import GameFiles
from generator.common.problems import Place, Places, Problem
from generator.game.model.labels import Labels
from generator.game.model.layout import Layout
from generator.game.model.system import SystemSpec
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
    """A game's words in one language. `borrowed` are the interface keys left in English."""

    language: str
    labels: Labels
    places: Places
    interface: Mapping[str, str]
    borrowed: frozenset[str]


@dataclass(frozen=True, eq=False)
class Game(System):
    layout: Layout
    layout_places: Places
    editions: Mapping[str, Edition]


@dataclass(frozen=True)
class Member:
    """A character of a roster, where it was written, and its `gm` mark if it has one."""

    character: Character
    place: Place
    gm: bool | None = None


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
