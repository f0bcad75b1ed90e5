"""How full the pages of built handbooks are: `python -m benchmarks.page_fill HANDBOOK.pdf...`.

It reads only the PDF. Its tags tell where the chapters start, and which words and pictures are
content, so that folios and ornament do not count. The margins are those of the page's paper.
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf
import pypdfium2

from generator.typesetting.paper import POINTS_PER_MM, parse_paper

MOST_SHORT = 0.15
# What keeps this near to the middle of a page, in points, tells nothing of the far column.
_MIDDLE = 25


class PageFill(NamedTuple):
    number: int
    blanks: tuple[float, ...]
    """Under each column, as a share of the text block's height."""
    is_inside: bool
    """Its chapter goes on on the next page."""

    @property
    def is_short(self) -> bool:
        return self.is_inside and max(self.blanks) > MOST_SHORT


def page_fills(pdf: bytes) -> list[PageFill]:
    """Of each page from the first chapter on."""
    document, starts = pypdfium2.PdfDocument(pdf), set(_chapter_starts(pdf))
    after_last = starts | {len(document)}
    return [
        PageFill(index + 1, _blanks(document[index]), index + 1 not in after_last)
        for index in range(min(after_last), len(document))
    ]


def _chapter_starts(pdf: bytes) -> Iterator[int]:
    """The index of each page whose first section has a title. A chapter that runs on has not."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        indexes = {page.obj.objgen: index for index, page in enumerate(document.pages)}
        for tag in document.objects:
            if isinstance(tag, pikepdf.Dictionary) and tag.get("/S") == "/H1":
                section: Any = tag
                while section is not None and section.get("/S") != "/Sect":
                    section = section.get("/P")
                if section is not None:
                    on_page = (kid for kid in section.P.K if kid.Pg.objgen == tag.Pg.objgen)
                    if next(on_page).objgen == section.objgen:
                        yield indexes[tag.Pg.objgen]


def _blanks(page: Any) -> tuple[float, ...]:
    left, bottom, right, top = page.get_trimbox()
    size = f"{(right - left) / POINTS_PER_MM:.1f}x{(top - bottom) / POINTS_PER_MM:.1f}mm"
    paper, middle = parse_paper(size), (left + right) / 2
    top -= paper.book_margins.top * POINTS_PER_MM
    bottom += paper.book_margins.bottom * POINTS_PER_MM
    content = [
        each.get_bounds()
        for each in page.get_objects(max_depth=1)
        if pypdfium2.raw.FPDFPageObj_GetMarkedContentID(each.raw) >= 0
    ]
    halves = [
        [area for area in content if area[0] < middle - _MIDDLE],
        [area for area in content if area[2] > middle + _MIDDLE],
    ]
    ends = (
        min((area[1] for area in column), default=top)
        for column in ([content] if paper.is_small else halves)
    )
    return tuple(max(0, end - bottom) / (top - bottom) for end in ends)


def main(paths: list[str]) -> None:
    inside = short = 0
    for path in paths:
        print(path)
        for page in page_fills(Path(path).read_bytes()):
            filled = " ".join(f"{1 - blank:4.0%}" for blank in page.blanks)
            note = "short" if page.is_short else "" if page.is_inside else "ends a chapter"
            print(f"{page.number:5}  {filled}  {note}".rstrip())
            inside, short = inside + page.is_inside, short + page.is_short
    print(f"{short} of {inside} pages inside chapters end more than {MOST_SHORT:.0%} short.")


if __name__ == "__main__":
    main(sys.argv[1:])
