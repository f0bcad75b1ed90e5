"""Rulepress touches only the files that it made, and only those that it was asked for."""

import errno
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from generator.common.problems import Failure
from generator.typesetting.pdf import engine
from tests.support import SMALL_SYSTEM, rulepress, small_game, tree, write_files

TWO_LANGUAGES = {
    "system.yaml": SMALL_SYSTEM + "languages: [en, ru]\n",
    "ru/labels.yaml": "title: Малая игра\n",
    "ru/chapters/1-rolls.md": "# Броски {#rolls}\n\nТекст.\n",
}
CHANGED = {"system.yaml": SMALL_SYSTEM.replace("target: 7", "target: 8")}


def build(game, out, only="tables", *options, code=0):
    run = rulepress("build", game, "--out", out, "--jobs", "1", "--only", only, *options)
    assert run.exit_code == code, run.stderr
    return run.stderr


@pytest.fixture
def game(tmp_path):
    return small_game(tmp_path / "game")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_only_its_own_stale_files_are_removed(game, out):
    build(game, out)
    write_files(out, {"game/tables/mine.csv": "mine", "game/tables/odds.json": "edited"})
    write_files(game, {"system.yaml": SMALL_SYSTEM.replace("  odds:", "  renamed:")})
    build(game, out)
    names = ["mine.csv", "odds.json", "renamed.csv", "renamed.json"]
    assert list(tree(out / "game/tables")) == names


def test_partial_builds_leave_the_rest(tmp_path, out):
    game, other = small_game(tmp_path / "game", TWO_LANGUAGES), small_game(tmp_path / "other")
    build(game, out, "sheets,tables")
    before = tree(out / "game")
    build(other, out)
    build(game, out, "sheets", "--lang", "ru")
    build(game, out, "tables")
    assert tree(out / "game") == before
    assert "other/tables/odds.csv" in tree(out)
    write_files(game, {"system.yaml": SMALL_SYSTEM})
    build(game, out, "sheets")
    assert list(tree(out / "game")) == [path for path in before if not path.startswith("ru/")]


def test_a_sheet_saved_in_place_is_neither_overwritten_nor_removed(game, out):
    build(game, out, "sheets")
    sheet = out / "game/en/characters/Ada.pdf"
    sheet.write_bytes(saved := sheet.read_bytes() + b"% filled in\n")
    message = build(write_files(game, CHANGED), out, "sheets", "--force")
    assert "Ada.pdf: warning: This file has been changed since it was built" in message
    build(write_files(game, {"en/roster.yaml": "characters: [{name: Bo}]"}), out, "sheets")
    assert sheet.read_bytes() == saved


def test_a_file_that_it_did_not_write_is_kept(game, out):
    write_files(out, {"game/tables/odds.csv": "mine"})
    assert "odds.csv: warning: This file was not written by Rulepress" in build(game, out)
    assert tree(out)["game/tables/odds.csv"] == b"mine"
    build(game, out, "tables", "--strict", code=1)


def test_files_that_are_left_are_counted_apart_and_keep_their_reason(game, out):
    build(game, out)
    shutil.rmtree(out / ".rulepress")
    for _ in range(2):
        message = build(game, out, "tables", "--set", "target=9")
        assert "1 file made, 2 files not overwritten." in message
        assert message.count("was not written by Rulepress") == 2
    shutil.rmtree(out / "game")
    build(game, out)
    write_files(out, {"game/tables/odds.csv": "edited"})
    assert "has been changed since it was built" in build(game, out)


def test_a_file_that_is_open_in_a_viewer_is_named_and_nothing_is_replaced(game, out, monkeypatch):
    build(game, out)
    before, replace = tree(out), os.replace

    def as_on_windows(source, target):
        if Path(target).name == "odds.json":
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    message = build(write_files(game, CHANGED), out, code=1)
    assert "odds.json: error: This file is open in another program" in message
    assert "staging" not in message
    assert tree(out) == before


def test_ctrl_c_waits_until_every_file_is_in_place(game, out, monkeypatch, request):
    build(game, out)
    build(write_files(game, CHANGED), out.with_name("clean"))
    replace, usual = os.replace, signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, usual))

    def interrupted(source, target):
        replace(source, target)
        if source != target and Path(target).parent.name == "tables":
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(os, "replace", interrupted)
    assert "Aborted" in build(game, out, code=1)
    assert tree(out) == tree(out.with_name("clean"))


