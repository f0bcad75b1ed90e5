"""The parts of layout that lean on WeasyPrint's private tree."""

import io
import random
import re

import pikepdf
import pypdfium2
import pytest

from generator.common.cache import Cache
from generator.typesetting.fonts import Fonts
from generator.typesetting.orders import PrintShop
from generator.typesetting.pdf.booklet import booklet_order, impose
from tests.support import pdf_pages

FONTS = Fonts()


def printed(body, css="", language="en", tagged=False):
    html = (
        f'<html lang="{language}"><title>t</title><style>{FONTS.css()}'
        "html{font:10pt/14pt var(--text)}body,p{margin:0}"
        f"@page{{size:120mm 100mm;margin:10mm}}{css}</style>{body}"
    )
    result = PrintShop(FONTS, Cache()).printed(html, "book.pdf", tagged)
    assert result.problems == []
    return result


def reference(target, digits="00"):
    return f'<a href="#{target}"><span data-page="{target}">{digits}</span></a>'


def blank_pages(count):
    return "".join(f'<p id="p{n}" style="break-before:page">At {n}</p>' for n in range(2, count))


def test_page_numbers_are_filled_in_and_leave_no_gap():
    result = printed(
        f"<p>See (p. {reference('p3')}) and (p. {reference('p11')}).</p>{blank_pages(13)}"
    )
    assert pdf_pages(result.pdf)[0].strip() == "See (p. 3) and (p. 11)."


def test_placeholders_grow_when_the_pages_outnumber_them():
    result = printed(f"<p>See {reference('p11', '0')}, too.</p>{blank_pages(13)}")
    assert pdf_pages(result.pdf)[0].strip() == "See 11, too."


def test_line_stays_justified_after_its_number_shrinks():
    words = "and so on " * 12
    body = f'<p style="text-align:justify">See page {reference("p2", "0000")} {words}</p>'
    text = pypdfium2.PdfDocument(printed(body + blank_pages(3)).pdf)[0].get_textpage()
    first_line = text.get_text_range().split("\r\n")[0]
    assert text.get_charbox(len(first_line) - 1)[2] == pytest.approx(110 / 25.4 * 72, abs=1)


def test_list_of_pages_names_each_once():
    items = "".join(
        f'<a href="#{id_}">{", " * bool(n)}<span data-page="{id_}">00</span></a>'
        for n, id_ in enumerate(["p2", "p2", "p4", "p4"])
    )
    result = printed(f"<p>Term, <span data-page-list>{items}</span>; next</p>{blank_pages(5)}")
    assert pdf_pages(result.pdf)[0].strip() == "Term, 2, 4; next"


@pytest.mark.parametrize("count", [2, 3])
def test_columns_are_balanced(count):
    lines = "".join(f"<p data-box>Line {n}</p>" for n in range(12))
    boxes = printed(f'<div style="columns:{count}">{lines}</div>').boxes
    lefts = [box.x for box in boxes]
    assert [lefts.count(left) for left in sorted(set(lefts))] == [12 // count] * count


def test_two_unbreakable_blocks_stand_side_by_side():
    block = '<div data-box style="break-inside:avoid;margin:1em 0">a<br>b<br>c</div>'
    first, second = printed(f'<div style="columns:2">{block * 2}</div>').boxes
    assert first.y == pytest.approx(second.y)
    assert first.x < second.x


@pytest.mark.parametrize("seed", range(6))
def test_columns_lose_and_reorder_nothing(seed):
    dice, words = random.Random(seed), (f"w{n}" for n in range(10**6))

    def block():
        text = " ".join(next(words) for _ in range(dice.choice([1, 5, 30, 70])))
        return dice.choice(["<p>{}</p>", "<h2>{}</h2>", "<aside>{}</aside>"]).format(text)

    runs = (f"<div>{''.join(block() for _ in range(dice.randint(1, 5)))}</div>" for _ in range(6))
    body = "".join(run + block() for run in runs)
    css = (
        "div{columns:2;margin-top:1em}h2{font-size:1em;break-after:avoid}aside{break-inside:avoid}"
    )
    assert "".join(pdf_pages(printed(body, css).pdf)).split() == re.findall(r"w\d+", body)


@pytest.mark.parametrize(
    ("language", "text", "start"),
    [
        ("ru", "<b>Провал</b>\u00a0— это просто неудача: замок не поддался. <b>Да</b>", "замок"),
        ("en", "culty from 5 to 7. The guard rolls <b>2</b> and adds 3, for 5. It is so.", "adds"),
    ],
)
def test_line_that_only_just_fits_is_not_cut_short(language, text, start):
    widths = (quarter / 4 for quarter in range(880, 970))
    body = "".join(f'<p style="width:{width}pt">{text}</p>' for width in widths)
    lines = "".join(pdf_pages(printed(body, "p{hyphens:auto}", language).pdf)).splitlines()
    firsts = [line for line in lines if line.startswith(("Провал", "culty"))]
    assert len(firsts) == 90
    assert all(start in line for line in firsts)


def test_tags_meet_the_rules_that_weasyprint_alone_breaks():
    body = (
        '<h1 id="a">T</h1><ul><li><p>One</p><p>Two</p></li></ul><a href="#a"><b>Link</b></a>'
        '<table><tr><td></td><th scope="col">A</th></tr>'
        '<tr><th scope="row">B</th><td>1</td></table>'
    )
    pdf = pikepdf.open(io.BytesIO(printed(body, tagged=True).pdf))
    tags = [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/S" in o and "/P" in o]
    items = [[str(kid.S) for kid in tag.K] for tag in tags if tag.S == "/LI"]
    assert items and all(set(kids) <= {"/Lbl", "/LBody"} for kids in items)
    assert [str(tag.A.Scope) for tag in tags if tag.S == "/TH"] == ["/Column", "/Row"]
    assert len(pdf.pages[0].Annots) == 1


def test_booklet_order_folds_into_reading_order():
    assert booklet_order(6) == [(None, 0), (1, None), (5, 2), (3, 4)]


def test_booklet_has_each_page_on_its_half():
    source = printed(f"<p>At 1</p>{blank_pages(9)}").pdf
    halves = []
    for sheet in pypdfium2.PdfDocument(impose(source, 842, 595)):
        text = sheet.get_textpage()
        halves.append(tuple(text.get_text_bounded(x, 0, x + 421, 595).strip() for x in (0, 421)))
    assert halves == [("At 8", "At 1"), ("At 2", "At 7"), ("At 6", "At 3"), ("At 4", "At 5")]
