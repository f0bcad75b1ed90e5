"""A book's pages to notes, with one stock of links, pictures and stat blocks for them all."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from generator.book.chapter_files import is_chapter_heading, public
from generator.book.markup.nodes import directives
from generator.book.markup.parser import Parser
from generator.common.problems import Place, Problems
from generator.game.text.front_matter import hiding_settings
from generator.game.text.gm_marks import first_mark
from generator.pipelines.importer.brews.blocks import PAGE_BREAK
from generator.pipelines.importer.brews.covers import BrewCover
from generator.pipelines.importer.conversion import Conversion
from generator.pipelines.importer.entries.stat_blocks import PLACED_BLOCK, StatBlocks
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.spelling.dialects import without_foreign_classes
from generator.pipelines.importer.spelling.headings import (
    as_book,
    as_chapter,
    github_ids,
    headings_of,
    with_opening,
)
from generator.pipelines.importer.spelling.inline import Rewriter, literal
from generator.pipelines.importer.spelling.links import BookLinks
from generator.pipelines.importer.spelling.pictures import Pictures
from generator.pipelines.importer.spelling.secrets import parsed, settled_marks
from generator.reading.markdown.blocks import Line, numbered_lines
from generator.reading.markdown.boxes import with_own_boxes, without_boxes


class Converter:
    """`covers` has what each brew says of itself."""

    def __init__(self, source: Source, links: BookLinks, account: Account) -> None:
        self.pictures, self.stat_blocks = Pictures(source, account), StatBlocks(account)
        self.covers: dict[Page, BrewCover] = {}
        self._source, self._links, self._account = source, links, account

    def note(self, page: Page, name: str, hidden_by: str, is_whole_book: bool) -> ImportedNote:
        """`hidden_by` is whatever makes a secret of it, apart from its own text."""
        conversion, known = (
            Conversion(page, self._source, self._account),
            len(self.stat_blocks.found),
        )
        text, lines = self._converted(page, conversion, numbered_lines(page.body))
        anchors = dict(_anchors(page, text, lines))
        if conversion.brew:
            self.covers[page] = conversion.brew.cover
        covered = conversion.brew.cover.words.get("title") if conversion.brew else None
        own_title = literal(page.matter.get("title") or covered or name)
        stats = self.stat_blocks.of_front_matter(page, self.stat_blocks.found[known:])
        if is_whole_book:
            title, text = as_book(text, own_title, "title" in page.matter, bool(covered))
        else:
            title, text = as_chapter(text, own_title)
        text = with_opening(text, stats, is_first=True) if stats else text
        note = ImportedNote(page, name, title, text, anchors=anchors)
        note.has_stat_blocks = len(self.stat_blocks.found) > known
        self._settle_secrecy(note, hidden_by, known)
        return note

    def fragment(self, page: Page, line: int, text: str) -> str:
        """Some Markdown that stands at `line`, in a stat block or in front matter."""
        conversion = Conversion(page, self._source, self._account, is_fragment=True)
        return self._converted(page, conversion, Line(line, "").becomes(*text.split("\n")))[0]

    def _converted(
        self, page: Page, conversion: Conversion, written: list[Line]
    ) -> tuple[str, list[Line]]:
        """The text, and the lines that it is made from, one for one."""
        plain = conversion.plain(written)
        placed = list if conversion.is_fragment else partial(self.stat_blocks.placed, page)
        for boxed in (with_own_boxes, without_boxes):
            lines = without_foreign_classes(conversion.respelt(boxed(plain), placed), page)
            text, faults = Rewriter(page, self._links, self.pictures).rewritten(lines), Problems()
            with faults.collecting():
                Parser("“”", faults).blocks(text, Place(page.file))
            # A secret is never let out for the sake of a build: that will name the line to mend.
            if not faults.errors or re.search(r"::: gm\b", text):
                break
            cause = "The boxes of this page do not nest, so their marks are printed as text."
            fix = "Close each where it was opened."
            self._account.missed("page of tangled boxes", Place(page.file), cause, fix)
        return settled_marks(text, lines, page, self._account), lines

    def _settle_secrecy(self, note: ImportedNote, hidden_by: str, first_block: int) -> None:
        whole, blocks = f"{note.page.head}\n\n{note.text}", self.stat_blocks.found[first_block:]
        settings = hiding_settings(whole.lstrip("\n"))
        if not (hidden_by or settings or first_mark(note.text)):
            return
        nodes = parsed(whole.lstrip("\n"))
        seen = [] if hidden_by else public(nodes)
        note.is_secret = not any(map(is_chapter_heading, seen))
        note.has_secret_title = note.is_secret or not public(nodes[:1])
        reason = hidden_by or next((f'"{each}"' for each in settings.values()), "")
        if note.is_secret and reason:
            cause = f"This file is for the GM only, by {reason}."
            self._account.hid("note", Place(note.page.file, 1), cause)
        lines = (f"::{name} {argument}" for name, argument in directives(seen))
        shown = {int(found[1]) for found in map(PLACED_BLOCK.match, lines) if found}
        for number, block in enumerate(blocks, first_block):
            block.is_secret |= number not in shown


def _anchors(page: Page, text: str, lines: Sequence[Line]) -> Iterator[tuple[str, list[str]]]:
    """A brew's page is known by its headings, and a vault's block by the heading above it."""
    if not re.search(r"\\page|\^[\w-]+ *$|#p1\b", page.body, re.MULTILINE):
        return
    headings = headings_of(text)
    numbers = [lines[min(each.start, len(lines) - 1)].number for each in headings]
    placed = list(zip(numbers, github_ids(headings), strict=True))
    written = numbered_lines(page.body)
    breaks = [0, *(line.number for line in written if PAGE_BREAK.fullmatch(line.text))]
    for count, (start, end) in enumerate(
        zip(breaks, [*breaks[1:], len(written) + 1], strict=True), 1
    ):
        within = [id_ for number, id_ in placed if start < number < end]
        below = [id_ for number, id_ in placed if number >= end]
        above = [id_ for number, id_ in placed if number <= start]
        yield f"p{count}", [*within, *below[:1], *above[-1:]] or [""]
    for line in written:
        if block := re.search(r"\^[\w-]+(?= *$)", line.text):
            yield block[0], ["", *(id_ for number, id_ in placed if number <= line.number)][-1:]
