"""A character or an entry as one record writes it, which may lean on another for the rest."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.common.problems import Place, Problem, Problems, Severity, failure
from generator.game.model.game import Picture
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.entries import read_entries
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import (
    LIKE,
    MARKS,
    NAME,
    PICTURE,
    REMOVE,
    SYSTEM,
    TRANSLATES,
    UNFINISHED,
    FieldTarget,
    RawCharacter,
    RosterCell,
)
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.cells.values import Values
from rules.dice import DIE_LETTERS, parse_sum
from rules.errors import suggest
from rules.kinds import Entry, loosely
from rules.program import Program
from rules.schema import CharacterField, ColumnSpec
from rules.values import BOOLEAN

# Not the d of "drop the lowest", as in 4d6dl1.
_DIE_LETTER = re.compile(rf"(?i)(?<![^\W\d])[{DIE_LETTERS}](?=[\d%])")


@dataclass(frozen=True)
class Naming:
    """The name of another, and where it is written."""

    name: str
    place: Place


@dataclass(frozen=True)
class Draft:
    """`places` says where each of `entries` is written."""

    entries: Mapping[str, Entry]
    place: Place
    places: Mapping[str, Place] = field(default_factory=dict)
    gm: bool | None = None
    picture: Picture | None = None
    like: Naming | None = None
    translates: Naming | None = None
    is_removed: bool = False
    is_faulty: bool = False
    """Some of it could not be read, and is left blank. Others can still name it."""

    @property
    def name(self) -> str:
        return str(self.entries.get("name") or "")

    def over(self, base: "Draft") -> "Draft":
        """With all that it leaves blank taken from `base`."""
        return replace(
            self,
            entries={**base.entries, **self.entries},
            places={**base.places, **self.places},
            gm=base.gm if self.gm is None else self.gm,
            picture=self.picture or base.picture,
            like=self.like or base.like,
            is_faulty=self.is_faulty or base.is_faulty,
        )


def read_drafts(records: Iterable[RawCharacter], headers: Headers, file: Path) -> Iterator[Draft]:
    """Leaves out blank records, and those without a name."""
    errors = 0
    for count, record in enumerate(records, 1):
        limits.require_few_characters(count, record.place)
        found = Problems()
        draft = _draft(record, headers, file, found)
        is_written = draft.entries or draft.like or draft.translates or draft.picture
        if not draft.name and (is_written or found.errors):
            _report_no_name(record, headers, found)
        headers.problems.add(found)
        if draft.name:
            yield replace(draft, is_faulty=bool(found.errors))
        errors += len(found.errors)
        limits.require_few_errors(errors, record.place)


def _draft(record: RawCharacter, headers: Headers, file: Path, problems: Problems) -> Draft:
    values = Values(headers.vocabulary, problems)
    marks: dict[FieldTarget, Naming] = {}
    is_removed = is_unfinished = False
    for target, cell in record.cells:
        # Another game's name raises Failure, which ends the whole file.
        if target == SYSTEM and (system := values.text(cell)):
            headers.require_game(system, cell.place)
        elif target == UNFINISHED:
            is_unfinished = cell.value == "true"
        elif target in MARKS:
            with problems.collecting():
                if target == REMOVE:
                    is_removed = bool(values.typed(cell, BOOLEAN))
                elif text := values.text(cell, ", "):
                    # A note of a vault names another note, or a picture, like [[this]].
                    marks[target] = Naming(text.lstrip("![").rstrip("]"), cell.place)
    cells = [pair for pair in record.cells if pair[0] not in (SYSTEM, UNFINISHED, *MARKS)]
    found = Problems()
    entries = read_entries(record._replace(cells=cells), headers.vocabulary, found)
    problems.add(map(_forgiven, found) if is_unfinished else found)
    picture = marks.get(PICTURE)
    return Draft(
        entries,
        record.place,
        {target.field: cell.place for target, cell in cells[::-1] if target.field in entries},
        record.gm,
        Picture(picture.name, file.parent, picture.place) if picture else None,
        marks.get(LIKE),
        marks.get(TRANSLATES),
        is_removed,
    )


def _forgiven(problem: Problem) -> Problem:
    """A player's slip in the builder must not keep the rest of the party from the GM."""
    if problem.severity != "error":
        return problem
    return replace(problem, cause=f"{problem.cause} It is left blank.", severity="warning")


