"""`rulepress eject`."""

import pytest

from tests.generator.book.markup.support import rendered_game
from tests.support import ROOT, SMALL_SYSTEM, rulepress, small_game, tree, write_files


@pytest.fixture
def game(tmp_path):
    more = {
        "system.yaml": SMALL_SYSTEM + "languages: [en, ru]\n",
        "ru/labels.yaml": "title: Игра\n",
        "ru/chapters/1-rolls.md": "# Броски\n",
    }
    small_game(tmp_path / "base", more)
    return write_files(tmp_path / "ours", {"system.yaml": "format: 1\nextends: ../base\n"})


def test_a_chapter_is_copied_in_each_language_and_replaces_the_original(game):
    assert rulepress("eject", game, "1-rolls.md").exit_code == 0
    copies = {name: data for name, data in tree(game).items() if name != "system.yaml"}
    assert copies == {n: d for n, d in tree(game.parent / "base").items() if "chapters" in n}
    write_files(game, {"en/chapters/1-rolls.md": "# Ours\n"})
    text = rendered_game(game).text
    assert ("Ours" in text, "Reach" in text) == (True, False)


def test_a_template_comes_from_rulepress_itself(game):
    assert rulepress("eject", game, "handbook/book.html").exit_code == 0
    path = "templates/handbook/book.html"
    assert (game / path).read_bytes() == (ROOT / path).read_bytes()


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("en/chapters/1-rolls.md", "has this file already"),
        ("1-rols.md", 'Did you mean "1-rolls.md"'),
        ("en/labels.yaml", "needs no copy"),
        ("../base/en/roster.yaml", "inherits no file"),
    ],
)
def test_a_refusal_changes_nothing(game, path, message):
    write_files(game, {"en/chapters/1-rolls.md": "# Ours\n"})
    before = tree(game.parent)
    run = rulepress("eject", game, path)
    assert (run.exit_code, message in run.stderr) == (1, True), run.stderr
    assert tree(game.parent) == before


def test_a_shipped_game_is_not_edited():
    run = rulepress("eject", "erls", "no-such-file.md")
    assert (run.exit_code, "--extends erls" in run.stderr) == (1, True)
