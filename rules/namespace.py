"""What each name in a game means. A definition is compiled when it is first needed."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from typing import Self

from rules import limits, schema, tree
from rules.checks import compile_check
from rules.compiler import compile_formula
from rules.context import Context
from rules.domains import declared_domain
from rules.errors import DataPath, RuleError, unknown_name
from rules.faults import Faults
from rules.fight_plan import FightPlan, compile_fight, no_fight
from rules.ids import FIGHT, Group, RuleId
from rules.kinds import CHARACTER, Aliases, Catalogue, KindLookup, declared_fields, kind_spec
from rules.lookups import Lookup
from rules.typed import Typed, as_condition, as_formula, cases, joined, whole
from rules.values import ANY, BOOLEAN, DECIMAL, NUMBER, TEXT, Type, common_type, type_of


class Namespace:
    """A formula's `character` is of one `kind`. The namespaces of all kinds share the rest."""

    kinds: dict[str, Self]

    def __init__(
        self, spec: schema.RulesSpec, catalogue: Catalogue | None, aliases: Aliases
    ) -> None:
        self.spec = spec
        self.lookups = {name: Lookup(name, rows) for name, rows in spec.lookups.items()}
        for name in spec.kinds:
            keys: dict[int | str, None] = dict.fromkeys((catalogue or {}).get(name, ()))
            kind = KindLookup(name, keys, aliases.get(name, {}), catalogue is not None)
            self.lookups.setdefault(name, kind)
        self.faults = Faults()
        self._check_specs: dict[str, schema.CheckSpec] = {}
        self._listed_values = 0
        self.kinds = {}
        self._add_kinds()

    def _add_kinds(self: Self) -> None:
        self.kinds[CHARACTER] = self
        self.kinds |= {name: copy(self) for name in self.spec.kinds if name != CHARACTER}
        for name, each in self.kinds.items():
            each._take_kind(name)

    def _take_kind(self, kind: str) -> None:
        self.kind, self.kind_spec = kind, kind_spec(self.spec, kind)
        self.fields = declared_fields(self.spec, kind)

    def of_kind(self, kind: str) -> Self:
        if kind not in self.kinds:
            fix = "Declare it under `kinds` in system.yaml." if not self.spec.kinds else ""
            raise unknown_name(f'There is no kind "{kind}".', kind, self.kinds, fix)
        return self.kinds[kind]

    def part_path(self, rows: str | None = None) -> DataPath:
        """Where this kind is declared, or one of its fields."""
        path = (CHARACTER,) if self.kind == CHARACTER else ("kinds", self.kind)
        return (*path, "fields", rows) if rows else path

    def own_id(self, group: Group, name: str) -> RuleId:
        """Of a field, a formula or a limit, such as "derived.hp" or "derived.monsters.hp"."""
        return RuleId(group, name if self.kind == CHARACTER else f"{self.kind}.{name}")

    def chosen_kind(self, column: schema.ColumnSpec) -> KindLookup | None:
        lookup = self.lookups.get(column.of or "")
        return lookup if isinstance(lookup, KindLookup) else None

    def compile(self, text: str, context: Context, path: DataPath = ()) -> tree.Formula:
        return compile_formula(text, self, context, path)

    def constant_type(self, name: str) -> Type:
        constant = self.spec.constants[name]
        if constant.options:
            return common_type(map(type_of, constant.options))
        return Type("id") if isinstance(constant.value, str) else type_of(constant.value)

    def field_type(self, field: schema.ColumnSpec) -> Type:
        if field.type == "choice":
            return self.lookups[field.of].key_type if field.of in self.lookups else ANY
        return {"number": NUMBER, "decimal": DECIMAL, "boolean": BOOLEAN}.get(field.type, TEXT)

    def ids(self) -> Iterator[RuleId]:
        """Everything that a ruling or a suggestion can affect."""
        groups: dict[Group, Iterable[str]] = {
            "constants": self.spec.constants,
            "lookups": self.lookups,
            "formulas": self.spec.formulas,
            "checks": self.spec.checks,
            "tables": self.spec.tables,
        }
        yield from (RuleId(group, name) for group, names in groups.items() for name in names)
        yield FIGHT
        for kind in self.kinds.values():
            own, fields = kind.kind_spec, kind.fields.values()
            groups = {
                "formulas": own.formulas,
                "fields": kind.fields,
                "derived": [*own.derived, *(name for field in fields for name in field.derived)],
                "limits": [*own.limits, *(name for field in fields for name in field.limits)],
            }
            yield from (kind.own_id(group, n) for group, names in groups.items() for n in names)

    def named_value(self, name: str, context: Context) -> Typed | None:
        if context.face_of and name == "face":
            return Typed(tree.Local(tree.FACE), context.face_of.face_type)
        if context.pools and name in context.pools.pools:
            return context.pools.read(name, "total")
        if context.rows and name in (rows := self.fields[context.rows]).rows:
            type_ = self.field_type(rows.rows[name])
            if rows.rows[name].source:
                return joined(tree.RowValue(name), type_, self.taken_value(context.rows, name))
            return Typed(tree.RowValue(name), type_)
        if context.rows and name in self.fields[context.rows].derived:
            formula = self.derived_formula(name, context.rows)
            return joined(
                tree.RowValue(name), formula.type, formula, uses=self.own_id("derived", name)
            )
        if name in context.names:
            return Typed(tree.Local(name), context.names[name])
        if context.character and name in self.fields:
            if name in self.list_fields(context):
                return None
            return joined(
                tree.Field(name),
                self.field_type(self.fields[name]),
                uses=self.own_id("fields", name),
            )
        if context.character and name in self.kind_spec.derived:
            formula = self.derived_formula(name, None)
            return joined(
                tree.Field(name), formula.type, formula, uses=self.own_id("derived", name)
            )
        if name in self.spec.constants:
            return joined(
                tree.ConstantValue(name), self.constant_type(name), uses=RuleId("constants", name)
            )
        found = self.callable(name, context)
        if found and not found[1].inputs:
            uses, formula = found
            return joined(tree.Call(formula, ()), formula.type, formula, uses=uses)
        return None

    def entry_value(self, kind: str, key: Typed, name: str) -> Typed:
        owner = self.kinds[kind]
        readable = ["name", *schema.short_values(owner.kind_spec)]
        if name in owner.fields and name not in readable:
            cause = f"A formula cannot read {name}, which is a list or a long text."
            raise RuleError(cause, "Print it with ::entry, or count it in a `derived` value.")
        if name not in readable:
            raise unknown_name(f'The {kind} have no field "{name}".', name, readable)
        value = owner.named_value(name, Context(character=True))
        assert value
        node = tree.EntryValue(kind, key.node, name)
        return joined(node, value.type, key, value, uses=RuleId("lookups", kind))

    def taken_value(self, rows: str, name: str) -> Typed:
        """What the column `name` takes from the entry that its row has chosen."""
        columns = self.fields[rows].rows
        source = columns[name].source or ""
        kind = self.chosen_kind(columns[source]) if source in columns else None
        if kind is None or columns[source].source:
            choices = [each for each in columns if self.chosen_kind(columns[each])]
            fix = "Add a column such as `item: {of: KIND}`." if not choices else ""
            cause = f'"{source}" is not a column that chooses from a kind.'
            error = unknown_name(cause, source, choices, fix)
            raise error.at((*self.part_path(rows), "rows", name))
        return self.entry_value(kind.name, Typed(tree.RowValue(source), kind.key_type), name)

    def listed(self, text: Typed, field: str) -> Typed:
        if self.fields[field].type != "list":
            raise RuleError(f"{field} has rows.", f"Write count({field}, COLUMN == 'NAME') > 0.")
        if not text.type.is_word and text.type != ANY:
            raise RuleError(f"{field} holds only texts.", f"Write it like 'word' in {field}.")
        node = tree.Listed(text.node, field)
        return joined(node, BOOLEAN, text, uses=self.own_id("fields", field))

    def callable(self, name: str, context: Context) -> tuple[RuleId, tree.Formula] | None:
        if context.character and name in self.kind_spec.formulas:
            spec, path = self.kind_spec.formulas[name], (*self.part_path(), "formulas", name)
            return self.own_id("formulas", name), self.faults.once(
                path, lambda: self._formula(spec, path, True)
            )
        if name in self.spec.formulas:
            spec, top = self.spec.formulas[name], ("formulas", name)
            return RuleId("formulas", name), self.faults.once(
                top, lambda: self._formula(spec, top, False)
            )
        return None

    def check(self, name: str) -> tree.Check | None:
        if name not in self.spec.checks:
            return None
        return self.faults.once(
            ("checks", name), lambda: compile_check(self, name, self.check_spec(name))
        )

    def fight_plan(self) -> FightPlan | None:
        if (spec := self.spec.fight) is None:
            return None
        return self.faults.once(("fight",), lambda: compile_fight(self.kinds[CHARACTER], spec))

    def fight_uses(self) -> frozenset[RuleId]:
        if plan := self.fight_plan():
            return plan.uses
        if self.spec.has_lost_fight:
            return frozenset([FIGHT])
        raise no_fight()

    def list_fields(self, context: Context) -> Iterable[str]:
        fields = self.fields.items() if context.character else ()
        return [name for name, field in fields if field.type in ("list", "rows")]

    def is_id(self, name: str) -> bool:
        """Whether it is a lookup's key or an outcome, which a formula writes in quotes."""
        decisions = [*self.spec.checks.values(), *self.spec.formulas.values()]
        is_outcome = any(name in (*each.outcomes, each.otherwise) for each in decisions)
        return is_outcome or any(name in lookup.rows for lookup in self.lookups.values())

    def visible_names(self, context: Context) -> Iterable[str]:
        spec = self.spec
        names = [*context.names, *spec.constants, *spec.formulas, *self.lookups, *spec.checks]
        names += context.pools.pools if context.pools else ()
        if context.character:
            names += [*self.fields, *self.kind_spec.derived, *self.kind_spec.formulas]
        if context.rows:
            names += [*self.fields[context.rows].rows, *self.fields[context.rows].derived]
        return names

    def derived_formula(self, name: str, rows: str | None) -> tree.Formula:
        text = (self.fields[rows] if rows else self.kind_spec).derived[name]
        path = (*self.part_path(rows), "derived", name)

        def compiled() -> tree.Formula:
            formula = self.compile(text, Context(character=True, rows=rows), path)
            return formula if formula.type == DECIMAL else whole(formula)

        return self.faults.once(path, compiled)

    def named_lookup(self, name: str | None) -> Lookup:
        if name is None:
            raise RuleError("This field has no type.", "Give it `type`, `of` or `rows`.")
        if name not in self.lookups:
            raise unknown_name(f'There is no lookup "{name}".', name, self.lookups)
        return self.lookups[name]

    def named_check(self, name: str) -> tree.Check:
        if check := self.check(name):
            return check
        raise unknown_name(f'There is no check "{name}".', name, self.spec.checks)

    def domain(self, span: schema.Span, _: DataPath) -> tree.Domain:
        if self._listed_values > limits.GAME_VALUES:
            raise RuleError(
                f"The game's inputs and axes list more than {limits.GAME_VALUES:,} values.",
                "Narrow their ranges.",
            )
        source = None
        if span.of:
            lookup = self.named_lookup(span.of)
            if isinstance(lookup, KindLookup) and not lookup.is_read:
                return tree.Domain(tuple(span.values or [""]), lookup.key_type, span.default)
            source = tree.Domain(tuple(lookup.rows), lookup.key_type)
        elif span.outcomes:
            check = self.named_check(span.outcomes)
            source = tree.Domain(check.outcomes, check.result.type)
        domain = declared_domain(span, source)
        self._listed_values += len(domain.values)
        return domain

    def condition(self, text: str, context: Context, path: DataPath) -> tree.Formula:
        formula = self.compile(text, context, path)
        as_condition(Typed(formula.root, formula.type))
        return formula

    def decision(
        self, spec: schema.Decision, key: str, text: str | None, context: Context, path: DataPath
    ) -> tree.Formula:
        if (text is None) == (not spec.outcomes):
            raise RuleError(f"This needs either `{key}` or `outcomes`.", "Give one of the two.")
        if text is not None and spec.otherwise is not None:
            raise RuleError(f"`otherwise` has no use beside `{key}`.", "Remove it.")
        if text is not None:
            return self.compile(text, context, (*path, key))
        if spec.otherwise is None:
            raise RuleError("No outcome is left for other cases.", "Add `otherwise: OUTCOME`.")
        conditions = self.faults.each(
            spec.outcomes, (*path, "outcomes"), lambda when, at: self.condition(when, context, at)
        )
        branches = [
            (joined(tree.Subformula(when), BOOLEAN, when), Typed(tree.Literal(name), type_of(name)))
            for name, when in conditions.items()
        ]
        otherwise = Typed(tree.Literal(spec.otherwise), type_of(spec.otherwise))
        return as_formula(cases(branches, otherwise), path)

    def _formula(self, spec: schema.NamedFormula, path: DataPath, character: bool) -> tree.Formula:
        if len(set(spec.inputs)) < len(spec.inputs):
            raise RuleError("Two inputs have the same name.", "Rename one.", (*path, "inputs"))
        context = Context(dict.fromkeys(spec.inputs, ANY), character)
        body = self.decision(spec, "formula", spec.formula, context, path)
        return replace(body, inputs=tuple(spec.inputs))

    def check_spec(self, name: str) -> schema.CheckSpec:
        """With whatever it takes from the checks that it is `like`."""
        spec = self.spec.checks[name]
        if spec.like is None:
            return spec
        self.named_check(spec.like)
        own = {key: getattr(spec, key) for key in spec.model_fields_set}
        if own.keys() & {"outcomes", "result"}:
            own = {"outcomes": {}, "result": None} | own
        if own.get("result") is not None:
            own = {"otherwise": None} | own
        inherited = self._check_specs.get(spec.like, self.spec.checks[spec.like])
        for key in ("state", "next", "min", "max"):
            own[key] = getattr(inherited, key) | getattr(spec, key)
        self._check_specs[name] = inherited.model_copy(update=own)
        return self._check_specs[name]
