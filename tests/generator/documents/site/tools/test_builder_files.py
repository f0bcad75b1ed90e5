"""Loading and saving rosters in the builder."""

import json
import re

import pytest

from tests.generator.documents.site.tools.support import (
    ODD,
    answer,
    entry,
    load,
    names,
    read_back,
    save,
    warnings,
)

MARKUP = "<img src=x onerror=alert(1)></textarea></script>{file}$&"


def test_nothing_of_a_loaded_file_is_dropped(builder, tmp_path):
    ada = {
        "name": "Ada",
        "might": "lots",
        "mood": "sulky",
        "hp": 40,
        "pet": {"kind": "cat", "legs": [1, 2]},
        "__proto__": "plain data",
        "spells": [{"name": f"Spell {n}", "cost": n % 5} for n in range(40)]
        + [{"name": "Hex", "school": "dark"}, "Light +1"],
    }
    roster = {"system": "odd", "campaign": "North", "characters": [ada, {"name": "Bo", "luck": 0}]}
    said = load(builder, roster)
    assert "party.json: 2." in said
    assert "saved again: campaign" in said
    assert builder.locator("#builder-kept li span").all_inner_texts() == [
        'pet: {"kind":"cat","legs":[1,2]}',
        "__proto__: plain data",
        "Spells 41, school: dark",
        "Spells: Light +1",
    ]
    assert warnings(builder) == [
        "Might: “lots” is not a whole number.",
        "Mood: “sulky” is not one of the choices.",
        "A limit cannot be checked in full: “Cost” is blank in row 41 of “Spells”.",
    ]
    entry(builder, "Notes").fill("Edited")
    builder.reload()
    ada |= {"notes": "Edited", "_unfinished": True}
    assert json.loads(save(builder, tmp_path).read_bytes()) == roster
    assert "values are corrected. Look at: Ada." in builder.inner_text("#builder-notice")

    builder.get_by_label("Remove: pet").click()
    assert "pet" not in json.loads(save(builder, tmp_path).read_bytes())["characters"][0]


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff[{"Name": "Ada", "MIGHT": "−1", "mood": "Calm", "brave": "yes", "size": "20"}]',
        '{"name": 12345678901234567890, "tricks": "one; two", "notes": ["a", "b"], "awake": 0}',
        '{"characters": {"Ada": {"might": 2.0}, "Bo": {"spells": {"name": "Hex", "cost": "-"}}}}',
    ],
)
def test_other_shapes_and_spellings_mean_what_they_mean_to_rulepress(builder, tmp_path, text):
    original = tmp_path / "original.json"
    original.write_bytes(text.encode())
    load(builder, text.encode())
    assert warnings(builder) == []
    assert not builder.is_visible("#builder-kept")
    saved, saved_messages = read_back(ODD, save(builder, tmp_path))
    roster, messages = read_back(ODD, original)
    assert saved == roster
    place = re.compile(r"^.*?\.json:\d+: ", re.MULTILINE)
    assert place.sub("", saved_messages) == place.sub("", messages)


def test_loading_adds_to_the_characters_that_are_here(builder):
    load(builder, [{"name": "Ada", "might": 1}])
    said = load(builder, [{"name": "Ada", "might": 1}, {"name": "Ada", "might": 2}])
    assert said == "Characters added from party.json: 1. Already here: 1."
    assert names(builder) == ["Ada", "Ada (2)"]


def test_a_file_that_cannot_be_loaded_whole_is_refused_by_name(builder):
    entry(builder, "Name").fill("Ada")
    for data, cause in {
        b"characters:\n  - name: Bo\n": 'rulepress roster odd "party.json" -o roster.json',
        '[{"name": "Боря"}]'.encode("cp1251"): "not a JSON roster",
        b"": "not a JSON roster",
        b'[{"name": "Bo"}, 7]': "not a JSON roster",
        b'{"system": "other", "characters": [{"name": "Bo"}]}': "for the game “other”",
        b'[{"name": "Bo", "might": 1, "might": 2}]': "one key twice",
        b'{"characters": []}': "no characters",
        b"null": "no characters",
    }.items():
        said = load(builder, data)
        assert said.startswith("party.json")
        assert cause in said
    assert names(builder) == ["Ada"]


