"""The six handbooks, read back from their PDFs."""

import io
import re
import subprocess
from fractions import Fraction

import pikepdf
import pypdfium2
import pytest

from benchmarks.page_fill import page_fills
from generator.book.markup.nodes import walk
from generator.common.bundle import shipped_games
from generator.game.model.views import Chart
from generator.typesetting.paper import A4
from rules.tables import compute_table
from tests.support import job_of, pdf_pages

BOOKS = [(game, language) for game in shipped_games() for language in ("en", "ru")]
each_book = pytest.mark.parametrize(("game", "language"), BOOKS)


def squeezed(text):
    return re.sub(r"[\s\u2060-]", "", text).casefold()


@pytest.mark.parametrize("game", shipped_games())
@pytest.mark.parametrize(
    ("language", "paper"), [("en", "a4"), ("ru", "a4"), ("ru", "letter"), ("en", "a5")]
)
def test_book_is_printed_without_a_warning_in_shipped_fonts(shipped_book, game, language, paper):
    press, handbook = shipped_book(game, language, paper)
    pdf = handbook.printed.pdf
    assert list(press.problems) == []
    assert len(pdf) < 2_000_000
    size = {"a4": (595, 842), "letter": (612, 792), "a5": (420, 595)}[paper]
    assert {tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(pdf)} == {size}
    fonts = subprocess.run(["pdffonts", "-"], input=pdf, capture_output=True, check=True).stdout
    for line in fonts.decode().splitlines()[2:]:
        assert re.match(r"\w{6}\+\S+-(RP|text|headings|tables|labels)\b.* yes yes yes", line)


@pytest.mark.parametrize(
    "editions", [[("en", "a4"), ("ru", "a4"), ("ru", "letter")], [("en", "a5")]], ids=["two", "one"]
)
def test_hardly_any_page_inside_a_chapter_has_a_short_column(shipped_book, editions):
    inside = [
        (game, *edition, page)
        for game in shipped_games()
        for edition in editions
        for page in page_fills(shipped_book(game, *edition)[1].printed.pdf)
        if page.is_inside
    ]
    short = [each for each in inside if each[-1].is_short]
    assert len(inside) > 50
    assert len(short) <= 0.03 * len(inside), short


@each_book
def test_every_printed_page_number_is_its_targets_page(shipped_book, game, language):
    _, handbook = shipped_book(game, language)
    pdf, drawn = (
        pikepdf.open(io.BytesIO(handbook.printed.pdf)),
        pypdfium2.PdfDocument(handbook.printed.pdf),
    )
    page_of = {
        name: pdf.pages.index(pikepdf.Page(destination[0])) + 1
        for name, destination in pikepdf.NameTree(pdf.Root.Names.Dests).items()
    }
    label, checked = handbook._press.words.ui("page"), 0
    for number, page in enumerate(pdf.pages, 1):
        text = drawn[number - 1].get_textpage()
        for link in page.get("/Annots", []):
            xs, ys = (sorted(map(float, list(link.Rect)[start::2])) for start in (0, 1))
            words = text.get_text_bounded(xs[0] + 1, ys[0] + 3, xs[1] - 1, ys[1] - 3).strip()
            pattern = r"(\d+)$" if number == 2 else rf"(?:^,? ?|{re.escape(label)}\s)(\d+)[),]?$"
            if "/Dest" in link and (found := re.search(pattern, words)):
                assert int(found[1]) == page_of[str(link.Dest)], (number, words)
                checked += 1
    assert checked > 120
    pages = [squeezed(text) for text in pdf_pages(handbook.printed.pdf)]
    for target in handbook.book.targets.values():
        if target.kind != "spot":
            assert squeezed(target.title) in pages[page_of[target.id] - 1], target.id


def as_printed(value, kind):
    """An independent rounding of a value, or None if the table words it in its own way."""
    if kind == "chance":
        percent = int(value * 100 + Fraction(1, 2))
        return {0: "<1" if value else "0", 100: "100" if value == 1 else ">99"}.get(
            percent, str(percent)
        )
    return str(abs(value)) if kind == "number" and value is not None else None


