"""A cell's nodes, cut at the words that ask for a roll. Its formatting is kept around them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.book.markup.book import Target
from generator.book.markup.nodes import Node, plain_text, text_node
from generator.book.rolling.phrases import LINK, OPAQUE, Phrase, phrases

Write = Callable[[Sequence[Node]], str]

# Stands for a roll while the rest of a cell is written.
_GAP = "\0"
_NO_MARKS = dict.fromkeys(map(ord, (_GAP, LINK, OPAQUE)), "\ufffd")
_WHOLE = ("link", "image", "figure")
_BLOCKS = ("paragraph", "list_item", "tr", "td", "heading")


@dataclass(frozen=True)
class CellRoll:
    """`link` leads to the table that it asks for, if that is not the cell's own."""

    phrase: Phrase
    link: Node | None


class RollingCell:
    """`is_rolled` tells the links that lead to something to roll on."""

    def __init__(self, cell: Node, is_rolled: Callable[[Node], bool], with_dice: bool) -> None:
        self._nodes = cell.children
        self._links: dict[int, Node] = {}
        self._starts: dict[Node, int] = {}
        length, texts = 0, []
        for leaf in _leaves(self._nodes):
            self._starts[leaf] = length
            if leaf.kind == "link" and is_rolled(leaf):
                self._links[length] = leaf
                texts.append(LINK)
            else:
                texts.append(_searched(leaf))
            length += len(texts[-1])
        found = phrases("".join(texts), with_dice)
        self.rolls = [CellRoll(p, None if p.link is None else self._links[p.link]) for p in found]
        self._taken = {at for each in found for at in range(each.start, each.end)}
        self._gaps = {each.start for each in found}

    def pieces(self, write: Write, note: Callable[[Node], list[Node]]) -> list[str | CellRoll]:
        """Texts and rolls by turns. `note` gives what stands for a footnote's number."""
        first, *others = write(self._cut(self._nodes, note)).strip().split(_GAP)
        pairs = zip(self.rolls, others, strict=True)
        return [piece for piece in (first, *(each for pair in pairs for each in pair)) if piece]

    def _cut(self, nodes: Iterable[Node], note: Callable[[Node], list[Node]]) -> list[Node]:
        result = []
        for node in nodes:
            start = self._starts.get(node)
            if start is None:
                result.append(replace(node, children=self._cut(node.children, note), target=None))
            elif node.kind == "footnote_ref":
                result += _copied(note(node))
            elif node.kind == "text" and self._taken:
                letters = enumerate(node.text.translate(_NO_MARKS), start)
                result.append(text_node("".join(self._kept(*each) for each in letters)))
            elif start in self._taken:
                result.append(text_node(self._kept(start, "")))
            else:
                result += _copied([node])
        return result

    def _kept(self, at: int, letter: str) -> str:
        return _GAP if at in self._gaps else "" if at in self._taken else letter


def _leaves(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield from _leaves(node.children) if node.children and node.kind not in _WHOLE else [node]


def _searched(leaf: Node) -> str:
    if leaf.kind == "text":
        return leaf.text.translate(_NO_MARKS)
    return {"softbreak": " ", "hardbreak": " ", "footnote_ref": ""}.get(leaf.kind, OPAQUE)


def _copied(nodes: Iterable[Node]) -> list[Node]:
    """Without their ids, which stay with the table itself."""
    return [
        replace(n, children=_copied(n.children), text=n.text.translate(_NO_MARKS), target=None)
        for n in nodes
    ]


def as_lines(nodes: Iterable[Node]) -> str:
    """Plain words, in which a line break and the end of a paragraph are kept."""
    parts = []
    for node in nodes:
        text = as_lines(node.children) if node.children else plain_text([node])
        if isinstance(node.to, Target):
            text = text.replace("{page}", node.to.title)
        is_break = node.kind in (*_BLOCKS, "hardbreak")
        parts.append(f"{text.strip()}\n" if is_break else text)
    return "".join(parts)
