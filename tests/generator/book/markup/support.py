"""A chapter composed and written as HTML, without laying out a PDF."""

import html
import re
from dataclasses import dataclass

from generator.book.composition import compose_book
from generator.book.markup.book import WEB, Book
from generator.book.markup.writer import Writer
from generator.documents.handbook.columns import chapter_body
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from generator.typesetting.paper import PrintOptions
from generator.typesetting.press import Press
from tests.support import small_game


@dataclass
class Rendered:
    book: Book
    html: str
    problems: list

    @property
    def text(self):
        return visible_text(self.html)

    @property
    def messages(self):
        return [(problem.place.line, problem.cause) for problem in self.problems]


def visible_text(page):
    page = re.sub(r"(?s)<(style|svg)\b.*?</\1>", "", page)
    spaced = re.sub(r"</?(?:a|em|strong|s|u|span|code)\b[^>]*>", "", page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", spaced)).split())


def rendered_game(folder, for_gm=False):
    game = load_game(folder)
    language = next(iter(game.editions))
    press = Press(game, language, PrintOptions())
    book = compose_book(press, load_manuscript(game, language, press.problems), for_gm)
    writer = Writer(press, book, WEB)
    parts = (writer.inline([each.heading]) + chapter_body(writer, each) for each in book.chapters)
    return Rendered(book, "".join(parts), list(press.problems))


def rendered(folder, text, files=None, for_gm=False):
    """`text` starts at line 3, under the heading "T"."""
    chapter = {"en/chapters/1-rolls.md": f"# T\n\n{text}\n".encode()}
    return rendered_game(small_game(folder, chapter | (files or {})), for_gm)
