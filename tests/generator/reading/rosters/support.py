"""Reading rosters from memory."""

import base64
import json
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.common.files import SourceFile
from generator.common.problems import Problems
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.reading.rosters.reader import read_roster
from generator.reading.rosters.writer import roster_file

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
    notices: list[str]

    @property
    def entries(self):
        return [dict(character.entries) for character in self.characters]

    @property
    def clean(self):
        """The entries, which must have come without an error or a warning."""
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

    @property
    def notice(self):
        assert self.errors + self.warnings == []
        (only,) = self.notices
        return only

    @property
    def names(self):
        return [character.name for character in self.characters]


def read(data, suffix=".csv", of=None, **options):
    source = SourceFile(Path(f"party{suffix}"), data.encode() if isinstance(data, str) else data)
    problems = Problems()
    members = read_roster(of or game(), source, problems, **options)
    return Reading(
        [member.character for member in members],
        list(map(str, problems.errors)),
        list(map(str, problems.warnings)),
        [str(problem) for problem in problems if problem.severity == "notice"],
    )


def link_to(system, *characters):
    """As the builder writes one."""
    roster = json.dumps({"system": system, "characters": characters}).encode()
    data = base64.urlsafe_b64encode(zlib.compress(roster)).decode().rstrip("=")
    return f"https://games.invalid/{system}/en/builder.html#character={data}.end"


def read_file(system, name):
    return read((FILES / name).read_bytes(), Path(name).suffix, game(system))


def written(characters, format_, of=None, language="en"):
    of = of or game()
    return roster_file(of, characters, format_, Words(of, of.editions[language], Problems()))
