"""The shape of layout.yaml: how a game looks on paper."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from generator.game.model.aids import AidsLayout
from generator.game.model.sheet import SheetLayout
from generator.game.model.views import Chart, Format, Ids, View
from rules.schema import Id, Spec


def _colour(colour: str) -> str:
    if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", colour):
        raise ValueError(f'"{colour}" is not a colour. Write it like "#18628c", in quotes.')
    digits = colour.removeprefix("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class Cover(Spec):
    """The cover's picture. By default it is drawn from the first check's dice."""

    image: str | None = None
    """A picture in the game's folder."""
    dice: str | None = None
    """A roll whose curve is drawn, such as 2d6."""
    chart: Id | None = None
    """A radar chart whose stars are drawn."""


class FontFiles(Spec):
    """One family's .ttf or .otf files, in the game's folder."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class Profile(Spec):
    """A ready-made character in the handbook. By default all that is filled in is shown."""

    subtitle: str | None = None
    """A text field to print beside the name."""
    stats: list[Ids] = []
    """Lines of numbers."""
    details: Ids = []
    """Fields to print as a paragraph each."""
    columns: dict[Id, Ids] = {}
    """For a field with rows, the columns to print, derived ones too. By default, those written."""


class Layout(AidsLayout):
    """A game's layout.yaml."""

    accent: Annotated[str, AfterValidator(_colour)] = "#2f6b4f"
    cover: Cover = Field(default_factory=Cover)
    fonts: dict[Literal["text", "headings", "tables"], FontFiles] = {}
    formats: dict[str, Format] = {}
    """How to write numbers, by the id of an input, axis, column, field or constant."""
    tables: dict[Id, View] = {}
    charts: dict[Id, Chart] = {}
    profile: Profile = Field(default_factory=Profile)
    sheet: SheetLayout | None = None
