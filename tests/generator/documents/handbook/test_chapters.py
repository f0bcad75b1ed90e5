"""A handbook is laid out a chapter at a time, and must come out as if it were laid out whole."""

import io
import random
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from generator.common.bundle import product_templates
from generator.common.cache import Cache
from generator.reading.games.game import load_game
from generator.typesetting.fonts import shipped_face
from generator.typesetting.orders import alone
from generator.typesetting.paper import PAPERS, PrintOptions
from generator.typesetting.press import Press
from tests.support import handbook_of, pdf_pages, small_game, write_files

NAMES = ("Alpha", "Beta", "Gamma")
# Small pages make a book of many from few words.
SMALL_PAGES = "@page{size:90mm 70mm;margin:6mm 6mm 10mm}html{font-size:7pt}.cover{height:60mm}"
SMALL_PAGES += ".cover-art,.cover-words{height:20mm;padding:0}.cover-art>*{height:15mm;width:20mm}"
SMALL_PAGES += ".cover-title{font-size:12pt!important}"


def chapter(name, paragraphs):
    """It ends in a section that the others refer to, and that the index lists."""
    filler = "".join(
        f"Filler {n} of {name}, long enough to take a line.\n\n" for n in range(paragraphs)
    )
    others = " and ".join(f"[to{each}](#end-{each.lower()})" for each in NAMES)
    start = f"# {name}\n\n[[start{name}]] sees {others}, in a line that has to be closed up.\n\n"
    end = f"## End{name} {{#end-{name.lower()}}}\n\n[[stop{name}]] [[shared]] and [[shared]].\n"
    return start + filler + end


def game_of(folder, css="", lengths=(2, 14, 2), **files):
    chapters = {
        f"en/chapters/{number}-rolls.md": chapter(name, length)
        for number, (name, length) in enumerate(zip(NAMES, lengths, strict=True), 1)
    }
    own = {
        "en/chapters/9-index.md": "# Index {.plain}\n\n::index\n",
        "custom.css": f"@document handbook {{ {SMALL_PAGES} {css} }}",
    }
    return small_game(folder, chapters | own | files)


class Printer:
    """It keeps its cache. `laid_out` has the title of each part that the last book needed."""

    def __init__(self):
        self.cache, self.laid_out = Cache(), []

    def handbook(self, folder):
        self.laid_out.clear()
        options = PrintOptions(PAPERS["a5"])
        self.press = Press(load_game(folder), "en", options, self.cache, crew=self._crew)
        return handbook_of(self.press)

    def _crew(self, orders):
        titles = (re.findall(r"<h1[^>]*>(\w+)", order.part.html) for order in orders)
        self.laid_out += ["+".join(each) or "cover" for each in titles]
        return alone(orders)


def links(pdf):
    """For each link: its page, the words under it, and the page that it leads to."""
    drawn, parsed = pypdfium2.PdfDocument(pdf), pikepdf.open(io.BytesIO(pdf))
    places = pikepdf.NameTree(parsed.Root.Names.Dests)
    for number, page in enumerate(parsed.pages, 1):
        text = drawn[number - 1].get_textpage()
        for link in page.get("/Annots", []):
            left, bottom, right, top = map(float, link.Rect)
            words = text.get_text_bounded(left + 0.7, bottom + 3, right - 0.7, top - 3)
            target = parsed.pages.index(pikepdf.Page(places[str(link.Dest)][0])) + 1
            yield number, " ".join(words.split()), target


