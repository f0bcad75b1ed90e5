"""A manuscript to a book, for players or for the GM."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from generator.handbook.characters import character_directives
from generator.handbook.listings import LISTINGS, remaining_tables
from generator.markup.book import Book
from generator.markup.composing import Composer
from generator.markup.directives import DIRECTIVES
from generator.markup.links import resolve_links
from generator.markup.nodes import Node, text_node, walk
from generator.markup.parsing import Parser, front_matter
from generator.model.game import Chapter, Manuscript
from generator.problems import Place
from generator.text.references import UNBOUND
from generator.text.words import humanised
from generator.typeset.press import Press


def compose_book(press: Press, manuscript: Manuscript, for_gm: bool = False) -> Book:
    """Faults are recorded in the press's problems."""
    parser = Parser(press.words.ui("quotes"), press.problems)
    files: list[tuple[Chapter, list[Node]]] = []
    for chapter in manuscript.chapters or _stand_ins(press):
        with press.problems.collecting():
            files.append((chapter, _parsed(parser, chapter)))
    directives = {
        **DIRECTIVES,
        **LISTINGS,
        **character_directives(manuscript),
        "tables": remaining_tables([node for _, nodes in files for node in nodes]),
    }
    composer = Composer(press, directives, for_gm)
    for chapter, nodes in files:
        _compose_file(composer, chapter, nodes)
    book = composer.numbering.book
    for composed in book.chapters:
        resolve_links([composed.heading, *composed.nodes], book, press.words)
    return book


def _stand_ins(press: Press) -> list[Chapter]:
    """A game with no chapters still gets a book of its tables."""
    text = f"# {press.words.ui('tables')} {{.plain}}\n\n::tables\n"
    return [Chapter("tables.md", "", text)]


def _parsed(parser: Parser, chapter: Chapter) -> list[Node]:
    """The file's nodes, starting with a chapter heading."""
    matter, text = front_matter(chapter.text)
    start = Place(chapter.file, 1)
    nodes = parser.blocks(text, start)
    printed = (n for n in nodes if n.kind != "directive" or not n.text.startswith(("let", "use")))
    first = next(printed, None)
    if first is None:
        return []
    if _is_secret_chapter(first) and len(nodes) == 1:
        matter, nodes, first = {"gm": "true"}, first.children, first.children[0]
    if not _is_chapter_heading(first):
        name = re.sub(r"^[\d\s._-]+(?=\w)", "", PurePosixPath(chapter.path).stem)
        title = matter.get("title") or humanised(re.sub(r"[-.]", " ", name))
        first = Node("heading", start, [text_node(title)], facts={"level": 1})
    nodes = [first, *(node for node in nodes if node is not first)]
    if matter.get("gm", "").lower() in ("true", "yes"):
        for heading in filter(_is_chapter_heading, nodes):
            heading.facts["classes"] = [*heading.classes, "gm"]
    return nodes


def _is_secret_chapter(node: Node) -> bool:
    """Whether this is a `::: gm` that starts with a chapter's heading."""
    is_secret = node.kind == "container" and node.text.lower().split() == ["gm"]
    return is_secret and any(map(_is_chapter_heading, node.children[:1]))


def _is_chapter_heading(node: Node) -> bool:
    return node.kind == "heading" and node.facts["level"] == 1


def _compose_file(composer: Composer, file: Chapter, nodes: list[Node]) -> None:
    notes = {n.facts["label"]: n for n in walk(nodes) if n.kind == "footnote_reference"}
    cited = {node.facts["label"] for node in walk(nodes) if node.kind == "footnote_ref"}
    composer.bindings = UNBOUND
    for number, (heading, *body) in enumerate(_chapters(list(composer.visible(nodes)))):
        composer.footnote_numbers, composer.uncited_footnotes = {}, notes.keys() - cited
        heading = replace(heading, children=composer.compose(heading.children))
        chapter = composer.numbering.open_chapter(heading, file.path, number == 0)
        chapter.nodes = composer.compose(body)
        _mark_lead(chapter.nodes)
        chapter.nodes += _footnotes(composer, notes)


def _chapters(nodes: Sequence[Node]) -> Iterator[Sequence[Node]]:
    starts = [index for index, node in enumerate(nodes) if _is_chapter_heading(node)]
    for start, end in zip(starts, [*starts[1:], len(nodes)], strict=False):
        yield nodes[start:end]


def _mark_lead(nodes: list[Node]) -> None:
    first = nodes[0] if nodes and nodes[0].kind == "paragraph" else Node("")
    parts = [child for child in first.children if child.text or child.children]
    if [part.kind for part in parts] == ["em"]:
        first.facts["classes"] = ["lead", "wide"]


def _footnotes(composer: Composer, notes: dict[str, Node]) -> list[Node]:
    items: list[Node] = []
    # A note may cite another, which lengthens the list.
    while len(items) < len(composer.footnote_numbers):
        note = notes[list(composer.footnote_numbers)[len(items)]]
        items.append(Node("list_item", note.place, composer.compose(note.children)))
    return [Node("hr"), Node("ordered_list", items[0].place, items)] if items else []
