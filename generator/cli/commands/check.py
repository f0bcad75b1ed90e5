"""`rulepress check`."""

from collections import Counter
from pathlib import Path

import click

from generator.cli.options import encoding_option, game_folders, set_option
from generator.cli.terminal import counted, report, say
from generator.pipelines.build.plan import shared_out
from generator.pipelines.checker.report import check_game


@click.command("check")
@click.argument("systems", metavar="[SYSTEM]...", nargs=-1)
@click.option("--roster", metavar="FILE", type=Path, help="Check these characters too.")
@encoding_option
@set_option
@click.option("--strict", is_flag=True, help="Fail on a warning.")
def command(
    systems: tuple[str, ...],
    roster: Path | None,
    encoding: str | None,
    settings: dict[str, str],
    strict: bool,
) -> None:
    """Find all of a game's problems, without building it.

    With no SYSTEM, this checks the game in the current folder, or else all shipped games.
    Only whether things fit their pages is left to `build`.

    \b
    Examples:
      rulepress check my-game --strict
      rulepress check erls --roster party.xlsx --set hardcore=true
    """
    games = game_folders(systems)
    if roster and len(games) > 1:
        raise click.UsageError("--roster needs one SYSTEM.")
    has_failed = False
    for folder, own in shared_out(settings, games).items():
        problems = check_game(folder, own, roster, encoding)
        report(problems)
        counts = Counter[str](problem.severity for problem in problems)
        summary = [counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind]]
        say(f"{folder.name}: {', '.join(summary) or 'no problems'}.")
        has_failed |= "error" in counts or (strict and "warning" in counts)
    if has_failed:
        raise click.exceptions.Exit(1)
