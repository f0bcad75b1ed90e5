"""ERLS's chapters follow its switches, and say the same in both languages."""

import re
from functools import cache

import pytest

from generator.book.markup.nodes import plain_text
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.typesetting.press import Press
from tests.support import handbook_of


@cache
def prose(language, **settings):
    press = Press(load_game(find_game("erls"), settings), language)
    book = handbook_of(press).book
    assert list(press.problems) == []
    return " ".join(" ".join(plain_text(chapter.nodes) for chapter in book.chapters).split())


@pytest.mark.parametrize(
    ("language", "usual", "changed"),
    [
        ("en", "untrained penalty of −5", "untrained penalty of −3"),
        ("en", "From a parameter of 12,", "From a parameter of 8,"),
        ("en", "bounces off the clamps", "settles into the clamps"),
        ("en", "reaches the door, coughing", "a step short of the door"),
        ("en", "A roll equal to the value is a tie", "The Core rules are kinder"),
        ("ru", "параметр / 2 − 5 против", "параметр / 2 − 3 против"),
        ("ru", "Доктор добирается до двери", "Доктор оседает на пол"),
        ("ru", "+2 за навык", "+1 с учётом ранения"),
    ],
)
def test_prose_follows_hardcore_and_the_untrained_penalty(language, usual, changed):
    core, house = prose(language), prose(language, hardcore="true", untrained_penalty="-3")
    assert (usual in core, changed in core) == (True, False)
    assert (usual in house, changed in house) == (False, True)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_ruling_and_suggestion_is_marked_in_the_text(language):
    folder = find_game("erls")
    text = "".join(path.read_text("utf-8") for path in (folder / language).glob("chapters/*.md"))
    spec = load_game(folder).rules.spec
    assert set(re.findall(r"\{\{ ruling: (\w+)", text)) == set(spec.rulings)
    marked = re.findall(r"(?:\{\{ suggested:|:: ?suggestion) (\w+)", text)
    assert set(marked) == set(spec.suggestions)


def test_both_languages_have_the_same_sections():
    def ids(language):
        paths = (find_game("erls") / language).glob("chapters/*.md")
        heading = re.compile(r"^##? .*\{#([\w-]+)", re.MULTILINE)
        return {path.name: heading.findall(path.read_text("utf-8")) for path in paths}

    assert ids("en") == ids("ru")
    assert all(ids("en").values())
