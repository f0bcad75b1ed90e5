"""Slips that make a sound game, but not the one that was meant: a new id in place of an old."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from generator.common.problems import Problems
from generator.game.model.game import Game
from generator.reading.games.system import SYSTEM_FILE
from rules.errors import DataPath
from rules.lookups import Lookup

_ALIKE = 0.82
_MOST_NAMES = 300

# Where it is, what it is taken for, and the ids that it may have been meant for.
Suspect = tuple[DataPath, str, str, Iterable[str]]


def check_spelling(game: Game, problems: Problems) -> None:
    lookups = game.rules.program.lookups
    suspects = [*_constants(game)]
    for lookup in lookups.values():
        suspects += [*_columns(lookup), *_cells(lookup, lookups)]
    for path, word, cause, known in suspects[:_MOST_NAMES]:
        names = {name.casefold(): name for name in list(known)[:_MOST_NAMES]}
        if nearest := get_close_matches(word[:100].casefold(), names, 1, _ALIKE):
            problems.warning(game.places.at(*path), cause, f'Did you mean "{names[nearest[0]]}"?')


def _constants(game: Game) -> Iterator[Suspect]:
    """A house rule's constants that are new. One that has been given a label is meant."""
    places = {id_: game.places.at("constants", id_) for id_ in game.spec.constants}
    own = [id_ for id_, place in places.items() if not game.files.is_inherited(place, SYSTEM_FILE)]
    named = {id_ for edition in game.editions.values() for id_ in edition.labels.constants}
    inherited = sorted(game.spec.constants.keys() - own)
    for id_ in own:
        if id_ not in named:
            cause = f'"{id_}" is a new constant, and changes none of the inherited ones.'
            yield ("constants", id_), id_, cause, inherited


def _columns(lookup: Lookup) -> Iterator[Suspect]:
    """A column that one row has, while it lacks one that most rows have."""
    rows = {key: row for key, row in lookup.rows.items() if isinstance(row, Mapping)}
    counts = Counter(column for row in rows.values() for column in row)
    usual = [column for column, count in counts.items() if 2 * count > len(rows)]
    for key, row in rows.items():
        for column in (column for column in row if counts[column] == 1):
            cause = f'No other row of {lookup.name} has a column "{column}".'
            lacking = [each for each in usual if each not in row]
            yield ("lookups", lookup.name, key, column), column, cause, lacking


def _cells(lookup: Lookup, lookups: Mapping[str, Lookup]) -> Iterator[Suspect]:
    """The one word of a column that is no key of the lookup which all its others come from."""
    for column in lookup.columns:
        cells = ((key, lookup.cell(key, column)) for key in lookup.rows)
        keys = {cell: key for key, cell in cells if isinstance(cell, str)}
        for other in lookups.values() if len(keys) > 2 else ():
            if len(keys) <= len(other.rows) + 1 and len(odd := keys.keys() - other.rows) == 1:
                word = odd.pop()
                cause = f'"{word}" is no row of {other.name}, unlike the rest of this column.'
                path = ("lookups", lookup.name, keys[word], column)
                yield path, word, cause, map(str, other.rows)
