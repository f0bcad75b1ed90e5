"""A roster to characters."""

from generator.files import SourceFile
from generator.loading.yaml import read_yaml
from generator.model.game import Game, Member
from generator.problems import Problems
from rules.characters import Character


def read_roster(
    game: Game,
    source: SourceFile,
    problems: Problems,
    *,
    encoding: str | None = None,
    language: str | None = None,
) -> list[Member]:
    """Every error and warning is recorded in `problems`."""
    with problems.collecting():
        document = read_yaml(source, encoding=encoding)
        return [
            Member(Character(game.rules, entries), document.places.at("characters", index))
            for index, entries in enumerate(document.data["characters"])
        ]
    return []
