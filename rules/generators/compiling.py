"""A generator's steps, checked against the fields that they fill."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules import schema
from rules.engine import Rules
from rules.errors import DataPath, InvalidRules, RuleError, suggest, unknown_name
from rules.generators import plan
from rules.generators.formulas import StepFormulas
from rules.generators.schema import SourceSpec, StepSpec
from rules.generators.sources import Rulebook, SourceCompiler
from rules.values import ANY, NUMBER, Type, common_type

_LISTS = ("list", "rows")


def compile_generator(
    rules: Rules, steps: Mapping[str, StepSpec], path: DataPath, book: Rulebook, unnamed: str
) -> plan.GeneratorPlan:
    """Raises InvalidRules, with the faults of all its steps."""
    compiler, compiled, faults = _StepCompiler(rules, book, steps), [], []
    for name in steps:
        try:
            compiled.append(compiler.step(name, (*path, name)))
        except RuleError as error:
            faults.append(error.at((*path, name)))
            if name not in rules.program.fields:
                compiler.working[name] = ANY
    if faults:
        raise InvalidRules(faults)
    return plan.GeneratorPlan(path, compiled, unnamed)


class _StepCompiler:
    """`working` has the type of each value that is no field, once its step is compiled."""

    def __init__(self, rules: Rules, book: Rulebook, steps: Mapping[str, StepSpec]) -> None:
        self._program, self._steps = rules.program, steps
        self._sources = SourceCompiler(rules.program, rules.catalogue, book)
        self.working: dict[str, Type] = {}

    def step(self, name: str, path: DataPath) -> plan.GeneratorStep:
        spec, field = self._steps[name], self._program.fields.get(name)
        formulas = StepFormulas(self._program, dict(self.working), self._unrolled(name))
        is_listing = bool(field and field.type in _LISTS) and spec.way not in ("deal", "spend")
        if not is_listing and (spec.rows or spec.count is not None or spec.repeats):
            lists = [id_ for id_, each in self._program.fields.items() if each.type in _LISTS]
            raise unknown_name(f'"{name}" is not a list or a field with rows.', name, lists)
        action: plan.Filling | plan.Listing | plan.Dealing | plan.Spending | plan.Requiring
        if spec.require is not None:
            action = plan.Requiring(formulas.number(spec.require, (*path, "require")))
        elif spec.deal:
            action = self._dealing(spec, formulas, path)
        elif spec.spend is not None:
            action = self._spending(spec, spec.spend, formulas, path)
        elif field and is_listing:
            action = self._listing(name, field, spec, formulas, path)
        else:
            action, type_ = self._sources.filling(name, field, spec, formulas, path)
            if field is None:
                self._require_use(name, self._steps, list(self._program.fields))
                self.working[name] = type_
        return plan.GeneratorStep(path, formulas.optional(spec.when, (*path, "when")), action)

    def _unrolled(self, step: str) -> frozenset[str]:
        filled = [spec.among or [name] for name, spec in self._steps.items()]
        position = list(self._steps).index(step) + 1
        later = set().union(*filled[position:]).difference(*filled[:position])
        fields = self._program.fields.items()
        return frozenset(n for n, field in fields if n in later and field.default is None)

    def _require_use(
        self, name: str, steps: Mapping[str, SourceSpec], fields: Sequence[str]
    ) -> None:
        """A slip in a field's name would otherwise leave that field blank without a word."""
        if name in self._program.character.derived:
            cause = f"{name} is worked out by its formula, and cannot be rolled."
            raise RuleError(cause, "Remove this step, or give it another name.")
        later = list(steps.values())[list(steps).index(name) + 1 :]
        texts = " ".join(_texts([each.model_dump(exclude_defaults=True) for each in later]))
        if not re.search(rf"(?<![\w.]){name}\b", texts):
            cause = f'"{name}" is not a field, and no later step uses it.'
            raise RuleError(cause, suggest(name, fields), unknown=name)

    def _listing(
        self,
        name: str,
        field: schema.CharacterField,
        spec: StepSpec,
        formulas: StepFormulas,
        path: DataPath,
    ) -> plan.Listing:
        count = formulas.number("1" if spec.count is None else spec.count, (*path, "count"))
        formulas = formulas.seeing(number=NUMBER)
        if bool(spec.rows) and not field.rows:
            raise RuleError(f"{name} is a list of texts, with no columns.", "Remove `rows`.")
        if not spec.rows:
            # With no `rows`, the step itself says where the first column comes from.
            first, column = next(iter(field.rows.items()), (name, field))
            fillings = [self._sources.filling(first, column, spec, formulas, path)[0]]
            distinct = None if spec.repeats else first
            return plan.Listing(name, count, fillings, bool(field.rows), distinct)
        fillings = []
        for id_, source in spec.rows.items():
            at, known = (*path, "rows", id_), field.rows.get(id_)
            try:
                filling, type_ = self._sources.filling(id_, known, source, formulas, at)
                if known is None:
                    self._require_use(id_, spec.rows, list(field.rows))
            except RuleError as error:
                raise error.at(at) from None
            fillings.append(replace(filling, when=formulas.optional(source.when, (*at, "when"))))
            formulas = formulas.seeing(**{id_: type_})
        first = next(iter(field.rows))
        distinct = first if first in spec.rows and not spec.repeats else None
        return plan.Listing(name, count, fillings, True, distinct)

    def _shared_fields(self, spec: StepSpec, path: DataPath) -> dict[str, schema.CharacterField]:
        singles = {n: f for n, f in self._program.fields.items() if f.type not in _LISTS}
        for position, name in enumerate(spec.among):
            if name not in singles:
                fault = unknown_name(f'"{name}" is not a field with one value.', name, singles)
                raise fault.at((*path, "among", position))
            if name in spec.among[:position]:
                raise RuleError(f"{name} is listed twice.", "Keep one.", (*path, "among"))
        return {name: singles[name] for name in spec.among}

    def _dealing(self, spec: StepSpec, formulas: StepFormulas, path: DataPath) -> plan.Dealing:
        fields = self._shared_fields(spec, path)
        values = []
        for position, dealt in enumerate(spec.deal):
            at, texts = (*path, "deal", position), [dealt.value]
            if lookup := self._program.lookups.get(dealt.value):
                texts = [f"{lookup.name}[{key!r}]" for key in lookup.rows]
            times = formulas.number(dealt.times, (*at, "times"))
            first = fields[spec.among[0]]
            values += [(self._sources.value(text, first, formulas, at), times) for text in texts]
        given = common_type(value.formula.type for value, _ in values)
        slots = [self._sources.slot(name, field, given) for name, field in fields.items()]
        picking = self._sources.picking(spec, formulas.seeing(value=_one_of(fields)), path)
        return plan.Dealing(values, slots, picking)

    def _spending(
        self, spec: StepSpec, points: str, formulas: StepFormulas, path: DataPath
    ) -> plan.Spending:
        fields = self._shared_fields(spec, path)
        for name in (name for name, field in fields.items() if field.type != "number"):
            cause = f"Points cannot be spent on {name}, which is not a number."
            raise RuleError(cause, "Use `deal` or `choose` for it.", (*path, "among"))
        of_field = formulas.seeing(value=_one_of(fields))
        of_score = of_field.seeing(score=NUMBER)
        return plan.Spending(
            formulas.number(points, (*path, "spend")),
            spec.among,
            of_field.optional(spec.start, (*path, "start")),
            of_field.optional(spec.least, (*path, "least")),
            of_field.optional(spec.most, (*path, "most")),
            of_score.number("1" if spec.cost is None else spec.cost, (*path, "cost")),
            self._sources.picking(spec, of_score, path),
        )


def _one_of(fields: Mapping[str, object]) -> Type:
    return Type("id", frozenset(fields))


def _texts(data: object) -> list[str]:
    if isinstance(data, dict | list):
        parts = data.values() if isinstance(data, dict) else data
        return [text for part in parts for text in _texts(part)]
    return [data] if isinstance(data, str) else []
