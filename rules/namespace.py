"""What each name in a game means. A definition is compiled when it is first needed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules import limits, schema, tree
from rules.checks import compile_check
from rules.compiler import compile_formula
from rules.context import Context
from rules.domains import declared_domain
from rules.errors import DataPath, RuleError, unknown_name
from rules.faults import Faults
from rules.ids import Group, RuleId
from rules.lookups import Lookup
from rules.typed import Typed, as_condition, as_formula, cases, joined, whole
from rules.values import ANY, BOOLEAN, NUMBER, TEXT, Type, common_type, type_of


class Namespace:
    def __init__(self, spec: schema.RulesSpec) -> None:
        self.spec = spec
        self.lookups = {name: Lookup(name, rows) for name, rows in spec.lookups.items()}
        self.fields = {"name": schema.CharacterField(type="text"), **spec.character.fields}
        self.faults = Faults()
        self._check_specs: dict[str, schema.CheckSpec] = {}
        self._listed_values = 0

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
        return {"number": NUMBER, "boolean": BOOLEAN}.get(field.type, TEXT)

    def ids(self) -> Iterator[RuleId]:
        """Everything that a ruling or a suggestion can affect."""
        character = self.spec.character
        groups: dict[Group, Iterable[str]] = {
            "constants": self.spec.constants,
            "lookups": self.spec.lookups,
            "formulas": [*self.spec.formulas, *character.formulas],
            "checks": self.spec.checks,
            "tables": self.spec.tables,
            "fields": self.fields,
            "derived": [*character.derived, *(n for f in self.fields.values() for n in f.derived)],
            "limits": [*character.limits, *(n for f in self.fields.values() for n in f.limits)],
        }
        return (RuleId(group, name) for group, names in groups.items() for name in names)

    def named_value(self, name: str, context: Context) -> Typed | None:
        if context.face_of and name == "face":
            return Typed(tree.Local(tree.FACE), context.face_of.face_type)
        if context.pools and name in context.pools.pools:
            return context.pools.read(name, "total")
        if context.rows and name in (rows := self.fields[context.rows]).rows:
            return Typed(tree.RowValue(name), self.field_type(rows.rows[name]))
        if context.rows and name in self.fields[context.rows].derived:
            formula = self.derived_formula(name, context.rows)
            return joined(tree.RowValue(name), formula.type, formula, uses=RuleId("derived", name))
        if name in context.names:
            return Typed(tree.Local(name), context.names[name])
        if context.character and name in self.fields:
            if name in self.list_fields(context):
                return None
            return joined(
                tree.Field(name), self.field_type(self.fields[name]), uses=RuleId("fields", name)
            )
        if context.character and name in self.spec.character.derived:
            formula = self.derived_formula(name, None)
            return joined(tree.Field(name), formula.type, formula, uses=RuleId("derived", name))
        if name in self.spec.constants:
            return joined(
                tree.ConstantValue(name), self.constant_type(name), uses=RuleId("constants", name)
            )
        found = self.callable(name, context)
        if found and not found[1].inputs:
            uses, formula = found
            return joined(tree.Call(formula, ()), formula.type, formula, uses=uses)
        return None

    def callable(self, name: str, context: Context) -> tuple[RuleId, tree.Formula] | None:
        if context.character and name in self.spec.character.formulas:
            spec, path = self.spec.character.formulas[name], ("character", "formulas", name)
            return RuleId("formulas", name), self.faults.once(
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
        names = [*context.names, *spec.constants, *spec.formulas, *spec.lookups, *spec.checks]
        names += context.pools.pools if context.pools else ()
        if context.character:
            names += [*self.fields, *spec.character.derived, *spec.character.formulas]
        if context.rows:
            names += [*self.fields[context.rows].rows, *self.fields[context.rows].derived]
        return names

    def derived_formula(self, name: str, rows: str | None) -> tree.Formula:
        text = (self.fields[rows] if rows else self.spec.character).derived[name]
        path = (*part_path(rows), "derived", name)
        context = Context(character=True, rows=rows)
        return self.faults.once(path, lambda: whole(self.compile(text, context, path)))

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
        own |= {"state": inherited.state | spec.state, "next": inherited.next | spec.next}
        self._check_specs[name] = inherited.model_copy(update=own)
        return self._check_specs[name]


def part_path(rows: str | None) -> DataPath:
    return ("character", "fields", rows) if rows else ("character",)
