"""A manuscript to a book, for players or for the GM."""

from dataclasses import replace
from functools import partial

from generator.book.changes import changes_directive, with_changes_page
from generator.book.chapter_art import add_opening_drop_cap, place_art
from generator.book.chapter_files import boxed_notes, chapters, parsed_files
from generator.book.encounters import encounter_directive
from generator.book.entries import settle_entries
from generator.book.listings import listings, remaining_tables
from generator.book.markup.book import Book, BookChapter
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.directives import DIRECTIVES
from generator.book.markup.links import resolve_links
from generator.book.markup.nodes import Node, plain_text, text_node, walk
from generator.book.players_view import find_secrets, players_press
from generator.book.profiles import character_directives
from generator.book.rolling.faults import settle_roll_tables
from generator.book.rolling.kinds import mark_kind_links
from generator.game.fights.referee import blank_fights
from generator.game.model.game import Chapter, Manuscript
from generator.game.secrets import Secrets
from generator.game.text.references import UNBOUND
from generator.typesetting.press import Press


def compose_book(
    press: Press, manuscript: Manuscript, for_gm: bool = False, secrets: Secrets | None = None
) -> Book:
    """`press` has the whole game, and hears of faults. `secrets` are by default this language's."""
    if secrets is None:
        secrets = find_secrets(press.game, [manuscript], press.problems)
    unheard = Press(press.game, press.language, press.options)
    gm_book = None if for_gm else partial(compose_book, unheard, manuscript, True, secrets)
    press = press if for_gm else players_press(press, secrets)
    # A game with no chapters still gets a book of its tables.
    tables = Chapter("tables.md", "", f"# {press.words.ui('tables')} {{.plain}}\n\n::tables\n")
    sources = manuscript.chapters or [tables]
    files = parsed_files(sources, press.words.ui("quotes"), press.problems)
    directives = book_directives(manuscript, secrets, [n for _, nodes in files for n in nodes])
    composer = Composer(press, directives, for_gm)
    for chapter, nodes in with_changes_page(press, files) if manuscript.parent else files:
        compose_file(composer, chapter, nodes if for_gm else _without_secret_citations(nodes))
    book = composer.numbering.book
    book.chapters.sort(key=lambda chapter: not chapter.is_front_matter)
    book.has_secrets |= bool(secrets)
    settle_entries(book)
    press.problems.add(blank_fights(press.game))
    mark_kind_links(book, press.words)
    resolve_links(
        [n for each in book.chapters for n in (each.heading, *each.nodes)], book, press.words
    )
    settle_roll_tables(book, press.words, gm_book)
    return book


def book_directives(
    manuscript: Manuscript, secrets: Secrets, nodes: list[Node]
) -> dict[str, Directive]:
    """All that a chapter may use. `nodes` are the whole text that is being composed."""
    return {
        **DIRECTIVES,
        **listings(secrets),
        **character_directives(manuscript, secrets),
        "encounter": partial(encounter_directive, secrets),
        "tables": remaining_tables(nodes),
        "changes": changes_directive(manuscript, secrets),
    }


def _without_secret_citations(nodes: list[Node]) -> list[Node]:
    secret = boxed_notes(nodes)
    for node in walk(nodes) if secret else ():
        if node.kind == "footnote_ref" and node.label in secret:
            node.kind, node.text = "text", ""
    return nodes


def compose_file(composer: Composer, file: Chapter, nodes: list[Node]) -> None:
    notes = _notes(nodes)
    cited = {node.label for node in walk(nodes) if node.kind == "footnote_ref"}
    composer.bindings = UNBOUND
    for number, (heading, *body) in enumerate(chapters(composer.visible(nodes))):
        composer.footnote_numbers, composer.uncited_footnotes = {}, notes.keys() - cited
        chapter = composer.numbering.open_chapter(_title(composer, heading), file.path, number == 0)
        chapter.nodes = composer.compose(body)
        place_art(composer, chapter)
        _mark_lead(chapter.art_and_text()[1])
        add_opening_drop_cap(composer, chapter)
        chapter.nodes += _footnotes(composer, notes)


def _title(composer: Composer, heading: Node) -> Node:
    """A page before the contents needs no words in its heading, but the site's menu does."""
    title = replace(heading, children=composer.compose(heading.children))
    title.html_classes = composer.own_classes.checked(heading, "chapter")
    role = BookChapter("", "", heading=title).role
    is_empty = not plain_text([title]).strip() and all(n.kind == "text" for n in title.children)
    if is_empty and role == "title-page":
        title.children = [text_node(composer.words.title, title.place)]
    elif is_empty and role in ("copyright", "dedication"):
        title.children = [text_node(composer.words.ui(role), title.place)]
        title.classes = [*title.classes, "untitled"]
    return title


def _notes(nodes: list[Node]) -> dict[str, Node]:
    """A file's footnotes by label. A label that is used again starts anew from there."""
    marks = [node for node in walk(nodes) if node.kind in ("footnote_ref", "footnote_reference")]
    notes: dict[str, Node] = {}
    latest: dict[str, str] = {}
    waiting: dict[str, list[Node]] = {}
    for node in marks:
        label = node.label
        if node.kind == "footnote_ref":
            node.label = latest.get(label, label)
            waiting.setdefault(label, []).append(node)
            continue
        latest[label] = f"{label} {len(notes)}" if label in notes else label
        for each in [node, *waiting.pop(label, [])]:
            each.label = latest[label]
        notes[latest[label]] = node
    return notes


def _mark_lead(nodes: list[Node]) -> None:
    first = nodes[0] if nodes and nodes[0].kind == "paragraph" else Node("")
    parts = [child for child in first.children if child.text or child.children]
    if [part.kind for part in parts] == ["em"]:
        first.classes = [*first.classes, "lead", "wide"]


def _footnotes(composer: Composer, notes: dict[str, Node]) -> list[Node]:
    items: list[Node] = []
    # A note may cite another, which lengthens the list.
    while len(items) < len(composer.footnote_numbers):
        note = notes.get(list(composer.footnote_numbers)[len(items)], Node(""))
        items.append(Node("list_item", note.place, composer.compose(note.children)))
    return [Node("hr"), Node("ordered_list", items[0].place, items)] if items else []
