"""Pictures for cards, scaled down to what a printer can show, since a deck may have hundreds."""

from dataclasses import dataclass

from markupsafe import Markup

from generator.documents.aids.layout.frames import ContentFrame
from generator.documents.aids.layout.pieces import Body, Content
from generator.typesetting.press import Press
from generator.typesetting.scaling import PRINT_PPI, natural_size, thumbnail

# Of the height that a card has for its contents.
_LEAST_SHARE, _MOST_SHARE = 0.3, 0.62


@dataclass(frozen=True)
class CardPicture:
    """`shape` is its height over its width."""

    url: str
    shape: float


def card_picture(
    press: Press, url: str, width: float, height: float, fills: bool = False
) -> CardPicture:
    """For so many points. One that `fills` them is cropped to their shape."""
    pixels = round(width / 72 * PRINT_PPI), round(height / 72 * PRINT_PPI)
    url = thumbnail(url, pixels, fills, press.cache)
    across, down = natural_size(url)
    return CardPicture(url, down / across)


def picture_content(picture: CardPicture, name: str, frame: ContentFrame) -> Content:
    """It grows into the room that the words leave, at the frame's greatest stretch."""
    most = min(_MOST_SHARE * frame.height, picture.shape * frame.width)
    least = min(most, _LEAST_SHARE * frame.height)
    html = Markup(
        '<div class="card-picture" style="--height:{:.2f}pt"><img src="{}" alt="{}"></div>'
    )
    body = Body(html.format(least, picture.url, name), 1)
    return Content(lambda _: body, (most - least) / frame.most_stretch)
