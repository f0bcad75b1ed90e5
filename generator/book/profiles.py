"""Ready-made characters in a book: their profiles, and references to their values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from markupsafe import Markup

from generator.book.markup.composer import Composer, Directive
from generator.book.markup.nodes import Node
from generator.book.markup.writer import TemplatedNode, Writer
from generator.game.character.profile import profile_layout
from generator.game.character.wording import field_texts, value_text
from generator.game.model.game import Manuscript, Member
from generator.game.secrets import Secrets
from generator.game.text.gm_marks import first_mark, idle_mark
from generator.game.text.words import Words
from generator.typesetting.fonts import Fonts
from rules.characters import Character
from rules.errors import unknown_name
from rules.ids import RuleId

_STAT_PADDING = 7  # points


@dataclass(frozen=True)
class Stat:
    name: str
    value: str
    is_suggested: bool


@dataclass(eq=False, kw_only=True)
class ProfileEntry(TemplatedNode):
    subtitle: str
    stats: list[list[Stat]]
    details: list[tuple[str, str]]

    def lines(self, fonts: Fonts, width: float) -> list[list[Stat]]:
        """Its stats, with each line that is too long for `width` split evenly."""
        lines = []
        for stats in self.stats:
            words = [word for stat in stats for word in (*stat.name.split(), *stat.value.split())]
            widest = max((fonts.width(word, 8) for word in words), default=0) + _STAT_PADDING
            most = max(1, int(width // max(widest, 26)))
            each = ceil(len(stats) / ceil(len(stats) / most))
            lines += [stats[start : start + each] for start in range(0, len(stats), each)]
        return lines

    def html(self, writer: Writer, width: float) -> Markup:
        content = writer.press.render(
            "handbook/profile.html",
            name=self.text,
            subtitle=self.subtitle,
            lines=self.lines(writer.press.fonts, width),
            details=self.details,
            has_suggested=any(stat.is_suggested for line in self.stats for stat in line),
        )
        return writer.element("div", self, content, ' class="profile whole"')


def character_directives(manuscript: Manuscript, secrets: Secrets) -> dict[str, Directive]:
    cast = {member.character.name: member for member in manuscript.cast}

    def named(name: str) -> Member:
        if name not in cast:
            cause = f'There is no character "{name}" in roster.yaml or foes.yaml.'
            raise unknown_name(cause, name, cast)
        return cast[name]

    def use(composer: Composer, _: Node, name: str) -> list[Node]:
        composer.bindings = replace(composer.bindings, character=named(name).character)
        return []

    def profiles(composer: Composer, members: Sequence[Member]) -> list[Node]:
        hidden = [each for each in members if ("characters", each.character.name) in secrets]
        shown = members if composer.for_gm else [each for each in members if each not in hidden]
        return [_profile(composer, each, each in hidden) for each in shown]

    return {
        "use": use,
        "character": lambda composer, _, name: profiles(composer, [named(name)]),
        "characters": lambda composer, _, __: profiles(composer, manuscript.samples),
        "foes": lambda composer, _, __: profiles(composer, manuscript.foes),
    }


def _profile(composer: Composer, member: Member, is_secret: bool) -> Node:
    words, profile = composer.words, profile_layout(composer.press.game)
    character = member.character
    stats = [
        [_stat(words, character, id_) for id_ in line if character.value(id_) is not None]
        for line in profile.stats
    ]
    details = [
        (
            words.name("fields", id_),
            "; ".join(field_texts(words, character, id_, profile.columns.get(id_, ()))),
        )
        for id_ in profile.details
    ]
    subtitle = field_texts(words, character, profile.subtitle) if profile.subtitle else []
    if is_secret:
        subtitle = [*subtitle, words.ui("gm_only")]
    texts = [character.name, *subtitle, *(text for _, text in details)]
    if not composer.for_gm and (mark := first_mark("\n".join(texts))):
        words.problems.add([idle_mark(member.place, mark, is_in_name=True)])
    return ProfileEntry(
        "profile",
        member.place,
        text=character.name,
        subtitle="; ".join(subtitle),
        stats=list(filter(None, stats)),
        details=[(name, text) for name, text in details if text],
    )


def _stat(words: Words, character: Character, id_: str) -> Stat:
    rules = character.rules
    formula = rules.program.character.derived.get(id_)
    is_suggested = False
    if formula and id_ not in character.overrides:
        # What a player chose is theirs, even where the way to choose it is only suggested.
        computed = [use for use in formula.uses if use.group != "fields"]
        is_suggested = bool(rules.suggestions_behind([RuleId("derived", id_), *computed]))
    return Stat(words.short("fields", id_), value_text(words, character, id_), is_suggested)