def require_true_numbers(pdf):
    """Against where the words are found on the pages. Returns the count of pages."""
    pages = [" ".join(text.split()) for text in pdf_pages(pdf)]
    index = next(n for n, text in enumerate(pages) if n > 1 and text.startswith("Index"))
    body = list(enumerate(pages[2:index], 3))

    def pages_with(word):
        return [number for number, text in body if word in text]

    for number, text in enumerate(pages[1:], 2):
        assert text.endswith(f" {number}") if number % 2 else f" {number} SMALL GAME" in text, text
    listed = " ".join(pages[index:])
    in_contents = {words.replace(" ", ""): to for page, words, to in links(pdf) if page == 2}
    for name in NAMES:
        (start,), (end,) = pages_with(f"start{name}"), pages_with(f"End{name}")
        assert re.findall(rf"to{name} \(p\. (\d+)\)", " ".join(pages)) == [str(end)] * 3
        for word in (f"start{name}", f"stop{name}", "shared"):
            numbers = re.search(rf"{word}((?:, \d+)+)", listed, re.IGNORECASE)[1]
            assert numbers == "".join(f", {each}" for each in pages_with(word))
        assert in_contents[f"{NAMES.index(name) + 1}{name}{start}"] == start
        assert in_contents[f"End{name}{end}"] == end
    numbered = [(re.search(r"(\d+)\)?$", words), to) for _, words, to in links(pdf)]
    assert [int(n[1]) for n, _ in numbered if n] == [to for n, to in numbered if n]
    assert sum(1 for n, _ in numbered if n) >= 7 + 9 + 9
    parsed = pikepdf.open(io.BytesIO(pdf))
    for item in parsed.open_outline().root[1:4]:
        marked = (
            parsed.pages.index(pikepdf.Page(i.destination[0])) + 1 for i in (item, *item.children)
        )
        assert list(marked) == pages_with(f"start{item.title}") + pages_with(f"End{item.title}")
    return len(pages)


def test_numbers_and_links_follow_edits_that_add_and_remove_pages(tmp_path):
    printer, game = Printer(), game_of(tmp_path)
    counts = [require_true_numbers(printer.handbook(game).printed.pdf)]
    assert printer.laid_out == ["cover", "Contents", *NAMES, "Index"]
    for number, length in [(1, 70), (2, 0), (1, 15)]:
        name = NAMES[number - 1]
        write_files(game, {f"en/chapters/{number}-rolls.md": chapter(name, length)})
        pdf = printer.handbook(game).printed.pdf
        assert printer.laid_out == [name]
        assert list(printer.press.problems) == []
        counts.append(require_true_numbers(pdf))
    assert counts[0] < 10 < counts[2] < counts[1] and counts[3] < counts[2]
    assert pdf == Printer().handbook(game).printed.pdf


def test_references_get_more_room_when_the_book_passes_a_hundred_pages(tmp_path):
    printer, game = (
        Printer(),
        game_of(tmp_path, ".chapter>p{break-after:page}"),
    )
    assert printer.handbook(game).printed.page_count < 99
    write_files(game, {"en/chapters/2-rolls.md": chapter("Beta", 99)})
    pdf = printer.handbook(game).printed.pdf
    assert require_true_numbers(pdf) > 100
    assert list(printer.press.problems) == []


def require_same_as_whole(printer, handbook):
    joined = handbook.printed.pdf
    whole = printer.press.print(handbook.print_html(PAPERS["a5"]), "whole.pdf").pdf
    assert pdf_pages(joined) == pdf_pages(whole)
    for pair in zip(*map(pypdfium2.PdfDocument, (joined, whole)), strict=True):
        pictures = (page.render(scale=2).to_pil().convert("L") for page in pair)
        # Only a page's own number may differ, by the kerning of its digits.
        assert sum(ImageChops.difference(*pictures).histogram()[128:]) < 25


