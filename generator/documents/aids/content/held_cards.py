"""The cards of what one character has: the spells known, or the gear carried."""

from collections.abc import Iterator
from dataclasses import replace

from generator.book.stat_blocks import ProfileEntry, Stat
from generator.documents.aids.content.member_cards import CardComposer, MemberDeck
from generator.documents.aids.layout.frames import CardSpread
from generator.game.character.decks import NamedDeck, choices
from generator.game.character.wording import row_texts
from generator.game.model.game import Member
from generator.game.text.references import Bindings, Reference, compute
from generator.game.text.words import Words
from rules.errors import RuleError
from rules.tree import Row


class HeldDeck:
    """For one field. `words` can name all that the party has, and `composer` knows no secret."""

    def __init__(self, composer: CardComposer, words: Words, named: NamedDeck, name: str) -> None:
        self._words, self._deck, self._name = words, named.deck, name
        self._field = str(named.deck.of).partition(".")[2]
        self._columns = words.system.rules.program.fields[self._field].rows
        self._choice, self._kind = next(choices(words.system.rules.program, self._field))
        entries = composer.words.edition.entries.get(self._kind, ())
        self._entries = {each.key: each for each in entries}
        self._maker = MemberDeck(composer, named, name)
        if named.deck.sort:
            raise RuleError("These cards keep the order of a character's rows.", "Remove `sort`.")

    def cards(self, holder: Member) -> Iterator[CardSpread]:
        character = holder.character
        rows = character.rows(self._field) if self._choice else [{"": character.value(self._field)}]
        for row in rows:
            if row[self._choice] is not None and self._is_picked(holder, row):
                card = self._card(holder, row)
                card.caption = f"{character.name} · {self._name}"
                yield from [card] * self._deck.copies

    def _is_picked(self, holder: Member, row: Row) -> bool:
        if not self._deck.where:
            return True
        bindings = Bindings(character=holder.character)
        if self._choice:
            bindings = replace(bindings, rows=self._field, row=row)
        return bool(compute(self._words.system.rules, Reference(self._deck.where), bindings).value)

    def _card(self, holder: Member, row: Row) -> CardSpread:
        """What is unlisted, or for the GM only, has just what the character's sheet says of it."""
        words, key = self._words, row[self._choice]
        if entry := self._entries.get(str(key)):
            profile = self._maker.profile(entry)
        else:
            name = words.value(key, words.system.rules.program.lookups[self._kind].key_type)
            profile = ProfileEntry(
                "profile", holder.place, text=name, subtitle="", stats=[], details=[]
            )
        stats = profile.stats.pop() if profile.stats else []
        for id_, text in row_texts(words, self._field, row, self._own(row, bool(entry))).items():
            label = words.short("fields", f"{self._field}.{id_}")
            if self._columns[id_].type in ("text", "long_text"):
                profile.details.append((label, text))
            else:
                stats.append(Stat(label, text))
        profile.stats += [stats] if stats else []
        return self._maker.card(profile, entry)

    def _own(self, row: Row, is_listed: bool) -> Iterator[str]:
        """The columns that say more than their default, and than the entry's stat block."""
        for id_, column in self._columns.items():
            is_told = id_ == self._choice or (is_listed and column.source == self._choice)
            if not is_told and row[id_] != column.default and row[id_] is not False:
                yield id_
