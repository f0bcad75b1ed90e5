"""YAML and JSON rosters to records."""

import json
import re
from collections.abc import Iterator
from itertools import repeat
from typing import Any

from generator.common.limits import YAML_DEPTH, YAML_VALUES
from generator.common.problems import Place, Places, Problems, failure
from generator.game.text.gm_marks import gm_flag, is_gm_key, names_secret
from generator.reading.formats.yaml import lost_words, parse_yaml
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import (
    NAME,
    SYSTEM,
    UNFINISHED,
    RawCharacter,
    RosterCell,
)
from generator.reading.rosters.cells.spelling import quoted, trimmed
from generator.reading.rosters.files.builder_keys import (
    DRAFTS_KEY,
    UNFINISHED_KEY,
    report_drafts,
    without_pencil,
)
from rules.errors import DataPath

_SHAPE = "Write `{}:`, and under it `- name: …` for each."
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[{]|[^\s,:\]}]+')


def yaml_tree(text: str, file: str, problems: Problems) -> RosterCell:
    document = parse_yaml(text, file, typed=False)
    problems.add(lost_words(document))
    return _placed(document.data, (), document.places.at(), document.places)


def _placed(data: Any, path: DataPath, around: Place, places: Places) -> RosterCell:
    place = places.known.get(path, around)
    if isinstance(data, dict):
        data = {key: _placed(each, (*path, key), place, places) for key, each in data.items()}
    elif isinstance(data, list):
        data = [_placed(each, (*path, n), place, places) for n, each in enumerate(data)]
    return RosterCell(data, place)


def json_tree(text: str, file: str, within: Place | None = None) -> RosterCell:
    """JSON that was packed `within` a line of the file has that place for all of its values."""
    if sum(map(text.count, ",[{")) > YAML_VALUES:
        raise limits.too_large(Place(file), f"{YAML_VALUES:,} values")
    try:
        data = json.loads(
            text, object_pairs_hook=tuple, parse_int=str, parse_constant=str, strict=False
        )
    except json.JSONDecodeError as error:
        place = within or Place(file, error.lineno, f"column {error.colno}")
        fix = "Check the commas, brackets and quotation marks. JSON has no comments."
        raise failure(place, f"This is not valid JSON: {error.msg.lower()}.", fix) from None
    except RecursionError:
        raise failure(Place(file), "This is nested too deeply.", "Flatten it.") from None
    return _json_cell(data, repeat(within) if within else _token_places(text, file), 0)


def _token_places(text: str, file: str) -> Iterator[Place]:
    """The place of each key and value, which come in the order that the data is walked."""
    line, done = 1, 0
    for token in _JSON_TOKEN.finditer(text):
        line += text.count("\n", done, token.start())
        done = token.start()
        yield Place(file, line)


def _json_cell(data: Any, places: Iterator[Place], depth: int) -> RosterCell:
    place = next(places)
    if depth > YAML_DEPTH:
        raise failure(place, "This is nested too deeply.", "Flatten it.")
    if isinstance(data, list):
        limits.require_few_characters(len(data), place)
        return RosterCell([_json_cell(item, places, depth + 1) for item in data], place)
    if isinstance(data, tuple):
        mapping: dict[str, RosterCell] = {}
        for key, value in data:
            at = next(places)
            if key in mapping:
                cause = f"{quoted(key)} is already set on line {mapping[key].place.line}."
                raise failure(at, cause, "Keep one.")
            mapping[key] = _json_cell(value, places, depth + 1)
        return RosterCell(mapping, place)
    return RosterCell(json.dumps(data) if isinstance(data, bool | float) else data, place)


def document_records(tree: RosterCell, headers: Headers) -> Iterator[RawCharacter]:
    characters, one, many = _characters(tree, headers), "a character", "characters"
    if not headers.vocabulary.is_of_characters:
        one, many = "an entry", headers.vocabulary.program.kind
    shape = _SHAPE.format(many)
    if isinstance(characters.value, dict) and _has_name(characters.value, headers):
        yield mapping_record(characters, headers)
    elif isinstance(characters.value, dict):
        for name, cell in characters.value.items():
            if not isinstance(cell.value, dict):
                raise failure(cell.place, f"{quoted(name)} is not {one}.", shape)
            cells, place, gm = mapping_record(cell, headers)
            if not _has_name(cell.value, headers):
                cells = [(NAME, RosterCell(name, cell.place)), *cells]
            yield RawCharacter(cells, place, gm)
    elif isinstance(characters.value, list):
        for cell in characters.value:
            if isinstance(cell.value, dict):
                yield mapping_record(cell, headers)
            elif cell.value is not None:
                headers.problems.error(cell.place, f"This is not {one}.", shape)
    elif characters.value is not None:
        raise failure(characters.place, f"This is not a list of {many}.", shape)


def _characters(tree: RosterCell, headers: Headers) -> RosterCell:
    """What stands under `characters`, or the whole file if it does without that key."""
    vocabulary = headers.vocabulary
    if not isinstance(tree.value, dict):
        return tree
    keys = list(filter(vocabulary.is_list_heading, tree.value))
    if not keys and (_has_name(tree.value, headers) or not vocabulary.is_of_characters):
        return tree
    for key, cell in tree.value.items():
        if vocabulary.targets(key) == [SYSTEM] or key == "system":
            if isinstance(cell.value, list | dict):
                raise failure(cell.place, "This is not a game's id.", "Write `system: ID`.")
            if system := trimmed(str(cell.value or "")):
                headers.require_game(system, cell.place)
        elif key == DRAFTS_KEY:
            report_drafts(cell, headers.problems)
        elif key in keys[1:]:
            raise failure(cell.place, "This is a second list of characters.", "Join the two.")
        elif keys and key not in keys:
            cause = f"The key {quoted(key)} is unknown here, and is skipped."
            headers.problems.warning(cell.place, cause, "If it is a character's, indent it.")
    if not keys:
        raise failure(tree.place, 'The key "characters" is missing.', _SHAPE.format("characters"))
    characters: RosterCell = tree.value[keys[0]]
    return characters


def _has_name(mapping: dict[str, RosterCell], headers: Headers) -> bool:
    return any(
        headers.vocabulary.fields.find(key) == ["name"] and not isinstance(cell.value, dict)
        for key, cell in mapping.items()
    )


def mapping_record(character: RosterCell, headers: Headers) -> RawCharacter:
    written = without_pencil(character, headers.problems).value
    pairs = list(written.items()) if isinstance(written, dict) else []
    # Unless the game has a field of that name, `gm` says that the players are not to see it.
    marks = [
        (key, cell)
        for key, cell in pairs
        if is_gm_key(key) or (names_secret(key) and gm_flag(cell.value) is not None)
        if not headers.vocabulary.targets(key)
    ]
    pairs = [pair for pair in pairs if pair not in marks]
    gm = any(gm_flag(cell.value) is not False for _, cell in marks) if marks else None
    cells = []
    for key, cell in pairs:
        target = UNFINISHED if key == UNFINISHED_KEY else headers.target(key, cell.place, "key")
        if target:
            cells.append((target, cell))
    if pairs and not cells:
        cause = f"This {headers.vocabulary.noun} has no name."
        headers.problems.error(character.place, cause, "Add `name:`.")
    return RawCharacter(cells, character.place, gm)
