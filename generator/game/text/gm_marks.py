"""Every spelling that may mean "for the GM only". Each either hides its text or is an error."""

import re
from functools import lru_cache

from generator.common.problems import Place, Problem

# It may be typed wholly or partly in the Russian layout, which has пь on the same keys.
_LETTERS = "(?:[gг][mм]|пь)"
_GM = rf"{_LETTERS}(?:[-_ ]?(?:only|notes?))?(?![\w-])"
# A class, or the kind of a box, such as gm, gm-only, callout-secret or hidden, but not secret-door.
SECRET_WORD = (
    r"(?:(?!no[nt]?[-_])(?:[^\W_]{1,20}[-_]){0,2}"
    rf"(?:(?:{_LETTERS}|dm|game-?master)(?:only|notes?)?(?![^\W_])[\w-]{{0,40}}"
    r"|(?:secrets?|секрет(?:ы|но)?)(?:[-_]?(?:only|notes?|box|block|text|info|section|content))?)"
    r"|hidden|hide|private|spoilers?|d-none|(?:для[-_])?(?:мастер[ау]?|ведущ(?:ий|его|ему))|тайн[аы]"
    r")(?![\w-])"
)
GM_ONLY = (
    r"(?:(?:for (?:the )?)?(?:gm|dm|game ?master|dungeon master)(?:['’]?s)?"
    r"(?:(?: eyes)?[ -]only| secrets?)|только для (?:мастера|ведущего|гм))"
)
_CLASSES = rf"""\s*+=\s*+["'“«]?\s*+(?:\.?[\w-]++\s++)*?\.?{SECRET_WORD}"""
_VALUE = r"""(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}<>"']++)"""
_UNSEEN = r"(?:display\s*:\s*none|visibility\s*:\s*hidden)"
_GAP = r"[^\S\n]*+"

# An attribute list, such as {.gm}, {: #plot .GM}, {gm} or {class="secret"}.
BRACES = (
    rf"\{{(?=[\s:]*+(?:[#.]|[\w-]++=|{_GM}))(?:\"[^\"\n]*+\"|[^{{}}\n\"]){{0,200}}?"
    rf"(?:\.{SECRET_WORD}|class{_CLASSES}[\w -]*+[\"']?|style=[\"']?[^\"'{{}}]*?{_UNSEEN}[^{{}}]*?"
    rf"|(?<![\w#=-]){_GM}(?: ?[:=] ?\w++)?)"
    rf"(?:(?:[^\S\n]|,)*+(?:[#.][\w:.-]++|[\w-]++={_VALUE}))*+{_GAP}\}}"
)
# The start of an HTML element that is hidden, or called secret.
HIDING_TAG = (
    rf"<(?:{_GM}|secret|spoiler|hidden|(?:div|span|p|section|aside)\s++\.?{_GM})\s*>"
    rf"|<[a-z][\w-]*+(?:\s++(?:[\w:-]++\s*+=\s*+{_VALUE}|open|markdown))*?\s++"
    rf"(?:(?:class|data-[\w-]++){_CLASSES}|data-{_GM}|style\s*=\s*[\"']?[^\"<>]*?{_UNSEEN}"
    rf"|hidden(?=\s*[=/>]|\s+(?:[\w-]+\s*=|open\b|markdown\b)))"
)
HIDING_COMMENT = (
    rf"<!--[\s/]*+(?:(?:begin|start|end)[\s:-]*+)?{_GM}[\s:]*+(?:begin|start|end)?\s*-->"
)
CALLOUT = (
    rf"\[\s*+!\s*+(?:[\w-]++\|)?{SECRET_WORD}[^\[\]\n]{{0,40}}\][+-]?"
    rf"|\[!\w++\][+-]?{_GAP}{GM_ONLY}\b"
)
# Obsidian's private comment. In "50%% of" and in "roll d%%" it is likelier a doubled sign.
COMMENT_SIGN = r"(?!(?:(?<=\d)|(?<=(?<![\w'’])[dDкК]))%%(?![^\s.,;:)|*-]))%%"
# What opens or closes several blocks in some other way than `::: gm` on a line of its own.
FENCE = (
    rf"(?::[^\S\n]?){{3,12}}{_GAP}(?:box\b{_GAP})?[{{.]*+{SECRET_WORD}"
    # Two colons after a word part it from its value, as in "**Role** :: GM".
    rf"|(?<![\w:])(?<!\w\*\*)(?<!\w\*\* )(?<!\w\* ): ?:{_GAP}[{{.]*+{_GM}"
    rf"|(?:^|(?<=^\*\*)|(?<=^[*_]))[:;]{_GAP}(?:(?-i:gm)\b|{_GM}[*_]*+{_GAP}$)"
    rf"|^(?:::|;;;?){_GAP}{SECRET_WORD}|^{_GM}{_GAP}:::"
    # A capital and more words make a sentence, as in "!!! Secret doors are rare".
    rf"|^(?:!!!|\?\?\?\+?){_GAP}(?!(?-i:[A-ZА-Я][a-zа-я]++ \w)){SECRET_WORD}"
    rf"|[\[{{]/(?:{_GM}|{SECRET_WORD})[\]}}]|\{{\{{(?:[\w:#%-]++, ?){{0,12}}{SECRET_WORD}"
    rf"|\{{%[^%\n]{{0,40}}?(?<![\w-]){SECRET_WORD}"
)
# Inside Markdown's text, where raw HTML is not.
MARK = (
    rf"(?im:{FENCE}|{BRACES}|{CALLOUT}|{COMMENT_SIGN}"
    rf"|\{{[\s:.]*+{_GM}|\[\.{_GM}\]|(?-i:\[gm\]){_GAP}$)"
)
# A mark that ends a line, but has lost one of its braces or has others in their place.
UNBRACED = rf"(?:(?<!\S)[(:]?\.{_GM}[)}}]?|(?-i:\(gm\))){_GAP}$"
# These would be prose in a paragraph, but are marks at the end of a heading.
TITLE_END = (
    rf"(?:[{{\[<][\s.,*-]*+(?:{GM_ONLY}|{_GM}|dm)[\s.*]*+[}}\]>]|\{{\s*+{SECRET_WORD}\s*+\}}"
    rf"|\({GM_ONLY}\)|(?<!\S)(?-i:#gm)){_GAP}$"
)
# The title of a box of another kind, as in `::: note gm`.
BOX_TITLE = rf"(?:{GM_ONLY}|(?-i:gm))[.!:]?{_GAP}$"
# This is compiled on first use, because that is slow and most commands never need it.
_ANY = (
    rf"(?im)^[ >]*+(?:```|~~~)[`~{{. ]*+(?:[\w-]++\W++)?{SECRET_WORD}"
    rf"|(?P<literal>\\.|`[^`\n]*+`|\{{\{{[^{{}}\n]*+\}}\}})"
    rf"|{MARK}|{UNBRACED}|{HIDING_TAG}|{HIDING_COMMENT}"
    rf"|^#.{{0,300}}?{TITLE_END}|:::{_GAP}(?:box )?[\w-]++ {BOX_TITLE}"
)
# The plain words that each spelling holds one of, which are far quicker to look for.
_HINT = re.compile(
    f"{_LETTERS}|dm|master|secret|hid|private|spoiler|none|%%|секрет|мастер|ведущ|тайн"
)


