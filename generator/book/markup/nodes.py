"""The tree that a chapter is parsed into."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from generator.common.problems import NOWHERE, Place

_TEXTS = frozenset({"text", "code_inline", "softbreak", "hardbreak", "dice", "mark", "fence"})


@dataclass(slots=True, eq=False)
class Node:
    """`kind` is markdown-it's name for it, such as "paragraph", or that of one of our additions."""

    kind: str
    place: Place = NOWHERE
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    facts: dict[str, Any] = field(default_factory=dict)

    @property
    def classes(self) -> list[str]:
        classes: list[str] = self.facts.get("classes", [])
        return classes

    @property
    def command(self) -> tuple[str, str]:
        """The first word of a directive's or a container's line, and the rest of it."""
        name, _, argument = " ".join(self.text.split()).partition(" ")
        return name, argument


def text_node(text: str, place: Place = NOWHERE) -> Node:
    return Node("text", place, text=text)


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(node.children)


def directives(nodes: Iterable[Node]) -> Iterator[tuple[str, str]]:
    """The name and the argument of each `::name` line, at any depth."""
    return (node.command for node in walk(nodes) if node.kind == "directive")


def unmarked(siblings: Iterable[Node]) -> Iterator[Node]:
    """`siblings` without the blocks that are marked `.gm`, and the sections of such headings."""
    secret_level = 0
    for node in siblings:
        if node.kind == "heading" and (not secret_level or node.facts["level"] <= secret_level):
            secret_level = node.facts["level"] if "gm" in node.classes else 0
        if not secret_level and "gm" not in node.classes:
            yield node


def run_together(blocks: Iterable[Node]) -> list[Node]:
    """The paragraphs in `blocks` as one, for a place that has room for no more."""
    paragraphs = (node for node in walk(blocks) if node.kind == "paragraph")
    return [part for each in paragraphs for part in (text_node(" "), *each.children)][1:]


def plain_text(nodes: Iterable[Node]) -> str:
    return "".join(node.text for node in walk(nodes) if node.kind in _TEXTS)
