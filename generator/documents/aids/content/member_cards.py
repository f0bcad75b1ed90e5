"""The card of an entry or a character: its stat block, its picture and its text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil

from markupsafe import Markup

from generator.book.encounters import encounter_line
from generator.book.long_texts import without_long_texts
from generator.book.loose_entries import entry_directives, entry_targets, with_entry_targets
from generator.book.markup.book import Book, Target
from generator.book.markup.links import every_node, resolve_links
from generator.book.markup.nodes import Node, plain_text, text_node
from generator.book.stat_blocks import ProfileEntry, Stat, stat_block
from generator.documents.aids.content.blocks import Blocks
from generator.documents.aids.content.card_pictures import card_picture, picture_content
from generator.documents.aids.content.cards import OWN_PICTURE, blank_card, filled_card, motto
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.content.simple_blocks import rows_in
from generator.documents.aids.layout.frames import CardBack, CardSpread
from generator.documents.aids.layout.pieces import (
    Body,
    Content,
    Piece,
    Setting,
    Stack,
    fixed_content,
)
from generator.documents.job import Job
from generator.game.character.decks import NamedDeck, bound
from generator.game.model.game import Member
from generator.game.text.signs import ANY_SIGN
from generator.typesetting.fonts import Fonts
from generator.typesetting.paper import POINTS_PER_MM
from generator.typesetting.press import Press
from rules.errors import RuleError

# A poker card's type, and what a point of it takes of a wider card's width.
_USUAL_SIZE, _LARGEST_SIZE, _WIDTH_A_POINT = 9.5, 12, 6.6 * POINTS_PER_MM
_STRETCH, _TEXT_PADDING = 0.25, 6
# As in the stylesheet: a stat's name in points, its value in ems, and the room around both.
_NAME_SIZE, _VALUE_SIZE, _STAT_PADDING = 7, 1.15, 7
_SIGN_WIDTH = 0.45  # ems
_ANY_WIDTH = 1e6
_MOST_CARDS = 10_000


class CardComposer(AidComposer):
    """For the players' cards or the GM's. `press` has the game as that reader may know it."""

    def __init__(self, job: Job, for_gm: bool = False, press: Press | None = None) -> None:
        super().__init__(press or (job.gm_press if for_gm else job.press), Book(), {})
        self.with_books(lambda: job.gm_book if for_gm else job.book, lambda: job.gm_book)
        self.for_gm, self.rules = for_gm, self.words.system.rules
        self._directives = entry_directives(lambda: job.manuscript, job.secrets)
        self._directives["encounter"] = encounter_line

    def linked(self, nodes: list[Node]) -> list[Node]:
        """A card cites no pages, so a link keeps only its words."""
        links = [node for node in every_node(nodes) if node.kind == "link"]
        if links:
            resolve_links(nodes, self._linked_book, self.words)
        for link in links:
            if isinstance(link.to, Target):
                if "{page}" in plain_text(link.children):
                    link.children = [text_node(link.to.title or self.words.ui("handbook"))]
                link.to = None
        return nodes

    @cached_property
    def _linked_book(self) -> Book:
        return with_entry_targets(self.readers_book(), entry_targets(self.words))


class MemberDeck:
    """Makes the cards of one deck. `name` stands on their backs and at their feet."""

    def __init__(self, composer: CardComposer, named: NamedDeck, name: str) -> None:
        self._composer, self._named = composer, named
        self._blank = blank = blank_card(composer.press, named, name, has_back=True)
        size = min(_LARGEST_SIZE, max(_USUAL_SIZE, round(2 * blank.size[0] / _WIDTH_A_POINT) / 2))
        blank.frame = replace(blank.frame, size=size, most_stretch=_STRETCH)
        blank.has_note_lines = True

    def cards(
        self, members: Sequence[Member], is_secret: Callable[[Member], bool] = lambda _: False
    ) -> Iterator[CardSpread]:
        """With all their copies. A secret member's card says that it is."""
        if len(members) * self._named.deck.copies > _MOST_CARDS:
            cause = f"This deck has more than {_MOST_CARDS:,} cards."
            raise RuleError(cause, "Narrow it with `where`.")
        for member in members:
            with self._composer.words.collecting(member.place):
                card = self.card(self.profile(member, is_secret(member)), member)
                yield from [card] * self._named.deck.copies

    def profile(self, member: Member, is_secret: bool = False) -> ProfileEntry:
        self._composer.begin_block()
        profile = stat_block(self._composer, member, is_secret=is_secret)
        assert isinstance(profile, ProfileEntry)
        return profile

    def card(self, profile: ProfileEntry, member: Member | None = None) -> CardSpread:
        """The deck's own blocks need the `member` that `profile` was made from."""
        composer, deck, place = self._composer, self._named.deck, profile.place
        blank = replace(self._blank, place=place)
        stack: list[Piece] = []
        if profile.subtitle:
            line = profile.subtitle[:1].upper() + profile.subtitle[1:]
            stack.append(Piece("subtitle", place, fixed_content(motto(line))))
        for image in profile.picture:
            picture = card_picture(composer.press, image.address or "", *blank.size)
            if deck.back == OWN_PICTURE:
                blank.back = CardBack(blank.caption, picture.url, is_own_picture=True)
            else:
                content = picture_content(picture, profile.text, blank.frame)
                stack.append(Piece("picture", place, content))
        values = self._values(profile, member)
        text = [Piece("text", place, self._text(profile))] if profile.children else []
        return filled_card(composer.press, blank, profile.text, [*stack, *values, *text])

    def _text(self, profile: ProfileEntry) -> Content:
        nodes = self._composer.linked(profile.children)

        def body(setting: Setting) -> Body:
            html = self._composer.writer(setting).blocks(nodes, setting.width)
            return Body(Markup('<div class="prose deck-text">{}</div>').format(html), rows_in(html))

        return Content(body, _TEXT_PADDING)

    def _values(self, profile: ProfileEntry, member: Member | None) -> Stack:
        composer, deck = self._composer, self._named.deck
        if member and deck.blocks is not None:
            bindings = replace(bound(deck, member), character=without_long_texts(member))
            return Blocks(composer).stack(deck.blocks, (*self._named.path, "blocks"), bindings)
        bare = replace(profile, text="", subtitle="", picture=[], children=[])

        def body(setting: Setting) -> Body:
            fonts = composer.press.fonts
            lines = [line for stats in profile.stats for line in _in_lines(fonts, stats, setting)]
            # The lines are made to fit already, so the stat block is to part none of them.
            return Body(replace(bare, stats=lines).html(composer.writer(setting), _ANY_WIDTH))

        return [Piece("stats", profile.place, Content(body))] if bare.stats or bare.details else []


def _in_lines(fonts: Fonts, stats: list[Stat], setting: Setting) -> list[list[Stat]]:
    """The fewest even lines that a card holds. Each stat is as wide as its longest word."""

    def width(stat: Stat) -> float:
        size = _VALUE_SIZE * setting.size
        values = (fonts.width(word, size, bold=True) for word in stat.value.split(" "))
        names = (fonts.width(word, _NAME_SIZE) for word in stat.name.split(" "))
        signs = _SIGN_WIDTH * size * len(re.findall(ANY_SIGN, stat.signs))
        return max(max(values) + signs, *names) + _STAT_PADDING

    for count in range(1, len(stats)):
        each = ceil(len(stats) / count)
        lines = [stats[start : start + each] for start in range(0, len(stats), each)]
        if all(sum(map(width, line)) <= setting.width for line in lines):
            return lines
    return [[stat] for stat in stats]
