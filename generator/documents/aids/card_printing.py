"""Cards as a PDF of their own, in which each sheet is followed by the backs of its cards."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from generator.documents.aids.layout.card_fitting import fit_cards
from generator.documents.aids.layout.card_sheets import CardSheet, card_sheets
from generator.documents.aids.layout.frames import CardSpread
from generator.documents.aids.layout.heights import Measurer
from generator.typesetting import measures
from generator.typesetting.drawing.canvas import Canvas, Pen, polyline
from generator.typesetting.palette import WHITE, mix
from generator.typesetting.paper import Margins
from generator.typesetting.pdf.parts import CUT
from generator.typesetting.press import Output, Press

# In points: the largest type on a back, and what its frame takes of the card's width.
_NAME_SIZE, _BACK_FRAME = 22, 60
# In points: about how wide a lozenge of the lattice is, and how far it keeps from the card's edge.
_LOZENGE, _LATTICE_MARGIN = 15, measures.CARD_MARGIN + 7


def print_cards(
    press: Press, name: str, title: str, decks: Sequence[Sequence[CardSpread]]
) -> list[Output]:
    """The file `name`, or nothing for no cards. Each of `decks` starts a sheet."""
    measurer, paper = Measurer(press, name), press.options.full_size_paper
    fit_cards(measurer, (card for deck in decks for card in deck))
    press.problems.stop_on_error()
    sheets = [(number, s) for deck in decks for number, s in enumerate(card_sheets(deck, paper))]
    if not sheets:
        return []
    is_duplex = any(card.back for _, sheet in sheets for card, _ in sheet.cards)
    html = press.render(
        "aids/cards.html",
        name=title,
        styles=measurer.styles(paper.page_rule(Margins())),
        sheets=[
            {
                "width": sheet.grid.width,
                "height": sheet.grid.height,
                "bookmark": sheet.cards[0][0].caption if decks[1:] and not number else "",
                "cut_marks": sheet.grid.cut_marks(press),
                "cards": sheet.fronts(measurer),
                **_backs(press, sheet),
            }
            for number, sheet in sheets
        ],
        is_duplex=is_duplex,
        colours=lambda accent: _colours(press, accent),
        # Each sheet is laid out apart, so that memory does not grow with the deck.
        cut=Markup(CUT),
    )
    return [Output(name, press.print(str(html), name).pdf)]


def _backs(press: Press, sheet: CardSheet) -> dict[str, object]:
    """A picture that several backs have is written once, in `pictures`."""
    pictures: dict[str, int] = {}
    backs = []
    for index, (card, _) in enumerate(sheet.cards):
        if back := card.back:
            x, y = sheet.grid.back_corner(index)
            widths = [press.fonts.width(word, 1, "headings") for word in back.name.split(" ")]
            # A name has up to four lines.
            size = (card.size[0] - _BACK_FRAME) / max(1, *widths, sum(widths) / 2)
            number = pictures.setdefault(back.picture, len(pictures) + 1) if back.picture else 0
            backs.append(
                {
                    "x": x,
                    "y": y,
                    "name": back.name,
                    "name_size": min(_NAME_SIZE, size, card.size[1] / 9),
                    "lattice": "" if number else _lattice(press, card),
                    "picture": number,
                    "is_own_picture": back.is_own_picture,
                    "accent": card.accent,
                }
            )
    return {"backs": backs, "pictures": list(pictures)}


def _lattice(press: Press, card: CardSpread) -> Markup:
    """Zigzags that cross each other in lozenges, and end just at the frame of a back."""
    palette = replace(press.palette, chosen=card.accent) if card.accent else press.palette
    width, height = (side - 2 * _LATTICE_MARGIN for side in card.size)
    across, down = 2 * round(width / _LOZENGE), 2 * round(height / (1.5 * _LOZENGE))
    zigzags = (
        polyline(
            (width * step / across, height * (row + (row + step + 1) % 2) / down)
            for step in range(across + 1)
        )
        for row in range(down)
    )
    canvas = Canvas(Pen(press.fonts, palette))
    canvas.path("".join(zigzags), stroke=mix(palette.accent, WHITE, 0.4), width=0.5)
    return canvas.svg(width, height, card.caption, "lattice")


def _colours(press: Press, accent: str) -> str:
    """The declarations that give a card a colour of its own."""
    css = replace(press.palette, chosen=accent).css() if accent else ""
    return css.partition("{")[2].partition("}")[0]
