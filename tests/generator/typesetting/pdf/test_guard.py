"""Each kind of fault that the fit guard knows, tripped on purpose."""

import subprocess

import pytest

from generator.common.cache import Cache
from generator.typesetting.fonts import Fonts
from generator.typesetting.orders import PrintShop
from tests.support import pdf_pages

FONTS = Fonts()


def printed(body, css=""):
    html = (
        f'<html lang="en"><title>t</title><style>{FONTS.css()} html{{font-family:var(--text)}}'
        f"@page{{size:100mm 100mm;margin:10mm}}{css}</style>"
        f'<p style="break-after:page">First page.</p><div data-source="one.md:12">{body}</div>'
    )
    return PrintShop(FONTS, Cache()).printed(html, "book.pdf")


FAULTS = {
    "word past its column": ('<p style="width:10mm">Unbreakable</p>', "warning", "overflows"),
    "text past its cell": (
        '<table style="table-layout:fixed;width:10mm"><tr><td>Unbreakable</td></tr></table>',
        "warning",
        '"Unbreakable" overflows',
    ),
    "table past the page": (
        '<table style="width:200mm"><tr><td>x</td></tr></table>',
        "error",
        "A table is cut off",
    ),
    "text past a fixed height": (
        f'<div style="height:8mm">{"word " * 40}</div>',
        "warning",
        "overflows",
    ),
    "clipped text": (
        '<p style="width:10mm;overflow:hidden">Unbreakable</p>',
        "error",
        '"Unbreakable" is cut off',
    ),
    "colliding text": (
        '<p>Under</p><p style="margin-top:-2.2em">Over</p>',
        "error",
        "is printed over",
    ),
    "lost block": ('<p>Kept</p><p style="display:none">Gone</p>', "error", '"Gone" does not reach'),
    "dead reference": ('<a href="#nowhere">see</a>', "error", "#nowhere is on no page"),
    "missing picture": ('<p>x <img src="data:image/png;base64,AAAA"></p>', "error", "A picture"),
    "missing glyph": ("<p>A star ★</p>", "warning", "★ (U+2605)"),
}


@pytest.mark.parametrize(("body", "severity", "words"), FAULTS.values(), ids=FAULTS)
def test_fault_is_reported_with_document_page_and_line(body, severity, words):
    found = [problem for problem in printed(body).problems if words in problem.cause]
    assert [(str(problem.place), problem.severity) for problem in found[:1]] == [
        ("one.md:12, book.pdf, page 2", severity)
    ]


def test_sound_page_has_no_fault():
    body = "<h1>Заголовок</h1><ul><li>One → two ≥ ½</li></ul><table><tr><td>1</td></tr></table>"
    assert printed(body).problems == []


def test_picture_may_bleed_off_the_page_but_its_words_may_not():
    art = '<svg viewBox="0 0 12 1" style="display:block;width:120mm;height:10mm"></svg>'
    band = '<div class="{}" style="margin:0 -20mm">{}</div>'
    assert printed(band.format("bleeds", art)).problems == []
    for html in (band.format("", art), band.format("bleeds", "Words")):
        assert ["is cut off" in problem.cause for problem in printed(html).problems] == [True]


def test_no_system_font_steps_in_for_a_missing_glyph():
    pdf = printed("<p>Star ★ and 龍</p>").pdf
    fonts = subprocess.run(["pdffonts", "-"], input=pdf, capture_output=True, check=True).stdout
    assert all(b"-RP" in line for line in fonts.splitlines()[2:])
    assert "Star ◊ and ◊" in pdf_pages(pdf)[1]


def test_style_that_is_ignored_is_a_warning():
    (problem,) = printed("<p>x</p>", "p{colour:red}").problems
    assert problem.severity == "warning"
    assert "colour" in problem.cause
