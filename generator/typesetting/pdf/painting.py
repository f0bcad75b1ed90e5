"""Laid-out pages as a plate's objects. WeasyPrint paints them, and `joining` does the rest."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

from generator.common.files import digest
from generator.typesetting.pdf.boxes import POINTS_PER_PIXEL, LayoutBox, descendants, is_a
from generator.typesetting.pdf.facing import TEXT_BLOCK_EDGE
from generator.typesetting.pdf.file import text_string
from generator.typesetting.pdf.font_objects import subset_tag
from generator.typesetting.pdf.placeholders import OpenLines
from generator.typesetting.pdf.plate import (
    REFERENCE,
    Bookmark,
    FontUse,
    OtherSide,
    PdfLink,
    PdfObject,
    Plate,
    Spot,
)
from generator.typesetting.pdf.tags import Tagger

_PAGE_KEYS = ("MediaBox", "TrimBox", "BleedBox", "Contents", "Resources")
_PATTERN = re.compile(rb"/(p\d+) (?:scn|SCN)")


def install(library: Any) -> None:
    embed = library.pdf.build_fonts_dictionary

    def embed_unshared(pdf: Any, fonts: Any, compress: bool, subset: bool, options: Any) -> Any:
        own = {key: f for key, f in fonts.items() if not _shared_url(f, options["known_fonts"])}
        for font in own.values():
            # Each plate has another subset, and no two of those may have the same name.
            font.name = b"/%b%b" % (subset_tag(font.to_unicode).encode(), font.name[7:])
        pdf.font_list = embed(pdf, own, compress, subset, options)
        return pdf.font_list

    library.pdf.build_fonts_dictionary = embed_unshared


def _shared_url(font: Any, known: Mapping[str, bytes]) -> str:
    """A plain font of the game's is embedded once for all plates, if there is a way to cut it."""
    is_plain = not (font.bitmap or font.png or font.svg or font.colr or font.missing)
    if not is_plain or "fvar" in font.tables or not find_spec("uharfbuzz"):
        return ""
    return next((url for url, data in known.items() if data == font.file_content), "")


def spot(page: Any, number: int, x: float, y: float) -> Spot:
    return Spot(
        number, round(x * POINTS_PER_PIXEL, 3), round((page.height - y) * POINTS_PER_PIXEL, 3)
    )


def painted(
    plate: Plate,
    library: Any,
    document: Any,
    twins: Sequence[LayoutBox],
    lines: OpenLines,
    fonts: Mapping[str, bytes],
    tagged: bool,
) -> Plate:
    """`plate` with all that a PDF needs of `document`, whose pages are spent by this."""
    links, bookmarks = _links(document), list(_bookmarks(document))
    count = len(document.pages)
    document.pages += map(library.document.Page, twins)
    for page in document.pages:
        page.links, page.bookmarks, page.anchors = [], [], {}
        for margin in (box for box in page._page_box.children if is_a(box, "MarginBox")):
            for box in descendants(margin):
                box.is_in_margin = True
    variant = {"pdf_variant": "pdf/ua-1", "pdf_version": "1.7"} if tagged else {}
    options = library.DEFAULT_OPTIONS | variant | {"known_fonts": fonts}
    pdf = library.pdf.generate_pdf(document, None, 1, **options)
    pydyf, pages = library.pdf.pydyf, [_object(pdf, each) for each in pdf.page_references]
    entries = [_entries(pydyf, page, _PAGE_KEYS) for page in pages]
    catalog = _entries(pydyf, pdf.catalog, ["Metadata"])
    if language := document.metadata.lang:
        catalog += f"/Lang{text_string(language)}"
    objects = _reachable(pydyf, pdf, " ".join([*entries, catalog]))
    tagger = Tagger({box: index for index, box in enumerate(links)})
    for page, written in zip(document.pages[:count], pages, strict=False) if tagged else ():
        tagger.add_page(page._page_box, _object(pdf, written["Contents"])._tags)
    contents = [page["Contents"].split()[0].decode() for page in pages]
    patterns = _object(pdf, pages[0]["Resources"])["Pattern"]
    other_sides = []
    for number, twin in enumerate(twins):
        shift = twin.content_box_x() - document.pages[number]._page_box.content_box_x()
        text = _lend_text(objects, contents[number], contents[count + number], shift)
        used = [patterns[name.decode()].split()[0].decode() for name in _PATTERN.findall(text)]
        other_sides.append(OtherSide(entries[count + number], shift * POINTS_PER_PIXEL, used))
    drawings = [objects[number].data or b"" for number in contents[:count]]
    for line in lines.lines:
        drawings[line.page] += "".join(run.drawing for run in line.runs).encode()
    information = (f"/{key}{text_string(value.string)}" for key, value in pdf.info.items())
    return replace(
        plate,
        pages=[
            page._replace(entries=own, look=digest(drawing)[:16])
            for page, own, drawing in zip(plate.pages, entries[:count], drawings, strict=True)
        ],
        other_sides=other_sides,
        bookmarks=bookmarks,
        links=[
            link._replace(tag=tagger.tag_of_link.get(index))
            for index, link in enumerate(links.values())
        ],
        lines=lines.lines,
        figures=lines.figures,
        lists=lines.lists,
        tags=tagger.written(),
        objects=objects,
        fonts=list(_shared_fonts(document, fonts)),
        font_list=str(pdf.font_list.number),
        information="".join(information),
        catalog=catalog,
    )


