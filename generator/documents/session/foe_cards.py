"""sessions/cards/NAME.pdf: the foes of the encounters that ask for cards."""

from generator.book.encounter_page import EncounterPage
from generator.book.markup.book import BookChapter
from generator.book.markup.nodes import walk
from generator.documents.aids.card_printing import print_cards
from generator.documents.aids.content.member_cards import CardComposer, MemberDeck
from generator.documents.job import Job
from generator.game.character.decks import NamedDeck
from generator.game.model.layout import Deck
from generator.typesetting.press import Output


def foe_cards(job: Job, notes: BookChapter, name: str) -> list[Output]:
    """A file of their own, since cards are printed on other paper than the notes."""
    pages = (node for node in walk(notes.nodes) if isinstance(node, EncounterPage))
    blocks = {block.text: block for page in pages for block in page.cards}
    if not blocks:
        return []
    press, title = job.gm_press, notes.target.title
    maker = MemberDeck(CardComposer(job, for_gm=True), NamedDeck(Deck(back=False)), title)
    deck = [maker.card(block) for block in blocks.values()]
    return print_cards(press, f"sessions/cards/{name}.pdf", title, [deck])
