"""The values of inputs and axes: as declared, and as typed on a command line."""

import re
from collections.abc import Sequence

from rules import limits
from rules.errors import RuleError, unknown_name
from rules.schema import ConstantSpec, Span
from rules.tree import Domain
from rules.values import Scalar, Type, common_type, plain, type_of

_WHOLE = r"[+-]?\d{1,15}"


def declared_domain(span: Span, source: Domain | None) -> Domain:
    """`source` is the lookup's keys or the check's outcomes that `span` draws on, if any."""
    values: Sequence[Scalar]
    is_range = span.start is not None or span.to is not None
    if (is_range and span.values is not None) or (span.of and span.outcomes):
        raise RuleError("The values are given in two ways.", "Keep one.")
    if span.step != 1 and not is_range:
        raise RuleError("Only a range has a `step`.", "Give `from` and `to`, or remove it.")
    if span.start is not None and span.to is not None:
        values = _run(span.start, span.to, span.step)
    elif is_range:
        raise RuleError("A range needs both ends.", "Give `from` and `to`.")
    elif span.values is not None:
        values = span.values
    elif source:
        values = source.values
    else:
        values = (False, True) if isinstance(span.default, bool) else ()
    if not values:
        raise RuleError("No values are given.", "Write a range such as 2..12, a list or a lookup.")
    _refuse_too_many(len(values))
    type_ = source.type if source else common_type(map(type_of, values))
    if len({type(value) for value in values}) > 1:
        raise RuleError("These values are of different kinds.", "Use numbers or ids, not both.")
    choices = dict.fromkeys(source.values if source else ())
    for value in [*values, *([] if span.default is None else [span.default])]:
        require_type(value, type_)
        if choices and value not in choices:
            raise unknown_name(f'"{plain(value)}" is not a choice.', value, choices)
    return Domain(tuple(dict.fromkeys(values)), type_, span.default)


def require_type(value: Scalar, type_: Type) -> Scalar:
    if type_.kind == "id" and type_.ids is not None and value not in type_.ids:
        raise unknown_name(f'"{plain(value)}" is not a choice.', value, sorted(type_.ids))
    if type_.kind == "boolean" and not isinstance(value, bool):
        raise RuleError(f'"{value}" is neither true nor false.', "Write true or false.")
    if type_.kind == "number" and type(value) is not int:
        raise RuleError(f'"{plain(value)}" is not a whole number.', "Write it like 3 or -2.")
    if type_.is_word and not isinstance(value, str):
        raise RuleError(f"{plain(value)} is not an id.", "Write a word.")
    return value


def require_option(constant: ConstantSpec, value: Scalar) -> None:
    if constant.options and value not in constant.options:
        raise unknown_name(f'"{value}" is not one of the options.', value, constant.options)


def parse_value(text: str, type_: Type) -> Scalar:
    word = text.strip().replace("−", "-")
    value: Scalar = word
    if text.strip() in (type_.ids or ()):
        value = text.strip()
    elif re.fullmatch(_WHOLE, word):
        value = int(word)
    elif word.lower() in ("true", "false"):
        value = word.lower() == "true"
    return require_type(value, type_)


def parse_values(text: str, type_: Type) -> tuple[Scalar, ...]:
    """Read `3`, `-2..5`, `1,4,9`, `1..3,8` or `true,false`."""
    values: list[Scalar] = []
    for item in text.replace("−", "-").split(","):
        ends = re.fullmatch(rf"\s*({_WHOLE})\s*\.\.\s*({_WHOLE})\s*", item)
        if ends and type_.kind == "number":
            values += _run(int(ends[1]), int(ends[2]))
        else:
            values.append(parse_value(item, type_))
        _refuse_too_many(len(values))
    return tuple(dict.fromkeys(values))


def _run(first: int, last: int, step: int = 1) -> range:
    run = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    _refuse_too_many(abs(last - first) // step + 1)
    return run


def _refuse_too_many(count: int) -> None:
    if count > limits.AXIS_VALUES:
        raise RuleError(f"{count:,} values are too many.", f"Use at most {limits.AXIS_VALUES:,}.")
