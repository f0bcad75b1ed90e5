"""What pages are made of: pieces that can be set at any width, stacked and side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from generator.common.problems import Place
from generator.typesetting.measures import BOX_PADDING

NOTHING = Markup()
SMALLEST = 7.0


@dataclass(frozen=True)
class Setting:
    """A width and a type size, in points. No text is under `least`, no note under `SMALLEST`."""

    width: float
    size: float
    least: float

    @property
    def table_sizes(self) -> list[float]:
        """From the largest to the least, by half points."""
        return [self.size - step / 2 for step in range(int(2 * (self.size - self.least)) + 1)]


@dataclass(frozen=True)
class Body:
    """What stands under a piece's heading. `rows` counts its parts that can be padded."""

    html: Markup
    rows: int = 0


@dataclass(frozen=True)
class Content:
    """What a piece shows, at any width. `most_padding` is what a row may gain, in points.

    `fits` says whether a setting is wide enough. `halves` splits one that no page can hold.
    """

    body: Callable[[Setting], Body]
    most_padding: float = 9
    fits: Callable[[Setting], bool] = lambda _: True
    halves: Callable[[Setting], Sequence["Content"]] = lambda _: ()


def fixed_content(html: Markup) -> Content:
    """The same at any width, with no rows to pad."""
    return Content(lambda _: Body(html))


@dataclass(frozen=True, eq=False)
class Piece:
    """A block, ready to set. `name` is for messages; `aside` stands beside the title.

    A `Measurer` fills in `bodies`, and the `heights` that they have before any padding is added.
    """

    name: str
    place: Place
    content: Content
    title: str = ""
    aside: Markup = NOTHING
    tag: str = ""
    citation: str = ""
    foot: Markup = NOTHING
    boxed: bool = False
    bodies: dict[Setting, Body] = field(default_factory=dict, init=False)
    heights: dict[Setting, float] = field(default_factory=dict, init=False)

    def inner(self, setting: Setting) -> Setting:
        """The setting of its content, which a box makes narrower."""
        return replace(setting, width=setting.width - 2 * BOX_PADDING) if self.boxed else setting

    def fits(self, setting: Setting) -> bool:
        return self.content.fits(self.inner(setting))

    def halves(self, setting: Setting, continued: str) -> list["Piece"]:
        """Its parts, each under its heading; none if it cannot be split."""
        later = self.title and f"{self.title.removesuffix(f' ({continued})')} ({continued})"
        return [
            replace(self, content=content, title=later if number else self.title)
            for number, content in enumerate(self.content.halves(self.inner(setting)))
        ]


@dataclass(frozen=True)
class ColumnSet:
    columns: Sequence["Stack"]
    shares: Sequence[int]


Stack = Sequence[Piece | ColumnSet]
