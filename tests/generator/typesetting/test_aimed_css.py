"""Rules of custom.css that are aimed at one document."""

import re

import pypdfium2
import pytest

from generator.reading.games.game import load_game
from generator.typesetting.press import Press
from tests.support import rulepress, small_game

CSS = """
.all {}
@document handbook { .book {} }
@document handbook.pdf, "Sheets" { .paper {} }
@media screen { @document site { .site {} } }
@document cards session { .table {} }
"""


def press_of(folder, css):
    return Press(load_game(small_game(folder, {"custom.css": css})), "en")


@pytest.mark.parametrize(
    ("file", "classes"),
    [
        ("handbook-gm.pdf", "all book paper"),
        ("handbook.html", "all book"),
        ("site", "all site"),
        ("sheet.pdf", "all paper"),
        ("screen.pdf", "all"),
        ("party-cards.pdf", "all table"),
        ("sessions/handbook.pdf", "all table"),
    ],
)
def test_each_document_gets_its_own_rules(tmp_path, file, classes):
    press = press_of(tmp_path, CSS)
    assert re.findall(r"\.(\w+)", press.custom_styles(file)) == classes.split()
    assert list(press.problems) == []


@pytest.mark.parametrize(
    ("css", "words"),
    [("@document handbok { p {} }", '"handbook"'), ("@document site;", "has no rules")],
)
def test_a_faulty_aim_is_a_warning(tmp_path, css, words):
    press = press_of(tmp_path, f"\n{css}")
    assert press.custom_styles("site").strip() == ""
    (problem,) = press.problems
    assert (problem.severity, problem.place.line) == ("warning", 2)
    assert words in str(problem)


def test_a_page_size_can_be_aimed_and_is_named_when_it_spoils_a_document(tmp_path):
    def build(css):
        game = small_game(tmp_path / "g", {"custom.css": css, "en/chapters/1-rolls.md": "# A"})
        only = "handbook,handouts"
        return rulepress("build", game, "--only", only, "--jobs", 1, "--out", tmp_path / "out")

    spoiled = build("@page { size: 6in 9in }")
    assert spoiled.exit_code == 1
    assert re.search(r"error: .* is cut off\. The @page rule at \S*custom.css:1", spoiled.stderr)
    assert build("@document handbook { @page { size: 6in 9in } }").exit_code == 0
    book, handouts = (
        sorted(map(round, pypdfium2.PdfDocument(tmp_path / f"out/g/en/{name}.pdf")[0].get_size()))
        for name in ("handbook", "handouts")
    )
    assert (book, handouts) == ([432, 648], [595, 842])
