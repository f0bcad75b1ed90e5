"""Dice as they are found in text."""

import re

from rules.dice import DIE_LETTERS, Dice, parse_dice

# One die, such as d6 or к20, as a part of a pattern.
DIE = rf"[{DIE_LETTERS}]\d{{1,4}}"
# A roll may also have the German W, which on its own is too often something else.
_LETTER = f"[{DIE_LETTERS}w]"
# With a modifier that is not a number, as in "2d6 + Wits", the totals are not the dice's own.
_ROLL = re.compile(
    rf"(?<![\w+])\d*+{_LETTER}(?:\d++|%|(?<=d)f)"
    r"(?:k[hl]\d++)?+(?: ?[+−-] ?\d++)?+(?!\w| ?[+×*] ?\w)",
    re.IGNORECASE,
)


def find_roll(text: str) -> str:
    """The first roll in `text` as it is written there, or ""."""
    found = _ROLL.search(text)
    return found[0] if found else ""


def parse_roll(written: str) -> Dice:
    return parse_dice(re.sub(_LETTER, "d", written.lower(), count=1).replace("df", "dF"))
