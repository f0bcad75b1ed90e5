"""A chapter as the make-up sees it: blocks of known heights, and what each choice about them costs.

Lengths are in CSS pixels. Costs have no unit, and only their sizes beside each other matter.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Cost:
    """From what a reader hardly notices up to what is done only when nothing else can be."""

    BREAK_IN_TEXT = 1
    BREAK_IN_BLOCK = 8
    FLOATING = 12
    NUMBERED_PASSES_HEADING = 20
    SLIVER_OF_COLUMNS = 20
    NEARLY_EMPTY_LAST_PAGE = 40
    EMPTY_COLUMN = 50
    PAGE = 60
    LOOSE_COLUMN = 70
    BREAK_AFTER_COLON = 80
    BREAK_IN_WHOLE_TEXT = 100
    BAND_ON_NEXT_PAGE = 150
    UNNUMBERED_PASSES_HEADING = 160
    BREAK_IN_WHOLE_TABLE = 200
    BREAK_AMONG_STATS = 300
    SHORT_COLUMN = 600
    BREAK_IN_UNBREAKABLE = 7000
    OVER_A_PAGE_AWAY = 9000
    BREAK_AFTER_TITLE = 14_000
    OVERFLOW = 200_000


class Break(NamedTuple):
    """A place where a block may be cut. `end` and `start` are measured from the block's top."""

    end: float
    """Of what is above the cut."""
    start: float
    """Of what is below it."""
    tail: float
    """What the upper part gains, such as a box's padding."""
    head: float
    """What the lower part gains, such as a table's repeated header."""
    cost: float


@dataclass(slots=True)
class MeasuredBlock:
    """`lane` is 0 across the page, or else tells which kind of columns it is set in."""

    lane: int
    height: float
    above: float = 0
    below: float = 0
    breaks: Sequence[Break] = ()
    break_after: float = 0
    """The cost of ending a column just after it."""
    forced: str = ""
    """The break that must come before it: "column", "page", or a side such as "right"."""
    is_heading: bool = False
    is_opener: bool = False
    is_display: bool = False
    """It is not running text but, say, a table or a box. These always keep their order."""
    floats: bool = False
    passing_heading: float = 0
    """The cost of each heading that it floats past."""

    @property
    def starts_page(self) -> bool:
        return self.forced not in ("", "column")


class Placard(NamedTuple):
    """A picture that belongs to a page and not to the text: a "head", a "foot" or a "plate"."""

    kind: str
    height: float
    follows: int
    """How many blocks precede it."""
    is_after_break: bool = False


@dataclass(frozen=True)
class Measured:
    blocks: Sequence[MeasuredBlock]
    placards: Sequence[Placard]
    lanes: Sequence[int]
    """The number of columns of each."""
    page: float
    """The height of a whole page's text."""
