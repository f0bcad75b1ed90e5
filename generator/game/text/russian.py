"""Russian stems, where Snowball alone splits a word's forms.

It keeps the vowel that comes and goes (бросок, броска), and takes the end of some nouns for
an ending (герой, приём). Words here are folded: lower case, with е for ё.
"""

import re
from collections.abc import Iterator, Mapping

_NOMINAL = re.findall(
    r"\w+",
    "ами ями ого его ому ему ыми ими ах ях ам ям ов ев ом ем ой ей ою ею ью ая яя ое ее ые ие "
    "ый ий ых их ым им ую юю а я о е ы и у ю ь й",
)
_OF_NOUNS = re.findall(r"\w+", "ами ями ах ях ам ям ов ев ом ем а я е ы и у ю")
_VERBAL = re.findall(r"\w+", "ть ить ать ять ет ит ут ют ат ят ешь ишь ете ите л ла ло ли йте")
ENDINGS = [*_NOMINAL, *_VERBAL, *(ending + tail for ending in _VERBAL for tail in ("ся", "сь"))]

_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
# A shorter stem of Snowball's is too often that of another word: приём, при.
_TRUSTED_LENGTH = 4


def stems(snowball: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """For each word of a book, given Snowball's stems of it, the stems that join it to others."""
    splits = {word: list(_splits(word)) for word in snowball}
    usual = {bases[0] for bases in splits.values()}
    nouns = {bases[0] for word, bases in splits.items() if word[len(bases[0]) :] in _OF_NOUNS}
    result = {}
    for word, bases in splits.items():
        # героя shows that герой is геро-й, and not гер-ой.
        base = next((base for base in reversed(bases) if base in nouns), bases[0])
        trusted = {stem for stem in snowball[word] if len(stem) >= _TRUSTED_LENGTH}
        result[word] = {base, *trusted}
        if word in (base, f"{base}ь") and len(word) > 3:
            bare = _without_fleeting_vowel(base)
            if bare in usual or (len(bare) > 3 and bare[-1] in "кцн"):
                result[word].add(bare)
    return result


def with_fleeting_vowel(stem: str) -> set[str]:
    """What `stem` may look like with no ending: бросок for броск, боец for бойц."""
    if found := re.fullmatch(r"(\w{2,})[йь]([кц])", stem):
        return {f"{found[1]}е{found[2]}"}
    found = re.fullmatch(rf"(\w+{_CONSONANT})([кцн])", stem)
    return {found[1] + vowel + found[2] for vowel in "ое"} if found else set()


def _splits(word: str) -> Iterator[str]:
    """What is left by each ending that `word` may have, the shortest first and itself last."""
    for length in (3, 2, 1):
        if len(word) - length >= 2 and word[-length:] in _NOMINAL:
            yield word[:-length]
    yield word


def _without_fleeting_vowel(base: str) -> str:
    if found := re.fullmatch(r"(\w+[аеиоуя])е([кц])", base):
        return f"{found[1]}й{found[2]}"
    if found := re.fullmatch(r"(\w+л)е([кц])", base):
        return f"{found[1]}ь{found[2]}"
    return re.sub(rf"(?<={_CONSONANT})[ое]({_CONSONANT})$", r"\1", base)
