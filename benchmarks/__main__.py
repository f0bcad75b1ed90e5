"""`python -m benchmarks [CASE]...`"""

import compileall
import os
import platform
import tempfile
from pathlib import Path

import click

import generator
import rules
from benchmarks.cases import CASES


@click.command()
@click.argument("names", metavar="[CASE]...", nargs=-1, type=click.Choice(list(CASES)))
def main(names: tuple[str, ...]) -> None:
    """Print each ratio against its target, as a Markdown table. Run it on an idle machine."""
    for package in (generator, rules):
        # An installed program has its bytecode, and so has WeasyPrint.
        compileall.compile_dir(package.__path__[0], quiet=1)
    click.echo(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}\n")
    click.echo("| work | took | against | took | result | target | met |\n" + "|---" * 7 + "|")
    for name in names or CASES:
        with tempfile.TemporaryDirectory() as folder:
            for row in CASES[name](Path(folder)):
                click.echo(row)


main()
