"""Formula text to a syntax tree. Python's parser reads it; nothing is ever executed."""

import ast
import keyword
import re
import warnings

from rules import limits
from rules.dice import DIE_LETTERS
from rules.errors import RuleError
from rules.schema import RESERVED

_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "≥": ">=", "≤": "<=", "≠": "!="} | dict.fromkeys("‘’“”«»", "'")
)
_QUOTE_OR_WORD = re.compile(r"""'[^']*'|"[^"]*"|\w+""")


def parse(text: str) -> ast.expr:
    if len(text) > limits.FORMULA_LENGTH:
        raise RuleError(
            f"This formula is longer than {limits.FORMULA_LENGTH} characters.",
            "Split it into named formulas.",
        )
    source = _QUOTE_OR_WORD.sub(_hide_keyword, " ".join(text.translate(_TYPOGRAPHY).split()))
    try:
        if "#" in source or "\\" in source:
            raise SyntaxError
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise RuleError(f'The formula "{text[:80]}" cannot be read.', _likely_fix(source)) from None


def unhidden(name: str) -> str:
    """A name from the syntax tree, as its author wrote it."""
    return name[1:] if name.startswith("_") and keyword.iskeyword(name[1:]) else name


def _hide_keyword(found: re.Match[str]) -> str:
    # `class` and `def` are good ids in a game, so they must not reach the parser as keywords.
    word = found[0]
    if word in ("True", "False"):
        return word.lower()
    return f"_{word}" if keyword.iskeyword(word) and word not in RESERVED else word


def _likely_fix(source: str) -> str:
    if source.count("(") != source.count(")") or source.count("[") != source.count("]"):
        return "Close every bracket."
    if re.search(rf"\b\d+[{DIE_LETTERS}]\d", source):
        return "Dice go under a check's `dice:`; use their name here."
    if re.search(r"=[<>]", source):
        return "Write >= and <=, with the equals sign last."
    if re.search(r"(?<![=!<>])=(?!=)", source):
        return "Compare with ==."
    if " if " in source and " else " not in source:
        return "Write `A if CONDITION else B`."
    return "Look for a missing or doubled operator."
