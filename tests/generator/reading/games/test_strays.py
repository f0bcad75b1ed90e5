"""Every file that looks like a source is read or named."""

import pytest

from generator.common.files import GameFiles, Reader
from generator.reading.games.strays import stray_files
from tests.support import rulepress, small_game, write_files


def strays(folder, *paths, roster=None):
    game = small_game(folder, dict.fromkeys(paths, "x"))
    return stray_files(GameFiles([game], Reader()), ["en"], roster)


@pytest.mark.parametrize(
    ("path", "fix"),
    [
        ("en/chapters/5-five.md.txt", "Save it as en/chapters/5-five.md."),
        ("en/chapters/5.docx", "Save it as en/chapters/5.md."),
        ("en/chapters/five", "Save it as en/chapters/five.md."),
        ("en/chapters/#5.md", "Save it as en/chapters/5.md."),
        ("en/chapters/part2/6-six.md", "Save it as en/chapters/6-six.md."),
        ("en/7-seven.md", "Save it as en/chapters/7-seven.md."),
        ("en/chapter/2.md", "Save it as en/chapters/2.md."),
        ("chapters/2.md", "Save it as en/chapters/2.md."),
        ("2-combat.md", "Save it as en/chapters/2-combat.md."),
        ("layout.yml", "Save it as layout.yaml."),
        ("layouts.yaml.txt", "Save it as layout.yaml."),
        ("en/layout.yaml", "Save it as layout.yaml."),
        ("custom.css.txt", "Save it as custom.css."),
        ("en/foes.csv", "Save it as en/foes.yaml."),
        ("en/roster.yml", "Move what it holds into en/roster.yaml."),
        ("labels.yaml", "Move what it holds into en/labels.yaml."),
    ],
)
def test_a_misplaced_source_is_a_warning_that_says_where_it_belongs(tmp_path, path, fix):
    (problem,) = strays(tmp_path, path)
    assert (problem.severity, problem.place.file) == ("warning", str(tmp_path / path))
    assert problem.fix.startswith(fix)


@pytest.mark.parametrize("path", ["en/Chapters/2.md", "EN/chapters/2.md", "Layout.yaml"])
def test_a_name_in_another_case_is_named_unless_the_disk_finds_it(tmp_path, path):
    found = [problem.severity for problem in strays(tmp_path, path)]
    assert found == ([] if (tmp_path / path.lower()).exists() else ["warning"])


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("de/labels.yaml", "de"),
        ("notes/old/plot.md", "notes"),
        ("style.css", "style.css"),
        ("roster.yaml", "roster.yaml"),
        ("en/party.csv", "en/party.csv"),
    ],
)
def test_what_may_be_kept_there_on_purpose_is_a_notice(tmp_path, path, named):
    (problem,) = strays(tmp_path, path)
    assert (problem.severity, problem.place.file) == ("notice", str(tmp_path / named))


def test_ordinary_company_passes_in_silence(tmp_path):
    paths = """README.md LICENSE Makefile party.xlsx party.yaml art/map.psd en/chapters/map.png
    en/chapters/1-rolls.md~ en/chapters/Thumbs.db en/chapters/_drafts/9.md en/chapters/2.MARKDOWN
    .git/a.md build/.rulepress/lock build/site/a.css mod/system.yaml mod/en/chapters/1.md
    templates/styles/a.css custom.css layout.yaml en/foes.yaml"""
    assert strays(tmp_path, *paths.split(), roster=tmp_path / "party.yaml") == []


def test_a_flood_is_counted(tmp_path):
    found = strays(tmp_path, *(f"en/old/{number}.md" for number in range(40)))
    assert (len(found), found[-1].cause) == (31, "10 more files are not read.")


def test_check_and_an_up_to_date_build_both_name_them(tmp_path):
    game = small_game(tmp_path / "game")
    build = ["build", game, "--only", "tables", "--out", tmp_path / "out", "--strict"]
    assert rulepress(*build).exit_code == 0
    write_files(game, {"layout.yml": 'accent: "#7a3b8f"'})
    for command in (build, ["check", game, "--strict"]):
        run = rulepress(*command)
        assert run.exit_code == 1
        assert "layout.yml: warning: This file is not read." in run.stderr


def test_a_misnamed_system_file_is_named(tmp_path):
    run = rulepress("check", write_files(tmp_path, {"system.yml": "format: 1"}))
    assert "Rename system.yml to system.yaml" in run.stderr
