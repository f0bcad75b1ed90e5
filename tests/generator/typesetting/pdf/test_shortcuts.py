"""The quicker ways through WeasyPrint change nothing on the page."""

import inspect
import re
import subprocess
import sys

import pypdfium2
from PIL import ImageChops

from generator.common.cache import Cache
from generator.typesetting.fonts import Fonts
from generator.typesetting.orders import PrintShop
from generator.typesetting.pdf import engine, text_memory
from tests.support import ROOT, pdf_pages

WORDS = "Difficult offices, 1 000 → 17% «Расстояние» за́мок and a well-known ending. "
STYLES = [
    *("", "font-weight:bold", "font-size:11pt", "letter-spacing:1px", "word-spacing:4px"),
    *("text-align:justify;hyphens:auto", "font-variant-numeric:oldstyle-nums;font-kerning:none"),
    *("text-decoration:underline", "font-variant:small-caps", "white-space:pre-wrap;tab-size:3"),
    *("margin-inline-start:2em", "direction:rtl;padding-inline-end:2em", "visibility:hidden"),
    *("overflow-wrap:anywhere;width:9mm", "font-family:var(--tables);line-height:2"),
]
HTML = (
    f'<html lang="en"><style>{Fonts().css()}@page{{size:100mm 200mm;margin:5mm}}'
    "html{font:9pt var(--text)}p{margin:0}</style>"
    + "".join(f'<p style="{style}">{WORDS}\t<i>{WORDS}</i></p>' for style in STYLES * 2)
)
WITHOUT_SHORTCUTS = """
import sys
from generator.common.cache import Cache
from generator.typesetting.fonts import Fonts
from generator.typesetting.orders import PrintShop
from generator.typesetting.pdf import shortcuts, text_drawing, text_memory
shortcuts.install = text_drawing.install = text_memory.install = lambda library: None
html = sys.stdin.buffer.read().decode()
sys.stdout.buffer.write(PrintShop(Fonts(), Cache()).printed(html, "plain.pdf").pdf)
"""


def test_pages_are_as_weasyprint_alone_sets_them_whatever_is_remembered():
    first, again = (PrintShop(Fonts(), Cache()).printed(HTML, "quick.pdf").pdf for _ in range(2))
    assert first == again
    command = [sys.executable, "-c", WITHOUT_SHORTCUTS]
    plain = subprocess.run(command, input=HTML.encode(), capture_output=True, check=True, cwd=ROOT)
    assert pdf_pages(first) == pdf_pages(plain.stdout)
    for pair in zip(*map(pypdfium2.PdfDocument, (first, plain.stdout)), strict=True):
        pictures = (page.render(scale=3).to_pil().convert("L") for page in pair)
        assert sum(ImageChops.difference(*pictures).histogram()[128:]) == 0


def test_lines_are_remembered_by_every_property_that_weasyprint_measures_them_by():
    text = engine.weasyprint().text
    source = inspect.getsource(text.line_break) + inspect.getsource(text.fonts)
    assert set(re.findall(r"style\['(\w+)'\]", source)) == set(text_memory._PROPERTIES)
