"""Telling the user that a file's encoding was a guess."""

import re

from generator.common.files import SourceFile
from generator.common.problems import Place, Problem
from generator.reading.formats.decoder import decode, detect

_GUESSES = {"cp1251": "Windows-1251", "cp1252": "Windows-1252"}
# The bound keeps a long run of letters from being searched again at each of them.
_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\x00-@\[-`{-\x7f]{0,20}")


def encoding_notices(source: SourceFile, fix: str = "save the file as UTF-8") -> list[Problem]:
    """A wrong guess garbles words without failing, so one is shown as it was read."""
    if not (guess := _GUESSES.get(detect(source.data))):
        return []
    text = decode(source)
    words = _WORD.finditer(text)
    first = next(words)
    # A dash or a quotation mark comes out right under most guesses, and so proves nothing.
    word = first if len(first[0]) > 1 else next((w for w in words if len(w[0]) > 1), first)
    place = Place(source.name, text.count("\n", 0, word.start()) + 1)
    cause = f'This file is not UTF-8, and is read as {guess}, which gives "{word[0]}".'
    return [Problem(place, cause, f"If that is wrong, {fix}.", "notice")]
