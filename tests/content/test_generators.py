"""The shipped games' generators make varied heroes who keep the rules and make sense."""

import json
import re
from collections import Counter

import pytest

from tests.support import rulepress

pytestmark = pytest.mark.parametrize("language", ["en", "ru"])
COUNT = 60


def heroes(folder, game, language, *options):
    """As they are read back from the roster, which must draw no warning of a broken limit."""
    out, options = folder / "party.yaml", ("--lang", language, *options)
    run = rulepress("generate", game, "--count", COUNT, "--seed", 1, "-o", out, *options)
    assert run.exit_code == 0, run.stderr
    read = rulepress("roster", game, out, "--strict", "--format", "json", *options)
    assert (read.exit_code, read.stderr) == (0, "")
    rolled = json.loads(read.stdout)["characters"]
    name = r"[А-ЯЁ][а-яё]+ [А-ЯЁ][а-яё]+" if language == "ru" else r"[A-Z][a-z]+ [A-Z][a-z]+"
    assert len({each["name"] for each in rolled if re.fullmatch(name, each["name"])}) == COUNT
    assert not re.search(r"\d*[dк]\d|Roll twice|Бросьте", out.read_text("utf-8").split("\n", 1)[1])
    return rolled


def test_erls(tmp_path, language):
    hardcore = {"en": "false", "ru": "true"}[language]
    rolled = heroes(tmp_path, "erls", language, "--set", f"hardcore={hardcore}")
    for hero in rolled:
        scores = {name: hero[name] for name in ("fitness", "agility", "mind", "will")}
        levels = Counter(skill["level"] for skill in hero["skills"])
        assert sum(scores.values()) == 29
        assert [levels[each] for each in ("master", "expert", "advanced", "basic")] == [1, 2, 4, 5]
        assert len({skill["name"] for skill in hero["skills"]}) == len(hero["skills"])
        best = scores.pop(hero["skills"][0]["parameter"])
        assert hero["skills"][0]["level"] == "master"
        assert best > max(scores.values()) >= min(scores.values()) >= 4
    tied = {(skill["name"], skill["parameter"]) for hero in rolled for skill in hero["skills"]}
    assert len(tied) == len(dict(tied)) == 40
    assert len({hero["concept"] for hero in rolled}) >= 10
    assert {hero["stance"] for hero in rolled} == {None, "space_forces", "powerful", "swift"}


def test_heroic_3d6(tmp_path, language):
    abilities = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    skills = {
        **{"fighting": "dexterity", "mobility": "dexterity", "endurance": "constitution"},
        **{"presence": "charisma", "perception": "wisdom", "athletics": "strength"},
        **{"diplomacy": "charisma", "animal_handling": "wisdom", "stealth": "dexterity"},
        **{"deceit": "intelligence", "lore": "intelligence", "survival": "wisdom"},
    }
    rolled = heroes(tmp_path, "heroic-3d6", language)
    for hero in rolled:
        assert sorted(hero[name] for name in abilities) == [1, 1, 2, 2, 3, 4]
        trained = [(hero[skill], hero[ability]) for skill, ability in skills.items()]
        trained += [(each["training"], hero[each["ability"]]) for each in hero["other_skills"]]
        assert [bonus for grade, bonus in trained if grade == "specialist"] == [4]
        assert sum(grade == "trained" for grade, _ in trained) == 3
        assert [each["bonus"] for each in hero["backgrounds"]] == [2, 1]
        assert len(hero["weapons"]) == 1
        is_sorcerer = any(each["ability"] == "charisma" for each in hero["other_skills"])
        assert len(hero["known_spells"]) == (3 if is_sorcerer else 0)
    assert len({hero["concept"] for hero in rolled}) >= 10
    assert len({tuple(hero[name] for name in abilities) for hero in rolled}) > 40


def test_realtime_2d6(tmp_path, language):
    rolled = heroes(tmp_path, "realtime-2d6", language)
    for hero in rolled:
        assert [each["bonus"] for each in hero["attributes"]] == [3, 2, 1, 1]
        assert len({each["name"] for each in hero["attributes"]}) == 4
        assert all(hero[name] for name in ("description", "goal", "backstory"))
    # The gear goes with the speciality.
    kits = {(hero["attributes"][0]["name"], hero["gear"].split(",")[0]) for hero in rolled}
    assert len(kits) == len(dict(kits)) >= 16
