"""cards.pdf and cards-gm.pdf, and the party's cards: all in one file, and each player's own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.common.problems import NOWHERE, Problems
from generator.documents.aids.card_printing import print_cards
from generator.documents.aids.content.cards import deck_cards, secret_rows
from generator.documents.aids.content.held_cards import HeldDeck
from generator.documents.aids.content.member_cards import CardComposer, MemberDeck
from generator.documents.aids.layout.card_fitting import fit_cards
from generator.documents.aids.layout.frames import CardSpread
from generator.documents.aids.layout.heights import Measurer
from generator.documents.job import Job
from generator.documents.sheets.file_names import file_names
from generator.game.character import decks
from generator.game.character.decks import CHARACTERS, NamedDeck
from generator.game.character.wording import character_lines
from generator.game.model.game import Member
from generator.game.model.layout import Deck
from generator.game.secrets import GamePart, is_secret
from generator.game.text.gm_marks import first_mark
from generator.game.text.words import Words
from generator.typesetting.press import Output
from rules.kinds import CHARACTER

# A larger roster is a convention's or a town's, and gets only the decks that layout.yaml declares.
_LARGEST_PARTY = 50


def cards(job: Job) -> Iterator[Output]:
    game = job.gm_press.game
    own = [
        each
        for each in decks.game_decks(game)
        if not decks.is_in_handouts(game, each.deck) and not decks.is_of_the_party(game, each.deck)
    ]
    for name, title, for_gm in (("cards", "cards", False), ("cards-gm", "gm_cards", True)):
        composer, found = CardComposer(job, for_gm), list[list[CardSpread]]()
        for named in own:
            with composer.words.collecting(game.layout_places.at(*named.path)):
                found.append(list(_cards_of(job, composer, named)))
        yield from print_cards(composer.press, f"{name}.pdf", composer.words.ui(title), found)


def member_cards(
    job: Job, members: Iterable[Member], for_gm: bool = False, deck: Deck | None = None
) -> list[CardSpread]:
    """For `print_cards`: those of any entries and characters, in their order.

    Each looks like the first deck of its kind, unless `deck` is given.
    """
    composer, game = CardComposer(job, for_gm), job.gm_press.game
    designs = {
        decks.deck_kind(game, each.deck) or each.deck.of: each
        for each in reversed(decks.game_decks(game))
    }
    makers: dict[str, MemberDeck] = {}
    found: list[CardSpread] = []
    for member in members:
        if (kind := member.character.rules.program.kind) not in makers:
            source = CHARACTERS if kind == CHARACTER else kind
            named = designs.get(source, NamedDeck(Deck(of=source)))
            design = (deck or named.deck).model_copy(update={"copies": 1})
            name = _deck_name(composer.words, named, kind)
            makers[kind] = MemberDeck(composer, replace(named, deck=design), name)
        found += makers[kind].cards([member])
    return found


def party_cards(job: Job) -> Iterator[Output]:
    """Of the roster; or in a game with kinds or with such a deck, of the sample characters."""
    if not _party_decks(job):
        return
    # The sheets tell of a roster's warnings.
    members = job.read_party(problems := Problems())
    problems.stop_on_error()
    yield from _party_files(job, members)


def party_proof(job: Job) -> Iterator[Output]:
    return _party_files(job, job.manuscript.samples)


def _cards_of(job: Job, composer: CardComposer, named: NamedDeck) -> Iterator[CardSpread]:
    """The GM gets all of a GM-only deck, and of any other the cards that have secrets."""
    deck, game, words = named.deck, job.gm_press.game, composer.words
    decks.require_known_source(game, deck)
    kind = decks.deck_kind(game, deck)
    if deck.gm and not composer.for_gm:
        return
    if not kind and not deck.of:
        shown = secret_rows(named, job.secrets) if composer.for_gm else named
        yield from deck_cards(composer, shown) if shown else ()
        return

    def is_hidden(member: Member) -> bool:
        name = member.character.name
        part: GamePart = ("lookups", kind, member.key) if kind else ("characters", name)
        return is_secret(part, job.secrets)

    def has_secrets(member: Member) -> bool:
        return is_hidden(member) or any(first_mark(text) for _, text in member.texts())

    if not kind:
        members = decks.deck_characters(words, deck, job.manuscript.foes)
    else:
        members = decks.deck_entries(words, deck, kind) if kind in words.edition.entries else []
    if composer.for_gm:
        members = [each for each in members if deck.gm or has_secrets(each)]
    else:
        members = [each for each in members if not is_hidden(each)]
    if members:
        # Where the whole deck is the GM's, saying so on each card would only be noise.
        is_marked = not deck.gm and ("lookups", kind) not in job.secrets
        maker = MemberDeck(composer, named, _deck_name(words, named, kind))
        yield from maker.cards(members, lambda member: is_marked and is_hidden(member))


def _party_decks(job: Job) -> list[NamedDeck]:
    game = job.gm_press.game
    found = [each for each in decks.game_decks(game) if decks.is_of_the_party(game, each.deck)]
    has_fields = game.spec.character.fields.keys() - {"name"}
    wants_defaults = has_fields and (job.has_own_roster or game.spec.kinds)
    return [each for each in found if each.id or wants_defaults]


def _party_files(job: Job, members: Sequence[Member]) -> Iterator[Output]:
    members = [member for member in members if job.has_own_roster or not member.gm]
    wanted = _party_decks(job)
    if len(members) > _LARGEST_PARTY and not all(each.id for each in wanted):
        cause = f"A roster of over {_LARGEST_PARTY} characters gets no cards by default."
        fix = "To have them, declare a deck `{of: characters}` under `handouts.cards`."
        job.press.problems.notice(NOWHERE, cause, fix)
        wanted = [each for each in wanted if each.id]
    members = [each for each in members if wanted and not _has_gm_mark(job, each)]
    if not members:
        return
    press, hands = job.press, _hands(job, wanted, members)
    fit_cards(Measurer(press, "party-cards.pdf"), (c for hand in hands.values() for c in hand))
    every = _by_size(card for hand in hands.values() for card in hand)
    yield from print_cards(press, "party-cards.pdf", press.words.ui("party_cards"), [every])
    if any(each.deck.of != CHARACTERS for each in wanted):
        names = file_names(member.character.name for member in members)
        for member, name in zip(members, names, strict=True):
            hand = _by_size(hands.get(id(member), ()))
            yield from print_cards(press, f"cards/{name}.pdf", member.character.name, [hand])


def _has_gm_mark(job: Job, member: Member) -> bool:
    """A character's texts are printed as they are written, so such a one gets no cards."""
    lines = character_lines(job.gm_press.words, member.character)
    if mark := first_mark("\n".join([member.character.name, *(text for _, text in lines)])):
        cause = f'"{mark}" would hide nothing on a card, so this character gets none.'
        job.press.problems.notice(member.place, cause, "Keep the GM's notes out of the roster.")
    return bool(mark)


