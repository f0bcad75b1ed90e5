"""A print shop's two files, measured against the shops' own figures."""

import io
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from tests.support import pdf_pages, rulepress, small_game, tree

INCH = 72
LABELS = "title: Small Game\ncredits: By the table\nblurb: |\n  Reach *{{ target }}* or fall.\n"
EACH_ON_A_PAGE = ".chapter > p { break-after: page }"


def game_of(folder, pages, css="", text="", **files):
    """The cover, the contents, and a chapter with a paragraph on each of the other pages."""
    filler = "\n\n".join(f"Leaf{n} " + "fills the line " * 9 for n in range(3, pages + 1))
    own = {
        "en/labels.yaml": LABELS,
        "en/chapters/1-rolls.md": f"# Rolls\n\n{filler} [See](#rolls).\n{text}",
        "custom.css": EACH_ON_A_PAGE + css,
    }
    return small_game(folder / "game", own | files)


def build(game, shop, *more):
    out = game.parent / "out"
    options = ["--only", "handbook", "--paper", "6x9in", "--print-shop", shop, "--jobs", 1]
    return rulepress("build", game, "--out", out, *options, *more), out / "game/en"


def inches(box):
    return [round(float(edge) / INCH, 4) for edge in box]


def ink_of_text(page):
    """Its left, bottom, right and top, in inches."""
    text = page.get_textpage()
    edges = list(zip(*(text.get_rect(n) for n in range(text.count_rects())), strict=True))
    return [pick(each) / INCH for pick, each in zip((min, min, max, max), edges, strict=True)]


def words_in(page, left, bottom, right, top):
    area = (edge * INCH for edge in (left, bottom, right, top))
    return " ".join(page.get_textpage().get_text_bounded(*area).split())


def picture(width, height, colour="red"):
    Image.new("RGB", (width, height), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("shop", "pages", "width", "safe", "inner", "spine"),
    [("lulu", 81, 6.25, 0.5, 0.625, 82 / 444 + 0.06), ("kdp", 24, 6.125, 0.375, 0.375, 0.054048)],
)
def test_boxes_margins_and_spine_are_the_shops(tmp_path, shop, pages, width, safe, inner, spine):
    result, out = build(game_of(tmp_path, pages), shop, "--strict")
    assert result.exit_code == 0, result.output
    with pikepdf.open(out / "handbook-interior.pdf") as interior:
        assert len(interior.pages) == pages + pages % 2
        assert set(interior.Root.keys()) == {"/Type", "/Pages"}
        trims = [inches(page.TrimBox) for page in interior.pages]
        for index, page in enumerate(interior.pages):
            left = 0.125 if index % 2 else width - 6.125
            assert inches(page.MediaBox) == inches(page.BleedBox) == [0, 0, width, 9.25]
            assert trims[index] == [left, 0.125, left + 6, 9.125]
            assert "/Annots" not in page
    drawn = pypdfium2.PdfDocument(out / "handbook-interior.pdf")
    for index in range(pages):
        left, bottom, right, top = ink_of_text(drawn[index])
        margins = left - trims[index][0], trims[index][2] - right
        at_binding, at_edge = margins[::-1] if index % 2 else margins
        assert at_binding >= inner and min(at_edge, bottom - 0.125, 9.125 - top) >= safe
        assert index < 2 or at_binding > at_edge
    texts = pdf_pages(out / "handbook-interior.pdf")
    assert "".join(texts[0].split()) == "SmallGameHANDBOOKBythetable"
    assert texts[1:pages] == pdf_pages(out / "handbook.pdf")[1:]

    (cover,) = pypdfium2.PdfDocument(out / "handbook-cover.pdf")
    assert inches(cover.get_mediabox()) == pytest.approx([0, 0, 12.25 + spine, 9.25], abs=0.001)
    assert "Reach 7 or fall." in words_in(cover, 0, 0, 6.125, 9.25)
    assert words_in(cover, 6.125, 0, 6.125 + spine, 9.25) == ("Small Game" if pages > 80 else "")
    assert "Small Game" in words_in(cover, 6.125 + spine, 0, 12.25 + spine, 9.25)
    assert words_in(cover, 3.875, 0.375, 5.875, 1.575) == ""
    pixels = cover.render().to_pil().convert("RGB")
    assert pixels.getpixel((0, 0)) == pixels.getpixel((430, 660)) != (255, 255, 255)


