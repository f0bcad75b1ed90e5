"""Each kind's list, opened from a disk in a browser."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.site_support import (
    PHONE,
    axe_findings,
    build_pages,
    dead_links,
    on_disk,
    sideways_scroll,
    visiting,
)
from tests.support import ROOT, write_files

MONSTERS = "fen/en/list-monsters.html"
BY_NAME = ["Barrow Wight", "Dire Wolf", "Giant Rat", "Wolf"]
TRAP = '<img src=x onerror=alert(1)> & "Co"'
SAVES = [f"resistance_number_{n}" for n in range(12)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The sample game, with a kind that no chapter prints and a chapter named like a list."""
    folder = tmp_path_factory.mktemp("lists")
    game = shutil.copytree(ROOT / "tests/generator/kinds/game", folder / "fen")
    fields = "".join(f"{id_}: number, " for id_ in SAVES)
    traps = f"kinds:\n  traps:\n    fields: {{q: text, sort: number, {fields}text: long_text}}\n"
    numbers = ", ".join(f"{id_}: 1" for id_ in SAVES)
    files = {
        "system.yaml": (game / "system.yaml").read_text("utf-8").replace("kinds:\n", traps),
        "en/traps.yaml": f"""
            '{TRAP}': {{q: '{TRAP}', sort: -2, {numbers}}}
            Pit: {{q: Deep, text: "See [](#bestiary), or [the snare](#traps-snare)."}}
            Snare: {{q: Deep, sort: 5, text: "::entry monsters Wolf"}}
        """,
        "en/chapters/02-list-monsters.md": "# More\n",
    }
    return build_pages(folder / "out", write_files(game, files))


@pytest.fixture
def page(site):
    with visiting(on_disk(site)) as opened:
        yield opened


def expect_names(page, names):
    expect(page.locator(".list-row a").filter(visible=True)).to_have_text(names)


def test_every_link_leads_somewhere_and_no_secret_is_there(site):
    assert dead_links(site) == []
    assert (site / "fen/en/book-list-monsters.html").exists()
    for path in (each for each in site.rglob("*") if each.suffix in (".html", ".js")):
        found = re.search("(?i)fen.hag|\\bwitch|kettle|true name|карга", path.read_text("utf-8"))
        assert not found, path


def test_a_list_is_reached_from_the_menu_and_sorted(page):
    page.goto("fen/en/index.html")
    page.locator(".site-menu").get_by_role("link", name="Monsters").click()
    expect_names(page, BY_NAME)
    page.get_by_role("button", name="HP").click()
    expect_names(page, ["Giant Rat", "Wolf", "Dire Wolf", "Barrow Wight"])
    page.get_by_role("button", name="HP").click()
    expect(page.locator('[aria-sort="descending"]')).to_contain_text("HP")
    expect_names(page, ["Barrow Wight", "Dire Wolf", "Wolf", "Giant Rat"])
    page.get_by_label("Order", exact=True).select_option("damage")
    expect_names(page, ["Giant Rat", "Wolf", "Barrow Wight", "Dire Wolf"])
    page.get_by_label("Order", exact=True).select_option("size")
    expect_names(page, ["Giant Rat", "Barrow Wight", "Wolf", "Dire Wolf"])
    for order, first in (("sort", [TRAP, "Snare"]), ("-sort", ["Snare", TRAP])):
        page.goto(f"fen/en/list-traps.html?sort={order}")
        expect_names(page, [*first, "Pit"])


def test_filters_and_words_narrow_it_and_the_address_keeps_them(page):
    page.goto(MONSTERS)
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("Pack").check()
    page.get_by_label("Undead").check()
    expect_names(page, ["Barrow Wight", "Dire Wolf", "Wolf"])
    page.locator('[name="hp.from"]').fill("6,5")
    expect_names(page, ["Barrow Wight", "Dire Wolf"])
    page.get_by_label("Find in this list").fill("FLEEING runs")
    page.get_by_role("link", name="Dire Wolf").click()
    page.reload()
    expect_names(page, ["Dire Wolf"])
    expect(page.get_by_text("Flees at 7")).to_be_visible()
    expect(page.locator(".list-summary [role=status]")).to_have_text("1 of 4")
    assert axe_findings(page) == []
    page.get_by_label("Find in this list").fill("armour")
    expect(page.get_by_text("Nothing fits")).to_be_visible()
    page.get_by_role("button", name="Show all").click()
    expect_names(page, BY_NAME)
    assert page.url.endswith("list-monsters.html")


def test_a_link_opens_its_entry_whatever_else_the_address_says(page):
    page.goto(f"{MONSTERS}?size.is=small&size.is=vast&sort=none&hp.to=many#monsters-barrow-wight")
    expect_names(page, ["Barrow Wight", "Giant Rat"])
    page.locator(".list-block").get_by_role("link", name="wolf").click()
    expect(page.get_by_text("Flees at 3")).to_be_visible()
    expect(page.get_by_text("Flees at 7")).to_be_hidden()
    page.get_by_role("button", name="Open all").click()
    expect(page.get_by_text("Flees at 7")).to_be_visible()


def test_the_sites_search_finds_an_entry_once_and_the_language_switch_keeps_it(page):
    page.goto("fen/en/index.html")
    page.get_by_role("combobox", name="Search").fill("festering")
    expect(page.locator(".site-results b")).to_have_text(["Giant Rat"])
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("Small").check()
    page.get_by_label("Find in this list").fill("bite")
    page.locator('a[hreflang="ru"]').click()
    expect(page.get_by_text("Её укус гноится.")).to_be_visible()
    expect_names(page, ["Гигантская крыса"])
    assert page.url.endswith("ru/list-monsters.html?size.is=small#monsters-giant-rat")


def test_it_fits_any_window_and_is_accessible_on_a_phone(page):
    page.goto("fen/en/list-traps.html")
    page.get_by_role("button", name="Open all").click()
    page.get_by_role("button", name="Filters").click()
    for width in (1366, 1216, 960, 768, 360):
        page.set_viewport_size({"width": width, "height": 740})
        assert sideways_scroll(page) == 0, width
    page.emulate_media(color_scheme="dark")
    assert axe_findings(page) == []


def test_an_entrys_text_stands_clear_of_the_edge_of_its_parchment(tmp_path):
    site = build_pages(tmp_path, ROOT / "tests/generator/kinds/game", theme="classic")
    with visiting(on_disk(site), PHONE) as page:
        page.goto("game/en/list-monsters.html#monsters-giant-rat")
        block = page.locator(".profile:visible")
        assert block.get_by_text("festers").bounding_box()["x"] > block.bounding_box()["x"] + 5
        assert sideways_scroll(page) == 0


def test_without_scripts_every_entry_is_open(site):
    with visiting(on_disk(site), PHONE, java_script_enabled=False) as page:
        page.goto(MONSTERS)
        expect_names(page, BY_NAME)
        for words in ("Flees at 3", "Flees at 7", "festers", "Guards its gold"):
            expect(page.get_by_text(words)).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
