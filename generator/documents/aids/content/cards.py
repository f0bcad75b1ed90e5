"""What every deck's cards have in common, and the cards of a lookup's rows."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from generator.common.problems import Place
from generator.documents.aids.content import simple_blocks
from generator.documents.aids.content.blocks import Blocks
from generator.documents.aids.content.card_pictures import card_picture
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.content.simple_blocks import Entry
from generator.documents.aids.layout.card_sheets import fitted_title
from generator.documents.aids.layout.frames import CardBack, CardSpread, ContentFrame
from generator.documents.aids.layout.pieces import Piece, Stack, fixed_content
from generator.game.character.decks import NamedDeck, require_known_source
from generator.game.model.card_sizes import card_size
from generator.game.secrets import Secrets
from generator.game.text.lookups import printed_columns
from generator.game.text.references import UNBOUND, Bindings
from generator.typesetting import measures
from generator.typesetting.images import embedded_image
from generator.typesetting.paper import POINTS_PER_MM
from generator.typesetting.press import Press
from rules.errors import RuleError
from rules.ids import RuleId

# As a deck's `back`: each card has its own picture there.
OWN_PICTURE = "picture"
_MOST_CARDS = 900


def blank_card(press: Press, named: NamedDeck, name: str, has_back: bool = False) -> CardSpread:
    """A card of the deck with nothing on it. `has_back` counts if the deck does not say."""
    deck, place = named.deck, press.game.layout_places.at(*named.path)
    width, height = (side * POINTS_PER_MM for side in card_size(deck.size or "poker"))
    inner = width - 2 * measures.CARD_MARGIN, height - measures.CARD_HEAD - measures.CARD_FOOT
    back = CardBack(name) if deck.back or (deck.back is None and has_back) else None
    if isinstance(deck.back, str) and deck.back not in ("", OWN_PICTURE):
        url = embedded_image(press.game.files, deck.back, place)
        back = CardBack(name, card_picture(press, url, width, height, fills=True).url)
    return CardSpread(
        "card",
        name,
        place,
        [],
        ContentFrame(*inner, size=11, least=7.5, gutter=6, gap=3),
        size=(width, height),
        caption=name,
        back=back,
        accent=deck.accent or "",
        is_optional=not named.id,
    )


def filled_card(press: Press, blank: CardSpread, title: str, stack: Stack) -> CardSpread:
    """A title that is too long for the head of the card is printed whole under it."""
    if fitted_title(press, title, blank.size[0])[0] != title:
        whole = Markup('<div class="card-name">{}</div>').format(title)
        stack = [Piece("name", blank.place, fixed_content(whole)), *stack]
    return replace(blank, title=title, stack=stack, pages=[])


def deck_cards(composer: AidComposer, named: NamedDeck) -> Iterator[CardSpread]:
    """Of a lookup's rows, or a deck of one card."""
    blocks, words, deck = Blocks(composer), composer.words, named.deck
    require_known_source(composer.press.game, deck)
    name = words.name("blocks", named.id)
    faces: list[tuple[str, tuple[str, ...], Bindings]] = [(name, ("blocks", named.id), UNBOUND)]
    for variable, span in deck.each.items():
        faces = [
            (blocks.name_of(item), blocks.label_of(item), UNBOUND.with_names({variable: item}))
            for item in composer.values(span, variable, deck.where, UNBOUND)
        ]
    if len(faces) * deck.copies > _MOST_CARDS:
        raise RuleError(f"This deck has more than {_MOST_CARDS} cards.", "Narrow it with `where`.")
    blank = blank_card(composer.press, named, name)
    blank.deck, blank.caption = named.id, name if deck.each and name else words.title
    for title, label, bindings in faces:
        note, text = (
            _wording(composer, part, label, bindings, blank.place) for part in ("note", "text")
        )
        if deck.blocks is None:
            stack = [*note, *_row_stats(composer, bindings, blank.place), *text]
        else:
            stack = [*note, *text, *blocks.stack(deck.blocks, (*named.path, "blocks"), bindings)]
        yield from [filled_card(composer.press, blank, title, stack)] * deck.copies


def secret_rows(named: NamedDeck, secrets: Secrets) -> NamedDeck | None:
    """All of a GM-only deck, or the secret rows of one that runs over a whole lookup."""
    deck = named.deck
    for name, span in {} if deck.gm else deck.each.items():
        keys = sorted(part[2] for part in secrets if part[:2] == ("lookups", span.of) and part[2:])
        if keys and span.values is None and span.start is None:
            values = [int(key) if key.lstrip("-").isdecimal() else key for key in keys]
            each = {name: span.model_copy(update={"values": values})}
            return replace(named, deck=deck.model_copy(update={"each": each}))
    return named if deck.gm else None


def motto(line: str) -> Markup:
    return Markup('<div class="motto">{}</div>').format(line)


def _wording(
    composer: AidComposer, part: str, label: tuple[str, ...], bindings: Bindings, place: Place
) -> Stack:
    composer.begin_block()
    if part == "note":
        line = composer.line(part, label, bindings)
        content = fixed_content(motto(line)) if line else None
    else:
        nodes = composer.nodes(part, label, bindings)
        content = simple_blocks.text_content(composer, nodes) if nodes else None
    return [Piece(part, place, content)] if content else []


def _row_stats(composer: AidComposer, bindings: Bindings, place: Place) -> Stack:
    """The columns of the card's row of its lookup."""
    composer.begin_block()
    stats = []
    for item in bindings.names.values():
        if item.type.lookup and item.value is not None:
            lookup = composer.rules.program.named_lookup(item.type.lookup)
            signs = composer.signs([RuleId("lookups", lookup.name)])
            columns = printed_columns(composer.words, lookup, [item.value])
            stats += [Entry(column.cells[0] + signs, column.name) for column in columns]
    if not stats:
        return []
    content = simple_blocks.stats_content(composer.press, stats, None)
    return [Piece("stats", place, content)]
