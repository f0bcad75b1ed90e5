"""A game's generators, joined with one language's roll tables and labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from generator.book.markup.book import Book
from generator.book.rolling.finding import named_table
from generator.book.rolling.shelf import Shelf, TableReading
from generator.common.problems import Problems
from generator.game.model.game import Game
from generator.game.text.words import Words
from generator.typesetting.press import Press
from rules.chance import random_numbers
from rules.characters import Character
from rules.engine import Rules
from rules.errors import InvalidRules, unknown_name
from rules.generators.compiling import compile_generator
from rules.generators.plan import GeneratorPlan
from rules.generators.running import generated
from rules.kinds import CHARACTER
from rules.random_tables import RandomTable
from rules.values import Scalar, Type

# A build rolls so many, to find the faults that show only then.
_TRIALS = 10


@dataclass(frozen=True)
class BookGenerator:
    plan: GeneratorPlan
    rules: Rules
    tables: Sequence[RandomTable]

    def roll(self, count: int, seed: int) -> Iterator[Character]:
        return islice(generated(self.plan, self.rules, self.tables, random_numbers(seed)), count)


class _Rulebook:
    def __init__(self, book: Book, words: Words) -> None:
        self._shelf, self._words = Shelf(book, words, for_fields=True), words

    @property
    def tables(self) -> Sequence[RandomTable]:
        return self._shelf.tables

    def table_places(self, name: str, by_column: bool, keeps_dice: bool) -> list[int]:
        table = named_table(self._shelf.written, name)
        columns: Sequence[int | None] = list(self._shelf.columns(table)) if by_column else [None]
        readings = (TableReading(table, column, keeps_dice=keeps_dice) for column in columns)
        return [self._shelf.place_of(reading) for reading in readings]

    def spellings(self, value: Scalar, type_: Type) -> Sequence[str]:
        path = self._words.id_path(value, type_) if isinstance(value, str) else None
        label = self._words.label(*path) if path else None
        others = [label.short, *label.also] if label else []
        return [self._words.value(value, type_), *filter(None, others)]


def book_generator(press: Press, book: Book, kind: str) -> BookGenerator:
    """A character's is to be made from the players' press and book."""
    game, path = press.game, ("generators", kind)
    if kind not in game.spec.generators:
        fix = "" if game.spec.generators else "Add `generators` to its system.yaml."
        raise unknown_name(
            f'This game has no generator for "{kind}".', kind, game.spec.generators, fix
        )
    if kind not in (kinds := [CHARACTER, *game.spec.kinds]):
        raise unknown_name(f'There is no kind "{kind}".', kind, kinds).at(path)
    words = press.words.of_kind(kind)
    rules, rulebook = words.system.rules, _Rulebook(book, press.words)
    unnamed = words.ui("builder_character") if kind == CHARACTER else words.name("kinds", kind)
    try:
        plan = compile_generator(rules, game.spec.generators[kind], path, rulebook, unnamed)
    except InvalidRules as raised:
        if kind != CHARACTER or not book.has_secrets:
            raise
        hint = "Players roll characters, so nothing that is for the GM only can be used."
        faults = (replace(e, fix=f"{e.fix} {hint}") if e.unknown else e for e in raised.errors)
        raise InvalidRules(faults) from None
    return BookGenerator(plan, rules, rulebook.tables)


def tried_generator(press: Press, book: Book, kind: str) -> BookGenerator | None:
    """None if the game has none for that kind, or one with a fault, which is then reported."""
    game, found = press.game, Problems()
    if kind not in game.spec.generators:
        return None
    with found.collecting(game.places.at("generators", kind), game.places):
        generator = book_generator(press, book, kind)
        list(generator.roll(_TRIALS, seed=0))
        return generator
    _report(game, kind, found, press.problems)
    return None


def check_generators(players: tuple[Press, Book], gm: tuple[Press, Book]) -> None:
    for kind in gm[0].game.spec.generators:
        tried_generator(*(players if kind == CHARACTER else gm), kind)


def _report(game: Game, kind: str, found: Problems, problems: Problems) -> None:
    """Changed rules may no longer suit a generator, and their books are printed all the same."""
    for fault in found:
        if game.overrides or game.files.is_inherited(fault.place, "system.yaml"):
            cause = f"The generator does not suit the changed rules, and is left out. {fault.cause}"
            fix = f"A house rule can change its steps under `generators.{kind}`, or set it to null."
            problems.notice(fault.place, cause, fix)
        else:
            problems.add([fault])
