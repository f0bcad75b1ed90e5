"""What a group needs to play ERLS: whole characters, and foes that follow the same rules."""

import json
from dataclasses import replace
from functools import cache

from generator.game.fights.referee import cast_of
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from rules.fights.fighters import line_up
from rules.fights.sampling import sample
from tests.support import rulepress

FOUGHT_WITH = ("weapon", "attack", "damage", "cost", "haste", "resists", "hp", "protection")


@cache
def erls():
    return load_game(find_game("erls"))


def with_hero(encounter, entries):
    return replace(encounter, heroes=[replace(encounter.heroes[0], entries=entries)])


def test_weapons_and_wounds_come_back_from_a_filled_sheet(tmp_path):
    weapons = [{"weapon": "pistol", "level": None, "ammunition": 7}]
    hurt = {"light_wound": True, "heavy_wound": True, "current_health": 5, "wound_hits": 80}
    roster = tmp_path / "party.json"
    roster.write_text(json.dumps([{"name": "Ada", "weapons": weapons, **hurt}]))
    options = ("--only", "sheets", "--lang", "en", "--jobs", "1", "--out", tmp_path / "out")
    built = rulepress("build", "erls", "--roster", roster, *options)
    assert built.exit_code == 0, built.stderr
    read = rulepress("roster", "erls", tmp_path / "out/erls/en/party.pdf", "--format", "json")
    [ada] = json.loads(read.stdout)["characters"]
    assert {name: ada[name] for name in hurt} == hurt
    assert not ada["medium_wound"]
    assert [{name: row[name] for name in weapons[0]} for row in ada["attacks"]] == weapons


def test_a_hero_brings_the_wounds_of_the_sheet_to_a_fight():
    fresh = cast_of(erls()).encounter(["guard"], ["Maren"])
    hurt = with_hero(fresh, {**fresh.heroes[0].entries, "heavy_wound": True, "light_wound": True})
    assert line_up(erls().rules, hurt)[0].values["starting_load"] == 4 + 1
    before, after = (sample(erls().rules, each, 2000).win_chance for each in (fresh, hurt))
    assert float(before) - float(after) > before.margin + after.margin


def test_a_foe_of_the_bestiary_fights_as_a_character_with_its_numbers_would():
    cast = cast_of(erls())
    foes = [foe for foe in cast.foes if foe.sort == "bestiary"]
    assert len(foes) == 12
    for foe in foes:
        own = {
            id_: value for id_, value in foe.entries.items() if id_ in erls().rules.program.fields
        }
        twin, entry = line_up(erls().rules, with_hero(cast.encounter([foe.name], ["Pip"]), own))
        assert [twin.values[id_] for id_ in FOUGHT_WITH] == [
            entry.values[id_] for id_ in FOUGHT_WITH
        ]


def test_a_stunner_cannot_stop_a_machine():
    doctor = cast_of(erls()).encounter(["drone"], ["Idris"])
    assert sample(erls().rules, doctor, 100).win_chance == 0
