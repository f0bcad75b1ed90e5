"""`rulepress check`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from generator.cli.messages import counted, report, say
from generator.cli.options import game_folders, set_option
from generator.common.files import Reader
from generator.common.problems import Failure, Problem
from generator.pipelines.build.plan import shared_out
from generator.pipelines.checker.report import check_game
from generator.reading.games.system import read_system


@click.command("check")
@click.argument("systems", metavar="[SYSTEM]...", nargs=-1)
@click.option("--roster", metavar="FILE", type=Path, help="Check these characters too.")
@click.option("--encoding", metavar="NAME", help="The roster's, if it is detected wrongly.")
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
    failing = {"error", "warning"} if strict else {"error"}
    has_failed = False
    unchecked = {game: _unchecked_system(game) for game in games}
    for folder, own in shared_out(settings, unchecked).items():
        problems = check_game(folder, own, roster, encoding)
        report(problems)
        say(f"{folder.name}: {_summary(problems)}.")
        has_failed |= any(problem.severity in failing for problem in problems)
    if has_failed:
        raise click.exceptions.Exit(1)


def _unchecked_system(game: Path) -> Mapping[str, object]:
    try:
        system: Mapping[str, object] = read_system(game, Reader())[1].data
    except Failure:  # It is reported with the game's other problems.
        return {}
    return system


def _summary(problems: Iterable[Problem]) -> str:
    counts = Counter[str](problem.severity for problem in problems)
    kinds = [kind for kind in ("error", "warning") if kind in counts]
    return ", ".join(counted(counts[k], k) for k in kinds) or "no problems"
