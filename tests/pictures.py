"""Pictures to put into a game, and where they land in a PDF."""

import io
from typing import NamedTuple

import pypdfium2
from PIL import Image

MM = 72 / 25.4


def picture(width, height, kind="PNG", colour="teal", mode="RGB", **options):
    Image.new(mode, (width, height), colour).save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


class Placed(NamedTuple):
    """In millimetres from the top left of page number `page`."""

    page: int
    left: float
    top: float
    width: float
    height: float
    pixels: int

    @property
    def ppi(self):
        return self.pixels / self.width * 25.4


def placed_pictures(pdf):
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            left, bottom, right, top = image.get_bounds()
            lengths = left, page.get_height() - top, right - left, top - bottom
            found.append(Placed(number, *(each / MM for each in lengths), image.get_px_size()[0]))
    return found
