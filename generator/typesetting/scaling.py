"""A picture's size, and a copy of it with no more pixels than an output needs."""

import base64
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from generator.common.cache import Cache
from generator.typesetting.images import FORMATS, data_url
from generator.typesetting.paper import POINTS_PER_MM
from generator.typesetting.shops import LEAST_PPI

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_PPI = LEAST_PPI
# Layout rounds sizes, and that must not take a picture under its resolution.
_SPARE = 1.01
# To lose fewer pixels than this is not worth the blur.
_WORTH_SCALING = 1.15
_POINTS_PER_PIXEL = 0.75
_SVG_UNITS = {"mm": POINTS_PER_MM, "cm": 10 * POINTS_PER_MM, "in": 72, "pt": 1, "pc": 12}
_SVG_LENGTH = re.compile(r"\s*(\d{1,9}(?:\.\d+)?)\s*(px|mm|cm|in|pt|pc|)\s*")
_UNBOUNDED = 10_000.0
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)


@lru_cache(maxsize=8)
def natural_size(url: str) -> tuple[float, float]:
    """In points, as a page shows a checked picture that is given no size."""
    if _is_svg(url):
        return _svg_size(ElementTree.fromstring(_data(url)))
    with _opened(url) as image:
        # Asked for what it lacks, a PNG is decoded whole.
        is_sideways = "exif" in image.info and image.getexif().get(_ORIENTATION) in _SIDEWAYS
        width, height = reversed(image.size) if is_sideways else image.size
    return width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL


def scaled(url: str, pixels: float, cache: Cache) -> str:
    """The `data:` URL of a checked picture, made about `pixels` wide if it is much wider."""
    wanted = ceil(pixels * _SPARE)
    if _is_svg(url) or not 0 < wanted * _WORTH_SCALING < natural_size(url)[0] / _POINTS_PER_PIXEL:
        return url
    smaller = cache.get(f"picture {wanted} {url}", lambda: _resized(url, wanted).encode())
    return smaller.decode() or url


def covering(url: str, pixels: tuple[float, float], cache: Cache) -> str:
    """As `scaled`, with enough left to fill a frame of so many pixels."""
    width, height = natural_size(url)
    return scaled(url, max(pixels[0], pixels[1] * width / height), cache)


def thumbnail(url: str, pixels: tuple[int, int], fills: bool, cache: Cache) -> str:
    """As small a file as shows it within a frame. One that `fills` that is cropped to its shape."""
    if _is_svg(url):
        return url
    source = f"thumbnail {pixels} {fills} {url}"
    return cache.get(source, lambda: _thumbnail(url, pixels, fills).encode()).decode()


def _resized(url: str, width: int) -> str:
    """Empty for a picture that is best left as it is."""
    from PIL import Image

    with _opened(url) as source:
        kind = "JPEG" if source.format == "MPO" else source.format
        # Line art of one bit to a pixel is small as it is, and wants far more than 300 ppi.
        if source.mode == "1" or (kind != "JPEG" and getattr(source, "is_animated", False)):
            return ""
        image = _upright(source)
    size = width, ceil(image.height * width / image.width)
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    return _url(image, kind if kind in ("JPEG", "WEBP") else "PNG")


def _thumbnail(url: str, pixels: tuple[int, int], fills: bool) -> str:
    from PIL import ImageOps

    with _opened(url) as source:
        image = _upright(source)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
        image.info.pop("icc_profile", None)  # It described the colours that it had before.
    if fills:
        scale = min(1, image.width / pixels[0], image.height / pixels[1])
        image = ImageOps.fit(image, (round(pixels[0] * scale) or 1, round(pixels[1] * scale) or 1))
    image.thumbnail(pixels)
    return _url(image, "PNG" if mode == "RGBA" else "JPEG")


def _upright(source: "Image") -> "Image":
    """Turned as its camera noted, and with pixels that can be blended."""
    from PIL import ImageOps

    image = ImageOps.exif_transpose(source) if "exif" in source.info else source.copy()
    if image.mode.startswith("I"):  # Converting 16 bits of grey would turn them all white.
        return image.point(lambda grey: grey / 256).convert("L")
    if image.mode in ("P", "PA") or "transparency" in image.info:
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image


def _url(image: "Image", kind: str) -> str:
    options = {"quality": 90, "subsampling": 0} if kind != "PNG" else {}
    image.save(saved := io.BytesIO(), kind, icc_profile=image.info.get("icc_profile"), **options)
    return data_url(saved.getvalue(), f"image/{kind.lower()}")


@contextmanager
def _opened(url: str) -> Iterator["Image"]:
    from PIL import Image  # Most games have no pictures.

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with Image.open(io.BytesIO(_data(url)), formats=FORMATS) as image:
            yield image


def _data(url: str) -> bytes:
    return base64.b64decode(url.partition(",")[2])


def _is_svg(url: str) -> bool:
    return url.startswith("data:image/svg")


def _svg_size(root: ElementTree.Element) -> tuple[float, float]:
    """One with only a viewBox takes all the room that it is given."""
    width, height = (_svg_length(root.get(name, "")) for name in ("width", "height"))
    box = [_svg_length(each) for each in re.split(r"[\s,]+", root.get("viewBox", "").strip())]
    ratio = box[2] / box[3] if len(box) == 4 and box[2] and box[3] else 2
    width = width or height * ratio or _UNBOUNDED
    return width, height or width / ratio


def _svg_length(text: str) -> float:
    found = _SVG_LENGTH.fullmatch(text)
    return float(found[1]) * _SVG_UNITS.get(found[2], _POINTS_PER_PIXEL) if found else 0
