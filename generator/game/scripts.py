"""A game's rules as JavaScript, for sheets and the site. templates/scripts/rules.js has the API."""

from collections.abc import Mapping
from functools import cache

from generator.common.bundle import product_templates
from rules import limits
from rules.engine import Rules
from rules.javascript import Describe, literal, translate_game
from rules.tree import Formula

_GLOBAL = "RulepressRules"


@cache
def runtime_script() -> str:
    """The ASCII script that must run once, before any `rules_script`."""
    folder = product_templates() / "scripts"
    files = [*sorted((folder / "rules").glob("*.js")), folder / "rules.js"]
    lines = (line.strip() for file in files for line in file.read_text("ascii").splitlines())
    core_limits = {name: value for name, value in vars(limits).items() if name.isupper()}
    return "\n".join(
        [
            f'var {_GLOBAL} = (function source() {{\n"use strict";',
            f"var LIMITS = {literal(core_limits)};",
            *(line for line in lines if line and not line.startswith("//")),
            "return { game: makeGame, numbers: makeNumbers, fraction: fraction, source: source };",
            "})();\n",
        ]
    )


def rules_script(
    rules: Rules, formulas: Mapping[str, Formula] | None = None, describe: Describe | None = None
) -> str:
    """An ASCII expression that makes the game object, which computes `formulas` by their names."""
    return f"{_GLOBAL}.game({translate_game(rules, formulas or {}, describe)})"


class Formulas:
    """Names each formula that a page or a sheet computes."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._names: dict[Formula, str] = {}

    def name(self, formula: Formula) -> str:
        return self._names.setdefault(formula, f"f{len(self._names)}")

    def script(self, describe: Describe | None = None) -> str:
        named = {name: formula for formula, name in self._names.items()}
        return rules_script(self.rules, named, describe)
