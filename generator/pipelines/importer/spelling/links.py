"""Where a page's links lead. In a book that is known only once every note has its place."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import unquote

from generator.book.markup.book import slug
from generator.common.problems import Place
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import Source
from generator.typesetting.images import is_remote

PENDING_ADDRESS = r"#imported-link-(?P<number>\d{1,9})-"


class Links:
    """Those of a lone page, which stay as they are written."""

    def knows(self, name: str, page: Page) -> bool:
        return False

    def to_address(self, written: str, words: str, page: Page, place: Place) -> str:
        return written

    def to_note(self, name: str, heading: str, page: Page, place: Place) -> str:
        """Of [[name#heading]]."""
        return f"#{slug(heading or name)}"


@dataclass(frozen=True)
class PendingLink:
    """`target` is None if no page has that address. `name` is what a wiki's link asks for."""

    written: str
    place: Place
    origin: Page
    target: Page | None
    fragment: str = ""
    name: str = ""
    words: str = ""


class BookLinks(Links):
    """Each gets a `PENDING_ADDRESS`, with its index in `pending`."""

    def __init__(self, source: Source, pages: Collection[Page], roots: Collection[str]) -> None:
        """`roots` are what the addresses of the book's own site start with."""
        self.pending: list[PendingLink] = []
        self._source, self._pages, self._roots = source, pages, roots

    def knows(self, name: str, page: Page) -> bool:
        return self._page(name, page, by_name=True) is not None

    def to_address(self, written: str, words: str, page: Page, place: Place) -> str:
        address, _, fragment = written.strip("<>").partition("#")
        path = address.partition("?")[0]
        own = (
            path[len(root) :] or "/" for root in self._roots if f"{path}/".startswith(f"{root}/")
        )
        target = next(filter(None, (self._page(each, page, False) for each in own)), None)
        if not target and (is_remote(address) or not (path or fragment)):
            return written
        if not target:
            target = (
                self._page(path, page, "/" not in path or self._source.is_vault) if path else page
            )
        return self._add(PendingLink(written, place, page, target, unquote(fragment), words=words))

    def to_note(self, name: str, heading: str, page: Page, place: Place) -> str:
        target = self._page(name, page, by_name=True) if name else page
        written = super().to_note(name, heading, page, place)
        return self._add(PendingLink(written, place, page, target, heading, name or heading))

    def _page(self, address: str, linked_from: Page, by_name: bool) -> Page | None:
        page = self._source.page(re.sub(r"(?<=.)/$", "", address), linked_from, by_name)
        return page if page in self._pages else None

    def _add(self, link: PendingLink) -> str:
        self.pending.append(link)
        return f"#imported-link-{len(self.pending) - 1}-"
