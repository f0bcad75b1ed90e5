"""A width and a height as people type them, such as `70 x 120 mm` or `6x9in`."""

import re

_NUMBER, _UNIT = r"(\d{1,4}(?:[.,]\d{1,4})?)", r'(mm|cm|in|inch|inches|"|мм|см)?'
_SIZE = re.compile(rf"{_NUMBER}{_UNIT}[x×х*]{_NUMBER}{_UNIT}")
_MILLIMETRES = {"cm": 10, "см": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}


def width_and_height(written: str, unit: str = "mm") -> tuple[float, float] | None:
    """In millimetres, or None if this is no size. `unit` is for a size that names none."""
    if not (found := _SIZE.fullmatch("".join(written.lower().split()))):
        return None
    width, height = (
        float(number.replace(",", ".")) * _MILLIMETRES.get(own or unit, 1)
        for number, own in ((found[1], found[2] or found[4]), (found[3], found[4] or found[2]))
    )
    return width, height
