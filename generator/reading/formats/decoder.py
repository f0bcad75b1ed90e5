"""Bytes, as people's editors and spreadsheets save them, to clean text."""

import codecs
import re
import unicodedata

from generator.common.files import SourceFile
from generator.common.problems import Place, failure

# UTF-32 comes first, as its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode(source: SourceFile, encoding: str | None = None) -> str:
    """The text, composed (NFC), with plain line ends. The encoding is detected unless given."""
    chosen = encoding or detect(source.data)
    try:
        text = source.data.decode(chosen)
    except LookupError:
        raise failure(
            Place(source.name), f'"{chosen}" is not an encoding.', "Try utf-8, cp1251 or cp1252."
        ) from None
    except UnicodeError as error:
        line = source.data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise failure(
            Place(source.name, line), f"This line is not {chosen} text.", "Save the file as UTF-8."
        ) from None
    if "\0" in text:
        place = Place(source.name, text.count("\n", 0, text.index("\0")) + 1)
        raise failure(place, "This is not text: it holds a zero byte.", "Save it as UTF-8 text.")
    return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff")))


def detect(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    # In UTF-16 every space, digit and line end has a zero byte. A stray one proves nothing.
    if max(even, odd) > max(1, min(len(data), 4000) // 100):
        return "utf-16-le" if odd > even else "utf-16-be"
    lenient = data.decode("utf-8", "replace")
    damaged = lenient.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(re.findall(r"[^\x00-\x7f\ufffd]", lenient))
    # A file that is mostly UTF-8 is UTF-8 with a fault, which must be reported and not misread.
    if damaged == 0 or sound > damaged:
        return "utf-8"
    # Russian words are high bytes throughout, while accents stand among ASCII letters.
    words = re.findall(rb"[A-Za-z\xa8\xb8\xc0-\xd6\xd8-\xf6\xf8-\xff\xd7\xf7]{2,}", data)
    cyrillic = sum(min(word) > 0x7F for word in words)
    accented = sum(min(word) <= 0x7F < max(word) for word in words)
    return "cp1251" if cyrillic > accented else "cp1252"
