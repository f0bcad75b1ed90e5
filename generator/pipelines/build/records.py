"""The manifest: what each task read and wrote, and which version of Rulepress ran it."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, Field, ValidationError, field_validator

import generator
import rules
from generator.common.bundle import product_templates
from generator.common.files import digest
from generator.common.problems import Problem
from generator.typesetting.pdf.printed import PageNotes


class Record(BaseModel):
    """One task's run. `reads` and `files` hold digests; `facts` is for the overview pages."""

    recipe: str = ""
    reads: dict[str, str] = {}
    files: dict[str, str] = {}
    cache_entries: list[str] = []
    problems: list[Problem] = []
    facts: dict[str, str] = {}
    from_roster: bool = False
    """It is made from the user's own roster or notes, so it is not public and is never dropped."""
    searched_for: str = ""
    """The digest of the GM-only passages that its public files are known not to hold."""
    page_notes: dict[str, Sequence[PageNotes]] = Field(default={}, exclude=True)
    """For a preview, by the path of each PDF. They are not kept in the manifest."""

    @field_validator("files")
    @classmethod
    def _stay_inside(cls, files: dict[str, str]) -> dict[str, str]:
        for path in files:
            if path.startswith("/") or ".." in PurePosixPath(path).parts or {*path} & {*"\\\0"}:
                raise ValueError(f"{path} is not within the output folder")
        return files


class Manifest(BaseModel):
    """`pending` are the records of a commit under way, whose files are ours if it is cut short."""

    records: dict[str, Record] = {}
    pending: list[Record] = []
    foreign: list[str] = []
    """Paths of the records at which somebody else's file was found, and left."""

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        """A damaged manifest counts as none: all is built again, and nothing is overwritten."""
        try:
            return cls.model_validate_json(path.read_bytes()) if path.is_file() else cls()
        except (OSError, ValidationError):
            return cls()

    def owned(self) -> dict[str, set[str]]:
        """For each path, the contents that Rulepress may have left there."""
        digests: dict[str, set[str]] = {}
        for record in [*self.records.values(), *self.pending]:
            for path, content in record.files.items():
                digests.setdefault(path, set()).add(content)
        return digests


@cache
def code_fingerprint() -> str:
    """Of the source, the interpreter, and the version of every library that it may use."""
    folders = [Path(package.__file__ or "").parent for package in (generator, rules)]
    source = _contents(path for folder in folders for path in sorted(folder.rglob("*.py")))
    # The folders' names hold the versions, and are far quicker to list than metadata is to parse.
    homes = {str(metadata.distribution(name).locate_file("")) for name in ("click", "weasyprint")}
    libraries = sorted(entry.name for home in homes for entry in Path(home).glob("*.*-info"))
    return digest(repr([source, sys.version, libraries]).encode())


def product_fingerprint() -> str:
    """Of the code and the shipped templates."""
    templates = (path for path in sorted(product_templates().rglob("*")) if path.is_file())
    return digest(f"{code_fingerprint()} {_contents(templates)}".encode())


def _contents(paths: Iterable[Path]) -> str:
    return digest(" ".join(f"{path.name}={digest(path.read_bytes())}" for path in paths).encode())
