"""A kind's entries, read from each format, language and house rule."""

import json
import random
from fractions import Fraction

import pytest

from generator import api
from generator.common import limits
from generator.common.problems import NOWHERE, Failure, Problems
from generator.game.character.wording import character_lines
from generator.game.text.numbers import Numbers
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_characters
from generator.reading.rosters.cells.spelling import read_decimal
from tests.generator.kinds.support import (
    GAME,
    PLAIN_SYSTEM,
    copy_of_game,
    entries,
    house_rules,
    plain_game,
    refusals,
)
from tests.support import rulepress, write_files

WOLF = {"name": "Wolf", "hp": 6, "damage": "d6", "tags": ["beast", "pack"], "text": "It *howls*."}
WRITINGS = {
    "monsters.csv": "Name,HP,Damage,Tags,Text\nWolf,6,d6,beast; pack,It *howls*.\n",
    "Monsters.TSV": "name\thp\tdamage\ttags\ttext\r\nWolf\t6\td6\tbeast; pack\tIt *howls*.\r\n",
    "monsters.json": json.dumps({"monsters": [WOLF]}),
    "monsters.yaml": f"- {json.dumps(WOLF)}",
    "monsters.yml": "Wolf: {hp: 6, damage: d6, tags: [beast, pack], text: It *howls*.}",
    "monsters/Wolf.md": "---\nhp: 6\ndamage: d6\ntags:\n  - beast\n  - pack\n---\nIt *howls*.\n",
    "monsters/wild/1.md": "\ufeff---\r\nhp: 6\r\ndamage: d6\r\ntags: [beast, pack]\r\n"
    "aliases: [Dog]\r\n---\r\n\r\n# Wolf\r\n\r\nIt *howls*.\r\n",
    "monsters/w.md": "---\ntitle: Wolf\nhp: 6\ndamage: d6\ntags: beast; pack\n---\nIt *howls*.",
}


@pytest.mark.parametrize("file", WRITINGS)
def test_every_way_to_write_an_entry_gives_the_same(tmp_path, file):
    game = load_game(plain_game(tmp_path, {f"en/{file}": WRITINGS[file].encode()}))
    assert [dict(each.entries) for each in entries(game).values()] == [WOLF]
    assert (entries(game)["Wolf"].value("threat"), list(game.slips)) == (6, [])


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "yaml", "json"])
def test_a_converted_bestiary_keeps_its_values_pictures_and_secrets(tmp_path, suffix):
    folder = copy_of_game(tmp_path)
    for kind, old in (("monsters", "monsters.csv"), ("gear", "gear.yaml")):
        new = tmp_path / f"{kind}.{suffix}"
        run = rulepress("roster", folder, "--kind", kind, folder / "en" / old, "-o", new)
        assert run.exit_code == 0, run.stderr
        (folder / "en" / old).unlink()
        new.rename(folder / "en" / new.name)

    def facts(game):
        words = Words(game, game.editions["en"], Problems())
        return [
            (m.key, [*character_lines(words.of_kind(kind), m.character)], m.gm, bool(m.picture))
            for kind, members in game.editions["en"].entries.items()
            for m in members
        ]

    assert facts(load_game(folder)) == facts(load_game(GAME))


def test_a_translation_has_only_words_and_gets_its_own_letter_for_dice():
    game = load_game(GAME)
    dire = entries(game, language="ru")["Лютоволк"]
    assert (dire.value("hp"), dire.value("damage"), dire.value("threat")) == (14, "2к6", 16)
    assert dire.items("tags") == ["зверь", "стая"]
    assert entries(game)["Dire Wolf"].items("tags") == ["beast", "pack"]
    [edda] = load_characters(game, "ru", "roster.yaml", Problems())
    assert [(row["item"], row["count"], row["weight"]) for row in edda.character.rows("pack")] == [
        ("Rope", 1, 2),
        ("Torch", 3, Fraction(1, 4)),
        ("Счастливый камешек", 1, Fraction(1, 10)),
    ]
    assert edda.character.value("load") == Fraction(285, 100)


