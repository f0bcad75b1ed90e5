"""Reading rosters from memory."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.files import SourceFile
from generator.loading.game import load_game
from generator.loading.system import find_game
from generator.problems import Problems
from generator.rosters.reading import read_roster
from generator.rosters.writing import roster_file
from generator.text.words import Words

FILES = Path(__file__).parent / "files"
WATCH = Path(__file__).parent / "watch"


@cache
def game(name=str(WATCH)):
    return load_game(find_game(name))


@dataclass
class Reading:
    characters: list
    errors: list[str]
    warnings: list[str]

    @property
    def entries(self):
        return [dict(character.entries) for character in self.characters]

    @property
    def clean(self):
        """The entries, which must have come without any message."""
        assert self.errors + self.warnings == []
        return self.entries

    @property
    def error(self):
        (only,) = self.errors
        return only

    @property
    def warning(self):
        assert self.errors == []
        (only,) = self.warnings
        return only


def read(data, suffix=".csv", of=None, **options):
    source = SourceFile(Path(f"party{suffix}"), data.encode() if isinstance(data, str) else data)
    problems = Problems()
    members = read_roster(of or game(), source, problems, **options)
    return Reading(
        [member.character for member in members],
        list(map(str, problems.errors)),
        list(map(str, problems.warnings)),
    )


def read_file(system, name):
    return read((FILES / name).read_bytes(), Path(name).suffix, game(system))


def written(characters, format_, of=None, language="en"):
    of = of or game()
    return roster_file(of, characters, format_, Words(of, of.editions[language], Problems()))
