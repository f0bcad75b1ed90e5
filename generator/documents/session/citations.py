"""A link that leads out of the notes: into the handbook, whose page it gives, or to other notes."""

import re
from functools import cached_property
from urllib.parse import unquote

from generator.book.markup.book import Book, Target
from generator.book.markup.links import Addresses, every_node, resolve_links, word_link
from generator.book.markup.nodes import Node, plain_text, text_node, walk
from generator.documents.handbook.files import Handbook
from generator.documents.job import Job
from generator.game.model.session import WIKI_LINK
from generator.game.text.words import NO_BREAK
from generator.typesetting.images import is_remote


def resolve_citing(notes: Book, job: Job) -> None:
    """A handbook is laid out only if a link leads into it."""
    (chapter,), own, shelf = notes.chapters, Addresses(notes), _Handbooks(job)
    nodes = [chapter.heading, *chapter.nodes]
    for link in (node for node in every_node(nodes) if node.kind == "link" and node.address):
        address = unquote(link.address or "")
        if is_remote(address) or own.find(address, chapter):
            continue
        # The pack is printed, so a link to another note is as good as its words.
        if shelf.cite(link, address) or link.label == WIKI_LINK or not address.startswith("#"):
            link.address, link.children = None, link.children or [text_node(address)]
    resolve_links(nodes, notes, job.gm_press.words)


class _Handbooks:
    def __init__(self, job: Job) -> None:
        self._job, self._words = job, job.gm_press.words

    def cite(self, link: Node, address: str) -> bool:
        """Whether a handbook has it. The players' comes first, as it is the one on the table."""
        for name, handbook, addresses in self._editions:
            places = (addresses.find(address, chapter) for chapter in handbook.book.chapters)
            if target := next(filter(None, places), None):
                self._word(link, target, self._words.ui(name), handbook.pages[target.id])
                return True
        return False

    @cached_property
    def _editions(self) -> list[tuple[str, Handbook, Addresses]]:
        job = self._job
        handbooks = {"handbook": Handbook(job.press, job.book)}
        if job.book.has_secrets:
            handbooks["gm_handbook"] = Handbook(job.gm_press, job.gm_book, for_gm=True)
        return [(name, each, Addresses(each.book)) for name, each in handbooks.items()]

    def _word(self, link: Node, target: Target, book: str, page: int) -> None:
        word_link(link, target, self._words)
        if "{page}" in plain_text(link.children):
            for node in walk(link.children):
                node.text = node.text.replace("{page}", str(page))
        else:
            citation = self._words.ui("session_citation", book=book, page=page)
            unbroken = re.sub(r" (?=\d)", NO_BREAK, citation)
            link.children = [*link.children, text_node(f" ({unbroken})", link.place)]
