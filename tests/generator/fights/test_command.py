"""`rulepress fight`: its options, the names that it understands, and its refusals."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.common.bundle import shipped_games
from generator.game.fights.referee import cast_of
from generator.reading.games.game import load_game
from rules.errors import RuleError
from tests.generator.fights.support import odds, refusal, skirmish
from tests.support import rulepress, small_game, write_files

ALL_BUT_CONSTITUTION = "level: 1, strength: 1, dexterity: 1, intelligence: 1, charisma: 1"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return skirmish(tmp_path_factory.mktemp("skirmish"))


@cache
def cast(name, language="en"):
    return cast_of(load_game(shipped_games()[name]), language)


def found(cast, text):
    return [(group.count, group.name) for group in cast.encounter([text]).foes]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("heroic-3d6", "Captain Sorrel, 4 watchmen", [(1, "Captain Sorrel"), (4, "Watchmen")]),
        ("heroic-3d6", " sorrel and four  WATCHMEN.", [(1, "Captain Sorrel"), (4, "Watchmen")]),
        ("heroic-3d6", "a watchman; toll ogre", [(1, "Watchmen"), (1, "The Toll Ogre")]),
        ("heroic-3d6", "2x4 shield bearers", [(4, "Shield-bearers")] * 2),
        ("heroic-3d6", "5 стражников и Корф", [(5, "Watchmen"), (1, "Captain Sorrel")]),
        ("heroic-3d6", "1 щитоносец, трое латников", [(1, "Shield-bearers"), (3, "Ironclads")]),
        ("heroic-3d6", "first fight", [(1, "Captain Sorrel"), (4, "Watchmen"), (4, "Watchmen")]),
        ("realtime-2d6", "3 thug, thugs x2, wolf (3)", [(3, "Thug"), (2, "Thug"), (3, "Wolf")]),
        ("realtime-2d6", "3 wolves, 2× mercenaries", [(3, "Wolf"), (2, "Mercenary")]),
        (
            "realtime-2d6",
            "5 громил, 2 тролля, 3 бретера",
            [(5, "Thug"), (2, "Troll"), (3, "Duellist")],
        ),
        ("realtime-2d6", "2 war machines", [(2, "War machine")]),
        ("erls", "2 молодых оборотня", [(2, "Young werewolf")]),
        ("erls", "5 портовых громил", [(5, "Dock thug")]),
        ("erls", "2 old werewolves", [(2, "Old werewolf")]),
    ],
)
def test_foes_as_people_type_them(name, text, expected):
    assert found(cast(name), text) == expected


def test_names_come_back_in_the_language_asked_for():
    assert found(cast("heroic-3d6", "ru"), "Sorrel, 4 watchmen") == [
        (1, "Капитан Корф"),
        (4, "Стражники"),
    ]


def test_a_name_may_hold_a_number_a_comma_or_an_and(tmp_path):
    names = ["7 Sisters", "Grub, the Unwashed", "Salt and Pepper", "Unit x2", "???"]
    lines = (f'- {{name: "{name}", hp: 1, might: 1, defence: 1}}\n' for name in names)
    own = cast_of(load_game(skirmish(tmp_path, files={"en/foes.yaml": "".join(lines)})))
    assert found(own, ", ".join(names)) == [(1, name) for name in names]
    assert found(own, "2 7 Sisters and 3 Grub, the Unwashed") == [(2, names[0]), (3, names[1])]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"14x×(),;.- ٣²", "and", "thug", "волки", "the", "9" * 5000])))
def test_any_list_of_foes_is_understood_or_refused(parts):
    try:
        foes = found(cast("realtime-2d6"), "".join(parts))
    except RuleError as fault:
        assert fault.fix
    else:
        assert foes
        assert all(1 <= count <= 1000 for count, _ in foes)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Cave Orge"], 'There is no foe "Cave Orge". Did you mean "Cave Ogre"?'),
        (["3 dragons"], 'no foe "dragons". Use one of: Cave Ogre, Rats, Bandits.'),
        (["0 rats"], "Write a number from 1 to 1,000."),
        (["1000 rats", "ogre"], "more than 1,000 foes"),
        (["ogre", "--hero", "Nobody"], 'no hero "Nobody". Use one of: Mira, Bran.'),
        (["1000 rats", "--fights", "1000000"], "would take too long"),
    ],
)
def test_refusals(game, arguments, message):
    assert message in refusal(game, *arguments)


def test_a_name_that_several_share_is_refused():
    assert "Write one of: Young werewolf, Old werewolf." in refusal("erls", "werewolf")


def test_a_game_without_a_fight_says_so(tmp_path):
    assert "does not say how a fight goes" in refusal(small_game(tmp_path), "Ada")


def test_a_fight_that_cannot_end(tmp_path):
    harmless = skirmish(tmp_path, "checks: {damage: {result: 0}}")
    assert "This fight does not end: none of 100 tries" in refusal(harmless, "ogre")
    few = odds(harmless, "ogre", "--fights", 3)
    assert (few["unfinished"], few["rounds"], few["verdict"]) == (1, 50, "drags")


@pytest.mark.parametrize(
    ("name", "hero", "foe", "field"),
    [
        ("heroic-3d6", ALL_BUT_CONSTITUTION, "ogre", "Constitution"),
        ("erls", "fitness: 7, agility: 7", "thug", "Weapons"),
        ("realtime-2d6", "goal: Win", "thug", "Attributes"),
    ],
)
def test_a_needed_field_that_is_blank_is_named_at_its_hero(tmp_path, name, hero, foe, field):
    write_files(tmp_path, {"party.yaml": f"characters:\n  - {{name: Ann, {hero}}}\n"})
    said = refusal(name, foe, "--roster", tmp_path / "party.yaml")
    assert f'party.yaml:2: error: "Ann" cannot fight, as {field} ' in said


def test_json_is_repeatable_and_keeps_the_rosters_order(game):
    arguments = game, "ogre", "2 bandits", "--hero", "bran", "--hero", "Mira", "--fights", 400
    data = odds(*arguments)
    assert data == odds(*arguments) != odds(*arguments, "--seed", 2)
    assert [hero["name"] for hero in data["heroes"]] == ["Mira", "Bran"]
    assert data["win"] + data["loss"] + data["unfinished"] == pytest.approx(1)
    usual = 1.96 * (data["win"] * data["loss"] / 400) ** 0.5
    assert (data["fights"], data["margin"]) == (400, pytest.approx(usual, abs=0.002))


def test_focus_goes_at_the_first_who_stands(game):
    first, second = odds(game, "ogre", "--targets", "focus", "--fights", 500)["heroes"]
    assert second["falls"] == odds(game, "ogre", "--targets", "focus", "--fights", 500)["loss"]
    assert first["falls"] > 2 * second["falls"]


def test_the_text_gives_every_figure_with_its_margin_in_the_language_asked_for():
    text = rulepress("fight", "realtime-2d6", "6 thugs", "--lang", "ru", "--fights", 501).stdout
    assert text.count("±") == 1 + 2 + 1 + 4 + 1
    assert "501\xa0бой" in text
    assert "Тася Сорока выбывает" in text


def test_a_roster_and_a_file_of_foes_replace_the_games_own(game, tmp_path):
    files = {
        "party.csv": "Name;HP;Might;Defence\nZed;500;9;20\n",
        "people.csv": "name,hp,might,defence\nCave Ogre,1,0,1\n",
        "rabble.yaml": "- {name: Giants, size: 60}\n",
    }
    write_files(tmp_path, files)
    party = odds(game, "5 ogres", "--roster", tmp_path / "party.csv", "--fights", 50)
    assert (party["win"], [hero["name"] for hero in party["heroes"]]) == (1, ["Zed"])
    assert odds(game, "ogre", "--foes", tmp_path / "people.csv", "--fights", 50)["rounds"] == 1
    assert odds(game, "giant", "--foes", tmp_path / "rabble.yaml", "--fights", 50)["loss"] == 1


def test_a_fair_fight_is_the_last_that_is_won_often_enough(game):
    fair = odds(game, "rats", "--fair", "80%", "--fights", 500)
    wins = [odds(game, f"{fair['count'] + n} rats", "--fights", 500)["win"] for n in (0, 1)]
    assert wins[0] >= 0.8 > wins[1]
    assert set(wins) <= {each["win"] for each in fair["tried"]}
    none = rulepress("fight", game, "ogre", "--hero", "Bran", "--fights", 200, "--fair")
    assert "even one is too many" in none.stdout


def test_the_log_shows_each_roll_and_what_it_changed(game):
    text = rulepress("fight", game, "ogre", "--hero", "Mira", "--log").stdout
    assert "Mira → Cave Ogre\n    Strikes: Attack (Bonus 3, Defence 11) → " in text
    assert "Hit (65%); Hit points (Cave Ogre) 20 → " in text
    assert ": out of the fight" in text


def test_the_starter_has_a_fight(tmp_path):
    rulepress("new", tmp_path / "mine", "--lang", "ru,en")
    found = odds(tmp_path / "mine", "2 bandits", "--fights", 300)
    assert found["foes"] == [{"name": "Разбойник", "count": 2}]
    assert 0.7 < found["win"] < 1


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Captain Sorrel 4 watchmen", ["Captain Sorrel", "4 watchmen"]),
        ("sorrel 2 cave bear harpy", ["sorrel", "2 cave bear", "harpy"]),
        ("harpy harpy", ["harpy", "harpy"]),
    ],
)
def test_a_name_typed_without_its_quotes_is_one_foe(typed, names):
    assert cast("heroic-3d6").rejoined(typed.split()) == names


def test_the_command_does_not_double_a_foe_of_two_words():
    run = rulepress("fight", "heroic-3d6", "Captain", "Sorrel", "--fights", 100)
    assert run.stdout.splitlines()[0].endswith("against Captain Sorrel")
