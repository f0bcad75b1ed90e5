"""Two workers that need the same fights sampled take them from opposite ends.

Each finds the other's samples in the cache, so they meet in the middle.
"""

from contextlib import suppress
from itertools import product

from generator.common.cache import Cache
from generator.common.problems import Failure, Problems
from generator.game.fights.referee import keep_samples_in
from generator.game.model.game import Game
from generator.reading.games.manuscript import load_chapters
from rules.errors import RuleError
from rules.program import COLUMN
from rules.tables import compute_table
from rules.values import plain


def sample_from_the_end(game: Game, language: str, cache: Cache) -> None:
    """The fights of the tables that the chapters name. A fault is left to whoever prints them."""
    if not game.spec.fight:
        return
    keep_samples_in(game, cache)
    text = "\n".join(chapter.text for chapter in load_chapters(game, language, Problems()))
    for name, plan in reversed(list(game.rules.program.tables.items())):
        if name not in text or not any(used.group == "fight" for used in plan.uses):
            continue
        axes = {axis: domain.values[::-1] for axis, domain in plan.axes.items() if axis != COLUMN}
        with suppress(RuleError, Failure):
            for values in product(*axes.values()):
                compute_table(game.rules, name, dict(zip(axes, map(plain, values), strict=True)))
