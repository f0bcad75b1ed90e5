"""The command group. A command's module is imported only when it runs, to keep start-up short."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

import click

from generator.cli.terminal import report
from generator.common.bundle import shipped_games
from generator.common.problems import NOWHERE, Failure, Problem
from generator.common.version import __version__

_PACKAGE = "generator.cli.commands"
_LISTS = ("--only", "--lang")


def _may_be_game(word: str) -> bool:
    return word in shipped_games() or Path(word).exists()


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(import_module(_PACKAGE).__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{_PACKAGE}.{cmd_name}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Data is UTF-8 in any locale, and a terminal that lacks a letter must not stop a message.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
        return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--only screen, cards` is one list, though the terminal parts it at the space."""
        joined: list[str] = []
        for word in args:
            is_open = len(joined) > 1 and joined[-2] in _LISTS and joined[-1].endswith(",")
            # A script may end a list with a comma, and name its game next.
            if is_open and not (word.startswith("-") or _may_be_game(word)):
                joined[-1] += word
            else:
                joined.append(word)
        return super().parse_args(ctx, joined)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Failure as stopped:
            report(stopped.problems)
        except MemoryError:
            report([Problem(NOWHERE, "Memory ran out.", "Use fewer --jobs, or smaller files.")])
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("RULEPRESS_DEBUG"):
                raise
            summary = f"{type(error).__name__}: {error}".strip().splitlines()[-1]
            fix = "This is a fault in Rulepress; set RULEPRESS_DEBUG=1 to see where."
            report([Problem(NOWHERE, f"Rulepress has failed ({summary[:200]}).", fix)])
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulepress", message="%(prog)s %(version)s")
def main() -> None:
    """Write a tabletop RPG's rules once; print the handbook, screen, handouts, sheets and site.

    SYSTEM is the id of a shipped game, or the path of a game's folder.

    \b
    Examples:
      rulepress list
      rulepress build erls --lang en
      rulepress odds erls skill bonus=1 difficulty=4
      rulepress new my-game
    """