def test_all_that_is_typed_is_saved_loaded_again_and_passes_through_rulepress(builder, tmp_path):
    builder.click("#builder-save")
    assert builder.inner_text("#builder-notice") == "There is nothing to save yet."
    draft = {"Might": "+1", "Doodles": "A dog"}
    ada = {"Name": "Ada", "Might": "lots", "Doodles": "A cat", "Spells 1: Cost": "2", "Luck": "3"}
    for typed in (draft, ada):
        builder.click("#builder-new")
        for label, text in typed.items():
            entry(builder, label).fill(text)
    path = save(builder, tmp_path)
    assert "Drafts without a name: 1." in builder.inner_text("#builder-notice")

    roster, messages = read_back(ODD, path)
    (read,) = roster["characters"]
    assert (read["might"], read["luck"], read["spells"]) == (None, 3, [{"name": None, "cost": 2}])
    assert re.search(r'warning: "lots" .* It is left blank', messages)
    assert 'notice: The pencil note "A cat" is not carried over.' in messages
    assert "notice: This draft has no name, and is skipped." in messages

    builder.evaluate("localStorage.clear(); sessionStorage.clear()")
    builder.reload()
    load(builder, path.read_bytes())
    for name, typed in {"Ada": ada, "Unnamed": draft}.items():
        builder.select_option("#builder-character", name)
        assert {label: entry(builder, label).input_value() for label in typed} == typed
        assert not builder.is_visible("#builder-kept")


def test_one_character_is_saved_alone_under_its_name(builder, tmp_path):
    load(builder, [{"name": 'Ада "Искра" / 2', "might": 1}, {"name": "Bo"}, {"might": 2}])
    path = save(builder, tmp_path, "#builder-save_one")
    assert path.name == "Ада-Искра-2-odd.json"
    assert [each["might"] for each in read_back(ODD, path)[0]["characters"]] == [1]
    builder.select_option("#builder-character", "Unnamed")
    draft = save(builder, tmp_path, "#builder-save_one").read_bytes()
    assert load(builder, draft).endswith(": 0. Already here: 1.")


@pytest.mark.parametrize(
    ("button", "expected", "might"),
    [
        ("Replace", ["Ada", "Bo"], "+2"),
        ("Keep both", ["Ada", "Bo", "Ada (2)"], "+2"),
        ("Keep the one here", ["Ada", "Bo"], "+1"),
    ],
)
def test_another_copy_replaces_the_old_one_only_if_asked(builder, button, expected, might):
    load(builder, [{"name": "Ada", "might": 1, "tricks": ["Hide"]}, {"name": "Bo"}])
    load(builder, [{"name": "Bo", "size": 8}, {"name": "Ada", "might": 2, "mood": "calm"}])
    changes = builder.locator(".question li").all_inner_texts()
    assert changes == ["Might: 1 → 2", "Mood: – → Calm", "Tricks"]
    assert entry(builder, "Might").input_value() == "+1"
    answer(builder, button)
    builder.reload()
    assert (names(builder), entry(builder, "Might").input_value()) == (expected, might)


def test_a_whole_party_is_replaced_with_one_answer(builder, tmp_path):
    load(builder, [{"name": "Ada", "might": 1}, {"name": "Bo", "luck": 4}])
    newer = [{"name": "Ada", "might": 2}, {"name": "Bo", "might": 3}, {"name": "Cy"}]
    load(builder, newer)
    answer(builder, "Replace all")
    assert json.loads(save(builder, tmp_path).read_bytes())["characters"] == newer


def test_markup_in_a_roster_stays_text(builder, tmp_path):
    character = {
        **dict.fromkeys(["name", "constructor", "notes", "mood", MARKUP], MARKUP),
        "spells": [{"name": MARKUP, "cost": 9}],
    }
    assert MARKUP in load(builder, {MARKUP: 1, "characters": [character]})
    assert names(builder) == [MARKUP]
    assert warnings(builder) == [
        f"Mood: “{MARKUP}” is not one of the choices.",
        f"{MARKUP} costs 9\u00a0points.",
    ]
    assert builder.locator("main img").count() == 0
    saved = json.loads(save(builder, tmp_path).read_bytes())["characters"]
    assert saved == [{**character, "_unfinished": True}]
    load(builder, [{**character, "notes": "<img src=y>"}])
    builder.get_by_label("Remove: Spells 1").click()
    assert MARKUP in builder.inner_text(".question")
    assert MARKUP in builder.text_content(".removed")
    assert builder.locator("main img").count() == 0
