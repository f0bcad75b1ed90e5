"""screen.pdf, handouts.pdf, handouts-gm.pdf, and a house rule's changes.pdf."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from markupsafe import escape

from generator.book.markup.book import Book
from generator.book.players_view import players_tables
from generator.common.problems import NOWHERE
from generator.documents.aids.content import cards
from generator.documents.aids.content.blocks import Blocks
from generator.documents.aids.content.changes import change_stacks
from generator.documents.aids.content.defaults import Defaults
from generator.documents.aids.content.prose import AidComposer, UnlinkedComposer
from generator.documents.aids.content.simple_blocks import PencilColumn, write_content
from generator.documents.aids.layout.arrangement import arrange
from generator.documents.aids.layout.card_fitting import fit_cards
from generator.documents.aids.layout.card_sheets import card_sheets
from generator.documents.aids.layout.frames import CardSpread, ContentFrame, Spread
from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pieces import Stack
from generator.documents.handbook.files import Handbook
from generator.documents.job import Job
from generator.game.character.decks import NamedDeck, game_decks, is_in_handouts
from generator.game.model.layout import Handouts, Panel
from generator.game.text.references import UNBOUND
from generator.typesetting.measures import BANNER_DEPTH, PANEL_MARGIN, RUNNING_SIZE
from generator.typesetting.paper import Margins, Paper
from generator.typesetting.press import Output, Press
from generator.typesetting.signs import with_signs_raised
from rules.errors import DataPath

_TITLE_SIZE = 18  # points
# The largest type of a flowed page: a small panel, and a page of full size.
_SMALL_SIZE, _FULL_SIZE = 12, 14
_DEFAULT_SIZE = 10


def screen(job: Job) -> list[Output]:
    press, pages = job.gm_press, job.handbook_pages
    if pages is None:
        pages = Handbook(job.press, job.book).pages
    composer, panels = AidComposer(press, job.book, pages), press.game.layout.screen
    composer.with_books(lambda: job.gm_book, lambda: job.gm_book)
    paper = press.options.screen_paper.turned()
    if panels is None:
        stack = Defaults(composer).screen()
        spreads = _default("panel", press.words.ui("at_a_glance"), stack, paper)
    else:
        spreads = [
            _declared(composer, ("screen", id_), page, paper) for id_, page in panels.items()
        ]
    for spread in spreads if paper.is_small else ():
        spread.flows, spread.grows_to = True, _SMALL_SIZE
        spread.frame = replace(spread.frame, size=spread.frame.least)
    return _print(press, "screen", spreads, [])


def handouts(job: Job) -> Iterator[Output]:
    """The manuscript is read only for the default pages, which have the tables that it has."""
    press, layout = job.press, job.press.game.layout.handouts or Handouts()
    paper, ui = press.options.full_size_paper, press.words.ui
    decks = [each for each in _decks(job) if not each.deck.gm]
    composer = AidComposer(press, Book(), {}).with_books(lambda: job.book, lambda: job.gm_book)
    spreads, deck = _handed_out(composer, layout, decks)
    if "pages" not in layout.model_fields_set:
        composer = UnlinkedComposer(press, Book(), {})
        defaults = Defaults(composer, players_tables(press, job.manuscript))
        spreads = _default("handout", ui("rules_in_brief"), defaults.rules_in_brief(), paper)
        spreads += _default("handout", ui("new_character"), defaults.making_a_character(), paper)
    yield from _print(press, "handouts", spreads, deck)
    yield from _gm_handouts(job, layout)
    if press.game.lineage[1:]:
        yield from _changes(job)


def _changes(job: Job) -> list[Output]:
    """The fullest version that keeps to one page."""
    press, is_too_long = job.press, False
    measurer, title = Measurer(press, "changes.pdf"), press.words.ui("changes_title")
    for stack in change_stacks(job):
        [spread] = _default("handout", title, stack, press.options.full_size_paper)
        frame = spread.frame
        measurer.measure(frame.settings(stack))
        if all(frame.height_of([piece]) <= frame.height for piece in stack):
            _arrange(measurer, [spread])
            if len(spread.pages) == 1:
                return _print(press, "handouts", [spread], [], measurer.name)
        is_too_long = True
    if is_too_long:
        cause = "The changes do not fit on one page, even abridged, so there is no changes.pdf."
        press.problems.notice(press.game.places.at("extends"), cause, "The handbook lists them.")
    return []


def _gm_handouts(job: Job, layout: Handouts) -> list[Output]:
    composer = AidComposer(job.gm_press, Book(), {})
    composer.with_books(lambda: job.gm_book, lambda: job.gm_book)
    composer.for_gm = True
    decks = (cards.secret_rows(each, job.secrets) for each in _decks(job))
    spreads, deck = _handed_out(composer, layout, filter(None, decks))
    return _print(job.gm_press, "gm_handouts", spreads, deck) if spreads or deck else []


def _decks(job: Job) -> list[NamedDeck]:
    game = job.gm_press.game
    return [each for each in game_decks(game) if is_in_handouts(game, each.deck)]


def _handed_out(
    composer: AidComposer, layout: Handouts, decks: Iterable[NamedDeck]
) -> tuple[list[Spread], list[CardSpread]]:
    """The declared pages that are for the composer's reader, and the cards of `decks`."""
    press, paper = composer.press, composer.press.options.full_size_paper
    spreads = [
        _declared(composer, ("handouts", "pages", id_), p, paper.turned() if p.landscape else paper)
        for id_, p in layout.pages.items()
        if p.gm == composer.for_gm
    ]
    deck: list[CardSpread] = []
    for named in decks:
        with press.words.collecting(press.game.layout_places.at(*named.path)):
            deck += cards.deck_cards(composer, named)
    return spreads, deck


