"""The tree that a chapter is parsed into, and the richer nodes that composing makes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from generator.common.problems import NOWHERE, Place

if TYPE_CHECKING:
    from generator.book.markup.book import BookChapter, Target
    from generator.book.markup.roll_tables import RollTable
    from generator.typesetting.tables.grid import Grid
    from generator.typesetting.tables.pivot import Pivot

_TEXTS = frozenset(
    {"text", "code_inline", "softbreak", "hardbreak", "dice", "mark", "fence", "gm_mark"}
)


@dataclass(slots=True, eq=False)
class Node:
    """`kind` is markdown-it's name for it, such as "paragraph", or that of one of our additions."""

    kind: str
    place: Place = NOWHERE
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    _: KW_ONLY
    id: str | None = None  # as its author wrote it
    classes: Sequence[str] = ()  # the words that Rulepress acts on
    written_classes: Sequence[str] = ()  # all that its author gave it, until it is composed
    settings: Sequence[tuple[str, str]] = ()  # the NAME=VALUE of its attribute list
    html_classes: Sequence[str] = ()  # those that reach the stylesheets
    target: "Target | None" = None  # what leads here, once the node is composed
    level: int = 0  # of a heading
    label: str = ""  # of a footnote; a link's title
    start: str = ""  # a list's first number
    is_tight: bool = False  # a paragraph in a list without blank lines
    follows_block: bool = False  # an attribute line with no blank line above it
    precedes_block: bool = False  # one with no blank line under it
    is_fenced: bool = False  # code between two lines of ```, which is no slip
    align: str = ""  # of a cell
    span: tuple[int, int] = (1, 1)  # a cell's rows and columns
    address: str | None = None  # of a link or an image
    chapter: "BookChapter | None" = None  # where a link stands
    to: "Target | str | None" = None  # where a resolved link leads: into the book, or to a URL

    def asides(self) -> Sequence["Node"]:
        """The text that it holds beside its children, such as a caption."""
        return ()

    @property
    def command(self) -> tuple[str, str]:
        """The first word of a directive's or a container's line, and the rest of it."""
        name, _, argument = " ".join(self.text.split()).partition(" ")
        return name, argument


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
    """`variant` is the word after `:::`. `tag` stands before the title: a text or a mark.

    A quotation's title is its source.
    """

    variant: str
    tag: Node
    title: Sequence[Node] = ()

    def asides(self) -> Sequence[Node]:
        return self.title


@dataclass(eq=False, kw_only=True)
class Figure(Node):
    """A computed table or chart has a `pivot`, or a grid that is `ready`.

    Else its children are rows, or a picture.
    """

    pivot: "Pivot | None" = None
    ready: "Grid | None" = None
    roll: "RollTable | None" = None
    caption: Sequence[Node] = ()
    note: Sequence[Node] = ()

    def asides(self) -> Sequence[Node]:
        return [*self.note, *self.caption]


@dataclass(frozen=True)
class Length:
    """In points, or as a share of the room that there is."""

    amount: float
    is_share: bool = False


@dataclass(eq=False, kw_only=True)
class ImageNode(Node):
    """`placement` is one of class_names.PLACEMENTS, or "". Its children describe it."""

    width: Length | None = None
    height: Length | None = None
    placement: str = ""
    is_uncropped: bool = False
    credit: Sequence[Node] = ()

    def asides(self) -> Sequence[Node]:
        return self.credit


@dataclass(eq=False, kw_only=True)
class PictureNode(Figure):
    """A picture as a block. Its one child is `image`, or a link around that."""

    image: ImageNode

    @property
    def placement(self) -> str:
        return self.image.placement


def text_node(text: str, place: Place = NOWHERE) -> Node:
    return Node("text", place, text=text)


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(node.children)


def directives(nodes: Iterable[Node]) -> Iterator[tuple[str, str]]:
    """The name and the argument of each `::name` line, at any depth."""
    return (node.command for node in walk(nodes) if node.kind == "directive")


def is_secret_box(node: Node) -> bool:
    return node.kind == "container" and node.command[0].lower() == "gm"


def unmarked(siblings: Iterable[Node]) -> Iterator[Node]:
    """`siblings` without `::: gm`, the blocks marked `.gm`, and such headings' sections."""
    secret_level = 0
    for node in siblings:
        if node.kind == "heading" and (not secret_level or node.level <= secret_level):
            secret_level = node.level if "gm" in node.classes else 0
        if not secret_level and "gm" not in node.classes and not is_secret_box(node):
            yield node


def run_together(blocks: Iterable[Node]) -> list[Node]:
    """The paragraphs in `blocks` as one, for a place that has room for no more."""
    paragraphs = (node for node in walk(blocks) if node.kind in ("paragraph", "picture"))
    return [part for each in paragraphs for part in (text_node(" "), *each.children)][1:]


def plain_text(nodes: Iterable[Node]) -> str:
    return "".join(node.text for node in walk(nodes) if node.kind in _TEXTS)
