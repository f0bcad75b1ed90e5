"""A game's compiled formulas as ES5, for the runtime in templates/scripts/rules.js.

In the code, `r` is the runtime's operations, `s` the scope, and `d0`, `d1`… shared definitions.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rules import schema, tree
from rules.engine import Rules
from rules.errors import RuleError
from rules.lookups import Lookup
from rules.pools import lookup_faces
from rules.program import CharacterPart
from rules.values import Value

# Plain data that says what a part of a formula is, to whoever reads the trace of a roll.
Describe = Callable[[tree.Expression], object]

_FUNCTIONS = {"+": "plus", "-": "minus", "*": "times", "//": "divide", "%": "remainder"}
_COMPARISONS = ("<", "<=", ">", ">=")
_UNSAFE_IN_HTML = {ord(mark): f"\\u{ord(mark):04x}" for mark in "<>&\x7f"}


def literal(value: object) -> str:
    """Plain data as ASCII that is safe inside a <script>. An object's keys must be trusted."""
    return json.dumps(value, separators=(",", ":")).translate(_UNSAFE_IN_HTML)


def translate_game(
    rules: Rules, formulas: Mapping[str, tree.Formula], describe: Describe | None = None
) -> str:
    """A function from the runtime's operations to the game's checks, character and `formulas`.

    With `describe`, each roll of a check also gives a trace of how its result came about.
    """
    program, translator = rules.program, _Translator(rules)
    tracer = _Tracer(translator, describe) if describe else None

    def part(of: CharacterPart, columns: Mapping[str, schema.ColumnSpec]) -> str:
        return _object(
            name=literal(of.rows),
            defaults=literal([(id_, column.default) for id_, column in columns.items()]),
            taken=_array(
                _object(
                    name=literal(id_),
                    source=literal(column.source),
                    values=translator.entry_values(columns[column.source].of or "", id_),
                )
                for id_, column in columns.items()
                if column.source
            ),
            derived=translator.formulas(of.derived),
            limits=translator.formulas(of.limits),
        )

    lists = {name: each for name, each in program.fields.items() if each.type in ("list", "rows")}
    game = _object(
        checks=_array(translator.check(each, tracer) for each in program.checks.values()),
        character=part(
            program.character, {n: each for n, each in program.fields.items() if n not in lists}
        ),
        lists=_array(part(program.rows[name], each.rows) for name, each in lists.items()),
        formulas=translator.formulas(formulas),
    )
    return "\n".join(["function(r){", *translator.definitions, f"return {game};}}"])


