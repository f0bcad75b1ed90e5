"""Letters that no embedded font has. Left alone, they would be set in a system font, or lost."""

import unicodedata
from collections.abc import Collection
from xml.etree.ElementTree import Element

STAND_IN = "◊"
_LOOK_ALIKES = {"\u2011": "-", "\u2010": "-", "\u202f": "\u00a0", "\u2007": "\u00a0", "\u2015": "—"}
_LAYOUT = frozenset("\n\t\u00ad\u200b\u2060")


def printable(text: str, covered: Collection[str]) -> tuple[str, list[str]]:
    """`text` in letters that the fonts have, and the letters that had to be replaced."""
    odd = {letter for letter in set(text) if letter not in covered and letter not in _LAYOUT}
    if not odd:
        return text, []
    substitutes = {letter: _substitute(letter) for letter in odd}
    missing = [letter for letter in dict.fromkeys(text) if substitutes.get(letter) == STAND_IN]
    return text.translate({ord(letter): new for letter, new in substitutes.items()}), missing


def _substitute(letter: str) -> str:
    if letter.isspace():
        return _LOOK_ALIKES.get(letter, " ")
    is_invisible = unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
    return "" if is_invisible else _LOOK_ALIKES.get(letter, STAND_IN)


def describe(letters: list[str]) -> str:
    named = [f"{letter} (U+{ord(letter):04X})" for letter in letters]
    return ", ".join(named[:12]) + (", …" if len(named) > 12 else "")


def replace_missing(body: Element, covered: Collection[str]) -> dict[Element, list[str]]:
    """Make all of a document's text printable. Returns what was missing, by element."""
    found: dict[Element, list[str]] = {}
    for element in body.iter():
        missing: list[str] = []
        if element.text and not str(element.tag).endswith(("style", "title")):
            element.text, missing = printable(element.text, covered)
        for child in element:
            if child.tail:
                child.tail, more = printable(child.tail, covered)
                missing += more
        if missing:
            found[element] = list(dict.fromkeys(missing))
    return found


def cause_and_fix(missing: list[str]) -> tuple[str, str]:
    cause = f"No font has {describe(missing)}, so {STAND_IN} is printed instead."
    return cause, "Use other signs, or name a font that has them in layout.yaml."
