"""Formulas and the words for their values, as templates/site/tools/common/values.js needs them."""

from collections.abc import Collection, Iterable

from generator.scripts import rules_script
from generator.text.words import Words
from rules.engine import Rules
from rules.tree import Formula
from rules.values import Scalar, Type

Facts = dict[str, object]


class Formulas:
    """Names each formula that a page computes."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._names: dict[Formula, str] = {}

    def name(self, formula: Formula) -> str:
        return self._names.setdefault(formula, f"f{len(self._names)}")

    def script(self) -> str:
        return rules_script(self.rules, {name: formula for formula, name in self._names.items()})


def wording(words: Words, type_: Type, format_: Collection[str] = ()) -> Facts:
    """What it takes to write any value of `type_` as `words` would."""
    options = [(key, words.value(key, type_, format_)) for key in _worded(words, type_)]
    return {"kind": type_.kind, "format": list(format_), "options": options}


def _worded(words: Words, type_: Type) -> Iterable[Scalar]:
    if type_.kind == "boolean":
        return [False, True]
    if type_.ids is not None or type_.kind not in ("id", "any"):
        return sorted(type_.ids or ())
    program = words.system.rules.program
    ids = [key for lookup in program.lookups.values() for key in lookup.rows]
    return dict.fromkeys(id_ for id_ in [*ids, *words.labels.outcomes] if isinstance(id_, str))
