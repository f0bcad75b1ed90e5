"""Heroic 3d6: derived values, limits and the ready-made characters."""

import pytest

from generator.common.files import Reader
from generator.common.problems import Problems
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.reading.rosters.reader import read_roster
from rules.characters import Character

GAME = load_game(find_game("heroic-3d6"))
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SKILLS = list(GAME.spec.lookups["skills"])
ISOLDE = {
    "name": "Isolde Varga",
    "level": 4,
    **dict(zip(ABILITIES, [2, 4, 2, 1, 1, 3], strict=True)),
    "fighting": "specialist",
    **dict.fromkeys(["mobility", "presence", "perception"], "trained"),
    "weapons": [{"name": "Rapier", "bonus": 1}],
}


def isolde(**changes):
    return Character(GAME.rules, ISOLDE | changes)


def breaches(**changes):
    return [breach.limit for breach in isolde(**changes).breaches()]


def ready_made(language, file):
    problems = Problems()
    source = Reader().read(GAME.folder / language / file)
    members = read_roster(GAME, source, problems, language=language)
    assert list(problems) == []
    return [member.character for member in members]


def test_derived_values():
    totals = dict(zip(SKILLS, [8, 6, 2, 5, 3, 2, 3, 1], strict=True))
    assert isolde().derived == {
        "ap": 3,
        "hp": 18,
        "wound_limit": 5,
        "out_at": 3,
        "attack": 8,
        "passive_parry": 16,
        "passive_dodge": 14,
        "active_parry": 5,
        "active_dodge": 3,
        **{f"{skill}_total": total for skill, total in totals.items()},
        **{f"{skill}_passive": 10 + total for skill, total in totals.items()},
    }
    assert isolde().rows("weapons")[0]["damage_bonus"] == 3
    assert isolde().value("armour") == 0


@pytest.mark.parametrize("ability", ABILITIES)
def test_another_skill_uses_its_own_ability(ability):
    skill = {"name": "Sorcery", "ability": ability, "training": "specialist"}
    [row] = isolde(level=5, other_skills=[skill], **{ability: 7}).rows("other_skills")
    assert (row["total"], row["passive"]) == (11, 21)


def test_action_points_stop_at_six():
    assert [isolde(charisma=bonus).value("ap") for bonus in (1, 6, 7)] == [1, 6, 6]


@pytest.mark.parametrize("ability", ABILITIES)
def test_ability_limits(ability):
    assert breaches(**{ability: 0}) == [f"low_{ability}"]
    assert breaches(level=1, **{ability: 5}) == [f"high_{ability}"]
    assert breaches(level=1, **{ability: 1}) == breaches(level=1, **{ability: 4}) == []
    assert breaches(level=2, **{ability: 5}) == []
    assert breaches(level=1, **{ability: None}) == []


def test_a_blank_sheet_has_no_numbers_and_no_warnings():
    blank = Character(GAME.rules, {})
    assert set(blank.derived.values()) == {None}
    assert blank.breaches() == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_sample_heroes_follow_the_suggested_start(language):
    heroes = ready_made(language, "roster.yaml")
    assert len(heroes) == 4
    for hero in heroes:
        trainings = [hero.value(skill) for skill in SKILLS]
        trainings += [row["training"] for row in hero.rows("other_skills")]
        assert sorted(map(hero.value, ABILITIES)) == [1, 1, 2, 2, 3, 4]
        assert (trainings.count("trained"), trainings.count("specialist")) == (3, 1)
        assert [row["bonus"] for row in hero.rows("backgrounds")] == [2, 1]


@pytest.mark.parametrize("file", ["roster.yaml", "foes.yaml"])
def test_both_languages_have_the_same_legal_characters(file):
    english, russian = ([each.derived for each in ready_made(code, file)] for code in ("en", "ru"))
    assert english
    assert english == russian