def test_samples_never_displace_a_users_characters(game, out, tmp_path):
    write_files(tmp_path, {"party.csv": "name,might\nBo,1\n"})
    build(game, out, "sheets", "--roster", tmp_path / "party.csv")
    before = tree(out / "game")
    assert "come from a roster" in build(game, out, "sheets")
    assert tree(out / "game") == before
    assert [path for path in before if "characters/" in path] == ["en/characters/Bo.pdf"]


@pytest.mark.parametrize("target", ["game", ".", "game/en/chapters", "game/templates"])
def test_output_among_the_sources_is_refused(game, tmp_path, target):
    before = tree(tmp_path)
    assert "among a game's own files" in build(game, tmp_path / target, code=1)
    assert tree(tmp_path) == before


@pytest.mark.parametrize("link", ["game", "game/tables", ".rulepress", ".rulepress/cache"])
def test_no_link_in_the_output_is_followed(game, out, tmp_path, link):
    elsewhere = write_files(tmp_path / "elsewhere", {"kept.txt": "kept"})
    (out / link).parent.mkdir(parents=True, exist_ok=True)
    (out / link).symlink_to(elsewhere)
    assert "link" in build(game, out, code=1)
    assert [path.name for path in elsewhere.iterdir()] == ["kept.txt"]


def test_a_games_build_folder_cannot_be_a_link_out_of_it(game, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (game / "build").symlink_to(tmp_path / "elsewhere")
    assert "leads out of the game's folder" in build(game, game / "build", code=1)


def test_a_planted_manifest_removes_nothing_outside(game, out, tmp_path):
    build(game, out)
    outside = shutil.copy(out / "game/tables/odds.csv", tmp_path / "odds.csv")
    manifest = out / ".rulepress/manifest.json"
    manifest.write_text(manifest.read_text().replace("game/tables/odds.csv", "../odds.csv"))
    build(game, out, "tables", "--force")
    assert outside.exists()


def test_bad_input_leaves_the_last_good_output(game, out):
    build(game, out)
    before = tree(out)
    write_files(game, CHANGED | {"en/chapters/1-rolls.md": "# Rolls\n\n{{ tagret }}\n"})
    assert "1-rolls.md:3: error" in build(game, out, "tables,handbook", code=1)
    assert tree(out) == before


def test_a_first_build_that_fails_leaves_nothing(game, out):
    build(write_files(game, {"en/labels.yaml": "titel: x"}), out, code=1)
    assert not out.exists()


def test_a_disk_that_fills_at_any_write_leaves_whole_files(game, out, monkeypatch):
    build(game, out)
    old = tree(out)
    build(write_files(game, CHANGED), out.with_name("clean"))
    new, open_, room = tree(out.with_name("clean")), Path.open, 0

    def limited(path, mode="r", *arguments, **options):
        nonlocal room
        room -= "x" in mode
        if "x" in mode and room < 0:
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return open_(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", limited)
    for writes in range(20):
        room = writes
        run = rulepress("build", game, "--out", out, "--jobs", "1", "--only", "tables")
        assert tree(out) in (old, new)
        if run.exit_code == 0:
            break
        assert "No space left on device. Free some space." in run.stderr
    assert writes > 2
    assert tree(out) == new


def test_without_pango_the_rest_is_still_made(game, out, monkeypatch):
    def missing():
        raise Failure(engine.NO_PANGO)

    with monkeypatch.context() as patch:
        patch.setattr(engine, "weasyprint", missing)
        message = build(game, out, "handbook,tables,site", code=1)
    assert message.count("PDFs need the Pango library") == 1
    assert {"game/en/handbook.html", "game/tables/odds.csv", "site/index.html"} <= tree(out).keys()
    build(game, out, "handbook")
    assert "game/en/handbook.pdf" in tree(out)


@pytest.mark.skipif(sys.platform != "linux", reason="other disks refuse such a name")
def test_a_name_in_an_unknown_encoding_is_reported(game, out):
    write_files(game, {os.fsdecode("en/chapters/2-Бой.md".encode("cp866")): "# Бой"})
    assert "is in an unknown encoding. Rename" in build(game, out, "handbook", code=1)
