"""A book's words in families, such as "wound, wounds, wounded".

The browser has no stemmer. It looks a word up among the forms, and if the book never uses that
form, takes an ending off and looks among the stems. templates/site/scripts/search-words.js agrees.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

from generator.game.text import russian
from generator.game.text.languages import stemmer_name

_LONGEST_WORD = 40
_DOUBLED = [letter + ending for letter in "bdglmnprt" for ending in ("ed", "ing")]
_ENDINGS = {
    "english": ["s", "es", "e", "ed", "ing", "ings", "ly", "y", "ies", "ied", "ying", *_DOUBLED],
    "russian": russian.ENDINGS,
}


def folded(word: str) -> str:
    """Without case and accents, so that ё is е; but й is a letter of its own."""
    marked = unicodedata.normalize("NFD", word.lower()).replace("и\u0306", "й")
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", marked)).replace("ß", "ss")


def word_forms(text: str, language: str) -> dict[str, list[str]]:
    """The `forms` and the `stems` of each family, parted by spaces, and the `endings`."""
    algorithm, stems = stemmer_name(language), defaultdict[str, set[str]](set)
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFC", text.lower()))
    stem_of = _stemmer(algorithm)
    for word in set(re.findall(r"[^\W_]+", plain)):
        if len(word) <= _LONGEST_WORD and not word.isdigit():
            stems[folded(word)].add(folded(stem_of(word)) or folded(word))
    endings = {
        form.removeprefix(stem)
        for form, own in stems.items()
        for stem in own
        if form.startswith(stem)
    }
    joining = russian.stems(stems) if algorithm == "russian" else stems
    families = _joined(joining)
    shared = ({stem for form in forms for stem in joining[form]} for forms in families)
    return {
        "forms": [" ".join(forms) for forms in families],
        "stems": [" ".join(sorted(_with_variants(each, algorithm))) for each in shared],
        "endings": sorted(endings.union(_ENDINGS.get(algorithm, ())) - {""}),
    }


@cache
def _stemmer(algorithm: str) -> Callable[[str], str]:
    import snowballstemmer  # It loads every language that it has.

    if algorithm not in snowballstemmer.algorithms():
        return str
    return lru_cache(maxsize=200_000)(snowballstemmer.stemmer(algorithm).stemWord)


def _joined(stems: Mapping[str, Iterable[str]]) -> list[list[str]]:
    """The forms in groups, each of all that a chain of shared stems connects."""
    forms_of = defaultdict(list)
    for form, own in stems.items():
        for stem in own:
            forms_of[stem].append(form)
    groups, seen = [], set()
    for first in sorted(stems):
        group, waiting = [], [first]
        while waiting:
            if (form := waiting.pop()) not in seen:
                seen.add(form)
                group.append(form)
                waiting += [other for stem in stems[form] for other in forms_of.pop(stem, ())]
        groups.append(sorted(group))
    return list(filter(None, groups))


def _with_variants(stems: set[str], algorithm: str) -> set[str]:
    """With the stems of forms that the book may lack: "mak" for "making", "parr" for "parry"."""
    if algorithm == "russian":
        return stems.union(*map(russian.with_fleeting_vowel, stems))
    if algorithm == "english":
        return stems | {stem[:-1] for stem in stems if len(stem) > 3 and stem[-1] in "ei"}
    return stems
