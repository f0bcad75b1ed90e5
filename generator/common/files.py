"""Files: read confined, size-limited and logged for the cache, and written whole."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path

from generator.common import limits
from generator.common.problems import Failure, Place, Problem, failure

ABSENT = ""
_IN_FULL = ContextVar("paths_in_full", default=False)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def shown(path: Path) -> str:
    """A path as the user would type it."""
    here = Path.cwd()
    is_near = path.is_relative_to(here) and not _IN_FULL.get()
    return str(path.relative_to(here) if is_near else path)


def meant_file(missing: Path) -> str:
    """The fix for a file that an editor has saved with .txt after its name, or ""."""
    saved = f"{missing.name}.txt"
    return f"Rename {saved} to {missing.name}." if os.path.lexists(missing.parent / saved) else ""


@contextmanager
def paths_in_full() -> Iterator[None]:
    """For work whose results are kept, and so must not depend on the working folder."""
    token = _IN_FULL.set(True)
    try:
        yield
    finally:
        _IN_FULL.reset(token)


def seen_from_here(problem: Problem) -> Problem:
    """A problem that was found with `paths_in_full`, with its paths as the user would type them."""
    here = Path.cwd()
    start = re.compile(rf"(?<![\w./\\-]){re.escape(f'{here}{os.sep}')}(?=\w)")
    cause, fix = (
        start.sub("", text) if here.name else text for text in (problem.cause, problem.fix)
    )
    file = problem.place.file and shown(Path(problem.place.file))
    return replace(problem, place=replace(problem.place, file=file), cause=cause, fix=fix)


def lies_within(path: Path, folder: Path) -> bool:
    """Once its links are followed."""
    try:
        return path.resolve().is_relative_to(folder)
    except (OSError, ValueError, RuntimeError):
        return False


@dataclass(frozen=True)
class SourceFile:
    path: Path
    data: bytes

    @property
    def name(self) -> str:
        return shown(self.path)


class Reader:
    """Reads files and folders. `log` has a digest of each answer; a folder's key ends in "/"."""

    def __init__(self) -> None:
        self.log: dict[str, str] = {}
        self._files: dict[Path, SourceFile | None] = {}

    def find(self, path: Path) -> SourceFile | None:
        """The file, or None if there is none. Asked again, it gives the same bytes."""
        path = path.absolute()
        if path not in self._files:
            found = self._files[path] = _read(path)
            self.log[str(path)] = digest(found.data) if found else ABSENT
        return self._files[path]

    def read(self, path: Path) -> SourceFile:
        if found := self.find(path):
            return found
        cause = "This is not a file." if os.path.lexists(path) else "There is no such file."
        raise failure(Place(shown(path)), cause, meant_file(path) or "Check the path.")

    def names(self, folder: Path) -> list[str]:
        """What a folder holds, but for hidden files and editors' leftovers."""
        try:
            entries = sorted(entry.name for entry in folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            entries = []
        except OSError as error:
            raise _unreadable(folder, error) from None
        names = [name for name in entries if not name.startswith((".", "~$", "#"))]
        self.log[f"{folder.absolute()}/"] = digest(os.fsencode("/".join(names)))
        return names

    def fork(self) -> "Reader":
        """A reader that starts from what this one has read."""
        forked = Reader()
        forked.log, forked._files = dict(self.log), dict(self._files)
        return forked

    def confirms(self, log: Mapping[str, str]) -> bool:
        """Whether every read of another reader's `log` would have the same answer now."""
        try:
            for key in log.keys() - self.log.keys():
                read = self.names if key.endswith("/") else self.find
                read(Path(key))
        except Failure:
            return False
        return all(self.log.get(key) == answer for key, answer in log.items())


def _read(path: Path) -> SourceFile | None:
    try:
        if not path.is_file():
            return None
        if re.search("[\ud800-\udfff]", str(path)):
            cause = "A name in this path is in an unknown encoding."
            raise failure(Place(shown(path)), cause, "Rename the file or its folder.")
        with path.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            data = stream.read(min(size, limits.FILE_BYTES) + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(data) > limits.FILE_BYTES:
        raise failure(
            Place(shown(path)),
            f"This file is larger than {limits.FILE_BYTES // limits.MEGABYTE} MB.",
            "Make it smaller, or split it.",
        )
    return SourceFile(path, data)


def _unreadable(path: Path, error: OSError) -> Failure:
    cause = f"This cannot be read: {error.strerror}."
    return failure(Place(shown(path)), cause, "Check its name and its permissions.")


class GameFiles:
    """A game's folder over its parents'. No path or link leads out of them."""

    def __init__(self, folders: Sequence[Path], reader: Reader) -> None:
        self.folders = tuple(folder.resolve() for folder in folders)
        self.reader = reader

    def find(self, relative: str, asked_at: Place | None = None) -> SourceFile | None:
        """The game's own file, else its nearest parent's."""
        paths = (self._confined(folder / relative, asked_at) for folder in self.folders)
        return next(filter(None, map(self.reader.find, paths)), None)

    def layers(self, relative: str) -> list[SourceFile]:
        """Every version of a file, the oldest ancestor's first."""
        paths = [self._confined(folder / relative) for folder in reversed(self.folders)]
        return list(filter(None, map(self.reader.find, paths)))

    def is_inherited(self, place: Place, relative: str) -> bool:
        """Whether `place` lies in a parent's version of a file."""
        return any(place.file == shown(folder / relative) for folder in self.folders[1:])

    def is_a_parents(self, place: Place) -> bool:
        """Whether `place` lies in any file of a parent, such as a chapter."""
        file = Path(place.file).resolve()
        folders = (folder for folder in self.folders if file.is_relative_to(folder))
        return next(folders, self.folders[0]) != self.folders[0]

    def names(self, relative: str) -> list[str]:
        folders = [self._confined(folder / relative) for folder in self.folders]
        return sorted({name for folder in folders for name in self.reader.names(folder)})

    def _confined(self, path: Path, asked_at: Place | None = None) -> Path:
        if not any(lies_within(path, folder) for folder in self.folders):
            raise failure(
                asked_at or Place(shown(path)),
                f"{path.name!r} lies outside the game's folder, so it is not read.",
                "Copy the file into the folder.",
            )
        return path


def write_whole(path: Path, data: bytes) -> None:
    """The file appears whole or not at all."""
    partial = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as stream:
            stream.write(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
