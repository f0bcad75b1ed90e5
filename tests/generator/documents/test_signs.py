"""Suggestions and rulings have one sign each, which every page and card explains once."""

import re

import pytest

from tests.release.support import text_of
from tests.support import SMALL_SYSTEM, pdf_pages, rulepress, small_game

SUGGESTED = "† Suggested: our rule, not the designer’s"
RULING = "‡ Ruling: our reading of an unclear rule"
FILES = {
    "system.yaml": SMALL_SYSTEM.replace("{target: 7}", "{target: 7, reach: 2}")
    + "rulings: {ties: [tables.odds], health: [derived.hp], unseen: [checks.action]}\n"
    + "suggestions: {reach: [constants.reach], pace: []}\n",
    "en/labels.yaml": """\
        title: Small Game
        fields: {might: {name: Might, note: "Muscle {{ suggested: reach }}"}, hp: Health}
        rulings: {ties: {text: Ties win.}, health: {text: Add them.}, unseen: {text: Roll.}}
        suggestions: {reach: {text: Two squares.}}
        blocks:
          ours: {name: Ours, text: "Reach {{ reach }} or {{ reach + 1 }} squares. Then stop."}
          twice: {text: "Go {{ reach }} squares. {{ suggested: pace }} Rest."}
          read: {name: "Read {{ ruling: ties }}", text: Ties win.}
          cells: {text: "| Arm | Range |\\n|-|-|\\n| Bow | **{{ reach }}** m |\\n\\nAim well."}
          own: {name: Own, text: A dagger† of my own.}
        """,
    "layout.yaml": """\
        screen:
          ours: {blocks: [ours, cells, twice]}
          read: {blocks: [read, {table: odds}]}
          own: {blocks: [own]}
        handouts:
          pages: {}
          cards: {ours: {}, own: {}}
        """,
    "en/chapters/1-rolls.md": "# Rolls\n\nReach far. {{ suggested: reach }} Then stop.\n",
    "en/chapters/2-ties.md": "# Ties\n\nTies win. {{ ruling: health }}\n\n::characters\n",
    "en/chapters/3-own.md": "# Own\n\nA dagger† of my own.\n\n::rulings\n",
}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("signs")
    game = small_game(folder / "game", FILES)
    run = rulepress("build", game, "--out", folder / "out", "--jobs", 1)
    assert run.exit_code == 0, run.output
    return folder / "out"


def pages(out, name):
    return [re.sub(r" ?([†‡])", r"\1", page) for page in pdf_pages(out / "game/en" / name)]


def legends(text):
    return [line for line in (SUGGESTED, RULING) for _ in range(text.count(line))]


def test_each_page_of_the_book_explains_only_the_signs_that_it_has(out):
    found = pages(out, "handbook.pdf")
    assert [legends(page) for page in found[2:]] == [[SUGGESTED], [RULING], []]
    assert "Reach far.† Then" in found[2]
    assert "Ties win.‡2" in found[3]
    assert "9‡" in found[3]


def test_the_screen_marks_a_sentence_once_and_what_a_ruling_names(out):
    ours, read, own = pages(out, "screen.pdf")
    assert "Reach 2 or 3 squares.† Then stop." in ours
    assert "Bow 2 m†\nAim well.\n" in ours
    assert "Go 2 squares.† Rest." in ours
    assert "Read‡" in read
    assert "Odds (%)‡" in read
    assert [legends(page) for page in (ours, read, own)] == [[SUGGESTED], [RULING], []]


def test_a_card_has_a_short_line_of_its_own(out):
    (page,) = pages(out, "handouts.pdf")
    assert page.count("† Suggested") == 1
    assert legends(page) == []


def test_the_sheet_and_the_builder_have_the_same_signs(out):
    (sheet,) = pages(out, "sheet.pdf")
    builder = text_of(out / "site/game/en/builder.html").replace(" \u2060", "")
    for text in (sheet, builder):
        assert "Muscle†" in text
        assert "Health‡" in text
        assert legends(text) == [SUGGESTED, RULING]


def test_each_web_page_explains_its_signs(out):
    chapters = [text_of(out / f"site/game/en/{name}.html") for name in ("rolls", "ties", "own")]
    assert list(map(legends, chapters)) == [[SUGGESTED], [RULING], []]
    assert legends(text_of(out / "game/en/handbook.html")) == [SUGGESTED, RULING]
