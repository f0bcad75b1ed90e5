"""The words of a cell that ask for a roll: dice, a link to another table, and "roll twice"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.text.dice import ROLL, roll_terms
from rules.errors import RuleError
from rules.random_tables import ONCE
from rules.throws import Throw

# In the text that is searched, a link to a table stands as one of these, and code as the other.
LINK, OPAQUE = "\x01", "\x02"

_NUMBERS = {
    **dict.fromkeys(("once", "one", "один", "раз"), 1),
    **dict.fromkeys(("twice", "two", "дважды", "два"), 2),
    **dict.fromkeys(("thrice", "three", "трижды", "три"), 3),
    **dict.fromkeys(("four", "четырежды", "четыре"), 4),
    **dict.fromkeys(("five", "пять"), 5),
}
_COUNT = rf"(?:{ROLL}|\d{{1,4}})"
_TIMES = rf"""(?: (?:{_COUNT}|two|three|four|five) \s (?:more\s)? times | once | twice | thrice
    | (?:{_COUNT}|один|два|три|четыре|пять) \s раза? | дважды | трижды | четырежды | раз )"""
_VERB = r"(?:roll|бросьте|брось|бросайте|бросить|бросок|киньте)"
_REROLL = r"(?:re-?roll|перебросьте|перебрось|перебросить|переброс)"
_AGAIN = r"(?:again|more|ещ[её]|снова|заново)"
_IGNORING = r"""(?:and\s|и\s)?
    (?: ignor(?:e|ing) | re-?roll(?:ing)? | игнорируя | перебрасывая | не\sсчитая ) \s (?:any\s)?"""
_DISTINCT = rf"(?:{_IGNORING}|and\s) (?:duplicates|repeats|повторы|повторов) | без\sповторов"
_ELSEWHERE = rf"""{_IGNORING} (?:further\s)? (?: this (?:\s(?:result|row|entry))?
    | (?:(?:results|rolls)\sof\s)? \d[\d–-]*[’']?s?
    | (?:этот|этого)\sрезультата? | эту\sстроку | этой\sстроки )"""
_COMBINED = r"""(?:and\s)? combin(?:e|ing) (?:\s(?:them|both|(?:the\s)?results))?
    | (?:and\s)? (?:use|take|keep|apply) \s (?:both|all) (?:\sresults)?
    | и \s (?:объедините|совместите) (?:\sрезультаты)?
    | и \s (?:возьмите|примените) \s оба (?:\sрезультата)?"""
_TAIL = rf"""(?: [,;.]? \s (?P<bracket>\()?
    (?: (?P<distinct>{_DISTINCT}) | (?P<elsewhere>{_ELSEWHERE}) | {_COMBINED} )
    (?(bracket)\)?) ){{0,3}}"""

_ON_A_TABLE = rf"""\b{_VERB} (?:\s(?P<times>{_TIMES}))? (?:\s(?:an?\s)?(?P<dice>{ROLL}))?
    \s (?:on|по|в) \s (?:the\s|таблице\s)? [«“]? {LINK} [»”]? (?:\stable\b)?
    (?:\s(?P<later_times>{_TIMES})\b)? {_TAIL}"""
_LINKED = rf"(?: (?<![\w.,])(?P<times>{_COUNT}) \s? [×xх*] \s? )? {LINK}"
# Only a whole clause counts: "roll twice and keep the better" is a rule for the players.
_ON_ITSELF = rf"""(?: ^\s? | (?<=[.!?;:,—–]\s) | (?<=\()
    | (?<=\sand\s) | (?<=\sthen\s) | (?<=\sи\s) )
    (?: {_REROLL} | {_VERB} (?=\s(?:{_AGAIN}|{_TIMES})) )
    (?:\s{_AGAIN})? (?:\s(?P<times>{_TIMES}))? (?:\s{_AGAIN})?
    (?:\s(?:on\sthis\stable|по\sэтой\sтаблице))? {_TAIL} (?: [.!]?\s?$ | (?=[.!;)]) )"""
# What runs on into more notation, as 2d6r1 and d6! do, or into a plural, is left as it is.
_THROWN = rf"""(?P<dice> (?>{ROLL}) ) (?! ![\w!] | [’']?s\b | [^\W\d]{{1,2}}\d (?<![xх]\d) | _ )
    (?: \s? [×xх*] \s? (?P<factor> \d{{1,3}} (?:[,\s]\d{{3}}){{1,2}} (?!\d) | \d{{1,9}}+ ) )?"""
_MENTION = re.compile(
    rf"(?i)\b(?:see|см\.|смотрите|смотри)\s(?:also\s|the\s|таблицу\s)?[«“]?{LINK}"
)
_PATTERNS = {
    name: re.compile(pattern, re.IGNORECASE | re.VERBOSE)
    for name, pattern in (
        ("on a table", _ON_A_TABLE),
        ("linked", _LINKED),
        ("on itself", _ON_ITSELF),
        ("thrown", _THROWN),
    )
}


@dataclass(frozen=True)
class Phrase:
    """The words from `start` to `end`. Unless it is a `throw`, it asks for a roll on a table."""

    start: int
    end: int
    throw: Throw | None = None
    link: int | None = None
    """Where the link to that table stands. With none, it is the cell's own."""
    times: Throw = ONCE
    dice: str = ""
    """What to roll in place of that table's own dice."""
    is_distinct: bool = False
    skips_own_row: bool = False


def phrases(text: str, with_dice: bool = True) -> list[Phrase]:
    """In their order. No two overlap."""
    text = _MENTION.sub(_blanked, re.sub(r"\s", " ", text))
    found: list[Phrase] = []
    for name, pattern in _PATTERNS.items():
        if name != "thrown" or with_dice:
            found += _read(name, pattern, text)
            text = pattern.sub(_blanked, text)
    return sorted(found, key=lambda phrase: phrase.start)


def _blanked(found: re.Match[str]) -> str:
    return OPAQUE * len(found[0])


def _read(name: str, pattern: re.Pattern[str], text: str) -> Iterator[Phrase]:
    for found in pattern.finditer(text):
        parts = found.groupdict()
        try:
            if name == "thrown":
                factor = int(re.sub(r"\D", "", parts["factor"] or "1"))
                terms = roll_terms(parts["dice"], factor)
                yield Phrase(*found.span(), Throw(found[0], terms))
                continue
            yield Phrase(
                *found.span(),
                link=text.index(LINK, found.start()) if LINK in found[0] else None,
                times=_times(parts["times"] or parts.get("later_times") or "once"),
                dice=parts.get("dice") or "",
                is_distinct=bool(parts.get("distinct")),
                skips_own_row=bool(parts.get("elsewhere")),
            )
        except RuleError:
            # Such as the room D0 or the year d2024: what cannot be rolled is only words.
            continue


def _times(words: str) -> Throw:
    if dice := re.match(ROLL, words, re.IGNORECASE):
        return Throw(dice[0], roll_terms(dice[0]))
    first = words.split()[0].lower()
    return Throw.fixed(_NUMBERS.get(first) or int(first))
