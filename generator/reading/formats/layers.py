"""A game's file laid over its parents': mappings merge, the rest replaces, and null deletes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from generator.common.problems import Place, Places, Problem, failure
from generator.reading.formats.validation import type_within
from generator.reading.formats.yaml import YamlData
from rules.errors import DataPath
from rules.schema import Spec


def merged(documents: Iterable[YamlData], model: type[Spec] | None = None) -> YamlData:
    """`documents` come oldest first. `model` tells which of their values are short forms."""
    data: dict[Any, Any] = {}
    places: dict[DataPath, Place] = {}
    slips: tuple[Problem, ...] = ()
    for document in documents:
        if not isinstance(document.data, dict | None):
            raise failure(
                document.places.at(), "This file is not a mapping.", "Write `key: value` lines."
            )
        data = _merge(data, document.data or {}, model, (), document)
        places.update(_long_places(document.data, model, (), (), document.places))
        slips += document.slips
    return YamlData(data, Places(places), slips=slips)


def _spelt_out(value: Any, type_: Any) -> Any:
    """A faulty short form stays as it is, to be reported when the data is checked."""
    if hasattr(type_, "spell_out") and not isinstance(value, dict):
        with suppress(ValueError):
            return type_.spell_out(value)
    return value


def _long_places(
    value: Any, type_: Any, path: DataPath, written: DataPath, places: Places
) -> Iterator[tuple[DataPath, Place]]:
    """The place of each value, by the path that it has once short forms are spelt out."""
    if written not in places.known:
        return
    yield path, places.known[written]
    long = _spelt_out(value, type_)
    parts: list[tuple[str | int, Any]] = list(enumerate(long)) if isinstance(long, list) else []
    if isinstance(long, dict):
        parts = [(str(key), part) for key, part in long.items()]
    for step, part in parts:
        within = (*written, step) if long is value else written
        yield from _long_places(part, type_within(type_, step), (*path, step), within, places)


def _merge(old: Any, new: Any, type_: Any, path: DataPath, document: YamlData) -> Any:
    if isinstance(new, dict) and isinstance(long := _spelt_out(old, type_), dict):
        old = old if long is old else type_.inherited(long, new)
    elif isinstance(old, dict) and not getattr(type_, "short_is_whole", True):
        new = _spelt_out(new, type_)
    is_ordered = len(path) > 2 and path[-1] == "outcomes"
    if is_ordered or not isinstance(old, dict) or not isinstance(new, dict):
        return new
    result = dict(old)
    for name, value in new.items():
        inner = (*path, str(name))
        if value is None and inner in document.unfilled and (name in old or not path):
            # An empty section changes nothing, but `accent: #123456` is empty only to YAML.
            if inner == ("accent",):
                cause = "The colour is missing, since # starts a comment."
                raise failure(document.places.at(*inner), cause, 'Put it in quotes: "#18628c".')
        elif value is None and (name in old or not path):
            result.pop(name, None)
        elif name in old:
            result[name] = _merge(old[name], value, type_within(type_, name), inner, document)
        else:
            result[name] = value
    return result
