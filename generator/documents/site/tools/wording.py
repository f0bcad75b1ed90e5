"""The words for a type's values, as templates/site/tools/common/values.js needs them."""

from collections.abc import Collection, Iterable

from generator.game.text.words import Words
from rules.values import Scalar, Type

Facts = dict[str, object]


def wording(words: Words, type_: Type, format_: Collection[str] = ()) -> Facts:
    """What it takes to write any value of `type_` as `words` would."""
    options = [(key, words.value(key, type_, format_)) for key in _worded(words, type_)]
    return {"kind": type_.kind, "format": list(format_), "options": options}


def _worded(words: Words, type_: Type) -> Iterable[Scalar]:
    if type_.kind == "boolean":
        return [False, True]
    if type_.ids is not None or type_.kind not in ("id", "any"):
        return sorted(type_.ids or ())
    ids = [key for rows in words.system.spec.lookups.values() for key in rows]
    return dict.fromkeys(id_ for id_ in [*ids, *words.labels.outcomes] if isinstance(id_, str))
