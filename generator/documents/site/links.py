"""What depends on all else that has been built: the home page, other languages, and downloads.

A page is written with empty slots for such links, which are filled anew whenever the site changes.
"""

import re
from collections.abc import Sequence

from generator.documents.registry import DOWNLOADS
from generator.documents.site.facts import (
    BuiltEdition,
    Previews,
    SharedTemplates,
    address,
    as_json,
    by_game,
)
from generator.documents.site.search_index import INDEX_FILE, with_downloads
from generator.documents.site.theme import glowing, icon_url
from generator.documents.site.twins import Twins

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
        self._twins = [
            (other.about, Twins(edition.site, other.site))
            for other in editions
            if other.about.game == edition.about.game and other is not edition
            if edition.site and other.site
        ]
        about = edition.about
        paths = {pdf.name: f"site/{about.folder}/{pdf.name}.pdf" for pdf in DOWNLOADS}
        self._downloads = {
            name: {"name": name, "saved_as": about.download_name(name), "preview": previews(path)}
            for name, path in paths.items()
            if path in edition.files
        }

    @staticmethod
    def has_links(path: str) -> bool:
        return path.endswith((".html", INDEX_FILE))

    def linked(self, path: str, page: str) -> str:
        if path.endswith(INDEX_FILE):
            return with_downloads(page, self._edition.about, self._downloads)
        languages = self._languages(path.rpartition("/")[2])
        values = {"downloads": list(self._downloads.values()), "languages": languages}

        def fill(slot: re.Match[str]) -> str:
            links = self._templates.page(f"site/{slot[1]}.html", self._edition.about, values)
            return f"<!--{slot[1]}-->{links.strip()}<!--/{slot[1]}-->"

        return _SLOT.sub(fill, page)

    def _languages(self, file: str) -> list[dict[str, object]]:
        return [
            {
                "code": other.language,
                "name": other.language_name,
                "href": address(f"../{other.language}/{twins.page(file)}"),
                "places": as_json(twins.places(file)),
            }
            for other, twins in self._twins
        ]


def home_page(editions: Sequence[BuiltEdition], templates: SharedTemplates) -> str:
    """It is in the language of the first edition, whose styles and scripts it borrows."""
    games = by_game(editions)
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
