"""Floats and full pages, read back from PDFs. The paper is small, so that few words fill it."""

import io
import random
import re
from itertools import pairwise

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from benchmarks.page_fill import page_fills
from generator.reading.games.game import load_game
from generator.typesetting.paper import PrintOptions, parse_paper
from generator.typesetting.press import Press
from tests.support import SMALL_SYSTEM, handbook_of, pdf_pages, small_game

TWO_COLUMNS, ONE_COLUMN = "170x140mm", "100x140mm"
WORD = re.compile(r"\bw\d+[a-z]+\d*\b")
HOWL = "It howls at night in the hills. " * 5
FILES = {
    "system.yaml": SMALL_SYSTEM + "kinds:\n  beasts:\n    fields: {hp: number, text: long_text}\n",
    "en/beasts.yaml": "".join(f"- {{name: w{n}box, hp: 3, text: {HOWL}}}\n" for n in range(30)),
    "layout.yaml": "charts:\n  bars: {table: odds, kind: bars}\n",
}


def picture(width, height):
    data = io.BytesIO()
    Image.new("RGB", (width, height), "red").save(data, "PNG")
    return data.getvalue()


class Book:
    def __init__(self, folder, source, paper=TWO_COLUMNS, css=""):
        art = {"tall.png": picture(300, 400), "flat.png": picture(800, 200), "custom.css": css}
        art["page.png"] = picture(850, 700)
        files = FILES | art | {"en/chapters/1-rolls.md": source}
        press = Press(load_game(small_game(folder, files)), "en", PrintOptions(parse_paper(paper)))
        self.printed = handbook_of(press).printed
        assert list(press.problems) == []
        self.pdf = self.printed.pdf
        self.texts = pdf_pages(self.pdf)
        self.first = page_fills(self.pdf)[0].number
        self.words = WORD.findall(" ".join(self.texts[self.first - 1 :]))
        self.document = pypdfium2.PdfDocument(self.pdf)

    def page(self, word):
        pages = enumerate(self.texts[self.first - 1 :], self.first)
        return next(number for number, text in pages if re.search(rf"\b{word}\b", text))

    def place(self, word):
        """Its page, its column, and how far down it is."""
        page = self.document[(number := self.page(word)) - 1]
        text = page.get_textpage()
        start, _ = text.search(word, match_whole_word=True).get_next()
        x, y, *_ = text.get_charbox(start)
        return number, x > page.get_width() / 2, -y

    def column(self, word):
        return self.place(word)[:2]

    def pictures(self):
        """The page of each, with its left, bottom, right and top."""
        for number, page in enumerate(self.document, 1):
            for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                yield number, each.get_bounds()

    def short_pages(self):
        return [page.number for page in page_fills(self.pdf) if page.is_short]


def lines(name, count):
    return "".join(f"{name}{number} is a line, and no more.\n\n" for number in range(count))


def prose(name, count):
    return " ".join(f"{name}{number}" for number in range(count)) + "\n\n"


def table(name, rows, columns=2):
    cells = [[f"Head{c}" for c in range(columns)], ["-"] * columns]
    cells += [[f"{name}row{r}", *["cell"] * (columns - 1)] for r in range(rows)]
    return "".join(f"| {' | '.join(row)} |\n" for row in cells) + "\n"


# `@` stands for a name of its own. Each has the id `@id`, or else starts with the word `@box`.
FLOATS = {
    "table": "::caption Rows {#@id}\n\n" + table("@", 5),
    "wide table": "::caption Rows {#@id .wide}\n\n" + table("@", 5),
    "chart": "::chart bars #@id\n\n",
    "picture": "::caption Red {#@id}\n\n![Red](tall.png){height=30%}\n\n",
    "wide picture": "::caption Red {#@id}\n\n![Red](flat.png){.wide}\n\n",
    "box": "::: note\n" + lines("@box", 5) + ":::\n\n",
    "stat block": "::entry beasts @box\n\n",
}


