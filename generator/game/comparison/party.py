"""What has changed in each character between two rosters of one game."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from generator.game.character.wording import row_line, row_texts, value_text
from generator.game.model.game import Member
from generator.game.secrets import Secrets, is_secret
from generator.game.text.gm_marks import first_mark
from generator.game.text.words import NO_BREAK, Words
from rules.characters import Character
from rules.tree import Row
from rules.values import Type, Value, plain

T = TypeVar("T")

_PHRASE_END = re.compile(r"\n|[;,.]\s|[;,.]$")
# In letters. A longer change of a text would not be read from a slip.
_LONGEST_CHANGE = 400


@dataclass(frozen=True)
class SheetChange:
    """`text` is such as "16 → 17". For a list, it is the items that were gained or lost."""

    name: str
    text: str
    verb: Literal["changed", "gained", "lost", "rewritten"] = "changed"


def paired(
    old: Iterable[T], new: Iterable[T], *keys: Callable[[T], Hashable]
) -> list[tuple[T | None, T | None]]:
    """The new ones in their order, each after its old self, and then the old ones that are gone.

    They are matched by each of `keys` in turn, and namesakes in their order.
    """
    waiting, later = dict(enumerate(old)), list(new)
    earlier: dict[int, T] = {}
    for key in keys:
        namesakes = defaultdict[Hashable, list[int]](list)
        for index, each in reversed(waiting.items()):
            namesakes[key(each)].append(index)
        for index, each in enumerate(later):
            if index not in earlier and (found := namesakes[key(each)]):
                earlier[index] = waiting.pop(found.pop())
    kept = [(earlier.get(index), each) for index, each in enumerate(later)]
    return [*kept, *((each, None) for each in waiting.values())]


def paired_members(
    old: Sequence[Member], new: Sequence[Member]
) -> list[tuple[Member | None, Member | None]]:
    """Without the GM's own. One that was the GM's until now is new to the players."""
    pairs = paired(old, new, lambda m: m.character.name, lambda m: _folded(m.character.name))
    known = ((None if was and was.gm else was, now) for was, now in pairs if not (now and now.gm))
    return [(was, now) for was, now in known if was or now]


class Comparison:
    """Of one character, for its player. `withheld` gets each field that has changed in secret."""

    def __init__(self, words: Words, secrets: Secrets, old: Character, new: Character) -> None:
        self._words, self._secrets, self._pair = words, secrets, (old, new)
        self._program = new.rules.program
        self.withheld: list[str] = []

    def changes(self, unprinted: Collection[str] = ()) -> list[SheetChange]:
        """Single values first, with those that follow from them, and then lists and long texts."""
        fields = self._program.fields
        long = [id_ for id_ in fields if fields[id_].type in ("rows", "list", "long_text")]
        single = [id_ for id_ in [*fields, *self._program.character.derived] if id_ not in long]
        found = []
        for id_ in (each for each in [*single, *long] if each not in ("name", *unprinted)):
            kind = fields[id_].type if id_ in long else "single"
            compare = {"rows": self._rows, "list": self._items, "long_text": self._text}
            found += list(compare.get(kind, self._single)(id_))
        return found

    def _single(self, id_: str) -> Iterator[SheetChange]:
        before, after = (each.value(id_) for each in self._pair)
        if before == after:
            return
        if any(self._is_hidden(each, self._program.value_type(id_)) for each in (before, after)):
            self.withheld.append(id_)
            return
        old, new = (value_text(self._words, each, id_) for each in self._pair)
        if old != new:
            yield SheetChange(self._name(id_), self._arrow(old, new))

    def _items(self, id_: str) -> Iterator[SheetChange]:
        old, new = (each.items(id_) for each in self._pair)
        if old != new and first_mark("\n".join([*old, *new])):
            self.withheld.append(id_)
        else:
            yield from self._gained_and_lost(id_, old, new)

    def _text(self, id_: str) -> Iterator[SheetChange]:
        """Phrase by phrase, since a long text is as often a list of gear as it is a story."""
        old, new = (plain(each.value(id_)) for each in self._pair)
        if old != new and first_mark(f"{old}\n{new}"):
            self.withheld.append(id_)
            return
        found = list(self._gained_and_lost(id_, _PHRASE_END.split(old), _PHRASE_END.split(new)))
        if sum(len(change.text) for change in found) > _LONGEST_CHANGE:
            found = [SheetChange(self._name(id_), "", "rewritten")]
        yield from found

    def _gained_and_lost(self, id_: str, old: list[str], new: list[str]) -> Iterator[SheetChange]:
        pairs = paired(filter(str.strip, old), filter(str.strip, new), _folded)
        if gained := [now.strip() for was, now in pairs if now and not was]:
            yield SheetChange(self._name(id_), "; ".join(gained), "gained")
        if lost := [was.strip() for was, now in pairs if was and not now]:
            yield SheetChange(self._name(id_), "; ".join(lost), "lost")

    def _rows(self, id_: str) -> Iterator[SheetChange]:
        field, key = self._program.fields[id_], self._naming_column(id_)
        written = [key, *(name for name in field.rows if name != key)]

        def values(row: Row) -> tuple[Value | None, ...]:
            return tuple(row[name] for name in written)

        every = [each.rows(id_) for each in self._pair]
        hidden = [Counter(values(r) for r in rows if self._is_hidden_row(id_, r)) for rows in every]
        if hidden[0] != hidden[1]:
            self.withheld.append(id_)
        old, new = ([r for r in rows if not self._is_hidden_row(id_, r)] for rows in every)
        lines: tuple[list[str], list[str]] = [], []
        for was, now in paired(old, new, values, lambda row: _folded(plain(row[key]))):
            if was is not None and now is not None:
                yield from self._row(id_, key, was, now)
            elif (row := now if was is None else was) is not None:
                texts = row_texts(self._words, id_, row, written)
                lines[was is None].append(row_line(texts.values()))
        yield from self._gained_and_lost(id_, *lines)

    def _row(self, id_: str, key: str, was: Row, now: Row) -> Iterator[SheetChange]:
        columns = [name for name in now if name != key and was[name] != now[name]]
        old, new = (row_texts(self._words, id_, row, [key, *columns]) for row in (was, now))
        parts = [
            f"{self._name(f'{id_}.{name}')}: {self._arrow(old.get(name), new.get(name))}"
            for name in columns
            if old.get(name) != new.get(name)
        ]
        if parts:
            yield SheetChange(new.get(key) or self._name(id_), "; ".join(parts))

    def _naming_column(self, id_: str) -> str:
        columns = self._program.fields[id_].rows
        worded = (name for name, column in columns.items() if column.type in ("text", "choice"))
        return "name" if "name" in columns else next(worded, next(iter(columns)))

    def _is_hidden_row(self, id_: str, row: Row) -> bool:
        return any(self._is_hidden(row[name], self._program.value_type(name, id_)) for name in row)

    def _is_hidden(self, value: Value | None, type_: Type) -> bool:
        if type_.lookup and is_secret(("lookups", type_.lookup, plain(value)), self._secrets):
            return True
        return isinstance(value, str) and bool(first_mark(value))

    def _name(self, id_: str) -> str:
        return self._words.name("fields", id_)

    def _arrow(self, old: str | None, new: str | None) -> str:
        blank = self._words.ui("slips_blank")
        return f"{old or blank}{NO_BREAK}→ {new or blank}"


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("ё", "е").split())
