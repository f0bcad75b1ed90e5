"""`python -m docs.pictures [PAGE]...`"""

import subprocess
import tempfile
from pathlib import Path

import click

from benchmarks.measuring import RULEPRESS
from docs.pictures.drawing import drawn, save
from docs.pictures.pages import PAGES
from docs.pictures.scripts import scripts_of
from docs.pictures.steps import follow


@click.command()
@click.argument(
    "names", metavar="[PAGE]...", nargs=-1, type=click.Choice(sorted({p.stem for p in PAGES}))
)
def main(names: tuple[str, ...]) -> None:
    """Remake the pictures of these pages of the manual, or of all."""
    for page in (page for page in PAGES if not names or page.stem in names):
        for script in scripts_of(page):
            with tempfile.TemporaryDirectory() as folder:
                for picture in follow(script, Path(folder), _run):
                    save(picture, drawn(picture, Path(folder)))
                    click.echo(f"{picture.name}.png, {picture.path.stat().st_size // 1000} kB")


def _run(arguments: list[str], folder: Path) -> str:
    """A reader who follows the manual should meet no warning, so one stops the run."""
    run = subprocess.run(
        [*RULEPRESS, *arguments], cwd=folder, capture_output=True, encoding="utf-8"
    )
    if run.returncode or "warning:" in run.stderr:
        raise click.ClickException(f"rulepress {' '.join(arguments)}\n{run.stderr}")
    return run.stdout


main()