def names_secret(word: str) -> bool:
    return bool(re.fullmatch(SECRET_WORD, word, re.IGNORECASE))


@lru_cache(maxsize=4096)  # Each document, and each save under `serve`, asks of the same texts.
def first_mark(text: str) -> str:
    """The first mark in any of its spellings, or "". One in backticks or escaped is only text."""
    lines = (line.strip() for line in text.split("\n") if _HINT.search(line.lower()))
    # An HTML tag may run over several lines.
    parts = [*lines, " ".join(text.split())] if "<" in text and "\n" in text else lines
    found = (each for part in parts for each in re.finditer(_ANY, part))
    return next((each[0] for each in found if not each["literal"]), "")


def gm_span(words: str) -> str:
    """Markdown that keeps `words` for the GM, within a line."""
    return f'<span class="gm">{words}</span>'


def is_gm_key(key: object) -> bool:
    """In YAML, such as `gm` or `GM_only`."""
    return bool(re.fullmatch(rf"(?i){_LETTERS}(?:[-_ ]?only)?", str(key)))


def gm_flag(value: object) -> bool | None:
    """What the value of such a key says, or None if it is neither a yes nor a no."""
    word = str(value).strip().lower()
    if word in ("true", "yes", "on", "да"):
        return True
    return False if word in ("false", "no", "off", "нет") else None


def idle_mark(place: Place, mark: str, is_in_name: bool = False) -> Problem:
    """Otherwise the players would read what the author believes to be hidden."""
    fix = (
        "Put the text between a line of ::: gm and a line of :::, with neither indented, "
        "or end its heading or paragraph with {.gm}. To print the mark, put it in `backticks`."
    )
    if is_in_name:
        fix = "Remove it. To hide the thing itself, give it `gm: true` where it is defined."
    named = ".gm" if ".gm" in mark else f'"{mark.strip()[:40]}" looks like a GM mark, but'
    return Problem(place, f"{named} hides nothing here.", fix)
