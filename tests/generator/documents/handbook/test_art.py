"""Pictures, parts and front matter, read back from a built book and its site."""

import base64
import io
import re
import shutil

import pypdfium2
import pytest
from PIL import Image

from generator.pipelines.preview.pictures import ShownPdf
from tests.generator.documents.handbook.test_pages import handbook
from tests.pictures import MM, picture, placed_pictures
from tests.site_support import axe_findings, dead_links, on_disk, sideways_scroll, visiting
from tests.support import ROOT, pdf_pages, rulepress, small_game, tree, write_files

TEXT = "The road runs north from the last inn, and nobody walks it after dark. " * 6
COLUMN, FULL = 83.5, 174
SECRET_SHAPE = 90, 70
BOOK = {
    "big.jpg": picture(3000, 2000, "JPEG"),
    "tall.jpg": picture(2600, 3600, "JPEG", "navy"),
    "tiny.png": picture(96, 48),
    "map.png": picture(*SECRET_SHAPE, colour="red"),
    "custom.css": ".small { width: 2cm }",
    "en/chapters/0-front.md": """
        # {.title-page}

        By Ann Lee

        # {.copyright}

        All rights kept.

        # For Meg {.dedication}

        # The Living {.part}
        """,
    "en/chapters/1-rolls.md": f"""
        # Rolls {{.drop-cap}}

        ![](big.jpg){{.opener height=60mm credit="Art by Ann"}}

        {TEXT}

        ![A wight](big.jpg){{width=40% .right}}

        Beside {TEXT}

        ## Sizes

        ![](big.jpg){{height=2cm}}

        ![](tiny.png)

        ![](tiny.png){{width=2in .center}}

        <img src="big.jpg" width="96" alt="Raw">

        ![](big.jpg){{.small}}

        ::: gm
        ![](map.png){{.plate .whole}}
        :::

        # Plates

        ![](big.jpg){{.wide}}

        ![](tall.jpg){{.plate}}
        """,
    "en/chapters/2-dead.md": "# Drowned Kings {.part}\n\n![](map.png)\n\n# Vault {.gm}\n",
}


def build(folder, only, files=None):
    game = small_game(folder / "g", BOOK | (files or {}))
    out = folder / "out"
    result = rulepress("build", game, "--only", only, "--strict", "--jobs", 1, "--out", out)
    assert result.exit_code == 0, result.stderr
    return out


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return build(tmp_path_factory.mktemp("art"), "handbook,site")


def test_each_picture_has_its_size_and_300_ppi_if_its_file_has_them(out):
    pictures = placed_pictures(out / "g/en/handbook.pdf")
    opener, side, low, tiny, grown, raw, small, wide, plate = pictures
    widths = [each.width for each in (side, low, tiny, grown, raw, small, wide)]
    assert widths == pytest.approx([0.4 * COLUMN, 30, 25.4, 50.8, 25.4, 20, FULL], abs=0.2)
    for each in opener, side, low, raw, wide, plate:
        assert 300 <= each.ppi < 350
    assert tiny.pixels == grown.pixels == 96
    assert small.ppi >= 300


def test_a_plate_fills_its_page_and_an_opener_the_head_of_one(out):
    pdf = pypdfium2.PdfDocument(out / "g/en/handbook.pdf")
    opener, *_, plate = placed_pictures(out / "g/en/handbook.pdf")
    page = pdf[plate.page - 1].render(scale=1 / MM).to_pil().convert("RGB").crop((0, 0, 209, 296))
    assert [high - low for low, high in page.getextrema()] == pytest.approx([0] * 3, abs=3)
    page = pdf[opener.page - 1].render(scale=1 / MM).to_pil().convert("RGB")
    for x in 0, 208:
        assert [page.getpixel((x, y))[0] < 9 for y in (0, 58, 62)] == [True, True, False]


def test_text_runs_round_a_picture(out):
    side = placed_pictures(out / "g/en/handbook.pdf")[1]
    page = pypdfium2.PdfDocument(out / "g/en/handbook.pdf")[side.page - 1]
    top, bottom = ((297 - y) * MM for y in (side.top, side.top + side.height))

    def words(left, width):
        return page.get_textpage().get_text_bounded(left * MM, bottom, (left + width) * MM, top)

    assert words(side.left, side.width).strip() == ""
    assert "Beside" in words(side.left - 0.6 * COLUMN - 1, 0.6 * COLUMN)


