"""Drawing the lines that hold page numbers with holes, which `page_numbers` fills."""

import copy
import re
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from generator.typesetting.pdf.boxes import LayoutBox, is_a
from generator.typesetting.pdf.page_numbers import (
    LAST_PAGE,
    NUMBER,
    SPACE,
    THIS_PAGE,
    Figures,
    OpenLine,
    Run,
    RunRange,
    frame_hole,
    text_hole,
)

# On the root, this says that the number of the first page is not known.
UNNUMBERED = "--unnumbered:1"
_COUNTERS = {"page": THIS_PAGE, "pages": LAST_PAGE}
_ANCHORS = {"right": 1, "end": 1, "center": 0.5}
_SIDES = ("top", "right", "bottom", "left")


def placeholders(root: Element) -> list[Element]:
    return [element for element in root.iter() if "data-page" in element.attrib]


def install(library: Any) -> None:
    build, draw = library.formatting_structure.build, library.draw
    content_boxes, draw_inline, draw_text = (
        build.compute_content_list,
        draw.draw_inline_level,
        draw.draw_text,
    )

    def compute_content_list(items: Any, parent: LayoutBox, *more: Any, **options: Any) -> Any:
        """In a margin, `counter(page)` becomes a placeholder."""
        if not is_a(parent, "MarginBox"):
            return content_boxes(items, parent, *more, **options)
        boxes = []
        for kind, value in items:
            target = _COUNTERS.get(value[0]) if kind == "counter()" else None
            if target and parent.style["__unnumbered"]:
                (folio,) = content_boxes([("string", "00")], parent, *more, **options)
                folio.page_of = target
                boxes.append(folio)
                continue
            for box in content_boxes([(kind, value)], parent, *more, **options) or ():
                if boxes and _is_plain_text(box) and _is_plain_text(boxes[-1]):
                    boxes[-1].text += box.text
                else:
                    boxes.append(box)
        return boxes

    def draw_inline_level(stream: Any, page: LayoutBox, box: LayoutBox, *more: Any) -> None:
        placed = vars(box).get("box", box)  # An inline block comes in a stacking context.
        if "span_of_line" not in vars(placed):
            draw_inline(stream, page, box, *more)
            return
        frame, words = _frame_and_words(box) if is_a(box, "InlineBox") else (box, None)
        if frame is not None:
            with stream.stacked():
                x, width = placed.border_box_x(), placed.border_width()
                stream.stream.append(frame_hole(placed.span_of_line, x, width))
                draw_inline(stream, page, frame, *more)
        if words is not None:
            draw_inline(stream, page, words, *more)

    def draw_open_text(stream: Any, box: LayoutBox, *more: Any) -> None:
        if "open_lines" not in vars(box):
            draw_text(stream, box, *more)
            return
        with stream.stacked():
            start = len(stream.stream)
            draw_text(stream, box, *more)
            box.open_lines.keep_drawing(stream, box, stream.stream[start:])
            stream.stream[start:] = [text_hole(box.span_of_line)]

    build.compute_content_list = compute_content_list
    draw.draw_inline_level, draw.draw_text = draw_inline_level, draw_open_text


def _is_plain_text(box: LayoutBox) -> bool:
    return is_a(box, "TextBox") and "page_of" not in vars(box)


def _frame_and_words(box: LayoutBox) -> tuple[LayoutBox | None, LayoutBox]:
    """An inline box's background and border, if it has any, and the box without them."""
    borders = [f"border_{side}_width" for side in _SIDES]
    if not box.background and not any(getattr(box, border) for border in borders):
        return None, box
    words = box.copy()
    vars(words).update(dict.fromkeys(borders, 0), background=None)
    return box.copy_with_children([]), words


