"""Characters that were saved with the release still open, with the same values."""

import json

import pytest

from tests.release.support import (
    GAMES,
    RELEASE,
    builder_entries,
    losses,
    lost_passages,
    read_roster,
    released,
)
from tests.site_support import build_pages, on_disk, shipped_site, visiting

THEN = released("characters")


def game_of(path):
    return GAMES / "watch" if "watch" in path else "erls"


@pytest.mark.parametrize("path", THEN["files"])
def test_a_roster_a_sheet_or_a_builders_file_gives_the_same_characters(path):
    characters = THEN["rosters"][THEN["files"][path]]
    assert losses(characters, read_roster(game_of(path), RELEASE / path)) == []


@pytest.fixture(scope="module", params=["erls", "watch"])
def site(request, tmp_path_factory, one_browser):
    if request.param == "erls":
        return "erls", shipped_site()
    return "watch", build_pages(tmp_path_factory.mktemp("watch"), GAMES / "watch")


def saved(page, folder):
    with page.expect_download() as download:
        page.click("#builder-save")
    download.value.save_as(folder / "saved.json")
    return folder / "saved.json"


def test_the_builder_recalls_what_the_release_stored(site, tmp_path):
    game, folder = site
    stored = json.loads((RELEASE / "builder" / f"{game}-storage.json").read_bytes())
    with visiting(on_disk(folder)) as page:
        page.goto(f"{game}/en/index.html")
        page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
        page.goto(f"{game}/en/builder.html")
        # Labels may be reworded, so only the values and their order are compared.
        assert lost_passages(" ".join(THEN["entries"][game]), " ".join(builder_entries(page))) == []
        assert page.get_attribute(".site-theme", "aria-pressed") == "true"
        now = read_roster(game_of(game), saved(page, tmp_path))
    if game == "erls":  # Its sheet no longer has the two spaces that were pencilled in.
        assert now["characters"][2]["notes"] == "Pencil in a block\nPencil in a cell"
        now["characters"][2]["notes"] = None
    assert losses(THEN["rosters"][THEN["files"][f"builder/{game}-roster.json"]], now) == []


def test_the_builder_loads_a_file_that_the_release_saved(site, tmp_path):
    game, folder = site
    path = f"builder/{game}-roster.json"
    with visiting(on_disk(folder)) as page:
        page.goto(f"{game}/en/builder.html")
        page.set_input_files("#builder-file", RELEASE / path)
        page.wait_for_selector("#builder-notice p")
        assert not page.is_visible("#builder-kept")
        now = read_roster(game_of(game), saved(page, tmp_path))
    assert losses(THEN["rosters"][THEN["files"][path]], now) == []
