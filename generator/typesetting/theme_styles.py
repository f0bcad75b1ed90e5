"""A theme's stylesheets. They obey the rules of custom.css, and load only the theme's files."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Place, Problems
from generator.game.model.game import Game
from generator.game.model.theme import THEME_STYLES, Theme
from generator.typesetting.custom_css import safe_css
from generator.typesetting.measures import with_measures
from generator.typesetting.palette import INK, WHITE, Palette, contrast


class _ThemeFiles(GameFiles):
    """In an SVG file var(--accent) and its like become colours, as no style reaches into one."""

    def __init__(self, game: Game, colours: Mapping[str, str]) -> None:
        super().__init__(game.theme.folders, game.files.reader)
        self._colours = colours

    def find(self, relative: str, asked_at: Place | None = None) -> SourceFile | None:
        found = super().find(relative, asked_at)
        if not found or found.path.suffix.lower() != ".svg":
            return found
        return replace(found, data=re.sub(rb"var\(--([a-z-]+)\)", self._colour, found.data))

    def _colour(self, variable: re.Match[bytes]) -> bytes:
        colour = self._colours.get(variable[1].decode(), variable[0].decode())
        return colour.replace("transparent", "none").encode()


def theme_styles(game: Game, beside: Iterable[str], palette: Palette, problems: Problems) -> str:
    """Those that go with the stylesheets of Rulepress's that `beside` names."""
    _check_contrast(game.theme, palette, problems)
    files, used = _ThemeFiles(game, palette.colours), set(map(posixpath.basename, beside))
    sources = (files.find(name) for name, base in THEME_STYLES.items() if base in used)
    return with_measures("\n".join(safe_css(each, files, problems) for each in sources if each))


def _check_contrast(theme: Theme, palette: Palette, problems: Problems) -> None:
    """Charts, dice and a sheet's fields are always drawn dark, so a theme's paper must be light."""
    colours = theme.spec.colours
    pairs = [
        ("page", colours.page, INK, "lighter"),
        ("cream", colours.cream, INK, "lighter"),
        ("panel", colours.panel, INK, "lighter"),
        ("ink", colours.ink, colours.page, "darker"),
        ("muted", colours.muted, colours.page, "darker"),
        ("night", colours.night, WHITE, "darker"),
    ]
    # On a page that is too dark, the inks are not at fault.
    if faint := next((pair for pair in pairs if contrast(pair[1], pair[2]) < 4.5), None):
        cause = f"With {faint[1]} as `{faint[0]}`, text is hard to read."
        problems.warning(theme.places.at("colours", faint[0]), cause, f"Make it {faint[3]}.")
    elif contrast(palette.cover_ground, palette.cover_ink) < 2:
        cause = "The cover's ink can hardly be seen on its ground."
        problems.warning(theme.places.at("cover"), cause, "Choose a light one and a dark one.")
