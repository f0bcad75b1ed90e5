"""Decks of poker-size cards, and where they lie on a sheet."""

from collections.abc import Iterator

from markupsafe import Markup

from generator.common.problems import Place
from generator.documents.aids.content import simple_blocks
from generator.documents.aids.content.blocks import Blocks
from generator.documents.aids.content.prose import AidComposer
from generator.documents.aids.content.simple_blocks import Entry
from generator.documents.aids.layout.frames import ContentFrame, Spread
from generator.documents.aids.layout.heights import Measurer
from generator.documents.aids.layout.pieces import Body, Content, Piece, Stack
from generator.game.model.layout import Deck
from generator.game.text.lookups import printed_columns
from generator.game.text.references import UNBOUND, Bindings
from generator.typesetting import measures
from generator.typesetting.drawing.canvas import Canvas, Pen, polyline
from generator.typesetting.palette import INK, RULE
from generator.typesetting.paper import POINTS_PER_MM, Paper
from generator.typesetting.press import Press
from rules.errors import RuleError
from rules.ids import RuleId

# In points.
WIDTH, HEIGHT = measures.CARD_WIDTH, measures.CARD_HEIGHT
_INNER_WIDTH, _FOOT = WIDTH - 2 * measures.CARD_MARGIN, 20
ACROSS = 3
ON_A_SHEET = ACROSS * ACROSS
_MARGIN, _MARK = 6 * POINTS_PER_MM, 5 * POINTS_PER_MM
_FRAME = ContentFrame(
    _INNER_WIDTH, HEIGHT - measures.CARD_HEAD - _FOOT, size=11, least=7.5, gutter=6, gap=3
)
_TITLE_ROOM, _TITLE_SIZE, _SMALLEST_TITLE = _INNER_WIDTH - 16, 14, 9
_MOST_CARDS = 900


def deck_cards(composer: AidComposer, id_: str, deck: Deck) -> Iterator[Spread]:
    blocks, words, path = Blocks(composer), composer.words, ("handouts", "cards", id_)
    place, name = blocks.place(path), words.name("blocks", id_)
    faces: list[tuple[str, tuple[str, ...], Bindings]] = [(name, ("blocks", id_), UNBOUND)]
    for variable, span in deck.each.items():
        faces = [
            (blocks.name_of(item), blocks.label_of(item), UNBOUND.with_names({variable: item}))
            for item in composer.values(span, variable, deck.where, UNBOUND)
        ]
    if len(faces) * deck.copies > _MOST_CARDS:
        raise RuleError(f"This deck has more than {_MOST_CARDS} cards.", "Narrow it with `where`.")
    caption = name if deck.each and name else words.title
    for title, label, bindings in faces:
        note, text = (_wording(composer, part, label, bindings, place) for part in ("note", "text"))
        if deck.blocks is None:
            stack = [*note, *_row_stats(composer, bindings, place), *text]
        else:
            stack = [*note, *text, *blocks.stack(deck.blocks, (*path, "blocks"), bindings)]
        card = Spread("card", title, place, stack, _FRAME, deck=id_, caption=caption)
        yield from [card] * deck.copies


def card_sheets(
    measurer: Measurer, cards: list[Spread], paper: Paper
) -> Iterator[list[dict[str, object]]]:
    press, (left, top) = measurer.press, _corner(paper)
    for start in range(0, len(cards), ON_A_SHEET):
        yield [
            {
                "x": left + index % ACROSS * WIDTH,
                "y": top + index // ACROSS * HEIGHT,
                "title": card.title,
                "title_size": _title_size(press, card.title),
                "place": card.place,
                "caption": card.caption,
                "pieces": list(measurer.placed(card.frame, card.stack)),
            }
            for index, card in enumerate(cards[start : start + ON_A_SHEET])
        ]


def _corner(paper: Paper) -> tuple[float, float]:
    """Where the first card of a sheet starts."""
    across, down = paper.points
    return (across - ACROSS * WIDTH) / 2, (down - ACROSS * HEIGHT) / 2


def cut_marks(press: Press, paper: Paper) -> Markup:
    """Faint lines between the cards, which go on as dark marks into the margin."""
    canvas, (left, top) = Canvas(Pen(press.fonts, press.palette)), _corner(paper)
    right, bottom = left + ACROSS * WIDTH, top + ACROSS * HEIGHT
    sideways, upward = (min(_MARK, edge - _MARGIN) for edge in (left, top))
    lines = marks = ""
    for step in range(ACROSS + 1):
        x, y = left + step * WIDTH, top + step * HEIGHT
        lines += polyline([(x, top), (x, bottom)]) + polyline([(left, y), (right, y)])
        marks += polyline([(x, top - upward), (x, top)])
        marks += polyline([(x, bottom), (x, bottom + upward)])
        marks += polyline([(left - sideways, y), (left, y)])
        marks += polyline([(right, y), (right + sideways, y)])
    canvas.path(lines, stroke=RULE, width=0.4)
    canvas.path(marks, stroke=INK, width=0.5)
    return canvas.svg(right + left, bottom + top, press.words.ui("cut_marks"), "cut-marks")


def _title_size(press: Press, title: str) -> float:
    """The type size that keeps a title on one line, or else one small enough for two."""
    size = _TITLE_ROOM / (press.fonts.width(title, 1, "headings") or 1)
    return round(max(_SMALLEST_TITLE, min(_TITLE_SIZE, size)), 1)


def _wording(
    composer: AidComposer, part: str, label: tuple[str, ...], bindings: Bindings, place: Place
) -> Stack:
    composer.begin_block()
    if part == "note":
        line = composer.line(part, label, bindings)
        body = Body(Markup('<div class="motto">{}</div>').format(line))
        content = Content(lambda _: body) if line else None
    else:
        nodes = composer.nodes(part, label, bindings)
        content = simple_blocks.text_content(composer, nodes) if nodes else None
    return [Piece(part, place, content, foot=composer.suggested())] if content else []


def _row_stats(composer: AidComposer, bindings: Bindings, place: Place) -> Stack:
    """The columns of the card's row of its lookup."""
    composer.begin_block()
    stats = []
    for item in bindings.names.values():
        if item.type.lookup and item.value is not None:
            lookup = composer.rules.program.named_lookup(item.type.lookup)
            composer.uses.add(RuleId("lookups", lookup.name))
            columns = printed_columns(composer.words, lookup, [item.value])
            stats += [Entry(column.cells[0], column.name) for column in columns]
    if not stats:
        return []
    content = simple_blocks.stats_content(composer.press, stats, None)
    return [Piece("stats", place, content, foot=composer.suggested())]
