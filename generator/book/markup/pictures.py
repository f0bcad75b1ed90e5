"""A picture's size, place and credit, and the text that runs round it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.book.markup.class_names import PLACEMENTS
from generator.book.markup.nodes import ImageNode, Length, Node, PictureNode
from generator.book.markup.own_classes import OwnClasses
from generator.common import limits
from generator.common.problems import Place, Problems
from generator.typesetting.paper import POINTS_PER_MM
from rules.errors import suggest

_POINTS = {"mm": POINTS_PER_MM, "cm": 10 * POINTS_PER_MM, "in": 72, "pt": 1, "px": 0.75, "": 0.75}
_POINTS |= {"мм": _POINTS["mm"], "см": _POINTS["cm"]}
_LENGTH = re.compile(
    rf"([0-9]{{1,6}}(?:[.,][0-9]{{1,9}})?|\.[0-9]{{1,9}}) ?(%|{'|'.join(_POINTS)})"
)
_SETTINGS = ("width", "height", "credit", "align")
# The page decides these sizes.
_IDLE_SIZES = {
    "plate": ("width", "height"),
    **dict.fromkeys(("head", "foot", "opener"), ("width",)),
}
_BLANKS = ("text", "softbreak", "hardbreak")
_RUNS_ROUND = ("paragraph", "bullet_list", "ordered_list")


class PictureReader:
    """`inline` composes the Markdown of a credit."""

    def __init__(
        self, classes: OwnClasses, problems: Problems, inline: Callable[[str, Place], list[Node]]
    ) -> None:
        self._classes, self._problems, self._inline = classes, problems, inline

    def image(self, node: Node) -> ImageNode:
        """`node` has its `data:` URL, and its attributes as they were written."""
        place, settings = node.place, dict(node.settings)
        placement = self._placement(node, settings.get("align", "").lower())
        for name in settings:
            if name not in _SETTINGS or name in _IDLE_SIZES.get(placement, ()):
                self._report_idle(name, placement, place)
        sizes = {
            name: self._length(name, settings[name], place)
            for name in ("width", "height")
            if name in settings and name not in _IDLE_SIZES.get(placement, ())
        }
        return ImageNode(
            "image",
            place,
            node.children,
            id=node.id,
            address=node.address,
            classes=["here"] if "here" in node.classes else [],
            html_classes=self._classes.checked(node, "picture"),
            width=sizes.get("width"),
            height=sizes.get("height"),
            placement=placement,
            is_uncropped="whole" in node.classes,
            credit=self._inline(settings.get("credit", ""), place),
        )

    def report_unplaced(self, image: ImageNode) -> None:
        """Of one that stays within a line, as in a heading or a table's cell."""
        if image.placement:
            cause = f".{image.placement} does nothing to a picture here."
            self._classes.report(image.place, cause, "Give it a paragraph of its own.")

    def _placement(self, node: Node, align: str) -> str:
        asked = list(dict.fromkeys(each for each in (*node.classes, align) if each in PLACEMENTS))
        if align and align not in PLACEMENTS:
            cause = f'"align={align[:40]}" does nothing.'
            self._classes.report(node.place, cause, "Write .left, .right or .center.")
        if "wide" in asked and "center" in asked:  # A wide picture is centred anyway.
            asked.remove("center")
        if asked[1:]:
            cause = f"A picture cannot be both .{asked[0]} and .{asked[1]}, so it is .{asked[0]}."
            self._problems.notice(node.place, cause, "Remove one of them.")
        return asked[0] if asked else ""

    def _report_idle(self, name: str, placement: str, place: Place) -> None:
        if name in _SETTINGS:
            cause, fix = f"The page decides the {name} of a .{placement} picture.", "Remove it."
        else:
            cause = f'The attribute "{name[:40]}" does nothing to a picture.'
            known = [*_SETTINGS[:3], *(f".{each}" for each in PLACEMENTS)]
            fix = suggest(name, known, "A picture takes width, height, credit and classes.")
        self._classes.report(place, cause, fix)

    def _length(self, name: str, text: str, place: Place) -> Length | None:
        if found := _LENGTH.fullmatch(text.lower()):
            number = float(found[1].replace(",", "."))
            if found[2] == "%" and 1 <= number <= 100:
                return Length(number / 100, is_share=True)
            if 1 <= number * _POINTS.get(found[2], 0) <= limits.PICTURE_MM * POINTS_PER_MM:
                return Length(number * _POINTS[found[2]])
        if text.lower() != "auto":
            cause = f'"{name}={text[:40]}" is not a size for a picture, so it does nothing.'
            fix = f"Write 1% to 100%, or up to {limits.PICTURE_MM:,} mm in mm, cm, in, pt or px."
            self._problems.notice(place, cause, fix)
        return None


