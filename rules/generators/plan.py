"""A compiled generator. The builder's script is given these same values, by these names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.dice import Dice, parse_sum
from rules.errors import DataPath, RuleError, unknown_name
from rules.throws import Throw
from rules.tree import Formula
from rules.values import Scalar, plain

# For one character.
MOST_TRIES = 200
MOST_WORK = 200_000
# For one row or item that is to differ from those before it, and for a name.
MOST_REDRAWS = 50
MOST_ITEMS = 200
MOST_CHOICES = 10_000


@dataclass(frozen=True)
class FormulaDice:
    """Dice within a formula, which sees their total as `name`."""

    name: str
    dice: Dice
    count: Formula
    sides: Formula


@dataclass(frozen=True)
class DiceFormula:
    formula: Formula
    throws: Sequence[FormulaDice] = ()


@dataclass(frozen=True)
class Picking:
    """How one of several is taken. Each formula sees the candidate as `value`."""

    where: DiceFormula | None
    prefer: DiceFormula | None
    weight: DiceFormula | None


@dataclass(frozen=True)
class FromFormula:
    """With `named_dice`, the formula gives one of its keys, and those dice are rolled."""

    formula: DiceFormula
    named_dice: Mapping[str, Throw] | None = None


@dataclass(frozen=True)
class FromChoice:
    values: Sequence[Scalar]
    picking: Picking


@dataclass(frozen=True)
class TableIndex:
    """A formula for a column or a total. Where it gives an id, `numbers` has its number."""

    formula: DiceFormula
    numbers: Mapping[str, int]


@dataclass(frozen=True)
class FromTable:
    """`places` has the whole table, or with `column` each of its columns."""

    places: Sequence[int]
    column: TableIndex | None
    at: TableIndex | None


ValueSource = FromFormula | FromChoice | FromTable
SlotKind = Literal["any", "text", "dice", "number", "choice"]


@dataclass(frozen=True)
class FieldSlot:
    """A field, a column, or a value that only later steps see.

    For a text, `spellings` has the words of each id. For a choice, it has each key by every
    spelling of it, in small letters.
    """

    name: str
    kind: SlotKind
    spellings: Mapping[str, Scalar]
    is_field: bool = True

    def holding(self, value: Scalar) -> Scalar:
        """`value` as the slot takes it."""
        text = plain(value)
        if self.kind == "choice":
            if text.lower() not in self.spellings:
                cause = f'"{text[:60]}" is not a choice for {self.name}.'
                raise unknown_name(cause, text, dict.fromkeys(map(plain, self.spellings.values())))
            return self.spellings[text.lower()]
        if self.kind == "number":
            if isinstance(value, str) and not re.fullmatch(r"[+−-]?[0-9]{1,15}", value):
                cause = f'"{text[:60]}" is not a whole number, which {self.name} is.'
                raise RuleError(cause, "Give it nothing but a number.")
            return int(value.replace("−", "-") if isinstance(value, str) else value)
        if self.kind == "dice":
            parse_sum(text)
        return value if self.kind == "any" else self.spellings.get(text, text)


@dataclass(frozen=True)
class Filling:
    slot: FieldSlot
    source: ValueSource
    when: DiceFormula | None = None


@dataclass(frozen=True)
class Listing:
    """Fills a list, whose item is the one filling, or rows. No two are alike in `distinct`."""

    field: str
    count: DiceFormula
    fillings: Sequence[Filling]
    has_rows: bool
    distinct: str | None


@dataclass(frozen=True)
class Dealing:
    """`values` has each formula, with how many times it is dealt."""

    values: Sequence[tuple[DiceFormula, DiceFormula]]
    slots: Sequence[FieldSlot]
    picking: Picking


@dataclass(frozen=True)
class Spending:
    points: DiceFormula
    fields: Sequence[str]
    start: DiceFormula | None
    least: DiceFormula | None
    most: DiceFormula | None
    cost: DiceFormula
    picking: Picking


@dataclass(frozen=True)
class Requiring:
    condition: DiceFormula


@dataclass(frozen=True)
class GeneratorStep:
    path: DataPath
    when: DiceFormula | None
    action: Filling | Listing | Dealing | Spending | Requiring


@dataclass(frozen=True)
class GeneratorPlan:
    """`unnamed` starts the name of one that no step names."""

    path: DataPath
    steps: Sequence[GeneratorStep]
    unnamed: str
