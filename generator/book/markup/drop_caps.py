"""A paragraph's first letter in an element of its own.

CSS's `::first-letter` would need none, but WeasyPrint fails on one that floats within columns.
"""

import re
import unicodedata
from dataclasses import replace

from generator.book.markup.nodes import Node, plain_text, text_node

# An opening quotation mark or a dash goes with the letter, and so do the accents after it.
_INITIAL = re.compile(r"\s*((?:[\"'“‘„«(¿¡—–]\s?){0,2}[^\W_][\u0300-\u036f]*)(?!\d)")
_WRAPPERS = ("em", "strong", "s", "u", "span", "spot", "link")
# Fewer letters than this do not fill the lines beside the initial.
_SHORTEST_OPENING = 110


def add_drop_cap(paragraph: Node) -> bool:
    """False if it does not start with a letter."""
    if "drop-cap" in paragraph.html_classes:
        return True
    children = _with_initial(paragraph.children)
    if children:
        paragraph.children = children
        paragraph.html_classes = [*paragraph.html_classes, "drop-cap"]
    return bool(children)


def open_with_drop_cap(nodes: list[Node], is_asked: bool) -> bool:
    """For a chapter's first paragraph after its lead. Unless `is_asked`, a short one gets none."""
    passed = ("picture", "heading", "box", "blockquote", "page_break", "column_break")
    blocks = (each for node in nodes for each in (node.children if node.kind == "wrap" else [node]))
    text = (node for node in blocks if node.kind not in passed and "lead" not in node.classes)
    first = next(text, None)
    if first is None or first.kind != "paragraph":
        return False
    return (is_asked or len(plain_text([first])) >= _SHORTEST_OPENING) and add_drop_cap(first)


def _with_initial(nodes: list[Node]) -> list[Node] | None:
    for index, node in enumerate(nodes):
        if node.kind in ("text", "spot") and not plain_text([node]).strip():
            continue
        found = _INITIAL.match(node.text) if node.kind == "text" else None
        inner = _with_initial(node.children) if node.kind in _WRAPPERS else None
        if found:
            letter = text_node(unicodedata.normalize("NFC", found[1]), node.place)
            initial = Node("span", node.place, [letter], html_classes=["initial"])
            parts = [initial, text_node(node.text[found.end() :], node.place)]
        elif inner:
            parts = [replace(node, children=inner)]
        else:
            return None
        # After an empty anchor, WeasyPrint would print the initial over the first line.
        anchors = [each for each in nodes[:index] if each.kind == "spot"]
        return [*parts, *anchors, *nodes[index + 1 :]]
    return None
