"""The tags of PDF/UA-1, in place of WeasyPrint's, which break its rules and tag every line."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from generator.typesetting.pdf.boxes import POINTS_PER_PIXEL, LayoutBox, children, is_a
from generator.typesetting.pdf.file import text_string
from generator.typesetting.pdf.plate import Tags

_SVG = "{http://www.w3.org/2000/svg}"
# Any other element is a Div, or adds nothing if it lies within a line.
_ROLES = {
    **{name: name.upper() for name in ("p", "h1", "h2", "h3", "h4", "h5", "h6", "tr", "th", "td")},
    **dict.fromkeys(("ul", "ol", "dl"), "L"),
    **dict.fromkeys(("li", "dt", "dd"), "LI"),
    **dict.fromkeys(("caption", "figcaption"), "Caption"),
    **dict.fromkeys(("img", f"{_SVG}svg"), "Figure"),
    **dict.fromkeys(("html", "body", "colgroup", "col"), ""),
    "a": "Link",
    "article": "Art",
    "blockquote": "BlockQuote",
    "li::marker": "Lbl",
    "main": "Part",
    "section": "Sect",
    "table": "Table",
    "tbody": "TBody",
    "tfoot": "TFoot",
    "thead": "THead",
}
LINK_OBJECT = "<</Type/OBJR/Obj %d 0 R>>"


def install(library: Any) -> None:
    @contextmanager
    def marked(stream: Any, box: LayoutBox, kind: str) -> Iterator[None]:
        """Notes the number of a box's marked content. Running heads are not part of the text."""
        if (numbers := stream._tags) is None:
            yield
            return
        if "is_in_margin" in vars(box):
            stream.stream.append(b"/Artifact BMC")
        else:
            stream.stream.append(b"/%b<</MCID %d>>BDC" % (kind.encode(), len(numbers)))
            numbers[box] = len(numbers)
        yield
        stream.stream.append(b"EMC")

    library.pdf.stream.Stream.marked = marked
    library.pdf.add_tags = lambda *_: None


@dataclass(eq=False)
class _Tag:
    """A kid is a tag, or the number of some marked content."""

    index: int
    role: str
    page: int
    parent: "_Tag | None"
    entries: str = ""
    kids: list["_Tag | int"] = field(default_factory=list)
    links: list[int] = field(default_factory=list)


class Tagger:
    """`links` has the index of each link by its box. `tag_of_link` is filled in from them."""

    def __init__(self, links: Mapping[LayoutBox, int]) -> None:
        self._links = links
        self._tags: list[_Tag] = []
        self._owners: list[dict[int, _Tag]] = []
        self._numbers: Mapping[LayoutBox, int] = {}
        self._height = 0.0
        self.tag_of_link: dict[int, int] = {}

    def add_page(self, page: LayoutBox, numbers: Mapping[LayoutBox, int]) -> None:
        """`numbers` has the marked content of each box that was drawn."""
        self._numbers, self._height = numbers, page.margin_height()
        self._owners.append({})
        for box in children(page):
            if not is_a(box, "MarginBox"):
                self._walk(box, page, None)

    def written(self) -> Tags:
        first = 1 + len(self._owners) + len(self._links)
        bodies, references = [], []
        for tag in self._tags:
            references += [first + tag.parent.index if tag.parent else 0, 1 + tag.page]
            references += [1 + len(self._owners) + link for link in tag.links]
            references += [first + kid.index for kid in tag.kids if isinstance(kid, _Tag)]
            kids = " ".join("%d 0 R" if isinstance(kid, _Tag) else str(kid) for kid in tag.kids)
            kids = LINK_OBJECT * len(tag.links) + kids
            entries = tag.entries.replace("%", "%%")
            bodies.append(f"<</S/{tag.role}/P %d 0 R/Pg %d 0 R/K[{kids}]{entries}>>")
        for owners in self._owners:
            references += [first + owners[number].index for number in sorted(owners)]
            bodies.append(f"[{'%d 0 R ' * len(owners)}]")
        tops = [tag.index for tag in self._tags if tag.parent is None]
        by_page = list(range(len(self._tags), len(bodies)))
        figures = [(tag.index, tag.page) for tag in self._tags if tag.role == "Figure"]
        return Tags("\n".join(bodies), references, tops, by_page, figures)

    def _walk(self, box: LayoutBox, outer: LayoutBox, tag: _Tag | None) -> None:
        if box.element is not outer.element or box.element_tag != outer.element_tag:
            tag = self._opened(box, tag)
        if tag and box in self._links:
            tag.links.append(self._links[box])
            self.tag_of_link[self._links[box]] = tag.index
        if (number := self._numbers.get(box)) is not None:
            owner = tag or self._new("P", None)
            owner.kids.append(number)
            self._owners[-1][number] = owner
        for child in children(box):
            self._walk(child, box, tag)

    def _opened(self, box: LayoutBox, parent: _Tag | None) -> _Tag | None:
        """The tag for what is in the first box of an element."""
        role = _ROLES.get(box.element_tag, "" if is_a(box, "InlineBox") else "Div")
        if role == "LI":  # It may hold only a label and a body.
            return self._new("LBody", self._new(role, parent))
        if role == "Lbl":
            if not (parent and parent.role == "LBody" and (item := parent.parent)):
                return parent
            label = self._new(role, item)
            item.kids.insert(0, item.kids.pop())
            return label
        if role == "Link" and box not in self._links:
            role = ""
        return self._new(role, parent, self._entries(box, role)) if role else parent

    def _new(self, role: str, parent: _Tag | None, entries: str = "") -> _Tag:
        self._tags.append(
            tag := _Tag(len(self._tags), role, len(self._owners) - 1, parent, entries)
        )
        if parent:
            parent.kids.append(tag)
        return tag

    def _entries(self, box: LayoutBox, role: str) -> str:
        if role == "Figure":
            x, top = box.content_box_x(), self._height - box.content_box_y()
            edges: Sequence[float] = (x, top - box.height, x + box.width, top)
            area = " ".join(f"{edge * POINTS_PER_PIXEL:.2f}" for edge in edges)
            return f"/A<</O/Layout/BBox[{area}]>>{_description(box)}"
        if role not in ("TH", "TD"):
            return ""
        spans = {"ColSpan": getattr(box, "colspan", 1), "RowSpan": getattr(box, "rowspan", 1)}
        entries = "".join(f"/{name} {count}" for name, count in spans.items() if count != 1)
        if role == "TH":
            entries += "/Scope/Row" if box.element.get("scope") == "row" else "/Scope/Column"
        return entries and f"/A<</O/Table{entries}>>"


def _description(box: LayoutBox) -> str:
    words = box.element.findtext(f"{_SVG}title") or box.element.get("alt")
    if not words and box.element_tag == "img":
        logging.getLogger("weasyprint").error("A picture has no alt description")
    return f"/Alt{text_string(words)}" if words else ""
