"""Costly results, kept under a digest of everything that they were made from."""

from collections.abc import Callable, Iterable, Sequence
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
        return self.get_all([source], lambda _: [make()])[0]

    def get_all(
        self, sources: Iterable[str], make: Callable[[Sequence[int]], Iterable[bytes]]
    ) -> list[bytes]:
        """A result for each source. `make` is given the indexes of those that are not kept."""
        names = [digest(f"{self._salt}\n{each}".encode(errors="surrogatepass")) for each in sources]
        self.used.update(names)
        missing: dict[str, int] = {}
        for index, name in enumerate(names):
            if name in self._memory or name in missing:
                continue
            if (stored := self._load(name)) is None:
                missing[name] = index
            else:
                self._memory[name] = stored
        made = make(list(missing.values())) if missing else ()
        for name, data in zip(missing, made, strict=True):
            self._memory[name] = self._store(name, data)
        return [self._memory[name] for name in names]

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
