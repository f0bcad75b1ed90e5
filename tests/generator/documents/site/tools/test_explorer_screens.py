"""A roll on a phone, in each theme, and beside a game's own copies of the released files."""

import shutil

import pytest

from tests.generator.documents.site.tools.support import fix_dice
from tests.release.support import GAMES
from tests.site_support import (
    PHONE,
    axe_findings,
    build_pages,
    on_disk,
    shipped_site,
    sideways_scroll,
    visiting,
)
from tests.support import write_files

RELEASED = GAMES / "ejected/templates/site/tools"
SYSTEM = """
format: 1
checks:
  action:
    dice: {roll: (dice)d6kh2}
    inputs: {dice: 2..4, bonus: 0..3}
    min: {dice: 1}
    outcomes: {success: roll + bonus >= 7}
    otherwise: failure
"""
IS_UNCOVERED = """(element) => {
    const {left, top, bottom} = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint(left + 9, y));
    return isAt(top + 2) && isAt(bottom - 2);
}"""


def roll_from_the_foot_of_the_screen(page):
    page.locator("#odds-roll").evaluate("(button) => button.scrollIntoView({block: 'end'})")
    page.click("#odds-roll")


def test_on_a_phone_the_result_comes_into_view_and_the_button_stays():
    with visiting(on_disk(shipped_site()), PHONE, reduced_motion="reduce") as page:
        page.goto("heroic-3d6/ru/odds.html#/squad_hits")
        roll_from_the_foot_of_the_screen(page)
        for part in ("#odds-rolled", "#odds-roll"):
            assert page.locator(part).evaluate(IS_UNCOVERED), part


def test_of_more_dice_than_fit_the_outcome_comes_into_view(odd_site):
    with visiting(on_disk(odd_site), PHONE, reduced_motion="reduce") as page:
        page.goto("odd/en/odds.html#/pool?dice=70")
        roll_from_the_foot_of_the_screen(page)
        assert page.locator(".outcome").evaluate(IS_UNCOVERED)


def test_a_roll_is_accessible_and_fits_a_phone_in_each_theme(tmp_path):
    themes = ("clean", "classic", "zine")
    files = [{"system.yaml": SYSTEM, "layout.yaml": f"theme: {theme}"} for theme in themes]
    site = build_pages(tmp_path, *map(write_files, (tmp_path / "games" / t for t in themes), files))
    with visiting(on_disk(site), PHONE, reduced_motion="reduce") as page:
        for theme in themes:
            page.goto(f"{theme}/en/odds.html#/action?dice=4")
            page.click("#odds-roll")
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                assert (sideways_scroll(page), axe_findings(page)) == (0, []), (theme, scheme)


@pytest.fixture(scope="module")
def ejected_site(tmp_path_factory):
    """A game for each of the released files, which has its own copy of that one alone."""
    folder = tmp_path_factory.mktemp("games")
    for number, file in enumerate([*RELEASED.glob("odds/*"), *RELEASED.glob("common/*")]):
        game = write_files(folder / f"game{number}", {"system.yaml": SYSTEM})
        own = game / "templates/site/tools" / file.parent.name
        own.mkdir(parents=True)
        shutil.copy(file, own)
    return build_pages(tmp_path_factory.mktemp("out"), *folder.iterdir())


def test_any_one_released_file_works_beside_the_others(ejected_site):
    pages = sorted(ejected_site.glob("*/en/odds.html"))
    assert len(pages) == 12
    with visiting(on_disk(ejected_site)) as page:
        for path in pages:
            page.goto(f"{path.as_uri()}#/action?dice=-1&bonus=1")
            page.get_by_label("Dice", exact=True).fill("2")
            page.get_by_label("Dice: one more").click()
            fix_dice(page, 1, 4, 2, sides=6)
            page.click("#odds-roll")
            assert page.inner_text(".outcome strong") == "Success", path
            assert page.locator("#odds-comparison tbody tr").count() == 3, path
