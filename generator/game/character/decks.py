"""A game's decks of cards, with those that it gets by default, and whom each one shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.game.character.selection import matching, sorted_by
from generator.game.model.game import Game, Member
from generator.game.model.layout import Deck, Handouts
from generator.game.text.references import Bindings, Computed, Reference, compute
from generator.game.text.words import Words
from rules.errors import DataPath, RuleError, unknown_name
from rules.kinds import CHARACTER
from rules.program import Program

CHARACTERS, FOES = "characters", "foes"


@dataclass(frozen=True)
class NamedDeck:
    """A deck without an `id` is one that layout.yaml does not declare."""

    deck: Deck
    id: str = ""

    @property
    def path(self) -> DataPath:
        return "handouts", "cards", self.id


def deck_kind(game: Game, deck: Deck) -> str:
    """The kind whose entries it shows, or ""."""
    sources = [deck.of, *(span.of for span in deck.each.values())]
    return next((each for each in sources if each and each in game.spec.kinds), "")


def is_in_handouts(game: Game, deck: Deck) -> bool:
    """Plain poker cards of a lookup are printed with the handouts, and all others apart."""
    return not (deck.of or deck_kind(game, deck) or deck.size or deck.back or deck.accent)


def is_of_the_party(game: Game, deck: Deck) -> bool:
    return not deck_kind(game, deck) and (deck.of or "").partition(".")[0] == CHARACTERS


def game_decks(game: Game) -> list[NamedDeck]:
    """The declared ones, then one for whatever has none. `cards: {}` asks for none at all."""
    handouts = game.layout.handouts or Handouts()
    decks = [NamedDeck(deck, id_) for id_, deck in handouts.cards.items()]
    if not decks and "cards" in handouts.model_fields_set:
        return []
    # What a character has is printed like the first deck of its kind.
    first = {deck_kind(game, each.deck) or each.deck.of: each for each in reversed(decks)}
    for source in dict.fromkeys([*game.spec.kinds, CHARACTERS]):
        if source not in first:
            decks.append(NamedDeck(Deck(of=source)))
    for field, kind in held_kinds(game.rules.program).items():
        if (source := f"{CHARACTERS}.{field}") not in first:
            model = first.get(kind, NamedDeck(Deck())).deck
            look = Deck(of=source, size=model.size, back=model.back, accent=model.accent)
            decks.append(NamedDeck(look))
    return [each for each in decks if each.deck.copies]


def held_kinds(program: Program) -> dict[str, str]:
    """The fields in which a character chooses entries, each with the kind of those."""
    return {id_: chosen[0][1] for id_ in program.fields if (chosen := [*choices(program, id_)])}


def choices(program: Program, field: str) -> Iterator[tuple[str, str]]:
    """Each column of a field that chooses an entry, with its kind. A lone choice has no name."""
    whole = program.fields[field]
    for name, column in (whole.rows or {"": whole}).items():
        if lookup := program.chosen_kind(column):
            yield name, lookup.name


def require_known_source(game: Game, deck: Deck) -> None:
    held = (f"{CHARACTERS}.{field}" for field in held_kinds(game.rules.program))
    known = [*game.spec.kinds, CHARACTERS, FOES, *held]
    if deck.of in game.spec.lookups:
        raise RuleError(f'"{deck.of}" is a lookup, not a kind.', f"Write each: {{row: {deck.of}}}.")
    if deck.of and deck.of not in known:
        raise unknown_name(f'There are no "{deck.of}" to make cards of.', deck.of, known)
    if deck.sort and not deck.of and not deck_kind(game, deck):
        raise RuleError("Only entries and characters can be sorted.", "Remove `sort`.")


def require_for_players(deck: Deck) -> None:
    if deck.gm:
        raise RuleError("The party's cards are for the players.", "Remove `gm: true`.")


def deck_entries(words: Words, deck: Deck, kind: str) -> list[Member]:
    """Those that the deck's `each` and `where` pick, in its order."""
    if not deck.each:
        members = matching(words, kind, deck.where or "")
    else:
        [span] = deck.each.values()
        keyed = {member.key: member for member in words.edition.entries[kind]}
        keys = words.system.rules.program.domain(span, ()).values
        members = picked(words, deck, [keyed[str(key)] for key in keys])
    return sorted_by(words.of_kind(kind), members, deck.sort)


def deck_characters(words: Words, deck: Deck, members: Sequence[Member]) -> list[Member]:
    return sorted_by(words.of_kind(CHARACTER), picked(words, deck, members), deck.sort)


def picked(words: Words, deck: Deck, members: Sequence[Member]) -> list[Member]:
    if not deck.where:
        return list(members)
    rules, where = words.system.rules, Reference(deck.where)
    return [each for each in members if compute(rules, where, bound(deck, each)).value]


def bound(deck: Deck, member: Member) -> Bindings:
    """What a deck's formulas see: the member's own values, and its key under the name in `each`."""
    program = member.character.rules.program
    names = {
        name: Computed(member.key, program.lookups[program.kind].key_type) for name in deck.each
    }
    return Bindings(names, member.character)
