"""JSON Schemas of a game's YAML files, for editors' completion."""

import json
import posixpath
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from generator.game.model.labels import Labels
from generator.game.model.layout import Layout
from generator.game.model.system import SystemSpec

_MODELS: dict[str, type[BaseModel]] = {
    "system.yaml": SystemSpec,
    "layout.yaml": Layout,
    "labels.yaml": Labels,
}


def with_schemas(files: Mapping[str, bytes], is_overlay: bool = False) -> dict[str, bytes]:
    """`files` with the schemas, and with the line that leads an editor to each."""
    result = dict(files)
    for path, data in files.items():
        name = posixpath.basename(path)
        if name in _MODELS:
            schema = f".schemas/{name.replace('.yaml', '.json')}"
            text = json.dumps(json_schema(name, is_overlay), indent=1, ensure_ascii=False)
            line = f"# yaml-language-server: $schema={'../' * path.count('/')}{schema}\n"
            result |= {path: line.encode() + data, schema: f"{text}\n".encode()}
    return result


def json_schema(file_name: str, is_overlay: bool = False) -> dict[str, Any]:
    """An overlay lies over a parent's file, so it may leave out anything, or delete it."""
    schema = _MODELS[file_name].model_json_schema()
    for part in [schema, *schema.get("$defs", {}).values()] if is_overlay else []:
        _loosen(part)
    for section in [schema, *schema["properties"].values()]:
        _allow_empty(section)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _loosen(schema: dict[str, Any]) -> None:
    schema.pop("required", None)
    _allow_empty(schema)
    parts = [*schema.get("properties", {}).values(), schema.get("additionalProperties")]
    for part in parts:
        if isinstance(part, dict):
            _loosen(part)


def _allow_empty(schema: dict[str, Any]) -> None:
    if "type" in schema and "enum" not in schema:
        types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        schema["type"] = list(dict.fromkeys([*types, "null"]))