def lone_image(paragraph: Node) -> Node | None:
    """The picture that is all of a paragraph, though it may be in a link."""
    parts = _unblank(paragraph.children)
    return _image_in(parts[0]) if paragraph.kind == "paragraph" and len(parts) == 1 else None


def give_attributes_to_picture(paragraph: Node) -> None:
    """What is said of a paragraph that is one picture is said of the picture."""
    if image := lone_image(paragraph):
        boxed = [name for name in paragraph.written_classes if name in ("note", "example")]
        moved = [name for name in paragraph.written_classes if name not in boxed]
        image.written_classes = [*image.written_classes, *moved]
        image.classes = [*image.classes, *(name for name in paragraph.classes if name in moved)]
        image.settings = [*image.settings, *paragraph.settings]
        paragraph.classes = [name for name in paragraph.classes if name not in moved]
        paragraph.written_classes, paragraph.settings = boxed, ()


def with_pictures_apart(paragraph: Node) -> list[Node]:
    """A composed paragraph, and as blocks its pictures that are placed or are all of it."""
    if lone_image(paragraph):
        return [_picture(_unblank(paragraph.children)[0], paragraph.id)]
    above: list[Node] = []
    below: list[Node] = []
    kept: list[Node] = []
    for child in paragraph.children:
        image = _image_in(child)
        if not isinstance(image, ImageNode) or not image.placement:
            kept += [child] if kept or _unblank([child]) else []
        else:
            is_above = not kept or image.placement in ("left", "right")
            (above if is_above else below).append(_picture(child, None))
    if not above and not below:
        return [paragraph]
    return [*above, *([replace(paragraph, children=kept)] if kept else []), *below]


def with_text_wrapped(blocks: list[Node]) -> list[Node]:
    """Each picture at a side is put into one block with the text that runs round it."""
    return list(_wrapped(blocks)) if any(map(_is_at_a_side, blocks)) else blocks


def _wrapped(blocks: list[Node]) -> Iterator[Node]:
    wrap: Node | None = None
    for block in blocks:
        if _is_at_a_side(block):
            wrap = Node("wrap", block.place, [block])
            yield wrap
        elif wrap and block.kind in _RUNS_ROUND and "wide" not in block.classes:
            wrap.children.append(block)
        else:
            wrap = None
            yield block


def _is_at_a_side(node: Node) -> bool:
    return isinstance(node, PictureNode) and node.placement in ("left", "right")


def _picture(child: Node, id_: str | None) -> Node:
    image = _image_in(child)
    assert isinstance(image, ImageNode)
    id_, image.id = id_ or image.id, None
    classes = [name for name in (image.placement, *image.classes) if name]
    return PictureNode("picture", image.place, [child], id=id_, classes=classes, image=image)


def _image_in(node: Node) -> Node | None:
    parts = _unblank(node.children) if node.kind == "link" else [node]
    return parts[0] if len(parts) == 1 and parts[0].kind == "image" else None


def _unblank(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.kind not in _BLANKS or node.text.strip()]
