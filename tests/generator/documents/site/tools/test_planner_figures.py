"""The planner gives exactly the figures that Python gives for the same seed."""

from random import Random

import pytest

from generator.common.bundle import shipped_games
from generator.game.fights.referee import cast_of
from generator.reading.games.game import load_game
from tests.generator.documents.site.tools.planning import (
    assert_same_as_python,
    fen,
    listen_to_workers,
    random_fight,
    store,
)
from tests.generator.documents.site.tools.support import read_back
from tests.site_support import build_pages, on_disk, shipped_site, visiting
from tests.support import rulepress

ENCOUNTERS = 3
UNFIT = ("Ghost", "Shade", "Fen Hag", "Dire moles")


def compare(page, folder, language, unfit=()):
    game, random = load_game(folder), Random(f"{folder.name} {language}")
    listen_to_workers(page)
    page.goto(f"{game.id}/{language}/planner.html")
    for _ in range(ENCOUNTERS):
        encounter, query = random_fight(page, game, language, random, unfit)
        assert_same_as_python(page, game, language, encounter, query, random.randrange(2**32))
    return game


@pytest.mark.parametrize(
    ("game_id", "language"), [("erls", "ru"), ("heroic-3d6", "en"), ("realtime-2d6", "ru")]
)
def test_a_shipped_game_with_its_samples_and_with_the_builders_characters(game_id, language):
    folder = shipped_games()[game_id]
    with visiting(on_disk(shipped_site())) as page:
        game = compare(page, folder, language)
        store(
            page, game_id, *read_back(game_id, folder / language / "roster.yaml")[0]["characters"]
        )
        page.reload()
        encounter, query = random_fight(page, game, language, Random(2))
        built = [("hero", f"built.{hero.name}") for hero in encounter.heroes]
        query = [*built, *(part for part in query if part[0] != "hero")]
        assert_same_as_python(page, game, language, encounter, query, 0)


def test_the_starter(tmp_path):
    assert rulepress("new", tmp_path / "mine").exit_code == 0
    with visiting(on_disk(build_pages(tmp_path / "out", tmp_path / "mine"))) as page:
        compare(page, tmp_path / "mine", "en")


@pytest.mark.parametrize(
    "order",
    [
        "{by: [speed + die(), is_hero]}",
        "{by: die() // 3, each_round: true, together: true}",
        "{by: ticks, while: ticks > 0}",
    ],
)
def test_foes_of_a_kind_with_rolled_starts_and_each_way_of_taking_turns(tmp_path, order):
    folder = fen(tmp_path, order)
    with visiting(on_disk(build_pages(tmp_path / "out", folder))) as page:
        game = compare(page, folder, "en", UNFIT)
        store(page, "fen", *read_back(folder, folder / "en/roster.yaml")[0]["characters"])
        page.reload()
        # The wolf is heavier than Ada by a quarter.
        encounter = cast_of(game).encounter(["2 wolves"])
        assert_same_as_python(page, game, "en", encounter, [("foe", "2*monsters.Wolf")], 2**32 - 1)
