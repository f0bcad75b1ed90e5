"""One file of a book: its text, and the front matter above it, however its tool writes that."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from generator.book.markup.syntax import require_small_tables
from generator.common.files import SourceFile
from generator.common.problems import Failure, Place
from generator.game.text.front_matter import front_matter
from generator.pipelines.importer.origin.secret_names import is_secret_key
from generator.reading.formats.decoder import decode
from generator.reading.formats.yaml import parse_yaml

_TOML = re.compile(r"\A\+\+\+\n(.*?)\n\+\+\+$", re.DOTALL | re.MULTILINE)
_BREW = re.compile(r"\A```metadata\n(.*?)\n```$", re.DOTALL | re.MULTILINE)
_YAML = re.compile(r"\A---[ \t]*\n(.*?)\n---[ \t]*$", re.DOTALL | re.MULTILINE)
_BARE_LINK = re.compile(
    r"^( *(?:- +|(?:- +)?\w[\w -]*: +))(!?\[\[[^\[\]]+\]\](?!\]|, *\[[^\[]).*?) *$", re.M
)
_PANDOC = re.compile(r"\A% +(\S.*)(?:\n%(.*))?(?:\n%(.*))?(?=\n\n)")


@dataclass(frozen=True, eq=False)
class Page:
    """`path` is within the book's folder. `body` has blank lines in place of the YAML `head`.

    `head` is as a chapter can have it, and `written_head` has the source's own keys.
    """

    path: str
    file: str
    head: str
    matter: dict[str, str]
    body: str
    written_head: str

    @cached_property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem

    @cached_property
    def properties(self) -> dict[str, Any]:
        """The front matter with its lists and mappings, and its keys as they were written."""
        return loose_yaml(self.written_head.strip("-\n")) or dict(self.matter)

    def listed(self, *keys: str) -> list[str]:
        """The values of keys that may each have one or several."""
        if not any(key in self.matter for key in keys):
            return []
        values = (value for key, value in self.properties.items() if key.lower() in keys)
        items = (each for value in values for each in (value if type(value) is list else [value]))
        return [item for item in items if isinstance(item, str)]

    @cached_property
    def is_opener(self) -> bool:
        """Whether it opens its folder, as an index does, or a note that has the folder's name."""
        folder = PurePosixPath(self.path).parent.name.lower()
        return self.stem.lower() in ("index", "readme", "_index", "home", folder)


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
        return Page(path, source.name, head, front_matter(head)[0], body, head)
    values, body = front_matter(text)
    found = None if values else _YAML.match(text)
    properties = loose_yaml(found[1]) if found else {}
    # One line between two rulers is a sentence, if it starts like one and has no word of secrets.
    is_matter = len(properties) > 1 or any(k[:1].islower() or is_secret_key(k) for k in properties)
    if found and is_matter:
        # A chapter's front matter has no keys in quotes or of several words.
        lines = [_on_one_line(key, value) for key, value in properties.items()]
        head = "\n".join(["---", *filter(None, lines), "---"])
        body = "\n" * found[0].count("\n") + text[found.end() :]
        return Page(
            path, source.name, head, _without_comments(front_matter(head)[0]), body, found[1]
        )
    rest = len(body.lstrip("\n"))
    head = text[: len(text) - rest].strip() if values else ""
    return Page(path, source.name, head, _without_comments(values), body, head)


def loose_yaml(text: str) -> dict[str, Any]:
    """A mapping as a vault's plugins read it, with every value as text; or {} if it is none."""
    text = re.sub(r"(?<=[:-] )!!(?:int|float|bool) ", "", text)
    text = _BARE_LINK.sub(lambda found: found[1] + json.dumps(found[2], ensure_ascii=False), text)
    with suppress(Failure):
        data = parse_yaml(text, "", typed=False).data
        return data if isinstance(data, dict) else {}
    return {}


def _on_one_line(key: str, value: object) -> str:
    name = re.sub(r"[^\w-]+", "_", key).strip("_")
    return name and f"{name}: {json.dumps(value, ensure_ascii=False)}"


def _without_comments(values: dict[str, str]) -> dict[str, str]:
    return {key: re.sub("%%.*?(%%|$)", "", value).strip() for key, value in values.items()}
