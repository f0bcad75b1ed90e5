"""Page references, filled in after the one layout pass.

CSS's `target-counter` would lay out every page three times. Instead each reference is set as
placeholder digits, `<span data-page="ID">00</span>`, which are then replaced in the layout tree.
Within a `data-page-list` element, a number that repeats the one before is removed, with its comma.
"""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from generator.typesetting.pdf.boxes import LayoutBox, children, descendants, is_a


def placeholders(root: Element) -> list[Element]:
    return [element for element in root.iter() if "data-page" in element.attrib]


def fill_in(root: Element, pages: list[LayoutBox], anchors: Mapping[str, int]) -> None:
    numbers = {each: str(anchors.get(each.attrib["data-page"], "?")) for each in placeholders(root)}
    repeats = _repeats(root, numbers)
    for page in pages:
        for line in [box for box in descendants(page) if is_a(box, "LineBox")]:
            if any(box.element in numbers or box.element in repeats for box in descendants(line)):
                _reset(line, numbers, repeats)


def _repeats(root: Element, numbers: Mapping[Element, str]) -> set[Element]:
    repeats = set()
    for listing in root.iterfind(".//*[@data-page-list]"):
        seen = set()
        for item in listing:
            number = numbers[placeholders(item)[0]]
            if number in seen:
                repeats.add(item)
            seen.add(number)
    return repeats


def _reset(line: LayoutBox, numbers: Mapping[Element, str], repeats: set[Element]) -> None:
    texts = _texts(line)
    was_justified = any(box.justification_spacing for box in texts)
    freed = -_close_up(line, numbers, repeats, 0, 0)
    spaces = sum(_spaces(box.text) for box in texts)
    if was_justified and spaces:
        _close_up(line, {}, set(), freed / spaces, 0)
    elif line.style["text_align_all"] in ("right", "end"):
        _close_up(line, {}, set(), 0, freed)


def _texts(box: LayoutBox) -> list[LayoutBox]:
    if is_a(box, "LineBox", "InlineBox"):
        return [text for child in children(box) for text in _texts(child)]
    return [box] if is_a(box, "TextBox") else []


def _spaces(text: str) -> int:
    return text.count(" ") + text.count("\u00a0")


def _close_up(
    box: LayoutBox,
    numbers: Mapping[Element, str],
    repeats: set[Element],
    spacing: float,
    shift: float,
) -> float:
    """Move `box` by `shift` and widen its spaces. Returns the shift for what follows it."""
    if not is_a(box, "TextBox", "LineBox", "InlineBox"):
        box.translate(shift, 0)
        return shift
    box.position_x += shift
    after = shift
    if is_a(box, "TextBox"):
        if box.element in numbers:
            number = numbers[box.element]
            # Placeholders are set in tabular figures.
            after += box.width * (len(number) / len(box.text) - 1)
            box.text = box.pango_layout.text = number
        box.pango_layout.justification_spacing += spacing
        after += spacing * _spaces(box.text)
    else:
        kept = []
        for child in box.children:
            if child.element in repeats:
                after -= child.margin_width()
                continue
            kept.append(child)
            if child.is_in_normal_flow():
                after = _close_up(child, numbers, repeats, spacing, after)
        box.children = kept
    box.width += after - shift
    return after
