"""Links, resolved once every target of the book is known."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from generator.markup.book import Book, BookChapter, Target
from generator.markup.nodes import Node, plain_text, text_node, walk
from generator.text.words import Words
from rules.errors import suggest

_OUTSIDE = re.compile(r"(https?://|mailto:)", re.IGNORECASE)


def resolve_links(nodes: Iterable[Node], book: Book, words: Words) -> None:
    """Give each link a `to`, or an `outside` address; a dead one keeps only its text."""
    for node in _every(nodes):
        address = node.facts.get("href") if node.kind == "link" else None
        if address is None:
            continue
        if _OUTSIDE.match(address):
            node.facts["outside"] = address
        elif target := _find(unquote(address), node.facts["chapter"], book):
            node.facts["to"] = target
            _word(node, target, words)
        else:
            _report(node, unquote(address), book, words)
            for text in walk(node.children):
                text.text = re.sub(r"\{(number|title|page)\}", "?", text.text)


def _every(nodes: Iterable[Node]) -> Iterator[Node]:
    """All nodes, with those of captions, notes and titles, which are held as facts."""
    for node in walk(nodes):
        yield node
        for fact in node.facts.values():
            held = fact if isinstance(fact, list) else [fact]
            if held and isinstance(held[0], Node):
                yield from _every(held)


def _find(address: str, chapter: BookChapter, book: Book) -> Target | None:
    file, _, fragment = address.partition("#")
    chapters = [chapter]
    if file:
        stem = posixpath.splitext(posixpath.basename(file.rstrip("/")))[0]
        chapters = [c for c in book.chapters if stem in (posixpath.basename(c.path)[:-3], c.key)]
        if not chapters or not fragment:
            return chapters[0].target if chapters else None
    if fragment in book.claimed_at:
        return book.targets[fragment]
    local = (each.local_ids.get(fragment.lower()) for each in chapters)
    return next(
        filter(None, local), book.targets.get(fragment) or book.targets.get(fragment.lower())
    )


def _word(link: Node, target: Target, words: Words) -> None:
    if not link.children:
        is_numbered = target.kind in ("table", "figure", "ruling")
        name = words.ui(f"{target.kind}_number", number=target.number) if is_numbered else ""
        link.children = [text_node(name.replace(" ", "\u00a0") or target.title, link.place)]
        return
    for node in walk(link.children):
        numbered = re.sub(
            r"( ?)\{number\}", lambda m: "\u00a0" * len(m[1]) + target.number, node.text
        )
        node.text = numbered.replace("{title}", target.title)


def _report(link: Node, address: str, book: Book, words: Words) -> None:
    text = plain_text(link.children)[:40]
    cause = f'The link "{text}" leads to {address[:80]}, which is not in the book.'
    named = [id_ for id_, target in book.targets.items() if target.kind != "spot"][:2000]
    fix = suggest(address.rpartition("#")[2], named)
    fix = fix if fix.startswith("Did") else "Correct it, or remove the link."
    if book.has_secrets:
        fix += " A link to GM-only text must be GM-only too."
    words.problems.warning(link.place, cause, fix)
