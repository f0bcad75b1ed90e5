"""A whole book to the files of a game that has no mechanics."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from generator.book.chapter_files import public
from generator.book.markup.book import slug, unnumbered
from generator.book.markup.nodes import plain_text
from generator.book.markup.parser import Parser
from generator.common.problems import Place, Problems
from generator.game.model.system import language_code
from generator.game.text.front_matter import hiding_settings
from generator.game.text.gm_marks import first_mark
from generator.pipelines.authoring.schemas import with_schemas
from generator.pipelines.authoring.starters import (
    interface_to_translate,
    quoted,
    starter_file,
    title_from_name,
)
from generator.pipelines.importer.boxes import with_own_boxes, without_boxes
from generator.pipelines.importer.dialects import plain_markdown, with_own_spellings
from generator.pipelines.importer.headings import as_book, as_chapter, parsed_heading
from generator.pipelines.importer.inline import Rewriter, literal
from generator.pipelines.importer.order import is_contents, reading_order, site_settings
from generator.pipelines.importer.pages import Page
from generator.pipelines.importer.pictures import Pictures
from generator.pipelines.importer.secrets import parsed, settled_marks
from generator.pipelines.importer.sources import Source
from generator.pipelines.importer.tables import with_captions, with_pipe_tables

_WORD = re.compile(r"[^\W\d_]+")
_CONTENTS_HEADING = {"summary", "table", "of", "contents", "содержание", "оглавление"}


def imported_book(path: Path, language: str | None, problems: Problems) -> dict[str, bytes]:
    source = Source(path, problems)
    order = _without_bare_contents(reading_order(source))
    first = next(iter(order))
    matter = first.matter if len(order) == 1 or first.is_opener else {}
    language = language or _language(first.matter, "".join(page.body for page in order))
    width = max(2, len(str(len(order))))
    names = {
        page: f"{number:0{width}}-{slug(_name(page, source))[:50]}.md"
        for number, page in enumerate(order, 1)
    }
    pictures, files, title = Pictures(source, problems), {}, title_from_name(source.name)
    for page, listed_title in order.items():
        text = _converted(page, source, Rewriter(page, source, names, pictures), problems)
        own_title = page.matter.get("title") or listed_title or _name(page, source)
        if len(order) == 1:
            heading, text = as_book(text, literal(own_title), "title" in matter)
        else:
            heading, text = as_chapter(text, literal(own_title))
        whole = f"{page.head}\n\n{text}" if page.head else text
        if page is first and _opens_in_secret(whole):
            matter = {}  # The cover is not to tell what a secret page is called.
        elif page is first and (len(order) == 1 or page.is_opener):
            words = " ".join(plain_text([parsed_heading(heading)]).split())
            title = matter.get("title") or words or title
        files[f"{language}/chapters/{names[page]}"] = whole.encode()
    site = site_settings(source)
    authors = site.get("author") or matter.get("author") or matter.get("authors", "")
    labels = starter_file(
        "book/labels.yaml",
        title=quoted(site.get("name") or title),
        subtitle=quoted(matter.get("subtitle") or (matter | site).get("description", "")),
        credits=quoted(authors.strip("[]").replace('"', "")),
    )
    settings = {
        "system.yaml": starter_file("book/system.yaml", languages=language),
        "layout.yaml": starter_file("book/layout.yaml"),
        f"{language}/labels.yaml": labels + interface_to_translate(language),
    }
    return files | with_schemas(settings) | pictures.files


def _converted(page: Page, source: Source, rewriter: Rewriter, problems: Problems) -> str:
    plain = plain_markdown(page, source, problems)
    for boxed in (with_own_boxes, without_boxes):
        lines = with_captions(with_own_spellings(with_pipe_tables(boxed(plain)), page, source))
        text, faults = rewriter.rewritten(lines), Problems()
        with faults.collecting():
            Parser("“”", faults).blocks(text, Place(page.file))
        # A secret is never let out for the sake of a build: that will name the line to mend.
        if not faults.errors or re.search(r"::: gm\b", text):
            break
        cause = "The boxes of this page do not nest, so their marks are printed as text."
        problems.warning(Place(page.file), cause, "Close each where it was opened.")
    return settled_marks(text, lines, page, problems)


def _opens_in_secret(text: str) -> bool:
    is_marked = first_mark(text) or hiding_settings(text)
    return bool(is_marked) and not public(parsed(text)[:1])


def _without_bare_contents(order: Mapping[Page, str]) -> dict[Page, str]:
    """The handbook makes its own table of contents, so one is kept only for words of its own."""
    others = {page: title for page, title in order.items() if not is_contents(page)}
    known = _words(" ".join(page.body for page in others)) | _CONTENTS_HEADING
    known |= _words(" ".join(title for page, title in others.items() if "# " not in page.body))
    return {
        page: title
        for page, title in order.items()
        if page.body.strip() or page.matter.get("title")
        if page in others or not others or _words(re.sub(r"\]\([^()]*\)", "", page.body)) - known
    }


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _name(page: Page, source: Source) -> str:
    """What a page is called by its path. An index is called after its folder."""
    folder = posixpath.basename(posixpath.dirname(page.path)) or source.root.name
    name = folder if page.is_opener else page.stem
    return title_from_name(unnumbered(name))


def _language(matter: Mapping[str, str], text: str) -> str:
    try:
        return language_code(matter.get("lang") or matter.get("language", "")).split("-")[0]
    except ValueError:
        prose = re.sub(r"\]\([^()]*\)|<[^<>]*>", "", text)
        cyrillic, latin = (len(re.findall(s, prose, re.I)) for s in ("[а-яё]", "[a-z]"))
        return "ru" if cyrillic > latin else "en"