MIRRORED = "@page:left{margin-left:14mm;@top-left{content:counter(page)}}"
# Each with whether the chapters can still be laid out apart.
STYLES = {
    "styles that only look like ties": (
        ".chapter>p:first-of-type::first-letter{color:red}.to-section+.to-section{color:red}"
        "h2::after{content:'<body> counter(x)'}",
        True,
    ),
    "mirrored margins": (MIRRORED, True),
    "chapters on right pages": (MIRRORED + ".chapter{break-before:right}", True),
    "backgrounds on pages that change sides": (
        "@page{margin-left:15mm;background:linear-gradient(#fff,#ccc)}@page:left{background:#eee}"
        "body{background:#fec}h2{background:repeating-linear-gradient(90deg,#000,#fff 9mm)}"
        "h1{margin:0 -20mm;padding:0 20mm;background:linear-gradient(#000,#333) no-repeat}",
        True,
    ),
    "a first page": ("@page:first{background:#fc9}", True),
    "heads that carry over": (
        "h2{string-set:section content()}@page{@top-right{content:string(section)}}",
        True,
    ),
    "a count of pages": (
        "@page{@bottom-right{content:counter(page) ' of ' counter(pages);opacity:0.9}}",
        True,
    ),
    "framed links": ("main a{background:#fc9;border:1px solid}main{border:2px solid}", True),
    "chapters that run on": (".chapter{break-before:auto}", True),
    "a counter": (
        "h2{counter-increment:n}html{counter-reset:n}h2::after{content:counter(n)}",
        False,
    ),
    "roman numbers": ("@page{@bottom-right{content:counter(page,lower-roman)}}", False),
    "every other chapter": (".chapter:nth-child(even){color:#c00}", False),
    "a chapter after another": (".chapter + .chapter h1{font-size:9pt}", False),
}


@pytest.mark.parametrize(("css", "is_cut"), STYLES.values(), ids=STYLES)
def test_joined_book_looks_like_one_laid_out_whole(tmp_path, css, is_cut):
    printer = Printer()
    handbook = printer.handbook(game_of(tmp_path, css))
    assert handbook.printed.problems == []
    assert (len(printer.laid_out) > 1) == is_cut
    assert [each.severity for each in printer.press.problems] == ([] if is_cut else ["notice"])
    require_same_as_whole(printer, handbook)


def test_an_own_book_template_is_cut_within_its_own_elements(tmp_path):
    template = (product_templates() / "handbook/book.html").read_text(encoding="utf-8")
    opening = '<!-- <div> --><p>Foreword</p><div class="tome" style="color:#c00"><br><main>'
    template = template.replace("<main>", opening).replace("</main>", "</main></div><p>The end</p>")
    printer = Printer()
    handbook = printer.handbook(game_of(tmp_path, **{"templates/handbook/book.html": template}))
    require_same_as_whole(printer, handbook)
    assert printer.laid_out[:6] == ["cover", "Contents", *NAMES, "Index"]


def test_with_mirrored_margins_a_moved_chapter_is_laid_out_only_if_it_changes_sides(tmp_path):
    printer, game = Printer(), game_of(tmp_path, MIRRORED + "main h2{break-before:page}")
    before = printer.handbook(game).printed.page_count
    longer = chapter("Alpha", 2) + "\n## More\n\n## Still more\n"
    write_files(game, {"en/chapters/1-rolls.md": longer})
    printed = printer.handbook(game).printed
    assert (printed.page_count, set(printer.laid_out)) == (before + 2, {"Contents", "Alpha"})
    write_files(game, {"en/chapters/1-rolls.md": longer + "\n## One more\n"})
    assert printer.handbook(game).printed.pdf == Printer().handbook(game).printed.pdf


def test_fault_is_placed_at_its_page_of_the_whole_book(tmp_path):
    printer = Printer()
    game = game_of(tmp_path, **{"en/chapters/4-more.md": "# More\n\nA star ★\n"})
    for length in (2, 40):
        write_files(game, {"en/chapters/1-rolls.md": chapter("Alpha", length)})
        printed = printer.handbook(game).printed
        (problem,), page = printed.problems, printed.anchors["more"]
        assert str(problem.place).endswith(f"4-more.md:3, {game.name}/en/handbook.pdf, page {page}")
        assert [n for n, notes in enumerate(printed.notes, 1) if notes.marks] == [page]


