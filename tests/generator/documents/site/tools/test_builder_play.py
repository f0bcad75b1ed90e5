"""What the builder shows as a character is made and played: tracks, rows, blanks and budgets."""

import re

import pytest

from tests.generator.documents.site.tools.support import entry, load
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
from tests.support import tree, write_files


def texts(page, selector):
    return [" ".join(each.split()) for each in page.locator(selector).all_inner_texts()]


def budgets(page):
    return texts(page, ".budget:visible")


def marked(page, mark):
    controls = page.locator(f"[data-entry].{mark}")
    return controls.evaluate_all("(all) => all.map((each) => each.ariaLabel)")


def test_a_blank_track_is_full_and_a_value_past_its_maximum_is_marked(builder):
    load(builder, {"name": "Ada", "might": 2, "mood": "calm"})
    builder.get_by_label("Luck: one more").click()
    assert (entry(builder, "Luck").input_value(), marked(builder, "past")) == ("14", [])
    builder.get_by_label("Luck: one more").click()
    assert (marked(builder, "past"), texts(builder, ".past-note")) == (["Luck"], ["Maximum: 14"])
    for label, text in {"Might": "4", "Strain": "15", "Spells 1: Cost": "6"}.items():
        entry(builder, label).fill(text)
    assert sorted(marked(builder, "past")) == ["Might", "Spells 1: Cost", "Strain"]


def test_a_blank_counter_that_only_a_limit_bounds_steps_from_the_end_that_makes_sense(tmp_path):
    files = {
        "system.yaml": """\
            format: 1
            character:
              fields:
                body: number
                life: {type: number, in_play: true}
                wounds: {type: number, in_play: true}
              limits: {alive: life <= 12 + body, standing: wounds <= body}
            """,
        "en/chapters/01-rules.md": "# Rules",
    }
    site = build_pages(tmp_path / "out", write_files(tmp_path / "game", files))
    with visiting(on_disk(site)) as page:
        page.goto("game/en/builder.html")
        entry(page, "Body").fill("5")
        page.get_by_label("Life: one less").click()
        page.get_by_label("Wounds: one more").click()
        assert [entry(page, name).input_value() for name in ("Life", "Wounds")] == ["16", "1"]


def test_removing_rows_moves_nothing_and_can_be_undone_in_any_order(builder):
    spells = [{"name": f"Spell {number}", "cost": 1} for number in range(1, 31)]
    load(builder, {"name": "Ada", "might": 1, "mood": "calm", "spells": spells})
    rows, below = builder.locator("[data-list=spells] .own tr"), builder.get_by_label("Add: Spells")
    builder.get_by_label("Remove: Spells 4", exact=True).scroll_into_view_if_needed()
    before = [each.bounding_box()["y"] for each in (rows.first, below)]
    for number in (4, 3, 3):
        builder.get_by_label(f"Remove: Spells {number}", exact=True).dispatch_event("click")
    after = [each.bounding_box()["y"] for each in (rows.first, below)]
    assert after == pytest.approx(before, abs=1)
    assert texts(builder, ".removed span") == [f"Removed: Spell {n}" for n in (3, 4, 5)]
    assert entry(builder, "Spells 3: Name").input_value() == "Spell 6"

    builder.keyboard.press("Enter")
    for number in (3, 4):
        builder.get_by_label(f"Undo removing: Spell {number}").click()
    builder.reload()
    written = rows.locator("textarea").evaluate_all("(all) => all.map((each) => each.value)")
    assert written == [each["name"] for each in spells]


def test_the_only_row_comes_back_alone(builder):
    entry(builder, "Tricks 1").fill("Hide")
    builder.get_by_label("Remove: Tricks 1").click()
    builder.get_by_label("Undo removing: Hide").click()
    assert entry(builder, "Tricks 1").input_value() == "Hide"
    assert builder.locator("[data-list=tricks] .own tr").count() == 1


def test_removing_the_only_row_moves_nothing_and_a_new_one_can_follow(builder):
    add, rows = builder.get_by_label("Add: Tricks"), builder.locator("[data-list=tricks] .own tr")
    entry(builder, "Tricks 1").fill("Hide")
    add.scroll_into_view_if_needed()
    before = add.bounding_box()["y"]
    builder.get_by_label("Remove: Tricks 1").click()
    assert add.bounding_box()["y"] == pytest.approx(before, abs=1)

    add.click()
    builder.keyboard.type("Run")
    builder.get_by_label("Undo removing: Hide").click()
    written = rows.locator("textarea").evaluate_all("(all) => all.map((each) => each.value)")
    assert written == ["Hide", "Run"]


def test_each_blank_that_a_value_waits_for_is_pointed_out(builder):
    assert sorted(marked(builder, "awaited")) == ["Brave", "Might", "Mood"]
    spells = [{"name": "Hex", "cost": 1}, {"name": "Bolt"}]
    load(builder, {"name": "Ada", "brave": True, "hp": 9, "mood": "calm", "spells": spells})
    assert sorted(marked(builder, "awaited")) == ["Might", "Spells 2: Cost"]
    entry(builder, "Might").fill("1")
    assert texts(builder, ".waiting-note") == ["Fill in Cost to get Power."]
    entry(builder, "Spells 2: Cost").fill("1")
    assert marked(builder, "awaited") + texts(builder, ".waiting-note") == []