def test_a_note_fills_a_long_text_from_the_section_of_its_name():
    light, mire = entries(load_game(GAME), "spells").values()
    assert light.value("mishap") == "It leads *you* astray instead."
    assert "Mishap" not in light.value("text")
    assert (mire.name, "## In winter" in mire.value("text")) == ("Grasping Mire", True)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (
            {"en/monsters.csv": "name,hp,damage\nWolf,6,d6\nRat,lots,d4\n"},
            'en/monsters.csv:3, row 3, column B (hp): error: "lots" is not a number.',
        ),
        (
            {"en/monsters.csv": "name,hp,like\nWolf,6,\nWarg,9,Wolff\n"},
            'row 3, column C (like): error: There is no "Wolff" for this to be like. '
            'Did you mean "Wolf"?',
        ),
        ({"en/monsters.yaml": "A: {like: B}\nB: {like: A}"}, "like each other in a circle"),
        ({"en/monsters.csv": "name,hp\nWolf,6\n,7\n"}, "row 3, column A (name): error: This entry"),
        (
            {"en/monsters.csv": "name,hp\nWolf,6\n", "en/monsters/wolf.md": "---\nhp: 7\n---\n"},
            '"wolf" is also in en/monsters/wolf.md',
        ),
        ({"en/monsters/Wolf.md": "---\ntags: []\nhp: six\n---\n"}, "en/monsters/Wolf.md:3: error"),
        ({"en/monsters/Wolf.md": "---\nhp: 6\nIt howls."}, "The front matter is not closed."),
        ({"en/monsters/Wolf.md": "# Wolf {.gm}\n\nIt howls."}, "but not its name and numbers"),
        ({"en/monsters.yaml": "Wolf: {remove: true}"}, 'There is no "Wolf" to remove.'),
        ({"en/monsters.yaml": "Wolf: {tags: ['a spy {.gm}']}"}, ".gm hides nothing here."),
        (
            {
                "system.yaml": PLAIN_SYSTEM + "formulas: {boss: \"monsters['Wolff'].hp\"}",
                "en/monsters.yaml": "Wolf: {hp: 6}",
            },
            'system.yaml:6: error: There is no "Wolff" among the monsters. Did you mean "Wolf"?',
        ),
        (
            {"system.yaml": PLAIN_SYSTEM.replace("hp + 2", "hq + 2")},
            'system.yaml:5: error: The name "hq" is unknown.',
        ),
        ({"system.yaml": PLAIN_SYSTEM.replace("tags:", "gm:")}, "Any entry may have `gm`."),
        (
            {"system.yaml": PLAIN_SYSTEM.replace("hp + 2 * armour", "monsters.wolf.threat")},
            "depend on each other in a circle",
        ),
        (
            {"system.yaml": PLAIN_SYSTEM + "character: {fields: {a: {rows: {hp: {from: b}}}}}"},
            '"b" is not a column that chooses from a kind.',
        ),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, files, said):
    assert said.casefold() in refusals(plain_game(tmp_path, files))[0].casefold()


def test_a_faulty_entry_is_not_also_reported_missing(tmp_path):
    files = {"en/monsters.csv": "name,hp,like\nWolf,six,\nWarg,9,Wolf\n"}
    assert len(refusals(plain_game(tmp_path, files))) == 1


def test_languages_may_not_disagree_about_a_number(tmp_path):
    gear = "Верёвка: {translates: Rope, price: '0,5', weight: 3}"
    [said] = refusals(copy_of_game(tmp_path, {"ru/gear.yaml": gear}))
    assert said.startswith('ru/gear.yaml:1: error: "weight" has another value at en/gear.yaml:1.')


def test_a_derived_number_may_not_depend_on_a_translated_text(tmp_path):
    system = (GAME / "system.yaml").read_text().replace("hp + armour_weight * armour", "X")
    changed = system.replace("threat: X", "threat: \"hp + ('undead' in tags)\"")
    [said] = refusals(copy_of_game(tmp_path, {"system.yaml": changed}))
    assert '"threat" comes out differently here' in said


def test_what_is_not_translated_is_printed_in_the_first_language_with_a_warning(tmp_path):
    game = load_game(copy_of_game(tmp_path, {"ru/gear.yaml": "Верёвка: {translates: Rope}"}))
    assert list(entries(game, "gear", "ru")) == ["Верёвка", "Torch", "Boar spear"]
    [warning] = game.slips
    assert (warning.severity, warning.place.line) == ("warning", 2)
    assert 'The name of "Torch" has no translation into ru' in warning.cause


def test_a_house_rule_adds_changes_and_removes_in_every_language(tmp_path):
    own = """\
        Wolf: {hp: 9, damage: d8}
        Giant Rat: {remove: true}
        Warg: {like: Dire Wolf, armour: 2}
    """
    files = {"en/monsters.yaml": own, "ru/monsters.yaml": "Варг: {translates: Warg}"}
    game = load_game(house_rules(tmp_path, files, "constants: {armour_weight: 3}"))
    russian = entries(game, language="ru")
    assert {name: each.value("threat") for name, each in russian.items()} == {
        "Волк": 9,
        "Лютоволк": 17,
        "Умертвие": 27,
        "Болотная карга": 28,
        "Варг": 20,
    }
    assert (russian["Волк"].value("damage"), russian["Варг"].items("tags")) == (
        "к8",
        ["зверь", "стая"],
    )
    assert list(game.slips) == []


