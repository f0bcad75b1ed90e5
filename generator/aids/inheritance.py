"""Which blocks house rules take from their parent, and so cannot be blamed for."""

from generator.model.game import Game
from generator.problems import Place


def is_inherited(game: Game, place: Place) -> bool:
    layouts = game.files.layers("layout.yaml")
    return any(each.name == place.file and each.path.parent != game.folder for each in layouts)
