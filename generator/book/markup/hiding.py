"""What each GM mark hides. One that hides nothing stays in the tree as a node, "gm_mark".

Its `text` is the mark, or its `label` is, if the mark is printed as a part of something else.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.book.markup import raw_html
from generator.book.markup.class_names import BOX_WORDS
from generator.book.markup.nodes import Node, is_secret_box, plain_text, walk
from generator.common.problems import Place, Problems
from generator.game.text import gm_marks
from generator.game.text.gm_marks import first_mark, names_secret

_BRACES, _HIDING_TAG, _CALLOUT, _UNBRACED = (
    re.compile(pattern, re.IGNORECASE)
    for pattern in (gm_marks.BRACES, gm_marks.HIDING_TAG, gm_marks.CALLOUT, gm_marks.UNBRACED)
)
_HEADING_END = re.compile(f"{gm_marks.UNBRACED}|{gm_marks.TITLE_END}", re.IGNORECASE)
_BOX_TITLE = re.compile(gm_marks.BOX_TITLE, re.IGNORECASE)
_USUAL = re.compile(r"gm|\{(?:.*[ :])?\.gm[ }].*|<\w+ class=.gm.>", re.IGNORECASE)
_VOID = ("img", "br", "hr", "input")


def is_braced_mark(text: str) -> bool:
    return bool(_BRACES.fullmatch(text))


def make_secret(node: Node) -> None:
    node.classes = [*node.classes, "gm"]


def report_reading(mark: str, place: Place, problems: Problems) -> None:
    if not _USUAL.fullmatch(mark):
        cause = f'"{mark[:40]}" is taken for a GM mark, so the players do not get this text.'
        problems.notice(place, cause, "Write {.gm} or ::: gm to be sure, or remove it.")


def take_line_marks(node: Node, problems: Problems) -> None:
    """Of a directive's or a container's line, such as `::foes {.gm}` or `::: secret`."""
    name, argument = node.command
    if node.kind == "directive" and name == "caption":
        return
    found = _BRACES.search(node.text)
    if node.kind == "container" and name.lower() == "box":
        name, _, argument = argument.partition(" ")
    if node.kind == "container" and names_secret(name.strip(".{}")):
        report_reading(name, node.place, problems)
        node.text = f"gm {argument}"
    elif (
        node.kind == "container"
        and node.command[0].lower() in (*BOX_WORDS, "box")
        and _BOX_TITLE.match(argument)
    ):
        report_reading(node.text, node.place, problems)
        node.text = "gm"
    elif found and found.end() == len(node.text):
        report_reading(found[0], node.place, problems)
        node.text = node.text[: found.start()] or "gm"
        make_secret(node)
    elif mark := first_mark(node.command[1]):
        node.children = [Node("gm_mark", node.place, label=mark)]


def take_inline_marks(block: Node, problems: Problems) -> list[str]:
    """Hide a heading with a mark anywhere, or a paragraph that ends in one. Returns the marks."""
    leaves = [node for node in walk(block.children) if not node.children]
    ending = _HEADING_END if block.kind == "heading" else _UNBRACED
    if leaves and leaves[-1].kind == "text" and (end := ending.search(leaves[-1].text[-40:])):
        leaves[-1].text = leaves[-1].text.removesuffix(end[0])
        report_reading(end[0].strip(), block.place, problems)
        leaves.append(Node("gm_mark", block.place, text="{.gm}"))
        block.children.append(leaves[-1])
    if block.kind == "paragraph":
        worded = [n for n, leaf in enumerate(leaves) if re.search(r"\w", _unbraced(leaf))]
        if not worded or not any(leaf.kind == "gm_mark" for leaf in leaves):
            return []
        # What was meant for a heading would have hidden its whole section.
        if re.search(r"^[^\w#]*+#|##", plain_text(block.children)):
            return []
        leaves = leaves[worded[-1] :]
    taken = []
    for leaf in leaves:
        if leaf.kind == "gm_mark" and is_braced_mark(leaf.text):
            report_reading(leaf.text, leaf.place, problems)
            taken.append(leaf.text)
            leaf.kind, leaf.text = "text", ""
    return taken


def _unbraced(leaf: Node) -> str:
    """What a leaf says apart from attribute lists."""
    if leaf.kind in ("gm_mark", "attributes"):
        return ""
    return leaf.kind if leaf.kind == "image" else re.sub(r"\{ ?[#.][^{}]*\}", "", leaf.text)


def spread_marks(node: Node, problems: Problems) -> None:
    """A mark at the start of a list's item or of a callout speaks of all of it."""
    first = node.children[0] if node.children else Node("")
    if node.kind in ("heading", "paragraph"):
        parts = [child for child in node.children if child.kind != "text" or child.text.strip()]
        if len(parts) == 1 and "gm" in parts[0].classes:
            node.children = parts[0].children
            make_secret(node)
    elif node.kind == "list_item" and first.kind == "paragraph" and "gm" in first.classes:
        make_secret(node)
    elif node.kind == "blockquote" and first.kind == "paragraph" and first.children:
        opening = next((each for each in first.children if each.text), first)
        if opening.kind == "gm_mark" and _CALLOUT.fullmatch(opening.text):
            report_reading(opening.text, opening.place, problems)
            opening.kind, opening.text = "text", ""
            make_secret(node)


