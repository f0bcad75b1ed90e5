"""A page of the manual, as the fenced examples and the pictures that it holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent
IMAGES = DOCS / "images"
README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md")), *sorted(DOCS.glob("*/*.md"))]

# A guide introduces a file's text by its name and a colon, after one of three phrases.
_PART = re.compile(
    r"(?:(?P<verb>Replace|end\sof|as)\s`(?P<file>[^`\n]+)`:\n\n)?"
    r"^(?P<ticks>`{3,})(?P<language>\w*)\n(?P<text>.*?)^(?P=ticks)$"
    r"|^!\[(?P<description>[^\]]*)\]\([^)]*images/(?P<picture>[^)]+)\.png\)"
    r"|^#+ ",
    re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Fence:
    """`verb` and `file` are those of the words that introduce it, if they name a file."""

    language: str
    text: str
    verb: str = ""
    file: str = ""


@dataclass(frozen=True)
class PictureLink:
    """`name` is its path in docs/images, and `example` is what stands right above it."""

    name: str
    description: str
    example: tuple[Fence, ...]


def parts_of(page: Path) -> Iterator[Fence | PictureLink]:
    """In the page's order. An example reaches back to the last heading or picture."""
    example: list[Fence] = []
    for part in _PART.finditer(page.read_text("utf-8")):
        if part["text"] is not None:
            verb = " ".join((part["verb"] or "").split())
            example.append(Fence(part["language"], part["text"], verb, part["file"] or ""))
            yield example[-1]
            continue
        if part["picture"]:
            yield PictureLink(part["picture"], part["description"], tuple(example))
        example = []
