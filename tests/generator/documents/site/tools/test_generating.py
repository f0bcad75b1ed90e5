"""The builder's button rolls the same characters as `rulepress generate`."""

import pytest

from generator.common.bundle import shipped_games
from tests.generator.book.rolling.guild import EVERY_STEP, guild
from tests.generator.documents.site.tools.support import (
    assert_rolled_alike,
    names,
)
from tests.site_support import build_pages, on_disk, shipped_site, visiting


def test_every_kind_of_step(tmp_path):
    game = guild(tmp_path / "guild", EVERY_STEP)
    assert_rolled_alike(build_pages(tmp_path / "out", game), game, "en", 60, tmp_path)


@pytest.mark.parametrize(
    ("game", "language"), [*zip(shipped_games().values(), ["en", "ru", "ru"], strict=True)]
)
def test_the_shipped_games(tmp_path, game, language):
    assert_rolled_alike(shipped_site(), game, language, 8, tmp_path)


def test_when_nothing_comes_of_the_dice_the_page_says_so(tmp_path):
    game = guild(tmp_path / "guild", "might: d6\nenough: {require: might > 1}")
    with visiting(on_disk(build_pages(tmp_path / "out", game))) as page:
        page.goto("guild/en/builder.html")
        page.evaluate("() => { Math.random = () => 0; }")
        page.get_by_role("button", name="Roll one").click()
        assert page.inner_text("#builder-notice").startswith("The dice gave no character")
        assert names(page) == ["Unnamed"]


def test_a_game_without_a_generator_has_no_button(page):
    page.goto("odd/en/builder.html")
    assert page.locator("#builder-new").is_visible()
    assert page.locator("#builder-generate").count() == 0
