"""The shape of layout.yaml: how a game looks on paper. Its blocks are in blocks.py."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.game.model.blocks import AidBlock, Columned, ProfileBlock, SheetBlock
from generator.game.model.card_sizes import card_size
from generator.game.model.theme import DEFAULT_THEME, Colour, FontFiles
from generator.game.model.views import Chart, Format, Ids, View
from rules.schema import FormulaText, Id, Name, Span, Spec


class Cover(Spec):
    """The cover's picture. By default it is drawn from the first check's dice."""

    image: str | None = None
    """A picture in the game's folder."""
    dice: str | None = None
    """A roll whose curve is drawn, such as 2d6."""
    chart: Id | None = None
    """A radar chart whose stars are drawn."""
    fill: bool = False
    """The picture fills the page, and is cropped to it."""
    title: bool = True
    """`false` for a picture that fills the page and has its own lettering."""

    @model_validator(mode="after")
    def _has_picture_to_fill(self) -> Self:
        if self.fill and not self.image:
            raise ValueError("Only a picture can fill the cover. Name one under `image`.")
        if not self.title and not self.fill:
            raise ValueError("Only a picture that fills the cover hides its title. Add `fill`.")
        return self


class Profile(Spec):
    """The stat block of a character or an entry. By default all that is filled in is shown."""

    subtitle: str | None = None
    """A text field to print beside the name."""
    blocks: list[ProfileBlock] = []
    details: Ids = []
    """Fields to print as a paragraph each."""
    columns: dict[Id, Ids] = {}
    """For a field with rows, the columns to print, derived ones too. By default, those written."""
    line: Ids = []
    """The values of its one-line form and of its table. By default, all the short ones."""

    @property
    def stats(self) -> list[list[str]]:
        return [block.stats for block in self.blocks]


class SheetLayout(Spec):
    """The character sheet. Whatever it leaves out of a character is added at its end."""

    header: Ids = ["name"]
    """The fields beside the game's title."""
    blocks: list[SheetBlock] = Field(default=[], max_length=100)
    omit: Ids = []
    """Derived values to leave off the sheet."""
    summary: list[Ids] = []
    """Groups of values for the party summary. `skills.bonus` lists rows with that column."""


class Panel(Columned):
    """A page of the screen: its `blocks` across the page, then its `columns`."""

    short_key = "blocks"

    blocks: list[AidBlock] = []
    columns: list[list[AidBlock]] = []
    """Lists of blocks, side by side."""
    size: int = Field(default=10, ge=9, le=14)
    """The type size in points. It gives way, down to 9, if the page is too full."""
    flow: bool = False
    """The blocks are arranged automatically, over as many pages as they need."""

    @classmethod
    def inherited(cls, parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
        """A list alone is all that a page holds, so new contents replace all the old."""
        return {} if child.keys() & {"blocks", "columns"} else parent


class Handout(Panel):
    landscape: bool = False
    gm: bool = False
    """It is printed in handouts-gm.pdf, and not for the players."""


def _size_of_card(written: object) -> str:
    text = " x ".join(map(str, written)) if isinstance(written, list) else str(written)
    card_size(text)
    return text


def _back_of_card(written: object) -> object:
    if not isinstance(written, bool | str):
        raise ValueError("This is no back for a card. Write true, false, picture or a file's path.")
    return written


class Deck(Spec):
    """Cards: one, or one for each entry of a kind, each character or each row of a lookup."""

    of: str | None = None
    """A kind, `characters`, `foes`, or what characters have in a field: `characters.spells`."""
    each: dict[Name, Span] = Field(default={}, max_length=1)
    where: FormulaText | None = None
    sort: Ids = []
    """Fields of the entries or characters. One after a minus sorts downwards."""
    copies: int = Field(default=1, ge=0, le=36)
    """0 turns the deck off."""
    size: Annotated[str, BeforeValidator(_size_of_card)] | None = None
    """poker, tarot, bridge, mini, or a width and a height, like 70 x 120 mm or 3 x 5 in."""
    back: Annotated[bool | str, BeforeValidator(_back_of_card)] | None = None
    """true, false, `picture` for each card's own, or a picture in the game's folder."""
    accent: Colour | None = None
    """The deck's own colour."""
    blocks: list[AidBlock] | None = None
    """By default, the stat block, or the row's columns."""
    gm: bool = False
    """It is printed in the GM's file, and not for the players."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.of and self.each:
            raise ValueError("A deck cannot have both `of` and `each`. Keep one.")
        return self


class Handouts(Spec):
    pages: dict[Id, Handout] = {}
    """By the label, under `blocks`, of each one's title."""
    cards: dict[Id, Deck] = {}
    """By the label, under `blocks`, of each deck's name. A kind that has no deck gets one."""


class EncounterLayout(Spec):
    """What `::encounter` shows of each fighter."""

    stats: Ids = []
    """Fields, derived values and those of `fight.fighters`. By default, all that a fight reads."""


class Layout(Spec):
    """A game's layout.yaml."""

    theme: str = DEFAULT_THEME
    """clean, classic, zine, or the name of a folder in the game's themes/."""
    accent: Colour | None = None
    """By default, the theme's."""
    chapter_dice: bool = True
    """Dice at each chapter's title show its number."""
    table_numbers: bool = True
    """Tables and charts are numbered. If not, a reference gives the title."""
    cover: Cover = Field(default_factory=Cover)
    fonts: dict[Literal["text", "headings", "tables"], FontFiles] = {}
    formats: dict[str, Format] = {}
    """How to write numbers, by the id of an input, axis, column, field or constant."""
    tables: dict[Id, View] = {}
    charts: dict[Id, Chart] = {}
    profile: Profile = Field(default_factory=Profile)
    kinds: dict[Id, Profile] = {}
    """Each kind's stat block."""
    encounter: EncounterLayout = Field(default_factory=EncounterLayout)
    sheet: SheetLayout | None = None
    screen: dict[Id, Panel] | None = None
    """The panels, by the label, under `blocks`, of each one's title."""
    handouts: Handouts | None = None
