"""Ready-made characters in a book: their stat blocks, and references to their values."""

from collections.abc import Sequence
from dataclasses import replace

from generator.book.entries import entries_directive
from generator.book.entry_options import entry_options, split_kind
from generator.book.long_texts import without_long_texts
from generator.book.markup.composer import Composer, Directive
from generator.book.markup.nodes import Node
from generator.book.stat_blocks import stat_block
from generator.game.character.selection import named_entry
from generator.game.model.game import Manuscript, Member
from generator.game.secrets import Secrets
from rules.errors import unknown_name


def character_directives(manuscript: Manuscript, secrets: Secrets) -> dict[str, Directive]:
    cast = {member.character.name: member for member in manuscript.cast}

    def named(name: str) -> Member:
        if name not in cast:
            cause = f'There is no character "{name}" in roster.yaml or foes.yaml.'
            raise unknown_name(cause, name, cast)
        return cast[name]

    def use(composer: Composer, _: Node, name: str) -> list[Node]:
        if name not in cast and split_kind(name)[0] in composer.press.game.spec.kinds:
            character = without_long_texts(named_entry(composer.words, *entry_options(name)[:2]))
        else:
            character = named(name).character
        composer.bindings = replace(composer.bindings, character=character)
        return []

    def profiles(composer: Composer, members: Sequence[Member]) -> list[Node]:
        hidden = [each for each in members if ("characters", each.character.name) in secrets]
        shown = members if composer.for_gm else [each for each in members if each not in hidden]
        return [stat_block(composer, each, is_secret=each in hidden) for each in shown]

    def foes(composer: Composer, node: Node, _: str) -> list[Node]:
        if "foes" in composer.press.game.spec.kinds:
            return entries_directive(secrets, composer, node, "foes")
        return profiles(composer, manuscript.foes)

    return {
        "use": use,
        "character": lambda composer, _, name: profiles(composer, [named(name)]),
        "characters": lambda composer, _, __: profiles(composer, manuscript.samples),
        "foes": foes,
    }
