"""What a check's `dice` say, compiled: numbered dice, dice from a value, symbols and cards."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules import dice, limits, schema, tree
from rules.context import Context
from rules.errors import DataPath, RuleError
from rules.pools import lookup_faces
from rules.readings import PoolNames
from rules.typed import whole
from rules.values import Type

if TYPE_CHECKING:
    from rules.namespace import Namespace

# What starts like this was meant as dice, and not as a formula.
_MEANT_AS_DICE = re.compile(r"\s*(\d|[dкд][\d%{(\s]|\(.*\)\s*[dкд]|$)", re.IGNORECASE)


@dataclass(frozen=True)
class RollCompiler:
    """`types` are those of the check's inputs and state."""

    game: "Namespace"
    types: Mapping[str, Type]

    def parts(self, spec: schema.RollSpec, path: DataPath) -> tuple[tree.RollPart, ...]:
        if spec.mixed is None:
            return (self._part(spec, path),)
        if spec.model_fields_set != {"mixed"}:
            raise RuleError("A list of dice stands alone.", "Move the rest into its parts.")
        if not 1 <= len(spec.mixed) <= limits.AXES:
            raise RuleError(f"A pool has 1 to {limits.AXES} parts.", "Write it like [2d6, d8].")
        decks = [each.deck for each in spec.mixed if each.deck]
        if len(set(decks)) < len(decks):
            raise RuleError("This pool draws from one deck twice.", "Draw all its cards at once.")
        return tuple(self._part(each, (*path, "mixed", n)) for n, each in enumerate(spec.mixed))

    def _part(self, spec: schema.DiceSpec, path: DataPath) -> tree.RollPart:
        try:
            source = self._source(spec, path)
        except RuleError as error:
            raise error.at(path) from None
        if spec.reroll is None:
            if spec.model_fields_set & {"times", "always"}:
                raise RuleError("Nothing is rolled again here.", "Add `reroll: CONDITION`.", path)
            return tree.RollPart(source, path)
        if spec.deck:
            raise RuleError("Cards cannot be rolled again.", "Remove `reroll`.", path)
        if spec.reroll.strip().isdecimal():
            fix = f"To roll that face again, write reroll: face == {spec.reroll}."
            raise RuleError("`reroll` needs a condition.", fix, (*path, "reroll"))
        if spec.always and "times" in spec.model_fields_set and spec.times != "always":
            fix = "Keep one. A house rule takes its parent's away with null."
            raise RuleError("`times` and `always` disagree.", fix, path)
        context = Context(self.types, face_of=PoolNames((tree.RollPart(source, path),)))
        reroll = self.game.condition(spec.reroll, context, (*path, "reroll"))
        times = None if spec.always or isinstance(spec.times, str) else spec.times
        return tree.RollPart(source, path, reroll, times)

    def _source(self, spec: schema.DiceSpec, path: DataPath) -> tree.DiceSource:
        if spec.draw is not None and spec.deck and spec.roll is None and not spec.faces:
            return self._from_lookup(spec.draw, spec.deck, path, is_drawn=True)
        if spec.roll is None or spec.draw is not None or spec.deck:
            raise RuleError(
                "This is neither dice nor cards.",
                "Write {roll: 2d6}, {roll: COUNT, faces: LOOKUP} or {draw: COUNT, deck: LOOKUP}. "
                "A house rule takes its parent's other keys away with null.",
            )
        if spec.faces:
            return self._from_lookup(spec.roll, spec.faces, path, is_drawn=False)
        if _MEANT_AS_DICE.match(spec.roll) or dice.is_notation(spec.roll):
            notation = dice.parse_dice(spec.roll)
            sizes = (self._amount(str(each), path) for each in (notation.count, notation.sides))
            return tree.NumberedDice(notation, *sizes)
        formula = self.game.compile(spec.roll, Context(self.types), path)
        # A lookup may hold a fixed amount among its dice, but any other number is a slip.
        if not isinstance(formula.root, tree.LookupCell) and formula.type.kind == "number":
            fix = f"For so many dice, write it like ({spec.roll[:60]})d6."
            raise RuleError("This is a number, and not a roll of dice.", fix)
        require_dice(formula.type)
        return tree.WrittenDice(formula)

    def _from_lookup(
        self, count: str, name: str, path: DataPath, is_drawn: bool
    ) -> tree.LookupDice:
        if dice.is_notation(count):
            raise RuleError(
                f'"{count}" is not a count.', f"Write how many, as {name} has the faces."
            )
        lookup = self.game.named_lookup(name)
        lookup_faces(lookup)
        return tree.LookupDice(self._amount(count, path), lookup, is_drawn)

    def _amount(self, text: str, path: DataPath) -> tree.Formula:
        return whole(self.game.compile(f"+({text})", Context(self.types), path))


def require_dice(type_: Type) -> None:
    """All that a value is known to be must be dice."""
    if type_.is_fraction or type_.kind in ("boolean", "blank"):
        raise RuleError("This is not a roll of dice.", "Write it like 2d6.")
    for text in sorted(type_.ids or ()):
        dice.parse_sum(text)
