"""Words, numbers and texts, however people type them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from generator.common.problems import Place, failure
from generator.reading.rosters.cells import limits
from rules.values import MOST_PLACES, decimal_places

_DASHES = "-‐‑‒–—−－"
DASH = f"[{_DASHES}]"
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"
_PADDING = _INVISIBLE + "".join(filter(str.isspace, map(chr, range(0x3001))))
_IGNORED = re.compile(rf"[\s_:*?()\"«»“”{_INVISIBLE}]|(?<!\d)[.,]|[.,](?!\d)|(?<=\w){DASH}(?=\w)")
_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Such as "Source: the wiki", "* house rule", "--- Foes ---" and "Last updated 3 March".
_NOTE = re.compile(
    rf".*:(?:\s|$)|[*†©]\s|(?:{DASH}|[=*#~]){{2,}}\s|\(.*\)$|(?=.*(?:\d|\.$))(?:\S+\s+){{3}}\S"
)
# A question's number, brackets with no words in them, and a range: "2. Fitness (1-10)".
_HINTS = re.compile(
    r"^(?:[Qq]\d{1,3}[.:)]?|\d{1,3}[.)])(?!\d)|[(\[][\W\d]*?[)\]]"
    rf"|(?<!\w)\d+\s?(?:{DASH}|\.\.|to|до)\s?\d+(?!\w)"
)
_DATE = re.compile(r"\d{1,4}([./-]\d\d?[./-]\d{1,4}|[./ -][^\W\d]{3,4}\.?)([ T].*)?")


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """What is left of a name without its case, spacing, punctuation and the dots of ё."""
    plain = unicodedata.normalize("NFKC", text[:300]).casefold().replace("ё", "е")
    joined = _IGNORED.sub("", re.sub(rf"\s{DASH}\s", " ", plain))
    return re.sub(DASH, "-", joined).replace("’", "'")


def trimmed(text: str) -> str:
    return text.strip(_PADDING)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def quoted(text: str) -> str:
    """A user's text, fit for one line of a message."""
    return f'"{shortened(" ".join(text[:200].split()), 60)}"'


def is_dash(text: str) -> bool:
    """A lone dash is how people say that a cell is blank on purpose."""
    return 0 < len(text) < 4 and not text.strip(_DASHES)


def is_note(text: str) -> bool:
    """Whether it is worded more like a table's heading or footer than like a name."""
    return bool(_NOTE.match(text[:200])) or text.endswith(":")


def without_hints(header: str) -> str:
    return _HINTS.sub("", header[:300]).strip()


def read_text(text: str, place: Place) -> str:
    if len(text) > limits.TEXT_LENGTH:
        cause = f"This text is longer than {limits.TEXT_LENGTH:,} characters."
        raise failure(place, cause, "Shorten it.")
    text = trimmed(_LINE_BREAK.sub("\n", text))
    if control := _CONTROL.search(text):
        cause = f"{quoted(text)} holds the unprintable character U+{ord(control[0]):04X}."
        raise failure(place, cause.encode(errors="replace").decode(), "Remove it.")
    return unicodedata.normalize("NFC", text)


def read_number(text: str, place: Place) -> int:
    if len(text) <= limits.DIGITS and text.isdecimal():
        return int(text)
    size = _read_size(
        text, place, "Write it like 3 or -2.", "Write a whole number with digits alone."
    )
    if size.denominator != 1:
        raise failure(place, f"{quoted(text)} is not a whole number.", "Round it.")
    return int(size)


def read_decimal(text: str, place: Place) -> Fraction:
    """Also 1/4 and 1½, as weights and challenges are written."""
    spelt = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text))
    if parts := re.fullmatch(r"(?:(\d{1,9}) +)?(\d{1,3})[/⁄]([1-9]\d{0,2})", spelt):
        size = int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))
    else:
        unambiguous = f"Write {re.sub('[.,]', '', text)}, or else {text}0."
        size = _read_size(text, place, "Write it like 12 or 0.5, without a unit.", unambiguous)
    if decimal_places(size) is None:
        cause = f"{quoted(text)} needs more than {MOST_PLACES} decimals."
        raise failure(place, cause, "Round it.")
    if abs(size) >= 10**limits.DECIMAL_DIGITS:
        fix = f"Use up to {limits.DECIMAL_DIGITS} digits before the decimals."
        raise failure(place, f"{quoted(text)} is too large.", fix)
    return size


def _read_size(text: str, place: Place, example: str, unambiguous: str) -> Fraction:
    found = re.fullmatch(rf"'?([{_DASHES}+＋]?)\s?(\d[\d\s.,'’]{{0,60}})([eE][+-]?\d\d?)?", text)
    digits = _plain_digits(found[2]) if found else None
    if not found or not digits:
        if _DATE.fullmatch(text):
            cause = f"{quoted(text)} is a date, which a spreadsheet may have made of a number."
            raise failure(place, cause, "Format the cell as a number, and type it again.")
        raise failure(place, f"{quoted(text)} is not a number.", example)
    if not found[3] and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", found[2]):
        cause = f"{quoted(text)} is ambiguous: its mark may part thousands or decimals."
        raise failure(place, cause, unambiguous)
    size = Fraction(Decimal(digits + (found[3] or "")))
    if size >= 10**limits.DIGITS:
        raise failure(place, f"{quoted(text)} is too large.", f"Use up to {limits.DIGITS} digits.")
    return -size if found[1] and found[1] in _DASHES else size


def _plain_digits(text: str) -> str | None:
    """Digits without marks between thousands, and with a point before the decimals."""
    if re.fullmatch(r"\d+([.,]\d*)?", text):
        return text.replace(",", ".")
    grouped = re.fullmatch(r"(\d{1,3}(\D)\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text)
    return re.sub(r"\D", "", grouped[1]) + f".{grouped[3] or 0}" if grouped else None
