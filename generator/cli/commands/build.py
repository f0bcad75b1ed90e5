"""`rulepress build`."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import click

from generator.cli.options import (
    encoding_option,
    foes_option,
    game_folders,
    languages_option,
    listed,
    require_session_for,
    set_option,
    theme_option,
)
from generator.cli.print_options import paper_options
from generator.cli.terminal import counted, progress_display, reporting, say
from generator.documents.registry import GROUPS
from generator.pipelines.build.pipeline import build
from generator.pipelines.build.plan import Request
from generator.pipelines.build.workers import usual_jobs
from generator.typesetting.paper import Paper, PrintOptions
from generator.typesetting.shops import SHOPS, Shop
from rules.errors import suggest


def _documents(context: click.Context, option: click.Parameter, items: Iterable[str]) -> list[str]:
    names = listed(context, option, items)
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
@paper_options
@click.option(
    "--roster",
    metavar="FILE",
    type=Path,
    help="Fill sheets for these characters. They also fight a session's encounters.",
)
@click.option(
    "--previous",
    metavar="FILE",
    type=Path,
    help="The roster as it was. Each player gets a slip of what has changed in --roster.",
)
@click.option(
    "--session",
    "sessions",
    metavar="FILE",
    type=Path,
    multiple=True,
    help="Make a pack of these Markdown notes. Repeat it for several.",
)
@foes_option
@encoding_option
@theme_option
@click.option("--ink-saver", is_flag=True, help="Leave out fills.")
@click.option("--booklet", is_flag=True, help="Also impose the A5 handbook for folding.")
@click.option(
    "--print-shop",
    type=click.Choice(list(SHOPS), case_sensitive=False),
    help="Also write the handbook's interior and cover for this shop.",
)
@set_option
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(min=1),
    help="Documents or chapters to make at once. By default, one for each core, up to 8.",
)
@click.option("--force", is_flag=True, help="Make everything anew, ignoring the cache.")
@click.option("--strict", is_flag=True, help="Fail on a warning.")
def command(
    systems: tuple[str, ...],
    paper: Paper,
    home_paper: Paper | None,
    ink_saver: bool,
    booklet: bool,
    print_shop: str | None,
    jobs: int | None,
    **choices: Any,
) -> None:
    """Make the handbook, screen, handouts, sheets, site and tables.

    With no SYSTEM, this builds the game in the current folder, or else all shipped games.

    \b
    Examples:
      rulepress build
      rulepress build erls --lang ru --paper a5 --booklet
      rulepress build erls --paper 6x9in --print-shop lulu
      rulepress build erls --only sheets --roster party.xlsx
      rulepress build erls --only slips --previous last-week.xlsx --roster party.xlsx
      rulepress build erls --only session --session friday.md --roster party.xlsx
      rulepress build erls --set untrained_penalty=-3 --out heroic
    """
    games = game_folders(systems)
    _require_sound_choices(len(games), choices)
    shop = SHOPS[print_shop] if print_shop else None
    if shop:
        _require_printable(shop, paper, choices["only"])
    options = PrintOptions(paper, ink_saver, booklet, home_paper, shop)
    request = Request(games, options=options, jobs=jobs or usual_jobs(), **choices)
    on_wait = partial(say, "Another build is writing to this folder; waiting for it.")
    with reporting(strict=request.strict) as problems:
        made, current, left = build(request, problems, progress_display, on_wait)
    counts = [f"{counted(made, 'file')} made"] if made or not current else []
    if current:
        counts.append(f"{counted(current, 'file')} up to date")
    if left:
        counts.append(f"{counted(left, 'file')} not overwritten")
    first = request.out / "index.html"
    say(f"{', '.join(counts)}. Open {first if first.is_file() else request.out}")


def _require_printable(shop: Shop, paper: Paper, only: Iterable[str]) -> None:
    if "handbook" not in only:
        raise click.UsageError("--print-shop needs handbook among --only.")
    if not shop.takes(paper.width, paper.height):
        sizes = " to ".join(f"{width:g} × {height:g}" for width, height in shop.sizes or ())
        raise click.UsageError(f"{shop.title} prints books of {sizes} in. Choose another --paper.")


def _require_sound_choices(games: int, choices: Mapping[str, Any]) -> None:
    sessions, only = choices["sessions"], choices["only"]
    if sessions and (games > 1 or "session" not in only):
        raise click.UsageError("--session needs one SYSTEM, and session among what is built.")
    if not sessions and "session" in only and set(only) != set(GROUPS):
        raise click.UsageError("--only session needs the notes: add --session FILE.")
    require_session_for(choices["foes"], sessions)
    previous = choices["previous"]
    if previous and (games > 1 or not choices["roster"] or "slips" not in only):
        raise click.UsageError("--previous needs one SYSTEM, --roster, and slips among --only.")
    if not previous and "slips" in only and set(only) != set(GROUPS):
        raise click.UsageError("--only slips needs two rosters: add --previous FILE --roster FILE.")
    is_used = sessions or previous or (games == 1 and {"sheets", "cards"} & set(only))
    if choices["roster"] and not is_used:
        raise click.UsageError("--roster needs one SYSTEM, and sheets or cards among --only.")
