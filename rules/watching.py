"""Finding out which names a formula looks at."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class Watched(Mapping[str, T]):
    """`read` lists each name whose value has been asked for, in order."""

    def __init__(self, names: Mapping[str, T]) -> None:
        self._names = names
        self.read: list[str] = []

    def __getitem__(self, name: str) -> T:
        value = self._names[name]
        self.read.append(name)
        return value

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
