"""Screens and handouts of small games, and what can be measured in their PDFs."""

import ctypes
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import hypot

import pypdfium2
from pypdfium2 import raw

from tests.support import SMALL_SYSTEM, pdf_pages, rulepress, small_game

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (216, 279), "a5": (148, 210)}


def build(folder, only, *options, layout=None, labels="", system=SMALL_SYSTEM, files=None):
    """Build `small_game` strictly. Returns the run, and the folder of its English files."""
    own = {"system.yaml": system, "en/labels.yaml": f"title: Small Game\n{labels}"}
    own |= {} if layout is None else {"layout.yaml": layout}
    game, out = small_game(folder / "game", own | (files or {})), folder / "out"
    run = rulepress("build", game, "--only", only, "--out", out, "--jobs", 1, "--strict", *options)
    return run, out / "game" / "en"


def built(*arguments, **keywords):
    run, folder = build(*arguments, **keywords)
    assert run.exit_code == 0, run.output
    return folder


@dataclass(frozen=True)
class Letter:
    """`size` is in points; `x` and `y` are in millimetres from the page's top left corner."""

    text: str
    size: float
    colour: str
    x: float
    y: float


def pages_of(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def size_of(page):
    return tuple(round(side / MM) for side in page.get_size())


def letters(page):
    text, found = page.get_textpage(), []
    for index in range(text.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
            continue
        matrix, channels = raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetFillColor(text, index, *channels)
        size = raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
        colour = "#" + bytes(each.value for each in channels[:3]).hex()
        left, bottom, *_ = text.get_charbox(index)
        found.append(
            Letter(letter, round(size, 1), colour, left / MM, (page.get_height() - bottom) / MM)
        )
    return found


def picture(page, dots_a_mm=4):
    """In greys, with paper black and ink light."""
    image = page.render(dots_a_mm / MM, grayscale=True).to_pil().convert("L")
    return image.point(lambda grey: 255 - grey)


def margins(page):
    """The blank paper at the left, top, right and foot, in millimetres."""
    image = picture(page)
    left, top, right, bottom = image.getbbox()
    return [dots / 4 for dots in (left, top, image.width - right, image.height - bottom)]


def cuts(page):
    """Where the marks in the margins say to cut, across and down, in millimetres."""
    image = picture(page, 10)
    left, top, *_ = image.getbbox()

    def middles(greys):
        runs = (list(run) for dark, run in groupby(enumerate(greys), lambda g: g[1] > 60) if dark)
        return [(run[0][0] + run[-1][0] + 1) / 20 for run in runs]

    return (
        middles(image.getpixel((x, top + 3)) for x in range(image.width)),
        middles(image.getpixel((left + 3, y)) for y in range(image.height)),
    )


def cards(page):
    """The letters of each card that has any, as they would be cut out."""
    (xs, ys), every = cuts(page), letters(page)
    faces = [
        [each for each in every if xs[c] < each.x < xs[c + 1] and ys[r] < each.y < ys[r + 1]]
        for r in range(len(ys) - 1)
        for c in range(len(xs) - 1)
    ]
    assert sum(map(len, faces)) == len(every)
    return [face for face in faces if face]


def spelt(face):
    return "".join(letter.text for letter in face)


def text_of(pdf):
    return " ".join(" ".join(pdf_pages(pdf)).split())


def widest_gap(page):
    """The tallest band of blank paper across either half of the page, in millimetres."""
    image, gaps = picture(page), []
    left, top, right, bottom = image.getbbox()
    for start, end in pairwise([left, (left + right) // 2, right]):
        _, inked = image.crop((start, top, end, bottom)).getprojection()
        gaps += [len(list(run)) / 4 for has_ink, run in groupby(inked) if not has_ink]
    return max(gaps)