def test_front_matter_precedes_the_contents_and_parts_hold_their_chapters(out):
    pages = [" ".join(page.split()) for page in pdf_pages(out / "g/en/handbook.pdf", "-layout")]
    assert pages[1:5] == ["", "Small Game By Ann Lee", "All rights kept.", "For Meg"]
    assert re.search(r"Contents.*The Living 7.*Rolls 8", pages[5])
    assert "Meg" not in pages[5]
    marks = pypdfium2.PdfDocument(out / "g/en/handbook.pdf").get_toc()
    outline = [(mark.level, mark.get_title()) for mark in marks]
    assert outline[-4:] == [(0, "The Living"), (1, "Rolls"), (2, "Sizes"), (1, "Plates")]
    shown = ShownPdf("handbook", (out / "g/en/handbook.pdf").read_bytes(), False, True).description
    assert [each["title"] for each in shown["chapters"]][-3:] == ["The Living", "Rolls", "Plates"]


def test_the_players_get_no_secret_picture_and_no_part_of_secrets(out):
    shapes, words = {}, {}
    for name, data in tree(out).items():
        embedded = re.findall(rb"data:image/(?:png|jpeg);base64,([^\"]*)", data)
        files = [data] if name.endswith((".png", ".jpeg")) else map(base64.b64decode, embedded)
        shapes[name] = {Image.open(io.BytesIO(each)).size[0] for each in files}
        words[name] = data.decode(errors="ignore")
        if name.endswith(".pdf"):
            shapes[name] = {each.pixels for each in placed_pictures(data)}
            words[name] = " ".join(pdf_pages(data))
    for_gm = {"g/en/handbook-gm.pdf", "g/en/handbook-gm.html"}
    assert {name for name in shapes if SECRET_SHAPE[0] in shapes[name]} == for_gm
    assert {name for name in words if "drowned" in (name + words[name]).lower()} == for_gm


def test_the_site_has_parts_in_its_menu_and_fits_a_phone(out):
    assert list(dead_links(out / "site")) == []
    widths = [Image.open(path).width for path in out.glob("site/g/en/assets/pictures/*")]
    assert 1400 < max(widths) < 1600
    with visiting(on_disk(out), {"width": 360, "height": 700}) as page:
        for address in "g/en/handbook.html", "site/g/en/rolls.html":
            page.goto(address)
            assert sideways_scroll(page) == 0
            box = page.get_by_alt_text("A wight").bounding_box()
            assert (box["x"] + box["width"], box["width"]) == pytest.approx((343, 131), abs=2)
        assert axe_findings(page) == []
        assert page.locator(".site-part").text_content() == "I The Living"
        page.goto("site/g/en/the-living.html")
        assert page.locator(".part-chapters a").all_text_contents() == ["1Rolls", "2Plates"]


def test_the_ejected_templates_of_the_release_lose_nothing(tmp_path, out):
    ejected = ROOT / "tests/release/44b5cb7/games/ejected/templates"
    shutil.copytree(ejected, tmp_path / "g/templates")
    old = build(tmp_path, "handbook", {"en/chapters/2-dead.md": ""}) / "g/en/handbook.pdf"
    text = " ".join(" ".join(pdf_pages(old, "-layout")).split())
    for words in "By Ann Lee", "All rights kept.", "For Meg", "The Living", "Art by Ann":
        assert words in text
    assert len(placed_pictures(old)) == len(placed_pictures(out / "g/en/handbook.pdf"))


def test_a_plates_caption_and_credit_lie_on_top_of_it(tmp_path):
    write_files(tmp_path, {"p.png": picture(21, 30, colour="navy")})
    _, book = handbook(tmp_path, '# A\n\n::caption The moor\n![](p.png){.plate credit="By Ann"}\n')
    *_, last = pypdfium2.PdfDocument(book.printed.pdf)
    page = last.render().to_pil().convert("RGB")
    for left in 0, 300:
        assert page.crop((left, 700, left + 290, 840)).getextrema()[0][1] == 255


def test_a_tall_picture_that_the_page_limits_keeps_300_ppi(tmp_path):
    write_files(tmp_path, {"p.png": picture(1000, 5000, mode="L")})
    _, book = handbook(tmp_path, "# A\n\n![](p.png)\n")
    (placed,) = placed_pictures(book.printed.pdf)
    assert placed.pixels < 1000
    assert placed.ppi >= 300
