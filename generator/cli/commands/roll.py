"""`rulepress roll`."""

import json
from collections.abc import Sequence

import click

from generator.book.composition import compose_book
from generator.book.rolling.finding import named_table
from generator.book.rolling.kinds import KindReading
from generator.book.rolling.shelf import Shelf, TableReading
from generator.cli.options import chosen_language, language_option, set_option
from generator.cli.sampling import chosen_seed, count_option, seed_option
from generator.cli.terminal import heading, print_table, printable, reporting, say
from generator.common.problems import Problems
from generator.game.fights.referee import skim_fights
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from generator.reading.games.system import find_game
from generator.typesetting.press import Press
from rules.chance import random_numbers
from rules.random_tables import RandomTable, Rolled, TableRoll, finished

_MOST_RESULTS = 10_000


@click.command("roll")
@click.argument("system")
@click.argument("table", required=False)
@count_option(_MOST_RESULTS, "How many results to roll.")
@seed_option
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="JSON also has every throw on the way to a result.",
)
@language_option
@set_option
def command(
    system: str,
    table: str | None,
    count: int,
    seed: int | None,
    format_: str,
    lang: str | None,
    settings: dict[str, str],
) -> None:
    """Roll on one of a game's random tables, to a finished result.

    TABLE is the id, the caption or the heading of a table in the chapters, those for the GM
    included; or a kind, for one of its entries. With no TABLE, the tables are listed.

    \b
    Examples:
      rulepress roll erls
      rulepress roll erls names --count 10
      rulepress roll my-game "Tonight's letter" --seed 7
    """
    game = load_game(find_game(system), settings)
    skim_fights(game)
    with reporting(game.places) as problems:
        # The chapters' warnings are left to `check`.
        press = Press(game, chosen_language(lang, game.editions), problems=Problems())
        manuscript = load_manuscript(game, press.language, press.problems)
        shelf = Shelf(compose_book(press, manuscript, for_gm=True), press.words)
        press.problems.stop_on_error()
        kinds = list(game.spec.kinds)
        if table is None:
            rows = [[each.id, each.roll.notation, each.title] for each in shelf.written]
            _list(rows + [[kind, "", press.words.name("kinds", kind)] for kind in kinds], format_)
            return
        reading: TableReading | KindReading
        if table in kinds and all(each.id != table for each in shelf.written):
            reading, where = KindReading(table), game.places.at("kinds", table)
        else:
            found = named_table(shelf.written, table, kinds)
            reading, where, table = TableReading(found), found.figure.place, found.id
        place, seed = shelf.place_of(reading), chosen_seed(seed)
        with problems.collecting(where):
            numbers, tables = random_numbers(seed), shelf.tables
            results = [finished(tables, [TableRoll(place)], numbers) for _ in range(count)]
            if format_ == "json":
                listed = [_as_data(result, tables) for result in results]
                _echo_json({"table": table, "seed": seed, "results": listed})
            else:
                _print(tables[place], results)


def _list(rows: Sequence[Sequence[str]], format_: str) -> None:
    if format_ == "json":
        _echo_json([dict(zip(("table", "dice", "title"), row, strict=True)) for row in rows])
    elif rows:
        print_table([], rows, left=range(3))
    else:
        say("This game has no roll tables. Head a table's first column with dice, like 2d6.")


def _print(table: RandomTable, results: Sequence[Rolled]) -> None:
    heading(f"{table.title} ({table.notation})" if table.notation else table.title)
    totals = [f"{r.steps[0].total}  ".replace("-", "−") if table.notation else "" for r in results]
    width = max(map(len, totals))
    for total, result in zip(totals, results, strict=True):
        text = result.text.replace("\n", "\n" + " " * width)
        click.echo(printable(total.rjust(width) + text))


def _as_data(result: Rolled, tables: Sequence[RandomTable]) -> dict[str, object]:
    throws = [
        {"table": None if place is None else tables[place].title, "dice": dice, "total": total}
        for place, dice, total in result.steps
    ]
    return {"text": result.text, "throws": throws}


def _echo_json(data: object) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2))
