"""A game in two languages with monsters, spells and gear, to copy and change."""

import shutil
from pathlib import Path

import pytest

from generator.book.composition import compose_book
from generator.book.markup.book import WEB
from generator.book.markup.writer import Writer
from generator.common.problems import Failure
from generator.documents.handbook.columns import chapter_body
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from generator.typesetting.press import Press
from tests.generator.book.markup.support import Rendered
from tests.support import write_files

GAME = Path(__file__).with_name("game")
PLAIN_SYSTEM = """\
format: 1
kinds:
  monsters:
    fields: {hp: number, armour: {type: number, default: 0}, damage: dice, tags: list, text: long_text}
    derived: {threat: hp + 2 * armour}
"""  # noqa: E501


def copy_of_game(folder, files=None):
    shutil.copytree(GAME, folder / "fen")
    return write_files(folder / "fen", files or {})


def plain_game(folder, files):
    """One language and one kind."""
    return write_files(folder / "plain", {"system.yaml": PLAIN_SYSTEM, **files})


def house_rules(folder, files, system=""):
    copy_of_game(folder)
    own = f"format: 1\nextends: ../fen\n{system}"
    return write_files(folder / "house", {"system.yaml": own, **files})


def entries(game, kind="monsters", language="en"):
    return {m.character.name: m.character for m in game.editions[language].entries[kind]}


def refusals(folder):
    """The errors of loading, with their files named from the game's folder."""
    with pytest.raises(Failure) as stopped:
        load_game(folder)
    return [str(each).replace(f"{folder}/", "") for each in stopped.value.problems]


def book_of(folder, language="en", for_gm=False):
    game = load_game(folder)
    press = Press(game, language)
    book = compose_book(press, load_manuscript(game, language, press.problems), for_gm)
    writer = Writer(press, book, WEB)
    html = "".join(chapter_body(writer, each) for each in book.chapters)
    return Rendered(book, html, list(press.problems))


def chapter(folder, text, for_gm=False, files=None):
    """The sample game with `text` for its English book, from line 3."""
    own = {"en/chapters/01-lists.md": f"# T\n\n{text}\n".encode(), "ru/chapters/01-lists.md": "# T"}
    return book_of(copy_of_game(folder, own | (files or {})), for_gm=for_gm)
