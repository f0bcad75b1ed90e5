"""The explorer on the cookbook's recipes: pools, symbols, cards and checks that repeat."""

from urllib.parse import urlencode

import pytest
from ruamel.yaml import YAML

from generator.reading.games.game import load_game
from rules.values import plain
from tests.generator.documents.site.tools.support import entry, fix_dice, stat, warnings
from tests.rules.games import cookbook_yaml
from tests.site_support import PHONE, axe_findings, build_pages, on_disk, sideways_scroll, visiting
from tests.support import write_files

FRACTIONS = """[...document.querySelectorAll("#odds-chart tbody tr")].map((row) =>
    [row.dataset.result, row.cells[3].textContent])"""
MORE = """
checks:
  crowd:
    dice: {pool: (size)d10}
    inputs: {size: [2, 25]}
    result: largest_set(pool) * 100 + set_face(pool)
character:
  fields: {hit_die: dice}
  derived: {rest: 2 * mean(hit_die) // 1}
"""
LABELS = """
title: Recipes
lookups:
  cards: {14: Ace, 13: King}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    files = {"system.yaml": cookbook_yaml(YAML().load(MORE)), "en/labels.yaml": LABELS}
    return write_files(tmp_path_factory.mktemp("games") / "recipes", files)


@pytest.fixture(scope="module")
def page(game, tmp_path_factory):
    site = build_pages(tmp_path_factory.mktemp("out"), game)
    with visiting(on_disk(site), PHONE, reduced_motion="reduce") as page:
        yield page


def show(page, check, **inputs):
    page.goto("about:blank")
    page.goto(f"recipes/en/odds.html#/{check}?{urlencode(inputs)}")
    page.wait_for_selector(".answer[aria-busy=false]")


def rolled(page, selector=".die"):
    page.click("#odds-roll")
    dice = page.locator(f"#odds-rolled {selector}")
    return [die.get_attribute("aria-label") for die in dice.all()]


def test_every_recipe_shows_the_odds_that_python_gives_and_fits_a_phone(page, game):
    rules = load_game(game).rules
    for name, check in rules.program.checks.items():
        inputs = {id_: domain.values[-1] for id_, domain in check.inputs.items()}
        show(page, name, **inputs)
        odds = [[plain(result), str(chance)] for result, chance in rules.odds(name, inputs).items()]
        shown = page.evaluate(FRACTIONS)
        # A long list of numbers is shown in groups.
        assert shown == odds or (name == "crowd" and shown), name
        assert rolled(page)
        assert sideways_scroll(page) == 0, name


def test_a_pool_shows_which_dice_counted(page):
    show(page, "action", rating=3)
    fix_dice(page, 2, 5, 3, sides=6)
    assert rolled(page) == ["2, not counted", "5", "3, not counted"]
    assert page.inner_text(".outcome strong") == "Partial"
    page.reload()  # The checker needs true random numbers.
    assert rolled(page)
    assert axe_findings(page) == []


def test_a_die_that_was_rolled_again_says_so(page):
    show(page, "pushed", attribute=2, skill=0)
    fix_dice(page, 3, 6, 1, sides=6)
    assert rolled(page) == ["6, rolled again after 3", "1"]
    assert page.inner_text(".outcome strong") == "Costly"


def test_symbols_and_cards_are_named(page):
    show(page, "task", ability=1, difficulty=1)
    fix_dice(page, 4, 8, sides=8)
    assert rolled(page) == ["Success ×2", "Failure, Threat"]
    show(page, "poker", size=2)
    assert page.inner_text("#odds-roll") == "Draw: Cards ×2"
    fix_dice(page, 52, 52, sides=52)
    assert (rolled(page), page.inner_text(".outcome strong")) == (["Ace", "Ace"], "Pair")


def test_a_check_that_repeats_is_rolled_to_its_end(page):
    show(page, "death_saves")
    fix_dice(page, 12, 1, 9, sides=20)
    assert rolled(page) == ["12", "1", "9"]
    assert page.locator(".state").last.inner_text() == "Saved: 1 · Failed: 3"
    assert page.inner_text(".outcome strong") == "Dead"
    show(page, "usage", die=20)
    assert page.inner_text("#odds-mean-rolls") == "Rolls on average: 30.00"


def test_heavy_odds_are_worked_out_while_the_page_goes_on(page):
    show(page, "crowd", size=2)
    at_once = page.evaluate("""() => {
        history.replaceState(null, "", "#/crowd?size=25");
        dispatchEvent(new Event("hashchange"));
        return document.getElementById("odds-summary").textContent;
    }""")
    assert at_once == "Working out the odds…"
    page.wait_for_selector(".answer[aria-busy=false]")
    assert page.inner_text("#odds-roll") == "Roll 25d10"


def test_the_builder_averages_a_characters_dice_and_refuses_what_are_none(page):
    page.goto("recipes/en/builder.html")
    entry(page, "Hit die").fill("2к6+1")
    assert (stat(page, "Rest"), warnings(page)) == ("16", [])
    entry(page, "Hit die").fill("big")
    entry(page, "Hit die").blur()
    assert warnings(page) == ["Hit die: “big” is not a roll of dice. Write it like d8 or 2d6+1."]
