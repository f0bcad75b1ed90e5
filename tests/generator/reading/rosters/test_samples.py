"""The rosters in files/, with the shipped games."""

import pytest

from tests.generator.reading.rosters.support import game, read, read_file, written

ROSTERS = [
    ("erls", "erls.yaml"),
    ("realtime-2d6", "realtime-2d6.csv"),
    ("realtime-2d6", "realtime-2d6-awkward.yaml"),
    ("heroic-3d6", "heroic-3d6.yaml"),
]


def values(character, *names):
    return [character.value(name) for name in names]


def wound_limits(character):
    return values(character, "light_max", "medium_max", "heavy_max", "critical_max")


def test_erls_party():
    reading = read_file("erls", "erls.yaml")
    trooper, boy, werewolf = reading.characters
    assert reading.errors == []
    assert values(trooper, "hp", "ap", "ki", "mana") == [14, 10, 17, 10]
    assert wound_limits(trooper) == [2, 5, 8, 11]
    assert not any(boy.name in warning for warning in reading.warnings)
    assert werewolf.overrides == {"hp": 40}
    assert wound_limits(werewolf) == [8, 16, 24, 32]


@pytest.mark.parametrize(
    "name", ["erls-excel.csv", "erls-libreoffice.ods", "erls-libreoffice.xlsx"]
)
def test_spreadsheets_hold_the_same_party(name):
    assert read_file("erls", name).entries == read_file("erls", "erls.yaml").entries


def test_web_form_export():
    reading = read_file("realtime-2d6", "realtime-2d6.csv")
    assert '"Timestamp" is a web form' in reading.notice
    assert values(reading.characters[1], "name", "penalty", "speed") == ["Old Brann", -2, 4]
    assert reading.entries[0]["attributes"][1] == {"name": "Street cook", "bonus": 2}
    assert reading.entries[0]["advantages"] == ["Sees in the dark", "Double-jointed"]


def test_heroic_character():
    (duellist,) = read_file("heroic-3d6", "heroic-3d6.yaml").characters
    expected = {
        **{"attack": 8, "passive_parry": 16, "passive_dodge": 14, "active_parry": 5},
        **{"active_dodge": 3, "wound_limit": 5, "ap": 3, "hp": 18},
    }
    assert {name: duellist.value(name) for name in expected} == expected


def test_awkward_texts_stay_text():
    entries = read_file("realtime-2d6", "realtime-2d6-awkward.yaml").clean
    assert [each["name"] for each in entries[1:]] == [
        "<b>Ann</b> & {{ 7 * 7 }} (the \\ Bold",
        "../Kim / Lee",
        "No",
        "no",
        "李 ♪",
    ]
    assert entries[0]["backstory"].rstrip(".").endswith("Конец")
    assert entries[1]["goal"] == "=1+1"


def test_all_faults_come_at_once():
    reading = read_file("erls", "erls-broken.csv")
    seven, master, nameless = reading.errors
    assert "row 2, column B" in seven and '"seven"' in seven
    assert "row 2, column F" in master and 'Did you mean "master"?' in master
    assert "row 3, column A" in nameless and "no name" in nameless
    assert any("Bo" in warning and "48" in warning for warning in reading.warnings)


@pytest.mark.parametrize("format_", ["yaml", "json", "csv", "tsv", "xlsx"])
@pytest.mark.parametrize(("system", "name"), ROSTERS)
def test_every_format_gives_the_same_json(system, name, format_):
    of, characters = game(system), read_file(system, name).characters
    again = read(written(characters, format_, of, "ru"), f".{format_}", of)
    assert again.errors == []
    assert written(again.characters, "json", of) == written(characters, "json", of)


@pytest.mark.parametrize("system", ["erls", "realtime-2d6", "heroic-3d6"])
def test_every_id_and_name_heads_its_own_column(system):
    of = game(system)
    ids = [*of.rules.program.fields, *of.rules.program.character.derived]
    named = [
        [edition.labels.fields[id_].name if id_ in edition.labels.fields else id_ for id_ in ids]
        for edition in of.editions.values()
    ]
    for headers in [ids, *named]:
        assert read("\t".join(headers).upper(), ".tsv", of).errors == []
