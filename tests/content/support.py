"""Printing a shipped game under other rules."""

from generator.aids.documents import handouts, screen
from generator.handbook.documents import Handbook
from generator.loading.game import load_game
from generator.loading.manuscript import load_manuscript
from generator.loading.system import find_game
from generator.typeset.press import Press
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
