"""What depends on all else that has been built: the home page, other languages, and downloads.

A page is written with empty slots for such links, which are filled anew whenever the site changes.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from generator.documents.registry import PDFS
from generator.documents.site.facts import BuiltEdition, Previews, SharedTemplates, SiteMap, address
from generator.documents.site.theme import glowing, icon_url

_SLOT = re.compile(r"<!--(languages|downloads|shelf)-->.*?<!--/\1-->", re.DOTALL)
_NEUTRAL = "#2b323b"


class Linker:
    """For the pages of `edition`, one of `editions`."""

    def __init__(
        self,
        edition: BuiltEdition,
        editions: Sequence[BuiltEdition],
        templates: SharedTemplates,
        previews: Previews,
    ) -> None:
        self._edition, self._templates = edition, templates
        self._siblings = [each for each in editions if each.about.game == edition.about.game]
        names = (pdf.name for pdf in PDFS if pdf.is_download)
        paths = {name: f"site/{edition.about.folder}/{name}.pdf" for name in names}
        self._downloads = [
            {"name": name, "preview": previews(path)}
            for name, path in paths.items()
            if path in edition.files
        ]

    def linked(self, file: str, page: str) -> str:
        values = {"downloads": self._downloads, "languages": self._languages(file)}

        def fill(slot: re.Match[str]) -> str:
            links = self._templates.page(f"site/{slot[1]}.html", self._edition.about, values)
            return f"<!--{slot[1]}-->{links.strip()}<!--/{slot[1]}-->"

        return _SLOT.sub(fill, page)

    def _languages(self, file: str) -> list[dict[str, object]]:
        here = self._edition
        return [
            {
                "code": other.about.language,
                "name": other.about.language_name,
                "href": address(f"../{other.about.language}/{twin(file, here.site, other.site)}"),
            }
            for other in self._siblings
            if other is not here and here.site and other.site
        ]


def twin(file: str, ours: SiteMap, theirs: SiteMap) -> str:
    """The same page in another language: by its name, its heading's id or its position."""
    files = [chapter.file for chapter in ours.chapters]
    others = [chapter.file for chapter in theirs.chapters]
    if file in others or file in theirs.tools:
        return file
    if file not in files:
        return "index.html"
    position = files.index(file)
    for chapter in theirs.chapters:
        if chapter.id == ours.chapters[position].id:
            return chapter.file
    is_parallel = len(files) == len(others) and others[position] not in files
    return others[position] if is_parallel else "index.html"


def home_page(editions: Sequence[BuiltEdition], templates: SharedTemplates) -> str:
    """It is in the language of the first edition, whose styles and scripts it borrows."""
    games = [list(run) for _, run in groupby(editions, lambda edition: edition.about.game)]
    first, is_alone = editions[0], len(games) == 1
    accent = first.about.accent if is_alone else _NEUTRAL
    values = {
        "games": games,
        "game_title": first.about.title if is_alone else first.about.ui("site_home"),
        "title": "",
        "subtitle": first.about.subtitle if is_alone else "",
        "credits": "",
        "accent": accent,
        "icon": icon_url(accent),
        "assets": address(f"{first.about.folder}/assets"),
        "indexes": [
            {"folder": address(f"{each.about.folder}/"), "name": each.about.title}
            for each in editions
        ],
        "has_custom_styles": is_alone and first.site and first.site.has_custom_styles,
        "scripts": (),
        "styles": (),
        "address": address,
        "glowing": glowing,
    }
    return templates.page("site/home.html", first.about, values)
