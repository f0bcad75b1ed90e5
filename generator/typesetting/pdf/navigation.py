"""The objects by which a reader gets about a PDF: links, their destinations, and bookmarks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from generator.typesetting.pdf.boxes import POINTS_PER_PIXEL
from generator.typesetting.pdf.file import PdfFile, text_string
from generator.typesetting.pdf.plate import Bookmark, PdfLink, Spot


def link_annotation(link: PdfLink, moved: tuple[float, float], entries: str) -> str:
    """`moved` is how far its left and right edges have moved, in CSS pixels."""
    left, bottom, right, top = link.rectangle
    left, right = left + moved[0] * POINTS_PER_PIXEL, right + moved[1] * POINTS_PER_PIXEL
    target = text_string(link.target)
    action = f"/Dest{target}" if link.is_internal else f"/A<</S/URI/URI{target}>>"
    return (
        f"<</Type/Annot/Subtype/Link/Rect[{left:.2f} {bottom:.2f} {right:.2f} {top:.2f}]"
        f"/BS<</W 0>>/Contents{target}{action}{entries}>>"
    )


def destinations(file: PdfFile, spots: Mapping[str, Spot], pages: Sequence[int]) -> str:
    """The catalog's entry."""
    names = (
        text_string(id_) + _destination(spots[id_], pages) for id_ in sorted(spots, key=_as_stored)
    )
    tree = "".join(names)
    return tree and f"/Names<</Dests {file.add(f'<</Names[{tree}]>>')} 0 R>>"


def _as_stored(text: str) -> bytes:
    """A viewer finds a name by halving the list, so it must be in the order of the bytes."""
    string = text_string(text)
    return bytes.fromhex(string[1:-1]) if string.startswith("<") else text.encode()


def _destination(spot: Spot, pages: Sequence[int]) -> str:
    return f"[{pages[spot.page]} 0 R/XYZ {spot.x:.2f} {spot.y:.2f} 0]"


@dataclass
class _Item:
    number: int
    bookmark: Bookmark | None = None
    kids: list["_Item"] = field(default_factory=list)

    @property
    def is_closed(self) -> bool:
        return bool(self.bookmark and self.bookmark.is_closed)

    def count(self) -> int:
        """Of the items that show under it when it is open."""
        return sum(1 if kid.is_closed else 1 + kid.count() for kid in self.kids)


def outline(file: PdfFile, bookmarks: Iterable[Bookmark], pages: Sequence[int]) -> str:
    """The catalog's entry."""
    path: list[_Item] = []
    for bookmark in bookmarks:
        path = path or [_Item(file.reserve())]
        while (last := path[-1].bookmark) and last.level >= bookmark.level:
            path.pop()
        path[-1].kids.append(item := _Item(file.reserve(), bookmark))
        path.append(item)
    return f"/Outlines {_written(file, path[0], '/Type/Outlines', pages)} 0 R" if path else ""


def _written(file: PdfFile, item: _Item, entries: str, pages: Sequence[int]) -> int:
    kids = item.kids
    for index, kid in enumerate(kids):
        before = f"/Prev {kids[index - 1].number} 0 R" if index else ""
        after = f"/Next {kids[index + 1].number} 0 R" if index + 1 < len(kids) else ""
        _written(file, kid, f"/Parent {item.number} 0 R{before}{after}", pages)
    if bookmark := item.bookmark:
        entries += f"/Title{text_string(bookmark.title)}/Dest{_destination(bookmark.spot, pages)}"
    if kids:
        count = -item.count() if item.is_closed else item.count()
        entries += f"/First {kids[0].number} 0 R/Last {kids[-1].number} 0 R/Count {count}"
    return file.add(f"<<{entries}>>", item.number)
