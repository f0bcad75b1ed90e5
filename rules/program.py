"""A game's definitions, compiled together: every name resolved and every fault collected."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rules import compiler, schema, tree
from rules.compiler import Context, Typed, joined
from rules.dice import parse_dice
from rules.domains import declared_domain, require_type
from rules.errors import DataPath, InvalidRules, RuleError, suggest
from rules.lookups import Lookup
from rules.values import ANY, BOOLEAN, NUMBER, TEXT, Scalar, Type, common_type, type_of

COLUMN = "column"
T = TypeVar("T")


@dataclass(frozen=True)
class TablePlan:
    """`formulas` has one entry for each named column, or one under None."""

    axes: Mapping[str, tree.Domain]
    formulas: Mapping[str | None, tree.Formula]

    @property
    def uses(self) -> frozenset[str]:
        return frozenset().union(*(formula.uses for formula in self.formulas.values()))


class _AlreadyReported(Exception):
    """A definition that this one needs is faulty."""


class Program:
    """Raises InvalidRules, with all faults at once, unless the whole game is sound."""

    def __init__(self, spec: schema.RulesSpec) -> None:
        self.spec = spec
        self.lookups = {name: Lookup(name, rows) for name, rows in spec.lookups.items()}
        self.fields = {"name": schema.CharacterField(type="text"), **spec.character.fields}
        self.checks: dict[str, tree.Check] = {}
        self.tables: dict[str, TablePlan] = {}
        # Both are keyed by the list field that they belong to, or None for the whole character.
        self.derived: dict[str | None, dict[str, tree.Formula]] = {}
        self.limits: dict[str | None, dict[str, tree.Formula]] = {}
        self._errors: list[RuleError] = []
        self._compiled: dict[DataPath, Any] = {}
        self._in_progress: list[DataPath] = []
        self._check_names()
        self._compile_all()
        if self._errors:
            raise InvalidRules(self._errors)

    def compile(self, text: str, context: Context, path: DataPath = ()) -> tree.Formula:
        return compiler.compile_formula(text, self, context, path)

    def constant_type(self, name: str) -> Type:
        constant = self.spec.constants[name]
        if constant.options:
            return common_type(map(type_of, constant.options))
        return Type("id") if isinstance(constant.value, str) else type_of(constant.value)

    def field_type(self, field: schema.Column) -> Type:
        if field.type == "choice":
            return self.lookups[field.of].key_type if field.of in self.lookups else ANY
        return {"number": NUMBER, "boolean": BOOLEAN}.get(field.type, TEXT)

    def ids(self) -> Iterator[str]:
        """Everything that a ruling or a suggestion can affect."""
        character = self.spec.character
        groups: dict[str, Iterable[str]] = {
            "constants": self.spec.constants,
            "lookups": self.spec.lookups,
            "formulas": [*self.spec.formulas, *character.formulas],
            "checks": self.spec.checks,
            "tables": self.spec.tables,
            "fields": self.fields,
            "derived": [*character.derived, *(n for f in self.fields.values() for n in f.derived)],
            "limits": [*character.limits, *(n for f in self.fields.values() for n in f.limits)],
        }
        return (f"{group}.{name}" for group, names in groups.items() for name in names)

    def named_value(self, name: str, context: Context) -> Typed | None:
        if context.rows and name in (rows := self.fields[context.rows]).rows:
            return Typed(tree.Column(name), self.field_type(rows.rows[name]))
        if context.rows and name in self.fields[context.rows].derived:
            formula = self._derived(name, context.rows)
            return joined(tree.Column(name), formula.type, formula, uses=f"derived.{name}")
        if name in context.names:
            return Typed(tree.Local(name), context.names[name])
        if context.character and name in self.fields:
            if name in self.list_fields(context):
                return None
            return joined(
                tree.Field(name), self.field_type(self.fields[name]), uses=f"fields.{name}"
            )
        if context.character and name in self.spec.character.derived:
            formula = self._derived(name, None)
            return joined(tree.Field(name), formula.type, formula, uses=f"derived.{name}")
        if name in self.spec.constants:
            return joined(tree.Constant(name), self.constant_type(name), uses=f"constants.{name}")
        found = self.callable(name, context)
        if found and not found[1].inputs:
            uses, formula = found
            return joined(tree.Call(formula, ()), formula.type, formula, uses=uses)
        return None

    def callable(self, name: str, context: Context) -> tuple[str, tree.Formula] | None:
        if context.character and name in self.spec.character.formulas:
            spec, path = self.spec.character.formulas[name], ("character", "formulas", name)
            return f"formulas.{name}", self._once(path, lambda: self._formula(spec, path, True))
        if name in self.spec.formulas:
            spec, top = self.spec.formulas[name], ("formulas", name)
            return f"formulas.{name}", self._once(top, lambda: self._formula(spec, top, False))
        return None

    def check(self, name: str) -> tree.Check | None:
        if name not in self.spec.checks:
            return None
        return self._once(("checks", name), lambda: self._check(name))

    def list_fields(self, context: Context) -> Iterable[str]:
        fields = self.fields.items() if context.character else ()
        return [name for name, field in fields if field.type in ("list", "rows")]

    def visible_names(self, context: Context) -> Iterable[str]:
        spec = self.spec
        names = [*context.names, *spec.constants, *spec.formulas, *spec.lookups, *spec.checks]
        if context.character:
            names += [*self.fields, *spec.character.derived, *spec.character.formulas]
        if context.rows:
            names += [*self.fields[context.rows].rows, *self.fields[context.rows].derived]
        return names

    @contextmanager
    def _collecting(self, path: DataPath) -> Iterator[None]:
        try:
            with suppress(_AlreadyReported):
                yield
        except RuleError as error:
            self._errors.append(error.at(path))

    def _once(self, path: DataPath, build: Callable[[], T]) -> T:
        if path in self._in_progress:
            circle = [*self._in_progress[self._in_progress.index(path) :], path]
            names = " → ".join(str(step[-1]) for step in circle)
            raise RuleError(
                f"These depend on each other in a circle: {names}.",
                "Write one of them without the others.",
            )
        if path not in self._compiled:
            self._in_progress.append(path)
            self._compiled[path] = None
            try:
                with self._collecting(path):
                    self._compiled[path] = build()
            finally:
                self._in_progress.pop()
        result: T | None = self._compiled[path]
        if result is None:
            raise _AlreadyReported
        return result

    def _each(
        self, items: Mapping[str, Any], path: DataPath, build: Callable[[Any, DataPath], T]
    ) -> dict[str, T]:
        """Build all of `items`, so that one fault does not hide its neighbour's."""
        built = {}
        for name, item in items.items():
            with self._collecting((*path, name)):
                built[name] = build(item, (*path, name))
        if len(built) < len(items):
            raise _AlreadyReported
        return built

    def _check_names(self) -> None:
        spec, character = self.spec, self.spec.character
        sections: dict[DataPath, Iterable[str]] = {
            ("constants",): spec.constants,
            ("formulas",): spec.formulas,
            ("checks",): spec.checks,
            ("character", "fields"): self.fields,
            ("character", "derived"): character.derived,
            ("character", "formulas"): character.formulas,
        }
        owners: dict[tuple[bool, str], DataPath] = {}
        for section, names in sections.items():
            for name in names:
                owner = owners.setdefault((section[0] == "character", name), section)
                cause = ""
                if owner != section:
                    cause = f'"{name}" is already defined under {".".join(map(str, owner))}.'
                elif name in compiler.BUILT_IN and section[-1] in ("formulas", "checks"):
                    cause = f'"{name}" is a built-in function.'
                elif name == "derived" and section[0] == "character":
                    cause = '"derived" is kept for the computed values in a roster.'
                if cause:
                    self._errors.append(RuleError(cause, "Choose another id.", (*section, name)))

    def _compile_all(self) -> None:
        spec, of_character = self.spec, Context(character=True)
        for name, constant in spec.constants.items():
            with self._collecting(("constants", name)):
                require_option(constant, constant.value)
        for name, lookup in self.lookups.items():
            with self._collecting(("lookups", name)):
                _check_lookup(lookup)
        for name in spec.formulas:
            with self._collecting(()):
                self.callable(name, Context())
        for name in spec.character.formulas:
            with self._collecting(()):
                self.callable(name, of_character)
        for name in spec.checks:
            with self._collecting(()):
                self.checks[name] = self._named_check(name)
        for name, table in spec.tables.items():
            with self._collecting(("tables", name)):
                self.tables[name] = self._table(table, ("tables", name))
        self._compile_character_part(None, spec.character)
        for name, field in self.fields.items():
            with self._collecting(_part_path(name)):
                self._check_field(field, _part_path(name))
            self._compile_character_part(name, field)
        for kind, marks in (("rulings", spec.rulings), ("suggestions", spec.suggestions)):
            with self._collecting(()):
                self._each(marks, (kind,), self._check_mark)

    def _compile_character_part(
        self, rows: str | None, part: schema.CharacterSpec | schema.CharacterField
    ) -> None:
        context = Context(character=True, rows=rows)
        self.derived[rows] = {}
        for name in part.derived:
            with self._collecting(()):
                self.derived[rows][name] = self._derived(name, rows)
        with self._collecting(()):
            self.limits[rows] = self._each(
                part.limits,
                (*_part_path(rows), "limits"),
                lambda text, path: self._condition(text, context, path),
            )

    def _derived(self, name: str, rows: str | None) -> tree.Formula:
        text = (self.fields[rows] if rows else self.spec.character).derived[name]
        path = (*_part_path(rows), "derived", name)
        context = Context(character=True, rows=rows)
        return self._once(path, lambda: _whole(self.compile(text, context, path)))

    def _check_field(self, field: schema.Column, path: DataPath) -> None:
        if field.type == "choice":
            self._lookup(field.of)
        elif field.of:
            raise RuleError(f"A {field.type} field has no `of`.", "Remove `of` or `type`.")
        if field.default is not None:
            require_type(field.default, self.field_type(field))
        if not isinstance(field, schema.CharacterField):
            if field.type in ("list", "rows"):
                raise RuleError("A row cannot hold a list.", "Make it a field of its own.")
        elif field.type == "rows" and field.rows:
            self._each(field.rows, (*path, "rows"), self._check_field)
        elif field.type == "rows" or field.rows or field.derived or field.limits:
            raise RuleError("This field has no rows.", "List their columns under `rows:`.")
        elif path[-1] == "name" and field.type != "text":
            raise RuleError("A character's name is text.", "Write `name: text`.")

    def _check_mark(self, mark: schema.Mark, _: DataPath) -> None:
        known = list(self.ids())
        for id_ in [*mark.affects, *([f"constants.{mark.switch}"] if mark.switch else [])]:
            if id_ not in known:
                raise RuleError(f'"{id_}" is not in this game.', suggest(id_, known))

    def _lookup(self, name: str | None) -> Lookup:
        if name is None:
            raise RuleError("This field has no type.", "Give it `type`, `of` or `rows`.")
        if name not in self.lookups:
            raise RuleError(f'There is no lookup "{name}".', suggest(name, self.lookups))
        return self.lookups[name]

    def _named_check(self, name: str) -> tree.Check:
        if check := self.check(name):
            return check
        raise RuleError(f'There is no check "{name}".', suggest(name, self.spec.checks))

    def _domain(self, span: schema.Span, _: DataPath) -> tree.Domain:
        source = None
        if span.of:
            lookup = self._lookup(span.of)
            source = tree.Domain(tuple(lookup.rows), lookup.key_type)
        elif span.outcomes:
            check = self._named_check(span.outcomes)
            source = tree.Domain(check.outcomes, check.result.type)
        return declared_domain(span, source)

    def _condition(self, text: str, context: Context, path: DataPath) -> tree.Formula:
        formula = self.compile(text, context, path)
        compiler.as_condition(Typed(formula.root, formula.type))
        return formula

    def _body(
        self, spec: schema.Decision, key: str, text: str | None, context: Context, path: DataPath
    ) -> tree.Formula:
        if (text is None) == (not spec.outcomes):
            raise RuleError(f"This needs either `{key}` or `outcomes`.", "Give one of the two.")
        if text is not None:
            return self.compile(text, context, (*path, key))
        if spec.otherwise is None:
            raise RuleError("No outcome is left for other cases.", "Add `otherwise: OUTCOME`.")
        conditions = self._each(
            spec.outcomes, (*path, "outcomes"), lambda when, at: self._condition(when, context, at)
        )
        branches = [
            (joined(tree.Placed(when), BOOLEAN, when), Typed(tree.Literal(name), type_of(name)))
            for name, when in conditions.items()
        ]
        otherwise = Typed(tree.Literal(spec.otherwise), type_of(spec.otherwise))
        return compiler.as_formula(compiler.cases(branches, otherwise), path)

    def _formula(self, spec: schema.NamedFormula, path: DataPath, character: bool) -> tree.Formula:
        context = Context(dict.fromkeys(spec.inputs, ANY), character)
        body = self._body(spec, "formula", spec.formula, context, path)
        return replace(body, inputs=tuple(spec.inputs))

    def _check_spec(self, name: str) -> schema.Check:
        spec = self.spec.checks[name]
        if spec.like is None:
            return spec
        self._named_check(spec.like)
        own = {key: getattr(spec, key) for key in spec.model_fields_set}
        if own.keys() & {"outcomes", "result"}:
            own = {"outcomes": {}, "result": None} | own
        return self._check_spec(spec.like).model_copy(update=own)

    def _check(self, name: str) -> tree.Check:
        spec, path = self._check_spec(name), ("checks", name)
        if not spec.dice:
            raise RuleError("This check rolls no dice.", "Add `dice: {roll: 2d6}`, say.")
        if shared := spec.dice.keys() & spec.inputs.keys():
            raise RuleError(f'"{min(shared)}" is both a roll and an input.', "Rename one.")
        inputs = self._each(spec.inputs, (*path, "inputs"), self._domain)
        types = {input_: domain.type for input_, domain in inputs.items()}
        rolls = None
        with suppress(_AlreadyReported):
            rolls = self._each(spec.dice, (*path, "dice"), lambda d, at: self._roll(d, types, at))
        context = Context(types | dict.fromkeys(spec.dice, NUMBER))
        result = _whole(self._body(spec, "result", spec.result, context, path))
        if rolls is None:
            raise _AlreadyReported
        result = replace(result, type=replace(result.type, check=name))
        amounts = [part for roll in rolls.values() for part in (roll.count, roll.sides)]
        uses = result.uses.union([f"checks.{name}"], *(amount.uses for amount in amounts))
        return tree.Check(name, rolls, inputs, result, _outcomes(result), uses)

    def _roll(self, notation: str, types: Mapping[str, Type], path: DataPath) -> tree.Roll:
        dice = parse_dice(notation)
        count, sides = (
            _whole(self.compile(f"+({amount})", Context(types), path))
            for amount in (dice.count, dice.sides)
        )
        return tree.Roll(dice, count, sides)

    def _table(self, spec: schema.Table, path: DataPath) -> TablePlan:
        if (spec.value is None) == (not spec.columns):
            raise RuleError("A table needs either `value` or `columns`.", "Give one of the two.")
        if not spec.axes and not spec.columns:
            raise RuleError("This table has no axes.", "Add one, such as `bonus: 0..5`.")
        if spec.columns and COLUMN in spec.axes:
            raise RuleError(f"`columns` already makes an axis named {COLUMN}.", "Rename the axis.")
        axes = self._each(spec.axes, (*path, "axes"), self._axis)
        own = {name: axis.type for name, axis in axes.items() if name not in self.spec.constants}
        context = Context(own)
        if spec.value is not None:
            return TablePlan(axes, {None: self.compile(spec.value, context, (*path, "value"))})
        formulas = self._each(
            spec.columns, (*path, "columns"), lambda text, at: self.compile(text, context, at)
        )
        columns = tree.Domain(tuple(formulas), Type("id", frozenset(formulas)))
        return TablePlan({**axes, COLUMN: columns}, dict(formulas.items()))

    def _axis(self, span: schema.Span, path: DataPath) -> tree.Domain:
        domain = self._domain(span, path)
        name = str(path[-1])
        if name in self.spec.constants:
            for value in domain.values:
                require_option(self.spec.constants[name], value)
                require_type(value, self.constant_type(name))
        return domain


