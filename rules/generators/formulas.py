"""A generator's formulas, which may have dice in them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules import limits
from rules.context import Context
from rules.dice import DIE_LETTERS, parse_dice
from rules.errors import DataPath, RuleError
from rules.generators.plan import DiceFormula, FormulaDice
from rules.program import Program
from rules.tree import Formula
from rules.typed import whole
from rules.values import NUMBER, Type

_BRACKETS = r"\( (?: [^()] | \([^()]*\) )* \)"
_DICE_OR_QUOTED = re.compile(
    rf"""'[^']*' | "[^"]*" | (?P<dice> (?<![\w.]) (?: \d+ | {_BRACKETS} )? [{DIE_LETTERS}]
    (?: \d+ | f | % | \{{[^{{}}]*\}} | {_BRACKETS} )
    (?: !(?!=)\d* )? (?: [kd][hl]\d* )? (?!\w) )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class StepFormulas:
    """Compiles those of one step. They see the character so far, and `names`.

    `unrolled` are the fields that only later steps fill in.
    """

    program: Program
    names: Mapping[str, Type]
    unrolled: frozenset[str]

    def seeing(self, **names: Type) -> "StepFormulas":
        return replace(self, names={**self.names, **names})

    def any(self, text: str, path: DataPath) -> DiceFormula:
        throws: list[FormulaDice] = []

        def named(found: re.Match[str]) -> str:
            if not found["dice"] or self.is_a_name(found[0]):
                return found[0]
            dice = parse_dice(found[0])
            count, sides = (self._plain(f"+({n})", {}, path) for n in (dice.count, dice.sides))
            throws.append(FormulaDice(f"dice__{len(throws) + 1}", dice, count, sides))
            return throws[-1].name

        try:
            if len(text) <= limits.FORMULA_LENGTH:
                text = _DICE_OR_QUOTED.sub(named, text).replace("×", "*")
            totals = {each.name: NUMBER for each in throws}
            return DiceFormula(self._plain(text, totals, path), throws)
        except RuleError as error:
            raise error.at(path) from None

    def number(self, text: str, path: DataPath) -> DiceFormula:
        """True counts as 1, so this also serves for a condition."""
        compiled = self.any(text, path)
        if compiled.formula.type.is_word:
            raise RuleError("This gives a word, and not a number.", "Compare it with ==.", path)
        return compiled

    def optional(self, text: str | None, path: DataPath) -> DiceFormula | None:
        return None if text is None else self.number(text, path)

    def is_a_name(self, word: str) -> bool:
        return word in self.program.visible_names(Context(self.names, character=True))

    def _plain(self, text: str, totals: Mapping[str, Type], path: DataPath) -> Formula:
        context = Context({**self.names, **totals}, character=True)
        formula = whole(self.program.compile(text, context, path))
        for group, name in sorted(formula.uses):
            if group == "fields" and name in self.unrolled:
                cause = f"This needs {name}, which is not rolled until later."
                raise RuleError(cause, "Move this step below that one.", path)
        return formula
