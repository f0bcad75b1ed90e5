"""The output folder. Only files that Rulepress wrote, still as it wrote them, are ever touched."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from generator.common.files import shown, write_whole
from generator.common.problems import Failure, Place, Problem, Problems, failure
from generator.pipelines.build.interrupts import ctrl_c_held
from generator.pipelines.build.lock import locked
from generator.pipelines.build.records import Manifest, Record

_NOT_A_FILE = "not a file"


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._state = self.path / ".rulepress"
        self.staging, self.cache = self._state / "staging", self._state / "cache"
        self._manifest_file = self._state / "manifest.json"
        self.manifest = Manifest()

    @contextmanager
    def opened(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Hold the lock. If a first build commits nothing, it leaves nothing behind."""
        lock = self._state / "lock"
        for own in (self._state, self.staging, self.cache, lock):
            if own.is_symlink():
                raise failure(Place(shown(own)), "This is a link.", "Remove it.")
        created = list(takewhile(lambda folder: not folder.exists(), self._state.parents))
        with locked(lock, on_wait):
            try:
                shutil.rmtree(self.staging, ignore_errors=True)
                self.staging.mkdir(exist_ok=True)
                self.manifest = Manifest.read(self._manifest_file)
                yield
            finally:
                is_unused = not self._manifest_file.exists()
                shutil.rmtree(self._state if is_unused else self.staging, ignore_errors=True)
                with suppress(OSError):
                    for folder in created if is_unused else ():
                        folder.rmdir()

    def holds(self, record: Record) -> bool:
        """Whether all of a record's files are as it left them."""
        return all(self._digest(path) == digest for path, digest in record.files.items())

    def holds_any(self, record: Record) -> bool:
        return any(map(self._digest, record.files))

    def commit(
        self, records: Mapping[str, Record], fresh: Iterable[str], problems: Problems
    ) -> set[str]:
        """Make the folder match `records`, of which the `fresh` have their files in staging.

        Returns the paths that are not written, since the user's own files are there.
        """
        owned = self.manifest.owned()
        made = [records[name] for name in fresh]
        files = {path: digest for record in made for path, digest in record.files.items()}
        stale = owned.keys() - {path for record in records.values() for path in record.files}
        for folder in {(self.path / path).parent for path in files}:
            self._require_usable(folder)
        removals = [
            path for path in stale if self._is_inside(path) and self._digest(path) in owned[path]
        ]
        moves: dict[str, str] = {}
        left, foreign = set[str](), set(self.manifest.foreign) - stale - files.keys()
        for path, digest in files.items():
            present = self._digest(path)
            if present in (None, *owned.get(path, ())) or self._is_renamed(path, removals):
                if present != digest or path not in owned:
                    moves[path] = digest
            elif present != digest:
                left.add(path)
                if path not in owned or path in self.manifest.foreign:
                    foreign.add(path)
                _report_kept(self.path / path, path not in foreign, problems)
        if in_use := [
            _in_use(self.path / p) for p in [*moves, *removals] if _is_held(self.path / p)
        ]:
            raise Failure(*in_use)
        copies = self._one_copy_each(moves)
        pending = [*self.manifest.pending, *made]
        with ctrl_c_held():
            self._save(self.manifest.model_copy(update={"pending": pending}))
            for path in removals:
                self._remove(self.path / path)
            for path, staged in copies.items():
                (self.path / path).parent.mkdir(parents=True, exist_ok=True)
                staged.replace(self.path / path)
            self._save(Manifest(records=dict(sorted(records.items())), foreign=sorted(foreign)))
        self.prune_cache({name for record in records.values() for name in record.cache_entries})
        return left

    def prune_cache(self, kept: Container[str]) -> None:
        for entry in self.cache.glob("*"):
            if entry.name not in kept and not entry.is_dir():
                entry.unlink()

    def _one_copy_each(self, moves: Mapping[str, str]) -> dict[str, Path]:
        """All writing comes before the first rename, so a full disk changes nothing."""
        copies = {path: self.staging / digest for path, digest in moves.items()}
        last_users = {digest: path for path, digest in moves.items()}
        for number, path in enumerate(moves.keys() - last_users.values()):
            copies[path] = shutil.copyfile(copies[path], self.staging / f"copy-{number}")
        return copies

    def _digest(self, path: str) -> str | None:
        """None if nothing is there."""
        target = self.path / path
        if not os.path.lexists(target):
            return None
        if target.is_symlink() or not target.is_file():
            return _NOT_A_FILE
        try:
            with target.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()
        except PermissionError:
            raise Failure(_in_use(target)) from None

    def _is_renamed(self, path: str, removals: Iterable[str]) -> bool:
        """On a case-blind disk, Bo.pdf is the stale bo.pdf."""
        alike = (old for old in removals if old.casefold() == path.casefold())
        return any((self.path / old).samefile(self.path / path) for old in alike)

    def _is_inside(self, path: str) -> bool:
        return (self.path / path).parent.resolve().is_relative_to(self.path)

    def _require_usable(self, folder: Path) -> None:
        for step in takewhile(lambda each: each != self.path, [folder, *folder.parents]):
            if step.is_symlink() or (step.exists() and not step.is_dir()):
                cause = "A folder has to be made here, but this is a link or a file."
                raise failure(Place(shown(step)), cause, "Move it away, or use another --out.")

    def _remove(self, file: Path) -> None:
        file.unlink(missing_ok=True)
        with suppress(OSError):
            for folder in takewhile(lambda each: each != self.path, file.parents):
                folder.rmdir()

    def _save(self, manifest: Manifest) -> None:
        write_whole(self._manifest_file, manifest.model_dump_json().encode())
        self.manifest = manifest


def _is_held(file: Path) -> bool:
    """Windows cannot replace a file that a viewer has open, nor even rename it to its own name."""
    try:
        file.replace(file)
        if sys.platform == "win32":
            file.open("r+b").close()
    except OSError as error:
        return isinstance(error, PermissionError)
    return False


def _in_use(file: Path) -> Problem:
    cause = "This file is open in another program, or is protected, so nothing was changed."
    return Problem(Place(shown(file)), cause, "Close it or lift the protection, and build again.")


def _report_kept(file: Path, was_ours: bool, problems: Problems) -> None:
    why = "has been changed since it was built" if was_ours else "was not written by Rulepress"
    cause = f"This file {why}, so it is not overwritten."
    problems.warning(Place(shown(file)), cause, "Move or delete it to get a new one.")
