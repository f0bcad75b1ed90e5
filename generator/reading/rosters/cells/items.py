"""Lists: a cell of items, and an item such as `Name: value, value` or `Name +3`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from generator.common.problems import Failure, Place, Problem, Problems, failure
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import RosterCell
from generator.reading.rosters.cells.spelling import DASH, is_dash, quoted, read_text, trimmed
from generator.reading.rosters.cells.values import Values
from rules.dice import DIE_LETTERS
from rules.kinds import Single

Row = dict[str, Single]

_SIGNED = rf"(?:\+\s?|(?<![^\s(]){DASH})\d+(?:[.,]\d+)?"
_TWO_NUMBERS = re.compile(rf"(?:[\s+:]|{DASH})\d+\)?\s*[,/|]\D+\d+\)?$")
_DIE = rf"[{DIE_LETTERS}](?:\d|f\b|%)"
_NAME_AND_DICE = re.compile(rf"(.+?)(?:[\s,(=]|\s{DASH}\s)+(\d*{_DIE}.*?)\)?", re.IGNORECASE)
_BULLET = re.compile(rf"^(?:[•*]|{DASH})\s+")
_PART_THEM = "Part items with ; or with line breaks."
# Not within brackets, nor between digits.
_LIST_COMMA = re.compile(r"(?:,(?!\d)|(?<!\d),|[，、|])(?![^()]{0,200}\))\s*\S")
# Looser ways to set values off from a name. They count only if every value can be read.
_LOOSE = (r"(.+)\(([^()]++)\)", rf"(.+?)\s(?:{DASH}|=)\s(.+)", r"(.+?)[,=](.+)")


def split_items(values: Values, cell: RosterCell) -> list[RosterCell]:
    if isinstance(cell.value, list):
        items = cell.value
    elif isinstance(cell.value, dict):
        items = [RosterCell({key: inner}, inner.place) for key, inner in cell.value.items()]
    else:
        parts = (trimmed(part) for part in re.split("[;\n]", values.text(cell) or ""))
        texts = [_BULLET.sub("", part) for part in parts if part and not is_dash(part)]
        items = [RosterCell(text, cell.place) for text in texts[: limits.LIST_ITEMS + 1]]
    limits.require_few_items(len(items), cell.place)
    return items


def report_commas(
    cell: RosterCell, name: str, problems: Problems, has_values: bool = False
) -> None:
    """`name` is that of a cell's only item. A web form parts its ticked answers with commas."""
    if isinstance(cell.value, str) and ";" not in cell.value and _LIST_COMMA.search(name):
        cause = f"{quoted(name)} is read as one item."
        fix = f"{_PART_THEM} If it is one, end it with ;."
        problems.add([Problem(cell.place, cause, fix, "notice" if has_values else "warning")])


