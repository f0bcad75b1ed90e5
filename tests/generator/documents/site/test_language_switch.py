"""The language switch keeps the reader's place."""

import html
import json
import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.games import two_language_game
from tests.site_support import PHONE, build_pages, on_disk, shipped_site, visiting

pytestmark = pytest.mark.usefixtures("one_browser")


def places(page):
    """Where the switch of a built page leads from each of its ids."""
    written = re.search(r'data-places="([^"]*)"', page.read_text())[1]
    return {id_: unquote(to) for id_, to in json.loads(html.unescape(written)).items()}


def switched(tmp_path, english, russian, **more):
    files = {"en/chapters/2-a.md": f"# A\n\n{english}", "ru/chapters/2-a.md": f"# Б\n\n{russian}"}
    site = build_pages(tmp_path / "out", two_language_game(tmp_path / "game", files | more))
    return places(site / "game/en/a.html"), places(site / "game/ru/a.html")


def test_sections_with_no_id_are_matched_by_position(tmp_path):
    there, back = switched(tmp_path, "## One\n### Deep\n## Two\n", "## Раз\n### Глубже\n## Два\n")
    assert there == {"one": "#раз", "deep": "#глубже", "two": "#два"}
    assert back == {"раз": "#one", "глубже": "#deep", "два": "#two"}


def test_a_section_that_cannot_be_told_leads_to_its_parent(tmp_path):
    english = "## One\n### X\n### Y\n## Two\n### Z\n"
    there, back = switched(tmp_path, english, "## Раз\n### Икс\n## Два\n### Зет\n")
    assert there == {"one": "#раз", "x": "#раз", "y": "#раз", "two": "#два", "z": "#зет"}
    assert back["икс"] == "#one"


def test_an_id_brings_the_count_back_in_step(tmp_path):
    english = "## Extra\n## One\n## Mid {#mid}\n## Last\n"
    there, _ = switched(tmp_path, english, "## Раз\n## Центр {#mid}\n## Конец\n")
    assert there == {"extra": "", "one": "", "mid": "#mid", "last": "#конец"}


def test_a_section_goes_with_what_it_holds_and_may_be_in_another_chapter(tmp_path):
    there, _ = switched(
        tmp_path,
        "## Apples\n### Sub {#sub}\n## Pears\n### Other {#other}\n## Far {#far}\n",
        "## Груши\n### Иное {#other}\n## Яблоки\n### Под {#sub}\n",
        **{"ru/chapters/3-b.md": "# В\n\n## Даль {#far}\n"},
    )
    assert [there[id_] for id_ in ("apples", "pears", "far")] == ["#яблоки", "#груши", "b.html#far"]


def test_every_shipped_place_has_a_twin_that_leads_back():
    count = 0
    for page in shipped_site().glob("*/en/*.html"):
        other = page.parent.parent / "ru" / page.name
        back = places(other)
        for id_, to in places(page).items():
            assert f'id="{to[1:]}"' in other.read_text(), (page, id_)
            assert back[to[1:]] == f"#{id_}", (page, id_)
            count += 1
    assert count > 500


@pytest.mark.parametrize(
    ("address", "twin"),
    [
        ("glossary.html#botch", "Botch"),
        ("rulings.html#ruling-merging_wounds", "15"),
        ("cast.html#pip-tarrow", "Рогатка"),
        ("stances.html?columns=6#table.2.36", "Модификаторы стоек"),
    ],
)
def test_a_term_a_ruling_a_character_and_a_table_stay_in_view(address, twin):
    with visiting(on_disk(shipped_site()), PHONE) as page:
        page.goto(f"erls/en/{address}")
        page.get_by_role("link", name="Русский").click()
        expect(page.locator("html[lang=ru] :target")).to_contain_text(twin, ignore_case=True)
        expect(page.locator(":target")).to_be_in_viewport()


def test_the_place_is_where_the_reader_has_scrolled_to(tmp_path):
    filler = "\n\nText.\n" * 40
    chapters = {
        "en/chapters/2-a.md": filler.join(["# A", "## One", "## Two", "## Three", ""]),
        "ru/chapters/2-a.md": filler.join(["# Б", "## Раз", "## Два", "## Три", ""]),
    }
    site = build_pages(tmp_path / "out", two_language_game(tmp_path / "game", chapters))
    with visiting(on_disk(site), PHONE) as page:
        page.goto("game/en/a.html#one")
        page.eval_on_selector("#two", "each => scrollBy(0, each.getBoundingClientRect().top + 300)")
        page.get_by_role("link", name="Русский").click()
        expect(page.locator("html[lang=ru] :target")).to_have_text("Два")
