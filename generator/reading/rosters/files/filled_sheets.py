"""Character sheets that players filled in and saved, to records."""

import re
from collections.abc import Collection, Iterator, Mapping

from generator.common.files import SourceFile
from generator.common.problems import Place, failure
from generator.game.character import field_names as naming
from generator.reading.rosters.cells.entries import require_system
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import FieldTarget, RawCharacter, RosterCell, quoted
from generator.reading.rosters.cells.spelling import trimmed
from generator.reading.rosters.cells.values import Values
from generator.reading.rosters.files.forms import FormField, read_form
from rules.schema import ColumnSpec


def _suffix(name: str) -> re.Pattern[str]:
    """The pattern of a name that `naming` made for the field "" and the number 1."""
    return re.compile("(.+)" + re.escape(name).replace("1", r"(\d{1,6})"))


_TELLING_FIELDS = 4
_CONTINUATION = _suffix(naming.continuation_name("", 1))
_TICK = _suffix(naming.tick_name("", 1))
_OVERRIDE = _suffix(naming.override_name(""))
_MEMBER = re.compile(naming.member_name(1).replace("1", r"(\d{1,6})") + r"\.(.+)")


def sheet_records(source: SourceFile, headers: Headers) -> Iterator[RawCharacter]:
    place = Place(source.name)
    form = read_form(source)
    if not form.fields:
        fix = "Use a fillable sheet, and save it from the viewer rather than printing it to PDF."
        raise failure(place, "This PDF is flat: it has no form fields to read.", fix)
    members: dict[int, dict[str, FormField]] = {}
    for name, field in form.fields.items():
        found = _MEMBER.fullmatch(name)
        members.setdefault(int(found[1]) if found else 0, {})[found[2] if found else name] = field
    _require_own(form.info, members[min(members)], place, headers)
    records = [_Sheet(source.name, n, headers).record(members[n]) for n in sorted(members)]
    filled = [record for record in records if any(cell.value for _, cell in record.cells)]
    if not filled:
        fix = "Fill it in, and save it with the viewer's own Save or Download button."
        raise failure(place, "This sheet is blank.", fix)
    yield from filled


def _require_own(
    info: Mapping[str, str], names: Collection[str], place: Place, headers: Headers
) -> None:
    vocabulary = headers.vocabulary
    system, version = info.get(naming.SYSTEM_KEY), info.get(naming.FORMAT_KEY, "")
    if system and re.fullmatch(r"[0-9]{1,6}", version):
        if int(version) > naming.FORMAT:
            cause = f"This sheet is in format {version}, and this Rulepress reads {naming.FORMAT}."
            raise failure(place, cause, "Upgrade Rulepress.")
        require_system(vocabulary, system, place, "sheet")
        return
    # A viewer that writes the whole file anew may drop the document information.
    expected = [
        id_
        for id_, field in vocabulary.program.fields.items()
        if field.type not in ("list", "rows") and not field.in_play
    ]
    if system or len(expected) < _TELLING_FIELDS or not all(id_ in names for id_ in expected):
        fix = "Fill in a sheet from `rulepress build`, and save it rather than exporting it."
        raise failure(place, "This PDF is not a Rulepress character sheet.", fix)
    cause = f'This sheet no longer names its game. By its fields, it is "{vocabulary.game.id}".'
    headers.problems.warning(place, cause)


class _Sheet:
    """One character's fields. `member` counts from 1 in a party, and is 0 on a lone sheet."""

    def __init__(self, file: str, member: int, headers: Headers) -> None:
        self._file, self._member, self._headers = file, member, headers
        self._program = headers.vocabulary.program
        self._values = Values(headers.vocabulary, headers.problems)

    def record(self, fields: Mapping[str, FormField]) -> RawCharacter:
        cells = [(FieldTarget("name"), RosterCell(None, self._place("name")))]
        for name, text in self._whole_values(fields).items():
            override = _OVERRIDE.fullmatch(name)
            id_, place = override[1] if override else name, self._place(name)
            if not trimmed(text) or (not override and self._is_computed(id_)):
                continue
            if name.startswith(naming.PENCIL_PREFIX):
                cause = f"The note {quoted(text)} is not carried over."
                self._headers.problems.warning(place, cause, "Move it to a field to keep it.")
            elif not name.startswith(naming.UNREAD_PREFIX):
                target = self._headers.target(id_, place, "field")
                if target and not self._is_untouched(
                    target, RosterCell(text, place), fields.get(name)
                ):
                    cells.append((target, RosterCell(text, place)))
        detail = f"character {self._member}" if self._member else ""
        return RawCharacter(cells, Place(self._file, detail=detail))

    def _place(self, name: str) -> Place:
        parent = f"{naming.member_name(self._member)}." if self._member else ""
        return Place(self._file, detail=f"field {parent}{name}")

    def _whole_values(self, fields: Mapping[str, FormField]) -> dict[str, str]:
        """Values with their ticks counted and their continuations joined."""
        values: dict[str, str] = {}
        continuations = []
        for name, field in fields.items():
            if more := _CONTINUATION.fullmatch(name):
                continuations.append((more[1], int(more[2]), field))
            elif tick := _TICK.fullmatch(name):
                if field.text == "true":
                    count = values.get(tick[1], "")
                    values[tick[1]] = str(int(count) + 1 if count.isdecimal() else 1)
            elif field.text:
                values[name] = field.text
        for name, _, field in sorted(continuations, key=lambda each: each[:2]):
            before = values.get(name, "")
            is_trimmed = before[-1:].strip() and field.text[:1].strip() and not field.is_joined
            values[name] = before + (" " if is_trimmed else "") + field.text
        return values

    def _is_computed(self, name: str) -> bool:
        if name in self._program.fields:
            return False
        cell = re.fullmatch(r"(.+)_\d+_(.+)", name)
        if cell and (rows := self._program.rows.get(cell[1])) and cell[2] in rows.derived:
            return True
        return name in self._program.character.derived

    def _is_untouched(
        self, target: FieldTarget, cell: RosterCell, written: FormField | None
    ) -> bool:
        """Whether it shows what a blank sheet shows: its default, or an empty check box."""
        field = self._program.fields.get(target.field)
        column: ColumnSpec | None = field.rows[target.column] if field and target.column else field
        if column is None or column.type in ("list", "rows") or written is None:
            return False
        if column.default is None:
            return column.type == "boolean" and cell.value == "false"
        return (
            self._values.reads(cell, column) and self._values.field(cell, column) == column.default
        )
