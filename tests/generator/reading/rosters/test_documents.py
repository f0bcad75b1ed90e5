"""YAML and JSON rosters."""

import pytest

from generator.reading.games.game import load_game
from tests.generator.reading.rosters.support import WATCH, read

ADA = {"name": "Ada", "might": 3}


def character(lines):
    return read(f"characters:\n- name: Ada\n  {lines}\n", ".yaml")


@pytest.mark.parametrize(
    "text",
    [
        "system: watch\ncharacters:\n  - {name: Ada, might: 3}",
        "Система: Watch\nПерсонажи:\n  - Имя: Ada\n    МОЩЬ: 3,0",
        "- {name: ' Ada ', might: '+3', armour: null, skills: []}\n-",
        "name: Ada\nmight: 3\nsystem: watch",
        "characters:\n  Ada: {might: 3}",
        "characters:\n- name:\u00a0Ada\n  might:\u00a03",
        "characters:\n- {name: Ada, might: 3, derived: {hp: 99}}",
    ],
)
def test_shapes(text):
    assert read(text, ".yaml").clean == [ADA]


@pytest.mark.parametrize("name", ["No", "007", "1:30", "1e3", "2026-03-01", "true", "0x10"])
def test_a_name_is_the_text_that_was_typed(name):
    assert read(f"- name: {name}", ".yaml").clean == [{"name": name}]


@pytest.mark.parametrize(
    "skills",
    [
        "[{name: Aim, rank: green, tool: eye}, {name: Run}]",
        "'Aim: green, eye; Run'",
        "\n  - Aim: green, eye\n  - Run",
        "\n    Aim: green, eye\n    Run:",
        "\n    Aim: {Ранг: Зелёный, tool: eye}\n    Run: []",
        "[[Aim, green, eye], [Run]]",
    ],
)
def test_rows(skills):
    assert character(f"skills: {skills}").clean[0]["skills"] == [
        {"name": "Aim", "rank": "green", "tool": "eye"},
        {"name": "Run"},
    ]


def test_lists_and_texts_that_yaml_reads_otherwise():
    (entries,) = character("habits: [Says: no, a; b]\n  story: [Rope, Torch]").clean
    assert (entries["habits"], entries["story"]) == (["Says: no", "a; b"], "Rope\nTorch")


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("motto: We are #1", "party.yaml:3: warning: The text from # onwards"),
        ("mihgt: 3", 'party.yaml:3: warning: The key "mihgt" is unknown'),
        ("skills: [{name: Aim, rnk: green}]", 'Did you mean "rank"?'),
        ("skills: [Aim: green, eye]", '"eye" is read as a name alone'),
        ("\nmight: 3", "If it is a character's, indent it."),
    ],
)
def test_warnings(lines, warning):
    assert warning in character(lines).warning


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "system: other\ncharacters: []",
            'party.yaml:1: error: This roster is for the game "other"',
        ),
        ("charactres:\n- name: Ada", '"characters" is missing'),
        ("characters:\n- name: Ada\n- might: 3", "party.yaml:3: error: This character has no name"),
        ("characters:\n- Ada", "not a character"),
        ("- name: Ada\n  might: [1, 2]", "party.yaml:2: error: One value belongs here"),
        ("- name: Ada\n  might: 1\n  Мощь: 2", "already has another value (line 2)"),
        ("- name: Ada\n  motto: {a: b}", "Text belongs here"),
        ("just words", "not a list of characters"),
    ],
)
def test_errors(text, error):
    assert error in read(text, ".yaml").error


def test_a_game_takes_its_parents_roster(tmp_path):
    (tmp_path / "system.yaml").write_text(f"format: 1\nextends: {WATCH}\n", encoding="utf-8")
    text = "system: watch\ncharacters: [{name: Ada, might: 3}]"
    assert read(text, ".yaml", load_game(tmp_path)).clean == [ADA]


def test_json_values():
    text = '{"characters": [{"name": 7, "might": 3.0, "sworn": true, "motto": "\\ud83d\\udc09"}]}'
    assert read(text, ".json").clean == [{"name": "7", "might": 3, "sworn": True, "motto": "🐉"}]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('[{"name": "a \\" [,", "habits": [],\n\n\t"might": "x"}]', "party.json:3: error"),
        ('[{"name": "Ada",\n"name": "Bo"}]', "already set on line 1"),
        ('[{"name": "Ada",\n}]', "not valid JSON"),
        ('[{"name": "Ada", "might": NaN}]', "not a number"),
        ('[{"name": "\\ud83d"}]', "U+D83D"),
        ("[" * 100 + "]" * 100, "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["line", "duplicate", "comma", "nan", "surrogate", "deep", "deeper"],
)
def test_json_errors(text, error):
    assert error in read(text, ".json").error