def _frame(paper: Paper, size: float) -> ContentFrame:
    width, height = (side - 2 * PANEL_MARGIN for side in paper.points)
    return ContentFrame(width, height - BANNER_DEPTH, size)


def _default(noun: str, title: str, stack: Stack, paper: Paper) -> list[Spread]:
    spread = Spread(noun, title, NOWHERE, stack, _frame(paper, _DEFAULT_SIZE), grows_to=_FULL_SIZE)
    spread.flows = spread.may_split = True
    return [spread]


def _declared(composer: AidComposer, path: DataPath, page: Panel, paper: Paper) -> Spread:
    blocks, label = Blocks(composer), ("blocks", str(path[-1]))
    stack = blocks.stack(page.blocks, (*path, "blocks"))
    return Spread(
        noun="panel" if path[0] == "screen" else "handout",
        title=composer.words.name(*label),
        aside=composer.line("note", label, UNBOUND),
        place=blocks.place(path),
        stack=[*stack, *blocks.columns(page, path)],
        frame=_frame(paper, page.size),
        flows=page.flow,
        may_split=page.flow,
    )


def _arrange(measurer: Measurer, spreads: list[Spread]) -> None:
    notes = partial(write_content, measurer.press, [PencilColumn("")])
    arrange(measurer, [spread for spread in spreads if spread.stack and not spread.pages], notes)


def _print(
    press: Press, kind: str, spreads: list[Spread], deck: list[CardSpread], file: str = ""
) -> list[Output]:
    usual = "handouts-gm.pdf" if kind == "gm_handouts" else f"{kind}.pdf"
    measurer = Measurer(press, file or usual)
    _arrange(measurer, spreads)
    fit_cards(measurer, deck)
    press.problems.stop_on_error()
    pages = list(_pages(measurer, kind, spreads))
    if not pages and not deck:
        return []
    paper = press.options.screen_paper if kind == "screen" else press.options.full_size_paper
    geometry = paper.page_rule(Margins()) + paper.turned().page_rule(Margins(), "landscape")
    sheets = list(card_sheets(deck, paper))
    html = press.render(
        "aids/document.html",
        name=press.words.ui(kind),
        styles=measurer.styles(geometry),
        pages=pages,
        card_sheets=[sheet.fronts(measurer) for sheet in sheets],
        cut_marks=sheets[0].grid.cut_marks(press) if sheets else "",
    )
    return [Output(measurer.name, press.print(html, measurer.name).pdf)]


def _pages(measurer: Measurer, kind: str, spreads: list[Spread]) -> Iterator[dict[str, object]]:
    words, fonts = measurer.press.words, measurer.press.fonts
    pages = [(spread, page) for spread in spreads for page in spread.pages]
    for number, (spread, page) in enumerate(pages, 1):
        parts = [words.title, words.ui(kind)]
        if kind == "screen":
            parts.append(f"{number} / {len(pages)}")
        captions = [" · ".join(parts[start:]) for start in range(len(parts))]
        room = spread.frame.width - 40 - fonts.width(spread.aside.striptags(), 10)
        title = fonts.width(spread.title, _TITLE_SIZE, "headings") or 1
        widths = {text: 1.2 * fonts.width(text.upper(), RUNNING_SIZE) for text in captions}
        caption = next((text for text in captions if title + widths[text] <= room), captions[-1])
        yield {
            "title": with_signs_raised(escape(spread.title)),
            "title_size": max(9, _TITLE_SIZE * min(1, (room - widths[caption]) / title)),
            "aside": spread.aside,
            "caption": caption,
            "place": spread.place,
            "is_landscape": spread.frame.width > spread.frame.height,
            "width": spread.frame.width,
            "pieces": list(measurer.placed(page.frame, page.stack)),
        }
