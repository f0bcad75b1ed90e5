"""Finding a game's theme, among its own and Rulepress's, and reading its theme.yaml."""

import re
from dataclasses import replace
from pathlib import Path

from generator.common.bundle import product_templates
from generator.common.files import GameFiles, shown
from generator.common.problems import Place, Places, Problems, failure
from generator.game.model.game import Game
from generator.game.model.layout import Layout
from generator.game.model.theme import (
    DEFAULT_THEME,
    THEME_FILE,
    THEME_STYLES,
    THEMES_FOLDER,
    Theme,
    ThemeSpec,
)
from generator.reading.formats.layers import merged
from generator.reading.formats.validation import validated
from generator.reading.formats.yaml import read_yaml
from rules.errors import suggest

_STYLE_FOLDERS = ("templates/styles", "templates/site/styles")


def game_theme(files: GameFiles, layout: Layout, places: Places, problems: Problems) -> Theme:
    """The theme that layout.yaml names. Raises Failure."""
    name, place = layout.theme, places.at("theme")
    if name != DEFAULT_THEME and (replaced := _replaced_after(files, place)):
        cause = (
            f"This game replaces one of Rulepress's stylesheets, so it keeps the {DEFAULT_THEME} "
            f"theme and does not inherit {name}."
        )
        fix = f"To choose, write `theme: {name}` or `theme: {DEFAULT_THEME}` in its layout.yaml."
        problems.notice(Place(shown(replaced)), cause, fix)
        name = DEFAULT_THEME
    return load_theme(files, name, place, problems)


def in_theme(game: Game, name: str) -> Game:
    """The game in the theme that was typed after --theme. Raises Failure."""
    problems = Problems()
    theme = load_theme(game.files, name, Place(detail="--theme"), problems)
    return replace(game, theme=theme, slips=[*game.slips, *problems])


def load_theme(files: GameFiles, asked: str, place: Place, problems: Problems) -> Theme:
    name, theme_files = find_theme(files, asked, place)
    source = theme_files.find(THEME_FILE)
    document = merged([read_yaml(source)] if source else [], ThemeSpec)
    spec = validated(ThemeSpec, document)
    problems.add(document.slips)
    for folder in theme_files.folders:
        for file in files.reader.names(folder):
            is_source = re.search(r"\.(css|ya?ml)\b", file, re.IGNORECASE)
            is_set_aside = file.startswith("_") or file.endswith(("~", ".bak"))
            if is_source and not is_set_aside and file not in (THEME_FILE, *THEME_STYLES):
                fix = suggest(file, [THEME_FILE, *THEME_STYLES])
                problems.warning(Place(shown(folder / file)), "This file is not read.", fix)
    return Theme(name, spec, document.places, theme_files.folders)


def find_theme(files: GameFiles, asked: str, place: Place) -> tuple[str, GameFiles]:
    """A theme's name and its files. `asked` is the name, or the path of its folder."""
    path = asked.strip().replace("\\", "/").removeprefix("./").rstrip("/")
    wanted, shipped = path.removeprefix(f"{THEMES_FOLDER}/"), product_templates() / THEMES_FOLDER
    # Listing a folder through `files` refuses a link that leads out of the game.
    own = [name for name in files.names(THEMES_FOLDER) if files.names(f"{THEMES_FOLDER}/{name}")]
    known = list(dict.fromkeys([*files.reader.names(shipped), *own]))
    name = next((each for each in known if each.casefold() == wanted.casefold()), None)
    if name is None:
        fix = f"{suggest(wanted, known)} A theme of your own is a folder in {THEMES_FOLDER}/."
        raise failure(place, f'There is no theme "{asked}".', fix)
    folders = [*(folder / THEMES_FOLDER / name for folder in files.folders), shipped / name]
    return name, GameFiles(folders, files.reader)


def _replaced_after(files: GameFiles, chosen_at: Place) -> Path | None:
    """A stylesheet that a house rule replaces, whose changes an inherited theme would cover."""
    for folder in files.folders:
        if Path(chosen_at.file).absolute() == folder / "layout.yaml":
            break
        for styles in (folder / each for each in _STYLE_FOLDERS):
            if names := [name for name in files.reader.names(styles) if name.endswith(".css")]:
                return styles / names[0]
    return None
