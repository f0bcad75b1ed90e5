"""A book and its lists as the passages that a search leads to."""

from collections.abc import Iterable, Iterator

from generator.book.listings import MarkEntry, TermEntry
from generator.book.markup.book import BookChapter, Target, first_in_sections
from generator.book.markup.nodes import BoxNode, DrawnDice, Figure, MarkNode, Node, walk
from generator.book.markup.writer import TemplatedNode, Writer
from generator.book.stat_blocks import ProfileEntry
from generator.documents.site.search_index import Passage
from generator.documents.site.search_tables import (
    printed_cells,
    searched_chart,
    searched_table,
)
from rules.values import plain


def chapter_passages(writer: Writer, chapter: BookChapter) -> list[Passage]:
    """Figures and entries are found by their own names, beside the section that they stand in."""
    href = writer.medium.href
    page = href(chapter.target)
    section = Passage(page, chapter.target.title, [])
    passages = [section]
    for node in chapter.nodes:
        if isinstance(node, ProfileEntry) and "compact" in node.classes:
            continue  # An entry is found once, in the list of its kind.
        trail = [*section.trail, section.title]
        if node.target and node.kind == "heading":
            section = Passage(href(node.target), node.target.title, [chapter.target.title])
            passages.append(section)
        elif node.target and _is_found_by_name(writer, node):
            lines = list(_lines(writer, node))
            passages.append(Passage(href(node.target), _name(writer, node), trail, lines))
        else:
            section.lines += _blocks(writer, [node])
        passages += (_figure(writer, each, page, trail) for each in _tables_and_charts(node))
    return passages


def _is_found_by_name(writer: Writer, node: Node) -> bool:
    is_entry_or_picture = isinstance(node, Figure | TemplatedNode) and not _is_table_or_chart(node)
    return is_entry_or_picture and bool(_name(writer, node))


def _tables_and_charts(block: Node) -> list[Figure]:
    return [node for node in walk([block]) if isinstance(node, Figure) and _is_table_or_chart(node)]


def _is_table_or_chart(node: Node) -> bool:
    return isinstance(node, Figure) and bool(node.pivot or node.children[0].kind == "tr")


def _figure(writer: Writer, figure: Figure, page: str, trail: list[str]) -> Passage:
    """A table with no caption goes by the title of its section."""
    if grid := writer.figures.grid(figure):
        table = searched_table(figure, grid)
    else:
        assert figure.pivot
        table = searched_chart(figure.pivot)
    title = _name(writer, figure) or f"{writer.press.words.ui('table')}: {trail[-1]}"
    href = writer.medium.href(figure.target) if figure.target else f"{page}#{table.id}"
    return Passage(href, title, trail, list(_cells(writer, figure)), table)


def _cells(writer: Writer, figure: Figure) -> Iterator[str]:
    """What a table or a chart says, apart from its name."""
    if figure.pivot:
        grid = writer.figures.grid(figure)
        yield from printed_cells(grid) if grid else searched_chart(figure.pivot).names
    yield from _lines(writer, figure)


def entry_passage(writer: Writer, target: Target, block: Node, list_title: str) -> Passage:
    """Of an entry in its kind's list. `block` is its stat block."""
    passage = Passage(writer.medium.href(target), target.title, [list_title])
    passage.lines += _lines(writer, block)
    for figure in _tables_and_charts(block):
        passage.lines += [_name(writer, figure), *_cells(writer, figure)]
    return passage


def _name(writer: Writer, node: Node, gap: str = ". ") -> str:
    if isinstance(node, Figure) and (target := node.target) and target.kind != "spot":
        number = writer.press.words.ui(f"{target.kind}_number", number=target.number)
        return f"{number}{gap}{target.title}" if target.number else target.title
    return f"{node.tag}{gap}{node.text}" if isinstance(node, MarkEntry) else node.text


def _blocks(writer: Writer, nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        if _is_table_or_chart(node):
            continue  # It is a passage of its own.
        if not isinstance(node, ProfileEntry):  # Its lines start with its name.
            yield _name(writer, node, " ")
        yield from _lines(writer, node)


def _lines(writer: Writer, node: Node) -> Iterator[str]:
    """What a block says, apart from its name."""
    match node:
        case Figure():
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
