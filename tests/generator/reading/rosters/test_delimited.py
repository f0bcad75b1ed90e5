"""CSV and TSV, as spreadsheets and people save them."""

import pytest

from generator.reading.rosters.cells import limits
from tests.generator.reading.rosters.support import read

TABLE = 'name,might,motto\nЁжик Иванов,3,"Тише, мыши"\nBo,,\n'
PARTY = [{"name": "Ёжик Иванов", "might": 3, "motto": "Тише, мыши"}, {"name": "Bo"}]


def parted_by(separator):
    return TABLE.replace(", ", "~").replace(",", separator).replace("~", ", ")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"]
)
def test_encodings(encoding):
    assert read(TABLE.encode(encoding)).clean == PARTY


def test_western_text_and_a_named_encoding():
    assert read("name\nRenée Müller".encode("cp1252")).clean == [{"name": "Renée Müller"}]
    assert read(TABLE.encode("koi8-r"), encoding="koi8-r").clean == PARTY


@pytest.mark.parametrize(
    ("name", "encoding", "guess"),
    [
        ("Paweł", "cp1250", 'Windows-1252, which gives "Pawe³"'),
        ("Ярослава", "koi8-r", 'Windows-1251, which gives "сТПУМБЧБ"'),
        ("Renée", "mac-roman", 'Windows-1252, which gives "RenŽe"'),
        ("– Пётр", "cp1251", 'Windows-1251, which gives "Пётр"'),
    ],
)
def test_a_guessed_encoding_is_named_with_a_word_as_it_was_read(name, encoding, guess):
    data = f"name;might\nAda;1\n{name};2\n".encode(encoding)
    notice = read(data).notice
    assert notice.startswith("party.csv:3: notice") and guess in notice and "--encoding" in notice
    named = read(data, encoding=encoding)
    assert (named.names, named.notices) == (["Ada", name], [])


def test_unicode_is_no_guess():
    assert read("name\nPaweł").notices == read("name\nPaweł".encode("utf-16")).notices == []


@pytest.mark.parametrize(
    "text",
    [
        *map(parted_by, [";", "\t", "|", " , ", "\u00a0;"]),
        "sep=^\n" + parted_by("^"),
        "Party, for Saturday, late\n\n" + parted_by(";"),
        "Name\n,,\n" + TABLE.replace("\n", "\n,,\n\n"),
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("\n", ",\n"),
        "".join(f",{line}\n" for line in TABLE.splitlines()),
        TABLE.replace("Bo", "Имя,Мощь,Motto\nBo"),
        TABLE.rstrip("\n"),
    ],
)
def test_shapes(text):
    assert read(text).clean == PARTY


def test_quotation_marks():
    text = 'name,motto\n"Red" Sonja,5" nails\n"Bo ""the Bold""","a\nb"'
    assert read(text).clean == [
        {"name": '"Red" Sonja', "motto": '5" nails'},
        {"name": 'Bo "the Bold"', "motto": "a\nb"},
    ]


@pytest.mark.parametrize("rest", ["Bo,none\n", 'Bo,"a, b"\n'])
def test_an_unclosed_quotation_mark_swallows_nothing(rest):
    error = read(f'name,motto\nAda,"Onward\n{rest}').error
    assert error.startswith("party.csv:2, row 2, column B") and "not closed" in error


def test_places_count_rows_and_lines():
    error = read('Title\n\nname,story,might\nAda,"a\nb\nc",1\nBo,,x').error
    assert error.startswith("party.csv:7, row 5, column C (might)")


def test_ragged_rows_are_reported():
    assert "4 cells, and the headers have 3" in read(TABLE + "Cy,1,Slow, steady").error
    assert "4 cells" in read("name,motto,story\nAda,a,b\nCy,Slow, steady,").warning
    assert "read as blank" in read(TABLE + "Cy,1").warning


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (TABLE + "Итого,3,", "row of totals"),
        (TABLE + "# more to come", "comment"),
        ("Cy,2,Onward\n" + TABLE, "above the headers"),
        (TABLE.replace("\n", ",\n").replace("Bo,,,", "Bo,,,late"), "no header"),
    ],
)
def test_nothing_is_skipped_in_silence(text, warning):
    reading = read(text)
    assert reading.entries == PARTY and warning in reading.warning


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "empty"),
        ("Ada,3\nBo,4", "no row of headers"),
        ("might,armour\n1,2", 'No column is headed "name"'),
        ("name,Ada,Bo\nmight,1,2\narmour,0,1", "Transpose"),
        (TABLE + "name,motto,might\nCy,1,2", "second table"),
        ("<html><table>", "web page"),
        (",Ada,Bo\nmight,1,2\narmour,0,1", "Transpose"),
    ],
)
def test_refusals(text, error):
    assert error in read(text).error


def test_headers_alone():
    assert "no characters" in read("name,might\n").warning


def test_ten_thousand_rows():
    rows = "".join(f"Guard {number},{number % 8},Aim: green\n" for number in range(10_000))
    entries = read("name,might,skills\n" + rows).clean
    assert (len(entries), entries[-1]["name"], entries[-1]["might"]) == (10_000, "Guard 9999", 7)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("name\n" + "a\n" * (limits.CHARACTERS + 200), "50,000 characters"),
        ("name\na" + "," * limits.COLUMNS, "columns"),
        ("name,habits\na," + "x;" * 10_000, "2,000 items"),
        ("name,story\na," + "x" * (limits.TEXT_LENGTH + 1), "longer than"),
    ],
    ids=["rows", "columns", "items", "text"],
)
def test_limits(text, error):
    assert error in read(text).error


def test_a_flood_of_errors_ends():
    errors = read("name,might\n" + "a,x\n" * 5_000).errors
    assert len(errors) == limits.ERRORS + 2 and "Reading stopped" in errors[-1]


def test_characters_of_one_name_are_kept_and_named_once():
    reading = read("name,might\nAda Li,1\nBo,5\nADA  li,2\nAda Li,4")
    assert len(reading.characters) == 4
    assert reading.warning.startswith("party.csv:4, row 4: warning")
    assert "also in party.csv:2, row 2, and in 1 more" in reading.warning


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("name,system\nAda,old\nBo,old", ".csv"),
        ("system: old\ncharacters: [{name: Ada}, {name: Bo}]", ".yaml"),
        ('[{"name": "Ada", "system": "old"}, {"name": "Bo", "system": "old"}]', ".json"),
    ],
)
def test_a_renamed_game_gets_one_message(text, suffix):
    refused = read(text, suffix)
    assert 'for the game "old"' in refused.error and refused.warnings == []
    assert 'renamed, write "watch" here' in refused.error
    samples = read(text, suffix, is_games_own=True)
    assert samples.names == ["Ada", "Bo"] and 'renamed, write "watch" here' in samples.warning
