"""What a house rule still has of its parent, and paths as they are typed on Windows."""

import io

from PIL import Image

from generator.reading.games.game import load_game
from tests.generator.book.markup.support import rendered, rendered_game
from tests.support import rulepress, small_game, write_files

CHILD = "format: 1\nextends: ../parent\n"


def test_inherited_chapters_find_the_parents_characters_under_the_new_rules(tmp_path):
    chapter = (
        "# Foes\n\n::use Orc\nOrc {{ hp }}.\n\n::use Ada\nAda {{ hp }}.\n\n::use Rat\nRat {{ hp }}."
    )
    parent = {
        "en/chapters/1-rolls.md": f"{chapter}\n\n::foes\n",
        "en/foes.yaml": "characters: [{name: Orc, might: 4}, {name: Rat, might: 0}]",
    }
    child = {
        "system.yaml": CHILD + "constants: {target: 10}",
        "en/foes.yaml": "characters: [{name: Troll, might: 9}, {name: Rat, might: 1}]",
        "en/roster.yaml": "characters: [{name: Bo, might: 1}]",
    }
    small_game(tmp_path / "parent", parent)
    result = rendered_game(write_files(tmp_path / "child", child))
    assert result.messages == []
    assert "Orc 14. Ada 12. Rat 11." in result.text
    assert (result.text.count("Troll"), result.text.count("Orc")) == (1, 1)


def test_a_house_rule_refines_a_field_that_its_parent_wrote_short(tmp_path):
    small_game(tmp_path / "parent")
    child = {"system.yaml": CHILD + "character: {fields: {might: {default: 2}}}"}
    might = load_game(write_files(tmp_path / "child", child)).rules.program.fields["might"]
    assert (might.type, might.default) == ("number", 2)


def test_a_parents_path_may_have_backslashes(tmp_path):
    small_game(tmp_path / "parent")
    child = write_files(tmp_path / "child", {"system.yaml": "format: 1\nextends: ..\\parent"})
    assert load_game(child).lineage == ["child", "parent"]


def test_a_pictures_path_with_backslashes_is_read_or_explained(tmp_path):
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "PNG")
    files = {"art/map.png": picture.getvalue()}
    assert "data:image/png" in rendered(tmp_path, r"![a](art\map.png)", files).html
    write_files(tmp_path, {"en/chapters/1-rolls.md": "# T\n\n" + r"![a](..\..\art\map.png)"})
    assert "Write / in a path" in rulepress("check", tmp_path).stderr