def _hands(
    job: Job, wanted: Sequence[NamedDeck], members: Sequence[Member]
) -> dict[int, list[CardSpread]]:
    """The cards of each member, by its identity, since two characters may be alike."""
    game, public = job.gm_press.game, CardComposer(job)
    # A character's own card names what the sheet names, even a secret that the GM has given.
    knowing = CardComposer(job, press=job.press_for(members))
    words, hands = knowing.words, dict[int, list[CardSpread]]()
    for named in sorted(wanted, key=lambda each: each.deck.of != CHARACTERS):
        with words.collecting(game.layout_places.at(*named.path)):
            decks.require_known_source(game, named.deck)
            decks.require_for_players(named.deck)
            name = _deck_name(words, named, CHARACTER)
            if named.deck.of == CHARACTERS:
                maker = MemberDeck(knowing, named, name)
                for member in decks.deck_characters(words, named.deck, members):
                    hands.setdefault(id(member), []).extend(maker.cards([member]))
            else:
                held = HeldDeck(public, words, named, name)
                for member in members:
                    hands.setdefault(id(member), []).extend(held.cards(member))
    return hands


def _by_size(cards: Iterable[CardSpread]) -> list[CardSpread]:
    """Cards of one size share their sheets."""
    return sorted(cards, key=lambda card: card.size)


def _deck_name(words: Words, named: NamedDeck, kind: str) -> str:
    """Its own label, or else that of what it shows."""
    source, _, field = (named.deck.of or "").partition(".")
    if words.label("blocks", named.id):
        return words.name("blocks", named.id)
    if kind not in ("", CHARACTER):
        return words.name("kinds", kind)
    return words.name("fields", field) if field else words.ui(f"deck_{source}")