def test_the_note_on_blanks_is_a_sentence_that_names_the_nearest_values():
    with visiting(on_disk(shipped_site())) as page:
        page.goto("heroic-3d6/en/builder.html")
        for name in ("Constitution", "Intelligence", "Wisdom", "Charisma"):
            entry(page, name).fill("1")
        (note,) = texts(page, ".waiting-note")
        assert note.startswith("Fill in Strength and Dexterity to get Attack, Wound limit, ")


def test_each_shipped_games_budgets_show_while_they_are_spent():
    with visiting(on_disk(shipped_site()), PHONE) as page:
        page.goto("erls/en/builder.html")
        entry(page, "Fitness").fill("9")
        entry(page, "Will").fill("8")
        assert budgets(page)[:2] == [
            "Parameter points 17 of 29 12 left",
            "Both modifiers 0 of 1 1 left",
        ]
        entry(page, "Mind").fill("13")
        assert budgets(page)[0] == "Parameter points 30 of 29 1 over"
        assert budgets(page)[-1] == "Skills in the starting layout 0 of 12 12 left"
        level = page.locator("[data-list=skills] select").first
        level.select_option("master")
        assert budgets(page)[-1] == "Skills in the starting layout 1 of 12 11 left"
        level.select_option("")
        entry(page, "Creation").select_option("point_buy")
        assert budgets(page)[-1] == "Starting skill XP 0 of –"
        assert "Age" in marked(page, "awaited")
        entry(page, "Creation").select_option("veteran")
        assert all(each.startswith("Both modifiers") for each in budgets(page))

        page.goto("heroic-3d6/en/builder.html")
        last = page.locator("select[aria-label*=Survival]")
        last.select_option("specialist")
        last.focus()
        assert budgets(page)[:2] == ["Trained skills 1 of 4 3 left", "Specialities 1 of 1 0 left"]
        assert 0 < page.locator(".budget:visible").first.bounding_box()["y"] < 100

        page.goto("realtime-2d6/ru/builder.html")
        load(page, {"name": "Ада", "flaws": ["Жадность"], "attributes": [{"name": "Вор"}]})
        assert budgets(page)[:3] == [
            "Атрибуты 1 из 4 нужно ещё 3",
            "Преимущества 0 из 2 нужно ещё 2",
            "Недостатки 1 (минимум 1)",
        ]


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_nothing_covers_the_box_that_the_keyboard_has_reached(viewport):
    covered = """() => {
        const focused = document.activeElement;
        const { x, y, width, height } = focused.getBoundingClientRect();
        const isSeen = focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return focused.matches("[data-entry]") && !isSeen ? [focused.ariaLabel] : [];
    }"""
    with visiting(on_disk(shipped_site()), viewport, reduced_motion="reduce") as page:
        page.goto("heroic-3d6/en/builder.html")
        load(page, {"name": "Ada", "strength": 9, "weapons": [{"name": "Axe", "bonus": 1}] * 6})
        entry(page, "Name").focus()
        for key in ["Tab"] * 75 + ["Shift+Tab"] * 75:
            page.keyboard.press(key)
            assert page.evaluate(covered) == []


def test_a_budget_tells_no_secret(tmp_path):
    files = {
        "system.yaml": """\
            format: 1
            lookups:
              gifts: {luck: {cost: 2}, zzwish: {cost: 917, gm: true}}
            character:
              fields: {talents: {rows: {gift: {of: gifts}}}}
              limits: {spending: "sum(talents, gifts[gift].cost) <= 5"}
            """,
        "en/labels.yaml": 'limits: {spending: {name: Too dear, note: "zzhint {.gm}"}}',
        "en/chapters/01-rules.md": "# Rules",
    }
    site = build_pages(tmp_path / "out", write_files(tmp_path / "game", files))
    public = b" ".join(data for name, data in tree(site).items() if name.endswith((".js", ".html")))
    assert re.findall(rb"zzwish|zzhint|\b917\b", public) == []
    with visiting(on_disk(site)) as page:
        page.goto("game/en/builder.html")
        entry(page, "Talents 1: Gift").select_option("luck")
        assert budgets(page) == ["Talents 2 of 5 3 left"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_questions_and_marks_are_accessible_and_fit_a_phone(odd_site, scheme):
    long = "Long" * 40
    ada = {"name": long, "might": 5, "tricks": [long, "b", "c", "d"]}
    with visiting(on_disk(odd_site), PHONE, color_scheme=scheme) as page:
        page.goto("odd/ru/builder.html")
        load(page, ada)
        load(page, {**ada, "might": 1})
        page.get_by_label("Убрать: Tricks 1").click()
        page.click("#builder-link")
        for part in ("#builder-link-text", ".question", ".removed", ".past", ".awaited", ".over"):
            page.wait_for_selector(part)
        assert (sideways_scroll(page), axe_findings(page)) == (0, [])