def _report_no_name(record: RawCharacter, headers: Headers, problems: Problems) -> None:
    """Unless there is one, whose own fault has been reported."""
    blank = RosterCell(None, record.place)
    value, place = next((cell for target, cell in record.cells if target == NAME), blank)
    if not value or all(problem.place != place for problem in problems):
        problems.error(place, f"This {headers.vocabulary.noun} has no name.", "Add one.")


def with_likenesses(
    drafts: Sequence[Draft],
    problems: Problems,
    severity: Severity,
    others: Mapping[str, int] | None = None,
) -> list[Draft]:
    """Each with what it takes from the one that it is `like`. `others` are more names for them."""
    numbers = {loosely(name): number for name, number in (others or {}).items()}
    numbers |= {loosely(draft.name): number for number, draft in enumerate(drafts)}
    whole = {number: draft for number, draft in enumerate(drafts) if not draft.like}
    for start in range(len(drafts)):
        # Each of these is like the next, and the last is like `at`.
        chain, at = dict[int, None](), start
        while at not in whole and (like := drafts[at].like):
            following = numbers.get(loosely(like.name))
            if following is None:
                cause = f"There is no {quoted(like.name)} for this to be like."
                fix = suggest(like.name, (each.name for each in drafts[:2000]))
            elif following == at or following in chain:
                cause, fix = "These are like each other in a circle.", "Write one of them out."
            else:
                chain[at], at = None, following
                continue
            problems.add([Problem(like.place, cause, fix, severity)])
            whole[at] = drafts[at]
        for number in reversed(chain):
            whole[number], at = drafts[number].over(whole[at]), number
    return [whole[number] for number in range(len(drafts))]


def is_wording(column: ColumnSpec, program: Program) -> bool:
    """Whether each language has its own. A choice from a kind may be an unlisted thing's name."""
    return column.type in ("text", "long_text", "list") or bool(program.chosen_kind(column))


def translated(own: Draft, original: Draft, program: Program) -> Draft:
    """The original's numbers with the words of `own`. Raises Failure if it has other numbers."""
    entries = dict(own.entries)
    for id_, value in own.entries.items():
        if (other := original.entries.get(id_)) is None:
            continue
        declared, places = program.fields.get(id_), (own.places[id_], original.places[id_])
        if declared and declared.rows and isinstance(other, list) and isinstance(value, list):
            if len(value) != len(other):
                cause = f'"{id_}" has {len(value)} rows, and {len(other)} at {places[1]}.'
                raise failure(places[0], cause, "List the same rows, in the same order.")
            for row, theirs in zip(value, other, strict=True):
                for name in row.keys() & theirs.keys():
                    if not is_wording(declared.rows[name], program):
                        _require_same(name, declared.rows[name], (row[name], theirs[name]), places)
            entries[id_] = [theirs | row for row, theirs in zip(value, other, strict=True)]
        elif not (declared and is_wording(declared, program)):
            _require_same(id_, declared, (value, other), places)
    # A mark in either language keeps it secret in both.
    gm = original.gm or own.gm
    return replace(own, entries=entries, gm=gm).over(original)


def is_same_value(first: Any, second: Any, column: ColumnSpec | None) -> bool:
    if column and column.type == "dice" and first and second:
        return parse_sum(first) == parse_sum(second)
    return bool(first == second)


def _require_same(
    id_: str, column: ColumnSpec | None, values: tuple[Any, Any], places: tuple[Place, Place]
) -> None:
    if not is_same_value(*values, column):
        cause = f'"{id_}" has another value at {places[1]}.'
        raise failure(places[0], cause, "Numbers are alike in every language: write them once.")


def with_own_dice(draft: Draft, program: Program, letter: str) -> Draft:
    """Dice are written once, and each language has its own `letter` for them."""

    def respelt(value: Any, column: ColumnSpec | None) -> Any:
        if isinstance(column, CharacterField) and column.rows:
            return [{name: respelt(row[name], column.rows[name]) for name in row} for row in value]
        if column and column.type == "dice" and letter in DIE_LETTERS:
            return _DIE_LETTER.sub(letter, value)
        return value

    entries = {id_: respelt(each, program.fields.get(id_)) for id_, each in draft.entries.items()}
    return replace(draft, entries=entries)
