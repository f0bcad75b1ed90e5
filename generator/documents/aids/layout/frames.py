"""The room that pieces are put into, and the height that measured pieces take in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import floor

from markupsafe import Markup

from generator.common.problems import Place
from generator.documents.aids.layout.pieces import NOTHING, ColumnSet, Piece, Setting, Stack

# The most that a gap may gain, as a multiple of itself.
_MOST_GAP_GROWTH = 2.5


@dataclass(frozen=True)
class ContentFrame:
    """The room of a page or of a column, its gaps and its type sizes, all in points.

    A `stretch` runs from 0, with no padding added, to 1, where each row has its `most_padding`.
    """

    width: float
    height: float
    size: float
    least: float = 9
    gutter: float = 15
    gap: float = 7
    most_stretch: float = 1

    @property
    def setting(self) -> Setting:
        return Setting(round(self.width, 2), self.size, self.least)

    @property
    def half(self) -> "ContentFrame":
        return replace(self, width=(self.width - self.gutter) / 2)

    def with_smaller_type(self, share: float) -> "ContentFrame":
        """By half a point at least, and never under `least`."""
        size = min(self.size - 0.5, floor(2 * self.size * share + 0.5) / 2)
        return replace(self, size=max(self.least, size))

    def columns(self, row: ColumnSet) -> Iterator[tuple["ContentFrame", Stack]]:
        room = self.width - self.gutter * (len(row.columns) - 1)
        for stack, share in zip(row.columns, row.shares, strict=True):
            yield replace(self, width=room * share / sum(row.shares)), stack

    def settings(self, stack: Stack) -> Iterator[tuple[Piece, Setting]]:
        """Every piece in reading order, with the setting of its column."""
        for item in stack:
            if isinstance(item, Piece):
                yield item, self.setting
            else:
                for column, inner in self.columns(item):
                    yield from column.settings(inner)

    def height_of(self, stack: Stack, stretch: float = 0) -> float:
        heights = [self._item_height(item, stretch) for item in stack]
        return sum(heights) + self.gap_at(stretch) * max(0, len(heights) - 1)

    def gap_at(self, stretch: float) -> float:
        return self.gap * (1 + _MOST_GAP_GROWTH * stretch)

    def _item_height(self, item: Piece | ColumnSet, stretch: float) -> float:
        if isinstance(item, ColumnSet):
            return max(column.height_of(inner, stretch) for column, inner in self.columns(item))
        rows = item.bodies[self.setting].rows
        return item.heights[self.setting] + rows * item.content.most_padding * stretch


@dataclass(eq=False)
class FilledPage:
    """Pieces that fit `frame`. `most_size` is the largest type size still worth trying."""

    frame: ContentFrame
    stack: Stack
    most_size: float = 0


@dataclass(eq=False)
class Spread:
    """A panel, a handout or a card. `pages` is filled in once it is arranged.

    One that `flows` takes as many pages as it needs, and their type may then grow to `grows_to`.
    """

    noun: str
    title: str
    place: Place
    stack: Stack
    frame: ContentFrame
    aside: Markup = NOTHING
    flows: bool = False
    may_split: bool = False
    grows_to: float = 0
    pages: list[FilledPage] = field(default_factory=list)


@dataclass(frozen=True)
class CardBack:
    """`picture` is a `data:` URL. Without one, the back is drawn, and bears `name`."""

    name: str
    picture: str = ""
    is_own_picture: bool = False


@dataclass(eq=False, kw_only=True)
class CardSpread(Spread):
    """Its `pages` are the cards that it takes, each of `size`, in points.

    The cards of one `deck` keep to one type size; a card of none has its own. One that nobody
    asked for `is_optional`, and is left out with a warning if it cannot be set.
    """

    size: tuple[float, float]
    caption: str
    deck: str = ""
    back: CardBack | None = None
    accent: str = ""
    has_note_lines: bool = False
    has_signs: bool = False
    is_optional: bool = False
