"""Costly results, kept under a digest of everything that they were made from."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from generator.common.files import digest, write_whole


class Cache:
    """With no folder, only this instance's own results are reused.

    `salt` stands for the code that makes the results. `used` names the entries that were asked for.
    """

    def __init__(self, folder: Path | None = None, salt: str = "") -> None:
        self._folder, self._salt = folder, salt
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
        if self._folder is None or (self._folder / name).is_symlink():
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
                write_whole(self._folder / name, _seal(name, data) + b"\n" + data)
        return data


def _seal(name: str, data: bytes) -> bytes:
    return digest(name.encode() + data).encode()
