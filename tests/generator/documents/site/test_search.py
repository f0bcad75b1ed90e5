"""Searching the site in a browser."""

import threading

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.games import two_language_game
from tests.generator.documents.site.searching import found
from tests.release.support import GAMES
from tests.site_support import (
    PHONE,
    axe_findings,
    build_pages,
    on_disk,
    served,
    shipped_site,
    sideways_scroll,
    visiting,
)

pytestmark = pytest.mark.usefixtures("one_browser")

RELEASED = GAMES / "ejected"
CHAPTERS = {
    "en/chapters/2-harm.md": """\
        # Harm

        ## Healing

        A wound closes with time. A critical failure and a hit make it worse.

        ## Wounds

        Each one hinders you.

        ## Luck

        A critical hit cannot be parried. Roll {{ dice: 4, 5 }} to dodge.

        ## Falls

        A fall deals 3d8.
        """,
    "ru/chapters/2-harm.md": """\
        # Вред

        ## Тяжёлые раны

        Нужен бросок.

        ## Отдых

        Без стойки бойцу хуже.

        ## Яд

        Нужен спасбросок.

        ## Падение

        Оно наносит 3к8.
        """,
}


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    return build_pages(folder / "out", two_language_game(folder / "game", CHAPTERS))


@pytest.mark.parametrize(
    ("language", "forms"),
    [("ru", ["бросок", "броска", "бросками", "БРОСКОВ"]), ("en", ["wound", "wounds", "wounding"])],
)
def test_forms_of_a_word_find_the_same_sections(language, forms):
    with served(shipped_site()) as root, visiting(root) as page:
        page.goto(f"erls/{language}/index.html")
        first, *others = (
            (found(page, form), page.inner_text(".site-results [role=status]")) for form in forms
        )
        assert len(first[0]) > 20
        assert others == [first] * len(others)


@pytest.mark.parametrize(
    ("language", "results"),
    [
        (
            "en",
            {
                "wound": ["Wounds", "Healing"],
                "hind": ["Wounds"],
                "parrying": ["Luck"],
                "dodging": ["Luck"],
                "hitting": ["Luck", "Healing"],
                "critical hit": ["Luck", "Healing"],
                "critical time": ["Healing"],
                "hinderz": ["Wounds"],
                "zebra": [],
                "3к8": ["Falls"],
                "3D8": ["Falls"],
                "(.*[\\": [],
                "constructor __proto__": [],
            },
        ),
        (
            "ru",
            {
                "тяжелой": ["Тяжёлые раны"],
                "тяжёл": ["Тяжёлые раны"],
                "ранами": ["Тяжёлые раны"],
                "стоек": ["Отдых"],
                "боец": ["Отдых"],
                "бросками": ["Броски", "Тяжёлые раны", "Яд"],
                "спасброска": ["Яд"],
                "3d8": ["Падение"],
                "3К8": ["Падение"],
                "3д8": ["Падение"],
                "3к": ["Падение"],
            },
        ),
    ],
)
def test_what_a_query_finds(small_site, language, results):
    with visiting(on_disk(small_site)) as page:
        page.goto(f"game/{language}/index.html")
        assert {query: found(page, query) for query in results} == results


