"""A composed book, with every value computed and every part numbered, and where it is going."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from generator.book.markup.class_names import FRONT_MATTER
from generator.book.markup.nodes import Node, PictureNode, plain_text, walk
from generator.common.problems import Place
from generator.typesetting.scaling import PRINT_PPI
from generator.typesetting.tables.widths import SIZES

TargetKind = Literal["chapter", "section", "table", "figure", "ruling", "entry", "spot"]
# Of templates/styles: those that a book has in every medium.
BOOK_STYLES = "base.css", "text.css", "tables.css", "handbook.css", "encounter.css", "art.css"
WEB_WIDTH = 560  # In points, of the text of a web page at its widest.
_LETTERS_IN_A_LINE, _BRIEF_LINES = 50, 22


@dataclass(eq=False)
class Target:
    """Something that can be referred to. `section` is the heading that it stands under."""

    id: str
    kind: TargetKind
    title: str
    number: str
    chapter: "BookChapter" = field(repr=False)  # Its nodes lead to every other chapter.
    section: "Target | None" = None
    level: int = 0


@dataclass(eq=False)
class BookChapter:
    """`key` names it alike in every language. `number` is "3", "A", a part's "II", or ""."""

    key: str
    path: str
    number: str = ""
    heading: Node = field(default_factory=lambda: Node("heading"))
    nodes: list[Node] = field(default_factory=list)
    sections: list[Target] = field(default_factory=list)
    part: "BookChapter | None" = None

    @property
    def target(self) -> Target:
        assert self.heading.target
        return self.heading.target

    @property
    def role(self) -> str:
        """One of FRONT_MATTER, "part" or "chapter"."""
        roles = (name for name in (*FRONT_MATTER, "part") if name in self.heading.classes)
        return next(roles, "chapter")

    @property
    def is_front_matter(self) -> bool:
        return self.role in FRONT_MATTER

    @property
    def has_title(self) -> bool:
        """A copyright page or a dedication may have an empty heading, which is not printed."""
        return "untitled" not in self.heading.classes

    def art_and_text(self) -> tuple[list[Node], list[Node]]:
        """The picture that goes above its title, if it has one, and its other nodes."""
        first = self.nodes[0] if self.nodes else None
        count = 1 if isinstance(first, PictureNode) and first.placement == "opener" else 0
        return self.nodes[:count], self.nodes[count:]

    @property
    def _is_brief(self) -> bool:
        """Whether it is sure to fit the smallest page, so that it may be set at the foot."""
        are_words = all(node.kind == "paragraph" for node in self.nodes)
        letters = len(plain_text(self.nodes)) + _LETTERS_IN_A_LINE * len(self.nodes)
        breaks = sum(node.kind == "hardbreak" for node in walk(self.nodes))
        has_picture = any(node.kind == "image" for node in walk(self.nodes))
        return (
            are_words and not has_picture and letters / _LETTERS_IN_A_LINE + breaks < _BRIEF_LINES
        )

    def html_classes(self, has_art: bool) -> list[str]:
        """Of the element that holds it."""
        states = {
            "front-matter": self.is_front_matter,
            "in-part": bool(self.part),
            "has-art": has_art,
            "brief": self.is_front_matter and self._is_brief,
        }
        names = ["chapter", self.role, *(name for name, holds in states.items() if holds)]
        return list(dict.fromkeys([*names, *self.heading.html_classes]))


@dataclass(frozen=True)
class Placement:
    """An entry of a kind where it is printed. Its `name` is the node that bears `target`."""

    form: Literal["full", "line", "table"]
    target: Target
    name: Node


@dataclass
class Book:
    """`has_secrets` says that the manuscript has GM-only text, in this book or not."""

    chapters: list[BookChapter] = field(default_factory=list)
    targets: dict[str, Target] = field(default_factory=dict)
    index: dict[str, list[Target]] = field(default_factory=dict)
    # Where each ruling and suggestion is marked, by the id of its entry, such as "ruling-ties".
    marks: dict[str, list[Target]] = field(default_factory=dict)
    # By kind and key.
    entries: dict[tuple[str, str], list[Placement]] = field(default_factory=dict)
    # More ids that a link may use, such as an entry's name.
    aliases: dict[str, Target] = field(default_factory=dict)
    has_secrets: bool = False
    claimed_at: dict[str, Place] = field(default_factory=dict)

    def free_id(self, wanted: str) -> str:
        if wanted not in self.targets:
            return wanted
        # Counting on from the number of targets keeps a book of like headings linear.
        near = (f"{wanted}-{number}" for number in range(1, 50))
        free = next((id_ for id_ in near if id_ not in self.targets), None)
        return free or self.free_id(f"{wanted}-{len(self.targets)}")


@dataclass(frozen=True)
class Medium:
    """Widths and sizes are in points. In a browser the widths serve only to draw charts."""

    paged: bool
    column: float
    full: float
    table_sizes: Sequence[float] = SIZES
    smallest: float = 7.5
    chart_size: float = 8.5
    # The digits kept for a page number until it is known.
    digits: int = 2
    href: Callable[[Target], str] = lambda target: f"#{target.id}"
    # The address of a picture, given its `data:` URL.
    picture: Callable[[str], str] = str
    # Of a page within its margins, where that is known.
    height: float = 0
    # The width and the height of what runs off a page on all sides.
    page: tuple[float, float] | None = None

    @property
    def ppi(self) -> int:
        """What a picture needs. A sharp screen has two pixels to each of CSS's."""
        return PRINT_PPI if self.paged else 192

    @property
    def cover_pixels(self) -> tuple[float, float]:
        """Of the largest frame that a cover's picture may have to fill."""
        width, height = self.page or (WEB_WIDTH, 0)
        return width / 72 * self.ppi, height / 72 * self.ppi


WEB = Medium(paged=False, column=290, full=290, chart_size=9.5)


def first_in_sections(targets: Iterable[Target]) -> dict[Target, Target]:
    """The sections that `targets` stand in, each with the first of them there."""
    first = {target.section or target: target for target in reversed(list(targets))}
    return dict(reversed(first.items()))


def slug(text: str) -> str:
    """An id from a heading's words, in their own script, as GitHub makes it."""
    words = re.sub(r"[^\w\s-]", "", unicodedata.normalize("NFC", text).lower()).strip()
    return re.sub(r"\s", "-", words)[:80] or "section"


def entry_id(kind: str, key: str) -> str:
    return f"{slug(kind)}-{slug(key)}"


def unnumbered(stem: str) -> str:
    """A file's name without the number that orders it: 05a-duels is duels, but 2d6 stays."""
    return re.sub(
        r"^(?:(?:\d\d+[a-z]|\d+)[\s._-]+|0\d++)*+[\s._-]*(?=[^\W\d]|\d+[^\W\d])", "", stem
    )
