"""Characters' names as file names that are safe, and differ, on any disk."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

_MOST_BYTES = 120
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def file_names(names: Iterable[str]) -> Iterator[str]:
    """Without an extension. A name that is taken gets a number."""
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for name in map(_safe, names):
        unique = name
        while _folded(unique) in taken:
            copies[_folded(name)] += 1
            unique = f"{name} ({copies[_folded(name)] + 1})"
        taken.add(_folded(unique))
        yield unique


def _safe(name: str) -> str:
    letters = (
        " " if letter in '<>:"/\\|?*' or unicodedata.category(letter)[0] == "C" else letter
        for letter in unicodedata.normalize("NFC", name)
    )
    words = " ".join("".join(letters).split()).lstrip(". -")
    short = words.encode()[:_MOST_BYTES].decode(errors="ignore").rstrip(". ")
    return f"_{short}" if not short or _DEVICE.match(short) else short


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().casefold())
