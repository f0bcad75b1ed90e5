"""Running one task: its game is loaded, its files are made, and they are set down in staging."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.common.cache import Cache
from generator.common.files import GameFiles, Reader, digest, paths_in_full, write_whole
from generator.common.problems import Place, Problems
from generator.game.model.game import Game
from generator.pipelines.build.plan import Task
from generator.pipelines.build.records import Record
from generator.pipelines.build.secrets import Survey, survey
from generator.reading.games.game import load_game
from generator.reading.games.themes import in_theme

if TYPE_CHECKING:
    from generator.typesetting.orders import Crew


@dataclass
class Workshop:
    """Staged files are named by their digests. A loaded game is kept until it is edited.

    Records name files by their full paths, so that they hold in any working folder.
    """

    staging: Path
    cache_folder: Path
    salt: str
    games: dict[str, Game] = field(default_factory=dict)
    crew: "Crew | None" = None

    @paths_in_full()
    def run(self, task: Task) -> Record:
        # An up-to-date build needs no renderer.
        from generator.pipelines.build.makers import task_files

        problems, cache, record = Problems(), Cache(self.cache_folder, self.salt), Record()
        with problems.collecting():
            game = self._game(task.folder, task.settings)
            game = in_theme(game, task.theme) if task.theme else game
            problems.add(game.slips)
            with problems.collecting(Place(detail=task.name), game.places):
                for output in task_files(task, game, cache, self.crew, problems, record):
                    record.files[output.path] = stage(self.staging, output.data)
            record.reads = dict(sorted(game.files.reader.log.items()))
        record.problems, record.cache_entries = list(problems), sorted(cache.used)
        record.from_roster = task.roster is not None or task.session is not None
        return record

    @paths_in_full()
    def help_with_fights(self, task: Task) -> None:
        """Before `task`, while another worker is composing the same game's book."""
        from generator.pipelines.build.shared_fights import sample_from_the_end

        with Problems().collecting():
            game = self._game(task.folder, task.settings)
            language = task.language or next(iter(game.editions))
            sample_from_the_end(game, language, Cache(self.cache_folder, self.salt))

    @paths_in_full()
    def survey(self, task: Task) -> Record:
        """Of the secrets of a task's game. It has no files, and its `facts` hold the `Survey`."""
        problems, record, found = Problems(), Record(), Survey()
        with problems.collecting():
            game = self._game(task.folder, task.settings)
            with problems.collecting(rules=game.places):
                found = survey(game, problems)
            record.reads = dict(sorted(game.files.reader.log.items()))
        record.problems, record.facts = list(problems), {"survey": found.model_dump_json()}
        return record

    def _game(self, folder: Path, settings: Mapping[str, str]) -> Game:
        key = repr((folder, sorted(settings.items())))
        if key not in self.games or not Reader().confirms(self.games[key].files.reader.log):
            self.games[key] = load_game(folder, settings)
        files = self.games[key].files
        return replace(self.games[key], files=GameFiles(files.folders, files.reader.fork()))


def stage(staging: Path, data: bytes) -> str:
    """Write `data` whole into staging. Returns its digest."""
    name = digest(data)
    write_whole(staging / name, data)
    return name
