"""Markdown text to nodes, each with its line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from markdown_it.token import Token

from generator.book.markup import raw_html
from generator.book.markup.nodes import Node, text_node, walk
from generator.book.markup.syntax import parser
from generator.common import limits
from generator.common.problems import Place, Problems, failure

_FRONT_MATTER = re.compile(
    r"\A\s*?---[ \t]*\n((?:(?:[\w-]+:(?: .*)?|[ \t-]+.*|#.*|)\n){1,200}?)(?:---|\.\.\.)[ \t]*$",
    re.M,
)
_NAME = r"(?:#(?!\d+(?![\w-]))|\.(?!\d))[\w:.-]++"
_ATTRIBUTE = rf"""{_NAME}|[\w-]++=(?:["“«][^"”»]*+["”»]|'[^']*+'|[^\s{{}}]++)"""
# Without the colon it must start with an id or a class, as {x=1} may well be prose.
_TRAILING_ATTRIBUTES = re.compile(
    rf"(?<![{{\\])\{{(?::\s*|\s*(?=[#.]))((?:(?:{_ATTRIBUTE})\s*){{1,12}})\}}\s*$"
)
_SLIP = re.compile(r"\{ ?(?i:gm) ?\}$|^:: (table|chart|caption|characters?)\b")
_SAME_KINDS = {"text_special": "text", "code_block": "fence"}
_BOXED = ("gm", "example", "note")


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """Its one-line values, and the text with blank lines in its place."""
    found = _FRONT_MATTER.match(text)
    pairs = re.findall(r"^([\w-]+):(.*)$", found[1], re.M) if found else []
    if not found or not pairs:
        return {}, text
    values = {key.lower(): value.strip().strip("\"'") for key, value in pairs}
    return values, "\n" * found[0].count("\n") + text[found.end() :]


def split_attributes(node: Node) -> None:
    """Move a trailing {#id .class} from the node's last words into its attributes."""
    last = node.children[-1] if node.children else None
    if last is None or last.kind not in ("text", "attributes"):
        return
    if found := _TRAILING_ATTRIBUTES.search(last.text, max(0, len(last.text) - 400)):
        last.text = last.text[: found.start()].rstrip()
        words = re.findall(_ATTRIBUTE, found[1])
        classes = (word[1:].lower().split(".") for word in words if word[0] == ".")
        node.classes = [name for names in classes for name in names]
        node.id = next((word[1:] for word in words if word[0] == "#"), None)


class Parser:
    def __init__(self, quotes: str, problems: Problems) -> None:
        self._markdown, self._problems = parser(quotes), problems

    def blocks(self, text: str, start: Place, one_place: bool = False) -> list[Node]:
        """With `one_place`, as for a label, every node is placed at `start`."""
        return self._tree(self._markdown.parse(text), start, one_place)

    def inline(self, text: str, place: Place) -> list[Node]:
        return self._tree(self._markdown.parseInline(text), place, one_place=True)

    def _tree(self, tokens: Sequence[Token], start: Place, one_place: bool) -> list[Node]:
        stack = [Node("root", start)]
        place = start
        runs = ((each.children or []) if each.type == "inline" else [each] for each in tokens)
        for token in chain.from_iterable(runs):
            if token.map and not one_place:
                place = replace(start, line=token.map[0] + 1)
            if token.nesting < 0:
                self._close(stack.pop())
                continue
            node = _node(token, place)
            if token.type == "image":
                node.children = self._tree(token.children or [], place, one_place=True)
            stack[-1].children.append(node)
            if token.nesting > 0:
                stack.append(node)
            if len(stack) > limits.MARKDOWN_DEPTH:
                raise failure(place, "This is nested too deeply.", "Flatten it.")
            if token.type in ("softbreak", "hardbreak") and not one_place:
                place = replace(place, line=(place.line or 0) + 1)
        self._close(stack[0])
        return stack[0].children

    def _close(self, node: Node) -> None:
        if node.kind in ("heading", "paragraph"):
            split_attributes(node)
            self._warn_of_slips(node)
        if any(child.kind == "container" for child in node.children):
            node.children = self._contained(node.children)
        self._settle(node)

    def _settle(self, node: Node) -> None:
        """Resolve the attribute lines and the raw HTML in a node and in its containers."""
        kinds = {child.kind for child in node.children}
        if "attribute_line" in kinds:
            node.children = _with_attributes(node.children)
        for child in node.children:
            if child.kind == "container":
                self._settle(child)
        if kinds & {"html_inline", "html_block"}:
            node.children = raw_html.converted(node.children, self._problems)

    def _warn_of_slips(self, node: Node) -> None:
        for text in (child for child in node.children if child.kind == "text"):
            if slip := _SLIP.search(text.text):
                meant = f"::{slip[1]}" if slip[1] else "{.gm}, or the players will read this"
                cause = f'"{slip[0]}" is printed as text.'
                self._problems.warning(text.place, cause, f"Write {meant}.")

    def _contained(self, nodes: list[Node]) -> list[Node]:
        """Put what lies between `::: kind` and `:::` into the container."""
        stack = [Node("root")]
        for node in nodes:
            if node.kind == "container" and not node.text:
                if len(stack) == 1:
                    self._problems.error(node.place, "This ::: closes nothing.", "Remove it.")
                else:
                    stack.pop()
                continue
            stack[-1].children.append(node)
            if node.kind == "container":
                stack.append(node)
            if len(stack) > limits.MARKDOWN_DEPTH:
                raise failure(node.place, "This is nested too deeply.", "Close each ::: above.")
        for unclosed in stack[1:]:
            cause = f'"::: {unclosed.text[:40]}" is never closed.'
            self._problems.error(unclosed.place, cause, "End it with a line of ::: alone.")
        return stack[0].children


def _with_attributes(nodes: list[Node]) -> list[Node]:
    """`nodes` with each attribute line given to the block that it speaks of."""
    lines_of: dict[Node, list[Node]] = {}
    waiting: list[Node] = []
    for node in nodes:
        if node.kind != "attribute_line":
            lines_of[node], waiting = waiting, []
        elif node.follows_block and lines_of and not waiting:
            lines_of[next(reversed(lines_of))].append(node)
        else:
            waiting.append(node)
    if lines_of:
        lines_of[next(reversed(lines_of))] += waiting
    return [_attributed(block, lines) if lines else block for block, lines in lines_of.items()]


def _attributed(block: Node, lines: list[Node]) -> Node:
    # A container has no id of its own, so its first block takes one for it.
    named = next((node for node in walk([block]) if node.kind != "container"), block)
    classes: list[str] = []
    for line in lines:
        read = Node("paragraph", children=[text_node(line.text)])
        split_attributes(read)
        classes += read.classes
        named.id = read.id or named.id
    if block.kind in ("heading", "paragraph"):
        block.classes = [*block.classes, *classes]
    elif kind := next((kind for kind in _BOXED if kind in classes), None):
        return Node("container", block.place, [block], kind)
    return block


def _node(token: Token, place: Place) -> Node:
    kind = token.type.removesuffix("_open")
    kind = _SAME_KINDS.get(kind, kind)
    node = Node(kind, place, text=token.content, label=token.meta.get("label", ""))
    if kind == "heading":
        node.level = int(token.tag[1])
    elif kind == "paragraph":
        node.is_tight = token.hidden
    elif kind == "attribute_line":
        node.follows_block = token.meta["follows"]
    elif kind == "ordered_list":
        node.start = str(token.attrs.get("start", ""))
    elif kind == "th":
        node.align = str(token.attrs.get("style", "")).removeprefix("text-align:")
    elif kind == "link":
        node.address = str(token.attrs["href"])
    elif kind in ("softbreak", "hardbreak"):
        node.text = " " if kind == "softbreak" else "\n"
    elif kind == "image":
        node.text, node.address = "", str(token.attrs["src"])
    return node
