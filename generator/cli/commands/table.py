"""`rulepress table`."""

import click

from generator.cli.options import assignments, chosen_language, query_options
from generator.cli.terminal import heading, print_table, printable, reporting
from generator.game.exports import table_csv, table_json
from generator.game.model.views import View
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.typesetting.tables.grid import Grid, computed_grid
from generator.typesetting.tables.pivot import Pivot, with_choices
from rules.tables import compute_table


@click.command("table")
@click.argument("system")
@click.argument("table")
@click.argument("axes", metavar="[AXIS=VALUES]...", nargs=-1, callback=assignments)
@query_options
def command(
    system: str,
    table: str,
    axes: dict[str, str],
    settings: dict[str, str],
    format_: str,
    lang: str | None,
) -> None:
    """Print one of a game's tables, optionally over other values.

    VALUES is 3, -2..5, 1,4,9 or true,false. `rulepress list SYSTEM` names the tables and axes.

    \b
    Examples:
      rulepress table erls stances stance=reed
      rulepress table erls wound_hits hp=14 damage=1..14 --format csv
    """
    game = load_game(find_game(system), settings)
    with reporting(game.places) as problems:
        problems.add(game.slips)
        edition = game.editions[chosen_language(lang, game.editions)]
        view = game.layout.tables.get(table, View())
        if table in game.spec.tables:
            view = view.model_copy(update={"show": {}, "table": None})
        view = with_choices(view, axes)
        if format_ == "text":
            words = Words(game, edition, problems, game.layout.formats)
            pivot = Pivot(words, table, view)
            heading(pivot.caption)
            _print(computed_grid(pivot))
            if pivot.note.text:
                click.echo(printable(words.fill(pivot.note.text, pivot.note.place)))
        else:
            computed = compute_table(game.rules, view.table or table, view.show)
            click.echo(table_json(computed) if format_ == "json" else table_csv(computed), nl=False)


def _print(grid: Grid) -> None:
    for section in grid.sections:
        paths = [[cell.text for cell in column.path] for column in grid.columns]
        overs = dict.fromkeys(" · ".join(path[:-1]) for path in paths if len(path) > 1)
        header = [path[-1] if len(overs) < 2 else " · ".join(path) for path in paths]
        if titles := [*filter(None, [section.title]), *(f"→ {o}" for o in overs if len(overs) < 2)]:
            heading("  ".join(titles))
        rows = [[c.text + (c.small and f" ({c.small})") for c in row.cells] for row in section.rows]
        left = [index for index, column in enumerate(grid.columns) if column.align == "left"]
        print_table([header], rows, left)
