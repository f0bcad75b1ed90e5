from collections import Counter

from tests.generator.documents.site.tools.support import chapter, fix_dice
from tests.site_support import served, visiting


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
