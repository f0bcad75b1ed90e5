"""A theme's stylesheets. They obey the rules of custom.css, and load only the theme's files."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Place, Problems
from generator.game.model.game import Game
from generator.game.model.theme import THEME_STYLES
from generator.typesetting.custom_css import safe_css
from generator.typesetting.measures import with_measures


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


def theme_styles(
    game: Game, beside: Iterable[str], colours: Mapping[str, str], problems: Problems
) -> str:
    """Those that go with the stylesheets of Rulepress's that `beside` names."""
    files, used = _ThemeFiles(game, colours), set(map(posixpath.basename, beside))
    sources = (files.find(name) for name, base in THEME_STYLES.items() if base in used)
    return with_measures("\n".join(safe_css(each, files, problems) for each in sources if each))