@each_book
def test_printed_cells_equal_the_cores_values(shipped_book, game, language):
    press, handbook = shipped_book(game, language)
    pages, cells = [squeezed(text) for text in pdf_pages(handbook.printed.pdf)], 0
    figures = [
        n
        for chapter in handbook.book.chapters
        for n in walk(chapter.nodes)
        if getattr(n, "pivot", None)
    ]
    for figure in figures:
        pivot, first = figure.pivot, handbook.pages[figure.target.id]
        if isinstance(pivot.view, Chart):
            continue
        core = compute_table(press.game.rules, pivot.table.id, pivot.view.show)
        text = "".join(pages[first - 1 : first + 2])
        for section in pivot.sections:
            for row in pivot.rows:
                expected = []
                for column in pivot.columns:
                    position = {axis: domain.values[0] for axis, domain in core.axes.items()}
                    position |= section.position | row.position | column.position
                    value, kind = core.at(position), core.type_at(position).kind
                    reading = pivot.at(section, row, column)[0]
                    assert reading.value == value
                    own = as_printed(value, kind) if value is not None else None
                    is_plain = own and re.fullmatch(r"[+−×<>]?\d+", reading.text)
                    if is_plain and "tenths" not in str(pivot.view.formats):
                        assert reading.text.lstrip("+−×") == own
                        cells += 1
                    # A sample of no wins does not show that a fight cannot be won.
                    is_never = kind == "chance" and value == 0 and "±" not in reading.text
                    # A dash before a second reading would pass for its minus sign.
                    is_never &= not any(each.value for each in pivot.at(section, row, column)[1:])
                    expected.append("–" if is_never else reading.text)
                # A second reading, or another part of a split table, may stand between two cells.
                assert re.search(".*?".join(re.escape(squeezed(e)) for e in expected), text), (
                    pivot.id
                )
                if not pivot.view.cell and len(expected) < 8:
                    assert squeezed("".join(expected)) in text, (pivot.id, row.labels)
    assert cells > 500


def tables_in(book):
    nodes = (node for chapter in book.chapters for node in walk(chapter.nodes))
    return {node.pivot.table.id for node in nodes if getattr(node, "pivot", None)}


@each_book
def test_every_table_ruling_and_suggestion_is_in_the_book(shipped_book, game, language):
    press, handbook = shipped_book(game, language)
    spec = press.game.spec
    # These only rearrange, for the screen, what the book prints otherwise.
    rearranged = {"action_pairs", "combat_pairs", "better_weapon"}
    for_gm = {"adventure_odds"}
    assert tables_in(handbook.book) | rearranged | for_gm >= set(spec.tables)
    assert tables_in(job_of(press).gm_book) | rearranged >= set(spec.tables)
    marked = {f"ruling-{id_}" for id_ in spec.rulings} | {
        f"suggestion-{id_}" for id_ in spec.suggestions
    }
    assert marked <= handbook.book.marks.keys() & handbook.book.targets.keys()


@pytest.mark.parametrize("game", shipped_games())
def test_both_languages_have_the_same_headings(shipped_book, game):
    english, russian = (
        [
            (c.key, [s.id for s in c.sections if s.level == 2])
            for c in shipped_book(game, code)[1].book.chapters
        ]
        for code in ("en", "ru")
    )
    assert english == russian


def test_book_has_bookmarks_and_metadata(shipped_book):
    _, handbook = shipped_book("erls", "ru")
    pdf = pikepdf.open(io.BytesIO(handbook.printed.pdf))
    titles = [item.title.replace("\u00a0", " ") for item in pdf.open_outline().root]
    assert titles[1:] == [chapter.target.title for chapter in handbook.book.chapters]
    assert str(pdf.docinfo.Title) == "ERLS: Книга правил"
    assert (str(pdf.Root.Lang), bool(pdf.Root.MarkInfo.Marked)) == ("ru", True)


def test_changed_constant_reaches_prose_and_tables(shipped_book):
    usual, heroic = (
        shipped_book("erls", "en")[1],
        shipped_book("erls", "en", untrained_penalty="-3")[1],
    )
    before, after = (book.print_html(A4) for book in (usual, heroic))
    assert ("/ 2 − 5" in before, "/ 2 − 3" in before) == (True, False)
    assert ("/ 2 − 5" in after, "/ 2 − 3" in after) == (False, True)
    bodies = [re.findall("<tbody.*?</tbody>", html) for html in (before, after)]
    assert bodies[0] != bodies[1]
