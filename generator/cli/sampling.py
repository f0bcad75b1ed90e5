"""The options of the commands that roll dice."""

import secrets
from collections.abc import Callable
from typing import Any

import click

from rules.chance import SPAN

# Short enough to read out, and to type again.
_FRESH_SEEDS = 1_000_000

seed_option = click.option(
    "--seed",
    metavar="S",
    type=click.IntRange(0, SPAN - 1),
    help="The same seed gives the same results. By default, a new one.",
)


def count_option(most: int, help_: str) -> Callable[[Any], Any]:
    return click.option(
        "--count",
        metavar="N",
        type=click.IntRange(1, most),
        default=1,
        help=help_,
        show_default=True,
    )


def chosen_seed(asked: int | None) -> int:
    return secrets.randbelow(_FRESH_SEEDS) if asked is None else asked
