"""How finely each picture is printed, which a print shop wants to know."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.typesetting.pdf.boxes import LayoutBox, is_a
from generator.typesetting.pdf.origins import Origins
from generator.typesetting.pdf.printed import PrintedPicture

_PIXELS_PER_INCH = 96


def printed_pictures(
    library: Any, pages: Sequence[Sequence[LayoutBox]], origins: Origins
) -> Iterator[PrintedPicture]:
    """Those made of pixels, backgrounds too. Their pages count from 0."""
    for number, boxes in enumerate(pages):
        for box in boxes:
            for image, (width, height) in _images(library, box):
                if is_a(image, "RasterImage") and width and height:
                    ppi = min(image.width / width, image.height / height) * _PIXELS_PER_INCH
                    name = "" if box.element is None else box.element.get("alt", "")
                    source = origins.source(box.element)
                    yield PrintedPicture(number, source, name, image.width, ppi)


def _images(library: Any, box: LayoutBox) -> Iterator[tuple[Any, Sequence[float]]]:
    if is_a(box, "ReplacedBox"):
        yield box.replacement, library.layout.replaced.replacedbox_layout(box)[:2]
    for background in (vars(box).get("background"), vars(box).get("canvas_background")):
        for layer in background.layers if background else ():
            if layer.image is not None:
                yield layer.image, layer.size
