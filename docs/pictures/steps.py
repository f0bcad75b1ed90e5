"""The steps that lead to a picture, and carrying them out in an empty folder."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from docs.pictures.pages import IMAGES
from generator.common.files import digest


@dataclass(frozen=True)
class Save:
    """`verb` is "as" for a new file, "Replace" for one that is there, or "end of" to add to it."""

    file: str
    text: str
    verb: str = "as"


@dataclass(frozen=True)
class Command:
    line: str


@dataclass(frozen=True)
class Output:
    """What the last command has printed."""

    text: str


@dataclass(frozen=True)
class View:
    """A page of a PDF: the one of that number, or the first that has those words."""

    pdf: str
    page: int | str = 1
    share: float = 1
    """How much of the page is shown, from its top."""


@dataclass(frozen=True)
class Cutout:
    """What a PDF prints between two marks on one page."""

    pdf: str
    above: str
    below: str


@dataclass(frozen=True)
class Picture:
    """`source` is all that it is made from, and `rows` are its pages as they stand side by side."""

    name: str
    source: str
    rows: Sequence[Sequence[View]] | Cutout

    @property
    def path(self) -> Path:
        return IMAGES / f"{self.name}.png"

    @property
    def stamp(self) -> str:
        """The file keeps this, so that a test can tell when the example has changed."""
        return digest(f"{self.source}{self.rows}".encode())


Step = Save | Command | Output | Picture
# It takes the arguments of `rulepress` and the folder to run in, and gives what was printed.
Runner = Callable[[list[str], Path], str]


def follow(steps: Iterable[Step], folder: Path, run: Runner) -> Iterator[Picture]:
    """Each picture is given while the folder holds what it shows."""
    printed = ""
    for step in steps:
        if isinstance(step, Save):
            _save(step, folder / step.file)
        elif isinstance(step, Command):
            printed = run(shlex.split(step.line, comments=True)[1:], folder)
        elif isinstance(step, Picture):
            yield step
        elif printed.split() != step.text.split():
            raise ValueError(f"The page shows\n{step.text}\nbut the command prints\n{printed}")


def _save(step: Save, path: Path) -> None:
    if path.is_file() == (step.verb == "as"):
        state = "is there already" if path.is_file() else "is not there"
        raise ValueError(f'The page says "{step.verb} {step.file}", but that file {state}.')
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a" if step.verb == "end of" else "w", encoding="utf-8") as file:
        file.write(step.text)
