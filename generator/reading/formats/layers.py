"""A game's file laid over its parents': mappings merge, the rest replaces, and null deletes."""

from collections.abc import Callable, Iterable
from typing import Any

from generator.common.problems import Place, Places, failure
from generator.reading.formats.yaml import Document
from rules.errors import DataPath

# For a path, the key that a lone value there stands for, such as a constant's "value".
ShortKey = Callable[[DataPath], str | None]


def merged(documents: Iterable[Document], short_key: ShortKey = lambda _: None) -> Document:
    """`documents` come oldest first."""
    data: dict[Any, Any] = {}
    places: dict[DataPath, Place] = {}
    for document in documents:
        if not isinstance(document.data, dict | None):
            raise failure(
                document.places.at(), "This file is not a mapping.", "Write `key: value` lines."
            )
        data = _merge(data, document.data or {}, (), document, short_key)
        places |= document.places.known
    return Document(data, Places(places))


def _merge(old: Any, new: Any, path: DataPath, document: Document, short_key: ShortKey) -> Any:
    if (key := short_key(path)) and isinstance(old, dict) != isinstance(new, dict):
        old, new = (each if isinstance(each, dict) else {key: each} for each in (old, new))
    is_ordered = len(path) > 2 and path[-1] == "outcomes"
    if is_ordered or not isinstance(old, dict) or not isinstance(new, dict):
        return new
    result = dict(old)
    for name, value in new.items():
        inner = (*path, str(name))
        if value is None and inner in document.unfilled and (name in old or not path):
            _refuse_lost_colour(inner, document)
        elif value is None and (name in old or not path):
            result.pop(name, None)
        elif name in old:
            result[name] = _merge(old[name], value, inner, document, short_key)
        else:
            result[name] = value
    return result


def _refuse_lost_colour(path: DataPath, document: Document) -> None:
    # An empty section changes nothing, but `accent: #123456` is empty only to YAML.
    if path == ("accent",):
        raise failure(
            document.places.at(*path),
            "The colour is missing, since # starts a comment.",
            'Put it in quotes: "#18628c".',
        )
