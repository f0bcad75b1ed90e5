"""One file of a book: its text, and the front matter above it, however its tool writes that."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from generator.book.markup.syntax import require_small_tables
from generator.common.files import SourceFile
from generator.common.problems import Place
from generator.game.text.front_matter import front_matter
from generator.reading.formats.decoder import decode

_TOML = re.compile(r"\A\+\+\+\n(.*?)\n\+\+\+$", re.DOTALL | re.MULTILINE)
_BREW = re.compile(r"\A```metadata\n(.*?)\n```$(\s*```css\n.*?^```$)?", re.DOTALL | re.MULTILINE)
_PANDOC = re.compile(r"\A% +(\S.*)(?:\n%(.*))?(?:\n%(.*))?(?=\n\n)")


@dataclass(frozen=True, eq=False)
class Page:
    """`path` is within the book's folder. `body` has blank lines in place of the YAML `head`."""

    path: str
    file: str
    head: str
    matter: dict[str, str]
    body: str

    @property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def is_opener(self) -> bool:
        return self.stem.lower() in ("index", "readme", "_index", "home")


def read_page(path: str, source: SourceFile) -> Page:
    text = decode(source)
    require_small_tables(text, Place(source.name))
    if found := _TOML.match(text):
        pairs = re.findall(r"^([\w-]+) *= *(.*)$", found[1], re.MULTILINE)
    elif found := _BREW.match(text):
        pairs = re.findall(r"^([\w-]+): +(.*)$", found[1], re.MULTILINE)
    elif found := _PANDOC.match(text):
        pairs = list(zip(("title", "author", "date"), found.groups(""), strict=True))
    if found and pairs:
        head = "\n".join(["---", *(f"{key}: {value.strip()}" for key, value in pairs), "---"])
        body = "\n" * found[0].count("\n") + text[found.end() :]
        return Page(path, source.name, head, front_matter(head)[0], body)
    values, body = front_matter(text)
    values = {key: re.sub("%%.*?(%%|$)", "", value).strip() for key, value in values.items()}
    rest = len(body.lstrip("\n"))
    head = text[: len(text) - rest].strip() if values else ""
    return Page(path, source.name, head, values, body)
