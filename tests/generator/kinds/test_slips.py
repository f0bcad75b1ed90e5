"""Entries as a designer really writes them: in a vault, with GM's columns, and with slips."""

import json

import pytest

from generator import api
from generator.reading.games.game import load_game
from tests.generator.kinds.support import (
    GAME,
    PLAIN_SYSTEM,
    book_of,
    copy_of_game,
    entries,
    house_rules,
    plain_game,
    refusals,
)
from tests.support import rulepress, tree, write_files

ALL = {"en/chapters/1.md": "# T\n\n::entries monsters"}


def with_fields(more):
    return PLAIN_SYSTEM.replace("text: long_text", f"text: long_text, {more}")


def site_of(folder):
    out = folder.with_name("out")
    run = rulepress("build", folder, "--only", "site,tables", "--out", out, "--jobs", 1)
    assert run.exit_code == 0, run.stderr
    return b"".join(data for name, data in tree(out).items() if ".pdf" not in name), run.stderr


def test_a_check_that_runs_over_a_kind_does_not_reveal_what_only_the_gm_prints(tmp_path):
    check = "checks: {hit: {dice: {r: d6}, inputs: {foe: monsters}, result: 'monsters[foe].hp'}}"
    files = {
        "system.yaml": PLAIN_SYSTEM + check,
        "en/monsters.yaml": "Ant: {hp: 1}\nWyrm: {hp: 7777}",
        "en/chapters/1.md": "# T\n\nHello.\n\n::: gm\n::entry monsters Wyrm\n:::",
    }
    site, said = site_of(plain_game(tmp_path, files))
    assert (b'"Ant"' in site, b"Wyrm" in site, b"7777," in site) == (True, False, False)
    assert 'Only GM-only text uses the row "Wyrm"' in said


@pytest.mark.parametrize(
    ("text", "is_public"), [("Hello.", True), ("::: gm\n::entry monsters Wyrm\n:::", False)]
)
def test_a_kind_that_no_public_text_prints_is_hidden_only_by_the_gms(tmp_path, text, is_public):
    files = {"en/monsters.yaml": "Ant: {}\nWyrm: {gm: true}", "en/chapters/1.md": f"# T\n\n{text}"}
    site, said = site_of(plain_game(tmp_path, files))
    assert (b">Ant<" in site, b"Wyrm" in site) == (is_public, False)
    assert ("the players get none of them" in said) != is_public


def test_a_gms_field_and_a_gms_kind(tmp_path):
    system = with_fields("plot: {type: long_text, gm: true}") + "  omens: {gm: true}\n"
    files = {
        "system.yaml": system,
        "en/monsters/Ant.md": "Small.\n\n## Plot\nIt serves the lich.",
        "en/omens.yaml": "- name: Red comet",
        "en/chapters/1.md": "# T\n\n::entries monsters\n\n::entries monsters; table plot",
    }
    folder = plain_game(tmp_path, files)
    site, _ = site_of(folder)
    assert (b"Small." in site, b"lich" in site, b"comet" in site) == (True, False, False)
    assert "Game Master only Plot It serves the lich." in book_of(folder, for_gm=True).text


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"system.yaml": with_fields("gm_notes: long_text")}, "sounds like a secret"),
        ({"system.yaml": with_fields("a: {type: text, gm: true}")}, "Only a kind's long text"),
        ({"en/monsters.yaml": "- name: Wyrm (GM only)"}, "looks like a GM mark"),
    ],
)
def test_what_may_be_meant_as_a_secret_stops_the_build(tmp_path, files, said):
    assert said in refusals(plain_game(tmp_path, {"en/monsters.yaml": "Ant: {}", **files}))[0]


def test_a_slip_in_a_secrets_name_does_not_publish_it(tmp_path):
    [said] = refusals(house_rules(tmp_path / "a", {"en/monsters.yaml": "Fen Hagg: {hp: 1}"}))
    assert "That one is a secret" in said
    russian = (GAME / "ru/monsters.csv").read_text("utf-8").replace("Fen Hag,", ",")
    [said] = refusals(copy_of_game(tmp_path / "b", {"ru/monsters.csv": russian.encode()}))
    assert "names no entry that it translates" in said