def test_a_house_rule_in_the_second_language_alone_has_the_numbers_of_the_first(tmp_path):
    files = {"ru/monsters.csv": "Название;ОЗ\nВолк;7\n"}
    game = load_game(house_rules(tmp_path, files, "languages: [ru]"))
    russian = entries(game, language="ru")
    assert (russian["Волк"].value("hp"), russian["Лютоволк"].value("hp")) == (7, 14)
    [edda] = load_characters(game, "ru", "roster.yaml", Problems())
    assert (edda.character.name, edda.character.value("might")) == ("Эдда", 8)


def test_a_fault_in_an_original_that_is_not_printed_is_still_reported(tmp_path):
    folder = house_rules(tmp_path, {}, "languages: [ru]\ncharacter: {fields: {coins: number}}")
    problems = Problems()
    assert load_characters(load_game(folder), "ru", "roster.yaml", problems) == []
    assert [each.cause for each in problems] == ['"3.25" is not a whole number.']


def test_a_misspelt_name_in_a_house_rule_and_a_misplaced_file_are_pointed_out(tmp_path):
    folder = house_rules(tmp_path, {"en/monsters.yaml": "Wolff: {hp: 9}", "monsters.csv": "name"})
    said = rulepress("check", folder).stderr
    assert '"Wolff" is a new entry. Did you mean "Wolf"?' in said
    assert "monsters.csv: warning: This file is not read. The monsters are read from en/" in said


def test_odds_and_tables_read_entries_and_follow_constants():
    for name, armour in (("Wolf", 0), ("Barrow Wight", 3)):
        [(_, odds)] = api.odds(GAME, "attack", {"bonus": 1, "foe": name})
        assert odds["hit"] == Fraction(sum(roll + 1 >= 10 + armour for roll in range(1, 21)), 20)
    rules, threat = load_game(GAME).rules, "monsters.barrow_wight.threat"
    assert rules.value(threat) == 24
    assert rules.with_constants({"armour_weight": 5}).value(threat) == 33


def test_too_many_entries_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 3)
    rows = "".join(f"Rat {number},{number % 2 + 7}\n" for number in range(9))
    [said] = refusals(plain_game(tmp_path, {"en/monsters.csv": f"name,hp\n{rows}"}))
    assert said.startswith("en/monsters.csv:5, row 5: error: A kind has at most 3 entries.")


@pytest.mark.parametrize(
    ("text", "value"),
    [("0,5", "1/2"), ("1 200.50", "2401/2"), ("1½", "3/2"), ("1/8", "1/8"), ("−0.125", "-1/8")],
)
def test_decimals_as_people_type_them(text, value):
    assert read_decimal(text, NOWHERE) == Fraction(value)


@pytest.mark.parametrize("text", ["1,250", "1.250", "1/3", "5 gp", "1/0", "0.0000001"])
def test_a_decimal_that_could_be_misread_is_refused(text):
    with pytest.raises(Failure):
        read_decimal(text, NOWHERE)


def test_every_decimal_reads_back_as_it_is_typed():
    dice = random.Random(1)
    for _ in range(2000):
        value = Fraction(dice.randint(-(10**7), 10**7), 10 ** dice.randint(0, 6))
        assert read_decimal(Numbers(dice.choice(".,")).typed_decimal(value), NOWHERE) == value


@pytest.mark.parametrize(
    ("own", "left", "notices"),
    [
        ("", ["Rat"], 1),
        ("Ogre: {size: small}", ["Rat", "Ogre"], 0),
        ("Ogre: {remove: true}", ["Rat"], 0),
    ],
)
def test_an_inherited_entry_goes_with_the_row_that_it_chooses(tmp_path, own, left, notices):
    system = """\
        format: 1
        lookups: {sizes: {small: 1, large: 3}}
        kinds: {monsters: {fields: {size: {of: sizes}}, derived: {hp: "sizes[size]"}}}
    """
    files = {
        "parent/system.yaml": system,
        "parent/en/monsters.yaml": "Rat: {size: small}\nOgre: {size: large}",
        "ours/system.yaml": "format: 1\nextends: ../parent\nlookups: {sizes: {large: null}}",
    }
    if own:
        files["ours/en/monsters.yaml"] = own
    game = load_game(write_files(tmp_path, files) / "ours")
    assert [each.value("hp") for each in entries(game).values()] == [1] * len(left)
    assert list(entries(game)) == left
    assert [each.severity for each in game.slips] == ["notice"] * notices
