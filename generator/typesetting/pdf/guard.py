"""The fit guard. WeasyPrint says nothing when text overflows, collides or is dropped."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.common.problems import Severity
from generator.typesetting.pdf.boxes import LayoutBox, area, children, classes, is_a
from generator.typesetting.pdf.glyphs import cause_and_fix
from generator.typesetting.pdf.origins import Origins
from generator.typesetting.pdf.plate import Finding

# In CSS pixels.
_ACROSS, _DOWN = 1.0, 3.0
_UNPRINTED = frozenset({"head", "style", "script", "template", "{http://www.w3.org/2000/svg}svg"})


class _Edges(NamedTuple):
    left: float
    right: float
    bottom: float


@dataclass(frozen=True)
class _Room:
    """Content should keep within `frame`, and is cut off past `visible`."""

    frame: _Edges
    visible: _Edges
    bleeds: bool = False
    """Here a picture is meant to run off the page. Words never are."""


class _Ink(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float
    line: int
    box: LayoutBox


class Guard:
    """`pages` has all the boxes of each page, starting with the page's own."""

    def __init__(self, pages: Sequence[Sequence[LayoutBox]], origins: Origins) -> None:
        self._pages, self._origins = pages, origins
        self._letters: Counter[Element] = Counter()
        self._first_box: dict[Element, tuple[int, LayoutBox]] = {}
        for number, boxes in enumerate(pages):
            for box in boxes:
                if box.element not in self._first_box:
                    self._first_box[box.element] = number, box
                if is_a(box, "TextBox") and not _is_generated(box):
                    self._letters[box.element] += _count_letters(box.text)

    def faults(self, missing_glyphs: Mapping[Element, list[str]]) -> list[Finding]:
        found = list(self._lost(self._origins.root))
        for element, letters in missing_glyphs.items():
            found.append(self._problem(element, *cause_and_fix(letters), "warning"))
        for number, boxes in enumerate(self._pages):
            found += self._misfits(boxes[0], number)
        return found

    def cited(self) -> dict[str, Finding]:
        """Each id that is linked to, with the fault to report if it turns out to be on no page."""
        cited: dict[str, Finding] = {}
        for element in self._origins.root.iter("a"):
            target = element.get("href", "")
            if target.startswith("#") and target[1:] not in cited:
                cause = f"{target} is on no page."
                cited[target[1:]] = self._problem(element, cause, "Correct the reference.")
        return cited

    def _problem(
        self, element: Element, cause: str, fix: str, severity: Severity = "error"
    ) -> Finding:
        """It is placed at the first box of the element, or of the nearest one around it."""
        source = self._origins.source(element)
        for page, box in filter(None, map(self._first_box.get, self._origins.lineage(element))):
            return Finding(source, page, cause, fix, severity, area(box))
        return Finding(source, None, cause, fix, severity)

    def _misfit(
        self, box: LayoutBox, page: int, cause: str, fix: str, severity: Severity = "error"
    ) -> Finding:
        return Finding(self._origins.source(box.element), page, cause, fix, severity, area(box))

    def _lost(self, element: Element) -> Iterator[Finding]:
        if element.tag in _UNPRINTED or not isinstance(element.tag, str):
            return
        text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if _count_letters(text) > self._letters[element]:
            fix = "Split the block, or remove the style that hides it."
            yield self._problem(element, f"{_quoted(text)} does not reach the page whole.", fix)
        if element.tag == "img" and element not in self._first_box:
            yield self._problem(element, "A picture does not reach the page.", "Check its file.")
        for child in element:
            yield from self._lost(child)

    def _misfits(self, page: LayoutBox, number: int) -> Iterator[Finding]:
        paper = _Edges(0, page.margin_width(), page.margin_height())
        text_area = paper._replace(bottom=page.content_box_y() + page.height)
        inks: list[_Ink] = []
        pending = [
            (child, _Room(paper if is_a(child, "MarginBox") else text_area, paper))
            for child in children(page)
        ]
        while pending:
            box, room = pending.pop()
            if box.style["transform"] and not is_a(box, "InlineBox"):
                continue
            if box.style["position"] in ("absolute", "fixed"):
                room = replace(room, frame=room.visible)
            if not is_a(box, "TextBox", "LineBox") and "bleeds" in classes(box):
                room = _Room(paper, paper, bleeds=True)
            if is_a(box, "LineBox"):
                inks += _inks(box)
            if is_a(box, "TextBox", "TableBox") or (is_a(box, "ReplacedBox") and not room.bleeds):
                yield from self._overflow(box, room, number)
            if not is_a(box, "InlineBox", "LineBox", "TextBox"):
                room = _within(box, room)
            pending += [(child, room) for child in reversed(children(box))]
        for first, second in _collisions(inks):
            cause = f"{_quoted(first.text)} is printed over {_quoted(second.text)}."
            fix = "Shorten one of them, or give them more room."
            yield self._misfit(first, number, cause, fix)

    def _overflow(self, box: LayoutBox, room: _Room, page: int) -> Iterator[Finding]:
        edges, what = _edges(box), "A table" if is_a(box, "TableBox") else "A picture"
        if is_a(box, "TextBox"):
            if not box.text.strip():
                return
            edges, what = edges._replace(bottom=box.position_y + box.baseline), _quoted(box.text)
        if _exceeds(edges, room.visible):
            yield self._misfit(box, page, f"{what} is cut off.", "Make it smaller.")
        elif _exceeds(edges, room.frame):
            cause, fix = f"{what} overflows its place.", "Shorten it, or give it more room."
            yield self._misfit(box, page, cause, fix, "warning")


