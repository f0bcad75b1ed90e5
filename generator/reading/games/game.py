"""A whole game: its rules, its layout, and its labels in every language."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from generator.common.bundle import product_templates
from generator.common.files import GameFiles, Reader
from generator.common.problems import Places, Problem, Problems
from generator.game.model.game import Edition, Game, System
from generator.game.model.labels import Labels
from generator.game.model.layout import Layout
from generator.reading.formats.layers import merged
from generator.reading.formats.validation import validated
from generator.reading.formats.yaml import YamlData, lost_words, read_yaml
from generator.reading.games.fights import appoint_referee
from generator.reading.games.older_spellings import respelt
from generator.reading.games.system import declared_languages, load_bare_system, read_system
from generator.reading.games.themes import game_theme


def load_game(
    folder: Path, settings: Mapping[str, str] | None = None, reader: Reader | None = None
) -> Game:
    """Raises Failure with the faults of system.yaml, layout.yaml and the labels together."""
    reader = reader or Reader()
    files, document = read_system(folder, reader)
    problems = Problems()
    with problems.collecting():
        system = load_bare_system(folder, settings, reader)
    with problems.collecting():
        looks = read_layout(files)
        layout = validated(Layout, looks)
        theme = game_theme(files, layout, looks.places, problems)
    editions, slips = {}, list[Problem]()
    for language in declared_languages(document.data):
        with problems.collecting():
            labels = read_labels(files, language)
            editions[language] = edition_of(language, validated(Labels, labels), labels.places)
            slips += labels.slips
    problems.stop_on_error()
    game = Game(
        **vars(system), layout=layout, layout_places=looks.places, theme=theme, editions=editions
    )
    with problems.collecting(game.places.at(), game.places):
        game = with_loaded_entries(game, problems)
    problems.stop_on_error()
    return replace(game, slips=[*system.slips, *looks.slips, *slips, *problems])


def load_system(
    folder: Path, settings: Mapping[str, str] | None = None, reader: Reader | None = None
) -> System:
    """`settings` are constants' new values, as typed after --set. Raises Failure."""
    system = load_bare_system(folder, settings, reader)
    # Entries are read by the names of their fields, which takes the labels.
    if system.spec.kinds:
        return load_game(folder, settings, system.files.reader)
    if system.spec.fight:
        appoint_referee(system, lambda: load_game(folder, settings, system.files.reader), load_game)
    return system


def with_loaded_entries(game: Game, problems: Problems) -> Game:
    """Raises InvalidRules if the rules name an entry that there is not."""
    whole = _with_entries(game, problems) if game.spec.kinds else game
    if whole.spec.fight:
        appoint_referee(whole, lambda: whole, load_game)
    return whole


def _with_entries(game: Game, problems: Problems) -> Game:
    # The readers of rosters are slow to import, and a game without kinds does not need them.
    from generator.reading.games.entries import load_entries

    unprinted = (code for code in game.spec.written_in if code not in game.editions)
    inherited = {code: load_edition(game.files, code) for code in unprinted}
    return load_entries(game, inherited, problems)


def edition_in(system: System, language: str) -> Edition:
    if isinstance(system, Game):
        return system.editions[language]
    return load_edition(system.files, language)


def load_edition(files: GameFiles, language: str) -> Edition:
    document = read_labels(files, language)
    return edition_of(language, validated(Labels, document), document.places)


def edition_of(language: str, labels: Labels, places: Places) -> Edition:
    english = product_interface("en")
    own = {**product_interface(language.split("-")[0]), **labels.interface}
    return Edition(language, labels, places, english | own, frozenset(english.keys() - own.keys()))


@cache
def product_interface(language: str) -> dict[str, str]:
    """Rulepress's own words in a language, if it has them."""
    paths = sorted((product_templates() / "labels" / language).glob("*.yaml"))
    words: dict[str, str] = merged(read_yaml(Reader().read(p), typed=False) for p in paths).data
    return words


def read_layout(files: GameFiles) -> YamlData:
    """Merged with its parents', but not yet checked."""
    return merged((respelt(read_yaml(source)) for source in files.layers("layout.yaml")), Layout)


def read_labels(files: GameFiles, language: str) -> YamlData:
    """Merged with their parents', but not yet checked."""
    sources = files.layers(f"{language}/labels.yaml")
    documents = (read_yaml(source, typed=False) for source in sources)
    return merged(
        (replace(each, slips=each.slips + lost_words(each)) for each in documents), Labels
    )
