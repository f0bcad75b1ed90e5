"""Compiling where one value comes from, and the slot that it goes into."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from rules import schema
from rules.dice import parse_sum
from rules.errors import DataPath, RuleError
from rules.generators import plan
from rules.generators.formulas import StepFormulas
from rules.generators.schema import SourceSpec
from rules.kinds import Catalogue
from rules.program import Program
from rules.random_tables import RandomTable
from rules.throws import Throw
from rules.values import NUMBER, TEXT, Scalar, Type, plain


class Rulebook(Protocol):
    """What a generator takes from one language's book."""

    @property
    def tables(self) -> Sequence[RandomTable]: ...

    def table_places(self, name: str, by_column: bool, keeps_dice: bool) -> list[int]:
        """Among `tables`: that of the whole table, or those of its columns."""

    def spellings(self, value: Scalar, type_: Type) -> Sequence[str]:
        """Its name, and then any others that it goes by."""


@dataclass(frozen=True)
class SourceCompiler:
    program: Program
    catalogue: Catalogue
    book: Rulebook

    def filling(
        self,
        name: str,
        field: schema.ColumnSpec | None,
        spec: SourceSpec,
        formulas: StepFormulas,
        path: DataPath,
    ) -> tuple[plan.Filling, Type]:
        """With the type of what it gives. Without a `field`, the value is only for later steps."""
        source, type_ = self._source(spec, field, formulas, (*path, spec.way))
        if spec.of and field:
            raise RuleError(f"{name} has a type of its own.", "Remove `of`.", (*path, "of"))
        is_field = field is not None
        if spec.of:
            field = schema.ColumnSpec(of=self.program.named_lookup(spec.of).name)
        slot = replace(self.slot(name, field, type_), is_field=is_field)
        for value in self._known_values(source, type_):
            slot.holding(value)
        return plan.Filling(slot, source), self.program.field_type(field) if field else type_

    def slot(self, name: str, field: schema.ColumnSpec | None, given: Type) -> plan.FieldSlot:
        if field is None:
            return plan.FieldSlot(name, "any", {})
        if field.type in ("choice", "boolean"):
            type_ = self.program.field_type(field)
            keys = self.program.lookups[field.of].rows if field.of else (False, True)
            worded = {w.lower(): key for key in keys for w in self.book.spellings(key, type_)[::-1]}
            return plan.FieldSlot(
                name, "choice", worded | {plain(key).lower(): key for key in keys}
            )
        if field.type == "dice":
            return plan.FieldSlot(name, "dice", {})
        if not self.program.field_type(field).is_word:
            return plan.FieldSlot(name, "number", {})
        ids: Sequence[Scalar] = (
            (False, True) if given.kind == "boolean" else sorted(given.ids or ())
        )
        return plan.FieldSlot(
            name, "text", {plain(i): self.book.spellings(i, given)[0] for i in ids}
        )

    def value(
        self, text: str, field: schema.ColumnSpec | None, formulas: StepFormulas, path: DataPath
    ) -> plan.DiceFormula:
        """A formula. The field's own choices, and the dice of a dice field, need no quotes."""
        word = text.strip()
        choices = self.program.lookups[field.of].rows if field and field.of else {}
        is_dice = field and field.type == "dice" and _is_sum_of_dice(word)
        is_literal = is_dice or (word in choices and not formulas.is_a_name(word))
        try:
            return formulas.any(repr(word) if is_literal else text, path)
        except RuleError as error:
            if field and field.type in ("text", "long_text", "list") and error.path == path:
                fix = f"{error.fix} For words as they stand, write them as a list: [WORDS]."
                raise RuleError(error.cause, fix, path) from None
            raise

    def picking(self, spec: SourceSpec, formulas: StepFormulas, path: DataPath) -> plan.Picking:
        keys = ("where", "prefer", "weight")
        return plan.Picking(*(formulas.optional(getattr(spec, k), (*path, k)) for k in keys))

    def _source(
        self,
        spec: SourceSpec,
        field: schema.ColumnSpec | None,
        formulas: StepFormulas,
        path: DataPath,
    ) -> tuple[plan.ValueSource, Type]:
        if spec.choose:
            domain = self.program.domain(spec.choose, path)
            # What is listed twice is meant to come up twice as often.
            values = spec.choose.values or domain.values
            if len(values) > plan.MOST_CHOICES:
                cause = f"A step chooses among at most {plan.MOST_CHOICES:,} values."
                raise RuleError(cause, "Roll dice for a large number.", path)
            picking = self.picking(spec, formulas.seeing(value=domain.type), path[:-1])
            return plan.FromChoice(values, picking), domain.type
        if spec.table is not None:
            keeps_dice = bool(field and field.type == "dice")
            return self._table(spec, spec.table, keeps_dice, formulas, path[:-1]), TEXT
        if spec.value is not None:
            formula = self.value(spec.value, field, formulas, path)
            return plan.FromFormula(formula), formula.formula.type
        formula = formulas.any(str(spec.roll), path)
        type_ = formula.formula.type
        if type_.kind in ("number", "boolean"):
            return plan.FromFormula(formula), type_
        texts = self._dice_texts(type_, formula)
        throws = {text: Throw(text, tuple((1, d) for d in parse_sum(text))) for text in texts}
        return plan.FromFormula(formula, throws), NUMBER

    def _dice_texts(self, type_: Type, formula: plan.DiceFormula) -> list[str]:
        """All the dice that a formula can name, since a page is not given the means to read any."""
        if type_.ids is not None:
            return sorted(type_.ids)
        cells: set[object] = set()
        for kind in (name for _, name in formula.formula.uses if name in self.catalogue):
            fields = self.program.of_kind(kind).fields
            for name in (name for name, field in fields.items() if field.type == "dice"):
                written = (entry.get(name) for entry in self.catalogue[kind].values())
                cells |= {fields[name].default, *written}
        texts = sorted(cell for cell in cells if isinstance(cell, str) and cell)
        if not texts:
            fix = "Write the dice here, or take them from a lookup or a kind."
            raise RuleError("It is not known which dice this names.", fix, formula.formula.path)
        return texts

    def _table(
        self, spec: SourceSpec, name: str, keeps_dice: bool, formulas: StepFormulas, path: DataPath
    ) -> plan.FromTable:
        try:
            places = self.book.table_places(name, spec.column is not None, keeps_dice)
        except RuleError as error:
            raise error.at((*path, "table")) from None
        if spec.at is not None and not self.book.tables[places[0]].notation:
            cause = f"The columns of {name} are rolled apart, so it has no one total."
            raise RuleError(cause, "Add `column`.", (*path, "at"))
        column, at = (self._index(getattr(spec, k), formulas, (*path, k)) for k in ("column", "at"))
        return plan.FromTable(places, column, at)

    def _index(
        self, text: str | None, formulas: StepFormulas, path: DataPath
    ) -> plan.TableIndex | None:
        if text is None:
            return None
        formula = formulas.any(text, path)
        type_ = formula.formula.type
        if type_.is_word and not type_.lookup:
            fix = "Give a number, or a row of a lookup, which stands for its place there."
            raise RuleError("This gives a word.", fix, path)
        keys = self.program.lookups[type_.lookup].rows if type_.lookup else {}
        return plan.TableIndex(formula, {str(key): n for n, key in enumerate(keys, 1)})

    def _known_values(self, source: plan.ValueSource, type_: Type) -> Sequence[Scalar]:
        """Those that can be told beforehand, so that a slip is found however seldom it comes up."""
        if isinstance(source, plan.FromChoice):
            return () if source.picking.where else source.values
        if isinstance(source, plan.FromFormula):
            return sorted(type_.ids or ())
        written = source.column and source.column.formula.formula.root
        number = getattr(written, "value", None) if source.column else 1
        places = source.places[number - 1 : number] if isinstance(number, int) else []
        results = (result for place in places for result in self.book.tables[place].results)
        return [each[0] for each in results if len(each) == 1 and isinstance(each[0], str)]


def _is_sum_of_dice(text: str) -> bool:
    try:
        return bool(parse_sum(text))
    except RuleError:
        return False
