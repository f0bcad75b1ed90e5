"""A sheet as neutral values in one language: what the PDF and the site are both made from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from generator.game.character import field_names
from generator.game.scripts import Formulas
from generator.game.text.signs import SIGNS, SUGGESTED
from rules.characters import Character
from rules.tree import Formula
from rules.values import TEXT, Scalar, Type, Value


@dataclass(frozen=True)
class Option:
    key: Scalar
    label: str
    short: str


@dataclass(frozen=True, eq=False)
class SheetCell:
    """One value on a sheet.

    An `entry` is what a player writes, `fixed` has the same `text` for everyone, and `pencil` is
    no part of the character. A `computed` cell is `formula`, given `names` and what `inputs` give.
    """

    role: Literal["entry", "computed", "fixed", "pencil"]
    name: str
    """Its form field's name. For a list's cell, `in_row` adds the list and the row."""
    label: str
    short: str = ""
    note: str = ""
    id: str = ""
    """The field, derived value or column that it shows, if it is one."""
    type: Type = TEXT
    format: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    """The choices of an entry, or the words for what a formula can give."""
    text: str = ""
    constant: Value | None = None
    formula: Formula | None = None
    names: Mapping[str, Scalar] = field(default_factory=dict)
    inputs: Mapping[str, Formula] = field(default_factory=dict)
    of: str | None = None
    """The list that it belongs to."""
    row: int = 0
    tick: int = 0
    """Which box of a track it is. Rows and ticks count from 1."""
    starts_ticked: bool = False
    """Its default is true. An empty box would read back as false, so a blank sheet ticks it."""
    signs: str = ""
    """Of the suggestions that it rests on, and of the rulings that name it."""
    names_row: bool = False
    is_open: bool = False
    """It chooses from a kind, and so may also hold something that is not among its options."""
    is_taken: bool = False
    """If its row has chosen a listed entry, it shows that entry's value."""

    @property
    def suggested(self) -> bool:
        return SUGGESTED in self.signs

    def in_row(self, row: int) -> "SheetCell":
        if not self.name:
            name = field_names.item_name(self.of or "", row)
        elif self.name.startswith(field_names.UNREAD_PREFIX):
            name = f"{self.name}_{row}"
        else:
            name = field_names.cell_name(self.of or "", row, self.name)
        return replace(self, name=name, row=row, label=self.label.replace("#", str(row), 1))

    def option_texts(self) -> list[tuple[Scalar, str]]:
        is_short = "short" in self.format
        return [(each.key, each.short if is_short else each.label) for each in self.options]

    def for_script(self, formulas: Formulas) -> dict[str, object]:
        """What the sheet's script and the builder both need, to compute and to print it."""
        return {
            "id": self.id,
            "of": self.of,
            "kind": self.type.kind,
            "isOpen": self.is_open,
            "isTaken": self.is_taken,
            "format": self.format,
            "options": self.option_texts(),
            "formula": self.formula and formulas.name(self.formula),
            "names": list(self.names.items()),
            "inputs": [(name, formulas.name(each)) for name, each in self.inputs.items()],
        }

    def value(self, character: Character) -> Value | None:
        rows = character.rows(self.of) if self.of else ()
        if self.row > len(rows):
            return self.starts_ticked or None
        row = rows[self.row - 1] if self.row else None
        if self.formula:
            inputs = {name: character.compute(each) for name, each in self.inputs.items()}
            names = {name: value for name, value in inputs.items() if value is not None}
            if len(names) < len(inputs):
                return None
            return character.compute(self.formula, row, {**names, **self.names})
        if self.role != "entry":
            return self.constant
        if row is not None:
            return row[self.id] if self.id else character.items(self.of or "")[self.row - 1]
        value = character.value(self.id)
        return isinstance(value, int) and value >= self.tick if self.tick else value


@dataclass(frozen=True)
class Title:
    name: str = ""
    note: str = ""
    is_hint: bool = False
    """The note is a field's tooltip, and is printed only if there is room."""


@dataclass(frozen=True)
class Block:
    kind: ClassVar[str]
    title: Title
    new_page: bool

    def cells(self) -> Iterator[SheetCell]:
        """In reading order, with a list's cells once for each of its lines."""
        return iter(())


