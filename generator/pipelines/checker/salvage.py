"""The sound part of a faulty game, so that one fault does not hide all the others."""

import re
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from generator.common.files import GameFiles, Reader, SourceFile
from generator.common.problems import Failure, Places, Problem, Problems
from generator.game.model.game import Game
from generator.game.model.labels import Labels
from generator.game.model.layout import Layout
from generator.game.model.system import SystemSpec
from generator.game.model.theme import DEFAULT_THEME
from generator.reading.formats.decoder import decode
from generator.reading.formats.validation import Model, schema_problems
from generator.reading.formats.yaml import YamlData, parse_yaml, read_yaml, require_yaml_size
from generator.reading.games.game import edition_of, read_labels, read_layout, with_loaded_entries
from generator.reading.games.system import (
    SYSTEM_FILE,
    declared_languages,
    read_system,
    rules_of,
    system_of,
)
from generator.reading.games.themes import game_theme, load_theme
from rules.engine import Rules
from rules.errors import DataPath, InvalidRules
from rules.schema import FORMAT

T = TypeVar("T")

_MENDED_FILES = (SYSTEM_FILE, "layout.yaml", "labels.yaml")
# How deep in each file its independent definitions lie, by section.
_SYSTEM_DEPTHS = {"fight": 1, "character": 3, "kinds": 4}
_LAYOUT_DEPTHS = {"handouts": 3, "sheet": 1, "profile": 1, "cover": 1, "encounter": 1}
_LABEL_DEPTHS = {"lookups": 3}
_MOST_SECTIONS = 40


class Salvage:
    """Reports each faulty definition, and loads the game without it. `lost` has their ids."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self.lost: set[str] = set()

    def game(self, folder: Path, settings: Mapping[str, str]) -> Game:
        """Raises Failure if the game's files, or its parents, cannot be read at all."""
        files, document = read_system(folder, _MendingReader(self._mended), self._problems)
        document.data["format"] = FORMAT
        rules = self._sound(document, partial(_rules, files, document), SystemSpec, _SYSTEM_DEPTHS)
        kept = {name: text for name, text in settings.items() if name not in self.lost}
        system = system_of(files, rules, document, kept, self._problems)
        self._problems.add(system.slips)
        layout, layout_places = self._model(Layout, lambda: read_layout(files), _LAYOUT_DEPTHS)
        theme = load_theme(files, DEFAULT_THEME, layout_places.at(), Problems())
        with self._problems.collecting():
            theme = game_theme(files, layout, layout_places, self._problems)
        editions = {}
        for code in declared_languages(document.data):
            labels, places = self._model(Labels, partial(read_labels, files, code), _LABEL_DEPTHS)
            editions[code] = edition_of(code, labels, places)
        game = Game(
            **vars(system),
            layout=layout,
            layout_places=layout_places,
            theme=theme,
            editions=editions,
        )
        found = Problems()
        with found.collecting(game.places.at(), game.places):
            game = with_loaded_entries(game, found)
        self._problems.add(problem for problem in found if not self.explains(problem))
        if game.spec.kinds and not game.rules.catalogue:
            raise Failure
        return game

    def explains(self, problem: Problem) -> bool:
        """Whether this only follows from a definition's being left out."""
        return any(name in self.lost for name in problem.unknown.split(".") if name)

    def _model(
        self, model: type[Model], read: Callable[[], YamlData], depths: Mapping[str, int]
    ) -> tuple[Model, Places]:
        """A file that cannot be read counts as empty."""
        document = parse_yaml("{}", "")
        with self._problems.collecting():
            document = read()
        return self._sound(document, model.model_validate, model, depths), document.places

    def _sound(
        self, document: YamlData, make: Callable[[Any], T], model: Any, depths: Mapping[str, int]
    ) -> T:
        self._problems.add(document.slips)
        data = deepcopy(document.data)
        while True:
            faults: list[tuple[DataPath, Problem]]
            try:
                return make(data)
            except ValidationError as error:
                faults = schema_problems(model, error, document.places)
            except InvalidRules as error:
                at = document.places.at
                faults = [
                    (e.path, Problem(at(*e.path), e.cause, e.fix, unknown=e.unknown))
                    for e in error.errors
                ]
            self._problems.add(problem for _, problem in faults if not self.explains(problem))
            removed = [self._remove(data, path, depths) for path, _ in faults]
            if not any(removed):
                raise Failure

    def _remove(self, data: Any, path: DataPath, depths: Mapping[str, int]) -> bool:
        """Take out the definition that `path` lies in."""
        holder, key = None, None
        for step in path[: depths.get(str(path[0]), 2) if path else 0]:
            if not isinstance(data, dict):
                break
            found = [each for each in data if str(each) == str(step)]
            if not found:
                # An earlier fault has taken it out.
                return False
            holder, key, data = data, found[0], data[found[0]]
        if holder is None:
            return False
        self.lost |= {str(key), *_ids_within(holder.pop(key))}
        return True

    def _mended(self, source: SourceFile) -> SourceFile:
        """With blank lines in place of each top-level section that is not valid YAML."""
        typed = source.path.name != "labels.yaml"
        try:
            read_yaml(source, typed=typed)
        except Failure:
            require_yaml_size(source)
        else:
            return source
        text = decode(source)
        starts = [found.start() for found in re.finditer(r"^\w+:", text, re.MULTILINE)]
        kept = ""
        for start, end in pairwise([0, *starts[1:_MOST_SECTIONS], len(text)]):
            section = text[start:end]
            try:
                parse_yaml(kept + section, source.name, typed=typed)
                kept += section
            except Failure as stopped:
                if re.search(r"^(format|extends|languages):", section, re.MULTILINE):
                    raise
                self._problems.add(stopped.problems)
                self.lost.update(re.findall(r"\w+", section))
                kept += "\n" * section.count("\n")
        return replace(source, data=kept.encode())


class _MendingReader(Reader):
    def __init__(self, mend: Callable[[SourceFile], SourceFile]) -> None:
        super().__init__()
        self._mend = cache(mend)

    def find(self, path: Path) -> SourceFile | None:
        source = super().find(path)
        return self._mend(source) if source and path.name in _MENDED_FILES else source


def _rules(files: GameFiles, document: YamlData, data: Any) -> Rules:
    return rules_of(SystemSpec.model_validate(data), files, document)


def _ids_within(definition: Any) -> Iterator[str]:
    """All that may be an id which it declares, such as an outcome or a row."""
    if isinstance(definition, str):
        yield definition
    elif isinstance(definition, dict):
        for key, inner in definition.items():
            yield from (str(key), *_ids_within(inner))
    elif isinstance(definition, list):
        yield from (each for each in definition if isinstance(each, str))
