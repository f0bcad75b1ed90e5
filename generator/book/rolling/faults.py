"""What can be wrong with a book's roll tables once its links are resolved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from generator.book.markup.book import Book
from generator.book.markup.nodes import Node, plain_text, walk
from generator.book.rolling.shelf import Shelf, TableReading
from generator.game.text.words import Words
from rules.random_tables import MOST_MEAN_ROLLS, RandomTable, TableRoll, endless_tables, mean_rolls


def settle_roll_tables(book: Book, words: Words, gm_book: Callable[[], Book] | None) -> None:
    """Numbers them, and reports their faults. `gm_book` is given with the players' book."""
    shelf = Shelf(book, words)
    for number, table in enumerate(shelf.written, 1):
        table.figure.roll = replace(table.roll, number=number)
        # A cell's own dice lead nowhere, so the time to read them is spared.
        shelf.place_of(TableReading(table, keeps_dice=True))
    _report_loops(shelf, words)
    cells = walk(row for table in shelf.written for row in table.figure.children[1:])
    dead = [node for node in cells if node.kind == "link" and node.address and not node.to]
    if dead and gm_book and book.has_secrets:
        _report_secrets(dead, Shelf(gm_book(), words), words)


def _report_loops(shelf: Shelf, words: Words) -> None:
    loops = list(_loops(shelf.tables))
    # A kind's entries roll nothing further, so only written tables can be at fault.
    written = {
        n: each.table for n, each in enumerate(shelf.readings) if isinstance(each, TableReading)
    }
    for loop in loops:
        tables = list(dict.fromkeys(written[index] for index in loop))
        titles = " → ".join(f'"{table.title[:40]}"' for table in [*tables[:6], tables[0]])
        cause = f"A roll on this table can never end, since every row rolls on: {titles}."
        fix = "Give it a row that does not, or write `see` before a link that is not to be rolled."
        words.problems.error(tables[0].figure.place, cause, fix)
    for index, mean in enumerate([] if loops else mean_rolls(shelf.tables)):
        if mean > MOST_MEAN_ROLLS:
            cause = f"A result of this table takes over {MOST_MEAN_ROLLS} rolls on average."
            fix = 'Let fewer rows roll again, or write "Roll twice, ignoring this result".'
            words.problems.warning(written[index].figure.place, cause, fix)


def _loops(tables: Sequence[RandomTable]) -> Iterator[list[int]]:
    """The circles that cannot be left, without the tables that only lead into one."""
    endless, seen = endless_tables(tables), set[int]()
    for index in sorted(endless):
        path = []
        while index not in seen:
            seen.add(index)
            path.append(index)
            parts = (part for result in tables[index].results for part in result)
            rolled = (part.table for part in parts if isinstance(part, TableRoll))
            index = next((other for other in rolled if other in endless), index)
        if index in path:
            yield path[path.index(index) :]


def _report_secrets(dead: list[Node], for_gm: Shelf, words: Words) -> None:
    rolled = {
        (roll.link.place, unquote(roll.link.address or f"#{roll.link.text}"))
        for table in for_gm.written
        for row in table.figure.children[1:]
        for cell in row.children
        for roll in for_gm.cell(table, cell).rolls
        if roll.link
    }
    for link in (each for each in dead if (each.place, unquote(each.address or "")) in rolled):
        text = plain_text([link])[:40]
        cause = f'The players get this table, but "{text}" rolls on what is for the GM only.'
        # The link is dead in their book, so nothing is given away.
        words.problems.warning(link.place, cause, "Make this table GM-only too.")
