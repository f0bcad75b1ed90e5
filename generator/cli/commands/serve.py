"""`rulepress serve`."""

import signal
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from generator.cli.options import game_folders, languages_option, set_option
from generator.cli.terminal import report, say
from generator.pipelines.build.plan import Request
from generator.pipelines.preview.server import USUAL_PORTS, Status, serving
from generator.pipelines.preview.watcher import builds


@click.command("serve")
@click.argument("systems", metavar="[SYSTEM]...", nargs=-1)
@languages_option
@set_option
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"By default, the first free one from {USUAL_PORTS[0]}.",
)
def command(
    systems: tuple[str, ...], languages: list[str], settings: dict[str, str], port: int | None
) -> None:
    """Preview the site, and reload it in the browser whenever a source is saved.

    A mistake is shown on the page, over the last good version. Only this computer can open the
    preview. It has no PDFs, and writes nothing into build/.

    \b
    Examples:
      rulepress serve my-game
      rulepress serve erls --lang ru --port 9000
    """
    games, status = game_folders(systems), Status()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="rulepress-") as out,
        serving(Path(out, "site"), status, port) as address,
    ):
        request = Request(games, Path(out), languages, ["site"], ["downloads"], settings=settings)
        for number, (problems, has_new_pages) in enumerate(builds(request)):
            status.publish(problems, has_new_pages)
            report(problems)
            if not number:
                say(f"Open {address} (Ctrl-C stops it)")
            elif has_new_pages:
                say("The pages are up to date.")
