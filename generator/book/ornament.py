"""A book's decoration: its cover picture, and the line and the dice at each chapter's title."""

from itertools import chain

from markupsafe import Markup

from generator.book.markup.book import WEB, BookChapter, Medium
from generator.book.markup.directives import find_pivot
from generator.typesetting.drawing.canvas import Canvas, Pen
from generator.typesetting.drawing.cover import CoverArt
from generator.typesetting.drawing.dice import dice_row
from generator.typesetting.drawing.series import chart_rows
from generator.typesetting.images import embedded_image
from generator.typesetting.palette import text_on
from generator.typesetting.press import Press
from generator.typesetting.scaling import covering
from rules.dice import Dice, parse_dice
from rules.errors import RuleError

_MOST_DICE = 3


def cover_image(press: Press, medium: Medium = WEB) -> str:
    """The `data:` URL of the game's own picture for its cover, or ""."""
    place = press.game.layout_places.at("cover")
    with press.words.collecting(place):
        if image := press.game.layout.cover.image:
            url = embedded_image(press.game.files, image, place)
            return covering(url, medium.cover_pixels, press.cache)
    return ""


def cover_picture(press: Press, width: float, height: float, medium: Medium) -> Markup:
    """An image, or a drawing for the theme's ground. Sizes are in points."""
    cover, title = press.game.layout.cover, press.words.ui("cover_picture")
    if url := cover_image(press, medium):
        # The classes are the picture's, so that a game's own book.html needs no change for them.
        classes = f"fills bleeds{'' if cover.title else ' lettered'}" if cover.fill else "fits"
        return Markup('<img class="{}" src="{}" alt="{}">').format(classes, url, title)
    canvas = Canvas(Pen(press.fonts, press.palette))
    art = CoverArt(canvas, width, height)
    with press.words.collecting(press.game.layout_places.at("cover")):
        if cover.chart:
            art.stars(chart_rows(find_pivot(press, "charts", cover.chart, {})))
        elif emblem := _emblem(press):
            art.roll(*emblem)
        else:
            art.compass()
    return canvas.svg(width, height, title, "art")


def chapter_kicker(press: Press, chapter: BookChapter) -> str:
    """The line over a chapter's title, such as "Chapter 3"."""
    kind = next(filter(chapter.heading.classes.__contains__, ("part", "appendix")), "chapter")
    number = press.words.ui(f"{kind}_number", number=chapter.number) if chapter.number else ""
    secret = press.words.ui("gm_only") if "gm" in chapter.heading.classes else ""
    return " · ".join(filter(None, [number, secret]))


def chapter_dice(press: Press, chapter: BookChapter) -> Markup:
    """The game's own dice, which add up to the chapter's number. Without one it has none."""
    if not (press.game.layout.chapter_dice and chapter.number.isdecimal()):
        return Markup()
    with press.words.collecting(press.game.layout_places.at("cover")):
        dice, _, sides = _emblem(press) or (Dice(1, 6), 1, 6)
        sides = 6 if dice.faces or sides < 4 else sides
        faces = _faces_adding_to(int(chapter.number), sides)
        title = press.words.ui("dice_showing", faces=", ".join(map(str, faces)))
        pen, palette = Pen(press.fonts, press.palette), press.palette
        if press.theme.solid_dice and not palette.ink_saver:
            trim = palette.colours["trim"]
            return dice_row(pen, faces, sides, 27, text_on(trim), title, trim)
        return dice_row(pen, faces, sides, 27, palette.accent, title)
    return Markup()


def _faces_adding_to(total: int, sides: int) -> list[int]:
    """Of the fewest dice. Where that would be too many, one die bears the whole number."""
    full, rest = divmod(total - 1, sides)
    return [*[sides] * full, rest + 1] if full < _MOST_DICE else [total]


def _emblem(press: Press) -> tuple[Dice, int, int] | None:
    """The cover's dice, else the first numbered ones of a check, with their count and sides."""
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
    return None
