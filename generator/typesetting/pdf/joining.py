"""Plates joined into one PDF, with its page numbers, links, bookmarks, tags and fonts."""

import re
import zlib
from collections.abc import Mapping, Sequence

from generator.typesetting.pdf.file import PdfFile, references, stream, text_string
from generator.typesetting.pdf.font_objects import embed_font, subset_tag, with_only
from generator.typesetting.pdf.navigation import destinations, link_annotation, outline
from generator.typesetting.pdf.page_numbers import PageNumbers
from generator.typesetting.pdf.pagination import Pagination
from generator.typesetting.pdf.plate import REFERENCE, FontUse, Plate
from generator.typesetting.pdf.tags import LINK_OBJECT

_LINK_OBJECT = re.compile(LINK_OBJECT.replace("%d", r"\d+"))


def joined_pdf(book: Pagination, fonts: Mapping[str, bytes], tagged: bool) -> bytes:
    return _Joiner(book, fonts, tagged).finish()


class _Joiner:
    def __init__(self, book: Pagination, fonts: Mapping[str, bytes], tagged: bool) -> None:
        self._book, self._tagged = book, tagged
        self._file = file = PdfFile(is_packed=True)
        self._page_tree = file.reserve()
        self._pages = [file.reserve() for _ in range(book.page_count)]
        self._document_tag = file.reserve() if tagged else 0
        self._top_tags: list[int] = []
        # The tags of each page's marked content, and then that of each link.
        self._owners = [0] * book.page_count
        self._fonts = _embedded(file, [use for plate in book.plates for use in plate.fonts], fonts)
        self._written: dict[str | bytes, int] = {}
        self._catalog = ""

    def finish(self) -> bytes:
        file, book, pages = self._file, self._book, self._pages
        for plate, start in zip(book.plates, book.starts, strict=True):
            self._add(plate, start)
        file.add(f"<</Type/Pages/Kids{references(pages)}/Count {len(pages)}>>", self._page_tree)
        catalog = [
            f"/Type/Catalog/Pages {self._page_tree} 0 R{self._catalog}",
            destinations(file, book.spots, pages),
            outline(file, book.bookmarks(), pages),
            self._structure() if self._tagged else "",
        ]
        return file.finish(f"<<{''.join(catalog)}>>", f"<<{book.plates[0].information}>>")

    def _add(self, plate: Plate, start: int) -> None:
        file, pages = self._file, self._pages[start : start + len(plate.pages)]
        numbers = self._book.numbers(plate, start)
        annotations = [file.reserve() for _ in plate.links]
        bodies, tags = self._tags(plate, pages, annotations) if self._tagged else ([], [])
        on_page: list[list[int]] = [[] for _ in pages]
        for link, number in zip(plate.links, annotations, strict=True):
            moved = numbers.moved(link.span) if link.span else (0, 0)
            if moved is None or (link.is_internal and link.target not in self._book.spots):
                if link.tag is not None:
                    bare = _LINK_OBJECT.sub("", bodies[link.tag])
                    bodies[link.tag] = bare.replace("/S/Link", "/S/Span")
                continue
            owner = "" if link.tag is None else f"/StructParent {len(self._owners)}"
            if link.tag is not None:
                self._owners.append(tags[link.tag])
            on_page[link.page].append(file.add(link_annotation(link, moved, owner), number))
        for body, number in zip(bodies, tags, strict=True):
            file.add(body, number)
        self._top_tags += [tags[index] for index in plate.tags.tops]
        placed: dict[str, int] = {}
        for index, page in enumerate(plate.pages):
            entries = self._relocated(page.entries, plate, numbers, placed)
            if on_page[index]:
                entries += f"/Annots{references(on_page[index])}"
            if self._tagged:
                entries += f"/Tabs/S/StructParents {start + index}"
                self._owners[start + index] = tags[plate.tags.by_page[index]]
            file.add(f"<</Type/Page/Parent {self._page_tree} 0 R{entries}>>", pages[index])
        if not start:
            self._catalog = self._relocated(plate.catalog, plate, numbers, placed)

    def _tags(
        self, plate: Plate, pages: Sequence[int], annotations: Sequence[int]
    ) -> tuple[list[str], list[int]]:
        """The objects of a plate's structure, and their numbers."""
        own = [self._file.reserve() for _ in range(plate.tags.bodies.count("\n") + 1)]
        numbers = [self._document_tag, *pages, *annotations, *own]
        bodies = plate.tags.bodies % tuple(map(numbers.__getitem__, plate.tags.references))
        return bodies.split("\n"), own

    def _relocated(
        self, text: str, plate: Plate, numbers: PageNumbers, placed: dict[str, int]
    ) -> str:
        """`text` as it refers to a plate's objects in the file. `placed` has those that are in."""

        def reference(found: re.Match[str]) -> str:
            if (local := found[1]) not in placed:
                body, data, has_holes = plate.objects[local]
                whole: str | bytes
                whole = body = self._relocated(body, plate, numbers, placed)
                if local == plate.font_list:
                    shared = "".join(
                        f"/{use.key} {self._fonts[use.key]} 0 R" for use in plate.fonts
                    )
                    whole = f"{body[:-2]}{shared}>>"
                elif data is not None and has_holes:
                    whole = stream(numbers.filled(zlib.decompress(data)), body)
                elif data is not None:
                    whole = b"%b\nstream\n%b\nendstream" % (body.encode("latin-1"), data)
                # A picture that many plates have, such as the pages' background, is stored once.
                if whole not in self._written:
                    self._written[whole] = self._file.add(whole)
                placed[local] = self._written[whole]
            return f"{placed[local]} 0 R"

        return REFERENCE.sub(reference, text)

    def _structure(self) -> str:
        file, root = self._file, self._file.reserve()
        kids = references(self._top_tags)
        file.add(f"<</Type/StructElem/S/Document/P {root} 0 R/K{kids}>>", self._document_tag)
        owners = " ".join(f"{key} {number} 0 R" for key, number in enumerate(self._owners))
        entries = (
            f"/K[{self._document_tag} 0 R]/ParentTree {file.add(f'<</Nums[{owners}]>>')} 0 R"
            f"/ParentTreeNextKey {len(self._owners)}"
        )
        file.add(f"<</Type/StructTreeRoot{entries}>>", root)
        language = "" if "/Lang" in self._catalog else f"/Lang{text_string('')}"
        return (
            f"/StructTreeRoot {root} 0 R/MarkInfo<</Marked true>>{language}"
            "/ViewerPreferences<</DisplayDocTitle true>>"
        )


def _embedded(file: PdfFile, uses: Sequence[FontUse], fonts: Mapping[str, bytes]) -> dict[str, int]:
    """The object of each font by its key, with the glyphs that any plate uses."""
    merged: dict[str, dict[int, tuple[float, str]]] = {}
    for use in uses:
        glyphs = merged.setdefault(use.key, {})
        for glyph, width, text in use.glyphs:
            # The two spaces share a glyph, which is to be read back as the plain one.
            if glyph not in glyphs or text == " ":
                glyphs[glyph] = width, text
    numbers = {}
    for key, use in {use.key: use for use in uses}.items():
        name, data = f"{subset_tag(merged[key])}+{use.name}", with_only(fonts[use.url], merged[key])
        numbers[key] = embed_font(file, name, data, merged[key])
    return numbers
