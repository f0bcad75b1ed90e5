import json
from collections import Counter

import pytest

from tests.generator.book.rolling.support import table
from tests.generator.documents.site.tools.support import chapter, fix_dice, seed_dice
from tests.site_support import build_pages, on_disk, served, visiting
from tests.support import rulepress, small_game, tree


def test_rows_come_up_as_often_as_their_dice(page, odd_site):
    page.goto(chapter(odd_site, "en"))
    fix_dice(page, *range(1, 37), sides=36)
    rolls = page.get_by_role("button", name="Roll 2d6").evaluate(
        """(button) => Array.from({ length: 36 }, () => {
            button.click();
            const [total, text] = button.nextElementSibling.children;
            const marked = [...document.querySelectorAll("tr.rolled")];
            return [Number(total.textContent), text.textContent, marked.map((row) => row.rowIndex)];
        })"""
    )
    assert Counter(total for total, _, _ in rolls) == {n: 6 - abs(7 - n) for n in range(2, 13)}
    assert Counter((text, *marked) for _, text, marked in rolls) == {
        ("Rain of <b> tags · Low", 1): 15,
        ("Fog · None", 2): 6,
        ("Sun · High", 3): 15,
    }


def test_a_gap_is_said(page, odd_site):
    page.goto(chapter(odd_site, "en"))
    fix_dice(page, 3, sides=4)
    page.get_by_role("button", name="Roll d4").press("Enter")
    assert page.locator(".roller p").last.text_content() == "3 No row covers this total."


def test_russian_dice_from_a_sub_path(odd_site):
    with served(odd_site) as root, visiting(root) as page:
        page.goto(chapter(odd_site, "ru"))
        fix_dice(page, 1, sides=6)
        page.get_by_role("button", name="Бросить к6 − 3").click()
        assert page.text_content(".roller p") == "−2 Ключ"
        page.emulate_media(media="print")
        page.wait_for_selector(".roller", state="hidden")


FINDS = f"""# Finds {{#finds}}

{table("loot", "**3d6** gold[^tin]", "Rain<br>Wind", "d4 × [gems](#gems)", "Roll twice")}
{table("odd", "`<img src=x onerror=alert(1)>` &lt;/script&gt; [a rule](#stones)")}
::caption Folk {{#folk .apart}}

| 2d20kh1 | Name | d3 | Trade |
|-|-|-|-|
| 1–14 | Ada | 1–2 | smith with 4dF+d6!2 × 10 nails |
| 15+ | Bo | 3 | Roll twice on [](#gems), ignoring duplicates |

[^tin]: Half is *tin*.

# Stones {{#stones}}

{table("gems", "*a ruby*", "an opal", "jet")}
::: gm
{table("traps", "A scything blade")}:::
"""


@pytest.fixture(scope="module")
def finds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finds")
    game = small_game(folder / "game", {"en/chapters/1-rolls.md": FINDS.encode()})
    site = build_pages(folder / "out", game)
    with visiting(on_disk(site)) as page:
        page.goto("game/en/rolls.html")
        yield game, site, page


def test_a_result_keeps_its_formatting(finds):
    *_, page = finds
    button, result = page.get_by_role("button", name="Roll d4"), page.locator(".roller p").first
    fix_dice(page, 1, 2, 3, 5, sides=6)
    button.click()
    assert (
        result.locator(".result").inner_html() == "<strong>10</strong> gold (Half is <em>tin</em>.)"
    )
    assert result.locator("small").text_content() == "d4:\u00a01 · 3d6:\u00a010"
    fix_dice(page, 2, sides=4)
    button.click()
    assert result.locator(".result").inner_text() == "Rain\nWind"


def test_a_results_words_stay_words_and_its_links_lead_on(finds):
    *_, page = finds
    page.get_by_role("button", name="Roll d1").click()
    result = page.locator(".result").last
    assert result.text_content() == "<img src=x onerror=alert(1)> </script> a rule"
    assert result.locator("a").get_attribute("href") == "stones.html"


def test_columns_apart_mark_their_own_cells(finds):
    *_, page = finds
    page.evaluate(
        "() => { let first = true; Math.random = () => first ? (first = false, 0.99) : 0; }"
    )
    page.get_by_role("button", name="Roll each column").click()
    marked = page.locator("table .rolled").all_text_contents()
    assert marked == ["smith with 4dF+d6!2 × 10 nails", "Bo"]
    assert page.locator(".roller small").last.text_content().startswith("Name, 2d20kh1:\u00a020")


@pytest.mark.parametrize(("name", "button"), [("loot", "Roll d4"), ("folk", "Roll each column")])
def test_the_site_and_the_command_roll_alike(finds, name, button):
    game, _, page = finds
    seed_dice(page, 5)
    shown = page.get_by_role("button", name=button).evaluate(
        """(button) => Array.from({ length: 200 }, () => {
            button.click();
            return button.parentElement.querySelector(".result").innerText;
        })"""
    )
    run = rulepress("roll", game, name, "--seed", 5, "--count", 200, "--format", "json")
    assert shown == [each["text"] for each in json.loads(run.stdout)["results"]]
    assert len(set(shown)) > 20


def test_the_gms_table_is_in_no_file_of_the_site(finds):
    _, site, _ = finds
    assert [name for name, data in tree(site).items() if b"scything" in data] == []
    assert b"an opal" in tree(site)["game/en/tools/roll-tables.js"]
