"""`extends`, from one file over another to whole folders."""

import pytest

from generator.common.problems import Failure
from generator.reading.formats.layers import merged
from generator.reading.formats.yaml import parse_yaml
from generator.reading.games.game import load_game


def laid_over(parent, child):
    return merged([parse_yaml(parent, "parent.yaml"), parse_yaml(child, "child.yaml")])


def make_game(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_mappings_merge_lists_replace_and_null_deletes():
    document = laid_over("a: {x: 1, y: [1, 2], z: 3}\nb: 1", "a: {y: [3], z: null, w: 4}")
    assert document.data == {"a": {"x": 1, "y": [3], "w": 4}, "b": 1}


def test_an_empty_section_changes_nothing():
    assert laid_over("a: {x: 1}", "a:\nb:").data == {"a": {"x": 1}}


def test_ordered_outcomes_replace():
    data = laid_over(
        "checks: {c: {outcomes: {a: 1, b: 2}}}", "checks: {c: {outcomes: {b: 3}}}"
    ).data
    assert data["checks"]["c"]["outcomes"] == {"b": 3}


def test_each_value_remembers_its_file():
    places = laid_over("a:\n  x: 1\n  y: 2", "\n\n\na: {y: 3}").places
    assert [str(places.at("a", key)) for key in "xy"] == ["parent.yaml:2", "child.yaml:4"]


@pytest.mark.parametrize(
    ("child", "message"), [("- a", "not a mapping"), ("accent: #123456", "# starts a comment")]
)
def test_faults(child, message):
    with pytest.raises(Failure, match=f"child.yaml:1.*{message}"):
        laid_over("a: 1", child)


def test_a_short_form_changes_one_part(tmp_path):
    parent = {
        "system.yaml": "format: 1\nconstants: {pace: {value: slow, options: [slow, fast]}}",
        "en/labels.yaml": "constants: {pace: {name: Pace, note: Of healing}}",
    }
    child = {
        "system.yaml": "format: 1\nextends: ../parent\nconstants: {pace: fast}",
        "en/labels.yaml": "constants: {pace: Tempo}",
    }
    make_game(tmp_path / "parent", parent)
    game = load_game(make_game(tmp_path / "child", child))
    pace, label = game.spec.constants["pace"], game.editions["en"].labels.constants["pace"]
    assert (pace.value, pace.options) == ("fast", ["slow", "fast"])
    assert (label.name, label.note, game.lineage) == ("Tempo", "Of healing", ["child", "parent"])


def test_a_circle_of_parents(tmp_path):
    make_game(tmp_path / "a", {"system.yaml": "format: 1\nextends: ../b"})
    with pytest.raises(Failure, match="circle"):
        load_game(make_game(tmp_path / "b", {"system.yaml": "format: 1\nextends: ../a"}))
