"""Pictures as HTML, each at its size and with no more pixels than that needs."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from generator.book.markup.book import WEB_WIDTH, Medium
from generator.book.markup.nodes import ImageNode, Length, Node, PictureNode, plain_text
from generator.typesetting.press import Press
from generator.typesetting.scaling import natural_size, scaled

_BANDS = ("head", "foot", "opener")
# Shares of the height of a page's text. The tallest picture leaves room for a caption and a credit.
_TALLEST, _TALLEST_UNASKED, _TALLEST_BAND, _TALLEST_UNASKED_BAND = 0.9, 0.8, 0.75, 0.45
_SHARE_AT_A_SIDE = 0.45
# The share of a picture that may be cropped away without a word.
_QUIET_CROP = 0.2
# In points: the text on a phone, a screen's height, and a page's margins at most.
_PHONE_WIDTH, _WEB_HEIGHT, _MARGINS = 246, 700, 200


class PictureWriter:
    """`inline` writes the nodes of a credit. Sizes are in points."""

    def __init__(
        self, press: Press, medium: Medium, inline: Callable[[Iterable[Node]], Markup]
    ) -> None:
        self._press, self._medium, self._inline = press, medium, inline
        self._height = medium.height or _WEB_HEIGHT
        self._page = medium.page or (medium.full + _MARGINS, self._height + _MARGINS)
        # Of the picture that is being written as a block.
        self._placed: dict[Node, Markup] = {}

    def size(self, picture: PictureNode, width: float) -> tuple[float, float]:
        """As it is printed where the text has `width`, without its caption and its credit."""
        image = picture.image
        if image.placement == "plate" and self._has_pages:
            return self._page
        if image.placement in _BANDS and self._has_pages:
            return self._page[0], self._band_height(image)
        return self._fitted(image, width if self._medium.paged else WEB_WIDTH)

    def block(self, picture: PictureNode, width: float, caption: Markup) -> tuple[Markup, Markup]:
        """The content and the attributes of its `figure`."""
        image, size = picture.image, self.size(picture, width)
        bleeds = self._has_pages and image.placement in ("plate", *_BANDS)
        if bleeds:
            style = "" if image.placement == "plate" else f"height:{size[1]:.2f}pt"
            needed = self._covering_width(image, *size)
        else:
            style = self._width_style(image, size[0], width)
            needed = size[0] if style else self._greatest_width(image, width)
        self._placed[image] = self._tag(image, needed)
        content = self._inline(picture.children)
        credit = self._inline(image.credit)
        classes = [
            "picture",
            "opener-art" if image.placement == "opener" else image.placement,
            "bleeds" if bleeds else "sized" if style else "",
            "whole" if image.is_uncropped else "",
            "broad" if not self._medium.paged and _is_broad(image, size[0]) else "",
            *image.html_classes,
        ]
        attributes = Markup(' class="{}"').format(" ".join(filter(None, classes)))
        attributes += Markup(' style="{}"').format(style) if style else ""
        if bleeds:  # Words that lie on the art get a ground as long as they are.
            caption, credit = (w and Markup("<span>{}</span>").format(w) for w in (caption, credit))
        caption = caption and Markup('<p class="caption">{}</p>').format(caption)
        credit = credit and Markup('<figcaption class="credit">{}</figcaption>').format(credit)
        return caption + content + credit, attributes

    def image(self, node: Node) -> Markup:
        """A picture within a line, or the one within a block."""
        if node in self._placed:
            return self._placed.pop(node)
        if not isinstance(node, ImageNode):
            return self._tag(node, self._widest)
        width = self._fitted(node, self._widest)[0]
        style = self._width_style(node, width, self._widest) if node.width or node.height else ""
        pairs = {"class": " ".join(node.html_classes), "style": style}
        pairs["id"] = node.target.id if node.target else ""
        given = (Markup(' {}="{}"').format(*pair) for pair in pairs.items() if pair[1])
        tag = self._tag(node, width if style else self._widest, Markup().join(given))
        credit = self._inline(node.credit)
        return tag + (credit and Markup(' <span class="credit">{}</span>').format(credit))

    @property
    def _has_pages(self) -> bool:
        """A card or a panel of the screen is printed too, but has no edge for art to run off."""
        return self._medium.paged and bool(self._medium.height)

    @property
    def _widest(self) -> float:
        return (self._medium.paged and self._medium.full) or WEB_WIDTH

    def _fitted(self, image: ImageNode, room: float) -> tuple[float, float]:
        """It keeps its shape, within both the sizes that it is given."""
        natural, ratio = self._shape(image)
        widths = [_points(image.width, room)] if image.width else []
        if image.height and image.placement not in _BANDS:
            widths.append(_points(image.height, self._height) * ratio)
        tallest = self._height * (_TALLEST if widths else _TALLEST_UNASKED)
        if not widths and image.placement in ("left", "right"):
            widths = [natural, room * _SHARE_AT_A_SIDE]
        elif not widths and image.placement in ("", "center"):
            widths = [natural]
        width = min([*widths, room, tallest * ratio if self._medium.paged else room])
        return width, width / ratio

    def _width_style(self, image: ImageNode, width: float, room: float) -> str:
        """Without one, a stylesheet may size it."""
        is_asked = image.width or image.height or image.placement not in ("", "center")
        if not is_asked or (image.html_classes and not (image.width or image.height)):
            return ""
        room = room if self._medium.paged else WEB_WIDTH
        is_share = image.width.is_share if image.width else not image.height
        return f"width:{100 * width / room:.4g}%" if is_share and room else f"width:{width:.2f}pt"

    def _greatest_width(self, image: ImageNode, room: float) -> float:
        """Of one whose size is left to the stylesheets, of which the author's may do anything."""
        if image.html_classes or not self._medium.paged:
            return self._widest
        return min(room, self._height * self._shape(image)[1])

    def _band_height(self, image: ImageNode) -> float:
        if image.height:
            return min(_points(image.height, self._page[1]), self._height * _TALLEST_BAND)
        return min(self._page[0] / self._shape(image)[1], self._height * _TALLEST_UNASKED_BAND)

    def _covering_width(self, image: ImageNode, width: float, height: float) -> float:
        """Of all the picture, when it fills a frame of this size or else stands whole within it."""
        narrower, wider = sorted((width, height * self._shape(image)[1]))
        if image.is_uncropped:
            return narrower
        if (lost := 1 - narrower / wider) > _QUIET_CROP and not image.height:
            cause = (
                f"This picture has another shape than its place, so {lost:.0%} of it is cut off."
            )
            fix = f"Crop it to {width / height:.2f} : 1 yourself, or add .whole to show it all."
            self._press.problems.notice(image.place, cause, fix)
        return wider

    def _shape(self, image: Node) -> tuple[float, float]:
        """Its own width, and that divided by its height."""
        width, height = natural_size(image.address or "")
        return width, width / height

    def _tag(self, image: Node, width: float, attributes: str = "") -> Markup:
        described = plain_text(image.children).strip() or self._press.words.ui("picture")
        pixels = width / 72 * self._medium.ppi
        source = self._medium.picture(scaled(image.address or "", pixels, self._press.cache))
        return Markup('<img src="{}" alt="{}"{}>').format(source, described, attributes)


def _is_broad(image: ImageNode, width: float) -> bool:
    """Whether it would leave too little room for the text beside it on a phone."""
    is_share = image.width.is_share if image.width else not image.height
    most = WEB_WIDTH * _SHARE_AT_A_SIDE if is_share else _PHONE_WIDTH * _SHARE_AT_A_SIDE
    return image.placement in ("left", "right") and width > most


def _points(length: Length, whole: float) -> float:
    return length.amount * whole if length.is_share else length.amount
