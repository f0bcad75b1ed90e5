"""The lists that a book makes of itself and its game: rulings, glossary, index, tables."""

from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup

from generator.book.markup.book import sort_key
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.directives import DIRECTIVES, placement
from generator.book.markup.nodes import Node, directives
from generator.book.markup.writer import Extra, Writer
from generator.common.problems import Problems
from generator.game.text.words import Words
from rules.values import plain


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


def _marks(composer: Composer, node: Node, _: str) -> list[Node]:
    group, words = node.command[0], composer.words
    kind, spec = group[:-1], composer.press.game.spec
    entries = []
    for number, (id_, mark) in enumerate(getattr(spec, group).items(), 1):
        name = words.name(group, id_)
        target = composer.numbering.target(
            "ruling" if kind == "ruling" else "spot", f"{kind}-{id_}", node.place, name, str(number)
        )
        facts = {
            "target": target,
            "entry": f"{kind}-{id_}",
            "tag": words.mark_title(kind, id_),
            "open": composer.label_part("open", group, id_),
            "other": composer.label_part("other", group, id_),
            "switch": mark.switch,
        }
        text = composer.label_part("text", group, id_, inline=False)
        entries.append(Node("mark_entry", words.place(group, id_), text, facts=facts))
    return entries


def _write_mark(writer: Writer, node: Node, width: float) -> Markup:
    facts, switch = node.facts, node.facts["switch"]
    spots = writer.book.marks.get(facts["entry"], [])
    content = writer.press.render(
        "handbook/ruling.html",
        tag=facts["tag"],
        name=facts["target"].title,
        text=writer.blocks(node.children, width),
        left_open=writer.inline(facts["open"]),
        other=writer.inline(facts["other"]),
        switch=switch,
        switch_name=switch and writer.press.words.name("constants", switch),
        setting=switch and plain(writer.press.game.rules.constants[switch]),
        places=writer.places(spots) if spots else "",
        paged=writer.medium.paged,
    )
    return writer.element("div", node, content, ' class="entry whole"')


def _glossary(composer: Composer, _: Node, __: str) -> list[Node]:
    game, words = composer.press.game, composer.words
    others = [Words(game, e, Problems()) for e in game.editions.values() if e is not words.edition]
    entries = []
    for id_ in sorted(words.labels.glossary, key=lambda id_: sort_key(words.name("glossary", id_))):
        abroad = [(w.language, w.name("glossary", id_)) for w in others if w.label("glossary", id_)]
        meaning = composer.label_part("note", "glossary", id_)
        meaning = meaning or composer.label_part("text", "glossary", id_)
        place, name = words.place("glossary", id_), words.name("glossary", id_)
        entries.append(Node("term_entry", place, meaning, name, {"abroad": abroad}))
    return entries


def _write_term(writer: Writer, node: Node, _: float) -> Markup:
    content = writer.press.render(
        "handbook/term.html",
        term=node.text,
        abroad=node.facts["abroad"],
        meaning=writer.inline(node.children),
    )
    return writer.element("p", node, content, ' class="term"')


def _rows(composer: Composer, _: Node, name: str) -> list[Node]:
    lookup, words = composer.press.game.rules.program.named_lookup(name), composer.words
    entries = []
    for key in lookup.rows:
        path = ("lookups", name, plain(key))
        text, title = (
            composer.label_part("text", *path, inline=False),
            words.value(key, lookup.key_type),
        )
        facts = {"note": composer.label_part("note", *path)}
        entries.append(Node("row_entry", words.place(*path), text, title, facts))
    return entries


def _write_row(writer: Writer, node: Node, width: float) -> Markup:
    content = writer.press.render(
        "handbook/row.html",
        name=node.text,
        note=writer.inline(node.facts["note"]),
        text=writer.blocks(node.children, width),
    )
    return writer.element("div", node, content, ' class="entry"')


def _index(_: Composer, node: Node, __: str) -> list[Node]:
    return [Node("index", node.place, facts={"classes": ["wide"]})]


def _write_index(writer: Writer, node: Node, _: float) -> Markup:
    index = writer.book.index
    letters = [
        (letter.upper(), [(entry, writer.places(index[entry])) for entry in entries])
        for letter, entries in groupby(sorted(index, key=sort_key), _initial)
    ]
    content = writer.press.render("handbook/index.html", letters=letters)
    return writer.element("div", node, content, ' class="index"')


def _initial(entry: str) -> str:
    letter = sort_key(entry)[:1]
    return letter if letter.isalpha() else "0–9"


LISTINGS: dict[str, Directive] = {
    "rulings": _marks,
    "suggestions": _marks,
    "glossary": _glossary,
    "entries": _rows,
    "index": _index,
}
LISTING_WRITERS: dict[str, Extra] = {
    "mark_entry": _write_mark,
    "term_entry": _write_term,
    "row_entry": _write_row,
    "index": _write_index,
}
