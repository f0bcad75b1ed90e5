import csv
import json

import pytest

from tests.support import pdf_pages, rulepress, small_game, write_files

SYSTEM = """\
format: 1
constants: {target: 7, grit: 6, lore: 1, pace: 3, spare: 0}
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: 0..3}
    outcomes: {success: roll + bonus >= target}
    otherwise: failure
tables:
  odds:
    axes: {bonus: 0..3}
    value: chance(action(bonus) == 'success')
  marches: {axes: {day: 1..2}, value: day * pace}
character:
  fields: {might: number}
  derived: {hp: grit + might}
"""
FILES = {
    "system.yaml": SYSTEM,
    "layout.yaml": "screen: {a: [{table: odds}]}\nhandouts: {pages: {b: [{table: marches}]}}",
    "en/chapters/1-rolls.md": "# Rolls\n\n::table odds\n\n::: gm\nLore is {{ lore }}.\n:::\n",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return small_game(tmp_path_factory.mktemp("diff") / "game", FILES)


def diff(*arguments):
    run = rulepress("diff", *arguments, "--format", "json")
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)


def reasons(found):
    return {each["file"]: each["reason"] for each in found["documents"]}


def built(game, *settings):
    """What a reader finds in each file. Builds share a folder, and so their cache."""
    out, only = game.parent / "out", "handbook,screen,handouts,sheets,tables"
    run = rulepress("build", game, "--out", out, "--jobs", 1, "--only", only, *settings)
    assert run.exit_code == 0, run.stderr
    names = ["handbook", "handbook-gm", "screen", "handouts", "party"]
    found = {f"{name}.pdf": pdf_pages(out / f"game/en/{name}.pdf") for name in names}
    return found | {path.stem: path.read_bytes() for path in out.glob("game/tables/*.csv")}


@pytest.fixture(scope="module")
def as_written(game):
    return built(game)


@pytest.mark.parametrize("setting", ["target=8", "grit=9", "lore=2", "pace=4", "spare=1"])
def test_affected_documents_are_those_that_a_build_changes(game, as_written, setting):
    changed = {
        name for name, now in built(game, "--set", setting).items() if now != as_written[name]
    }
    found = diff(game, "--set", setting)
    # A blank sheet looks the same, and calculates otherwise.
    assert {*reasons(found), *found["tables"]} == changed | (
        {"sheet.pdf"} if "party.pdf" in changed else set()
    )
    assert bool(changed) == (setting != "spare=1")


def test_text_gives_the_largest_moves_first(game):
    lines = [
        " ".join(line.split())
        for line in rulepress("diff", game, "--set", "target=8").stdout.split("\n")
    ]
    assert lines[:8] == [
        "game with target=8",
        "",
        "Rules",
        "constants.target 7 -> 8",
        "",
        "Odds: 12 moved, largest first",
        "Points Was Now In Case",
        "−16.7 58.3% 41.7% check action bonus=0: success",
    ]
    assert "These are the first of each check and table; --all lists 2 more." in lines
    assert "screen.pdf en changed" in lines
    assert (
        "action  bonus=3: failure" in rulepress("diff", game, "--set", "target=8", "--all").stdout
    )


def test_json_and_csv_hold_exact_odds(game):
    assert diff(game, "--set", "target=8")["odds"][0] == {
        "check": "action",
        "inputs": {"bonus": 0},
        "outcome": "success",
        "before": "7/12",
        "after": "5/12",
        "points": pytest.approx(-100 / 6),
    }
    text = rulepress("diff", game, "--set", "target=8", "--format", "csv").stdout
    rows = list(csv.DictReader(text.splitlines()))
    assert (len(rows), rows[0]["inputs"], rows[0]["after"]) == (12, "bonus=0", "5/12")


def test_house_rules_are_compared_with_their_parent(game):
    files = {
        "system.yaml": "format: 1\nextends: ../game\nconstants: {pace: 5}",
        "en/labels.yaml": "title: Long Marches",
    }
    mine = write_files(game.parent / "mine", files)
    found = diff(mine)
    assert found["values"] == [{"id": "constants.pace", "before": 3, "after": 5}]
    assert [(cell["before"], cell["after"]) for cell in found["cells"]] == [(3, 5), (6, 10)]
    assert (found["odds"], found["look"]) == ([], ["title"])
    assert reasons(found) == {
        **dict.fromkeys(["handbook.pdf", "handbook-gm.pdf", "handouts.pdf"], "content"),
        **dict.fromkeys(["screen.pdf", "sheet.pdf", "party.pdf"], "look"),
        "changes.pdf": "new",
    }
    assert diff(mine, "--set", "pace=6")["values"][0]["before"] == 5


def test_a_screen_follows_the_pages_that_it_cites(game):
    files = {
        "system.yaml": "format: 1\nextends: ../game",
        "en/chapters/0-first.md": "# First",
    }
    found = reasons(diff(write_files(game.parent / "longer", files)))
    assert found["screen.pdf"] == "page references"
    assert "handouts.pdf" not in found


def test_nothing_to_compare(game):
    run = rulepress("diff", game)
    assert (run.exit_code, "Give --set" in run.stderr) == (1, True)
    assert "No document is affected." in rulepress("diff", game, "--set", "target=7").stdout


def test_the_samples_derived_values_are_compared(game):
    changed = {"name": "Ada", "id": "hp", "before": 8, "after": 11}
    assert diff(game, "--set", "grit=9")["characters"] == [changed]
    assert diff(game, "--set", "pace=9")["characters"] == []
    text = " ".join(rulepress("diff", game, "--set", "grit=9").stdout.split())
    assert "Characters: 1 derived value changed Was Now Character Value 8 11 Ada hp" in text


def test_a_roster_is_compared_in_their_place(game, tmp_path):
    roster = write_files(tmp_path, {"a.csv": "name,might,hp\nBo,1,\nSet by hand,1,20\nBlank,,\n"})
    found = diff(game, "--set", "grit=9", "--roster", roster / "a.csv")["characters"]
    assert found == [{"name": "Bo", "id": "hp", "before": 7, "after": 10}]
    write_files(tmp_path, {"a.csv": "name,might\nBo,strong\n"})
    assert rulepress("diff", game, "--set", "grit=9", "--roster", roster / "a.csv").exit_code == 1


def test_a_house_rules_rows_and_new_choices_are_compared(tmp_path):
    parent = """\
    format: 1
    lookups: {ranks: {green: 1}}
    character:
      fields:
        might: number
        skills: {rows: {name: text, rank: {of: ranks}}, derived: {bonus: "ranks[rank]"}}
      derived: {hp: might + 1}
    """
    child = """\
    format: 1
    extends: ../parent
    lookups: {ranks: {green: 2, elite: 5}}
    character: {fields: {might: text}, derived: {hp: 3}}
    """
    roster = """\
    - {name: Ada, might: vast, skills: [{name: Bows, rank: green}]}
    - {name: Bo, skills: [{name: Axes, rank: elite}]}
    """
    write_files(tmp_path, {"parent/system.yaml": parent, "child/system.yaml": child})
    run = rulepress(
        "diff", write_files(tmp_path / "child", {"en/roster.yaml": roster}), "--format=json"
    )
    assert json.loads(run.stdout)["characters"] == [
        {"name": "Ada", "id": "hp", "before": None, "after": 3},
        {"name": "Ada", "id": "skills.bonus", "row": 1, "item": "Bows", "before": 1, "after": 2},
        {"name": "Bo", "id": "hp", "before": None, "after": 3},
    ]
    assert "Bo cannot be compared whole" in run.stderr
