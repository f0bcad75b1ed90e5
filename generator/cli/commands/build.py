"""`rulepress build`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from generator.cli.messages import reporting, say
from generator.cli.options import game_folders, languages_option, listed, set_option
from generator.cli.progress import progress_display
from generator.documents.registry import GROUPS
from generator.pipelines.build.pipeline import Outcome, build
from generator.pipelines.build.plan import Request
from generator.typesetting.paper import PAPERS, PrintOptions
from rules.errors import suggest


def _documents(
    context: click.Context, parameter: click.Parameter, items: Iterable[str]
) -> list[str]:
    names = listed(context, parameter, items)
    for name in names:
        if name not in GROUPS:
            raise click.BadParameter(f'"{name}" is unknown. {suggest(name, GROUPS)}')
    return names or list(GROUPS)


@click.command("build")
@click.argument("systems", metavar="[SYSTEM]...", nargs=-1)
@click.option(
    "--out", metavar="DIR", type=Path, default="build", show_default=True, help="Where to write."
)
@languages_option
@click.option(
    "--only",
    metavar="LIST",
    multiple=True,
    callback=_documents,
    help=f"Only some of: {', '.join(GROUPS)}.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="A5 is for the handbook and the screen; the rest stays A4.",
)
@click.option("--roster", metavar="FILE", type=Path, help="Fill sheets for these characters.")
@click.option("--encoding", metavar="NAME", help="The roster's, if it is detected wrongly.")
@click.option("--ink-saver", is_flag=True, help="Leave out fills.")
@click.option("--booklet", is_flag=True, help="Also impose the A5 handbook for folding.")
@set_option
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    help="Documents to make at once. By default, one for each core, up to 8.",
)
@click.option("--force", is_flag=True, help="Make everything anew, ignoring the cache.")
@click.option("--strict", is_flag=True, help="Fail on a warning.")
def command(
    systems: tuple[str, ...],
    paper: str,
    ink_saver: bool,
    booklet: bool,
    jobs: int | None,
    **choices: Any,
) -> None:
    """Make the handbook, screen, handouts, sheets, site and tables.

    With no SYSTEM, this builds the game in the current folder, or else all shipped games.

    \b
    Examples:
      rulepress build
      rulepress build erls --lang ru --paper a5 --booklet
      rulepress build erls --only sheets --roster party.xlsx
      rulepress build erls --set untrained_penalty=-3 --out heroic
    """
    games = game_folders(systems)
    if choices["roster"] and (len(games) > 1 or "sheets" not in choices["only"]):
        raise click.UsageError("--roster needs one SYSTEM, and sheets among what is built.")
    options = PrintOptions(PAPERS[paper], ink_saver, booklet)
    request = Request(games, options=options, jobs=jobs or min(8, _cores()), **choices)
    with reporting(strict=request.strict) as problems, progress_display() as progress:
        outcome = build(request, problems, progress)
    say(_summary(outcome, request.out))


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _summary(outcome: Outcome, out: Path) -> str:
    counts = []
    if outcome.made or not outcome.kept:
        counts.append(f"{len(outcome.made)} files made")
    if outcome.kept:
        counts.append(f"{len(outcome.kept)} files up to date")
    first = out / "index.html"
    return f"{', '.join(counts)}. Open {first if first.is_file() else out}"
