"""What stands above a page's text and says what it is called, however its tool writes that."""

import re
from dataclasses import dataclass

from generator.book.markup.parser import front_matter

_TOML = re.compile(r"\A\+\+\+\n(.*?)\n\+\+\+$", re.DOTALL | re.MULTILINE)
_BREW = re.compile(r"\A```metadata\n(.*?)\n```$(\s*```css\n.*?^```$)?", re.DOTALL | re.MULTILINE)
_PANDOC = re.compile(r"\A% +(\S.*)(?:\n%(.*))?(?:\n%(.*))?(?=\n\n)")
_LONG_VALUE = re.compile(r"^([\w-]+): *(?:[|>][+-]?)? *\n((?:(?:[ \t]+|- ).*\n|\n)+)", re.MULTILINE)


@dataclass(frozen=True)
class Matter:
    """`head` is as YAML front matter, and `body` has blank lines in its place."""

    head: str
    values: dict[str, str]
    body: str


def split_matter(text: str) -> Matter:
    if found := _TOML.match(text):
        pairs = re.findall(r"^([\w-]+) *= *(.*)$", found[1], re.MULTILINE)
    elif found := _BREW.match(text):
        pairs = re.findall(r"^([\w-]+): +(.*)$", found[1], re.MULTILINE)
    elif found := _PANDOC.match(text):
        pairs = list(zip(("title", "author", "date"), found.groups(""), strict=True))
    if found and pairs:
        head = "\n".join(["---", *(f"{key}: {value.strip()}" for key, value in pairs), "---"])
        body = "\n" * found[0].count("\n") + text[found.end() :]
        return Matter(head, front_matter(head)[0], body)
    values, body = front_matter(text)
    rest = len(body.lstrip("\n"))
    head = text[: len(text) - rest].strip() if values else ""
    for key, written in _LONG_VALUE.findall(head):
        items = re.findall(r"^\s*- +(?:name: +)?[\"']?(.*?)[\"']? *$", written, re.MULTILINE)
        values[key.lower()] = ", ".join(items) or " ".join(written.split())
    return Matter(head, values, body)
