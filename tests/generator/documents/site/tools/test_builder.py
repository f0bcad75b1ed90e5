"""Writing a character in the builder."""

from generator.common.bundle import shipped_games
from generator.game.character.cells import cell_text
from generator.game.character.plan import plan_sheet
from rules.characters import Character
from tests.generator.documents.site.tools.support import (
    ODD,
    entry,
    load,
    names,
    read_back,
    save,
    stat,
    warnings,
    words_of,
)
from tests.site_support import on_disk, served, shipped_site, visiting
from tests.support import pdf_pages

BUILDER = "odd/en/builder.html"
COMPUTED = "[data-shows]:not(.blank *)"


def printed_values(words, entries):
    """The computed cells of the printed sheet, in reading order."""
    game = words.system
    sheet, character = plan_sheet(game, words), Character(game.rules, entries)
    for table in sheet.tables():
        object.__setattr__(table, "lines", len(character.rows(table.of)) if table.of else 0)
    cells = [cell for cell in sheet.cells() if cell.role == "computed"]
    marks = ["*" * (not cell.of and cell.id in character.overrides) for cell in cells]
    texts = [cell_text(cell, cell.value(character), words) for cell in cells]
    return [text + mark for text, mark in zip(texts, marks, strict=True)]


def test_each_games_samples_show_the_sheets_values_and_are_saved_unchanged(tmp_path):
    with visiting(on_disk(shipped_site())) as page:
        for game_id, folder in shipped_games().items():
            roster, _ = read_back(game_id, folder / "ru/roster.yaml")
            page.goto(f"{game_id}/ru/builder.html")
            assert names(page) == ["Без имени"]
            load(page, roster)
            for index, character in enumerate(roster["characters"]):
                page.select_option("#builder-character", index=index)
                expected = printed_values(words_of(game_id, "ru"), character)
                assert page.locator(COMPUTED).all_text_contents() == expected
                assert warnings(page) == []
            assert read_back(game_id, save(page, tmp_path)) == (roster, "")


def test_a_typed_character_is_read_by_rulepress_with_the_same_warnings(odd_site, tmp_path):
    with served(odd_site) as root, visiting(root) as page:
        page.goto(BUILDER)
        for label, text in {"Name": "007", "Might": "4", "Notes": "One\nTwo; no"}.items():
            entry(page, label).fill(text)
        for label, choice in {"Mood": "<i>Wild</i>", "Size": "Huge", "Brave": "no"}.items():
            entry(page, label).select_option(choice)
        entry(page, "Awake").uncheck()
        entry(page, "Tricks 1").fill("Rope: 20 m; knots")
        for number, (name, cost) in enumerate([("Gone", "9"), ("", ""), ("Bolt", "21")], 1):
            entry(page, f"Spells {number}: Name").fill(name)
            entry(page, f"Spells {number}: Cost").fill(cost)
            page.get_by_label("Add: Spells").click()
        page.get_by_label("Remove: Spells 1").click()

        assert (entry(page, "Might").input_value(), stat(page, "Bold")) == ("+4", "no")
        assert page.locator(COMPUTED).all_text_contents() == ["14", "19", "no", "25"]
        roster, messages = read_back(ODD, save(page, tmp_path))
        assert roster["characters"] == [
            {
                **dict.fromkeys(["constructor", "strain", "luck"]),
                **{"name": "007", "might": 4, "mood": "wild", "size": 20, "notes": "One\nTwo; no"},
                **{"brave": False, "awake": False, "tricks": ["Rope: 20 m; knots"]},
                "spells": [{"name": "Bolt", "cost": 21}],
                "derived": {"hp": 14, "rage": 19, "bold": False},
            }
        ]
        assert warnings(page) == [
            "Might +4 is over 3 (14), shy and <i>Wild</i>: 4, 2.",
            "Bolt costs 21\u00a0points.",
        ]
        assert all(warning in messages for warning in warnings(page))
        page.click("a[hreflang=ru]")
        page.wait_for_selector("text=Замечаний: 2")
        assert warnings(page) == ["Нарушено ограничение: Mighty.", "«Bolt» стоит 21\u00a0очко."]


def test_a_value_set_by_hand_is_marked_followed_and_can_be_cleared(page):
    page.goto(BUILDER)
    load(page, {"name": "Ada", "might": 1, "mood": "calm", "hp": 40})
    assert page.locator(".track .computed").all_inner_texts() == ["40*", "42"]
    entry(page, "Hp").fill("")
    assert page.locator(".track .computed").all_inner_texts() == ["11", "13"]


def test_an_unreadable_number_is_named_and_blanks_what_needs_it(page):
    page.goto(BUILDER)
    entry(page, "Might").fill("1,000")
    assert warnings(page) == ["Might: “1,000” is not a whole number."]
    assert entry(page, "Might").get_attribute("aria-invalid") == "true"
    assert page.locator(".track .computed").first.text_content() == ""
    entry(page, "Might").fill("−2")
    assert (warnings(page), page.inner_text(".track .computed")) == ([], "8")


def test_tracks_count_by_ticks_and_down_from_their_limit(page):
    page.goto(BUILDER)
    load(page, {"name": "Ada", "might": 0, "mood": "calm", "strain": 9})
    assert entry(page, "Strain").input_value() == "9"
    entry(page, "Strain 3").click()
    assert page.locator(".ticks :checked").count() == 3
    entry(page, "Strain 3").click()
    assert entry(page, "Strain").input_value() == "2"
    page.get_by_label("Luck: one less").click()
    assert entry(page, "Luck").input_value() == "11"


def test_characters_outlast_the_page_and_tabs_share_them(page):
    page.goto(BUILDER)
    entry(page, "Name").fill("Ada")
    entry(page, "Doodles").fill("A cat")
    page.click("#builder-duplicate")
    page.click("#builder-new")
    page.keyboard.type("Bo")
    page.reload()
    assert (names(page), entry(page, "Name").input_value()) == (["Ada", "Ada (copy)", "Bo"], "Bo")

    other = page.context.new_page()
    other.goto(BUILDER)
    other.once("dialog", lambda dialog: dialog.dismiss())
    other.click("#builder-delete")
    assert len(names(other)) == 3
    other.once("dialog", lambda dialog: dialog.accept())
    other.click("#builder-delete")
    page.wait_for_selector("#builder-lost p")
    other.close()
    page.select_option("#builder-character", "Ada (copy)")
    assert names(page) == ["Ada", "Ada (copy)"]
    assert entry(page, "Doodles").input_value() == "A cat"


def test_a_browser_without_storage_is_named_and_still_saves(page, tmp_path):
    page.goto(BUILDER)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    entry(page, "Name").fill("Ada")
    assert page.is_visible("text=does not keep the characters")
    assert read_back(ODD, save(page, tmp_path))[0]["characters"][0]["name"] == "Ada"


def test_paper_has_all_the_text_and_no_controls(page):
    lines = [f"Line {number} of the notes." for number in range(90)]
    page.goto(BUILDER)
    load(page, {"name": "Ada", "might": 5, "mood": "calm", "hp": 7, "notes": "\n".join(lines)})
    text = " ".join(" ".join(pdf_pages(page.pdf(format="A4"))).replace("\u200b", "").split())
    for expected in [*lines, "Ada", "+5", "Calm", "Middling", "7*", "set by hand", "is over 3"]:
        assert expected in text
    for control in ("Save all", "Add", "Set values", "Character builder"):
        assert control not in text
