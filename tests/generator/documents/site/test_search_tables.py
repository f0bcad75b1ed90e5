"""A search leads to the row, the column or the chart's label that answers it."""

import json
import re
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.searching import found
from tests.site_support import (
    PHONE,
    axe_findings,
    build_pages,
    on_disk,
    shipped_site,
    sideways_scroll,
    visiting,
)
from tests.support import SMALL_SYSTEM, small_game

pytestmark = pytest.mark.usefixtures("one_browser")

_GEAR = "\n".join(f"| Trinket {n} | {n} | plain |" for n in range(60))
FILES = {
    "system.yaml": SMALL_SYSTEM
    + "kinds:\n  beasts:\n    fields:\n      ferocity: {type: number}\n",
    "en/beasts.yaml": "- {name: Wolf, ferocity: 3}\n- {name: Bear, ferocity: 8}\n",
    "en/labels.yaml": "title: Small\nkinds:\n  beasts:\n    fields:\n"
    "      ferocity: {name: Ferocity, short: Fy}\n",
    "en/chapters/2-gear.md": f"""\
# Gear

## Shop

::: note
| Item | Price | Look |
|---|---|---|
{_GEAR}
| Lantern <b>&amp;</b> oil | 77 | dented brass |
| Mirror | 9 | <span class="gm">Xyzzy</span> |
:::

## Beasts

::entries beasts; table ferocity
""",
}


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    return build_pages(folder / "out", small_game(folder / "game", FILES))


def open_first(page, query):
    titles = found(page, query)
    page.keyboard.press("Enter")
    return titles[0]


def is_uncovered(place):
    """Neither the bar, a header nor the frame's edge hides its middle."""
    return place.evaluate(
        """place => {
            const {x, y, width, height} = place.getBoundingClientRect();
            return place.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


@pytest.mark.parametrize(
    ("language", "query", "stance"),
    [("en", "reed master", "Reed"), ("ru", "тростник мастер", "Тростник")],
)
def test_full_names_find_a_table_with_short_headers(language, query, stance):
    with visiting(on_disk(shipped_site()), PHONE) as page:
        page.goto(f"erls/{language}/index.html")
        open_first(page, query)
        cells = page.locator("td.found")
        # The codes -BEMG, -BEM, AEG, BEMG and none, counted up to M.
        expect(cells).to_have_text(["−3", "−3", "+2", "+3", "0"])
        expect(page.locator("tbody:has(tr:target) .section")).to_have_text(stance)
        assert all(map(is_uncovered, cells.all()))
        assert is_uncovered(page.locator("table:has(tr:target) thead th").first)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert (sideways_scroll(page), axe_findings(page)) == (0, [])


def test_a_chart_is_found_by_its_labels_and_opens_at_them():
    with visiting(on_disk(shipped_site()), PHONE) as page:
        page.goto("erls/en/index.html")
        assert "The shapes of the stances" in open_first(page, "space forces shapes")
        expect(page.locator("text.found")).to_have_text("Space Forces")
        expect(page.locator("text.found")).to_be_in_viewport()


def test_a_number_goes_with_the_word_beside_it():
    with visiting(on_disk(shipped_site()), PHONE) as page:
        page.goto("heroic-3d6/en/index.html")
        found(page, "squad size 3 prowess 7")
        excerpt = page.get_by_role("option").first.locator("span")
        expect(excerpt).to_contain_text("Prowess: 7 — Passive defence 12, Squad size: 3:")


def test_a_found_column_is_not_marked_in_the_next_table_that_is_turned_to():
    with visiting(on_disk(shipped_site())) as page:
        page.goto("erls/en/stances.html?columns=3#table.1.8")
        expect(page.locator("td.found")).to_have_count(1)
        link = "<a id=onward href='#table-stances'>Onward</a>"
        page.eval_on_selector("main", "(main, a) => main.insertAdjacentHTML('beforeend', a)", link)
        page.click("#onward")
        expect(page.locator("tr.found")).to_have_count(0)
        assert page.locator("td.found").count() == 0


def test_a_number_keeps_its_sign():
    with visiting(on_disk(shipped_site())) as page:
        page.goto("erls/en/index.html")
        for typed, column in (("2", "+2"), ("+2", "+2"), ("-2", "−2"), ("−2", "−2")):
            found(page, f"cost novice speed {typed}")
            excerpt = page.get_by_role("option").first.locator("span").inner_text()
            assert re.findall(r"speed: (\S+):", excerpt) == [column]


def test_a_table_with_no_caption_opens_at_its_row(small_site):
    with visiting(on_disk(small_site), PHONE) as page:
        page.goto("game/en/gear.html")
        assert found(page, "lantern price") == ["Table: Shop"]
        expect(page.get_by_role("option")).to_contain_text("Lantern & oil — Price: 77")
        page.keyboard.press("Enter")
        expect(page.locator("td.found")).to_have_text("77")
        assert is_uncovered(page.locator("td.found"))
        # A word in a cell finds its row too, and the earlier marks go.
        open_first(page, "brass")
        expect(page.locator("td.found")).to_have_count(0)
        open_first(page, "trinket 12")
        expect(page.locator("tr.found th")).to_have_text("Trinket 12")
        row, plain = (page.locator(f"{each} > td").first for each in ("tr.found", "tbody tr"))
        look = "cell => getComputedStyle(cell).backgroundImage"
        assert row.evaluate(look) != plain.evaluate(look)


def test_a_table_of_entries_is_found_by_a_fields_full_name(small_site):
    with visiting(on_disk(small_site)) as page:
        page.goto("game/en/index.html")
        assert open_first(page, "bear ferocity") == "Table: Beasts"
        expect(page.locator("td.found")).to_have_text("8")


def test_a_secret_in_a_cell_is_not_in_the_index(small_site):
    index = (small_site / "game/en/assets/search-index.js").read_text()
    assert "Mirror" in index
    assert "xyzzy" not in index.lower()


def test_every_passage_and_row_of_the_shipped_games_is_on_its_page():
    for index in shipped_site().glob("*/*/assets/search-index.js"):
        data = json.loads(index.read_text().partition("\n")[0].partition(" = ")[2].rstrip(";"))
        pages = {page.name: page.read_text() for page in index.parent.parent.glob("*.html")}
        for href, _, _, _, *more in data["passages"]:
            address, table = urlsplit(href), more[0]["table"] if more else {}
            ids = [unquote(address.fragment)] if address.fragment else []
            ids += [f"{table['id']}.{len(table['rows'])}"] if table.get("id") else []
            assert all(f'id="{id_}"' in pages[address.path] for id_ in ids), (index, href)
