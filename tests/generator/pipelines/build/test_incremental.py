"""A build after an edit equals a clean one, and redoes only what the edit can affect."""

import io
import os
import re
import shutil
import subprocess

import pytest
from PIL import Image

from generator.common.bundle import product_templates
from generator.typesetting.orders import Order
from tests.support import (
    COMMAND,
    SMALL_GAME,
    SMALL_SYSTEM,
    rulepress,
    small_game,
    tree,
    write_files,
)

CHAPTER = SMALL_GAME["en/chapters/1-rolls.md"] + "\n![A map](map.png)\n"
BOOK = (product_templates() / "handbook/book.html").read_text(encoding="utf-8")


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def build(game, out, *options):
    """The tasks that were run."""
    run = rulepress("build", game, "--out", out, "--jobs", "1", *options)
    assert run.exit_code == 0, run.stderr
    return set(re.findall(r"^\[\d+/\d+\] (?:\S+ )?(?:en )?(.*)$", run.stderr, re.MULTILINE))


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A game and its build, with a copy of both to start each test from."""
    root = tmp_path_factory.mktemp("incremental")
    files = {"en/chapters/1-rolls.md": CHAPTER, "map.png": picture("red")}
    build(small_game(root / "work/game", files), root / "work/out")
    shutil.copytree(root / "work", root / "saved")
    return root


@pytest.fixture
def work(first):
    shutil.rmtree(first / "work")
    return shutil.copytree(first / "saved", first / "work")


@pytest.fixture
def layouts(monkeypatch):
    """For each part that WeasyPrint is given, the name of its document."""
    names, fulfil = [], Order.fulfil

    def noted(order):
        names.append(order.document.rpartition("/")[2])
        return fulfil(order)

    monkeypatch.setattr(Order, "fulfil", noted)
    return names


# Each with the files to write, the options, and the documents that must not be laid out again.
EDITS = {
    "constant": ({"system.yaml": SMALL_SYSTEM.replace("target: 7", "target: 8")}, [], set()),
    "label": ({"en/labels.yaml": "title: Other Game\n"}, [], set()),
    "chapter": (
        {"en/chapters/1-rolls.md": CHAPTER + "\nOne more line.\n"},
        [],
        {"sheet.pdf", "handouts.pdf", "screen.pdf"},
    ),
    "new chapter": ({"en/chapters/0-first.md": "# First\n\nWords.\n"}, [], {"sheet.pdf"}),
    "image": ({"map.png": picture("blue")}, [], {"sheet.pdf", "handouts.pdf", "screen.pdf"}),
    "template": (
        {"templates/handbook/book.html": BOOK.replace("{{ name }}", "Tome")},
        [],
        {"sheet.pdf", "handouts.pdf"},
    ),
    "roster": (
        {"en/roster.yaml": "characters: [{name: Bo, might: 3}]"},
        [],
        {"sheet.pdf", "handouts.pdf", "screen.pdf", "handbook.pdf"},
    ),
    "option": ({}, ["--paper", "letter", "--set", "target=9", "--ink-saver"], set()),
}


@pytest.mark.parametrize(("files", "options", "spared"), EDITS.values(), ids=EDITS)
def test_build_after_an_edit_equals_a_clean_one(work, layouts, files, options, spared):
    before = tree(work / "out")
    build(write_files(work / "game", files), work / "out", *options)
    assert not spared & set(layouts)
    build(work / "game", work / "clean", *options)
    assert tree(work / "out") == tree(work / "clean") != before


def test_chapter_edit_leaves_tables_and_sheets_alone(work):
    write_files(work / "game", {"en/chapters/1-rolls.md": CHAPTER + "\nMore.\n"})
    ran = build(work / "game", work / "out")
    assert "handbook" in ran
    assert not ran & {"tables", "sheet", "party"}


def test_nothing_is_done_if_nothing_changed(work):
    (work / "game/system.yaml").touch()
    assert build(work / "game", work / "out") == set()


def test_another_working_folder_changes_only_the_paths_in_messages(tmp_path, monkeypatch, layouts):
    chapter = "# One {#same}\n\n## Two {#same}\n\nA star ★\n"
    game = small_game(tmp_path / "game", {"en/chapters/1-rolls.md": chapter})
    options = ["--jobs", "1", "--only", "handbook,sheets"]

    def said(folder, root):
        monkeypatch.chdir(folder)
        places = [f"{root}game", "--out", f"{root}out", "--roster", f"{root}game/en/roster.yaml"]
        return rulepress("build", *places, *options).stderr

    assert "already used at game/en/chapters/1-rolls.md:1." in said(tmp_path, "")
    layouts.clear()
    inside = said(game, "../")
    assert "files made" not in inside and "[1/" not in inside
    assert "already used at en/chapters/1-rolls.md:1." in inside
    assert re.search(r"^en/chapters/1-rolls.md:5, game/en/handbook.pdf, page 3", inside, re.M)
    write_files(game, {"en/chapters/1-rolls.md": chapter + "\nMore.\n"})
    said(game / "en", "../../")
    assert layouts == ["handbook.pdf"]


def test_a_deleted_file_is_made_again_from_the_cache(work, layouts):
    before = tree(work / "out")
    (work / "out/game/en/handbook.pdf").unlink()
    build(work / "game", work / "out")
    assert (tree(work / "out"), layouts) == (before, [])


def test_force_ignores_the_cache(work, layouts):
    before = tree(work / "out")
    build(work / "game", work / "out", "--force", "--only", "handbook")
    assert (tree(work / "out"), layouts) == (before, ["handbook.pdf"] * 3)


def test_a_damaged_cache_is_not_served(work):
    before = tree(work / "out")
    for entry in (work / "out/.rulepress/cache").iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])
    (work / "out/game/en/handbook.pdf").unlink()
    build(work / "game", work / "out")
    assert tree(work / "out") == before


def test_chapters_are_shared_out_by_a_fresh_process_too_which_leaves_nothing_behind(work):
    (scratch := work / "scratch").mkdir()
    options = ["--out", work / "папка", "--only", "handbook", "--jobs", "2"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    subprocess.run([*COMMAND, "build", work / "game", *options], check=True, env=environment)
    book = "game/en/handbook.pdf"
    assert (tree(work / "папка")[book], list(scratch.iterdir())) == (tree(work / "out")[book], [])


def test_any_number_of_jobs_gives_the_same_bytes(work):
    build(work / "game", work / "parallel", "--jobs", "3")
    assert tree(work / "parallel") == tree(work / "out")
