"""`extends`, from one file over another to whole folders."""

import pytest

from generator.common.problems import Failure
from generator.game.model.labels import Labels
from generator.game.model.layout import Layout
from generator.reading.formats.layers import merged
from generator.reading.formats.yaml import parse_yaml
from generator.reading.games.game import load_game
from rules.schema import RulesSpec


def laid_over(parent, child, model=None):
    return merged([parse_yaml(parent, "parent.yaml"), parse_yaml(child, "child.yaml")], model)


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


FIELD = RulesSpec, "character: {fields: {might: %s}}"
INPUT = RulesSpec, "checks: {test: {inputs: {bonus: %s}}}"
PANEL = Layout, "screen: {front: %s}"


@pytest.mark.parametrize(
    ("where", "parent", "child", "both"),
    [
        (FIELD, "number", "{default: 2}", "{type: number, default: 2}"),
        (FIELD, "{type: number, default: 2}", "number", "number"),
        (FIELD, "{of: ranks, default: green}", "text", "text"),
        (FIELD, "number", "{of: ranks}", "{of: ranks}"),
        (INPUT, "1..5", "{default: 2}", "{from: 1, to: 5, default: 2}"),
        (INPUT, "1..5", "{to: 9}", "1..9"),
        (INPUT, "1..5", "{of: ranks}", "ranks"),
        (INPUT, "{from: 1, to: 5, step: 2, default: 3}", "0..9", "0..9"),
        (INPUT, "{from: 1, to: 5, default: 3}", "[4, 5]", "[4, 5]"),
        (INPUT, "{of: ranks, values: [a], default: a}", "ranks", "ranks"),
        (PANEL, "[a]", "{size: 12}", "{blocks: [a], size: 12}"),
        (PANEL, "[a]", "{columns: [[b]]}", "{columns: [[b]]}"),
        (PANEL, "{columns: [[a]], widths: [1], size: 12}", "[b]", "[b]"),
        ((RulesSpec, "rulings: {r: %s}"), "[a]", "{switch: s}", "{affects: [a], switch: s}"),
        ((RulesSpec, "rulings: {r: %s}"), "{switch: s}", "a", "a"),
        ((RulesSpec, "formulas: {f: %s}"), "{inputs: [x]}", "x", "{inputs: [x], formula: x}"),
        ((Labels, "tables: {t: {axes: {a: %s}}}"), "A", "{short: B}", "{name: A, short: B}"),
    ],
)
def test_short_and_long_forms_over_each_other(where, parent, child, both):
    model, text = where
    found = laid_over(text % parent, text % child, model).data
    assert model.model_validate(found) == model.model_validate(parse_yaml(text % both, "").data)


def test_a_short_form_keeps_its_own_place():
    places = laid_over("screen:\n  a:\n    - x\n    - y", "screen: {a: {size: 9}}", Layout).places
    assert str(places.at("screen", "a", "blocks", 1, "text")) == "parent.yaml:4"


def test_a_circle_of_parents(tmp_path):
    make_game(tmp_path / "a", {"system.yaml": "format: 1\nextends: ../b"})
    with pytest.raises(Failure, match="circle"):
        load_game(make_game(tmp_path / "b", {"system.yaml": "format: 1\nextends: ../a"}))
