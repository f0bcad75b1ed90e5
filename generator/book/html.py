"""A whole book's writer: Markdown's own nodes, and those of the listings and the profiles."""

from generator.book.listings import LISTING_WRITERS
from generator.book.markup.book import Book
from generator.book.markup.medium import Medium
from generator.book.markup.writer import Writer
from generator.book.profiles import write_profile
from generator.typesetting.press import Press


def book_writer(press: Press, book: Book, medium: Medium) -> Writer:
    return Writer(press, book, medium, {**LISTING_WRITERS, "profile": write_profile})
