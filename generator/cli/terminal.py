"""Aligned tables on standard output."""

import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

import click
from rich.cells import cell_len

from generator.cli.messages import printable

_BAR_WIDTH = 24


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
