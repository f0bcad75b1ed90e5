"""Printing a shipped game under other rules."""

from generator.documents.aids.files import handouts, screen
from generator.documents.handbook.files import Handbook
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from generator.reading.games.system import find_game
from generator.typesetting.press import Press
from tests.support import pdf_pages


def aids_text(game, settings, language):
    """The text of each panel, and of each page of the handouts."""
    press = Press(load_game(find_game(game), settings), language)
    manuscript = load_manuscript(press.game, language, press.problems)
    book = Handbook(press, manuscript).book
    # One made-up page for everything saves laying the handbook out.
    pages = dict.fromkeys(book.targets, 99)
    outputs = *screen(press, book, pages), *handouts(press, lambda: manuscript)
    assert list(press.problems) == []
    return [[" ".join(page.split()) for page in pdf_pages(each.data)] for each in outputs]
