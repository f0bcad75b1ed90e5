"""Headers as web forms and spreadsheets word them, and headers of several rows."""

import pytest

from tests.generator.reading.rosters.support import game, read

ADA = {"name": "Ada", "might": 3}


@pytest.mark.parametrize(
    "header", ["Might (1-10)", "Мощь [0–8] *", "1. Might", "Might: 1 to 8", "Q2) Might (1-8):"]
)
def test_a_range_or_a_questions_number_is_ignored(header):
    reading = read(f"name,{header}\nAda,3")
    assert (reading.clean, reading.notices) == ([ADA], [])


@pytest.mark.parametrize(
    "header",
    [
        "Stats [Might]",
        "Might [pick one]",
        "Мощь (Might)",
        "Rate these (1-8) [Might]",
        "Stats - Might",
    ],
)
def test_words_in_brackets_make_a_guess(header):
    reading = read(f"name,{header}\nAda,3")
    assert reading.clean == [ADA] and f'"{header}" is read as might' in reading.notice


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("HP (max),HP (now)", "9,4"),
        ("Skills [Aim],Skills [Run]", "green,elite"),
        ("Armour (Might)", "2"),
        ("Armour (describe it)", "rusty mail"),
        ("Might (last year)", "2"),
    ],
)
def test_a_doubtful_header_is_not_guessed(headers, cells):
    reading = read(f"name,might,{headers}\nAda,3,{cells}")
    assert (reading.entries, reading.errors) == ([ADA], [])
    assert len(reading.warnings) == len(headers.split(","))


def test_a_forms_answers():
    reading = read(
        "Timestamp,Character name,Your name,Age?,Fitness (1-10),Mind *,1. Will,Stance [pick one]\n"
        "2026/03/01 6:02:11 PM,Ada,Kate,31,8,3,4,Reed\n",
        of=game("erls"),
    )
    assert reading.entries == [
        {"name": "Ada", "age": 31, "fitness": 8, "mind": 3, "will": 4, "stance": "reed"}
    ]
    unknown, half_a_stance = reading.warnings
    assert '"Your name" is unknown' in unknown and "its level" in half_a_stance
    assert '"Timestamp" is a web form\'s own' in reading.notices[0]


@pytest.mark.parametrize("header", ["ID", "Completion time", "Email Address", "Отметка времени"])
def test_a_forms_own_column_is_no_fault(header):
    reading = read(f"{header},name,might\n7,Ada,3")
    assert reading.clean == [ADA] and header in reading.notice


@pytest.mark.parametrize("others", ["Might (1-8)", "How strong are they?"])
def test_a_question_in_place_of_the_name(others):
    error = read(f"Timestamp,What is your character's name?,{others}\nnoon,Ada,3").error
    assert 'column is headed "name"' in error and "--encoding" not in error


@pytest.mark.parametrize("header", ["Mail", "Race", "Gender", "XP", "Level of fame"])
def test_a_far_fetched_field_is_not_suggested(header):
    assert "lists the fields" in read(f"name,{header}\nAda,1", of=game("erls")).warning


@pytest.mark.parametrize(
    "headers",
    [
        "Name,Numbers,,Skill 1,\n,Might,Armour,Name,Rank",
        ",Numbers,,Skill 1,\nName,Might,Armour,Name,Rank",
        "Name,Numbers,Numbers,Skill 1,Skill 1\nName,Might,Armour,Name,Rank",
        "Saturday\nName,Might,Armour,Skill 1,\n,now,now,Name,Rank",
        ",Might,Armour,Skill 1,Rank 1\nName,,,,",
        "Name,Numbers,,Skill 1,\n,Might,,Name,Rank\n,,Armour,,",
    ],
)
def test_headers_of_several_rows_are_joined(headers):
    reading = read(f"{headers}\nAda,3,1,Aim,green")
    assert reading.clean == [ADA | {"armour": 1, "skills": [{"name": "Aim", "rank": "green"}]}]
    assert "are read together" in reading.notice


def test_a_row_of_ranges_under_the_headers():
    assert read("name,might\n,(1-8)\nAda,3").clean == [ADA]


def test_a_title_is_not_joined_to_the_headers():
    reading = read("Motto: onward,Story: none\nname,might\nAda,3")
    assert (reading.clean, reading.notices) == ([ADA], [])


def test_a_character_is_never_taken_for_headers():
    reading = read("name,motto,extra\nMight,Armour,Story")
    assert reading.entries == [{"name": "Might", "motto": "Armour"}]