def require_option(constant: schema.Constant, value: Scalar) -> None:
    if constant.options and value not in constant.options:
        raise RuleError(f'"{value}" is not one of the options.', suggest(value, constant.options))


def _part_path(rows: str | None) -> DataPath:
    return ("character", "fields", rows) if rows else ("character",)


def _check_lookup(lookup: Lookup) -> None:
    if not lookup.rows:
        raise RuleError("This lookup has no rows.", "Add one, or remove the lookup.")
    if len({type(key) for key in lookup.rows}) > 1:
        raise RuleError("Some keys here are numbers and some are ids.", "Use one kind.")
    for key, row in lookup.rows.items():
        if lookup.columns and not isinstance(row, Mapping | None):
            raise RuleError(
                "This row is one value, but others have columns.",
                f"Write it like {{{lookup.columns[0]}: {row}}}.",
                ("lookups", lookup.name, key),
            )


def _whole(formula: tree.Formula) -> tree.Formula:
    if formula.type.is_fraction:
        raise RuleError(
            "A chance or a mean cannot stand here.",
            "Use it in a table, a named formula or the layout, or round it with //.",
            formula.path,
        )
    return formula


def _outcomes(result: tree.Formula) -> tuple[Scalar, ...]:
    """All that a check can give, in the order its author wrote them; nothing for a number."""
    if result.type.kind == "boolean":
        return (True, False)
    ids = result.type.ids or frozenset()
    return tuple(
        dict.fromkeys([*(id_ for id_ in _written(result.root) if id_ in ids), *sorted(ids)])
    )


def _written(node: tree.Node) -> Iterator[Any]:
    match node:
        case tree.Literal(value):
            yield value
        case tree.Call(formula):
            yield from _written(formula.root)
        case tree.Cell(lookup):
            yield from (lookup.cell(k, c) for k in lookup.rows for c in lookup.columns or [None])
        case tree.Cases(cases, otherwise):
            for branch in (*(value for _, value in cases), otherwise):
                yield from _written(branch)
