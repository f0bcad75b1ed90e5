"""What the commands print: problems and progress on standard error, tables on standard output."""

import re
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction

import click
from rich.cells import cell_len

from generator.common.problems import Failure, Places, Problem, Problems

_BAR_WIDTH = 24
_COLOURS = {"error": "red", "warning": "yellow", "notice": "cyan"}


def printable(text: str) -> str:
    """Text from a user's file must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def say(message: str) -> None:
    click.echo(printable(message), err=True)


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        marked = click.style(problem.severity, fg=_COLOURS[problem.severity], bold=True)
        line = printable(str(problem)).replace(f"{problem.severity}: ", f"{marked}: ", 1)
        click.echo(line, err=True)


@contextmanager
def reporting(rules: Places | None = None, strict: bool = False) -> Iterator[Problems]:
    """Gather the block's problems and print them. Errors, or warnings if `strict`, exit with 1."""
    problems = Problems()
    with problems.collecting(rules=rules):
        yield problems
    if problems.errors or (strict and problems.warnings):
        raise Failure(*problems)
    report(problems)


@contextmanager
def progress_display(total: int) -> Iterator[Callable[[str], None]]:
    """Gives the function that is told the title of each finished document."""
    if not (total and sys.stderr.isatty()):
        numbers = iter(range(1, total + 1))
        yield lambda title: say(f"[{next(numbers)}/{total}] {title}")
        return
    from rich import console, progress  # It is slow to import.

    with progress.Progress(
        progress.SpinnerColumn(),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=console.Console(stderr=True),
        transient=True,
    ) as bar:
        line = bar.add_task("", total=total)
        yield lambda title: bar.update(line, advance=1, description=printable(title))


def print_table(
    header: Sequence[Sequence[str]], rows: Iterable[Sequence[str]], left: Collection[int] = (0,)
) -> None:
    """Columns are flush right unless listed in `left`. A cell is never cut or wrapped."""
    lines = [[printable(cell) for cell in line] for line in (*header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [
            cell + gap if index in left else gap + cell
            for index, (cell, gap) in enumerate(zip(line, gaps, strict=True))
        ]
        click.secho("  ".join(cells).rstrip(), bold=number < len(header) or None)


def heading(text: str) -> None:
    click.secho(printable(text), bold=True)


def bar(chance: Fraction) -> str:
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    width = min(_BAR_WIDTH, shutil.get_terminal_size().columns // 4)
    eighths = max(round(chance * width * 8), 1 if chance else 0)
    if not is_unicode:
        return "#" * -(-eighths // 8)
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip()
