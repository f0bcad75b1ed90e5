"""Alphabetical order: Unicode's, with the letters that a language places in its own way."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

# Each group starts with a common letter, and lists the language's own letters that follow it.
_OWN_LETTERS = {
    "be": "е,ё у,ў",
    "cs": "c,č h,ch r,ř s,š z,ž",
    "eo": "c,ĉ g,ĝ h,ĥ j,ĵ s,ŝ u,ŭ",
    "es": "n,ñ",
    "et": "s,š,z,ž w,õ,ä,ö,ü",
    "hu": "c,cs d,dz,dzs g,gy l,ly n,ny o,ö s,sz t,ty u,ü z,zs",
    "is": "a,á d,ð e,é i,í o,ó u,ú y,ý z,þ,æ,ö",
    "lt": "c,č i,y s,š z,ž",
    "lv": "c,č g,ģ k,ķ l,ļ n,ņ s,š z,ž",
    "pl": "a,ą c,ć e,ę l,ł n,ń o,ó s,ś z,ź,ż",
    "ro": "a,ă,â i,î s,ș t,ț",
    "sk": "a,ä c,č h,ch o,ô r,ř s,š z,ž",
    "sl": "c,č,ć d,đ s,š z,ž",
    "tr": "c,ç g,ğ h,ı o,ö s,ş u,ü",
    "uk": "г,ґ і,ї",
    **dict.fromkeys(("bs", "hr"), "c,č,ć d,dž,đ l,lj n,nj s,š z,ž"),
    **dict.fromkeys(("da", "nb", "nn", "no"), "z,æ,ø,å"),
    **dict.fromkeys(("fi", "sv"), "z,å,ä,ö"),
}
# Private-use characters sort after every letter.
_AFTER_ALL = 0xE000


@cache
def _unicode_key() -> Callable[[str], tuple[int, ...]]:
    import pyuca  # It reads a large table, which few commands need.

    key: Callable[[str], tuple[int, ...]] = pyuca.Collator().sort_key
    return key


class Alphabet:
    def __init__(self, language: str) -> None:
        self._language = language.partition("-")[0]
        groups = (group.split(",") for group in _OWN_LETTERS.get(self._language, "").split())
        self._places = {
            letter: common + chr(_AFTER_ALL + rank)
            for common, *own in groups
            for rank, letter in enumerate(own)
        }
        self._letter = re.compile(
            "|".join([*sorted(self._places, key=len, reverse=True), r"[^\W_]| "])
        )

    def sort_key(self, text: str) -> tuple[int, ...]:
        return _unicode_key()("".join(self._places.get(each, each) for each in self._letters(text)))

    def initial(self, text: str) -> str:
        """The capital that an index lists `text` under, or "" if it starts with no letter."""
        letter = "".join(self._letters(text)[:1])
        bare = unicodedata.normalize("NFD", letter)[:1]
        # A key's first number is that of the letter, whatever its accent.
        if letter not in self._places and self.sort_key(bare)[:1] == self.sort_key(letter)[:1]:
            letter = bare
        if self._language == "tr":
            letter = letter.replace("i", "İ")
        return letter.capitalize() if letter.isalpha() else ""

    def _letters(self, text: str) -> list[str]:
        """In lower case and without punctuation."""
        if self._language == "tr":
            text = text.replace("I", "ı")
        words = "".join(self._letter.findall(unicodedata.normalize("NFC", text.lower())))
        return self._letter.findall(words.strip())
