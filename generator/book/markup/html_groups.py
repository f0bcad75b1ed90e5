"""A `<div>` with a class or a break, made into what `::: {.class}` and `::page` would give."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.book.markup.html_attributes import attributes_of, forced_breaks, read_attributes
from generator.book.markup.nodes import Node
from generator.book.markup.raw_html import MARKUP
from generator.common import limits
from generator.common.problems import Problems, failure

_GROUPING = frozenset({"div", "p", "section", "aside", "article", "figure"})
# To cut one of these in two would spoil it.
_UNCUT = frozenset({"table", "ul", "ol", "blockquote", "pre"})


def with_html_groups(
    siblings: list[Node], converted: Callable[[list[Node]], list[Node]], problems: Problems
) -> list[Node]:
    """`converted` turns the raw HTML among some siblings into nodes."""
    # A secret section runs on past the end of an element, which no container could show.
    may_nest = not any(node.kind == "heading" and "gm" in node.classes for node in siblings)
    result: list[Node] = []
    starts: list[int] = []
    for node in _pieces(siblings):
        if node.kind == "opening":
            starts.append(len(result))
            if len(starts) > limits.MARKDOWN_DEPTH:
                raise failure(node.place, "This HTML is nested too deeply.", "Close its tags.")
        if node.kind != "closing":
            result.append(node)
            continue
        start = starts.pop()
        opening, *content = result[start:]
        result[start:] = _element(opening, converted(content), may_nest, problems)
    for start in reversed(starts):
        result[start : start + 1] = _element(result[start], [], False, problems)
    return result


def _pieces(siblings: list[Node]) -> Iterator[Node]:
    """With an "opening" and a "closing" in place of the tags of each element that matters."""
    opened: list[tuple[str, bool]] = []
    uncut = 0
    for node in siblings:
        start = 0
        for tag in MARKUP.finditer(node.text) if node.kind == "html_block" else ():
            name, is_closing = (tag["name"] or "").lower(), tag[0].startswith("</")
            if name in _UNCUT:
                uncut = max(0, uncut + (-1 if is_closing else 1))
            if uncut or name not in _GROUPING:
                continue
            kinds = ["closing"] if opened and opened[-1] == ("p", True) else []
            if opened and opened[-1][0] == "p":  # Any of these tags ends a paragraph.
                opened.pop()
            if not is_closing:
                opened.append((name, _matters(tag[0])))
                kinds += ["opening"] if opened[-1][1] else []
            elif opened and opened[-1][0] == name and opened.pop()[1]:
                kinds.append("closing")
            if kinds:
                yield replace(node, text=node.text[start : tag.start()])
                yield from (Node(kind, node.place, text=tag[0], label=name) for kind in kinds)
                start = tag.end()
        yield replace(node, text=node.text[start:]) if start else node


def _matters(tag: str) -> bool:
    return bool(attributes_of(tag).keys() & {"class", "style", "align"})


def _element(opening: Node, blocks: list[Node], may_nest: bool, problems: Problems) -> list[Node]:
    given, place = attributes_of(opening.text), opening.place
    group = Node("container", place, blocks, "group")
    read_attributes(group, given)
    is_single = len(blocks) == 1 and blocks[0].kind == "paragraph"
    if is_single and (opening.label != "div" or blocks[0].children[0].kind == "image"):
        blocks[0].classes = [*blocks[0].classes, *group.classes]
        blocks[0].written_classes = [*blocks[0].written_classes, *group.written_classes]
        blocks[0].settings = [*blocks[0].settings, *group.settings]
    elif blocks and may_nest and not any(block.level == 1 for block in blocks):
        blocks = [group] if group.written_classes or group.settings else blocks
    elif group.written_classes:
        cause = f"The class of this <{opening.label}> does nothing."
        fix = "Close it around some text, with no chapter's heading in it and no secret one near."
        problems.notice(place, cause, fix)
    breaks = {side: [Node("directive", place, text=n)] for side, n in forced_breaks(given).items()}
    return [*breaks.get("before", []), *blocks, *breaks.get("after", [])]
