"""What pages are made of: pieces that can be set at any width, stacked and side by side."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from generator.common.problems import Place

NOTHING = Markup()


@dataclass(frozen=True)
class Setting:
    """A width and a type size, in points. No text is under `least`, no note under `SMALLEST`."""

    width: float
    size: float
    least: float


SMALLEST = 7.0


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


@dataclass(frozen=True, eq=False)
class Piece:
    """A block, ready to set. `name` is for messages; `aside` stands beside the title."""

    name: str
    place: Place
    content: Content
    title: str = ""
    aside: Markup = NOTHING
    tag: str = ""
    citation: str = ""
    foot: Markup = NOTHING
    boxed: bool = False


@dataclass(frozen=True)
class ColumnSet:
    columns: Sequence["Stack"]
    shares: Sequence[int]

    def widths(self, width: float, gap: float) -> list[float]:
        room = width - gap * (len(self.columns) - 1)
        return [room * share / sum(self.shares) for share in self.shares]


Stack = Sequence[Piece | ColumnSet]


@dataclass(frozen=True)
class ContentFrame:
    """The room for pieces, the gaps between them, and their type sizes, all in points."""

    width: float
    height: float
    size: float
    least: float = 9
    gutter: float = 15
    gap: float = 7
    most_stretch: float = 1


@dataclass(frozen=True)
class PlacedPiece:
    """A piece at its position in the frame. `padding` is added to each of its rows."""

    piece: Piece
    setting: Setting
    x: float
    y: float
    height: float
    padding: float


@dataclass(eq=False)
class Spread:
    """A panel, a handout or a card. `pages` is filled in once it is arranged.

    The cards of one `deck` keep to one type size. A spread that `flows` takes as many pages as it
    needs, and `flowed` has each page's pieces. Their type may then grow to the size `grows_to`.
    """

    noun: str
    title: str
    aside: Markup
    place: Place
    stack: Stack
    frame: ContentFrame
    flows: bool = False
    may_split: bool = False
    grows_to: float = 0
    deck: str = ""
    flowed: list[Stack] = field(default_factory=list)
    pages: list[list[PlacedPiece]] = field(default_factory=list)


def with_widths(stack: Stack, width: float, gutter: float) -> Iterator[tuple[Piece, float]]:
    """Every piece, in reading order."""
    for item in stack:
        if isinstance(item, Piece):
            yield item, width
        else:
            for column, share in zip(item.columns, item.widths(width, gutter), strict=True):
                yield from with_widths(column, share, gutter)
