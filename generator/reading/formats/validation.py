"""Data checked against a model, with each fault put in plain words at its line."""

import re
from functools import cache, reduce
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from generator.common.problems import Failure, Places, Problem
from generator.reading.formats.yaml import YamlData
from rules.errors import DataPath, suggest

Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "dict_type": ("a mapping", "Write indented `key: value` lines under it."),
    "model_type": ("a mapping", "Write indented `key: value` lines under it."),
    "list_type": ("a list", "Write it like [a, b]."),
    "string_type": ("text", "Write it after the colon, in quotes if it holds a colon."),
    "int_type": ("a whole number", "Write it like 3 or -2, without quotes."),
    "bool_type": ("true or false", "Write true or false."),
}
# What other tools call our keys and kinds of field.
_OUR_WORDS = {
    "author": "credits",
    "description": "text",
    "desc": "text",
    "else": "otherwise",
    "int": "number",
    "integer": "number",
    "str": "text",
    "string": "text",
    "bool": "boolean",
}


def validated(model: type[Model], document: YamlData) -> Model:
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        problems = [problem for _, problem in schema_problems(model, error, document.places)]
        raise Failure(*sorted(problems, key=lambda p: (p.place.file, p.place.line or 0))) from None


def schema_problems(
    model: type[BaseModel], error: ValidationError, places: Places
) -> list[tuple[DataPath, Problem]]:
    older = {path: place.older_key for path, place in places.known.items() if place.older_key}
    problems = []
    for detail in error.errors():
        location, (cause, fix) = detail["loc"], _explain(model, detail)
        # A key that was read under today's name is called what its writer called it.
        for (*owner, key), written in older.items():
            if location[: len(owner)] == tuple(owner):
                cause = re.sub(f'(?<=["`]){key}(?=["`])', written, cause)
        problems.append((location, Problem(places.at(*location), cause, fix)))
    return problems


def _explain(model: type[BaseModel], detail: ErrorDetails) -> tuple[str, str]:
    kind, location = detail["type"], detail["loc"]
    name = next((s for s in reversed(location) if isinstance(s, str) and s != "[key]"), "This")
    if kind in ("extra_forbidden", "invalid_key"):
        keys = _keys(model, location[:-1])
        if detail["input"] is None and (" " in name or ")" in name or not name.isascii()):
            return f'"{name}" is read as a key.', "Put text that holds a comma in quotes."
        fix = _suggest(name, keys)
        if name in ("min", "max") and location[:2] == ("character", "fields"):
            bound = f"{location[-2]} {'>=' if name == 'min' else '<='} {detail['input']}"
            fix = f"Write it under `limits`, as {bound}."
        return f'The key "{location[-1]}" is unknown.', fix
    if kind == "missing":
        return f'"{name}" is missing.', f"Add `{name}:`."
    if kind == "value_error":
        return str(detail["ctx"]["error"]), ""
    if kind == "literal_error":
        choices = detail["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        if detail["input"] is None:
            return f'"{location[-1]}" is empty.', suggest("", choices)
        fix = _suggest(str(detail["input"]), choices)
        if "choice" in choices and fix.startswith("Use"):
            fix += f" For a row of a lookup, write {{of: {detail['input']}}}."
        return f'"{detail["input"]}" is not a choice here.', fix
    if kind == "string_type" and location[-1] == "[key]":
        return f'"{detail["input"]}" cannot be an id.', "Start it with a letter."
    if kind in _EXPECTED:
        expected, fix = _EXPECTED[kind]
        if name in ("dice", "each") and kind == "dict_type" and isinstance(detail["input"], str):
            fix = f"Give it a name: {{{'roll' if name == 'dice' else 'row'}: {detail['input']}}}."
        return f'"{name}" should be {expected}.', fix
    return f'"{name}" cannot be used: {detail["msg"].lower()}.', "Change it."


def _suggest(word: str, known: list[str]) -> str:
    ours = _OUR_WORDS.get(word, word)
    return suggest(ours if ours in known else word, known)


def _keys(model: Any, location: DataPath) -> list[str]:
    """The keys that are allowed at `location`."""
    fields = getattr(reduce(type_within, location, model), "model_fields", {})
    return [field.alias or name for name, field in fields.items()]


@cache
def type_within(outer: Any, step: str | int) -> Any:
    """The type of what a value of type `outer` holds under a key or an index, if it is known."""
    if get_origin(outer) in (list, dict):
        inner = get_args(outer)[-1]
    else:
        inner = getattr(getattr(outer, "model_fields", {}).get(step), "annotation", None)
    while get_origin(inner) in (Annotated, Union, UnionType):
        inner = get_args(inner)[0]
    return inner
