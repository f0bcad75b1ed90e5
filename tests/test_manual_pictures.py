"""The manual pictures every block, box and theme, from examples that build and are up to date."""

import re
from contextlib import chdir

import pytest
from PIL import Image

from docs.pictures.drawing import STAMP_KEY, drawn
from docs.pictures.pages import DOCS, IMAGES, PAGES, PictureLink, parts_of
from docs.pictures.scripts import scripts_of
from docs.pictures.steps import Picture, Save, follow
from generator.book.markup.containers import KINDS
from generator.common.bundle import product_templates
from generator.game.model.blocks import AidBlock, ProfileBlock, SheetBlock
from generator.game.model.theme import THEMES_FOLDER
from tests.support import rulepress

SCRIPTS = [(page, script) for page in PAGES for script in scripts_of(page)]
PICTURES = [step for _, script in SCRIPTS for step in script if isinstance(step, Picture)]
LINKS = {
    part.name: part for page in PAGES for part in parts_of(page) if isinstance(part, PictureLink)
}
THEMES = [folder.name for folder in (product_templates() / THEMES_FOLDER).iterdir()]
# The other guides build whole shipped games, which takes minutes. `make pictures` follows them.
QUICK = {
    next(step.name for step in script if isinstance(step, Picture)): script
    for page, script in SCRIPTS
    if page.parent.name == "reference" or page.stem == "importing"
}


@pytest.mark.parametrize(
    ("folder", "names", "written"),
    [
        ("blocks", AidBlock.kinds, r"\b{}:"),
        ("sheet", SheetBlock.kinds, r"\b{}:"),
        ("profile", list(ProfileBlock.model_fields), r"\b{}:"),
        # A condition has no look of its own.
        ("boxes", [kind for kind in KINDS if kind != "if"], r"^::: {}\b"),
        ("themes", THEMES, r"theme: {}\b"),
    ],
)
def test_all_that_the_code_knows_has_a_pictured_example(folder, names, written):
    assert names
    for name in names:
        example = "".join(fence.text for fence in LINKS[f"{folder}/{name}"].example)
        assert re.search(written.format(name), example), name


def test_each_picture_is_made_once_and_shown_with_a_description():
    files = [path for path in IMAGES.rglob("*") if path.is_file()]
    assert sorted(picture.path for picture in PICTURES) == sorted(files)
    assert {picture.name for picture in PICTURES} == set(LINKS)
    assert [name for name, link in LINKS.items() if len(link.description.split()) < 4] == []
    assert sum(path.stat().st_size for path in files) < 2_000_000


def test_no_example_has_changed_since_its_picture_was_made():
    def stamp(picture):
        with Image.open(picture.path) as image:
            return image.info.get(STAMP_KEY)

    stale = [picture.name for picture in PICTURES if stamp(picture) != picture.stamp]
    assert stale == [], "Run `make pictures`."


@pytest.mark.parametrize(
    ("page", "old", "new", "changed"),
    [
        ("reference/boxes.md", "Roll seldom\n", "Roll often\n", ["boxes/note"]),
        ("guides/session.md", "pirates,3", "pirates,4", ["session-party"]),
        ("guides/session.md", "Open a terminal", "Start a terminal", []),
    ],
)
def test_an_edit_outdates_the_pictures_that_follow_from_it(tmp_path, page, old, new, changed):
    text, edited = (DOCS / page).read_text("utf-8"), tmp_path / page
    assert old in text
    edited.parent.mkdir()
    edited.write_text(text.replace(old, new), "utf-8")
    pictures = [step for each in scripts_of(edited) for step in each if isinstance(step, Picture)]
    assert [picture.name for picture in pictures if picture not in PICTURES] == changed


@pytest.mark.parametrize("name", QUICK)
def test_the_examples_build_without_a_warning(tmp_path, name):
    def run(arguments, folder):
        with chdir(folder):
            result = rulepress(*arguments)
        assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
        return result.stdout

    for picture in follow(QUICK[name], tmp_path, run):
        darkest, _ = drawn(picture, tmp_path).convert("L").getextrema()
        assert darkest < 128, picture.name


def test_a_guide_cannot_replace_a_file_that_is_not_there(tmp_path):
    with pytest.raises(ValueError, match="not there"):
        list(follow([Save("game/system.yaml", "", "Replace")], tmp_path, None))
