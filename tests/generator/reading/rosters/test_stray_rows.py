"""Totals, notes and rulers among a table's characters."""

import random

import pytest

from tests.generator.reading.rosters.support import read

TABLE = "name,might,armour\nAda,4,1\nBo,1,2\n"


@pytest.mark.parametrize(
    "rows",
    [
        "Total,5,3",
        "TOTAL:,5,-",
        'Average,"2,5",1.50',
        "Среднее,3,2",
        "Party total,5,3",
        "Party,5,",
        "Avg,2.5,n/a",
        ",5,3",
        "Total,5,3\nAverage,2.5,1.5\nMax,4,2\nMin,1,1",
        "Total,5,3\n,,\nLast updated 3 March,,",
        "Total,5,3\nConfidential,,",
        "Last updated 3 March,,",
        "Source: the wiki",
        "Updated:,3 March,",
        "* with the house rule,,",
    ],
)
def test_totals_and_footers_are_skipped_with_a_warning(rows):
    reading = read(TABLE + rows)
    assert (reading.names, reading.errors) == (["Ada", "Bo"], [])
    assert reading.warnings and all("is skipped" in each for each in reading.warnings)


def test_subtotals_and_headings_between_characters():
    reading = read(TABLE + "Subtotal,5,3\nFoes:,,\nImp,2,0\nOgre,6,4\nSubtotal,8,4\nTotal,13,7")
    assert (reading.names, reading.errors) == (["Ada", "Bo", "Imp", "Ogre"], [])
    assert "The same goes for rows 8, 9." in reading.warnings[0]


@pytest.mark.parametrize("row", ["Total,7,7", "Everyone,5,3", "Max,4,2", "\nConfidential,,"])
def test_a_doubtful_row_is_kept_with_a_warning(row):
    reading = read(TABLE + row)
    assert len(reading.names) == 3 and "read as a character" in reading.warning


@pytest.mark.parametrize("row", ["Max,3,2", "Average Joe,1,1", "Cy,,", "Guard 2,,", "Cy,5,"])
def test_a_character_is_not_taken_for_a_total_or_a_note(row):
    assert read(TABLE + row).clean[2]["name"] == row.split(",")[0]


@pytest.mark.parametrize("rows", ["Cy,1,3\nAverage Joe,2,2", "Total,7,7\nCy,0,0"])
def test_a_character_named_like_a_total_is_kept_without_a_warning(rows):
    reading = read(TABLE + rows)
    assert (len(reading.names), reading.warnings) == (4, [])


def test_one_average_figure_does_not_make_a_total_of_a_character():
    assert read(TABLE + "Total,3,9\nCy,0,0").names == ["Ada", "Bo", "Total", "Cy"]


def test_a_name_alone_gets_a_notice_where_others_have_values():
    assert "row 4: notice: This row has only a name" in read(TABLE + "Confidential,,").notice
    assert read("name,might\nAda,\nBo,").notices == []


@pytest.mark.parametrize(
    "text",
    [
        "| name | might |\n|---|--:|\n| Ada | 4 |\n",
        "name,might\n=====,=====\nAda,4\n———\n",
        "+------+-------+\n| name | might |\n+------+-------+\n| Ada | 4 |\n+------+-------+\n",
    ],
)
def test_rulers(text):
    reading = read(text)
    assert reading.clean == [{"name": "Ada", "might": 4}] and "ruler" in reading.notice


@pytest.mark.parametrize("row", [",,FALSE", ",0,ЛОЖЬ", ",-,false"])
def test_leftovers_under_the_last_character(row):
    reading = read("name,might,sworn\nAda,4,FALSE\n" + f"{row}\n" * 40)
    assert reading.clean == [{"name": "Ada", "might": 4, "sworn": False}]
    assert "row 3: notice" in reading.notice


def test_leftovers_in_numbered_rows():
    reading = read("ID,name,sworn\n1,Ada,TRUE\n2,,FALSE\n3,,FALSE")
    assert reading.clean == [{"name": "Ada", "sworn": True}]


def test_a_nameless_character_is_still_an_error():
    assert "no name" in read("name,might,sworn\nAda,4,FALSE\n,,TRUE").error


def test_no_ordinary_character_is_ever_skipped():
    chance = random.Random(1)
    for _ in range(150):
        names = chance.sample(["Ada", "Bo", "Max", "Min", "Guard 2", "Cy of the Vale"], k=4)
        rows = (
            f"{name},{chance.choice(['', 0, 1, 2])},{chance.choice(['', 0, 1])}" for name in names
        )
        assert read("\n".join(["name,might,armour", *rows])).names == names
