"""Attribute lists, such as {#map .right width=35%}, read into the nodes that they speak of."""

import re

from generator.book.markup import hiding
from generator.book.markup.class_names import add_classes
from generator.book.markup.nodes import Node, text_node, walk
from generator.book.markup.syntax import ANY_LIST, ATTRIBUTE
from generator.game.text.gm_marks import names_secret

_TRAILING = re.compile(rf"(?<![{{\\]){ANY_LIST}\s*$")
_WORD = re.compile(rf"{ATTRIBUTE}|[^\s,{{}}]+")
_LONGEST_LIST = 400
_INLINE = frozenset({"link", "code_inline", "em", "strong", "s", "term", "reference"})
_QUOTES = "\"'“”«»"


def add_attributes(node: Node, text: str) -> None:
    """`text` is a list with its braces."""
    words = _WORD.findall(re.sub(r"^\{:?", "", text))
    is_mark = hiding.is_braced_mark(text) or any(map(names_secret, words))
    for word in words:
        name, is_pair, value = (part.strip() for part in word.partition("="))
        value = value[1:-1] if value[:1] in _QUOTES else value.rstrip(",")
        if is_pair and name.lower() == "class":
            add_classes(node, value.split())
        elif is_pair and name.lower() == "id":
            node.id = value
        elif word[0] == "#":
            node.id = word[1:]
        elif word[0] == ".":
            add_classes(node, word.split("."))
        elif not is_mark or (is_pair and not names_secret(name)):
            node.settings = [*node.settings, (name.lower(), " ".join(value.split()))]
    if is_mark and "gm" not in node.classes:
        hiding.make_secret(node)


def cut_list(text: str) -> tuple[str, str]:
    """`text` without the list that it ends in, and that list or ""."""
    found = _TRAILING.search(text, max(0, len(text) - _LONGEST_LIST))
    return (text[: found.start()].rstrip(), found[0].strip()) if found else (text, "")


def split_attributes(node: Node) -> None:
    """Move a trailing {#id .class} from the node's last words into its attributes."""
    last = _last_worded(node.children)
    if last and last.kind in ("text", "attributes"):
        last.text, written = cut_list(last.text)
        add_attributes(node, written)


def add_block_attributes(block: Node, lists: list[str]) -> None:
    # A container has no id of its own, so its first block takes one for it.
    named = next((node for node in walk([block]) if node.kind != "container"), block)
    own_id = block.id
    for text in lists:
        add_attributes(block, text)
    block.id, named.id = own_id, block.id or named.id


def with_inline_attributes(parent: Node) -> list[Node]:
    """Its children, with each list given to the picture or the words that it follows."""
    result: list[Node] = []
    last = _last_worded(parent.children)
    for node in parent.children:
        if node.kind != "attributes":
            # Emphasis leaves empty texts where its signs were.
            result += [node] if node.kind != "text" or node.text or node.label else []
            continue
        before = _last_worded(result)
        if before and before.kind == "image":
            del result[result.index(before) + 1 :]
            add_attributes(before, node.text)
            result[-1] = _shown_as_secret(before) if "gm" in before.classes else before
        elif node is last and _speaks_of_block(parent, node, result):
            result.append(node)
        elif before and before is result[-1] and before.kind in _INLINE:
            result[-1] = Node("span", before.place, [before])
            add_attributes(result[-1], node.text)
        else:
            result.append(node if node.text.startswith("{:") else text_node(node.text, node.place))
    return result


def _shown_as_secret(image: Node) -> Node:
    image.classes = [name for name in image.classes if name != "gm"]
    return Node("span", image.place, [image], classes=["gm"])


def _speaks_of_block(parent: Node, attributes: Node, before: list[Node]) -> bool:
    """Of a list that ends `parent`. In `# *Odds*{.appendix}` the emphasis is not meant."""
    if parent.kind not in ("heading", "paragraph", "root"):
        return False
    read = Node("span")
    add_attributes(read, attributes.text)
    return bool(read.id or read.classes) or not before or before[-1].kind not in _INLINE


def _last_worded(nodes: list[Node]) -> Node | None:
    return next((n for n in reversed(nodes) if n.kind != "text" or n.text.strip()), None)