def test_keyboard_leads_to_a_cyrillic_anchor(small_site):
    with visiting(on_disk(small_site)) as page:
        page.goto("game/ru/index.html")
        page.keyboard.press("/")
        page.keyboard.type("броска")
        expect(page.get_by_role("option")).to_have_count(3)
        page.keyboard.press("Escape")
        expect(page.get_by_role("listbox")).to_be_hidden()
        for key in ("Control+k", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
            page.keyboard.press(key)
        chosen = page.get_by_role("option", selected=True)
        expect(chosen).to_have_attribute("href", "harm.html#тяжёлые-раны")
        expect(chosen.locator("mark")).to_have_text("бросок")
        page.keyboard.press("Enter")
        expect(page.locator(":target")).to_have_text("Тяжёлые раны")


def test_home_page_searches_every_language_on_a_phone(small_site):
    with visiting(on_disk(small_site), PHONE, has_touch=True) as page:
        page.goto("index.html")
        page.tap("input[type=search]")
        assert found(page, "dodge") == ["Luck"]
        expect(page.get_by_role("option")).to_contain_text("Roll [4, 5] to dodge.")
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            assert (sideways_scroll(page), axe_findings(page)) == (0, [])
        page.get_by_role("button", name="Close the search").tap()
        expect(page.get_by_role("listbox")).to_be_hidden()
        assert found(page, "отдых") == ["Отдых"]
        page.get_by_role("option").tap()
        expect(page.locator(":target")).to_have_text("Отдых")


def test_terms_tables_and_characters_are_found_by_name():
    with visiting(on_disk(shipped_site())) as page:
        page.goto("erls/en/index.html")
        for query, class_ in (
            ("Pip Tarrow", "profile"),
            ("botch", "term"),
            ("cost in AP by skill", "figure"),
        ):
            found(page, query)
            page.keyboard.press("Enter")
            expect(page.locator(f".{class_}:target")).to_be_in_viewport()


def test_it_shows_that_the_index_is_loading(small_site):
    has_come = threading.Event()

    def hold_index(path):
        if path.endswith("search-index.js"):
            has_come.wait(60)

    with served(small_site, hold_index) as root, visiting(root, PHONE) as page:
        page.goto("game/ru/index.html")
        page.fill("input[type=search]", "отдых")
        expect(page.get_by_text("Поиск загружается…")).to_be_visible()
        assert axe_findings(page) == []
        has_come.set()
        expect(page.get_by_role("option")).to_contain_text("Отдых")
        expect(page.get_by_text("Поиск загружается…")).to_be_hidden()


@pytest.mark.parametrize("start", ["index.html", "harm.html"])
def test_back_closes_the_search_on_a_phone_and_returns_to_its_results(small_site, start):
    with served(small_site) as root, visiting(root, PHONE, has_touch=True) as page:
        box, results = page.locator("input[type=search]"), page.get_by_role("listbox")
        page.goto("game/en/rolls.html")
        page.goto(f"game/en/{start}")
        box.tap()
        assert found(page, "dodge") == ["Luck"]
        page.go_back()
        expect(results).to_be_hidden()
        expect(page).to_have_url(f"{root}game/en/{start}")
        box.tap()
        expect(box).to_have_value("dodge")
        page.get_by_role("option").tap()
        expect(page.locator(":target")).to_have_text("Luck")
        expect(results).to_be_hidden()
        page.go_back()
        expect(results).to_contain_text("Luck")
        expect(box).to_have_value("dodge")
        # Closing it by its button leaves no step behind, so Back then leaves the page.
        page.get_by_role("button", name="Close the search").tap()
        page.wait_for_function("history.state === null")
        page.go_back()
        expect(page).to_have_url(f"{root}game/en/rolls.html")


def test_the_next_page_offers_the_last_query_and_typing_replaces_it(small_site):
    with served(small_site) as root, visiting(root) as page:
        page.goto("game/en/index.html")
        found(page, "dodge")
        page.keyboard.press("Enter")
        expect(page.locator(":target")).to_have_text("Luck")
        page.click("input[type=search]")
        expect(page.get_by_role("option")).to_contain_text("Luck")
        page.keyboard.type("hinders")
        expect(page.locator("input[type=search]")).to_have_value("hinders")


@pytest.mark.parametrize(
    "name", ["base.html", *(f"scripts/search-{each}.js" for each in ("box", "ranking", "words"))]
)
def test_one_file_ejected_from_the_release_still_searches(tmp_path, name):
    path = f"templates/site/{name}"
    game = two_language_game(tmp_path / "game", CHAPTERS | {path: (RELEASED / path).read_bytes()})
    with visiting(on_disk(build_pages(tmp_path / "out", game, languages=["en"])), PHONE) as page:
        page.goto("game/en/index.html")
        assert found(page, "odds") == ["Odds explorer", "Table 1.1. Odds (%)"]
        assert found(page, "dodge") == ["Luck"]
        page.keyboard.press("Enter")
        expect(page.locator(":target")).to_have_text("Luck")
