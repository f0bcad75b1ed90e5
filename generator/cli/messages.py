"""Problems and progress, which go to standard error."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from generator.common.problems import NOWHERE, Failure, Places, Problem, Problems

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
    with problems.collecting(NOWHERE, rules):
        yield problems
    if problems.errors or (strict and problems.warnings):
        raise Failure(*problems)
    report(problems)
