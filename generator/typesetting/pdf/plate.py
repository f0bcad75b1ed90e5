"""A part of a document, laid out and drawn, that can be put at any page of a PDF.

Its pages count from 0, and its lengths are in points from a page's bottom left, as a PDF has them.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.common.problems import Severity
from generator.typesetting.pdf.page_numbers import Figures, OpenLine, Run, RunRange
from generator.typesetting.pdf.printed import Box, PrintedPicture

REFERENCE = re.compile(r"(\d+) 0 R\b")
OTHER_SIDE = {"left": "right", "right": "left"}


class Finding(NamedTuple):
    """A fault. `source` is a `data-source`, and `area` is as in a `FaultMark`."""

    source: str
    page: int | None
    cause: str
    fix: str
    severity: Severity = "error"
    area: Sequence[float] = ()


class PlatePage(NamedTuple):
    entries: str
    """Of its dictionary."""
    look: str
    """A digest of what it shows, but for page numbers."""
    files: Sequence[str]
    """The sources of its text."""


class OtherSide(NamedTuple):
    """A page as it is on the other side of a spread, where its text lies `shift` to the right."""

    entries: str
    shift: float
    patterns: Sequence[str]
    """The numbers of the pattern objects that its text is drawn with."""


class PdfObject(NamedTuple):
    """`body` refers to others by their numbers in the plate. A stream's is its dictionary."""

    body: str
    data: bytes | None = None
    has_holes: bool = False
    """Then its data is deflated, and `body` has only the entries that do not depend on that."""


class Spot(NamedTuple):
    page: int
    x: float
    y: float


class Bookmark(NamedTuple):
    level: int
    title: str
    spot: Spot
    is_closed: bool


class PdfLink(NamedTuple):
    """`tag` is the index of its element of `Tags`, and `span` its place in an open line."""

    page: int
    target: str
    is_internal: bool
    rectangle: Sequence[float]
    span: RunRange | None
    tag: int | None


class Tags(NamedTuple):
    """The structure. `bodies` has an object on each line, with `%d` for each of `references`.

    A reference counts through: the document's element, the pages, the links, and these objects.
    """

    bodies: str = ""
    references: Sequence[int] = ()
    tops: Sequence[int] = ()
    """The indexes of the objects that lie directly in the document's element."""
    by_page: Sequence[int] = ()
    """The index of each page's array of the elements that own its marked content."""
    figures: Sequence[Sequence[int]] = ()
    """The index and the page of each element that states where it lies."""


class FontUse(NamedTuple):
    """A font that the whole PDF shares. `key` names it among a page's resources."""

    key: str
    name: str
    url: str
    glyphs: Sequence[tuple[int, float, str]]


@dataclass
class Plate:
    runs_on: bool = False
    """It does not start a page of its own, so it has to be laid out with what precedes it."""
    pages: Sequence[PlatePage] = ()
    other_sides: Sequence[OtherSide] = ()
    """Of all its pages, or of none if it has to be laid out again for the other side."""
    next_side: str = "right"
    strings: dict[str, str] = field(default_factory=dict)
    """The last value that it gives each of the running heads' `string-set` names."""
    opening_strings: Sequence[str] = ()
    """The names that it sets on its first page."""
    anchors: dict[str, Spot] = field(default_factory=dict)
    cited: dict[str, Finding] = field(default_factory=dict)
    """Each id that it links to, with the fault to report if that is on no page."""
    digits: dict[str, int] = field(default_factory=dict)
    """Each id whose page it prints, with the digits that there is room for."""
    boxes: Sequence[Box] = ()
    pictures: Sequence[PrintedPicture] = ()
    findings: Sequence[Finding] = ()
    bookmarks: Sequence[Bookmark] = ()
    links: Sequence[PdfLink] = ()
    lines: Sequence[OpenLine] = ()
    figures: Sequence[Figures] = ()
    lists: Sequence[Sequence[str]] = ()
    tags: Tags = field(default_factory=Tags)
    objects: dict[str, PdfObject] = field(default_factory=dict)
    fonts: Sequence[FontUse] = ()
    font_list: str = ""
    """The number of the object that lists its fonts, to which the shared ones are to be added."""
    information: str = ""
    catalog: str = ""
    """Entries for the catalog."""

    def to_bytes(self) -> bytes:
        sizes = {
            number: (each.body, None if each.data is None else len(each.data), each.has_holes)
            for number, each in self.objects.items()
        }
        facts = vars(self) | {"objects": sizes, "boxes": [vars(box) for box in self.boxes]}
        streams = (each.data or b"" for each in self.objects.values())
        return b"".join([json.dumps(facts, separators=(",", ":")).encode(), b"\n", *streams])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Plate":
        head, _, streams = data.partition(b"\n")
        facts = json.loads(head)
        typed = {
            "pages": [PlatePage(*each) for each in facts["pages"]],
            "other_sides": [OtherSide(*each) for each in facts["other_sides"]],
            "anchors": {id_: Spot(*spot) for id_, spot in facts["anchors"].items()},
            "cited": {id_: Finding(*fault) for id_, fault in facts["cited"].items()},
            "boxes": [Box(**box) for box in facts["boxes"]],
            "pictures": [PrintedPicture(*each) for each in facts["pictures"]],
            "findings": [Finding(*each) for each in facts["findings"]],
            "bookmarks": [
                Bookmark(level, title, Spot(*spot), is_closed)
                for level, title, spot, is_closed in facts["bookmarks"]
            ],
            "links": [
                PdfLink(page, target, is_internal, rectangle, span and RunRange(*span), tag)
                for page, target, is_internal, rectangle, span, tag in facts["links"]
            ],
            "lines": [
                OpenLine(page, is_justified, anchor, [Run(*run) for run in runs])
                for page, is_justified, anchor, runs in facts["lines"]
            ],
            "tags": Tags(*facts["tags"]),
            "objects": dict(_objects(facts["objects"], streams)),
            "fonts": [FontUse(*each) for each in facts["fonts"]],
        }
        return cls(**facts | typed)


def _objects(sizes: dict[str, Any], streams: bytes) -> Iterator[tuple[str, PdfObject]]:
    start = 0
    for number, (body, size, has_holes) in sizes.items():
        data = None if size is None else streams[start : start + size]
        start += size or 0
        yield number, PdfObject(body, data, has_holes)
