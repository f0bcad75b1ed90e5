"""What has changed: each player's slip, and a house rule's handout."""

import json

import pytest

from tests.support import SMALL_SYSTEM, pdf_pages, rulepress, small_game, write_files

SYSTEM = """\
format: 1
lookups:
  arms: {axe: 2, bow: 1, soulbrand: {value: 5, gm: true}}
character:
  fields:
    might: number
    relic: {of: arms}
    skills:
      rows: {rank: number, name: text}
      derived: {total: rank + might}
    weapons: {rows: {arm: {of: arms}}}
    oaths: list
    gear: long_text
    notes: long_text
  derived: {hp: 14 + might}
"""
RIDING, LORE = {"name": "Riding", "rank": 1}, {"name": "Lore", "rank": 0}
ADA = {
    "name": "Ada",
    "might": 2,
    "skills": [RIDING, LORE],
    "oaths": ["Silence"],
    "gear": "Rope, oil",
}


def slips(folder, old, new, language="en"):
    """The run, and the words of the slips."""
    labels = "title: Small Game\nfields: {hp: HP}\n"
    files = {"system.yaml": SYSTEM + "languages: [en, ru]\n", "en/labels.yaml": labels}
    files |= {"ru/labels.yaml": labels, "en/chapters/1-rolls.md": "# Rolls\n"}
    game = small_game(folder / "game", files)
    write_files(folder, {"old.json": json.dumps(old), "new.json": json.dumps(new)})
    options = ["--previous", folder / "old.json", "--roster", folder / "new.json"]
    options += ["--lang", language, "--out", folder / "out", "--jobs", 1]
    run = rulepress("build", game, "--only", "slips", *options)
    pdf = folder / "out/game" / language / "slips.pdf"
    return run, " ".join(" ".join(pdf_pages(pdf)).split()) if pdf.exists() else None


def test_a_slip_has_each_change_and_nothing_else(tmp_path):
    now = {
        "name": "ada",
        "might": 3,
        "skills": [{"name": "Sailing", "rank": 2}, {**RIDING, "rank": 2}],
        "oaths": ["Poverty", "Silence"],
        "gear": "Oil, <b>key</b>.",
    }
    same = {"name": "Bo", "might": 1}
    run, text = slips(tmp_path, [ADA, same, {"name": "Cy"}], [same, now, {"name": "Di"}])
    assert run.exit_code == 0, run.stderr
    assert [each.strip() for each in text.split("SMALL GAME · WHAT HAS CHANGED")] == [
        "Bo Nothing to change on the sheet.",
        "ada Might 2 → 3 HP 16 → 17 Riding Rank: 1 → 2; Total: 3 → 5 Skills new: Sailing 2 "
        "Skills gone: Lore 0 Oaths new: Poverty Gear new: <b>key</b> Gear gone: Rope",
        "Di A new character. See the sheet.",
        "Cy No longer in the roster.",
        "",
    ]
    assert '"Cy" is not in the new roster' in run.stderr


def test_no_secret_reaches_a_slip(tmp_path):
    old = [ADA, {"name": "Spy", "gm": True, "might": 77}, {"name": "Ghoul", "gm": True}]
    now = {
        **ADA,
        "relic": "soulbrand",
        "weapons": [{"arm": "soulbrand"}, {"arm": "axe"}],
        "oaths": ["Silence", "Betrayal {.gm}"],
        "notes": "::: gm\nA changeling\n:::",
    }
    new = [now, {"name": "Spy", "might": 1}, {"name": "Wraith", "gm": True}]
    run, text = slips(tmp_path, old, new, "ru")
    assert text.split(" SMALL GAME · ЧТО ИЗМЕНИЛОСЬ") == [
        "Ada Weapons добавлено: Axe",
        " Spy Новый персонаж. См. его лист.",
        "",
    ]
    assert run.stderr.count("is left off the slip") == 4


def test_a_long_slip_runs_on_and_loses_nothing(tmp_path):
    old, new = ([{"name": f"Art{n}", "rank": rank} for n in range(40)] for rank in (1, 2))
    _, text = slips(tmp_path, [{**ADA, "skills": old}], [{**ADA, "skills": new}])
    assert text.count("Rank: 1 → 2") == 40


def test_a_fault_in_the_old_roster_is_placed_there(tmp_path):
    run, text = slips(tmp_path, [{"name": "Ada", "might": "strong"}], [ADA])
    assert (run.exit_code, text) == (1, None)
    assert "old.json:1" in run.stderr


@pytest.mark.parametrize("options", [["--previous", "a.csv"], ["--only", "slips"]])
def test_slips_need_both_rosters(options):
    run = rulepress("build", "erls", *options)
    assert run.exit_code == 2
    assert "--roster" in run.stderr


def handout(folder, parent, changes):
    small_game(folder / "parent", {"system.yaml": parent, "layout.yaml": "handouts: {pages: {}}"})
    mine = write_files(
        folder / "mine", {"system.yaml": f"format: 1\nextends: ../parent\n{changes}"}
    )
    run = rulepress("build", mine, "--only", "handouts", "--out", folder / "out", "--strict")
    assert run.exit_code == 0, run.stderr
    pdf = folder / "out/mine/en/changes.pdf"
    return [" ".join(page.split()) for page in pdf_pages(pdf)] if pdf.exists() else []


def test_a_house_rule_gets_a_page_without_its_secrets(tmp_path):
    secret = "checks: {ambush: {gm: true, dice: {roll: d6}, result: roll}}\n"
    [page] = handout(tmp_path, SMALL_SYSTEM, "constants: {target: 9}\n" + secret)
    assert "based on Small Game" in page
    assert "Target 7 9" in page
    assert "58% 28%" in page
    assert "mbush" not in page
    assert "has the rest" not in page


def test_many_changes_keep_to_one_page_and_say_where_the_rest_is(tmp_path):
    def constants(value):
        return f"constants: {json.dumps({f'rule_{n}': value for n in range(150)})}\n"

    parent = SMALL_SYSTEM.replace("constants: {", constants(1).removesuffix("}\n") + ", ")
    [page] = handout(tmp_path, parent, constants(2))
    assert "Rule 0 1 2" in page
    assert "The handbook has the rest." in page


def test_a_house_rule_that_changes_nothing_gets_no_page(tmp_path):
    assert handout(tmp_path, SMALL_SYSTEM, "") == []
