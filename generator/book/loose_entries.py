"""Entries that are set outside the book, on cards and in the site's lists."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.book.composition import book_directives
from generator.book.listings import listings
from generator.book.markup.book import Book, BookChapter, Target, entry_id, slug
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.directives import DIRECTIVES
from generator.book.markup.nodes import Node
from generator.game.model.game import Manuscript
from generator.game.secrets import Secrets
from generator.game.text.words import Words


def entry_directives(
    manuscript: Callable[[], Manuscript], secrets: Secrets
) -> dict[str, Directive]:
    """Those that an entry's text may use. The manuscript is read only for one that needs it."""

    def with_manuscript(composer: Composer, node: Node, argument: str) -> list[Node]:
        return book_directives(manuscript(), secrets, [])[node.command[0]](composer, node, argument)

    names = book_directives(Manuscript(()), secrets, [])
    return {**dict.fromkeys(names, with_manuscript), **DIRECTIVES, **listings(secrets)}


def entry_targets(words: Words) -> dict[tuple[str, str], Target]:
    """By kind and key, with ids that are alike in all languages. A kind stands for a chapter."""
    targets, taken = {}, Book()
    for kind, members in words.edition.entries.items():
        chapter = BookChapter(kind, "")
        for member in members:
            id_ = taken.free_id(entry_id(kind, member.key))
            target = Target(id_, "entry", member.character.name, "", chapter)
            targets[kind, member.key] = taken.targets[id_] = target
    return targets


def with_entry_targets(book: Book, targets: Mapping[tuple[str, str], Target]) -> Book:
    """A copy in which a link can lead to any entry, whether or not a chapter prints it."""
    kept = {id_: each for id_, each in book.targets.items() if each.kind != "entry"}
    aliases: dict[str, Target] = {}
    for (kind, key), target in targets.items():
        for name in (key, target.title):
            aliases.setdefault(slug(name), target)
            aliases.setdefault(entry_id(kind, name), target)
    by_id = {target.id: target for target in targets.values()}
    return replace(book, targets=by_id | kept, aliases=book.aliases | aliases)