class Rows:
    """Reads the rows of one field. `head` is the column that an item starts with."""

    def __init__(self, values: Values, field: str) -> None:
        self._values, self._problems = values, values.problems
        self.columns = values.vocabulary.program.fields[field].rows
        self._names = values.vocabulary.columns[field]
        self.head = "name" if "name" in self.columns else next(iter(self.columns))
        self.rest = [name for name in self.columns if name != self.head]
        self._numbers = [n for n in self.rest if self.columns[n].type in ("number", "decimal")]
        self._choices = [name for name in self.rest if self.columns[name].type == "choice"]
        self._has_text = any("text" in self.columns[name].type for name in self.rest)
        self._has_dice = any(self.columns[name].type == "dice" for name in self.rest)
        self._has_one_number = len(self._numbers) == 1 and not (self._has_text or self._has_dice)

    def items(self, cell: RosterCell) -> list[RosterCell]:
        if isinstance(cell.value, dict) and self._is_by_columns(cell.value):
            return [cell]
        items = []
        for item in split_items(self._values, cell):
            is_several = isinstance(item.value, str) or (
                isinstance(item.value, dict) and not self._is_by_columns(item.value)
            )
            items += split_items(self._values, item) if is_several else [item]
            limits.require_few_items(len(items), cell.place)
        return items

    def row(self, cell: RosterCell) -> Row:
        value, place = cell
        if isinstance(value, list):
            return self._placed(value[0], value[1:]) if value else {}
        if not isinstance(value, dict):
            text = self._values.text(cell)
            return self._shorthand(text, place) if text and not is_dash(text) else {}
        if self._is_by_columns(value) or len(value) > 1:
            return self._by_columns(value)
        ((name, inner),) = value.items()
        head = RosterCell(name, place)
        if isinstance(inner.value, dict):
            return self.cell(self.head, head) | self._by_columns(inner.value)
        if isinstance(inner.value, list):
            return self._placed(head, inner.value)
        return self._named(name, self._values.text(inner) or "", inner.place)

    def cell(self, column: str, cell: RosterCell) -> Row:
        value = self._values.field(cell, self.columns[column])
        return {} if value is None else {column: value}

    def _is_by_columns(self, mapping: Mapping[str, RosterCell]) -> bool:
        found = [self._names.find(key) for key in mapping]
        return [self.head] in found or all(found)

    def _by_columns(self, mapping: Mapping[str, RosterCell]) -> Row:
        row: Row = {}
        for key, cell in mapping.items():
            found = self._names.find(key)
            if len(found) > 1 or (found and found[0] in row):
                cause = f"The key {quoted(key)} is ambiguous or repeated."
                self._problems.error(cell.place, cause, f"Write {' or '.join(found)}, once.")
            elif found and found[0] in self.columns:
                with self._problems.collecting():
                    row |= self.cell(found[0], cell)
            elif found:
                cause = f"The key {quoted(key)} is always computed, and is skipped."
                self._problems.warning(cell.place, cause)
            else:
                fix = self._names.suggestion(key) or f"Use {', '.join(self.columns)}."
                cause = f"The key {quoted(key)} is unknown, and is skipped."
                self._problems.warning(cell.place, cause, fix)
        return row

    def _shorthand(self, text: str, place: Place) -> Row:
        if len(text) > limits.ITEM_LENGTH:
            cause = f"{quoted(text)} is longer than {limits.ITEM_LENGTH:,} characters."
            raise failure(place, cause, _PART_THEM)
        text = text.replace("\n", " ")
        if not self.rest or self._names_an_entry(text):
            return self.cell(self.head, RosterCell(text, place))
        if self._has_one_number and _TWO_NUMBERS.search(text):
            raise failure(place, f"{quoted(text)} holds several items.", _PART_THEM)
        if ":" not in text:
            return self._without_colon(text, place)
        name, _, tail = text.partition(":") if self._has_text else text.rpartition(":")
        if re.search("[,/|]", name.partition(":")[2]):
            raise failure(place, f"{quoted(text)} holds several items.", _PART_THEM)
        if self.rest == self._numbers and re.search(rf"\w\s*{_SIGNED}$", tail):
            return self._without_colon(text, place)  # The colon is the name's: "Lore: Elves +2".
        return self._named(name, tail, place)

    def _names_an_entry(self, text: str) -> bool:
        """The +1 of a listed "Sword +1" is part of its name."""
        kind = self._values.vocabulary.program.chosen_kind(self.columns[self.head])
        return bool(kind and kind.find(text))

    def _without_colon(self, text: str, place: Place) -> Row:
        # The +1 of "Sword d8+1" belongs to the dice.
        if self._has_dice and (found := _NAME_AND_DICE.fullmatch(text)):
            return self._named(found[1], found[2], place)
        if self._numbers:
            if found := re.fullmatch(rf"(.+?)\s{DASH}\s(\d+)", text):
                cause = f"In {quoted(text)} the dash may or may not be a minus."
                name, digits = found.groups()
                raise failure(place, cause, f'Write "{name} +{digits}" or "{name} -{digits}".')
            if found := re.fullmatch(rf"(.*?)({_SIGNED}(?:\s*,.+)?)", text):
                if re.search(rf"\s{_SIGNED}\s", found[1]):
                    raise failure(place, f"{quoted(text)} holds several items.", _PART_THEM)
                return self._named(found[1].rstrip(" ,"), found[2], place)
            if found := re.fullmatch(rf"({_SIGNED})\s(.+)", text):
                return self._named(found[2], found[1], place)
        for pattern in () if self._has_text else _LOOSE:
            if found := re.fullmatch(pattern, text):
                with suppress(Failure):
                    return self._named(found[1], found[2], place)
        if self._numbers and (found := re.fullmatch(r"(.+)\s(\d\d?)", text)):
            cause = f"In {quoted(text)}, {found[2]} is read as the {self._numbers[0]}."
            fix = f'Write "{found[1]} +{found[2]}", or "{text}:" if it is part of the name.'
            self._problems.warning(place, cause, fix)
            return self._named(found[1], found[2], place)
        last = RosterCell(text.split()[-1], place)
        has_value = self._numbers and re.search(rf"\s{_SIGNED}", text)
        if has_value or any(self._reads(name, last) for name in self._choices):
            fix = 'Write "Name: value, value", or end the item with a colon if that is meant.'
            self._problems.warning(place, f"{quoted(text)} is read as a name alone.", fix)
        return self.cell(self.head, RosterCell(text, place))

    def _named(self, name: str, tail: str, place: Place) -> Row:
        """`tail` has the values, parted by commas."""
        tail = read_text(tail, place)
        if self._has_one_number:
            tail = re.sub(r"(?<=\d),(?=\d)", ".", tail)
        last_is_text = self.rest and "text" in self.columns[self.rest[-1]].type
        parts = tail.split(",", len(self.rest) - 1 if last_is_text else len(self.rest) + 1)
        return self._placed(RosterCell(name, place), [RosterCell(trimmed(p), place) for p in parts])

    def _placed(self, head: RosterCell, parts: Sequence[RosterCell]) -> Row:
        """Each value goes to its column by position, or else to the only one that can read it."""
        row = self.cell(self.head, head)
        misplaced = []
        for index, part in enumerate(parts):
            if index < len(self.rest) and self._reads(self.rest[index], part):
                row |= self.cell(self.rest[index], part)
            elif part.value:
                misplaced.append((index, part))
        for index, part in misplaced:
            free = [name for name in self.rest if name not in row]
            fitting = [name for name in free if self._reads(name, part)]
            if not free:
                cause = f"{quoted(self._values.text(head) or '')} has too many values."
                fix = f"Give {', '.join(self.rest) or 'none'}. {_PART_THEM}"
                raise failure(part.place, cause, fix)
            if len(fitting) > 1:
                cause = f"{quoted(str(part.value))} may be the {' or the '.join(fitting)}."
                raise failure(part.place, cause, f"Keep the order: {', '.join(self.rest)}.")
            own = [name for name in self.rest[index : index + 1] if name in free]
            row |= self.cell((fitting or own or free)[0], part)
        return row

    def _reads(self, column: str, cell: RosterCell) -> bool:
        # A fixed amount of dice has no sign, so "+2" is for a column of numbers.
        is_signed = isinstance(cell.value, str) and re.fullmatch(_SIGNED, cell.value)
        if is_signed and self._numbers and self.columns[column].type == "dice":
            return False
        return self._values.reads(cell, self.columns[column])
