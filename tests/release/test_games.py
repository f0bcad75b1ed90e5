"""Games that were written for the release still build, and say what they said."""

import re

import pytest

from tests.release.support import (
    GAMES,
    RELEASE,
    build,
    document_losses,
    lost_passages,
    marks_in,
    released,
    succeed,
    text_of,
    without_marks,
    word_places,
)
from tests.site_support import on_disk, visiting
from tests.support import pdf_pages

pytestmark = pytest.mark.usefixtures("one_browser")

# A word may shift by this many points. Another width, size or count of lines moves it further.
LEEWAY = 8


@pytest.fixture(scope="module")
def watch(tmp_path_factory):
    out = tmp_path_factory.mktemp("watch")
    build("watch", out, "--strict")
    return out


@pytest.fixture(scope="module")
def ejected(tmp_path_factory):
    out = tmp_path_factory.mktemp("ejected")
    build("ejected", out, "--strict", "--lang", "en")
    build("ejected", out, "--lang", "ru", "--only", "handbook", "--paper", "a5", "--ink-saver")
    return out


@pytest.fixture(scope="module")
def our_table(tmp_path_factory):
    out = tmp_path_factory.mktemp("our-table")
    build("our-table", out, "--only", "handbook,screen,handouts,sheets")
    return out / "our-table" / "en"


@pytest.mark.parametrize("game", ["starter", "imported", "watch"])
def test_a_game_that_had_no_problem_has_none(game):
    assert "warning" not in succeed("check", GAMES / game, "--strict").stderr


def test_an_imported_book_says_the_same(tmp_path):
    build("imported", tmp_path, "--strict", "--booklet")
    assert document_losses(released("imported"), tmp_path) == []


def test_every_released_spelling_prints_the_same(watch):
    assert document_losses(released("watch"), watch) == []


def test_what_the_release_left_out_stays_out(watch):
    folder = watch / "watch" / "en"
    public = [folder / name for name in ("handbook.pdf", "handbook.html", "handouts.pdf")]
    for path in [*public, folder / "screen.pdf", *(watch / "site").rglob("*.html")]:
        assert "Secret" not in text_of(path), path
        assert "Unprinted" not in text_of(path), path
    assert "Stride" not in text_of(folder / "sheet.pdf")
    assert "Help is never a burden" not in pdf_pages(folder / "screen.pdf")[0]
    assert "Seasoned costs" not in text_of(folder / "handouts.pdf")


def test_every_ejected_template_prints_the_same(ejected):
    assert document_losses(released("ejected"), ejected) == []


def test_every_ejected_template_that_was_used_is_still_used(ejected):
    for path, marks in released("ejected-marks").items():
        assert set(marks) - set(marks_in(ejected / path)) == set(), path


@pytest.mark.parametrize("name", ["screen.pdf", "handouts.pdf", "sheet.pdf"])
def test_blocks_keep_their_places(ejected, name):
    """This game has the release's styles, so only the meaning of layout.yaml can move a word."""
    now = word_places(ejected / "ejected" / "en" / name)

    def has_stayed(word, page, x, y):
        places = [place[2:] for place in now if (without_marks(place[0]), place[1]) == (word, page)]
        return any(max(abs(new_x - x), abs(new_y - y)) <= LEEWAY for new_x, new_y in places)

    then = [(without_marks(word), *place) for word, *place in released("ejected-places")[name]]
    assert [place for place in then if place[0] and not has_stayed(*place)] == []


def test_ejected_scripts_still_work_with_the_data_that_they_are_given(ejected):
    then = released("ejected-tools")
    with visiting(on_disk(ejected / "site")) as page:
        page.goto("ejected/en/builder.html")
        page.set_input_files("#builder-file", RELEASE / "builder" / "watch-roster.json")
        page.wait_for_selector("#builder-notice p")
        assert lost_passages(then["builder"], page.inner_text("#builder-sheet")) == []

        page.goto(f"ejected/en/{then['odds_link']}")
        assert lost_passages(then["odds"], page.inner_text("#odds-chart")) == []

        page.get_by_role("search").locator("input").fill("miller")
        assert "Mira" in page.inner_text("#rulepress-results [role=option]")


def test_a_shared_link_to_the_explorer_shows_the_same_odds(watch):
    then = released("ejected-tools")
    with visiting(on_disk(watch / "site")) as page:
        page.goto(f"watch/en/{then['odds_link']}")
        assert lost_passages(then["odds"], page.inner_text("main")) == []


def test_a_house_rule_keeps_its_chapter_template_and_styles(our_table):
    book = text_of(our_table / "handbook.pdf")
    assert "At our table a hero walks 9 squares." in book
    assert "Bound at our table" in book
    assert "Styled at our table" in book
    assert "Hailstorm" in text_of(our_table / "handbook.html").partition("Our Changes")[2]


@pytest.mark.parametrize("name", ["screen.pdf", "handouts.pdf", "sheet.pdf", "party-summary.pdf"])
def test_a_house_rule_still_overrides_part_of_a_shipped_layout(our_table, name):
    """Only the house rule's own words are compared, since the parent's may be rewritten."""
    text = text_of(our_table / name)
    # The parent's theme sets headings in capitals.
    assert lost_passages(released("our-table")[name].upper(), text.upper()) == []
    assert re.findall(r"(?i)(?:deleted|replaced)[a-z]+", text) == []


def test_a_whole_translation_still_passes_strict():
    said = succeed("check", GAMES / "third-language", "--strict").stderr
    assert "notice: Interface labels" in said
