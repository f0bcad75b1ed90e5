"""A picture's pages, drawn from their PDFs and saved as one small PNG."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageChops, ImageOps
from PIL.PngImagePlugin import PngInfo

from docs.pictures.steps import Cutout, Picture, View

STAMP_KEY = "Example"
_CUTOUT_SCALE = 1.75  # pixels to the point
_LARGEST_PAGE_SCALE = 1.4
_WIDTH = 1300  # pixels, of a row of pages
_GAP = 8
_DESK = "#d8dadc"
_COLOURS = 160


def drawn(picture: Picture, folder: Path) -> Image.Image:
    """`folder` is where the picture's commands were run."""
    if isinstance(picture.rows, Cutout):
        return _cut_out(picture.rows, folder)
    return _on_desk(picture.rows, folder)


def save(picture: Picture, image: Image.Image) -> None:
    notes = PngInfo()
    notes.add_text(STAMP_KEY, picture.stamp)
    picture.path.parent.mkdir(exist_ok=True)
    palette = image.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    palette.save(picture.path, optimize=True, pnginfo=notes)


def _cut_out(cutout: Cutout, folder: Path) -> Image.Image:
    page = _page(folder / cutout.pdf, cutout.above)
    # The marks' letters all stand within these points of their first one.
    top = _first_letter(page, cutout.above)[1] - 4
    bottom = _first_letter(page, cutout.below)[3] + 3
    image = _rendered(page, _CUTOUT_SCALE, bottom, page.get_height() - top)
    ink = ImageChops.invert(image).getbbox()
    return ImageOps.expand(image.crop(ink), _GAP, "white")


def _on_desk(rows: Sequence[Sequence[View]], folder: Path) -> Image.Image:
    strips = [_side_by_side(row, folder) for row in rows]
    size = max(each.width for each in strips), sum(each.height for each in strips) + _GAP
    desk, top = Image.new("RGB", size, _DESK), 0
    for strip in strips:
        desk.paste(strip, (0, top))
        top += strip.height
    return desk


def _side_by_side(views: Sequence[View], folder: Path) -> Image.Image:
    """The pages are brought to one height."""
    pages = [(_page(folder / view.pdf, view.page), view.share) for view in views]
    heights = [page.get_height() * share for page, share in pages]
    shape = sum(page.get_width() / each for (page, _), each in zip(pages, heights, strict=True))
    height = round(min(_WIDTH / shape, _LARGEST_PAGE_SCALE * min(heights)))
    # A whole page is small, and keeps its thin lines better if it is drawn large and then halved.
    images = [
        _rendered(page, 2 * height / shown, bottom=page.get_height() - shown).reduce(2)
        for (page, _), shown in zip(pages, heights, strict=True)
    ]
    width = sum(image.width + _GAP for image in images) + _GAP
    strip, left = Image.new("RGB", (width, height + _GAP), _DESK), _GAP
    for image in images:
        strip.paste(image, (left, _GAP))
        left += image.width + _GAP
    return strip


def _rendered(page: Any, scale: float, bottom: float, top: float = 0) -> Image.Image:
    """Without so many points at its bottom and its top."""
    image: Image.Image = page.render(scale=scale, crop=(0, bottom, 0, top)).to_pil()
    return image.convert("RGB")


def _page(path: Path, wanted: int | str) -> Any:
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    pdf.init_forms()
    if isinstance(wanted, int):
        return pdf[wanted - 1]
    for page in pdf:
        if page.get_textpage().search(wanted).get_next():
            return page
    raise ValueError(f'No page of {path.name} has the words "{wanted}".')


def _first_letter(page: Any, mark: str) -> tuple[float, float, float, float]:
    """Its left, bottom, right and top, in points from the page's lower left corner."""
    text = page.get_textpage()
    found = text.search(mark).get_next()
    if not found:
        raise ValueError(f"The example before {mark} does not fit on one page.")
    left, bottom, right, top = text.get_charbox(found[0])
    return left, bottom, right, top
