"""The planner's controls, address and messages, and what it keeps from the players."""

import pytest
from playwright.sync_api import expect

from generator.common.problems import Problems
from generator.game.fights.referee import cast_of
from generator.pipelines.build.pipeline import build
from generator.pipelines.build.plan import Request
from generator.reading.games.game import load_game
from tests.generator.documents.site.tools.planning import (
    MONSTERS,
    by_python,
    fen,
    follow,
    settle,
    shown,
    store,
)
from tests.generator.documents.site.tools.support import entry, words_of
from tests.site_support import (
    DESKTOP,
    PHONE,
    axe_findings,
    build_pages,
    on_disk,
    shipped_site,
    sideways_scroll,
    visiting,
)

PLANNER, WOLF = "fen/en/planner.html", ("foe", "1*monsters.Wolf")
OGRE = "<b>Ogre</b> & $& {name}"
CLUB = [{"name": "Club", "bonus": 1}]
BESTIARY = MONSTERS + "".join(f"Rôdeur {number},3,0,,,,\n" for number in range(150))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return fen(tmp_path_factory.mktemp("planned"), files={"en/monsters.csv": BESTIARY})


@pytest.fixture(scope="module")
def site(folder):
    return build_pages(folder.parent / "out", folder)


@pytest.fixture
def page(site):
    with visiting(on_disk(site)) as page:
        page.goto(PLANNER)
        yield page


def add(page, name):
    page.locator("#planner-shelves").get_by_role("button", name=name, exact=True).first.click()


def foes(page):
    return page.locator("#planner-foes li").evaluate_all(
        """(rows) => rows.map((row) => [row.querySelector(".name").textContent,
            ...[...row.querySelectorAll("input")].map((input) => input.value)])"""
    )


def message(page):
    settle(page)
    return page.inner_text("#planner-message p")


def test_the_odds_follow_each_control_and_the_address_keeps_them_all(page, folder):
    game = load_game(folder)

    def assert_odds(foes, heroes=(), targets=None, fights=1000, seed=1):
        encounter = cast_of(game).encounter(foes, heroes, targets)
        assert shown(page) == by_python(game, "en", encounter, fights, seed)[1]

    assert message(page) == "Add a foe, and the odds appear here."
    add(page, "Wolf")
    assert_odds(["Wolf"], fights=10_000)
    page.select_option("#planner-fights", "1000")
    add(page, "Wolf")
    page.fill("#planner-search", "rats")
    page.keyboard.press("Enter")
    assert foes(page) == [["Wolf", "2"], ["Rats", "1", "4"]]
    assert_odds(["2 Wolf", "4 rats"])
    page.get_by_label("Rats, squads: one more").click()
    page.get_by_label("Rats, in each", exact=True).fill("3")
    page.get_by_label("Wolf: one less").click()
    page.get_by_label("Focus on the first").check()
    page.get_by_label("Rats: move up").click()
    page.get_by_label("Bo", exact=True).uncheck()
    page.fill("#planner-seed", "77")
    assert_odds(["2 x 3 rats", "Wolf"], ["Ada"], "focus", seed=77)
    page.wait_for_url("**/*seed=77")
    page.reload()
    assert_odds(["2 x 3 rats", "Wolf"], ["Ada"], "focus", seed=77)
    page.get_by_label("Rats: remove").click()
    assert_odds(["Wolf"], ["Ada"], "focus", seed=77)
    page.get_by_label("Ada", exact=True).uncheck()
    page.reload()
    assert message(page) == "Choose at least one hero."
    page.click("#planner-clear")
    assert foes(page) == []


def test_a_big_bestiary_is_searched_and_names_stay_text(page):
    offered = page.locator("#planner-shelves button")
    assert offered.count() == 100
    assert page.inner_text("#planner-found").startswith("Not listed: 57 more.")
    page.fill("#planner-search", "149 RODE")
    assert offered.all_text_contents() == ["Rôdeur 149"]
    page.fill("#planner-search", "hag")
    assert page.inner_text("#planner-found") == "No foe has such a name."
    page.fill("#planner-search", "ogre")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.reload()
    assert foes(page) == [[OGRE, "1"]]
    expect(page.get_by_label(f"{OGRE}: remove")).to_be_visible()


def test_a_bad_count_or_link_is_named_and_changes_nothing_else(page):
    bad = ["1*monsters.Gone", "0*monsters.Wolf", "1*packs.rats", "1000*monsters.Wolf", "x"]
    follow(page, WOLF, *(("foe", each) for each in bad), ("seed", -1), ("fights", 7))
    assert page.inner_text("#planner-notice").startswith("Part of this link was left out.")
    assert foes(page) == [["Wolf", "1"]]
    before, count = shown(page), page.locator("#planner-foes input")
    for typed, notice in (("1.5", "Write a whole number"), ("1001", "at most 1000 foes")):
        count.fill(typed)
        assert notice in page.inner_text("#planner-notice")
    count.blur()
    assert (foes(page), shown(page)) == ([["Wolf", "1"]], before)


