from itertools import cycle

import pytest

from generator.book.markup.book import Book
from generator.common.bundle import shipped_games
from generator.documents.site.tools.pages import game_tools
from generator.reading.games.game import load_game
from generator.typesetting.press import Press
from tests.generator.documents.site.tools.support import chapter, load, read_back
from tests.site_support import (
    DESKTOP,
    PHONE,
    axe_findings,
    on_disk,
    shipped_site,
    sideways_scroll,
    visiting,
)
from tests.support import small_game

CHECKS = "checks: {luck: {dice: {roll: d6}, result: roll}}\n"
CHARACTER = "character: {fields: {might: number}}\n"


@pytest.mark.parametrize(
    ("rules", "slugs"), [("", []), (CHECKS, ["odds"]), (CHARACTER, ["builder"])]
)
def test_a_game_has_only_the_tools_that_it_has_rules_for(tmp_path, rules, slugs):
    game = load_game(small_game(tmp_path, {"system.yaml": f"format: 1\n{rules}"}))
    assert [tool.slug for tool in game_tools(Press(game, "en"), Book())] == slugs


def assert_usable(page):
    assert (sideways_scroll(page), axe_findings(page)) == (0, [])


@pytest.mark.parametrize(("theme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_every_part_is_accessible_and_fits(odd_site, theme, viewport):
    options = {"color_scheme": theme, "reduced_motion": "reduce"}
    with visiting(on_disk(odd_site), viewport, **options) as page:
        page.goto("odd/en/odds.html#/pool?dice=40&size=8&gone=1")
        page.click("#odds-roll")
        assert_usable(page)
        page.goto("odd/en/builder.html")
        long = "Long" * 40
        load(page, {"name": long, "might": long, "hp": 3, long: long, "tricks": [long] * 3})
        assert_usable(page)
        page.goto(chapter(odd_site, "en"))
        page.click(".roller button")
        assert_usable(page)


def test_shipped_builders_are_accessible_and_clip_nothing_on_a_phone():
    with visiting(on_disk(shipped_site()), PHONE) as page:
        for (game_id, folder), theme in zip(shipped_games().items(), cycle(["light", "dark"])):
            page.emulate_media(color_scheme=theme)
            page.goto(f"{game_id}/ru/builder.html")
            load(page, read_back(game_id, folder / "ru/roster.yaml")[0])
            assert_usable(page)
            frames = page.locator(".frame")
            assert frames.evaluate_all("(all) => all.every((f) => f.scrollWidth <= f.clientWidth)")