class OpenLines:
    """The lines of a document that hold placeholders. Their drawings are noted as it is painted."""

    def __init__(self, library: Any, root: Element, pages: Sequence[Sequence[LayoutBox]]) -> None:
        """`pages` has all the boxes of each page."""
        self._library = library
        self.lines: list[OpenLine] = []
        self.figures: list[Figures] = []
        self.lists: list[list[str]] = []
        self._runs: list[list[Run]] = []
        self._figures_by_style: dict[int, int] = {}
        self._listed: dict[Element, tuple[int, int]] = {}
        for listing in root.iterfind(".//*[@data-page-list]"):
            for index, item in enumerate(listing):
                self._listed |= dict.fromkeys(item.iter(), (len(self.lists), index))
            self.lists.append([placeholders(item)[0].attrib["data-page"] for item in listing])
        self._targets = {each: each.attrib["data-page"] for each in placeholders(root)}
        for number, boxes in enumerate(pages):
            for box in boxes:
                if is_a(box, "LineBox") and any(map(self._is_open, _leaves(box))):
                    self._open(box, number)

    def keep_drawing(self, stream: Any, box: LayoutBox, operators: Sequence[Any]) -> None:
        line, index, _ = box.span_of_line
        run = self._runs[line][index]
        written = self._library.pdf.pydyf._to_bytes
        lines = [written(operator).decode() for operator in operators]
        shown = [number for number, text in enumerate(lines) if text.endswith("] TJ")]
        if run.target:
            run = run._replace(figures=self._figures_of(stream, box))
        for number in shown:
            if run.target:
                lines[number] = f"[{NUMBER}] TJ" if number == shown[0] else ""
            elif run.spaces:
                lines[number] = _with_spaces_marked(lines[number], _font(stream, lines[:number]))
        self._runs[line][index] = run._replace(drawing="\n".join(lines))

    def _target(self, box: LayoutBox) -> str:
        if not is_a(box, "TextBox") or "::" in (box.element_tag or ""):
            return ""
        target: str = vars(box).get("page_of") or self._targets.get(box.element, "")
        return target

    def _is_open(self, box: LayoutBox) -> bool:
        return box.element in self._listed or bool(self._target(box))

    def _open(self, line: LayoutBox, page: int) -> None:
        runs: list[Run] = []
        for child in line.children:
            self._add(child, runs)
        texts = (box for box in _leaves(line) if is_a(box, "TextBox"))
        is_justified = any(box.justification_spacing for box in texts)
        anchor = _ANCHORS.get(line.style["text_align_all"], 0)
        self.lines.append(OpenLine(page, is_justified, anchor, runs))
        self._runs.append(runs)

    def _add(self, box: LayoutBox, runs: list[Run]) -> None:
        if not box.is_in_normal_flow():
            return
        start, listed = len(runs), self._listed.get(box.element, ())
        if is_a(box, "InlineBox"):
            for child in box.children:
                self._add(child, runs)
        elif is_a(box, "TextBox"):
            box.open_lines, size = self, box.style["font_size"] or 1
            spaces = box.text.count(" ") + box.text.count("\u00a0")
            # Without its drawing, such as under `visibility: hidden`, a number has no digits.
            target = self._target(box) if box.style["visibility"] == "visible" else ""
            runs.append(Run(box.width, spaces, size, target, listed=listed))
        else:
            runs.append(Run(box.margin_width(), listed=listed))
        box.span_of_line = RunRange(len(self.lines), start, len(runs))

    def _figures_of(self, stream: Any, box: LayoutBox) -> int:
        """Drawing each digit once also puts it into the font."""
        if id(box.style) not in self._figures_by_style:
            self._figures_by_style[id(box.style)] = len(self.figures)
            self.figures.append({each: self._digit(stream, box, each) for each in "0123456789?"})
        return self._figures_by_style[id(box.style)]

    def _digit(self, stream: Any, box: LayoutBox, digit: str) -> tuple[str, float]:
        library, scratch, sample = self._library, stream.clone(), box.copy()
        sample.pango_layout = layout = copy.copy(box.pango_layout)
        sample.text = layout.text = digit
        layout.reactivate(box.style)
        width, _ = library.text.line_break.line_size(layout.get_first_line()[0], box.style)
        library.draw.text.draw_first_line(scratch, sample, "clip", "none", library.matrix.Matrix())
        *before, shown = (each.decode() for each in scratch.stream)
        glyph = re.findall(r"<(\w+)>", shown)[0]
        kerning = (
            _font(stream, before).widths[int(glyph, 16)] - 1000 * width / box.style["font_size"]
        )
        return f"<{glyph}>{kerning:.1f}", width


def _leaves(box: LayoutBox) -> Iterator[LayoutBox]:
    for child in box.children:
        if is_a(child, "InlineBox"):
            yield from _leaves(child)
        elif child.is_in_normal_flow():
            yield child


def _font(stream: Any, operators: Sequence[str]) -> Any:
    """The one that these operators choose last."""
    name = next(each for each in reversed(operators) if each.endswith(" Tf")).split()[0]
    return next(font for font in stream._fonts.values() if f"/{font.hash}" == name)


def _with_spaces_marked(shown: str, font: Any) -> str:
    def marked(string: re.Match[str]) -> str:
        glyphs = re.findall("....", string[0])
        is_space = (font.to_unicode.get(int(glyph, 16)) in (" ", "\u00a0") for glyph in glyphs)
        return "".join(g + SPACE * space for g, space in zip(glyphs, is_space, strict=True))

    return re.sub(r"(?<=<)(?:\w{4})+(?=>)", marked, shown)