@pytest.mark.parametrize(
    ("record", "text"),
    [
        ({"weapons": CLUB}, "Cy cannot fight while “Grit” is blank."),
        ({"grit": 3}, "Cy cannot fight while “Weapons” is empty, or has a blank in it."),
        (
            {"grit": 3, "weapons": CLUB, "wounds": "two"},
            "Cy cannot fight, as the value of “Wounds” cannot be read.",
        ),
    ],
)
def test_a_hero_who_cannot_fight_is_named_and_can_be_left_out(page, record, text):
    kept = store(page, "fen", {"name": "Di", "grit": 4, "weapons": CLUB}, {"name": "Cy", **record})
    page.reload()
    follow(page, WOLF)
    assert message(page) == text
    page.get_by_role("button", name="Leave out of the fight").click()
    assert [row[0] for row in shown(page)["rows"]][-2:] == ["Di falls", "Rounds"]
    assert page.evaluate("localStorage.getItem('rulepress:characters:fen')") == kept


def test_the_odds_follow_the_builder_in_another_tab(page):
    store(page, "fen", {"name": "Cy", "weapons": CLUB})
    page.reload()
    follow(page, WOLF)
    builder = page.context.new_page()
    builder.goto("fen/en/builder.html")
    entry(builder, "Grit").fill("4")
    expect(page.locator("#planner-outcomes")).to_contain_text("Cy falls")
    entry(builder, "Name").fill("Di")
    expect(page.locator("#planner-notice")).to_contain_text("renamed or deleted")


def test_a_hero_is_not_swapped_for_a_namesake_when_another_is_deleted(page):
    store(page, "fen", *({"name": "Cy", "grit": grit, "weapons": CLUB} for grit in (1, 2, 3)))
    page.reload()
    for number in (1, 3):
        page.get_by_label(f"Cy\u00a0{number}", exact=True).uncheck()
    builder = page.context.new_page()
    builder.goto("fen/en/builder.html")
    builder.once("dialog", lambda dialog: dialog.accept())
    builder.click("#builder-delete")
    expect(page.get_by_label("Cy\u00a01", exact=True)).to_be_checked()
    expect(page.get_by_label("Cy\u00a02", exact=True)).not_to_be_checked()


def test_fights_that_cannot_be_sampled_say_why(page):
    follow(page, ("foe", "1*monsters.Shade"))
    assert message(page) == "Shade cannot fight while “Hp” is blank."
    follow(page, ("foe", "1*monsters.Ghost"))
    assert message(page).startswith("This fight does not end: none of 100 tries was over after")
    follow(page, ("foe", "900*monsters.Ghost"), ("fights", 100_000))
    assert message(page).startswith("So many of these fights would take too long.")


def test_a_long_sample_shows_its_progress_and_gives_way_to_the_next(page):
    page.goto(f"{PLANNER}#/?foe=30*monsters.Wolf&foe=1x1*packs.rats&fights=100000")
    expect(page.locator("#planner-sampled")).to_contain_text("% done")
    page.get_by_label("Wolf: remove").click()
    assert shown(page)["words"][1].startswith("The heroes will almost surely win.")


def test_no_secret_and_nothing_that_a_fight_does_not_read_is_in_its_files(site):
    text = "".join(path.read_text("utf-8") for path in site.rglob("planner.*")).lower()
    assert "monsters.wolf" in text
    for secret in ("fen hag", "6421", "moles", "7351", "soul_drain", "9173", "silver bell"):
        assert secret not in text


@pytest.mark.parametrize(
    ("system", "assumes", "has_notice"),
    [
        (lambda text: text.partition("fight:")[0], None, False),
        (lambda text: text.replace("ticks - 2", "ticks - soul_drain()"), None, False),
        (lambda text: text.replace("ticks - 2", "ticks - doom"), None, True),
        (lambda text: text, "Doom is {{ doom }}.", True),
    ],
)
def test_a_game_whose_players_know_no_fight_has_no_planner(tmp_path, system, assumes, has_notice):
    labels = {"en/labels.yaml": f"title: Fen\nfight: {{assumes: '{assumes}'}}\n"} if assumes else {}
    game = fen(tmp_path, system=system, files=labels)
    problems = Problems()
    build(Request([game], tmp_path / "out", only=["site"], skip=["downloads"]), problems)
    assert list(tmp_path.rglob("planner.*")) == []
    assert "planner.html" not in (tmp_path / "out/site/fen/en/index.html").read_text("utf-8")
    notice = "no fight planner, as the fight needs constants.doom"
    assert any(notice in str(each) for each in problems) == has_notice


@pytest.mark.parametrize(
    ("language", "theme", "viewport"), [("ru", "dark", PHONE), ("en", "light", DESKTOP)]
)
def test_a_fight_of_the_book_is_accessible_and_crosses_languages(language, theme, viewport):
    other = "en" if language == "ru" else "ru"
    name = words_of("heroic-3d6", language).name("lookups", "encounters", "first_fight")
    game = words_of("heroic-3d6", language).system
    encounter = cast_of(game, other).encounter(["first_fight"])
    with visiting(on_disk(shipped_site()), viewport, color_scheme=theme) as page:
        page.goto(f"heroic-3d6/{language}/planner.html")
        page.select_option("#planner-fights", "1000")
        page.select_option("#planner-ready", label=name)
        settle(page)
        assert (sideways_scroll(page), axe_findings(page)) == (0, [])
        page.goto(page.locator(f"a[hreflang={other}]").first.evaluate("(link) => link.href"))
        assert shown(page) == by_python(game, other, encounter, 1000)[1]
