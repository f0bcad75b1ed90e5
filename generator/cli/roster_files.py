"""Showing and saving a roster, for the commands that make one."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from generator.cli.terminal import heading, print_table, printable
from generator.common.files import shown, write_whole
from generator.common.problems import Place, failure
from generator.game.character.wording import character_lines
from generator.game.text.words import Words
from generator.reading.rosters.writer import FORMATS
from rules.characters import Character

_out_option = click.option(
    "-o",
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Write a .yaml, .json, .csv, .tsv or .xlsx roster.",
)
_force_option = click.option("--force", is_flag=True, help="Let -o overwrite a file.")
_format_option = click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json", "csv", "tsv", "yaml"]),
    help="How to print the roster.  [default: text]",
)


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    return _out_option(_force_option(_format_option(command)))


def print_characters(words: Words, characters: Sequence[Character]) -> None:
    for number, character in enumerate(characters):
        if number:
            click.echo()
        heading(character.name)
        lines = (["", *line] for line in character_lines(words, character))
        print_table([], lines, left=range(3))


def file_format(out: Path, asked: str | None) -> str:
    by_suffix = FORMATS.get(suffix := out.suffix.lower())
    if by_suffix and asked and asked != by_suffix:
        raise click.UsageError(f"--format {asked} does not suit {out.name}. Leave it out.")
    chosen = by_suffix or asked or "text"
    if chosen != "text" and suffix not in (".pdf", ".ods", ".xls"):
        return chosen
    cause = f"{printable(out.name)} should end in one of: {', '.join(FORMATS)}."
    raise click.BadParameter(cause, param_hint="-o")


def require_free(path: Path, force: bool) -> None:
    place = Place(shown(path))
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise failure(place, "This is a folder.", "Name a file.")
    if os.path.lexists(path) and not force:
        raise failure(place, "This file already exists.", "Use another name, or add --force.")


def save(path: Path, data: bytes, force: bool) -> None:
    """Whole or not at all, and never over another file unasked."""
    require_free(path, force)
    real = Path(os.path.realpath(path))
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        write_whole(real, data)
    except OSError as error:
        cause = f"This cannot be written: {error.strerror}."
        fix = "Check the folder's permissions and free space, and close the file if it is open."
        raise failure(Place(shown(path)), cause, fix) from None
