"""What Babel knows of a language: its name and its plural forms."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

# The order in which a label lists its forms. templates/scripts/rules/numbers.js agrees.
_CATEGORIES = ("one", "two", "few", "many", "other", "zero")


@cache
def _locale(code: str) -> "Locale | None":
    from babel import Locale, localedata  # Most commands never need it.

    names = (code.replace("-", "_"), code.partition("-")[0])
    return next((Locale.parse(name) for name in names if localedata.exists(name)), None)


def language_name(code: str) -> str:
    """Such as "Deutsch" or "Português (BR)"; for an unknown language, its code."""
    language, _, region = code.partition("-")
    locale = _locale(language)
    if not locale or not (name := locale.language_name):
        return code.upper()
    name = name[0].title() + name[1:]
    return f"{name} ({region})" if region else name


def stemmer_name(code: str) -> str:
    """Snowball calls a language by the first word of its English name."""
    locale = _locale(code)
    return ((locale and locale.english_name) or "").partition(" ")[0].lower()


@lru_cache(maxsize=4096)
def _category(language: str, number: float) -> str:
    """An unknown language counts as Russian does, which suits two forms as well as three."""
    locale = _locale(language)
    return str(locale.plural_form(number)) if locale else _category("ru", number)


def plural(count: int, forms: Sequence[str], language: str, whole: bool = True) -> str:
    """`forms` are those that whole numbers take, and then perhaps one for fractions."""
    used = {_category(language, number) for number in range(102)}
    order = [name for name in _CATEGORIES if name in used]
    if len(forms) < len(order) and "two" in order:
        order.remove("two")
    if len(order) == 1 or len(forms) < min(len(order), 3):
        return forms[0] if count == 1 and whole else forms[-1]
    category = _category(language, count if whole else abs(count) + 0.5)
    if category in order:
        return forms[min(order.index(category), len(forms) - 1)]
    return forms[len(order)] if len(forms) > len(order) else forms[1]
