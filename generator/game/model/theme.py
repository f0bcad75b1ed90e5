"""The shape of a theme's theme.yaml. Whatever it leaves out is as in the clean theme."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from generator.common.problems import Places
from rules.schema import Spec

DEFAULT_THEME = "clean"
# A game keeps its own themes in this folder, and Rulepress keeps its own in the one of templates/.
THEMES_FOLDER, THEME_FILE = "themes", "theme.yaml"
# Each stylesheet of a theme is used wherever the one of Rulepress's that is named here is.
THEME_STYLES = {
    "common.css": "base.css",
    "book.css": "handbook.css",
    "pages.css": "handbook-print.css",
    "cover.css": "cover.css",
    "print-shop.css": "print-shop.css",
    "session.css": "session.css",
    "web.css": "handbook-web.css",
    "aids.css": "aids.css",
    "sheet.css": "sheet.css",
    "site.css": "shell.css",
}

Role = Literal["text", "headings", "tables", "labels"]
Case = Literal["as-written", "small-capitals", "capitals"]


def _colour(colour: str) -> str:
    if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", colour):
        raise ValueError(f'"{colour}" is not a colour. Write it like "#18628c", in quotes.')
    digits = colour.removeprefix("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _package(name: str) -> str:
    if not re.fullmatch(r"fontpkg-[a-z0-9-]+", name):
        raise ValueError(f'"{name}" is no package of fonts. Write it like fontpkg-spectral.')
    return name


Colour = Annotated[str, AfterValidator(_colour)]


class FontFiles(Spec):
    """One family's .ttf or .otf files, in the game's folder."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class ThemeFont(Spec):
    """One family's .ttf or .otf files, in the theme's folder or in an installed package."""

    package: Annotated[str, AfterValidator(_package)] | None = None
    regular: str | None = None
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None
    size: int = Field(default=100, ge=70, le=130)
    """In percent, for a face that looks small or large beside others of the same point size."""
    lining_figures: bool = False
    """For a face whose usual figures hang below the line."""

    @property
    def styles(self) -> dict[str, str]:
        return self.model_dump(include=set(FontFiles.model_fields), exclude_none=True)


class Colours(Spec):
    accent: Colour = "#2f6b4f"
    """For a game that has no `accent` of its own."""
    trim: Colour | None = None
    """A second colour, for ornament. By default, a pale accent."""
    ink: Colour = "#1d2126"
    muted: Colour = "#565e68"
    rule: Colour = "#d3d7dc"
    cream: Colour = "#f6f2ea"
    """The fill of examples."""
    page: Colour = "#ffffff"
    """The book's and the site's pages."""
    panel: Colour = "#f4f5f7"
    """The site's foot and its controls."""
    night: Colour = "#15181c"
    """The site's pages in the dark."""
    outcomes: list[Colour] = Field(
        default=["#6b1f16", "#c96f5c", "#f0d9a0", "#8fbfae", "#2a6b62"], min_length=5, max_length=5
    )
    """Of a chart's bars, from the worst outcome to the best."""


class CoverColours(Spec):
    """Of the cover's drawing, and of the back and the spine for a print shop."""

    ground: Literal["accent", "dark-accent", "trim", "ink", "page"] = "accent"
    ink: Literal["accent", "dark-accent", "trim", "ink", "page"] = "page"


class ThemeSpec(Spec):
    colours: Colours = Field(default_factory=Colours)
    cover: CoverColours = Field(default_factory=CoverColours)
    fonts: dict[Role, ThemeFont] = {}
    titles: Case = "as-written"
    """How the theme's styles set titles, so that they are fitted to their room."""
    drop_caps: bool = False
    """Each chapter starts with a large initial."""
    solid_dice: bool = False
    """The dice at a chapter's title are filled."""


@dataclass(frozen=True)
class Theme:
    """Its `folders` are the games' of this name, the nearest first, and then Rulepress's."""

    name: str
    spec: ThemeSpec
    places: Places
    folders: tuple[Path, ...]
