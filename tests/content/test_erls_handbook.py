"""ERLS's chapters follow its switches, and say the same in both languages."""

import re
from functools import cache

import pytest

from generator.book.markup.nodes import plain_text
from generator.game.character.wording import field_texts
from generator.game.fights.referee import cast_of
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


@pytest.mark.parametrize("language", ["en", "ru"])
def test_prose_follows_the_untrained_penalty(language):
    core, house = prose(language), prose(language, untrained_penalty="-17")
    penalty = re.compile(r"− ?17\b")
    assert not penalty.search(core)
    assert len(penalty.findall(house)) >= 2


@pytest.mark.parametrize("language", ["en", "ru"])
def test_hardcore_changes_words_and_not_only_numbers(language):
    core, hardcore = (
        set(re.findall(r"[^\W\d]+", prose(language, hardcore=value))) for value in ("false", "true")
    )
    assert core - hardcore
    assert hardcore - core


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


@pytest.mark.parametrize(
    ("language", "title", "secrets"),
    [("en", "Cold Berth", ["Crane", "Nika"]), ("ru", "Холодный причал", ["Кречет", "Ника "])],
)
def test_the_players_book_points_to_the_adventure_and_spoils_nothing(language, title, secrets):
    text = prose(language)
    assert title in text
    assert [word for word in secrets if word in text] == []


@pytest.mark.parametrize(
    ("language", "power", "no_damage"),
    [("en", "power 2", "damage 0"), ("ru", "мощность 2", "урон 0")],
)
def test_a_stat_block_gives_a_stunner_its_power(language, power, no_damage):
    press = Press(load_game(find_game("erls")), language)
    maren = cast_of(press.game, language).party[0].member.character
    lines = field_texts(press.words, maren, "attacks", ["weapon", "damage", "power"])
    assert [power in line for line in lines] == [False, False, True]
    assert not any(no_damage in line for line in lines)


def test_the_russian_interface_never_calls_the_gm_by_a_skill_level():
    words = Press(load_game(find_game("erls")), "ru").words
    folder = find_game("erls").parents[1] / "templates/labels/ru"
    text = "\n".join(path.read_text("utf-8") for path in folder.glob("*.yaml"))
    ids = re.findall(r"^(\w+):.*мастер", text, re.MULTILINE | re.IGNORECASE)
    assert ids
    assert [id_ for id_ in ids if "ведущ" not in words.ui(id_)] == []