def test_too_few_pages_are_refused_and_the_last_output_stays(tmp_path):
    game = game_of(tmp_path, 5)
    rulepress("build", game, "--out", tmp_path / "out", "--only", "tables", "--jobs", 1)
    before = tree(tmp_path / "out")
    result, _ = build(game, "lulu")
    assert result.exit_code == 1
    assert "has 6 pages, and Lulu binds a paperback of 32 to 800" in " ".join(result.output.split())
    assert before and tree(tmp_path / "out") == before


def test_a_size_that_the_shop_does_not_trim_is_refused(tmp_path):
    result, _ = build(game_of(tmp_path, 3), "kdp", "--paper", "9x12in")
    assert result.exit_code == 2 and "4 × 6 to 8.5 × 11.69 in" in result.output


def test_stray_text_and_coarse_pictures_are_named_with_their_pages(tmp_path):
    css = ".chapter > p:nth-of-type(3) { position: relative; left: 9mm }"
    art = "\n![Coarse](coarse.png){width=2in}\n\n![Fine](fine.png){width=2in}\n"
    files = {"coarse.png": picture(400, 100), "fine.png": picture(2400, 600)}
    result, _ = build(game_of(tmp_path, 24, css, art, **files), "kdp")
    said = " ".join(result.output.split())
    assert result.exit_code == 0
    assert re.search(r'interior.pdf, page 5\)?: warning: "[^"]*line[^"]*" is \d\.\d mm from', said)
    assert re.search(r"1-rolls.md:\d+.{1,50}page 25.{1,30}Coarse\" prints at 200 ppi", said)
    assert "600 pixels wide" in said and "Fine" not in said


def test_no_secret_reaches_the_players_interior_or_any_cover(tmp_path):
    secret = "\n::: gm\nXyzzy is the traitor.\n:::\n"
    result, out = build(game_of(tmp_path, 24, text=secret), "kdp")
    assert result.exit_code == 0, result.output
    texts = {path.stem: "".join(pdf_pages(path)) for path in out.glob("*.pdf")}
    assert len(texts) == 6
    told = {name for name, text in texts.items() if "Xyzzy" in text}
    assert told == {"handbook-gm", "handbook-gm-interior"}


@pytest.mark.parametrize("cover", ["{dice: 2d6}", "{image: art.png, fill: true}"])
@pytest.mark.parametrize("theme", ["clean", "classic", "zine"])
def test_the_colour_at_each_edge_of_the_cover_runs_into_the_bleed(tmp_path, theme, cover):
    files = {"layout.yaml": f"theme: {theme}\ncover: {cover}", "art.png": picture(1900, 2800)}
    result, out = build(game_of(tmp_path, 24, **files), "kdp")
    assert result.exit_code == 0, result.output
    (page,) = pypdfium2.PdfDocument(out / "handbook-cover.pdf")
    pixels = page.render().to_pil().convert("RGB")
    right, foot = pixels.width - 1, pixels.height - 1
    # The bleed is 9 pixels deep, so each pair has one pixel in it and one inside the trim.
    for in_bleed, inside in [
        ((right - 100, 1), (right - 100, 10)),
        ((right - 1, 330), (right - 10, 330)),
        ((right - 100, foot - 1), (right - 100, foot - 10)),
    ]:
        assert pixels.getpixel(in_bleed) == pytest.approx(pixels.getpixel(inside), abs=8), inside
