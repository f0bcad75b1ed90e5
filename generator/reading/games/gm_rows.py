"""`gm: true` in a lookup or in its row, where it is a mark and not a value."""

import re
from collections.abc import Sequence
from typing import Any

from generator.common.problems import failure
from generator.game.text.gm_marks import gm_flag, is_gm_key
from generator.reading.formats.yaml import YamlData


def take_row_marks(system: YamlData, layers: Sequence[YamlData]) -> None:
    """Move the marks to `gm_rows`. `system` is merged from `layers`, which come oldest first."""
    marks: dict[str, str] = {}
    for name, rows in _lookups(system).items():
        if not isinstance(rows, dict):
            continue
        first = next(filter(None, (_lookups(layer).get(name) for layer in layers)), rows)
        known = set(map(str, first)) if isinstance(first, dict | list) else set()
        marks |= {f"{name}.{key}": "added" for key in rows if str(key) not in known}
        whole = _taken_lookup_flag(rows)
        flags = _replaced_flags(name, rows, layers) | _taken_row_flags(system, name, rows)
        for key, is_secret in (flags | whole).items():
            marks[f"{name}.{key}"] = "gm" if is_secret else "public"
    if marks:
        system.data["gm_rows"] = marks


def _lookups(document: YamlData) -> dict[str, Any]:
    lookups = document.data.get("lookups") if isinstance(document.data, dict) else None
    return lookups if isinstance(lookups, dict) else {}


def _replaced_flags(name: str, rows: dict[Any, Any], layers: Sequence[YamlData]) -> dict[Any, bool]:
    """A house rule that gives a secret row another single value does not make it public."""
    written = [each for layer in layers if isinstance(each := _lookups(layer).get(name), dict)]
    return {
        key: gm_flag(cell) is not False
        for older in written
        for key, row in older.items()
        if isinstance(row, dict) and key in rows and not isinstance(rows[key], dict)
        for column, cell in row.items()
        if is_gm_key(column)
    }


def _taken_lookup_flag(rows: dict[Any, Any]) -> dict[Any, bool]:
    """Beside the rows, the mark speaks of them all, unless they too are true or false."""
    key = next((key for key, row in rows.items() if is_gm_key(key) and gm_flag(row)), None)
    others = {each: row for each, row in rows.items() if each != key}
    if key is None or all(gm_flag(row) is not None for row in others.values()):
        return {}
    del rows[key]
    return dict.fromkeys(others, True)


def _taken_row_flags(system: YamlData, name: str, rows: dict[Any, Any]) -> dict[Any, bool]:
    mappings = {key: row for key, row in rows.items() if isinstance(row, dict)}
    flags = {
        key: gm_flag(cell)
        for key, row in mappings.items()
        for column, cell in row.items()
        if is_gm_key(column) and cell is not None
    }
    # A column of that name that holds other values, or that a formula reads, is only a column.
    # Beside a true, though, another value is a slip, and must not let every marked row out.
    if not flags or (None in flags.values() and True not in flags.values()):
        return {}
    if re.search(rf"\b{re.escape(name)}(?:\.\w+|\[[^\s]*\])\.gm\b", repr(system.data)):
        return {}
    rest = {
        key: {c: v for c, v in row.items() if not is_gm_key(c)} for key, row in mappings.items()
    }
    has_values = any(row is not None for key, row in rows.items() if key not in mappings)
    for key in flags:
        if has_values and rest[key].keys() != {"value"}:
            cause = "The rows of this lookup are single values, and this one has none."
            place = system.places.at("lookups", name, key)
            raise failure(place, cause, "Write it like {value: 2, gm: true}.")
        rows[key] = rest[key]["value"] if has_values else rest[key] or None
    return {key: flag is not False for key, flag in flags.items()}
