import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from ruamel.yaml import YAML

from docs.pictures.pages import DOCS, Fence, parts_of
from generator.common.bundle import shipped_games
from generator.typesetting.fonts import shipped_face
from tests.support import rulepress, write_files

HERE = Path(__file__).parent
CASES = YAML(typ="safe").load(HERE / "broken_games.yaml")


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(HERE / "sound", Path("game"))


def break_game(game, case):
    for name, changes in case.get("edit", {}).items():
        text = (game / name).read_text(encoding="utf-8")
        for old, new in changes.items():
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        write_files(game, {name: text})
    for name, text in case.get("add", {}).items():
        (game / name).unlink() if text is None else write_files(game, {name: text})


@pytest.mark.parametrize("name", CASES)
def test_broken_game(name, game):
    case = CASES[name]
    break_game(game, case)
    run = rulepress("check", game, *case.get("arguments", []))
    *said, _ = run.stderr.splitlines()
    assert [line.removeprefix("game/") for line in said] == case["says"]
    assert run.exit_code == any(": error: " in line for line in said)
    assert run.stdout == ""


def test_strict_fails_on_a_warning(game):
    assert rulepress("check", game, "--strict").stderr == "game: no problems.\n"
    break_game(game, CASES["dead links"])
    run = rulepress("check", game, "--strict")
    assert (run.exit_code, run.stderr.splitlines()[-1]) == (1, "game: 2 warnings.")


def test_each_game_is_checked_with_the_settings_that_it_has(game):
    write_files(Path("other"), {"system.yaml": "format: 1", "en/labels.yaml": "title: Other"})
    break_game(game, {"edit": {"en/chapters/1-rolls.md": {"{{ target }}": "{{ 6 // target }}"}}})
    run = rulepress("check", game, "other", "--set", "target=0")
    assert run.exit_code == 1
    assert run.stderr.splitlines()[-2:] == ["game: 1 error.", "other: no problems."]
    assert rulepress("check", game, "other", "--roster", "party.csv").exit_code == 2


def test_a_name_that_the_output_needs_is_refused(game):
    assert "already a name in the output" in rulepress("check", game.rename("site")).stderr


def test_house_rules_answer_for_their_own_files(game):
    system = (
        "format: 1\nextends: ../game\nconstants: {luck: 1}\ncharacter: {limits: {mortal: null}}"
    )
    write_files(Path("mine"), {"system.yaml": system})
    assert [
        line.split(" is printed")[0] for line in rulepress("check", "mine").stderr.split("\n")
    ] == [
        "mine/system.yaml:2: notice: In en this game",
        'mine/system.yaml:3: warning: "luck" has no label in en/labels.yaml, so it',
        "mine: 1 warning.",
        "",
    ]


def test_shipped_games_are_sound_and_need_no_pango(tmp_path):
    without = "import sys; sys.modules['weasyprint'] = None; from generator.cli import main; main()"
    command = [sys.executable, "-c", without, "check", "--strict"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.stderr.splitlines() == [f"{id_}: no problems." for id_ in shipped_games()]
    assert run.returncode == 0


def test_the_house_rule_of_the_manual_is_sound(tmp_path):
    parts = parts_of(DOCS / "guides" / "house-rules.md")
    fences = [part for part in parts if isinstance(part, Fence) and part.language != "sh"]
    files = {fence.file.removeprefix("mine/"): fence.text for fence in fences}
    # The lines for a picture and a font are optional, so the guide gives them no file.
    files["layout.yaml"] += files.pop("")
    assert list(files) == [
        *("system.yaml", "en/labels.yaml", "en/chapters/05a-duels.md", "layout.yaml", "custom.css")
    ]
    Image.new("RGB", (3, 2)).save(picture := io.BytesIO(), "JPEG")
    files["art/cover.jpg"] = picture.getvalue()
    files["fonts/Mine.ttf"] = shipped_face("text", "bold").data
    run = rulepress("check", write_files(tmp_path / "mine", files), "--strict")
    assert run.stderr == "mine: no problems.\n"
