"""Character sheets that players filled in and saved, to records."""

import re
from collections.abc import Iterator, Mapping

from generator.common.bundle import shipped_games
from generator.common.files import SourceFile
from generator.common.problems import NOWHERE, Failure, Place, failure
from generator.game.character import field_names as naming
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import NAME, FieldTarget, RawCharacter, RosterCell
from generator.reading.rosters.cells.spelling import quoted, read_number, trimmed
from generator.reading.rosters.cells.values import Values
from generator.reading.rosters.files.forms import FormField, read_form
from rules.program import Program


def _suffix(name: str) -> re.Pattern[str]:
    """The pattern of a name that `naming` made for the field "" and the number 1."""
    return re.compile("(.+)" + re.escape(name).replace("1", r"(\d{1,6})"))


_TELLING_FIELDS = 4
_CONTINUATION = _suffix(naming.continuation_name("", 1))
_TICK = _suffix(naming.tick_name("", 1))
_EXCESS = _suffix(naming.excess_name(""))
_OVERRIDE = _suffix(naming.override_name(""))
_MEMBER = re.compile(naming.member_name(1).replace("1", r"(\d{1,6})") + r"\.(.+)")


def sheet_records(source: SourceFile, headers: Headers) -> Iterator[RawCharacter]:
    place = Place(source.name)
    info, fields = read_form(source)
    if not fields:
        fix = "Use a fillable sheet, and save it from the viewer rather than printing it to PDF."
        raise failure(place, "This PDF is flat: it has no form fields to read.", fix)
    members: dict[int, dict[str, FormField]] = {}
    for name, field in fields.items():
        found = _MEMBER.fullmatch(name)
        members.setdefault(int(found[1]) if found else 0, {})[found[2] if found else name] = field
    _require_own(info, max(members.values(), key=len), place, headers)
    records = [_record(members[n], source.name, n, headers) for n in sorted(members)]
    filled = [record for record in records if any(cell.value for _, cell in record.cells)]
    if not filled:
        fix = "Fill it in, and save it with the viewer's own Save or Download button."
        raise failure(place, "This sheet is blank.", fix)
    yield from filled


def _require_own(
    info: Mapping[str, str], fields: Mapping[str, FormField], place: Place, headers: Headers
) -> None:
    game, texts = headers.vocabulary.game, {name: field.text for name, field in fields.items()}
    system = info.get(naming.SYSTEM_KEY) or texts.get(naming.SYSTEM_FIELD)
    version = info.get(naming.FORMAT_KEY) or texts.get(naming.FORMAT_FIELD, "")
    expected = [
        id_
        for id_, field in game.rules.program.fields.items()
        if field.type not in ("list", "rows") and not field.in_play
    ]
    # A game may have gained a field since the sheet was printed.
    has_own_fields = 5 * sum(id_ in fields for id_ in expected) >= 4 * len(expected)
    if not system and has_own_fields and len(expected) >= _TELLING_FIELDS:
        cause = f'This sheet no longer names its game. By its fields, it is "{game.id}".'
        headers.problems.warning(place, cause)
    elif not system or not re.fullmatch(r"[0-9]{1,6}", version):
        fix = "Fill in a sheet from `rulepress build`, and save it rather than exporting it."
        raise failure(place, "This PDF is not a Rulepress character sheet.", fix)
    elif int(version) > naming.FORMAT:
        cause = f"This sheet is in format {version}, and this Rulepress reads {naming.FORMAT}."
        raise failure(place, cause, "Upgrade Rulepress.")
    elif not headers.is_this_game(system):
        # A player cannot mend the id in a sheet, so a renamed game must still read it.
        cause = f'This sheet is for the game {quoted(system)}, not "{game.id}".'
        if not has_own_fields or system in shipped_games():
            fix = "Name that game in the command; if it was renamed, give its folder the old name."
            raise failure(place, cause, fix)
        cause += " It has this game's fields, so the game is taken to have been renamed."
        headers.problems.warning(place, cause, "If it has not, name that game in the command.")


def _record(
    fields: Mapping[str, FormField], file: str, member: int, headers: Headers
) -> RawCharacter:
    """`member` counts from 1 in a party, and is 0 on a lone sheet."""
    parent = f"{naming.member_name(member)}." if member else ""
    values = Values(headers.vocabulary, headers.problems)
    cells = [(NAME, RosterCell(None, Place(file, detail=f"field {parent}name")))]
    for name, text in _whole_values(fields).items():
        override = _OVERRIDE.fullmatch(name)
        if not trimmed(text) or (not override and _is_computed(name, headers.vocabulary.program)):
            continue
        cell = RosterCell(text, Place(file, detail=f"field {parent}{name}"))
        if name.startswith(naming.PENCIL_PREFIX):
            cause = f"The note {quoted(text)} is not carried over."
            headers.problems.warning(cell.place, cause, "Move it to a field to keep it.")
        elif not name.startswith(naming.UNREAD_PREFIX):
            target = headers.target(override[1] if override else name, cell.place, "field")
            if target and not (name in fields and _is_untouched(target, cell, values)):
                cells.append((target, cell))
    return RawCharacter(cells, Place(file, detail=f"character {member}" if member else ""))


def _whole_values(fields: Mapping[str, FormField]) -> dict[str, str]:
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
    for name in list(values):
        if excess := _EXCESS.fullmatch(name):
            values[excess[1]] = _with_excess(values.get(excess[1], "0"), values.pop(name))
    return values


def _with_excess(ticks: str, excess: str) -> str:
    """What is no number is kept as it is, so that it is reported as any other would be."""
    if not trimmed(excess):
        return ticks
    try:
        return str(read_number(ticks, NOWHERE) + read_number(trimmed(excess), NOWHERE))
    except Failure:
        return excess


def _is_computed(name: str, program: Program) -> bool:
    if name in program.fields:
        return False
    cell = re.fullmatch(r"(.+)_\d+_(.+)", name)
    if cell and (rows := program.rows.get(cell[1])) and cell[2] in rows.derived:
        return True
    return name in program.character.derived


def _is_untouched(target: FieldTarget, cell: RosterCell, values: Values) -> bool:
    """Whether it shows what a blank sheet shows: its default, or an empty check box."""
    field = values.vocabulary.program.fields.get(target.field)
    column = field.rows[target.column] if field and target.column else field
    if column is None or column.type in ("list", "rows"):
        return False
    if column.default is None:
        return column.type == "boolean" and cell.value == "false"
    return values.reads(cell, column) and values.field(cell, column) == column.default
