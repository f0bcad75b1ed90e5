"""Pictures for cards, scaled down to what a printer can show, since a deck may have hundreds."""

import base64
import io
import re
from dataclasses import dataclass

from markupsafe import Markup

from generator.documents.aids.layout.frames import ContentFrame
from generator.documents.aids.layout.pieces import Body, Content
from generator.typesetting.images import data_url
from generator.typesetting.press import Press

_DOTS_A_POINT = 300 / 72
_JPEG_QUALITY = 88
# Of the height that a card has for its contents.
_LEAST_SHARE, _MOST_SHARE = 0.3, 0.62
_VIEW_BOX = re.compile(rb"""viewBox=["'](?:[-\d.]+[\s,]+){2}(\d+\.?\d*)[\s,]+(\d+\.?\d*)""")


@dataclass(frozen=True)
class CardPicture:
    """`shape` is its height over its width."""

    url: str
    shape: float


def card_picture(
    press: Press, url: str, width: float, height: float, fills: bool = False
) -> CardPicture:
    """For so many points. One that `fills` them is cropped to their shape."""
    media_type, _, encoded = url.partition(";base64,")
    if media_type.endswith("svg+xml"):
        box = _VIEW_BOX.search(base64.b64decode(encoded))
        return CardPicture(url, float(box[2]) / (float(box[1]) or 1) if box else 1)
    dots = round(width * _DOTS_A_POINT), round(height * _DOTS_A_POINT)
    source = f"card picture {dots} {fills} {url}"
    found = press.cache.get(source, lambda: _scaled(base64.b64decode(encoded), dots, fills))
    shape, url = found.decode().split(" ")
    return CardPicture(url, float(shape))


def picture_content(picture: CardPicture, name: str, frame: ContentFrame) -> Content:
    """It grows into the room that the words leave, at the frame's greatest stretch."""
    most = min(_MOST_SHARE * frame.height, picture.shape * frame.width)
    least = min(most, _LEAST_SHARE * frame.height)
    html = Markup(
        '<div class="card-picture" style="--height:{:.2f}pt"><img src="{}" alt="{}"></div>'
    )
    body = Body(html.format(least, picture.url, name), 1)
    return Content(lambda _: body, (most - least) / frame.most_stretch)


def _scaled(data: bytes, dots: tuple[int, int], fills: bool) -> bytes:
    """Its shape and its URL, parted by a space."""
    from PIL import Image, ImageOps  # Most games have no pictures.

    with Image.open(io.BytesIO(data)) as opened:
        image = ImageOps.exif_transpose(opened)
    is_clear = image.has_transparency_data
    if image.mode.startswith("I"):  # Converting 16 bits of grey would turn them all white.
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA" if is_clear else "RGB")
    if fills:
        scale = min(1, image.width / dots[0], image.height / dots[1])
        image = ImageOps.fit(image, (round(dots[0] * scale) or 1, round(dots[1] * scale) or 1))
    image.thumbnail(dots)
    saved, format_ = io.BytesIO(), "png" if is_clear else "jpeg"
    image.save(saved, format_, quality=_JPEG_QUALITY)
    return f"{image.height / image.width} {data_url(saved.getvalue(), f'image/{format_}')}".encode()
