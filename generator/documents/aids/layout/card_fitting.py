"""Cards made to fit: by smaller type, and then by going on to more cards."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import sqrt

from generator.documents.aids.layout.arrangement import is_wide_enough
from generator.documents.aids.layout.card_runs import run_on
from generator.documents.aids.layout.frames import CardSpread, FilledPage
from generator.documents.aids.layout.heights import Measurer
from generator.game.text.signs import ANY_SIGN
from generator.typesetting.measures import CARD_LEGEND


def fit_cards(measurer: Measurer, cards: Iterable[CardSpread]) -> None:
    """Give each card its pages, unless it has them. One that cannot be set gets none.

    A deck's type is the largest at which all of its cards fit, but for those that fit at no size.
    """
    cards = [card for card in dict.fromkeys(cards) if not card.pages]
    cards = [card for card in cards if is_wide_enough(measurer, card)]
    largest = {card: card.frame.size for card in cards}
    # A deck's first card often tells its size, which spares the others a trial at the largest.
    firsts = list({card.deck: card for card in reversed(cards) if card.deck}.values())
    _shrink(measurer, firsts)
    _share(cards, _deck_sizes(filter(_fits, firsts)))
    pending = fitting = cards
    while pending:
        _shrink(measurer, pending)
        fitting = list(filter(_fits, fitting))
        pending = _share(fitting, _deck_sizes(fitting))
    for card in fitting:
        card.pages = [FilledPage(card.frame, card.stack)]
    sizes = _deck_sizes(fitting)
    run_on(measurer, {c: sizes.get(c.deck, largest[c]) for c in cards if not c.pages})


def _fits(card: CardSpread) -> bool:
    return card.frame.height_of(card.stack) <= card.frame.height


def _shrink(measurer: Measurer, cards: Sequence[CardSpread]) -> None:
    """Lower the type of each until it fits, or can go no lower."""
    while cards:
        measurer.measure(key for card in cards for key in card.frame.settings(card.stack))
        for card in cards:
            _keep_room_for_legend(card)
        cards = [card for card in cards if not _fits(card) and card.frame.size > card.frame.least]
        for card in cards:
            share = card.frame.height / card.frame.height_of(card.stack)
            # Smaller type makes a lone card's prose both shorter and narrower.
            card.frame = card.frame.with_smaller_type(share if card.deck else sqrt(share))


def _keep_room_for_legend(card: CardSpread) -> None:
    texts = [card.title]
    for piece, setting in card.frame.settings(card.stack):
        texts += [piece.title, piece.aside, piece.bodies[setting].html, piece.foot]
    if not card.has_signs and re.search(ANY_SIGN, "".join(texts)):
        card.has_signs = True
        card.frame = replace(card.frame, height=card.frame.height - CARD_LEGEND)


def _deck_sizes(cards: Iterable[CardSpread]) -> dict[str, float]:
    by_size = sorted(cards, key=lambda card: -card.frame.size)
    return {card.deck: card.frame.size for card in by_size if card.deck}


def _share(cards: Sequence[CardSpread], sizes: dict[str, float]) -> list[CardSpread]:
    """Bring cards down to the size of their deck. Returns those that have changed."""
    changed = [card for card in cards if card.frame.size > sizes.get(card.deck, card.frame.size)]
    for card in changed:
        card.frame = replace(card.frame, size=sizes[card.deck])
    return changed