def test_every_chapter_hears_of_a_faulty_style(tmp_path):
    printer, game = Printer(), game_of(tmp_path, "p{colour:red}h2{width:var(--accent)}")
    first = printer.handbook(game).printed.problems
    assert len(first) == 2
    for number, name in enumerate(NAMES, 1):
        write_files(game, {f"en/chapters/{number}-rolls.md": chapter(name, 3)})
    assert printer.handbook(game).printed.problems == first


def test_fonts_and_a_background_are_stored_once(tmp_path):
    noise = Image.frombytes("RGBA", (60, 60), random.Random(0).randbytes(14400))
    noise.save(picture := io.BytesIO(), "PNG")
    css = "@page{background:url(paper.png)}"
    css += "@font-face{font-family:Extra;src:url(extra.ttf)}h1{font-family:Extra}"
    # With a byte added, it is not one of the fonts that are known to the press.
    files = {
        "paper.png": picture.getvalue(),
        "extra.ttf": shipped_face("text", "italic").data + b"\0",
    }
    pdf = Printer().handbook(game_of(tmp_path, css, **files)).printed.pdf
    parsed, described = pikepdf.open(io.BytesIO(pdf)), (pikepdf.Dictionary, pikepdf.Stream)
    objects = [each for each in parsed.objects if isinstance(each, described)]
    assert sum(each.get("/Subtype") == "/Image" for each in objects) == 2  # With its mask.
    fonts = [str(each.FontName) for each in objects if "/FontName" in each]
    assert len(fonts) == len(set(fonts))
    families = [name.partition("+")[2] for name in fonts if "-RP" in name]
    assert len(families) == len(set(families)) > 2
    assert require_true_numbers(pdf)


def test_every_marked_word_and_link_has_its_tag(tmp_path):
    more = "# More\n\n- one\n  1. two\n\n::table odds\n"
    game = game_of(tmp_path, **{"en/chapters/4-more.md": more})
    pdf = pikepdf.open(io.BytesIO(Printer().handbook(game).printed.pdf))
    owners = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
    content, annotations, roles = [], [], []

    def walk(tag):
        roles.append(str(tag.S))
        for kid in tag.K:
            if isinstance(kid, int):
                assert owners[tag.Pg.StructParents][kid].objgen == tag.objgen
                content.append((pdf.pages.index(pikepdf.Page(tag.Pg)), kid))
            elif "/Obj" in kid:
                assert (tag.S, owners[kid.Obj.StructParent].objgen) == ("/Link", tag.objgen)
                annotations.append(kid.Obj.objgen)
            else:
                assert kid.P.objgen == tag.objgen
                walk(kid)

    (document,) = pdf.Root.StructTreeRoot.K
    walk(document)
    drawn = [
        (number, int(found))
        for number, page in enumerate(pdf.pages)
        for found in re.findall(rb"/MCID (\d+)", page.Contents.read_bytes())
    ]
    assert sorted(content) == sorted(drawn)
    assert annotations == [link.objgen for page in pdf.pages for link in page.get("/Annots", [])]
    assert roles.count("/H1") == 6
    assert {"/Lbl", "/LBody", "/Table", "/TH", "/Figure"} <= set(roles)


def test_facing_pages_mirror_a_games_own_margins_and_running_heads(tmp_path):
    css = "@page{margin-left:20mm;@top-right{content:'HEAD'}}"
    printer = Printer()
    pdf = printer.handbook(game_of(tmp_path, css, lengths=(30, 45, 30))).printed.pdf
    assert len(printer.laid_out) == len(set(printer.laid_out))
    sides = set()
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        text = page.get_textpage()
        words = text.get_text_range()
        if "Filler" in words:
            filler, head, folio = (
                text.get_charbox(index)[0] / 72 * 25.4
                for index in (words.index("Filler"), words.index("HEAD"), words.rindex(f"{number}"))
            )
            is_right = number % 2 == 1
            sides.add(is_right)
            assert filler == pytest.approx(20 if is_right else 6, abs=0.5)
            assert (head > 70, folio > 70) == (is_right, is_right)
            assert is_right or max(head, folio) < 10
    assert sides == {True, False}
