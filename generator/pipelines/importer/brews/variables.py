"""The Homebrewery's variables: `[name]: value` and `$[name](value)` set one, `$[name]` shows it."""

import ast
import math
import operator
import re
from collections.abc import Callable

from generator.common import limits
from generator.common.problems import Place, Problems, failure
from generator.pipelines.importer.origin.account import Account
from generator.reading.markdown.blocks import Line, substituted

_NAME = r"[^\[\]\n^][^\[\]\n]{0,200}+"
_USE = rf"\$\[(?P<shown>{_NAME})\](?:\((?P<given>(?:[^()\n]|\([^()\n]*+\))*+)\))?"
_ADDRESS = r"""(?:https?://|[#/])\S*+(?: +["'(].*)? *$"""
# A value goes on to a blank line, or to whatever else ends a paragraph of a brew.
_DEFINITION = (
    rf"^\[(?P<name>{_NAME})\]: *+(?P<value>{_ADDRESS}"
    rf"|.*+(?:\n(?!\[{_NAME}\]:|\\page|\\column|\}}\}}|:::| *$).*+)*+)"
)
_EITHER = f"{_DEFINITION}|{_USE}"
_DEPTH = 10
_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[[float], float | str]] = {
    "round": lambda number: math.floor(number + 0.5),
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "sign": lambda number: "+" if number >= 0 else "-",
    "signed": lambda number: f"{number:+.10g}",
}


def with_variables(lines: list[Line], file: str, account: Account) -> list[Line]:
    if not any("$[" in line.text for line in lines):
        return lines
    # A variable that is shown before it is set has the last value that it gets.
    values: dict[str, str] = {}
    substituted(lines, {_EITHER: _Variables(values, lines, file, Account(Problems())).written})
    return substituted(lines, {_EITHER: _Variables(values, lines, file, account).written})


class _Variables:
    def __init__(
        self, values: dict[str, str], lines: list[Line], file: str, account: Account
    ) -> None:
        self._lines, self._account, self._place = lines, account, Place(file)
        self._values = values
        self._room = limits.MARKDOWN_BYTES
        self._row = self._counted = 0

    def written(self, found: re.Match[str]) -> str:
        self._row += found.string.count("\n", self._counted, found.start())
        self._counted = found.start()
        self._place = Place(self._place.file, self._lines[self._row].number)
        if not found["name"]:
            return self._shown(found, 0)
        value = self._expanded(found["value"].strip(), 0)
        self._values[found["name"].strip()] = value
        # A link or a picture may use it by its name.
        is_address = re.match(_ADDRESS, value) or re.fullmatch(r"\S+\.\w{2,4}", value)
        return f"\n[{found['name']}]: {value}\n" if is_address else ""

    def _shown(self, found: re.Match[str], depth: int) -> str:
        name = found["shown"].strip()
        if found["given"] is not None:
            self._values[name] = self._expanded(found["given"], depth + 1)
        if name in self._values and depth < _DEPTH:
            return self._expanded(self._values[name], depth + 1)
        try:
            result = self._computed(ast.parse(name.replace("^", "**"), mode="eval").body, depth)
        except (SyntaxError, ValueError, ArithmeticError, LookupError, TypeError, RecursionError):
            if not name.startswith("HB_"):  # The page's number, which goes with the footer.
                cause = f'The value of "$[{name[:40]}]" is not known, so it is printed as written.'
                self._account.missed("variable", self._place, cause, "Write the value instead.")
            return f"$&#91;{name}&#93;"
        return result if isinstance(result, str) else f"{result:.10g}"

    def _expanded(self, text: str, depth: int) -> str:
        self._room -= len(text) + 20
        if self._room < 0:
            cause = (
                f"The variables come to more than {limits.MARKDOWN_BYTES // limits.MEGABYTE} MB."
            )
            raise failure(self._place, cause, "Let fewer of them repeat one another.")
        return re.sub(_USE, lambda found: self._shown(found, depth), text)

    def _computed(self, node: ast.expr, depth: int) -> float | str:
        def number(part: ast.expr) -> float:
            return float(self._computed(part, depth))

        match node:
            case ast.Constant(int() | float() as value):
                return float(value)
            case ast.Name(name) if depth < _DEPTH:
                return float(self._expanded(self._values[name], depth + 1))
            case ast.UnaryOp(sign, operand):
                return _OPERATORS[type(sign)](number(operand))
            case ast.BinOp(left, sign, right):
                return _OPERATORS[type(sign)](number(left), number(right))
            case ast.Call(ast.Name(name), [argument], []):
                return _FUNCTIONS[name](number(argument))
        raise ValueError
