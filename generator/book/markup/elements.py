"""The nodes that composing makes, which hold more than Markdown can say."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.book.markup.nodes import Node
from generator.book.markup.roll_tables import RollTable
from generator.typesetting.tables.pivot import Pivot


@dataclass(eq=False, kw_only=True)
class MarkNode(Node):
    """`variant` is "ruling" or "suggestion", and `of` its id."""

    variant: str
    of: str


@dataclass(eq=False, kw_only=True)
class DrawnDice(Node):
    faces: list[int]
    sides: int


@dataclass(eq=False, kw_only=True)
class BoxNode(Node):
    """`variant` is the word after `:::`. `tag` stands before the title: a text or a mark."""

    variant: str
    tag: Node
    title: Sequence[Node] = ()

    def asides(self) -> Sequence[Node]:
        return self.title


@dataclass(eq=False, kw_only=True)
class Figure(Node):
    """A computed table or chart has a `pivot`. Else its children are rows, or a picture."""

    pivot: Pivot | None = None
    roll: RollTable | None = None
    caption: Sequence[Node] = ()
    note: Sequence[Node] = ()

    def asides(self) -> Sequence[Node]:
        return [*self.note, *self.caption]
