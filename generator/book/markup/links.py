"""Links, resolved once every target of the book is known."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote

from generator.book.markup.book import Book, BookChapter, Target, entry_id, slug
from generator.book.markup.nodes import Node, plain_text, text_node, walk
from generator.game.text.words import Words
from rules.errors import suggest

_OUTSIDE = re.compile(r"(https?://|mailto:)", re.IGNORECASE)


def resolve_links(nodes: Iterable[Node], book: Book, words: Words) -> None:
    """Give each link its `to`; a dead one keeps only its text."""
    addresses = Addresses(book)
    for node in every_node(nodes):
        address = node.address
        if node.kind != "link" or address is None:
            continue
        if _OUTSIDE.match(address):
            node.to = address
        elif target := addresses.find(unquote(address), node.chapter):
            node.to = target
            word_link(node, target, words)
        elif "optional" not in node.classes:
            _report(node, unquote(address), book, words)
            node.children = node.children or [text_node(unquote(address).lstrip("#"))]
            for text in walk(node.children):
                text.text = re.sub(r"\{(number|title|page)\}", "?", text.text)


def every_node(nodes: Iterable[Node]) -> Iterator[Node]:
    """All nodes, with those of captions, notes and titles."""
    for node in walk(nodes):
        yield node
        yield from every_node(node.asides())


class Addresses:
    """Headings by the ids that other tools give them, which count repeats within each file."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._files: dict[str, dict[str, Target]] = {}
        repeats: Counter[tuple[str, str]] = Counter()
        for chapter in book.chapters:
            ids = self._files.setdefault(chapter.path, {})
            for target in [chapter.target, *chapter.sections]:
                id_ = _loose(slug(target.title))
                count = repeats[chapter.path, id_]
                repeats[chapter.path, id_] += 1
                ids.setdefault(f"{id_}-{count}" if count else id_, target)

    def find(self, address: str, linked_from: BookChapter | None) -> Target | None:
        book = self._book
        file, _, fragment = address.partition("#")
        chapter = self._chapter(file) if file else linked_from
        if chapter is None:
            # An entry's note has no chapter of its own.
            note = PurePosixPath(file)
            names = (entry_id(note.parent.name, note.stem), slug(note.stem))
            return next(filter(None, map(book.aliases.get, names)), None)
        if not fragment:
            return chapter.target
        written = book.targets[fragment] if fragment in book.claimed_at else None
        local = self._files.get(chapter.path, {}).get(_loose(fragment))
        if written and not (file and local and written.chapter.path != chapter.path):
            return written
        known = book.targets.get(fragment) or book.targets.get(fragment.lower())
        return local or known or book.aliases.get(slug(fragment))

    def _chapter(self, file: str) -> BookChapter | None:
        name = re.sub(r"(?i)\.(md|markdown|html?)$", "", posixpath.basename(file.rstrip("/")))
        chapters = self._book.chapters
        by_file = (c for c in chapters if PurePosixPath(c.path).stem == name)
        return next(by_file, None) or next((c for c in chapters if c.key == name), None)


def _loose(id_: str) -> str:
    """Tools differ in what they make of a heading's case, spaces and dashes."""
    return re.sub(r"[\W_]+", "-", id_.lower()).strip("-")


def word_link(link: Node, target: Target, words: Words) -> None:
    if not link.children:
        is_numbered = target.kind in ("table", "figure", "ruling") and target.number
        name = words.ui(f"{target.kind}_number", number=target.number) if is_numbered else ""
        link.children = [text_node(name.replace(" ", "\u00a0") or target.title, link.place)]
        return
    number = target.number or (target.title if target.kind in ("table", "figure") else "")
    for node in walk(link.children):
        unbroken = node.text.replace(" {number}", "\u00a0{number}")
        node.text = unbroken.replace("{number}", number).replace("{title}", target.title)


def _report(link: Node, address: str, book: Book, words: Words) -> None:
    text = plain_text(link.children)[:40]
    cause = f'The link "{text}" leads to {address[:80]}, which is not in the book.'
    named = [id_ for id_, target in book.targets.items() if target.kind != "spot"][:2000]
    fix = suggest(address.rpartition("#")[2], named, "Correct it, or remove the link.")
    if book.has_secrets:
        fix += " A link to GM-only text must be GM-only too."
    defined = re.fullmatch(r"#(?:table|chart|ruling|suggestion)-(\w+)", address)
    if link.place.file and words.system.files.is_a_parents(link.place):
        # A parent's later release may link to what a house rule has left out or replaced.
        words.problems.notice(link.place, cause, "Eject this file to correct it.")
    else:
        words.problems.warning(link.place, cause, fix, unknown=defined[1] if defined else "")