@pytest.mark.parametrize("kind", FLOATS)
@pytest.mark.parametrize(("paper", "counts"), [(TWO_COLUMNS, (12, 24, 26)), (ONE_COLUMN, (4, 12))])
def test_float_slides_across_a_page_end_while_text_fills_the_gap(tmp_path, kind, paper, counts):
    source = "".join(
        f"# Slide\n\n{lines(f'w{n}before', n)}{FLOATS[kind].replace('@', f'w{n}')}"
        f"{lines(f'w{n}after', 16)}"
        for n in counts
    )
    book = Book(tmp_path, source, paper)
    written = WORD.findall(re.sub(r"#\w+", "", source))
    assert sorted(book.words) == sorted(written)
    for part in ("before|after", "row|box"):
        assert [w for w in book.words if re.search(part, w)] == [
            w for w in written if re.search(part, w)
        ]
    assert book.short_pages() == []
    overtaken = set()
    for n in counts:
        page = book.printed.anchors.get(f"w{n}id") or book.page(f"w{n}box0?")
        assert page - book.page(f"w{n}before{n - 1}") in (0, 1)
        assert {book.page(w) for w in written if re.match(f"w{n}(row|box)", w)} <= {page}
        overtaken.add(book.page(f"w{n}after0") < page)
    assert overtaken == {False, True}


