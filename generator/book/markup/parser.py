"""Markdown text to nodes, each with its line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from markdown_it.token import Token

from generator.book.markup import hiding, raw_html
from generator.book.markup.attributes import (
    add_attributes,
    add_block_attributes,
    cut_list,
    split_attributes,
    with_inline_attributes,
)
from generator.book.markup.class_names import BOX_WORDS
from generator.book.markup.html_groups import with_html_groups
from generator.book.markup.nodes import Node
from generator.book.markup.pictures import give_attributes_to_picture
from generator.book.markup.syntax import parser, require_small_tables
from generator.common import limits
from generator.common.problems import Place, Problems, failure
from generator.game.text.gm_marks import first_mark, names_secret

_SLIP = re.compile(
    r"^(?::: |:)(table|chart|caption|characters?|encounter|entry|entries|page$|column$)\b(?!\S*:)"
)
_SAME_KINDS = {"text_special": "text", "code_block": "fence"}
# The tokens of a longer text would take much memory.
_LONGEST_KEPT = 30_000


class Parser:
    def __init__(self, quotes: str, problems: Problems) -> None:
        self._quotes, self._problems = quotes, problems

    def blocks(self, text: str, start: Place, one_place: bool = False) -> list[Node]:
        """With `one_place`, as for a label, every node is placed at `start`."""
        require_small_tables(text, start, one_place)
        return self._tree(_tokens(text, self._quotes), start, one_place)

    def inline(self, text: str, place: Place) -> list[Node]:
        return self._tree(parser(self._quotes).parseInline(text), place, one_place=True)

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
            self._read_marks(node, token)
            stack[-1].children.append(node)
            if token.nesting > 0:
                stack.append(node)
            if len(stack) > limits.MARKDOWN_DEPTH:
                raise failure(place, "This is nested too deeply.", "Flatten it.")
            if token.type in ("softbreak", "hardbreak") and not one_place:
                place = replace(place, line=(place.line or 0) + 1)
        self._close(stack[0])
        return stack[0].children

    def _read_marks(self, node: Node, token: Token) -> None:
        if node.kind in ("directive", "container"):
            self._read_line(node)
        elif node.kind == "private_comment":
            cause = "The text between %% and %% is a private comment, and is not printed."
            self._problems.notice(node.place, cause, "To print it, put it in `backticks`.")
            node.kind, node.text = "text", ""
        elif node.kind == "fence":
            first, end = token.map or (0, 0)
            node.is_fenced = (
                bool(token.markup) and end - first > len(token.content.splitlines()) + 1
            )
            if any(map(names_secret, re.findall(r"[\w-]+", token.info)[:2])):
                hiding.report_reading(f"```{token.info}", node.place, self._problems)
                hiding.make_secret(node)
            # Text turns into code by a slip when it is indented, or follows a ``` left open.
            elif not node.is_fenced and (mark := first_mark(node.text)):
                node.children = [Node("gm_mark", node.place, label=mark)]

    def _read_line(self, node: Node) -> None:
        """The marks and the attributes that a directive's or a container's line ends in."""
        written = "" if node.command[0] == "caption" else cut_list(node.text)[1]
        hiding.take_line_marks(node, self._problems)
        if written:
            add_attributes(node, written)
            node.text = node.text.removesuffix(written).rstrip() or "group"

    def _close(self, node: Node) -> None:
        if any(child.kind == "attributes" for child in node.children):
            node.children = with_inline_attributes(node)
        if node.kind in ("heading", "paragraph"):
            marks = hiding.take_inline_marks(node, self._problems)
            split_attributes(node)
            if marks:
                add_block_attributes(node, marks)
            self._warn_of_slips(node)
        if any(child.kind == "container" for child in node.children):
            node.children = self._contained(node.children)
        self._settle(node)
        hiding.spread_marks(node, self._problems)

    def _settle(self, node: Node) -> None:
        """Resolve the attribute lines and the raw HTML in a node and in its containers."""
        kinds = {child.kind for child in node.children}
        if "attribute_line" in kinds:
            node.children = self._with_attributes(node.children)
        for child in node.children:
            if child.kind == "container":
                self._settle(child)
        if kinds & {"html_inline", "html_block"}:
            gathered = hiding.with_hidden_html(node.children, self._problems)
            node.children = self._converted(
                with_html_groups(gathered, self._converted, self._problems)
            )
        else:
            node.children = _settled(node.children)

    def _converted(self, siblings: list[Node]) -> list[Node]:
        return _settled(raw_html.converted(siblings, self._problems))

    def _warn_of_slips(self, node: Node) -> None:
        for text in (child for child in node.children if child.kind == "text"):
            if slip := _SLIP.search(text.text):
                cause = f'"{slip[0]}" is printed as text.'
                self._problems.warning(text.place, cause, f"Write ::{slip[1]}.")

    def _with_attributes(self, nodes: list[Node]) -> list[Node]:
        """`nodes` with each attribute line given to the block that it speaks of."""
        lines_of: dict[Node, list[Node]] = {}
        waiting: list[Node] = []
        for node in nodes:
            if node.kind != "attribute_line":
                self._hide_both_neighbours(lines_of, waiting)
                lines_of[node], waiting = waiting, []
                continue
            if hiding.is_braced_mark(node.text):
                hiding.report_reading(node.text, node.place, self._problems)
            is_under = node.follows_block and lines_of and not waiting
            (lines_of[next(reversed(lines_of))] if is_under else waiting).append(node)
        if not lines_of:
            marks = (line for line in waiting if hiding.is_braced_mark(line.text))
            return [replace(line, kind="gm_mark") for line in marks]
        lines_of[next(reversed(lines_of))] += waiting
        return [_attributed(block, lines) if lines else block for block, lines in lines_of.items()]

    def _hide_both_neighbours(self, lines_of: dict[Node, list[Node]], waiting: list[Node]) -> None:
        for line in waiting if lines_of else ():
            if hiding.is_braced_mark(line.text) and not waiting[-1].precedes_block:
                cause = f'"{line.text}" stands apart, so it hides the blocks above and below it.'
                self._problems.warning(
                    line.place, cause, "Put it on the line right under its block."
                )
                lines_of[next(reversed(lines_of))].append(replace(line, text="{.gm}"))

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


def _settled(siblings: list[Node]) -> list[Node]:
    for node in siblings:
        give_attributes_to_picture(node)
    return hiding.boxed(siblings)


def _attributed(block: Node, lines: list[Node]) -> Node:
    add_block_attributes(block, [line.text for line in lines])
    kind = next((kind for kind in ("gm", *BOX_WORDS) if kind in block.classes), None)
    if not kind or block.kind in ("heading", "paragraph"):
        return block
    box = Node("container", block.place, [block], kind)
    box.classes = [name for name in block.classes if name in ("wide", "here")]
    block.classes = [name for name in block.classes if name not in ("gm", kind, *box.classes)]
    return box


def _tokens(text: str, quotes: str) -> Sequence[Token]:
    """Each edition of a book, and the search for its secrets, parse the same texts."""
    is_kept = len(text) <= _LONGEST_KEPT
    return _kept_tokens(text, quotes) if is_kept else parser(quotes).parse(text)


@lru_cache(maxsize=1024)
def _kept_tokens(text: str, quotes: str) -> Sequence[Token]:
    return parser(quotes).parse(text)


def _node(token: Token, place: Place) -> Node:
    kind = token.type.removesuffix("_open")
    kind = _SAME_KINDS.get(kind, kind)
    node = Node(kind, place, text=token.content, label=token.meta.get("label", ""))
    if kind == "heading":
        node.level = int(token.tag[1])
    elif kind == "paragraph":
        node.is_tight = token.hidden
    elif kind == "attribute_line":
        node.follows_block, node.precedes_block = token.meta["follows"], token.meta["precedes"]
    elif kind == "ordered_list":
        node.start = str(token.attrs.get("start", ""))
    elif kind == "th":
        node.align = str(token.attrs.get("style", "")).removeprefix("text-align:")
    elif kind == "link":
        node.address, node.label = str(token.attrs["href"]), str(token.attrs.get("title", ""))
    elif kind in ("softbreak", "hardbreak"):
        node.text = " " if kind == "softbreak" else "\n"
    elif kind == "span":
        add_attributes(node, token.meta["attributes"])
    elif kind == "image":
        node.text, node.address = "", str(token.attrs["src"])
    return node
