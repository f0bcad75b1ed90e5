"""Small games written on the spot, the command run on them, and PDFs read back."""

import subprocess
import sys
import textwrap
from pathlib import Path

from click.testing import CliRunner

from generator.cli import main
from generator.documents.handbook.files import Handbook
from generator.documents.job import Job
from generator.reading.games.manuscript import load_manuscript

ROOT = Path(__file__).resolve().parent.parent
# For a test that needs the command as a process of its own.
COMMAND = [sys.executable, "-c", "from generator.cli import main; main()"]

SMALL_SYSTEM = """\
format: 1
constants: {target: 7}
checks:
  action:
    dice: {roll: 2d6}
    inputs: {bonus: 0..3}
    outcomes: {success: roll + bonus >= target}
    otherwise: failure
tables:
  odds:
    axes: {bonus: 0..3, outcome: {outcomes: action}}
    value: chance(action(bonus) == outcome)
character:
  fields: {might: number, notes: long_text}
  derived: {hp: target + might}
"""
SMALL_GAME = {
    "system.yaml": SMALL_SYSTEM,
    "en/labels.yaml": "title: Small Game\n",
    "en/chapters/1-rolls.md": "# Rolls {#rolls}\n\nReach {{ target }}.\n\n::table odds\n",
    "en/roster.yaml": "characters:\n  - {name: Ada, might: 2}\n",
}


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
    return folder


def small_game(folder, files=None):
    return write_files(folder, SMALL_GAME | (files or {}))


def rulepress(*arguments):
    """Run the command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def handbook_of(press):
    """The players' handbook. Raises Failure if its manuscript has an error."""
    return Handbook(press, job_of(press).book)


def job_of(press):
    return Job(press, lambda: load_manuscript(press.game, press.language, press.problems))


def tree(folder):
    """Every file's bytes by its path, without Rulepress's own notes."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    named = {path.relative_to(folder).as_posix(): path for path in files}
    return {name: path.read_bytes() for name, path in named.items() if ".rulepress" not in name}


def pdf_pages(pdf, mode="-raw"):
    """Each page's text, by default in the order it was drawn. `pdf` is a path or bytes."""
    data = pdf if isinstance(pdf, bytes) else pdf.read_bytes()
    run = subprocess.run(["pdftotext", mode, "-", "-"], input=data, capture_output=True, check=True)
    return run.stdout.decode().replace("\u00a0", " ").split("\f")[:-1]


def manual_page(name):
    """The text of a page of the manual, in whichever of its parts it stands."""
    (path,) = (ROOT / "docs").glob(f"*/{name}.md")
    return path.read_text("utf-8")
