"""Heroic 3d6: derived values, limits and the ready-made characters."""

from collections import Counter
from random import Random

import pytest

from generator.common.files import Reader
from generator.common.problems import Problems
from generator.game.character.profile import profile_layout
from generator.game.character.wording import field_texts
from generator.game.fights.referee import cast_of
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.reading.rosters.reader import read_roster
from rules.characters import Character
from rules.fights.sampling import sample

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
    totals = dict(zip(SKILLS, [8, 6, 2, 5, 3, 2, 3, 1, 4, 1, 1, 1], strict=True))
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
    assert breaches(level=1) == []
    assert breaches(level=2, **{ability: 5}) == []
    assert breaches(level=1, **{ability: None}) == []


@pytest.mark.parametrize("blanks", [0, 2, 4])
def test_the_starting_spread_is_judged_by_what_is_filled_in(blanks):
    dice = Random(blanks)
    for _ in range(150):
        bonuses = dice.sample([4, 3, 2, 2, 1, 1, dice.randint(1, 4)], 6 - blanks)
        is_allowed = Counter(bonuses) <= Counter([4, 3, 2, 2, 1, 1])
        written = dict(zip(dice.sample(ABILITIES, len(bonuses)), bonuses, strict=True))
        found = [breach.limit for breach in Character(GAME.rules, written).breaches()]
        assert found == ([] if is_allowed else ["ability_spread"]), written


def rows(column, *values):
    return [{"name": f"Number {n}", column: value} for n, value in enumerate(values)]


SORCERESS = {"presence": "untrained", "other_skills": rows("training", "trained")}
SPELLS = [{"spell": name} for name in ("Witchfire", "Gale", "Dread", "Ward")]


@pytest.mark.parametrize(
    ("changes", "limit"),
    [
        ({"level": 0}, "level_range"),
        ({"level": 11}, "level_range"),
        ({"level": 10}, None),
        ({"lore": "trained"}, "many_skills"),
        ({"other_skills": rows("training", "trained", None)}, "many_skills"),
        ({"level": 2, "lore": "specialist"}, None),
        ({"presence": "untrained"}, "few_skills"),
        ({"presence": "specialist"}, "many_specialities"),
        ({"fighting": "trained"}, "few_specialities"),
        ({"backgrounds": rows("bonus", 1, 2)}, None),
        ({"backgrounds": rows("bonus", 2, 1, 1)}, "many_backgrounds"),
        ({"backgrounds": rows("bonus", 2, 2)}, "high_backgrounds"),
        ({"backgrounds": rows("bonus", None, 3), "level": 5}, "high_backgrounds"),
        ({"backgrounds": rows("bonus", 0)}, "background_bonus"),
        ({"weapons": rows("bonus", None, 3)}, "weapon_bonus"),
        ({"weapons": rows("bonus", -1)}, "weapon_bonus"),
        ({"weapons": rows("bonus", 2)}, None),
        ({"weapons": rows("bonus", 2), "strength": 1, "wisdom": 2}, "heavy_weapon"),
        ({"armour": 4, "strength": None}, "armour_range"),
        ({"armour": -1}, "armour_range"),
        ({"shield_bonus": 3, "strength": None}, "shield_range"),
        ({"armour": 1, "shield_bonus": 1}, None),
        ({"armour": 2, "shield_bonus": 1}, "heavy_load"),
        ({**SORCERESS, "known_spells": SPELLS[:3]}, None),
        ({**SORCERESS, "known_spells": SPELLS}, "many_spells"),
        ({**SORCERESS, "known_spells": SPELLS[:1], "armour": 1}, "armoured_caster"),
        ({"known_spells": SPELLS[:1]}, "untrained_caster"),
    ],
)
def test_what_the_chapter_on_heroes_forbids(changes, limit):
    assert breaches(**{"level": 1} | changes) == ([limit] if limit else [])


def test_a_new_hero_is_of_level_one():
    assert Character(GAME.rules, {"constitution": 2}).value("hp") == 15


def test_a_shield_helps_a_parry_and_armour_hinders_stealth():
    bare, laden = isolde().derived, isolde(armour=1, shield_bonus=1).derived
    changes = {name: laden[name] - bare[name] for name in bare if laden[name] != bare[name]}
    assert changes == {"passive_parry": 1, "stealth_total": -1, "stealth_passive": -1}


def test_a_foe_of_the_bestiary_has_the_numbers_of_a_hero_made_alike():
    foes = [member.character for member in GAME.editions["en"].entries["bestiary"]]
    assert len(foes) >= 12
    for foe in foes:
        fields = ["level", *ABILITIES, "fighting", "mobility"]
        hero = Character(GAME.rules, {name: foe.value(name) for name in fields})
        defence = "parry" if foe.value("parries") else "dodge"
        names = {name: name for name in ("attack", "ap", "hp", "wound_limit", "out_at")}
        names |= {"passive": f"passive_{defence}", "active": f"active_{defence}"}
        assert [foe.value(name) for name in names] == [hero.value(n) for n in names.values()]


@pytest.mark.parametrize(("language", "roll"), [("en", "d6+3"), ("ru", "к6+3")])
def test_a_stat_block_gives_the_damage_to_roll(language, roll):
    words = Words(GAME, GAME.editions[language], Problems())
    [text] = field_texts(words, isolde(), "weapons", profile_layout(GAME).columns["weapons"])
    assert text.split() == ["Rapier", roll]


@pytest.mark.parametrize("fight", ["chapel_fight", "cave_fight", "tower_fight"])
def test_the_adventures_fights_are_won_but_somebody_often_falls(fight):
    tally = sample(GAME.rules, cast_of(GAME).encounter([fight]), 200)
    assert float(tally.win_chance) > 0.85
    assert max(float(tally.fall_chance(hero)) for hero in range(4)) > 0.3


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
