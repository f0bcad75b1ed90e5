import random
from urllib.parse import quote, urlencode

from generator.common.bundle import shipped_games
from rules.values import plain
from tests.generator.documents.site.tools.support import fix_dice, words_of
from tests.site_support import PHONE, on_disk, served, shipped_site, visiting

ROWS = """[...document.querySelectorAll("#odds-chart tbody tr")].map((row) =>
    [row.dataset.result, row.cells[2].textContent, row.cells[3].textContent])"""
# For each link: the rows of the chart, and a roll with the sum of the faces that it shows.
VISIT = f"""(hashes) => {{
    const seen = [];
    const counted = (roll) => [...roll.querySelectorAll(".die:not(.dropped) svg")];
    for (const hash of hashes) {{
        history.replaceState(null, "", hash);
        dispatchEvent(new Event("hashchange"));
        document.getElementById("odds-roll").click();
        const sums = [...document.querySelectorAll(".roll")].map((roll) => [
            roll.dataset.rollName,
            counted(roll).reduce((sum, die) => sum + Number(die.dataset.face), 0),
        ]);
        seen.push({{
            rows: {ROWS},
            sums: Object.fromEntries(sums),
            outcome: document.querySelector(".outcome").dataset.result,
            marked: document.querySelector("#odds-chart .rolled").dataset.result,
            sideways: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        }});
    }}
    return seen;
}}"""


def sample(check):
    """Both ends of every input, and some settings between."""
    chooser, domains = random.Random(check.name), check.inputs.items()
    picks = [lambda values: values[0], lambda values: values[-1], *[chooser.choice] * 3]
    settings = (tuple((name, pick(domain.values)) for name, domain in domains) for pick in picks)
    return [dict(setting) for setting in dict.fromkeys(settings)]


def assert_agrees_with_python(page, game_id, language):
    words = words_of(game_id, language)
    rules = words.system.rules
    cases = [(check, inputs) for check in rules.program.checks.values() for inputs in sample(check)]
    queries = [urlencode({name: plain(v) for name, v in inputs.items()}) for _, inputs in cases]
    hashes = [f"#/{quote(check.name)}?{q}" for (check, _), q in zip(cases, queries, strict=True)]
    page.goto(f"{game_id}/{language}/odds.html")
    for (check, inputs), seen in zip(cases, page.evaluate(VISIT, hashes), strict=True):
        assert seen["rows"] == [
            [plain(result), words.numbers.write(chance, "chance", ["decimal"]), str(chance)]
            for result, chance in rules.odds(check.name, inputs).items()
        ]
        pools = rules.first_dice(check.name, inputs).items()
        names = inputs | {name: seen["sums"][name] + pool[0].offset for name, pool in pools}
        call = f"{check.name}({', '.join(f'{name}={name}' for name in names)})"
        assert seen["outcome"] == seen["marked"] == plain(rules.value(call, **names))
        assert seen["sideways"] == 0


def test_odds_and_rolls_of_every_shipped_check_agree_with_python_and_fit_a_phone():
    with visiting(on_disk(shipped_site()), PHONE, reduced_motion="reduce") as page:
        for game_id in shipped_games():
            assert_agrees_with_python(page, game_id, "ru")


def test_unusual_dice_and_inputs_agree_with_python_from_a_sub_path(odd_site):
    with served(odd_site) as root, visiting(root, reduced_motion="reduce") as page:
        assert_agrees_with_python(page, "odd", "en")


