"""`rulepress odds`."""

import click

from generator.cli.options import assignments, chosen_language, query_options
from generator.cli.terminal import bar, heading, print_table, reporting
from generator.game.exports import OddsGrid, odds_csv, odds_json
from generator.game.text.words import Words
from generator.reading.games.game import edition_in, load_system
from generator.reading.games.system import find_game
from rules.tables import odds_grid
from rules.tree import Check
from rules.values import plain


@click.command("odds")
@click.argument("game", metavar="SYSTEM")
@click.argument("check")
@click.argument("inputs", metavar="[INPUT=VALUES]...", nargs=-1, callback=assignments)
@query_options
def command(
    game: str,
    check: str,
    inputs: dict[str, str],
    settings: dict[str, str],
    format_: str,
    lang: str | None,
) -> None:
    """Print the exact odds of a check.

    VALUES is 3, -2..5, 1,4,9 or true,false. An input that is left out takes its default, or else
    its whole range. `rulepress list SYSTEM` names the checks and their inputs.

    \b
    Examples:
      rulepress odds erls skill bonus=1 difficulty=4
      rulepress odds realtime-2d6 combat modifier=-2..4
      rulepress odds erls save parameter=7 --set hardcore=true --format json
    """
    system = load_system(find_game(game), settings)
    with reporting(system.places) as problems:
        problems.add(system.slips)
        language = chosen_language(lang, system.spec.languages)
        grid = odds_grid(system.rules, check, inputs)
        if format_ == "text":
            words = Words(system, edition_in(system, language), problems)
            _print(words, system.rules.check(check), grid)
        else:
            click.echo(odds_json(grid) if format_ == "json" else odds_csv(grid), nl=False)


def _print(words: Words, check: Check, grid: OddsGrid) -> None:
    varying = [name for name in check.inputs if len({inputs[name] for inputs, _ in grid}) > 1]
    fixed = [f"{name}={plain(value)}" for name, value in grid[0][0].items() if name not in varying]
    heading("  ".join([words.name("checks", check.name), *fixed]))
    rows = []
    for inputs, odds in grid:
        position = [plain(inputs[name]) for name in varying]
        for result, chance in odds.items():
            percent = words.numbers.write(chance, "chance", ["decimal"])
            outcome = words.value(result, check.result.type)
            rows.append([*position, outcome, percent, str(chance), bar(chance)])
            position = [""] * len(varying)
        if check.repetition:
            rolls = words.numbers.write(words.system.rules.mean_rolls(check.name, inputs), "mean")
            rows.append([*position, words.ui("odds_mean_rolls", count=rolls), "", "", ""])
    header = [*varying, "", words.ui("chance"), "", ""]
    print_table([header], rows, left=(len(varying), len(varying) + 3))
