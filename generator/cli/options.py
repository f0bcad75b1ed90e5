"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

import click

from generator.common.problems import Place, Problems, failure
from generator.reading.games.system import default_games, find_game


def assignments(
    _: click.Context, parameter: click.Parameter, items: Iterable[str]
) -> dict[str, str]:
    """A callback that reads NAME=VALUE items."""
    result: dict[str, str] = {}
    for item in items:
        name, equals, value = (part.strip() for part in item.partition("="))
        if not (name and equals and value):
            raise click.BadParameter(f'"{item}" should be written NAME=VALUE.', param=parameter)
        if result.setdefault(name, value) != value:
            raise click.BadParameter(f"{name} is given twice. Keep one.", param=parameter)
    return result


def listed(_: click.Context, __: click.Parameter, items: Iterable[str]) -> list[str]:
    return [word for item in items for word in re.split(r"[,\s]+", item) if word]


set_option = click.option(
    "--set",
    "settings",
    metavar="CONSTANT=VALUE",
    multiple=True,
    callback=assignments,
    help="Change a constant of the rules. Repeat it for several.",
)
format_option = click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json", "csv"]),
    default="text",
    show_default=True,
    help="JSON and CSV hold exact fractions.",
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The roster's, if it is detected wrongly."
)
languages_option = click.option(
    "--lang",
    "languages",
    metavar="CODES",
    multiple=True,
    callback=listed,
    help="Only these languages, such as en or en,ru.",
)
theme_option = click.option(
    "--theme", metavar="NAME", help="Try a theme: clean, classic, zine or one of the game's own."
)
language_option = click.option(
    "--lang", metavar="CODE", help="The language of the labels. By default, the game's first."
)


def query_options(command: Callable[..., None]) -> Callable[..., None]:
    """What `odds` and `table` both take."""
    return set_option(format_option(language_option(command)))


def game_folders(names: Sequence[str]) -> list[Path]:
    """The named games; with no name, the one in the current folder, else all shipped ones."""
    problems, folders = Problems(), []
    for name in names:
        with problems.collecting():
            folders.append(find_game(name))
    problems.stop_on_error()
    return list(dict.fromkeys(folders)) or default_games()


def chosen_language(asked: str | None, languages: Collection[str]) -> str:
    if asked and asked not in languages:
        cause = f'This game is not written in "{asked}".'
        raise failure(Place(detail="--lang"), cause, f"Use one of: {', '.join(languages)}.")
    return asked or next(iter(languages), "en")


foes_option = click.option(
    "--foes", metavar="FILE", type=Path, help="Foes of your own, for a session."
)


def require_session_for(foes: Path | None, sessions: Sequence[Path]) -> None:
    if foes and not sessions:
        raise click.UsageError("--foes is for a session's encounters: add --session FILE.")
