"""The lists that a book makes of itself and its game: rulings, glossary, index, tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from markupsafe import Markup

from generator.book.entries import entries_directive, entry_directive
from generator.book.entry_options import split_kind
from generator.book.markup.book import TargetKind
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.directives import DIRECTIVES, placement
from generator.book.markup.nodes import Node, directives
from generator.book.markup.writer import TemplatedNode, Writer
from generator.common.problems import Problems
from generator.game.secrets import Secrets
from generator.game.text.alphabets import Alphabet
from generator.game.text.signs import JOINER, SUGGESTED
from generator.game.text.words import Words
from rules.errors import unknown_name
from rules.values import plain


@dataclass(eq=False, kw_only=True)
class MarkEntry(TemplatedNode):
    """A ruling or a suggestion in its list. `key` is its key in `Book.marks`."""

    key: str
    tag: str
    left_open: list[Node]
    other: list[Node]
    switch: str | None

    def asides(self) -> Sequence[Node]:
        return [*self.left_open, *self.other]

    def html(self, writer: Writer, width: float) -> Markup:
        spots, switch = writer.book.marks.get(self.key), self.switch
        content = writer.press.render(
            "handbook/ruling.html",
            tag=self.tag,
            name=self.text,
            text=writer.blocks(self.children, width),
            left_open=writer.inline(self.left_open),
            other=writer.inline(self.other),
            switch=switch,
            switch_name=switch and writer.press.words.name("constants", switch),
            setting=switch and plain(writer.press.game.rules.constants[switch]),
            places=writer.places(spots) if spots else "",
            paged=writer.medium.paged,
        )
        return writer.element("div", self, content, ' class="entry whole"')


@dataclass(eq=False, kw_only=True)
class TermEntry(TemplatedNode):
    """`abroad` has each other language of the game, with the term in it. `key` is its id."""

    key: str
    abroad: list[tuple[str, str]]

    def html(self, writer: Writer, width: float) -> Markup:
        meaning = writer.inline(self.children)
        content = writer.press.render(
            "handbook/term.html", term=self.text, abroad=self.abroad, meaning=meaning
        )
        return writer.element("p", self, content, ' class="term"')


@dataclass(eq=False, kw_only=True)
class RowEntry(TemplatedNode):
    """`key` names the lookup and its row."""

    key: str
    note: list[Node]

    def asides(self) -> Sequence[Node]:
        return self.note

    def html(self, writer: Writer, width: float) -> Markup:
        note, text = writer.inline(self.note), writer.blocks(self.children, width)
        content = writer.press.render("handbook/row.html", name=self.text, note=note, text=text)
        return writer.element("div", self, content, ' class="entry"')


class BookIndex(TemplatedNode):
    def html(self, writer: Writer, width: float) -> Markup:
        index, alphabet = writer.book.index, Alphabet(writer.press.language)
        letters = [
            (letter or "0–9", [(entry, writer.places(index[entry])) for entry in entries])
            for letter, entries in groupby(sorted(index, key=alphabet.sort_key), alphabet.initial)
        ]
        content = writer.press.render("handbook/index.html", letters=letters)
        return writer.element("div", self, content, ' class="index"')


def remaining_tables(manuscript: Iterable[Node]) -> Directive:
    """The `::tables` directive for a book that places some of its tables elsewhere."""
    placed = [placement(argument) for name, argument in directives(manuscript) if name == "table"]
    whole = {id_ for id_, choices, _ in placed if not choices}

    def directive(composer: Composer, node: Node, _: str) -> list[Node]:
        game = composer.press.game
        views = game.layout.tables.items()
        shown = whole | {view.table for id_, view in views if id_ in whole and not view.show}
        figures, line = [], Node("directive", node.place, text="table")
        for id_ in game.spec.tables:
            if id_ not in shown:
                with composer.words.collecting(node.place):
                    figures += DIRECTIVES["table"](composer, line, id_)
        return figures

    return directive


def _marks(secrets: Secrets, composer: Composer, node: Node, _: str) -> list[Node]:
    group, words = node.command[0], composer.words
    kind, spec = group[:-1], composer.press.game.spec
    entries: list[Node] = []
    for number, (id_, mark) in enumerate(getattr(spec, group).items(), 1):
        if (group, id_) in secrets and not composer.for_gm:
            continue
        name, key = words.name(group, id_), f"{kind}-{id_}"
        target_kind: TargetKind = "ruling" if kind == "ruling" else "spot"
        entry = MarkEntry(
            "mark_entry",
            words.place(group, id_),
            text=name,
            target=composer.numbering.target(target_kind, key, node.place, name, str(number)),
            key=key,
            tag=words.mark_title(kind, id_) if kind == "ruling" else SUGGESTED.lstrip(JOINER),
            left_open=composer.label_part("open", group, id_),
            other=composer.label_part("other", group, id_),
            switch=mark.switch,
        )
        entry.children = composer.label_part("text", group, id_, inline=False)
        entries.append(entry)
    return entries


def _glossary(composer: Composer, _: Node, __: str) -> list[Node]:
    game, words = composer.press.game, composer.words
    others = [Words(game, e, Problems()) for e in game.editions.values() if e is not words.edition]
    entries: list[Node] = []
    sort_key = Alphabet(words.language).sort_key
    for id_ in sorted(words.labels.glossary, key=lambda id_: sort_key(words.name("glossary", id_))):
        abroad = [(w.language, w.name("glossary", id_)) for w in others if w.label("glossary", id_)]
        meaning = composer.label_part("note", "glossary", id_)
        meaning = meaning or composer.label_part("text", "glossary", id_)
        place, name = words.place("glossary", id_), words.name("glossary", id_)
        entries.append(TermEntry("term_entry", place, meaning, name, key=id_, abroad=abroad))
    return entries


def _rows(secrets: Secrets, composer: Composer, node: Node, name: str) -> list[Node]:
    if split_kind(name)[0] in composer.press.game.spec.kinds:
        return entries_directive(secrets, composer, node, name)
    program, words = composer.press.game.rules.program, composer.words
    if program.spec.kinds and name not in program.lookups:
        first = split_kind(name)[0]
        raise unknown_name(f'There is no kind "{first}".', first, program.lookups)
    lookup = program.named_lookup(name)
    entries: list[Node] = []
    for key in lookup.rows:
        path = ("lookups", name, plain(key))
        text = composer.label_part("text", *path, inline=False)
        title, note = words.value(key, lookup.key_type), composer.label_part("note", *path)
        place, row = words.place(*path), f"{name} {plain(key)}"
        entries.append(RowEntry("row_entry", place, text, title, key=row, note=note))
    return entries


def _index(_: Composer, node: Node, __: str) -> list[Node]:
    return [BookIndex("index", node.place, classes=["wide"])]


def listings(secrets: Secrets) -> dict[str, Directive]:
    return {
        "rulings": partial(_marks, secrets),
        "suggestions": partial(_marks, secrets),
        "glossary": _glossary,
        "entries": partial(_rows, secrets),
        "entry": partial(entry_directive, secrets),
        "index": _index,
    }
