"""A chapter's roll table as the content of a piece."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from generator.book.markup.book import Target
from generator.book.markup.nodes import Node, plain_text, text_node, walk
from generator.book.rolling.finding import BookTable, book_tables, find_table, named_table
from generator.documents.aids.content.figures import table_content
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.layout.pieces import Content, Setting
from rules.errors import RuleError


def placed_table(composer: AidComposer, name: str) -> BookTable:
    """From the book of the composer's reader, who may be a player."""
    tables = book_tables(composer.readers_book())
    if not find_table(tables, name) and find_table(book_tables(composer.gm_book()), name):
        cause = f'The players get this, but the table "{name}" is for the GM only.'
        raise RuleError(cause, "Give this page or deck `gm: true`, or place it on the screen.")
    return named_table(tables, name)


def with_roll_hint(composer: AidComposer, error: RuleError) -> RuleError:
    """A chapter's table is easily asked for with `table`, which is for those of system.yaml."""
    if error.unknown and find_table(book_tables(composer.readers_book()), error.unknown):
        return replace(error, fix=f"For the chapter's roll table, write `roll: {error.unknown}`.")
    return error


def roll_table_content(composer: AidComposer, table: BookTable) -> tuple[Content, Markup]:
    """The table, and the footnotes of its cells, which are numbered anew."""
    notes: dict[str, Node] = {}
    rows = _detached(composer, table.figure.children, notes)
    figure = replace(table.figure, children=rows, target=None, caption=())
    grid = composer.writer(Setting(0, 9, 9)).figures.grid(figure)
    assert grid
    foot: list[Node] = []
    number = 0
    # A note may cite another, which lengthens the list.
    while number < len(notes):
        mark = list(notes.values())[number]
        number += 1
        words = _detached(composer, table.footnote(mark), notes)
        foot += [replace(mark, text=str(number)), *words, text_node(" ")]
    return table_content(composer.press, grid), composer.inline(foot[:-1])


def cited_id(composer: AidComposer, target: Target) -> str | None:
    """Its id in the players' handbook, if it is there. The GM's book numbers its parts apart."""
    same = composer.book.targets.get(target.id)
    return target.id if same and same.title == target.title and same.id in composer.pages else None


def _detached(composer: AidComposer, nodes: Iterable[Node], notes: dict[str, Node]) -> list[Node]:
    """A copy that does not lean on the book's numbers. `notes` gathers its footnotes."""
    result = []
    for node in nodes:
        copy = replace(node, children=_detached(composer, node.children, notes))
        if node.kind == "footnote_ref":
            notes.setdefault(node.text, node)
            copy.text = str(list(notes).index(node.text) + 1)
        elif isinstance(target := node.to, Target):
            copy.to = target if cited_id(composer, target) else None
            if target.kind == "table" and target.number in plain_text([node]):
                copy.children = [text_node(target.title, node.place)]
            for text in walk(copy.children) if copy.to is None else ():
                if "{page}" in text.text:
                    copy.children = [text_node(target.title or composer.words.ui("handbook"))]
        result.append(copy)
    return result
