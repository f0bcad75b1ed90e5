"""What the screen and the handouts of Real-Time 2d6 say, under rules unlike the usual ones."""

from functools import cache

import pytest

from tests.content.support import aids_text

HOUSE_RULES = {
    "partial_from": "6",
    "success_from": "11",
    "critical_from": "14",
    "most_attackers": "4",
    "base_speed": "9",
    "revival_minutes": "8",
    "revival_alone": "-7",
    "vacuum_grace_seconds": "30",
}
LANGUAGES = ["en", "ru"]


@cache
def printed(language):
    return aids_text("realtime-2d6", HOUSE_RULES, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_bands_follow_the_rules_wherever_they_are_printed(language):
    (roll, combat, harm, _), (game, _, _, cards) = printed(language)
    for page in (roll, game):
        assert all(band in page for band in ("≤ 5", "6–10", "11–13", "14+"))
    for page in (combat, game, cards):
        assert all(band in page for band in ("≤ 5", "7–10", "11–13", "14+"))
    for page in (harm, cards):
        assert all(band in page for band in ("≤ 5", "6–10", "11+"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_usual_number_is_left_behind(language):
    text = " ".join(page for document in printed(language) for page in document)
    usual = ("≤ 6", "7–9", "8–9", "10–12", "13+", " 5 min", " 5 мин", "90 sec", "90 сек")
    assert [each for each in usual if each in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_revival_follows_the_rules(language):
    (_, _, harm, _), (game, _, tracker, cards) = printed(language)
    assert all("−7" in page for page in (harm, game, tracker, cards))
    assert "8 7 6 5 4 3 2 1" in tracker


@pytest.mark.parametrize(("language", "elite"), [("en", "Elite"), ("ru", "Элита")])
def test_the_grid_grows_with_the_number_of_attackers(language, elite):
    assert f"{elite} −2 −3 −4 −5 −5" in printed(language)[0][1]


@pytest.mark.parametrize(
    ("language", "mark", "foe"), [("en", "Suggested", "Troll"), ("ru", "Наш вариант", "Тролль")]
)
def test_suggestions_are_marked_and_foes_stay_behind_the_screen(language, mark, foe):
    panels, pages = printed(language)
    assert [mark in panel for panel in panels] == [False, True, False, True]
    assert [mark in page for page in pages] == [True, True, False, False]
    assert foe in panels[3]
    assert not any(foe in page for page in pages)


@pytest.mark.parametrize(
    ("language", "reloading"),
    [("en", "reloading is an action."), ("ru", "перезарядка занимает действие.")],
)
def test_reloading_is_marked_as_our_rule(language, reloading):
    (_, combat, _, _), (_, hero, _, _) = printed(language)
    for page in (combat, hero):
        assert page.partition(reloading)[2].lstrip(" \N{WORD JOINER}").startswith("†")
