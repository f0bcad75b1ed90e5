"""The stat block of a character or an entry: in full, or as one line."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Literal

from markupsafe import Markup

from generator.book.long_texts import long_text
from generator.book.markup.composer import Composer
from generator.book.markup.nodes import BoxNode, Node, plain_text, text_node
from generator.book.markup.writer import TemplatedNode, Writer
from generator.game.character.profile import profile_layout
from generator.game.character.wording import field_texts, value_text
from generator.game.model.game import Member
from generator.game.model.layout import Profile
from generator.game.text.gm_marks import first_mark, idle_mark
from generator.game.text.signs import SUGGESTED, signs_for
from generator.game.text.words import NO_BREAK, Words
from generator.typesetting.fonts import Fonts
from generator.typesetting.images import picture_url
from generator.typesetting.signs import with_signs_raised
from rules.characters import Character
from rules.kinds import CHARACTER

_STAT_PADDING = 7  # points
_UNBROKEN = 700  # letters


@dataclass(frozen=True)
class Stat:
    name: str
    value: str
    signs: str = ""

    @property
    def is_suggested(self) -> bool:
        return SUGGESTED in self.signs


@dataclass(eq=False, kw_only=True)
class ProfileEntry(TemplatedNode):
    """Its `text` is the name, and its children are an entry's long texts."""

    subtitle: str
    stats: list[list[Stat]]
    details: list[tuple[str, str]]
    picture: Sequence[Node] = field(default_factory=list)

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
        written = writer.press.render(
            "handbook/profile.html",
            name=self.text,
            subtitle=self.subtitle,
            lines=self.lines(writer.press.fonts, width),
            details=self.details,
            has_suggested=any(stat.is_suggested for line in self.stats for stat in line),
        )
        head = with_signs_raised(written)
        if "compact" not in self.classes and not self.picture:
            return writer.element("div", self, head, ' class="profile whole"')
        # The picture and the texts are outside the template, so that an ejected one loses neither.
        picture = Markup('<p class="profile-picture">{}</p>').format(writer.inline(self.picture))
        content = Markup('<div class="profile-head">{}{}</div>{}').format(
            head, picture if self.picture else "", writer.blocks(self.children, width)
        )
        is_short = len(plain_text(self.children)) < _UNBROKEN
        classes = " ".join(["profile", *self.classes, *(["whole"] if is_short else [])])
        return writer.element("div", self, content, f' class="{classes}"')


def stat_block(
    composer: Composer,
    member: Member,
    form: Literal["full", "line"] = "full",
    is_secret: bool = False,
) -> Node:
    """For a member of any kind. A secret one says that it is."""
    character = member.character
    kind = character.rules.program.kind
    words, profile = composer.words.of_kind(kind), profile_layout(composer.press.game, kind)
    if form == "line":
        return _line(words, member, profile, is_secret)
    fields = character.rules.program.fields
    # A player's notes are plain text, and an author's are Markdown.
    long = [n for n in profile.details if n in fields and fields[n].type == "long_text"]
    long = long if kind != CHARACTER else []
    details = [
        (words.name("fields", id_), joined_texts(words, character, id_, profile))
        for id_ in profile.details
        if id_ not in long
    ]
    subtitle = (
        [joined_texts(words, character, profile.subtitle, profile)] if profile.subtitle else []
    )
    subtitle = list(filter(None, [*subtitle, words.ui("gm_only") if is_secret else ""]))
    texts = [character.name, *subtitle, *(text for _, text in details)]
    if not composer.for_gm and (mark := first_mark("\n".join(texts))):
        words.problems.add([idle_mark(member.place, mark, is_in_name=True)])
    stats = (_stats(words, character, line) for line in profile.stats)
    return ProfileEntry(
        "profile",
        member.place,
        [node for id_ in long for node in _titled(composer, member, id_, id_ == long[0])],
        character.name,
        classes=["compact"] if kind != CHARACTER else [],
        subtitle="; ".join(subtitle),
        stats=list(filter(None, stats)),
        details=[(name, text) for name, text in details if text],
        picture=_picture(composer, member),
    )


def joined_texts(words: Words, character: Character, id_: str, profile: Profile) -> str:
    """Single words, such as an entry's tags, are parted by commas."""
    texts = field_texts(words, character, id_, profile.columns.get(id_, ()))
    is_plain = character.rules.program.kind != CHARACTER and not any("," in t for t in texts)
    return (", " if is_plain else "; ").join(texts)


def _titled(composer: Composer, member: Member, id_: str, is_first: bool) -> list[Node]:
    """A long text after its name, which the main text does without."""
    nodes = long_text(composer, member, id_)
    if not nodes or id_ == "text" or (is_first and id_ == "description"):
        return nodes
    words = composer.words.of_kind(member.character.rules.program.kind)
    title = [Node("strong", children=[text_node(f"{words.name('fields', id_)}.")]), text_node(" ")]
    if isinstance(nodes[0], BoxNode) and words.system.rules.program.fields[id_].gm:
        return [replace(nodes[0], title=[text_node(words.name("fields", id_))])]
    if nodes[0].kind != "paragraph":
        return [Node("paragraph", member.place, title), *nodes]
    return [replace(nodes[0], children=[*title, *nodes[0].children]), *nodes[1:]]


def _picture(composer: Composer, member: Member) -> list[Node]:
    if picture := member.picture:
        with composer.words.collecting(picture.place):
            address = picture_url(composer.press.game.files, picture)
            return [
                Node("image", picture.place, [text_node(member.character.name)], address=address)
            ]
    return []


def _line(words: Words, member: Member, profile: Profile, is_secret: bool) -> Node:
    character, values = member.character, []
    for id_ in profile.line:
        if text := joined_texts(words, character, id_, profile):
            label = "" if id_ == profile.subtitle else words.short("fields", id_) + NO_BREAK
            values.append(label + text + _signs(character, id_))
    if is_secret:
        values.append(words.ui("gm_only"))
    name = Node("strong", member.place, [text_node(character.name)])
    rest = text_node(" " + f"{NO_BREAK}· ".join(values))
    return Node("paragraph", member.place, [name, rest], classes=["stat-line"])


def _stats(words: Words, character: Character, ids: Sequence[str]) -> list[Stat]:
    return [_stat(words, character, id_) for id_ in ids if character.value(id_) is not None]


def _stat(words: Words, character: Character, id_: str) -> Stat:
    name, value = words.short("fields", id_), value_text(words, character, id_)
    return Stat(name, value, _signs(character, id_))


def _signs(character: Character, id_: str) -> str:
    rules = character.rules
    formula = rules.program.character.derived.get(id_)
    if not formula or id_ in character.overrides:
        return ""
    # What a player chose is theirs, even where the way to choose it is only suggested.
    computed = [use for use in formula.uses if use.group != "fields"]
    return signs_for(rules, computed, [rules.program.own_id("derived", id_)])
