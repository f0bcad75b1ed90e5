"""Limits judged by what is filled in. templates/site/tools/builder/warnings.js agrees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.characters import Breach, Character, CharacterRow, Entry
from rules.engine import Rules
from rules.errors import RuleError
from rules.tree import Formula, Row
from rules.values import Value


@dataclass(frozen=True)
class Blank:
    """A single field that is not filled in; or a `column` in some of its `rows`, from 0."""

    field: str
    column: str = ""
    rows: tuple[int, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """On a limit that is broken, or that needs `blanks`.

    `judged` is the character without the rows that have those blanks.
    """

    about: Breach
    is_broken: bool
    judged: Character
    blanks: tuple[Blank, ...] = ()


def verdicts(character: Character) -> Iterator[Verdict]:
    for about, formula in character.limits():
        holds = character.compute(formula, character.row_of(about))
        if holds is None:
            if verdict := _by_what_is_filled(character, about, formula):
                yield verdict
        elif not holds:
            yield Verdict(about, True, character)


def _by_what_is_filled(character: Character, about: Breach, formula: Formula) -> Verdict | None:
    """A sum or a count is taken again without the rows that lack a value that it needs."""
    judged, blanks = character, list[Blank]()
    while True:
        watched = _Watched(character.rules, judged.entries)
        try:
            holds = watched.compute(formula, watched.row_of(about))
        except RuleError:  # An average divides by zero if no row is left.
            break
        if holds is not None:
            return Verdict(about, not holds, judged, tuple(blanks))
        if (cell := watched.last_blank) is None:
            break
        if not cell.column:
            if blanks or about.field or _reads_a_written_field(character, formula):
                blanks.append(Blank(cell.field))
            break
        rows = enumerate(character.rows(cell.field))
        lacking = tuple(index for index, row in rows if row[cell.column] is None)
        blanks.append(Blank(cell.field, cell.column, lacking))
        if cell.field == about.field:  # The row that is judged is to keep its place in its list.
            break
        judged = _without_rows_that_lack(judged, cell)
    return Verdict(about, False, judged, tuple(blanks)) if blanks else None


def _reads_a_written_field(character: Character, formula: Formula) -> bool:
    """If it does not, the limit is about something optional, and there is nothing to judge."""
    program = character.rules.program
    written = (id_ for id_, entry in character.entries.items() if entry not in (None, "", [], ()))
    return any(program.own_id("fields", id_) in formula.uses for id_ in written)


class _Cell(NamedTuple):
    field: str
    column: str = ""


def _without_rows_that_lack(character: Character, cell: _Cell) -> Character:
    pairs = zip(character.listed(cell.field), character.rows(cell.field), strict=True)
    kept = [own for own, row in pairs if row[cell.column] is not None and not isinstance(own, str)]
    return Character(character.rules, {**character.entries, cell.field: kept})


class _Watched(Character):
    """A formula stops at the first blank that it needs, so that is the last one that it read."""

    def __init__(self, rules: Rules, entries: Mapping[str, Entry]) -> None:
        super().__init__(rules, entries)
        self.last_blank: _Cell | None = None
        self._behind: dict[object, _Cell | None] = {}

    def value(self, name: str) -> Value | None:
        cell = _Cell(name) if name in self.rules.program.fields else None
        return self.noted(super().value(name), cell, name)

    def noted(self, value: Value | None, cell: _Cell | None, key: object) -> Value | None:
        """A derived value has no `cell`, and is computed only once, so `key` keeps its cause."""
        if value is None:
            self.last_blank = cell or self._behind.setdefault(key, self.last_blank)
        else:
            self.last_blank = None
        return value

    def _new_row(self, field: str, written: Row) -> Row:
        return _WatchedRow(self, field, written)


class _WatchedRow(CharacterRow):
    def __init__(self, character: _Watched, field: str, written: Row) -> None:
        super().__init__(character, field, written)
        self._noted, self._field = character.noted, field

    def __getitem__(self, name: str) -> Value | None:
        cell = _Cell(self._field, name) if name in self._columns else None
        return self._noted(super().__getitem__(name), cell, (id(self), name))
