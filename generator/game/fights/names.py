"""Fighters' names as people type them: with a count, in the plural, or only in part."""

import re
from collections.abc import Iterable, Mapping, Sequence

from generator.game.text.word_forms import folded, word_forms
from rules import limits
from rules.errors import RuleError

# The ending of a plural, and of its singular, where a stemmer does not join the two.
_IRREGULAR = [
    tuple(pair.split("/"))
    for pair in re.findall(
        r"\S+",
        "men/man ves/f ves/fe ice/ouse eese/oose eeth/ooth eet/oot children/child oxen/ox i/us "
        "ae/a es/ s/ people/person "
        "ат/онок ата/онок ят/енок ята/енок ан/анин ане/анин ян/янин яне/янин "
        "пса/пес псы/пес псов/пес льва/лев львы/лев львов/лев орла/орел орлы/орел орлов/орел "
        "люди/человек людей/человек",
    )
]
_TIMES = "[x×х*]"
_COUNT_BEFORE = re.compile(rf"([-−+]?\d+)\s*(?:{_TIMES}(?=[\s\d])|[×*]|\s)\s*(.+)", re.IGNORECASE)
_COUNT_AFTER = re.compile(rf"(.+?)\s*(?:(?:\s{_TIMES}|[×*])\s*(\d+)|\((\d+)\))", re.IGNORECASE)


def words_of(name: str) -> tuple[str, ...]:
    """Case, accents, punctuation and an English article make no difference."""
    words = re.findall(r"[^\W_]+", folded(name))
    return tuple(words[1:] if words[:1] == ["the"] and words[1:] else words)


def split_count(text: str, numerals: Mapping[str, int]) -> tuple[int, str] | None:
    """The count and the name in `4 thugs`, `four thugs`, `4 x thug`, `thug x4` or `thug (4)`."""
    first, _, rest = text.partition(" ")
    if found := _COUNT_BEFORE.fullmatch(text):
        digits, name = found[1], found[2]
    elif found := _COUNT_AFTER.fullmatch(text):
        digits, name = found[2] or found[3], found[1]
    elif rest and folded(first) in numerals:
        return numerals[folded(first)], rest
    else:
        return None
    if not (digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= limits.FIGHTERS):
        cause = f'"{text[:60]}" has a count that cannot be used.'
        raise RuleError(cause, f"Write a number from 1 to {limits.FIGHTERS:,}.")
    return int(digits), name


class Inflections:
    """Tells whether two words, of those that it was given, are forms of one word."""

    def __init__(self, words: Iterable[str], languages: Iterable[str]) -> None:
        known = set(words)
        self._bases = {word: {word, *_singulars(word)} for word in known}
        for language in languages:
            for family in word_forms(" ".join(known), language)["forms"]:
                for word in known.intersection(family.split()):
                    self._bases[word].add(f"{language}: {family}")

    def same(self, typed: Sequence[str], name: Sequence[str]) -> bool:
        return len(typed) == len(name) and all(map(self._alike, typed, name))

    def within(self, typed: Sequence[str], name: Sequence[str]) -> bool:
        return all(any(self._alike(word, each) for each in name) for word in typed)

    def _alike(self, first: str, second: str) -> bool:
        return not self._bases[first].isdisjoint(self._bases[second])


def _singulars(word: str) -> list[str]:
    return [word.removesuffix(many) + one for many, one in _IRREGULAR if word.endswith(many)]
