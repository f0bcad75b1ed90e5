"""A character's rows choose from a kind: in a roster, on the sheet and in the builder."""

import json
from fractions import Fraction

import pytest

from generator.game.scripts import rules_script, runtime_script
from generator.reading.games.game import load_game
from rules.characters import Character
from rules.context import Context
from tests.browser import blank_page
from tests.generator.documents.sheets import support as sheets
from tests.generator.documents.sheets.viewer import pdf_js
from tests.generator.documents.site.tools.support import entry, read_back, save, stat, warnings
from tests.generator.kinds.support import GAME
from tests.site_support import build_pages, on_disk, visiting
from tests.support import rulepress, write_files

PACK = [{"item": "Torch", "count": 3}, {"item": "Камешек", "weight": Fraction(9, 8)}]


@pytest.fixture(scope="module")
def game():
    return load_game(GAME)


def test_a_roster_names_entries_in_any_language_and_is_told_of_slips(tmp_path):
    roster = 'name,might,pack\nAda,9,"верёвка: 2; Torchh: 1, 0.5; Boar spear: 1, 9"\n'
    write_files(tmp_path, {"party.csv": roster})
    run = rulepress("roster", GAME, tmp_path / "party.csv", "--format", "json")
    [ada] = json.loads(run.stdout)["characters"]
    assert [list(row.values()) for row in ada["pack"]] == [
        ["Rope", 2, "2"],
        ["Torchh", 1, "0.5"],
        ["Boar spear", 1, "3.5"],
    ]
    assert ada["derived"] == {"load": "8"}
    assert '"Torchh" is not among the gear, and is kept as it is written.' in run.stderr
    assert '"Boar spear" has another weight among the gear, so this one is not used.' in run.stderr


def test_a_filled_sheet_shows_names_and_numbers_and_reads_back(game):
    long = "Очень " * 40 + "длинное"
    written = {
        "name": "Эдда",
        "spells": [{"spell": "Marsh Light"}],
        "pack": [*PACK, {"item": long}],
    }
    sheet = sheets.sheet_of(written, sheets.press_for(game, "ru"))
    shown = sheets.values(sheet)
    assert [shown[f"pack_1_{each}"] for each in ("item", "weight", "total")] == [
        "Факел",
        "0,25",
        "0,75",
    ]
    assert (shown["spells_1_range"], shown["pack_2_weight"]) == ("30 шагов", "1,1250")
    [read] = sheets.read_back(game, sheet)
    assert [(row["item"], row["total"]) for row in read.rows("pack")] == [
        ("Torch", Fraction(3, 4)),
        ("Камешек", Fraction(9, 8)),
        (long, None),
    ]


def test_a_sheet_filled_in_one_language_is_read_in_another_without_complaint(game, tmp_path):
    written = {"name": "Эдда", "spells": [{"spell": "Marsh Light"}]}
    (tmp_path / "edda.pdf").write_bytes(sheets.sheet_of(written, sheets.press_for(game, "ru")))
    roster, said = read_back(GAME, tmp_path / "edda.pdf", "--lang", "en")
    assert (roster["characters"][0]["spells"][0]["range"], said) == ("30 paces", "")


def test_choosing_on_a_sheet_brings_the_entrys_numbers(game, one_browser):
    with pdf_js(sheets.blank_sheet(sheets.press_for(game, "ru")).data) as viewer:
        viewer.type("name", "Эдда")
        viewer.choose("pack_1_item", "Факел")
        viewer.shows("pack_1_weight", "0,25")
        viewer.choose("pack_1_item", "Рогатина")
        viewer.type("pack_1_count", "3")
        viewer.shows("load", "10,5")
        viewer.choose("spells_1_spell", "Цепкая трясина")
        viewer.shows("spells_1_range", "В поле зрения")
        saved = viewer.save()
    [edda] = sheets.read_back(game, saved)
    assert (edda.value("load"), edda.rows("spells")[0]["cost"]) == (Fraction(21, 2), 4)


def test_the_builder_offers_entries_and_takes_what_is_unlisted(tmp_path, one_browser):
    with visiting(on_disk(build_pages(tmp_path, GAME))) as page:
        page.goto("game/ru/builder.html")
        entry(page, "Имя").fill("Эдда")
        entry(page, "Сила").fill("3")
        item, weight = entry(page, "Мешок 1: Предмет"), entry(page, "Мешок 1: Вес")
        offered = item.evaluate("(input) => [...input.list.options].map(({ value }) => value)")
        assert offered == ["Верёвка", "Рогатина", "Факел"]
        item.fill("рогатина")
        assert (weight.input_value(), weight.is_editable()) == ("3,5", False)
        assert warnings(page) == ["Ноша (3,5) больше Силы."]
        item.fill("Камешек")
        weight.fill("0,3")
        assert (stat(page, "Ноша"), warnings(page)) == ("0,3", [])
        roster, said = read_back(GAME, save(page, tmp_path))
    assert (roster["characters"][0]["derived"], said) == ({"load": "0.3"}, "")


def test_a_browser_reads_entries_and_lists_as_python_does(game, one_browser):
    rules = game.rules.of_kind("monsters")
    texts = [
        "'BEAST' in tags",
        "'undead' not in tags and hp > 1",
        "gear.torch.price * hp + 1",
        "max(gear.rope.weight, gear.torch.weight) // 1",
    ]
    formulas = {each: rules.program.compile(each, Context(character=True)) for each in texts}
    written = {"hp": 7, "tags": ["Beast", "pack"]}
    expected = [str(Character(rules, written).compute(each)).lower() for each in formulas.values()]
    script = f"{runtime_script()}var game = {rules_script(rules, formulas)};"
    with blank_page(script) as page:
        found = page.evaluate(
            "([entries, names]) => names.map((n) => String(game.character(entries).compute(n)))",
            [written, list(formulas)],
        )
    assert found == expected == ["true", "true", "27/20", "2"]
