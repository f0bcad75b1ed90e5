"""What the pages that span games and languages are made from, without loading a game."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol
from urllib.parse import quote

from markupsafe import Markup
from pydantic import BaseModel

from generator.common.files import GameFiles, Reader
from generator.common.problems import Problems
from generator.documents.registry import PDFS
from generator.game.text.languages import language_name
from generator.game.text.words import with_slots_filled
from generator.typesetting.press import Press
from generator.typesetting.templates import Templates

_DOCUMENT_NAMES = {"tables", *(pdf.title for pdf in PDFS)}


def address(path: str) -> str:
    """A path or an id for use in a link. Letters of any script stay readable."""
    return re.sub(r"[^\w/.:~-]", lambda found: quote(found[0], safe=""), path).replace(":", "%3A")


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class About(BaseModel):
    """A game in one language. `position` is the language's among the game's."""

    game: str
    language: str
    position: int
    title: str
    subtitle: str
    accent: str
    words: dict[str, str]
    has_secrets: bool = False

    @classmethod
    def of(cls, press: Press, has_secrets: bool = False) -> "About":
        words = press.words
        return cls(
            game=press.game.id,
            language=press.language,
            position=list(press.game.editions).index(press.language),
            title=words.title,
            subtitle=words.subtitle,
            accent=press.palette.accent,
            has_secrets=has_secrets,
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

    def download_name(self, document: str) -> str:
        """What a PDF is saved as, which tells it from another game's or language's."""
        return f"{self.game}-{self.language}-{document}.pdf"

    def ui(self, key: str, /, **values: object) -> str:
        # What an older Rulepress built may lack a word.
        return with_slots_filled(self.words.get(key, ""), values)


class Anchor(BaseModel):
    """A place on a page. `key` names it alike in every language, if anything does.

    `parent` is the id of the heading that it stands under, or "" for the chapter's own.
    """

    id: str
    kind: str
    key: str = ""
    parent: str = ""


class ChapterPage(BaseModel):
    """`id` is that of the chapter's heading."""

    file: str
    id: str
    anchors: list[Anchor] = []


class SiteMap(BaseModel):
    """One edition's pages. `tools` has the lists too. `cover` is an address from their folder."""

    chapters: list[ChapterPage]
    tools: dict[str, str]
    cover: str
    has_cover_image: bool
    has_custom_styles: bool


class GmChapter(BaseModel):
    """`kicker` is such as "Chapter 9". It has no `title` if that is a secret."""

    kicker: str
    title: str
    page: int


class GmChapters(BaseModel):
    chapters: list[GmChapter] = []


@dataclass(frozen=True)
class Preview:
    """A PDF at a glance, in points. `picture` is a `data:` URL of its first page, or empty."""

    pages: int
    width: float
    height: float
    picture: str


@dataclass(frozen=True)
class BuiltEdition:
    """`files` are paths within the output folder. Those in `samples` show sample characters."""

    about: About
    files: Sequence[str]
    site: SiteMap | None = None
    gm_chapters: Sequence[GmChapter] = ()
    samples: frozenset[str] = frozenset()


def by_game(editions: Iterable[BuiltEdition]) -> list[list[BuiltEdition]]:
    """`editions` are in the order of their games."""
    return [list(run) for _, run in groupby(editions, lambda edition: edition.about.game)]


class Previews(Protocol):
    def __call__(self, path: str, *, pictured: bool = True) -> Preview | None:
        """A PDF that has been changed since it was built has no preview."""


class SharedTemplates(Templates):
    """Rulepress's own templates, which no game can replace here."""

    def __init__(self) -> None:
        super().__init__(GameFiles([], Reader()), Problems(), {})

    def page(self, name: str, about: About, values: Mapping[str, object]) -> Markup:
        """In the language of `about`."""
        return self.render(name, ui=about.ui, language=about.language, **values)
