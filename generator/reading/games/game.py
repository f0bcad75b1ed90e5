"""A whole game: its rules, its layout, and its labels in every language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from generator.common.bundle import product_templates
from generator.common.files import GameFiles, Reader
from generator.common.problems import Places, Problems
from generator.game.model.game import Edition, Game
from generator.game.model.labels import Labels
from generator.game.model.layout import Layout
from generator.game.model.system import language_code
from generator.reading.formats.layers import merged
from generator.reading.formats.validation import validated
from generator.reading.formats.yaml import read_yaml
from generator.reading.games.system import load_system, read_system
from rules.errors import DataPath

Model = TypeVar("Model", bound=BaseModel)


def load_game(
    folder: Path, settings: Mapping[str, str] | None = None, reader: Reader | None = None
) -> Game:
    """Raises Failure with the faults of system.yaml, layout.yaml and the labels together."""
    reader = reader or Reader()
    files, document = read_system(folder, reader)
    problems = Problems()
    with problems.collecting():
        system = load_system(folder, settings, reader)
    with problems.collecting():
        layout, layout_places = _load(Layout, files, "layout.yaml")
    editions = {}
    for language in declared_languages(document.data):
        with problems.collecting():
            editions[language] = load_edition(files, language)
    problems.stop_on_error()
    return Game(**vars(system), layout=layout, layout_places=layout_places, editions=editions)


def declared_languages(system: Mapping[str, object]) -> list[str]:
    """The sound language codes of an unchecked system.yaml."""
    codes = system.get("languages")
    sound = []
    for code in codes if isinstance(codes, list) else [codes]:
        try:
            sound.append(language_code(str(code)))
        except ValueError:
            continue
    return list(dict.fromkeys(sound)) or ["en"]


def load_edition(files: GameFiles, language: str) -> Edition:
    labels, places = _load(Labels, files, f"{language}/labels.yaml")
    english = product_interface("en")
    own = {**product_interface(language.split("-")[0]), **labels.interface}
    return Edition(language, labels, places, english | own, frozenset(english.keys() - own.keys()))


@cache
def product_interface(language: str) -> dict[str, str]:
    """Rulepress's own words in a language, if it has them."""
    paths = sorted((product_templates() / "labels" / language).glob("*.yaml"))
    words: dict[str, str] = merged(read_yaml(Reader().read(p), typed=False) for p in paths).data
    return words


def _load(model: type[Model], files: GameFiles, relative: str) -> tuple[Model, Places]:
    is_text = model is Labels
    layers = [read_yaml(source, typed=not is_text) for source in files.layers(relative)]
    document = merged(layers, label_key) if is_text else merged(layers)
    return validated(model, document), document.places


def label_key(path: DataPath) -> str | None:
    depth = 3 if path[:1] == ("lookups",) else 2
    is_table_part = len(path) == 4 and path[2] in ("axes", "columns")
    return "name" if len(path) == depth or is_table_part else None
