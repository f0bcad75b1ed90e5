"""Reading the site in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.games import MARKUP, two_language_game
from tests.site_support import (
    DESKTOP,
    PHONE,
    axe_findings,
    build_pages,
    on_disk,
    served,
    shipped_site,
    sideways_scroll,
    visiting,
)
from tests.support import SMALL_SYSTEM

pytestmark = pytest.mark.usefixtures("one_browser")
GERMAN_CHAPTER = "Drachen%20%231/de/die-welt.html"


@pytest.fixture(params=["disk", "sub-path"])
def root(request):
    with served(shipped_site()) as address:
        yield address if request.param == "sub-path" else on_disk(shipped_site())


def style(page, selector, name):
    return page.eval_on_selector(selector, f"each => getComputedStyle(each).{name}")


def test_from_the_home_page_through_chapters_to_another_language(root):
    with visiting(root) as page:
        page.goto("index.html")
        page.click('a[href="erls/en/index.html"]')
        page.get_by_role("link", name="Read the rules").click()
        page.click("[rel=next]")
        expect(page).to_have_url(f"{root}erls/en/characters.html")
        page.click("[rel=prev]")
        page.locator(".site-menu").locator('a[href="running.html"]').click()
        section = page.locator(".site-contents").locator('a[href="#opposition"]')
        section.click()
        expect(section).to_have_attribute("aria-current", "location")
        page.get_by_role("button", name="Dark theme").click()
        page.get_by_role("link", name="Русский").click()
        expect(page).to_have_url(f"{root}erls/ru/running.html#opposition")
        expect(page.locator("#opposition")).to_be_in_viewport()
        expect(page.locator(".site-theme")).to_have_attribute("aria-pressed", "true")
        assert style(page, "html", "colorScheme") == "dark"


def test_menu_is_a_drawer_on_a_phone():
    with visiting(on_disk(shipped_site()), PHONE) as page:
        page.goto("erls/en/running.html")
        menu, button = page.locator(".site-menu"), page.get_by_role("button", name="Menu")
        expect(menu).to_be_hidden()
        button.press("Space")
        expect(menu.locator("[aria-current=page]")).to_be_focused()
        page.keyboard.press("Escape")
        expect(menu).to_be_hidden()
        expect(button).to_be_focused()
        button.click()
        menu.locator('a[href="#weapons"]').click()
        expect(menu).to_be_hidden()
        assert 52 < page.locator("#weapons").bounding_box()["y"] < 100


def test_reading_needs_no_script():
    choices = {"java_script_enabled": False, "color_scheme": "dark"}
    with visiting(on_disk(shipped_site()), PHONE, **choices) as page:
        page.goto("erls/en/running.html")
        expect(page.locator("input[type=search]")).to_be_hidden()
        page.get_by_role("link", name="Menu").click()
        expect(page.locator(".site-menu")).to_be_in_viewport()
        page.locator(".site-menu").locator('a[href="stances.html"]').click()
        page.get_by_role("link", name="Русский").click()
        expect(page).to_have_url(re.compile("erls/ru/stances.html$"))
        assert style(page, "html", "colorScheme") == "dark"


def test_no_shipped_chapter_is_wider_than_a_phone():
    # Russian has the longer words.
    with served(shipped_site()) as root, visiting(root, PHONE) as page:
        for folder in shipped_site().glob("*/ru"):
            # One page with every chapter's text shows the same as a visit to each, far sooner.
            texts = (path.read_text() for path in folder.glob("*.html"))
            chapters = re.findall(r"<article.*?</article>", "".join(texts), re.DOTALL)
            assert len(chapters) > 10
            page.goto(f"{folder.parent.name}/ru/index.html")
            add = "(main, html) => main.insertAdjacentHTML('beforeend', html)"
            page.eval_on_selector("main", add, "".join(chapters))
            assert sideways_scroll(page) == 0, folder


@pytest.mark.parametrize(
    ("path", "window"),
    [
        ("index.html", PHONE),
        ("heroic-3d6/ru/index.html", PHONE),
        ("realtime-2d6/en/roll.html", DESKTOP),
    ],
)
def test_pages_are_accessible_in_both_themes(path, window):
    with visiting(on_disk(shipped_site()), window) as page:
        page.goto(path)
        assert (sideways_scroll(page), axe_findings(page)) == (0, [])
        page.click(".site-theme")
        assert axe_findings(page) == []


def test_drawings_follow_the_theme_and_paper_stays_light():
    with visiting(on_disk(shipped_site()), color_scheme="dark") as page:
        page.goto("realtime-2d6/en/roll.html")
        drawn = ("p .dice path:last-child", ".chart text[font-weight]")
        night_ink = style(page, "html", "color")
        assert [style(page, each, "fill") for each in drawn] == [night_ink] * 2
        page.emulate_media(media="print")
        assert style(page, "html", "backgroundColor") == "rgb(255, 255, 255)"
        assert style(page, drawn[0], "fill") == style(page, "html", "color") != night_ink
        for part in (".site-bar", ".site-menu", ".site-contents", ".site-turn"):
            expect(page.locator(part)).to_be_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_wide_table_keeps_its_headers_in_view(german_site, scripts):
    with visiting(on_disk(german_site), PHONE, java_script_enabled=scripts) as page:
        page.goto(f"{GERMAN_CHAPTER}#waffen")
        page.eval_on_selector(".scroll", "frame => frame.scrollTo(9999, 9999)")
        frame = page.locator(".scroll").bounding_box()
        column = page.get_by_role("columnheader", name="Stufe 13").bounding_box()
        row = page.get_by_role("rowheader", name="Klinge 39").bounding_box()
        assert (column["y"], row["x"]) == pytest.approx((frame["y"], frame["x"]), abs=1)
        assert column["x"] < PHONE["width"]
        assert row["y"] < frame["y"] + frame["height"]


def test_a_users_book_keeps_its_look_and_its_words(german_site):
    with served(german_site) as root, visiting(root, PHONE) as page:
        for path in ("index.html", "Drachen%20%231/de/index.html", GERMAN_CHAPTER):
            page.goto(path)
            assert page.title().endswith(MARKUP)
            assert sideways_scroll(page) == 0
            assert page.evaluate("[...document.images].map(i => i.naturalWidth)") == [1400]
        assert style(page, "h3", "letterSpacing") == "3px"
        loaded = "[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
        assert "Own headings" in page.evaluate(loaded)
        page.get_by_role("combobox", name="Suche").fill("haus")
        expect(page.get_by_role("option")).to_contain_text(MARKUP)
        page.keyboard.press("Enter")
        expect(page.locator("h2:target")).to_have_text("Würfel & Größen: 100%?")


def test_many_languages_fold_into_a_list(tmp_path):
    files = {"system.yaml": f"{SMALL_SYSTEM}languages: [en, ru, de, tlh]\n"}
    site = build_pages(tmp_path / "out", two_language_game(tmp_path / "game", files))
    with visiting(on_disk(site), PHONE) as page:
        page.goto("game/en/rolls.html")
        page.click(".site-languages summary")
        expect(page.locator(".site-languages a")).to_have_text(["Русский", "Deutsch", "TLH"])
        assert (sideways_scroll(page), axe_findings(page)) == (0, [])
        page.get_by_role("link", name="Русский").click()
        expect(page.locator("h1")).to_have_text("Броски")


def test_a_wide_tables_header_stays_clear_of_the_bar_while_its_rows_are_in_view(german_site):
    with visiting(on_disk(german_site), PHONE) as page:
        page.goto(GERMAN_CHAPTER)
        page.eval_on_selector(
            ".scroll", "frame => scrollBy(0, frame.getBoundingClientRect().y + 200)"
        )
        page.wait_for_function(
            """() => {
                const box = (selector) => document.querySelector(selector).getBoundingClientRect();
                const gap = box(".scroll thead").top - box(".site-bar").bottom;
                return box(".scroll").top < -100 && Math.abs(gap) < 1;
            }"""
        )


@pytest.mark.parametrize("scripts", [True, False])
def test_a_long_title_is_shown_whole_in_the_bar(german_site, scripts):
    pages = [(shipped_site(), "realtime-2d6/ru/roll.html"), (german_site, GERMAN_CHAPTER)]
    for site, path in pages:
        with visiting(on_disk(site), PHONE, java_script_enabled=scripts) as page:
            page.goto(path)
            bar, name = (page.locator(each).bounding_box() for each in (".site-bar", ".site-name"))
            assert 0 <= name["y"] < name["y"] + name["height"] <= bar["height"]
            hidden = "a => [a.scrollWidth - a.clientWidth, a.scrollHeight - a.clientHeight]"
            assert page.eval_on_selector(".site-name", hidden) == pytest.approx([0, 0], abs=3)
            if scripts:
                page.eval_on_selector("main h2", "heading => heading.scrollIntoView()")
                assert page.locator("main h2").first.bounding_box()["y"] > bar["height"]
