"""The builder in two tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.tools.support import answer, entry, load, names

KEY = "rulepress:characters:odd"
PARTY = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}]


def second_tab(first):
    tab = first.context.new_page()
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto(first.url)
    return tab


@pytest.fixture
def tabs(builder):
    """The first is on Bo, and the second on Ada, as the release has stored them."""
    kept = json.dumps({"records": PARTY, "others": {}, "at": 0})
    builder.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, kept])
    builder.reload()
    other = second_tab(builder)
    builder.select_option("#builder-character", "Bo")
    return builder, other


def wait_for_names(page, expected):
    expect(page.locator("#builder-character option")).to_have_text(expected)


def stored_luck(page):
    records = json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))["records"]
    return {each["name"]: each.get("luck") for each in records}


def test_a_tab_stays_on_its_character_whatever_the_other_does(tabs):
    page, other = tabs
    other.reload()
    assert entry(other, "Name").input_value() == "Ada"
    entry(page, "Tricks 1").click()
    other.click("#builder-delete")
    load(other, [{"name": "Di"}])
    wait_for_names(page, ["Bo", "Cy", "Di"])
    page.keyboard.type("Hide")
    assert entry(page, "Tricks 1").input_value() == "Hide"
    page.reload()
    entry(page, "Luck").fill("3")
    assert stored_luck(page) == {"Bo": 3, "Cy": None, "Di": None}


def test_a_tab_whose_character_is_deleted_says_so_and_writes_in_no_other(tabs):
    page, other = tabs
    for bring_back in (lambda: answer(page, "Bring back"), lambda: entry(page, "Luck").fill("3")):
        other.select_option("#builder-character", "Bo")
        other.click("#builder-delete")
        expect(page.locator("#builder-lost")).to_contain_text("Bo was deleted in another tab.")
        page.reload()
        assert names(page) == ["Ada", "Cy", "Bo (deleted)"]
        assert "Bo" not in stored_luck(page)
        bring_back()
        wait_for_names(other, ["Ada", "Cy", "Bo"])
        assert not page.is_visible("#builder-lost p")
    assert stored_luck(page) == {"Ada": None, "Cy": None, "Bo": 3}


def test_edits_that_cross_are_both_kept(tabs):
    page, other = tabs
    # The second tab writes before it has heard of the first one's edit.
    other.evaluate(
        """(key) => {
            const { getItem } = Storage.prototype;
            const text = localStorage.getItem(key);
            Storage.prototype.getItem = () => text;
            document.addEventListener("input", () => (Storage.prototype.getItem = getItem));
        }""",
        KEY,
    )
    entry(page, "Luck").fill("3")
    entry(other, "Luck").fill("5")
    page.wait_for_function("(key) => localStorage.getItem(key).match(/luck.:[35]/g)?.[1]", arg=KEY)
    assert stored_luck(page) == {"Ada": 5, "Bo": 3, "Cy": None}


def test_two_blank_sheets_are_two_characters(builder):
    other = second_tab(builder)
    entry(other, "Name").fill("Ada")
    wait_for_names(builder, ["Ada", "Unnamed"])
    builder.reload()
    entry(builder, "Name").fill("Bo")
    wait_for_names(other, ["Ada", "Bo"])
    assert entry(other, "Name").input_value() == "Ada"


def test_a_tab_that_still_runs_the_release_switches_no_other(tabs):
    page, other = tabs
    entry(page, "Luck").fill("3")
    kept = json.dumps({"records": [{"name": "Bo", "luck": 4}, PARTY[2]], "others": {}, "at": 1})
    other.goto("odd/en/index.html")
    other.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, kept])
    wait_for_names(page, ["Bo", "Cy"])
    assert [entry(page, each).input_value() for each in ("Name", "Luck")] == ["Bo", "4"]
