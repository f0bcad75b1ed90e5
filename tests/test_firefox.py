"""The site's main paths, and typing into a sheet, in the system's own Firefox."""

import base64
import json
from contextlib import ExitStack

import pytest
from marionette_driver.keys import Keys

from generator.game.fights.referee import cast_of
from tests.firefox import firefox
from tests.generator.documents.sheets.support import WATCH, blank_sheet, press_for, values
from tests.generator.documents.site.tools.planning import by_python
from tests.generator.documents.site.tools.support import words_of
from tests.site_support import on_disk, served, shipped_site
from tests.support import rulepress

GAME = "heroic-3d6"
SEARCH = "[role=search] input"


@pytest.fixture(scope="module")
def browser():
    with firefox() as started:
        yield started


@pytest.fixture(scope="module", params=["disk", "http"])
def root(request):
    with served(shipped_site()) as address:
        yield address if request.param == "http" else on_disk(shipped_site())


def fix_dice(browser, *faces):
    shares = [(face - 0.5) / 6 for face in faces]
    browser.run(
        "const shares = [...arguments[0]]; window.Math.random = () => shares.shift();", shares
    )


def choose(browser, selector, text):
    options = browser.find(selector).find_elements("css selector", "option")
    next(each for each in options if each.get_property("text") == text).click()


def test_a_chapter_is_read_and_keeps_its_section_in_the_other_language(browser, root):
    with browser.visiting(root):
        browser.open("index.html")
        browser.click(f"a[href^='{GAME}/en/']")
        browser.click(".site-menu a[href='combat.html']")
        browser.find("h1#combat")
        browser.open(f"{GAME}/en/combat.html#stunts")
        browser.click(".site-bar a[hreflang=ru]")
        browser.until(lambda: browser.driver.get_url().endswith("/ru/combat.html#stunts"))
        assert browser.run(
            """return document.fonts.ready.then((fonts) => {
                const states = [...fonts].map((font) => font.status);
                return states.includes("loaded") && !states.includes("error");
            })"""
        )


def test_search_finds_a_section_and_opens_it(browser, root):
    with browser.visiting(root):
        browser.open(f"{GAME}/en/index.html")
        browser.type(SEARCH, "provoked attacks")
        browser.shows("#rulepress-results [role=option]", "Provoked attack")
        browser.type(SEARCH, Keys.ENTER)
        browser.until(lambda: "provoked" in browser.driver.get_url().partition("#")[2])


def test_search_opens_a_table_at_its_marked_cells(browser, root):
    with browser.visiting(root):
        browser.open("erls/ru/index.html")
        browser.type(SEARCH, "тростник мастер")
        browser.shows("#rulepress-results [role=option]", "Модификаторы стоек")
        browser.type(SEARCH, Keys.ENTER)
        browser.shows("tr:target td.found", "−3")
        assert browser.run(
            """const cell = document.querySelector("td.found");
            const {x, y} = cell.getBoundingClientRect();
            return document.elementFromPoint(x + 5, y + 5) === cell;"""
        )


def test_after_one_visit_the_site_works_with_its_host_gone(browser):
    with ExitStack() as host:
        root = host.enter_context(served(shipped_site()))
        with browser.visiting(root):
            browser.open("realtime-2d6/en/index.html")
            browser.find(".site-offline[data-saved=true]")
            host.close()
            browser.open("realtime-2d6/ru/odds.html#/helped_action?modifier=2")
            browser.shows("#odds-chart [data-result=partial]", "29/108")
            browser.type(SEARCH, "2d6")
            browser.shows("#rulepress-results [role=option]", "2к6")


def test_a_list_is_narrowed_and_an_entry_opens(browser, root):
    with browser.visiting(root):
        browser.open(f"{GAME}/en/list-bestiary.html")
        browser.type("[name=q]", "basilisk")
        browser.shows(".list-row a", "Basilisk")
        browser.click(".list-row a")
        browser.shows(".list-block", "monster")


def test_a_table_is_rolled(browser, root):
    with browser.visiting(root):
        browser.open(f"{GAME}/en/random.html")
        browser.click(".roller button")
        browser.find("tr.rolled")
        assert browser.find(".roller p").text


