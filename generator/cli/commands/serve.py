"""`rulepress serve`."""

import signal
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from generator.cli.options import (
    encoding_option,
    foes_option,
    game_folders,
    languages_option,
    require_session_for,
    set_option,
    theme_option,
)
from generator.cli.print_options import paper_options
from generator.cli.terminal import report, say
from generator.pipelines.build.plan import Request
from generator.pipelines.build.workers import usual_jobs
from generator.pipelines.preview.live import LivePreview
from generator.pipelines.preview.server import PRINT_VIEW, USUAL_PORTS, serving
from generator.typesetting.paper import Paper, PrintOptions


@click.command("serve")
@click.argument("systems", metavar="[SYSTEM]...", nargs=-1)
@languages_option
@paper_options
@theme_option
@click.option("--ink-saver", is_flag=True, help="Leave fills out of the printed pages.")
@click.option("--roster", metavar="FILE", type=Path, help="Show sheets for these characters.")
@click.option(
    "--session",
    "sessions",
    metavar="FILE",
    type=Path,
    multiple=True,
    help="Show the pack of these Markdown notes. Repeat it for several.",
)
@foes_option
@encoding_option
@click.option("--gm", is_flag=True, help="Show the GM's editions, with their GM-only text.")
@set_option
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"By default, the first free one from {USUAL_PORTS[0]}.",
)
def command(
    systems: tuple[str, ...],
    paper: Paper,
    home_paper: Paper | None,
    ink_saver: bool,
    gm: bool,
    port: int | None,
    **choices: Any,
) -> None:
    """Preview the site and the printed pages, and follow each save in the browser.

    A mistake is shown on the page, over the last good version. Only this computer can open the
    preview. It writes nothing into build/.

    \b
    Examples:
      rulepress serve my-game
      rulepress serve my-game --gm --paper letter --roster party.xlsx
      rulepress serve erls --session friday.md --roster party.xlsx
      rulepress serve erls --lang ru --port 9000
    """
    games, options = game_folders(systems), PrintOptions(paper, ink_saver, home_paper=home_paper)
    if (choices["roster"] or choices["sessions"]) and len(games) > 1:
        raise click.UsageError("--roster and --session need one SYSTEM.")
    require_session_for(choices["foes"], choices["sessions"])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), tempfile.TemporaryDirectory(prefix="rulepress-") as out:
        request = Request(games, Path(out), options=options, jobs=usual_jobs(), **choices)
        with serving(preview := LivePreview(request, gm), port) as address:
            for number, (problems, has_new_pages) in enumerate(preview.rounds()):
                report(problems)
                if not number:
                    say(f"Open {address} for the site (Ctrl-C stops it)")
                    say(f"Open {address.rstrip('/')}{PRINT_VIEW} for the printed pages")
                elif has_new_pages:
                    say("The pages are up to date.")
