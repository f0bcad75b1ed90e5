"""One part of a document, laid out, checked by the fit guard, and drawn."""

import logging
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

from generator.common.memory import collector_paused
from generator.typesetting.pdf import (
    continued,
    engine,
    facing,
    glyphs,
    resources,
    stylesheets,
    text_memory,
)
from generator.typesetting.pdf.boxes import LayoutBox, descendants, marked_boxes
from generator.typesetting.pdf.guard import Guard
from generator.typesetting.pdf.origins import Origins, origin_place
from generator.typesetting.pdf.painting import painted, spot
from generator.typesetting.pdf.parts import AFTER, BEFORE, Part
from generator.typesetting.pdf.placeholders import UNNUMBERED, OpenLines, placeholders
from generator.typesetting.pdf.plate import OTHER_SIDE, Finding, Plate, PlatePage, Spot
from generator.typesetting.pdf.resolution import printed_pictures

_PAGE_BREAKS = ("page", "always", "left", "right", "recto", "verso")


def lay_out(
    part: Part, fonts: Mapping[str, bytes], covered: Collection[str], tagged: bool, write: bool
) -> Plate:
    """`covered` is every letter that `fonts` have. Without `write`, nothing is drawn."""
    library = engine.weasyprint()
    with stylesheets.recorded() as logged, collector_paused():
        plate = _plate(library, part, fonts, covered, tagged, write)
    stylesheets.forget_unless_replayed(logged)
    return replace(plate, findings=[*plate.findings, *map(_finding, logged)])


def _plate(
    library: Any,
    part: Part,
    fonts: Mapping[str, bytes],
    covered: Collection[str],
    tagged: bool,
    write: bool,
) -> Plate:
    source = library.HTML(string=part.html, url_fetcher=_fetcher(library, fonts))
    root = source.etree_element
    missing = glyphs.replace_missing(root.find("body"), covered)
    for element in placeholders(root):
        element.text = (element.text or "").rjust(part.digits, "0")
    opening = _set_in_place(root, part)
    store = stylesheets.font_store(library, part.html)
    text_memory.forget_if_full(store)
    document = source.render(font_config=store)
    if opening is not None:
        if not _starts_a_page(opening, document):
            return Plate(runs_on=True)
        del document.pages[0]
    if root.find(f".//*[@{AFTER}]") is not None:
        del document.pages[-1]
    pages = [descendants(page._page_box) for page in document.pages]
    guard = Guard(pages, origins := Origins(root))
    strings = [dict(_strings(boxes)) for boxes in pages]
    plate = Plate(
        pages=[PlatePage("", "", _files(boxes)) for boxes in pages],
        next_side=OTHER_SIDE[pages[-1][0].page_type.side],
        strings={name: text for page in strings for name, text in page.items()},
        opening_strings=list(strings[0]),
        anchors=dict(reversed(list(_anchors(document)))),
        cited=guard.cited(),
        digits={each.attrib["data-page"]: len(each.text or "") for each in placeholders(root)},
        boxes=marked_boxes(pages) if "data-box" in part.html else [],
        pictures=list(printed_pictures(library, pages, origins)),
        findings=guard.faults(missing),
    )
    if not write:
        return plate
    if "data-continued" in part.html:
        continued.drop_first(pages)
    twins = facing.twins(pages)
    both_sides = [[*boxes, *descendants(boxes[0].twin)] for boxes in pages] if twins else pages
    lines = OpenLines(library, root, both_sides)
    return painted(plate, library, document, twins, lines, fonts, tagged)


def _set_in_place(root: Element, part: Part) -> Element | None:
    """Tell a part what precedes it. Returns its own first element, unless it opens the document."""
    around = root.find(f".//*[@{BEFORE}]/..")
    if around is None:
        if root.find(f".//*[@{AFTER}]") is not None:
            _add_style(root, UNNUMBERED)  # The count of pages is not known.
        return None
    stand_in, opening = [each for each in around if isinstance(each.tag, str)][:2]
    _add_style(root, UNNUMBERED)
    if part.side:
        _add_style(root, f"break-before:{OTHER_SIDE[part.side]}!important;{facing.EITHER_SIDE}")
    if part.strings:
        values = (f"{name} attr(data-{number})" for number, (name, _) in enumerate(part.strings))
        _add_style(stand_in, f"string-set:{','.join(values)}")
        stand_in.attrib |= {f"data-{n}": text for n, (_, text) in enumerate(part.strings)}
    return opening


def _starts_a_page(element: Element, document: Any) -> bool:
    """Whether a page break is forced before it, or before what it starts with."""
    boxes = (box for page in document.pages for box in descendants(page._page_box))
    box = next((box for box in boxes if box.element is element), None)
    while box is not None and box.style["break_before"] not in _PAGE_BREAKS:
        box = box.children[0] if box.children else None
    return box is not None


def _add_style(element: Element, declaration: str) -> None:
    element.set("style", f"{element.get('style', '')};{declaration}")


def _strings(boxes: Sequence[LayoutBox]) -> Iterator[tuple[str, str]]:
    return (pair for box in boxes if box.string_set for pair in box.string_set)


def _files(boxes: Sequence[LayoutBox]) -> list[str]:
    elements = {box.element for box in boxes} - {None}
    sources = {element.get("data-source", "") for element in elements}
    return sorted({origin_place(source).file for source in sources} - {""})


def _anchors(document: Any) -> Iterator[tuple[str, Spot]]:
    for number, page in enumerate(document.pages):
        for id_, (x, y, _, _) in page.anchors.items():
            yield id_, spot(page, number, x, y)


def _finding(record: logging.LogRecord) -> Finding:
    message = re.sub(r"(data:[^,\s]*),[^\s'\"]*", r"\1", record.getMessage())[:300]
    cause = message.rstrip(".") + "."
    if message.startswith("Failed to load image"):
        return Finding("", None, cause, "Check the picture.")
    return Finding("", None, cause, "Check custom.css and own templates.", "warning")


def _fetcher(library: Any, fonts: Mapping[str, bytes]) -> Any:
    class Fetcher(library.urls.URLFetcher):  # type: ignore[misc]
        def __init__(self) -> None:
            # The base class would set up the network, which nothing here may reach.
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            data, media_type = resources.load(url, fonts)
            return library.urls.URLFetcherResponse(url, data, {"Content-Type": media_type})

    return Fetcher()
