"""`rulepress new`."""

import shlex
from collections.abc import Iterable
from pathlib import Path

import click

from generator.cli.options import listed
from generator.cli.terminal import reporting, say
from generator.game.model.system import language_code
from generator.pipelines.authoring.folders import add_files, require_vacant
from generator.pipelines.authoring.starters import house_rules, starter_game
from generator.pipelines.build.plan import require_free_id
from generator.pipelines.importer.book import imported_book
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game


def _languages(context: click.Context, option: click.Parameter, items: Iterable[str]) -> list[str]:
    codes = listed(context, option, items)
    try:
        return list(dict.fromkeys(map(language_code, codes)))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command("new")
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--extends", metavar="SYSTEM", help="Make house rules for this game.")
@click.option(
    "--from", "source", metavar="FILE_OR_FOLDER", type=Path, help="Import a book in Markdown."
)
@click.option(
    "--lang",
    "languages",
    metavar="CODES",
    multiple=True,
    callback=_languages,
    help="Such as ru, de or en,ru. By default English, or the language of the game or the book.",
)
def command(folder: Path, extends: str | None, source: Path | None, languages: list[str]) -> None:
    """Start a game, house rules for one, or a handbook from your Markdown.

    DIR must be new or empty. Its name is the game's id.

    \b
    Examples:
      rulepress new my-game
      rulepress new our-table --extends erls
      rulepress new my-book --from notes/book.md
    """
    if extends is not None and source:
        raise click.UsageError("Give --extends or --from, not both.")
    if source and len(languages) > 1:
        raise click.UsageError("An imported book has one language.")
    require_vacant(folder)
    target = folder.resolve()
    require_free_id(target)
    account: list[str] = []
    with reporting() as problems:
        if source:
            book = imported_book(source, next(iter(languages), None), problems)
            files, account = book.files, book.summary
        elif extends is not None:
            files = house_rules(target, load_game(find_game(extends)), languages)
        else:
            files = starter_game(target, languages or ["en"])
        problems.stop_on_error()
        add_files(target, files)
    first = "chapters" if source else "system.yaml"
    start = next(path for path in files if first in path).partition(first)[0] + first
    next_step = f"rulepress build {shlex.quote(str(folder))}"
    for line in account:
        say(line)
    say(f"Made {folder}. Edit {folder / start}, and run: {next_step}")
