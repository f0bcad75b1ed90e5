"""An entry's long text: Markdown that sees the entry's values, and makes no sections of a book."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.book.chapter_files import players_notes, players_text
from generator.book.markup.book import entry_id
from generator.book.markup.composer import Composer
from generator.book.markup.nodes import Node, text_node
from generator.game.character.selection import linked_entry
from generator.game.model.game import Member
from generator.game.text.gm_marks import first_mark
from generator.game.text.references import Bindings
from generator.game.text.words import Words
from rules.characters import Character

# How a vault places a picture, with or without its width.
_EMBED = re.compile(r"!\[\[([^\[\]|<>\n]+\.(?:png|jpe?g|gif|webp|svg))(\|[^\[\]\n]*)?\]\]", re.I)


def long_text(composer: Composer, member: Member, id_: str) -> list[Node]:
    """Composed blocks, without what this reader may not see."""
    text = member.character.value(id_)
    if not isinstance(text, str):
        return []
    place = member.places.get(id_, member.place)
    # A note's text has lines of its own to name, and a cell's has only the cell.
    is_note = place.file.lower().endswith((".md", ".markdown"))
    text = "\n" * ((place.line or 1) - 1 if is_note else 0) + _EMBED.sub(_picture, text)
    program = member.character.rules.program
    outer, composer.bindings = composer.bindings, Bindings(character=without_long_texts(member))
    was_in_entry, composer.is_in_entry = composer.is_in_entry, True
    try:
        with composer.words.collecting(place):
            nodes = composer.parser.blocks(text, place, one_place=not is_note)
            if program.fields[id_].gm:
                nodes = [Node("container", place, nodes, "gm")]
            if not composer.for_gm:
                composer.numbering.book.has_secrets |= bool(
                    program.fields[id_].gm or first_mark(text)
                )
                nodes = [*players_text(nodes), *players_notes(nodes)]
            return composer.compose(_within_a_block(nodes, composer.words, program.kind))
    finally:
        composer.bindings, composer.is_in_entry = outer, was_in_entry
    return []


def without_long_texts(member: Member) -> Character:
    """For references, which would print a long text as it is written, GM's passages and all."""
    character = member.character
    fields = character.rules.program.fields
    long = {id_ for id_, field in fields.items() if field.type == "long_text"}
    return Character(character.rules, {n: v for n, v in character.entries.items() if n not in long})


def _within_a_block(nodes: Iterable[Node], words: Words, kind: str) -> Iterator[Node]:
    """A heading becomes a bold line, and a footnote stays with the entry that cites it."""
    for node in nodes:
        children = list(_within_a_block(node.children, words, kind))
        if node.kind == "heading":
            yield Node("paragraph", node.place, children, classes=["subhead"])
        elif node.kind == "term":
            yield _wikilink(node, words, kind)
        elif node.kind == "footnote_ref":
            yield Node("sup", node.place, [text_node(node.label)])
        elif node.kind == "footnote_reference":
            label = Node("sup", node.place, [text_node(node.label)])
            for first in children[:1]:
                first.children[:0] = [label, text_node(" ")] if first.kind == "paragraph" else []
            yield from children
        else:
            yield replace(node, children=children)


def _picture(embed: re.Match[str]) -> str:
    width = re.search(r"\|(\d+)(?:x\d+)?$", embed[2] or "")
    return f"![](<{embed[1]}>)" + (f"{{width={width[1]}}}" if width else "")


def _wikilink(term: Node, words: Words, kind: str) -> Node:
    """[[Wolf]] leads to that entry, if the book prints it. Any other stays a term of the index."""
    shown = term.text.rpartition("|")[2].strip()
    if linked := linked_entry(words, term.text, kind):
        address = f"#{entry_id(linked.character.rules.program.kind, linked.key)}"
        name = shown if "|" in term.text else shown.partition("#")[0].rpartition("/")[2]
        return Node("link", term.place, [text_node(name)], address=address, classes=["optional"])
    return text_node(shown, term.place) if "|" in term.text else term
