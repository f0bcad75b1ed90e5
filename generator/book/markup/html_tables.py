"""An HTML table that Markdown has parsed as several blocks, put together again.

A blank line, or a hidden element, ends a block of HTML even in the middle of a cell.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.book.markup.nodes import Node, is_secret_box, walk

TABLE_TAGS = frozenset({"table", "thead", "tbody", "tfoot", "tr", "td", "th"})
# No text has these two characters, which Unicode keeps for a program's own use.
PARSED_PART = re.compile("\ufdd2(\\d+)\ufdd3")
_TABLE_TAG = re.compile(r"<!--.*?-->|<(/?)table\b", re.IGNORECASE | re.DOTALL)


def with_whole_tables(siblings: Sequence[Node]) -> list[Node]:
    """Each table is one block of HTML, in which `PARSED_PART` numbers its children."""
    result: list[Node] = []
    start = depth = 0
    for node in siblings:
        if node.kind == "heading" and (node.level == 1 or "gm" in node.classes):
            depth = 0  # In a cell it could neither open a chapter nor hide what follows the table.
        was_open = depth > 0
        start = start if was_open else len(result)
        result.append(node)
        if was_open or node.kind == "html_block":
            markup = "".join(part for part in _parts(node) if isinstance(part, str))
            for tag in _TABLE_TAG.finditer(markup):
                depth = max(0, depth + {"": 1, "/": -1, None: 0}[tag[1]])
        if was_open and not depth:
            result[start:] = [_joined(result[start:])]
    return result


def _joined(blocks: Sequence[Node]) -> Node:
    whole = replace(blocks[0], children=[])
    texts = []
    for block in blocks:
        for part in _parts(block):
            if isinstance(part, Node):
                whole.children.append(part)
            texts.append(
                part if isinstance(part, str) else f"\ufdd2{len(whole.children) - 1}\ufdd3"
            )
    whole.text = "".join(texts)
    return whole


def _parts(block: Node) -> Iterator[str | Node]:
    """Its HTML, and whatever has been parsed as something else."""
    is_indented = block.kind == "fence" and not block.is_fenced and not block.children
    if block.kind == "html_block" or is_indented:
        yield block.text
    elif block.kind == "paragraph" and not block.classes and not block.id:
        yield "<p>"
        for child in block.children:
            yield child.label if child.kind == "text" and child.label else child
    elif is_secret_box(block) and [child.kind for child in block.children] == ["paragraph"]:
        yield Node("span", block.place, block.children[0].children, classes=["gm"])
    else:
        yield block
        if not is_secret_box(block):
            yield from (node.label for node in walk([block]) if node.kind == "text" and node.label)
