"""Printing a shipped game under other rules."""

from generator.documents.aids.files import handouts, screen
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.typesetting.press import Press
from tests.support import job_of, pdf_pages


def aids_text(game, settings, language):
    """The text of each panel, and of each page of the handouts."""
    press = Press(load_game(find_game(game), settings), language)
    job = job_of(press)
    # One made-up page for everything saves laying the handbook out.
    job.handbook_pages = dict.fromkeys(job.book.targets, 99)
    outputs = *screen(job), *handouts(job)
    assert list(press.problems) == []
    return [[" ".join(page.split()) for page in pdf_pages(each.data)] for each in outputs]
