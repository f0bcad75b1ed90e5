"""A whole book to the files of a game that has no mechanics."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.book.markup.book import slug
from generator.common.problems import Place, Problems
from generator.game.model.system import language_code
from generator.pipelines.authoring.schemas import with_schemas
from generator.pipelines.authoring.starters import (
    interface_to_translate,
    quoted,
    starter_file,
    title_from_name,
)
from generator.pipelines.importer.catalogue import Catalogue
from generator.pipelines.importer.converter import Converter
from generator.pipelines.importer.destinations import Destinations
from generator.pipelines.importer.origin.account import FULL_ACCOUNT, Account
from generator.pipelines.importer.origin.order import is_ordered, reading_order, site_menu
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.site import SiteSettings, site_settings
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.selection import hidden_pages, printed_pages
from generator.pipelines.importer.shape.chapters import ChapterFile, chapter_files
from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.shape.outline import VAGUE_TITLE, folder_title, outline
from generator.pipelines.importer.spelling.headings import public_words, unboxed_headings
from generator.pipelines.importer.spelling.links import BookLinks


@dataclass(frozen=True)
class ImportedBook:
    """`files` are by their paths in the new game. `summary` tells the user what was done."""

    files: dict[str, bytes]
    summary: list[str]


def imported_book(path: Path, language: str | None, problems: Problems) -> ImportedBook:
    account = Account(Problems())
    source = Source(path, account.problems)
    site, menu = site_settings(source), site_menu(source)
    order = printed_pages(reading_order(source, menu), source, account)
    language = language or _language(next(iter(order)).matter, "".join(p.body for p in order))
    links = BookLinks(source, order, site.roots)
    converter, hidden = Converter(source, links, account), hidden_pages(order, menu, site, source)
    notes = {
        page: converter.note(
            page, title or _name(page, source), hidden.get(page, ""), len(order) == 1
        )
        for page, title in order.items()
    }
    cover = _cover(list(notes.values()), converter, site, source)

    root, catalogue = outline(notes, menu, source), Catalogue(source, converter, account, language)
    catalogue.take_stat_blocks(notes.values())
    catalogue.take_like_notes(root, cover["title"])
    chapters = chapter_files(root, cover["title"], is_ordered(order, menu))
    passages = [passage for chapter in chapters for passage in chapter.passages]
    destinations = Destinations(passages, catalogue.addresses, links.pending, account)
    destinations.settle_passages()

    files = {f"{language}/chapters/{name}": text for name, text in _chapter_texts(chapters)}
    files |= catalogue.files(
        lambda record, text: destinations.with_addresses(text, record.is_secret)
    )
    files |= _settings(cover, language, catalogue.settings()) | converter.pictures.files
    _count(chapters, len(notes), catalogue, len(converter.pictures.files), account)
    if full := account.in_full(source.root):
        files[FULL_ACCOUNT] = full.encode(errors="replace")
    problems.add(account.grouped())
    return ImportedBook(files, account.summary())


def _chapter_texts(chapters: Sequence[ChapterFile]) -> Iterator[tuple[str, bytes]]:
    width = max(2, len(str(len(chapters))))
    for number, chapter in enumerate(chapters, 1):
        yield f"{number:0{width}}-{slug(chapter.name)[:50]}.md", chapter.text().encode()


def _cover(
    notes: Sequence[ImportedNote], converter: Converter, site: SiteSettings, source: Source
) -> dict[str, str]:
    """Its `title`, `subtitle`, `credits` and `image`, of which none is a secret page's."""
    first, page = notes[0], notes[0].page
    speaks_for_book = (len(notes) == 1 or page.is_opener) and not first.has_secret_title
    speaks_for_book &= (
        len(notes) == 1
        or folder_title(source.name) == _name(page, source)
        or (posixpath.dirname(page.path) in ("", "docs", "content", "src"))
    )
    matter = page.matter if speaks_for_book else {}
    brew = converter.covers.get(page) if not first.has_secret_title else None
    words = {key: public_words(each) for key, each in brew.words.items()} if brew else {}
    own = [words.get("title"), matter.get("title"), speaks_for_book and public_words(first.title)]
    titles = [each for each in own if each and (len(notes) == 1 or not VAGUE_TITLE.fullmatch(each))]
    subtitles = (words.get("subtitle"), matter.get("subtitle"), site.description)
    authors = site.author or matter.get("author") or matter.get("authors", "")
    image = ""
    if brew and brew.picture:
        place = Place(page.file, brew.picture.number)
        image = converter.pictures.copy(brew.picture_address, page, place)
    return {
        "title": site.title or next(iter(titles), title_from_name(source.name)),
        "subtitle": next(filter(None, subtitles), matter.get("description", "")),
        "credits": authors.strip("[]").replace('"', ""),
        "image": image.removeprefix("../../") if image.startswith("../../") else "",
    }


def _settings(
    cover: Mapping[str, str], language: str, additions: Mapping[str, bytes]
) -> dict[str, bytes]:
    words = {key: quoted(cover[key]) for key in ("title", "subtitle", "credits")}
    picture = f"cover: {{image: {quoted(cover['image'])}}}"
    files = {
        "system.yaml": starter_file("book/system.yaml", languages=language),
        "layout.yaml": starter_file(
            "book/layout.yaml",
            cover=picture if cover["image"] else "# cover: {image: art/cover.jpg}",
        ),
        f"{language}/labels.yaml": starter_file("book/labels.yaml", **words),
    }
    files = {path: data + additions[path] for path, data in files.items()}
    files[f"{language}/labels.yaml"] += interface_to_translate(language)
    return with_schemas(files)


def _count(
    chapters: Sequence[ChapterFile],
    notes: int,
    catalogue: Catalogue,
    pictures: int,
    account: Account,
) -> None:
    headings = (h for each in chapters for h in unboxed_headings(each.text()) if h.level == 1)
    are_parts = [
        ".part" in each.text.rpartition("{")[2].replace("}", " ").split() for each in headings
    ]
    account.made("file", notes)
    account.made("part", sum(are_parts))
    account.made("chapter", len(are_parts) - sum(are_parts))
    for kind in catalogue.kinds:
        account.made(f"entry of {kind.name}", len(kind.records))
    account.made("picture", pictures)


def _name(page: Page, source: Source) -> str:
    """What a page is called by its path. An index is called after its folder."""
    folder = posixpath.basename(posixpath.dirname(page.path)) or source.root.name
    return folder_title(folder if page.is_opener else page.stem)


def _language(matter: Mapping[str, str], text: str) -> str:
    try:
        return language_code(matter.get("lang") or matter.get("language", "")).split("-")[0]
    except ValueError:
        prose = re.sub(r"\]\([^()]*\)|<[^<>]*>|(?m:^ *(?:- )?\w+:)", "", text)
        cyrillic, latin = (len(re.findall(s, prose, re.I)) for s in ("[а-яё]", "[a-z]"))
        return "ru" if cyrillic > latin else "en"
