"""Searching the site in a browser."""

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.games import two_language_game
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

CHAPTERS = {
    "en/chapters/2-harm.md": """\
        # Harm

        ## Healing

        A wound closes with time. A critical failure and a hit make it worse.

        ## Wounds

        Each one hinders you.

        ## Luck

        A critical hit cannot be parried. Roll {{ dice: 4, 5 }} to dodge.
        """,
    "ru/chapters/2-harm.md": """\
        # Вред

        ## Тяжёлые раны

        Нужен бросок.

        ## Отдых

        Без стойки бойцу хуже.

        ## Яд

        Нужен спасбросок.
        """,
}


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    return build_pages(folder / "out", two_language_game(folder / "game", CHAPTERS))


def found(page, query):
    """The titles of the results, once they are those of `query`."""
    page.eval_on_selector(".site-results [role=status]", "status => status.textContent = ''")
    page.fill("input[type=search]", query)
    expect(page.locator(".site-results [role=status]")).not_to_be_empty()
    return page.locator("[role=option] > b").all_inner_texts()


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
