"""The last step of a build: what depends on all that the output folder holds, old and new."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from generator.common.cache import Cache
from generator.common.files import digest
from generator.documents.registry import DOCUMENTS
from generator.documents.site.facts import (
    About,
    BuiltEdition,
    GmChapters,
    Preview,
    SharedTemplates,
    SiteMap,
)
from generator.documents.site.links import Linker, home_page
from generator.documents.site.offline import offline_files
from generator.documents.site.overview import overview_page, pdf_preview
from generator.pipelines.build.records import Record
from generator.pipelines.build.workshop import Workshop, stage


class _AlteredError(Exception):
    """A file is no longer as it was built."""


class Finisher:
    """`records` list only files that are in the output folder `out`, or staged for it."""

    def __init__(self, records: Mapping[str, Record], out: Path, workshop: Workshop) -> None:
        self._records, self._out, self._staging = records, out, workshop.staging
        self._digests = {path: d for record in records.values() for path, d in record.files.items()}
        self._cache = Cache(workshop.cache_folder, workshop.salt)
        self._templates = SharedTemplates()
        self._editions = _editions(records)
        self._sites = [edition for edition in self._editions if edition.site]

    def linked_records(self) -> dict[str, Record]:
        """The site's records that change when their pages are linked to all that there is now."""
        changed = {}
        for edition in self._sites:
            linker = Linker(edition, self._sites, self._templates, self._preview)
            name = f"{edition.about.folder}/site"
            record = self._records[name]
            files = {path: self._linked(path, linker) for path in record.files}
            if files != record.files:
                changed[name] = record.model_copy(update={"files": files})
                self._digests |= files
        return changed

    def front_pages(self) -> Record:
        pages = {}
        if self._editions:
            pages["index.html"] = overview_page(self._editions, self._templates, self._preview)
        if self._sites:
            pages["site/index.html"] = home_page(self._sites, self._templates)
            # Without it, GitHub Pages leaves out whatever starts with an underscore.
            pages["site/.nojekyll"] = ""
            digests = self._digests | {"site/index.html": digest(pages["site/index.html"].encode())}
            pages |= offline_files(self._sites, digests, self._templates)
        files = {path: stage(self._staging, page.encode()) for path, page in pages.items()}
        return Record(files=files, cache_entries=sorted(self._cache.used))

    def _linked(self, path: str, linker: Linker) -> str:
        """The digest of a file with its links."""
        with suppress(_AlteredError):
            if linker.has_links(path):
                page = self._read(path).decode()
                if (linked := linker.linked(path, page)) != page:
                    return stage(self._staging, linked.encode())
        return self._digests[path]

    def _preview(self, path: str, *, pictured: bool = True) -> Preview | None:
        with suppress(_AlteredError):
            return pdf_preview(self._digests[path], lambda: self._read(path), self._cache, pictured)
        return None

    def _read(self, path: str) -> bytes:
        wanted = self._digests[path]
        for file in (self._staging / wanted, self._out / path):
            if file.is_file() and digest(data := file.read_bytes()) == wanted:
                return data
        raise _AlteredError


def _editions(records: Mapping[str, Record]) -> list[BuiltEdition]:
    """By game, and then in the order of its languages."""
    found: dict[str, BuiltEdition] = {}
    for name, record in sorted(records.items()):
        # What an older Rulepress noted may not be understood.
        with suppress(KeyError, ValidationError):
            about = About.model_validate_json(record.facts["about"])
            known = found.get(about.folder, BuiltEdition(about, []))
            if f"site/{about.folder}/index.html" in record.files:
                site = SiteMap.model_validate_json(record.facts["site"])
                known = replace(known, about=about, site=site)
            if "gm_chapters" in record.facts:
                secret = GmChapters.model_validate_json(record.facts["gm_chapters"])
                known = replace(known, gm_chapters=secret.chapters)
            if DOCUMENTS[name.split("/")[2]].reads_roster and not record.from_roster:
                known = replace(known, samples=known.samples.union(record.files))
            found[about.folder] = replace(known, files=[*known.files, *record.files])
    return sorted((edition for edition in found.values() if edition.files), key=_order)


def _order(edition: BuiltEdition) -> tuple[str, bool, int]:
    # Tables are in no language, so they do not decide which one a page opens in.
    about = edition.about
    has_only_tables = all(path.startswith(f"{about.game}/tables/") for path in edition.files)
    return about.game, has_only_tables, about.position
