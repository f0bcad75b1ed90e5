"""A second worker samples a game's fights from the far end, and changes no figure by it."""

from generator.common.cache import Cache
from generator.game.fights import referee
from generator.pipelines.build.shared_fights import sample_from_the_end
from generator.reading.games.game import load_game
from rules.tables import compute_table
from tests.generator.fights.support import skirmish

TABLES = """
tables:
  crowd: {axes: {count: 1..3}, value: "win_chance(count, 'Cave Ogre', fights=37)"}
  unprinted: {axes: {count: 4..5}, value: "win_chance(count, 'Cave Ogre', fights=37)"}
  faulty: {axes: {count: 1..2}, value: "win_chance(count, 'Nobody')"}
"""


def test_the_table_then_finds_every_sample_in_the_cache(tmp_path, monkeypatch):
    chapter = {"en/chapters/1.md": "# Fights\n\n::table crowd\n\n::table faulty\n"}
    folder, sampled, sample = skirmish(tmp_path / "game", TABLES, files=chapter), [], referee.sample

    def noted(rules, encounter, *more):
        sampled.append(encounter.foes[0].count)
        return sample(rules, encounter, *more)

    def cells(cache):
        monkeypatch.setattr(referee, "_taken", {})
        referee.keep_samples_in(game := load_game(folder), cache)
        return compute_table(game.rules, "crowd").cells

    alone = cells(Cache())
    monkeypatch.setattr(referee, "_taken", {})
    monkeypatch.setattr(referee, "sample", noted)
    sample_from_the_end(load_game(folder), "en", Cache(tmp_path / "cache"))
    assert cells(Cache(tmp_path / "cache")) == alone
    assert sampled == [3, 2, 1]