@dataclass
class _Translator:
    rules: Rules
    definitions: list[str] = field(default_factory=list)
    _variables: dict[Hashable, str] = field(default_factory=dict)

    def formulas(self, formulas: Mapping[str, tree.Formula]) -> str:
        return _array(self._formula(each, name=literal(name)) for name, each in formulas.items())

    def check(self, check: tree.Check, tracer: "_Tracer | None") -> str:
        traced = {"traced": _object(**tracer.decision(check))} if tracer else {}
        return _object(
            name=literal(check.name),
            inputs=literal([(name, domain.default) for name, domain in check.inputs.items()]),
            rolls=_array(self._roll(name, roll) for name, roll in check.rolls.items()),
            outcomes=literal(check.outcomes),
            work=literal(check.work),
            **self.decision(check),
            **traced,
        )

    def decision(self, check: tree.Check) -> dict[str, str]:
        """The formulas that say what a fall of the dice leads to."""
        repetition = check.repetition and _object(
            start=self.formulas(check.repetition.start),
            next=self.formulas(check.repetition.next),
            until=self._formula(check.repetition.until),
        )
        return {"result": self._formula(check.result), "repetition": repetition or "null"}

    def _roll(self, name: str, roll: tree.Roll) -> str:
        readings = (
            _object(
                key=literal(each.key),
                kind=literal(each.kind),
                stage=literal(each.stage),
                term=self._for_each_face(each.term),
            )
            for each in roll.readings
        )
        return _object(
            name=literal(name),
            parts=_array(map(self._roll_part, roll.parts)),
            readings=_array(readings),
            columns=literal(list(roll.columns.items())),
        )

    def _roll_part(self, part: tree.RollPart) -> str:
        rerolls = {"reroll": self._for_each_face(part.reroll), "times": literal(part.times)}
        match part.dice:
            case tree.NumberedDice(dice, count, sides):
                notation = {
                    "faces": dice.faces,
                    "depth": dice.depth,
                    "keep": dice.keep,
                    "drop": dice.drop,
                    "keepHighest": dice.keep_highest,
                    "offset": dice.offset,
                }
                sizes = {"count": self._formula(count), "sides": self._formula(sides)}
                return _object(dice=literal(notation), **sizes, **rerolls)
            case tree.WrittenDice(text):
                return _object(text=self._formula(text), **rerolls)
            case tree.LookupDice(count, lookup, is_drawn):
                copies = {face.value: ways for face, ways in lookup_faces(lookup)}
                rows = [
                    (key, copies.get(key, 0), list(row.items()) if isinstance(row, Mapping) else [])
                    for key, row in lookup.rows.items()
                ]
                own = _object(count=self._formula(count), isDrawn=literal(is_drawn), **rerolls)
                return _call("lookupDice", own, literal(lookup.name), literal(rows))

    def _for_each_face(self, formula: tree.Formula | None) -> str:
        return self._formula(formula, work=literal(formula.work)) if formula else "null"

    def _formula(self, formula: tree.Formula, **more: str) -> str:
        if formula.type.is_fraction:
            more["isFraction"] = "true"
        return _object(**more, kind=literal(formula.type.kind), run=self._function(formula))

    def _shared(self, key: Hashable, define: Callable[[], str]) -> str:
        if key not in self._variables:
            code = define()
            self._variables[key] = f"d{len(self.definitions)}"
            self.definitions.append(f"var {self._variables[key]}={code};")
        return self._variables[key]

    def _function(self, formula: tree.Formula) -> str:
        return self._shared(formula, lambda: self._deferred(formula.root))

    def _lookup(self, lookup: Lookup) -> str:
        def define() -> str:
            columns = lookup.columns or [None]
            rows = [[lookup.cell(key, column) for column in columns] for key in lookup.rows]
            return _call("lookup", *map(literal, [list(lookup.rows), lookup.columns, rows]))

        return self._shared(lookup, define)

    def entry_values(self, kind: str, name: str) -> str:
        """One value of every entry. Nothing else of the entries reaches the script."""

        def define() -> str:
            values = (
                _array([literal(key), _value(self.rules.entry_value(kind, key, name))])
                for key in self.rules.catalogue.get(kind, ())
            )
            return _call("byKey", _array(values))

        return self._shared((kind, name), define)

    def _deferred(self, node: tree.Expression) -> str:
        if isinstance(node, tree.Cases):
            # Statements, since old engines cannot parse a long chain of `? :`.
            tests = (f"if({self._code(a)})return {self._code(b)};" for a, b in node.cases)
            return f"function(s){{{''.join(tests)}return {self._code(node.otherwise)};}}"
        return f"function(s){{return {self._code(node)};}}"

    def _inputs(self, arguments: Iterable[tuple[str, tree.Expression]]) -> str:
        return _array(_array([literal(name), self._code(node)]) for name, node in arguments)

    def _code(self, node: tree.Expression) -> str:
        code = self._code
        match node:
            case tree.Literal(value):
                return _call("blank") if value is None else literal(value)
            case tree.ConstantValue(name):
                return literal(self.rules.constants[name])
            case tree.Local(name):
                return _call("local", "s", literal(name))
            case tree.Field(name):
                return _call("field", "s", literal(name))
            case tree.RowValue(name):
                return _call("column", "s", literal(name))
            case tree.LookupCell(lookup, key, column):
                indexes = [key] if column is None else [key, column]
                return _call("cell", self._lookup(lookup), *map(code, indexes))
            case tree.EntryValue(kind, tree.Literal(str() as chosen), name):
                found = self.rules.entry_value(kind, chosen, name)
                return _call("blank") if found is None else _value(found)
            case tree.EntryValue(kind, key, name):
                return _call("entryValue", self.entry_values(kind, name), code(key))
            case tree.Listed(text, items):
                return _call("listed", "s", code(text), literal(items))
            case tree.Steps(letters, ladder, key):
                return _call("steps", code(letters), self._lookup(ladder), code(key))
            case tree.Arithmetic(operator, operands) if operator in _COMPARISONS:
                return f"({_call('compare', *map(code, operands))}{operator}0)"
            case tree.Arithmetic(operator, operands):
                return _call(_FUNCTIONS.get(operator, operator), *map(code, operands))
            case tree.Among(value, choices):
                return _call("among", code(value), _array(map(code, choices)))
            case tree.Not(operand):
                return f"!{code(operand)}"
            case tree.Logic(operator, operands):
                return f"!!({('&&' if operator == 'and' else '||').join(map(code, operands))})"
            case tree.Cases(cases, otherwise):
                tests = "".join(f"{code(test)}?{code(value)}:" for test, value in cases)
                return f"({tests}{code(otherwise)})"
            case tree.Subformula(formula):
                return code(formula.root)
            case tree.Given(operand):
                return _call("given", "s", self._deferred(operand))
            case tree.Total(rows, term, work):
                return _call("total", "s", literal(rows), self._deferred(term), str(work))
            case tree.Best(rows, merit, term, work):
                deferred = map(self._deferred, (merit, term))
                return _call("best", "s", literal(rows), *deferred, str(work))
            case tree.FightFigure():
                cause = "A sheet cannot sample a fight, and nor can the site's builder."
                raise RuleError(cause, "Use a fight's figures in a chapter or a table.")
            case tree.Thrown(check, arguments):
                return f"s.throwCheck({literal(check.name)},{self._inputs(arguments)})"
            case tree.Call(formula, arguments):
                return _call("call", "s", self._function(formula), self._inputs(arguments))
            case tree.Expectation(check, arguments, term, work):
                rolled = literal(check.name), self._inputs(arguments)
                return _call("expectation", "s", *rolled, self._deferred(term), str(work))
            case tree.MeanRolls(check, arguments):
                return _call("meanRolls", "s", literal(check.name), self._inputs(arguments))
            case tree.MeanOfDice(text):
                return _call("meanOfDice", "s", code(text))
            case tree.FallenDice(check, arguments, dice):
                faces = _array(_array([literal(n), _array(map(code, own))]) for n, own in dice)
                return _call("fallenDice", "s", literal(check.name), self._inputs(arguments), faces)
        raise TypeError(f"{type(node).__name__} has no translation.")


