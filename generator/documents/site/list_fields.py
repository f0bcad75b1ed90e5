"""What a kind's list can be sorted and filtered by, and each entry's values for that."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.game.character.selection import sort_key
from generator.game.character.wording import field_texts, row_texts
from generator.game.model.game import Member
from generator.game.text.alphabets import Alphabet
from generator.game.text.words import Words
from rules.values import plain

# Beyond these, numbers are filtered by a range, and only the commonest words are offered.
_MOST_NUMBERS, _MOST_WORDS = 10, 40
_LONGEST_CHOICE = 40  # letters


@dataclass(frozen=True)
class ListField:
    """One field or derived value of `members`, whose kind `words` are for."""

    words: Words
    id: str
    members: Sequence[Member]

    @property
    def name(self) -> str:
        return self.words.name("fields", self.id)

    @property
    def short(self) -> str:
        return self.words.short("fields", self.id)

    @cached_property
    def ranks(self) -> list[int | None]:
        """Each member's place in the order of this field, which equals share. A blank has none."""
        keys = [sort_key(self.words, member, self.id) for member in self.members]
        order = {key: n for n, key in enumerate(sorted(set(keys) - {None}))}
        return [order.get(key) for key in keys]

    @cached_property
    def numbers(self) -> list[float | None]:
        values = (None if self._is_list else m.character.value(self.id) for m in self.members)
        return [
            float(each) if isinstance(each, int | Fraction) and not isinstance(each, bool) else None
            for each in values
        ]

    @cached_property
    def items(self) -> list[dict[str, str]]:
        """Each member's texts, by what stands for them in an address."""
        return [self._items(member) for member in self.members]

    @cached_property
    def choices(self) -> dict[str, str]:
        """The values to offer as a filter, in their order. None, if a range or a search suits."""
        counts = Counter(key for items in self.items for key in items)
        texts = {key: text for items in self.items for key, text in items.items()}
        field = self.words.system.rules.program.fields.get(self.id)
        is_listed = self._is_list or (field is not None and field.type in ("choice", "boolean"))
        most = _MOST_NUMBERS if self.is_numeric else _MOST_WORDS
        is_repeated = len(counts) <= most and 2 * len(counts) <= counts.total()
        if not (is_listed or is_repeated) or all(n == len(self.members) for n in counts.values()):
            return {}
        offered = [k for k, _ in counts.most_common(most) if len(texts[k]) <= _LONGEST_CHOICE]
        if self._is_list:
            alphabet = Alphabet(self.words.language)
            offered.sort(key=lambda key: alphabet.sort_key(texts[key]))
        else:
            ranks = {k: r or 0 for own, r in zip(self.items, self.ranks, strict=True) for k in own}
            offered.sort(key=ranks.__getitem__)
        return {key: texts[key][:1].upper() + texts[key][1:] for key in offered}

    @cached_property
    def range(self) -> tuple[str, ...]:
        """The least and the greatest number, if the filter is a range."""
        known = sorted({each for each in self.numbers if each is not None})
        if self.choices or len(known) < 2 or self._is_chance:
            return ()
        mark = self.words.numbers.decimal_mark
        return tuple(f"{each:.10g}".replace(".", mark) for each in (known[0], known[-1]))

    @cached_property
    def is_numeric(self) -> bool:
        return any(each is not None for each in self.numbers)

    @cached_property
    def is_sortable(self) -> bool:
        return len(set(self.ranks)) > 1

    def values_of(self, index: int) -> list[object]:
        """As list.js reads them: a member's rank, and its number or its choices."""
        chosen = [key for key in self.items[index] if key in self.choices]
        return [self.ranks[index], self.numbers[index] if self.range else chosen]

    @property
    def _is_list(self) -> bool:
        field = self.words.system.rules.program.fields.get(self.id)
        return field is not None and field.type in ("list", "rows")

    @property
    def _is_chance(self) -> bool:
        """It is printed in per cent, so a typed range would not mean what it says."""
        return self.words.system.rules.program.value_type(self.id).kind in ("chance", "gap")

    def _items(self, member: Member) -> dict[str, str]:
        character, field = member.character, self.words.system.rules.program.fields.get(self.id)
        if field and field.rows:
            firsts = (
                row_texts(self.words, self.id, row, [*field.rows][:1])
                for row in character.rows(self.id)
            )
            return {text.casefold(): text for each in firsts for text in each.values()}
        texts = field_texts(self.words, character, self.id)
        if self._is_list or not texts:
            return {text.casefold(): text for text in texts}
        # An id or a number is alike in every language, so the language switch can keep it.
        value = character.value(self.id)
        is_text = field is not None and field.type == "text"
        return {texts[0].casefold() if is_text or value is None else plain(value): texts[0]}
