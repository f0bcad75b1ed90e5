"""What the screen and the handouts of Heroic 3d6 say, under rules unlike the usual ones."""

import re
from functools import cache

import pytest

from tests.content.support import aids_text

HOUSE_RULES = {
    "wound_on_equal": "false",
    "wound_limit_base": "4",
    "passive_base": "9",
    "boost_target": "12",
    "damage_die": "8",
    "piercing_face": "8",
    "move_squares": "5",
    "margin_per_mook": "3",
}


@cache
def printed(language):
    return aids_text("heroic-3d6", HOUSE_RULES, language)


@pytest.mark.parametrize(
    ("language", "steps"),
    [
        ("en", ["d8 + Str", "Str + 4"]),
        ("ru", ["к8 + Сил", "Сил + 4"]),
    ],
)
def test_the_attack_follows_the_rules_on_the_screen_and_the_handout(language, steps):
    for document in printed(language):
        assert [step for step in steps if step not in document[0]] == []


@pytest.mark.parametrize(
    ("language", "usual"),
    [
        ("en", r"\bd6|10 \+ (Con|ab|Prow)|Str \+ 3|against 13|6 squares|6 on the|every 2"),
        ("ru", r"\bк6|10 \+ (Вын|хар|Умен)|Сил \+ 3|против 13|6 клеток|6 на кубике|каждые 2"),
    ],
)
def test_no_usual_number_is_left_behind(language, usual):
    assert not re.search(usual, " ".join(page for pages in printed(language) for page in pages))


@pytest.mark.parametrize(
    ("language", "line"), [("en", "Shield-bearers 3 14 d8+2"), ("ru", "Щитоносцы 3 14 к8+2")]
)
def test_a_mook_is_the_same_on_the_screen_and_on_its_card(language, line):
    (_, _, mooks, _), (*_, cards, _) = printed(language)
    assert line in mooks
    assert re.search(r"{} \D+{}† \D+{}† \D+{}† ".format(*map(re.escape, line.split())), cards)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_squad_hits_follow_the_margin_on_the_screen_and_the_tracker(language):
    for document in printed(language):
        assert "0–2 3–5 6–8 9–11" in document[2]


@pytest.mark.parametrize(("language", "mark"), [("en", "Suggested"), ("ru", "Наш вариант")])
def test_every_page_marks_its_suggestions(language, mark):
    assert [[mark in page for page in pages] for pages in printed(language)] == [
        [True] * 4,
        [True] * 6,
    ]
