"""How a handbook's blocks fall on its pages."""

import re

import pypdfium2
import pytest

from generator.book.markup.book import unnumbered
from generator.reading.games.game import load_game
from generator.typesetting.paper import PAPERS, PrintOptions
from generator.typesetting.press import Press
from tests.browser import chromium
from tests.support import SMALL_SYSTEM, handbook_of, pdf_pages, rulepress, small_game


def handbook(folder, text, paper="a4", **options):
    game = load_game(small_game(folder, {"en/chapters/1-rolls.md": text}))
    press = Press(game, "en", PrintOptions(PAPERS[paper], **options))
    return press, handbook_of(press)


def pages(folder, text, paper="a4", **options):
    press, book = handbook(folder, text, **options)
    texts = pdf_pages(book.printed.pdf)[2:]
    assert list(press.problems) == []
    return texts


def table(rows, columns, prefix="w"):
    lines = [[f"{prefix}h{c}" for c in range(columns)], ["-"] * columns]
    lines += [[f"{prefix}r{r}c{c}" for c in range(columns)] for r in range(rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


@pytest.mark.parametrize(("columns", "fillers"), [(3, range(62, 76)), (9, range(30, 78, 2))])
def test_table_slides_across_a_page_end_whole_and_in_order(tmp_path, columns, fillers):
    chapters = []
    for count in fillers:
        lines = "\n\n".join(f"w{count}line{n}" for n in range(count))
        chapters.append(
            f"# Slide\n\n{lines}\n\n## w{count}title\n\n::caption w{count}caption\n\n"
            f"{table(5, columns, f'w{count}')}\n\nw{count}end\n"
        )
    source = "\n".join(chapters)
    texts = pages(tmp_path, source)
    assert re.findall(r"w\d+\w+", " ".join(texts)) == re.findall(r"w\d+\w+", source)
    has_moved = set()
    for count in fillers:
        (page,) = (text for text in texts if f"w{count}caption" in text)
        assert f"w{count}title" in page
        assert f"w{count}r4c0" in page
        has_moved.add(f"w{count}line0\n" not in page)
    assert has_moved == {False, True}


def test_long_table_repeats_its_caption_and_header(tmp_path):
    texts = pages(tmp_path, f"# Long\n\n::caption Many rows\n\n{table(150, 9)}\n")
    assert len(texts) > 2
    assert all("Many rows" in text and "wh8" in text for text in texts)
    assert [text.count("Many rows (continued)") for text in texts] == [0] + [1] * (len(texts) - 1)
    assert re.findall(r"wr(\d+)c8", " ".join(texts)) == [str(row) for row in range(150)]


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_too_wide_table_is_split_with_its_row_headers_and_stays_legible(tmp_path, paper):
    _, book = handbook(tmp_path, f"# Wide\n\n::caption Wide one\n\n{table(3, 40)}\n", paper=paper)
    assert book.printed.problems == []
    text = " ".join(pdf_pages(book.printed.pdf))
    parts = text.count("Wide one")
    assert parts > 2
    assert text.count("Wide one (continued)") == parts - 1
    assert text.count("wr2c0") == parts
    assert all(len(re.findall(rf"wr2c{column}\b", text)) == 1 for column in range(1, 40))
    sizes = re.findall(r"font-size:([\d.]+)pt;width", book.print_html(PAPERS[paper]))
    assert min(map(float, sizes)) >= 7.5


def test_overlong_word_and_code_are_wrapped(tmp_path):
    word = "x" * 300
    source = f"# Long\n\n{word}\n\n```\n{word}\n```\n\n| a | b |\n|-|-|\n| 1 | {word} |\n"
    assert "".join(pages(tmp_path, f"{source}\n## {word[:90]}\n\nEnd.")).count("x") == 990


@pytest.mark.parametrize(
    ("stem", "name"),
    [("05a-duels", "duels"), ("1. 2 Бой", "Бой"), ("03-2d6-rules", "2d6-rules"), ("07", "07")],
)
def test_a_chapter_is_named_after_its_file_without_the_number(stem, name):
    assert unnumbered(stem) == name


def test_ink_saver_drops_fills_and_keeps_the_words(tmp_path):
    source = "# Ink\n\n::: example\nAn example.\n:::\n\n::: note\nA note.\n:::\n\n::table odds\n"
    inked, words = [], []
    for saves in (False, True):
        pdf = handbook(tmp_path, source, ink_saver=saves)[1].printed.pdf
        pictures = [
            page.render(scale=0.5).to_pil().convert("L") for page in pypdfium2.PdfDocument(pdf)
        ]
        inked.append([sum(picture.histogram()[:250]) for picture in pictures])
        words.append(pdf_pages(pdf))
    assert words[0] == words[1]
    assert inked[1][0] < inked[0][0] / 3
    assert inked[1][2] < inked[0][2] * 0.7


def test_booklet_is_the_a5_layout_two_up_on_the_chosen_paper(tmp_path):
    game, out = small_game(tmp_path / "game"), tmp_path / "out"
    options = ["--only", "handbook", "--booklet", "--paper", "letter", "--jobs", "1"]
    assert rulepress("build", game, "--out", out, *options).exit_code == 0
    booklet = out / "game/en/handbook-booklet.pdf"
    assert [tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(booklet)] == [
        (792, 612)
    ] * 2
    outside, inside = pdf_pages(booklet, "-layout")
    assert "Small Game" in outside
    assert inside.index("Contents") < inside.index("Reach 7")


def test_web_handbook_is_one_file_that_fits_a_phone(tmp_path):
    _, book = handbook(tmp_path, f"# Phone\n\n{'x' * 200}\n\n{table(3, 30)}\n\n::table odds\n")
    (tmp_path / "handbook.html").write_bytes(book.web_page().data)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 700})
        requests = []
        page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
        page.goto((tmp_path / "handbook.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.evaluate("document.fonts.ready.then(f => f.check(\"1em 'PT Serif RP'\"))")
    assert [scheme for scheme in requests if scheme != "data"] == ["file"]


def test_a_lookups_rows_are_printed_with_their_texts(tmp_path):
    files = {
        "system.yaml": SMALL_SYSTEM + "lookups:\n  spells: {light: {cost: 1}, sleep: {cost: 3}}\n",
        "en/labels.yaml": """\
            title: Small Game
            lookups:
              spells:
                light: {name: <Light>, note: "Cost {{ spells.light.cost }}", text: It *glows*.}
            """,
        "en/chapters/1-rolls.md": "# Spells\n\n::entries spells\n",
    }
    options = ["--out", tmp_path / "out", "--only", "handbook,site", "--jobs", "1"]
    assert rulepress("build", small_game(tmp_path / "game", files), *options).exit_code == 0
    printed = pdf_pages(tmp_path / "out/game/en/handbook.pdf")[-1]
    assert "<Light> Cost 1 It glows. Sleep" in " ".join(printed.split())
    assert "&lt;Light&gt;" in (tmp_path / "out/site/game/en/rolls.html").read_text(encoding="utf-8")


def test_an_endless_word_is_printed_whole(tmp_path):
    chapter = {"en/chapters/1-rolls.md": f"# T\n\n{'ж' * 3000} `{'ж' * 400}`\n"}
    press = Press(load_game(small_game(tmp_path, chapter)), "en")
    assert "".join(pdf_pages(handbook_of(press).printed.pdf)).count("ж") == 3400
    assert list(press.problems) == []
