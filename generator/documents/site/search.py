"""The search index: the passages that a search leads to, and the forms of their words."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from generator.book.listings import MarkEntry, TermEntry
from generator.book.markup.book import BookChapter, Target, first_in_sections
from generator.book.markup.nodes import BoxNode, DrawnDice, Figure, MarkNode, Node
from generator.book.markup.writer import TemplatedNode, Writer
from generator.book.stat_blocks import ProfileEntry
from generator.game.text.word_forms import word_forms
from generator.typesetting.tables.grid import Grid
from generator.typesetting.tables.html import heading_rows
from rules.values import plain


@dataclass
class Passage:
    """`trail` has the titles of the chapter and the section that it stands in."""

    href: str
    title: str
    trail: list[str]
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Cells of bare numbers are left out, and lines with no stop are parted by dots."""
        kept = (" ".join(line.split()) for line in self.lines if re.search(r"[^\W\d]", line))
        stopped = (line if line[-1] in ".:;!?…" else f"{line} ·" for line in kept)
        return " ".join(stopped).removesuffix(" ·")


def chapter_passages(writer: Writer, chapter: BookChapter) -> list[Passage]:
    """Figures and entries are found by their own names, beside the section that they stand in."""
    href = writer.medium.href
    section = Passage(href(chapter.target), chapter.target.title, [])
    passages = [section]
    for node in chapter.nodes:
        if node.target and node.kind == "heading":
            section = Passage(href(node.target), node.target.title, [chapter.target.title])
            passages.append(section)
        elif isinstance(node, ProfileEntry) and "compact" in node.classes:
            continue  # An entry is found once, in the list of its kind.
        elif node.target and isinstance(node, Figure | TemplatedNode) and _name(writer, node):
            trail, lines = [*section.trail, section.title], list(_lines(writer, node))
            passages.append(Passage(href(node.target), _name(writer, node), trail, lines))
        else:
            section.lines += _blocks(writer, [node])
    return passages


def entry_passage(writer: Writer, target: Target, block: Node, list_title: str) -> Passage:
    """Of an entry in its kind's list. `block` is its stat block."""
    href = writer.medium.href(target)
    return Passage(href, target.title, [list_title], list(_lines(writer, block)))


def _name(writer: Writer, node: Node, gap: str = ". ") -> str:
    if isinstance(node, Figure) and (target := node.target) and target.kind != "spot":
        number = writer.press.words.ui(f"{target.kind}_number", number=target.number)
        return f"{number}{gap}{target.title}" if target.number else target.title
    return f"{node.tag}{gap}{node.text}" if isinstance(node, MarkEntry) else node.text


def _blocks(writer: Writer, nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        if not isinstance(node, ProfileEntry):  # Its lines start with its name.
            yield _name(writer, node, " ")
        yield from _lines(writer, node)


def _lines(writer: Writer, node: Node) -> Iterator[str]:
    """What a block says, apart from its name."""
    match node:
        case Figure():
            if node.pivot and (grid := writer.figures.grid(node)):
                yield from _cells(grid)
            yield from _blocks(writer, node.children)
            yield _words(node.note)
        case BoxNode():
            yield f"{node.tag.text} {_words(node.title)}"
            yield from _blocks(writer, node.children)
        case MarkEntry():
            yield from _blocks(writer, node.children)
            yield from _particulars(writer, node)
        case TermEntry():
            yield _words(node.children)
        case ProfileEntry():
            yield f"{node.text} {node.subtitle}"
            for stats in node.lines(writer.press.fonts, writer.medium.column):
                yield from (stat.name for stat in stats)
                yield from (stat.value for stat in stats)
            yield from (f"{name}. {text}" for name, text in node.details)
            yield from _blocks(writer, node.children)
        case Node(kind="paragraph" | "heading" | "td"):
            yield _words(node.children)
        case _:
            yield from _blocks(writer, node.children)


def _particulars(writer: Writer, entry: MarkEntry) -> Iterator[str]:
    words, spots = writer.press.words, writer.book.marks.get(entry.key, [])
    parts = {"left_open": _words(entry.left_open), "other_reading": _words(entry.other)}
    if switch := entry.switch:
        setting = plain(writer.press.game.rules.constants[switch])
        parts["switch"] = f"{words.name('constants', switch)} ({switch} = {setting})"
    parts["applies"] = "; ".join(section.title for section in first_in_sections(spots))
    return (f"{words.ui(key)} {text}" for key, text in parts.items() if text)


def _cells(grid: Grid) -> Iterator[str]:
    """A heading that spans columns or rows is given once."""
    yield from (cell.text for row in heading_rows(grid.columns) for cell, _ in row)
    outer = max(0, sum(column.stub for column in grid.columns) - 1)
    for section in grid.sections:
        yield section.title
        for shared, rows in groupby(section.rows, lambda row: row.cells[:outer]):
            cells = [*shared, *(cell for row in rows for cell in row.cells[outer:])]
            yield from (f"{cell.text} {cell.small}" for cell in cells)


def _words(nodes: Iterable[Node]) -> str:
    return "".join(map(_word, nodes))


def _word(node: Node) -> str:
    match node:
        case MarkNode() | Node(kind="footnote_ref"):
            return ""
        case DrawnDice():
            return str(node.faces)
        case Node(kind="image"):
            return " "
        case Node(to=Target(title=title)):
            return _words(node.children).replace("{page}", title)
        case Node(kind="paragraph" | "list_item"):
            return f" {_words(node.children)} "
    return node.text + _words(node.children)


def search_index(language: str, passages: Sequence[Passage]) -> str:
    """A script, as a page opened from a disk may load nothing else."""
    rows = [[each.href, each.title, " › ".join(each.trail), each.text] for each in passages]
    words = word_forms(" ".join(f"{row[1]} {row[3]}" for row in rows), language)
    index = {"language": language, "passages": rows, **words}
    data = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    return f"document.currentScript.searchIndex = {data};\n"