@pytest.mark.parametrize("paper", [TWO_COLUMNS, ONE_COLUMN])
@pytest.mark.parametrize("seed", range(2))
def test_any_chapter_keeps_its_words_and_the_order_of_its_floats(tmp_path, paper, seed):
    dice = random.Random(seed)

    def block(name):
        rows, words = dice.choice([2, 6, 12, 30]), dice.choice([3, 20, 60])
        return dice.choice(
            [
                *[prose(f"{name}text", words)] * 4,
                f"## {name}text\n\n{prose(f'{name}texts', words)}",
                "".join(f"- {name}text{n}\n" for n in range(rows // 2)) + "\n",
                table(name, rows),
                f"::: wide\n{table(name, rows)}:::\n\n",
                f"::: example\n{prose(f'{name}box', words)}:::\n\n",
                f"![Red](tall.png){{.right width=40%}}\n\n{prose(f'{name}text', 40)}",
                dice.choice(["::page", "::column", "![Red](flat.png){.foot}"]) + "\n\n",
            ]
        )

    source = "# Any\n\n" + "".join(block(f"w{n}") for n in range(40))
    book = Book(tmp_path, source, paper, "main { hyphens: manual }")
    for part in ("text", "row|box"):
        assert [w for w in book.words if re.search(part, w)] == [
            w for w in WORD.findall(source) if re.search(part, w)
        ]


@pytest.mark.parametrize(
    "pinned",
    [
        "It reads as follows:\n\n@",
        "## w0title\n\n@",
        "## w0title\n\n**w0line**\n\n@",
        "::caption Rows {.here}\n\n@",
    ],
)
def test_no_text_overtakes_a_block_that_is_introduced_titled_or_pinned(tmp_path, pinned):
    source = "".join(
        f"# Pin\n\n{lines(f'w{n}before', n)}"
        f"{pinned.replace('w0', f'w{n}').replace('@', table(f'w{n}', 5))}{lines(f'w{n}after', 9)}"
        for n in (10, 12, 13)
    )
    book = Book(tmp_path, source + lines("w0end", 30))
    assert book.words == WORD.findall(source + lines("w0end", 30))
    for n in (10, 12, 13) if "title" in pinned else ():
        assert book.column(f"w{n}title") == book.column(f"w{n}row0")


def test_what_is_taller_than_a_page_starts_under_its_title_and_with_its_header(tmp_path):
    headings = "".join(f"- #### w1place{n}\n" for n in range(40))
    source = f"# Places\n\n{headings}\n# Events\n\n| d2 | Event |\n|-|-|\n"
    source += f"| 1 | {prose('w2tale', 400).strip()} |\n| 2 | w2rain |\n"
    book = Book(tmp_path, source, css="main { hyphens: manual }")
    assert book.words == WORD.findall(source)
    assert book.page("Places") == book.page("w1place0")
    assert book.page("Events") == book.page("w2tale0")
    assert book.column("Event") == book.column("w2tale0")
    assert book.short_pages() == []


def test_a_table_is_never_cut_within_three_rows_of_an_end(tmp_path):
    counts = range(8, 24, 3)
    source = "".join(
        f"# Cut\n\n{lines(f'w{n}line', n)}::caption Long\n\n{table(f'w{n}', 20)}" for n in counts
    )
    book = Book(tmp_path, source)
    for n in counts:
        columns = [book.column(f"w{n}row{row}") for row in range(20)]
        assert min(map(columns.count, columns)) >= 3


def test_a_short_table_is_cut_only_to_save_a_page_and_repeats_its_caption(tmp_path):
    tables = "".join(f"::caption Part {n}\n\n{table(f'w{n}', 11)}" for n in range(4))
    book = Book(tmp_path, f"# Tables\n\n{tables}", ONE_COLUMN)
    assert book.short_pages() == []
    assert book.words == WORD.findall(tables)
    cut = [n for n in range(4) if book.page(f"w{n}row0") != book.page(f"w{n}row10")]
    assert cut
    for n in cut:
        assert f"Part {n} (continued)\nHead0" in book.texts[book.page(f"w{n}row10") - 1]


def test_a_block_marked_whole_is_not_cut(tmp_path):
    tables = "".join(f"{table(f'w{n}', 13).strip()}\n{{.whole}}\n\n" for n in range(4))
    book = Book(tmp_path, f"# Tables\n\n{tables}", ONE_COLUMN)
    assert all(book.page(f"w{n}row0") == book.page(f"w{n}row12") for n in range(4))


def test_words_to_read_aloud_keep_their_place_and_fill_the_gap_before_a_map(tmp_path):
    source = f"# Map\n\n{lines('w0line', 10)}![Red](tall.png){{height=60%}}\n\n"
    source += f"::: read-aloud\nw0aloud\n:::\n\n{lines('w0after', 8)}"
    book = Book(tmp_path, source, ONE_COLUMN)
    assert book.words == WORD.findall(source)
    assert [page for page, _ in book.pictures()] == [book.page("w0aloud") + 1]


def test_a_style_may_nudge_a_block_out_of_its_place(tmp_path):
    source = "# Nudged\n\nw0a is here. {.nudged}\n\nw0b is here."
    plain = Book(tmp_path / "plain", source, css=".nudged { color: red }")
    nudged = Book(tmp_path / "nudged", source, css=".nudged { position: relative; top: -4pt }")
    assert nudged.place("w0a")[2] == pytest.approx(plain.place("w0a")[2] - 4, abs=0.1)
    assert nudged.place("w0b") == plain.place("w0b")


def test_a_chapter_that_is_set_closer_keeps_the_space_under_its_opener(tmp_path):
    css = ".opener { margin-bottom: 30pt }"
    books = [
        Book(tmp_path / str(count), f"# Close\n\n{lines('w0line', count)}", ONE_COLUMN, css)
        for count in range(11, 18)
    ]
    alone = [book for book in books if len(book.texts) == book.first]
    assert 1 < len(alone) < len(books)
    assert len({round(book.place("w0line1")[2]) for book in alone}) > 1
    assert len({round(book.place("w0line0")[2]) for book in alone}) == 1


def test_page_and_column_breaks(tmp_path):
    source = "# Breaks\n\nw0a\n\n::column\n\nw0b\n\n::page\n\n::page\n\nw0c\n\n::page\n\n# Next\n"
    book = Book(tmp_path / "two", source)
    assert [book.column(word) for word in ("w0a", "w0b")] == [(3, False), (3, True)]
    assert (book.page("w0c"), book.page("Next")) == (4, 5)
    book = Book(tmp_path / "one", source, ONE_COLUMN)
    assert [book.page(word) for word in ("w0a", "w0b", "w0c", "Next")] == [3, 3, 4, 5]


@pytest.mark.parametrize("kind", ["head", "foot", "plate"])
def test_band_or_plate_reaches_the_edges_near_its_place_and_text_fills_the_pages(tmp_path, kind):
    counts, name = (3, 20, 28, 36), "page" if kind == "plate" else "flat"
    source = "".join(
        f"# Art\n\n{lines(f'w{n}before', n)}![Red]({name}.png){{.{kind}}}\n\n"
        f"{lines(f'w{n}after', 45)}"
        for n in counts
    )
    book = Book(tmp_path, source)
    assert book.words == WORD.findall(source)
    assert book.short_pages() == []
    width, height = book.document[0].get_size()
    for n, (page, (left, bottom, right, top)) in zip(counts, book.pictures(), strict=True):
        assert page - book.page(f"w{n}before{n - 1}") in ((1,) if kind == "plate" else (0, 1))
        assert left < 0.5 and right > width - 0.5
        assert (top > height - 0.5, bottom < 0.5) == (kind != "foot", kind != "head")
        text = book.document[page - 1].get_textpage()
        assert text.get_text_bounded(0, bottom, width, top) == ""


def test_text_runs_round_a_picture_wherever_the_column_ends(tmp_path):
    counts = range(6, 14, 2)
    source = "".join(
        f"# Wrap\n\n{lines(f'w{n}line', n)}![Red](tall.png){{.left width=45%}}\n\n"
        f"{prose(f'w{n}text', 260)}"
        for n in counts
    )
    book = Book(tmp_path, source, css="main { hyphens: manual }")
    assert book.words == WORD.findall(source)
    assert book.short_pages() == []
    for page, (left, bottom, right, top) in book.pictures():
        text = book.document[page - 1].get_textpage()
        assert text.get_text_bounded(left, bottom + 2, right, top - 2) == ""
        assert "text" in text.get_text_bounded(right, bottom, right + 60, top)


@pytest.mark.parametrize("more", ["", ".chapter h1::after { content: counter(page) }"])
def test_floated_first_letter_is_printed_once_beside_its_lines(tmp_path, more):
    """A page's number within the text leaves the chapter's pages to WeasyPrint."""
    source = "# Caps\n\n" + "".join(f"Z {prose(f'w{n}text', 45)}" for n in range(8))
    css = "main { hyphens: manual } .columns p::first-letter { float: left; font: 2.6em/1 serif }"
    files = {
        "en/chapters/1-rolls.md": source,
        "custom.css": css.replace("serif", "var(--text)") + more,
    }
    options = PrintOptions(parse_paper(TWO_COLUMNS))
    printed = handbook_of(Press(load_game(small_game(tmp_path, files)), "en", options)).printed
    assert printed.problems == []
    text = " ".join(pdf_pages(printed.pdf))
    assert (text.count("Z"), WORD.findall(text)) == (8, WORD.findall(source))


def test_a_sentence_is_read_to_its_end_before_the_float_above_its_rest(tmp_path):
    source = f"# Order\n\n{lines('w0line', 24)}::caption Rows {{.wide}}\n\n{table('w0', 5)}"
    book = Book(tmp_path, source + prose("w0text", 80), css="main { hyphens: manual }")
    assert book.page("w0text0") + 1 == book.page("w0row0") == book.page("w0text79")
    assert book.place("w0row4")[2] < book.place("w0text79")[2]

    def roles(tag):
        yield str(tag.S)
        for kid in tag.K:
            if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
                yield from roles(kid)

    with pikepdf.open(io.BytesIO(book.pdf)) as pdf:
        (document,) = pdf.Root.StructTreeRoot.K
        order = list(roles(document))
    assert re.search("/Sect( /P)+ /Div /Div /P /Table", " ".join(order))
    assert book.words[-5:] == [f"w0row{row}" for row in range(5)]


def test_a_chapter_that_runs_on_starts_where_there_is_room(tmp_path):
    source = "".join(
        f"# First\n\n{lines(f'w{n}line', n)}# w{n}title {{.run-on}}\n\n{lines(f'w{n}more', 12)}"
        for n in (6, 26)
    )
    book = Book(tmp_path, source)
    assert [w for w in book.words if "title" not in w] == WORD.findall(re.sub("#.*", "", source))
    assert book.page("w6line0") == book.page("w6more0")
    assert book.page("w26line0") + 1 == book.page("w26more0")
    assert all(first <= second for first, second in pairwise(map(book.page, book.words)))


def test_a_line_or_two_do_not_get_a_last_page_of_their_own(tmp_path):
    counts = range(13, 19)
    source = "".join(f"# Spill\n\n{lines(f'w{n}line', n)}" for n in counts)
    book = Book(tmp_path, source, ONE_COLUMN)
    spilt = [
        sum(book.page(f"w{n}line{line}") > book.page(f"w{n}line0") for line in range(n))
        for n in counts
    ]
    assert spilt[0] == 0 < spilt[-1]
    assert not {1, 2} & set(spilt)


def test_page_fill_tells_a_short_page(tmp_path):
    book = Book(tmp_path, f"# Fill\n\n{lines('w0line', 50)}::page\n\nw0end\n\n# Next\n\nw0next")
    pages = page_fills(book.pdf)
    assert [(page.is_inside, page.is_short) for page in pages] == [
        (True, False),
        (True, True),
        (False, False),
        (False, False),
    ]
