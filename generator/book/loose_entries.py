"""Entries that are set outside the book, on cards and in the site's lists."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.book.listings import listings
from generator.book.markup.book import Book, BookChapter, Target, entry_id, slug
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.directives import DIRECTIVES
from generator.book.markup.nodes import Node
from generator.book.profiles import character_directives
from generator.game.model.game import Manuscript
from generator.game.secrets import Secrets
from generator.game.text.words import Words


def entry_directives(
    manuscript: Callable[[], Manuscript], secrets: Secrets
) -> dict[str, Directive]:
    """Those that an entry's text may use. The manuscript is read only if one names a character."""

    def of_characters(composer: Composer, node: Node, argument: str) -> list[Node]:
        directive = character_directives(manuscript(), secrets)[node.command[0]]
        return directive(composer, node, argument)

    names = character_directives(Manuscript(()), secrets)
    return {**DIRECTIVES, **listings(secrets), **dict.fromkeys(names, of_characters)}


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
