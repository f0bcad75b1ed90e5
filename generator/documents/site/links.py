"""The links that depend on what else has been built: other languages, and downloads.

A page is written with empty slots for them, which are filled anew whenever the site changes.
"""

import re
from collections.abc import Sequence

from generator.documents.registry import PDFS
from generator.documents.site.addresses import address
from generator.documents.site.facts import BuiltEdition, Previews, SiteMap
from generator.documents.site.shared_templates import SharedTemplates

_SLOT = re.compile(r"<!--(languages|downloads|shelf)-->.*?<!--/\1-->", re.DOTALL)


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
            links = self._templates.render(f"site/{slot[1]}.html", self._edition.about, values)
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