def _lend_text(objects: dict[str, PdfObject], page: str, twin: str, shift: float) -> bytes:
    """Draw a page's text block into its twin, `shift` pixels to the right. Returns that block."""
    (_, text, _), (before, _, after) = (
        zlib.decompress(objects[number].data or b"").split(TEXT_BLOCK_EDGE)
        for number in (page, twin)
    )
    drawing = b"%bq 1 0 0 1 %f 0 cm%bQ%b" % (before, shift, text, after)
    objects[twin] = objects[twin]._replace(data=zlib.compress(drawing, 1))
    return text


def _links(document: Any) -> dict[LayoutBox, PdfLink]:
    """Each element within a link would get an annotation of its own, so only the link's is kept."""
    links = {}
    for number, page in enumerate(document.pages):
        inner: set[LayoutBox] = set()
        for kind, target, (left, top, right, bottom), box in page.links:
            if kind != "attachment" and box.element_tag == "a" and box not in inner:
                inner.update(descendants(box))
                corners = *spot(page, number, left, bottom)[1:], *spot(page, number, right, top)[1:]
                span = vars(box).get("span_of_line")
                links[vars(box).get("_box", box)] = PdfLink(
                    number, target, kind == "internal", corners, span, None
                )
    return links


def _bookmarks(document: Any) -> Iterator[Bookmark]:
    for number, page in enumerate(document.pages):
        for level, title, (x, y), state in page.bookmarks:
            yield Bookmark(level, title, spot(page, number, x, y), state == "closed")


def _shared_fonts(document: Any, known: Mapping[str, bytes]) -> Iterator[FontUse]:
    for font in document.fonts.values():
        if url := _shared_url(font, known):
            glyphs = [(glyph, font.widths[glyph], text) for glyph, text in font.to_unicode.items()]
            name = re.sub(r"[^\w-]", "", font.name.partition(b"+")[2].decode(), flags=re.ASCII)
            yield FontUse(font.hash, name, url, glyphs)


def _object(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def _entries(pydyf: Any, dictionary: Mapping[str, Any], keys: Sequence[str]) -> str:
    chosen = pydyf.Dictionary({key: dictionary[key] for key in keys if key in dictionary})
    return str(chosen.data[2:-2].decode("latin-1"))


def _reachable(pydyf: Any, pdf: Any, text: str) -> dict[str, PdfObject]:
    """The objects that `text` refers to, and those that they do."""
    found: dict[str, PdfObject] = {}
    pending = REFERENCE.findall(text)
    while pending:
        if (number := pending.pop()) not in found:
            found[number] = _written(pydyf, pdf.objects[int(number)])
            pending += REFERENCE.findall(found[number].body)
    return found


def _written(pydyf: Any, object_: Any) -> PdfObject:
    if not isinstance(object_, pydyf.Stream):
        return PdfObject(object_.data.decode("latin-1"))
    if hasattr(object_, "page_rectangle"):  # It is a drawing, and not a picture or a font.
        drawing = b"\n".join(map(pydyf._to_bytes, object_.stream))
        entries = _entries(pydyf, object_.extra, list(object_.extra))
        return PdfObject(entries, zlib.compress(drawing, 1), has_holes=True)
    dictionary, _, data = object_.data.partition(b"\nstream\n")
    return PdfObject(dictionary.decode("latin-1"), data.removesuffix(b"\nendstream"))
