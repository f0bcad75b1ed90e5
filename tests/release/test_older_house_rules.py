"""House rules that are older than their parent's fights and generators still pass `check`."""

import pytest

from tests.support import rulepress, small_game, write_files

UNARMED = "characters: [{name: Suri Okonkwo, fitness: 5, agility: 5, mind: 5, will: 5}]"
ADA = {"en/roster.yaml": "characters: [{name: Ada}]"}


@pytest.mark.parametrize(
    ("parent", "rules", "files", "notice"),
    [
        ("erls", "", {"en/roster.yaml": UNARMED}, "cannot fight"),
        ("heroic-3d6", "", ADA, '"Ada" cannot fight'),
        ("realtime-2d6", "", {"en/roster.yaml": "characters: []"}, "no heroes to fight"),
        ("realtime-2d6", "lookups: {foes: {bomber: null}}", {}, "left blank"),
    ],
)
def test_fights_that_cannot_be_fought_are_left_blank(tmp_path, parent, rules, files, notice):
    system = f"format: 1\nextends: {parent}\nlanguages: [en]\n{rules}"
    run = rulepress("check", write_files(tmp_path / "ours", {"system.yaml": system, **files}))
    assert run.exit_code == 0, run.stderr
    assert notice in run.stderr


def test_a_slip_in_a_house_rules_own_figure_is_still_an_error(tmp_path):
    files = {
        "system.yaml": "format: 1\nextends: realtime-2d6\nlanguages: [en]",
        "en/chapters/99-ours.md": "# Ours\n\n{{ win_chance('3 zebras') }}",
    }
    run = rulepress("check", write_files(tmp_path / "ours", files))
    assert (run.exit_code, "99-ours.md:3: error" in run.stderr) == (1, True)


def test_a_limit_on_what_a_house_rule_deletes_is_passed_over(tmp_path):
    parent = """format: 1
character:
  fields: {might: number, luck: number, kit: {rows: {size: number}, limits: {lucky: size < luck}}}
  formulas: {total: might + luck}
  limits: {budget: total < 5, strong: might > 0}
"""
    files = {
        "parent/system.yaml": parent,
        "ours/system.yaml": "format: 1\nextends: ../parent\ncharacter: {fields: {luck: null}}",
        "party.yaml": "characters: [{name: Ada, might: 0}]",
    }
    write_files(tmp_path, files)
    assert "are not checked" in rulepress("check", tmp_path / "ours").stderr
    run = rulepress("roster", tmp_path / "ours", tmp_path / "party.yaml")
    assert (run.exit_code, '"strong"' in run.stderr) == (0, True)

    # A derived value cannot do without its working formula, so that fault still stops the game.
    write_files(tmp_path, {"parent/system.yaml": f"{parent}  derived: {{power: 2 * total}}"})
    run = rulepress("check", tmp_path / "ours")
    assert (run.exit_code, 'error: The name "luck" is unknown' in run.stderr) == (1, True)


def test_a_parents_link_to_a_chapter_that_is_left_out_is_only_a_notice(tmp_path):
    small_game(tmp_path / "parent", {"en/chapters/2-new.md": "# New\n\nSee [rolls](#rolls).\n"})
    system = "format: 1\nextends: ../parent\nomit_chapters: [1-rolls.md]"
    ours = write_files(tmp_path / "ours", {"system.yaml": system})
    write_files(ours, {"en/chapters/3-own.md": "# Own\n\nSee [rolls](#rolls).\n"})
    said = rulepress("check", ours).stderr
    assert "2-new.md:3: notice: The link" in said and "3-own.md:3: warning: The link" in said
