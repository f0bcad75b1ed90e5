"""Finished pages as a print shop takes them: drawings alone, with no links, bookmarks or tags.

Lengths are in points. The pages that come in have their bleed on all four edges.
"""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pikepdf
import pypdfium2

# Left, bottom, right and top.
_Area = tuple[float, float, float, float]
_TOLERANCE = 0.05


class StrayText(NamedTuple):
    """`distance` is that of its nearest letter from the trimmed edge."""

    page: int
    words: str
    distance: float
    is_at_binding: bool


def interior(title_page: bytes, book: bytes, bleed: float, bleeds_at_binding: bool) -> bytes:
    """The book with `title_page` in place of its cover, and a blank to make the count even."""
    with _opened(title_page) as title, _opened(book) as source, pikepdf.new() as result:
        pages = [title.pages[0], *source.pages[1:]]
        width, height = _trimmed_size(source.pages[0])
        inner = bleed if bleeds_at_binding else 0
        for index, page in enumerate([*pages, *[None] * (len(pages) % 2)]):
            left, right = (bleed, inner) if index % 2 else (inner, bleed)
            sheet = _sheet(result, (left, bleed, left + width, bleed + height), right, bleed)
            if page is not None:
                _draw(
                    result,
                    sheet,
                    page,
                    (left, bleed),
                    (-left, -bleed, width + right, height + bleed),
                )
        return _saved(result)


def wrap(back_and_spine: bytes, book: bytes, bleed: float) -> bytes:
    """One page: the first has the whole wrap's size, and gets the book's cover at its right."""
    with _opened(back_and_spine) as ground, _opened(book) as source, pikepdf.new() as result:
        whole, height = _trimmed_size(ground.pages[0])
        front, _ = _trimmed_size(source.pages[0])
        sheet = _sheet(result, (bleed, bleed, bleed + whole, bleed + height), bleed, bleed)
        back = -bleed, -bleed, whole - front + bleed, height + bleed
        _draw(result, sheet, ground.pages[0], (bleed, bleed), back)
        corner = bleed + whole - front, bleed
        _draw(result, sheet, source.pages[0], corner, (0, -bleed, front + bleed, height + bleed))
        return _saved(result)


def first_page(pdf: bytes) -> bytes:
    with _opened(pdf) as source, pikepdf.new() as result:
        result.pages.append(source.pages[0])
        return _saved(result)


def stray_text(pdf: bytes, safe: float, inner: float) -> Iterator[StrayText]:
    """For each page, the text that is nearer than `safe` to an edge or `inner` to the binding."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, page in enumerate(document, 1):
            left, bottom, right, top = page.get_trimbox()
            text, strays = page.get_textpage(), list[tuple[float, bool, int]]()
            for index in range(text.count_rects()):
                x0, y0, x1, y1 = text.get_rect(index)
                sides = x0 - left, right - x1
                from_binding, from_side = sides if number % 2 else sides[::-1]
                if (from_edge := min(from_side, y0 - bottom, top - y1)) < safe - _TOLERANCE:
                    strays.append((from_edge, False, index))
                elif from_binding < inner - _TOLERANCE:
                    strays.append((from_binding, True, index))
            for distance, is_at_binding, index in sorted(strays):
                if words := " ".join(text.get_text_bounded(*text.get_rect(index)).split()):
                    yield StrayText(number, words, distance, is_at_binding)
                    break


def _opened(pdf: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(pdf))


def _trimmed_size(page: pikepdf.Page) -> tuple[float, float]:
    trim = pikepdf.Rectangle(page.trimbox)
    return trim.width, trim.height


def _sheet(pdf: pikepdf.Pdf, trim: _Area, right: float, top: float) -> pikepdf.Page:
    """A blank page that goes on past `trim` to the corner, and by these lengths."""
    sheet = pdf.add_blank_page(page_size=(trim[2] + right, trim[3] + top))
    sheet.TrimBox, sheet.BleedBox = _rounded(trim), sheet.MediaBox
    return sheet


def _draw(
    pdf: pikepdf.Pdf, sheet: pikepdf.Page, page: pikepdf.Page, corner: Sequence[float], shown: _Area
) -> None:
    """`corner` is where the trimmed page's own goes, and `shown` is measured from that."""
    form = pdf.copy_foreign(page.as_form_xobject(handle_transformations=False))
    form.BBox = _rounded(shown)
    name = pikepdf.Name(f"/Page{len(sheet.Resources.get('/XObject', {}))}")
    sheet.add_resource(form, pikepdf.Name.XObject, name)
    sheet.contents_add(f"q 1 0 0 1 {corner[0]:f} {corner[1]:f} cm {name} Do Q\n".encode())


def _rounded(area: _Area) -> pikepdf.Array:
    return pikepdf.Array([round(edge, 4) for edge in area])


def _saved(pdf: pikepdf.Pdf) -> bytes:
    pdf.save(result := io.BytesIO(), deterministic_id=True, min_version="1.7")
    return result.getvalue()
