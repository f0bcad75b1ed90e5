"""The small signs that mark a suggestion or a ruling, and the words that explain them."""

import re
from collections.abc import Callable, Iterable

from rules.engine import Rules
from rules.ids import RuleId

# A word joiner keeps a sign on the line of its word, and tells it from a dagger that an author
# typed for some other purpose. Rulepress's own fonts stand behind any theme's, and have both.
JOINER = "\u2060"
SIGNS = {"suggestion": f"{JOINER}†", "ruling": f"{JOINER}‡"}
SUGGESTED, RULED = SIGNS.values()
ANY_SIGN = f"{JOINER}[†‡]"

_LABELS = {"suggestion": "suggested", "ruling": "ruling"}


def signs_for(rules: Rules, uses: Iterable[RuleId], shown: Iterable[RuleId] = ()) -> str:
    """For a value or a table, which is `shown` and depends on `uses`.

    A suggestion marks all that follows from it. A ruling marks only what it names, since nearly
    every number of a game follows from some ruling.
    """
    shown = list(shown)
    suggested = SUGGESTED if rules.suggestions_behind([*uses, *shown]) else ""
    return suggested + (RULED if rules.rulings_on(shown) else "")


def signs_attached(text: str) -> str:
    """Without a space before a sign, and without the same sign twice in a row."""
    return re.sub(rf"\s*({ANY_SIGN})(?:\s*\1)*", r"\1", text)


def without_signs(text: str) -> str:
    """For a message, which has no line under it to explain them."""
    return re.sub(ANY_SIGN, "", text)


def explanations(ui: Callable[[str], str], is_brief: bool = False) -> dict[str, str]:
    """By each sign, the words that explain it."""
    return {
        SIGNS[kind]: f"{SIGNS[kind][1:]}\u00a0{ui(label)}"
        + ("" if is_brief else f": {ui(f'{label}_means')}")
        for kind, label in _LABELS.items()
    }


def legend(ui: Callable[[str], str], text: str, is_brief: bool = False) -> list[str]:
    """What explains the signs that `text` has."""
    return [words for sign, words in explanations(ui, is_brief).items() if sign in text]