def test_a_vaults_links_pictures_and_comments(tmp_path):
    files = {
        **ALL,
        "system.yaml": with_fields("tactics: long_text, foe: {of: monsters}"),
        "paw.svg": (GAME / "art/paw.svg").read_bytes(),
        "en/monsters/Ant.md": "---\nfoe: [[Bee]]\n---\n# **Ant**\n\n[[Bee|It]] and [[bee]].\n\n"
        "![[paw.svg|200]]\n\n<!--\n## Tactics\nIt is the king.\n-->",
        "en/monsters/Bee.md": '---\nfoe: "[[Ant|the ant]]"\n---\n',
        "en/monsters/Wyrm (GM only).md": "---\nname: Wyrm\n---\n",
    }
    rendered = book_of(plain_game(tmp_path, files))
    assert rendered.text == "Ant Armour 0 Foe. Bee It and bee. Bee Armour 0 Foe. Ant"
    assert (rendered.html.count('href="#monsters-bee"'), "<img" in rendered.html) == (2, True)


def test_a_public_note_cannot_link_to_a_secret_one(tmp_path):
    files = {"en/monsters/Ant.md": "Serves [[Wyrm]].", "en/monsters/gm/Wyrm.md": "Big.", **ALL}
    [(line, cause)] = book_of(plain_game(tmp_path, files)).messages
    assert (line, 'needs the row "Wyrm" of monsters' in cause) == (1, True)


def test_a_fault_in_a_notes_body_is_named_by_its_line(tmp_path):
    files = {"en/monsters/Ant.md": "---\nhp: 1\n---\n\nSmall.\n\nIt has {{ hq }}.", **ALL}
    assert [line for line, _ in book_of(plain_game(tmp_path, files)).messages] == [7]


def test_a_new_text_needs_a_new_translation_and_a_secret_edit_is_no_change(tmp_path):
    text = "Guards its gold, and a [wolf](#monsters-wolf) guards its door.\n\nNew plot. {.gm}"
    folder = house_rules(
        tmp_path, {"en/monsters.json": json.dumps({"Barrow Wight": {"text": text}})}
    )
    [warning] = load_game(folder).slips
    assert 'The text of "Barrow Wight" has no translation into ru.' in warning.cause
    changed = ["Changed: Barrow Wight" in book_of(folder, for_gm=gm).text for gm in (False, True)]
    assert changed == [False, True]


def test_a_listed_name_is_not_taken_for_a_name_and_a_number(tmp_path):
    system = with_fields("loot: {rows: {item: {of: gear}, count: {type: number, default: 1}}}")
    files = {
        **ALL,
        "system.yaml": system + "  gear: {fields: {weight: number}}\n",
        "en/gear.yaml": "- name: Sword\n- name: Sword +1\n- name: Arrows (20)",
        "en/monsters.csv": "name,loot\nAnt,Sword +1; Arrows (20); Sword: 2\n",
    }
    folder = plain_game(tmp_path, files)
    rows = [tuple(row.values()) for row in entries(load_game(folder))["Ant"].rows("loot")]
    assert rows == [("Sword +1", 1), ("Arrows (20)", 1), ("Sword", 2)]
    assert book_of(folder).text.endswith("Loot. Sword +1, Arrows (20), Sword (Count 2)")


def test_an_unlisted_thing_that_blanks_a_sum_is_pointed_out(tmp_path):
    write_files(tmp_path, {"party.csv": "name,pack\nAda,Anvil\n"})
    said = rulepress("roster", GAME, tmp_path / "party.csv").stderr
    assert 'warning: "Anvil" is not among the gear and has no weight, so Ada has no load.' in said


def test_an_entry_is_asked_for_by_any_of_its_names():
    cells = api.table(GAME, "hits", {"foe": "Волк,giant_rat", "bonus": 0})
    assert [position["foe"] for position, _ in cells] == ["Wolf", "Giant Rat"]
    run = rulepress("roster", GAME, "--kind", "gear", GAME / "ru/gear.yaml", "--format", "csv")
    assert (run.stderr, "Рогатина,12,3.5,d8" in run.stdout) == ("", True)


def test_a_table_that_is_split_by_columns_has_each_anchor_once(tmp_path):
    ids = [f"{letter * 9}_score" for letter in "abcdefghijklmnop"]
    files = {
        "system.yaml": with_fields(", ".join(f"{id_}: number" for id_ in ids)),
        "en/monsters.yaml": "Ant: {hp: 1}",
        "en/chapters/1.md": "# T\n\n::entries monsters; table",
    }
    options = ["--only", "handbook", "--strict", "--jobs", 1, "--out", tmp_path / "out"]
    run = rulepress("build", plain_game(tmp_path, files), *options)
    assert run.exit_code == 0, run.stderr
