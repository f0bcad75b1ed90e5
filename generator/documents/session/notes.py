"""A session's notes composed as one chapter, in which the GM's own party and foes fight."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from generator.book.chapter_files import is_chapter_heading
from generator.book.composition import book_directives, compose_file
from generator.book.encounters import encounter_directive
from generator.book.entries import settle_entries
from generator.book.markup.book import Book
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.nodes import Node, text_node, walk
from generator.book.markup.parser import Parser
from generator.book.markup.writer import TemplatedNode, Writer
from generator.book.rolling.faults import settle_roll_tables
from generator.book.rolling.kinds import mark_kind_links
from generator.common.problems import Place, Problems
from generator.documents.job import Job
from generator.documents.session.citations import resolve_citing
from generator.game.fights.referee import cast_of, referee_of
from generator.game.model.game import Chapter, Manuscript, Member
from generator.game.model.session import Notes, Session
from generator.game.text.words import Words
from generator.typesetting.press import Press
from rules.errors import RuleError
from rules.kinds import CHARACTER


def compose_notes(job: Job, session: Session, party: Sequence[Member] | None) -> Book:
    """Without a `party`, the sample heroes fight."""
    press, notes = job.gm_press, session.notes
    nodes = _with_one_title(_parsed(notes, press), notes)
    directives = book_directives(_manuscript(job, session, party), job.secrets, nodes)
    directives["encounter"] = partial(encounter_directive, job.secrets, is_in_pack=True)
    for name in ("character", "use"):
        directives[name] = partial(_in_any_language, directives[name])
    composer = _NotesComposer(press, directives, notes)
    composer.words = _with_own_fighters(press.words, session.foes, party)
    compose_file(composer, Chapter(notes.name, notes.file, notes.text), nodes)
    book = composer.numbering.book
    _draw_task_boxes(book.chapters[0].nodes)
    settle_entries(book)
    mark_kind_links(book, press.words)
    resolve_citing(book, job)
    settle_roll_tables(book, press.words, None)
    return book


class _NotesComposer(Composer):
    def __init__(self, press: Press, directives: dict[str, Directive], notes: Notes) -> None:
        super().__init__(press, directives, for_gm=True)
        self._notes = notes

    def _image(self, node: Node) -> list[Node]:
        url = self._notes.pictures.get(node.address or "")
        if url and node.place.file == self._notes.file:
            return [replace(node, address=url)]
        return super()._image(node)


def _parsed(notes: Notes, press: Press) -> list[Node]:
    """Each node and each fault is placed at its line as the GM wrote it, before conversion."""

    def as_written(place: Place) -> Place:
        line = place.line and notes.origins[min(place.line, len(notes.origins)) - 1]
        return replace(place, line=line)

    found, nodes = Problems(), list[Node]()
    with found.collecting():
        nodes = Parser(press.words.ui("quotes"), found).blocks(notes.text, Place(notes.file, 1))
    press.problems.add(replace(each, place=as_written(each.place)) for each in found)
    for node in walk(nodes):
        node.place = as_written(node.place)
    return nodes


def _with_one_title(nodes: list[Node], notes: Notes) -> list[Node]:
    """A lone `#` heading at the top is the title. Several are scenes, under the file's name."""
    tops = [node for node in walk(nodes) if is_chapter_heading(node)]
    if tops and tops == nodes[:1]:
        title, *rest = nodes
    else:
        name = notes.title or notes.name.replace("_", " ")
        words = text_node(name[:1].upper() + name[1:])
        title, rest = Node("heading", Place(notes.file, 1), [words], level=1), nodes
        for heading in (node for node in walk(rest) if node.kind == "heading" and tops):
            heading.level += 1
    title.classes = [*title.classes, "plain"]
    return [title, *rest]


def _manuscript(job: Job, session: Session, party: Sequence[Member] | None) -> Manuscript:
    """The game's, with the GM's own characters for `::character`, `::characters` and `::foes`."""
    own = job.manuscript
    foes = [each for each in session.foes if each.character.rules.program.kind == CHARACTER]
    return replace(
        own,
        samples=own.samples if party is None else party,
        foes=[*own.foes, *foes],
        inherited_characters=own.cast,
    )


def _with_own_fighters(
    words: Words, foes: Sequence[Member], party: Sequence[Member] | None
) -> Words:
    """For encounters and references. The book's tables keep the heroes of their captions."""
    game = words.system
    if not game.spec.fight:
        return words
    cast = cast_of(game, words.language).with_foes(foes)
    rules, own = copy(game.rules), copy(words)
    rules.referee = referee_of(game).with_cast(cast if party is None else cast.with_party(party))
    own.system = replace(game, rules=rules)
    return own


def _in_any_language(directive: Directive, composer: Composer, node: Node, name: str) -> list[Node]:
    """The same notes are set in each of the game's languages."""
    with suppress(RuleError):
        cast = cast_of(composer.words.system, composer.words.language)
        roles = (role for role in (*cast.party, *cast.roles) if role.group.sort == CHARACTER)
        name = next((role.group.name for role in roles if name in role.spellings), name)
    return directive(composer, node, name)


class _Task(TemplatedNode):
    """An item of a list with a box to tick, in place of its bullet."""

    def html(self, writer: Writer, width: float) -> Markup:
        content = writer.blocks(self.children, width)
        return writer.element("li", self, content, f' class="{" ".join(self.classes)}"')


def _draw_task_boxes(nodes: list[Node]) -> None:
    for parent in [node for node in walk(nodes) if node.kind == "bullet_list"]:
        parent.children = [_as_task(item) for item in parent.children]


def _as_task(item: Node) -> Node:
    first = next((node for block in item.children[:1] for node in block.children), Node(""))
    found = first.kind == "text" and re.match(r"\[([ xX])\] +", first.text)
    if not found:
        return item
    first.text = first.text[found.end() :]
    classes = ["task", "done"] if found[1].strip() else ["task"]
    return _Task(item.kind, item.place, item.children, classes=classes, target=item.target)
