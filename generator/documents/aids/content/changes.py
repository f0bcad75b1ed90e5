"""How a house rule differs from its parent, as the pieces of a handout."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from generator.book.changes import change_sections, parent_words
from generator.book.markup.book import Book
from generator.book.markup.nodes import Node, text_node
from generator.common.problems import NOWHERE
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.content.simple_blocks import text_content
from generator.documents.aids.layout.pieces import Piece, Stack, fixed_content
from generator.documents.job import Job

# Ever shorter versions, each with the most rows or names that a section of each sort may have.
# What only follows from the changed rules is given up first.
_VERSIONS = (
    {"values": 50, "rules": 50, "kinds": 15, "odds": 50, "chapters": 50, "tables": 50},
    {"values": 50, "rules": 50, "kinds": 8, "odds": 6, "chapters": 20, "tables": 0},
    {"values": 40, "rules": 30, "kinds": 4, "odds": 0, "chapters": 10, "tables": 0},
    {"values": 20, "rules": 10, "kinds": 0, "odds": 0, "chapters": 5, "tables": 0},
    {"values": 5, "rules": 3, "kinds": 0, "odds": 0, "chapters": 0, "tables": 0},
)
# In points. No column is wider, so what needs more than this runs across the page.
_COLUMN = 300


def change_stacks(job: Job) -> Iterator[Stack]:
    """Each version, the fullest first. There is none if the rules are the same."""
    composer = AidComposer(job.press, Book(), {})
    sections = change_sections(composer, job.manuscript, job.secrets)
    # The entries' numbers matter least to a player.
    sections.sort(key=lambda section: section.key.startswith("kinds."))
    for version in _VERSIONS if sections else ():
        stack, is_abridged = list[Piece](), False
        for section in sections:
            most = version[section.key.partition(".")[0]]
            nodes = [_abridged(node, most) for node in section.nodes] if most else []
            is_abridged |= nodes != section.nodes
            if nodes:
                content = text_content(composer, composer.compose(nodes))
                stack.append(Piece(section.key, nodes[0].place, content, section.title))
        yield [_lead(job, is_abridged), *stack]


def _lead(job: Job, is_abridged: bool) -> Piece:
    ui, parent = job.press.words.ui, job.manuscript.parent
    assert parent
    text = ui("changes_handout", parent=parent_words(parent, job.press).title)
    text += f" {ui('changes_abridged')}" if is_abridged else ""
    content = fixed_content(Markup("<i>{}</i>").format(text))
    return Piece("lead", NOWHERE, replace(content, fits=lambda setting: setting.width > _COLUMN))


def _abridged(node: Node, most: int) -> Node:
    """A table has a heading before its rows. A list has a lead, and a gap before each name."""
    if node.kind == "table":
        kept = node.children[: 1 + most]
        cells = [Node("td", node.place, [text_node("…")]) for _ in kept[0].children]
        rest = Node("tr", node.place, cells)
    else:
        kept, rest = node.children[: 1 + 2 * most], text_node("; …")
    return node if kept == node.children else replace(node, children=[*kept, rest])
