"""Costly results, kept under a digest of everything that they were made from."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from generator.files import digest


class Cache:
    """With no folder, or if `ignore_old`, only this instance's own results are reused.

    `salt` stands for the code that makes the results. `used` names the entries that were asked for.
    """

    def __init__(self, folder: Path | None = None, salt: str = "", ignore_old: bool = False):
        self._folder, self._salt, self._ignore_old = folder, salt, ignore_old
        self._memory: dict[str, bytes] = {}
        self.used: set[str] = set()

    def get(self, source: str, make: Callable[[], bytes]) -> bytes:
        """What `make` gives, which must depend on nothing but `source`."""
        name = digest(f"{self._salt}\n{source}".encode(errors="surrogatepass"))
        self.used.add(name)
        if name not in self._memory:
            stored = self._load(name)
            self._memory[name] = self._store(name, make()) if stored is None else stored
        return self._memory[name]

    def _load(self, name: str) -> bytes | None:
        if self._folder is None or self._ignore_old or (self._folder / name).is_symlink():
            return None
        try:
            seal, _, data = (self._folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return data if seal == _seal(name, data) else None

    def _store(self, name: str, data: bytes) -> bytes:
        if self._folder:
            # An entry that cannot be written costs time at the next build, and nothing else.
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                partial = self._folder / f"{name}.{os.getpid()}"
                with partial.open("xb") as stream:
                    stream.write(_seal(name, data) + b"\n" + data)
                partial.replace(self._folder / name)
        return data


def _seal(name: str, data: bytes) -> bytes:
    return digest(name.encode() + data).encode()
