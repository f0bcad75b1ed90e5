"""What a game's fights need of its files: its ready-made characters, read when first asked for."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Problems
from generator.game.fights.referee import GameReferee
from generator.game.fights.roles import ReadyMade
from generator.game.model.game import Game, System
from generator.reading.games.system import SYSTEM_FILE

_FILES = {"roster": True, "foes": False}


def appoint_referee(
    system: System, whole_game: Callable[[], Game], load: Callable[[Path], Game]
) -> None:
    """The files are fetched at once, so that whatever is made of the game counts as using them."""
    files = [(are_heroes, found) for are_heroes, found in _files(system) if found]

    def read() -> tuple[Game, list[ReadyMade]]:
        # The readers of rosters are slow to import.
        from generator.reading.rosters.reader import read_roster

        game, ready_made = whole_game(), []
        for are_heroes, sources in files:
            # Their faults are reported where they are read for their own sake.
            members = {
                language: read_roster(
                    game, source, Problems(), language=language, is_games_own=True
                )
                for language, source in sources.items()
            }
            ready_made.append(ReadyMade(are_heroes, members))
        return game, ready_made

    read_parent = None
    if system.files.is_inherited(system.places.at("fight"), SYSTEM_FILE):
        read_parent = cache(partial(load, system.files.folders[1]))
    referee = GameReferee.reading(read, read_parent)
    editions = system.editions.values() if isinstance(system, Game) else ()
    for rules in filter(None, [system.rules, *(edition.rules for edition in editions)]):
        rules.referee = referee


def _files(system: System) -> list[tuple[bool, dict[str, SourceFile]]]:
    """The newest first. A game that has a kind called foes keeps its entries in that file."""
    languages, found = system.spec.written_in or system.spec.languages, []
    for folder in system.files.folders:
        layer = GameFiles([folder], system.files.reader)
        for name in (each for each in _FILES if each not in system.spec.kinds):
            sources = {code: layer.find(f"{code}/{name}.yaml") for code in languages}
            found.append((_FILES[name], {code: file for code, file in sources.items() if file}))
    return found