def _is_generated(box: LayoutBox) -> bool:
    """By a style, as a bullet is. A drop cap is the element's own text."""
    return "::" in (box.element_tag or "").replace("::first-", "")


def _count_letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return f'"{words[:40]}{"…" if len(words) > 40 else ""}"'


def _edges(box: LayoutBox) -> _Edges:
    left, top = box.border_box_x(), box.border_box_y()
    return _Edges(left, left + box.border_width(), top + box.border_height())


def _exceeds(edges: _Edges, limit: _Edges) -> bool:
    is_wider = edges.left < limit.left - _ACROSS or edges.right > limit.right + _ACROSS
    return is_wider or edges.bottom > limit.bottom + _DOWN


def _within(box: LayoutBox, room: _Room) -> _Room:
    if not is_a(box, "BlockContainerBox", "FlexContainerBox", "GridContainerBox"):
        return room
    edges = _edges(box)
    has_height = box.style["height"] != "auto" or box.style["max_height"].value != float("inf")
    frame = _Edges(
        max(edges.left, room.frame.left),
        min(edges.right, room.frame.right),
        min(edges.bottom, room.frame.bottom) if has_height else room.frame.bottom,
    )
    visible = room.visible if box.style["overflow"] == "visible" else frame
    return _Room(frame, visible, room.bleeds)


def _inks(line: LayoutBox) -> Iterator[_Ink]:
    pending = children(line)
    while pending:
        box = pending.pop()
        if is_a(box, "InlineBox"):
            pending += children(box)
        elif is_a(box, "TextBox") and box.text.strip():
            baseline = box.position_y + box.baseline
            top = baseline - 0.65 * box.style["font_size"]
            yield _Ink(top, baseline, box.position_x, box.position_x + box.width, id(line), box)


def _collisions(inks: list[_Ink]) -> Iterator[tuple[LayoutBox, LayoutBox]]:
    above: list[_Ink] = []
    for ink in sorted(inks, key=lambda each: each.top):
        above = [other for other in above if other.bottom - ink.top > _ACROSS]
        for other in above:
            overlap = min(ink.right, other.right) - max(ink.left, other.left)
            if overlap > _ACROSS and other.line != ink.line:
                yield ink.box, other.box
        above.append(ink)
