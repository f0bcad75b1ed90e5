"""A book's decoration: its cover picture, and the line and the dice at each chapter's title."""

from itertools import chain

from markupsafe import Markup

from generator.book.markup.book import BookChapter
from generator.book.markup.directives import find_pivot
from generator.typesetting.drawing.canvas import Canvas, Pen
from generator.typesetting.drawing.cover import CoverArt
from generator.typesetting.drawing.dice import dice_row
from generator.typesetting.drawing.series import chart_rows
from generator.typesetting.images import embedded_image
from generator.typesetting.press import Press
from rules.dice import Dice, parse_dice
from rules.errors import RuleError


def cover_image(press: Press) -> str:
    """The `data:` URL of the game's own picture for its cover, or ""."""
    place = press.game.layout_places.at("cover")
    with press.words.collecting(place):
        if image := press.game.layout.cover.image:
            return embedded_image(press.game.files, image, place)
    return ""


def cover_picture(press: Press, width: float, height: float) -> Markup:
    """An image, or a drawing for a ground of the accent colour. Sizes are in points."""
    cover, title = press.game.layout.cover, press.words.ui("cover_picture")
    if url := cover_image(press):
        return Markup('<img src="{}" alt="{}">').format(url, title)
    canvas = Canvas(Pen(press.fonts, press.palette))
    art = CoverArt(canvas, width, height)
    with press.words.collecting(press.game.layout_places.at("cover")):
        if cover.chart:
            art.stars(chart_rows(find_pivot(press, "charts", cover.chart, {})))
        else:
            art.roll(*_emblem(press))
    return canvas.svg(width, height, title, "art")


def chapter_kicker(press: Press, chapter: BookChapter) -> str:
    """The line over a chapter's title, such as "Chapter 3"."""
    kind = "appendix" if "appendix" in chapter.heading.classes else "chapter"
    number = press.words.ui(f"{kind}_number", number=chapter.number) if chapter.number else ""
    secret = press.words.ui("gm_only") if "gm" in chapter.heading.classes else ""
    return " · ".join(filter(None, [number, secret]))


def chapter_dice(press: Press, position: int) -> Markup:
    """The game's own dice, fallen differently for each chapter."""
    with press.words.collecting(press.game.layout_places.at("cover")):
        dice, count, sides = _emblem(press)
        faces = dice.faces or range(1, sides + 1)
        shown = [
            faces[(position * (n + 1) + 2 * n) % len(faces)] for n in range(max(1, min(count, 3)))
        ]
        title = press.words.ui("dice_showing", faces=", ".join(map(str, shown)))
        pen = Pen(press.fonts, press.palette)
        return dice_row(pen, shown, sides, 27, press.palette.accent, title)
    return Markup()


def _emblem(press: Press) -> tuple[Dice, int, int]:
    """The cover's dice, else the first numbered ones of a check, else two of the commonest kind."""
    if notation := press.game.layout.cover.dice:
        dice = parse_dice(notation)
        if isinstance(dice.count, str) or isinstance(dice.sides, str):
            raise RuleError("A cover's dice cannot depend on an input.", "Write them like 3d6.")
        return dice, dice.count, dice.sides
    rules = press.game.rules
    for check in rules.program.checks.values():
        inputs = {name: d.values[len(d.values) // 2] for name, d in check.inputs.items()}
        for handful in chain.from_iterable(rules.first_dice(check.name, inputs).values()):
            if handful.notation:
                return handful.notation, handful.count, int(handful.notation.sides)
    return Dice(2, 6), 2, 6