def test_the_explorer_rolls_a_whole_sum_and_refuses_a_senseless_input(browser, root):
    with browser.visiting(root):
        browser.open("realtime-2d6/en/odds.html#/helped_action?modifier=2")
        browser.shows("#odds-chart [data-result=partial]", "29/108")
        fix_dice(browser, 4, 1, 3)
        browser.click("#odds-roll")
        browser.shows(".sum", "4 + 3 + 2 = 9")
        browser.shows(".die.dropped", "dropped")
        browser.shows(".outcome", "Partial")
        browser.open(f"{GAME}/en/odds.html#/squad_hits?size=-1")
        browser.shows("#odds-squad_hits-size-fault", "cannot be less than 1")


def test_the_builder_computes_and_keeps_what_is_typed(browser, root):
    name, strength = "[data-entry][aria-label=Name]", "[data-entry][aria-label=Strength]"

    def wound_limit():
        return browser.run(
            """const stats = [...document.querySelectorAll(".stat")];
            const stat = stats.find((each) => each.textContent.includes("Wound limit"));
            return stat.querySelector(".computed").textContent;"""
        )

    with browser.visiting(root):
        browser.open(f"{GAME}/en/builder.html")
        browser.type(name, "Ярослава")
        browser.type(strength, f"4{Keys.TAB}")
        browser.until(lambda: wound_limit() == "7")
        browser.driver.refresh()
        browser.shows(name, "Ярослава")
        assert wound_limit() == "7"
        # The planner would take this character into its party.
        browser.run("localStorage.clear()")


def test_the_planners_worker_gives_the_figures_of_the_command(browser, root):
    words = words_of(GAME, "en")
    encounter = cast_of(words.system, "en").encounter(["first_fight"])
    expected = by_python(words.system, "en", encounter, 1000)[1]
    with browser.visiting(root):
        browser.open(f"{GAME}/en/planner.html#/?fights=1000")
        choose(browser, "#planner-ready", words.name("lookups", "encounters", "first_fight"))
        browser.find(".planner .answer[aria-busy=false] #planner-win")
        shown = 'return document.getElementById("planner-win").textContent.split(" ")'
        browser.until(lambda: browser.run(shown) == expected["win"])


def test_a_sheet_recalculates_in_the_browsers_viewer_and_is_read_back(browser, tmp_path):
    def enter(name, text):
        field = f"[name={name}]"
        browser.click(field)
        # The viewer shows its scripts each key, and takes their answer as the field's text.
        for typed, key in enumerate(text, 1):
            browser.type(field, key)
            browser.shows(field, text[:typed])
        browser.type(field, Keys.TAB)

    blank = blank_sheet(press_for()).data
    (tmp_path / "sheet.pdf").write_bytes(blank)
    chance = next(name for name in values(blank) if name.startswith("_value") and name[-2:] == "_2")
    with browser.visiting(on_disk(tmp_path)):
        browser.open("sheet.pdf")
        browser.until(
            lambda: browser.run("return window.PDFViewerApplication?.pdfScriptingManager?.ready")
        )
        enter("name", "Ярослава Ёлкина")
        enter("might", "−2")
        browser.shows("[name=hp]", "2")
        enter("skills_2_name", "Стрельба")
        choose(browser, "[name=skills_2_rank]", "Бывалый")
        browser.shows("[name=skills_2_bonus]", "+2")
        browser.shows(f"[name={chance}]", "83")
        # These are the bytes that its Save button writes, after a dialog that no test can answer.
        saved = browser.run(
            "return PDFViewerApplication.pdfDocument.saveDocument().then((data) => data.toBase64())"
        )
    (tmp_path / "saved.pdf").write_bytes(base64.b64decode(saved))
    read = rulepress("roster", WATCH, tmp_path / "saved.pdf", "--format", "json")
    [hero] = json.loads(read.stdout)["characters"]
    assert (hero["name"], hero["might"]) == ("Ярослава Ёлкина", -2)
    assert [(row["name"], row["rank"]) for row in hero["skills"]] == [("Стрельба", "seasoned")]
    assert values((tmp_path / "saved.pdf").read_bytes())["hp"] == "2"


def test_a_console_error_is_noticed(browser, tmp_path):
    script = "console.error('called'); null.thrown;"
    (tmp_path / "faulty.html").write_text(
        f"<!doctype html><meta charset=utf-8><script>{script}</script>"
    )
    with (
        pytest.raises(AssertionError, match=r"called.*thrown"),
        browser.visiting(on_disk(tmp_path)),
    ):
        browser.open("faulty.html")
