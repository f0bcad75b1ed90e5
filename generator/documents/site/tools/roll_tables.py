"""The buttons over a chapter's roll tables."""

from collections.abc import Sequence

from generator.book.markup.writer import Writer
from generator.book.rolling.shelf import Shelf, TableReading
from generator.documents.site.tools.bundles import Tool
from rules.javascript import literal
from rules.random_tables import MOST_ROLLS, RandomTable, ResultPart, TableRoll
from rules.throws import Throw

ROLLING_MODULES = ("common/throws", "common/random-tables")


def roll_tables(writer: Writer) -> Tool:
    """A result is HTML as `writer` makes it, so it looks as it does in its table."""
    shelf = Shelf(writer.book, writer.press.words, lambda nodes: str(writer.inline(nodes)))
    # So the table numbered 1 in its page has the first place, and so on.
    for table in shelf.written:
        shelf.place_of(TableReading(table))
    values = {"randomTables": tables_script(shelf.tables)}
    values["tableCells"] = literal([shelf.whereabouts(index) for index in range(len(shelf.tables))])
    modules = ["common/page", *ROLLING_MODULES, "roll-tables/main"]
    return Tool("roll-tables", "", {}, values, modules, ["roll-tables/style"])


def tables_script(tables: Sequence[RandomTable]) -> str:
    """As common/random-tables.js takes them."""
    listed = [
        {
            "title": table.title,
            "notation": table.notation,
            "faces": table.faces,
            "results": [[part_data(part) for part in result] for result in table.results],
        }
        for table in tables
    ]
    return literal({"tables": listed, "mostRolls": MOST_ROLLS})


def part_data(part: ResultPart) -> object:
    if isinstance(part, TableRoll):
        return {**vars(part), "times": part_data(part.times)}
    if isinstance(part, Throw):
        return {"notation": part.notation, "terms": [(n, vars(dice)) for n, dice in part.terms]}
    return part