@dataclass(frozen=True)
class Fields(Block):
    kind = "fields"
    fields: Sequence[SheetCell]

    def cells(self) -> Iterator[SheetCell]:
        return iter(self.fields)


@dataclass(frozen=True)
class StatCells:
    cell: SheetCell
    under: Sequence[Sequence[SheetCell]]


@dataclass(frozen=True)
class Stats(Block):
    kind = "stats"
    stats: Sequence[StatCells]
    across: int

    def cells(self) -> Iterator[SheetCell]:
        for stat in self.stats:
            yield from (stat.cell, *(cell for line in stat.under for cell in line))


@dataclass(frozen=True)
class Track:
    """`ticks`, if there are any, stand in for `cell`."""

    cell: SheetCell
    limit: SheetCell | None
    ticks: Sequence[SheetCell]

    @property
    def hint(self) -> str:
        """The line under it, which explains its limit if it has one."""
        if self.limit is None:
            return self.cell.note
        return self.limit.short + (f": {self.limit.note}" if self.limit.note else "")


@dataclass(frozen=True)
class Tracks(Block):
    kind = "tracks"
    tracks: Sequence[Track]

    def cells(self) -> Iterator[SheetCell]:
        for track in self.tracks:
            yield from [*(track.ticks or [track.cell]), *filter(None, [track.limit])]


@dataclass(frozen=True)
class Writing(Block):
    kind = "writing"
    cell: SheetCell
    lines: int

    def cells(self) -> Iterator[SheetCell]:
        yield self.cell


@dataclass(frozen=True)
class Heading:
    """Neighbours with the same `group` share it as a heading above their own."""

    name: str
    group: str = ""
    signs: str = ""
    """Those that every cell under it has."""

    @property
    def suggested(self) -> bool:
        return SUGGESTED in self.signs

    @property
    def marked_name(self) -> str:
        return self.name if self.group else self.name + self.signs

    @property
    def marked_group(self) -> str:
        return self.group and self.group + self.signs


@dataclass(frozen=True)
class Table(Block):
    """Fixed `rows`, then `lines` rows like `pattern` for the list `of`.

    A list of texts has one column and no headings.
    """

    kind = "table"
    headings: Sequence[Heading]
    rows: Sequence[Sequence[SheetCell]]
    of: str | None
    pattern: Sequence[SheetCell]
    lines: int

    def line(self, number: int) -> list[SheetCell]:
        return [cell.in_row(number) for cell in self.pattern]

    def row_signs(self, row: Sequence[SheetCell]) -> str:
        """Those of a row's cells that their columns do not have as a whole."""
        pairs = list(zip(row, self.headings, strict=False))
        return "".join(
            sign
            for sign in SIGNS.values()
            if any(sign in cell.signs and sign not in heading.signs for cell, heading in pairs)
        )

    def all_rows(self) -> list[Sequence[SheetCell]]:
        return [*self.rows, *map(self.line, range(1, self.lines + 1))]

    def cells(self) -> Iterator[SheetCell]:
        return (cell for row in self.all_rows() for cell in row)


@dataclass(frozen=True)
class Note(Block):
    kind = "note"
    lead: str
    text: str


@dataclass(frozen=True)
class SideBySide(Block):
    kind = "side_by_side"
    columns: Sequence[Sequence[Block]]
    widths: Sequence[int]

    def cells(self) -> Iterator[SheetCell]:
        return (cell for column in self.columns for block in column for cell in block.cells())


@dataclass(frozen=True)
class SummaryLine:
    """One value of every character; or, for the list `of`, these cells of each of its rows."""

    label: str
    cells: Sequence[SheetCell]
    of: str | None = None


@dataclass(frozen=True)
class Sheet:
    header: Sequence[SheetCell]
    blocks: Sequence[Block]
    summary: Sequence[Sequence[SummaryLine]]

    def cells(self) -> list[SheetCell]:
        return [*self.header, *(cell for block in self.blocks for cell in block.cells())]

    def tables(self) -> list[Table]:
        return [block for block in every_block(self.blocks) if isinstance(block, Table)]


def every_block(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        for column in block.columns if isinstance(block, SideBySide) else ():
            yield from every_block(column)
