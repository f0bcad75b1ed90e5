"""The manifest: what each task read and wrote, and so which files are Rulepress's own."""

from pathlib import Path, PurePosixPath

from pydantic import BaseModel, ValidationError, field_validator

from generator.common.problems import Problem


class Record(BaseModel):
    """One task's run. `reads` and `files` hold digests; `facts` is for the overview pages."""

    recipe: str = ""
    reads: dict[str, str] = {}
    files: dict[str, str] = {}
    cache_entries: list[str] = []
    problems: list[Problem] = []
    facts: dict[str, str] = {}
    from_roster: bool = False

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
            for path, digest in record.files.items():
                digests.setdefault(path, set()).add(digest)
        return digests