def boxed(siblings: list[Node]) -> list[Node]:
    """With `::: gm` around each marked block that cannot show its mark, and around its caption."""
    result: list[Node] = []
    for node in siblings:
        is_marked = "gm" in node.classes and node.kind not in ("heading", "list_item", "span")
        above = result[-1] if result else node
        is_captioned = above.kind == "directive" and above.command[0] == "caption"
        if is_marked and (is_captioned or node.kind != "paragraph"):
            node.classes = [name for name in node.classes if name != "gm"]
            node = node if is_secret_box(node) else Node("container", node.place, [node], "gm")
        if is_captioned and is_secret_box(node):
            node.children.insert(0, result.pop())
        result.append(node)
    return result


def with_hidden_html(siblings: list[Node], problems: Problems) -> list[Node]:
    """With all that lies in a hidden element gathered into one secret node."""
    result: list[Node] = []
    box: Node | None = None
    for node, is_hidden, is_last in _cut_at_hidden_elements(siblings):
        if is_hidden and not box:
            tag = node.text[: node.text.find(">") + 1]
            report_reading(tag, node.place, problems)
            box = Node("span", node.place, text=tag, classes=["gm"])
        (box.children if box else result).append(node)
        if box and is_last:
            result.append(_finished(box, problems))
            box = None
    if box and box.children[0].kind == "html_inline":
        return [*result, Node("gm_mark", box.place, label=box.text), *box.children[1:]]
    if box:
        cause = f'"{box.text[:40]}" is never closed, so all that follows is for the GM only.'
        problems.warning(box.place, cause, "Put its closing tag on a line of its own.")
        result.append(_finished(box, problems))
    return result


def _cut_at_hidden_elements(siblings: Iterable[Node]) -> Iterator[tuple[Node, bool, bool]]:
    """Each piece, whether it is hidden, and whether its element ends with it."""
    name, depth = "", 0
    for node in siblings:
        if node.kind not in ("html_block", "html_inline"):
            yield node, bool(name), False
            continue
        start = 0
        for tag in raw_html.MARKUP.finditer(node.text):
            if not name and tag["name"] and _HIDING_TAG.match(tag[0]):
                if node.text[start : tag.start()].strip():
                    yield replace(node, text=node.text[start : tag.start()]), False, False
                name, depth, start = tag["name"].lower(), 0, tag.start()
            if name and name == (tag["name"] or "").lower():
                depth += -1 if tag[0].startswith("</") else 1
                if not depth or name in _VOID:
                    yield replace(node, text=node.text[start : tag.end()]), True, True
                    name, start = "", tag.end()
        if rest := node.text[start:]:
            yield replace(node, text=rest), bool(name), False


def _finished(box: Node, problems: Problems) -> Node:
    is_inline = box.children[0].kind == "html_inline"
    if own_name := re.fullmatch(r"<([\w-]+)\s*>", box.text):  # HTML has no such element.
        for end in (box.children[0], box.children[-1]):
            end.text = re.sub(rf"(?i)</?{own_name[1]}\s*>", "", end.text)
    blocks = raw_html.converted(box.children, problems)
    if is_inline:
        return replace(box, text="", children=blocks)
    if len(blocks) == 1 and blocks[0].kind == "heading":
        make_secret(blocks[0])
        return blocks[0]
    return Node("container", box.place, blocks, "gm")
