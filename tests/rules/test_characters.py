import pytest

from rules.characters import Breach, Character
from rules.compiler import Context
from rules.errors import RuleError
from tests.rules.games import SAMPLE, game

RULES = game(SAMPLE)
SKILLS = [{"name": "Ride", "level": "seasoned"}, {"level": "green", "uses": 0}]


def computed(formula, **entries):
    compiled = RULES.program.compile(formula, Context(character=True))
    return Character(RULES, entries).compute(compiled)


def test_derived_values_use_fields_and_defaults():
    character = Character(RULES, {"name": "Ива", "might": 2})
    assert (character.name, character.value("armour")) == ("Ива", 1)
    assert (character.derived, character.overrides) == ({"hp": 10, "half": 5, "guard": 10}, {})


def test_a_blank_character_has_blanks_and_no_breaches():
    character = Character(RULES, {"might": None, "skills": None})
    assert character.derived == {"hp": None, "half": None, "guard": None}
    assert (character.name, character.rows("skills"), character.breaches()) == ("", [], [])


def test_an_override_feeds_what_follows_from_it():
    character = Character(RULES, {"might": 2, "hp": 0, "half": None})
    assert (character.derived, character.overrides) == ({"hp": 0, "half": 0, "guard": 0}, {"hp": 0})
    assert character.breaches() == [Breach("alive")]


def test_rows_have_defaults_and_derived_columns():
    rows = Character(RULES, {"might": 1, "skills": SKILLS}).rows("skills")
    assert [dict(row) for row in rows] == [
        {"name": "Ride", "level": "seasoned", "uses": 2, "bonus": 3, "share": 75},
        {"name": None, "level": "green", "uses": 0, "bonus": 1, "share": 25},
    ]


def test_breaches_name_their_rows():
    character = Character(RULES, {"might": -1, "skills": SKILLS})
    assert character.breaches() == [Breach("budget"), Breach("trained", "skills", 1)]


def test_sums_and_counts():
    assert computed("sum(skills, uses)", skills=SKILLS) == 2
    assert computed("count(skills, uses)", skills=SKILLS) == 1
    assert computed("sum(skills, uses * count(skills))", skills=SKILLS) == 4
    assert computed("count(habits)", habits=["a", "b"]) == 2
    assert computed("sum(skills, uses)") == 0
    assert computed("spent", skills=[*SKILLS, {"name": "Swim"}]) is None


def test_empty_text_is_blank_but_zero_and_false_are_not():
    assert computed("given(notes)", notes="") is False
    assert computed("given(might) and given(brave)", might=0, brave=False) is True


def test_a_list_gives_its_texts():
    assert Character(RULES, {"habits": ["a", "b"]}).items("habits") == ["a", "b"]


def test_a_fault_names_the_derived_value():
    with pytest.raises(RuleError, match=r"character\.derived\.guard: 6 is divided by zero"):
        Character(RULES, {"might": 0, "armour": 0}).value("guard")
