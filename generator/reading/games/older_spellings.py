"""The first release's spellings in layout.yaml, put into today's. Nothing else knows them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.common.problems import Places, failure
from generator.reading.formats.yaml import YamlData
from rules.errors import DataPath

_SHEET_BLOCK = {
    "title": "label",
    "side_by_side": "columns",
    "tracks": "track",
    "table": "grid",
    "note": "text",
}
_GRID_COLUMN = {"title": "label", "over": "each"}


def respelt(document: YamlData) -> YamlData:
    """One layout.yaml, before it is merged. Its places remember the keys that were written."""
    new_keys: dict[DataPath, str] = {}

    def rewritten(data: Any, path: DataPath) -> Any:
        if isinstance(data, list):
            items = [rewritten(item, (*path, index)) for index, item in enumerate(data)]
            return [{"stats": line} for line in items] if path == ("profile", "stats") else items
        if not isinstance(data, dict):
            return data
        names = _older_keys(new_path(path))
        for old in names.keys() & data.keys():
            if names[old] in data:
                cause = f"`{old}` is the older spelling of `{names[old]}`, and both are here."
                raise failure(document.places.at(*path, old), cause, "Keep one.")
            new_keys[*path, old] = names[old]
        return {names.get(k, k): rewritten(value, (*path, k)) for k, value in data.items()}

    def new_path(path: DataPath) -> DataPath:
        return tuple(new_keys.get(path[:end], step) for end, step in enumerate(path, 1))

    data = rewritten(document.data, ())
    places = {
        new_path(path): replace(place, older_key=str(path[-1])) if path in new_keys else place
        for path, place in document.places.known.items()
    }
    unfilled = frozenset(map(new_path, document.unfilled))
    return replace(document, data=data, places=Places(places), unfilled=unfilled)


def _older_keys(path: DataPath) -> Mapping[str, str]:
    match path:
        case ("profile",):
            return {"stats": "blocks"}
        case ("sheet", "blocks", int()) | ("sheet", "blocks", *_, "columns", int(), int()):
            return _SHEET_BLOCK
        case ("sheet", "blocks", *_, "grid", "columns", int()):
            return _GRID_COLUMN
    return {}
