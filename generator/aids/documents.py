"""screen.pdf and handouts.pdf."""

from collections.abc import Iterable, Mapping

from generator.markup.book import Book
from generator.typeset.press import Output, Press


def screen(press: Press, book: Book, pages: Mapping[str, int]) -> Iterable[Output]:
    """`pages` has the page of each id of `book`, the players' handbook, on this paper."""
    return ()


def handouts(press: Press) -> Iterable[Output]:
    return ()
