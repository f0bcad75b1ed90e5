"""Written rosters read back as they were, and are safe in a spreadsheet."""

import csv
import io
import json
import re
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook
from ruamel.yaml import YAML

from generator.common.problems import Failure
from generator.reading.rosters.cells.spelling import trimmed
from rules.characters import Character
from tests.generator.reading.rosters.support import game, read, written

FORMATS = ["yaml", "json", "csv", "tsv", "xlsx"]
AWKWARD = [
    *["=1+1", "'=1+1", "+3", "- a", "-", "@x", "'", "No", "null", "NULL", "~", "007", "1e3", "9,0"],
    *[
        "a; b",
        "a, b",
        "a: b",
        "a\nb",
        "a \n\n b",
        "a\tb",
        '"a" b',
        "a #1",
        "# a",
        "[a]",
        "{a}",
        "\\",
    ],
    *["#N/A", "Axe +3", "Aim: green", "Mk 2", "name", "Total", "sep=;", "_x000D_", "_x005F_x0041_"],
    *["<r>a</r>", "<b>&amp;", "http://example.org", "a\u00a0b", "a\ufeffb", "🐉", "*a", "<<"],
]
PIECES = st.sampled_from([*AWKWARD, " ", "\n", "я", "é"])
TEXTS = (
    st.lists(PIECES | st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=3)
    .map(lambda pieces: unicodedata.normalize("NFC", trimmed("".join(pieces))))
    .filter(bool)
)
NUMBERS = st.integers(-(10**15) + 1, 10**15 - 1)


def rows(**columns):
    row = st.fixed_dictionaries({}, optional=columns).filter(bool)
    return st.lists(row, min_size=1, max_size=3)


ENTRIES = st.fixed_dictionaries(
    # Beside numbers, that name may be a row of totals, and gets a message.
    {"name": TEXTS.filter(lambda name: "Total" not in name)},
    optional={
        "motto": TEXTS,
        "story": TEXTS,
        "armour": NUMBERS,
        "hp": NUMBERS,
        "wounds": NUMBERS,
        "sworn": st.booleans(),
        "hit_die": st.sampled_from([4, 6, 8]),
        "calling": st.sampled_from(["scout", "smith"]),
        "habits": st.lists(TEXTS, min_size=1, max_size=3),
        "weapons": rows(name=TEXTS, bonus=NUMBERS),
        "skills": rows(name=TEXTS, rank=st.just("green"), tool=st.just("eye")),
    },
)


def party(*entries):
    return [Character(game().rules, each) for each in entries]


def assert_round_trip(characters, format_, language="en"):
    again = read(written(characters, format_, language=language), f".{format_}")
    # Random numbers may happen to add up.
    assert again.errors + [each for each in again.warnings if "like totals" not in each] == []
    assert written(again.characters, "json") == written(characters, "json")


@pytest.mark.parametrize("format_", FORMATS)
def test_awkward_texts_survive_everywhere(format_):
    for text in AWKWARD:
        lists = {"habits": [text], "weapons": [{"name": text, "bonus": 1}, {"name": text}]}
        assert_round_trip(party({"name": text}, {"name": "Bo", "story": text, **lists}), format_)


@pytest.mark.parametrize("format_", FORMATS)
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.lists(ENTRIES, min_size=1, max_size=3, unique_by=lambda each: each["name"]),
    st.sampled_from(["en", "ru"]),
)
def test_round_trip(format_, entries, language):
    assert_round_trip(party(*entries), format_, language)


def test_json_has_every_field():
    ogre = {"name": "Ogre", "might": 1, "hp": 40, "skills": [{"name": "Aim"}]}
    assert json.loads(written(party(ogre), "json")) == {
        "system": "watch",
        "characters": [
            {
                **dict.fromkeys(["motto", "calling", "hit_die", "sworn", "story", "wounds"]),
                **{"name": "Ogre", "might": 1, "armour": 0, "weapons": [], "habits": [], "hp": 40},
                "skills": [{"name": "Aim", "rank": None, "tool": "hand"}],
                "derived": {"hp": 40, "limit": 20, "share": 1},
            }
        ],
    }


def test_other_programs_read_the_yaml_alike():
    parser = YAML(typ="safe", pure=True)
    parser.version = (1, 1)
    data = parser.load(written(party(*({"name": text} for text in AWKWARD)), "yaml"))
    assert [character["name"] for character in data["characters"]] == AWKWARD


def test_no_text_becomes_a_formula():
    characters = party(*({"name": text} for text in AWKWARD))
    table = csv.reader(io.StringIO(written(characters, "csv").decode("utf-8-sig")))
    assert not any(cell.startswith(tuple("=+-@")) for row in table for cell in row)
    with zipfile.ZipFile(io.BytesIO(written(characters, "xlsx"))) as book:
        assert not re.search(b"<f>|<hyperlink", book.read("xl/worksheets/sheet1.xml"))


def test_a_text_too_long_for_a_cell_is_refused():
    with pytest.raises(Failure, match='"Ada", story'):
        written(party({"name": "Ada", "story": "x" * 40_000}), "xlsx")


def test_a_blank_workbook():
    data = written([], "xlsx", language="ru")
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    (headers,) = book.get_sheet_by_index(0).to_python()
    assert headers[:5] == ["Имя", "Motto", "Ремесло", "Мощь", "Надёжная броня"]
    assert not {"Wounds", "Здоровье"} & set(headers)
    choices = book.get_sheet_by_name("Варианты").to_python(skip_empty_area=False)
    assert [row[2] for row in choices[:2]] == ["Разведчик", "Кузнец"]
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        sheet = package.read("xl/worksheets/sheet1.xml").decode()
        assert 'numFmtId="49"' in package.read("xl/styles.xml").decode()
    assert re.search(
        r'type="list"[^>]*sqref="C2:C\d+"><formula1>\W?Варианты\W?!\$C\$1:\$C\$2', sheet
    )
    assert 'state="frozen"' in sheet
    assert data == written([], "xlsx", language="ru")


@pytest.mark.parametrize("format_", FORMATS)
def test_a_blank_roster_is_a_roster(format_):
    assert "no characters" in read(written([], format_), f".{format_}").warning


def test_a_blank_yaml_roster_can_be_filled_in():
    text = written([], "yaml").decode().replace("name:", "name: Ada").replace("might:", "might: 3")
    assert read(text, ".yaml").clean == [{"name": "Ada", "might": 3}]
