"""A picture's size and place, from other tools' ways of giving them."""

import re
from collections.abc import Iterable

_LENGTH = re.compile(r"(\d{1,4}(?:\.\d{1,4})?)(%|px|mm|cm|in|pt|)")
_PIXELS = {"px": 1, "": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72}
_SIDES = {
    **dict.fromkeys(("left", "float:left", "wrapleft", "align:left", "align-left"), "left"),
    **dict.fromkeys(("right", "float:right", "wrapright", "align:right", "align-right"), "right"),
    **dict.fromkeys(("center", "centre", "align:center", "text-align:center"), "center"),
    "wide": "wide",
}
_OWN_ATTRIBUTE = re.compile(
    r"""(?<![\w-])(?:(?:width|height)=["']?\d[\d.]*(?:%|px|mm|cm|in|pt)?["']?|credit="[^"]*"|"""
    r"""\.(?:left|right|center|wide|plate|head|foot|opener|whole)|#[^\W\d][\w:.-]*)(?![\w-])"""
)
# A brew's page and its column, in pixels.
_PAGE = {"width": 816, "height": 1056}
_COLUMN = 340


def placed_picture(alt: str, address: str, attributes: str) -> tuple[str, str]:
    """Its description and its attribute list, from `alt|right|200`, `map.png#right` or braces."""
    described, *options = (part.strip() for part in alt.replace("\\|", "|").split("|"))
    words, own = [described], _OWN_ATTRIBUTE.findall(attributes)
    styles = re.findall(r"#([\w-]+)", address.rpartition("/")[2])
    styles += (":".join(pair) for pair in re.findall(r"(align|float)=\W?(\w+)", attributes))
    for option in options:
        if size := re.fullmatch(r"([1-9]\d{0,3})(?:x\d+)?", option):
            styles.append(f"width:{size[1]}px")
        else:
            (styles if option.lower() in _SIDES else words).append(option)
    own += styled(styles)
    return " ".join(filter(None, words)), f"{{{' '.join(dict.fromkeys(own))}}}" if own else ""


def styled(styles: Iterable[str]) -> list[str]:
    """The attributes for CSS such as `float:right`, and for classes such as `wrapLeft`."""
    words = [re.sub(r"""[\s"']|!important""", "", style.lower()) for style in styles]
    given = dict(word.partition(":")[::2] for word in words)
    sizes = {key: size for key in _PAGE if (size := _LENGTH.fullmatch(given.get(key, "")))}
    side = next((_SIDES[word] for word in words if word in _SIDES), "")
    is_loose = given.get("position") == "absolute"
    pixels = {
        key: float(size[1]) * (_PAGE[key] / 100 if size[2] == "%" else _PIXELS[size[2]])
        for key, size in sizes.items()
        if is_loose or size[2] != "%"
    }
    width = pixels.get("width", 0)
    if is_loose and pixels.get("height", 0) > 0.85 * _PAGE["height"]:
        return [".plate"]
    if width > 1.7 * _COLUMN:
        edge = ".foot" if "bottom" in given else ".head" if "top" in given else ".wide"
        return [edge if is_loose else ".wide"]
    if is_loose and not side and 0 < width < 0.6 * _COLUMN:
        side = "right" if "right" in given else "left"
    if side in ("left", "right") and width > 0.7 * _COLUMN:
        side = ""  # No text could run round it in a column.
    lengths = [
        f"{key}={pixels[key]:.0f}px" if is_loose else f"{key}={size[1]}{size[2] or 'px'}"
        for key, size in sizes.items()
        if float(size[1]) >= 1 and (size[2] != "%" or float(size[1]) <= 100)
    ]
    return [*lengths[:1], *([f".{side}"] if side else [])]
