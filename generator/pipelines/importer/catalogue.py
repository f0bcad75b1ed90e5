"""All the kinds of an imported book, and the lines of its chapters that print their entries."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from generator.book.markup.book import entry_id
from generator.common.problems import Place
from generator.game.text.gm_marks import first_mark
from generator.pipelines.importer.converter import Converter
from generator.pipelines.importer.entries.kinds import ImportedKind
from generator.pipelines.importer.entries.like_notes import like_notes, own_properties
from generator.pipelines.importer.entries.records import (
    PICTURE_KEYS,
    EntryRecord,
    field_text,
    picture_address,
    written_items,
)
from generator.pipelines.importer.entries.stat_blocks import PLACED_BLOCK
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.order import linked_pages
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.secret_names import is_secret_key
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.shape.notes import ImportedNote
from generator.pipelines.importer.shape.outline import Branch
from generator.pipelines.importer.spelling.headings import (
    public_words,
    title_and_body,
    with_opening,
)
from generator.pipelines.importer.spelling.inline import literal

_CREATURES = {"en": "Creatures", "ru": "Существа"}
# Notes of more words than this stay sections, each with a stat block under its heading.
_LONGEST_ENTRY = 350


class Catalogue:
    """`addresses` has the id of each entry that has taken the place of its note."""

    def __init__(
        self, source: Source, converter: Converter, account: Account, language: str
    ) -> None:
        self.kinds: list[ImportedKind] = []
        self.addresses: dict[Page, tuple[str, EntryRecord]] = {}
        self._source, self._converter, self._account = source, converter, account
        self._language = language
        self._secret_pages: set[Page] = set()

    def take_stat_blocks(self, notes: Iterable[ImportedNote]) -> None:
        blocks = self._converter.stat_blocks
        records = blocks.records(self._converter.fragment, self._picture)
        kind = records and self._add(_CREATURES.get(self._language, _CREATURES["en"]), records)

        def directive(found: re.Match[str]) -> str:
            block = blocks.found[int(found[1])]
            is_marked = found.string.startswith(" {.gm}", found.end())
            if kind and block.record:
                return _directive(kind, block.record, is_marked)
            return f"**{literal(block.name)}**"

        for note in (each for each in notes if each.has_stat_blocks):
            note.text = PLACED_BLOCK.sub(directive, note.text)

    def take_like_notes(self, root: Branch, book_title: str) -> None:
        notes = (each.note for each in root.beneath() if each.note)
        self._secret_pages = {note.page for note in notes if note.has_secret_title}
        for branch, members in list(like_notes(root)):
            are_whole = median(note.words for note in members) <= _LONGEST_ENTRY
            # Within an entry another is printed as a mere line.
            whole = dict.fromkeys(n for n in members if are_whole and not n.has_stat_blocks)
            records = {note: self._record(note, note in whole) for note in members}
            name = public_words(branch.title) if branch is not root else book_title
            kind = self._add(name, list(records.values()))
            self._list_entries(branch, kind, {note: records[note] for note in whole})
            for note in (each for each in members if each not in whole):
                note.text = with_opening(note.text, _directive(kind, records[note]), is_first=True)

    def files(self, finished: Callable[[EntryRecord, str], str]) -> dict[str, bytes]:
        return {
            f"{self._language}/{kind.id}.yaml": kind.entries(finished).encode()
            for kind in self.kinds
        }

    def settings(self) -> dict[str, bytes]:
        """What is to be added to the end of each of the game's settings files."""
        formats = {id_: each for kind in self.kinds for id_, each in kind.formats().items()}
        # A format holds for its id in every kind.
        for kind in self.kinds:
            formats = {n: f for n, f in formats.items() if kind.formats().get(n, f) == f}
        return {
            "system.yaml": _under("kinds", (kind.declaration() for kind in self.kinds)),
            f"{self._language}/labels.yaml": _under("kinds", (k.labels() for k in self.kinds)),
            "layout.yaml": _under("kinds", (kind.layout() for kind in self.kinds))
            + _under("formats", ([f"{id_}: {each}"] for id_, each in formats.items())),
        }

    def _add(self, name: str, records: Sequence[EntryRecord]) -> ImportedKind:
        kind = ImportedKind(name, records, (each.id for each in self.kinds), self._language)
        self.kinds.append(kind)
        for record in records:
            place = Place(record.page.file)
            if record.is_secret:
                self._account.hid("entry", place, f'The entry "{record.name}" is for the GM only.')
            for key in filter(is_secret_key, () if record.is_secret else record.values):
                self._account.hid(
                    "property", place, f'The property "{key[:40]}" is for the GM only.'
                )
        return kind

    def _record(self, note: ImportedNote, is_whole: bool) -> EntryRecord:
        page, (title, body) = note.page, title_and_body(note.text)
        text = body if is_whole else ""
        record = EntryRecord(title, page, text=text, is_secret=note.has_secret_title)
        if not is_whole or "# " not in page.body:
            record.name = literal(page.matter.get("name", "")) or title
        converted = partial(self._converter.fragment, page, 1)
        properties = own_properties(page)
        # Any other note keeps its front matter in the chapter's file.
        unprinted = [key for key in page.properties if key not in (*properties, "title", "name")]
        if is_whole and unprinted:
            self._account.dropped("set of page settings", Place(page.file), ", ".join(unprinted))
        for key, value in properties.items():
            if key.lower() in PICTURE_KEYS:
                address = picture_address(value)
                record.picture = address and self._picture(address, page, Place(page.file, 1))
                continue
            if key.lower() in ("tags", "tag"):
                # A nested tag files the note away, and says nothing to a reader.
                tags = (t.strip("# ") for each in written_items(value) for t in each.split(","))
                key, value = "tags", [tag for tag in tags if "/" not in tag]
            if not (own := field_text(value, converted)):
                continue
            if not (record.is_secret or is_secret_key(key)) and self._names_a_secret(value, page):
                hidden = "::: gm\n{}\n:::".format(", ".join(written_items(value)))
                own = replace(own, words=(), markdown=partial(converted, hidden))
            record.values[key] = own
        return record

    def _names_a_secret(self, value: object, page: Page) -> bool:
        """The source's readers never saw its front matter, nor the names in its links."""
        linked = (
            p for text in written_items(value) for p, _ in linked_pages(text, page, self._source)
        )
        return not self._secret_pages.isdisjoint(linked)

    def _list_entries(
        self, top: Branch, kind: ImportedKind, records: dict[ImportedNote, EntryRecord]
    ) -> None:
        for branch in [top, *top.beneath()]:
            own = [each.note for each in branch.children if each.note and each.note in records]
            branch.children = [each for each in branch.children if each.note not in records]
            branch.entries += own
            if len(own) == len(kind.records):
                branch.listing.append(f"::entries {kind.id}")
            else:
                branch.listing += (_directive(kind, records[note]) for note in own)
        for note, record in records.items():
            self.addresses[note.page] = entry_id(kind.id, record.name), record

    def _picture(self, address: str, page: Page, place: Place) -> str:
        copy = self._converter.pictures.copy(address, page, place)
        return copy if copy.startswith("../") and not first_mark(address) else ""


def _directive(kind: ImportedKind, record: EntryRecord, is_marked: bool = False) -> str:
    mark = " {.gm}" if record.is_secret and not is_marked else ""
    return f"::entry {kind.id} {record.name}{mark}"


def _under(key: str, groups: Iterator[list[str]]) -> bytes:
    lines = [f"  {line}\n" for group in groups for line in group]
    return "".join([f"{key}:\n", *lines]).encode() if lines else b""