def test_a_copied_link_and_the_other_language_restore_every_control(odd_site):
    allowed = ["clipboard-read", "clipboard-write"]
    with served(odd_site) as root, visiting(root, permissions=allowed) as page:
        page.goto("odd/en/odds.html")
        page.get_by_label("Dice: one more").click()
        page.get_by_label("Size", exact=True).select_option("Huge")
        page.get_by_label("Mood", exact=True).select_option("<i>Wild</i>")
        page.get_by_label("Lucky", exact=True).check()
        page.get_by_label("At least").check()
        page.select_option("#odds-across", "mood")
        rows = page.evaluate(ROWS)
        assert (rows[0], rows[-1]) == (["4", "100%", "1"], ["23", "14.3%", "1141/8000"])
        page.click("#odds-share")
        page.wait_for_selector("text=The link is copied.")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link.endswith(
            "#/pool?dice=3&size=20&mood=wild&lucky=true&_view=at_least&_across=mood"
        )

        page.goto("about:blank")
        page.goto(link)
        assert page.evaluate(ROWS) == rows
        assert page.get_by_label("Dice", exact=True).input_value() == "3"
        assert page.get_by_label("Lucky", exact=True).is_checked()
        page.click("a[hreflang=ru]")
        page.wait_for_selector("text=Бросить 3к20")
        assert page.evaluate(ROWS)[-1] == ["23", "14,3%", "1141/8000"]


def test_a_link_that_no_longer_fits_says_so(page):
    for stale in ("#/gone?dice=2", "#/pool?dice=two", "#/pool?mood=sad", "#/pool?x=1", "#/%E0%"):
        page.goto(f"odd/en/odds.html{stale}")
        page.wait_for_selector("text=does not fit the rules")
        assert page.inner_text("#odds-roll") == "Roll 2d4"
        page.goto("odd/en/odds.html#/fate")
        page.wait_for_selector("text=Roll 4dF")
        assert page.text_content("#odds-notice") == ""


def test_numbers_can_be_typed_stepped_and_slid_and_bad_ones_are_named(page):
    page.goto("odd/en/odds.html#/удар")
    share = page.get_by_label("Доля", exact=True)
    share.fill("−7")
    assert page.evaluate(ROWS) == [["-1", "100%", "1"]]
    assert page.inner_text("#odds-chart tbody th") == "−1"
    share.fill("1.5")
    assert page.is_visible("text=Write a whole number")
    share.fill("0")
    assert page.is_visible("text=no odds for these values")
    assert not page.is_visible("#odds-chart")
    assert not page.is_visible("#odds-roll")
    share.press("ArrowUp")
    assert page.inner_text("#odds-summary").split() == (
        ["Average", "3.50", "Deviation", "1.71", "Range", "1…6"]
    )
    page.locator("[type=range]:visible").fill("2")
    page.wait_for_url("**=3")
    assert share.input_value() == "3"


def test_the_comparison_has_a_row_for_each_value(page):
    page.goto("odd/en/odds.html#/удар?доля=3&_view=at_most")
    rows = [row.split() for row in page.locator("#odds-comparison tr").all_inner_texts()]
    assert rows[0] == ["Доля", "Average", *(f"≤{result}" for result in range(7))]
    assert rows[1] == ["1", "3.50", "–", "16.7", "33.3", "50.0", "66.7", "83.3", "100"]
    assert rows[3] == ["3", "0.83", "33.3", "83.3", *["100"] * 5]
    assert page.inner_text("#odds-comparison [aria-current=true] th") == "3"


def test_dropped_and_exploded_dice_are_named(page):
    def dice():
        page.click("#odds-roll")
        return [die.get_attribute("aria-label") for die in page.locator(".die").all()]

    page.goto("odd/en/odds.html#/pool?size=8")
    fix_dice(page, 3, 7, sides=8)
    assert dice() == ["3, not counted", "7"]
    page.select_option("#odds-check", "blast")
    assert page.text_content("#odds-rolled") == ""
    fix_dice(page, 6, 2, 1, 6, 6, 6, 4, sides=6)
    assert (dice(), page.inner_text(".outcome strong")) == (["6 + 2", "1"], "No")
    assert (dice(), page.inner_text(".outcome strong")) == (["6 + 6 + 6", "4"], "Yes")
    assert page.inner_text("#odds-history") == "Earlier: No"


def test_labels_stay_text(page):
    page.goto("odd/en/odds.html#/pool?_across=mood")
    assert page.text_content("#odds-check option") == "<img src=x onerror=alert(1)> Pool"
    assert page.is_visible("text=</script><b>Keep one</b>")
    assert page.locator("#odds-comparison tbody th").all_inner_texts() == ["Calm", "<i>Wild</i>"]
    assert page.locator("main img").count() == 0
