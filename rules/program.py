"""A game's definitions, compiled together: every name resolved and every fault collected."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import limits, schema, tree
from rules.context import Context
from rules.declarations import check_declarations
from rules.domains import require_option, require_type
from rules.errors import DataPath, RuleError
from rules.ids import RuleId
from rules.kinds import Aliases, Catalogue
from rules.lookups import Lookup
from rules.namespace import Namespace
from rules.values import Type

COLUMN = "column"


@dataclass(frozen=True)
class TablePlan:
    """`formulas` has one entry for each named column, or one under None."""

    axes: Mapping[str, tree.Domain]
    formulas: Mapping[str | None, tree.Formula]

    @property
    def uses(self) -> frozenset[RuleId]:
        return frozenset().union(*(formula.uses for formula in self.formulas.values()))


@dataclass(frozen=True)
class CharacterPart:
    """What is computed for a whole character, or for each row of the field `rows`."""

    rows: str | None
    derived: dict[str, tree.Formula] = field(default_factory=dict)
    limits: dict[str, tree.Formula] = field(default_factory=dict)


class Program(Namespace):
    """Raises InvalidRules, with all faults at once, unless the whole game is sound.

    Without a `catalogue`, the names of entries are taken on trust, since the entries can be read
    only once their kinds are compiled.
    """

    def __init__(
        self, spec: schema.RulesSpec, catalogue: Catalogue | None, aliases: Aliases
    ) -> None:
        self.checks: dict[str, tree.Check] = {}
        self.tables: dict[str, TablePlan] = {}
        super().__init__(spec, catalogue, aliases)
        check_declarations(self)
        self._compile_all()
        self.faults.raise_if_any()

    def _take_kind(self, kind: str) -> None:
        super()._take_kind(kind)
        self.character = CharacterPart(None)
        # What is computed for each row of a field, by the field's id.
        self.rows = {name: CharacterPart(name) for name in self.fields}

    @property
    def character_parts(self) -> list[CharacterPart]:
        return [self.character, *self.rows.values()]

    @property
    def character_uses(self) -> set[RuleId]:
        """All that the derived values and the limits of this kind depend on."""
        parts = self.character_parts
        formulas = (f for part in parts for f in (*part.derived.values(), *part.limits.values()))
        return {use for formula in formulas for use in formula.uses}

    def value_type(self, name: str, rows: str | None = None) -> Type:
        """Of a character's field or derived value, or of a column of the field `rows`."""
        written = self.fields[rows].rows if rows else self.fields
        if name in written:
            return self.field_type(written[name])
        return (self.rows[rows] if rows else self.character).derived[name].type

    @property
    def rolled_lookups(self) -> list[Lookup]:
        """Those that are the faces of a die, or a deck."""
        rolls = (roll for check in self.checks.values() for roll in check.rolls.values())
        sources = (part.dice for roll in rolls for part in roll.parts)
        return list(dict.fromkeys(s.lookup for s in sources if isinstance(s, tree.LookupDice)))

    def _compile_all(self) -> None:
        spec = self.spec
        for name in spec.formulas:
            with self.faults.collecting(()):
                self.callable(name, Context())
        for kind in self.kinds.values():
            for name in kind.kind_spec.formulas:
                with self.faults.collecting(()):
                    kind.callable(name, Context(character=True))
        for name in spec.checks:
            with self.faults.collecting(()):
                self.checks[name] = self.named_check(name)
        for name, table in spec.tables.items():
            with self.faults.collecting(("tables", name)):
                self.tables[name] = self._table(table, ("tables", name))
        for kind in self.kinds.values():
            kind._compile_character_part(kind.character, kind.kind_spec)
            for name, declared in kind.fields.items():
                kind._compile_character_part(kind.rows[name], declared)
                for column in (each for each in declared.rows if declared.rows[each].source):
                    with self.faults.collecting((*kind.part_path(name), "rows", column)):
                        kind._check_taken_column(name, column)
        with self.faults.collecting(()):
            self.fight_plan()

    def _check_taken_column(self, rows: str, name: str) -> None:
        taken = self.taken_value(rows, name).type
        if taken.kind != (own := self.value_type(name, rows)).kind:
            cause = f"This column is a {own.kind}, but the value that it takes is a {taken.kind}."
            raise RuleError(cause, "Give it the same `type`.")

    def _compile_character_part(
        self, part: CharacterPart, spec: schema.CharacterSpec | schema.CharacterField
    ) -> None:
        context = Context(character=True, rows=part.rows)
        for name in spec.derived:
            with self.faults.collecting(()):
                part.derived[name] = self.derived_formula(name, part.rows)
        with self.faults.collecting(()):
            limits = self.faults.each(
                spec.limits,
                (*self.part_path(part.rows), "limits"),
                lambda text, path: self.condition(text, context, path),
            )
            part.limits.update(limits)

    def _table(self, spec: schema.TableSpec, path: DataPath) -> TablePlan:
        if not spec.axes and not spec.columns:
            raise RuleError("This table has no axes.", "Add one, such as `bonus: 0..5`.")
        if spec.columns and COLUMN in spec.axes:
            raise RuleError(f"`columns` already makes an axis named {COLUMN}.", "Rename the axis.")
        if len(spec.axes) > limits.AXES:
            raise RuleError("This table has too many axes.", f"Use at most {limits.AXES}.")
        axes = self.faults.each(spec.axes, (*path, "axes"), self._axis)
        # This comes after the axes, since a table of a lookup that is at fault has no formula.
        if (spec.value is None) == (not spec.columns):
            raise RuleError("A table needs either `value` or `columns`.", "Give one of the two.")
        own = {name: axis.type for name, axis in axes.items() if name not in self.spec.constants}
        context = Context(own)
        if spec.value is not None:
            return TablePlan(axes, {None: self.compile(spec.value, context, (*path, "value"))})
        formulas = self.faults.each(
            spec.columns, (*path, "columns"), lambda text, at: self.compile(text, context, at)
        )
        columns = tree.Domain(tuple(formulas), Type("id", frozenset(formulas)))
        return TablePlan({**axes, COLUMN: columns}, dict(formulas.items()))

    def _axis(self, span: schema.Span, path: DataPath) -> tree.Domain:
        domain = self.domain(span, path)
        name = str(path[-1])
        if name in self.spec.constants:
            for value in domain.values:
                require_option(self.spec.constants[name], value)
                require_type(value, self.constant_type(name))
        return domain
