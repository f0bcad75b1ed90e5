"""A book's tables as the rules core rolls them, with their words written for one medium."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from generator.book.markup.book import Book, Target
from generator.book.markup.nodes import Node, plain_text, text_node
from generator.book.markup.roll_tables import RollTable, later_dice
from generator.book.rolling.cells import CellRoll, RollingCell, Write, as_lines
from generator.book.rolling.finding import BookTable, book_tables
from generator.book.rolling.kinds import KindReading
from generator.game.text.dice import roll_terms, roll_weights
from generator.game.text.words import Words
from rules import limits
from rules.random_tables import RandomTable, ResultPart, TableFace, TableRoll

_DASHES = ("-", "–", "—")


@dataclass(frozen=True)
class TableReading:
    """One way to roll a table: whole or one `column`, with other `dice`, or without a row."""

    table: BookTable
    column: int | None = None
    dice: str = ""
    skipped_row: int | None = None
    keeps_dice: bool = False


class Shelf:
    """`tables` has every table that was asked for by `place_of`, and all that those roll on.

    With `for_fields`, results are fit for a character's sheet: cells are parted by a space, and
    there are neither footnotes nor gaps.
    """

    def __init__(
        self, book: Book, words: Words, write: Write = as_lines, for_fields: bool = False
    ) -> None:
        self.written = book_tables(book)
        self.readings: list[TableReading | KindReading] = []
        self._book = book
        self._words, self._write, self._for_fields = words, write, for_fields
        self._named = {target: table for table in self.written for target in table.targets}
        self._numbers = {table: number for number, table in enumerate(self.written, 1)}
        self._places: dict[TableReading | KindReading, int] = {}
        self._tables: list[RandomTable] = []
        self.columns = cache(self._columns)
        self.cell = cache(self._cell)

    def place_of(self, reading: TableReading | KindReading) -> int:
        if reading not in self._places:
            self._places[reading] = len(self.readings)
            self.readings.append(reading)
        return self._places[reading]

    @property
    def tables(self) -> Sequence[RandomTable]:
        while len(self._tables) < len(self.readings):
            self._tables.append(self._random_table(self.readings[len(self._tables)]))
        return self._tables

    def whereabouts(self, place: int) -> dict[str, object] | None:
        """For a page's script: the table's number, the column, and the rows of each total."""
        reading = self.readings[place]
        if isinstance(reading, KindReading):
            return None
        falls = _falls(self._roll_of(reading), reading.dice)
        return {
            "number": self._numbers[reading.table],
            "column": reading.column,
            "rows": {total: rows for total, _, rows in falls},
        }

    def linked_table(self, link: Node) -> BookTable | None:
        return self._named.get(link.to) if isinstance(link.to, Target) else None

    def _columns(self, table: BookTable) -> dict[int, RollTable]:
        """Each column of results, with the dice that pick its row."""
        columns, roll, rows = {}, table.roll, table.figure.children
        for column in range(1, roll.width):
            may_have_dice = table.is_apart and column < table.roll.width - 1
            if may_have_dice and (own := later_dice(rows, column, self._words.problems)):
                roll = own
            else:
                columns[column] = roll
        return columns

    def _cell(self, table: BookTable, cell: Node, keeps_dice: bool = False) -> RollingCell:
        with_dice = not keeps_dice and "keep-dice" not in table.figure.classes
        return RollingCell(cell, lambda link: bool(link.text or self.linked_table(link)), with_dice)

    def _random_table(self, reading: TableReading | KindReading) -> RandomTable:
        if isinstance(reading, KindReading):
            return reading.random_table(self._book, self._words, self._write)
        table, columns = reading.table, self.columns(reading.table)
        if reading.column is None and table.is_apart and len(columns) > 1:
            rolls = ([TableRoll(self.place_of(replace(reading, column=n)))] for n in columns)
            parts = _joined(rolls, self._cell_joint)
            return RandomTable(table.title, "", [TableFace(None, 1, 0)], [parts])
        roll, title = self._roll_of(reading), table.title
        if reading.column is not None:
            title = plain_text([table.figure.children[0].children[reading.column]]).strip() or title
        places: dict[tuple[int, ...], int] = {}
        faces = [
            TableFace(total, weight, places.setdefault(rows, len(places)))
            for total, weight, rows in _falls(roll, reading.dice)
            if reading.skipped_row not in rows and (rows or not self._for_fields)
        ]
        results = [self._result(reading, rows) for rows in places]
        return RandomTable(title, reading.dice or roll.notation, faces, results)

    def _roll_of(self, reading: TableReading) -> RollTable:
        table = reading.table
        return self.columns(table).get(reading.column or 0, table.roll)

    @property
    def _cell_joint(self) -> str:
        return " " if self._for_fields else " · "

    def _result(self, reading: TableReading, rows: Sequence[int]) -> list[ResultPart]:
        if not rows:
            return [self._write([text_node(self._words.ui("roll_tables_gap"))])]
        return _joined((self._row(reading, row) for row in rows), " / ")

    def _row(self, reading: TableReading, row: int) -> list[ResultPart]:
        table = reading.table
        columns = self.columns(table) if reading.column is None else [reading.column]
        cells = [table.figure.children[row + 1].children[column] for column in columns]
        # A dash only fills a cell that has nothing to add to the others.
        worded = [cell for cell in cells if plain_text([cell]).strip() not in _DASHES]
        cells = worded if worded or self._for_fields else cells[:1]

        def note(mark: Node) -> list[Node]:
            words = [] if self._for_fields else table.footnote(mark)
            return words and [text_node(" ("), *words, text_node(")")]

        parts = []
        for cell in cells:
            with self._words.collecting(cell.place):
                pieces = self.cell(table, cell, reading.keeps_dice).pieces(self._write, note)
                parts.append([self._part(reading, row, piece) for piece in pieces])
        return _joined(parts, self._cell_joint)

    def _part(self, reading: TableReading, row: int, piece: str | CellRoll) -> ResultPart:
        if isinstance(piece, str):
            return piece
        phrase = piece.phrase
        if phrase.throw:
            return phrase.throw
        if piece.link and not self.linked_table(piece.link):
            entries = KindReading(piece.link.text, piece.link.label)
            if entries not in self._places:
                entries.members(self._words)  # A faulty formula is refused here, at its cell.
            return TableRoll(self.place_of(entries), phrase.times, distinct=phrase.is_distinct)
        other, joint = reading, " + "
        if piece.link and (table := self.linked_table(piece.link)) and table is not reading.table:
            other, joint = TableReading(table, keeps_dice=reading.keeps_dice), ", "
        if phrase.dice and roll_terms(phrase.dice) != roll_terms(other.table.roll.notation):
            roll_weights(phrase.dice)  # Dice that are too many are refused here, at their cell.
            other = replace(other, dice=phrase.dice)
        if phrase.skips_own_row and other.table is reading.table:
            other = replace(other, skipped_row=row)
        return TableRoll(self.place_of(other), phrase.times, joint, phrase.is_distinct)


def _falls(roll: RollTable, other_dice: str) -> Iterator[tuple[int, float, tuple[int, ...]]]:
    """Each total, its weight and its rows. Past either end of the table, that end counts."""
    rows_at: defaultdict[int, tuple[int, ...]] = defaultdict(tuple)
    for row, totals in enumerate(roll.rows):
        for total in totals:
            rows_at[total] += (row,)
    ways = roll_weights(other_dice) if other_dice else roll.ways
    lowest, highest, whole = min(roll.ways), max(roll.ways), sum(ways.values())
    for total, count in ways.items():
        weight = count if whole <= limits.LARGEST_NUMBER else count / whole
        yield total, weight, rows_at[min(max(total, lowest), highest)]


def _joined(results: Iterable[Sequence[ResultPart]], joint: str) -> list[ResultPart]:
    return [part for result in results if result for part in (joint, *result)][1:]
