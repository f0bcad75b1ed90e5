"""The file of each chapter, and the address of everything in it."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from generator.book.markup.book import Book, BookChapter, Target

# Windows keeps these names for devices.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}
_LONGEST_NAME = 60


def address(path: str) -> str:
    """A path or an id for use in a link. Letters of any script stay readable."""
    return re.sub(r"[^\w/.:~-]", lambda found: quote(found[0], safe=""), path).replace(":", "%3A")


class Addresses:
    """`taken` are the names of the pages that are not chapters."""

    def __init__(self, book: Book, taken: Iterable[str]) -> None:
        used = {"index", *_DEVICES, *taken}
        self.files: dict[BookChapter, str] = {}
        for number, chapter in enumerate(book.chapters, 1):
            name = chapter.key[:_LONGEST_NAME]
            name = f"book-{name}" if name in used else name
            while name in used:
                name += f"-{number}"
            used.add(name)
            self.files[chapter] = f"{name}.html"

    def href(self, target: Target) -> str:
        page = address(self.files[target.chapter])
        return page if target.kind == "chapter" else f"{page}#{address(target.id)}"
