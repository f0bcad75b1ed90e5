"""What the pages that span games and languages know of each, without loading a game."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup
from pydantic import BaseModel

from generator.files import GameFiles, Reader
from generator.problems import Problems
from generator.site.languages import language_name
from generator.typeset.press import Press
from generator.typeset.templates import Templates

_DOCUMENT_NAMES = ("handbook", "gm_handbook", "screen", "handouts", "sheet", "tables")


class About(BaseModel):
    """A game in one language. `position` is the language's among the game's."""

    game: str
    language: str
    position: int
    title: str
    subtitle: str
    accent: str
    words: dict[str, str]

    @classmethod
    def of(cls, press: Press) -> "About":
        words = press.words
        return cls(
            game=press.game.id,
            language=press.language,
            position=list(press.game.editions).index(press.language),
            title=words.title,
            subtitle=words.fill(words.labels.subtitle, words.place("subtitle")),
            accent=press.palette.accent,
            words={
                key: text
                for key, text in words.edition.interface.items()
                if key.startswith(("site_", "overview_")) or key in _DOCUMENT_NAMES
            },
        )

    @property
    def folder(self) -> str:
        return f"{self.game}/{self.language}"

    @property
    def language_name(self) -> str:
        return language_name(self.language)

    def ui(self, key: str, /, **values: object) -> str:
        # What an older Rulepress built may lack a word.
        template = self.words.get(key, "")
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), template)


class ChapterPage(BaseModel):
    """`id` is that of the chapter's heading."""

    file: str
    id: str


class SiteMap(BaseModel):
    """One edition's pages. `cover` is an address from their folder."""

    chapters: list[ChapterPage]
    tools: dict[str, str]
    cover: str
    has_cover_image: bool
    has_custom_styles: bool


@dataclass(frozen=True)
class Preview:
    """A PDF at a glance. `picture` is a `data:` URL of its first page; sizes are in points."""

    pages: int
    width: float
    height: float
    picture: str


@dataclass(frozen=True)
class BuiltEdition:
    """`files` are paths within the output folder."""

    about: About
    files: Sequence[str]
    site: SiteMap | None = None


Previews = Callable[[str], Preview | None]
"""For the path of a PDF. One that has been changed since it was built has no preview."""


class SharedTemplates:
    """Rulepress's own templates, for what belongs to no one game."""

    def __init__(self) -> None:
        self._templates = Templates(GameFiles([], Reader()), Problems(), {})

    def text(self, name: str) -> str:
        return self._templates.text(name)

    def render(self, name: str, about: About, values: Mapping[str, object]) -> Markup:
        """In the language of `about`."""
        return self._templates.render(name, ui=about.ui, language=about.language, **values)