class _Tracer(_Translator):
    """Writes the same code with each part's value noted, so a trace cannot differ from a result."""

    def __init__(self, plain: _Translator, describe: Describe) -> None:
        super().__init__(plain.rules, plain.definitions, plain._variables)
        self._describe = describe

    def _formula(self, formula: tree.Formula, **more: str) -> str:
        whole = self._noted(tree.Subformula(formula), f"{self._function(formula)}(s)")
        return _object(
            **more, kind=literal(formula.type.kind), run=f"function(s){{return {whole};}}"
        )

    def _function(self, formula: tree.Formula) -> str:
        return self._shared(("traced", formula), lambda: self._deferred(formula.root))

    def _code(self, node: tree.Expression) -> str:
        return self._noted(node, super()._code(node))

    def _noted(self, node: tree.Expression, code: str) -> str:
        return _call("noted", _call("mark"), literal(self._describe(node)), code)


def _value(value: Value | None) -> str:
    if isinstance(value, Fraction):
        return _call("fraction", str(value.numerator), str(value.denominator))
    return literal(value)


def _call(operation: str, *arguments: str) -> str:
    return f"r.{operation}({','.join(arguments)})"


def _array(items: Iterable[str]) -> str:
    return f"[{','.join(items)}]"


def _object(**properties: str) -> str:
    return "{" + ",".join(f"{name}:{code}" for name, code in properties.items()) + "}"
